"""What is read once and used again is as if it had been read again."""

import json

import pytest
from PIL import Image

from rpg.tiled.errors import MapError
from rpg.tiled.maps import read_map


def write(path, first_gid=1, objects=()):
    size = {"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16}
    layers = [{"type": "objectgroup", "objects": list(objects)}]
    tilesets = [{"firstgid": first_gid, "source": "set.tsj"}]
    path.write_text(json.dumps({"type": "map", **size, "layers": layers, "tilesets": tilesets}))
    return path


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("rpg.tiled.tilesets._SETTLED_NS", -1)
    Image.new("RGBA", (32, 16)).save(tmp_path / "set.png")
    tileset = {"type": "tileset", "tilewidth": 16, "tileheight": 16, "image": "set.png"}
    (tmp_path / "set.tsj").write_text(json.dumps(tileset | {"tiles": [{"id": 0, "type": "a"}]}))
    return tmp_path


def test_two_maps_share_a_tileset_under_their_own_numbers(folder):
    one, other = read_map(write(folder / "a.tmj")), read_map(write(folder / "b.tmj", 7))
    assert one.find_tile(1)[1] is other.find_tile(7)[1]
    assert other.files == {folder / name for name in ("b.tmj", "set.tsj", "set.png")}


def test_a_tileset_is_read_again_when_its_image_changes_or_goes(folder):
    path = write(folder / "a.tmj")
    assert read_map(path).tilesets[0].tile_count == 2
    Image.new("RGBA", (64, 48)).save(folder / "set.png")
    assert read_map(path).tilesets[0].tile_count == 12
    (folder / "set.png").unlink()
    assert [len(read_map(path).warnings) for _ in range(2)] == [1, 1]


def test_like_objects_each_get_their_own_place_warnings_and_errors(folder):
    alike = [{"id": n, "x": n, "y": 2 * n, "gid": gid} for n, gid in enumerate([1, 1, 9, 9], 1)]
    source = read_map(write(folder / "a.tmj", objects=alike))
    first, second, *_ = source.layers[0].objects
    assert (second.id, second.x, second.y, second.class_name, second.width) == (2, 2, 4, "a", 16)
    assert second.properties is not first.properties
    assert [warning.object_id for warning in source.warnings] == [3, 4]
    with pytest.raises(MapError, match=r'bject 5: "x" is'):
        read_map(write(folder / "a.tmj", objects=[*alike, alike[0] | {"id": 5, "x": 1e99}]))
