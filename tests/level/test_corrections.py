from pathlib import Path
from textwrap import dedent

import pytest

import rpg
from rpg.level.corrections import LayerCorrection, corrections_for
from rpg.level.depth import Depth
from tests.level.drawn_maps import (
    box,
    depths_of,
    drawn_in,
    ground,
    group,
    objects,
    tiles,
    walls_of,
    write,
)
from tests.pictures import tile_of

LAYERS = (
    ground(),
    tiles("Collision", "#..... ...... ......"),
    tiles("Layer 3", "..23.. ...... ......"),
    group("More", objects("Things", box(5, 2, "crate"))),
)


def corrected(folder, text, name="map.tmj", encoding="utf-8"):
    (folder / "tilewalker.toml").write_bytes(dedent(text).encode(encoding))
    return rpg.load_level(write(folder, *LAYERS, name=name))


@pytest.mark.parametrize(
    ("text", "walls"),
    [
        ("", "#..... ...... ......"),
        ('[layers."layer 3"]\nblocks = true', "#.##.. ...... ......"),
        ("layers.Collision.blocks = false", "...... ...... ......"),
        ("[layers]\nMore = { blocks = true }", "#..... ...... .....#"),
        ("[tilesets.t]\nsolid = [3]\nfree = [1]", "...#.. ...... ......"),
        ('layers."Layer 3".blocks = true\ntilesets.t.free = [2]', "#..#.. ...... ......"),
        ('[maps."other.tmj".layers.Collision]\nblocks = false', "#..... ...... ......"),
        (
            'maps."MAP.tmj".layers.More.blocks = false\nlayers.More.blocks = true',
            "#..... ...... ......",
        ),
    ],
)
def test_walls_are_corrected(tmp_path, text, walls):
    assert walls_of(corrected(tmp_path, text)) == walls


def test_depth_drawing_and_start_are_corrected_from_a_folder_above(tmp_path):
    text = """
        version = 1
        [layers]
        "Layer 3" = { depth = "above" }
        Ground = { drawn = false }
        Collision = { drawn = true }
        [maps."town/map.tmj"]
        start = [4, 2]
    """
    level = corrected(tmp_path, text, "town/map.tmj")
    assert depths_of(level)["Layer 3"] == "above"
    assert drawn_in(level) == ["Collision", "Layer 3", "Things"]
    assert tile_of(rpg.Game(level)) == (4, 2)


def test_a_file_from_notepad_reads_the_same(tmp_path):
    text = "version = 1\r\n[layers.Collision]\r\nblocks = false\r\n"
    assert "#" not in walls_of(corrected(tmp_path, text, encoding="utf-8-sig"))
    with pytest.raises(rpg.MapError, match=r"line 4: 'drawn' must be"):
        corrected(tmp_path, text + "drawn = 1\r\n")
    with pytest.raises(rpg.MapError, match="Save it as UTF-8"):
        corrected(tmp_path, text, encoding="utf-16")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n[layers.A]\nblock = true", r"line 3: 'block' is not known here. Did you mean 'blocks'"),
        ('[layers.A]\n\n# why\nblocks = "yes"', "line 4: 'blocks' must be true or false"),
        ('[layers.A]\ndepth = "top"', 'line 2: .* one of "below", "tall", "sorted", "above"'),
        ("[layers.A]\nblocks = True", "line 2.* small letters"),
        ("[layers]\nA = true", r"line 2: 'A' must be a table, as in \[layers.Houses\]"),
        ("[tilesets.t]\nsolid = [\n1,\n'a']", "line 2: 'solid' must be a list of tile ids"),
        ("[tilesets.t]\nsolid = [1]\nfree = [1]", "line 3: tile 1 is both"),
        ("[maps.map.tmj]\nstart = [1, 1]", "line 1: 'tmj' is not known here.* quotes"),
        ('[maps."map.tmj"]\nstart = [9, 9]', "line 2: the start is off the map, which is 6 by 3"),
        ("novelty = 1\nversion = 2", "line 2: .* needs a newer Tilewalker"),
        ("#" * 300_000, "over the limit"),
    ],
)
def test_a_mistake_gets_its_line_and_cause(tmp_path, text, message):
    with pytest.raises(rpg.MapError, match=message) as raised:
        corrected(tmp_path, text)
    assert raised.value.path.name == "tilewalker.toml"


def test_changes_show_before_they_are_kept_and_after(tmp_path):
    level = rpg.load_level(write(tmp_path, *LAYERS))
    other = write(tmp_path, *LAYERS, name="inside/other.tmj")
    before = level.path.read_bytes()
    wanted = (
        level.corrections.with_layer(level.path, "Collision", blocks=False, depth=Depth.ABOVE)
        .with_tile("t", 3, True)
        .with_start(level.path, (1, 2))
    )
    draft = level.corrected(wanted)
    assert walls_of(draft) == walls_of(draft.open_other(other)) == "...#.. ...... ......"
    assert not wanted.path.exists()
    wanted.save()
    assert corrections_for(level.path) == wanted
    assert level.path.read_bytes() == before
    assert wanted.path.read_text().split("\n", 2)[2] == dedent("""\
        version = 1

        [layers.Collision]
        blocks = false
        depth = "above"

        [tilesets.t]
        solid = [3]

        [maps."map.tmj"]
        start = [1, 2]
    """)


@pytest.mark.parametrize(
    "written",
    [
        "[layers.more]\nblocks = true\n[tilesets.t]\nsolid = [2]\n",
        "[layers]\nmore = { blocks = true }\n[tilesets]\nt = { solid = [2] }\n",
        "layers.more.blocks = true\ntilesets.t.solid = [2]\n",
        "[layers.more]\nblocks = true\n[tilesets.t]\nsolid = [2]\n[layers.B]\ndrawn = true\n",
    ],
)
def test_keeping_leaves_what_was_written_by_hand(tmp_path, written):
    level = corrected(tmp_path, "# mine\n" + written)
    wanted = (
        level.corrections.with_layer(level.path, "More", drawn=False)
        .with_layer(level.path, "Ground", depth=Depth.BELOW)
        .with_tile("t", 2, None)
        .with_start(level.path, (0, 1))
    )
    wanted.save()
    assert corrections_for(level.path) == wanted
    assert wanted.path.read_text().startswith("# mine\n")


def test_a_broken_file_is_not_overwritten(tmp_path):
    level = corrected(tmp_path, "")
    level.corrections.path.write_text("half typed [")
    with pytest.raises(rpg.MapError, match="line 1"):
        level.corrections.with_tile("t", 1, True).save()
    assert level.corrections.path.read_text() == "half typed ["


def test_the_sample_of_version_1_is_read_whole(tmp_path):
    sample = Path(__file__).parent.parent / "samples" / "tilewalker-1.toml"
    (tmp_path / "tilewalker.toml").write_bytes(sample.read_bytes())
    town, inn = tmp_path / "town.tmx", tmp_path / "inn.tmx"
    town.touch()
    read = corrections_for(town)
    assert read.guess
    assert (read.layer(inn, "Houses").blocks, read.layer(town, "Houses").blocks) == (True, False)
    assert read.layer(inn, "Tile Layer 3") == LayerCorrection(None, Depth.ABOVE, True)
    assert read.tiles("town") == {4: True, 17: True, 9: False}
    assert read.start(town) == (12, 7)
