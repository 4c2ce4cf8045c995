import json
import subprocess
import sys
from pathlib import Path

import pytest

import rpg
from rpg.sim.snapshot import snapshot
from rpg.store.replays import REPLAY, Recorder, load_replay
from tests.busy import restless_inputs, write_busy_game
from tests.marks import slow
from tests.pictures import run, write_map

SAMPLES = Path(__file__).parent.parent / "samples"

REPLAYER = """
import json, sys
from rpg.sim.snapshot import snapshot
from rpg.store.replays import load_replay

replay = load_replay(sys.argv[1])
for inputs in replay.inputs:
    replay.game.tick(*inputs)
print(json.dumps(snapshot(replay.game)))
"""


def record(game, inputs, path):
    recorder = Recorder(game)
    for wanted in inputs:
        game.tick(wanted)
        recorder.add(wanted)
    recorder.save(path)
    return path


def replayed(path):
    replay = load_replay(path)
    for inputs in replay.inputs:
        replay.game.tick(*inputs)
    return replay.game


@pytest.mark.parametrize("seconds", [30, *slow(600)])
def test_a_replay_reaches_the_same_state_in_another_process(tmp_path, seconds):
    game = rpg.Game(rpg.load_level(write_busy_game(tmp_path)), seed=5)
    path = record(game, restless_inputs(5, seconds * 60), tmp_path / "run.json")
    ran = subprocess.run([sys.executable, "-c", REPLAYER, path], capture_output=True, check=True)
    assert json.loads(ran.stdout) == json.loads(json.dumps(snapshot(game)))
    assert game.score > 0
    assert path.stat().st_size < 100_000


def test_a_game_under_way_can_be_recorded(tmp_path):
    game = rpg.Game(rpg.load_level(write_busy_game(tmp_path)))
    run(game, 1, move=(1, 0))
    path = record(game, restless_inputs(1, 200), tmp_path / "run.json")
    assert snapshot(replayed(path)) == snapshot(game)


def test_a_replay_for_another_version_of_the_map_says_so(tmp_path):
    game = rpg.Game(rpg.load_level(write_map(tmp_path / "a.tmj", "@..")))
    path = record(game, [rpg.Input((1, 0))], tmp_path / "run.json")
    write_map(tmp_path / "a.tmj", "@.#")
    with pytest.raises(rpg.SaveError, match=r"different version of a\.tmj"):
        load_replay(path)


@pytest.mark.parametrize("version", range(1, REPLAY.version + 1))
def test_the_sample_of_each_version_replays_to_the_sample_save(version):
    game = replayed(SAMPLES / f"replay-{version}.json")
    saved = rpg.load_game(SAMPLES / f"save-{version}.json")
    assert (game.ticks, game.score, game.inventory) == (saved.ticks, saved.score, saved.inventory)
    assert game.player.position == pytest.approx(saved.player.position)


def test_a_replay_depends_on_the_corrections_but_not_on_their_comments(tmp_path):
    corrections = tmp_path / "tilewalker.toml"
    corrections.write_text("[layers.wall]\nblocks = false")
    game = rpg.Game(rpg.load_level(write_map(tmp_path / "a.tmj", "@#.")))
    path = record(game, [rpg.Input((1, 0))] * 30, tmp_path / "run.json")
    corrections.write_text("# Only paint.\n[layers.wall]\nblocks = false")
    assert replayed(path).player.position == game.player.position
    corrections.unlink()
    with pytest.raises(rpg.SaveError, match=r"tilewalker\.toml"):
        load_replay(path)
