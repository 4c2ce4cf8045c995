"""Our own words in each language: all there, in the pixel font, and fitting the smallest window."""

from functools import cache
from itertools import combinations

import pytest

from rpg.author.menu_texts import menu_texts
from rpg.author.translate import updated
from rpg.language import _
from rpg.language.po_files import MENUS
from rpg.view.ui import font
from rpg.view.ui.batch import MIN_DOTS
from tests.pictures import thing, write_map

all_texts = cache(menu_texts)
each_language = pytest.mark.parametrize("code", ["de", "es", "fr"])


@each_language
def test_every_text_is_translated_in_letters_that_the_font_has(code):
    translation = updated(MENUS / f"{code}.po", code, all_texts())
    missing = [each.id for each in translation.entries if not each.string or each.fuzzy]
    assert not missing, "run `python -m rpg.author.menu_texts`, and fill in rpg/language/menus"
    assert not list(translation.mistakes())
    assert set("".join(each.string for each in translation.entries)) <= font.letters().keys()
    assert "language model" in translation.catalogue.header_comment


def assert_fits(screen, monkeypatch):
    """With each entry selected in turn, no text is cut short, overlaps another or runs off."""
    ui, top, drawn = screen.app.ui, screen.app.top, []

    def note_down(line, x, y, *more, align=0, magnify=1, **style):
        width = font.width_of(line) * magnify
        drawn.extend([(line, x - width * align, y, width)] * bool(line))

    monkeypatch.setattr(ui, "text", note_down)
    for index in range(len(top.entries())):
        top.menu.selected = index
        drawn.clear()
        ui.begin(MIN_DOTS)
        top.draw(ui)
        for line, x, y, width in drawn:
            assert "…" not in line and 0 <= x <= ui.width - width and y <= ui.height - 12, line
        for (one, x, y, width), (other, other_x, other_y, other_width) in combinations(drawn, 2):
            apart = x + width <= other_x or other_x + other_width <= x
            assert apart or abs(y - other_y) >= 10, (one, other)
        if top.note_lines:
            assert len(font.wrap(top.menu.current.note, top.width - 20)) <= top.note_lines
        assert {row.height for row in top.menu.rows.values()} <= {14, 18}, "a label wraps"


@pytest.mark.slow
@pytest.mark.parametrize("code", ["en", "de", "es", "fr"])
def test_the_menus_fit_the_smallest_window(screen, tmp_path, code):
    screen.app.size = MIN_DOTS
    screen.app.presentation.language = code
    tonic = thing("item", "tonic", use="health:3", attack=1, defence=2)
    (tmp_path / "a.yarn").write_text("title: A\n---\nHello.\n===")
    screen.play(write_map(tmp_path / "a.tmj", "@t#", t=tonic, health=3, place="Mill"))
    screen.hold("RIGHT", 20)
    screen.press("F5")
    for path in "", "Inventory", "Save", "Load", "New game", "Settings", "Settings/Keys":
        screen.press("ESCAPE")
        for label in filter(None, path.split("/")):
            screen.choose(_(label))
        with pytest.MonkeyPatch.context() as patch:
            assert_fits(screen, patch)
        screen.app.pop(to_first=True)
