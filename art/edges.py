"""Where two grounds meet: the fourteen corner tiles of each pair, and where three do."""

from itertools import product

import numpy as np

from art.grounds import SCATTERED, WATER_FRAMES, WATERS, corners, ground
from art.picture import Picture, grow, shift
from art.tsx import SIZE, Tile, boxes

# Shapes are worked out on a larger square, so that banks and outlines carry across tile edges.
MARGIN = 8
INSIDE = np.s_[MARGIN:-MARGIN, MARGIN:-MARGIN]
Y, X = np.indices((SIZE + 2 * MARGIN,) * 2) - MARGIN
CORNER_NAMES = ("nw", "ne", "sw", "se")
STRAIGHT = (3, 5, 10, 12)
HIGH_TO_LOW = ("snow", "grass", "forest", "dirt", "sand", "cave", "trodden", "cobbles", "concrete")
HIGH_TO_LOW += ("ice", *WATERS)
JUNCTIONS = (
    ("grass", "dirt", "cobbles"),
    ("grass", "forest", "dirt"),
    ("grass", "forest", "water"),
    ("grass", "dirt", "water"),
    ("forest", "dirt", "water"),
)
Corners = tuple[str, ...]

# How far an edge strays at each pixel along it. Both ends are level, so that any two tiles join.
TUFTED = np.array(
    [
        [0, 0, 1, 0, -1, -1, 1, 1, 0, 2, 1, 0, -1, -1, 0, 0],
        [0, -1, 0, 1, 2, 1, 2, 2, 1, 0, 1, 0, -1, 1, 0, 0],
        [0, 0, -1, -2, -1, -2, -1, 0, -1, -2, -1, 0, 1, 1, 0, 0],
    ]
)
SMOOTH = np.array(
    [
        [0, 0, 0, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, 0, 0, 0],
        [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0],
        [0, 0, -1, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 0, 0],
    ]
)
# The upper ground's lit lip and shaded lip, and the shadow it throws on the lower ground.
LIPS = {
    ("grass", "dirt"): "cfp",
    ("grass", "forest"): "cba",
    ("grass", "cobbles"): "cf7",
    ("forest", "dirt"): "bep",
    ("dirt", "cobbles"): "qp7",
    ("snow", "trodden"): "wxu",
    ("snow", "ice"): "wuK",
    ("snow", "grass"): "wuf",
    ("sand", "concrete"): "ry2",
}
# The land's lit lip and dark rim, then the bank's light and dark.
BANKS = {
    ("grass", "water"): "heon",
    ("forest", "water"): "bdnm",
    ("dirt", "water"): "rnon",
    ("cave", "cave-water"): "0576",
}


def region(bits: int, wobble: np.ndarray, middle: float = 8, reach: float = 8) -> np.ndarray:
    """Where the corners in `bits` (nw 1, ne 2, sw 4, se 8) hold sway.

    Top gives way to bottom at row `middle`, over `reach` rows either side.
    """

    def ease(offset: np.ndarray) -> np.ndarray:
        share = np.clip(offset / 2 + 0.5, 0, 1)
        return share * share * (3 - 2 * share)

    u = ease((X + 0.5 - 8 + wobble[Y % SIZE]) / 8)
    v = ease((Y + 0.5 - middle + wobble[X % SIZE]) / reach)
    weights = ((1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v)
    return sum(weight * (bits >> i & 1) for i, weight in enumerate(weights)) > 0.52


def corner_name(bits: int) -> str:
    return "-".join(name for i, name in enumerate(CORNER_NAMES) if bits >> i & 1)


def corner_wang(bits: int, off: str, on: str) -> tuple[str, ...]:
    return corners(*(on if bits >> i & 1 else off for i in range(4)))


def _lipped(upper: str, lower: str, low: np.ndarray, picture: Picture, variant: int) -> Picture:
    """Lay `upper` over a picture of the lower ground, everywhere but `low`."""
    lit, shaded, shadow = LIPS[upper, lower]
    picture.paste(ground(upper, variant).fill(low[INSIDE], "."))
    picture.fill((grow(low) & ~low)[INSIDE], lit)
    picture.fill(((shift(low, 0, -1) | shift(low, -1, 0)) & ~low)[INSIDE], shaded)
    return picture.fill(((shift(~low, 0, 1) | shift(~low, 1, 0)) & low)[INSIDE], shadow)


def _shore(land: str, water: str, wet: np.ndarray, top: Picture, frame: int) -> Picture:
    lit, rim, bank_light, bank_dark = BANKS[land, water]
    deep, _, shallow, foam = WATERS[water]
    dry = ~wet
    bank = dry | shift(dry, 0, 1) | shift(dry, 0, 2) | shift(dry, 0, 3)
    rings = [bank]
    for _ in range(4):
        rings.append(grow(rings[-1]))
    tide = (1, 2, 3, 2)[frame]
    picture = ground(water, 8, frame)
    for mask, colour in (
        (rings[tide + 1], shallow),
        (rings[tide] & ~rings[tide - 1] & ((tide < 3) | ((X + Y) % 8 < 5)), foam),
        (rings[1] & (tide == 3), shallow),
        (bank, bank_dark),
        (shift(dry, 0, 2) & (X % 4 != 1), bank_light),
        (bank & ~shift(bank, 0, -1), deep),
        (grow(dry), rim),
    ):
        picture.fill(mask[INSIDE], colour)
    lip = (grow(wet) & dry)[INSIDE] & top.has(SCATTERED[land][0])
    return picture.paste(top.copy().fill(wet[INSIDE], ".")).fill(lip, lit)


def _bits(four: Corners, name: str) -> int:
    return sum(1 << i for i, corner in enumerate(four) if corner == name)


def _without(four: Corners, name: str) -> Corners:
    """Each corner that holds `name` takes the ground of the nearest corner that does not."""
    return tuple(next(four[i ^ n] for n in range(4) if four[i ^ n] != name) for i in range(4))


def _picture(four: Corners, variant: int, frame: int = 0) -> Picture:
    upper, *lower = sorted(set(four), key=HIGH_TO_LOW.index)
    seed = 8 + _bits(four, upper) + variant
    if not lower:
        return ground(upper, seed)
    if lower[-1] in WATERS:
        wet = region(_bits(four, lower[-1]), SMOOTH[variant], middle=7)
        return _shore(upper, lower[-1], wet, _picture(_without(four, lower[-1]), variant), frame)
    wobble = TUFTED if upper in ("grass", "forest") else SMOOTH
    low = region(15 - _bits(four, upper), wobble[variant])
    return _lipped(upper, lower[0], low, _picture(_without(four, upper), variant), seed)


def _tile(name: str, four: Corners, variant: int = 0) -> Tile:
    tile = Tile(name, _picture(four, variant), wang=corners(*four))
    for water in set(four) & set(WATERS):
        tile.blocks = boxes(region(_bits(four, water), SMOOTH[0] * 0)[INSIDE], 8)
        tile.later_frames = [_picture(four, variant, frame) for frame in range(1, WATER_FRAMES)]
    return tile


def edge_tiles(upper: str, lower: str) -> list[Tile]:
    """Named for the corners that hold `lower`; straight edges come in three variants."""
    shapes = [(bits, 0) for bits in range(1, 15)] + [(b, v) for v in (1, 2) for b in STRAIGHT]
    return [
        _tile(
            f"{upper}-{lower}-{corner_name(bits)}" + (f"-{variant + 1}" if variant else ""),
            tuple(lower if bits >> i & 1 else upper for i in range(4)),
            variant,
        )
        for bits, variant in shapes
    ]


def junction_tiles(names: tuple[str, str, str]) -> list[Tile]:
    """Where three grounds meet, named for the ground at each corner: nw, ne, sw, se."""
    fours = [four for four in product(names, repeat=4) if len(set(four)) == 3]
    return [_tile("junction-" + "-".join(four), four) for four in fours]
