"""`rpg new` on a project that the first release made."""

import json
import shutil
from pathlib import Path

import pytest

import rpg
from rpg.author import catalogue
from rpg.author.object_types import read_types
from rpg.author.templates import templates
from rpg.author.tiled_types import custom_types, listed_in
from tests.pictures import thing, write_map

TODAY = {each["name"]: each for each in custom_types()}


@pytest.fixture
def old(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "samples" / "project-1", tmp_path / "g")
    smith = thing("npc", text="Hi", text2="Bye", text2__takes="coin")
    door = {"template": "templates/door.tx", "layer": "objects", "x": 0, "y": 0}
    write_map(folder / "home.tmj", "@.S", S=smith, objects=[door])
    return folder


def types_of(folder):
    project = json.loads((folder / "tilewalker.tiled-project").read_bytes())
    return project, {each["name"]: each for each in project["propertyTypes"]}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_unedited_project_becomes_todays_and_plays_the_same(new, old):
    stated = [each.stated for each in rpg.load_level(old / "home.tmj").objects]
    assert "Brought" in new(old).output
    listed = {name: sorted(listed_in(each)) for name, each in types_of(old)[1].items()}
    assert {name: sorted(listed_in(each)) for name, each in TODAY.items()}.items() <= listed.items()
    in_file = read_types(old / "tilewalker-types.xml")
    assert {name: sorted(in_file[name]) for name in in_file} == {
        name: listed[name] for name in catalogue.classes()
    }
    assert [each.stated for each in rpg.load_level(old / "home.tmj").objects] == stated
    before = contents(old)
    assert "Brought" not in new(old).output
    assert contents(old) == before


def test_the_authors_edits_stay(new, old):
    project, types = types_of(old)
    members = {each["name"]: each for each in types["npc"]["members"]}
    members["shot_damage"]["value"] = 7
    members["speed"]["value"] = 2.5
    members["mood"] = {"name": "mood", "type": "string", "value": "glum"}
    del members["roam"]
    types["npc"] |= {"members": list(members.values()), "color": "#ff123456"}
    types["rpg.layout"]["values"] = ["auto", "mine", "rows", "rpgmaker", "single", "strip"]
    (old / "tilewalker.tiled-project").write_text(json.dumps(project))
    xml = old / "tilewalker-types.xml"
    usual = 'name="choice2" type="string" default=""'
    xml.write_text(xml.read_text().replace(usual, usual[:-1] + 'No"'))
    for _ in range(2):
        new(old)
        types = types_of(old)[1]
        values = {each["name"]: each["value"] for each in types["npc"]["members"]}
        assert {"shot_damage": 7, "speed": 2.5, "mood": "glum"}.items() <= values.items()
        assert not {"roam", "shot_speed", "choice2"} & values.keys()
        assert types["npc"]["color"] == "#ff123456"
        assert {"mine", "lpc", "columns"} & set(types["rpg.layout"]["values"]) == {"mine", "lpc"}
        assert read_types(xml)["npc"]["choice2"] == "No"


def test_classes_that_tiled_1_8_saved_get_their_uses_back(new, old):
    project, types = types_of(old)
    del types["door"]["useAs"]
    (old / "tilewalker.tiled-project").write_text(json.dumps(project))
    new(old)
    assert types_of(old)[1]["door"]["useAs"] == ["object", "tile"]


def test_only_a_template_that_is_unedited_and_unused_is_replaced(new, old, monkeypatch):
    later = {name: data + b"<!-- a later version -->" for name, data in templates().items()}
    monkeypatch.setattr("rpg.author.new.templates", lambda: later)
    chest = old / "templates" / "chest.tx"
    chest.write_text(chest.read_text().replace("coin:5", "coin:50"))
    before = contents(old)
    new(old)
    for name in "chest.tx", "door.tx":
        assert (old / "templates" / name).read_bytes() == before[old / "templates" / name]
    assert (old / "templates" / "npc.tx").read_bytes() == later["templates/npc.tx"]


def test_a_damaged_record_changes_nothing(new, old):
    (old / ".tilewalker-types.json").write_text("[")
    before = contents(old)
    assert "Delete it" in new(old, status=1).output
    assert contents(old) == before


def test_panels_are_short_and_only_a_persons_lists_numbered_properties():
    assert max(len(listed_in(TODAY[name])) for name in catalogue.classes()) <= 22
    assert not {"shot_speed", "choice2", "text2.takes"} & set(listed_in(TODAY["npc"]))
    assert not [name for name in listed_in(TODAY["sign"]) if name[-1].isdigit() or "." in name]
