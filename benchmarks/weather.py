"""Advancing weather, and whole frames of a crowd in the snow, in a 1280x720 window at zoom 2.

Arcade's frame only moves its sprites, with no walls, paths or hits, and does not sort them by
depth; ours is given both with and without the game's tick.
"""

import numpy as np

import rpg
from benchmarks.support.clock import in_turns
from benchmarks.support.maps import write_map
from benchmarks.support.table import Row
from rpg import shipped
from rpg.view.offscreen import offscreen_context

PARTICLES, MONSTERS = 10_000, 1_000
SIZE, ZOOM = (1280, 720), 2
TICK = 1 / 60


def particles(folder):
    offscreen_context()
    for kind in ("snow", "storm"):
        ours, peer = np.median(in_turns([_our_particles(kind), _arcade_emitter()], 4), axis=1)
        measure = f"Advancing {PARTICLES:,} particles, {kind}"
        yield Row(measure, ours, "ms", "Arcade's emitter", peer, times_faster=20)


def crowd_in_snow(folder):
    ctx = offscreen_context()
    target = ctx.framebuffer(color_attachments=[ctx.texture(SIZE)])
    with target.activate():
        path = write_map(folder, 40)
        stage, drawn, whole = _our_frames(ctx, path)
        frames = [drawn, whole, _arcade_frame(ctx, target, path, stage)]
        drawing, ticking, peer = np.median(in_turns(frames, 8), axis=1)
    scene = f"Frame, {MONSTERS:,} monsters on screen and snow"
    yield Row(f"{scene}, drawing", drawing, "ms", "Arcade sprites", peer)
    yield Row(f"{scene}, with the tick", ticking, "ms", "Arcade sprites", peer, times_at_most=0.5)


CASES = [particles, crowd_in_snow]


def _our_particles(kind):
    """With the wrapping and fading that a frame asks for, as the emitter fades too."""
    from rpg.view.stage.weather.particles import PARTICLE_KINDS, Particles

    field = Particles(PARTICLE_KINDS[kind], np.random.default_rng(0))
    field.fill(SIZE, 1)
    field.fill(SIZE, (PARTICLES - 0.5) / field.amount)
    assert len(field) == PARTICLES

    def step():
        field.advance(TICK, wind=16)
        field.in_view((0, 0))

    return step


def _arcade_emitter(count=PARTICLES, area=SIZE):
    from arcade import particles

    dice, flakes = np.random.default_rng(0), _textures("snow", 7, 1)

    def flake(_):
        return particles.LifetimeParticle(
            flakes[dice.integers(len(flakes))],
            change_xy=(dice.uniform(-0.1, 0.1), dice.uniform(-0.5, -0.2)),
            lifetime=dice.uniform(3, 7),
            center_xy=tuple(dice.random(2) * area),
        )

    emitter = particles.Emitter((0, 0), particles.EmitMaintainCount(count), flake)

    def step():
        emitter.update(TICK)

    step.draw = lambda: emitter._particles.draw(pixelated=True)
    return step


def _our_frames(ctx, path):
    from rpg.view.stage import Stage

    game = rpg.Game(rpg.load_level(path), at=(20, 20), monsters=MONSTERS, weather="snow")
    stage = Stage(ctx, game, SIZE)
    stage.camera.zoom = ZOOM
    stage.camera.centre_on(*game.player.position)
    _, top, _, bottom = stage.camera.view
    game.monsters.position[1] = np.random.default_rng(0).uniform(top + 24, bottom - 24, MONSTERS)
    game.place.free_creatures()
    assert len(game.monsters) == MONSTERS

    def draw(events=()):
        stage.advance(events)
        stage.draw(0.5)
        ctx.finish()

    draw()
    return stage, draw, lambda: draw(game.tick(rpg.Input()))


def _arcade_frame(ctx, target, path, stage):
    import arcade

    scene = arcade.Scene.from_tilemap(arcade.load_tilemap(path))
    frames, wolves = _textures("wolf", 4, 4), arcade.SpriteList()
    left, top, right, bottom = stage.camera.view
    # Arcade's y is up, and the view is moved to the foot of the map, where the emitter is.
    for x, y in stage.game.monsters.positions:
        wolves.append(arcade.Sprite(frames[0], center_x=x - left, center_y=bottom - y))
    area = right - left, bottom - top
    snow = _arcade_emitter(len(stage.sky.fields["snow"]), area)
    viewport, middle = arcade.LBWH(0, 0, *SIZE), (area[0] / 2, area[1] / 2)
    camera = arcade.Camera2D(viewport, position=middle, zoom=ZOOM, render_target=target)
    ticks = iter(range(10**9))

    def draw():
        tick = next(ticks)
        shift, texture = (-0.5, 0.5)[tick // 20 % 2], frames[tick // 8 % 4]
        for wolf in wolves:
            wolf.position = wolf.center_x + shift, wolf.center_y + shift
            wolf.texture = texture
        snow()
        camera.use()
        target.clear()
        scene.draw(pixelated=True)
        wolves.draw(pixelated=True)
        snow.draw()
        ctx.finish()

    return draw


def _textures(sprite, across, down):
    import arcade

    sheet = arcade.load_spritesheet(shipped.named("sprite")[sprite])
    size = sheet.image.width // across, sheet.image.height // down
    return sheet.get_texture_grid(size, across, across * down)
