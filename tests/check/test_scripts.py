"""The checker on games with Yarn scripts."""

import pytest

from rpg.checker import check
from tests.check.games import codes, fault, finished
from tests.pictures import thing
from tests.story.stories import node

ANN = thing("npc", "Ann", node="Talk")
LOCKED = "n..@.|.G"


@pytest.fixture
def tell(draw, tmp_path):
    """Writes a game in which `n` is Ann, who runs the node Talk, whose body `script` may be."""

    def told(script, picture=LOCKED, /, **keywords):
        (tmp_path / "story.yarn").write_text(script if "title:" in script else node(script))
        return draw(picture, **{"n": ANN} | keywords)

    return told


def test_a_key_deep_in_a_conversation_and_the_answers_that_lead_to_it(tell):
    report = finished(
        tell("""
        Ann: Yes?
        -> Nice day.
            Ann: It is.
        -> About the gate...
            -> Never mind.
            -> Is it yours?
                <<if $coin >= 1>>
                    Ann: Rich folk can buy their own.
                <<else>>
                    -> Please?
                        <<give key>>
                    -> Pity.
                <<endif>>
        """)
    )
    assert report.walkthrough[0] == (
        'Talk to Ann in the west and choose "About the gate...", then "Is it yours?", then'
        ' "Please?". You get: key.'
    )


def test_a_script_that_asks_too_much(tell):
    script = "<<if $coin > 1>>\n<<give key>>\n<<endif>>"
    report = check(tell(script, "nc.@.|.G"))
    assert "needs 'coin:2', and only 1 can be had" in fault(report, "unfinishable").message
    finished(tell(script, "ncc@.|.G"))


def test_variables_open_gates_and_stay_out_of_the_walkthrough(tell):
    gate = thing("gate", requires="trusted, rank:3")
    script = "<<declare $rank = 2>>\n<<set $trusted to true>>\n<<set $rank += 1>>"
    report = finished(tell(script, "n..@.g.G", g=gate))
    assert report.walkthrough[0] == "Talk to Ann in the west." and not report.problems


def test_a_wrong_answer_is_a_dead_end(tell):
    script = "<<once>>\n-> Go away.\n-> Help me.\n    <<give key>>\n<<endonce>>"
    assert 'choose "Go away."' in fault(finished(tell(script)), "dead-end").message


def test_texts_sums_and_counts_of_visits(tell):
    script = """
        <<declare $word = "">>
        -> Say "open".
            <<set $word to $word + "open">>
        -> Ask.
            <<if $word == "open" and visited_count("Talk") * 2 > 5>>
                <<give key>>
            <<endif>>
    """
    finished(tell(script), max_steps=30_000)
    assert not check(tell(script.replace('== "open"', '== "shut"')), max_steps=5000).finishable


def chatter(topics):
    options = "".join(
        f"-> Topic {n} <<once>>\n    <<set $heard{n} to true>>\n    => Yes.\n    => No.\n"
        f'    <<if $heard{n // 2} and visited_count("Talk") > {n} and dice(6) > 3>>\n'
        "        As I said.\n    <<endif>>\n    <<jump Talk>>\n"
        for n in range(topics)
    )
    return f"Ann: Well?\n{options}-> The key <<once>>\n    <<give key>>\n    <<jump Talk>>\n-> Bye."


def test_small_talk_does_not_enlarge_the_search(tell):
    states = []
    for topics in (0, 40):
        report = finished(tell(chatter(topics)))
        space = report.verdicts[0].legs[0].space
        states.append(len(space.relevance.counters))
        assert report.verdicts[0].all_dead_ends
        assert 'choose "The key", then "Bye."' in report.walkthrough[0]
    assert states[0] == states[1]


def test_a_node_group_with_much_small_talk(tell):
    members = [f"title: Talk\nwhen: always\n---\nAnn: Remark {n}.\n===\n" for n in range(12)]
    gift = "title: Talk\nwhen: $coin > 0\n---\n<<give key>>\n===\n"
    report = finished(tell("".join([*members, gift]), "nc.@.|.G"))
    assert [*report.verdicts[0].legs[0].space.relevance.counters][-2:] == ["coin", "key"]
    assert check(tell("".join([*members, gift]))).finishable is False


def test_thirty_quests_in_scripts_do_not_multiply(tell):
    quest = """
        <<if $done#>>
            Thanks again.
        <<elseif $parcel# > 0>>
            <<take parcel#>>
            <<give thanks>>
            <<set $done# to true>>
        <<else>>
            <<set $asked# to true>>
        <<endif>>
    """
    objects, script = [], ""
    for n in range(30):
        script += node(quest.replace("#", str(n)), f"Quest{n}")
        spot = {"x": 40 + 48 * n, "y": 8, "point": True}
        objects.append(thing("npc", shape=spot, node=f"Quest{n}"))
        objects.append(thing("item", f"parcel{n}", shape=spot | {"y": 56}, requires=f"asked{n}"))
    picture = "\n".join(["@" + "." * 92, *["." * 93] * 3, "g#" + "." * 91])
    path = tell(script, picture, objects=objects, g=thing("goal", requires="thanks:30"))
    report = check(path, max_steps=300_000)
    assert report.finishable and report.verdicts[0].all_dead_ends and not report.problems


def test_a_shop_that_loops(tell):
    goods = ["key", *(f"trinket{n}" for n in range(6))]
    offer = (
        "-> {0} <<if $coin >= 2>>\n    <<set $coin -= 2>>\n    <<give {0}>>\n    <<jump Talk>>\n"
    )
    script = "<<declare $coin = 60>>\n" + "".join(map(offer.format, goods)) + "-> Bye."
    report = finished(tell(script, "n..@.|.|.G"), max_steps=100_000)
    assert "dead-end" in codes(report)


def test_a_shop_that_opens_only_once(tell):
    shop = (
        "-> Key <<if $coin > 0>>\n    <<take coin>>\n    <<give key>>\n    <<jump Shop>>\n-> Bye."
    )
    script = node("<<once>>\n<<jump Shop>>\n<<endonce>>") + node(shop, "Shop")
    report = finished(tell(script, "ncc@.|.|.G"))
    assert any('"Key", then "Key"' in line for line in report.walkthrough)


def test_a_question_at_the_start(tell):
    script = "Who are you?\n-> A thief.\n    <<give coin>>\n-> A warden.\n    <<give key>>"
    report = finished(tell(script, "s.|.G", s=thing("spawn", node="Talk")))
    assert report.walkthrough[0] == 'Choose "A warden.". You get: key.'
    assert "dead-end" in codes(report)


def test_a_guard_who_walks_the_player_back(tell):
    script = '<<if $key == 0>>\nGuard: Halt!\n<<wait 40>>\n<<walk player "0,0">>\n<<endif>>'
    zone = thing("zone", node="Talk")
    assert check(tell(script, "..@.z..G.k", z=zone)).finishable is False
    finished(tell(script, "k.@.z..G", z=zone))


def test_a_scene_walks_the_player_over_a_trap(tell):
    trap = thing("door", at="0,0")
    assert check(tell("Ann: No.", ".n@.t..G", t=trap)).finishable is False
    finished(tell('<<walk player "6,0">>', ".n@.t...G", t=trap))


def test_a_script_goes_to_another_map_and_wins_there(tell, draw):
    draw("#@.b", "isle", b=thing("npc", "Bo", node="End"))
    script = node("-> Sail.\n    <<fade out>>\n    <<go isle>>\n-> Stay.") + node("<<win>>", "End")
    report = finished(tell(script, "n.@#"))
    assert report.walkthrough == [
        'Talk to Ann in the west and choose "Sail.", to isle.',
        "Talk to Bo in the east.",
    ]


def test_an_answer_that_loses_is_not_given(tell):
    finished(tell("-> Leap.\n    <<give key>>\n    <<lose>>\n-> Ask.\n    <<give key>>"))
    assert check(tell("<<give key>>\n<<lose>>")).finishable is False


def test_people_who_appear_and_leave(tell):
    bo = thing("npc", "Bo", offstage=True, gives="key")
    finished(tell("<<appear Bo>>", "b.n.@.|.G", b=bo))
    assert check(tell("<<appear Bo>>", "b#n.@.|.G", b=bo)).finishable is False
    finished(tell('<<appear Bo at "4,0">>', "b#n....@.|.G", b=bo))
    report = finished(tell("<<leave Bo>>", "b..n..@.|.G", b=thing("npc", "Bo", gives="key")))
    assert "dead-end" in codes(report)


def test_dice_are_thrown_until_they_fall_right(tell):
    report = finished(tell("<<if dice(20) == 20>>\n<<give key>>\n<<endif>>"))
    assert "luck" in report.walkthrough[0]
    assert check(tell("<<if dice(6) == 7>>\n<<give key>>\n<<endif>>")).finishable is False


def test_a_monsters_last_words(tell):
    finished(
        tell("-> Spare it.\n    <<give key>>\n-> No.", "w..@.|.G", w=thing("monster", node="Talk"))
    )


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ('<<declare $what = "key">>\n<<give {$what}>>', "put together in play"),
        ("<<if $health > 2>>\n<<give key>>\n<<endif>>", "'health'"),
    ],
)
def test_what_cannot_be_told_is_unknown(tell, script, words):
    report = check(tell(script, health=3))
    assert report.finishable is None and words in fault(report, "unknown").message


@pytest.mark.parametrize(
    ("script", "code", "words"),
    [
        (node("Hi.", "Tolk"), "missing-node", "no node 'Talk'. Did you mean 'Tolk'?"),
        ("<<jump Tlk>>", "missing-node", "line 3: There is no node 'Tlk'. Did you mean 'Talk'?"),
        ("<<walk Anne player>>", "wrong-name", "line 3: There is nobody called 'anne'"),
        ("<<camera well>>", "wrong-name", "nothing called 'well'"),
        ("<<go map cellar>>", "wrong-name", "no spawn named 'cellar'"),
        ('<<quest Pies "Bake." oven>>\n<<quest Pies done>>', "wrong-name", "nothing called 'oven'"),
        ("<<dance>>", "unknown-command", "Only Python can hear it"),
        ("<<wait soon>>", "bad-command", "is not a time"),
        ("<<if>>", "bad-script", "line 3"),
        (
            "<<stop>>\nAnn: Hi.\nAnn: Bye.",
            "never-said",
            "line 4: 'Ann: Hi.' can never be said, nor",
        ),
        ("<<if $coin > 1>>\nRich!\n<<endif>>", "never-said", "'Rich!' can never"),
        ("<<if $coin>0>>\nA\n<<elseif $coin>0>>\nB\n<<endif>>", "never-said", "'B' can never"),
        (node("Hi.") + node("Lost.", "Spare"), "never-said", "nothing runs the node 'Spare'"),
        ('<<quest Pies "Bake.">>\n<<quest Pie done>>', "endless-quest", "Did you mean 'pie'?"),
        (
            '<<quest Pies "Bake.">>\n<<if $coin > 1>>\n<<quest Pies done>>\n<<endif>>',
            "endless-quest",
            "its end, at line 5 of story.yarn, is never reached",
        ),
    ],
)
def test_faults_in_scripts(tell, script, code, words):
    assert words in fault(check(tell(script, "#n.c.@")), code).message
