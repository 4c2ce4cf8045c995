"""What the inventory and the shops say of an item."""

from rpg import language
from rpg.language import _
from rpg.level.item_catalogue import ItemKind
from rpg.sim.sentences import sentence, spoken
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import GREEN, GREY, SLATE
from rpg.view.ui.layout import Rect

_ABOUT_LINES = 2
NOTE_HEIGHT = (_ABOUT_LINES + 1) * font.LINE_HEIGHT + 6


def draw_item_note(ui: UiBatch, area: Rect, kind: ItemKind | None) -> None:
    """At the bottom of the area, under a rule."""
    y = area.bottom - NOTE_HEIGHT + 3
    ui.fill((area.x, y, area.width, 1), SLATE)
    if kind:
        lines = (
            font.wrap(language.text(kind.about), area.width - 4, _ABOUT_LINES) if kind.about else ()
        )
        y = ui.lines(lines, area.x + 2, y + 4, GREY)
        ui.text(font.shorten(effects_of(kind), area.width - 4), area.x + 2, y, GREEN)


def effects_of(kind: ItemKind) -> str:
    """What it does, in figures."""
    gained = language.text(spoken(kind.use) or spoken(kind.gives))
    power = "" if kind.use_power == "none" else language.text(sentence(f"power.{kind.use_power}"))
    faster = f"{kind.speed - 1:+.0%}"
    notes = {
        f"+ {gained}": gained,
        power: power,
        _("Attack +{number}", number=kind.attack): kind.attack,
        _("Shots +{number}", number=kind.shot_damage): kind.shot_damage,
        _("Defence +{number}", number=kind.defence): kind.defence,
        _("Speed {change}", change=faster): kind.speed != 1,
        _("Hearts +{number}", number=kind.max_health): kind.max_health,
    }
    return "  ".join(note for note, applies in notes.items() if applies)


def item_title(name: str, count: int = 1) -> str:
    text = language.text(spoken(((name.lstrip("_"), count),)))
    return text[:1].upper() + text[1:]
