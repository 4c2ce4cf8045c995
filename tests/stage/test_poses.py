import pytest

from tests import sheets
from tests.pictures import play, thing
from tests.sheets import ACTIONS, EVERYTHING, WAYS
from tests.stage.screen import Screen


@pytest.fixture
def sprite(tmp_path):
    return str(sheets.aseprite(tmp_path / "a.json", EVERYTHING))


def on_show(screen):
    """The actions and ways of the figures in the picture."""
    colours = set(map(tuple, screen.picture().reshape(-1, 3).tolist()))
    return {
        (action, way)
        for action in ACTIONS
        for way in WAYS
        for step in range(2)
        if tuple(sheets.figure(action, way, step)[16, 16, :3].tolist()) in colours
    }


def test_the_player_stands_walks_and_attacks(ctx, sprite):
    screen = Screen(ctx, play("@......", sprite=sprite), (128, 48), zoom=1)
    assert on_show(screen) == {("idle", "down")}
    screen.run(5, move=(1, 0))
    assert on_show(screen) == {("walk", "right")}
    screen.run(2, attack=True)
    assert on_show(screen) == {("attack", "right")}
    screen.run(20)
    assert on_show(screen) == {("idle", "right")}


def test_a_monster_walks_up_attacks_is_hurt_and_dies(ctx, sprite):
    wolf = thing("monster", sprite=sprite, health=2, speed=2.0, sight=20)
    screen = Screen(ctx, play("W....@..", W=wolf, health=9), (128, 48), zoom=1)
    screen.run(20, move=(-0.1, 0))
    assert on_show(screen) == {("walk", "right")}
    while screen.game.player.position[0] - screen.game.monsters.positions[0, 0] > 20:
        screen.run()
    assert on_show(screen) == {("attack", "right")}
    screen.until("hit", attack=True)
    screen.run(12)
    assert on_show(screen) == {("hurt", "right")}
    screen.until("kill", fire=True)
    screen.run(5)
    assert on_show(screen) == {("death", "right")}
    screen.run(60)
    assert not on_show(screen)


@pytest.mark.parametrize("behaviour", ["charge", "shoot"])
def test_a_monster_shows_its_attack_as_it_takes_aim(ctx, sprite, behaviour):
    wolf = thing("monster", sprite=sprite, behaviour=behaviour, charge_range=8)
    screen = Screen(ctx, play("W....@..", W=wolf, health=9), (128, 48), zoom=1)
    screen.run(15)
    assert ("attack", "right") in on_show(screen)


def test_a_resting_charger_gives_no_false_warning(ctx, sprite):
    wolf = thing("monster", sprite=sprite, behaviour="charge", warning=0.2, rest=10)
    screen = Screen(ctx, play("W..@#", W=wolf, health=9), (128, 48), zoom=1)
    screen.run(70)
    assert abs(screen.game.player.position[0] - screen.game.monsters.positions[0, 0]) < 20
    assert "attack" not in {action for action, _ in on_show(screen)}


def test_a_caught_player_falls(ctx, sprite):
    screen = Screen(ctx, play("W..@...", sprite=sprite, lives=3), (128, 48), zoom=1)
    screen.until("caught")
    screen.run(5)
    assert on_show(screen) == {("death", "down")}
