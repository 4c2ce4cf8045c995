import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from PIL import Image

import rpg
from rpg.checker import check
from rpg.checker.report import text
from rpg.cli import main
from tests.check.games import codes
from tests.pictures import thing, write_map

ROOM = """
    #######
    #@.x..#
    #######
"""


def only(path):
    (problem,) = check(path).problems
    return problem


@pytest.mark.parametrize(
    ("written", "severity", "code", "words"),
    [
        (thing("moster"), "warning", "misspelt-class", "Did you mean 'monster'?"),
        (thing("monster", sihgt=3), "warning", "misspelt-property", "Did you mean 'sight'?"),
        (thing("npc", choice1__give="x"), "warning", "misspelt-property", "'choice1.gives'?"),
        (thing("monster", behaviour="chace"), "error", "bad-value", "Did you mean 'chase'?"),
        (thing("monster", speed="fast"), "error", "bad-value", "is not a number"),
        (thing("monster", health=-1), "error", "bad-value", "out of range"),
        (thing("monster", sprite="wolff"), "warning", "missing-file", "Did you mean 'wolf'?"),
        (thing("door", to="celar.tmj"), "error", "no-map", "Did you mean 'cellar.tmj'?"),
        (thing("door"), "error", "no-map", "leads nowhere"),
        (thing("door", to="cellar", at="stair"), "error", "no-spawn", "Did you mean 'stairs'?"),
        (thing("door", at="0,0"), "warning", "in-wall", "tile 0,0"),
        (thing("gate", requires="key"), "error", "never-given", "'key', which nothing gives"),
        (thing("item", "key", unless="kye"), "warning", "never-given", "nothing gives"),
        (thing("item", "coin", takes="coins"), "error", "never-given", "Did you mean 'coin'?"),
        (thing("wall", gives="key"), "warning", "no-effect", "does nothing on this wall"),
        (thing("sign", text="A", text2="B"), "warning", "no-effect", "'A' is never said"),
        (thing("door", at="1,1", health=3), "warning", "no-effect", "'health' does nothing"),
        (thing("monster", roam=3), "warning", "no-effect", "'roam' does nothing"),
        (thing("", "item", gives="key"), "warning", "no-class", "Set its class to 'item'"),
    ],
)
def test_a_fault_is_told_with_its_place_and_mend(tmp_path, written, severity, code, words):
    write_map(tmp_path / "cellar.tmj", ROOM, x=thing("spawn", "stairs"))
    path = write_map(tmp_path / "map.tmj", ROOM, x=written)
    (problem,) = (each for each in check(path).problems if each.code != "unreachable")
    assert (problem.severity, problem.code, problem.file, problem.object) == (
        severity,
        code,
        path,
        2,
    )
    assert "(object 2) at tile 3,1: " in problem.message and words in problem.message


def test_other_games_classes_and_properties_are_let_be(tmp_path):
    theirs = [thing("event", act1="say hello"), thing("npc", sprite_id=4, gender="male")]
    path = write_map(tmp_path / "map.tmj", ROOM, x=thing("particle"), objects=theirs[:1], slug="a")
    assert not check(path).problems
    assert not check(write_map(path, ROOM, x=theirs[1])).problems


def test_a_misspelt_map_property(tmp_path):
    path = write_map(tmp_path / "map.tmj", ROOM, x=thing("spawn"), wether="snow")
    assert "Did you mean 'weather'?" in only(path).message


@pytest.mark.parametrize(
    ("kind", "severity"), [("spawn", "error"), ("item", "error"), ("monster", "warning")]
)
def test_things_in_walls(tmp_path, kind, severity):
    sunk = thing(kind, "name", shape={"x": 8, "y": 8})
    problem = only(write_map(tmp_path / "map.tmj", ROOM, x=thing("spawn"), objects=[sunk]))
    assert (problem.code, problem.severity) == ("in-wall", severity)
    assert "layer 'wall'" in problem.message


def test_no_walls(tmp_path):
    assert only(write_map(tmp_path / "map.tmj", "@..")).code == "no-walls"


def test_what_is_walled_off_is_unreachable(tmp_path):
    problem = only(write_map(tmp_path / "map.tmj", "@.#.x", x=thing("chest")))
    assert (problem.code, problem.object) == ("unreachable", 2)


def test_doors_are_followed_and_everything_is_told_in_one_run(tmp_path):
    (tmp_path / "broken.tmj").write_text("{")
    write_map(tmp_path / "cellar.tmj", ROOM, x=thing("chset"))
    doors = {"a": thing("door", to="cellar"), "b": thing("door", to="broken")}
    report = check(write_map(tmp_path / "map.tmj", "#a.@.b#", **doors), tmp_path / "absent.tmx")
    assert {(each.file.name, each.code) for each in report.problems} == {
        ("absent.tmx", "missing-file"),
        ("broken.tmj", "bad-file"),
        ("cellar.tmj", "misspelt-class"),
        ("map.tmj", "no-map"),
    }


def test_a_missing_tileset_image_is_an_error(tmp_path):
    path = write_map(tmp_path / "map.tmj", ROOM, x=thing("spawn"))
    path.write_text(path.read_text().replace("tiles.png", "gone.png"))
    assert ("error", "missing-file") in {(p.severity, p.code) for p in check(path).problems}


def test_a_folder_speaks_for_all_its_games(tmp_path):
    assert codes(check(tmp_path)) == ["no-map"]
    write_map(tmp_path / "a.tmj", "#@.G", G=thing("goal"))
    report = check(tmp_path)
    assert report.finishable is None and codes(report) == ["no-game"]
    write_map(tmp_path / "a.tmj", "#@.G", G=thing("goal"), title="A")
    write_map(tmp_path / "b.tmj", "#@..", title="No goal")
    assert check(tmp_path).finishable is True
    write_map(tmp_path / "c.tmj", "@.#.G", G=thing("goal"), title="C")
    assert check(tmp_path).finishable is False


def test_a_map_in_two_games_is_blamed_only_for_what_holds_in_both(tmp_path):
    write_map(tmp_path / "inn.tmj", "@.g.x#", g=thing("gate", requires="key"), x=thing("sign"))
    door = thing("door", to="inn")
    write_map(tmp_path / "a.tmj", "#@.D", D=door, title="A")
    assert codes(check(tmp_path)) == ["never-given", "unreachable"]
    write_map(tmp_path / "b.tmj", "#@kD", D=door, k=thing("item", "key"), title="B")
    assert not check(tmp_path).problems


def run(*arguments):
    return CliRunner().invoke(main, ["check", *map(str, arguments)], catch_exceptions=False)


def test_json_and_exit_status(tmp_path):
    path = write_map(tmp_path / "map.tmj", "#x.@.G", x=thing("chset"), G=thing("goal"))
    result = run(path, "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "ok": True,
        "finishable": True,
        "walkthrough": ["Reach the goal in the east."],
        "problems": [
            {
                "severity": "warning",
                "code": "misspelt-class",
                "file": str(path),
                "object": 1,
                "message": "chset (object 1) at tile 1,0: "
                "the class 'chset' does nothing. Did you mean 'chest'?",
            }
        ],
    }
    report = rpg.check(path)
    assert json.loads(result.stdout) == {
        key: getattr(report, key) for key in json.loads(result.stdout)
    }
    result = run(path, "--json", "--strict")
    assert result.exit_code == 1 and json.loads(result.stdout)["ok"] is False
    assert run(tmp_path / "absent.tmx").exit_code == 1
    assert run().exit_code == run(path, "--picture", path).exit_code == 2


def test_text_from_a_map_stays_text(tmp_path):
    path = write_map(tmp_path / "map.tmj", ROOM, x=thing("chset", "[red]\x1b]0;x\x07"))
    output = CliRunner().invoke(main, ["check", str(path)], color=True).stdout
    assert "[red]" in output and "\x1b]" not in output and "\x07" not in output


def test_repeats_are_grouped(tmp_path):
    doors = {mark: thing("door", to=f"{mark}.tmx") for mark in "abcdefg"}
    path = write_map(tmp_path / "map.tmj", "#@aaabcdefg", **doors)
    output = run(path).stdout
    assert "Likewise objects 3, 4." in output and "And 4 more" in output
    assert run(path, "--all").stdout.count("[no-map]") == 9


def test_the_picture_needs_no_opengl(tmp_path):
    path = write_map(tmp_path / "map.tmj", "..@.#...\n....#..x", x=thing("item", "key"))
    script = (
        "import sys; sys.modules['arcade'] = sys.modules['pyglet'] = None;"
        "from rpg.cli import main; main()"
    )
    command = [sys.executable, "-c", script, "check", path, "--picture", tmp_path / "out.png"]
    subprocess.run(command, check=True, capture_output=True)
    picture = Image.open(tmp_path / "out.png")
    reached, cut_off = (picture.getpixel((24 + 32 * column + 16, 72 + 4)) for column in (1, 5))
    assert reached[1] > cut_off[1] + 40 and cut_off[2] > reached[2] + 40
    assert (255, 200, 0) in {
        colour for _, colour in picture.crop((24, 72, 280, 136)).getcolors(1 << 16)
    }


def test_format_cases_do_not_crash_it(cases):
    assert len(check(cases).levels) > 50


def test_other_games_maps(real_maps):
    report = check(real_maps)
    assert set(codes(report)) == {"no-map", "missing-file", "no-walls"}
    assert len(list(text.as_lines(report))) < 40
    for problem in (each for each in report.problems if each.code == "no-map"):
        assert not report.levels[problem.file].by_id[problem.object].to.exists()


@pytest.mark.parametrize(
    ("x", "y", "mend"),
    [(64, 48, None), (66.5, 47, None), (77, 50, "X 64, Y 48"), (64, 100, None)],
)
def test_a_gate_that_was_dropped_beside_its_gap(tmp_path, x, y, mend):
    gate = thing("gate", shape={"x": x, "y": y, "width": 16, "height": 16, "point": False})
    rows = ["@........", *["........."] * 2, "####.####", *["........."] * 5]
    problems = check(write_map(tmp_path / "a.tmj", "\n".join(rows), objects=[gate])).problems
    assert [(each.code, mend in each.message) for each in problems] == (
        [("leaky-gate", True)] if mend else []
    )
