import numpy as np
import pytest
from PIL import Image

import rpg
from rpg import shipped
from rpg.level.counters import parse_amounts
from rpg.level.games import games_among, list_maps
from rpg.level.sprite_sheets import LEFT, load_sheet
from rpg.level.sprite_sheets.grids import guess_layout
from tests.pictures import level, thing, write_map


def test_names_match_in_any_case_and_numbers_may_be_typed_as_text():
    (wolf,) = level(
        "W", W=thing("Monster", Sight=" 3 ", BEHAVIOR="Flee", **{"Hit Shape": "circle"})
    ).objects
    assert (wolf.sight, wolf.behaviour, wolf.hit_shape) == (3, "flee", "circle")


@pytest.mark.parametrize(
    ("properties", "message"),
    [
        ({"speed": "1,5"}, "'1,5' is not a number; write one such as 3 or 1.5"),
        ({"speed": "nan"}, "not a number"),
        ({"speed": -1}, "out of range"),
        ({"health": 1.5}, "not a whole number"),
        ({"behaviour": "chace"}, "Did you mean 'chase'?"),
        ({"gives": "coin=3"}, "write a list such as"),
        ({"sprite": "wolff"}, "Did you mean 'wolf'?"),
        ({"line_of_sight": "maybe"}, "neither true nor false"),
        ({"behaviour": "patrol"}, "no line to follow"),
    ],
)
def test_a_bad_value_is_a_warning_that_names_the_object(properties, message):
    loaded = level("@W", W=thing("monster", "Grim", **properties))
    (warning,) = loaded.warnings
    assert warning.message.startswith("monster 'Grim' (object 2)")
    assert message in warning.message
    assert len(rpg.Game(loaded).monsters) == 1


@pytest.mark.parametrize(
    "typed",
    ["coin:10, map", " Coin : 10 ,MAP, ", "coin:10\nmap", "coin：１０，map", "coin:9;map;coin"],
)
def test_lists_of_counters_as_people_type_them(typed):
    assert parse_amounts(typed) == (("coin", 10), ("map", 1))


@pytest.mark.parametrize("typed", ["coin:", "coin:-1", "coin:0", ":3", "coin:1,000", "coin:1.5"])
def test_an_unclear_list_is_refused(typed):
    with pytest.raises(ValueError, match="'"):
        parse_amounts(typed)


def test_a_kind_sets_what_the_author_leaves_unset():
    named, stated = level(
        "ab", a=thing("monster", "Slime"), b=thing("monster", kind="slime", speed=9)
    ).objects
    assert (named.speed, named.health, stated.speed, stated.health) == (1.4, 1, 9, 1)


def test_a_folders_games_are_its_titled_maps(tmp_path):
    write_map(tmp_path / "a.tmj", "@", title="Zebra")
    write_map(tmp_path / "b.tmj", "@")
    write_map(tmp_path / "c.tmj", "@", Title="Ant")
    (tmp_path / "package.json").write_text("{}")
    maps = list_maps(tmp_path)
    assert len(maps) == 3
    assert [each.setting.title for each in games_among(maps)] == ["Ant", "Zebra"]


def relaid(name, layout):
    frames = load_sheet(shipped.named("sprite")[name]).frames
    grid = {
        "rows": frames,
        "rpgmaker": frames[:, [1, 0, 3]],
        "columns": frames[[0, 3, 1, 2]].swapaxes(0, 1),
        "single": frames[:1, :1].repeat(2, axis=2).repeat(2, axis=3),
    }[layout]
    return frames, np.concatenate(np.concatenate(grid, axis=1), axis=1)


@pytest.mark.parametrize("layout", ["rows", "rpgmaker", "columns", "single"])
@pytest.mark.parametrize("name", ["hero", "elder", "wolf", "sheep", "imp", "boss"])
def test_a_sheets_layout_is_recognised(tmp_path, name, layout):
    frames, pixels = relaid(name, layout)
    assert guess_layout(pixels) == layout
    Image.fromarray(pixels).save(tmp_path / "sheet.png")
    if layout != "single":
        assert (load_sheet(tmp_path / "sheet.png").frames[LEFT, 0] == frames[LEFT, 0]).all()


@pytest.mark.parametrize("name", ["character.png", "monster.png"])
def test_other_peoples_sheets_are_recognised(art_reference, name):
    assert guess_layout(np.asarray(Image.open(art_reference / name).convert("RGBA"))) == "columns"
    assert load_sheet(art_reference / name).frames.shape == (4, 4, 16, 16, 4)


def test_the_player_takes_the_authors_sheet(tmp_path):
    Image.fromarray(relaid("wolf", "rpgmaker")[1]).save(tmp_path / "Me.png")
    game = rpg.Game(rpg.load_level(write_map(tmp_path / "a.tmj", "@", sprite="me.PNG")))
    assert game.player.look.size == load_sheet(shipped.named("sprite")["wolf"]).size


def test_a_sheet_that_does_not_suit_its_layout_is_warned_of(tmp_path):
    Image.new("RGBA", (10, 10)).save(tmp_path / "odd.png")
    loaded = rpg.load_level(write_map(tmp_path / "a.tmj", "@", sprite="odd.png", layout="rows"))
    assert "do not divide into 4 by 4" in loaded.warnings[0].message


def test_a_tile_object_is_its_own_picture():
    tile = {"gid": 3, "x": 16, "y": 16, "width": 16, "height": 16}
    game = rpg.Game(level("@..", objects=[thing("monster", shape=tile)]))
    _, own = game.level.source.find_tile(3)
    assert game.monsters.positions.tolist() == [[24, 8]]
    assert (
        game.monsters.breed_of(0).look.sheet.frames[0, 0] == own.image.pixels()[:16, 32:48]
    ).all()


@pytest.mark.parametrize(
    ("kind", "value", "text"),
    [
        ("bool", True, "true"),
        ("color", "#ffcc8800", "#cc8800"),
        ("file", "notes/a.txt", "a.txt"),
        ("list", ["It's late.", 3, [True, "b"]], "It's late.\n3\ntrue, b"),
        ("class", {"name": "Bo", "likes": ["tea", "jam"]}, "name: Bo\nlikes: tea, jam"),
    ],
)
def test_a_property_of_any_type_is_shown_as_plain_text(kind, value, text):
    typed = [{"name": "text", "type": kind, "value": value}]
    (sign,) = level("s", s=thing("sign", shape={"properties": typed})).objects
    assert sign.text == text


@pytest.mark.parametrize("name", ["view", "day_length", "difficulty_time"])
def test_a_number_too_small_to_divide_by_gets_a_message(name):
    (warning,) = level("@.", **{name: 1e-320}).warnings
    assert "too close to 0" in warning.message
