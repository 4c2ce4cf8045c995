import errno
import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rpg
from rpg.sim.snapshot import snapshot
from rpg.space.walls import Passage
from tests.busy import restless_inputs, write_busy_game
from tests.marks import slow
from tests.pictures import monster_tiles, run, thing, tile_of, walk_to, write_map

SAMPLES = Path(__file__).parent.parent / "samples"


def plain(game):
    return json.loads(json.dumps(snapshot(game)))


@pytest.mark.parametrize("seed", [1, 4, *slow(0, 2, 3, 5, 6, 7, 8, 9)])
def test_saving_at_any_tick_and_loading_gives_the_same_future(tmp_path, seed):
    rules = [{}, {"controls": "tank", "edges": "wrap"}][seed % 2]
    level = rpg.load_level(write_busy_game(tmp_path, **rules))
    steady, reloaded = (rpg.Game(level, seed, monsters=70 * (seed == 4)) for _ in range(2))
    rng = random.Random(seed)
    for wanted in restless_inputs(seed, 700):
        if rng.random() < 0.03:
            rpg.save_game(reloaded, tmp_path / "save.json")
            reloaded = rpg.load_game(tmp_path / "save.json")
        assert steady.tick(wanted) == reloaded.tick(wanted)
    assert plain(steady) == plain(reloaded)


@pytest.fixture
def saved(tmp_path):
    (tmp_path / "game").mkdir()
    path = write_map(tmp_path / "game/a.tmj", "@k..#W", k=thing("item", "key"))
    game = rpg.Game(rpg.load_level(path))
    walk_to(game, 2, 0)
    rpg.save_game(game, tmp_path / "game/save.json")
    return tmp_path / "game/save.json"


def test_a_save_that_moves_with_its_game_loads(saved, tmp_path):
    moved = Path(shutil.move(saved.parent, tmp_path / "elsewhere"))
    game = rpg.load_game(moved / "save.json")
    assert (game.level.path.parent, tile_of(game), game.inventory) == (moved, (2, 0), {"key": 1})


def test_a_game_that_moves_without_its_save_is_named(saved, tmp_path):
    moved = shutil.move(saved.with_name("a.tmj"), tmp_path / "b.tmj")
    with pytest.raises(rpg.SaveError, match="no longer at"):
        rpg.load_game(saved)
    assert rpg.load_game(saved, start=moved).inventory == {"key": 1}


def test_a_save_loads_on_an_edited_map(saved):
    newcomer = thing("monster", shape={"id": 7, "x": 72, "y": 8})
    write_map(saved.with_name("a.tmj"), "@.##..", objects=[newcomer])
    game = rpg.load_game(saved)
    assert game.walls.check(*game.player.box) is Passage.PASS
    assert (tile_of(game), monster_tiles(game), game.inventory) == ((1, 0), [(4, 0)], {"key": 1})


def test_a_save_on_a_deleted_map_goes_back_to_the_start(tmp_path):
    write_map(tmp_path / "b.tmj", "..@k", k=thing("item", "key"))
    game = rpg.Game(
        rpg.load_level(write_map(tmp_path / "a.tmj", "@d", d=thing("door", to="b.tmj")))
    )
    run(game, 1, move=(1, 0))
    rpg.save_game(game, tmp_path / "save.json")
    (tmp_path / "b.tmj").unlink()
    game = rpg.load_game(tmp_path / "save.json")
    assert (game.level.path.name, tile_of(game), game.inventory) == ("a.tmj", (0, 0), {"key": 1})


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: "", "damaged"),
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: "[1, 2]", "damaged"),
        (lambda text: text.replace('"key":1', '"key":7'), "damaged"),
        (lambda text: text.replace('"version":2', '"version":99'), "newer"),
    ],
)
def test_a_bad_save_is_named_as_such_and_kept(saved, spoil, message, caplog):
    game, spoilt = rpg.load_game(saved), spoil(saved.read_text())
    saved.write_text(spoilt)
    with pytest.raises(rpg.SaveError, match=f"save.json: .*{message}"):
        rpg.load_game(saved)
    rpg.save_game(game, saved)
    assert saved.with_name("save.json.kept-1").read_text() == spoilt
    assert message in caplog.text
    assert "save.json.kept-1" in caplog.text


def test_a_save_that_an_editor_has_reformatted_loads(saved):
    text = json.dumps(json.loads(saved.read_text()), indent=2, sort_keys=True)
    saved.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert rpg.load_game(saved).inventory == {"key": 1}


def test_a_full_disk_leaves_the_previous_save_whole(saved, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    game, before = rpg.load_game(saved), saved.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(rpg.SaveError, match="No space left"):
        rpg.save_game(game, saved)
    assert saved.read_bytes() == before
    assert sorted(each.name for each in saved.parent.iterdir()) == ["a.tmj", "save.json"]


KILLER = """
import os, random, signal, sys, time
import rpg

rng, path = random.Random(1), sys.argv[1]
game = rpg.load_game(path)
for _ in range(int(sys.argv[2])):
    reader, writer = os.pipe()
    if not (child := os.fork()):
        while True:
            game.inventory["coin"] += 1
            rpg.save_game(game, path)
            os.write(writer, b".")
    done = len(os.read(reader, 1))
    time.sleep(rng.uniform(0, 0.004))
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    os.close(writer)
    done += len(os.read(reader, 9999)) + game.inventory["coin"]
    os.close(reader)
    game = rpg.load_game(path)
    print(game.inventory["coin"] - done)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("kills", [30, *slow(200)])
def test_being_killed_while_saving_never_loses_the_last_good_save(saved, kills):
    command = [sys.executable, "-c", KILLER, saved, str(kills)]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.stderr == ""
    # The save that was under way either is there whole, or is not there.
    assert len(ran.stdout.split()) == kills
    assert set(ran.stdout.split()) <= {"0", "1"}


def holds_all_of(loaded, stored):
    """A field that a file lacks has its default, and may be there besides."""
    if isinstance(stored, dict):
        return all(holds_all_of(loaded[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(holds_all_of, loaded, stored))
    return loaded == stored


def test_the_sample_of_version_2_opens_whole():
    stored = json.loads((SAMPLES / "save-2.json").read_text())["state"]
    assert holds_all_of(plain(rpg.load_game(SAMPLES / "save-2.json")), stored)
    assert stored["dialogue"]["choices"]


def test_the_sample_of_version_1_opens_whole():
    game = rpg.load_game(SAMPLES / "save-1.json")
    stored = json.loads((SAMPLES / "save-1.json").read_text())["state"]
    talk = stored.pop("dialogue")
    assert holds_all_of(plain(game), stored)
    assert (game.dialogue.pages, game.dialogue.page) == (talk["pages"], talk["page"])
    assert [each.label for each in game.dialogue.choices] == ["C", "Goodbye"]
    assert game.inventory["key"] >= 1
    assert len(game.monsters) > 5
