"""What saves, live reload, translations and the checker need of the runner."""

import json

import pytest

from rpg import yarn
from tests.yarn.scripts import hear, runner

TALK = "<<detour Tale>>\nBye.\n===\ntitle: Tale\n---\n<<give key>>\nOne.\nTwo.\nThree."


def saved_at_two():
    talk = runner(TALK)
    turn = talk.start("Start")
    for _ in range(2):
        turn = talk.advance(turn.position)
    return json.loads(json.dumps(turn.position))


@pytest.mark.parametrize(
    ("old", "new", "rest"),
    [
        ("", "", ["Two.", "Three.", "Bye."]),
        ("One.", "Zero.\n<<if true>>\nOne.\n<<endif>>", ["Two.", "Three.", "Bye."]),
        ("Two.", "Deux.", ["Deux.", "Three.", "Bye."]),
        ("Two.\n", "", ["Three.", "Bye."]),
        ("One.\nTwo.", "Un.\nDeux.", ["Three.", "Bye."]),
        ("One.\nTwo.\nThree.", "New.", ["<<give key>>", "New.", "Bye."]),
        ("title: Tale", "title: Other", ["Bye."]),
        ("<<detour Tale>>", "", ["Bye."]),
    ],
)
def test_a_saved_position_outlasts_an_edit(old, new, rest):
    talk = runner(TALK.replace(old, new))
    assert hear(talk, turn=talk.resume(saved_at_two())) == rest


@pytest.mark.parametrize("edit", ["Two.", "Deux.", ""])
def test_advancing_after_an_edit_skips_and_repeats_nothing(edit):
    talk = runner(TALK.replace("Two.", edit))
    assert talk.advance(saved_at_two()).output.text == "Three."


def test_a_choice_keeps_its_meaning_or_is_asked_again():
    turn = runner("-> A\n-> B\n    Bee.").start("Start")
    choice = turn.output.options[1].key
    assert runner("-> A\n-> C\n-> B\n    Bee.").advance(turn.position, choice).output.text == "Bee."
    assert len(runner("-> A\n-> C").advance(turn.position, choice).output.options) == 2


def test_once_marks_and_variables_outlast_an_edit():
    storage, old = {}, "<<once>>\nOld.\n<<endonce>>\n"
    hear(runner(old + '<<set $a = "x">>', storage))
    edited = f"<<declare $a = 5>>\n<<once>>\nNew.\n<<endonce>>\n{old}{{$a}}"
    assert hear(runner(edited, storage)) == ["New.", "5"]


def test_keys_never_change():
    """Players' saves and translators' files hold them."""
    storage = {}
    turn = runner("<<once if $a < 2>>\nMae: Hello.\n<<endonce>>", storage).start("Start")
    assert (turn.output.key, storage) == ("Start:0c768021", {"once:Start:14142948": True})


def test_a_search_can_try_every_choice_and_every_chance():
    program = runner("""
        -> Roll
            <<set $won to dice(3)>>
            <<jump Start>>
        -> Chat
            <<jump Start>>
    """).program
    first = yarn.Runner(program, {}, None).start("Start")
    states = set()
    for option in first.output.options:
        for roll in range(3):
            talk = yarn.Runner(program, {}, lambda count, roll=roll: roll % count)
            states.add((talk.advance(first.position, option.key).position, *talk.storage.items()))
    assert states == {(first.position,), *((first.position, ("$won", n)) for n in (1, 2, 3))}


def test_a_line_is_translated_by_its_key():
    line = runner('Mae: {5} cats for {"Bo"}. #line:cats').start("Start").output
    polish = 'Maja : {1} ma [plural value={0} one="kota" few="% koty" many="% kotów"/].'
    assert line.render({"line:cats": polish}, "pl") == yarn.Speech("Maja", "Bo ma 5 kotów.")
    for broken in ("", "{2} kotów", "[b]koty"):
        assert line.render({"line:cats": broken}, "pl").text == "5 cats for Bo."


def test_a_program_can_be_read_without_running_it():
    program = runner("""
        <<declare $rich = $coin > 3 and visited("Start")>>
        <<set $pie to $rich>>
        <<walk Mae "the well" {$coin}>>
        <<stop>>
        Never said.
    """).program
    node = program.nodes["Start"]
    assign, _, stop, *_ = node.steps
    assert program.reads(assign) == {"$coin", "visits:Start"}
    assert [program.writes(assign), program.writes(stop)] == [{"$pie"}, {"visits:Start"}]
    assert program.commands[0].words[:3] == ("walk", "Mae", "the well")
    assert [node.following(index) for index in range(3)] == [[1], [2], []]
    assert [line.text for line in program.lines.values()] == ["Never said."]
    assert program.defaults == {"$coin": 0, "$pie": False}
