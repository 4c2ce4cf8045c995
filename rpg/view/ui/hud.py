"""Hearts, counters and the score. Only those that the map uses are shown."""

from rpg.content.item import sprite_for
from rpg.sim import combat
from rpg.sim.game import Game
from rpg.sim.input import TICKS_A_SECOND
from rpg.view.atlas import AtlasRegion
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.card import PICTURE_WIDTH, Card, caught_picture
from rpg.view.ui.colours import AMBER, BLUE, GOLD, INK, PAPER, SLATE, Colour, faded
from rpg.view.ui.icons import Icons
from rpg.view.ui.layout import RIGHT, Rect
from rpg.view.ui.menu import ICON

MARGIN = 5
_MAX_HEARTS = 20
_HEARTS_A_ROW = 10
_MAX_PIPS = 20


def draw_hud(ui: UiBatch, game: Game, icons: Icons, best: int) -> int:
    """Returns the y below what it drew in the top right corner."""
    rules, player = game.rules, game.player
    y = _hearts(ui, player.health, rules.health) if rules.health else MARGIN
    if rules.lives:
        y = _counter(ui, ui.icon(icons.of("lives")), str(player.lives), y)
    counters = game.counters
    for name, _ in rules.show_counters:
        y = _counter(ui, ui.icon(icons.of(name)), f"{counters.get(name, 0):,}", y)
    for power, until in player.powers.items():
        picture = game.level.look(None, sprite_for(power) or "star").sheet.frames[0, 0]
        seconds = -((game.ticks - until) // TICKS_A_SECOND)
        y = _counter(ui, ui.icon(picture), f"{seconds}s", y, BLUE)
    if "shots" in rules.stated and combat.can_fire(game):
        _shots(ui, combat.shots_left(game, player), rules.shots)
    return _score_corner(ui, game, best)


def announces_catches(game: Game) -> bool:
    return bool(game.rules.caught_text or game.rules.caught_picture)


def draw_caught(ui: UiBatch, game: Game) -> None:
    lines = font.wrap_evenly(game.rules.caught_text, 220)[:6] if game.rules.caught_text else ()
    footer = "Caught once" if game.player.caught == 1 else f"Caught {game.player.caught} times"
    card = Card(lines, caught_picture(ui, game), footer, GOLD)
    area = ui.centred(max([PICTURE_WIDTH, *map(font.width_of, lines)]) + 24, card.height + 20)
    area = area._replace(y=area.y // 3)  # clear of the middle, where the player usually is
    ui.panel(area)
    card.draw(ui, area.centre_x, area.y + 10)


def _hearts(ui: UiBatch, health: int, maximum: int) -> int:
    art = ui.sprite("heart")
    side = art.height
    full, empty = art.crop(0, 0, side, side), art.crop(side, 0, side, side)
    if maximum > _MAX_HEARTS:
        ui.picture(full, MARGIN, MARGIN + 1)
        ui.text(f"{health}/{maximum}", MARGIN + side + 3, MARGIN, outline=True)
        return MARGIN + font.LINE_HEIGHT + 2
    # Red hearts would be lost on a red roof.
    across, down = min(maximum, _HEARTS_A_ROW), -(-maximum // _HEARTS_A_ROW)
    backing = Rect(MARGIN, MARGIN, across * (side + 1) - 1, down * (side + 1) - 1).inset(-2)
    ui.fill_rounded(backing, faded(INK, 0.55))
    for index in range(maximum):
        row, column = divmod(index, _HEARTS_A_ROW)
        y = MARGIN + row * (side + 1)
        ui.picture(full if index < health else empty, MARGIN + column * (side + 1), y)
    return y + side + 3


def _counter(ui: UiBatch, icon: AtlasRegion, text: str, y: int, colour: Colour = PAPER) -> int:
    ui.fit(icon, Rect(MARGIN - 2, y, ICON, ICON))
    ui.text(text, MARGIN + ICON, y + 3, colour, outline=True)
    return y + ICON


def _shots(ui: UiBatch, left: int, maximum: int) -> None:
    y = ui.height - MARGIN - 10
    if maximum > _MAX_PIPS:
        ui.text(f"Shots {left}", MARGIN, y, AMBER, outline=True)
        return
    for index in range(maximum):
        x = MARGIN + 5 * index
        ui.fill_rounded(Rect(x, y, 5, 10), INK)
        ui.fill((x + 1, y + 1, 3, 8), AMBER if index < left else SLATE)
        if index < left:
            ui.fill((x + 1, y + 1, 3, 3), GOLD)


def _score_corner(ui: UiBatch, game: Game, best: int) -> int:
    rules, x, y = game.rules, ui.width - MARGIN, MARGIN - 2
    if rules.show_score:
        ui.text(f"{game.score:,}", x, y - 2, GOLD, align=RIGHT, magnify=2, outline=True)
        y += 19
    figures = {
        f"Best {max(best, game.score):,}": rules.show_score,
        f"Level {game.difficulty}": rules.has_difficulty,
        f"Caught {game.player.caught}": game.player.caught and announces_catches(game),
    }
    for text in (text for text, used in figures.items() if used):
        ui.text(text, x, y, align=RIGHT, outline=True)
        y += font.LINE_HEIGHT
    return y + 2
