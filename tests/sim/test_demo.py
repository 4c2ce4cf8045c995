import pytest

import rpg
from rpg.sim.bot import Bot
from rpg.sim.crowd import within_map
from rpg.sim.map_edges import check_across
from rpg.space.walls import Passage
from tests.busy import write_busy_game


def bodies_in_walls(game):
    monsters = game.monsters
    position = within_map(game.walls, monsters.position, monsters.half)
    count = game.walls.blocked(*(position - monsters.half), *(position + monsters.half)).sum()
    return count + sum(check_across(game, *each.box) is not Passage.PASS for each in game.players)


@pytest.mark.parametrize("rules", [{}, {"controls": "tank", "edges": "wrap"}])
def test_three_computer_players_fight_by_themselves(tmp_path, rules):
    game = rpg.Game(rpg.load_level(write_busy_game(tmp_path, **rules)), players=3)
    bots = [Bot(index) for index in range(3)]
    for _ in range(30 * 60):
        game.tick(*(bot.input(game) for bot in bots))
        assert not bodies_in_walls(game)
    assert all(player.score > 0 for player in game.players)
