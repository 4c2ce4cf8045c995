"""A game in progress. The same level, seed and inputs always give the same game."""

from itertools import chain, repeat
from typing import Self

from rpg.level.level import Level
from rpg.level.library import Library
from rpg.level.map_properties import WEATHERS
from rpg.sim import (
    ambushes,
    combat,
    countdowns,
    damage,
    drops,
    interaction,
    interpreter,
    item_use,
    pushing,
    shots,
    staging,
    talking,
    travel,
)
from rpg.sim.effects import Say
from rpg.sim.events import Event, EventKind
from rpg.sim.game_core import GameCore
from rpg.sim.game_start import find_game_start
from rpg.sim.input import Input
from rpg.sim.player import Player
from rpg.sim.rulebook import Effects, Trigger
from rpg.sim.scene_effects import PLAYER
from rpg.sim.sentences import sentence
from rpg.sim.state import Options
from rpg.sim.thing import Thing
from rpg.sim.walking import free_player
from rpg.space.batch_movement import MAX_BODIES

_IDLE = Input()
_HARDEST = 100
_MOST_DOORS_A_TICK = 30


class Game(GameCore):
    def __init__(
        self,
        level: Level,
        seed: int = 1,
        *,
        at: str | int | tuple[int, int] = "",
        monsters: int = 0,
        weather: str | None = None,
        players: int = 1,
    ) -> None:
        """`at` is an object's name or id, or a tile. `monsters` and `weather` add to the map's own.

        Raises MapError if the map has no such place, or if a script has a mistake.
        """
        if weather not in (None, *WEATHERS):
            raise ValueError(f"weather must be one of {', '.join(WEATHERS)}")
        if players < 1 or not 0 <= monsters <= MAX_BODIES:
            raise ValueError(f"a game needs a player, and has from 0 to {MAX_BODIES} monsters")
        where = ",".join(map(str, at)) if isinstance(at, tuple) else str(at)
        self.options = Options(seed, where, monsters, weather, players)
        self.library = Library(level, find_game_start(level))
        self.restart()

    @classmethod
    def unstarted(cls, library: Library, options: Options, first_release: bool = False) -> Self:
        """A game in which no rule or hook has run, for a save to fill or a replay to `restart`."""
        game = cls.__new__(cls)
        game.first_release = first_release
        game.clear(library, options)
        return game

    def restart(self) -> None:
        """Begin anew, with everything as it was at the start."""
        self.clear(self.library, self.options)
        start = self.library.start
        aim = (0, -1) if self.library.rules_on(start).controls == "tank" else (0, 1)
        self.declare_variables()
        self.players = [Player(index, aim=aim) for index in range(self.options.players)]
        travel.arrive(self, travel.destination(self, start, self.options.at), fresh=True)
        self.settle()
        self._events = []
        self.resume()  # the start may have a script, whose events come with the first tick

    def tick(self, wanted: Input = _IDLE, *rivals: Input) -> list[Event]:
        """Advance by 1/60 s, with an input for each player. Returns what happened."""
        self.resume()  # a test may have closed the dialogue box by hand
        inputs = chain([wanted], rivals, repeat(_IDLE))
        turns = [
            (player, each, interaction.press(player, each))
            for player, each in zip(self.players, inputs, strict=False)
        ]
        if wanted.skip and self.can_skip:
            self._skip()
        elif self.dialogue:
            talking.advance_dialogue(self, self.dialogue, wanted, turns[0][2])
        elif self.staging.doing:
            staging.advance(self)
        elif not self.outcome:
            self.ticks += 1
            for turn in turns:
                interaction.act(self, *turn)
            travel.go_through_door(self)
            for player in self.players:
                travel.cross_edge(self, player)
            self._advance_world()
        self.resume()
        events, self._events = self._events, []
        return events

    def run_rules(self, thing: Thing, trigger: Trigger, player: Player | None = None) -> None:
        """Carry out the first of a thing's rules for the trigger whose condition holds."""
        if rules := thing.rules_by_trigger.get(trigger):
            interpreter.run_rules(self, thing, rules, player or self.player)

    def carry_out(self, thing: Thing, effects: Effects, player: Player) -> None:
        interpreter.carry_out(self, thing, effects, player)

    def say(self, thing: Thing, text: str, speaker: str = "") -> None:
        """Show a text in the dialogue box, after any that are there already."""
        self.carry_out(thing, (Say(text, speaker),), self.player)

    @property
    def can_skip(self) -> bool:
        """Is a script under way, and not waiting for a choice?"""
        if self.dialogue:
            return bool(self.dialogue.line) and not self.dialogue.choices
        return bool(self.staging.doing)

    def resume(self) -> None:
        """Work through the queue, until something takes time. The map keeps up at each task."""
        self.settle()
        while self.queue and not self.is_held:
            interpreter.do_next_task(self)
            if self.travelling_to:
                self._follow_script_through_door()
            self.settle()
        if not self.queue:
            self.staging.camera, self.staging.is_dark = PLAYER, False

    def settle(self) -> None:
        """Bring things, layers and walls into line with the counters."""
        if self.counters != self.settled_counters:
            item_use.equip(self)
            self.settled_counters = counters = self.counters
            appeared, vanished = self.place.review(counters)
            for thing in vanished:
                self.place.remove_bodies(thing)
                thing.on_vanish(self)
            for thing in appeared:
                thing.on_arrive(self)
            if self.place.rebuild_walls(counters) or appeared:
                for player in self.players:
                    free_player(self, player)
                self.place.turn_to(self.player.floor)
                self.place.free_creatures()
        self.monsters.settle()
        self.people.settle()

    def _follow_script_through_door(self) -> None:
        """Each arrival may start a new script, so no one script's count can find such a loop."""
        travel.go_through_door(self)
        if sum(event.kind == EventKind.DOOR for event in self._events) > _MOST_DOORS_A_TICK:
            self.queue.clear()
            cause = f"An endless loop of <<go>> through {self.level.path.name} was stopped."
            self.emit(EventKind.NOTICE, text=cause)

    def _skip(self) -> None:
        """All happens as it would have, but at once and in silence."""
        while self.can_skip:
            self.dialogue = None
            staging.advance(self, to_its_end=True)
            self.resume()
        self._events = [event for event in self._events if event.kind != EventKind.SOUND]

    def _advance_world(self) -> None:
        place = self.place
        place.turn_to(self.player.floor)
        for thing in place.present(place.index.ticking):
            thing.on_tick(self)
        interpreter.reset_things(self)
        countdowns.advance_countdowns(self)
        pushing.press_plates(self)
        for ground in place.grounds.values():
            ground.paths.work()
        self.monsters.advance(self, self.haste)
        if len(self.people):
            self.people.advance(self, held=interaction.people_standing_still(self))
        shots.advance_shots(self)
        for player in self.players:
            place.turn_to(player.floor)
            combat.monsters_touch(self, player)
        place.turn_to(self.player.floor)
        drops.advance_drops(self)
        ambushes.watch_ambushes(self)
        if self.rules.has_difficulty:
            self._raise_difficulty()
        if not self.outcome and all(damage.is_out(self, player) for player in self.players):
            self.end("over", self.rules.over_text)

    def _raise_difficulty(self) -> None:
        rules, score = self.rules, max(player.score for player in self.players)
        rises = max(
            int(self.seconds // rules.difficulty_time) if rules.difficulty_time else 0,
            score // rules.difficulty_score if rules.difficulty_score else 0,
        )
        if (difficulty := min(rises + 1, _HARDEST)) > self.difficulty:
            self.difficulty = difficulty
            self.emit(EventKind.LEVEL, text=sentence("difficulty", number=difficulty))
