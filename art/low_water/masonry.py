"""Floors, walls, water and catwalks of the two dungeons: `mill.tsx` and `sluice.tsx`."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np

from art.barriers import bricks
from art.grounds import corners, masonry, scatter
from art.low_water import TILESETS
from art.picture import Picture, shift
from art.tsx import SIZE, WHOLE, Tile, WangSet, write_sheet

# A mechanism's plate or lever, its rod and its gate share one of these.
METALS = {"gold": "XYZ", "red": "BCD", "blue": "IJK"}
_AROUND = {
    "n": (0, -1), "ne": (1, -1), "e": (1, 0), "se": (1, 1),
    "s": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (-1, -1),
}  # fmt: skip


@dataclass(frozen=True)
class Style:
    floor: Callable[[int], Picture]
    paving: Picture
    kerb: str  # rings of colour, from the outside in
    wall_top: str
    brick: tuple[int, int]  # its width and height
    stone: str  # joint, body and light of a wall's face
    beam: str
    stain: str  # what has crept up the wall
    water: str
    drift: str  # salt or weed


def _boards(variant: int) -> Picture:
    picture, rng = Picture(SIZE, SIZE, "o"), random.Random(variant)
    scatter(picture, ["ppp", "pppp", "pp", "n"][: 2 + variant % 3], rng)
    picture.fill(picture.x % 8 == 7, "n")
    x, y = variant % 2 * 8, rng.randrange(2, 12)
    if variant % 3:
        picture.rect(x, y, 7, 1, "n").rect(x + 1, y + 2, 1, 1, "n").rect(x + 5, y + 2, 1, 1, "n")
    return picture


def _slabs(variant: int) -> Picture:
    cells = bricks(*((16, 16), (16, 8), (16, 16), (8, 8))[variant % 4])
    picture = Picture(SIZE, SIZE, "2")
    marks = (["z"], ["zz"], ["z", "1"], [], ["1.. .11 ..1"], ["zz z."], ["UT .T"], [".1 1. 1."])
    scatter(picture, marks[variant], random.Random(variant))
    joint = (cells != np.roll(cells, -1, 0)) | (cells != np.roll(cells, -1, 1))
    joint |= (picture.y == SIZE - 1) | ((picture.x == SIZE - 1) & (variant % 4 != 3))
    return picture.fill(np.roll(joint, 1, 0) & (picture.x % 8 < 5), "z").fill(joint, "1")


def _chequer() -> Picture:
    picture = Picture(SIZE, SIZE, "z")
    diamond = abs(picture.x - 7.5) + abs(picture.y - 7.5)
    return picture.fill(diamond < 8, "3").fill(diamond < 3, "U")


STYLES = {
    "mill": Style(
        _boards, masonry(bricks(8, 8), "MNO"), kerb="mO", wall_top="#qponm5",
        brick=(8, 4), stone="678", beam="mno", stain="0F", water="TUVL", drift="uvxw",
    ),
    "sluice": Style(
        _slabs, _chequer(), kerb="13", wall_top="#4321k#",
        brick=(16, 8), stone="k12", beam="k23", stain="dT", water="HIJK", drift="dTUe",
    ),
}  # fmt: skip


def _shrunk(mask: np.ndarray) -> np.ndarray:
    return np.all([mask, *(shift(mask, *way) for way in _AROUND.values())], axis=0)


def _middle(mask: np.ndarray) -> np.ndarray:
    return mask[SIZE:-SIZE, SIZE:-SIZE]


def _surroundings(joins: tuple[str, ...]) -> np.ndarray:
    """Three tiles square: the middle one, and the neighbours that it joins."""
    cells = np.zeros((3, 3), bool)
    for dx, dy in ((0, 0), *(_AROUND[each] for each in joins)):
        cells[1 + dy, 1 + dx] = True
    return cells.repeat(SIZE, 0).repeat(SIZE, 1)


def _joins(*, with_corners: bool) -> Iterator[tuple[str, ...]]:
    """A corner counts only between two sides, which leaves 47 shapes; 16 without corners."""
    for chosen in product((True, False), repeat=len(_AROUND)):
        joins = tuple(way for way, is_in in zip(_AROUND, chosen, strict=True) if is_in)
        if all(with_corners and set(way) <= set(joins) for way in joins if len(way) == 2):
            yield joins


def _terrain(
    name: str, draw: Callable[..., Picture], *, blocks: bool = False, frames: int = 1
) -> list[Tile]:
    """`draw` takes the surroundings, and the frame if there are several."""
    tiles = []
    for joins in _joins(with_corners=True):
        first, *later = (
            draw(_surroundings(joins), *[frame] * (frames > 1)) for frame in range(frames)
        )
        wang = tuple(name * (way in joins) for way in _AROUND)
        tiles.append(Tile("-".join((name, *joins)), first, WHOLE * blocks, later, wang=wang))
    return tiles


def _ringed(inside: Picture, rings: str, mask: np.ndarray) -> Picture:
    picture = inside.copy()
    for tone in rings:
        inner = _shrunk(mask)
        picture.fill(_middle(mask & ~inner), tone)
        mask = inner
    return picture


def _water(style: Style, mask: np.ndarray, frame: int, ripples: int = 1) -> Picture:
    deep, body, light, sparkle = style.water
    picture = Picture(SIZE, SIZE, body)
    cycle = ("...... ..11..", "..11.. .1..1.", ".1221. 1....1", "...... 11..11")
    for x, y in ((2, 11), (9, 3))[:ripples]:
        rows = cycle[(frame + x) % 4].replace("1", light).replace("2", sparkle)
        picture.paste(Picture.parse(rows.split()), x, y)
    picture.fill(_middle(~shift(mask, 0, 10) | ~shift(mask, 4, 0)), deep)
    lapping = (picture.x + frame * 2) % 8 < 5
    picture.fill(_middle(~shift(mask, 0, 8)) & lapping, light)
    bank = masonry(bricks(8, 4), "k12").fill(_middle(shift(mask, 0, 7)), ".")
    return _ringed(picture.paste(bank), "4k", mask)


def _face(style: Style, row: str, ends: str = "", variant: int = 0) -> Picture:
    joint, _, light = style.stone
    picture = masonry(bricks(*style.brick), style.stone)
    scatter(picture, [light * 2, joint][:variant], random.Random(variant))
    if row == "upper":
        picture.rect(0, 0, SIZE, 2, "#").rect(0, 2, SIZE, 1, joint)
        picture.block(-1, 2, SIZE + 2, 4, style.beam)
    else:
        height = 8 + np.array(random.Random(variant).choices((0, 1, 1, 3), k=8)).repeat(2)
        damp = (picture.y > height[picture.x]) & ~picture.has(joint)
        picture.fill(damp, style.stain[1]).fill(damp & (picture.y > 13), style.stain[0])
        picture.rect(0, SIZE - 1, SIZE, 1, "#")
    for end, x, inner in (("w", 0, 1), ("e", SIZE - 1, SIZE - 5)):
        if end in ends:
            picture.block(inner, -1, 4, SIZE, style.beam).rect(x, 0, 1, SIZE, "#")
    return picture


def _faces(style: Style) -> list[Tile]:
    kinds = {"": ("", 0), "-2": ("", 1), "-3": ("", 2), **{f"-{e}": (e, 0) for e in ("w", "e")}}
    return [
        Tile(f"face-{row}{name}", _face(style, row, *kind), WHOLE)
        for row in ("upper", "lower")
        for name, kind in (kinds | {"-we": ("we", 0)}).items()
    ]


def _parapet(mask: np.ndarray) -> Picture:
    """A wall at waist height, which fills its cell so that blocks line up with it."""
    top = mask & shift(mask, 0, -6)
    cap = _ringed(masonry(bricks(8, 8), "FGG"), "", top)
    cap.fill(_middle(top & ~(shift(top, 2, 0) & shift(top, 0, 2))), "w")
    cap.fill(_middle(top & ~(shift(top, -2, 0) & shift(top, 0, -1))), "F")
    picture = masonry(bricks(8, 4), "578").paste(cap.fill(~_middle(top), "."))
    return _ringed(picture, "#", mask)


def _catwalk(mask: np.ndarray) -> Picture:
    """The gaps between its planks show whoever is underneath."""
    picture = Picture(SIZE, SIZE, "p")
    picture.fill(picture.y % 4 == 0, "y").fill(picture.y % 4 == 3, "n")
    picture.fill(picture.y % 8 == 7, ".").rect(3, 5, 5, 1, "o").rect(10, 10, 4, 1, "o")
    picture = _ringed(picture, "#VUm", mask)
    is_post = (picture.x % 8 < 2) & (picture.y % 8 < 2)
    picture.fill(picture.has("VU") & (np.roll(is_post, 1, 0) | np.roll(is_post, -3, 1)), "T")
    return picture.fill(_middle(~shift(mask, 0, -3) & shift(mask, 0, -1)), "T")


def _stairs() -> list[Tile]:
    """Two tiles wide, and named for the way that leads up."""
    north = Picture(SIZE, SIZE, "m")
    for y in range(0, SIZE, 4):
        north.rect(0, y, SIZE, 1, "r").rect(0, y + 1, SIZE, 1, "q").rect(0, y + 2, SIZE, 1, "o")
    north.rect(0, 0, 4, SIZE, "#").rect(1, 0, 1, SIZE, "V").rect(2, 0, 1, SIZE, "U")
    tiles = []
    for half, picture in enumerate((north, north.mirror()), 1):
        west = Picture.of(picture.px.T)
        ways = {"n": picture, "s": Picture.of(picture.px[::-1]), "w": west, "e": west.mirror()}
        tiles += [Tile(f"stairs-{way}-{half}", each) for way, each in ways.items()]
    return tiles


def _drifts(style: Style) -> list[Tile]:
    """Patches that lie over any floor, and thin out into specks."""
    shade, body, light, glint = style.drift
    tiles = []
    for number, filled in enumerate([*product((1, 0), repeat=4)][:-1] + [(1, 1, 1, 1)] * 3):
        picture, rng = Picture(SIZE, SIZE), np.random.default_rng(number)
        across, down = (picture.x + 0.5) / SIZE, (picture.y + 0.5) / SIZE
        weights = ((1 - across) * (1 - down), across * (1 - down), (1 - across) * down)
        depth = sum(a * b for a, b in zip(filled, (*weights, across * down), strict=True))
        depth += 0.09 * np.sin(picture.x * np.pi / 4) * np.cos(picture.y * np.pi / 8)
        specks = rng.random((SIZE, SIZE))
        picture.fill((depth > 0.2) & (specks < 0.09), body).fill(depth > 0.48, body)
        picture.fill((depth > 0.48) & (depth < 0.55) & (np.gradient(depth)[0] < 0), shade)
        marks = [f"{light * 3} .{shade}.", f"{glint}", f"{light}{glint}", f"{light} {light}"]
        grains = scatter(Picture(SIZE, SIZE), marks * 2, random.Random(number))
        picture.paste(grains.fill(depth < 0.6, "."))
        name = "drift-" + "".join(map(str, filled)) + (f"-{number - 13}" if number > 14 else "")
        tiles.append(Tile(name, picture, wang=corners(*("drift" * each for each in filled))))
    return tiles


def _rods(name: str, tones: str) -> list[Tile]:
    """The linkage from a plate or lever to its gate, sunk in the floor."""
    tiles = []
    for joins in _joins(with_corners=False):
        picture = Picture(SIZE, SIZE)
        for width, tone in ((4, tones[0]), (2, tones[1])):
            low = 8 - width // 2
            for dx, dy in ((0, 0), *(_AROUND[way] for way in joins)):
                for step in range(9):
                    picture.rect(low + dx * step, low + dy * step, width, width, tone)
        if set(joins) not in ({"n", "s"}, {"e", "w"}):
            picture.block(5, 5, 6, 6, tones[0] * 3).rect(6, 6, 4, 4, tones[1])
        wang = tuple(name * (way in joins) for way in _AROUND)
        tiles.append(Tile("-".join((name, *joins)), picture, wang=wang))
    return tiles


def _details(style: Style) -> list[Tile]:
    def blank() -> Picture:
        return Picture(SIZE, SIZE)

    x, y = blank().x, blank().y
    dither = np.array([[0, 2], [3, 1]])[y % 2, x % 2] * 3
    sills = {f"{metal}-sill": blank().block(0, 3, SIZE, 12, "k12") for metal in METALS}
    for (sill, tones), left in product(
        zip(sills.values(), METALS.values(), strict=True), (1, 6, 11)
    ):
        sill.rect(left, 7, 4, 5, "#").block(left, 8, 4, 3, tones)
    trestle = blank().fill((y < 9) & ((abs(x - 7.5) * 1.1).astype(int) == 8 - y), "n")
    trestle.block(6, 0, 4, 13, "mno").outline().fill(~trestle.solid & (y < 10), "_")
    flotsam = ("qqqqpp. .pppnnn", ".ll.l lljlj .jj..", "L.LL .L..", ".43. 4332 K22K")
    drain = blank().block(2, 3, 12, 11, "k13").fill(blank().box(4, 5, 8, 7) & (x % 2 == 0), "#")
    ledge = blank().rect(0, 0, SIZE, 10, "q").rect(0, 10, SIZE, 1, "r").rect(0, 11, SIZE, 4, "m")
    ledge.fill(ledge.stroke((4, 3), (7, 6), (8, 6), (11, 3), width=2), "n")
    puddle = blank().fill(blank().oval(7, 8, 6, 3) | blank().oval(10, 11, 5, 2.5), style.water[1])
    pictures = {
        "shade-n": blank().fill(y < 5, "_"),
        "shade-w": blank().fill(x < 3, "_"),
        "shade-nw": blank().fill((y < 5) | (x < 3), "_"),
        "shade": blank().fill(x >= 0, "_"),
        **{
            f"dark-{way}": blank().fill(depth > dither + 2, style.wall_top[-1])
            for way, depth in (("s", y), ("e", x), ("w", SIZE - 1 - x))
        },
        "shade-deep": blank().fill(y < 10, "_"),
        "trestle": trestle,
        **sills,
        **{
            f"flotsam-{number}": scatter(blank(), [marks] * 2, random.Random(number))
            for number, marks in enumerate(flotsam, 1)
        },
        "ledge": ledge.rect(0, SIZE - 1, SIZE, 1, "#"),
        "drain": drain,
        "puddle": puddle.rect(4, 7, 3, 1, style.water[2]),
        "shells": scatter(blank(), [".S. SsS", "w4 43", ".r rq"], random.Random(1)).cast(),
        "splinters": scatter(blank(), ["qqp.. ..ppn", "q p n", "qp"], random.Random(2)).cast(),
        "grains": scatter(blank(), ["wx xv", "w", "x", "wx"], random.Random(3)).cast(),
    }
    return [Tile(name, picture) for name, picture in pictures.items()]


def _write(name: str, style: Style) -> None:
    open_water = _surroundings(tuple(_AROUND))
    rods = {f"{metal}-rod": "#" + tones[0] for metal, tones in METALS.items()}
    rods |= {f"{metal}-rod-pulled": tones[1] + "w" for metal, tones in METALS.items()}
    rows = [
        [Tile(f"floor-{variant + 1}", style.floor(variant)) for variant in range(8)],
        _faces(style),
        _stairs(),
        _details(style),
        _terrain("paving", partial(_ringed, style.paving, style.kerb)),
        _terrain(
            "wall",
            partial(_ringed, Picture(SIZE, SIZE, style.wall_top[-1]), style.wall_top),
            blocks=True,
        ),
        _terrain("parapet", _parapet, blocks=True),
        _terrain("water", partial(_water, style), blocks=True, frames=4),
        [
            Tile(label, first, WHOLE, later, wang=("water",) * 8)
            for label, ripples in (("water-calm", 0), ("water-ruffled", 2))
            for first, *later in [[_water(style, open_water, n, ripples) for n in range(4)]]
        ],
        _terrain("catwalk", _catwalk),
        _drifts(style),
        *(_rods(*each) for each in rods.items()),
    ]
    kinds = dict.fromkeys(("paving", "wall", "parapet", "water", "catwalk"), "mixed")
    kinds |= {"drift": "corner"} | dict.fromkeys(rods, "edge")
    sets = [WangSet(key.capitalize(), kind, {key: "#de5445"}) for key, kind in kinds.items()]
    write_sheet(name, rows, sets, TILESETS)


def build() -> None:
    for name, style in STYLES.items():
        _write(name, style)
