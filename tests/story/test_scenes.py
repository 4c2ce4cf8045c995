"""Commands, skipping, quests, and saves in the middle of it all."""

import pytest

import rpg
from rpg.sim.snapshot import snapshot
from rpg.store.replays import Recorder, load_replay
from rpg.testing import choose, use
from tests.pictures import kinds, run, tap, thing, tile_of, walk_to, write_map
from tests.story.stories import node, story, talk, texts, watch

YARD = """
    @n.#...
    ...#.w.
    .......
    W....b.
"""
CAST = {"w": thing("", "The Well"), "b": thing("npc", "Bob", offstage=True)}
SCENE = """
    Ann: Follow me, number {dice(99)}.
    <<walk Ann to "the well">>
    <<camera Ann>>
    <<appear Bob>>
    <<emote Bob surprise>>
    <<walk player Bob>>
    <<face Ann player>>
    <<give coin {dice(99)}>>
    <<sound chest>>
    <<shake>>
    <<weather rain>>
    <<music cave>>
    <<quest Water "Fetch a pail." "the well">>
    <<hum loudly>>
    Bob: Ready?
    -> Yes
        <<fade out>>
        <<leave Ann>>
        <<wait 0.2>>
        Bob: Gone.
"""


def tiles_of_people(game):
    return [game.level.pixel_to_tile(*each) for each in game.people.positions]


@pytest.fixture
def scene(tmp_path):
    return lambda: story(tmp_path, SCENE, YARD, **CAST)


def test_a_scene_plays_while_the_world_stands_still(scene):
    game = scene()
    tap(game, interact=True)
    ticks, wolf = game.ticks, game.monsters.positions
    tap(game, interact=True)
    while not game.dialogue:
        game.tick(rpg.Input(move=(-1, 0)))
        assert not any(game.walls.at(*each) for each in game.people.positions)
    assert (game.ticks, game.monsters.positions.tolist()) == (ticks, wolf.tolist())
    assert sorted(tiles_of_people(game)) == [(5, 1), (5, 3)]
    assert tile_of(game) in [(4, 2), (4, 3)]
    assert (game.setting.weather, game.setting.music.stem) == ("rain", "cave")
    watch(game, "Yes")
    assert tiles_of_people(game) == [(5, 3)]
    assert (game.staging.camera, game.staging.is_dark) == ("player", False)


@pytest.mark.parametrize("after", [0, 3, 40, 200])
def test_a_skipped_scene_ends_as_a_watched_one_and_stops_at_a_choice(scene, after):
    watched, skipped = scene(), scene()
    tap(watched, interact=True)
    heard = []
    for answer in (None, 0):
        while watched.is_held and not (watched.dialogue and watched.dialogue.choices):
            heard += watched.tick(rpg.Input(interact=not watched.player.held))
        if answer is None:
            watched.tick(rpg.Input(choice=0))
    tap(skipped, interact=True)
    events = [e for n in range(after) for e in skipped.tick(rpg.Input(interact=n == 0))]
    events += tap(skipped, skip=True) + tap(skipped, skip=True)
    assert skipped.dialogue.text == "Ready?"
    skipped.tick(rpg.Input(choice=0))
    skipped.tick(rpg.Input(skip=True))
    watched.player.held = []
    assert snapshot(skipped) == snapshot(watched)
    assert texts(events, "command") == texts(heard, "command") == ["hum loudly"]
    assert "sound" in kinds(heard)
    assert "sound" not in kinds(events)


@pytest.mark.slow
def test_a_save_at_any_point_of_a_scene_has_the_same_future(scene, tmp_path):
    def step(game, number):
        return game.tick(rpg.Input(interact=number % 2 == 0))

    game, copies = scene(), []
    for number in range(520):
        if number % 47 == 1:
            rpg.save_game(game, tmp_path / "save")
            copies.append(rpg.load_game(tmp_path / "save", game.library.start))
        events = step(game, number)
        assert all(step(each, number) == events for each in copies)
    assert game.history[-1].text == "Gone."
    assert all(snapshot(each) == snapshot(game) for each in copies)


@pytest.mark.parametrize(
    ("edited", "said"),
    [
        ("New.\nOne.\nTwo.\nThree!", ["Two.", "Three!"]),
        ("One.\nTwo, I said.\nThree.", ["Two, I said.", "Three."]),
        ("One.\nThree.", ["Three."]),
        ("One.\nTwo.\n-> Oh", ["Two."]),
        (node("Hi.", "Other"), []),
    ],
)
def test_a_save_survives_an_edited_script(tmp_path, edited, said):
    game = story(tmp_path, "One.\nTwo.\nThree.")
    tap(game, interact=True)
    tap(game, interact=True)
    rpg.save_game(game, tmp_path / "save")
    story(tmp_path, edited)
    assert watch(rpg.load_game(tmp_path / "save"), *["Oh"] * ("->" in edited))[0] == said


def test_a_save_in_mid_walk_survives_the_loss_of_the_walker(tmp_path):
    script = node("<<walk Bob player>>\nDone.")
    game = story(tmp_path, script, "@n......b", b=thing("npc", "Bob"))
    tap(game, interact=True)
    rpg.save_game(game, tmp_path / "save")
    story(tmp_path, script, "@n.......")
    assert watch(rpg.load_game(tmp_path / "save"))[0] == ["Done."]


def test_a_replay_plays_through_a_scene_but_not_an_edited_one(scene, tmp_path):
    game = scene()
    recorder = Recorder(game)
    for number in range(200):
        game.tick(wanted := rpg.Input(interact=number % 2 == 0, skip=number == 50))
        recorder.add(wanted)
    recorder.save(tmp_path / "replay")
    replay = load_replay(tmp_path / "replay")
    for inputs in replay.inputs:
        replay.game.tick(*inputs)
    assert snapshot(replay.game) == snapshot(game)
    (tmp_path / "story.yarn").write_text(node("Hi."))
    with pytest.raises(rpg.SaveError, match="different version of the scripts"):
        load_replay(tmp_path / "replay")


@pytest.mark.parametrize(("who", "ends"), [("Ann", (3, 0)), ("player", (3, 0))])
def test_a_blocked_walk_goes_as_near_as_it_can(tmp_path, who, ends):
    game = story(tmp_path, f"<<walk {who} 6,0>>\nDone.", "@n..#..")
    assert talk(game)[0] == ["Done."]
    assert (tile_of(game) if who == "player" else tiles_of_people(game)[0]) == ends


def test_a_walk_goes_through_a_way_that_the_script_has_just_opened(tmp_path):
    script = "<<set $open to true>>\n<<walk Ann 4,0>>"
    game = story(tmp_path, script, "@nB..", B=thing("wall", unless="open"))
    talk(game)
    assert tiles_of_people(game) == [(4, 0)]


def test_a_script_goes_on_on_another_map_and_people_stay_where_they_were_left(tmp_path):
    (tmp_path / "in").mkdir()
    cast = {"s": thing("spawn", "back", node="Landed"), "n": thing("npc", "Ann")}
    write_map(tmp_path / "in" / "cave.tmj", "@sd.n", d=thing("door", to="../start.tmj"), **cast)
    script = "<<walk Ann 3,0>>\n<<weather snow>>\n<<go in/cave back>>\n<<leave Ann>>\nThere."
    game = story(tmp_path, node(script) + node("Landed.", "Landed"), "@n..")
    said, events = talk(game)
    assert (said, game.level.path.name, tile_of(game)) == (
        ["There.", "Landed."],
        "cave.tmj",
        (1, 0),
    )
    assert ("door" in kinds(events), len(game.people), game.setting.weather) == (True, 0, "none")
    walk_to(game, 2, 0)
    assert (game.level.path.name, tiles_of_people(game)) == ("start.tmj", [(3, 0)])


def test_someone_can_appear_at_a_place(tmp_path):
    game = story(tmp_path, "<<leave Ann>>\n<<appear Ann at 4,0>>", "@n....")
    talk(game)
    assert tiles_of_people(game) == [(4, 0)]


@pytest.mark.parametrize(("command", "outcome"), [("win", "won"), ("lose", "over")])
def test_a_script_ends_the_game(tmp_path, command, outcome):
    game = story(tmp_path, f'<<{command} "The end.">>\nNever said.')
    assert (talk(game)[0], game.outcome, game.ending) == ([], outcome, "The end.")


@pytest.mark.parametrize(
    ("commands", "carried"),
    [
        (["give coin 5", "take 2 coin"], {"coin": 3}),
        (['give "silver key"', "give Silver key 2", "take coin 9"], {"silver key": 3}),
        (["give coin:2, map", "give coin {1 - 1}"], {"coin": 2, "map": 1}),
    ],
)
def test_give_and_take(tmp_path, commands, carried):
    game = story(tmp_path, "\n".join(f"<<{each}>>" for each in commands))
    assert "gain" in kinds(talk(game)[1])
    assert game.inventory == carried


@pytest.mark.parametrize(
    ("command", "notice", "goes_on"),
    [
        ("walk Anne player", "nobody called 'anne' on start.tmj. Did you mean 'ann'?", True),
        ("camera 99,0", "nothing called '99,0'", True),
        ("leave Zed", "nobody called 'zed'", True),
        ("walk Old Ann home", "line 3: Write <<walk WHO PLACE>>. Put quotes", False),
        ("wait 1e9", "write seconds from 0 to 60", False),
        ("weather snw", "Did you mean 'snow'?", False),
        ("go strat", "there is no map 'strat'. Did you mean 'start'?", False),
        ("give coin -1", "whole number above 0", False),
        ("sound story.yarn", "there is no sound", False),
    ],
)
def test_a_wrong_command_says_what_is_wrong(tmp_path, command, notice, goes_on):
    game = story(tmp_path, f"<<{command}>>\nOn.")
    said, events = talk(game)
    assert notice in texts(events, "notice")[0]
    assert said == ["On."] * goes_on
    assert [each.code for each in game.story.warnings] == ["bad-command"] * (not goes_on)


def test_a_quest_starts_advances_and_stays_done(tmp_path):
    write_map(tmp_path / "cave.tmj", "@b", b=thing("item", "Bell"))
    script = """
        <<quest "The bell" "Search the cave." Bell>>
        -> Found it
            <<quest "The bell" "Bring it back." Ann>>
            <<quest "the bell" done>>
        -> Not yet
    """
    game = story(tmp_path, script)
    assert texts(talk(game, "Not yet")[1], "quest") == ["New quest: The bell"]
    (quest,) = game.quests.values()
    assert (quest.step, quest.place, quest.map.name) == ("Search the cave.", "bell", "cave.tmj")
    news = texts(talk(game, "Found it")[1], "quest")
    assert news == ["The bell: Bring it back.", "Quest done: the bell"]
    assert not texts(talk(game, "Not yet")[1] + run(game, 0.1), "quest")


def test_the_steps_of_a_test_read_through_scenes(scene):
    game = scene()
    assert use(game, "Ann")[1:] == ["Ready?"]
    assert choose(game, "yes") == ["Gone."]


@pytest.mark.parametrize("script", ["<<go start>>", "Again.\n<<go start>>"])
def test_a_spawn_whose_script_goes_back_to_it_is_stopped(tmp_path, script):
    game = story(tmp_path, script, legend={"@": thing("spawn", node="Talk")})
    assert "endless loop" in texts(game.tick(rpg.Input(skip=True)), "notice")[0]
    assert not game.is_held


def test_a_recording_of_a_save_in_the_opening_scene_starts_from_that_save(tmp_path):
    game = story(tmp_path, "One.\nTwo.", legend={"@": thing("spawn", node="Talk")})
    tap(game, interact=True)
    rpg.save_game(game, tmp_path / "save")
    Recorder(rpg.load_game(tmp_path / "save")).save(tmp_path / "replay")
    assert load_replay(tmp_path / "replay").game.dialogue.text == "Two."


def test_a_follower_takes_part_in_scenes_on_other_maps(tmp_path):
    write_map(tmp_path / "cave.tmj", "@.....")
    script = "<<go cave>>\n<<emote Pup heart>>\n<<walk Pup 4,0>>\nThere.\n<<leave Pup>>"
    game = story(tmp_path, script, "p@n", p=thing("npc", "Pup", behaviour="follow"))
    run(game, 0.2, move=(0.01, 0))
    events = tap(game, interact=True) + run(game, 3)
    assert (texts(events, "notice"), tiles_of_people(game)) == ([], [(4, 0)])
    watch(game)
    assert not len(game.people)
