import math
import random

import numpy as np
import pytest
from scipy import ndimage

import rpg
from rpg.space.batch_movement import slide_all
from rpg.space.free_space import FreeSpace
from rpg.space.movement import box_at, move_body, nearest_free, slide
from rpg.space.outline import Outline
from rpg.space.raster import bitmap
from rpg.space.walls import Passage
from tests.pictures import level, play, run, thing, tile_of, walk_to


def corners(*points):
    return [{"x": x, "y": y} for x, y in points]


def random_level(rng, **keywords):
    width, height = rng.choice([(8, 8), (16, 16), (15, 9), (32, 32)])
    picture = "\n".join("".join(rng.choices(".#", (6, 1), k=12)) for _ in range(10))
    shapes = []
    for _ in range(rng.randrange(8)):
        shape = {"x": rng.uniform(0, 12 * width), "y": rng.uniform(0, 10 * height)}
        shape["rotation"] = rng.choice([0, 45, 90, rng.uniform(0, 360)])
        size = {"width": rng.uniform(0, 3 * width), "height": rng.uniform(0, 2 * height)}
        points = corners(*((rng.uniform(-40, 40), rng.uniform(-40, 40)) for _ in range(4)))
        shape |= rng.choice(
            [size, size | {"ellipse": True}, {"polygon": points}, {"polyline": points}]
        )
        shapes.append(thing("wall", shape=shape))
    fields = {"tilewidth": width, "tileheight": height}
    return level(picture, objects=shapes, fields=fields, **keywords)


def brute_regions(walls, half):
    """The joined places of a box's top-left corner, pixel by pixel."""
    size = round(2 * half[1]), round(2 * half[0])
    solid = walls.bitmap(*walls.bounds)
    return ndimage.label(~np.lib.stride_tricks.sliding_window_view(solid, size).any(axis=(2, 3)))[0]


def brute_region(regions, position, half):
    left, top = position[0] - half[0], position[1] - half[1]
    assert min(left, top) >= 0
    found = {
        regions[f(top), g(left)] for f in (math.floor, math.ceil) for g in (math.floor, math.ceil)
    }
    assert len(found) == 1, "partly in a wall"
    return found.pop()


@pytest.mark.parametrize("seed", range(60))
def test_no_body_ends_in_a_wall_or_through_one_or_stuck(seed):
    rng = random.Random(seed)
    walls = random_level(rng).walls
    half = tuple(rng.randint(1, int(2.5 * pitch)) / 2 for pitch in walls.pitch)
    regions = brute_regions(walls, half)
    position = nearest_free(walls, (rng.uniform(-50, 250), rng.uniform(-50, 200)), half)
    assert (position is not None) == regions.any()
    if position is None:
        return
    home = brute_region(regions, position, half)
    assert home
    roomy = np.count_nonzero(regions == home) > 1
    for _ in range(25):
        angle = rng.choice([rng.randrange(8) * math.pi / 4, rng.uniform(0, 7)])
        speed = rng.choice([0.3, 1.2, 5, 40, 300])
        shift = round(math.cos(angle), 9) * speed, round(math.sin(angle), 9) * speed
        for _ in range(8):
            position = move_body(walls.check, position, half, shift, (5, 5)).position
            assert brute_region(regions, position, half) == home
        ways = [(1, 0), (-1, 0), (0, 1), (0, -1)]
        assert roomy == any(
            slide(walls.check, position, half, w).position != position for w in ways
        )


@pytest.mark.parametrize("seed", range(20))
def test_reach_agrees_with_trying_every_pixel(seed):
    rng = random.Random(seed)
    walls = random_level(rng).walls
    half = tuple(rng.randint(1, int(1.5 * pitch)) / 2 for pitch in walls.pitch)
    brute = brute_regions(walls, half)
    y, x = np.indices(brute.shape)
    ours = FreeSpace(walls, half).region_at(x + half[0], y + half[1])
    assert ((ours > 0) == (brute > 0)).all()
    pairs = np.unique(ours * 10_000 + brute)
    assert len(pairs) == len(np.unique(ours)) == len(np.unique(brute))


@pytest.mark.parametrize("seed", range(15))
def test_a_crowd_slides_just_as_one_body_does(seed):
    rng, numbers = random.Random(seed), np.random.default_rng(seed)
    walls = random_level(rng).walls
    half = numbers.integers(1, 2 * max(walls.pitch), (2, 400)) / 2
    position = numbers.random((2, 400)) * np.reshape(walls.bounds[2:], (2, 1))
    free = [
        walls.check(*box_at(p, h)) is Passage.PASS for p, h in zip(position.T, half.T, strict=True)
    ]
    assert (~walls.blocked(*(position - half), *(position + half))).tolist() == free
    position, half = position[:, free], half[:, free]
    shift = numbers.normal(size=position.shape) * numbers.choice([0, 1, 30], position.shape)
    singly = [
        slide(walls.check, *each).position for each in zip(position.T, half.T, shift.T, strict=True)
    ]
    assert slide_all(walls, position, half, shift).T.tolist() == [list(each) for each in singly]


@pytest.mark.parametrize("seed", range(25))
def test_a_click_gets_to_any_place_that_can_be_reached(seed):
    rng = random.Random(seed)
    game = rpg.Game(random_level(rng, speed=rng.choice([4.5, 12.0])))
    half, regions = game.player.half, brute_regions(game.walls, game.player.half)
    ours = np.argwhere(regions == brute_region(regions, game.player.position, half))
    for _ in range(3):
        goal = tuple((ours[rng.randrange(len(ours))][::-1] + half).tolist())
        game.tick(rpg.Input(goto=goal))
        while game.player.route and game.ticks < 5000:
            game.tick()
        assert game.player.position == pytest.approx(goal)


def test_a_blocked_body_ends_flush_and_says_why():
    game = play("@..#")
    run(game, 1, move=(1, 0))
    assert (game.player.box[2], game.player.verdict) == (48, "wall")
    run(game, 0.1, move=(-1, 0))
    assert game.player.verdict == "pass"
    run(game, 1, move=(-1, 0))
    assert (game.player.box[0], game.player.verdict) == (0, "map limit")


def test_speed_is_the_same_diagonally():
    straight, slanted = (play("@.........\n" + "..........\n" * 9) for _ in range(2))
    run(straight, 1, move=(1, 0))
    run(slanted, 1, move=(1, 1))
    for game in (straight, slanted):
        assert math.dist(game.player.position, (8, 8)) == pytest.approx(4.5 * 16)


def test_a_diagonal_push_slides_along_a_wall():
    game = play("@.......\n########")
    run(game, 2, move=(1, 1))
    assert game.player.box[3] == 16
    assert tile_of(game) == (6, 0)


def test_nothing_passes_between_walls_that_touch_at_a_corner():
    game = play("@#\n#.", speed=900.0, size=0.1)
    run(game, 1, move=(1, 1))
    assert tile_of(game) == (0, 0)


@pytest.mark.parametrize(("clipped", "passes"), [(1, True), (5, True), (8, False)])
def test_a_clipped_doorway_is_forgiven_up_to_a_third_of_a_tile(clipped, passes):
    game = play("""
        ..#..
        @....
        ..#..
    """)
    game.player.position = (8, 21 - clipped)
    run(game, 1, move=(1, 0))
    assert (tile_of(game)[0] > 2) == passes


@pytest.mark.parametrize("move", [(1, 0), (1, 1)])
def test_a_body_slides_up_a_gentle_slope(move):
    slope = {"x": 0, "y": 0, "polygon": corners((0, 80), (160, 30), (160, 80))}
    game = play("..........\n" * 3 + "@.........\n..........", objects=[thing("wall", shape=slope)])
    run(game, 4, move=move)
    assert game.player.box[2] == 160


def test_pushing_squarely_at_a_slope_goes_nowhere():
    slope = {"x": 0, "y": 0, "polygon": corners((0, 64), (64, 0), (64, 64))}
    game = play("@...\n" + "....\n" * 3, objects=[thing("wall", shape=slope)])
    run(game, 1, move=(1, 1))
    before = game.player.position
    run(game, 1, move=(1, 1))
    assert game.player.position == before


def test_a_body_in_a_wall_is_put_on_the_nearest_free_spot():
    buried = thing("spawn", shape={"x": 44, "y": 24, "point": True})
    assert play(".##..\n" * 3, objects=[buried]).player.position == (53, 24)


def test_a_body_deep_in_rock_is_got_out():
    game = play("#" * 90 + ".", objects=[thing("spawn", shape={"x": 8, "y": 8})])
    assert tile_of(game) == (90, 0)


@pytest.mark.parametrize("size", [(1, 1), (4, 4), (7, 13), (16, 16), (48, 24), (256, 256)])
def test_the_player_fits_a_one_tile_gap(size):
    game = play("@#.\n.#.\n...", fields={"tilewidth": size[0], "tileheight": size[1]})
    for move in [(0, 1), (1, 0), (0, -1)]:
        run(game, 1, move=move)
    assert tile_of(game) == (2, 0)


@pytest.mark.parametrize(
    "fields",
    [
        {"orientation": "isometric"},
        {"orientation": "oblique", "skewy": 6},
        *(
            {
                "orientation": orientation,
                "staggeraxis": axis,
                "staggerindex": index,
                "hexsidelength": 8,
            }
            for orientation in ("staggered", "hexagonal")
            for axis, index in (("x", "odd"), ("y", "even"))
        ),
    ],
)
def test_other_orientations_are_walked(fields):
    picture = """
        ############
        ############
        ##........##
        ##........##
        ##...##...##
        ##...##...##
        ##........##
        ##........##
        ############
        ############
    """
    start = level(picture, fields=fields | {"tilewidth": 32, "tileheight": 16})
    drawn = [[mark == "#" for mark in line] for line in picture.split()]
    assert [[start.is_wall(c, r) for c in range(12)] for r in range(10)] == drawn
    game = rpg.Game(start, at=(3, 6), monsters=2)
    before = start.grid.pixel_to_canvas(*game.player.position)
    run(game, 0.1, move=(0, -1))
    after = start.grid.pixel_to_canvas(*game.player.position)
    assert after[0] == pytest.approx(before[0])
    assert after[1] < before[1]
    walk_to(game, 8, 3)
    assert tile_of(game) == (8, 3)
    for move in [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)]:
        run(game, 2, move=move)
        assert not start.is_wall(*tile_of(game))


@pytest.mark.parametrize("closed", [True, False])
def test_a_shape_covers_every_pixel_that_it_has_part_of_and_no_other(closed):
    rng = np.random.default_rng(1)
    for _ in range(20):
        outline = Outline(rng.uniform(-3, 15, (5, 2)), closed)
        touched = [[outline.touches((x, y, x + 1, y + 1)) for x in range(12)] for y in range(12)]
        assert bitmap([outline], (0, 0, 12, 12)).tolist() == touched
