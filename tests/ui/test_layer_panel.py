"""The layer panel, worked with the keys and the mouse."""

import json
import time

import numpy as np
import pytest

import rpg
from rpg.app.layer_panel.notes import Note
from rpg.level.depth import Depth
from tests.app.desktop import PATIENCE_SECONDS
from tests.pictures import thing, tile_of, write_map

BLOCK, OVER, HIDE = range(3)
YARD = """
    .......
    .@.#...
    .....#.
"""


def unmarked(path, picture=YARD, names=("Layer 2",), **keywords):
    """A map whose `#` tiles are on layers that nothing marks as walls."""
    document = json.loads(write_map(path, picture, **keywords).read_text())
    ground, rocks, objects = document["layers"]
    copies = [rocks | {"name": name, "id": 10 + n} for n, name in enumerate(names)]
    path.write_text(json.dumps(document | {"layers": [ground, *copies, objects]}))
    return path


@pytest.fixture
def yard(screen, tmp_path):
    screen.play(unmarked(tmp_path / "a.tmj"))
    screen.press("F4")
    return screen


def level_of(screen):
    return screen.playthrough.game.level


def walls_of(level):
    return {(x, y) for x in range(level.columns) for y in range(level.rows) if level.is_wall(x, y)}


def click_box(screen, name, column):
    screen.picture()
    names = [layer.name for layer in reversed(level_of(screen).source.layers)]
    screen.click_on(screen.app.top.panel.widgets[names.index(name), column])


def click_button(screen, label):
    screen.picture()
    widgets = {"Solid tile": (0, 0), "Set start": (0, 1), "Undo": (1, 0), "Keep": (1, 1)}
    row, column = widgets[label]
    screen.click_on(screen.app.top.panel.widgets[len(level_of(screen).source.layers) + row, column])


def click_tile(screen, column, row):
    screen.picture()
    screen.run(1)
    screen.click(*screen.app.scenes[0].stage.camera.tile_to_screen(column, row))


def until(screen, holds):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)
        screen.run(1)


def test_a_layer_blocks_at_once_and_is_written_only_by_keep(yard, tmp_path):
    before, drawn = (tmp_path / "a.tmj").read_bytes(), np.array(yard.picture(), int)
    click_box(yard, "Layer 2", BLOCK)
    assert walls_of(level_of(yard)) == {(3, 1), (5, 2)}
    assert (np.array(yard.picture(), int) != drawn)[:, :200].any()
    assert not walls_of(rpg.load_level(tmp_path / "a.tmj"))
    click_button(yard, "Keep")
    assert walls_of(rpg.load_level(tmp_path / "a.tmj")) == {(3, 1), (5, 2)}
    assert (tmp_path / "a.tmj").read_bytes() == before
    yard.press("ESCAPE")
    yard.hold("RIGHT", 60)
    assert tile_of(yard.playthrough.game) == (2, 1)


def test_all_of_it_can_be_done_with_keys(yard, tmp_path):
    yard.press("DOWN", "RIGHT", "ENTER", "RIGHT", "ENTER", "ENTER")  # over; hidden and shown again
    yard.press("TAB", "RIGHT", "RIGHT", "ENTER", "TAB")
    yard.press("DOWN", "DOWN", "ENTER", "UP", "ENTER", "ESCAPE", "DOWN", "ENTER")  # start; Keep
    level = rpg.load_level(tmp_path / "a.tmj")
    assert level.reading.layers[10].depth is Depth.ABOVE
    assert "drawn" not in (tmp_path / "tilewalker.toml").read_text()
    assert walls_of(level) == {(3, 1), (5, 2)}
    assert tile_of(rpg.Game(level)) == tile_of(yard.playthrough.game) == (1, 0)


def test_a_hidden_layer_gives_way_to_the_tile_beneath_and_undo_takes_all_back(yard):
    click_box(yard, "Layer 2", HIDE)
    assert 10 not in level_of(yard).shown_layers({})
    click_tile(yard, 3, 1)
    assert len(walls_of(level_of(yard))) == 21
    for _ in range(3):
        click_button(yard, "Undo")
    assert not level_of(yard).corrections.values


def test_a_wall_that_is_taken_back_has_pushed_nobody(screen, tmp_path):
    screen.play(unmarked(tmp_path / "a.tmj"), at="3,1")
    screen.press("F4")
    click_tile(screen, 5, 2)
    assert tile_of(screen.playthrough.game) != (3, 1)
    click_tile(screen, 5, 2)
    assert tile_of(screen.playthrough.game) == (3, 1)


def test_a_box_that_is_partly_ticked_goes_on_then_off_then_back(screen, tmp_path):
    screen.play(unmarked(tmp_path / "a.tmj", "@wn", w=thing("wall"), n=thing("")))
    screen.press("F4")
    for walls in ({(1, 0), (2, 0)}, set(), {(1, 0)}):
        click_box(screen, "objects", BLOCK)
        assert walls_of(level_of(screen)) == walls
    assert not level_of(screen).corrections.values


def test_the_start_cannot_be_in_a_wall_and_a_second_click_clears_it(yard):
    click_box(yard, "Layer 2", BLOCK)
    click_button(yard, "Set start")
    for cell, start in (((3, 1), None), ((4, 0), (4, 0)), ((4, 0), None)):
        click_tile(yard, *cell)
        assert level_of(yard).reading.start.tile == start


def test_dragging_moves_the_map_and_changes_nothing(screen, tmp_path):
    screen.play(unmarked(tmp_path / "a.tmj", "@" + "." * 99))
    stage = screen.app.scenes[0].stage
    in_play = screen.picture() and stage.camera.view
    screen.press("F4")
    left, panel = stage.camera.view[0], screen.app.top
    panel.on_click(150, 150)
    panel.on_pointer_move(50, 150)
    panel.on_click_end(50, 150)
    screen.run(1)
    assert stage.camera.view[0] == left + 100 / stage.camera.zoom
    assert not level_of(screen).corrections.values
    screen.press("F4")
    assert stage.camera.view == in_play


def test_a_map_in_another_folder_is_corrected_in_its_own_file(screen, tmp_path):
    for name in ("town", "caves"):
        (tmp_path / name).mkdir()
    cave = unmarked(tmp_path / "caves/b.tmj")
    screen.play(write_map(tmp_path / "town/a.tmj", "@D", D=thing("door", to="../caves/b.tmj")))
    screen.hold("RIGHT", 15)
    screen.press("F4")
    click_box(screen, "Layer 2", BLOCK)
    assert walls_of(level_of(screen))
    screen.press("F5")
    assert walls_of(rpg.load_level(cave))
    assert not (tmp_path / "town/tilewalker.toml").exists()


def test_changes_that_are_not_kept_outlast_an_edit_of_the_map(yard, tmp_path):
    click_box(yard, "Layer 2", BLOCK)
    yard.press("F4")
    assert "not kept" in yard.playthrough.toasts.showing[-1].text
    unmarked(tmp_path / "a.tmj", "#@")
    until(yard, lambda: walls_of(level_of(yard)) == {(0, 0)})


@pytest.mark.parametrize("folder", ["game", "."])
def test_live_reload_follows_tilewalker_toml(screen, tmp_path, folder):
    (tmp_path / "game").mkdir()
    screen.play(unmarked(tmp_path / "game/a.tmj"))
    screen.press("F4")
    file, playthrough = tmp_path / folder / "tilewalker.toml", screen.playthrough
    file.write_text('[layers."Layer 2"]\nblocks = true\n')
    until(screen, lambda: walls_of(level_of(screen)))
    file.write_text('[layers."Layer 2"]\nblocks = "yes"\n')
    until(screen, lambda: "tilewalker.toml: line 2" in playthrough.file_error)
    assert walls_of(level_of(screen))
    click_box(screen, "ground", HIDE)
    click_button(screen, "Keep")
    assert '"yes"' in file.read_text()
    file.unlink()
    until(screen, lambda: not walls_of(level_of(screen)) and not playthrough.file_error)


def test_undo_does_not_take_back_an_edit_by_hand(yard, tmp_path):
    click_box(yard, "ground", OVER)
    (tmp_path / "tilewalker.toml").write_text('[layers."Layer 2"]\nblocks = true\n')
    until(yard, lambda: walls_of(level_of(yard)))
    click_button(yard, "Undo")
    assert walls_of(level_of(yard))


def test_forty_layers_with_long_names(screen, tmp_path):
    names = [f"Decorations behind the western houses {n}" for n in range(40)]
    screen.play(unmarked(tmp_path / "a.tmj", names=names))
    screen.press("F4")
    screen.picture()
    screen.press(*["DOWN"] * 40, "ENTER")
    assert level_of(screen).reading.blocks(level_of(screen).source.layers[1])
    screen.picture()
    panel = screen.app.top.panel
    assert (40, BLOCK) in panel.widgets
    assert all(area.bottom <= 300 and area.right <= 400 for area in panel.widgets.values())
    screen.app.top.on_scroll(99)
    screen.picture()
    assert (0, BLOCK) in panel.widgets


def test_the_look_of_the_panel(screen, tmp_path):
    names = [f"Decorations behind the houses {n}" for n in range(40)]
    screen.play(unmarked(tmp_path / "a.tmj", names=names))
    screen.press("F4")
    click_box(screen, names[-2], OVER)
    panel = screen.app.top.panel

    def draw(ui):
        panel.draw(ui, True, lit={"Keep"}, dim={"Undo"})
        panel.draw_note(ui, Note(names[1], "A reason that runs on. " * 30, "A hint."))

    screen.assert_looks_like("layers", draw)


@pytest.mark.parametrize(
    ("picture", "rules", "times"), [("@.", {}, 1), ("@#", {}, 0), ("@.", {"title": "Arena"}, 0)]
)
def test_play_says_once_that_nothing_blocks(screen, tmp_path, capsys, picture, rules, times):
    screen.play(write_map(tmp_path / "a.tmj", picture, **rules))
    assert sum("Press F4" in each.text for each in screen.playthrough.toasts.showing) == times
    screen.app.scenes[0].commands.start()
    screen.run(5)
    assert capsys.readouterr().err.count("Nothing blocks") == times


def test_a_recording_is_not_corrected(screen, tmp_path):
    screen.play(unmarked(tmp_path / "a.tmj"), record=tmp_path / "run.json")
    screen.press("F4")
    assert len(screen.app.scenes) == 1


def test_a_dialogue_hides_neither_the_panel_nor_the_debug_text(screen, tmp_path):
    screen.play(write_map(tmp_path / "a.tmj", "@N#", N=thing("npc", text="Hello")))
    screen.press("F3")
    corner = 4, 230, 150, 296
    screen.run(300)
    alone = screen.picture().crop(corner)
    screen.press("E")
    assert screen.playthrough.game.dialogue
    assert screen.picture().crop(corner) == alone
    screen.press("F3", "F4")
    click_box(screen, "wall", BLOCK)
    assert not walls_of(level_of(screen))
    assert screen.playthrough.game.dialogue
