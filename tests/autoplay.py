"""Carries out `rpg check`'s steps in the real simulation, by `rpg.Input`s alone.

    game = rpg.Game(rpg.load_level("maps/village.tmx"))
    inputs = win(game)              # or: carry_out(game, verdict.steps)

It steers round whatever a step says not to touch, hits back at monsters that come near, and finds
its way on again after being caught. `StuckError` says which step it could not do.
"""

import math
from contextlib import suppress

import numpy as np

import rpg
from rpg.author.check import check
from rpg.level.sheets import FACINGS
from rpg.sim import combat
from rpg.sim.interaction import within_reach
from rpg.space.free_space import FreeSpace
from rpg.space.grid import overlap
from rpg.space.movement import box_at
from rpg.space.route import find_route

STEP_SECONDS = 120  # of game time, for one step
_STALLED_TICKS = 45  # more than it takes to squeeze past someone
_GUARD_TILES = 4


class StuckError(AssertionError):
    pass


class _SetBackError(Exception):
    """The player was caught, and is back where it came onto the map."""


def win(game, *, watch=None):
    """Check the game and play its walkthrough. Returns the inputs, which replay the win."""
    start = game.library.start
    (verdict,) = check(start.world.path if start.world else start.path).verdicts
    assert verdict.finishable, verdict.problems
    inputs = carry_out(game, verdict.steps, watch=watch)
    assert game.outcome == "won", "the steps were carried out, but the game is not won"
    return inputs


def carry_out(game, steps, *, watch=None):
    """`watch(game, events)` is called after each tick. Returns the inputs."""
    pilot = _Pilot(game, watch)
    for step in steps:
        for _ in range(step.times):
            if not game.outcome:
                pilot.perform(step)
    pilot.rest()
    return pilot.inputs


class _Pilot:
    def __init__(self, game, watch):
        self.game, self.watch = game, watch
        self.inputs = []
        self.step = None
        self.deadline = math.inf
        self.kinds = set()  # of the events since the step began
        self.since_arrival = []  # the steps done on this map, of which some may need doing again

    @property
    def player(self):
        return self.game.player

    def perform(self, step):
        self.step, self.deadline = step, math.inf
        self.rest()
        while not self.game.outcome:
            self.step, self.kinds = step, set()
            self.deadline = len(self.inputs) + STEP_SECONDS * 60
            if self.game.level.path != step.map:
                self.fail(f"the player is on {self.game.level.path.name}")
            try:
                getattr(self, step.kind)()
                break
            except _SetBackError:
                self.recover()
        if self.game.outcome == "over":
            self.fail("the game is over")
        moved_on = self.kinds & {"door", "crossed"}
        self.since_arrival = [] if moved_on else [*self.since_arrival, step]

    def recover(self):
        """Wait to come back, then take again the ledges and wrapped edges that led here."""
        while not self.player.in_play and not self.game.outcome:
            with suppress(_SetBackError):
                self.tick()
        step, done, self.since_arrival = self.step, self.since_arrival, []
        for each in done:
            if each.kind in ("hop", "cross") and not self.can_walk_to(step.stand):
                self.perform(each)

    def fail(self, why):
        tile = self.game.level.pixel_to_tile(*self.player.position)
        raise StuckError(f"{why}, at tile {tile} with {dict(self.game.inventory)}: {self.step}")

    def tick(self, **wanted):
        if len(self.inputs) > self.deadline:
            self.fail("it took too long")
        self.inputs.append(rpg.Input(**wanted))
        events = self.game.tick(self.inputs[-1])
        self.kinds.update(event.kind for event in events)
        if self.watch:
            self.watch(self.game, events)
        if any(event.kind == "caught" for event in events):
            raise _SetBackError

    def rest(self):
        """Let a hop end and whatever is underfoot act, and close what it says."""
        with suppress(_SetBackError):
            for _ in range(3):
                while self.game.ticks < self.player.hop_until and not self.game.outcome:
                    self.converse()
                    self.tick()
                self.tick()
                self.converse()

    def converse(self, choice=""):
        """Page through any dialogue. Without a choice to make, pick one that changes nothing."""
        while dialogue := self.game.dialogue:
            if not dialogue.offered:
                self.tick(interact="interact" not in self.player.held)
                continue
            fitting = [
                index
                for index, each in enumerate(dialogue.offered)
                if (each.key == choice if choice else not (each.terms.gives or each.terms.takes))
            ]
            if not fitting:
                self.fail(f"'{choice}' is not on offer")
            self.tick(choice=fitting[0])

    # One method for each kind of step.

    def walk(self):
        self.go(self.step.stand)
        self.push(
            self.step.toward, lambda: math.dist(self.player.position, self.step.toward) < 1e-6
        )

    def touch(self):
        thing = self.game.place.things[self.step.object]
        memory = self.game.place.memories.get(thing.id, {})
        if memory.get("gone") and "back_at" not in memory:
            return  # a knock from a monster got there first

        def touched():
            return thing.id in self.player.touching or self.left()

        if not ("back_at" in memory and touched()):
            self.enter(touched)
            self.push(self.step.toward, lambda: self.left() or not self.beside(self.step.toward), 3)
        while "back_at" in memory and "pickup" not in self.kinds and not self.game.outcome:
            self.guard() or self.tick()

    def door(self):
        self.enter(self.left)

    def cross(self):
        self.enter(lambda: self.left() or "wrapped" in self.kinds)
        if "wrapped" in self.kinds or "crossed" in self.kinds:
            # On, until the whole body is on the new side.
            left, top, right, bottom = self.game.walls.bounds
            (x, y), (dx, dy) = self.player.position, self.player.half
            inside = min(max(x, left + dx), right - dx), min(max(y, top + dy), bottom - dy)
            self.kinds.discard("crossed")
            self.push(inside, lambda: math.dist(self.player.position, inside) < 1e-6)
            self.kinds.add("crossed")

    def hop(self):
        way = FACINGS[self.game.place.things[self.step.object].direction]
        while "jump" not in self.kinds and not self.game.outcome:
            self.go(self.step.stand)
            self.push(np.add(self.step.stand, way), lambda: "jump" in self.kinds)

    def open(self):
        gate = self.game.place.things[self.step.object]

        def opened():
            return self.game.place.memories.get(gate.id, {}).get("gone")

        left, top, right, bottom = gate.area.box
        while not opened() and not self.game.outcome:
            self.go(self.step.stand)
            (x, y), (dx, dy) = self.player.position, self.player.half
            # Straight at it where that meets it, so as not to slide along to another.
            facing = (
                x if left - dx < x < right + dx else gate.position[0],
                y if top - dy < y < bottom + dy else gate.position[1],
            )
            self.push(facing if gate.area.is_box else gate.position, opened)

    def use(self):
        thing = self.game.place.things[self.step.object]

        def centre():
            left, top, right, bottom = thing.box(self.game)
            return (left + right) / 2, (top + bottom) / 2

        def ready():
            return within_reach(self.game, self.player) is thing

        roams = getattr(thing, "behaviour", "stand") != "stand"
        self.go(centre() if roams else self.step.stand, until=lambda: roams and ready(), near=True)
        while not ready():
            self.face(centre())
            if not ready():
                self.go(centre(), until=ready, near=True, most_ticks=30)
                self.push(centre(), ready, most_ticks=4)
        if "interact" in self.player.held:
            self.tick()
        self.tick(interact=True)
        self.converse(self.step.choice)

    def fight(self):
        game, thing = self.game, self.game.place.things[self.step.object]

        def prey():
            return game.monsters.positions[game.monsters.source == thing.id]

        def hunt(spot):
            if not self.strike(spot):
                self.go(
                    spot, until=lambda: self.can_hit(spot), near=True, most_ticks=20, wary=False
                )
                self.tick()

        def close():
            near = math.dist(self.player.position, self.step.stand) < 2 * game.level.grid.unit
            return near and self.can_hit(self.step.stand)

        # The next step sets out from here, and the kill may shut the way behind.
        self.go(self.step.stand, until=close, near=True)
        while not game.place.memories.get(thing.id, {}).get("gone") and not game.outcome:
            self.converse()
            if len(bodies := prey()):
                self.kinds.discard("kill")
                hunt(min(bodies.tolist(), key=lambda each: math.dist(each, self.player.position)))
                if "kill" in self.kinds and len(prey()) < len(bodies):
                    return
            elif math.dist(self.player.position, thing.position) < 5 * game.level.grid.unit:
                # Nothing appears beside the player.
                self.go(self.far_from(thing.position), until=lambda: len(prey()), near=True)
                self.guard() or self.tick()
            else:
                self.guard() or self.tick()

    # Getting about.

    def left(self):
        return bool(self.game.outcome or self.kinds & {"door", "crossed"})

    def enter(self, done):
        further = 1
        while not done():
            self.go(
                self.step.stand, until=done, near=further > 1 or self.is_cramped(self.step.stand)
            )
            way = np.subtract(self.step.toward, self.step.stand)
            # A hair beyond, since the point itself is only just in.
            self.push(self.step.toward + way / np.hypot(*way) * 0.25, done)
            if self.step.object is not None and not done():
                # The checker knows a round or slanted shape only to the pixel.
                thing, further = self.game.place.things[self.step.object], further * 2
                way = np.subtract(thing.position, self.player.position)
                self.push(self.player.position + way / (np.hypot(*way) or 1) * further, done)

    def beside(self, point):
        return math.dist(point, self.player.position) < 2

    def is_cramped(self, point):
        return any(overlap(box_at(point, self.player.half), each) for each in self.solids())

    def obstacles(self, doors_only=False):
        """What must not be touched, and a pixel more: flush is touching."""
        rects = []
        for thing in (self.game.place.things[each] for each in self.step.avoid):
            wanted = thing.class_name == "door" or not doors_only
            if wanted and not thing.area.touches(self.player.box):
                rects += [(a - 1, b - 1, c + 1, d + 1) for a, b, c, d in _rects(thing.area)]
        return [each for each in rects if not overlap(each, self.player.box)] + [
            tuple(np.add(each, (0.99, 0.99, -0.99, -0.99)))
            for each in rects
            if overlap(each, self.player.box)
        ]

    def solids(self):
        boxes = (
            each.solid_box(self.game) for each in self.game.place.present(self.game.place.solid)
        )
        rects = [(*map(math.floor, box[:2]), *map(math.ceil, box[2:])) for box in boxes if box]
        return [each for each in rects if not overlap(each, self.player.box)]

    def region(self, obstacles):
        reach = FreeSpace(self.game.walls, self.player.half, obstacles=obstacles)
        spot = reach.nearest(self.player.position)
        return reach, int(reach.region_at(*spot)) if spot else -1

    def can_walk_to(self, goal):
        reach, region = self.region([])
        return reach.region_at(*goal) == region

    def far_from(self, point):
        reach, region = self.region(self.obstacles() + self.solids())
        row, column = np.nonzero(reach.regions == region)
        apart = np.hypot(reach.xs[column] - point[0], reach.ys[row] - point[1])
        best = np.abs(apart - 6 * self.game.level.grid.unit).argmin()
        return float(reach.xs[column[best]]), float(reach.ys[row[best]])

    def route(self, goal, near, hemmed_in=False):
        """Round people and furniture if that gets there, and else by squeezing past them.

        The game allows no squeezing where there is a way round, even one over things to avoid.
        """
        avoid, solids = self.obstacles(doors_only=hemmed_in), self.solids()
        unit, ends = self.game.level.grid.unit, []
        for obstacles in [avoid + solids] * bool(solids) + [avoid]:
            reach, region = self.region(obstacles)
            end = reach.nearest(goal, region)
            ends.append((math.dist(end, goal) if end else math.inf, end, obstacles))
        slack = unit if near else 0
        gap, end, obstacles = next(each for each in ends if each[0] <= ends[-1][0] + slack)
        if gap > 1 and not (near and end):
            self.fail("there is no way there")
        return find_route(self.game.walls, self.player.half, self.player.position, end, obstacles)

    def go(self, goal, until=lambda: False, *, near=False, most_ticks=math.inf, wary=True):
        """Walk to a point; with `near`, to as near it as can be reached."""
        last_tick = len(self.inputs) + most_ticks
        route, stalls = None, 0

        def over():
            return until() or self.left() or len(self.inputs) >= last_tick

        while not over():
            if route is None:
                route = self.route(goal, near, hemmed_in=stalls > 1)
            while route and math.dist(route[0], self.player.position) < 1e-6:
                del route[0]
            if not route:
                return
            if self.game.dialogue:
                self.converse()
            elif not (wary and self.guard()):
                self.stride(route[0])
            if self.player.stalled > _STALLED_TICKS or any(self.player.knock):
                stalls += not any(self.player.knock)
                while any(self.player.knock) and not self.game.outcome:
                    self.guard() or self.tick()
                self.tick()
                route, stalls = None, 0

    def push(self, point, done, most_ticks=2 * _STALLED_TICKS):
        for _ in range(most_ticks):
            if done() or self.left():
                return
            if math.dist(point, self.player.position) < 1e-6:
                self.tick()
                return
            self.converse()
            self.stride(point)

    def stride(self, point):
        """One tick straight at a point, and no further than it."""
        game, player = self.game, self.player
        way = np.subtract(point, player.position)
        if not (length := np.hypot(*way)):
            self.tick()
            return
        speed = game.rules.speed * game.level.grid.unit / 60 * player.pace
        speed *= 1.5 if "speed" in player.powers else 1
        share = min(1, length / speed) if speed else 1
        if game.rules.controls == "tank":
            self.face(point)
            self.tick(move=(0, -share))
        else:
            x, y = game.level.grid.heading_to_controls(*(way / length).tolist())
            self.tick(move=(x * share, y * share))

    def face(self, point, **buttons):
        """Turn on the spot, and then press some buttons."""
        game, way = self.game, np.subtract(point, self.player.position)
        x, y = game.level.grid.heading_to_controls(*(way / (np.hypot(*way) or 1)).tolist())
        if game.rules.controls != "tank":
            self.tick(move=(x * 1e-9, y * 1e-9), **buttons)
            return
        heading = math.degrees(math.atan2(x, -y))
        while abs(off := (heading - self.player.heading + 180) % 360 - 180) > 1e-5:
            if game.outcome or game.dialogue:
                return
            self.tick(move=(off / (game.rules.turn_speed / 60), 0))
        if buttons:
            self.tick(**buttons)

    # Fighting.

    def can_hit(self, spot):
        game = self.game
        tiles = math.dist(spot, self.player.position) / game.level.grid.unit
        shoots = combat.can_fire(game) and game.rules.shot_damage
        if tiles > (min(game.rules.shot_range, 6) if shoots else 1.5 * combat.can_attack(game)):
            return False
        x, y = np.reshape(self.player.position, (2, 1))
        return bool(game.walls.sees(x, y, *spot)[0])

    def strike(self, spot):
        if not self.can_hit(spot):
            return False
        pressed = not {"fire", "attack"} & set(self.player.held)
        self.face(spot, fire=pressed, attack=pressed)
        return True

    def guard(self):
        """Hit at the nearest monster that could do harm. Returns whether a tick went on that."""
        game, monsters = self.game, self.game.monsters
        if not len(monsters) or not game.rules.has_stakes:
            return False
        apart = np.hypot(*(monsters.positions - self.player.position).T)
        for index in np.argsort(apart)[:3].tolist():
            close = apart[index] < _GUARD_TILES * game.level.grid.unit
            harmful = close and monsters.breed_of(index).damage
            if harmful and self.strike(monsters.positions[index].tolist()):
                return True
        return False


def _rects(area):
    """Whole pixels that cover a shape, less one all round where a side is not on a whole pixel."""
    left, top, right, bottom = area.box
    if area.is_box or left == right or top == bottom:
        return [(math.ceil(left), math.ceil(top), math.floor(right), math.floor(bottom))]
    left, top, _, _ = box = area.pixel_box
    row, column = np.nonzero(np.diff(area.bitmap(box), axis=1, prepend=False, append=False))
    runs = zip(row[::2].tolist(), column[::2].tolist(), column[1::2].tolist(), strict=True)
    return [(left + start, top + y, left + end, top + y + 1) for y, start, end in runs]
