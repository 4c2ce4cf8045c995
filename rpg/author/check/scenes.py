"""One map in one state of the game: its rooms, and the moves that each offers."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rpg.author.check.afar import may_be_met
from rpg.author.check.deals import HOSTILE, TOUCHED, Actor, Counts, Deal, options, tests_of
from rpg.author.check.sites import Landing, Site
from rpg.author.check.stakes import Stakes, rules_of
from rpg.level.placed import Placed
from rpg.sim.creature import Creature
from rpg.space.walls import Walls
from rpg.tiled.model import Point


class Move(NamedTuple):
    kind: str  # walk, touch, door, hop, cross, open, use or fight
    site: Site
    plot: int
    stand: Point
    toward: Point
    to: Landing
    actor: Actor | None = None
    deals: tuple[Deal, ...] = ()

    @property
    def aim(self) -> object:
        """What it is in any state of the game. What a touch sets off is not up to the player."""
        return self[1:5] if self.kind in ("walk", "touch", "door") else self


class Doubt(NamedTuple):
    """Something that the search cannot judge."""

    thing: Placed | None
    reason: str


@dataclass(eq=False)
class Room:
    """Plots between which the player can walk with nothing happening."""

    scene: Scene
    plots: list[int]
    ways: list[Move] = field(default_factory=list)  # these make no deal as they set out
    moves: list[Move] = field(default_factory=list)
    offers: dict[object, Move] = field(default_factory=dict)  # by aim, with every variant
    doubts: list[Doubt] = field(default_factory=list)

    @cached_property
    def anchor(self) -> tuple[bool, int, int]:
        """The least of these among joined rooms stands for them all."""
        site = self.scene.site
        return min((bool(site.touched[plot]), site.index, plot) for plot in self.plots)


class Scene:
    def __init__(self, site: Site, stakes: Stakes, counts: Counts, flags: int) -> None:
        self.site, self._stakes, self._counts, self._flags = site, stakes, counts, flags
        self.solid = {i for i, each in enumerate(site.pieces) if each.solid(counts, flags)}
        self.options = {
            actor: found
            for actor in site.actors
            if actor.matters and (found := self._options(actor))
        }
        self._rooms: dict[int, Room] = {}
        self._watched = {name for each in site.pieces for name, _ in each.tests} | {
            name
            for actor in site.actors
            if actor.matters and actor.kind in TOUCHED
            for rule in rules_of(actor)
            for name, _ in tests_of(rule)
        }

    def is_free(self, plot: int) -> bool:
        return bool(plot) and self.solid.isdisjoint(self.site.ground.pieces[plot])

    def live(self, plot: int) -> list[Actor]:
        return [each for each in self.site.touched[plot] if each in self.options]

    def present(self, plot: int) -> list[Actor]:
        return [each for each in self.site.touched[plot] if each.present.applies(self._counts)]

    def firing(self, plot: int, touching: Container[Actor]) -> list[Actor]:
        """What acts on a player who comes to a plot, already touching some things."""
        return [each for each in self.live(plot) if each.steady or each not in touching]

    @cached_property
    def walls(self) -> Walls:
        gates = (each for each in self.site.pieces if each.owner and self._flags & each.flag)
        opened = {each.owner.id for each in gates if each.owner}
        return self.site.level.walling.walls(self._counts, opened)

    def room(self, plot: int) -> Room:
        if plot not in self._rooms:
            room, live = Room(self, [plot]), self.live(plot)
            self._rooms[plot] = room
            for each in room.plots:
                for other in self.site.ground.borders[each]:
                    if (
                        other not in self._rooms
                        and self.is_free(other)
                        and self.live(other) == live
                    ):
                        self._rooms[other] = room
                        room.plots.append(other)
            room.plots.sort()
            self._furnish(room)
        return self._rooms[plot]

    def _options(self, actor: Actor) -> list[tuple[tuple[Deal, ...], str]]:
        if actor.kind == "strange":
            return [((), "Python")] * actor.present.applies(self._counts)
        found = options(actor, self._counts, self._flags)
        if actor.kind in ("door", "goal"):
            return found
        return [each for each in found if any(map(self._changes, each[0]))]

    def _changes(self, deal: Deal) -> bool:
        wanted = (
            self._counts[name] < self._stakes.limits[name] for name in self._stakes.gains(deal)
        )
        return bool(deal.flag or deal.terms.takes) or any(wanted)

    def _furnish(self, room: Room) -> None:
        alike: set[object] = set()

        def offer(move: Move, outcome: object) -> None:
            """Where the player stands matters only if the map changes round them."""
            room.offers[move.aim] = move
            changed = (n for d in move.deals for n, _ in d.terms.gives + d.terms.takes)
            if outcome not in alike or not self._watched.isdisjoint(changed):
                alike.add(outcome)
                calm = move.kind in ("walk", "door", "hop", "cross") and not move.deals
                (room.ways if calm else room.moves).append(move)

        def awkwardness(move: Move) -> tuple[bool, int]:
            return ground.is_cramped(move.stand), len(self.site.touched[move.to.plot])

        ground = self.site.ground
        steps = (move for plot in room.plots for move in self._steps(room, plot))
        for move in sorted(steps, key=awkwardness):
            offer(move, move.actor if move.kind == "door" else move.to.plot)
        for move in (move for plot in room.plots for move in self._leaps(room, plot)):
            offer(move, (move.actor, move.to.site, move.to.plot))
        acts = (move for plot in room.plots for move in self._acts(room, plot))
        for move in sorted(acts, key=awkwardness):
            offer(move, (move.actor, move.deals))
        room.doubts += [
            Doubt(each, "its class is written in Python") for each in self.site.strangers
        ]
        self._doubt_the_distant(room)

    def _steps(self, room: Room, plot: int) -> list[Move]:
        site, moves = self.site, []
        for other, (stand, toward) in site.ground.borders[plot].items():
            if not self.is_free(other):
                for piece in (site.pieces[each] for each in site.ground.pieces[other] & self.solid):
                    if piece.vague:
                        room.doubts.append(Doubt(piece.owner, _depends(piece.vague, piece.label)))
            elif self._rooms.get(other) is not room:
                firing = self.firing(other, site.touched[plot])
                if any(self._doubted(room, each, self.options[each][0][1]) for each in firing):
                    continue
                deals = tuple(deal for each in firing for deal in self.options[each][0][0])
                kind = "touch" if deals else "door" if firing else "walk"
                actor = firing[-1] if firing else None
                to = Landing(site, other, toward)
                moves.append(Move(kind, site, plot, stand, toward, to, actor, deals))
        return moves

    def _leaps(self, room: Room, plot: int) -> list[Move]:
        moves = []
        for stand, toward, to, ledge in self.site.leaps.get(plot, ()):
            deals, vague = self.options.get(ledge, [((), "")])[0] if ledge else ((), "")
            if ledge and not (ledge.present.applies(self._counts) and self.is_free(to.plot)):
                continue
            if not (ledge and self._doubted(room, ledge, vague or ledge.present.vague)):
                kind = "hop" if ledge else "cross"
                moves.append(Move(kind, self.site, plot, stand, toward, to, ledge, deals))
        return moves

    def _acts(self, room: Room, plot: int) -> list[Move]:
        site, moves = self.site, []
        for actor in site.met[plot]:
            kind = "open" if actor.kind == "gate" else "fight" if actor.kind in HOSTILE else "use"
            for deals, vague in self.options.get(actor, ()) if actor.kind not in TOUCHED else ():
                if vague and kind != "open" and self._stakes.is_futile(deals):
                    continue
                if not self._doubted(room, actor, vague):
                    # Under a wall that may appear, the very spot decides the side one ends up on.
                    moves += [
                        Move(
                            kind,
                            site,
                            plot,
                            at,
                            actor.thing.position,
                            Landing(site, plot, at),
                            actor,
                            deals,
                        )
                        for at in site.ground.spots(plot)[: None if site.ground.pieces[plot] else 1]
                    ]
        return moves

    def _doubted(self, room: Room, actor: Actor, vague: str) -> bool:
        if vague and actor.kind != "strange":
            room.doubts.append(Doubt(actor.thing, _depends(vague, "it")))
        return bool(vague)

    def _doubt_the_distant(self, room: Room) -> None:
        for actor, found in self.options.items():
            thing = actor.thing
            if (
                isinstance(thing, Creature)
                and not all(self._stakes.is_futile(deals) for deals, _ in found)
                and set(self.site.plots_of[actor]).isdisjoint(room.plots)
                and may_be_met(self.site, self.walls, thing, tuple(room.plots))
            ):
                reason = "the player cannot walk to it, but it may come near or be shot from afar"
                room.doubts.append(Doubt(thing, reason))


def _depends(counter: str, what: str) -> str:
    return f"{what} depends on '{counter}', which changes with how well the game is played"
