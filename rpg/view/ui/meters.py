"""The bars across the top of the window: a boss's health, and a countdown."""

import numpy as np

from rpg import language
from rpg.sim.countdowns import HURRY_TICKS
from rpg.sim.creature import Creature
from rpg.sim.game import Game
from rpg.sim.input import TICKS_A_SECOND
from rpg.space.grid import Box, overlap
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import AMBER, GOLD, INK, PAPER, RED, SLATE, Colour
from rpg.view.ui.layout import CENTRE, Rect

_TOP = 3
_BOSS_WIDTH, _COUNTDOWN_WIDTH = 160, 60
_CORNER_WIDTH = 112  # kept clear for a row of hearts
_MOST_BARS = 2  # of each kind
_BLOOD: Colour = 222, 84, 69, 255


def draw_meters(ui: UiBatch, game: Game, view: Box) -> None:
    """`view` is the part of the canvas that the window shows."""
    y, width = _TOP, min(_BOSS_WIDTH, ui.width - 2 * _CORNER_WIDTH)
    for boss, index in bosses_in_sight(game, view)[:_MOST_BARS]:
        whole, struck = boss.breed.health, game.monsters.flash_until[index] > game.ticks
        name = language.text(boss.name.strip())
        name = font.shorten(name[:1].upper() + name[1:], width + 10)
        ui.text(name, ui.width // 2, y, align=CENTRE, outline=True)
        y += font.LINE_HEIGHT * bool(name)
        share = game.monsters.health[index] / whole
        bar = _bar(ui, y, width, share, PAPER if struck else _BLOOD)
        for phase in boss.later_phases:
            ui.fill((bar.x + round(bar.width * phase.health / whole), bar.y, 1, bar.height), INK)
        y = bar.bottom + 3
    for timer in sorted(game.timers, key=lambda each: each.ends_at)[:_MOST_BARS]:
        left = timer.ends_at - game.ticks
        colour = RED if left <= HURRY_TICKS else GOLD
        seconds = f"{left / TICKS_A_SECOND:.1f}"
        ui.text(seconds, ui.width // 2, y, colour, align=CENTRE, outline=True)
        share = left / (timer.ends_at - timer.started_at)
        fill = RED if left <= HURRY_TICKS else AMBER
        y = _bar(ui, y + font.LINE_HEIGHT, _COUNTDOWN_WIDTH, share, fill).bottom + 3


def bosses_in_sight(game: Game, view: Box) -> list[tuple[Creature, int]]:
    """Each with its index among the monsters. A fight keeps its bar while the boss is near."""
    found, monsters = [], game.monsters
    for boss in game.place.index.bosses:
        if (index := monsters.index_of(boss.id)) is not None:
            x, y = game.level.grid.pixel_to_canvas(*monsters.position[:, index])
            is_hurt = monsters.health[index] < boss.breed.health
            distance = np.hypot(*(monsters.position[:, index] - game.player.position))
            is_near = distance <= monsters.breed_of(index).sight_pixels * (1 + is_hurt)
            found += [(boss, index)] * bool(is_near or overlap((x, y, x, y), view))
    return found


def _bar(ui: UiBatch, y: int, width: int, share: float, colour: Colour) -> Rect:
    inside = Rect((ui.width - width) // 2, y + 1, width, 5)
    ui.fill_rounded(inside.inset(-1), INK)
    ui.fill(inside, SLATE)
    ui.fill(inside._replace(width=int(np.ceil(width * share))), colour)
    return inside
