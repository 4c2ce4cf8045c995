import pytest

from tests.pictures import thing, write_map

_USUAL = {
    "G": thing("goal"),
    "k": thing("item", "key"),
    "c": thing("item", "coin"),
    "|": thing("gate", takes="key"),
}


@pytest.fixture
def draw(tmp_path):
    """Writes a map, in which G is a goal, k a key, c a coin and | a gate that takes a key."""

    def drawn(picture, name="map", **keywords):
        return write_map(tmp_path / f"{name}.tmj", picture, legend=_USUAL, **keywords)

    return drawn
