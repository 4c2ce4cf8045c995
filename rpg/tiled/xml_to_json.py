"""Tiled's XML, rearranged into the shape of its JSON so that one reader serves both."""

from collections import defaultdict
from xml.etree.ElementTree import Element

from rpg.pacing import pause
from rpg.tiled.fields import Raw

_IMAGE_KEYS = {"image": "source", "imagewidth": "width", "imageheight": "height"}


def from_xml(root: Element) -> Raw:
    """With the root's tag as its "type"."""
    return {**_converted(root), "type": root.tag}


def _converted(element: Element) -> Raw:
    raw: Raw = element.attrib
    if not len(element):
        return raw
    raw = dict(raw)
    lists: dict[str, list[Raw]] = defaultdict(list)
    for child in element:
        match element.tag, child.tag:
            case _, "properties":
                lists["properties"] += map(_property, child)
            case "objecttype", _:
                lists["properties"].append({**child.attrib, "value": child.get("default")})
            case ("template", _) | ("tile", "objectgroup") | (_, "tileoffset"):
                raw[child.tag] = _converted(child)
            case _, "object" | "tile" | "tileset" | "objecttype":
                lists[f"{child.tag}s"].append(_converted(child))
                pause()
            case "tileset", "grid" | "transformations":
                raw[child.tag] = child.attrib
            case _, "wangsets":
                lists["wangsets"] = [_converted(one) for one in child]
            case _, "wangcolor" | "wangedgecolor" | "wangcornercolor":
                lists[f"{child.tag.removeprefix('wang')}s"].append(_converted(child))
            case _, "wangtile":
                lists["wangtiles"].append(child.attrib)
            case _, "layer" | "objectgroup" | "imagelayer" | "group":
                lists["layers"].append(_layer(child))
            case _, "data":
                raw |= {key: child.get(key) for key in ("encoding", "compression")}
                chunks = child.findall("chunk")
                lists["chunks"] = [{**one.attrib, "data": _cells(one)} for one in chunks]
                raw["data"] = _cells(child)
            case _, "image":
                raw |= {key: child.get(name) for key, name in _IMAGE_KEYS.items()}
                raw |= {"imagedata": child.findtext("data"), "transparentcolor": child.get("trans")}
            case _, "animation":
                lists["animation"] = [frame.attrib for frame in child.findall("frame")]
            case _, "ellipse" | "capsule" | "point":
                raw[child.tag] = True
            case _, "polygon" | "polyline":
                pairs = (pair.partition(",") for pair in child.get("points", "").split())
                lists[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
            case _, "text":
                raw["text"] = {**child.attrib, "text": child.text or ""}
    return raw | lists


def _property(element: Element) -> Raw:
    raw: Raw = dict(element.attrib)
    if raw.get("type") == "class":
        raw["value"] = [_property(member) for member in element.findall("properties/*")]
    elif raw.get("type") == "list":
        raw["value"] = [_property(item) for item in element.findall("item")]
    elif not raw.get("value"):
        raw["value"] = element.text if element.text and not element.text.isspace() else ""
    return raw


def _layer(element: Element) -> Raw:
    raw = {**_converted(element), "type": "tilelayer" if element.tag == "layer" else element.tag}
    if element.tag == "imagelayer" and "offsetx" not in raw:  # as before Tiled 0.15
        raw |= {"offsetx": raw.get("x"), "offsety": raw.get("offsety", raw.get("y"))}
    return raw


def _cells(element: Element) -> str:
    tiles = ",".join(tile.get("gid") or "0" for tile in element.findall("tile"))
    return tiles or element.text or ""
