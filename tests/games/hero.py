"""Plays the adventure by inputs alone: clicks on things by name, and fights what comes near."""

import math

import numpy as np

import rpg

PATIENCE_TICKS = 60 * 90
FIGHT_TILES = 1.9


class Hero:
    def __init__(self, game):
        self.game = game
        self.heard = []

    def tick(self, **buttons):
        self.heard += [event.text for event in self.game.tick(rpg.Input(**buttons)) if event.text]

    def thing(self, name):
        named = [each for each in self.game.place.present() if each.name == name]
        assert named, f"there is no {name} in {self.game.level.path.name}"
        return named[0]

    def use(self, name, choice=0):
        """Talk to someone, or open, pull or pick up something that then speaks."""
        thing = self.thing(name)
        game = self.game
        toggles = getattr(thing, "toggle", False) and "on" in game.memory(thing)
        self.head_for(
            lambda: middle(thing.box(game)),
            lambda: "on" not in game.memory(thing) if toggles else game.dialogue,
            name,
        )
        while dialogue := self.game.dialogue:
            assert dialogue.thing == thing.id
            self.heard.append(dialogue.text)
            self.tick(**({"choice": choice} if dialogue.offered else {"interact": True}))
            self.tick()

    def leave(self, name):
        door, level = self.thing(name), self.game.level
        self.head_for(lambda: door.position, lambda: self.game.level is not level, name)
        assert self.game.level.path.name == door.to.name

    def open(self, name):
        gate = self.thing(name)
        self.head_for(lambda: gate.position, lambda: gate.id in self.game.place.opened, name)

    def hop(self, name):
        """Walk down over every ledge of that name."""
        ledges = [each for each in self.game.place.present() if each.name == name]
        player, (x, y) = self.game.player, ledges[0].position
        self.head_for(
            lambda: (x, y - 16), lambda: math.dist(player.position, (x, y - 16)) < 2, name
        )
        for _ in range(75):
            self.tick(move=(0, 1))
        assert player.position[1] > ledges[-1].position[1]

    def hunt(self, prize):
        """Fight until a counter has been won."""
        name, _, count = prize.partition(":")
        self.head_for(self.nearest_foe, lambda: self.game.inventory[name] >= int(count or 1), prize)

    def head_for(self, where, done, why):
        game, player = self.game, self.game.player
        for step in range(PATIENCE_TICKS):
            if done():
                return
            if not self.fight(step):
                self.tick(goto=where() if not player.route or step % 60 == 0 else None)
        place = game.level.path.name, game.level.pixel_to_tile(*player.position)
        raise AssertionError(f"stuck at {place} on the way to {why}")

    def nearest_foe(self):
        foes, here = self.game.monsters.positions, self.game.player.position
        return tuple(foes[np.hypot(*(foes - here).T).argmin()].tolist()) if len(foes) else here

    def fight(self, step):
        game = self.game
        (x, y), (foe_x, foe_y) = game.player.position, self.nearest_foe()
        distance = math.hypot(foe_x - x, foe_y - y)
        if not game.inventory["sword"] or not 0 < distance < FIGHT_TILES * 16:
            return False
        if not game.walls.sees(np.array([x]), np.array([y]), foe_x, foe_y)[0]:
            return False
        way = (foe_x - x) / distance / 3, (foe_y - y) / distance / 3
        self.tick(move=way, attack=step % 2 == 0, fire=step % 2 == 0)
        return True


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
