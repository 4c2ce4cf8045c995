"""The states of a whole game, and the moves from one to the next."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from rpg.author.check.deals import Actor, Counts, Deal, carry_out, tests_of
from rpg.author.check.realm import Realm
from rpg.author.check.scenes import Doubt, Move, Room, Scene
from rpg.author.check.sites import Landing, Site, sites_of
from rpg.author.check.stakes import Stakes, rules_of
from rpg.space.movement import nearest_free

_LONGEST_CHAIN = 64  # of things that set one another off under a player who stands still
_SCENES_KEPT = 20_000
_MOVE_COST = 4  # in steps, against 1 for looking down one way


class State(NamedTuple):
    site: int  # -1 once the game is won
    plot: int
    counts: tuple[int, ...]
    flags: int


WON = State(-1, 0, (), 0)


class OutOfStepsError(Exception):
    pass


class Survey(NamedTuple):
    """What lies within the ground from which the player can always come back."""

    state: State  # with its position made the same for all that ground
    moves: list[Move]  # the one-way exits too
    doubts: list[Doubt]


@dataclass
class _Turn:
    """A move being played out."""

    counts: Counts
    flags: int
    made: list[Deal]


class World:
    def __init__(self, realm: Realm) -> None:
        self.sites = sites_of(realm)
        self.stakes = Stakes(self.sites)
        self.entrance = self.sites[0].landing(*realm.arrival(realm.start, ""))
        self.steps_left: float = math.inf
        self._scenes: dict[object, Scene] = {}
        self._keys = [self._key_maker(site) for site in self.sites]

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise OutOfStepsError

    def begin(self, made: list[Deal] | None = None) -> State | Doubt:
        turn = _Turn(dict.fromkeys(self.stakes.names, 0), 0, [] if made is None else made)
        return self._settle(turn, self.entrance, None)

    def counts(self, state: State) -> Counts:
        return dict(zip(self.stakes.names, state.counts, strict=True))

    def scene(self, site: Site, counts: tuple[int, ...], flags: int) -> Scene:
        key = self._keys[site.index](counts, flags)
        if key not in self._scenes:
            if len(self._scenes) > _SCENES_KEPT:
                self._scenes.clear()
            self.spend(4 * len(site.ground))
            named = dict(zip(self.stakes.names, counts, strict=True))
            self._scenes[key] = Scene(site, self.stakes, named, flags)
        return self._scenes[key]

    def play(self, state: State, move: Move, made: list[Deal] | None = None) -> State | Doubt:
        """`made` is given the deals that are made, those that are set off on the way too."""
        self.spend(_MOVE_COST)
        turn = _Turn(self.counts(state), state.flags, [] if made is None else made)
        touching = self.scene(move.site, state.counts, state.flags).present(move.plot)
        if move.kind != "touch":
            self._make(turn, move.deals)
        return self._settle(turn, move.to, touching if move.to.site is move.site else None)

    def survey(self, state: State) -> Survey:
        lead = Guide(self, state)
        rooms, sources = [lead.here], {lead.here: list[Room]()}
        links: dict[Room, list[tuple[Move, Room | None]]] = {}
        for room in rooms:
            links[room] = lead.onward(room)
            for _, to in links[room]:
                if to:
                    if to not in sources:
                        rooms.append(to)
                    sources.setdefault(to, []).append(room)
        home, joined = [lead.here], {lead.here}
        for room in home:
            for source in sources[room]:
                if source not in joined:
                    joined.add(source)
                    home.append(source)
        moves = [move for room in home for move in room.moves]
        moves += [way for room in home for way, to in links[room] if to not in joined]
        self.spend(len(moves))
        _, site, plot = min(room.anchor for room in home)
        doubts = [doubt for room in home for doubt in room.doubts]
        state = state._replace(site=site, plot=plot)
        counts = self.counts(state) if self.stakes.inexact else {}
        for name in sorted(self.stakes.inexact):
            if counts[name] > (cap := self.stakes.caps[name]):
                doubts.append(Doubt(None, f"it gathers no more than {cap:,} of '{name}'"))
                # The true count is lost from here on, and with this counter it would tell.
                moves = [] if name in self.stakes.harmful else moves
        return Survey(state, moves, doubts)

    def _make(self, turn: _Turn, deals: Iterable[Deal]) -> None:
        for deal in deals:
            if deal.terms.allows(turn.counts):
                turn.flags = carry_out([deal], turn.counts, turn.flags, self.stakes.limits)
                turn.made.append(deal)

    def _settle(self, turn: _Turn, at: Landing, touching: list[Actor] | None) -> State | Doubt:
        """Play out all that befalls a player who comes to a place. None: by a door or an edge."""
        for _ in range(_LONGEST_CHAIN):
            site, plot, point, spawn = at
            scene = self.scene(site, tuple(turn.counts.values()), turn.flags)
            if not scene.is_free(plot):
                point = nearest_free(scene.walls, point, site.half) or point
                plot = int(site.ground.plot_at(*point))
                if not scene.is_free(plot):
                    return Doubt(
                        None, f"the player can be shut inside a wall in {site.level.path.name}"
                    )
            at = Landing(site, plot, point)
            if touching is None:
                touching = [each for each in site.touched[plot] if each.kind == "door"]
            firing = [spawn] if spawn and spawn in scene.options else scene.firing(plot, touching)
            if not firing:
                return State(site.index, plot, tuple(turn.counts.values()), turn.flags)
            touching = touching if firing[0] is spawn else scene.present(plot)
            for actor in firing:
                deals, vague = scene.options[actor][0]
                if vague:
                    return Doubt(actor.thing, f"the player lands on it, and it depends on {vague}")
                if not all(deal.terms.allows(turn.counts) for deal in deals):
                    continue
                self._make(turn, deals)
                if actor.kind == "goal":
                    return WON
                if actor.kind == "door":
                    at, touching = site.doors[actor], None
        return Doubt(None, "things set one another off without end")

    def _key_maker(self, site: Site) -> Callable[[tuple[int, ...], int], object]:
        """All that a map's scene depends on. Counts above all that it could ask for are alike."""
        actors = [each for each in site.actors if each.matters]
        deals = [deal for actor in actors for deal in actor.all_deals()]
        mask = sum({deal.flag for deal in deals})
        tests = [test for actor in actors for rule in rules_of(actor) for test in tests_of(rule)]
        tests += [test for piece in site.pieces for test in piece.tests]
        tests += [
            (name, self.stakes.limits[name])
            for deal in deals
            if not deal.flag
            for name in self.stakes.gains(deal)
        ]
        tops: Counts = {}
        for name, amount in tests:
            tops[name] = tops.get(name, 0) + amount
        if not tops:
            return lambda _, flags: (site, flags & mask)
        indices = [self.stakes.names.index(name) for name in tops]
        pick, most = itemgetter(*indices, indices[0]), list(tops.values())
        return lambda counts, flags: (site, flags & mask, *map(min, pick(counts), most))


class Guide:
    """Follows the ways that change nothing, in one state."""

    def __init__(self, world: World, state: State) -> None:
        self._world, self._state = world, state
        self._scenes: dict[Site, Scene] = {}
        self.here = self._scene(world.sites[state.site]).room(state.plot)

    def onward(self, room: Room) -> list[tuple[Move, Room | None]]:
        """Each way out and where it leads; None if something happens on getting there."""
        self._world.spend(1 + len(room.ways))
        found: list[tuple[Move, Room | None]] = []
        for way in room.ways:
            by_door = way.actor if way.kind == "door" else None
            site, plot, _, spawn = way.site.doors[by_door] if by_door else way.to
            scene = self._scene(site)
            if not scene.is_free(plot):
                found += [(way, None)] * bool(by_door)
                continue
            busy = spawn in scene.options
            if site.touched[plot] and not busy:
                doors = [each for each in site.touched[plot] if each.kind == "door"]
                put_down = by_door or site is not way.site
                busy = bool(scene.firing(plot, doors if put_down else site.touched[way.plot]))
            found.append((way, None if busy else scene.room(plot)))
        return found

    def _scene(self, site: Site) -> Scene:
        if site not in self._scenes:
            self._scenes[site] = self._world.scene(site, self._state.counts, self._state.flags)
        return self._scenes[site]
