import numpy as np
import pytest
from PIL import Image

from rpg.tiled.errors import MapError
from rpg.tiled.images import open_image, placeholder


def test_equal_until_the_file_changes(folder):
    path = folder / "tiles.png"
    before = open_image(path)
    assert len({before, open_image(path)}) == 1
    assert before != open_image(path, transparent=(0, 0, 0))
    Image.new("RGB", (64, 64), "red").save(path)
    assert before != open_image(path)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(path.read_bytes()[:100]),
        lambda path: Image.new("RGB", (3, 3)).save(path),
    ],
)
def test_pixels_of_a_file_spoilt_since_it_was_opened(folder, spoil):
    picture = open_image(folder / "tiles.png")
    spoil(picture.path)
    with pytest.raises(MapError, match=r"tiles\.png"):
        picture.pixels()


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.png", "P"), ("a.png", "LA"), ("a.gif", "P"), ("a.bmp", "RGB"), ("a.jpg", "L")],
)
def test_every_kind_of_image_is_rgba(folder, name, mode):
    Image.new("RGB", (3, 2), (51, 51, 51)).convert(mode).save(folder / name)
    assert open_image(folder / name).pixels().tolist() == [[[51, 51, 51, 255]] * 3] * 2
    assert not open_image(folder / name, transparent=(51, 51, 51)).pixels().any()


def test_sixteen_bit_grey_is_scaled(folder):
    Image.fromarray(np.full((1, 1), 0x8000, np.uint16)).save(folder / "a.png")
    assert open_image(folder / "a.png").pixels().tolist() == [[[128, 128, 128, 255]]]


def test_placeholder_is_opaque_chequers(folder):
    pixels = placeholder(folder / "gone.png", 24, 16).pixels()
    assert (pixels.shape, pixels[..., 3].min()) == ((16, 24, 4), 255)
    assert pixels[0, 0].tolist() == pixels[8, 8].tolist() != pixels[0, 8].tolist()


@pytest.mark.parametrize("name", ["art", "art.v2", "ART"])
def test_an_image_named_without_its_extension_is_found(tmx, folder, name):
    (folder / name).mkdir()
    Image.new("RGB", (5, 7)).save(file := folder / f"{name.lower()}.png")
    found = tmx(f'<imagelayer><image source="{name}"/></imagelayer>')
    assert (found.layers[0].image.path, found.warnings) == (file, [])
    assert file in found.files


def test_of_several_extensions_the_first_in_the_alphabet_is_taken(tmx, folder):
    Image.new("RGB", (5, 7)).save(folder / "tiles.bmp")
    assert tmx('<imagelayer><image source="tiles"/></imagelayer>').layers[0].image.width == 5
