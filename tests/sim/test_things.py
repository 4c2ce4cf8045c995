import json

import pytest

import rpg
from tests.pictures import kinds, play, run, tap, thing, tile_of, walk_to, write_map


def said(game):
    """Talk, and read to the end or to a choice."""
    pages = []
    tap(game, interact=True)
    while game.dialogue:
        pages.append(game.dialogue.text)
        if game.dialogue.offered:
            break
        tap(game, interact=True)
    return pages


def test_an_item_is_picked_up_once():
    game = play("@c.", c=thing("item", gives="Coin:10, map"))
    for way in (1, -1, 1):
        run(game, 1, move=(way, 0))
    assert game.inventory == {"coin": 10, "map": 1}
    assert (game.inventory["COIN"], game.inventory["key"], "key" in game.inventory) == (
        10,
        0,
        False,
    )


def test_an_item_can_give_its_name_cost_something_and_come_back():
    game = play("@p.", p=thing("item", "Potion", takes="coin:2", respawn=1))
    assert "locked" in kinds(walk_to(game, 1, 0))
    game.inventory["coin"] = 5
    run(game, 3)
    assert game.inventory == {"coin": 1, "potion": 2}


def test_a_gate_is_solid_until_walked_into_with_its_key():
    game = play("k@G.", k=thing("item", gives="key"), G=thing("gate", requires="key", takes="key"))
    events = run(game, 1, move=(1, 0))
    assert [(event.kind, event.text) for event in events] == [("locked", "You need: key.")]
    assert (tile_of(game), game.level.is_wall(2, 0)) == ((1, 0), True)
    run(game, 1, move=(-1, 0))
    run(game, 2, move=(1, 0))
    assert (tile_of(game), game.inventory) == ((3, 0), {})


def test_sliding_past_a_gate_spends_no_key():
    game = play("#G#\n@..", G=thing("gate", takes="key"))
    game.inventory["key"] = 1
    run(game, 0.2, move=(0, -1))
    run(game, 1, move=(1, 0))
    assert game.inventory == {"key": 1}


def test_a_goal_wins_when_its_terms_are_met():
    game = play("@g.k", g=thing("goal", requires="crown", text="Hooray"), k=thing("item", "crown"))
    run(game, 1, move=(1, 0))
    assert game.outcome is None
    run(game, 1, move=(-1, 0))
    assert (game.outcome, game.ending) == ("won", "Hooray")


def test_a_sign_has_pages_and_its_text_stays_text():
    text = "{name} <b>%s</b> [red]\nline two\n \n你好，café"
    game = play("@s", s=thing("sign", text=text))
    assert said(game) == ["{name} <b>%s</b> [red]\nline two", "你好，café"]


def test_the_world_stands_still_for_a_talk():
    game = play("s@...W", s=thing("sign", text="Beware"))
    tap(game, interact=True)
    before = game.monsters.positions.tolist(), game.player.position
    run(game, 1, move=(1, 0))
    assert (game.monsters.positions.tolist(), game.player.position) == before


def test_a_person_says_different_lines_through_a_fetch_quest():
    healer = thing(
        "npc",
        "Healer",
        text="Bring me a herb.",
        text2="Thank you!",
        text2__takes="herb",
        text2__gives="key, _helped",
        text3="Bless you.",
        **{"Text 3 requires": "_helped"},
    )
    game = play("h.@n", n=healer, h=thing("item", "herb"))
    assert said(game) == ["Bring me a herb."]
    walk_to(game, 0, 0)
    walk_to(game, 2, 0)
    assert said(game) == ["Thank you!"]
    assert said(game) == ["Bless you."]
    assert game.inventory == {"key": 1, "_helped": 1}


def test_a_gift_is_made_once():
    game = play("@n", n=thing("npc", text="Here.", gives="coin"))
    assert said(game) == said(game) == ["Here."]
    assert game.inventory == {"coin": 1}


def test_a_shop_sells_what_can_be_paid_for():
    shop = thing(
        "npc",
        text="What will it be?",
        choice1="Rope",
        choice1__takes="coin:3",
        choice1__gives="rope",
        choice1__reply="Mind the knots.",
        choice2="A secret",
        choice2__requires="password",
    )
    game = play("@n", n=shop)
    game.inventory["coin"] = 4
    said(game)
    assert [choice.label for choice in game.dialogue.offered] == ["Rope", "Goodbye"]
    assert said(game) == ["Mind the knots."]
    said(game)
    assert kinds(tap(game, choice=0)) == ["locked"]
    tap(game, move=(0, 1))
    tap(game, interact=True)
    assert (game.dialogue, game.inventory) == (None, {"coin": 1, "rope": 1})


def test_a_person_is_solid_and_turns_to_talk():
    game = play("....\n....\n@.n.\n....\n....", n=thing("npc", text="Hello"))
    run(game, 3, move=(1, 0))
    assert tile_of(game) == (1, 2)
    tap(game, interact=True)
    assert game.people.aim[:, 0].tolist() == [-1, 0]


def test_a_person_never_traps_the_player():
    game = play("####\n@n..\n####", n=thing("npc"))
    run(game, 0.4, move=(1, 0))
    assert tile_of(game) == (0, 1)
    run(game, 1, move=(1, 0))
    assert tile_of(game) == (3, 1)


def test_a_click_walks_round_a_person_or_up_to_one_to_talk():
    game = play(".....\n@.n..\n.....", n=thing("npc", text="Hello"))
    walk_to(game, 4, 1)
    assert (tile_of(game), game.dialogue, game.ticks < 70) == ((4, 1), None, True)
    walk_to(game, 2, 1)
    assert game.dialogue.text == "Hello"


def test_a_chest_opens_once_and_may_be_locked():
    game = play("@c", c=thing("chest", requires="key", gives="gem", locked="Locked tight."))
    assert said(game) == ["Locked tight."]
    game.inventory["key"] = 1
    assert kinds(tap(game, interact=True) + tap(game, interact=True)) == ["chest", "gain"]
    assert game.inventory == {"key": 1, "gem": 1}


def test_a_switch_makes_a_bridge_appear_and_its_walls_follow():
    game = play(
        "s@.b.",
        s=thing("switch", gives="bridge", toggle=True),
        b=thing("wall", layer="river"),
        layers={"river": {"unless": "bridge"}},
    )
    shown = game.level.shown_layers(game.counters)
    walk_to(game, 4, 0)
    assert tile_of(game) == (2, 0)
    walk_to(game, 0, 0)
    assert game.level.shown_layers(game.counters) < shown
    assert not game.walls.at(56, 8)
    tap(game, interact=True)
    assert (game.inventory, game.walls.at(56, 8)) == ({}, True)


def test_a_walkable_layer_clears_the_walls_under_it(tmp_path):
    path = write_map(tmp_path / "a.tmj", "@##")
    document = json.loads(path.read_text())
    properties = [{"name": "walkable", "value": "true"}, {"name": "requires", "value": "plank"}]
    bridge = document["layers"][0] | {"id": 9, "data": [0, 3, 0], "properties": properties}
    path.write_text(json.dumps(document | {"layers": [*document["layers"], bridge]}))
    game = rpg.Game(rpg.load_level(path))
    run(game, 1, move=(1, 0))
    assert tile_of(game) == (0, 0)
    game.inventory["plank"] = 1
    run(game, 1, move=(1, 0))
    assert tile_of(game) == (1, 0)


def test_a_wall_that_appears_on_the_player_eases_them_out():
    game = play(
        "@k.",
        k=thing("item", "idol"),
        objects=[thing("wall", requires="idol", shape={"x": 0, "y": 0, "width": 32, "height": 16})],
    )
    run(game, 0.2, move=(1, 0))
    assert tile_of(game) == (2, 0)


def test_monsters_come_and_go_with_their_terms():
    game = play(
        "@k......W", k=thing("item", "egg"), W=thing("monster", requires="egg", unless="charm")
    )
    assert len(game.monsters) == 0
    run(game, 0.2, move=(1, 0))
    assert len(game.monsters) == 1
    game.inventory["charm"] = 1
    game.tick()
    assert len(game.monsters) == 0


def test_a_ledge_is_one_way():
    game = play("@\nL\n.", L=thing("ledge"))
    assert "jump" in kinds(run(game, 1, move=(0, 1)))
    run(game, 1, move=(0, -1))
    assert tile_of(game) == (0, 2)


def test_a_zone_slows_hurts_and_has_its_own_weather():
    bog = thing("zone", speed=0.5, damage=1, weather="fog", music="cave")
    game = play("@z..", z=bog, weather="rain", health=5)
    assert (game.setting.weather, game.setting.music) == ("rain", None)
    run(game, 0.2, move=(1, 0))
    assert game.player.moved[0] == pytest.approx(0.6)
    assert (game.setting.weather, game.setting.music.stem) == ("fog", "cave")
    run(game, 1)
    assert game.player.health == 3
    run(game, 1, move=(1, 0))
    assert game.setting.weather == "rain"


def test_points_and_health_are_not_told_as_if_multiplied():
    game = play("@h", h=thing("item", gives="score:10, health:2, gold_coin:3"), health=3)
    (gain,) = (each for each in run(game, 1, move=(1, 0)) if each.kind == "gain")
    assert gain.text == "10 points, 2 health, gold coin ×3"


def test_health_is_a_counter_that_heals_up_to_the_most():
    game = play("@h", h=thing("item", gives="health:9"), health=3)
    game.player.health = 1
    run(game, 0.5, move=(1, 0))
    assert (game.player.health, game.inventory) == (3, {})
