"""Lays out `terrain.tsx`. Maps store tile numbers, so new rows go at the end."""

from art import cliffs
from art.barriers import BARRIERS, barrier_tiles, bridge_tiles
from art.decals import decal_tiles
from art.edges import BANKS, JUNCTIONS, LIPS, edge_tiles, junction_tiles
from art.grounds import plain_tiles
from art.interiors import face_tiles, floor_tiles, rug_tiles
from art.tsx import Tile, WangSet, write_sheet

GROUNDS = {
    "grass": "#66ae4e",
    "dirt": "#e4bb7e",
    "water": "#3f92d2",
    "forest": "#2b6748",
    "cobbles": "#979fb3",
    "snow": "#ffffff",
    "trodden": "#9db2d9",
    "ice": "#6cc3e8",
    "cave": "#917c84",
    "cave-water": "#2f62ab",
    "sand": "#f5e0b0",
    "concrete": "#6d738c",
}


def _wang_sets() -> list[WangSet]:
    def colours(names: str) -> dict[str, str]:
        return {name: GROUNDS.get(name, "#de5445") for name in names.split()}

    corner_sets = {
        "Meadow": "grass dirt water forest cobbles",
        "Snow": "snow trodden ice grass",
        "Cave": "cave cave-water rock",
        "Arena": "sand concrete",
        "Rock wall": "rock-wall",
        "Grass plateau": "grass-plateau",
        "Snow plateau": "snow-plateau",
    }
    return [
        *(WangSet(name, "corner", colours(names)) for name, names in corner_sets.items()),
        *(WangSet(name.replace("-", " ").capitalize(), "edge", colours(name)) for name in BARRIERS),
    ]


def _cliff_rows() -> list[list[Tile]]:
    grass, snow = cliffs.tall_cliff(cliffs.GRASS), cliffs.tall_cliff(cliffs.SNOW)
    mouth_top, mouth = cliffs.cave_mouth()
    beside = [
        cliffs.ledge_tiles(cliffs.GRASS) + cliffs.stair_tiles("stairs", "1234"),
        cliffs.ledge_tiles(cliffs.SNOW) + cliffs.stair_tiles("snow-stairs", "2uvw"),
        bridge_tiles(),
        mouth_top + cliffs.ledge_tiles(cliffs.CAVE),
        mouth,
    ]
    return [a + b + c for a, b, c in zip(grass, snow, beside, strict=True)]


def build() -> None:
    rows = [
        [tile for name in GROUNDS for tile in plain_tiles(name)],
        [tile for pair in (*LIPS, *BANKS) for tile in edge_tiles(*pair)],
        cliffs.corner_tiles(cliffs.ROCK, "rock", floor="cave"),
        cliffs.corner_tiles(cliffs.ROCK, "rock-wall"),
        cliffs.corner_tiles(cliffs.GRASS, "grass-plateau"),
        cliffs.corner_tiles(cliffs.SNOW, "snow-plateau"),
        *_cliff_rows(),
        *(barrier_tiles(name) for name in BARRIERS),
        floor_tiles() + rug_tiles(),
        face_tiles(),
        decal_tiles(),
        [tile for names in JUNCTIONS for tile in junction_tiles(names)],
    ]
    write_sheet("terrain", rows, _wang_sets())
