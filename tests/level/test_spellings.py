"""One map reached by two spellings of its path is one map."""

import json
import unicodedata

import pytest

import rpg
from rpg.store.home import folder_of
from rpg.store.saves import _checksum
from rpg.tiled.paths import resolved
from tests.pictures import thing, walk_to, write_map

ON_DISK = "Café.tmj"
OTHERS = ["CAFÉ.TMJ", unicodedata.normalize("NFD", ON_DISK)]


@pytest.fixture
def street(tmp_path):
    """Its two doors lead to one café, which holds a coin."""

    def make(spelling):
        back = thing("door", to="STREET.tmj")
        write_map(tmp_path / ON_DISK, "@.c.b", c=thing("item", gives="coin"), b=back)
        doors = {"a": thing("door", to=ON_DISK), "b": thing("door", to=spelling)}
        return rpg.load_level(write_map(tmp_path / "street.tmj", "a.@.b", **doors))

    return make


@pytest.mark.parametrize("spelling", OTHERS)
def test_what_was_taken_through_one_door_is_gone_through_the_other(street, spelling):
    game = rpg.Game(start := street(spelling))
    for door in (0, 4):
        walk_to(game, door, 0)
        assert game.level.path.name == ON_DISK
        walk_to(game, 4, 0)
        assert game.level is start
    assert game.inventory["coin"] == 1


@pytest.mark.parametrize("spelling", OTHERS)
def test_a_map_opened_by_either_has_one_path_and_one_folder_of_saves(
    street, tmp_path, monkeypatch, spelling
):
    monkeypatch.setenv("TILEWALKER_HOME", str(tmp_path / "home"))
    street(spelling)
    one, other = (rpg.load_level(tmp_path / name) for name in (ON_DISK, spelling))
    assert (one.path, folder_of(one)) == (other.path, folder_of(other))


def test_a_save_that_spells_a_map_in_another_way_keeps_what_happened_there(street, tmp_path):
    game, file = rpg.Game(street(ON_DISK)), tmp_path / "save.json"
    walk_to(game, 0, 0)
    walk_to(game, 4, 0)
    rpg.save_game(game, file)
    document = json.loads(file.read_text("utf-8"))
    memories = document["state"]["memories"]
    memories[OTHERS[0]] = memories.pop(ON_DISK)
    file.write_text(json.dumps(document | {"checksum": _checksum(document["state"])}))
    game = rpg.load_game(file)
    walk_to(game, 0, 0)
    walk_to(game, 4, 0)
    assert game.inventory["coin"] == 1


def test_files_that_differ_only_in_case_stay_apart(tmp_path):
    (tmp_path / "a.tmx").touch()
    assert resolved(tmp_path / "A.tmx").name == "a.tmx"
    if (tmp_path / "A.tmx").exists():
        pytest.skip("this file system cannot hold both")
    (tmp_path / "A.tmx").touch()
    assert [resolved(tmp_path / name).name for name in ("a.tmx", "A.tmx")] == ["a.tmx", "A.tmx"]
