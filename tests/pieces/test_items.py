import json

import pytest

import rpg
from rpg.testing import choose, sketch, use
from rpg.testing.sketches import as_properties
from tests.pictures import level, play, run, tap, thing, walk_to, write_map
from tests.pieces.helpers import RIGHT, reloaded, start, strike, texts, two_maps, warnings_of

POTION = thing("item", "potion", use="health:2", price=4, about="Tastes of moss.")
DUMMY = thing("monster", behaviour="stand", speed=0, health=20, damage=0)


def test_a_potion_is_carried_and_drunk_later():
    game = rpg.Game(sketch("@p.", p=POTION, health=5))
    walk_to(game, 2, 0)
    game.player.health = 1
    assert texts(tap(game, use="Potion")) == ["2 health"]
    assert (game.player.health, game.inventory) == (3, {})
    assert texts(tap(game, use="potion")) == ["You have no potion."]


def test_a_potion_is_not_wasted_on_full_health_or_by_a_held_key():
    game = play("@.p", p=POTION, health=9)
    game.inventory["potion"] = 3
    assert texts(tap(game, use="potion")) == ["Your health is full."]
    game.player.health = 1
    run(game, 1, use="potion")
    assert (game.player.health, game.inventory) == (3, {"potion": 2})


def test_using_an_item_can_give_any_counter_or_a_power():
    game = play(
        "@ab", a=thing("item", "purse", use="coin:9"), b=thing("item", "tonic", use_power="speed")
    )
    walk_to(game, 2, 0)
    tap(game, use="purse")
    tap(game, use="tonic")
    assert (game.inventory, list(game.player.powers)) == ({"coin": 9}, ["speed"])


def test_an_item_is_described_once_anywhere_in_the_game(tmp_path):
    chest = thing("chest", gives="potion")
    game = two_maps(tmp_path, "c@.>", "<@p", c=chest, p=POTION, health=5)
    use(game, "chest")
    game.player.health = 1
    tap(game, use="potion")
    assert game.player.health == 3


def test_an_item_is_described_on_a_tile_that_no_map_places(tmp_path):
    path = write_map(tmp_path / "a.tmj", "#@c", c=thing("chest", gives="club"))
    document = json.loads(path.read_text())
    described = as_properties({"name": "Club", "attack": 2, "price": "dear"})
    document["tilesets"][0]["tiles"] = [{"id": 2, "type": "item", "properties": described}]
    path.write_text(json.dumps(document))
    game = start(path)
    use(game, "chest")
    assert game.rules.attack == 3
    assert game.library.items.look("club", game.level).size == (16, 16)
    (problem,) = rpg.check(path).problems
    assert "tile 2, property 'price': 'dear' is not a number" in problem.message


def test_an_item_on_display_is_not_picked_up():
    game = play("@p.", p=thing("item", "potion", price=3, display=True))
    walk_to(game, 2, 0)
    assert (game.inventory, game.library.items["potion"].price) == ({}, 3)


def test_only_the_best_sword_of_a_slot_counts_and_a_ring_adds_to_it():
    game = play(
        "@aabr.D",
        a=thing("item", "sword", attack=1, slot="sword"),
        b=thing("item", "gold sword", attack=4, slot="Sword"),
        r=thing("item", "ring", attack=2),
        D=DUMMY,
    )
    walk_to(game, 2, 0)
    assert game.rules.attack == 2
    walk_to(game, 5, 0)
    strike(game)
    assert game.monsters.health[0] == 20 - (1 + 4 + 2)


def test_a_sword_arms_a_player_who_has_no_attack():
    game = play("s@D", s=thing("item", "sword", attack=2), D=DUMMY, attack=0)
    strike(game)
    walk_to(game, 0, 0)
    walk_to(game, 1, 0)
    strike(game)
    assert game.monsters.health[0] == 18


@pytest.mark.parametrize(("damage", "taken"), [(5, 3), (2, 1)])
def test_armour_softens_a_hit_but_never_to_nothing(damage, taken):
    armour = thing("item", "armour", defense=2)
    game = play("@az", a=armour, z=thing("zone", damage=damage), health=9)
    run(game, 0.6, move=RIGHT)
    assert game.player.health == 9 - taken


def test_boots_are_faster_for_as_long_as_they_are_carried():
    game = play("b@" + "." * 30, b=thing("item", "boots", speed=2.0))
    strides = []
    for count in (0, 2, 0):
        game.inventory["boots"] = count
        run(game, 0.1, move=RIGHT)
        strides.append(game.player.moved[0])
    assert strides == pytest.approx([1.2, 2.4, 1.2])


def test_heart_containers_add_up_and_outlast_a_door_and_a_load(tmp_path):
    game = two_maps(tmp_path, "@hh>", "<@", h=thing("item", "big heart", max_health=1), health=3)
    walk_to(game, 3, 0)
    game = reloaded(game)
    assert (game.level.path.stem, game.player.health, game.rules.health) == ("second", 5, 5)


def test_a_healer_serves_again_and_again():
    game = play("@h", h=thing("npc", "Nun", text="Rest.", gives="health:9", repeat=True), health=5)
    for _ in range(2):
        game.player.health = 1
        use(game, "Nun")
        assert game.player.health == 5


def test_an_inn_serves_for_as_long_as_the_player_can_pay():
    bed = {"choice1": "A bed", "choice1__takes": "coin:2", "choice1__gives": "health:9"}
    game = play("@i", i=thing("npc", "Host", text="Tired?", **bed), health=5)
    game.inventory["coin"] = 4
    for _ in range(2):
        game.player.health = 1
        use(game, "Host")
        choose(game, "A bed")
        assert game.player.health == 5


GOODS = {
    "p": POTION,
    "s": thing("item", "sword", attack=1, price=20),
    "a": thing("item", "arrow", price=1),
}


def shop(coins=100, **keeper):
    game = play("@K#psa", K=thing("npc", "Keeper", **keeper), **GOODS)
    game.inventory["coin"] = coins
    use(game, "Keeper")
    return game


def test_a_shop_of_five_goods_takes_one_property_and_stays_open():
    game = shop(sells="potion, sword, arrow:10, bread for 2, map for 30 once")
    for label in ("Potion", "Potion", "Sword", "Arrow ×10", "Bread", "Map"):
        choose(game, label)
    goods = {"potion": 2, "sword": 1, "arrow": 10, "bread": 1, "map": 1}
    assert game.inventory == goods | {"coin": 100 - 4 - 4 - 20 - 10 - 2 - 30}
    choose(game, "Goodbye")
    assert not game.dialogue


@pytest.mark.parametrize(("sells", "coins"), [("potion", 7), ("sword", 99), ("map for 1 once", 99)])
def test_a_shop_refuses_what_is_too_dear_needless_or_sold_out(sells, coins):
    game = shop(coins, sells=sells)
    choose(game, 0)
    before = dict(game.inventory)
    with pytest.raises(AssertionError, match="cannot be picked"):
        choose(game, 0)
    assert game.inventory == before


def test_a_shop_pays_half_or_what_it_says():
    game = shop(0, buys="pelt for 7, anything")
    game.inventory.update(pelt=1, sword=1, arrow=1)
    for label in ("Sell: Pelt", "Sell: Sword", "Sell: Arrow"):
        choose(game, label)
    assert game.inventory == {"coin": 7 + 10 + 1}


def test_a_shop_deals_in_the_start_maps_currency(tmp_path):
    keeper = thing("npc", "Keeper", text="Welcome.", sells="potion")
    game = two_maps(tmp_path, "p@>", "@K", p=POTION, K=keeper, currency="Gem")
    game.inventory.update(gem=5, coin=5)
    walk_to(game, 2, 0)
    assert use(game, "Keeper")[0] == "Welcome."
    game = reloaded(game)
    choose(game, "Potion")
    assert game.inventory == {"gem": 1, "coin": 5, "potion": 1}


def test_a_keeper_who_refuses_opens_no_shop():
    game = shop(sells="potion", requires="pass")
    assert not game.dialogue


def test_goods_with_no_price_are_named_in_play_and_by_the_checker():
    made = level("#@K.p", K=thing("npc", "Keeper", sells="potoin, potion"), p=POTION)
    (problem,) = rpg.check(made).problems
    assert "'Keeper'" in str(problem)
    assert "'potoin' has no price. Did you mean 'potion'?" in problem.message
    game = rpg.Game(made)
    assert texts(tap(game, interact=True)) == ["Not for sale, as it has no price: potoin."]


def test_two_descriptions_that_disagree_are_named():
    made = level("#@pq", p=POTION, q=thing("item", "potion", price=5))
    (problem,) = rpg.check(made).problems
    assert "its 'price' differs from that of item 'potion' (object 2)" in problem.message


@pytest.mark.parametrize("typed", ["sword for lots:", "sword for 0", "sword for 1.5", "sword:0"])
def test_a_wrong_list_of_goods_names_the_keeper_and_the_mend(typed):
    (warning,) = warnings_of(level("@K", K=thing("npc", "Ann", sells=typed)))
    assert warning.startswith("npc 'Ann' (object 2), property 'sells': write a list such as")
