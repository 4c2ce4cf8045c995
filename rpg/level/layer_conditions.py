"""Which layers are there, for any state of the counters."""

from collections.abc import Iterable, Mapping

from rpg.level.counters import Terms
from rpg.level.map_properties import LayerProperties
from rpg.tiled.model import Layer


class LayerConditions:
    def __init__(self, layers: list[Layer], rules: Mapping[int, LayerProperties]) -> None:
        """`rules` has the properties of each layer and of each group, by id."""
        self._rules = rules
        self.terms = {  # by id: when a layer is there, going by its groups too
            layer.id: all_of(rules[each.id].terms for each in layer.lineage()) for layer in layers
        }

    def is_walkable(self, layer: Layer) -> bool:
        return any(self._rules[each.id].walkable for each in layer.lineage())

    def can_show(self, layer: Layer) -> bool:
        """A layer with terms obeys them alone: authors hide such layers to work beneath them."""
        return layer.visible or self.terms[layer.id].conditional


def all_of(terms: Iterable[Terms]) -> Terms:
    terms = list(terms)
    return Terms(sum((t.requires for t in terms), ()), sum((t.unless for t in terms), ()))
