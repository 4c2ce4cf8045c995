"""Mistakes that a Python author is likely to make are harmless, or are said aloud."""

import re
import textwrap
from pathlib import Path

import pytest

import rpg
from rpg.level.placed_object import CLASSES
from rpg.sim.breed import BEHAVIOURS
from tests.pictures import play, run, tap, thing, write_map


@pytest.fixture(autouse=True)
def forget_new_classes():
    before = [(registry, dict(registry)) for registry in (CLASSES, BEHAVIOURS)]
    yield
    for registry, contents in before:
        registry.clear()
        registry.update(contents)


def test_the_inventory_ignores_letter_case_everywhere():
    inventory = play("@").inventory
    inventory.update({"Key": 1}, COIN=5)
    inventory.update(["KEY"])
    inventory.subtract({"Coin": 2})
    assert inventory == {"key": 2, "coin": 3}
    assert ("kEy" in inventory, inventory.get("Coin"), inventory.pop("COIN")) == (True, 3, 3)
    del inventory["KEY"]
    assert not inventory


@pytest.mark.parametrize("name", ["level", "id", "position", "on_use"])
def test_a_property_that_would_hide_one_of_our_names_is_refused(name):
    with pytest.raises(TypeError, match=f"Trap cannot have a property called '{name}'"):
        type("Trap", (rpg.Thing,), {name: rpg.prop(1, "")}, name="trap")


def test_replacing_a_built_in_class_is_said_aloud():
    with pytest.warns(UserWarning, match="replaces the built-in 'chest'") as caught:

        class Chest(rpg.Thing, name="Chest"):
            pass

    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("base", "typed", "mend"),
    [
        (rpg.Thing, "on_tuch", "Did you mean 'on_touch'"),
        (rpg.Thing, "onUse", "Did you mean 'on_use'"),
        (rpg.Thing, "on_enter_area", "The hooks are"),
        (rpg.Behaviour, "stear", "Did you mean 'steer'"),
    ],
)
def test_a_misspelt_hook_is_said_aloud(base, typed, mend):
    with pytest.warns(UserWarning, match=f"Mine.{typed} is not a hook.*{mend}"):
        type("Mine", (base,), {typed: lambda *_: None})


@pytest.mark.filterwarnings("error")
def test_a_thing_has_the_sprite_of_its_class_or_its_object():
    class Well(rpg.Thing, name="well"):
        sprite = "chest"

        def depth(self):
            return 1

    game = play(
        "@abc", a=thing("well"), b=thing("well", sprite="key"), c=thing("well", sprite="none")
    )
    usual, own, hidden = (each.figures({}) for each in game.level.objects[1:])
    assert usual[0].look.sheet is game.level.look(None, "chest").sheet
    assert own[0].look.sheet is game.level.look(None, "key").sheet
    assert hidden == []


def test_a_class_may_have_its_own_use_for_the_name_sprite():
    class Fairy(rpg.Thing, name="fairy"):
        sprite = rpg.prop("Puck", "What she is called.")

    game = play("@f", f=thing("fairy", sprite="Mab"))
    assert (game.level.objects[1].sprite, game.level.warnings) == ("Mab", [])


def test_memory_refuses_at_once_what_a_save_cannot_hold():
    game = play("@")
    memory = game.memory(game.level.objects[0])
    for store in (
        lambda: memory.__setitem__("seen", {1}),
        lambda: memory.setdefault("seen", set()),
        lambda: memory.update(seen=[{1}]),
        lambda: memory.__ior__({"seen": {1}}),
    ):
        with pytest.raises(TypeError, match=r"memory\['seen'\] is saved.*type set"):
            store()
    assert memory == {}


def test_loading_a_save_runs_no_hook(tmp_path):
    arrivals = []

    class Greeter(rpg.Thing, name="greeter"):
        def on_arrive(self, game):
            arrivals.append(self.id)

    rpg.save_game(play("@g", g=thing("greeter")), tmp_path / "save.json")
    run(rpg.load_game(tmp_path / "save.json"), 0.1)
    assert arrivals == [2]


def test_rules_take_amounts_as_text_or_as_a_dictionary():
    class Stall(rpg.Thing, name="stall"):
        def declare_rules(self):
            sale = rpg.Exchange(takes="Coin:2", gives={"Apple": 1})
            yield rpg.Rule("use", [sale], when=rpg.Condition(requires="COIN:2"), once="sold")

    game = play("@s", s=thing("stall"))
    game.inventory["coin"] = 5
    (gain,) = tap(game, interact=True) + tap(game, interact=True)
    assert game.inventory == {"coin": 3, "apple": 1}
    assert gain.kind is rpg.EventKind.GAIN
    assert gain.kind == "gain"


def declare_example(page, class_name):
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    (example,) = (block for block in blocks if f"class {class_name}(" in block)
    exec(textwrap.dedent(example), {"__name__": "example"})


@pytest.mark.parametrize(
    ("page", "name", "left"),
    [
        ("architecture.md", "Trader", {"coin": 1, "apple": 2}),
        ("python.md", "Stall", {"coin": 3, "apple": 1}),
    ],
)
def test_the_classes_in_the_docs_trade(page, name, left):
    declare_example(page, name)
    game = play("@t", t=thing(name, wants="coin:2", offers="apple"))
    game.inventory["coin"] = 5
    for _ in range(6):
        tap(game, interact=True)
    assert game.inventory == left


@pytest.mark.parametrize(("coins", "finishable"), [(4, True), (3, False)])
def test_the_checker_reasons_about_the_architecture_pages_class(tmp_path, coins, finishable):
    declare_example("architecture.md", "Trader")
    path = write_map(
        tmp_path / "market.tmj",
        "t.@.c.g",
        t=thing("trader", wants="coin:2", offers="apple"),
        c=thing("item", gives=f"coin:{coins}"),
        g=thing("goal", requires="apple:2"),
    )
    report = rpg.check(path)
    assert report.finishable is finishable
    game = rpg.Game(rpg.load_level(path))
    for wanted in report.solution or ():
        game.tick(wanted)
    assert (game.outcome == "won") is finishable
