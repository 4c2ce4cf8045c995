"""A game as a view in someone else's Arcade window."""

import math
import runpy
from pathlib import Path

import arcade
import pyglet
import pytest
from arcade import key
from PIL import Image
from pyglet import gl

import rpg
from rpg.app import GameView
from rpg.store.home import folder_of
from rpg.store.slots import AUTO, slot_in
from rpg.view.offscreen import offscreen_context
from tests.pictures import thing, tile_of, write_map

EXAMPLE = Path(__file__).parents[2] / "examples" / "arcade_view.py"
PINK = 255, 0, 255


@pytest.fixture(scope="module")
def shared_window():
    offscreen_context()
    hidden, window = arcade.get_window(), arcade.Window(400, 300, visible=False, antialiasing=False)
    yield window
    window.close()
    arcade.set_window(hidden)
    offscreen_context()


@pytest.fixture
def window(shared_window):
    shared_window.switch_to()
    shared_window.ctx.activate(shared_window.ctx)
    yield shared_window
    shared_window.hide_view()


@pytest.fixture
def show(window, tmp_path):
    def start(picture, kind=GameView, **keywords):
        level = rpg.load_level(write_map(tmp_path / "a.tmj", picture, **keywords))
        window.show_view(kind(rpg.Game(level)))
        run(window, 2)
        return window.current_view

    return start


def send(window, event, *arguments):
    pyglet.event.EventDispatcher.dispatch_event(window, event, *arguments)


def run(window, ticks):
    for _ in range(ticks):
        send(window, "on_update", 1 / 60)


def hold(window, symbol, ticks=2):
    send(window, "on_key_press", symbol, 0)
    run(window, ticks)
    send(window, "on_key_release", symbol, 0)


def colour_at(view, x, y):
    send(view.window, "on_draw")
    return arcade.get_pixel(*map(int, view.camera.pixel_to_screen(x, y)))[:3]


def autosave_of(view):
    return slot_in(folder_of(view.game.library.start), AUTO)


def test_keys_walk_and_a_subclass_hears_what_happens(window, show):
    heard = []

    class Listener(GameView):
        def on_game_event(self, event):
            heard.append(event.kind)

    view = show("@k.#", Listener, k=thing("item", "key"))
    hold(window, key.D, 60)
    assert (tile_of(view.game), view.game.inventory) == ((2, 0), {"key": 1})
    assert "pickup" in heard
    assert window.caption == "Arcade Window"


def test_it_stands_still_behind_another_view_and_no_key_sticks(window, show):
    view = show("@.........")
    send(window, "on_key_press", key.RIGHT, 0)
    run(window, 10)
    window.show_view(arcade.View())
    ticks, position = view.game.ticks, view.game.player.position
    run(window, 10)
    assert view.game.ticks == ticks
    assert rpg.load_game(autosave_of(view).path).player.position == position
    window.show_view(view)
    run(window, 10)
    assert view.game.ticks > ticks
    assert view.game.player.position == position


def test_a_sprite_goes_behind_or_before_the_player_by_its_foot(show):
    view = show("...\n.@.\n...")
    sprite = arcade.SpriteSolidColor(24, 24, color=PINK)
    view.sprites.append(sprite)
    for y, covers in ((14, False), (30, True)):
        sprite.position = view.to_arcade(24, y)
        assert colour_at(view, 13, y) == PINK
        # A player who is covered shows through faintly.
        assert (math.dist(colour_at(view, 24, 20), PINK) < 100) == covers
    sprite.visible = False
    assert colour_at(view, 13, 30) != PINK


def test_a_sprite_among_ours_looks_as_arcade_draws_it(show):
    image = Image.new("RGBA", (8, 8), "white")
    image.paste(PINK, (0, 0, 4, 4))
    sprite = arcade.Sprite(arcade.Texture(image).flip_left_right(), scale=2, angle=90)

    class Over(GameView):
        def draw_over_map(self):
            arcade.draw_sprite(sprite, pixelated=True)

    for kind in (Over, GameView):
        view = show("@....\n.....", kind)
        sprite.position = view.to_arcade(56, 8)
        view.sprites.append(sprite)
        quarters = [colour_at(view, x, y) == PINK for y in (4, 12) for x in (52, 60)]
        assert quarters == [False, False, False, True]


def gl_state(window):
    def integers(name):
        gl.glGetIntegerv(name, values := (gl.GLint * 4)())
        return list(values)

    ctx = window.ctx
    names = "VIEWPORT SCISSOR_BOX DRAW_FRAMEBUFFER_BINDING BLEND DEPTH_TEST CULL_FACE SCISSOR_TEST"
    names += " BLEND_SRC_RGB BLEND_DST_RGB BLEND_SRC_ALPHA BLEND_DST_ALPHA BLEND_EQUATION_RGB"
    raw = {name: integers(getattr(gl, f"GL_{name}")) for name in names.split()}
    return raw, ctx.active_framebuffer, ctx.current_camera, window.projection, window.view


def test_it_draws_the_same_under_any_gl_state_and_leaves_that_as_it_was(window, show):
    view = show("@.#", ambient="#404080", place="村", edges="wrap")
    view.sprites.append(arcade.SpriteSolidColor(4, 4))
    run(window, 30)
    ctx, camera = window.ctx, arcade.Camera2D(viewport=arcade.LBWH(9, 9, 50, 50), zoom=3)
    with camera.activate(), ctx.enabled(ctx.DEPTH_TEST, ctx.CULL_FACE, ctx.BLEND):
        ctx.blend_func, ctx.scissor = ctx.BLEND_ADDITIVE, (10, 10, 20, 20)
        before = gl_state(window)
        view.on_draw()
        assert gl_state(window) == before
        ctx.blend_func, ctx.scissor = ctx.BLEND_DEFAULT, None
    odd = arcade.get_image()
    view.on_draw()
    assert arcade.get_image().tobytes() == odd.tobytes()


def test_a_key_with_no_symbol_is_ignored(window, show):
    view = show("@..")
    hold(window, None)
    assert tile_of(view.game) == (0, 0)


def test_cmd_q_saves_and_quits(window, show):
    view = show("@..")
    view.on_quit = lambda: window.show_view(arcade.View())
    send(window, "on_key_press", key.Q, key.MOD_COMMAND)
    run(window, 1)
    assert window.current_view is not view
    assert autosave_of(view).saved_at


def test_a_view_may_close_itself_on_an_event(window, show):
    class Leaver(GameView):
        def on_game_event(self, event):
            self.close()

    view = show("@k.", Leaver, k=thing("item", "key"))
    hold(window, key.RIGHT, 60)
    send(window, "on_draw")
    assert view.game.inventory == {"key": 1}
    assert view.game.ticks < 30


def test_the_example_goes_from_its_menu_to_the_game_and_back(window):
    menu = runpy.run_path(str(EXAMPLE))["Menu"]()
    window.show_view(menu)
    hold(window, key.SPACE, 120)
    village = window.current_view
    x, y = village.game.player.position
    assert colour_at(village, x - 12, y) == arcade.color.RED[:3]
    for symbol in (key.ESCAPE, key.UP, key.ENTER):
        hold(window, symbol)
    assert window.current_view is menu


def test_a_player_who_is_hurt_while_in_another_window_is_waited_for(window, show):
    view = show("@..w", w=thing("monster", "wolf"), health=3)
    send(window, "on_deactivate")
    run(window, 400)
    assert (view.game.player.health, view.game.player.caught) == (2, 0)
    send(window, "on_activate")
    run(window, 400)
    assert view.game.player.caught
