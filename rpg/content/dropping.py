"""What monsters, spawners and breakables share: they may drop things."""

from rpg.level.has_properties import HasProperties, values_of
from rpg.level.item_lists import parse_drops
from rpg.level.properties import prop
from rpg.sim.effects import Drop
from rpg.sim.rulebook import Effects


class Dropping(HasProperties):
    drops = prop(
        "",
        "What it may leave on the ground, such as `coin:3 50%, heart 10%, key`.",
        check=parse_drops,
        newer=True,
    )


def dropping(owner: Dropping) -> Effects:
    chances = parse_drops(values_of(owner, Dropping).drops)
    return (Drop(chances),) if chances else ()
