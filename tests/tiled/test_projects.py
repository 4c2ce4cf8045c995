import json

import pytest

EVERYTHING = ["property", "map", "layer", "object", "tile", "tileset"]


def member(name, kind, value, **more):
    return {"name": name, "type": kind, "value": value, **more}


def custom(name, *members, uses=EVERYTHING):
    return {"name": name, "type": "class", "useAs": uses, "members": members}


@pytest.fixture
def project(folder):
    def write(*types, **more):
        path = folder.parent / "game.tiled-project"
        path.write_text(json.dumps({"propertyTypes": types, **more}))
        return path

    return write


def test_maps_layers_and_objects_get_their_class_defaults(project, tmx):
    path = project(custom("Cold", member("speed", "float", 2), member("art", "file", "a.png")))
    own = '<properties><property name="SPEED" type="int" value="5"/></properties>'
    objects = f'<object type="COLD"/><object class="cold">{own}</object>'
    map_data = tmx(f'<objectgroup class="cold">{objects}</objectgroup>', **{"class": "Cold"})
    [layer] = map_data.layers
    plain, quick = layer.objects
    art = path.parent / "a.png"
    for owner in map_data, layer, plain:
        assert (owner.properties, owner.defaulted) == ({"speed": 2, "art": art}, {"speed", "art"})
    assert (quick.properties, quick.defaulted) == ({"SPEED": 5, "art": art}, {"art"})
    assert path in map_data.files


def test_tile_object_takes_the_defaults_of_its_own_class(project, thing):
    project(
        custom("chest", member("gold", "int", 1), member("lid", "bool", True), uses=["tile"]),
        custom("door", member("to", "string", "")),
    )
    tilesets = """<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>
        <tile id="0" type="chest"><properties><property name="gold" type="int" value="5"/>
        </properties></tile></tileset>"""
    chest = thing('<object gid="1"/>', tilesets=tilesets)
    door = thing('<object gid="1" type="door"/>', tilesets=tilesets)
    assert (chest.properties, chest.defaulted) == ({"gold": 5, "lid": True}, {"lid"})
    assert (door.properties, door.defaulted) == ({"gold": 5, "to": ""}, {"to"})


def test_class_gives_nothing_where_it_is_not_for_use(project, thing):
    project(custom("door", member("to", "string", ""), uses=["layer"]))
    assert thing('<object type="door"/>').properties == {}


def test_nested_classes_are_filled_in_and_typed_in_both_formats(project, tmx, tmj):
    project(
        custom("Lamp", member("glow", "color", "#ff000000"), member("reach", "float", 1)),
        custom("Guard", member("hp", "int", 3), member("lamp", "class", {}, propertyType="Lamp")),
    )
    value = {"lamp": {"glow": "#ff010203"}}
    from_json = tmj(properties=[member("guard", "class", value, propertytype="Guard")])
    from_xml = tmx("""<properties><property name="guard" type="class" propertytype="Guard">
        <properties><property name="lamp" type="class" propertytype="Lamp">
        <properties><property name="glow" type="color" value="#ff010203"/>
        </properties></property></properties></property></properties>""")
    guard = {"hp": 3, "lamp": {"glow": (1, 2, 3, 255), "reach": 1}}
    assert from_json.properties == from_xml.properties == {"guard": guard}


def test_class_that_contains_itself(project, thing):
    project(custom("Box", member("inner", "class", {}, propertyType="Box")))
    assert thing('<object type="Box"/>').properties == {"inner": {}}


@pytest.mark.parametrize(
    "types",
    [
        '<objecttypes><objecttype name="Orc"><property name="hp" type="int" default="4"/>'
        "</objecttype></objecttypes>",
        json.dumps([{"name": "Orc", "properties": [member("hp", "int", 4)]}]),
    ],
)
def test_object_types_file(project, thing, folder, types):
    project(objectTypesFile="maps/types")
    (folder / "types").write_text(types)
    assert thing('<object type="orc"/>').properties == {"hp": 4}


@pytest.mark.parametrize(
    "text",
    [
        "",
        '{"propertyTypes": [',
        '{"propertyTypes": 3}',
        '{"objectTypesFile": "gone.xml"}',
        json.dumps({"propertyTypes": [custom("a", member("b", [], 1))]}),
    ],
)
def test_broken_project_is_a_warning(project, tmx, text):
    project().write_text(text)
    assert [warning.code for warning in tmx(**{"class": "a"}).warnings] == ["bad-project"]
