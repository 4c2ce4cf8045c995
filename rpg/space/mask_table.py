"""The distinct pixel masks that a map's cells have, each with its summed-area table."""

import numpy as np

from rpg.space.arrays import Bools, Ints

EMPTY, FULL = 0, 1  # the first two masks


class MaskTable:
    """The table only grows, so an index holds for good."""

    def __init__(self, width: int, height: int) -> None:
        self.masks: Bools = np.zeros((0, height, width), bool)  # [index, y, x], with room to spare
        self.sums: Ints = np.zeros((0, height + 1, width + 1), np.int32)
        self._indexes: dict[bytes, int] = {}
        self.add(np.arange(2, dtype=np.uint8).repeat(width * height).view(bool))

    def __len__(self) -> int:
        return len(self._indexes)

    def add(self, masks: Bools) -> Ints:
        """The index of each of some masks, new or not."""
        masks, old, known = masks.reshape(-1, *self.masks.shape[1:]), len(self), self._indexes
        packed = np.packbits(masks.reshape(len(masks), masks.shape[1] * masks.shape[2]), axis=1)
        keys = packed.view(f"V{packed.shape[1]}").ravel().tolist()
        indexes = np.array([known.setdefault(key, len(known)) for key in keys], np.int32)
        if len(self) > old:
            if len(self) > len(self.masks):
                self.masks, self.sums = (_grown(a, 2 * len(self)) for a in (self.masks, self.sums))
            self.masks[indexes[indexes >= old]] = masks[indexes >= old]
            across = self.masks[old : len(self)].cumsum(2, dtype=np.int32)
            self.sums[old : len(self), 1:, 1:] = across.cumsum(1, dtype=np.int32)
        return indexes

    def merged(self, under: Ints, over: Ints, erase: bool) -> Ints:
        """Each mask `over` painted on one `under` it, or rubbed out of it."""
        result = np.where(over == FULL, EMPTY, under) if erase else np.maximum(under, over)
        if not erase:
            result[(under == FULL) | (over == FULL)] = FULL
        partly = (over > FULL) & (under != EMPTY if erase else under > FULL)
        if partly.any():
            count = len(self)
            pairs = under[partly].astype(np.int64) * count + over[partly]
            distinct, which = np.unique(pairs, return_inverse=True)
            below, above = self.masks[distinct // count], self.masks[distinct % count]
            result[partly] = self.add(below & ~above if erase else below | above)[which]
        return result


def _grown(array: np.ndarray, length: int) -> np.ndarray:
    larger = np.zeros((length, *array.shape[1:]), array.dtype)
    larger[: len(array)] = array
    return larger
