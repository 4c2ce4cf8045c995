"""The shipped games, as the first release recorded and played them.

`checksums.json` is what `tests.traces` gave under that release, so it is never to be rewritten.
"""

import json
import shutil
from pathlib import Path

import pytest

import rpg
from rpg.store.replays import load_replay
from tests.traces import checksums, trace

SAMPLES = Path(__file__).parent.parent / "samples"
RECORDED = SAMPLES / "first-release"
EXPECTED = json.loads((RECORDED / "checksums.json").read_text())


def played(name):
    """The replay's trace, and that of a new game that is given the same inputs."""
    replay = load_replay(RECORDED / f"{name}.json")
    game = rpg.Game(replay.game.library.start)
    return trace(replay.game, replay.inputs), trace(game, replay.inputs)


@pytest.mark.parametrize("name", [pytest.param("horde", marks=pytest.mark.slow), "sheep", "tanks"])
def test_a_replay_and_a_new_game_go_tick_for_tick(name):
    replayed, new = played(name)
    assert checksums(replayed) == EXPECTED[name]
    assert new == replayed


def test_the_adventure_differs_only_in_gifts_that_wait_for_their_last_page():
    replayed, new = played("adventure")
    assert checksums(replayed) == EXPECTED["adventure"]
    differing = [(old, now) for old, now in zip(replayed, new, strict=True) if old != now]
    assert differing
    for old, now in differing:
        assert now["dialogue"]
        assert {key for key in old if old[key] != now[key]} <= {"inventory", "events"}


def test_a_second_map_replays_without_its_games_rules():
    replay = load_replay(RECORDED / "cave.json")
    assert replay.game.rules.health == 0
    assert checksums(trace(replay.game, replay.inputs)) == EXPECTED["cave"]


def test_a_save_of_the_whole_adventure_loads():
    stored = json.loads((RECORDED / "adventure-save.json").read_text())["state"]
    game = rpg.load_game(RECORDED / "adventure-save.json")
    assert (game.outcome, game.inventory) == ("won", stored["inventory"])
    for key, memories in stored["memories"].items():
        for thing_id, memory in memories.items():
            assert memory.items() <= game.memories[key][int(thing_id)].items()


@pytest.mark.parametrize("text", ["[layers.ground]\nblocks = true", "not even TOML"])
def test_its_replays_read_no_corrections(tmp_path, text):
    copy = shutil.copytree(SAMPLES / "game", tmp_path / "samples" / "game")
    shutil.copytree(SAMPLES.parent / "format-cases", tmp_path / "format-cases")
    (copy / "tilewalker.toml").write_text(text)
    library = load_replay(SAMPLES / "replay-1.json", copy / "busy.tmj").game.library
    for level in (library.start, library.level(copy / "cellar.tmj")):
        assert not level.is_wall(1, 0)
        assert level.corrections.guess is False
