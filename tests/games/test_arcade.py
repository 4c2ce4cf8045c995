from collections import Counter
from pathlib import Path

import pytest

import rpg
from rpg.level.games import games_among, list_maps
from rpg.sim.bot import Bot

MAPS = Path(__file__).parents[2] / "maps"


def start(name, **options):
    return rpg.Game(rpg.load_level(MAPS / f"{name}.tmx"), seed=1, **options)


def play(game, choose, seconds):
    """Until the game ends. Returns how often each kind of event happened."""
    kinds = Counter()
    while not game.outcome and game.seconds < seconds:
        kinds.update(event.kind for event in game.tick(choose(game)))
    return kinds


def graze(game):
    """Make for the nearest clover, whatever the wolves do."""
    if game.player.route:
        return rpg.Input()
    here, eaten = complex(*game.player.position), game.place.opened
    clover = [each for each in game.place.present() if each.name == "clover"]
    spots = [each.position for each in clover if each.id not in eaten]
    return rpg.Input(goto=min(spots, key=lambda spot: abs(complex(*spot) - here), default=None))


def test_the_games_are_listed_in_order():
    titles = [listing.setting.title for listing in games_among(list_maps(MAPS))]
    assert titles == [
        "Low Water",
        "The Morning Bell",
        "Sheep and wolves",
        "Tank arena",
        "The horde",
    ]


def test_a_greedy_sheep_is_eaten_until_the_game_is_over():
    game = start("sheep/pasture")
    kinds = play(game, graze, seconds=180)
    assert game.outcome == "over"
    assert game.player.caught == kinds["caught"] == 3
    assert game.rules.caught_picture.name == "eaten.png"
    assert game.score >= 100
    assert game.difficulty > 1


def test_eight_wolves_come_and_later_levels_add_obstacles():
    game = start("sheep/pasture")
    game.player.lives = 100
    assert not game.walls.at(16.5 * 16, 7.5 * 16)
    play(game, lambda _: rpg.Input(), seconds=45)
    assert len(game.monsters) == 8
    assert game.walls.at(16.5 * 16, 7.5 * 16)


@pytest.mark.slow
def test_a_tank_fights_until_the_game_is_over():
    game = start("tanks/arena")
    kinds = play(game, Bot().input, seconds=300)
    assert game.outcome == "over"
    assert kinds["kill"] >= 10
    assert kinds["respawn"] == kinds["caught"] - 1 >= 2
    assert game.difficulty > 2


def test_a_tank_that_drives_along_the_road_comes_round_again():
    game = start("tanks/arena", at="third player")
    assert play(game, lambda _: rpg.Input(move=(0, -1)), seconds=8)["wrapped"] == 1


def test_three_tanks_start_apart_for_the_demo():
    game = start("tanks/arena", players=3)
    spawns = {each.position for each in game.place.present() if each.class_name == "spawn"}
    assert game.level.setting.demo
    assert {player.position for player in game.players} == spawns


def test_the_horde_gives_the_player_a_head_start():
    game = start("horde/maze")
    play(game, lambda _: rpg.Input(), seconds=5)
    assert game.player.health == game.rules.health


@pytest.mark.slow
def test_thousands_of_slimes_find_a_player_who_stands_still():
    game = start("horde/maze")
    play(game, lambda _: rpg.Input(), seconds=90)
    assert game.outcome == "over"
    assert len(game.monsters) > 2000
