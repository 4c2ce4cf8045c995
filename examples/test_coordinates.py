"""Tests of tiles, pixels and the screen, with no window.

pytest examples/test_coordinates.py
"""

import rpg
from rpg.testing import sketch, walk_to

YARD = sketch("""
    #######
    #@.#..#
    #.....#
    #######
""")


def test_a_tile_and_its_centre():
    assert YARD.tile_to_pixel(2, 1) == (40, 24)
    assert YARD.pixel_to_tile(47.9, 16) == (2, 1)


def test_a_pixel_left_of_the_map_is_in_a_wall():
    assert YARD.pixel_to_tile(-0.5, 20) == (-1, 1)
    assert YARD.is_wall(-1, 1)


def test_the_screen_counts_upwards():
    camera = rpg.Camera(YARD, size=(800, 600))
    assert camera.tile_to_screen(1, 1)[1] > camera.tile_to_screen(1, 2)[1]
    assert camera.screen_to_tile(*camera.tile_to_screen(4, 2)) == (4, 2)


def test_the_player_walks_round_the_pillar():
    game = rpg.Game(YARD)
    walk_to(game, (5, 1))
    assert YARD.pixel_to_tile(*game.player.position) == (5, 1)
