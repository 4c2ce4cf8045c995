"""Types out a dialogue, and turns presses into its inputs. Nothing here needs OpenGL.

The simulation knows only the author's pages, not the typing or a page too long for the box. A press
that hurries the typing is sent as `attack`, which a dialogue ignores, so that a replay has it too.
"""

from rpg import language
from rpg.sim.dialogue import Dialogue
from rpg.sim.input import Input
from rpg.view.ui import font

TEXT_WIDTH, LINES = 280, 4
_LETTERS_A_TICK = 1.0
_IDLE = Input()


class Typewriter:
    def __init__(self) -> None:
        self.dialogue: Dialogue | None = None
        self._page: object = None
        self._lines: tuple[str, ...] = ()  # from the top of the box to the end of the page
        self._typed = 0.0
        self._target: int | None = None  # the choice that the selection is moving to
        self._presses = 0
        self._last = _IDLE

    @property
    def lines(self) -> list[str]:
        """As far as they are typed."""
        shown, left = [], int(self._typed)
        for line in self._lines[:LINES]:
            shown.append(line[: max(0, left)])
            left -= len(line)
        return shown

    @property
    def is_typing(self) -> bool:
        return self._typed < sum(map(len, self._lines[:LINES]))

    @property
    def is_read(self) -> bool:
        return not self.is_typing and len(self._lines) <= LINES

    @property
    def is_choosing(self) -> bool:
        return bool(self.dialogue and self.dialogue.offered) and self.is_read

    def press(self) -> None:
        self._presses += 1

    def point_at(self, choice: int) -> None:
        if self.dialogue and self.is_choosing:
            self._target = choice % len(self.dialogue.offered)

    def move_selection(self, step: int) -> None:
        if self.dialogue:
            self.point_at((self.dialogue.selected if self._target is None else self._target) + step)

    def next_input(self) -> Input:
        """The next tick's input. The simulation must see a release between two presses."""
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

    def follow(self, dialogue: Dialogue | None, given: Input = _IDLE) -> None:
        """Call after each tick, with the input that it had."""
        hurried, self._last = given.attack and not self._last.attack, given
        self.dialogue = dialogue
        page = dialogue and (dialogue.thing, dialogue.pages, dialogue.page, dialogue.choices)
        if page != self._page:
            self._page, self._typed, self._target = page, 0, None
            self._lines = font.wrap(language.text(dialogue.text), TEXT_WIDTH) if dialogue else ()
            self._presses *= bool(dialogue)
        elif hurried and self.is_typing:
            self._typed = sum(map(len, self._lines))
        elif hurried and not self.is_read:
            self._lines, self._typed = self._lines[LINES:], 0
        else:
            self._typed += _LETTERS_A_TICK
