"""Nodes on objects, and variables as counters."""

import subprocess
import sys

import pytest

import rpg
from tests.pictures import kinds, run, tap, thing, walk_to, write_map
from tests.story.stories import node, story, talk, texts, watch


def test_the_dialogue_has_the_speaker_plain_text_and_only_the_available_options(tmp_path):
    script = """
        Ann: Pies, [wave]hot[/wave] pies! #happy
        -> Buy <<if $coin >= 3>>
        -> [b]Leave[/b]
            Ann: Bye.
    """
    game = story(tmp_path, script)
    assert kinds(tap(game, interact=True)) == ["talk"]
    assert (game.dialogue.speaker, game.dialogue.text) == ("Ann", "Pies, hot pies!")
    assert [each.label for each in game.dialogue.offered] == ["Leave"]
    assert watch(game, "Leave")[0] == ["Pies, hot pies!", "Bye."]
    assert [each.text for each in game.history] == ["Pies, hot pies!", "Leave", "Bye."]


def test_what_is_set_between_a_line_and_its_options_waits_for_the_line(tmp_path):
    game = story(tmp_path, "Well?\n<<set $asked to true>>\n-> Yes <<if $asked>>")
    tap(game, interact=True)
    assert (game.dialogue.offered, game.inventory["asked"]) == ([], 0)
    assert watch(game, "Yes")[0] == ["Well?", "Well?"]
    assert [each.text for each in game.history] == ["Well?", "Yes"]


def test_options_of_which_none_is_available_are_passed_over(tmp_path):
    assert talk(story(tmp_path, "Hm.\n-> No <<if false>>\nSo."))[0] == ["Hm.", "So."]


@pytest.mark.parametrize("name", ["npc", "sign", "chest", "switch"])
def test_a_node_runs_on_use(tmp_path, name):
    assert talk(story(tmp_path, "Hi.", n=thing(name, node="Talk")))[0] == ["Hi."]


def test_a_node_follows_the_text_and_heeds_the_lock(tmp_path):
    game = story(tmp_path, "Two.", n=thing("npc", text="One.", node="Talk", requires="key"))
    assert talk(game)[0] == ["You need: key."]
    game.inventory["key"] = 1
    assert talk(game)[0] == ["One.", "Two."]


@pytest.mark.parametrize(("once", "times"), [(False, 2), (True, 1)])
def test_a_zones_node_runs_on_entering(tmp_path, once, times):
    game = story(tmp_path, "<<set $n += 1>>", "@.n..", n=thing("zone", node="Talk", once=once))
    walk_to(game, 4, 0)
    walk_to(game, 0, 0)
    assert game.inventory["n"] == times


def test_a_spawns_node_runs_at_the_start_with_the_people_there(tmp_path):
    start = {"@": thing("spawn", node="Talk")}
    game = story(tmp_path, "<<walk Ann player>>\nAnn: Up!", "@....n", legend=start)
    assert watch(game)[0] == ["Up!"]
    assert game.level.pixel_to_tile(*game.people.positions[0]) == (1, 0)


def test_a_monsters_node_runs_when_it_is_killed(tmp_path):
    monster = thing("monster", behaviour="stand", health=1, damage=0, node="Talk")
    game = story(tmp_path, "Wolf: Alas.", "@n", n=monster)
    tap(game, move=(0.1, 0), attack=True)
    assert (game.dialogue.text, len(game.monsters)) == ("Alas.", 0)


def test_two_scripts_in_one_tick_run_one_after_the_other(tmp_path):
    script = node("A1\n<<wait 0.1>>\nA2", "A") + node("B1", "B")
    spot = {"x": 16, "y": 0, "width": 16, "height": 16}
    zones = [thing("zone", shape=spot, node=title) for title in "AB"]
    game = story(tmp_path, script, "@..", objects=zones)
    walk_to(game, 2, 0)
    assert watch(game)[0] == ["A1", "A2", "B1"]


def test_variables_and_counters_are_one_thing(tmp_path):
    script = """
        <<declare $coin = 2>>
        You have {$coin} and {$silver_key}.
        <<set $coin += 3>>
        <<set $met to true>>
    """
    items = {"k": thing("item", "Silver key"), "c": thing("item", "coin")}
    game = story(tmp_path, script, "@n.G\nk##c", G=thing("gate", requires="met"), **items)
    assert game.inventory == {"coin": 2}
    walk_to(game, 0, 1)
    walk_to(game, 0, 0)
    assert talk(game)[0] == ["You have 2 and 1."]
    assert game.inventory == {"coin": 5, "silver key": 1}
    assert game.inventory["met"] == 1
    assert "gate" in kinds(run(game, 3, move=(1, 0)))


@pytest.mark.parametrize(
    "gift", ["blue cap 2", '2 "Blue cap"', "blue cap {1 + 1}", "coin, blue cap:2", "blue-cap 2"]
)
def test_a_name_of_two_words_that_only_a_script_gives_is_a_variable(tmp_path, gift):
    game = story(tmp_path, f"<<give {gift}>>\n{{$blue_cap}} caps")
    assert talk(game)[0] == ["2 caps"]
    assert not game.story.warnings


def test_a_test_can_set_a_variable_through_the_inventory(tmp_path):
    game = story(tmp_path, "<<declare $met = true>>\n{$met}")
    game.inventory["MET"] = 0
    assert talk(game)[0] == ["False"]


def test_a_variable_that_is_spent_does_not_go_back_to_its_first_value(tmp_path):
    game = story(tmp_path, "<<declare $n = 1>>\n{$n}\n<<set $n to 0>>")
    talk(game)
    rpg.save_game(game, tmp_path / "save")
    assert talk(rpg.load_game(tmp_path / "save"))[0] == ["0"]


def test_text_fractions_and_debts_are_kept_and_saved(tmp_path):
    script = (
        '{$name} {$half} {$coin}\n<<set $name to "Bo">>\n<<set $half to 0.5>>\n<<set $coin -= 2>>'
    )
    game = story(tmp_path, script, "c@n", c=thing("item", gives="coin:5"))
    talk(game)
    rpg.save_game(game, tmp_path / "save")
    game = rpg.load_game(tmp_path / "save")
    assert talk(game)[0] == ["Bo 0.5 -2"]
    walk_to(game, 0, 0)
    assert game.inventory == {"coin": 1}


def test_a_script_reads_and_sets_what_the_game_keeps(tmp_path):
    game = story(tmp_path, "{$health}\n<<set $health -= 1>>\n<<set $score += 7>>", health=3)
    assert (talk(game)[0], game.player.health, game.score) == (["3"], 2, 7)


def test_chance_comes_from_the_seed(tmp_path):
    rolls = [talk(story(tmp_path, "{dice(1000000)}", seed=seed))[0] for seed in (1, 1, 2)]
    assert rolls[0] == rolls[1] != rolls[2]


def test_scripts_below_the_start_map_count_on_a_second_map_too(tmp_path):
    (tmp_path / "deep" / "er").mkdir(parents=True)
    (tmp_path / "maps").mkdir()
    (tmp_path / "deep" / "er" / "A.YARN").write_bytes(b"\xef\xbb\xbf" + node("Hi.\r").encode())
    write_map(tmp_path / "a.tmj", "@d", d=thing("door", to="maps/b.tmj"), title="Game")
    second = write_map(tmp_path / "maps" / "b.tmj", "@n", n=thing("npc", node="Talk"))
    assert talk(rpg.Game(rpg.load_level(second)))[0] == ["Hi."]


def test_a_mistake_names_its_file_and_line(tmp_path):
    with pytest.raises(rpg.MapError, match=r"story.yarn.*line 4: .*Did you mean '\$coin'"):
        story(tmp_path, "Hi.\n<<set coin to 1>>")


def test_a_game_that_names_no_node_plays_beside_a_broken_script(tmp_path):
    assert talk(story(tmp_path, "<<if>>", n=thing("npc", text="Hi.")))[0] == ["Hi."]


def test_a_map_plays_above_the_folders_of_two_games_whose_scripts_clash(tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
        story(tmp_path / name, node("Hello."))
    path = write_map(tmp_path / "loose.tmj", "@n", n=thing("npc", text="Hi."))
    assert talk(rpg.Game(rpg.load_level(path)))[0] == ["Hi."]
    assert {e.code: e.severity for e in rpg.check(path).problems}["bad-script"] == "warning"


def test_a_map_that_names_no_node_leaves_the_scripts_of_games_below_it_unread(tmp_path):
    for name in "game", "drafts":
        (tmp_path / name).mkdir()
    story(tmp_path / "game", node("Hello."), title="Another game")
    (draft := tmp_path / "drafts" / "first.yarn").write_text(node("Some day."))
    game = rpg.Game(rpg.load_level(write_map(tmp_path / "loose.tmj", "@.")))
    assert game.story.scripts == [draft]
    draft.unlink()
    path = write_map(tmp_path / "loose.tmj", "@n", n=thing("npc", node="Talk"))
    assert talk(rpg.Game(rpg.load_level(path)))[0] == ["Hello."]


def test_a_broken_script_is_refused_at_once_if_a_map_beyond_a_door_needs_it(tmp_path):
    story(tmp_path, node("Hello."))
    (tmp_path / "story.yarn").write_text("<<if>>")
    path = write_map(tmp_path / "porch.tmj", "@d", d=thing("door", to="start.tmj"))
    with pytest.raises(rpg.MapError, match=r"story\.yarn"):
        rpg.Game(rpg.load_level(path))


def test_a_property_called_node_does_nothing_in_a_game_with_no_scripts(tmp_path):
    path = write_map(tmp_path / "a.tmj", "@n", n=thing("npc", text="Hi.", node="12"))
    said, events = talk(rpg.Game(rpg.load_level(path)))
    assert (said, kinds(events)) == (["Hi."], ["talk", "page"])


@pytest.mark.parametrize(
    ("script", "notice"),
    [
        (node("Hi.", "Tallk"), "start.tmj: There is no node 'Talk'. Did you mean 'Tallk'?"),
        ("{1 / 0}", "story.yarn, line 3: This divides by zero."),
        ("<<jump Talk>>", "An endless loop through Talk"),
        ("<<hum>>\n<<jump Talk>>", "An endless loop through Talk"),
    ],
)
def test_a_script_that_cannot_go_on_says_why_and_lets_the_player_go(tmp_path, script, notice):
    game = story(tmp_path, script)
    (said,) = texts(talk(game)[1], "notice")
    assert notice in said
    assert not game.queue


@pytest.mark.slow
def test_a_plain_game_loads_no_parser_that_it_does_not_need(tmp_path):
    code = "import rpg, sys; rpg.Game(rpg.load_level(sys.argv[1])).tick(); print(*sys.modules)"
    command = sys.executable, "-c", code, write_map(tmp_path / "a.tmj", "@.")
    loaded = subprocess.check_output(command, text=True).split()
    assert {"lark", "babel", "tomllib"}.isdisjoint(loaded)


def test_a_script_reads_the_clock_and_cannot_stop_it(tmp_path):
    game = story(tmp_path, "{$hour} {bool($night)}\n<<set $hour to 3>>", day_length=2.4)
    assert talk(game)[0] == ["12 False"]
    run(game, 1)
    assert talk(game)[0] == ["22 True"]


def test_an_item_from_a_template_on_another_map_makes_its_variable_carried(tmp_path):
    for name in ("item", "npc"):
        (tmp_path / f"{name}.tx").write_text(f'<template><object type="{name}"/></template>')
    things = {
        "g": thing("", "Red gem", shape={"template": "item.tx"}),
        "m": thing("", "Met", shape={"template": "npc.tx"}),
    }
    write_map(tmp_path / "other.tmj", "gm", **things)
    game = story(tmp_path, "<<set $red_gem to 2>>\n<<set $met to true>>")
    talk(game)
    assert game.inventory == {"red gem": 2}
