import gc
import json

import numpy as np
import pytest

import rpg
from rpg.level import library
from rpg.view.stage import visible_maps
from tests.pictures import play, thing, write_map
from tests.stage.screen import Screen, field, same


def row_of_maps(folder, count, **keywords):
    parts = []
    for number in range(count):
        picture = field(20, 15, spawn=(17, 7), k=(2, 3), n=(2, 11))
        legend = {"k": thing("item", "bag"), "n": thing("npc", text="Hi")}
        write_map(folder / f"{number}.tmj", picture, legend=legend, **keywords)
        parts.append({"fileName": f"{number}.tmj", "x": 320 * number, "y": 0})
    (folder / "row.world").write_text(json.dumps({"type": "world", "maps": parts}))
    return rpg.Game(rpg.load_level(folder / "0.tmj"))


def test_the_next_map_is_in_view_with_its_things_and_people(ctx, tmp_path):
    screen = Screen(ctx, row_of_maps(tmp_path, 2))
    ground = screen.cell(12, 1)
    assert same(screen.cell(24, 1), ground)
    assert not same(screen.cell(22, 3), ground) and not same(screen.cell(22, 11), ground)


def test_someone_whom_a_script_has_moved_is_seen_there_from_the_next_map(ctx, tmp_path):
    row_of_maps(tmp_path, 2)
    write_map(tmp_path / "1.tmj", field(20, 15, n=(18, 11)), n=thing("npc", "Ann"))
    screen = Screen(ctx, game := rpg.Game(rpg.load_level(tmp_path / "0.tmj")))
    ground = screen.cell(22, 11)
    (ann,) = (other := game.library.level(tmp_path / "1.tmj")).objects
    ann.stay_at(game.memory(ann), list(other.tile_to_pixel(2, 11)))
    assert not same(screen.cell(22, 11), ground)


@pytest.mark.parametrize("weather", ["none", "snow"])
def test_crossing_to_the_next_map_only_scrolls_the_picture(ctx, tmp_path, weather):
    game = row_of_maps(tmp_path, 2, dead_zone=0.0, speed=7.5, weather=weather)
    screen = Screen(ctx, game, zoom=1)
    before = screen.picture()
    while "crossed" not in screen.run(move=(1, 0)):
        before = screen.picture()
    changed = (screen.picture()[:, :-2] != before[:, 2:]).any(axis=2)
    changed[100:135, 145:175] = False  # the player
    assert changed.mean() <= (0.03 if weather == "snow" else 0)


def test_maps_far_behind_are_let_go_when_memory_is_short(ctx, tmp_path, monkeypatch):
    monkeypatch.setattr(library, "_LEVELS_BYTES", 1)
    monkeypatch.setattr(visible_maps, "_MAPS_BYTES", 1)
    screen = Screen(ctx, row_of_maps(tmp_path, 9, speed=200.0), (160, 120))
    while screen.game.level.path.name != "8.tmj":
        screen.run(2, move=(1, 0))
        screen.picture()
    gc.collect()
    assert [n for n in range(1, 7) if screen.game.library.opened(tmp_path / f"{n}.tmj")] == []


@pytest.mark.parametrize(("tile", "zoom"), [(16, 3), (32, 1)])
def test_a_door_fades_out_and_in_and_keeps_a_chosen_zoom_for_the_same_tiles(
    ctx, tmp_path, tile, zoom
):
    fields = {"tilewidth": tile, "tileheight": tile}
    write_map(tmp_path / "b.tmj", field(60, 60, spawn=(40, 40)), fields=fields)
    write_map(tmp_path / "a.tmj", "@d", d=thing("door", to="b.tmj"))
    screen = Screen(ctx, rpg.Game(rpg.load_level(tmp_path / "a.tmj")), zoom=3)
    before = screen.picture().mean()
    screen.until("door", move=(1, 0))
    brightness = [each.mean() for each in screen.film(7, 4)]
    assert before > brightness[0] > brightness[1] == 0
    assert 0 < brightness[2] < brightness[4] < brightness[5] == brightness[6]
    assert screen.stage.camera.zoom == zoom
    assert screen.stage.camera.pixel_to_screen(*screen.game.player.position) == (160, 120)


def test_a_reloaded_map_keeps_the_camera_and_shows_the_edit(ctx, tmp_path):
    path = write_map(tmp_path / "a.tmj", field(60, 60, spawn=(30, 30)))
    screen = Screen(ctx, rpg.Game(rpg.load_level(path)), zoom=2)
    screen.run(15, move=(1, 0))
    before, view = screen.cell(28, 29), screen.stage.camera.view
    write_map(path, field(60, 60, spawn=(31, 30), **{"#": (28, 29)}))
    screen.stage.game = rpg.Game(rpg.load_level(path))
    assert not same(screen.cell(28, 29), before)
    assert screen.stage.camera.view == view


def test_the_map_sets_the_view_the_dead_zone_and_the_background(ctx):
    game = play("@..", view=5.0, dead_zone=1.0, fields={"backgroundcolor": "#102030"})
    screen = Screen(ctx, game)
    assert screen.stage.camera.zoom == 3
    assert screen.stage.camera.dead_zone == (112, 72, 208, 168)
    assert screen.picture()[0, 0].tolist() == [16, 32, 48]


@pytest.mark.parametrize("orientation", ["orthogonal", "isometric", "staggered", "hexagonal"])
@pytest.mark.parametrize("weather", ["storm", "fog"])
def test_everything_at_once_at_any_size_leaves_the_game_as_it_was(ctx, orientation, weather):
    def game():
        return play(
            field(12, 12, spawn=(4, 4), W=(7, 4), L=(5, 7), **{"#": (6, 6)}),
            L=thing("light"),
            fields={"orientation": orientation, "hexsidelength": 8},
            weather=weather,
            ambient="#303050",
            lantern=3.0,
        )

    screen, unseen = Screen(ctx, game()), game()
    screen.stage.debug = True
    for size in [(1, 1), (333, 77), (320, 240)]:
        screen.stage.resize(*size)
        screen.run(5, move=(1, 1), fire=True)
        picture = screen.picture(0.5)
    for _ in range(15):
        unseen.tick(rpg.Input(move=(1, 1), fire=True))
    assert np.array_equal(unseen.monsters.data, screen.game.monsters.data)
    assert (unseen.player, unseen.place.memories) == (
        screen.game.player,
        screen.game.place.memories,
    )
    assert unseen.random.random() == screen.game.random.random()
    assert same(screen.picture(0.5), picture)
