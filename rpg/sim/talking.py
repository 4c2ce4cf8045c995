"""The dialogue box in play: opening it, turning its pages, choosing, and the history."""

from rpg.sim.dialogue import Dialogue, Said
from rpg.sim.effects import Choice, Say
from rpg.sim.events import EventKind
from rpg.sim.game_core import GameCore
from rpg.sim.input import Input
from rpg.sim.thing import Thing

MAX_HISTORY = 200


def open_dialogue(
    game: GameCore, thing: Thing, say: Say, pages: list[str], choices: list[Choice]
) -> None:
    game.dialogue = Dialogue(
        thing.id, say.speaker, pages, choices, line=say.line, again=say.again, currency=say.currency
    )
    _remember_page(game, game.dialogue)
    if say.starts_talk:
        game.emit(EventKind.TALK)


def advance_dialogue(game: GameCore, dialogue: Dialogue, wanted: Input, pressed: set[str]) -> None:
    """One tick of reading: turn a page, or move among the choices, or pick one."""
    offered = dialogue.offered
    if not offered:
        if "interact" in pressed:
            dialogue.page += 1
            game.emit(EventKind.PAGE)
            if dialogue.page == len(dialogue.pages):
                game.dialogue = None
            else:
                _remember_page(game, dialogue)
    elif wanted.choice is not None and 0 <= wanted.choice < len(offered):
        _choose(game, dialogue, wanted.choice)
    elif "interact" in pressed:
        _choose(game, dialogue, dialogue.selected)
    elif turn := ("down" in pressed) - ("up" in pressed):
        dialogue.selected = (dialogue.selected + turn) % len(offered)
        game.emit(EventKind.SELECT)


def can_choose(game: GameCore, choice: Choice) -> bool:
    return choice.allowed.allows(game.counters) and not is_sold_out(game, choice)


def is_sold_out(game: GameCore, choice: Choice) -> bool:
    keeper = game.thing_of(game.queue[0]) if choice.item else None
    return keeper is not None and not choice.allowed.fits(game.memory(keeper))


def _choose(game: GameCore, dialogue: Dialogue, index: int) -> None:
    choice = dialogue.offered[index]
    dialogue.selected = index if dialogue.is_shop else dialogue.selected
    if not can_choose(game, choice):
        game.emit(EventKind.LOCKED)
    elif choice.item and (keeper := game.thing_of(game.queue[0])):
        game.carry_out(keeper, choice.effects, game.players[game.queue[0].player])
    else:
        game.emit(EventKind.SELECT)
        game.queue[0].effects[:0] = choice.effects
        _remember(game, Said("", choice.label, choice.line, is_answer=True))
        game.dialogue = None


def _remember_page(game: GameCore, dialogue: Dialogue) -> None:
    said = Said(dialogue.speaker, dialogue.text, dialogue.line)
    # A line stays in view under options that come a little after it.
    if said.text and not (dialogue.choices and game.history[-1:] == [said]):
        _remember(game, said)


def _remember(game: GameCore, said: Said) -> None:
    game.history = [*game.history[1 - MAX_HISTORY :], said]
