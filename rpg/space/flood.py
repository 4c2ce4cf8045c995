"""Breadth-first search over any graph."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Node = TypeVar("Node")


def flood(start: Node, neighbours: Callable[[Node], Iterable[Node]]) -> Iterator[Node]:
    """The start and all that it leads to, the nearest first."""
    found, seen = [start], {start}
    for node in found:
        yield node
        new = [each for each in dict.fromkeys(neighbours(node)) if each not in seen]
        found += new
        seen.update(new)
