"""Why a goal is out of reach, traced from the lock on it back to the root of the trouble."""

from collections import deque

from rpg.author.check.deals import HOSTILE, Actor, Deal, Rule
from rpg.author.check.hopes import Hope, Lock, Place
from rpg.author.check.problems import amounts, named
from rpg.author.check.sites import Landing, Site

_LONGEST = 8  # links of a chain of reasons


class Reasons:
    def __init__(self, hope: Hope) -> None:
        self._hope = hope
        self._actors = [actor for site in hope.sites for actor in site.actors]
        # For all that opening locks would lead to: the first of the fewest locks in the way.
        self._behind: dict[Actor, tuple[Lock, Site]] = {}
        waiting: deque[tuple[Place, tuple[Lock, Site] | None]] = deque(
            (p, None) for p in hope.places
        )
        seen: set[Place] = set()
        while waiting:
            place, first = waiting.popleft()
            if place in seen:
                continue
            seen.add(place)
            for actor in hope.beside(place):
                if first:
                    self._behind.setdefault(actor, first)
            for to, locks in hope.onward(place):
                shut = next(((each, place[0]) for each in locks if not hope.opens(each)), None)
                if isinstance(to, Landing) and to.spawn and (cause := first or shut):
                    self._behind.setdefault(to.spawn, cause)
                (waiting.append if shut else waiting.appendleft)(((to[0], to[1]), first or shut))

    def for_goal(self) -> tuple[Actor, str]:
        """The goal that is nearest to hand, and sentences on why it cannot be had."""
        goal = min((each for each in self._actors if each.kind == "goal"), key=self._remoteness)
        sentences = self._why(goal, goal.deals[0], named(goal.thing), [])
        return goal, " ".join(each[0].upper() + each[1:] + "." for each in sentences)

    def for_distance(self, actor: Actor) -> str:
        """Why the player cannot get to something, and the mend."""
        if actor not in self._behind:
            return "no way leads to it that the player fits through. Move it, or open a way."
        lock, site = self._behind[actor]
        return f"it is behind {_lock_name(lock, site)}, which never opens."

    def _remoteness(self, actor: Actor) -> int:
        return 0 if actor in self._hope.met else 1 if actor in self._behind else 2

    def _why(self, actor: Actor, deal: Deal, name: str, chain: list[object]) -> list[str]:
        if actor not in self._hope.met:
            if actor not in self._behind:
                return [f"no way that the player fits through leads to {name}"]
            lock, site = self._behind[actor]
            if lock in chain:
                kind = (
                    lock.kind if isinstance(lock, Actor) else lock.owner and lock.owner.class_name
                )
                which = "it" if lock is chain[-1] else "what it leads to"
                return [f"{name} is behind the {kind or 'wall'} that needs {which}"]
            lead = f"{name} is behind {_lock_name(lock, site)}, which"
            return self._wants(lead, self._rules_to_open(lock), [*chain, lock])
        if actor in chain:
            return [f"{name} waits on itself"]
        speeches = [each.terms for each in actor.deals if deal in each.choices]
        rules = [actor.present, *speeches, deal.terms]
        if all(map(self._hope.may_hold, rules)) and actor.kind in HOSTILE:
            if not actor.arms:
                return [f"{name} cannot be killed: the map allows neither shots nor a close attack"]
            return self._wants(f"killing {name}", actor.arms, [*chain, actor])
        return self._wants(name, rules, [*chain, actor])

    def _rules_to_open(self, lock: Lock) -> list[Rule]:
        if isinstance(lock, Actor):
            return [lock.present, lock.deals[0].terms]
        gates = [each.deals[0].terms for each in self._actors if lock.flag & each.spent]
        away = [Rule(requires=(each,)) for each in lock.present.unless]
        return [*gates, *lock.bridges, *away, Rule(unless=lock.present.requires)]

    def _wants(self, lead: str, rules: list[Rule], chain: list[object]) -> list[str]:
        for rule in rules:
            if barring := self._hope.barring(rule):
                return [f"{lead} is shut for good by '{amounts(barring)}'"]
            for name, count in self._hope.lacking(rule):
                needs = f"{lead} needs '{amounts(((name, count),))}'"
                return self._sources(needs, name, chain) if len(chain) < _LONGEST else [needs]
        return [f"{lead} never gives way"]

    def _sources(self, needs: str, name: str, chain: list[object]) -> list[str]:
        hope = self._hope
        sources = [
            (actor, deal)
            for actor in self._actors
            for deal in actor.all_deals()
            if name in dict(deal.terms.gives)
        ]
        if not sources:
            return [f"{needs}, and nothing gives that"]
        left = [(a, deal) for a, deal in sources if not hope.has_made(a, deal)]
        held = f"{hope.most[name]:.0f}"
        if not left:
            return [
                f"{needs}, and "
                + (f"only {held} can be had" if hope.most[name] else "none is left")
            ]
        actor, deal = min(left, key=lambda each: self._remoteness(each[0]))
        source = named(actor.thing)
        source = source if actor.kind == "item" else f"{source}, which gives '{name}',"
        lead = f"{needs}, and only {held} can be had" if hope.most[name] else needs
        return [lead, *self._why(actor, deal, source, chain)]


def _lock_name(lock: Lock, site: Site) -> str:
    thing = lock.thing if isinstance(lock, Actor) else lock.owner
    if thing:
        return named(thing)
    assert not isinstance(lock, Actor)
    return f"{lock.label} in {site.level.path.name}"
