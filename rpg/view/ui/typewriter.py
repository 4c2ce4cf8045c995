"""Types out a dialogue, and turns presses into its inputs. Nothing here needs OpenGL.

The simulation knows only the author's pages, not the typing or a page too long for the box. A press
that hurries the typing is sent as `attack`, which a dialogue ignores, so that a replay has it too.
"""

import math
from itertools import chain

from rpg import language
from rpg.level.sprite_sheets import Pixels
from rpg.sim.dialogue import Dialogue
from rpg.sim.input import TICKS_A_SECOND, Input
from rpg.view.ui import font, portraits
from rpg.view.ui.styled_text import Letter, in_language, wrapped
from rpg.yarn import Speech

TEXT_WIDTH, LINES = 280, 4
PORTRAIT_ROOM = portraits.SIDE + 8
LETTERS_A_TICK = {"slow": 0.4, "normal": 1.0, "fast": 2.5, "instant": math.inf}
_IDLE = Input()


class Typewriter:
    def __init__(self) -> None:
        self.dialogue: Dialogue | None = None
        self.speech = Speech("", "")  # the page, in the player's language
        self.portrait: Pixels | None = None
        self.speed = "normal"
        self._page: object = None
        self._choices: object = None
        self._rows: list[list[Letter]] = []  # from the top of the box to the end of the page
        self._ticks = 0.0  # spent on typing the rows in the box
        self._target: int | None = None  # the choice that the selection is moving to
        self._presses = 0
        self._wants_skip = False
        self._last = _IDLE

    @property
    def rows(self) -> list[list[Letter]]:
        """As far as they are typed."""
        shown, left = [], self._typed
        for row in self._rows[:LINES]:
            shown.append(row[: max(0, left)])
            left -= len(row)
        return shown

    @property
    def lines(self) -> list[str]:
        return ["".join(each.character for each in row) for row in self.rows]

    @property
    def is_typing(self) -> bool:
        return self._typed < sum(map(len, self._rows[:LINES]))

    @property
    def is_read(self) -> bool:
        return not self.is_typing and len(self._rows) <= LINES

    @property
    def is_choosing(self) -> bool:
        return bool(self.dialogue and self.dialogue.offered) and self.is_read

    def press(self) -> None:
        self._presses += 1

    def skip(self) -> None:
        self._wants_skip = True

    def point_at(self, choice: int) -> None:
        if self.dialogue and self.is_choosing:
            self._target = choice % len(self.dialogue.offered)

    def move_selection(self, step: int) -> None:
        if self.dialogue:
            self.point_at((self.dialogue.selected if self._target is None else self._target) + step)

    def next_input(self) -> Input:
        """The next tick's input. The simulation must see a release between two presses."""
        if self._wants_skip:
            self._wants_skip, self._presses = False, 0
            return Input(skip=True)
        if not self.dialogue or self._last != _IDLE:
            return _IDLE
        if self._target not in (None, self.dialogue.selected):
            count = len(self.dialogue.offered)
            ahead = ((self._target or 0) - self.dialogue.selected) % count
            return Input(move=(0, 1 if ahead <= count // 2 else -1))
        if not self._presses:
            return _IDLE
        self._presses -= 1
        return Input(interact=True) if self.is_read else Input(attack=True)

    def follow(
        self, dialogue: Dialogue | None, given: Input = _IDLE, *, portrait: Pixels | None = None
    ) -> None:
        """Call after each tick, with the input that it had."""
        hurried, self._last = given.attack and not self._last.attack, given
        self.dialogue, self.portrait = dialogue, portrait
        choices = dialogue and dialogue.choices
        if choices != self._choices:
            self._choices, self._target = choices, None
        # A script's line is not typed again when its options come up under it.
        said = dialogue and (dialogue.pages, dialogue.page, dialogue.line or choices)
        page = said, dialogue and dialogue.thing, portrait is None, language.code(), font.typeface
        if page != self._page:
            self._page, self._ticks, self._target = page, 0, None
            self._presses *= bool(dialogue)
            self._lay_out()
        elif hurried and self.is_typing:
            self._ticks = math.inf
        elif hurried and not self.is_read:
            self._rows, self._ticks = self._rows[LINES:], 0
        else:
            self._ticks += 1

    @property
    def _typed(self) -> int:
        """How many letters of the box are shown."""
        speed, due, count = LETTERS_A_TICK.get(self.speed, 1), 0.0, 0
        for letter in chain(*self._rows[:LINES]):
            due += (1 + letter.pause_ms * TICKS_A_SECOND / 1000) / speed
            count += due <= self._ticks
        return count

    def _lay_out(self) -> None:
        if not (dialogue := self.dialogue):
            self._rows = []
            return
        self.speech = in_language(dialogue.speaker, dialogue.text, dialogue.line)
        self._rows = wrapped(self.speech, TEXT_WIDTH - PORTRAIT_ROOM * (self.portrait is not None))
