import json
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

import rpg
from rpg import shipped
from rpg.author import catalogue
from rpg.cli import main
from rpg.level.games import games_among, list_maps
from rpg.level.sprite_sheets import load_sheet
from rpg.tiled.maps import read_map
from tests.pictures import kinds, run, tap, thing, walk_to, write_map

THEIR_DOOR = {
    "id": 7,
    "name": "Door",
    "type": "class",
    "useAs": ["object"],
    "members": [{"name": "creaks", "type": "bool", "value": True}],
}
THEIR_ENUM = {"id": 3, "name": "direction", "type": "enum", "values": ["north", "south"]}
THEIR_COMMAND = {"name": "Build", "command": "make", "shortcut": "F5", "enabled": True}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def project_of(folder):
    [path] = folder.glob("*.tiled-project")
    return json.loads(path.read_bytes())


@pytest.fixture
def theirs(tmp_path):
    """A folder that already has a map."""
    write_map(tmp_path / "home.tmj", "@.d", d=thing("door", at="0,0"))
    return tmp_path.resolve()


def test_starter_game_can_be_won(starter):
    game = rpg.Game(rpg.load_level(starter / "meadow.tmx"))
    walk_to(game, 5, 10)
    assert "locked" in kinds(run(game, 0.5, move=(0, 1)))
    walk_to(game, 22, 4)
    assert game.level.path.name == "cave.tmx"
    assert not game.level.warnings
    walk_to(game, 7, 4)
    run(game, 0.3, move=(0, -1))
    tap(game, interact=True)
    tap(game, interact=True)
    game.monsters.health[:] = 0
    walk_to(game, 21, 3)
    assert game.inventory == {"coin": 5, "key": 1}
    walk_to(game, 7, 17)
    assert game.level.path.name == "meadow.tmx"
    assert not game.level.warnings
    walk_to(game, 5, 10)
    run(game, 2, move=(0, 1))
    assert game.outcome == "won"


def test_starter_game_passes_the_strict_check(starter):
    command = [sys.executable, "-m", "rpg", "check", "--strict", "--json", starter]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (report["finishable"], report["problems"]) == (True, [])


def test_each_game_has_its_own_title_and_id(new, starter, tmp_path):
    new(tmp_path / "Tom & Zoë's 游戏")
    first, second = (game.setting for game in games_among(list_maps(tmp_path)))
    assert (first.title, second.title) == ("My First Game", "Tom & Zoë's 游戏")
    assert first.game_id != second.game_id


def test_game_uses_only_its_own_files_and_shipped_music(starter):
    for name in "meadow.tmx", "cave.tmx":
        files = rpg.load_level(starter / name).files
        assert {file.suffix for file in files if not file.is_relative_to(starter)} == {".ogg"}


def test_copied_walkers_are_cut_up_as_the_shipped_ones_are(starter):
    for original in (shipped.SPRITES / "walkers").glob("*.png"):
        if original.stem not in shipped.named("sprite"):
            continue
        copy = starter / "sprites" / "walkers" / original.name
        assert (load_sheet(copy).frames == load_sheet(original).frames).all(), original.name


def test_every_template_makes_its_class_without_a_warning(starter):
    names = sorted(path.stem for path in (starter / "templates").iterdir())
    assert set(names) > set(catalogue.classes())
    meadow = ElementTree.parse(starter / "meadow.tmx")
    layer = meadow.find("objectgroup")
    for number, name in enumerate(names, 1000):
        place = {"id": str(number), "x": "200", "y": "150"}
        ElementTree.SubElement(layer, "object", place, template=f"templates/{name}.tx")
    # Stairs need a floor to lead to.
    bridge = ElementTree.fromstring(ElementTree.tostring(meadow.find("layer")))
    bridge.attrib.update(id="99", name="bridge")
    properties = ElementTree.SubElement(bridge, "properties")
    ElementTree.SubElement(properties, "property", name="floor", value="1")
    meadow.getroot().append(bridge)
    meadow.write(starter / "meadow.tmx")
    level = rpg.load_level(starter / "meadow.tmx")
    placed = [each for each in level.objects if each.id >= 1000]
    assert [each.class_name for each in placed] == [name.split("-")[0] for name in names]
    assert not [name for each in placed for name in each.ignored_properties()]
    assert not level.warnings


def test_commands_need_no_rpg_on_the_path(starter):
    (starter / "click.py").write_text("raise SystemExit('the game folder hid a module')")
    commands = project_of(starter)["commands"]
    assert [each["shortcut"] for each in commands if each["enabled"]] == ["F5", "F6", "F7", "F8"]
    for each in commands:
        words = [each["command"], *shlex.split(each["arguments"]), "--help"]
        done = subprocess.run(words, cwd=starter, env={"PATH": ""}, capture_output=True, text=True)
        assert done.stdout.startswith("Usage: rpg "), done.stderr


def test_a_second_run_changes_nothing(new, starter):
    (starter / "templates" / "npc.tx").write_text("edited")
    (starter / "cave.tmx").unlink()
    before = contents(starter)
    assert "npc.tx" in new(starter).output
    assert contents(starter) == before


def test_files_in_a_folder_without_maps_are_kept(new, tmp_path):
    hero = tmp_path / "sprites" / "walkers" / "hero.png"
    hero.parent.mkdir(parents=True)
    hero.write_bytes(b"mine")
    assert "Kept your own" in new(tmp_path).output
    assert hero.read_bytes() == b"mine"
    assert (tmp_path / "meadow.tmx").is_file()


def test_folder_with_maps_gets_only_the_project(new, theirs):
    before = contents(theirs)
    new(theirs)
    after = contents(theirs)
    assert before.items() <= after.items()
    added = {path.suffix for path in after.keys() - before}
    assert added == {".tiled-project", ".xml", ".tx", ".json"}


def test_authors_types_commands_and_settings_are_kept(new, theirs):
    own = {
        "propertyTypes": [THEIR_DOOR, THEIR_ENUM],
        "commands": [THEIR_COMMAND],
        "folders": ["levels"],
        "compatibilityVersion": 1100,
    }
    # As Notepad saves it.
    (theirs / "mine.tiled-project").write_text(json.dumps(own), "utf-8-sig")
    new(theirs)
    project = project_of(theirs)
    types, commands = project["propertyTypes"], project["commands"]
    assert (project["folders"], project["compatibilityVersion"]) == (["levels"], 1100)
    assert types[:2] == [THEIR_DOOR, THEIR_ENUM]
    assert len({each["id"] for each in types}) == len(types)
    assert {"door", "monster"} & {each["name"] for each in types} == {"monster"}
    assert commands[0] == THEIR_COMMAND
    assert [each["shortcut"] for each in commands] == ["F5", "", "F6", "F7", "F8"]
    door = read_map(theirs / "home.tmj").layers[-1].objects[-1]
    assert door.properties == {"creaks": True, "at": "0,0"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "types.xml",
            '<objecttypes><!-- mine --><objecttype name="door" color="#123456">'
            '<property name="note" type="string" default="mine"/></objecttype></objecttypes>',
        ),
        ("types.json", '[{"name": "door", "properties": [{"name": "note", "value": "mine"}]}]'),
    ],
)
def test_authors_object_types_file_is_added_to(new, theirs, name, text):
    (theirs / name).write_text(text)
    (theirs / "mine.tiled-project").write_text(json.dumps({"objectTypesFile": name}))
    new(theirs)
    assert project_of(theirs)["objectTypesFile"] == name
    assert (theirs / name).read_text().count("mine") == text.count("mine")
    # Read as Tiled 1.8 does, from that file alone.
    (theirs / "mine.tiled-project").write_text(json.dumps({"objectTypesFile": name}))
    spawn, door = read_map(theirs / "home.tmj").layers[-1].objects
    assert spawn.properties["facing"] == "same"
    assert door.properties == {"note": "mine", "at": "0,0"}


def test_commands_are_mended_on_another_computer(new, starter):
    project = project_of(starter)
    for command in project["commands"]:
        command["command"] = "C:/Elsewhere/python.exe"
    project["commands"][0]["arguments"] += " --seed 4"
    next(starter.glob("*.tiled-project")).write_text(json.dumps(project))
    new(starter)
    programs = [each["command"] for each in project_of(starter)["commands"]]
    assert programs == ["C:/Elsewhere/python.exe", *[sys.executable] * 3]


@pytest.mark.parametrize("text", ["", '{"folders": [', "[1]", '{"commands": 3}', "<map/>"])
def test_broken_project_is_refused_and_nothing_is_written(new, theirs, text):
    (theirs / "mine.tiled-project").write_text(text)
    before = contents(theirs)
    assert "mine.tiled-project" in new(theirs, status=1).output
    assert contents(theirs) == before


def test_maps_of_a_project_above_are_not_cut_off_from_it(new, theirs):
    (theirs / "mine.tiled-project").write_text("{}")
    (theirs / "levels").mkdir()
    (theirs / "home.tmj").rename(theirs / "levels" / "home.tmj")
    assert "belong to this project" in new(theirs / "levels", status=1).output


@pytest.mark.parametrize("name", ["notes.txt", "notes.txt/game", "x" * 300])
def test_folder_that_cannot_be_made(new, tmp_path, name):
    (tmp_path / "notes.txt").write_text("mine")
    assert name[:9] in new(tmp_path / name, status=1).output
    assert contents(tmp_path) == {tmp_path / "notes.txt": b"mine"}


def test_the_advice_begins_as_the_command_did(tmp_path):
    arguments = ["new", str(tmp_path / "my game")]
    said = CliRunner().invoke(main, arguments, prog_name="python run.py").output
    advice = said.partition("Play it:")[2].splitlines()[0]
    assert shlex.split(advice) == ["python", "run.py", "play", arguments[1]]


def test_a_script_that_notepad_has_renamed_is_named_by_the_check(starter):
    (starter / "story.yarn").rename(starter / "story.yarn.txt")
    said = CliRunner().invoke(main, ["check", str(starter)]).output
    assert "story.yarn.txt is not read; save it as plain text named story.yarn." in said
