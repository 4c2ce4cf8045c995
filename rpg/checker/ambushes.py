"""An ambush as ordinary rules about its monsters' marks."""

import copy
from collections.abc import Iterator

from rpg.checker.actions import Action, weapons
from rpg.checker.branch import both, counted, mark_counter
from rpg.checker.game_maps import GameMaps
from rpg.sim.creature import Creature
from rpg.sim.effects import Exchange, Travel
from rpg.sim.obstacles import CLEARED, SHUT, Trap
from rpg.sim.rulebook import ALWAYS, GONE, Condition, Mark, Rule, Trigger


def ambush_actions(trap: Trap, maps: GameMaps) -> Iterator[Action]:
    """One for a player who is within it, and one for its last monster's fall."""
    player, present = maps.rules_on(trap.level), trap.present_when.without(CLEARED)
    living = [counted(each, each.present_when.without(GONE)) for each in trap.prey]
    waiting = [Rule(Trigger.STAY, [], when=each) for each in living]

    def clearing(when: Condition) -> Iterator[Rule]:
        for rule in trap.rules_by_trigger.get(Trigger.CLEAR, ()):
            # The search tells branches apart by their effects, so each has its own.
            effects = Mark(SHUT, on=False), *map(copy.copy, rule.effects)
            yield Rule(Trigger.STAY, effects, when=both(when, rule.when), verb=rule.verb)

    # It does not shut on a player who can neither kill nor be caught.
    able = [ALWAYS] if player.has_stakes else weapons(player, maps.items)
    springs = (both(alive, each).without(SHUT) for alive in living for each in able)
    shutting = [Rule(Trigger.STAY, [Mark(SHUT)], when=each, verb="walk into") for each in springs]
    ending = clearing(Condition(marked=(SHUT,) * bool(trap.prey)))
    inside = Action(trap, "stay", [*shutting, *waiting, *ending], present, maps.scripts)
    # A monster that is always there must have fallen for any of these to hold.
    fought = [each for each in trap.prey if not _comes_and_goes(each)][:1] or trap.prey
    cleared = (rule for e in fought for rule in clearing(counted(e, Condition(marked=(GONE,)))))
    if any(each.breed.behaviour.elusive for each in trap.prey):
        inside.caveat = "one of its monsters may leave, which counts as its fall"
    elif trap.hides_prey and any(map(_comes_and_goes, trap.prey)):
        inside.caveat = "one of its monsters may appear after it has been cleared"
    yield inside
    yield Action(trap, "stay", [*waiting, *cleared], present, maps.scripts, everywhere=True)


def spring_on(trap: Trap, actions: list[Action]) -> None:
    """Tell the other actions of its map what its being shut means to them."""
    shut = ((mark_counter(trap, SHUT), 1),)
    for action in actions:
        if action.thing.effects_of_kind(Travel):
            action.present = both(action.present, Condition(unless=shut))
        if trap.hides_prey and action.thing in trap.prey:
            action.present = both(action.present, Condition(shut))
        if action.kind == "catch":
            action.rules[0].effects += (Exchange(takes=shut),)


def _comes_and_goes(monster: Creature) -> bool:
    """Has it terms, besides the one by which a script can send off anyone with a name?"""
    return bool(
        monster.present_when.requires or len(monster.present_when.unless) > bool(monster.name)
    )
