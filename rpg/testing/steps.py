"""What a test asks the player to do. Each step plays by real inputs, or fails with a picture."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rpg.level.counters import fold
from rpg.level.placed_object import describe
from rpg.level.properties import did_you_mean
from rpg.sim.effects import Choice, Travel, Win
from rpg.sim.events import Event
from rpg.sim.game import Game
from rpg.sim.input import ticks
from rpg.sim.thing import Thing
from rpg.sim.walker import Done, StuckError, Walker
from rpg.space.grid import centre_of, grown, overlap
from rpg.space.outline import Outline
from rpg.space.route import find_route
from rpg.testing.drawing import draw
from rpg.tiled.model import Point

Target = str | int | tuple[int, int] | Thing  # a name or class, an id, a tile, or the thing itself

_PATIENCE_TICKS = ticks(600)
_GATE_TICKS = 10  # a gate that has not opened by then will not
_BESIDE_TILES = 0.5


def walk_to(game: Game, target: Target, row: int | None = None) -> list[Event]:
    """Walk to a tile, or onto or up to an object. Returns what happened on the way."""
    __tracebackhide__ = True  # pytest then points at the test's own line
    if isinstance(target, int) and row is not None:
        target = target, row
    with _step(game, f"walk to {_named(target)}") as player:
        if isinstance(target, tuple):
            player.go_to_tile(*target)
        else:
            player.go_to_thing(_find(game, target))
    return player.happened


def use(game: Game, target: Target) -> list[str]:
    """Walk up to an object and use it. Returns the pages said, to the end or to a question."""
    __tracebackhide__ = True
    with _step(game, f"use {_named(target)}") as player:
        player.go_and_use(_find(game, target))
    return player.pages


def choose(game: Game, answer: str | int) -> list[str]:
    """Pick an answer by its label or its place from 0. Returns the pages said after it."""
    __tracebackhide__ = True
    with _step(game, f"choose {answer!r}") as player:
        player.answer(answer)
    return player.pages


class _TestPlayer(Walker):
    """Reads what is said, and leaves every question for the test to answer."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.deadline = _PATIENCE_TICKS
        self.happened: list[Event] = []
        self.pages: list[str] = []
        self.goal: Point | None = None

    def hear(self, events: list[Event]) -> None:
        self.happened += events
        super().hear(events)

    def talk(self, answers: Sequence[Choice] = ()) -> None:
        while self.game.is_held:
            dialogue = self.game.dialogue
            if not dialogue or ("interact" in self.player.held and not dialogue.offered):
                self.tick()
                continue
            self.pages.append(dialogue.text)
            if dialogue.offered:
                raise _QuestionError
            self.tick(interact=True)

    def go_to_tile(self, column: int, row: int) -> None:
        level = self.game.level
        self.goal = level.tile_to_pixel(column, row)
        if not level.grid.has_tile(column, row):
            raise StuckError(f"the map is {level.columns} by {level.rows} tiles")
        self._approach(self.goal, near=False)
        self.talk()

    def go_to_thing(self, thing: Thing) -> None:
        def arrived() -> bool:
            return thing.id in (*self.player.touching, *self.player.bumping)

        self.goal = goal = self._centre(thing)
        self._approach(goal, near=True, until=arrived)
        self.push(self._centre(thing), lambda: thing.id in self.game.place.opened or arrived())
        beside = grown(self.player.box, _BESIDE_TILES * self.game.level.grid.unit)
        if not (self.has_left or arrived() or overlap(beside, thing.box(self.game))):
            raise StuckError("there is no way there")
        self.talk()

    def go_and_use(self, thing: Thing) -> None:
        self.goal = goal = self._centre(thing)
        if not thing.usable(self.game.memory(thing)):
            raise StuckError("the interact key does nothing to it; `walk_to` touches it")
        self._approach(goal, near=True, until=lambda: self._is_near(thing))
        self.push(goal, lambda: self._is_near(thing))
        if self.has_left or not self._is_near(thing):
            raise StuckError("there is no way there")
        self.talk()
        self.pages.clear()
        self.use(thing)

    def answer(self, answer: str | int) -> None:
        while self.game.is_held and not (self.game.dialogue and self.game.dialogue.offered):
            self.tick(interact="interact" not in self.player.held)
        if not (dialogue := self.game.dialogue):
            raise StuckError("no question is being asked")
        labels = [choice.label for choice in dialogue.offered]
        folded = [fold(label) for label in labels]
        if isinstance(answer, str) and fold(answer) in folded:
            answer = folded.index(fold(answer))
        if isinstance(answer, str) or not 0 <= answer < len(labels):
            raise StuckError(f"the answers are {labels}")
        choice, before = dialogue.offered[answer], len(self.happened)
        self.tick(choice=answer)
        refused = any(each.kind == "locked" for each in self.happened[before:])
        if self.game.dialogue is dialogue and refused:
            refusal = next((each.text for each in self.happened[before:] if each.text), "")
            raise StuckError(f"'{choice.label}' cannot be picked now. {refusal}".strip(". "))
        self.talk()

    def _approach(self, goal: Point, near: bool, until: Done = bool) -> None:
        """Round doors and goals, and through the gates that the player can open."""
        game = self.game
        if game.outcome:
            raise StuckError(f"the game is {game.outcome}")
        try:
            self.talk()
            present = game.place.present()
            unlocked = [each for each in present if each.terms_met.allows(game.counters)]
            self.avoid = [
                each
                for each in unlocked
                if any(each.effects_of_kind(kind) for kind in (Travel, Win))
                if not each.area.touches((*goal, *goal))
            ]
            self._open_gates_to(goal, {each.id for each in unlocked if each.can_open})
            self.walk_to(goal, until, near=near)
        except _QuestionError:
            if not (until() or math.dist(self.player.position, goal) < game.level.grid.unit):
                raise StuckError("a question waits for `choose`") from None
            raise

    def _open_gates_to(self, goal: Point, gates: set[int]) -> None:
        game, half, start = self.game, self.player.half, self.player.position
        if gates <= game.place.opened or _leads_to(find_route(game.walls, half, start, goal), goal):
            return
        builder = game.level.floors.builder(game.place.floor)
        walls = builder.walls(game.counters, game.place.opened | gates)
        solids = filter(None, (each.solid_box(game) for each in game.place.present()))
        in_the_way = (box for box in solids if not overlap(box, (*goal, *goal)))
        around = [Outline.of_box(box).pixel_box for box in in_the_way]
        if _leads_to(route := find_route(walls, half, start, goal, around), goal):
            for point in route:
                self.push(point, lambda: self.player.stalled > _GATE_TICKS, _PATIENCE_TICKS)

    def _centre(self, thing: Thing) -> Point:
        return centre_of(thing.box(self.game))

    def _is_near(self, thing: Thing) -> bool:
        return overlap(grown(self.player.box, self.game.level.grid.unit), thing.box(self.game))


class _QuestionError(Exception):
    """Ends a step early and well: the dialogue box is waiting for an answer."""


@contextmanager
def _step(game: Game, what: str) -> Iterator[_TestPlayer]:
    __tracebackhide__ = True
    player = _TestPlayer(game)
    try:
        yield player
    except _QuestionError:
        pass
    except StuckError as error:
        column, row = game.level.pixel_to_tile(*game.player.position)
        where = f"The player is at tile {column},{row}, with {dict(game.inventory) or 'nothing'}."
        message = f"The player could not {what}: {error}.\n{where}\n{draw(game, player.goal)}"
        raise AssertionError(message) from None


def _leads_to(route: list[Point], goal: Point) -> bool:
    return bool(route) and math.dist(route[-1], goal) < 1


def _named(target: Target) -> str:
    if isinstance(target, Thing):
        return describe(target.source)
    if isinstance(target, tuple):
        return f"tile {target[0]},{target[1]}"
    return f"object {target}" if isinstance(target, int) else f"'{target}'"


def _find(game: Game, target: Target) -> Thing:
    """Of several that fit, the nearest that is still there. A name comes before a class."""
    things = [each for each in game.place.present() if each.id not in game.place.opened]
    if isinstance(target, str):
        found = [each for each in things if fold(each.name) == fold(target)]
        found = found or [each for each in things if each.class_name == fold(target)]
    elif isinstance(target, tuple):
        found = [each for each in things if game.level.pixel_to_tile(*each.position) == target]
        found = [each for each in found if each.usable(game.memory(each))] or found
    else:
        found = [each for each in things if target in (each, each.id)]
    if not found:
        names = {name for each in things for name in (each.name, each.class_name) if name}
        mend = did_you_mean(target, names) if isinstance(target, str) else ""
        raise StuckError(f"it is not on this map now.{mend}".rstrip("."))
    return min(found, key=lambda each: math.dist(each.position, game.player.position))
