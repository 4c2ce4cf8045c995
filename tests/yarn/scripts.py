"""Helpers for writing a script in a test, and hearing it."""

from textwrap import dedent

from rpg import yarn


def script(body):
    """The body of the node Start. It may end that node with === and go on to others."""
    return f"title: Start\n---\n{dedent(body).strip()}\n===\n"


def runner(body, storage=None, chance=lambda count: 0, **options):
    program = yarn.compile_scripts({"story.yarn": script(body)}, **options)
    return yarn.Runner(program, {} if storage is None else storage, chance)


def hear(talk, *answers, turn=None):
    """All that comes out, with each question as the list of its available options."""
    heard, answers = [], list(answers)
    turn = turn or talk.start("Start")
    while turn:
        choice = None
        match turn.output:
            case yarn.Line() as line:
                heard.append(line.render().text)
            case yarn.Command(text=text):
                heard.append(f"<<{text}>>")
            case yarn.Options(options):
                keys = {each.line.render().text: each.key for each in options if each.available}
                heard.append(list(keys))
                choice = keys[answers.pop(0)] if keys else None
        turn = talk.advance(turn.position, choice)
    return heard
