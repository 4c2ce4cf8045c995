"""Tiled's XML, rearranged into the shape of its JSON so that one reader serves both."""

from xml.etree.ElementTree import Element

from rpg.tiled.fields import Raw

_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


def from_xml(root: Element) -> Raw:
    """With the root's tag as its "type"."""
    convert = {"map": _map, "tileset": _tileset, "template": _template, "objecttypes": _types}
    return {**convert.get(root.tag, _plain)(root), "type": root.tag}


def properties_of(element: Element) -> list[Raw]:
    return [_property(one) for table in element.findall("properties") for one in table]


def _plain(element: Element) -> Raw:
    return {**element.attrib, "properties": properties_of(element)}


def _property(element: Element) -> Raw:
    raw: Raw = dict(element.attrib)
    if raw.get("type") == "class":
        raw["value"] = properties_of(element)
    elif raw.get("type") == "list":
        raw["value"] = [_property(item) for item in element.findall("item")]
    elif not raw.get("value"):
        raw["value"] = element.text if element.text and not element.text.isspace() else ""
    return raw


def _map(element: Element) -> Raw:
    tilesets = [_tileset(tileset) for tileset in element.findall("tileset")]
    return {**_plain(element), "tilesets": tilesets, "layers": _layers(element)}


def _layers(parent: Element) -> list[Raw]:
    return [_layer(element) for element in parent if element.tag in _LAYER_TYPES]


def _layer(element: Element) -> Raw:
    raw = {**_plain(element), **_image(element), "type": _LAYER_TYPES[element.tag]}
    raw["layers"] = _layers(element)
    raw["objects"] = [_object(one) for one in element.findall("object")]
    if (data := element.find("data")) is not None:
        raw |= {key: data.get(key) for key in ("encoding", "compression")}
        raw["chunks"] = [{**one.attrib, "data": _cells(one)} for one in data.findall("chunk")]
        raw["data"] = _cells(data)
    if element.tag == "imagelayer" and "offsetx" not in raw:  # as before Tiled 0.15
        raw |= {"offsetx": raw.get("x"), "offsety": raw.get("offsety", raw.get("y"))}
    return raw


def _cells(element: Element) -> str:
    return ",".join(tile.get("gid") or "0" for tile in element.findall("tile")) or (
        element.text or ""
    )


def _image(parent: Element) -> Raw:
    image = parent.find("image")
    if image is None:
        return {}
    return {
        "image": image.get("source"),
        "imagedata": image.findtext("data"),
        "imagewidth": image.get("width"),
        "imageheight": image.get("height"),
        "transparentcolor": image.get("trans"),
    }


def _object(element: Element) -> Raw:
    raw = _plain(element)
    for child in element:
        if child.tag in ("ellipse", "capsule", "point"):
            raw[child.tag] = True
        elif child.tag in ("polygon", "polyline"):
            pairs = (pair.partition(",") for pair in child.get("points", "").split())
            raw[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
        elif child.tag == "text":
            raw["text"] = {**child.attrib, "text": child.text or ""}
    return raw


def _tileset(element: Element) -> Raw:
    raw = _plain(element) | _image(element)
    raw["tiles"] = [_tile(tile) for tile in element.findall("tile")]
    if (offset := element.find("tileoffset")) is not None:
        raw["tileoffset"] = offset.attrib
    return raw


def _tile(element: Element) -> Raw:
    raw = _plain(element) | _image(element)
    if (shapes := element.find("objectgroup")) is not None:
        raw["objectgroup"] = _layer(shapes)
    if (animation := element.find("animation")) is not None:
        raw["animation"] = [frame.attrib for frame in animation.findall("frame")]
    return raw


def _template(element: Element) -> Raw:
    raw: Raw = {}
    if (tileset := element.find("tileset")) is not None:
        raw["tileset"] = _tileset(tileset)
    if (thing := element.find("object")) is not None:
        raw["object"] = _object(thing)
    return raw


def _types(element: Element) -> Raw:
    types = []
    for one in element.findall("objecttype"):
        members = [{**each.attrib, "value": each.get("default")} for each in one]
        types.append({"name": one.get("name"), "properties": members})
    return {"objecttypes": types}
