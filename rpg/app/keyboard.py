"""Where a key is on the keyboard, whatever the layout. pyglet reports only what it types."""

import ctypes
import sys
from string import ascii_uppercase
from typing import Any

from pyglet.window import key

# The PC scan code of each letter's key on a US keyboard.
_ROWS = {16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_LETTERS = {code: letter for first, row in _ROWS.items() for code, letter in enumerate(row, first)}
_X11_OFFSET = 8  # from a scan code to X11's key code
_XKB_CORE_KEYBOARD = 0x100
_MAC_KEY_DOWN, _MAC_KEY_UP = 10, 11


def key_position(window: Any, symbol: int | None) -> str:
    """The letter that a US keyboard has where this key is, or "". Call it from a key's event."""
    if sys.platform == "darwin":
        return _mac_position()
    if symbol is None:
        return ""
    if sys.platform == "win32":
        return _windows_position(symbol)
    return _x11_position(window._x_display, symbol) if hasattr(window, "_x_display") else ""


def _x11_position(display: Any, symbol: int) -> str:
    if symbol >= key.user_key(1):  # pyglet gives the key code of a letter that it has no name for
        return _LETTERS.get(symbol // key.user_key(1) - _X11_OFFSET, "")
    from pyglet.libs.x11.xlib import _lib as x11

    state = (ctypes.c_ubyte * 32)()  # an XkbStateRec, which starts with the layout in use
    x11.XkbGetState(display, _XKB_CORE_KEYBOARD, state)
    for code, letter in _LETTERS.items():
        if x11.XkbKeycodeToKeysym(display, code + _X11_OFFSET, state[0], 0) == symbol:
            return letter
    return ""


def _windows_position(symbol: int) -> str:
    from pyglet.libs.win32 import _user32 as user32

    # The code for a character is in the low byte. On a non-Latin layout, letters have none, and
    # Windows already reports their keys by position.
    virtual_key = user32.VkKeyScanW(symbol) & 0xFF if symbol < 128 else 0
    return _LETTERS.get(user32.MapVirtualKeyW(virtual_key, 0), "")


def _mac_position() -> str:
    from pyglet.libs.darwin import cocoapy, quartzkey

    event = cocoapy.ObjCClass("NSApplication").sharedApplication().currentEvent()
    if not event or event.type() not in (_MAC_KEY_DOWN, _MAC_KEY_UP):
        return ""
    letters = {getattr(quartzkey, f"QZ_{each.lower()}"): each for each in ascii_uppercase}
    return letters.get(event.keyCode(), "")
