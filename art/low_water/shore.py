"""Lays out `shore.tsx`: the seabed, sea cliffs and quays. New rows go at the end.

Every terrain but mud is clear round its edges, so any of them can be painted over any other.
"""

import random
from collections.abc import Callable
from functools import partial

import numpy as np

from art.barriers import bricks
from art.edges import INSIDE, SMOOTH, STRAIGHT, TUFTED, X, Y, corner_name, corner_wang
from art.grounds import WATER_FRAMES, ground, masonry, scatter, stones
from art.low_water import TILESETS
from art.picture import Picture, grids, grow, shift
from art.tsx import SIZE, WHOLE, Tile, WangSet, boxes, write_sheet

_RIPPLES = ("OOOO... ...OOO.", ".OOO. O...O", "OOO MMM", "..OOOO OOMMM.", "M", "OO")
# The base colour, its marks, and then its lit lip, its shaded lip and the shadow that it throws.
SOILS = {
    "mud": ("N", _RIPPLES, ""),
    "strand": ("q", ("rrr.. ..yyy", "y", "yy", ".rrr. y...y", "r"), "ryO"),
    "silt": ("M", ("NNN", "77", "NN... ..NNN", "u", "vu 77"), "7N."),
    "wrack": ("l", ("j.j .j.", "jj. ..j", ".yy j..", "j j", "b.b .j.", "y"), "lj_"),
    "salt": ("x", ("v... .vv. ...v", "ww", "..v vv. v..", "w", "vvv"), "wu_"),
    "reef": ("z", (".4. 424 .2.", "33", "ll. .jl", "4 2", "22", "333 .22"), "42."),
}
# Deep, body, shallows and foam.
WATERS = {"pool": "TUVw", "sea": "IJKw"}
# Four tones of rock, dark to light, and what grows at its foot.
FACES = {"sea-cliff": ("#k12", "jl"), "bank": ("mnop", "ef")}
DECALS = {
    "shells": ("cockle", ((1, 2), (9, 9)), "", ""),
    "shell-pink": ("cockle", ((5, 5),), "wq", "SR"),
    "mussels": ("mussel", ((1, 3), (5, 1), (4, 7), (10, 10)), "", ""),
    "starfish": ("starfish", ((4, 4),), "", ""),
    "starfish-violet": ("starfish", ((7, 6),), "DCB", "SRQ"),
    "seaweed": ("seaweed", ((1, 3),), "", ""),
    "seaweed-red": ("seaweed", ((3, 7),), "jl", "AB"),
    "sea-lettuce": ("seaweed", ((2, 5),), "jl", "ef"),
    "worm-casts": ("cast", ((2, 2), (10, 6), (4, 11)), "", ""),
    "fish-bones": ("fish-bones", ((2, 6),), "", ""),
    "anemones": ("anemone", ((1, 2), (8, 8)), "", ""),
    "sea-pinks": ("anemone", ((8, 1), (2, 8)), "QBA", "Sfe"),
    "rope": ("rope", ((3, 4),), "", ""),
    "plank": ("plank", ((1, 5),), "", ""),
    "seedlings": ("seedling", ((1, 2), (9, 2), (1, 10), (9, 10)), "", ""),
    "salt-grains": ("grain", ((2, 3), (10, 5), (5, 11)), "", ""),
    "boot-prints": ("boot-print", ((2, 1), (8, 8)), "", ""),
    "kelp-bed": ("frond", ((0, 0), (8, 1), (4, 4), (0, 7), (9, 7)), "", ""),
    "kelp-bed-2": ("frond", ((1, 0), (9, 0), (5, 5), (0, 7), (8, 7)), "U", "l"),
}
Painter = Callable[[np.ndarray, int, int], Picture]  # from a mask, a variant and a frame


def _region(bits: int, wobble: np.ndarray) -> np.ndarray:
    """Where the corners in `bits` hold sway. Corners are cut straight, so stairs become slopes."""
    bulge = np.sin(np.clip([X, Y], 0, SIZE - 1) / (SIZE - 1) * np.pi)
    u = (X + 0.5 + wobble[Y % SIZE] * bulge[0]) / SIZE
    v = (Y + 0.5 + wobble[X % SIZE] * bulge[1]) / SIZE
    if bits in STRAIGHT:
        return {3: v < 0.5, 12: v > 0.5, 5: u < 0.5, 10: u > 0.5}[bits]
    distances = u + v, 1 - u + v, u + 1 - v, 2 - u - v
    if bits.bit_count() > 2:
        return ~_region(15 - bits, wobble)
    near = [each < 0.5 for index, each in enumerate(distances) if bits >> index & 1]
    return np.any([np.zeros_like(X, bool), *near], axis=0)


def soil(name: str, variant: int) -> Picture:
    base, marks, _ = SOILS[name]
    rng = random.Random(f"{name} {variant}")
    count = (5 if name in ("wrack", "reef") else 1) + variant % 3
    return scatter(Picture(SIZE, SIZE, base), rng.choices(marks, k=count), rng)


def _lipped(top: Picture, tones: str, mask: np.ndarray) -> Picture:
    lit, shaded, shadow = tones
    picture = top.fill(~mask[INSIDE], ".").fill((mask & grow(~mask))[INSIDE], lit)
    picture.fill((mask & ~(shift(mask, 0, -1) & shift(mask, -1, 0)))[INSIDE], shaded)
    return picture.fill((shift(mask, 0, 1) & ~mask)[INSIDE], shadow)


def _soil_patch(name: str, mask: np.ndarray, variant: int, _: int) -> Picture:
    return _lipped(soil(name, variant), SOILS[name][2], mask)


def _furrows(mask: np.ndarray, variant: int, _: int) -> Picture:
    dug = soil("silt", variant).swap("MNuv", "7877")
    ridge = (dug.y + SMOOTH[0][dug.x]) % 8
    return _lipped(dug.fill(ridge > 5, "6").fill((ridge == 1) & (dug.x % 5 < 4), "8"), "86O", mask)


def _turf(mask: np.ndarray, variant: int, _: int) -> Picture:
    return _lipped(ground("grass", 8 + variant), "he_", mask)


def _water(name: str, mask: np.ndarray, variant: int, frame: int) -> Picture:
    deep, _, shallow, foam = tones = WATERS[name]
    picture = ground("water", variant % 8, frame).swap("IJKL", tones[:3] + "L")
    rings = [~mask]
    for _step in range(5):
        rings.append(grow(rings[-1]))
    lap = (1, 2, 3, 2)[frame]
    picture.fill(rings[lap + 2][INSIDE], shallow)
    picture.fill((rings[lap] & ~rings[lap - 1] & (9 - 2 * lap > (X + Y) % 8))[INSIDE], foam)
    picture.fill(shift(~mask, 0, 1)[INSIDE], deep).fill(~mask[INSIDE], ".")
    return picture.fill((grow(grow(mask)) & ~mask)[INSIDE], "_")


def _face(name: str, mask: np.ndarray, variant: int, _: int) -> Picture:
    tones, growth = FACES[name]
    sites = [(2, 3), (8, 5 + variant % 3), (13, 2), (4, 12), (11, 13)]
    picture = masonry(stones(sites, squash=1.3 if name == "sea-cliff" else 0.6), tones[1:])
    mask = grow(grow(grow(mask)))
    hem = ~shift(mask, 0, -4) | (~shift(mask, 0, -7) & (X % 4 < 2))
    picture.paste(picture.swap(tones[1:], growth[0] + growth).fill(~hem[INSIDE], "."))
    picture.fill(~mask[INSIDE], ".").fill((shift(mask, 2, 3) & ~mask)[INSIDE], "_")
    return picture.fill((mask & grow(~mask))[INSIDE], tones[0])


def terrain(name: str, paint: Painter, wobble: np.ndarray, *, blocks: bool = False) -> list[Tile]:
    """All the corner shapes, with more variants of the straight edges and of the middle."""
    shapes = [(bits, 0) for bits in range(1, 16)] + [(b, v) for v in (1, 2) for b in STRAIGHT]
    tiles = []
    for bits, variant in [*shapes, *((15, v) for v in range(1, 8))]:
        mask = _region(bits, wobble[variant % 3])
        seed = variant if bits == 15 else 0
        frames = [paint(mask, seed, f) for f in range(WATER_FRAMES if name in WATERS else 1)]
        label = name if bits == 15 else f"{name}-{corner_name(bits)}"
        tiles.append(
            Tile(
                label + (f"-{variant + 1}" if variant else ""),
                frames[0],
                boxes(_region(bits, SMOOTH[0] * 0)[INSIDE]) if blocks else [],
                frames[1:],
                wang=corner_wang(bits, "", name),
            )
        )
    return tiles


def quay_tiles() -> list[Tile]:
    def blocks(odd: int) -> Picture:
        return masonry(bricks(8, 4), "1z3", {odd: "2", odd + 9: "2"})

    coping = masonry(bricks(16, 8), "23G").rect(0, 14, SIZE, 1, "w").rect(0, 15, SIZE, 1, "k")
    parapet = blocks(1).paste(coping.crop(0, 8, SIZE, 8), 0, 1).rect(0, 0, SIZE, 1, "k")
    ring = blocks(1).paste(grids("shore")["ring"][0], 5, 4)
    foot = blocks(8).swap("1z32", "djlj")
    foot.paste(blocks(8).fill(foot.y > 1 + TUFTED[0][foot.x] + foot.x % 3, "."))
    for x, y in ((2, 9), (9, 11), (12, 7)):
        foot.paste(Picture.parse(["4G", "E1"]), x, y)
    shade = Picture(SIZE, SIZE).rect(0, 0, SIZE, 4, "_")
    piles = shade.copy().rect(0, 0, SIZE, 12, "_").block(0, 0, SIZE, 3, "mno")
    piles.paste(Picture(4, 11).block(0, 0, 4, 11, "mno").block(0, 6, 4, 5, "jjl").inked(), 5, 2)
    return [
        Tile("quay-edge", coping, [(0, 12, SIZE, 4)]),
        Tile("quay-parapet", parapet.rect(0, 15, SIZE, 1, "k"), WHOLE),
        Tile("quay-face", blocks(1), WHOLE),
        Tile("quay-face-2", blocks(16), WHOLE),
        Tile("quay-face-ring", ring, WHOLE),
        Tile("quay-foot", foot.rect(0, 15, SIZE, 1, "k"), WHOLE),
        Tile("quay-shadow", shade),
        Tile("pier-piles", piles, [(0, 0, SIZE, 12)]),
    ]


def decal_tiles() -> list[Tile]:
    tiles = []
    for name, (mark, places, old, new) in DECALS.items():
        picture = Picture(SIZE, SIZE)
        for x, y in places:
            picture.paste(grids("shore")[mark][0].swap(old, new), x, y)
        tiles.append(Tile(name, picture))
    return tiles


def build() -> None:
    patches = {
        name: terrain(name, partial(_soil_patch, name), TUFTED if name == "wrack" else SMOOTH)
        for name in SOILS
        if name != "mud"
    }
    patches["turf"] = terrain("turf", _turf, TUFTED)
    patches["furrows"] = terrain("furrows", _furrows, SMOOTH)
    for names, paint in ((WATERS, _water), (FACES, _face)):
        patches |= {n: terrain(n, partial(paint, n), SMOOTH, blocks=True) for n in names}
    mud = [Tile(f"mud-{n + 1}" if n else "mud", soil("mud", n)) for n in range(8)]
    sets = [WangSet(n.replace("-", " ").capitalize(), "corner", {n: "#de5445"}) for n in patches]
    write_sheet("shore", [mud + quay_tiles(), *patches.values(), decal_tiles()], sets, TILESETS)
