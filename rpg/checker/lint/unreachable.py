"""Maps and things that the player can never get to."""

from collections.abc import Iterable, Iterator

from rpg.checker.actions import TOUCHES, Action
from rpg.checker.explain.reasons import Reasons
from rpg.checker.geometry.map_graph import MapGraph
from rpg.checker.problems import Problem, at_thing
from rpg.checker.search.relaxation import Relaxation
from rpg.sim.creature import Creature
from rpg.sim.rulebook import GONE, Mark


def out_of_reach(reach: Relaxation, graphs: Iterable[MapGraph]) -> Iterator[Problem]:
    """Another game has ways that we cannot see, such as cut scenes, so its maps are let be."""
    reasons, met = Reasons(reach), {action.thing for action in reach.met}
    for graph in () if reach.boundless else graphs:
        level = graph.level
        if reach.visited.keys().isdisjoint(graph.floors):
            fault = "the player never gets to this map. See to the doors and edges that lead here."
            if not level.is_foreign and not graph.floor:
                yield Problem("warning", "unreachable", level.path, fault)
            continue
        missed = {each.thing: each for each in graph.actions if _is_meant_to_be_reached(each)}
        for thing, action in missed.items():
            if not action.can_appear and thing not in graph.stops:
                fault = "its monster never appears. It may lack room, or have a 'cap' of 0."
                yield at_thing("warning", "unreachable", thing, fault)
            elif thing not in met and thing.id not in level.reading.translations:
                fault = f"the player cannot get to it: {reasons.for_distance(action)}"
                yield at_thing("warning", "unreachable", thing, fault)


def _is_meant_to_be_reached(action: Action) -> bool:
    """Zones are often wider than the ground, and monsters may be there to be looked at."""
    thing = action.thing
    if action.anywhere or action.everywhere:
        return False
    if action.kind in ("use", "push"):
        return not (isinstance(thing, Creature) and thing.breed.behaviour.moves)
    acts = any(each.moves_on or Mark(GONE) in each.effects for each in action.branches)
    return action.kind in ("kill", *TOUCHES) if thing.gives else action.kind in TOUCHES and acts
