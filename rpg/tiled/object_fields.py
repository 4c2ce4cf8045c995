"""Reads an object's own fields, before anything is inherited from a tile or class."""

from pytiled_parser import OrderedPair
from pytiled_parser.tiled_object import Text

from rpg.tiled import limits
from rpg.tiled.fields import Fields, quoted
from rpg.tiled.model import Colour, MapObject, Point, Shape
from rpg.tiled.properties import PropertyReader, overlay

_BLANK = MapObject(0)


def as_object(fields: Fields) -> Fields:
    """The object's element, named as Tiled lists it."""
    object_id, name = fields.integer("id"), fields.text("name")
    words = ["object", str(object_id or ""), quoted(name) if name else ""]
    return fields.at(" ".join(filter(None, words)), object_id)


def read_object_fields(
    fields: Fields, reader: PropertyReader, template: MapObject | None
) -> MapObject:
    """What the element does not override comes from its template."""
    base = template or _BLANK
    width, height = fields.number("width"), fields.number("height")
    if template and not (width > 0 and height > 0):  # Tiled overrides both or neither
        width, height = base.width, base.height
    thing = MapObject(
        id=fields.integer("id"),
        name=fields.text("name") or base.name,
        class_name=fields.class_name() or base.class_name,
        x=fields.number("x"),
        y=fields.number("y"),
        width=width,
        height=height,
        rotation=fields.number("rotation", base.rotation),
        visible=fields.flag("visible", base.visible),
        opacity=min(max(fields.number("opacity", base.opacity), 0), 1),
        gid=fields.integer("gid", least=0, most=0xFFFFFFFF) or base.gid,
        properties=overlay(base.properties, reader.own(fields)),
        shape=base.shape,
        points=base.points,
        text=base.text,
    )
    if thing.gid:
        thing.shape, thing.points, thing.text = "tile", (), None
    elif shape := _shape(fields):
        thing.shape = shape
        thing.points = _points(fields, shape) if shape in ("polygon", "polyline") else ()
        thing.text = _text(fields.child("text")) if shape == "text" else None
    return thing


def _shape(fields: Fields) -> Shape | None:
    for outline in ("polygon", "polyline", "text"):
        if fields.has(outline):
            return outline
    for marker in ("ellipse", "capsule", "point"):
        if fields.flag(marker):
            return marker
    return None


def _points(fields: Fields, key: str) -> tuple[Point, ...]:
    points = list(fields.children(key))
    if not all(point.has("x") and point.has("y") for point in points):
        raise fields.error(f"a point of the {key} lacks its x or y. Draw the shape again in Tiled.")
    return tuple((point.number("x"), point.number("y")) for point in points)


def _text(fields: Fields) -> Text:
    # Qt writes -1 for a font that was sized in points.
    pixel_size = fields.integer("pixelsize", most=limits.TILE_SIDE_PIXELS)
    return Text(
        id=0,
        coordinates=OrderedPair(0, 0),
        text=fields.text("text"),
        font_family=fields.text("fontfamily") or "sans-serif",
        font_size=pixel_size if pixel_size > 0 else 16,
        color=fields.colour("color") or Colour(0, 0, 0, 255),
        wrap=fields.flag("wrap"),
        bold=fields.flag("bold"),
        italic=fields.flag("italic"),
        underline=fields.flag("underline"),
        strike_out=fields.flag("strikeout"),
        kerning=fields.flag("kerning", True),
        horizontal_align=fields.choice("halign", ("left", "center", "right", "justify")),
        vertical_align=fields.choice("valign", ("top", "center", "bottom")),
    )
