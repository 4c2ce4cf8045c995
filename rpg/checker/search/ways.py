"""Runs a rule, and any script in it, with play's own interpreter, down every way that matters."""

import copy
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar, Self, cast

from rpg.checker.actions import Action, Toss
from rpg.checker.branch import LIVES, Branch, mark_counter, marks_among
from rpg.checker.scripts.flow import Flow, Site
from rpg.checker.scripts.passages import Passage
from rpg.checker.scripts.variables import whereabouts_counter
from rpg.checker.search.outcomes import Changes
from rpg.level.clock import CLOCK_COUNTERS, NOON, time_of_day
from rpg.sim.effects import Choice, Exchange, Lose, Say, Travel, Win
from rpg.sim.rulebook import Effect, Effects, Facts, Mark, all_within, first_to_hold
from rpg.sim.scene_effects import SetHour, WalkTo
from rpg.sim.script import GoOn, RunNode, ScriptFault
from rpg.yarn import Saliency
from rpg.yarn.position import Stack
from rpg.yarn.program import Pick

MAX_TURNS = 20_000  # lines, commands and answers, over all the ways through one conversation
_SPARE_LIVES = 1000


class TooLongError(Exception):
    """A conversation has more ways through it than are tried."""


class Way(Facts):
    """One way through a rule, as far as it has got."""

    # The order in which a group's members come up depends on all that has been said so far.
    # Keeping that would multiply the states by small talk, so any member may come up.
    saliency: ClassVar[Saliency] = Saliency.ANY

    def __init__(self, ways: "Ways", counts: Mapping[str, int]) -> None:
        variables = ways.variables
        counters = variables.story.initial | {"lives": _SPARE_LIVES} | dict(counts)
        notes = {note: variables.value_of(note, counts[name]) for name, note in ways.notes.items()}
        super().__init__(counters, marks_among(ways.action.thing, counts), variables.story, notes)
        self._ways, self.verb, self.fault = ways, "", ""
        self.pending: list[Effect] = []
        self.effects: Effects = ()
        self.choices: tuple[Choice, ...] = ()
        self.passed: tuple[Branch, ...] = ()  # the script's branches that matter
        self.journey: tuple[tuple[Effect, Changes], ...] = ()
        self.asked: frozenset[Site] = frozenset()
        self.script: tuple[int, Flow] | None = None  # the id of its `RunNode`, and its graph
        self.site: Site | None = None
        self.map = ways.action.thing.level.path
        self.lucky = self.guessed = self.sets_clock = False
        self.draws: list[int] = []  # how chance is to fall in this turn
        self.sides: list[int] = []  # of each die that has been thrown in it
        self.start = self.counts()

    @property
    def is_back_at_a_menu(self) -> bool:
        return self.site in self.asked and any(isinstance(each, Say) for each in self.pending[:1])

    def fork(self) -> Self:
        twin = copy.copy(self)
        twin.counters, twin.marks, twin.notes = {**self.counters}, {**self.marks}, {**self.notes}
        twin.pending = [*self.pending]
        return twin

    def counts(self) -> dict[str, int]:
        """The counters that the search follows, as they are now."""
        ways, counts = self._ways, self.counters | {LIVES: self.counters["lives"]}
        for name, note in ways.notes.items():
            counts[name] = ways.variables.count_of(note, self.notes.get(note))
        return {name: counts.get(name, 0) for name in ways.followed}

    def changes(self) -> Changes:
        counts, marks = self.counts(), [e for e in self.effects if isinstance(e, Mark)]
        put = {name for each in self._ways.branches_of(self) for name in each.sets}
        put.update(mark_counter(self._ways.action.thing, each.name) for each in marks)
        changed = [(name, count) for name, count in counts.items() if count != self.start[name]]
        # The search lets the player wait for any hour, so a new one holds only within the script.
        changed = [each for each in changed if not (self.sets_clock and each[0] in CLOCK_COUNTERS)]
        added = tuple((n, count - self.start[n]) for n, count in changed if n not in put)
        return Changes(added, tuple(each for each in changed if each[0] in put))

    def put(self, name: str, value: Any) -> None:
        change = value - self.counters.get(name, 0)
        if name in self.story.items and isinstance(change, int) and change:
            amount = ((name, abs(change)),)
            self.effects += (Exchange(gives=amount) if change > 0 else Exchange(takes=amount),)
        super().put(name, value)

    def chance(self, count: int) -> int:
        if self.site not in self._ways.deciding:
            return 0
        self.sides.append(count)
        self.lucky |= count > 1
        return self.draws[len(self.sides) - 1] if len(self.sides) <= len(self.draws) else 0

    def watch(self, stack: Stack) -> None:
        assert self.script
        site = self.site = self.script[1].sites[self.map, tuple(stack)]
        if branch := self._ways.starting_at.get((self.script[0], site)):
            self.passed += (branch,)
        if isinstance(site.step, Pick) and len(site.edges) > 1 and site in self._ways.deciding:
            self.lucky = self.guessed = True


class Ways:
    def __init__(self, action: Action, branches: list[Branch], limits: Mapping[str, int]) -> None:
        """`branches` are those that matter. `limits` has each counter that does."""
        self.action, self._branches, self._limits = action, branches, limits
        self.variables = action.scripts.variables
        self.spend: Callable[[int], None] = lambda _: None
        self.starting_at: dict[tuple[int, Site], Branch] = {}
        self.deciding: set[Site] = set()  # where an answer or chance can matter
        self._live: set[Site] = set()  # those from which something that matters can still happen
        for run in (each for each in action.effects if isinstance(each, RunNode)):
            self._add_script(run)
        self._has_luck = any(each.lucky for each in self.starting_at.values())
        self._own = {id(effect) for each in branches for effect in each.effects}
        self.followed: list[str] = []
        self.notes: dict[str, str] = {}
        self._only_gained: list[str] = []
        self._turns = 0

    def follow(self, names: list[str]) -> None:
        self.followed, notes = names, self.variables.notes
        self.notes = {name: notes[name] for name in names if name in notes}
        read = {name for each in self._branches for name in (*each.sets, *each.takes, *each.exact)}
        self._only_gained = [name for name in names if name not in read]

    def branches_of(self, way: Way) -> tuple[Branch, ...]:
        done = set(map(id, way.effects))
        plain = (e for e in self._branches if not e.origin and done.issuperset(map(id, e.effects)))
        return *plain, *(each for each in self._branches if each in way.passed)

    def is_there(self, counts: Mapping[str, int]) -> bool:
        return bool(self._begin(counts))

    def through(self, counts: Mapping[str, int]) -> list[Way] | None:
        """Each way to the end. None if no rule holds. Raises TooLongError."""
        self._turns = 0
        start = self._begin(counts)
        return [e for e in self._explore(start, quietly=False) if not e.pending] if start else None

    def _add_script(self, run: RunNode) -> None:
        analysis, sites = self.action.scripts.analysis(run), list[Site]()
        for branch in self._branches:
            if branch.origin and branch.origin[0] == id(run):
                passage = cast(Passage, branch.origin[1])
                self.starting_at[id(run), passage.sites[0]] = branch
                self.deciding.update(passage.forks, passage.sites)
                sites += passage.sites
        self._live.update(analysis.leading_to(sites))

    def _begin(self, counts: Mapping[str, int]) -> Way | None:
        way, action = Way(self, Counter(counts)), self.action
        if not action.present.holds(way) or not any(each.holds(way) for each in action.weapons):
            return None
        if rule := first_to_hold(action.rules, way):
            way.pending, way.verb = list(rule.effects), rule.verb
        return way if rule or action.doubt else None

    def _explore(self, start: Way, *, quietly: bool) -> Iterator[Way]:
        """Yields each way where it parts or ends. `quietly`: only those that change nothing."""
        waiting, seen, base = deque([start]), set[object](), (start.counts(), start.journey)
        while waiting:
            way = waiting.popleft()
            onward = self._run_on(way)
            if quietly and ((way.counts(), way.journey) != base or any(map(_ends, way.effects))):
                continue
            if way.site and way.pending:
                if (key := self._situation(way)) in seen:
                    continue
                seen.add(key)
            yield way
            if not quietly and way.is_back_at_a_menu and (leaving := self._as_two_talks(way)):
                yield leaving
            else:
                waiting += onward

    def _situation(self, way: Way) -> object:
        """Ways that are alike in this go on alike."""
        counts, turn = way.counts(), way.pending[0]
        # Gains past their limit are all the same, which ends a loop that gives for ever.
        for name in self._only_gained:
            counts[name] = min(counts[name], way.start[name] + self._limits[name])
        where = way.script, way.site, turn if isinstance(turn, GoOn) else None
        # A loop that travels would otherwise never come round to the same again.
        stops = [effect for effect, _ in way.journey]
        return where, frozenset(stops), *stops[-1:], way.lucky, *counts.values()

    def _as_two_talks(self, way: Way) -> Way | None:
        """A way out of a menu that it has come back to, if talking again leads straight back there.

        Then what is left to do is another move's business, and a shop's trades do not multiply.
        """
        if self.action.kind != "use" or way.journey or not (again := self._begin(way.counts())):
            return None
        menus = (
            (each.script, each.site) for each in self._explore(again, quietly=True) if each.pending
        )
        if (way.script, way.site) not in menus:
            return None
        return next((e for e in self._explore(way.fork(), quietly=True) if not e.pending), None)

    def _run_on(self, way: Way) -> list[Way]:
        """Up to where the way parts. Returns what it parts into, and leaves the parting pending."""
        while way.pending:
            effect = way.pending[0]
            if isinstance(effect, Say) and (choices := self._worth_asking(effect, way)):
                return [self._answered(way, effect, each) for each in choices]
            if isinstance(effect, GoOn) and way.site and way.site not in self._live:
                del way.pending[0]
            elif isinstance(effect, GoOn) and self._has_luck and (throws := self._throws(way))[1:]:
                return throws
            else:
                self._apply(way)
        return []

    def _throws(self, way: Way) -> list[Way]:
        """The next turn of a script, for each way in which chance can fall."""
        found, all_draws = [], [list[int]()]
        for draws in all_draws:
            found.append(trial := way.fork())
            trial.draws, trial.sides = draws, []
            self._apply(trial)
            for index in range(len(draws), len(trial.sides)):
                if trial.sides[index] + len(all_draws) > MAX_TURNS:
                    raise TooLongError
                before = draws + [0] * (index - len(draws))
                all_draws += [[*before, each] for each in range(1, trial.sides[index])]
        return found

    def _worth_asking(self, question: Say, way: Way) -> list[Choice]:
        """Small talk needs no trying: any answer will do."""
        allowed = [each for each in question.offered(way) if each.allowed.holds(way)]
        if allowed and allowed[0].line:
            return allowed * (way.site in self._live)
        effects = all_within(effect for each in allowed for effect in each.effects)
        return allowed * any(id(each) in self._own for each in effects)

    def _answered(self, way: Way, question: Say, choice: Choice) -> Way:
        after = way.fork()
        after.pending[:1] = choice.effects
        if isinstance(question, Toss):
            after.lucky |= any(id(each) in self._own for each in choice.effects)
        elif choice.label and (not choice.line or way.site in self.deciding):
            after.choices += (choice,)
        if choice.line and way.site:
            after.asked |= {way.site}
        return after

    def _apply(self, way: Way) -> None:
        effect = way.pending.pop(0)
        if isinstance(effect, RunNode):
            way.script, way.site = (id(effect), self.action.scripts.analysis(effect).flow), None
        elif isinstance(effect, GoOn):
            way.map, self._turns = effect.map, self._turns + 1
            self.spend(10)
            if self._turns > MAX_TURNS:
                raise TooLongError
        elif isinstance(effect, Travel) and effect not in self.action.exits:
            way.pending = []
            return
        way.pending[:0] = effect.apply(way)
        way.effects += (effect,) * (not effect.only_tells and not isinstance(effect, GoOn))
        match effect:
            case Mark():
                way.counters[mark_counter(self.action.thing, effect.name)] = int(effect.on)
            case Travel() | WalkTo(who="player"):
                way.journey += ((effect, way.changes()),)
            case WalkTo() if way.script:
                index = self.variables.place_index(effect, way.script[1].title)
                way.counters[whereabouts_counter(way.map, effect.who)] = index
            case SetHour():
                way.counters |= time_of_day((effect.hour + 0.5 - NOON) / 24)
                way.sets_clock = True
            case ScriptFault() if way.site and not way.site.fails:
                way.fault = f"its script can stop at line {effect.line}: {effect.message[:-1]}"
            case Win() | Lose():
                way.pending = []


def _ends(effect: Effect) -> bool:
    return isinstance(effect, Win | Lose)
