"""A game of one room, for tests to add to."""

from xml.sax.saxutils import quoteattr

from PIL import Image

CELLS = ",".join("1" * 120)


def properties(**values):
    written = (
        f"<property name={quoteattr(k)} value={quoteattr(str(v))}/>" for k, v in values.items()
    )
    return f"<properties>{''.join(written)}</properties>"


def thing(number, kind, column, row, **values):
    place = f'x="{column * 16}" y="{row * 16}" width="16" height="16"'
    return f'<object id="{number}" type="{kind}" {place}>{properties(**values)}</object>'


def write_tileset(path, image="tiles.png"):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (16, 16), "#386641").save(path.parent / image)
    path.write_text(
        '<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="1" columns="1">'
        f'<image source="{image}" width="16" height="16"/></tileset>'
    )
    return path


def write_map(path, *things, tileset="tiles.tsx", more="", **values):
    """It has a spawn at tile 2,2. The usual tileset is written beside it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if tileset == "tiles.tsx":
        write_tileset(path.with_name(tileset))
    path.write_text(
        '<map orientation="orthogonal" width="12" height="10" tilewidth="16" tileheight="16">'
        f'{more}{properties(**values)}<tileset firstgid="1" source={quoteattr(str(tileset))}/>'
        f'<layer id="1" name="ground" width="12" height="10"><data encoding="csv">{CELLS}</data>'
        f'</layer><objectgroup id="2" name="things">{thing(1, "spawn", 2, 2)}{"".join(things)}'
        "</objectgroup></map>",
        "utf-8",
    )
    return path
