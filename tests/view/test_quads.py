import numpy as np
import pytest

from rpg.view.atlas import Atlas, AtlasFullError
from rpg.view.quads import TOP_LEFT, Quads
from rpg.view.viewport import Viewport
from tests.view.pictures import shot
from tests.view.scenes import block


def noise(width, height, seed=0):
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 4), np.uint8)
    pixels[..., 3] = 255
    return pixels


def drawn(atlas, size, *where, zoom=1, **options):
    quads, view = Quads(atlas), Viewport(0, 0, zoom, *size)
    quads.add(*where, **options)
    return shot(atlas.ctx, view, lambda: quads.draw(view))


def test_regions_stay_valid_while_the_atlas_grows(ctx):
    atlas, images = Atlas(ctx), [noise(700, 500, seed) for seed in range(5)]
    for count in range(1, 6):
        atlas.add(count - 1, images[count - 1])
        for key in (0, count - 1):
            assert (drawn(atlas, (700, 500), 350, 250, atlas[key]) == images[key]).all()


def test_an_image_can_be_cropped_and_replaced(ctx):
    atlas = Atlas(ctx)
    part = atlas.add("sheet", noise(30, 20)).crop(10, 4, 8, 6)
    assert (drawn(atlas, (8, 6), 4, 3, part) == noise(30, 20)[4:10, 10:18]).all()
    atlas.replace("sheet", noise(30, 20, seed=1))
    assert (drawn(atlas, (8, 6), 4, 3, part) == noise(30, 20, seed=1)[4:10, 10:18]).all()


def test_a_full_atlas_says_so(ctx, monkeypatch):
    monkeypatch.setattr(ctx.info, "MAX_ARRAY_TEXTURE_LAYERS", 1)
    with pytest.raises(AtlasFullError):
        Atlas(ctx).add("large", block(0, 2000, 2000))


def test_mirror_and_rotation(ctx):
    atlas, image = Atlas(ctx), noise(8, 6)
    region = atlas.add("image", image)
    assert (
        drawn(atlas, (8, 6), 0, 0, region, anchor=TOP_LEFT, mirror=True) == image[:, ::-1]
    ).all()
    turned = drawn(atlas, (6, 8), 6, 0, region, anchor=TOP_LEFT, rotation=90)
    assert (turned == np.rot90(image, -1)).all()


@pytest.mark.parametrize("x", [0, 0.1, 1 / 6, 0.25, 0.5, 0.83])
def test_a_sprite_between_pixels_keeps_its_own_pixels_whole(ctx, x):
    atlas, image = Atlas(ctx), noise(5, 3)
    region = atlas.add("image", image)
    picture = drawn(atlas, (20, 9), x, 0, region, zoom=3, anchor=TOP_LEFT, mirror=True)
    assert (picture[:, picture[0, :, 3] > 0] == image[:, ::-1].repeat(3, 0).repeat(3, 1)).all()


def test_colour_alpha_and_flash_for_each_sprite(ctx):
    atlas = Atlas(ctx)
    region = atlas.add("dot", block((200, 100, 0, 255), 1, 1))
    colours = [(255, 0, 255, 255), (255, 255, 255, 51), (0, 0, 0, 255)]
    picture = drawn(atlas, (3, 1), [0.5, 1.5, 2.5], 0.5, region, colour=colours, flash=[0, 0, 1])
    assert picture[0].tolist() == [[200, 0, 0, 255], [40, 20, 0, 51], [255, 255, 255, 255]]


def test_adding_no_sprites_draws_nothing(ctx):
    atlas = Atlas(ctx)
    assert not drawn(atlas, (4, 4), [], [], atlas.white).any()
    assert not drawn(atlas, (4, 4), [], [], np.empty((0, 4))).any()
