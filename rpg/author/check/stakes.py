"""Which counters matter to winning, which can hurt, and how many of each can be of use."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rpg.author.check.deals import HOSTILE, TALKERS, Actor, Counts, Deal, Rule, tests_of
from rpg.author.check.sites import Site

_GUESSED_USES = 4  # of a toll or a round of trades, where no number is sure to be enough


class _Claim(NamedTuple):
    """Something that wants a counter."""

    over: int  # the flags of which any ends the claim
    takes: int
    keeps: int  # what must be held besides
    deal: Deal | None
    actor: Actor | None


class Stakes:
    def __init__(self, sites: Sequence[Site]) -> None:
        self._sites = sites
        self.names = sorted(self._find_what_matters())
        self._known = set(self.names)
        self._actors = [each for site in sites for each in site.actors if each.matters]
        self._claims = self._find_claims()
        self.harmful = self._find_harmful()  # having more of these is not always better
        self.caps: Counts = {}  # an endless source is drawn on up to here
        self.inexact: set[str] = set()  # more than the cap might still help
        endless = {
            name
            for actor in self._actors
            for deal in actor.all_deals()
            if not deal.flag
            for name in self.gains(deal)
        }
        for name in self.names:
            self._cap(name, ())
        self.inexact &= endless
        # One over the cap marks a count that is no longer known.
        self.limits = {name: cap + (name in self.inexact) for name, cap in self.caps.items()}

    def gains(self, deal: Deal) -> list[str]:
        return [name for name, _ in deal.terms.gives if name in self._known]

    def is_gentle(self, deal: Deal) -> bool:
        """Can it only ever help?"""
        return deal.sole and not deal.terms.takes and self.harmful.isdisjoint(self.gains(deal))

    def is_harmless(self, deal: Deal, counts: Counts, flags: int) -> bool:
        """Is there nothing to be had by putting it off?"""
        if not deal.sole or not self.harmful.isdisjoint(self.gains(deal)):
            return False
        return all(
            deal.flag and name not in self.harmful and counts[name] >= self._wanted(name, flags)
            for name, _ in deal.terms.takes
        )

    def is_futile(self, deals: Iterable[Deal]) -> bool:
        """Do they only lose things that are good to have?"""
        return not any(
            self.gains(deal)
            or deal.key == "off"
            or any(name in self.harmful for name, _ in deal.terms.takes)
            for deal in deals
        )

    def _wanted(self, name: str, flags: int) -> float:
        """As many as all that is still to come could ask for."""
        claims = [each for each in self._claims[name] if not flags & each.over]
        if any(each.takes and not each.over for each in claims):
            return math.inf
        return sum(each.takes for each in claims) + max(each.keeps for each in claims)

    def _find_what_matters(self) -> set[str]:
        names = {name for site in self._sites for each in site.pieces for name, _ in each.tests}
        for site in self._sites:
            for actor in site.actors:
                actor.matters = actor.kind in ("goal", "gate", "ledge", "strange")
                actor.matters |= actor in site.doors
        actors = [
            each
            for site in self._sites
            for each in site.actors
            if each.matters or each.kind != "door"
        ]
        size = -1
        while size < (size := len(names)):
            for actor in actors:
                changed = (n for d in actor.all_deals() for n, _ in d.terms.gives + d.terms.takes)
                actor.matters = actor.matters or not names.isdisjoint(changed)
                if actor.matters:
                    names.update(name for rule in rules_of(actor) for name, _ in tests_of(rule))
        return names

    def _find_claims(self) -> dict[str, list[_Claim]]:
        claims = defaultdict(list)
        for piece in (each for site in self._sites for each in site.pieces):
            for name, amount in piece.tests:
                claims[name].append(_Claim(piece.flag, 0, amount, None, None))
        for actor in self._actors:
            lasting = 0 if actor.undoings else actor.spent
            for name, amount in (t for r in (actor.present, *actor.arms) for t in tests_of(r)):
                claims[name].append(_Claim(lasting, 0, amount, None, None))
            for deal in actor.all_deals():
                takes = dict(deal.terms.takes)
                # A speech that has made its gift still leads to its choices, and a door on.
                again = actor.undoings or deal.choices or (actor.kind == "door" and not takes)
                over = lasting or (0 if again else deal.flag)
                for name, amount in tests_of(deal.terms):
                    taken = takes.pop(name, 0)
                    keeps = max(0, amount - dict(deal.terms.takes).get(name, 0))
                    claims[name].append(_Claim(over, taken, keeps, deal, actor))
        return claims

    def _find_harmful(self) -> set[str]:
        self.harmful = harmful = set[str]()
        forced = []
        for site in self._sites:
            for piece in site.pieces:
                harmful.update(name for name, _ in piece.present.requires)
                harmful.update(name for each in piece.bridges for name, _ in each.unless)
            for actor in (each for each in site.actors if each.matters):
                harmful.update(self._spoilers(actor))
                touched = actor.kind in ("item", "zone", "door", "strange")
                if actor.kind in ("spawn", "ledge") or (touched and _obstructs(site, actor)):
                    forced.append(actor)
        size = -1
        while size < (size := len(harmful)):
            for actor in forced:
                if actor.kind in ("door", "strange") or not self.is_gentle(actor.deals[0]):
                    harmful.update(name for rule in rules_of(actor) for name, _ in tests_of(rule))
        return harmful

    def _spoilers(self, actor: Actor) -> Iterable[str]:
        """The counters of which too many put one of its deals out of reach."""
        if actor.kind == "gate":
            return [name for name, _ in actor.deals[0].terms.unless]
        names = [name for rule in rules_of(actor) for name, _ in rule.unless]
        if actor.kind in TALKERS + HOSTILE:
            for index, deal in enumerate(actor.deals):
                hidden = (
                    each for later in actor.deals[index + 1 :] for each in (later, *later.choices)
                )
                costs = deal.terms.takes or not deal.sole
                if not self.is_futile(hidden) or (
                    costs and len(actor.deals) > index + 1 and actor.spent
                ):
                    names += [name for name, _ in tests_of(deal.terms)]
        return names

    def _cap(self, name: str, asking: tuple[str, ...]) -> int:
        if name in asking:
            self.inexact.update(asking)
            return _GUESSED_USES * max(each.takes + each.keeps for each in self._claims[name])
        if name not in self.caps:
            claims = self._claims[name]
            spent = sum(
                each.takes * self._uses(each, (*asking, name)) for each in claims if each.takes
            )
            self.caps[name] = spent + max(each.keeps for each in claims)
        return self.caps[name]

    def _uses(self, claim: _Claim, asking: tuple[str, ...]) -> int:
        """How many times it can be worth making a deal that takes the last counter in `asking`."""
        deal, actor = claim.deal, claim.actor
        assert deal and actor
        if claim.over or deal.key == "off" or actor.kind == "goal":
            return 1
        needs = [
            math.ceil(self._cap(name, asking) / amount)
            for name, amount in deal.terms.gives
            if name in self._known
        ]
        by_choice = actor.kind in TALKERS + HOSTILE and not deal.choices and not actor.undoings
        involved = [name for name, _ in deal.terms.takes]
        if by_choice and self.harmful.isdisjoint(involved):
            if not self.inexact.isdisjoint(self.gains(deal)):
                self.inexact.update(asking)
            return max([1, *needs])
        self.inexact.update(asking)
        return max([_GUESSED_USES, *needs])


def rules_of(actor: Actor) -> list[Rule]:
    return [actor.present, *actor.arms, *(deal.terms for deal in actor.all_deals())]


def _obstructs(site: Site, actor: Actor) -> bool:
    """Might the player have to touch it to get somewhere, or to do something else?"""
    ground, inside = site.ground, set(site.plots_of[actor])
    if any(plot in site.leaps or len(site.touched[plot]) > 1 for plot in inside):
        return True
    if any(each.matters and each is not actor for plot in inside for each in site.met[plot]):
        return True
    around = {each for plot in inside for each in ground.borders[plot]} - inside
    waiting = [*around][:1]
    seen = set(waiting)
    for plot in waiting:
        if not ground.pieces[plot] and not site.touched[plot]:
            waiting += ground.borders[plot].keys() - seen - inside
            seen.update(waiting)
    blocked = any(ground.pieces[plot] or site.touched[plot] for plot in around)
    return not around <= seen or (blocked and len(around) > 1)
