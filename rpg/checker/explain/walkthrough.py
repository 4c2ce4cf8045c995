"""A line of play, as advice to a player."""

from itertools import groupby

from rpg.checker.actions import find
from rpg.checker.geometry.map_graph import MapGraph
from rpg.checker.problems import named
from rpg.checker.search.outcomes import Outcome
from rpg.checker.search.plans import Leg
from rpg.level.level import Level
from rpg.sim.effects import Exchange, Hop, Travel, Win
from rpg.sim.sentences import spoken
from rpg.sim.thing import Thing

# For a rule that has no `verb` of its own.
_VERBS_BY_EFFECT = {Win: "reach", Travel: "go through", Hop: "hop over"}
_VERBS = {"kill": "defeat", "catch": "get caught by", "land": "arrive at", "use": "use"}
_PARTS = "north-west north north-east west middle east south-west south south-east"


def advice(graphs: list[MapGraph], legs: list[Leg], *, ids: bool) -> list[str]:
    """A run of plain doors, or of like pickups on one map, is one line."""
    lines = []
    told = [leg for leg in legs if leg.move.kind != "step" or leg.outcomes]
    for key, run in groupby(told, _likeness):
        alike = list(run)
        places = [_place(graphs[leg.after.map].level) for leg in alike]
        if key == "travel" and len(alike) > 1 and not ids:
            lines.append(f"Go by way of {', '.join(places[:-1])} to {places[-1]}.")
        elif len(alike) > 1 and not ids:
            outcomes = [leg.outcomes[0] for leg in alike]
            lines.append(f"Pick up {len(alike)} things around {places[0]}.{_trade(outcomes, 1)}")
        else:
            lines += [_line(leg, place, ids) for leg, place in zip(alike, places, strict=True)]
    return lines


def _likeness(leg: Leg) -> object:
    trades = [e for outcome in leg.outcomes for e in outcome.effects if isinstance(e, Exchange)]
    if leg.before.map != leg.after.map >= 0:
        return object() if trades else "travel"
    single = len(leg.outcomes) == len(trades) == leg.times == 1 and leg.move.kind == "step"
    if single and leg.outcomes[0].verb == "pick up" and not trades[0].takes:
        return leg.before.map, trades[0].gives
    return object()


def _line(leg: Leg, place: str, ids: bool) -> str:
    parts = ["walk off the edge of the map"] * (leg.move.kind == "cross")
    for outcome in leg.outcomes:
        thing = outcome.action.thing
        by_effect = (verb for kind, verb in _VERBS_BY_EFFECT.items() if find(outcome.effects, kind))
        verb = outcome.verb or next(by_effect, _VERBS.get(outcome.action.kind, "walk into"))
        answers = ", then ".join(f'"{choice.label}"' for choice in outcome.choices)
        parts.append(f"{verb} {named(thing) if ids else _landmark(thing)}")
        parts[-1] += f" and choose {answers}" * bool(answers)
        if len(parts) > 1 and find(outcome.effects, Win) and not answers:
            parts[-1] = "win"
    line = ", and so ".join(parts) + f", to {place}" * (leg.before.map != leg.after.map >= 0)
    line += f", {leg.times:,} times" * (leg.times > 1)
    return f"{line[0].upper()}{line[1:]}.{_trade(leg.outcomes, leg.times)}"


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
