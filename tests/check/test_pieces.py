"""The checker on games with items, shops and dungeon pieces."""

import pytest

from rpg.checker import check
from tests.check.games import add_tile_layer, codes, fault, finished
from tests.pictures import thing

BLOCK, PLATE = thing("pushable"), thing("plate", gives="_down")
UNARMED = {"shots": 0, "attack": 0}
BAT = thing("monster", behaviour="stand", damage=0)


@pytest.fixture
def puzzle(draw):
    def drawn(picture, plates=1, **more):
        gate = thing("gate", requires=f"_down:{plates}", automatic=True)
        return draw(picture, b=BLOCK, p=PLATE, g=gate, **more)

    return drawn


def why_not(path):
    return fault(check(path), "unfinishable").message


def test_an_item_is_used_for_what_it_gives(draw):
    report = finished(draw("e.@.|.G", e=thing("item", "egg", use="key")))
    assert report.walkthrough[1] == "Use the egg. It costs: egg. You get: key."


def test_eating_what_someone_wants_is_a_dead_end(draw):
    pie, goal = thing("item", "pie", use="score"), thing("goal", takes="pie")
    assert "Use the pie" in fault(finished(draw("p.@.g", p=pie, g=goal)), "dead-end").message


def test_a_shop(draw):
    keeper = thing("npc", "Ada", sells="hat for 1, key for 3", buys="gem for 2")
    report = finished(draw("n.cj.@.|.G", n=keeper, j=thing("item", "gem")))
    assert sum("Talk to Ada" in line for line in report.walkthrough) == 2
    assert 'choose "Hat"' in fault(report, "dead-end").message
    assert "only 1 can be had" in why_not(draw("n.c.@.|.G", n=keeper))


def test_a_sword_arms_a_player_whom_the_map_does_not(draw):
    wolf, sword = thing("monster", gives="key"), thing("item", "sword", attack=2)
    finished(draw("w...s.@.|.G", w=wolf, s=sword, **UNARMED))
    assert "needs 'sword'" in why_not(draw("w...@.|.G.s", w=wolf, s=sword, **UNARMED))


def test_drops(draw):
    assert not finished(draw("w...@.|.G#", w=thing("monster", drops="key"))).problems
    nest = thing("spawner", kind="slime", interval=0.5, drops="key 20%")
    assert "luck" in finished(draw("s.......@.|.G", s=nest)).walkthrough[0]
    report = check(draw("w...@.|.G", w=thing("monster", drops="key 1%")))
    assert report.finishable is None and "chance decides" in fault(report, "unknown").message


def test_a_drop_that_may_not_come_is_a_dead_end(draw):
    report = finished(draw("w...@.|.G", w=thing("monster", drops="key 99%")))
    assert "Chance may keep back" in fault(report, "dead-end").message


def test_a_rock_needs_a_hammer_and_a_weapon(draw):
    rock, hammer = thing("breakable", "rock", requires="hammer", health=3), thing("item", "hammer")
    assert "Break the rock" in finished(draw("h.@.r.G", r=rock, h=hammer)).walkthrough[1]
    assert "needs 'hammer'" in why_not(draw("@.r.G.h", r=rock, h=hammer))
    assert check(draw("h.@.r.G", r=rock, h=hammer, **UNARMED)).finishable is False


def test_a_bush_that_regrows_is_cut_again_and_again(draw):
    draw("@.d#", "hut", d=thing("door", to="map", at="3,0"))
    door, goal = thing("door", to="hut"), thing("goal", takes="coin:3")
    for regrows in (True, False):
        path = draw("b.g@.d", b=thing("breakable", drops="coin", regrows=regrows), d=door, g=goal)
        assert finished(path) if regrows else check(path).finishable is False


def test_a_block_is_pushed_on_to_a_plate(puzzle):
    report = finished(
        puzzle("""
        ......###
        .@b...g.G
        ....p.###
        """)
    )
    pushes = [line for line in report.walkthrough if line.startswith("Push")]
    assert len(pushes) == 1 and pushes[0].endswith("on to the plate in the south.")
    assert "Add a way out of the map" in fault(report, "dead-end").message


def test_a_way_out_of_the_map_puts_the_blocks_back(puzzle, draw):
    draw("@.d#", "yard", d=thing("door", to="map", at="1,0"))
    path = puzzle("d.....###\n.@b...g.G\n....p.###", d=thing("door", to="yard"))
    assert not finished(path).problems


def test_blocks_that_cannot_get_there(puzzle):
    assert "however the blocks" in why_not(puzzle("b.....###\n.@....g.G\n...p..###"))
    assert check(puzzle("......###\n.@b...g.G\n.p.p..###", plates=2)).finishable is False


def test_a_block_in_a_doorway(puzzle):
    finished(puzzle("##.#...\n@..b...\n####..G"))
    assert check(puzzle("@..bb.G")).finishable is False


@pytest.mark.slow
def test_three_blocks_in_a_room(puzzle):
    picture = """
        .........###
        .@..b..p.###
        ..#......g.G
        ..b..#b..###
        .....p...###
        ...p.....###
    """
    finished(puzzle(picture, plates=3))


@pytest.mark.slow
def test_past_the_stated_size_it_is_yes_or_unknown(puzzle):
    field = ["." * 30 + "###"] * 10
    rows = "\n".join([*field, "..@b....p" + "." * 21 + "g.G", *field])
    finished(puzzle(rows), max_steps=300_000)
    report = check(puzzle(rows.replace("....p", "..p.p"), plates=2), max_steps=100_000)
    assert report.finishable is None and "blocks" in fault(report, "unknown").message


def test_a_timed_switch(draw):
    gate, picture = thing("gate", requires="_open", automatic=True), "s@" + "." * 20 + "g.G"
    finished(draw(picture, s=thing("switch", gives="_open", duration=8.0), g=gate))
    report = check(draw(picture, s=thing("switch", gives="_open", duration=1.0), g=gate))
    assert report.finishable is None and "quick enough" in fault(report, "unknown").message


def test_being_shut_in_by_a_timer_is_a_dead_end(draw):
    gate, goal = thing("gate", requires="_open", automatic=True), thing("goal", requires="key")
    switch = thing("switch", gives="_open", duration=8.0)
    report = finished(draw("x.s@.g..k", s=switch, g=gate, x=goal))
    assert "Wait until the switch" in fault(report, "dead-end").message


def test_block_rooms_and_timers_on_many_maps_add_up(puzzle):
    for n in range(6):
        gate, plate = (
            thing("gate", requires=f"_down{n}", automatic=True),
            thing("plate", gives=f"_down{n}"),
        )
        race = thing("gate", requires=f"_open{n}", automatic=True)
        timer = thing("switch", gives=f"_open{n}", duration=9.0)
        onward = thing("door", to=f"map{n + 1}") if n < 5 else thing("goal")
        back = thing("door", to=f"map{max(n - 1, 0)}", at="1,1")
        picture = "d...s.#######\n.@B...h.r..x.\n....q.#######"
        path = puzzle(
            picture, name=f"map{n}", B=BLOCK, q=plate, h=gate, r=race, s=timer, x=onward, d=back
        )
    finished(path.with_stem("map0"), max_steps=60_000)


def room(first, last, **properties):
    shape = {"x": first * 16, "y": 0, "width": (last - first + 1) * 16, "height": 48}
    return [thing("ambush", shape=shape, **properties)]


@pytest.mark.parametrize("surprise", [False, True])
def test_an_ambush(draw, surprise):
    picture = "##.w...###\n@....w..|G\n##.....###"
    trap = room(2, 6, gives="key", surprise=surprise)
    report = finished(draw(picture, w=BAT, objects=trap))
    assert sum("Defeat" in line for line in report.walkthrough) == 2 and not report.problems
    assert check(draw(picture, w=BAT, objects=trap, **UNARMED)).finishable is False


def test_an_ambush_entered_unarmed(draw):
    picture = "####.w...##\nk.@.......G\n####.....##"
    rules = {"shots": 0, "attack_requires": "key", "health": 3, "objects": room(4, 8)}
    assert "dead-end" in codes(finished(draw(picture, w=BAT, **rules)))
    # A catch opens it again.
    assert not finished(draw(picture, w=thing("monster", behaviour="stand"), **rules)).problems


@pytest.mark.parametrize("stairs", ["ss", "s."])
def test_over_a_bridge_and_under_it(draw, stairs):
    picture = f"""
        ....#k#....
        .@.{stairs[0]}#.#{stairs[1]}.|G
        ....#.#..##
        ......#..##
    """
    path = draw(picture, s=thing("stairs"))
    add_tile_layer(path, [(4, 1), (5, 1), (6, 1)], floor=1)
    if stairs == "s.":
        assert check(path).finishable is False
    else:
        assert "Take the stairs up." in finished(path).walkthrough


def test_one_waits_for_the_night(draw):
    owl = thing("npc", "Owl", requires="night", gives="key")
    report = finished(draw("n..@.|.G", n=owl, day_length=12.0))
    assert report.walkthrough[0] == "Wait until 19:00."
    never = thing("npc", requires="night, hour:10", unless="hour:15", gives="key")
    assert check(draw("n..@.|.G", n=never, day_length=12.0)).finishable is False


def test_a_follower_is_asked_beyond_a_ledge(draw):
    dog = thing("npc", behaviour="follow", requires="coin", gives="key")
    ledge = thing("ledge", direction="right")
    assert check(draw("n.@.L.c.|.G", n=dog, L=ledge)).finishable is not False
    finished(draw("n.@..c.|.G", n=dog))
    assert check(draw("n###@..c.|.G", n=dog)).finishable is False


def test_what_a_boss_gives_at_a_phase(draw):
    boss = thing("monster", health=4, damage=0, phase2__health=2, phase2__gives="key")
    finished(draw("w...@.|.G", w=boss))
