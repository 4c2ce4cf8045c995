"""Yarn Spinner's own language tests, read where they lie."""

import random
import re

import pytest

from rpg import yarn


def holds(value):
    assert value
    return True


HOST = {
    "assert": yarn.Function(("any",), "bool", holds),
    "add_three_operands": yarn.Function(("number",) * 3, "number", lambda *three: sum(three)),
    "dummy_number": yarn.Function((), "number", lambda: 1),
    "dummy_bool": yarn.Function((), "bool", lambda: True),
    "dummy_string": yarn.Function((), "string", lambda: "string"),
    "set_objective_complete": yarn.Function(("string",), "bool", bool),
    "is_objective_active": yarn.Function(("string",), "bool", bool),
    "get_quest_status": yarn.Function(("string",), "string", lambda _: "InProgress"),
}


def whole(line):
    speech = line.render()
    return f"{speech.speaker}: {speech.text}" if speech.speaker else speech.text


def follow(runner, plan):
    """Play one run of a plan."""
    title, turn, choice, options = "Start", None, None, []

    def advance():
        return runner.advance(turn.position, choice) if turn else runner.start(title)

    for verb, rest in re.findall(r"^(\w+):? *(.*?)\s*$", plan, re.MULTILINE):
        text, _, after = rest[1:].rpartition("`")
        match verb:
            case "saliency":
                runner.saliency = yarn.Saliency(rest)
            case "node":
                title = rest
            case "set":
                name, value = rest.split(" = ")
                runner.storage[name] = value == "true" if value.isalpha() else int(value)
            case "line":
                turn = advance()
                assert whole(turn.output) == text
                assert set(re.findall(r"#(\S+)", after)) - {"hashtag"} <= set(turn.output.tags)
            case "command":
                turn = advance()
                assert turn.output.text == text
            case "option":
                options.append((text, "[disabled]" not in after))
            case "select":
                turn = advance()
                assert [(whole(o.line), o.available) for o in turn.output.options] == options
                choice = turn.output.options[int(rest) - 1].key if int(rest) else None
                options = []
            case _:
                assert verb == "stop"
    assert advance() is None


def test_every_plan_passes(yarn_cases):
    plans = sorted(yarn_cases.glob("*.testplan"))
    assert plans
    for plan in plans:
        print(plan.name)
        program = yarn.compile_files([plan.with_suffix(".yarn")], functions=HOST)
        runner = yarn.Runner(program, {}, random.Random(1).randrange)
        for run in re.split(r"^---", plan.read_text("utf-8-sig"), flags=re.MULTILINE):
            follow(runner, run)


def test_every_bad_script_is_refused(yarn_cases):
    scripts = sorted(yarn_cases.glob("refused/*.yarn"))
    assert scripts
    for script in scripts:
        print(script.name)
        with pytest.raises(yarn.YarnError) as refusal:
            yarn.compile_files([script], functions=HOST)
        assert refusal.value.location.line
