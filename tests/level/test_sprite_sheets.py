import json

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

import rpg
from rpg import shipped
from rpg.cli import main
from rpg.level.corrections import AS_FIRST_RELEASED
from rpg.level.level import open_level
from rpg.level.sprite_sheets import DOWN, LEFT, RIGHT, UP, load_sheet
from rpg.level.sprite_sheets.animation_names import meaning_of
from tests import sheets
from tests.pictures import thing, write_map
from tests.sheets import EVERYTHING, WAYS, figure, shown


def views(sheet):
    return [shown(row[0]) for row in sheet.frames]


def with_sprite(path, **more):
    return rpg.load_level(write_map(path.with_name("map.tmj"), "@", sprite=path.name, **more))


@pytest.mark.parametrize(("layout", "who"), [("auto", 0), ("rpgmaker", 0), ("rpgmaker-7", 6)])
def test_one_character_of_a_sheet_of_eight(tmp_path, layout, who):
    sheet = load_sheet(sheets.eight(tmp_path / "People.png"), layout)
    assert views(sheet) == [("walk", way, False) for way in WAYS]
    assert sheet.frames[DOWN, :, 16, 16, 2].tolist() == [10 + who, who, 10 + who, 20 + who]
    assert not sheet.doubt


def test_a_dollar_marks_a_single_whatever_its_pixels_look_like(tmp_path):
    assert load_sheet(sheets.eight(tmp_path / "!$Gate.png")).size == (128, 64)


def test_rpg_makers_chest_is_shut_in_its_first_row_and_open_in_its_last(tmp_path):
    sheets.save(tmp_path / "!Chest.png", [[figure("idle", way)] * 12 for way in WAYS * 2])
    chest = thing("chest", sprite="!Chest.png")
    level = rpg.load_level(write_map(tmp_path / "a.tmj", "@c", c=chest))
    figures = [level.objects[-1].figures(memory)[0] for memory in ({}, {"open": True})]
    assert [shown(f.look.sheet.frames[f.facing, f.frame])[1] for f in figures] == ["down", "up"]


def test_a_replay_of_the_first_release_keeps_its_cut_and_so_its_hit_shape(tmp_path):
    path = with_sprite(sheets.eight(tmp_path / "People.png")).path
    assert rpg.Game(rpg.load_level(path)).player.look.size == (32, 32)
    assert rpg.Game(open_level(path, None, AS_FIRST_RELEASED)).player.look.size == (96, 64)


@pytest.mark.parametrize(
    ("rows", "large"), [(21, False), (21, True), pytest.param(54, True, marks=pytest.mark.slow)]
)
def test_lpc(tmp_path, rows, large):
    sheet = load_sheet(sheets.lpc(tmp_path / "a.png", rows, large))
    assert (sheet.size, sheet.frames.shape[1]) == ((10, 16), 8)
    assert views(sheet) == [("walk", way, False) for way in WAYS]
    assert views(sheet.actions["attack"]) == [("attack", way, False) for way in WAYS]
    assert views(sheet.actions["idle"])[UP][:2] == ("walk" if rows == 21 else "idle", "up")
    assert views(sheet.actions["death"])[DOWN][0] == "death"
    assert {each.rise for each in sheet.actions.values()} == {0}


@pytest.mark.parametrize(
    "make",
    [
        lambda folder: sheets.aseprite(folder / "a.json", EVERYTHING),
        lambda folder: sheets.aseprite(folder / "a.json", EVERYTHING, as_hash=True, trimmed=True),
        lambda folder: sheets.aseprite(folder / "a.json", EVERYTHING).with_suffix(".png"),
        lambda folder: sheets.tileset(folder / "a.tsj", EVERYTHING),
        lambda folder: sheets.tileset(folder / "a.json", EVERYTHING),
    ],
)
def test_named_animations_with_the_left_side_mirrored(tmp_path, make):
    level = with_sprite(make(tmp_path))
    sheet = rpg.Game(level).player.look.sheet
    assert not level.warnings
    assert sheet.size == (10, 16)
    for action, each in {"walk": sheet, **sheet.actions}.items():
        ways = ("down", False), ("right", True), ("right", False), ("up", False)
        assert views(each) == [(action, *way) for way in ways]
    assert len(sheet.actions) == 4
    assert {file.name for file in level.files} >= {"a.png", next(tmp_path.glob("a.*s*")).name}


@pytest.mark.parametrize(
    ("name", "action", "facing"),
    [
        ("walk-down", "walk", DOWN),
        ("WalkUp", "walk", UP),
        ("runleft", "walk", LEFT),
        ("player_atk_1_side", "attack", RIGHT),
        ("Sword Idle N", "idle", UP),
        ("east", "walk", RIGHT),
        ("die", "death", None),
        ("walk_nw", "walk", LEFT),
        ("Loop", None, None),
    ],
)
def test_what_a_name_means(name, action, facing):
    assert meaning_of(name)[:2] == (action, facing)


def test_the_plainest_name_wins_and_stopping_does_not_turn_a_character_round(tmp_path):
    names = {
        "walk-carrying-up": ("hurt", "up"),
        "up": ("hurt", "up"),
        "walk-up": ("walk", "up"),
        "walk": ("walk", "down"),
        "idle": ("idle", "down"),
    }
    sheet = load_sheet(sheets.aseprite(tmp_path / "a.json", names))
    assert views(sheet)[UP] == views(sheet.actions["idle"])[UP] == ("walk", "up", False)
    assert views(sheet.actions["idle"])[DOWN] == ("idle", "down", False)


def test_a_tags_direction_and_its_frames_times_are_kept(tmp_path):
    path = sheets.aseprite(tmp_path / "a.json", {"spin": ("idle", "down"), "b": ("idle", "up")})
    document = json.loads(path.read_text())
    document["meta"]["frameTags"] = [{"name": "spin", "from": 0, "to": 2, "direction": "pingpong"}]
    document["frames"][0]["duration"] = 200
    path.write_text(json.dumps(document), "utf-8-sig")
    sheet = load_sheet(path)
    assert (sheet.walks, sheet.frame_seconds) == (False, 0.1)
    first, second, third = [20, 0], [20, 10], [140, 0]
    assert sheet.frames[0, :, 8, 5, 1:3].tolist() == [first, first, second, third, second]


def test_a_placed_tile_is_its_own_character_of_several(tmp_path):
    names = {
        f"{who}-walk-{way}": (action, way)
        for who, action in (("slime", "walk"), ("bat", "idle"))
        for way in ("down", "up")
    }
    sheets.tileset(tmp_path / "a.tsj", names)
    bat = thing("monster", shape={"gid": 105, "x": 0, "y": 16, "width": 16, "height": 16})
    path = write_map(tmp_path / "map.tmj", "..@", objects=[bat])
    document = json.loads(path.read_text())
    document["tilesets"].append({"firstgid": 100, "source": "a.tsj"})
    path.write_text(json.dumps(document))
    look = rpg.Game(rpg.load_level(path)).monsters.breed_of(0).look
    assert (look.size, views(look.sheet)[UP]) == ((5, 8), ("idle", "up", False))


def test_the_hero_has_actions_and_the_size_that_he_had():
    sheet = load_sheet(shipped.named("sprite")["hero"])
    assert (sheet.size, set(sheet.actions)) == ((16, 20), {"attack", "hurt"})


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda doc: doc["meta"]["frameTags"][0].update(to=99), "'walk-down'"),
        (lambda doc: doc["frames"][3]["frame"].update(x=5000), "lies outside a.png"),
        (lambda doc: doc["frames"][0].update(sourceSize={"w": 30000, "h": 30000}), "too large"),
        (lambda doc: doc.update(frames=[]), "no frames"),
        (lambda doc: doc.update(frames=3), "frames"),
        (lambda doc: doc.pop("frames"), "not a tileset"),
    ],
)
def test_broken_json_is_warned_of_and_the_hero_stands_in(tmp_path, spoil, said):
    path = sheets.aseprite(tmp_path / "a.json", EVERYTHING)
    document = json.loads(path.read_text())
    spoil(document)
    path.write_text(json.dumps(document))
    level = with_sprite(path)
    assert [(each.code, said in each.message) for each in level.warnings] == [("bad-sprite", True)]
    assert rpg.Game(level).player.look.size == (16, 20)


@pytest.mark.parametrize(("across", "down"), [(6, 4), (7, 5), (8, 8), (1, 6)])
def test_a_crowd_of_tiny_figures_is_warned_of_and_shown(tmp_path, across, down):
    path = sheets.save(tmp_path / "a.png", [[figure("walk", "down")] * across] * down)
    [warning] = with_sprite(path).warnings
    assert warning.code == "doubtful-sprite"
    assert "was cut as" in warning.message
    assert not with_sprite(path, layout="single").warnings
    result = CliRunner().invoke(main, ["sheet", str(path), "--out", str(tmp_path / "cut.png")])
    assert "several figures" in result.output
    assert (np.asarray(Image.open(tmp_path / "cut.png")) == (20, 20, 0, 255)).all(axis=2).any()


def test_a_figure_that_is_two_tiles_tall_is_warned_of(tmp_path):
    path = sheets.tileset(tmp_path / "a.tsj", {"walk": ("walk", "down"), "legs": ("walk", "up")})
    path.write_text(path.read_text().replace("legs", "walk"))
    [warning] = with_sprite(path).warnings
    assert "several animations are called 'walk'" in warning.message


@pytest.mark.slow
def test_our_own_art_raises_no_doubt_when_it_is_the_authors(tmp_path):
    folders = [shipped.SPRITES / name for name in ("things", "vehicles", "walkers")]
    for folder in *folders, shipped.MAPS / "tilesets" / "props":
        for path in (each for each in folder.iterdir() if each.suffixes == [".png"]):
            (tmp_path / path.name).write_bytes(path.read_bytes())
            assert not load_sheet(tmp_path / path.name).doubt, path.name


def test_the_cut_is_never_written_over_the_sheet(tmp_path):
    path = sheets.eight(tmp_path / "a.png")
    before = path.read_bytes()
    assert CliRunner().invoke(main, ["sheet", str(path), "--out", str(path)]).exit_code == 1
    assert path.read_bytes() == before
