"""Which layers are there, for any state of the counters."""

from collections.abc import Mapping

from rpg.level.map_properties import LayerProperties
from rpg.tiled.model import Layer


class LayerConditions:
    def __init__(self, layers: list[Layer], rules: Mapping[int, LayerProperties]) -> None:
        """`rules` has the properties of each layer and of each group, by id."""
        inherited = {layer.id: [rules[each.id] for each in layer.lineage()] for layer in layers}
        self._terms = {
            layer_id: [each.terms for each in lineage if each.terms.conditional]
            for layer_id, lineage in inherited.items()
        }
        self._walkable = {
            layer_id for layer_id, lineage in inherited.items() if any(r.walkable for r in lineage)
        }

    def is_conditional(self, layer: Layer) -> bool:
        return bool(self._terms[layer.id])

    def is_walkable(self, layer: Layer) -> bool:
        return layer.id in self._walkable

    def can_show(self, layer: Layer) -> bool:
        """A layer with terms obeys them alone: authors hide such layers to work beneath them."""
        return layer.visible or self.is_conditional(layer)

    def is_active(self, layer: Layer, counters: Mapping[str, int]) -> bool:
        return all(terms.applies(counters) for terms in self._terms[layer.id])
