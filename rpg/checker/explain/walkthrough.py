"""A line of play, as advice to a player."""

from itertools import groupby

import numpy as np

from rpg.checker.branch import find
from rpg.checker.geometry.map_graph import MapGraph
from rpg.checker.problems import is_stand_in, named
from rpg.checker.search.outcomes import Outcome
from rpg.checker.search.plans import Leg
from rpg.level.level import Level
from rpg.sim.effects import Exchange, Hop, Travel, Win
from rpg.sim.sentences import spoken
from rpg.sim.thing import Thing

# For a rule that has no `verb` of its own.
_VERBS_BY_EFFECT = {Win: "reach", Travel: "go through", Hop: "hop over"}
_VERBS = {"kill": "defeat", "catch": "get caught by", "land": "arrive at", "use": "use"}
_VERBS |= {"strike": "break"}
_UNSEEN = ("release", "leave")
_WAYS = {(1, 0): "east", (-1, 0): "west", (0, 1): "south", (0, -1): "north"}
_PARTS = "north-west north north-east west middle east south-west south south-east"


def advice(graphs: list[MapGraph], legs: list[Leg], *, ids: bool) -> list[str]:
    """A run of plain doors, or of like pickups on one map, is one line."""
    lines = []
    told = [leg for leg in legs if leg.move.kind != "step" or _seen(leg)]
    for key, run in groupby(told, _likeness):
        alike = list(run)
        places = [_place(graphs[leg.after.map].level) for leg in alike]
        if key == "travel" and len(alike) > 1 and not ids:
            lines.append(f"Go by way of {', '.join(places[:-1])} to {places[-1]}.")
        elif alike[0].move.kind == "slide":
            lines.append(_pushing(alike, ids))
        elif len(alike) > 1 and not ids:
            outcomes = [leg.outcomes[0] for leg in alike]
            lines.append(f"Pick up {len(alike)} things around {places[0]}.{_trade(outcomes, 1)}")
        else:
            lines += [_line(leg, place, ids) for leg, place in zip(alike, places, strict=True)]
    return lines


def _seen(leg: Leg) -> list[Outcome]:
    return [each for each in leg.outcomes if each.action.kind not in _UNSEEN]


def _likeness(leg: Leg) -> object:
    if leg.move.kind == "slide":
        return leg.move.outcomes[0].action
    trades = [e for outcome in leg.outcomes for e in outcome.effects if isinstance(e, Exchange)]
    if _travels(leg):
        return object() if trades or any(e.choices or e.changes for e in leg.outcomes) else "travel"
    single = len(leg.outcomes) == len(trades) == leg.times == 1 and leg.move.kind == "step"
    if single and leg.outcomes[0].verb == "pick up" and not trades[0].takes:
        return leg.before.map, trades[0].gives
    return object()


def _travels(leg: Leg) -> bool:
    graphs = leg.space.graphs
    return leg.after.map >= 0 and graphs[leg.before.map].level is not graphs[leg.after.map].level


def _pushing(legs: list[Leg], ids: bool) -> str:
    """As in "Push the crate 2 east, then 1 north, on to the plate"."""
    ways = (np.sign(np.subtract(leg.move.toward, leg.move.start.point)).tolist() for leg in legs)
    runs = ", then ".join(f"{len([*run])} {_WAYS[tuple(way)]}" for way, run in groupby(ways))
    block, *after = (each.action for each in _seen(legs[-1]))
    name = named(block.thing) if ids else _landmark(block.thing)
    on_to = [named(e.thing) if ids else _landmark(e.thing) for e in after if e.kind == "press"]
    return f"Push {name}: {runs}{''.join(f', on to {each}' for each in on_to[:1])}."


def _line(leg: Leg, place: str, ids: bool) -> str:
    kind, graphs = leg.move.kind, leg.space.graphs
    parts = ["walk off the edge of the map"] * (kind == "cross")
    if kind == "climb":
        up = graphs[leg.after.map].floor > graphs[leg.before.map].floor
        parts = [f"take the stairs {'up' if up else 'down'}"]
    for outcome in _seen(leg):
        ends = parts and outcome.wins and not outcome.choices
        parts.append("win" if ends else _deed(leg, outcome, ids))
    line = ", and so ".join(parts) + f", to {place}" * _travels(leg)
    line += f", {leg.times:,} times" * (leg.times > 1)
    luck = " It may take luck, or several tries." * any(each.lucky for each in leg.outcomes)
    return f"{line[0].upper()}{line[1:]}.{_trade(leg.outcomes, leg.times)}{luck}"


def _deed(leg: Leg, outcome: Outcome, ids: bool) -> str:
    thing, kind = outcome.action.thing, outcome.action.kind
    name = named(thing) if ids or is_stand_in(thing) else _landmark(thing)
    answers = ", then ".join(f'"{choice.label}"' for choice in outcome.choices)
    if kind == "wait" and is_stand_in(thing):
        clock = leg.space.game.clock
        return f"wait until {clock.hours(leg.after.counts)[0]}:00"
    if kind == "wait":
        return f"wait until {name} goes off"
    if leg.move.kind == "answer" and outcome is leg.outcomes[0]:
        return f"choose {answers}" if answers else "watch what happens"
    by_effect = (verb for each, verb in _VERBS_BY_EFFECT.items() if find(outcome.effects, each))
    verb = outcome.verb or next(
        iter(()) if outcome.changes else by_effect, _VERBS.get(kind, "walk into")
    )
    return f"{verb} {name}" + f" and choose {answers}" * bool(answers)


def _landmark(thing: Thing) -> str:
    """As in "the north gate in the east", or "Ada in the middle"."""
    name = "" if thing.name.startswith("_") else thing.name.replace("_", " ")
    if thing.class_name == "item":
        name = name or spoken(tuple((each, 1) for each, _ in thing.gives[:1]))
    if not name or name.startswith(("to ", "from ")):
        name = f"the {thing.class_name}"
    elif name[0].islower() and not name.startswith("the "):
        name = f"the {name}"
    left, top, right, bottom = thing.level.grid.canvas_bounds
    x, y = thing.level.grid.pixel_to_canvas(*thing.position)
    shares = (x - left) / (right - left), (y - top) / (bottom - top)
    across, down = (min(max(int(3 * share), 0), 2) for share in shares)
    return f"{name} in the {_PARTS.split()[3 * down + across]}"


def _place(level: Level) -> str:
    return level.setting.place or level.path.stem.replace("_", " ")


def _trade(outcomes: list[Outcome], times: int) -> str:
    """What the player sees come and go."""
    trades = [e for outcome in outcomes for e in outcome.effects if isinstance(e, Exchange)]
    text = ""
    for lead, part in (("It costs", "takes"), ("You get", "gives")):
        totals: dict[str, int] = {}
        for name, count in (each for trade in trades for each in getattr(trade, part)):
            totals[name] = totals.get(name, 0) + count * times
        if outcomes and outcomes[0].action.kind != "catch" and (said := spoken((*totals.items(),))):
            text += f" {lead}: {said}."
    return text
