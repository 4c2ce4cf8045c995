import pytest

from rpg import yarn
from tests.yarn.scripts import hear, runner, script

DOUBLING = "\n".join(f"<<declare $v{n + 1} = $v{n} + $v{n}>>" for n in range(40))


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("Hi\n<<set coin = 3>>", 4, "Did you mean '$coin'?"),
        ("<<if $a = 1>>\n<<endif>>", 3, "Did you mean '=='?"),
        ("<<if true>>\nHi\n<<endfi>>", 3, "Line 5 has <<endfi>>. Did you mean 'endif'?"),
        ("<<endif>>", 3, "has no <<if>>"),
        ("Hi {$name", 3, "not closed by }"),
        ("<<wave", 3, "not closed by >>"),
        ("We are #1 here", 3, "write \\#"),
        ("-> <<if true>>", 3, "needs some text"),
        ("<<set $a to 'x'>>", 3, "double quotes"),
        ("<<declare $coin = 0>>\n{$con}", 4, "Did you mean '$coin'?"),
        ('<<set $a = "x">>\n<<declare $a = 0>>', 3, "$a must be a number, but this is a string"),
        ("<<declare $a = $b>>\n<<declare $b = not $a>>", 3, "$a uses $b uses $a"),
        ("<<declare $a = 1 + 1>>\n<<set $a = 1>>", 4, "cannot be set"),
        ("<<enum E>>\n<<case Red>>\n<<endenum>>\n{E.Rde == E.Red}", 6, "no enum has a case"),
        ("{dice()}", 3, "takes 1 value"),
        ("A #line:a\nB #line:a", 4, "already used at story.yarn, line 3"),
        ("===\ntitle: Start\n---", 4, "already a node"),
        ("===\ntitle: The Inn\n---", 4, "Did you mean 'The_Inn'?"),
        ("title: Next\n---", 1, "does not end with ==="),
        ('{open("a").read()}', 3, "not expected"),
        # These show only in play.
        ("<<jump Strat>>", 3, "Did you mean 'Start'?"),
        ("{dcie(6)}", 3, "Did you mean 'dice'?"),
        ('{eval("1")}', 3, "no function 'eval'"),
        ("{1 % 0}", 3, "divides by zero"),
        ("<<jump B>>\n===\ntitle: B\n---\n<<jump Start>>", None, "endless loop through B, Start"),
        ("<<ring>>\n<<jump Start>>", 4, "endless loop through Start"),
        ("<<detour Start>>", 3, "100 detours"),
        ('<<set $s += $s + "x">>\n<<jump Start>>', 3, "at most 10,000 characters"),
        ("<<set $n = $n * $n + 2>>\n<<jump Start>>", 3, "a number may be at most"),
        pytest.param(
            "{$v40}\n<<declare $v0 = 1>>\n" + DOUBLING, 3, "too many smart", id="doubling"
        ),
        pytest.param("<<if true>>\n" * 500, 54, "nested at most 50", id="nesting"),
        pytest.param("{" + "1+" * 500 + "1}", 3, "at most 100 operations", id="expression"),
        pytest.param("a" * 6000, 3, "at most 5,000 characters", id="line"),
        pytest.param("a\n" * 600_000, 0, "at most 1,000,000 bytes", id="file"),
    ],
)
def test_a_mistake_names_its_line_and_cause(body, line, words, monkeypatch):
    monkeypatch.setattr("rpg.yarn.runner.MAX_STEPS", 1000)
    with pytest.raises(yarn.YarnError) as mistake:
        hear(runner(body))
    assert mistake.value.location.file == "story.yarn"
    assert line in (None, mistake.value.location.line)
    assert words.lower() in str(mistake.value).lower()


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ('{visited("start")}', "missing-node", "Did you mean 'Start'?"),
        ("<<giv key>>", "unknown-command", "Did you mean 'give'?"),
        ("<<call flor(1)>>", "unknown-function", "Did you mean 'floor'?"),
        ("<<set $met = true>>\nHi <<if $Met>>", "unset-variable", "Did you mean '$met'?"),
        ("[wave]Hi[/wvae]", "bad-markup", "Did you mean 'wave'?"),
        ("Hi\n<<jump Start>>", "endless-loop", "Start -> Start"),
        ("-> A\n\n-> B", "split-options", "separate question"),
        ("<<if true>>\n    -> A\n\tHi\n<<endif>>", "mixed-indent", "only tabs or only spaces"),
        ("→ Yes", "corrected-arrow", "Did you mean '->'"),
    ],
)
def test_warnings(body, code, words):
    (warning,) = runner(body, commands=["give"]).program.warnings
    assert warning.code == code
    assert words in warning.message


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_named(encoding, tmp_path):
    path = tmp_path / "story.yarn"
    path.write_bytes(script("Café").encode(encoding))
    with pytest.raises(yarn.YarnError, match="Save the script as UTF-8"):
        yarn.compile_files([path])
