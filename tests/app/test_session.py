import json

import numpy as np
import pytest

from rpg.app.console import Warnings
from rpg.app.demo import Demo
from rpg.app.options import Launch
from rpg.app.session import Session
from rpg.sim.snapshot import snapshot
from rpg.store.explored import Explored
from rpg.store.files import SaveError
from rpg.store.replays import load_replay
from rpg.store.scores import best_score
from rpg.store.slots import AUTO, QUICK, latest, slot_in, slots_in
from rpg.view.ui.reading import LINES
from tests.pictures import level, thing, tile_of, write_map

LONG = " ".join(f"word{n}" for n in range(60))
SHOP = thing(
    "npc",
    "Ada",
    text=f"{LONG}\n\nWell?",
    choice1="Sword",
    choice1__takes="coin:9",
    choice1__gives="sword",
    choice2="Map",
    choice2__gives="map",
)


def ticks(session, controls, count):
    return [event.kind for _ in range(count) for event in session.tick(controls)]


def talking(open_session, controls, tmp_path, **flags):
    session = open_session(write_map(tmp_path / "a.tmj", "@N", N=SHOP), **flags)
    controls.press("E")
    ticks(session, controls, 3)
    return session


def press_on(session, controls):
    session.reading.press()
    ticks(session, controls, 2)


def test_presses_finish_the_typing_then_turn_the_overflow_then_the_page(
    open_session, controls, tmp_path
):
    session = talking(open_session, controls, tmp_path)
    assert "".join(session.reading.lines) == "wo"
    read = []
    while session.game.dialogue.page == 0:
        assert session.reading.is_typing
        press_on(session, controls)
        assert len(session.reading.lines) <= LINES
        read += session.reading.lines
        press_on(session, controls)
    assert " ".join(read) == LONG


def test_a_choice_that_cannot_be_paid_for_is_refused(open_session, controls, tmp_path):
    session = talking(open_session, controls, tmp_path)
    while not session.reading.is_choosing:
        press_on(session, controls)
    press_on(session, controls)
    assert session.game.dialogue
    session.reading.turn(1)
    session.reading.press()
    controls.press("SPACE")
    kinds = ticks(session, controls, 10)
    assert session.game.inventory == {"map": 1}
    assert not session.game.dialogue
    assert "shot" not in kinds


def test_a_replay_shows_a_dialogue_as_it_was_read(open_session, controls, tmp_path):
    path = write_map(tmp_path / "a.tmj", "@N", N=SHOP)
    session = open_session(path, record=tmp_path / "run.json")
    controls.press("E")

    def shown(each, presses):
        for tick in range(120):
            if presses and tick % 17 == 16:
                each.reading.press()
            each.tick(controls)
            yield each.reading.lines

    played = list(shown(session, presses=True))
    session.close()
    tape = load_replay(tmp_path / "run.json")
    replayed = Session(tape.game, Launch(), Warnings(), replay=tape)
    assert list(shown(replayed, presses=False)) == played
    assert len({lines[0][:6] for lines in played if lines and len(lines[0]) > 6}) > 1
    replayed.tick(controls)
    replayed.close()
    assert replayed.script_ended


def test_space_talks_where_there_is_nothing_to_fire(open_session, controls, tmp_path):
    session = open_session(write_map(tmp_path / "a.tmj", "@N", N=SHOP, shots=0))
    controls.press("SPACE")
    assert "talk" in ticks(session, controls, 1)


def test_a_door_autosaves_with_what_was_explored_and_how_items_look(
    open_session, controls, tmp_path
):
    write_map(tmp_path / "cellar.tmj", "@..", place="The cellar")
    relic = thing("item", gives="relic", sprite="bell")
    door = thing("door", to="cellar.tmj")
    session = open_session(write_map(tmp_path / "a.tmj", "@rD", r=relic, D=door))
    controls.press("RIGHT")
    assert "door" in ticks(session, controls, 30)
    assert [each.text for each in session.headlines.showing] == ["The cellar"]
    assert [each.text for each in session.toasts.showing] == ["+ relic"]
    slot = latest(slots_in(session.folder))
    assert (slot.label, slot.place) == ("Autosave", "The cellar")
    loaded = Session.load(slot, session.game.library.start, Launch(), Warnings())
    loaded.close()
    assert loaded.explored.has("a.tmj", (2, 0))
    bell = loaded.game.level.look(None, "bell").sheet.frames[0, 0]
    assert np.array_equal(loaded.icons.of("relic"), bell)


@pytest.mark.parametrize(
    ("content", "named"),
    [("{", "damaged"), ('{"format": "tilewalker-save", "version": 99}', "newer")],
)
def test_an_unreadable_save_is_named_and_kept(open_session, tmp_path, content, named):
    session = open_session(write_map(tmp_path / "a.tmj", "@."))
    session.folder.mkdir(parents=True)
    (session.folder / "autosave.json").write_text(content)
    assert slot_in(session.folder, AUTO).fault.reason == named
    assert latest(slots_in(session.folder)) is None
    assert session.save(AUTO)
    assert named in session.toasts.showing[0].text
    assert (session.folder / "autosave.json.kept-1").read_text() == content


def test_damage_in_what_the_window_saved_is_a_save_error(open_session, tmp_path):
    session = open_session(write_map(tmp_path / "a.tmj", "@."))
    session.save(QUICK)
    slot = slot_in(session.folder, QUICK)
    document = json.loads(slot.path.read_text()) | {"extra": {"explored": {"a": [[0, 0, "f"]]}}}
    slot.path.write_text(json.dumps(document))
    with pytest.raises(SaveError, match="damaged"):
        Session.load(slot, session.game.library.start, Launch(), Warnings())


def test_a_save_that_cannot_be_written_says_so(open_session, tmp_path, home):
    home.write_text("a file where the folder should be")
    session = open_session(write_map(tmp_path / "a.tmj", "@."))
    assert not session.save(QUICK)
    assert session.toasts.showing[0].text.startswith("Not saved")


@pytest.mark.parametrize(("cheats", "best"), [(False, 70), (True, 0)])
def test_the_best_score_is_kept_unless_walls_were_off(
    open_session, controls, tmp_path, cheats, best
):
    star = thing("item", gives="score:70")
    session = open_session(write_map(tmp_path / "a.tmj", "@s", s=star, show_score=True))
    session.set_no_clip(cheats)
    controls.press("RIGHT")
    ticks(session, controls, 20)
    session.close()
    assert best_score(session.folder) == best


def test_no_clip_passes_walls_and_ends_outside_them(open_session, controls, tmp_path):
    path = write_map(tmp_path / "a.tmj", "@####")
    session = open_session(path)
    session.set_no_clip(True)
    controls.press("RIGHT")
    ticks(session, controls, 15)
    assert tile_of(session.game) == (1, 0)
    session.set_no_clip(False)
    assert tile_of(session.game) == (0, 0)
    recorded = open_session(path, record=tmp_path / "run.json")
    recorded.set_no_clip(True)
    assert not recorded.game.no_clip


def test_only_what_was_near_is_explored(open_session, controls, tmp_path):
    session = open_session(write_map(tmp_path / "a.tmj", "@" + "." * 99))
    controls.press("RIGHT")
    ticks(session, controls, 120)
    explored = Explored(json.loads(json.dumps(session.explored.as_document())))
    assert [x for x in range(-5, 100) if explored.has("a.tmj", (x, 0))] == list(range(21))


def test_warnings_are_printed_once_and_briefly(capsys):
    faulty = level("@WWWWW", W=thing("monster", speed="fast"))
    warnings = Warnings()
    warnings.report(faulty.warnings)
    warnings.report(faulty.warnings)
    lines = capsys.readouterr().err.splitlines()
    assert len(lines) == 4
    assert "2 more" in lines[-1]


def test_the_demo_starts_again_when_it_is_over():
    demo = Demo(level("@.@.@\n..W..", lives=1), seed=1)
    first = demo.game
    before = snapshot(first)["players"]
    for _ in range(30):
        demo.tick()
    assert len(first.players) == 3
    assert snapshot(first)["players"] != before
    first.end("over")
    for _ in range(130):
        demo.tick()
    assert demo.game is not first
    assert not demo.game.outcome
