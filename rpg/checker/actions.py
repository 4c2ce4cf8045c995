"""What each thing does on each trigger: its declared rules, and the branches that they come to."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rpg.checker.branch import (
    LIVES,
    Branch,
    both,
    counted,
    find,
    index_counter,
    mark_counter,
    tracked,
)
from rpg.checker.game_maps import GameMaps
from rpg.checker.scripts.catalogue import Scripts
from rpg.level.item_catalogue import ItemCatalogue
from rpg.level.map_properties import PlayerRules
from rpg.sim import effects as kinds
from rpg.sim.breed import Breed
from rpg.sim.creature import Creature
from rpg.sim.effects import Appear, Choice, Drop, Exchange, Hurt, Put, Reset, Say, Slide, Travel
from rpg.sim.obstacles import Block, Trap
from rpg.sim.rulebook import ALWAYS, Condition, Effect, Effects, If, Mark, Rule, Trigger, all_within
from rpg.sim.script import RunNode
from rpg.sim.shop import Shop
from rpg.sim.thing import Thing

TOUCHES = ("touch", "stay")
_CHANGES = (Exchange, Mark, Put, Travel, Slide, kinds.Hop, kinds.Win, kinds.Lose)
_IN_PASSING = (Hurt, Reset, Appear, kinds.Pace, kinds.Power, kinds.Replenish, kinds.Countdown)
_UNDERSTOOD = (*_CHANGES, *_IN_PASSING, If, RunNode)
_KINDS = {Trigger.BUMP: "push", Trigger.ARRIVE: "touch", Trigger.TICK: "stay"}
_KINDS |= {Trigger.TIME_UP: "wait"}
_UNPROMPTED = (Trigger.ARRIVE, Trigger.TICK, Trigger.VANISH)
_OF_AN_AMBUSH = (Trigger.SHUT, Trigger.CLEAR)  # see ambushes.py
_EVEN_IF_ABSENT = (Trigger.LAND, Trigger.RELEASE, Trigger.TIME_UP, Trigger.LEAVE)


class Toss(Say):
    """A question that chance answers. The first answer is the lucky one."""


@dataclass(eq=False)
class Action:
    """What one thing does on one trigger.

    The player decides on a `use`, `kill`, `strike`, `push`, `slide`, `catch`, `item` or `wait`; the
    last two can be done anywhere. A `touch`, `stay`, `land`, `press`, `release` or `leave` happens.
    """

    thing: Thing
    kind: str
    rules: list[Rule]
    present: Condition
    scripts: Scripts
    everywhere: bool = False  # it acts wherever the player is on its map
    weapons: list[Condition] = field(default_factory=lambda: [ALWAYS])  # one of them must hold
    can_appear: bool = True  # False for a creature that has no room for a body
    doubt: str = ""  # why the search cannot tell what it does
    risk: str = ""  # why only playing can tell whether the player manages it
    caveat: str = ""  # why a player may get more out of it than the search does
    loose: bool = False  # may what it gives be had without the rest, or be left lying?
    follows_by_now: bool = False  # is it a follower's, whom the player can have met?
    exits: dict[Travel, Any] = field(default_factory=dict)  # the `Spot` of each that leads to one

    @cached_property
    def branches(self) -> list[Branch]:
        return [] if self.doubt else [each for each in self._walk if each.effects or each.origin]

    @cached_property
    def script_entries(self) -> list[tuple[Condition, RunNode]]:
        """Each script that it runs, with what that needs."""
        runs = ((b, run) for b in self._walk for run in self._runs.get(b, ()))
        return [(branch.needs, run) for branch, run in runs]

    @cached_property
    def resets(self) -> bool:
        """Its marks wear off, so a player who waits is never held up by them."""
        return bool(self.thing.effects_of_kind(Reset))

    @property
    def anywhere(self) -> bool:
        return self.kind in ("item", "wait")

    @cached_property
    def is_timed(self) -> bool:
        """Does it start a countdown? The search lets that last until the player waits."""
        return any(isinstance(each, kinds.Countdown) and each.seconds for each in self.effects)

    @cached_property
    def effects(self) -> list[Effect]:
        """All in its rules, and in the scripts that those run."""
        own = list(all_within(each for rule in self.rules for each in rule.effects))
        runs = dict.fromkeys(each for each in own if isinstance(each, RunNode))
        sites = (site for run in runs for site in self.scripts.analysis(run).sites)
        return own + [each for site in sites for each in site.effects]

    def branches_with(self, kind: type[Effect]) -> list[Branch]:
        return [branch for branch in self.branches if branch.find(kind)]

    @cached_property
    def _walk(self) -> list[Branch]:
        found: list[Branch] = []
        earlier: tuple[Condition, ...] = ()
        self._runs: dict[Branch, list[RunNode]] = {}
        for rule in self.rules:
            when = self._counted(rule.when)
            root = Branch(both(self._counted(self.present), when), earlier)
            found += self._branches(root, rule.effects)
            earlier += (when,)
            if rule.when == ALWAYS:
                break
        return found

    def _counted(self, condition: Condition) -> Condition:
        return counted(self.thing, condition, self.resets)

    def _branches(self, outer: Branch, effects: Effects) -> Iterator[Branch]:
        own = replace(outer, takes=Counter(), gives=Counter(), sets={})
        own.effects = tuple(each for each in effects if isinstance(each, _CHANGES))
        for effect in own.effects:
            if isinstance(effect, Exchange):
                own.takes += tracked(effect.takes)
                own.gives += tracked(effect.gives)
            elif isinstance(effect, Mark) and not self.resets:
                (own.gives if effect.on else own.takes)[mark_counter(self.thing, effect.name)] = 1
            elif isinstance(effect, Put):
                own.sets[effect.name] = effect.value
            elif isinstance(effect, Slide):
                own.sets[place_counter(self.thing)] = float("inf")
        outer = replace(outer, given_with=outer.given_with + own.gives)
        self._runs[own] = [each for each in effects if isinstance(each, RunNode)]
        deeper = all_within(each for effect in effects for each in effect.nested)
        own.given_with = outer.given_with
        own.leads_on = bool(self._runs[own]) or any(each.writes for each in deeper)
        yield own
        for effect in effects:
            if isinstance(effect, If):
                test = self._counted(effect.condition)
                inner = replace(outer, unasked=(*outer.unasked, test))
                passed = replace(inner, needs=both(outer.needs, test))
                yield from self._branches(passed, effect.then)
                inner.overruled_by += (test,)
                yield from self._branches(inner, effect.otherwise)
            elif isinstance(effect, Say):
                for choice in effect.choices:
                    needs = both(outer.needs, self._counted(both(choice.shown, choice.allowed)))
                    picked = replace(outer, needs=needs, unasked=(), lucky=isinstance(effect, Toss))
                    yield from self._branches(picked, choice.effects)
            elif isinstance(effect, RunNode):
                yield from self.scripts.branches(effect, outer)


def actions_of(thing: Thing, maps: GameMaps) -> Iterator[Action]:
    player = maps.rules_on(thing.level)
    for trigger in Trigger:
        rules, hooked = thing.rules_by_trigger.get(trigger, []), trigger in thing.hooked_triggers
        if not (rules or hooked) or (isinstance(thing, Trap) and trigger in _OF_AN_AMBUSH):
            continue
        present = ALWAYS if trigger in _EVEN_IF_ABSENT else thing.present_when
        plain = [_with_effects(rule, *_plain(rule.effects, maps)) for rule in rules]
        kind = _KINDS.get(trigger, trigger)
        action = Action(thing, kind, plain, present, maps.scripts, trigger in _UNPROMPTED)
        effects = list(all_within(each for rule in plain for each in rule.effects))
        changes = any(
            e.writes or isinstance(e, Travel | kinds.Win | Hurt | RunNode) for e in effects
        )
        changes |= any(isinstance(each, Mark) and each.on for each in effects)
        if hooked or not all(each.only_tells or isinstance(each, _UNDERSTOOD) for each in effects):
            action.doubt = "its class is written in Python"
        elif not changes and (action.everywhere or trigger is Trigger.BUMP):
            continue
        elif trigger is Trigger.VANISH or (thing.blocks and action.resets):
            action.doubt = "what it does depends on timing"
        elif isinstance(thing, Block) and find(effects, Slide):
            action.kind = "slide"
        else:
            _weigh(action, trigger, effects, player)
        if trigger in (Trigger.KILL, Trigger.STRIKE):
            action.weapons = weapons(player, maps.items)
        if trigger is Trigger.KILL and isinstance(thing, Creature):
            _add_score(action, thing)
        yield action
    if player.has_stakes and harm(thing):
        present = both(thing.present_when, alive(thing))
        # With the last life, a catch only ends the game.
        spare = Condition(((LIVES, 2),)) if player.lives else ALWAYS
        caught = Rule(Trigger.STAY, [Exchange(takes=(("lives", 1),))], when=spare)
        yield Action(thing, "catch", [caught], present, maps.scripts)


def _weigh(action: Action, trigger: Trigger, effects: list[Effect], player: PlayerRules) -> None:
    """Note what keeps the search from being sure of it."""
    thing, runs = action.thing, (each for each in effects if isinstance(each, RunNode))
    action.doubt = next(filter(None, (action.scripts.analysis(e).flow.doubt for e in runs)), "")
    if action.kind == "push" and (trigger is Trigger.BUMP or not thing.blocks):
        action.risk = "it must be bumped into"
    elif find(effects, Hurt) and player.has_stakes:
        action.risk = "it hurts" if action.everywhere or action.kind not in TOUCHES else ""
    elif isinstance(thing, Creature) and any(each.gift for each in thing.later_phases):
        action.loose = action.kind == "kill"
    action.loose |= any(rule.has(Drop) for rule in thing.rules_by_trigger.get(trigger, ()))
    for rule in (each for each in thing.rules_by_trigger.get(trigger, ()) if each.has(Shop)):
        # The search opens a shop anew for each trade, while in play it stays open.
        traded = {name for each in effects for name in each.writes}
        entry = both(action.present, rule.when)
        shuts = traded.intersection(dict(entry.unless + entry.requires))
        action.caveat = "several trades in one visit are not tried" if shuts else action.caveat


def _plain(effects: Effects, maps: GameMaps) -> Iterator[Effect]:
    """A shop or a drop is a question. What is sure to drop is as good as given."""
    for effect in effects:
        if isinstance(effect, Shop):
            yield effect.opened(maps.items)
        elif isinstance(effect, Drop):
            for each in (each for each in effect.chances if each.share):
                gift = Exchange(gives=maps.items.gives(each.name, each.count))
                yield gift if each.share == 1 else Toss("", "", (Choice("", (gift,)), Choice("")))
        else:
            yield effect


def _with_effects(rule: Rule, *effects: Effect) -> Rule:
    return Rule(rule.trigger, effects, when=rule.when, verb=rule.verb)


def _add_score(kill: Action, monster: Creature) -> None:
    """Play adds the monster's score before its rules run, even if none of them holds."""
    rules, score = [*kill.rules, Rule(Trigger.KILL, ())], monster.breed.score
    points = ([Exchange(gives=(("score", score),))] * bool(score) for _ in rules)
    kill.rules = [
        _with_effects(r, *each, *r.effects) for r, each in zip(rules, points, strict=True)
    ]
    kill.present = both(kill.present, alive(monster))


def weapons(player: PlayerRules, items: ItemCatalogue) -> list[Condition]:
    """Where the map's own weapon does no damage, an item can give it some."""
    found = []
    for name, needs in (("shot_damage", player.shots_require), ("attack", player.attack_requires)):
        if name == "attack" or player.shots:
            carried = [((e.name, 1),) for e in items.values() if getattr(e, name)]
            found += [Condition(needs + e) for e in ([()] if getattr(player, name) else carried)]
    return found


def harm(thing: Thing) -> int:
    """The most health that the thing takes at once, by touch or by shot."""
    if isinstance(thing, Creature) and thing.hostile:
        return max(map(harm_of, [thing.breed, *(each.breed for each in thing.later_phases)]))
    rules = (
        r for each in (Trigger.TOUCH, Trigger.STAY) for r in thing.rules_by_trigger.get(each, ())
    )
    effects = all_within(each for rule in rules for each in rule.effects)
    return max((each.damage for each in effects if isinstance(each, Hurt)), default=0)


def harm_of(breed: Breed) -> int:
    return max(breed.damage, getattr(breed.behaviour, "shot_damage", 0))


def alive(thing: Thing) -> Condition:
    """When a creature has a body."""
    rules = thing.rules_by_trigger.get(Trigger.ARRIVE, [])
    return next((rule.when for rule in rules if find(rule.effects, Appear)), ALWAYS)


def place_counter(block: Thing) -> str:
    """Which of its places a block is in. It starts in place 0."""
    return index_counter(f"block {id(block)}")
