"""What differs on macOS and Windows, against stand-ins for their libraries."""

import os
import subprocess
import sys
from unittest.mock import MagicMock, Mock

import pytest
from pyglet.math import Vec2

from rpg.app import gamepads, macos
from rpg.app.controls import Bindings
from tests.pictures import thing, write_map


def test_wasd_go_by_position_and_other_letters_by_name():
    resolve = Bindings({}, {}).resolve
    assert [resolve("Z", "W"), resolve("Q", "A"), resolve("M", "")] == ["W", "A", "M"]  # AZERTY
    assert [resolve("R", "S"), resolve("S", "D"), resolve("E", "K")] == ["S", "D", "E"]  # Colemak
    assert [resolve("user_key(19)", "W"), resolve("user_key(1a)", "E")] == ["W", "E"]  # Russian


def test_a_key_that_the_player_chose_keeps_its_name():
    bindings = Bindings({"up": ["Z"], "fire": ["Q"], "map": ["user_key(27)"]}, {})
    presses = ("Z", "W"), ("Q", "A"), ("user_key(27)", "S")
    assert [bindings.action(bindings.resolve(*each)) for each in presses] == ["up", "fire", "map"]


def test_a_button_is_rebound_apart_from_the_keys_and_still_works_in_menus():
    bindings = Bindings({}, {})
    bindings.bind("attack", "pad:a")
    assert [bindings.action("pad:a"), bindings.action("pad:x")] == ["attack", "interact"]
    assert (bindings.action("X"), bindings.menu_action("pad:a")) == ("attack", "confirm")


def test_a_gamepad_fault_is_named_and_play_goes_on(controls, monkeypatch, capsys):
    monkeypatch.setattr(gamepads, "_manager", Mock(side_effect=KeyError("bad mapping")))
    gamepads.Gamepads(controls, controls.press, print).listen()
    assert "gamepads cannot be used" in capsys.readouterr().err


def test_a_pad_that_another_view_has_opened_works(controls):
    pads, pad = gamepads.Gamepads(controls, controls.press, print), Mock()
    pad.open.side_effect = OSError("already open")
    pads.on_connect(pad)
    pad.push_handlers.call_args.args[0].on_dpad_motion(pad, Vec2(1, 0))
    assert controls.next_input().move == (1, 0)
    pads.stop()
    pad.remove_handlers.assert_called_with(pads)


def test_the_game_is_closed_when_macos_is_about_to_end_the_process(monkeypatch):
    darwin, methods, close = MagicMock(), [], Mock()
    darwin.cocoapy.ObjCSubclass().method.return_value = methods.append
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin", darwin)
    macos.call_on_termination(close)
    darwin.cocoapy.get_NSString.assert_called_with("NSApplicationWillTerminateNotification")
    darwin.cocoapy.get_selector.assert_called_with(methods[0].__name__.replace("_", ":"))
    methods[0](None, None)
    close.assert_called_once()


@pytest.mark.parametrize("arguments", [("explain", "村.tmj"), ("new", "村")])
def test_output_into_a_windows_pipe_has_no_encoding_error(tmp_path, arguments):
    write_map(tmp_path / "村.tmj", "@d", d=thing("door", to="洞.tmj"))
    command = [sys.executable, "-m", "rpg", *arguments]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    ran = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True)
    assert b"\\u" in ran.stdout
