from unittest.mock import Mock

from hypothesis import example, given
from hypothesis import strategies as st

from rpg.view.ui import font
from rpg.view.ui.layout import Rect
from rpg.view.ui.menu import Entry, Menu
from rpg.view.ui.toasts import Toasts


def test_lines_break_at_spaces_and_at_line_ends():
    width = font.width_of("one two")
    assert font.wrap("one two three\r\nfour", width) == ("one two", "three", "four")


def test_chinese_breaks_anywhere_but_before_its_punctuation():
    assert font.wrap("你好旅行，欢迎", 4 * font.WIDE) == ("你好旅", "行，欢迎")


def test_an_accent_typed_apart_joins_its_letter():
    assert font.wrap("Cafe\u0301", 100) == ("Café",)
    assert "é" in font.letters()


# Hypothesis takes seconds to list the characters of an encoding, so they are drawn by number.
ANY_TEXT = st.lists(st.integers(0, 0x24F) | st.integers(0, 0x10FFFF) | st.just(32)).map(
    lambda codes: "".join(map(chr, codes))
)


@given(ANY_TEXT, st.integers(20, 300))
@example(" ***", 20)
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = font.wrap(text, width)
    assert all(font.width_of(line) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(font.printable(text).split())
    assert font.width_of(font.shorten(text, width)) <= width


def test_a_repeated_toast_shows_once_and_a_flood_spares_the_long_one():
    toasts, hint = Toasts(), "The bridge is out. Look for the stepping stones to the north."
    for text in (hint, "+ coin", "+ coin", "+ key", "+ gem"):
        toasts.add(text)
        toasts.advance(0.1)
    assert [each.text for each in toasts.showing] == [hint, "+ key", "+ gem"]
    toasts.advance(3)
    assert [each.text for each in toasts.showing] == [hint]


def test_a_long_menu_scrolls_to_its_selection():
    menu, area = Menu([Entry(str(n)) for n in range(50)]), Rect(0, 0, 100, 70)
    menu.move_selection(-1)
    menu.draw(Mock(), area)
    assert list(menu.rows) == [45, 46, 47, 48, 49]
    assert menu.index_at(50, 69) == 49
