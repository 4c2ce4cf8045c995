"""What `rpg play` says when it cannot play."""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

import rpg
from rpg.cli import main
from tests.pictures import thing, write_map

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a window would open")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.chdir(tmp_path)
    write_map(tmp_path / "a.tmj", "@..")
    (tmp_path / "bad.tmx").write_text("<map")
    (tmp_path / "empty").mkdir()


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ([], 1, "needs a display"),
        (["play", "a.tmj", "--at", ""], 1, "needs a display"),
        (["play", "a.tmj", "--at", "-1"], 1, "needs a display"),
        (["play", "absent.tmx"], 1, "absent.tmx"),
        (["play", "bad.tmx"], 1, "bad.tmx"),
        (["play", "empty"], 1, "no maps"),
        (["play", "a.tmj", "--at", "attic"], 1, "no spawn named 'attic'"),
        (["play", "a.tmj", "--wall-layer", "rocks"], 1, "rocks"),
        (["play", "a.tmj", "--replay", "absent.json"], 1, "cannot read this replay"),
        (["play", "a.tmj", "--replay", "bad.tmx"], 1, "damaged"),
        (["play", "a.tmj", "--record", "a.tmj"], 1, "not a replay"),
        (["play", "a.tmj", "--record", "absent/run.json"], 1, "absent does not exist"),
        (["play", "a.tmj", "--record", "r", "--replay", "r"], 2, "not both"),
        (["play", "a.tmj", "--weather", "frogs"], 2, "snow"),
        (["play", "a.tmj", "--monsters", "-3"], 2, "--monsters"),
        (["play"], 2, "MAP"),
    ],
)
def test_a_mistake_gets_a_message(arguments, status, said):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == status
    assert said in result.stderr


def test_a_replay_needs_no_map_named():
    write_map(Path("b.tmj"), "@G", G=thing("goal"))
    advice = CliRunner().invoke(main, ["check", "b.tmj", "--replay", "won.json"]).stderr
    arguments = advice.partition("Watch it with: rpg")[2].split()
    assert arguments == ["play", "--replay", "won.json"]
    assert "needs a display" in CliRunner().invoke(main, arguments).stderr


def run_rpg(*arguments, **environment):
    command = [sys.executable, "-m", "rpg", *arguments]
    result = subprocess.run(command, env=os.environ | environment, capture_output=True)
    assert result.returncode == 1
    assert b"Traceback" not in result.stderr
    return result.stderr


def test_an_ascii_terminal_gets_the_message_too():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert b"no spawn named" in run_rpg("play", "a.tmj", "--at", "村é", **ascii_only)


def test_old_opengl_is_named(display):
    said = run_rpg("play", "a.tmj", DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
    assert b"OpenGL 3.3" in said


@pytest.mark.parametrize(
    ("call", "searches"), [("main(['play', 'a.tmj'])", False), ("rpg.play('a.tmj')", True)]
)
def test_only_a_users_program_has_pyglet_search_for_ffmpeg(call, searches):
    program = f"import rpg\nfrom rpg.cli import main\n{call}"
    command = [sys.executable, "-X", "importtime", "-c", program]
    environment = os.environ | {"DISPLAY": ":unused", "ARCADE_HEADLESS": ""}
    imported = subprocess.run(command, env=environment, capture_output=True).stderr
    assert b"pyglet.media.codecs.wave" in imported
    assert (b"ffmpeg_lib.libavutil" in imported) == searches


def test_play_from_python_raises():
    with pytest.raises(rpg.MapError):
        rpg.play("bad.tmx")
    with pytest.raises(RuntimeError, match="display"):
        rpg.play(rpg.Game(rpg.load_level("a.tmj")))


@pytest.mark.parametrize("command", ["play", "check", "explain", "render"])
@pytest.mark.parametrize("opens", [True, False])
def test_a_maps_escape_codes_do_not_reach_the_terminal(tmp_path, command, opens):
    code = "\x1b]0;x\x07\x9b2J"
    tilesets = [{"firstgid": 1, "name": code, "image": code, "tilewidth": 16, "tileheight": 16}]
    fields = {"tilesets": tilesets} if opens else {"tilesets": [{"firstgid": 1, "source": code}]}
    write_map(tmp_path / "a.tmj", "@W", W=thing("monster", code, speed=code), fields=fields)
    arguments = [command, "a.tmj", *["out.png"] * (command == "render")]
    said = CliRunner().invoke(main, arguments, catch_exceptions=False, color=True).output
    assert "]0;x" in said
    assert not any(each in said for each in ("\x1b]", "\x07", "\x9b"))


def test_a_gamepad_library_that_does_not_load_is_not_blamed_on_the_graphics(monkeypatch):
    def fail():
        exec("raise OSError('xinput is missing')", {"__name__": "pyglet.input.win32.xinput"})

    monkeypatch.setenv("DISPLAY", ":unused")
    monkeypatch.setitem(sys.modules, "rpg.app.window", SimpleNamespace(Window=fail))
    with pytest.raises(RuntimeError, match=r"^Gamepad support .*xinput is missing"):
        rpg.play("a.tmj")
