"""Which scenery covers an actor, and which an actor covers."""

import enum
import re

from rpg.tiled.model import ImageLayer, Layer, MapData

# "Over", "Over2", "CaveOver", "Above Player", "overhead": but neither "Clover" nor "Overworld".
_ABOVE_WORDS = {"over", "above", "overhead", "overlay", "foreground"}


class Depth(enum.Enum):
    BELOW = "below"  # never covers an actor
    TALL = "tall"  # only tiles taller than a cell are sorted; the others lie flat
    SORTED = "sorted"  # a tile covers the actors whose feet are further up than its bottom edge
    ABOVE = "above"  # always covers actors


def layer_depths(source: MapData) -> dict[int, Depth]:
    """The depth of each layer, by its id."""
    depths = {}
    past_floor = False
    for layer in source.layers:
        usual = Depth.BELOW if isinstance(layer, ImageLayer) else Depth.TALL
        depths[layer.id] = _stated(layer) or (Depth.ABOVE if past_floor else usual)
        past_floor = past_floor or layer.name.casefold() == "floorlayer"
    return depths


def depth_property(layer: Layer) -> Depth | None:
    """The `depth` of a layer, or else of the nearest group round it that has one."""
    return next(filter(None, map(_own_depth, layer.lineage())), None)


def _own_depth(layer: Layer) -> Depth | None:
    stated = _property(layer, "depth")
    return Depth(stated) if stated in ("below", "sorted", "above") else None


def _property(layer: Layer, name: str) -> str:
    properties = {key.strip().casefold(): value for key, value in layer.properties.items()}
    return str(properties.get(name)).strip().casefold()


def _stated(layer: Layer) -> Depth | None:
    """What the properties, or failing them the names, of a layer and its groups say."""
    for each in layer.lineage():
        if depth := _own_depth(each):
            return depth
        if _property(each, "ge_alwaystop") == "true":
            return Depth.ABOVE
    for each in layer.lineage():
        words = {word.casefold() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", each.name)}
        if words & _ABOVE_WORDS:
            return Depth.ABOVE
        if "fringe" in words:
            return Depth.SORTED
    return None
