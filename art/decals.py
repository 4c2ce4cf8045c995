"""Clear tiles to scatter over the ground, and tilled soil for the crops."""

from art.picture import Picture, grids
from art.tsx import SIZE, Tile

ONE, TWO, THREE = ((5, 5),), ((1, 2), (8, 9)), ((2, 2), (11, 5), (5, 10))
# Name: the mark, where it goes, and the colours to swap.
DECALS = {
    "flowers-white": ("flower", THREE, "", ""),
    "flowers-yellow": ("flower", ((10, 1), (2, 6), (9, 10)), "wY", "ZX"),
    "flowers-blue": ("flower", TWO, "wY", "Lw"),
    "flowers-pink": ("flower", THREE, "wY", "Sw"),
    "flowers-red": ("big-flower", TWO, "", ""),
    "flowers-violet": ("big-flower", ((9, 1), (2, 8)), "BCD", "QRS"),
    "tuft": ("tuft", ONE, "", ""),
    "tuft-2": ("tuft", TWO, "", ""),
    "tuft-dry": ("tuft", TWO, "efh", "nor"),
    "tall-grass": ("tall-grass", ((0, 0), (8, 2), (0, 7), (8, 9)), "", ""),
    "fern": ("fern", ((0, 2), (7, 9)), "", ""),
    "pebble": ("pebble", ONE, "", ""),
    "pebbles": ("small-pebble", THREE, "", ""),
    "cave-pebbles": ("pebble", TWO, "1234", "6700"),
    "mushrooms": ("mushroom", TWO, "", ""),
    "mushrooms-brown": ("mushroom", ONE, "BCDw", "nopq"),
    "mushrooms-glowing": ("mushroom", TWO, "BCDmrq", "JKLHLK"),
    "fallen-leaves": ("leaf", (*THREE, (12, 12)), "", ""),
    "crop-cabbage": ("cabbage", ((3, 4),), "", ""),
    "crop-carrot": ("carrot", ((1, 1), (9, 1), (1, 9), (9, 9)), "", ""),
    "crop-wheat": ("wheat", ((0, 0), (8, 0), (4, 5), (11, 5)), "", ""),
    "crop-pumpkin": ("pumpkin", ((3, 5),), "", ""),
    "lily-pads": ("lily", TWO, "", ""),
    "reeds": ("reed", ((1, 1), (8, 6)), "", ""),
    "snow-drift": ("drift", ((1, 6),), "", ""),
    "snow-drift-2": ("drift", ((0, 2), (2, 9)), "", ""),
    "bones": ("bone", TWO, "", ""),
    "skull": ("skull", ONE, "", ""),
    "crack": ("crack", ((2, 5),), "", ""),
    "footprints": ("footprint", ((3, 1), (8, 9)), "", ""),
    "paw-prints": ("paw", ((1, 11), (5, 6), (10, 8), (12, 1)), "", ""),
    "scorch": ("scorch", ((2, 4),), "", ""),
    "puddle": ("puddle", ((2, 5),), "", ""),
    "stepping-stones": ("stepping-stone", ((0, 1), (7, 9)), "", ""),
}


def _decal(mark: str, places: tuple[tuple[int, int], ...], old: str, new: str) -> Picture:
    picture = Picture(SIZE, SIZE)
    for x, y in places:
        picture.paste(grids("decals")[mark][0].swap(old, new), x, y)
    return picture


def _soil() -> Picture:
    soil = Picture(SIZE, SIZE, "o")
    furrow = (soil.y + (soil.x % 8 > 4)) % 8
    return soil.fill(furrow > 5, "n").fill((furrow == 1) & (soil.x % 5 < 3), "p")


def decal_tiles() -> list[Tile]:
    tracks = Picture(SIZE, SIZE)
    tracks.fill((tracks.y % 2 == 0) & ((tracks.x < 4) | (tracks.x > 11)), "_")
    stripes = Picture(SIZE, SIZE)
    band = stripes.box(0, 5, SIZE, 6)
    stripes.fill(band, "1").fill(band & ((stripes.x + stripes.y) % 8 < 4), "Y")
    lotus = _decal("lily", ((4, 7),), "", "").paste(grids("decals")["lotus"][0], 4, 5)
    pictures = {
        **{name: _decal(*recipe) for name, recipe in DECALS.items()},
        "lily-flower": lotus,
        "soil": _soil(),
        "tracks-down": tracks,
        "tracks-across": Picture.of(tracks.px.T),
        "stripes-across": stripes,
        "stripes-down": Picture.of(stripes.px.T),
    }
    return [Tile(name, picture) for name, picture in pictures.items()]
