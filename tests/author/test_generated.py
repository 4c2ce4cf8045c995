import json
import re

import pytest

import rpg
from rpg.author import catalogue
from rpg.author.generate import CHECKOUT, generated_files
from rpg.author.reference import reference
from rpg.author.tiled_types import custom_types
from rpg.content.hostile import KINDS
from rpg.level.map_properties import LayerProperties, MapSetting, PlayerRules
from rpg.level.placed_object import CLASSES
from rpg.sim.breed import BEHAVIOURS
from tests.pictures import thing, write_map


def test_reference_and_project_are_up_to_date():
    files = generated_files()
    stale = [
        str(path.relative_to(CHECKOUT))
        for path, data in files.items()
        if not path.is_file() or path.read_bytes().splitlines() != data.splitlines()
    ]
    assert not stale, "run: python -m rpg.author.generate"
    assert set((CHECKOUT / "maps" / "templates").iterdir()) <= files.keys()


def test_shipped_project_names_no_path_of_one_computer():
    project = json.loads((CHECKOUT / "maps" / "tilewalker.tiled-project").read_bytes())
    assert {each["command"] for each in project["commands"]} == {"rpg"}


def test_a_users_own_declarations_are_left_out():
    before = generated_files()

    class Trampoline(rpg.Thing, name="test trampoline"):
        pass

    class Bounce(rpg.Behaviour, name="test bounce"):
        springiness = rpg.prop(1.0, "How high.")

    try:
        assert generated_files() == before
    finally:
        del CLASSES["test trampoline"], BEHAVIOURS["test bounce"]


def test_reference_has_every_property_and_no_broken_link():
    page = reference()
    owners = [*catalogue.classes().values(), *catalogue.behaviours().values()]
    for owner in *owners, MapSetting, PlayerRules, LayerProperties:
        for name, declared in owner.properties.items():
            assert re.search(rf"^\| `{name}` .* {re.escape(declared.help)} \|$", page, re.M), name
    headings = re.findall(r"^#+ `?(.+?)`?$", page, re.M)
    anchors = {heading.lower().replace(" ", "-") for heading in headings}
    assert set(re.findall(r"\]\(#(.+?)\)", page)) <= anchors


def test_every_drop_down_holds_its_default_and_only_values_that_play():
    types = {each["name"]: each for each in custom_types()}
    owners = catalogue.classes() | {"layer": LayerProperties}
    drop_downs = [
        (owner, member)
        for name, owner in owners.items()
        for member in types[name]["members"]
        if "propertyType" in member
    ]
    assert {"behaviour", "weather", "kind", "depth"} <= {each["name"] for _, each in drop_downs}
    for owner, member in drop_downs:
        values = types[member["propertyType"]]["values"]
        assert member["value"] in values
        assert set(values) <= set(owner.find_property(member["name"]).choices)


@pytest.mark.parametrize("without", ["propertyTypes", "objectTypesFile"])
def test_project_defaults_count_as_nothing_stated(starter, without):
    [path] = starter.glob("*.tiled-project")
    project = json.loads(path.read_bytes())
    path.write_text(json.dumps({key: project[key] for key in project if key != without}))
    # Stairs are scenery on a map with no floors.
    classes = [name for name in catalogue.classes() if name != "stairs"]
    objects = [thing(name) for name in classes]
    objects += [thing("monster", kind=kind) for kind in KINDS]
    path = write_map(starter / "all.tmj", "..", objects=objects, fields={"class": "map"})
    document = json.loads(path.read_bytes())
    document["layers"][0]["class"] = "layer"
    path.write_text(json.dumps(document))

    level = rpg.load_level(path)
    assert all(each.source.defaulted for each in level.objects)
    stated = [each.stated for each in level.objects]
    assert stated == [{}] * len(classes) + [{"kind": kind} for kind in KINDS]
    assert (level.by_id[len(objects)].kind, level.by_id[len(objects)].health) == ("ogre", 12)
    assert not (level.setting.stated or level.rules.stated or level.layer_properties[1].stated)
    assert bool(level.source.defaulted) == (without == "objectTypesFile")
    assert [each.code for each in level.warnings] == ["no-effect"]  # of the plate, with no gift


def test_default_changed_in_tiled_1_8_is_obeyed(starter):
    types = starter / "tilewalker-types.xml"
    usual = 'name="damage" type="int" default="1"'
    types.write_text(types.read_text().replace(usual, usual.replace("1", "2")))
    cave = rpg.load_level(starter / "cave.tmx")
    assert {each.damage for each in cave.objects if each.class_name == "monster"} == {2}


def test_project_classes_outlive_a_lost_object_types_file(starter):
    (starter / "tilewalker-types.xml").unlink()
    cave = rpg.load_level(starter / "cave.tmx")
    assert [each.code for each in cave.warnings] == ["bad-project"]
    assert all(each.source.defaulted for each in cave.objects)
