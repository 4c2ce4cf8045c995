"""Classes of one's own, beginning with the example in docs/python.md."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import rpg
from rpg.level.placed_object import CLASSES
from tests.pictures import play, run, thing, write_map

DOCS = Path(__file__).parent.parent.parent / "docs" / "python.md"

PLAY = """
game = rpg.Game(rpg.load_level("a.tmj"))
assert game.level.warnings == []
for _ in range(60):
    game.tick(rpg.Input(move=(1, 0)))
print(game.inventory["coin"], game.level.pixel_to_tile(*game.monsters.positions[0]))
"""


def test_a_game_registers_its_own_class_and_behaviour(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)
    (example,) = (block for block in blocks if "rpg.Thing" in block)
    write_map(
        tmp_path / "a.tmj",
        "@f......\n......W.",
        f=thing("Fountain", Coins="4"),
        W=thing("monster", behaviour="lunge", sight=20),
    )
    command = [sys.executable, "-c", example + PLAY]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (ran.stderr, ran.stdout) == ("", "4 (4, 0)\n")


def test_importing_rpg_needs_no_window():
    code = "import rpg, sys; print({'arcade', 'pyglet'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize("name", ["presence", "rulebook", "floor", "price", "scale"])
def test_a_name_that_was_free_in_the_first_release_can_still_be_a_prop(name, monkeypatch):
    monkeypatch.setitem(CLASSES, "gauge", None)

    def on_touch(self, game, player):
        game.inventory["reading"] = getattr(self, name)

    type("Gauge", (rpg.Thing,), {name: rpg.prop(1, "Any."), "on_touch": on_touch}, name="gauge")
    game = play("@g.", g=thing("gauge", **{name: 3}))
    run(game, 1, move=(1, 0))
    assert game.inventory["reading"] == 3
