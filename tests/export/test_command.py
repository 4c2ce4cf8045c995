"""What `rpg export` takes, refuses and replaces. No runtime is fetched for it."""

import errno
import json
import sys
import tomllib
import zipfile
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from click.testing import CliRunner
from PIL import Image

import rpg
from rpg import shipped
from rpg.cli import main
from rpg.cli.advice import typed
from rpg.export import desktop, web
from rpg.export.basics import Bundle, matching, read_folder
from tests.export.browsing import serving
from tests.export.small_game import thing, write_map, write_tileset


@pytest.fixture(autouse=True)
def no_runtime(monkeypatch):
    def build(game, program, tell):
        return Bundle(game.files | matching(program, ["game.json", "classes/*"]))

    monkeypatch.setattr(web, "build", build)
    monkeypatch.setattr(desktop, "build", lambda target, *rest: build(*rest))


@pytest.fixture
def game(tmp_path):
    return write_map(tmp_path / "alice/games/mine/start.tmx", title="Mine").parent


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def export(folder, out, *flags, target="web"):
    return CliRunner().invoke(main, ["export", str(folder), str(out), "--for", target, *flags])


def names_in(out):
    return {Path(name).name for name in read_folder(out)} - {"game.json", "game.tiled-project"}


def opened(out):
    return rpg.load_level(out / json.loads((out / "game.json").read_text())["maps"][0])


def test_it_takes_what_the_game_uses_and_nothing_else(game, out):
    write_tileset(game.parent / "art/cave.tsx", "rock.png")
    Image.new("RGBA", (16, 16), "red").save(game / "me.png")
    door = thing(2, "door", 4, 4, to="deep/cave.tmx")
    write_map(game / "start.tmx", door, title="Mine", sprite="me.png", music="cave")
    write_map(game / "deep/cave.tmx", tileset="../../art/cave.tsx")
    write_map(game / "draft.tmx", thing(2, "door", 4, 4, to="nowhere.tmx"))
    for stray in ("diary.txt", "me.psd", "../art/unused.png"):
        (game / stray).write_text("private")
    assert export(game, out).exit_code == 0
    assert names_in(out) == {
        *("start.tmx", "tiles.tsx", "tiles.png", "me.png", "cave.tmx", "cave.tsx", "rock.png"),
        *("cave.ogg", "title.ogg", "tilewalker.toml"),
    }
    assert not [name for name in read_folder(out) if "alice" in name or "games" in name]
    assert opened(out).path.read_bytes() == (game / "start.tmx").read_bytes()


@pytest.mark.parametrize(
    ("command", "taken"), [("go b.tmx", {"b.tmx"}), ("go {$m}", {"b.tmx", "c.tmx"})]
)
def test_scripts_bring_their_maps_sounds_and_portraits(game, out, command, taken):
    write_map(game / "start.tmx", thing(2, "npc", 4, 4, node="Hello"), title="Mine")
    write_map(game / "b.tmx"), write_map(game / "c.tmx")
    lines = ['<<declare $m = "c.tmx">>', "Ann: Hello.", "<<sound ding.wav>>", f"<<{command}>>"]
    (game / "talk.yarn").write_text("\n".join(["title: Hello", "---", *lines, "==="]))
    (game / "portraits").mkdir()
    Image.new("RGB", (8, 8)).save(game / "portraits/ann.png")
    for name in ("ding.wav", "unused.wav", "portraits/ann.kra"):
        (game / name).write_text("data")
    assert export(game, out, "--force").exit_code == 0
    usual = {"start.tmx", "tiles.tsx", "tiles.png", "title.ogg", "tilewalker.toml"}
    assert names_in(out) - usual == {"talk.yarn", "ann.png", "ding.wav", *taken}


def test_a_look_translations_and_every_part_of_a_sheet_come_along(game, out):
    (game / "look/sounds").mkdir(parents=True)
    pictures = {"look/icon.png", "look/title.jpg", "ann.png", "ann.attack.png", "look/sketch.png"}
    pictures.add("potion.png")
    for name in pictures:
        Image.new("RGB", (64, 64)).save(game / name)
    others = {"fr.po", "look/credits.txt", "look/OFL.txt", "look/sounds/coin.ogg", "look/todo.txt"}
    for name in others:
        (game / name).write_text("")
    ann = thing(2, "monster", 8, 8, sprite="ann.png", layout="rows")
    potion = thing(3, "item", 6, 6, gives="potion", price=3, sprite="potion.png")
    write_map(game / "start.tmx", ann, potion, title="Mine")
    assert export(game, out, "--force").exit_code == 0
    assert {Path(each).name for each in pictures | others} - names_in(out) == {
        "sketch.png",
        "todo.txt",
    }


@pytest.mark.parametrize("way", ["absolute", "link", "url"])
def test_no_path_of_the_authors_disk_goes_along(game, out, tmp_path, monkeypatch, way):
    monkeypatch.setenv("HOME", str(tmp_path / "alice"))
    tileset = write_tileset(tmp_path / "bob/art & more/tiles.tsx")
    (game / "linked").symlink_to(tileset.parent)
    named = {"absolute": tileset, "link": "linked/tiles.tsx", "url": tileset.as_uri()}[way]
    settings = f'<editorsettings><export target="{game}/a.json"/></editorsettings>'
    hero = shipped.named("sprite")["hero"]
    write_map(game / "start.tmx", tileset=named, more=settings, title="Mine", sprite=hero)
    project = {"commands": [{"command": sys.executable}], "folders": [str(game)]}
    (game / "mine.tiled-project").write_text(json.dumps(project))
    assert export(game, out).exit_code == 0
    everything = b"".join(name.encode() + data for name, data in read_folder(out).items())
    for private in ("alice", "bob", sys.executable, str(shipped.SPRITES)):
        assert private.encode() not in everything
    level = opened(out)
    assert not level.warnings and level.rules.sprite == out / "rpg/_data/sprites/walkers/hero.png"
    assert level.source.tilesets[0].image.path.is_relative_to(out)


def test_a_script_that_names_a_file_by_its_full_path_is_refused(game, out):
    write_map(game / "start.tmx", thing(2, "npc", 4, 4, node="Hello"), title="Mine")
    (game / "ding.wav").write_text("data")
    (game / "talk.yarn").write_text(f'title: Hello\n---\n<<sound "{game}/ding.wav">>\n===\n')
    assert "would not find" in export(game, out, "--force").output and not out.exists()


def test_a_game_with_errors_is_refused_unless_forced(game, out):
    write_map(game / "start.tmx", thing(2, "door", 4, 4, to="nowhere.tmx"), title="Mine")
    refused = export(game, out)
    assert refused.exit_code == 1 and "nowhere.tmx" in refused.output and not out.exists()
    assert export(game, out, "--force").exit_code == 0 and opened(out)


def test_a_folder_with_no_titled_map_is_told_what_to_add(game, out):
    write_map(game / "start.tmx")
    assert "`title`" in export(game, out).output


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        ("a.py", "import requests", "imports requests"),
        ("a.py", "import argparse, math, rpg.testing", "imports argparse, rpg.testing,"),
        ("b.py", "x = 1\n1 / 0", "b.py, line 2: ZeroDivisionError"),
        ("c.py", "def (", "SyntaxError"),
        ("json.py", "", "another module is called json"),
        ("d.txt", "", "such as mine.py"),
    ],
)
def test_classes_that_would_not_run_are_refused(game, out, monkeypatch, name, source, said):
    monkeypatch.setattr(sys, "path", [*sys.path])
    (game / name).write_text(source)
    result = export(game, out, "--classes", str(game / name))
    assert result.exit_code == 1 and said in result.output


@pytest.mark.parametrize("name", ["folder/notes.txt", "file", "photos.zip"])
def test_what_is_not_an_export_is_never_replaced(game, tmp_path, name):
    (theirs := tmp_path / name).parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(theirs, "w") as archive:
        archive.writestr("index.html", "mine")
    before = read_folder(tmp_path)
    assert "not an export" in export(game, tmp_path / name.split("/")[0]).output
    assert read_folder(tmp_path) == before


def test_a_new_export_replaces_the_old_and_spares_what_was_added(game, out):
    export(game, out)
    (out / "CNAME").write_text("mine")
    (game / "start.tmx").rename(game / "first.tmx")
    assert export(game, out).exit_code == 0
    assert {"CNAME", "first.tmx"} <= names_in(out) and "start.tmx" not in names_in(out)
    (out / "game/notes.txt").write_text("mine")
    assert "notes.txt is not part of the export" in export(game, out).output


@pytest.mark.parametrize(
    ("name", "step", "fails_at"),
    [("out", "write_bytes", 1), ("out", "rename", 6), ("a.zip", "replace", 1)],
)
def test_a_failed_export_leaves_the_earlier_one_whole(game, out, monkeypatch, name, step, fails_at):
    assert export(game, out / name).exit_code == 0
    before, calls, usual = {*out.rglob("*"), *read_folder(out).values()}, [], getattr(Path, step)
    write_map(game / "start.tmx", title="Mine, again")

    def failing(path, argument):
        calls.extend([path] * path.is_relative_to(out))
        if len(calls) == fails_at:
            raise OSError(errno.ENOSPC, "No space left on device")
        return usual(path, argument)

    monkeypatch.setattr(Path, step, failing)
    assert "No space left" in export(game, out / name).output
    assert {*out.rglob("*"), *read_folder(out).values()} == before


def test_a_desktop_export_may_lie_in_the_games_folder_only_as_a_zip(game):
    assert "inside the game's folder" in export(game, game / "dist", target="linux").output
    assert export(game, game / "dist.zip", target="linux").exit_code == 0


@pytest.mark.parametrize(
    ("title", "name"),
    [("Été: a/b?", "Été a b"), ("../..", "Game"), ("NUL", "Play NUL"), ("Files", "Play Files")],
)
def test_any_title_gives_a_file_name(title, name):
    assert desktop.file_name(title) == name


def test_the_preview_serves_the_export_alone():
    with serving({"index.html": b"page", "a b/main.js": b""}) as site:
        assert site.startswith("http://127.0.0.1:") and urlopen(site).read() == b"page"
        assert "javascript" in urlopen(f"{site}/a%20b/main.js").headers["Content-Type"]
        with pytest.raises(HTTPError):
            urlopen(f"{site}/other.txt")


def test_without_the_extra_it_gives_a_command_that_works_in_any_folder(game, out, monkeypatch):
    monkeypatch.setattr(sys.modules["rpg.cli.export"], "find_spec", lambda name: None)
    advice = export(game, out).output.partition("Type this:")[2]
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    extra = project["project"]["optional-dependencies"]["export"]
    assert advice.strip() == typed(sys.executable, "-m", "pip", "install", *extra)
