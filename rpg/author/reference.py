"""The reference page: the prose of `reference.md.in`, with tables from the declarations."""

import inspect
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from string import Template
from typing import Any

from rpg import shipped
from rpg.author import catalogue
from rpg.content.dropping import Dropping
from rpg.content.hostile import KINDS, Hostile
from rpg.content.talker import Talker
from rpg.level.counters import KEPT_BY_GAME
from rpg.level.has_properties import HasProperties
from rpg.level.map_properties import (
    Climate,
    Embodied,
    LayerProperties,
    MapSetting,
    OnFloor,
    Pictured,
    PlayerRules,
)
from rpg.level.placed_object import PlacedObject
from rpg.level.properties import Property
from rpg.sim.creature import Creature
from rpg.sim.script import Scripted
from rpg.sim.script_commands import COMMANDS

# Properties that several classes have are listed once, under these headings.
_SHARED: dict[type[HasProperties], str] = {
    PlacedObject: "Terms",
    Pictured: "Picture",
    Embodied: "Body",
    Creature: "Movement",
    Hostile: "Fighting",
    Talker: "Talking",
    Dropping: "Drops",
    OnFloor: "Floor",
    Scripted: "Script",
    Climate: "Weather and music",
}
_TAKES = {
    "flag": "true or false",
    "text": "text",
    "colour": "colour",
    "counters": "[counters](#counters)",
    "object": "an object of this map",
    "map": "map file",
    "sprite": "[sprite](#sprites)",
    "music": "[music](#music)",
}
_NO_LIMIT = 1_000_000


def reference() -> str:
    prose = Path(__file__).with_name("reference.md.in").read_text(encoding="utf-8")
    classes, behaviours = catalogue.classes(), catalogue.behaviours()
    overview = [(f"[`{name}`](#{name})", _summary(cls)) for name, cls in classes.items()]
    return Template(prose).substitute(
        overview=_table(("Class", "Is"), overview),
        classes="\n\n".join(_section(f"`{name}`", cls) for name, cls in classes.items()),
        terms=_properties(_unshared(PlacedObject)),
        shared="\n\n".join(_shared_section(cls) for cls in _SHARED if cls is not PlacedObject),
        behaviours="\n\n".join(_section(f"`{name}`", cls) for name, cls in behaviours.items()),
        kinds=_table(("Kind", "Sets"), ((f"`{name}`", _preset(KINDS[name])) for name in KINDS)),
        setting=_own_and_shared(MapSetting),
        rules=_own_and_shared(PlayerRules),
        layers=_own_and_shared(LayerProperties),
        commands=_table(("Command", "Does"), _command_rows()),
        kept=_names(KEPT_BY_GAME),
        sprites=_table(("Folder", "Names"), _sprite_rows()),
        music=_names(shipped.named("music")),
    )


def _command_rows() -> list[tuple[str, str]]:
    return [
        ("`<<" + each.form.replace("|", "\\|") + ">>`", each.help) for each in COMMANDS.values()
    ]


def _summary(cls: type[HasProperties]) -> str:
    return " ".join((cls.__doc__ or "").split("\n\n")[0].split())


def _section(heading: str, cls: type[HasProperties]) -> str:
    about = inspect.cleandoc(cls.__doc__ or "")
    return f"### {heading}\n\n{about}\n\n{_own_and_shared(cls)}".strip()


def _shared_section(cls: type[HasProperties]) -> str:
    owners = [f"`{name}`" for name, each in catalogue.classes().items() if _has(each, cls)]
    owners += ["the [map](#map-properties)"] * issubclass(MapSetting, cls)
    owners += ["the [player](#the-player)"] * issubclass(PlayerRules, cls)
    return f"### {_SHARED[cls]}\n\nOn {', '.join(owners)}.\n\n{_properties(_unshared(cls))}"


def _has(cls: type[HasProperties], group: type[HasProperties]) -> bool:
    return issubclass(cls, group) and any(name in cls.properties for name in group.properties)


def _own_and_shared(cls: type[HasProperties]) -> str:
    titles = [title for group, title in _SHARED.items() if _has(cls, group)]
    links = ", ".join(f"[{title}](#{title.lower().replace(' ', '-')})" for title in titles)
    own = _unshared(cls)
    parts = [_properties(own)] if own else []
    parts += [f"{'Also has' if own else 'Has'}: {links}."] if links else []
    return "\n\n".join(parts)


def _unshared(cls: type[HasProperties]) -> dict[str, Property]:
    groups = [group for group in _SHARED if group is not cls and issubclass(cls, group)]
    return {
        name: declared
        for name, declared in cls.properties.items()
        if not any(group.properties.get(name) is declared for group in groups)
    }


def _properties(properties: Mapping[str, Property]) -> str:
    rows = (
        (f"`{name}`", _takes(declared), _default(declared), declared.help)
        for name, declared in properties.items()
    )
    return _table(("Property", "Value", "Default", "Meaning"), rows)


def _takes(declared: Property) -> str:
    if declared.kind == "choice":
        return _names(catalogue.choices_of(declared))
    if declared.kind in _TAKES:
        return _TAKES[declared.kind]
    noun = "whole number" if declared.kind == "whole" else "number"
    if declared.most < _NO_LIMIT:
        return f"{noun}, {declared.least:,g} to {declared.most:,g}"
    return f"{noun}, from {declared.least:,g}"


def _default(declared: Property) -> str:
    if declared.default in (None, "", ()) or declared.kind == "object":
        return ""
    if declared.kind == "colour":
        return "`#{:02x}{:02x}{:02x}`".format(*declared.default[:3])
    return f"`{_spelt(declared.default)}`"


def _spelt(value: Any) -> str:
    if isinstance(value, Path):
        return value.stem
    return f"{value:g}" if isinstance(value, float) else str(value).lower()


def _preset(values: Mapping[str, Any]) -> str:
    return ", ".join(f"`{name.removeprefix('usual_')}` {_spelt(values[name])}" for name in values)


def _sprite_rows() -> list[tuple[str, str]]:
    by_folder = groupby(sorted(shipped.named("sprite").values()), lambda file: file.parent.name)
    return [(f"`{name}`", _names(sorted(file.stem for file in files))) for name, files in by_folder]


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
