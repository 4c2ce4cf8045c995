import os
import subprocess
import sys

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from rpg.cli import main
from tests.view.pictures import wrong_pixels


def rpg(*arguments):
    return CliRunner().invoke(main, ["render", *map(str, arguments)], catch_exceptions=False)


def rpg_alone(*arguments, **variables):
    environment = {k: v for k, v in os.environ.items() if "DISPLAY" not in k} | variables
    command = [sys.executable, "-m", "rpg", "render", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def wall_map(folder, cases, orientation="orthogonal", size=(16, 16)):
    (folder / "map.tmx").write_text(
        f"""
        <map orientation="{orientation}" width="2" height="2"
             tilewidth="{size[0]}" tileheight="{size[1]}">
          <tileset firstgid="1" source="{cases / "tiles.tsx"}"/>
          <layer name="wall" width="2" height="2" opacity="0">
            <data encoding="csv">0,1,0,0</data>
          </layer>
        </map>""".strip()
    )
    return folder / "map.tmx"


def test_it_needs_no_display(ctx, cases, tmp_path):
    result = rpg_alone(cases / "tile-animation.tmx", tmp_path / "out.png", "--time", 150)
    assert (result.returncode, result.stderr) == (0, "")
    expected = Image.open(cases / "expected" / "tile-animation-at-150ms.png")
    assert wrong_pixels(Image.open(tmp_path / "out.png"), expected) == []


@pytest.mark.skipif(sys.platform != "linux", reason="the variable is one of Linux's EGL")
def test_without_opengl_it_says_what_is_needed(cases, tmp_path):
    no_drivers = {"__EGL_VENDOR_LIBRARY_FILENAMES": str(tmp_path / "none.json")}
    result = rpg_alone(cases / "tile-flips.tmx", tmp_path / "out.png", **no_drivers)
    assert result.returncode == 1
    assert "OpenGL 3.3" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_world(ctx, cases, tmp_path):
    assert rpg(cases / "world-pattern.world", tmp_path / "out.png").exit_code == 0
    expected = Image.open(cases / "expected" / "world-pattern.png")
    assert wrong_pixels(Image.open(tmp_path / "out.png"), expected) == []


@pytest.mark.parametrize(
    ("orientation", "size", "box", "area"),
    [("orthogonal", (16, 16), (16, 0, 32, 16), 256), ("isometric", (32, 16), (33, 8, 63, 24), 256)],
)
def test_walls_are_painted_red(ctx, cases, tmp_path, orientation, size, box, area):
    path = wall_map(tmp_path, cases, orientation, size)
    assert rpg(path, tmp_path / "out.png", "--walls").exit_code == 0
    picture = Image.open(tmp_path / "out.png")
    assert picture.getbbox() == box
    assert np.count_nonzero(np.asarray(picture)[..., 0] > 240) == area


def test_a_bad_map_gets_a_message_and_leaves_the_old_picture(tmp_path):
    (tmp_path / "map.tmx").write_text("<map")
    (tmp_path / "out.png").write_text("old")
    result = rpg(tmp_path / "map.tmx", tmp_path / "out.png")
    assert result.exit_code == 1
    assert "map.tmx" in result.stderr
    assert (tmp_path / "out.png").read_text() == "old"


def test_a_picture_past_the_limit_is_refused(cases, tmp_path):
    (tmp_path / "map.tmx").write_text(
        '<map orientation="orthogonal" width="4096" height="4096" tilewidth="16" tileheight="16"/>'
    )
    result = rpg(tmp_path / "map.tmx", tmp_path / "out.png")
    assert result.exit_code == 1
    assert "65,536 x 65,536" in result.stderr


def test_the_output_must_be_a_png_in_a_folder_that_exists(cases, tmp_path):
    assert rpg(cases / "tile-flips.tmx", tmp_path / "other.tmx").exit_code == 2
    result = rpg(cases / "tile-flips.tmx", tmp_path / "nowhere" / "out.png")
    assert result.exit_code == 1
    assert "nowhere does not exist" in result.stderr


def test_it_honours_the_corrections(ctx, cases, tmp_path):
    path, out = wall_map(tmp_path, cases), tmp_path / "out.png"
    path.write_text(path.read_text().replace(' opacity="0"', ""))
    rpg(path, out)
    assert Image.open(out).getbbox() == (16, 0, 32, 16)
    (tmp_path / "tilewalker.toml").write_text("[layers.wall]\ndrawn = false\nblocks = false\n")
    rpg(path, out, "--walls")
    assert Image.open(out).getbbox() is None
