"""Small games with scripts."""

from textwrap import dedent

import rpg
from tests.pictures import tap, thing, write_map


def node(body, title="Talk"):
    return f"title: {title}\n---\n{dedent(body).strip()}\n===\n"


def story(folder, script, picture="@n", /, *, seed=1, **keywords):
    """A game in which `n` is Ann, who runs the node Talk. `script` may be just that node's body."""
    (folder / "story.yarn").write_text(script if "title:" in script else node(script), "utf-8")
    keywords = {"n": thing("npc", "Ann", node="Talk")} | keywords
    return rpg.Game(rpg.load_level(write_map(folder / "start.tmj", picture, **keywords)), seed)


def watch(game, *answers):
    """Sit through a script, and give these answers. Returns what was said, and the events."""
    answers, said, events = list(answers), [], []
    for _ in range(5000):
        if not game.is_held:
            assert not answers
            return said, events
        if not (talk := game.dialogue):
            events += game.tick()
            continue
        said.append(talk.text)
        labels = [each.label for each in talk.offered]
        pressed = {"choice": labels.index(answers.pop(0))} if labels else {"interact": True}
        events += tap(game, **pressed)
    raise AssertionError("the script never ended")


def talk(game, *answers):
    first = tap(game, interact=True)
    said, events = watch(game, *answers)
    return said, first + events


def texts(events, kind):
    return [event.text for event in events if event.kind == kind]
