"""Every way through a node, with its jumps and detours, as a graph."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from rpg.checker.branch import tracked
from rpg.checker.scripts.variables import Test, Variables, whereabouts_counter
from rpg.sim.effects import Exchange, Lose, Put, Travel, Win
from rpg.sim.rulebook import Effects
from rpg.sim.scene_effects import PLAYER, WalkTo
from rpg.yarn import YarnError
from rpg.yarn import program as yarn
from rpg.yarn.expressions import Constant

MAX_SITES = 10_000
_MAX_DETOURS = 12
_CHANGING = ("give", "take", "walk", "appear", "leave", "go")

Stack = tuple[tuple[yarn.Node, int], ...]  # the detours under way, and then the step


class Edge(NamedTuple):
    to: Site
    test: Test = Test()


@dataclass(eq=False)
class Site:
    """A step of a script, as it is come to by certain detours and on a certain map."""

    map: Path
    stack: Stack
    edges: list[Edge] = field(default_factory=list)
    effects: Effects = ()  # of a command
    takes: Counter[str] = field(default_factory=Counter)
    gives: Counter[str] = field(default_factory=Counter)
    sets: dict[str, float] = field(default_factory=dict)  # infinite if it is worked out in play
    flags: set[str] = field(default_factory=set)  # those of `sets` that are only made true
    reads: Test = field(default_factory=Test)  # what it works its changes out from
    fails: bool = False  # does the script stop here with a mistake?

    @property
    def step(self) -> yarn.Step | None:
        return self.stack[-1][0].steps[self.stack[-1][1]] if self.stack else None

    @property
    def following(self) -> list[Site]:
        return [each.to for each in self.edges]


class Flow:
    def __init__(self, variables: Variables, title: str, map: Path) -> None:
        self.variables, self._program, self.title = variables, variables.program, title
        self.doubt = ""  # why it cannot be followed
        self.end = Site(map, ())
        self.sites: dict[tuple[Path, Stack], Site] = {}
        self._waiting: list[Site] = []
        node = self._program.nodes.get(title)
        self.start = self._site(map, ((node, 0),)) if node else self.end
        for site in self._waiting:
            site.edges = [each for each in self._read(site) if each.test.possible]
            site.edges = site.edges or [Edge(self.end)]

    def _site(self, map: Path, stack: Stack) -> Site:
        if len(stack) > _MAX_DETOURS or len(self.sites) > MAX_SITES:
            self.doubt = "its script has too many detours to follow"
            return self.end
        if stack and (map, stack) not in self.sites:
            self._waiting.append(self.sites.setdefault((map, stack), Site(map, stack)))
        return self.sites[map, stack] if stack else self.end

    def _at(self, site: Site, index: int, map: Path | None = None) -> Site:
        return self._site(map or site.map, (*site.stack[:-1], (site.stack[-1][0], index)))

    def _read(self, site: Site) -> list[Edge]:
        """Fill in what the step changes, and return the ways on from it."""
        step, after = site.step, site.stack[-1][1] + 1
        match step:
            case yarn.Fork():
                return self._fork(site, step)
            case yarn.Goto():
                return [Edge(self._at(site, step.target))]
            case yarn.Jump():
                return self._jump(site, step)
            case yarn.Return() if len(site.stack) > 1:
                self._visit(site, site.stack[-1:])
                *outer, (node, index), _ = site.stack
                return [Edge(self._site(site.map, (*outer, (node, index + 1))))]
            case yarn.Exit():
                self._visit(site, site.stack)
                return []
            case yarn.Assign() if step.variable:
                self._assign(site, step)
            case yarn.Do():
                self._command(site, step)
                if site.fails or any(isinstance(each, Win | Lose) for each in site.effects):
                    return []
        to = next((each.to for each in site.effects if isinstance(each, Travel)), None)
        return [Edge(self._at(site, after, to))]

    def _fork(self, site: Site, fork: yarn.Fork) -> list[Edge]:
        variables, edges, none_so_far = self.variables, [], Test()
        for branch in fork.branches:
            test, to = variables.guard(branch.guard, True), self._at(site, branch.target)
            edges.append(Edge(to, test.and_(none_so_far) if isinstance(fork, yarn.If) else test))
            none_so_far = none_so_far.and_(variables.guard(branch.guard, False))
            if branch.guard.once:
                _flag(to, variables.counter(branch.guard.once))
        return edges + [Edge(self._at(site, fork.end), none_so_far)] * none_so_far.possible

    def _jump(self, site: Site, jump: yarn.Jump) -> list[Edge]:
        kept = site.stack if isinstance(jump, yarn.Detour) else ()
        self._visit(site, site.stack[len(kept) :])
        titles = sorted(self._program.titles_named(jump.title) & self._program.nodes.keys())
        test, site.fails = self.variables.reading(jump.title), not titles
        stacks = ((*kept, (self._program.nodes[each], 0)) for each in titles)
        edges = [Edge(self._site(site.map, each), test) for each in stacks]
        return edges + [Edge(self.end, test)] * (not isinstance(jump.title, Constant))

    def _visit(self, site: Site, left: Stack) -> None:
        for stored in (name for node, at in left for name in self._program.writes(node.steps[at])):
            if self.variables.counts_visits:
                site.gives[self.variables.counter(stored)] += 1
            else:
                _flag(site, self.variables.counter(stored))

    def _assign(self, site: Site, step: yarn.Assign) -> None:
        variables, name = self.variables, self.variables.counter(step.variable)
        if step.value == Constant(True) and isinstance(self._program.defaults[step.variable], bool):
            _flag(site, name)
        elif (value := variables.set_to(step)) is not None:
            site.sets[name] = value
        elif (amount := variables.added_by(step)) is not None:
            site.gives += tracked(((name, amount),))
            site.takes += tracked(((name, -amount),))
        else:
            site.sets[name], site.reads = math.inf, variables.reading(step.value)

    def _command(self, site: Site, step: yarn.Do) -> None:
        # Two tries with numbers for its values show which of its effects depend on those.
        tries = (replace(step, text=step.text.replace(yarn.SLOT, each)) for each in "12")
        try:
            site.effects, other = (self.variables.story.effects_of(e, site.map) for e in tries)
        except YarnError:
            site.fails, site.effects, other = not step.values, (), ()
        counts_only = site.effects and isinstance(site.effects[0], Exchange)
        if yarn.SLOT in step.words[0] or (
            step.values and step.words[0] in _CHANGING and not counts_only
        ):
            self.doubt = f"line {step.location.line} of its script is put together in play"
        for effect, twin in zip(site.effects, other, strict=False):
            match effect:
                case Exchange() if effect.writes != twin.writes:
                    self.doubt = f"line {step.location.line} of its script picks a counter in play"
                case Exchange() if effect != twin:
                    site.sets |= dict.fromkeys(effect.writes, math.inf)
                    for test in map(self.variables.reading, step.values):
                        site.reads = site.reads.and_(test)
                    site.reads = site.reads.and_(self.variables.any_value_of(effect.writes))
                case Exchange():
                    site.takes, site.gives = tracked(effect.takes), tracked(effect.gives)
                case Put():
                    site.sets[effect.name] = effect.value
                case WalkTo(who=who) if who != PLAYER:
                    index = self.variables.place_index(effect, self.title)
                    site.sets[whereabouts_counter(site.map, who)] = index


def _flag(site: Site, name: str) -> None:
    site.sets[name] = 1
    site.flags.add(name)
