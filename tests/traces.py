"""What a player can tell of a game, tick by tick, in the public names of the first release."""

import json
import zlib


def observe(game, events):
    """Positions are rounded, since the last digits of some differ between processors."""
    player, talk = game.player, game.dialogue
    places = [*player.position, *game.monsters.positions.flat, *game.people.positions.flat]
    return {
        "map": game.level.path.name,
        "places": [round(float(each) * 100) for each in places],
        "hud": [game.ticks, game.score, player.health, player.lives, player.caught, game.outcome],
        "inventory": sorted(game.inventory.items()),
        "dialogue": talk and [talk.speaker, talk.text, [each.label for each in talk.offered]],
        "events": [[str(event.kind), event.text] for event in events],
    }


def trace(game, inputs):
    return [observe(game, game.tick(*each)) for each in inputs]


def checksums(observations):
    """One for each ten seconds, so that a difference can be placed."""
    rows = [[*each.values()] for each in observations]
    return [zlib.crc32(json.dumps(rows[at : at + 600]).encode()) for at in range(0, len(rows), 600)]
