"""All that a player could hope to reach if nothing were ever used up or shut.

What lies outside this is out of reach for certain, however large the game.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from rpg.author.check.deals import HOSTILE, Actor, Counts, Deal, Rule
from rpg.author.check.pieces import Piece
from rpg.author.check.sites import Landing, Site
from rpg.level.counters import Amounts

Place = tuple[Site, int]
Lock = Actor | Piece
Way = tuple[Place | Landing, list[Lock]]  # where it leads, and what would have to give way


class Hope:
    def __init__(
        self,
        sites: Sequence[Site],
        starts: Iterable[Landing],
        counts: Counts | None = None,
        flags: int = 0,
        *,
        afar: bool = False,
    ) -> None:
        """`afar`: any creature on the player's map may come near, or be shot from a distance."""
        self.sites, self.flags = sites, flags
        self.most: dict[str, float] = defaultdict(int, counts or {})
        actors = [each for site in sites for each in site.actors]
        taken = {name for a in actors for deal in a.all_deals() for name, _ in deal.terms.takes}
        self._least = Counter({k: v for k, v in (counts or {}).items() if k not in taken})
        # Python can change any counter, open any gate and take the player anywhere.
        self.boundless = False
        self.places: dict[Place, None] = {}
        self.met: dict[Actor, None] = {}
        self._made: set[Deal] = set()
        waiting: list[Way] = [(to, []) for start in starts for to in self._arrive(start)]
        while True:
            size = len(self.places), len(self._made)
            waiting = self._flood(waiting)
            for site in {site for site, _ in self.places} if afar else ():
                self.met |= {each: None for each in site.actors if each.kind in (*HOSTILE, "npc")}
            for actor in self.met:
                self._draw_on(actor)
            if size == (len(self.places), len(self._made)):
                break

    def wins(self) -> bool:
        return self.boundless or any(each.kind == "goal" and self.opens(each) for each in self.met)

    def has_made(self, actor: Actor, deal: Deal) -> bool:
        return deal in self._made or bool(self.flags & (deal.flag | actor.spent))

    def lacking(self, rule: Rule) -> Amounts:
        return tuple(each for each in rule.requires + rule.takes if self.most[each[0]] < each[1])

    def barring(self, rule: Rule) -> Amounts:
        """What it forbids, and the player can never be rid of."""
        return tuple(each for each in rule.unless if self._least[each[0]] >= each[1])

    def may_hold(self, rule: Rule) -> bool:
        return not self.lacking(rule) and not self.barring(rule)

    def opens(self, lock: Lock) -> bool:
        if isinstance(lock, Actor):
            paid = lock.kind == "door" and self.flags & lock.deals[0].flag
            free = paid or lock.kind == "ledge" or self.may_hold(lock.deals[0].terms)
            return bool(free) and self.may_hold(lock.present)
        rule = lock.present
        return bool(
            lock.flag & self.flags
            or rule.vague
            or any(self._least[name] < amount for name, amount in rule.requires)
            or any(self.most[name] >= amount for name, amount in rule.unless)
            or any(map(self.may_hold, lock.bridges))
        )

    def onward(self, place: Place) -> Iterator[Way]:
        site, plot = place
        for other in site.ground.borders[plot]:
            doors = [each for each in site.met[other] if each in site.doors]
            doors = [each for each in doors if each not in site.met[plot]]
            walls: list[Lock] = [site.pieces[each] for each in site.ground.pieces[other]]
            yield from ((site.doors[door], [*walls, door]) for door in doors)
            if not any(map(_never_shut, doors)):
                yield (site, other), walls
        for leap in site.leaps.get(plot, ()):
            walls = [leap.to.site.pieces[each] for each in leap.to.site.ground.pieces[leap.to.plot]]
            yield (leap.to.site, leap.to.plot), [*walls, leap.ledge] if leap.ledge else walls
        # A door that appears under the player, or is landed on from a ledge, is taken too.
        for door in (each for each in site.met[plot] if each in site.doors):
            yield site.doors[door], [door]

    def beside(self, place: Place) -> Iterator[Actor]:
        """What can be got at from a plot, or is touched in the very step that takes a door."""
        site, plot = place
        yield from site.met[plot]
        yield from (leap.ledge for leap in site.leaps.get(plot, ()) if leap.ledge)
        for other in site.ground.borders[plot]:
            if not site.ground.pieces[other] and any(
                each in site.doors for each in site.met[other]
            ):
                yield from site.met[other]

    def _flood(self, waiting: list[Way]) -> list[Way]:
        """Returns the ways that are still shut."""
        shut = []
        queue = [*waiting]
        for to, locks in queue:
            if to in self.places:
                continue
            if not all(map(self.opens, locks)):
                shut.append((to, locks))
            elif isinstance(to, Landing):
                queue += [(place, []) for place in self._arrive(to)]
            else:
                self.places[to] = None
                self.boundless |= bool(to[0].strangers)
                self.met |= dict.fromkeys(self.beside(to))
                queue += self.onward(to)
        return shut

    def _arrive(self, landing: Landing) -> list[Place]:
        """From inside a wall that comes and goes, the player may be eased out on any side."""
        site, plots = landing.site, [landing.plot]
        if landing.spawn:
            self.met[landing.spawn] = None
        for plot in plots:
            if site.ground.pieces[plot]:
                plots += site.ground.borders[plot].keys() - set(plots)
        return [(site, plot) for plot in plots if plot]

    def _draw_on(self, actor: Actor) -> None:
        if not self.may_hold(actor.present) or (self.flags & actor.spent and not actor.undoings):
            return
        if actor.kind in HOSTILE and not any(map(self.may_hold, actor.arms)):
            return
        for speech in actor.deals:
            if self.may_hold(speech.terms):
                for deal in (speech, *speech.choices):
                    if deal not in self._made and self.may_hold(deal.terms):
                        self._make(deal, actor)

    def _make(self, deal: Deal, actor: Actor) -> None:
        self._made.add(deal)
        if not self.flags & deal.flag:
            for name, amount in deal.terms.gives:
                self.most[name] += amount if deal.flag else math.inf
        if actor.kind == "gate":
            self.flags |= deal.flag


def _never_shut(door: Actor) -> bool:
    terms = door.deals[0].terms
    return door.present == Rule() and terms == Rule(gives=terms.gives)
