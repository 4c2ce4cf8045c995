"""Random play among all the pieces at once, saved and loaded again and again."""

import json
import random

import pytest

import rpg
from rpg.sim.snapshot import snapshot
from rpg.space.walls import Passage
from rpg.store.replays import Recorder, load_replay
from tests.busy import restless_inputs
from tests.pictures import thing, write_map
from tests.pieces.helpers import add_tile_layer, area, reloaded, start

YARD = """
    .K.b.o.#..M..
    .B.p...G...X.
    d.@.B..#.C...
    .S...S.#####.
    D.s.u..H...>.
"""
BRIDGE = "." * 13 + " " + "." * 13 + " " + "." * 13 + " ..===........ " + "." * 13
THINGS = {
    "K": thing("npc", sells="potion, boots for 1 once", buys="anything", gives="coin:5"),
    "b": thing("breakable", "bush", drops="coin 60%, heart 50%", regrows=True),
    "o": thing("breakable", drops="potion", health=2),
    "B": thing("pushable"),
    "p": thing("plate", gives="_down"),
    "G": thing("gate", requires="_down", automatic=True),
    "H": thing("gate", requires="_quick", automatic=True),
    "s": thing("switch", gives="_quick", duration=2),
    "S": thing("stairs"),
    "u": thing("item", "potion", use="health:2", price=1, max_health=1, respawn=3),
    "D": thing("npc", behaviour="follow", text="Woof."),
    "M": thing("monster", kind="slime", drops="coin 50%"),
    "C": thing("monster", behaviour="charge", sight=3),
    "X": thing("monster", health=3, sight=3, phase2__behaviour="shoot", phase2__shot_count=3),
    "d": thing("door", to="cellar.tmj"),
    ">": thing("door", to="cellar.tmj"),
}


def write_game(folder, orientation):
    fields = {"orientation": orientation, "tilewidth": 32 if orientation == "isometric" else 16}
    write_map(folder / "cellar.tmj", "@.\n.<", legend={"<": thing("door", to="yard.tmj")})
    on_bridge = thing("monster", "bat", floor=1, sight=30, shape=area(3, 3, 1, 1))
    objects = [thing("ambush", gives="gem", shape=area(8, 0, 5, 3)), on_bridge]
    rules = {"health": 4, "day_length": 20, "fields": fields}
    path = write_map(folder / "yard.tmj", YARD, legend=THINGS, objects=objects, **rules)
    return add_tile_layer(path, "bridge", BRIDGE, floor=1)


def plain(game):
    return json.loads(json.dumps(snapshot(game)))


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "orientation"), [(1, "orthogonal"), (3, "isometric")])
def test_saving_loading_and_replaying_change_nothing(tmp_path, seed, orientation):
    path, rng = write_game(tmp_path, orientation), random.Random(seed)
    game, twin = start(path), start(path)
    recorder = Recorder(game)
    for tick, wanted in enumerate(restless_inputs(seed, 1200)):
        if rng.random() < 0.02:
            wanted = rpg.Input(use="potion", choice=rng.randrange(4))
        assert game.tick(wanted) == twin.tick(wanted)
        recorder.add(wanted)
        walls = game.place.walls_on(game.player.floor)
        assert walls.check(*game.player.box) is Passage.PASS
        if tick % 150 == 149:
            twin = reloaded(twin)
            assert plain(twin) == plain(game)
    recorder.save(tmp_path / "replay.json")
    replay = load_replay(tmp_path / "replay.json")
    for inputs in replay.inputs:
        replay.game.tick(*inputs)
    assert plain(replay.game) == plain(game)
