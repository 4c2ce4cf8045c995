import subprocess
import sys

import pytest

from rpg import yarn
from tests.yarn.scripts import hear, runner, script

SHOP = """
    <<declare $name = "Ash">>
    <<declare $rich = $coin >= 3>>
    Baker: Well, {$name}?
    -> Buy <<if $rich>>
        -> Pie
            <<set $coin -= 3>>
            <<give "hot pie" {$name}>>
        -> Nothing
    -> Gossip <<once>>
        <<detour Gossip>>
    -> Leave
        <<stop>>
    [plural value={$coin} one="% coin" other="% coins"/] left.
    ===
    title: Gossip
    ---
    The mill is haunted.
    <<return>>
    Never said.
"""
BOUGHT = [
    "Well, Ash?",
    ["Buy", "Gossip", "Leave"],
    ["Pie", "Nothing"],
    '<<give "hot pie" Ash>>',
    "1 coin left.",
]


def test_options_nest_and_change_variables():
    storage = {"$coin": 4}
    assert hear(runner(SHOP, storage), "Buy", "Pie") == BOUGHT
    assert storage == {"$coin": 1}


def test_a_once_option_goes_and_a_detour_comes_back():
    talk = runner(SHOP)
    assert hear(talk, "Gossip")[2:] == ["The mill is haunted.", "0 coins left."]
    assert hear(talk, "Leave") == ["Well, Ash?", ["Leave"]]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \t\n"),
        lambda text: text.replace("    ", "\t"),
        lambda text: text.replace("    ", "\u00a0\u00a0"),
        lambda text: text.replace('"Ash"', "“Ash”").replace('"% coin"', "“% coin”"),
        str.rstrip,
    ],
    ids=["bom", "crlf", "cr", "trailing", "tabs", "no-break-spaces", "curly-quotes", "no-newline"],
)
def test_a_script_as_people_save_it(saved, tmp_path):
    path = tmp_path / "shop.yarn"
    path.write_bytes(saved(script(SHOP)).encode())
    program = yarn.compile_files([path])
    assert hear(yarn.Runner(program, {"$coin": 4}, None), "Buy", "Pie") == BOUGHT


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("1 + 2 * -3", "-5"),
        ("7 / 2", "3.5"),
        ("-7 % 4", "-3"),
        ("0.1 + 0.2 == 0.3 and 1 / 3 * 3 is 1", "True"),
        ("true or true and false", "False"),
        ("false and 1 / 0 > 1", "False"),
        ("!true xor 2 gte 2", "True"),
        (r'"a\"" + string(2)', 'a"2'),
        ('number("2.5") + floor(1.9) + ceil(0.1) + int(-1.5)', "3.5"),
        ("inc(1.2) + dec(3) + decimal(4.25) + min(1, 2) + max(1, 2)", "7.25"),
        ("round(2.6) + round_places(0.126, 2)", "3.13"),
        ('bool("TRUE") and bool(2)', "True"),
        ('format("{0:F2} or {0:N0}", 1234.4)', "1234.40 or 1,234"),
        ("dice(6) + random_range(3, 5) + random() + random_range_float(1, 2)", "5"),
    ],
)
def test_expressions(expression, shown):
    assert hear(runner(f"{{{expression}}}")) == [shown]


def test_if_once_and_enums():
    talk = runner("""
        <<enum Mood>>
            <<case Calm>>
            <<case Cross>>
        <<endenum>>
        <<once>>
            Welcome.
        <<else>>
            <<set $mood to .Cross>>
        <<endonce>>
        <<if visited_count("Start") > 1>>
            Enough.
        <<elseif $mood == Mood.Cross>>
            You again.
        <<else>>
            Sit down.
        <<endif>>
    """)
    assert [hear(talk) for _ in range(3)] == [
        ["Welcome.", "Sit down."],
        ["You again."],
        ["Enough."],
    ]


def test_a_line_group_says_the_most_particular_first_and_takes_turns():
    talk = runner("=> Hi.\n=> Wet, eh? <<if $rain>>\n=> Dry. <<if not $rain>>", {"$rain": 1})
    assert [hear(talk)[0] for _ in range(3)] == ["Wet, eh?", "Hi.", "Wet, eh?"]


def test_a_node_group_runs_a_member_whose_conditions_hold():
    talk = runner("""
        {has_any_content("Guard")}
        <<jump Guard>>
        ===
        title: Guard
        when: once
        ---
        Halt!
        ===
        title: Guard
        when: $pass
        ---
        Go on.
    """)
    assert [hear(talk), hear(talk)] == [["True", "Halt!"], ["False"]]
    talk.storage["$pass"] = True
    assert hear(talk) == ["True", "Go on."]


def test_markup_becomes_spans_of_the_text_after_the_speaker():
    line = runner(r"Mae: [wave size=2]Oh [b]no[/][pause/]! \[sic\] #sad").start("Start").output
    speech = line.render()
    assert (speech.speaker, speech.text, line.tags) == ("Mae", "Oh no! [sic]", ("sad",))
    assert speech.spans == (
        yarn.Span("wave", 0, 5, {"size": 2}),
        yarn.Span("b", 3, 5, {}),
        yarn.Span("pause", 5, 5, {}),
    )


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('[ordinal value={22} one="%st" two="%nd" other="%th"/]', "22nd"),
        ('[select value={"cat"} dog="Woof" other="A % sits"/]', "A cat sits"),
        ("[nomarkup][b]{1}[/nomarkup]", "[b]1"),
        ("Meet at 10:30", "Meet at 10:30"),
        ("[Laughs] Fine.", "[Laughs] Fine."),
    ],
)
def test_what_is_shown(text, shown):
    assert hear(runner(text)) == [shown]


def test_a_value_stays_text():
    odd = 'Bo: [b]{0}[/b] "x" \\ <<stop>>'
    talk = runner('<<declare $name = "">>\n{$name}\n<<greet {$name} "a b">>', {"$name": odd})
    turn = talk.start("Start")
    assert turn.output.render() == yarn.Speech("", odd)
    assert talk.advance(turn.position).output.words == ("greet", odd, "a b")


def test_the_game_supplies_functions_and_the_types_of_its_variables():
    double = yarn.Function(("number",), "number", lambda number: 2 * number)
    talk = runner("{$coin} {double(4)}", functions={"double": double}, variables={"$coin": 0})
    assert hear(talk) == ["0 8"]
    assert not talk.program.warnings


def test_importing_loads_no_parser():
    code = "import sys, rpg.yarn; sys.exit(bool({'lark', 'babel', 'arcade'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0
