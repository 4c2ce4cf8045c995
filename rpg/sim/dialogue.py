"""A conversation in progress. The world stands still while there is one."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rpg.level.counters import Terms
from rpg.sim.input import Input

if TYPE_CHECKING:
    from rpg.sim.game import Game


@dataclass(frozen=True)
class Choice:
    label: str
    terms: Terms = field(default_factory=Terms)
    reply: str = ""
    key: str = ""  # under which its speaker remembers a gift


@dataclass
class Dialogue:
    thing: int  # the speaker's id
    speaker: str
    pages: list[str]
    choices: list[Choice] = field(default_factory=list)  # offered with the last page
    page: int = 0
    selected: int = 0

    @property
    def text(self) -> str:
        return self.pages[self.page]

    @property
    def offered(self) -> list[Choice]:
        """The choices to show now."""
        return self.choices if self.page == len(self.pages) - 1 else []


def pages_of(text: str) -> list[str]:
    """An empty line starts a new page."""
    return [page.strip() for page in re.split(r"\n\s*\n", text) if page.strip()]


def converse(game: Game, dialogue: Dialogue, wanted: Input, pressed: set[str]) -> None:
    offered = dialogue.offered
    if not offered:
        if "interact" in pressed:
            dialogue.page += 1
            game.dialogue = dialogue if dialogue.page < len(dialogue.pages) else None
            game.emit("page")
    elif wanted.choice is not None and 0 <= wanted.choice < len(offered):
        _choose(game, dialogue, offered[wanted.choice])
    elif "interact" in pressed:
        _choose(game, dialogue, offered[dialogue.selected])
    elif turn := ("down" in pressed) - ("up" in pressed):
        dialogue.selected = (dialogue.selected + turn) % len(offered)
        game.emit("select")


def deal(game: Game, thing_id: int, key: str, terms: Terms) -> None:
    """Carry out terms that are met, unless they are a gift that this thing has made already."""
    if terms.is_gift:
        given = game.place.memories.setdefault(thing_id, {}).setdefault("given", [])
        if key in given:
            return
        given.append(key)
    game.exchange(terms)


def _choose(game: Game, dialogue: Dialogue, choice: Choice) -> None:
    if not choice.terms.allows(game.counters):
        game.emit("locked")
        return
    game.emit("select")
    deal(game, dialogue.thing, choice.key, choice.terms)
    pages = pages_of(choice.reply)
    game.dialogue = Dialogue(dialogue.thing, dialogue.speaker, pages) if pages else None
