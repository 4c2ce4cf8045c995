import numpy as np
import pytest
from PIL import Image, ImageFont

from rpg import shipped
from rpg.app.options import PlayOptions
from rpg.app.scenes.title import TitleScene
from rpg.level.games import list_maps
from rpg.view.ui import font
from rpg.view.ui.colours import INK
from tests.pictures import thing, write_map

TEAL, PLUM = (0, 200, 200), (90, 0, 90)


@pytest.fixture
def look(tmp_path):
    write_map(tmp_path / "a.tmj", "@.", title="Ferry", health=3)
    (tmp_path / "Look" / "sounds").mkdir(parents=True)
    return tmp_path / "Look"


def show_title(screen, look):
    screen.app.show(TitleScene(screen.app, list_maps(look.parent), PlayOptions()))


def share_of(colour, screen):
    return (np.abs(np.subtract(screen.picture(), colour)).max(axis=2) < 35).mean()


def test_the_title_picture_and_the_panel_and_saving_them_again(screen, look):
    Image.new("RGB", (64, 17), TEAL).save(look / "Title.JPG")
    Image.new("RGB", (48, 48), PLUM).save(look / "panel.png")
    show_title(screen, look)
    assert share_of(TEAL, screen) > 0.8
    assert share_of(PLUM, screen) > 0.05
    (look / "Title.JPG").unlink()
    Image.new("RGB", (9, 9), TEAL).save(look / "panel.png")
    screen.run(62)
    assert 0.05 < share_of(TEAL, screen) < 0.2


def test_with_no_title_picture_the_first_map_fills_the_window(screen, tmp_path):
    write_map(tmp_path / "a.tmj", "##\n@#", title="Ferry")
    show_title(screen, tmp_path / "look")
    corners = np.asarray(screen.picture())[[0, 0, -1], [0, -1, -1]]
    assert (np.abs(np.subtract(corners, INK[:3])).max(axis=1) > 10).all()


def test_a_truetype_font_draws_what_it_has_and_ours_the_rest(screen, look):
    ours = font.width_of("MMMM"), font.width_of("▶")
    show_title(screen, look)
    before = screen.picture()
    (look / "font.ttf").write_bytes(ImageFont.load_default(10).font_bytes)
    screen.run(62)
    assert font.width_of("MMMM") != ours[0]
    assert font.width_of("▶") == ours[1]
    assert screen.picture() != before
    assert font.width_of("The quick brown fox jumps over a lazy dog") < 230


def test_a_pixel_font_of_a_few_letters(screen, look):
    Image.new("RGBA", (16, 12), "white").save(look / "font.png")
    (look / "font.txt").write_text("iЖ\r\n", "utf-8-sig")
    usual = font.width_of("m")
    screen.play(look.parent / "a.tmj")
    assert [font.width_of(each) for each in "iЖm"] == [9, 9, usual]


def test_credits_are_offered_only_where_there_are_some(screen, look):
    show_title(screen, look)
    assert "Credits" not in [each.label for each in screen.app.top.entries()]
    (look / "credits.txt").write_text("\n".join(f"Name {n}" for n in range(14)))
    screen.run(62)
    screen.choose("Credits")
    screen.choose("Next")
    assert screen.app.top.card.lines == ("Name 12", "Name 13")


def test_confirming_on_through_a_victory_shows_the_credits_and_starts_no_game(screen, look):
    (look / "credits.txt").write_text("By us")
    screen.play(write_map(look.parent / "a.tmj", "@g", title="Ferry", g=thing("goal")))
    screen.hold("RIGHT", 30)
    screen.run(120)
    screen.press("ENTER")
    assert screen.app.top.card.lines == ("By us",)


def test_a_sound_and_the_title_music(screen, look):
    for name in "sounds/Coin.wav", "title.wav":
        (look / name).write_bytes((shipped.AUDIO / "sounds" / "won.wav").read_bytes())
    show_title(screen, look)
    assert screen.app.sound.file_of("coin") == look / "sounds" / "Coin.wav"
    assert screen.app.sound.file_of("hit").is_relative_to(shipped.AUDIO)
    assert screen.app.sound._tune_path == look / "title.wav"


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("panel.png", "damaged"),
        ("font.ttf", "no TrueType"),
        ("credits.txt", "UTF-8"),
        ("titel.png", "Did you mean 'title'?"),
        ("sounds/coins.wav", "Did you mean 'coin'?"),
    ],
)
def test_a_bad_file_is_named_and_ours_is_used(screen, look, name, said):
    (look / name).write_bytes(b"\xff not that kind of file")
    show_title(screen, look)
    screen.picture()
    [notice] = screen.app.notices.showing
    assert notice.text.startswith(name.split("/")[-1]) and said in notice.text
