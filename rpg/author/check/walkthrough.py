"""A line of play: as steps that a program can follow, and as text for people."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from rpg.author.check.deals import Deal
from rpg.author.check.problems import amounts, named
from rpg.author.check.replay import Leg
from rpg.author.check.world import World
from rpg.level.counters import Terms
from rpg.tiled.model import Point


@dataclass(frozen=True)
class Step:
    """Walk to `stand` without touching what is in `avoid`, and then:

    walk, touch, door, cross   go on to `toward`
    hop, open                  push at the ledge or gate
    use                        press the interact key, and pick any `choice`
    fight                      kill the monster, or one of the spawner's
    """

    kind: str
    map: Path
    object: int | None
    stand: Point
    toward: Point
    avoid: frozenset[int]
    choice: str = ""  # its property, such as text2.choice1
    times: int = 1


def steps_of(world: World, legs: list[Leg]) -> list[Step]:
    steps = []
    for move, times, before, _, _ in legs:
        live = world.scene(move.site, before.counts, before.flags).options
        steps.append(
            Step(
                move.kind,
                move.site.level.path,
                move.actor.thing.id if move.actor else None,
                move.stand,
                move.toward,
                frozenset(
                    each.thing.id for met in move.site.touched for each in met if each in live
                ),
                next((deal.key for deal in move.deals if deal.label), ""),
                times,
            )
        )
    return steps


def text_of(world: World, legs: list[Leg]) -> list[str]:
    """A run of plain doors, or of like pickups on one map, is one line."""
    lines = []
    told = [leg for leg in legs if leg.move.kind != "walk" or leg.made]
    for key, run in groupby(told, _likeness):
        first, *others = alike = list(run)
        if not others:
            lines.append(_line(world, first))
        elif key == "travel":
            *through, last = (world.sites[leg.after.site].level.path.name for leg in alike)
            lines.append(f"Go through {', '.join(through)} to {last}.")
        else:
            ids = ", ".join(str(leg.made[0].thing.id) for leg in alike)
            lines.append(
                f"Pick up {len(alike)} items (objects {ids} in {first.move.site.level.path.name}),"
                f" each of which gives {amounts(first.made[0].thing.gives)}."
            )
    return lines


def _likeness(leg: Leg) -> object:
    if leg.move.kind in ("door", "cross") and not leg.made:
        return "travel"
    thing = leg.made[0].thing if len(leg.made) == 1 and leg.times == 1 else None
    if thing and thing.class_name == "item" and not thing.takes and leg.move.kind == "touch":
        return leg.move.site, thing.gives
    return object()


def _line(world: World, leg: Leg) -> str:
    move = leg.move
    things = [move.actor.thing] if move.actor else []
    things = list(dict.fromkeys([*things, *(deal.thing for deal in leg.made)]))
    to = world.sites[leg.after.site].level.path.name if leg.after.site >= 0 else "the next map"
    parts = [f"walk off the edge of {move.site.level.path.name} to {to}"] * (move.kind == "cross")
    for thing in things:
        deals = [deal for deal in leg.made if deal.thing is thing]
        part = f"{_verb(thing.class_name, deals)} {named(thing)}"
        part += f" to {to}" * (thing.class_name == "door")
        part += "".join(f' and choose "{deal.label}"' for deal in deals if deal.label)
        part += f", {leg.times:,} times" * (leg.times > 1)
        effects = [effect for deal in deals for effect in _effects(world, deal.terms)]
        parts.append(f"{part}: {'; '.join(effects)}" if effects else part)
    line = ", and so ".join(parts)
    return f"{line[0].upper()}{line[1:]}."


def _verb(kind: str, deals: list[Deal]) -> str:
    if kind == "switch":
        return "turn off" if any(deal.key == "off" for deal in deals) else "turn on"
    return {
        "item": "pick up",
        "door": "take",
        "gate": "open",
        "chest": "open",
        "npc": "talk to",
        "sign": "read",
        "ledge": "hop over",
        "zone": "enter",
        "spawn": "arrive at",
        "monster": "defeat",
        "spawner": "defeat a monster from",
    }.get(kind, "reach")


def _effects(world: World, terms: Terms) -> list[str]:
    gives = tuple(
        each for each in terms.gives if each[0] != "score" or "score" in world.stakes.names
    )
    return [
        f"{verb} {amounts(part)}"
        for verb, part in (("give up", terms.takes), ("get", gives))
        if part
    ]
