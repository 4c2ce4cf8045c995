"""Cuts a script into passages that change something, and finds what each of them depends on.

Small talk is whatever no passage that matters depends on, so the search never sees it.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

from rpg.checker.branch import Branch, moves_on
from rpg.checker.scripts.flow import Edge, Flow, Site
from rpg.checker.scripts.variables import Bound, Test, as_condition
from rpg.space.flood import flood
from rpg.yarn.program import Offer, Pick


@dataclass(eq=False)
class Passage:
    """Steps that always run together."""

    sites: list[Site]
    forks: set[Site]  # those that decide whether it runs
    branch: Branch  # as if nothing stood before the script
    recurs: bool  # can it run twice in one conversation?


@dataclass
class _Dependence:
    """What decides whether a site is come to."""

    edges: set[Edge] = field(default_factory=set)
    forks: set[Site] = field(default_factory=set)
    helps: Test = field(default_factory=Test)
    forces: Test = field(default_factory=Test)  # what can lead there against the player's will


class _Region(NamedTuple):
    """What lies along one way out of a fork, up to where all its ways meet."""

    edge: Edge
    sites: list[Site]
    loops: bool  # does it lead back to the fork?
    passes: bool  # does it lead on to where they meet?


class Analysis:
    def __init__(self, flow: Flow) -> None:
        self.flow, self.before = flow, defaultdict[Site, list[Site]](list)
        self.sites = list(flood(flow.start, _following))
        for site in self.sites:
            for to in site.following:
                self.before[to].append(site)
        # Play stops a loop that has no way out.
        ending = set(flood(flow.end, self.before.__getitem__))
        for site in (each for each in self.sites if each not in ending):
            self.before[flow.end].append(site)
        self._above = _dominators(flow.start, _following)
        self._below = _dominators(flow.end, self.before.__getitem__)
        self.needs = self._bounds_on_every_way()
        self._depends = defaultdict[Site, _Dependence](_Dependence)
        for fork in (each for each in self.sites if len(each.edges) > 1):
            self._add_dependences(fork)
        self.passages = [self._passage(each) for each in self._runs()]

    def leading_to(self, sites: list[Site]) -> set[Site]:
        """Those sites, and all from which one of them can be come to."""
        end = self.flow.end
        return set(flood(end, lambda each: sites if each is end else self.before[each])) - {end}

    def _bounds_on_every_way(self) -> dict[Site, frozenset[Bound]]:
        needs, waiting = {self.flow.start: frozenset[Bound]()}, [self.flow.start]
        for site in waiting:
            for to, test in site.edges:
                here = needs[site] | test.needs
                if to not in needs or not needs[to] <= here:
                    needs[to] = needs.get(to, here) & here
                    waiting.append(to)
        return needs

    def _add_dependences(self, fork: Site) -> None:
        regions = [self._region(fork, each) for each in fork.edges]
        is_choice = isinstance(fork.step, Offer | Pick)
        for edge, sites, _, _ in regions:
            for depends in map(self._depends.__getitem__, sites):
                depends.edges.add(edge)
                depends.forks.add(fork)
                depends.helps = depends.helps.and_(edge.test)
                depends.forces = depends.forces if is_choice else depends.forces.and_(edge.test)
        # An option that is missing can force another on the player, but not if there is always a
        # way on that changes nothing. So the others' conditions matter only if that way does.
        exits = [each for each in regions if each.edge.test == Test() and not each.loops]
        if is_choice and exits:
            forced = min((each.sites for each in exits), key=lambda e: sum(map(_changes, e)))
            tests = [each.edge.test for each in regions if each.passes]
        elif any(each.loops for each in regions) and (is_choice or self._loops_unasked(fork)):
            forced, tests = list(flood(fork, _following)), [each.test for each in fork.edges]
        else:
            forced = [site for each in regions for site in each.sites] * is_choice
            tests = [each.test for each in fork.edges]
        all_tests = reduce(Test.and_, tests, Test())
        for depends in map(self._depends.__getitem__, forced):
            depends.forks.add(fork)
            depends.forces = depends.forces.and_(all_tests)

    def _region(self, fork: Site, edge: Edge) -> _Region:
        ends = fork, self._below[fork]
        found = list(flood(edge.to, lambda site: () if site in ends else site.following))
        return _Region(
            edge, [e for e in found if e not in ends], ends[0] in found, ends[1] in found
        )

    def _loops_unasked(self, fork: Site) -> bool:
        found = flood(fork, lambda site: () if isinstance(site.step, Offer) else site.following)
        return any(fork in each.following and not isinstance(each.step, Offer) for each in found)

    def _runs(self) -> Iterator[list[Site]]:
        """The sites that change something, grouped by which run together."""
        grouped: set[Site] = set()
        for first in (each for each in self.sites if _changes(each) and each not in grouped):
            edges = self._depends[first].edges
            later = (e for e in _chain(first, self._below) if _changes(e) and e not in grouped)
            alike = (each for each in later if self._depends[each].edges == edges)
            run = [each for each in alike if first in _chain(each, self._above)]
            grouped.update(run)
            yield run

    def _passage(self, sites: list[Site]) -> Passage:
        depends, first = self._depends[sites[0]], sites[0]
        helps = reduce(Test.and_, (each.reads for each in sites), depends.helps)
        forces = reduce(Test.and_, (self._depends[each].forces for each in sites))
        forks = {fork for each in sites for fork in self._depends[each].forks}
        branch = Branch(as_condition(self.needs[first]), unasked=(as_condition(forces.sways),))
        branch.swayed_by, branch.exact = as_condition(helps.sways), helps.exact | forces.exact
        for site in sites:
            branch.effects += tuple(filter(moves_on, site.effects))
            branch.takes, branch.gives = branch.takes + site.takes, branch.gives + site.gives
            branch.sets |= site.sets
        # Where it writes a counter more than once, only running it tells the result.
        writes = Counter(name for e in sites for name in (*e.sets, *e.takes, *e.gives))
        branch.sets |= {name: math.inf for name in branch.sets if writes[name] > 1}
        branch.raises = frozenset(
            n for e in sites for n in e.sets if writes[n] == 1 and self._raises(e, n)
        )
        after = list(flood(first, _following))
        recurs = any(first in each.following for each in after)
        branch.given_with = Counter() if recurs else branch.gives | _levels(branch.sets)
        for name, level, reached in self.needs[first]:
            if not reached and branch.given_with[name] < level and self._spends(first, name, level):
                branch.given_with[name] = level
        branch.leads_on = any(_changes(each) and each not in sites for each in after)
        branch.lucky = helps.lucky or forces.lucky or any(isinstance(e.step, Pick) for e in forks)
        return Passage(sites, forks, branch, recurs)

    def _raises(self, site: Site, name: str) -> bool:
        """Is the counter never higher than what the site sets it to?"""
        if name in site.flags:
            return True

        def unchecked(to: Site) -> list[Site]:
            edges = ((each, edge) for each in self.before[to] for edge in each.edges)
            most = site.sets[name] + 1
            return [e for e, edge in edges if edge.to is to and not _is_below(edge, name, most)]

        before = list(flood(site, unchecked))
        written = any(name in (*e.sets, *e.gives) for e in before if e is not site)
        return self.flow.start not in before and not written and site.sets[name] < math.inf

    def _spends(self, site: Site, name: str, level: int) -> bool:
        """Does each way from the site back to it raise the counter and then test that it is low?"""

        def onward(state: tuple[Site, bool, int]) -> Iterator[tuple[Site, bool, int]]:
            here, raised, runs = state
            raised |= max(here.gives[name], _levels(here.sets)[name]) >= level
            for edge in here.edges or [Edge(self.flow.start)]:
                if not (raised and _is_below(edge, name, level)):
                    yield edge.to, raised, runs + (here is site)

        if not any(name in each.gives or name in each.sets for each in self.sites):
            return False
        return not any(
            e is site and runs for e, _, runs in flood((self.flow.start, False, 0), onward)
        )


def _following(site: Site) -> list[Site]:
    return site.following


def _changes(site: Site) -> bool:
    return bool(site.takes or site.gives or site.sets or any(map(moves_on, site.effects)))


def _levels(sets: dict[str, float]) -> Counter[str]:
    return Counter({name: int(value) for name, value in sets.items() if 0 < value < math.inf})


def _is_below(edge: Edge, name: str, level: float) -> bool:
    return any(e.name == name and not e.reached and e.level <= level for e in edge.test.needs)


def _chain(site: Site, links: dict[Site, Site]) -> Iterator[Site]:
    return flood(site, lambda each: [links[each]])


def _dominators(root: Site, onward: Callable[[Site], Iterable[Site]]) -> dict[Site, Site]:
    """For each site, the nearest that lies on every way to it from the root."""
    sites = list(flood(root, onward))
    bits = {site: 1 << index for index, site in enumerate(sites)}
    on_every_way, waiting = {root: bits[root]}, [root]
    for site in waiting:
        for to in onward(site):
            shared = on_every_way.get(to, -1) & (on_every_way[site] | bits[to])
            if shared != on_every_way.get(to):
                on_every_way[to] = shared
                waiting.append(to)
    # The sites are in the order of their distance from the root, so the nearest is the last.
    return {e: sites[max(0, (on_every_way[e] ^ bits[e]).bit_length() - 1)] for e in sites}
