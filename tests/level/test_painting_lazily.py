"""Walls are painted a chunk at a time and objects in stacks, and neither shows."""

import json
import random

import numpy as np
import pytest

import rpg
from rpg.level.shapes import object_outline
from rpg.space.raster import bitmap
from rpg.space.walls import Passage
from tests.pictures import write_map


def cluttered(path, seed):
    dice = random.Random(seed)
    rows = ["".join(dice.choices(".#", (20, 1), k=50)) for _ in range(40)]
    objects = []
    for _ in range(150):
        size = dice.choice([6, 30, 150])
        corners = [{"x": dice.uniform(0, size), "y": dice.uniform(0, size)} for _ in range(5)]
        shape = dice.choice([{}, {"ellipse": True}, {"polygon": corners}, {"polyline": corners}])
        place = {"x": dice.uniform(-20, 800), "y": dice.uniform(-20, 640)}
        objects.append({"width": size / 2, "height": size / 3, **place, **shape})
        objects[-1]["rotation"] = dice.choice([0, 90, 33])
    document = json.loads(write_map(path, "\n".join(rows), title="Clutter").read_text())
    document["layers"].append({"type": "objectgroup", "name": "wall", "objects": objects})
    path.write_text(json.dumps(document))
    return rpg.load_level(path)


@pytest.mark.parametrize("seed", range(2))
def test_walls_asked_about_here_and_there_are_those_of_each_shape_alone(tmp_path, seed):
    level = cluttered(tmp_path / "a.tmj", seed)
    layer, tiles = level.source.layers[-1], level.source.layers[1]
    expected = np.kron(tiles.gids != 0, np.ones((16, 16), bool))
    for obj in layer.objects:
        expected |= bitmap([object_outline(level.source, level.grid, layer, obj)], (0, 0, 800, 640))
    x, y = np.random.default_rng(seed).integers(0, (780, 620), (40, 2)).T
    hits = [expected[b : b + 9, a : a + 20].any() for a, b in zip(x, y, strict=True)]
    assert level.walls.blocked(x, y, x + 20, y + 9).tolist() == hits
    walls = rpg.load_level(level.path).walls
    assert [
        walls.check(a, b, a + 20, b + 9) is Passage.WALL for a, b in np.c_[x, y].tolist()
    ] == hits
    assert (walls.bitmap(0, 0, 800, 640) == expected).all()


def test_the_empty_cells_are_told_without_keeping_them(tmp_path):
    walls = cluttered(tmp_path / "a.tmj", 0).walls
    empty = walls.empty_cells()
    assert (empty == ~walls.bitmap(0, 0, 800, 640).reshape(40, 16, 50, 16).any(axis=(1, 3))).all()


def test_each_object_of_a_layer_is_blamed_by_its_own_name(tmp_path):
    level = cluttered(tmp_path / "a.tmj", 0)
    post = next(o for o in level.source.layers[-1].objects if o.shape == "ellipse" and o.x > 99)
    x, y = object_outline(level.source, level.grid, level.source.layers[-1], post).centre
    assert f"ellipse (object {post.id}) in layer 'wall'" in level.wall_builder.blame(x, y, {})
