"""A map means the same once Tiled itself has read it and saved it as JSON."""

import os
import shutil
import subprocess
from dataclasses import fields, is_dataclass

import numpy as np
import pytest

from rpg.tiled.images import ImageSource
from rpg.tiled.maps import read_map

# Only features that Tiled 1.8 keeps: with these options it loses the repeat of an image layer.
CASES = """infinite-negative-chunks tile-animation tile-collision-shapes tileset-margin-spacing
    tileset-transparent-colour collection-sparse-ids layer-offsets layer-parallax
    object-shapes object-text object-scale-rotation properties-basic-types template-overrides
    template-tileset-same-name missing-optional-attributes orientation-hexagonal"""


def meaning(value):
    if isinstance(value, ImageSource):
        return value
    if is_dataclass(value):
        names = {one.name for one in fields(value)} - {"path", "files"}
        return {name: meaning(getattr(value, name)) for name in names}
    if isinstance(value, dict):
        return {key: meaning(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [meaning(item) for item in value]
    return value.tolist() if isinstance(value, np.ndarray) else value


@pytest.fixture(scope="module")
def copies(tmp_path_factory, cases):
    return shutil.copytree(cases, tmp_path_factory.mktemp("tiled") / "cases")


@pytest.mark.parametrize("name", CASES.split())
def test_same_after_tiled_resolves_it(need, copies, name):
    need("tiled")
    original, saved = copies / f"{name}.tmx", copies / f"{name}-saved.tmj"
    options = ["--embed-tilesets", "--detach-templates", "--export-map", "json"]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(copies)}
    subprocess.run(["tiled", *options, original, saved], env=environment, check=True, timeout=60)
    assert meaning(read_map(saved)) == meaning(read_map(original))
