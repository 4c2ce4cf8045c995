"""Turns keys and gamepad buttons into one `Input` a tick. Nothing here needs a window.

A control is a key, by pyglet's name for it, or a gamepad's button, as `pad:NAME`. Bindings turn
controls into actions.
"""

import math
from collections import Counter
from typing import NamedTuple

from rpg.language import N_, _
from rpg.sim.input import Input
from rpg.tiled.model import Point


class Action(NamedTuple):
    label: str
    keys: tuple[str, ...]
    buttons: tuple[str, ...] = ()


ACTIONS = {
    "up": Action(N_("Up"), ("UP", "W"), ("up",)),
    "down": Action(N_("Down"), ("DOWN", "S"), ("down",)),
    "left": Action(N_("Left"), ("LEFT", "A"), ("left",)),
    "right": Action(N_("Right"), ("RIGHT", "D"), ("right",)),
    "run": Action(N_("Run"), ("LSHIFT", "RSHIFT"), ("b", "lefttrigger")),
    "interact": Action(N_("Talk, use"), ("E", "ENTER", "NUM_ENTER"), ("a",)),
    "attack": Action(N_("Attack"), ("X",), ("x",)),
    "fire": Action(N_("Fire"), ("SPACE",), ("rightshoulder", "righttrigger")),
    "inventory": Action(N_("Inventory"), ("I", "TAB"), ("y",)),
    "map": Action(N_("Map"), ("M",), ("back",)),
    "minimap": Action(N_("Minimap"), ("N",), ("leftshoulder",)),
    "pause": Action(N_("Pause"), ("P",), ("start",)),
    "zoom_in": Action(N_("Zoom in"), ("PLUS", "EQUAL", "NUM_ADD")),
    "zoom_out": Action(N_("Zoom out"), ("MINUS", "NUM_SUBTRACT")),
    "quick_save": Action(N_("Quick save"), ("F5",)),
    "quick_load": Action(N_("Quick load"), ("F9",)),
    "mute": Action(N_("Mute"), ("F8",)),
    "fullscreen": Action(N_("Fullscreen"), ("F11",)),
    "screenshot": Action(N_("Screenshot"), ("F12",)),
    "debug": Action(N_("Show walls"), ("F3",)),
    "no_clip": Action(N_("Layers, or no-clip"), ("F4",)),
    "item1": Action(N_("Quick item 1"), ("_1", "NUM_1"), ("leftstick",)),
    "item2": Action(N_("Quick item 2"), ("_2", "NUM_2"), ("rightstick",)),
    "item3": Action(N_("Quick item 3"), ("_3", "NUM_3")),
    "item4": Action(N_("Quick item 4"), ("_4", "NUM_4")),
    # Last, so that a key which a player has bound to something else keeps that meaning.
    "quests": Action(N_("Quests"), ("J",)),
    "history": Action(N_("History"), ("H",)),
    "skip": Action(N_("Skip scene"), ("BACKSPACE",)),
}
QUICK_ACTIONS = ("item1", "item2", "item3", "item4")
AUTHORS_ACTIONS = ("debug", "no_clip")
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_BUTTON_ACTIONS = ("fire", "attack", "interact")  # the actions for which each new press counts
# These work in menus however the keys are bound, so that nobody is locked out of the settings.
_IN_MENUS = {direction.upper(): direction for direction in DIRECTIONS} | {
    "ENTER": "confirm",
    "ESCAPE": "back",
    "pad:a": "confirm",
    "pad:b": "back",
}
_IN_MENUS |= {f"pad:{direction}": direction for direction in DIRECTIONS}
_AS_IN_MENUS = {"interact": "confirm", "fire": "confirm", "pause": "back"}
_KEY_NAMES = {"LSHIFT": N_("Shift"), "RSHIFT": N_("Right shift"), "SPACE": N_("Space")}
_KEY_NAMES |= {"ENTER": N_("Enter"), "BACKSPACE": N_("Backspace")}
_KEY_NAMES |= {"PLUS": "+", "EQUAL": "=", "MINUS": "-"}
_KEY_NAMES |= {"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→"}
_BUTTON_NAMES = {"leftshoulder": "LB", "rightshoulder": "RB", "leftstick": "L3", "rightstick": "R3"}
_BUTTON_NAMES |= {"lefttrigger": "LT", "righttrigger": "RT"}
_BUTTON_NAMES |= {direction: f"Pad {direction}" for direction in DIRECTIONS}
_BY_POSITION = {"W": "up", "A": "left", "S": "down", "D": "right"}
_DEAD_ZONE = 0.2
_STICK_STEPS = 32  # a trembling stick would otherwise bloat a replay
_MAX_TAPS = 2
_REPEAT_AFTER_SECONDS, _REPEAT_SECONDS = 0.4, 0.08


def latin_name(key: str, position: str) -> str:
    """A key that pyglet has no name for, such as a Cyrillic letter, is named for its position."""
    return position if position and key.startswith("user_key") else key


class Bindings:
    def __init__(self, keys: dict[str, list[str]], buttons: dict[str, list[str]]) -> None:
        """Both hold only rebound actions. The settings own them, and they are edited in place."""
        self.changed_keys, self.changed_buttons = keys, buttons
        self.actions = dict(ACTIONS)  # an exported game drops the author's actions

    def keys(self, action: str) -> list[str]:
        return self.changed_keys.get(action, list(ACTIONS[action].keys))

    def buttons(self, action: str) -> list[str]:
        return self.changed_buttons.get(action, [f"pad:{b}" for b in ACTIONS[action].buttons])

    def resolve(self, key: str, position: str) -> str:
        """The control that a key counts as. WASD go by position, unless the player chose others."""
        chosen = {each for keys in self.changed_keys.values() for each in keys}
        if key in chosen:
            return key
        name = latin_name(key, position)
        moves = position in _BY_POSITION and self.action(position) == _BY_POSITION[position]
        return position if moves and name not in chosen else name

    def action(self, control: str) -> str | None:
        if control == "ESCAPE":
            return "pause"
        return next((a for a in self.actions if control in self.keys(a) + self.buttons(a)), None)

    def menu_action(self, control: str) -> str | None:
        action = self.action(control)
        return _IN_MENUS.get(control) or _AS_IN_MENUS.get(action or "", action)

    def bind(self, action: str, control: str) -> None:
        """Make it the action's one key or button. If it was another's only one, the two swap."""
        is_button = control.startswith("pad:")
        bound = self.buttons if is_button else self.keys
        changed = self.changed_buttons if is_button else self.changed_keys
        before, holder = bound(action), self.action(control)
        if holder and holder != action:
            changed[holder] = [each for each in bound(holder) if each != control] or before
        changed[action] = [control]

    def button_name(self, action: str) -> str:
        name = next(iter(self.buttons(action)), "").removeprefix("pad:")
        return _BUTTON_NAMES.get(name, name.capitalize())

    def key_names(self, action: str, limit: int = 1) -> str:
        names = (key.replace("_", " ").strip() for key in self.keys(action)[:limit])
        return ", ".join(
            _(_KEY_NAMES[name]) if name in _KEY_NAMES else name.capitalize() for name in names
        )


class Controls:
    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self._held: dict[str, str] = {}  # the action of each control that is down, oldest first
        self._taps: Counter[str] = Counter()  # presses that no tick has seen
        self._sent: set[str] = set()  # the buttons that were down in the last tick's input
        self._stick: Point = (0, 0)
        self._goal: Point | None = None
        self._repeating, self._repeat_in = "", 0.0

    def press(self, control: str) -> None:
        self._repeating, self._repeat_in = control, _REPEAT_AFTER_SECONDS
        if action := self.bindings.action(control):
            self._held.pop(control, None)
            self._held[control] = action
            self._taps[action] = min(self._taps[action] + 1, _MAX_TAPS)

    def release(self, control: str) -> None:
        self._held.pop(control, None)
        if control == self._repeating:
            self._repeating = ""

    def set_stick(self, x: float, y: float) -> None:
        """The stick's position; y is down."""
        length = math.hypot(x, y)
        share = min(1, max(0, length - _DEAD_ZONE) / (0.9 - _DEAD_ZONE)) / (length or 1)
        x, y = (round(each * share * _STICK_STEPS) / _STICK_STEPS for each in (x, y))
        self._stick = x, y

    def walk_to(self, pixel: Point) -> None:
        self._goal = pixel

    def forget_presses(self) -> None:
        """After a menu or a dialogue, so that the press that closed it does not fire a shot."""
        self._held = {
            s: action for s, action in self._held.items() if action not in _BUTTON_ACTIONS
        }
        self._taps.clear()
        self._goal, self._repeating = None, ""

    def release_all(self) -> None:
        self.forget_presses()
        self._held, self._stick = {}, (0, 0)

    def repeat(self, seconds: float) -> str | None:
        """Call each frame. Now and then returns a direction that is being held, for menus."""
        self._repeat_in -= seconds
        if not self._repeating or self._repeat_in > 0:
            return None
        self._repeat_in = _REPEAT_SECONDS
        action = self.bindings.menu_action(self._repeating)
        return action if action in DIRECTIONS else None

    def next_input(self) -> Input:
        """The input for one tick."""
        held = list(self._held.values())
        x = y = 0
        # Of two opposite keys, the later wins.
        for action in (*self._taps, *held):
            dx, dy = DIRECTIONS.get(action, (0, 0))
            x, y = dx or x, dy or y
        # A new press must follow a tick with the button up, or the game cannot tell it is new.
        pressed = {name for name in _BUTTON_ACTIONS if self._taps[name] and name not in self._sent}
        self._sent = pressed | {
            name for name in _BUTTON_ACTIONS if name in held and not self._taps[name]
        }
        self._taps = +Counter(
            {name: self._taps[name] - (name in pressed) for name in _BUTTON_ACTIONS}
        )
        goal, self._goal = self._goal, None
        return Input(
            move=(x, y) if x or y else self._stick,
            fire="fire" in self._sent,
            attack="attack" in self._sent,
            interact="interact" in self._sent,
            run="run" in held,
            goto=goal,
        )
