"""Carries out rules in play, and queues what must wait for the dialogue box or a scene."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import Any

from rpg.level.counters import KEPT_BY_GAME
from rpg.sim import (
    countdowns,
    drops,
    effects,
    pushing,
    rulebook,
    scene_effects,
    spawning,
    staging,
    talking,
    travel,
    walking,
)
from rpg.sim.creature import Creature
from rpg.sim.damage import hurt_player
from rpg.sim.dialogue import pages_of
from rpg.sim.events import EventKind
from rpg.sim.game_core import GameCore
from rpg.sim.input import ticks
from rpg.sim.map_edges import offset_of
from rpg.sim.obstacles import Block
from rpg.sim.player import Player
from rpg.sim.rulebook import GONE, Effect, Effects, Facts, If, Mark, Rule
from rpg.sim.script import RunNode, ScriptFault
from rpg.sim.sentences import sentence, spoken
from rpg.sim.shop import Shop
from rpg.sim.state import Task
from rpg.sim.thing import Thing
from rpg.space.grid import shifted
from rpg.yarn import Location


class _LiveFacts(Facts):
    """The facts of a game in progress, where some counters are the acting player's."""

    def __init__(self, game: GameCore, thing: Thing, player: Player) -> None:
        super().__init__(game.counters, game.memory(thing), game.story, game.notes)
        self._game, self._player = game, player

    def add(self, name: str, change: int) -> None:
        self._game.change_counter(self._player, name, change)
        self.counters = self._game.counters

    def put(self, name: str, value: Any) -> None:
        if name in KEPT_BY_GAME:
            self.add(name, int(value) - self.counters[name])
        else:
            self._game.put(name, value)
            self.counters = self._game.counters

    def chance(self, count: int) -> int:
        return int(self._game.random.integers(count))


def run_rules(game: GameCore, thing: Thing, rules: list[Rule], player: Player) -> None:
    rule = rulebook.first_to_hold(rules, _LiveFacts(game, thing, player))
    if not rule or (player.index and thing.ignores_rivals):
        return
    if game.outcome and rule.has(effects.Win, RunNode):
        return
    if game.first_release:
        carry_out(game, thing, _as_first_released(rule.effects), player)
    elif game.queue and rule.has(effects.Say, effects.Win, RunNode):
        # The whole rule waits, so that its gift comes with its speech.
        game.queue.append(_task(game, thing, [If(rule.when, rule.effects)], player))
    else:
        carry_out(game, thing, rule.effects, player)


def carry_out(game: GameCore, thing: Thing, todo: Iterable[Effect], player: Player) -> None:
    """Go through effects until one fails, or one takes time and the rest are queued."""
    pending, facts = list(todo), _LiveFacts(game, thing, player)
    for effect in rulebook.run(pending, facts):
        if isinstance(effect, Shop):
            effect = _open_shop(game, effect)
        if isinstance(effect, effects.Say):
            choices = effect.offered(facts)
            if not (pages := pages_of(effect.text) or [""] * bool(choices)):
                continue
            if game.is_held and not game.first_release:
                game.queue.append(_task(game, thing, [effect, *pending], player))
                return
            talking.open_dialogue(game, thing, effect, pages, choices)
        elif isinstance(effect, scene_effects.StageEffect):
            staging.begin(game, effect)
            if not (game.staging.doing or isinstance(effect, scene_effects.Wait)):
                continue
        elif _perform(game, thing, effect, player):
            continue
        else:
            return
        game.queue.insert(0, _task(game, thing, pending, player))
        return


def reset_things(game: GameCore) -> None:
    """Things whose `Reset` has come due forget their marks."""
    for thing in game.place.present(game.place.index.resetting):
        memory = game.place.memories.get(thing.id)
        # What was taken before the map was edited to bring it back has no time, and is due now.
        if memory and memory.get("back_at", 0 if GONE in memory else inf) <= game.ticks:
            memory.clear()
            game.mark_walls_stale()  # the thing may be a wall again


def do_next_task(game: GameCore) -> None:
    task = game.queue.pop(0)
    if task.effects and (thing := game.thing_of(task)):
        carry_out(game, thing, task.effects, game.players[task.player])


def _open_shop(game: GameCore, shop: Shop) -> effects.Say:
    if unpriced := shop.unpriced(game.library.items):
        game.emit(EventKind.NOTICE, text=sentence("shop.unpriced", items=", ".join(unpriced)))
    return shop.opened(game.library.items)


def _task(game: GameCore, thing: Thing, todo: list[Effect], player: Player) -> Task:
    return Task(game.library.key(thing.level.path), thing.id, player.index, todo)


def _perform(game: GameCore, thing: Thing, effect: Effect, player: Player) -> bool:
    """Do what an effect does beyond changing facts. Returns whether its rule goes on."""
    match effect:
        case Mark() if thing.blocks:
            game.mark_walls_stale()
        case effects.Exchange() if gained := spoken(effect.gives):
            game.emit(EventKind.GAIN, player.position, gained)
        case effects.Emit():
            look = thing.event_look if effect.kind == EventKind.BROKE else None
            dx, dy = offset_of(game, thing, player)
            position = thing.position[0] + dx, thing.position[1] + dy
            game.emit(effect.kind, None if effect.at_player else position, effect.text, look)
        case effects.Travel() if game.place.is_barred and thing.effects_of_kind(effects.Travel):
            game.emit(EventKind.LOCKED, text=sentence("locked.ambush"))
            return False
        case effects.Travel():
            return travel.start_travel(game, effect.to or thing.level.path, effect.at)
        case effects.Hop():
            box = shifted(thing.area.pixel_box, *offset_of(game, thing, player))
            return walking.hop(game, player, box, effect.direction)
        case effects.Win():
            game.end("won", effect.text)
        case effects.Lose():
            game.end("over", effect.text)
        case ScriptFault():
            where = Location(Path(effect.file).name, effect.line)
            game.emit(EventKind.NOTICE, text=f"{where}: {effect.message}")
        case effects.Hurt():
            hurt_player(game, player, effect.damage)
        case effects.Pace():
            player.pace *= effect.factor
        case effects.Power():
            game.empower(player, effect.name, effect.seconds)
        case effects.Countdown():
            countdowns.set_countdown(game, thing, effect.seconds)
        case effects.Slide() if isinstance(thing, Block):
            return pushing.slide(game, thing, player)
        case effects.Drop():
            at = game.place.fallen_at if isinstance(thing, Creature) else thing.position
            drops.drop(game, effect.chances, at, thing.floor_number)
        case effects.Reset():
            game.memory(thing)["back_at"] = game.ticks + ticks(effect.seconds)
        case effects.Appear(None) if isinstance(thing, Creature):
            spawning.put(game, thing, thing.whereabouts(game.place.memories.get(thing.id, {})))
        case effects.Appear(int(count)) if isinstance(thing, Creature):
            spawning.scatter(game, thing, thing.area, count)
        case effects.Replenish() if isinstance(thing, Creature):
            spawning.replenish(game, thing, effect)
    return True


def _as_first_released(todo: Effects) -> Effects:
    """The first release gave a gift before a speech's first page, and not with its last."""
    says = [each for each in todo if isinstance(each, effects.Say)]
    if len(says) < 2:
        return todo
    whole = replace(says[-1], text="\n\n".join(each.text for each in says), starts_talk=True)
    return *(each for each in todo if each not in says), whole
