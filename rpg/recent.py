"""A cache that is bounded by memory, and not by a count."""

from collections.abc import Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Recent(Generic[K, V]):
    """Past its budget it lets go of what was used longest ago, but never of the newest."""

    def __init__(self, budget_bytes: int) -> None:
        self.budget_bytes, self.bytes = budget_bytes, 0
        self._kept: dict[K, tuple[V, int]] = {}  # in order of use

    def get(self, key: K) -> V | None:
        if key not in self._kept:
            return None
        value, _ = self._kept[key] = self._kept.pop(key)
        return value

    def keep(self, key: K, value: V, size_bytes: int) -> V:
        self.bytes += size_bytes - self._kept.pop(key, (value, 0))[1]
        self._kept[key] = value, size_bytes
        while self.bytes > self.budget_bytes and len(self._kept) > 1:
            self.bytes -= self._kept.pop(next(iter(self._kept)))[1]
        return value
