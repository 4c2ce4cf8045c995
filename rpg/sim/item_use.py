"""Using up an item from the inventory, and keeping the rules in line with what is carried."""

from rpg.level.item_catalogue import ItemKind
from rpg.sim.equipment import equipment_of
from rpg.sim.events import EventKind
from rpg.sim.game_core import GameCore
from rpg.sim.player import Player
from rpg.sim.sentences import sentence


def why_not_use(game: GameCore, player: Player, name: str) -> str:
    """Empty if the item can be used now."""
    kind, shown = game.library.items.get(name, ItemKind()), name.replace("_", " ").strip()
    if not game.inventory[name]:
        return sentence("use.none", item=shown)
    if not kind.is_usable:
        return sentence("use.cannot", item=shown)
    only_heals = dict(kind.use).keys() == {"health"} and kind.use_power == "none"
    return sentence("use.healthy") if only_heals and player.health >= game.rules.health else ""


def use_item(game: GameCore, player: Player, name: str) -> None:
    if why := why_not_use(game, player, name):
        game.emit(EventKind.LOCKED, player.position, why)
        return
    kind = game.library.items[name]
    game.inventory[name] -= 1
    game.emit(EventKind.USED, player.position)
    game.give(player, kind.use)
    if kind.use_power != "none":
        game.empower(player, kind.use_power, kind.duration)


def equip(game: GameCore) -> None:
    """A rise in the greatest health comes filled."""
    if (equipment := equipment_of(game.library, game.inventory)) == game.equipment:
        return
    before, game.equipment = game.rules.health, equipment
    game.rules = equipment.added_to(game.library.rules_on(game.level))
    for player in (each for each in game.players if each.in_play):
        gained = max(0, game.rules.health - before)
        player.health = min(player.health + gained, game.rules.health)
