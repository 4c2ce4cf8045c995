import pytest

from rpg.space.walls import Passage
from rpg.view.stage.debug import report as debug_report
from tests.pictures import play, run, thing
from tests.sim.test_seams import world
from tests.stage.screen import Screen, field, same


def test_the_cell_and_its_eight_neighbours_get_their_verdicts():
    game = play("""
        .#.
        @..
        ...
    """)
    marks = {Passage.PASS: ".", Passage.WALL: "#", Passage.MAP_LIMIT: "x"}
    assert "".join(marks[verdict] for _, verdict in debug_report.checked_cells(game)) == "x.#x..x.."


def test_a_large_body_checks_a_wider_ring():
    assert len(list(debug_report.checked_cells(play(field(9, 9, spawn=(4, 4)), size=3.0)))) == 25


def test_the_pointer_names_what_blocks_any_part_of_its_tile():
    game = play("@#p.", p=thing("wall", "post", shape={"width": 4, "height": 4}))
    layer, post, nothing, outside = (
        debug_report.blockers_at(game, (x, 12)) for x in (24, 44, 56, -1)
    )
    assert "layer 'wall'" in layer[0] and "'post'" in post[0]
    assert (nothing, outside) == ([], ["map limit"])


def test_the_report_follows_the_game():
    game = play("#@.....W", W=thing("monster", damage=0))

    def report():
        return "\n".join(debug_report.lines(game, (40, 8), [], 59.7, 0.0312))

    assert all(
        each in report() for each in ("60 fps, longest frame 31 ms", "Pointer: tile 2, 0", "apart")
    )
    run(game, 3, move=(-1, 0))
    assert "Last step: wall" in report() and "overlapping" in report()
    assert "NO-CLIP" not in report()
    game.no_clip = True
    assert "NO-CLIP" in report()


@pytest.mark.parametrize(
    "orientation", ["orthogonal", "isometric", "oblique", "staggered", "hexagonal"]
)
def test_walls_and_the_pointers_tile_are_marked(ctx, orientation):
    fields = {"orientation": orientation, "hexsidelength": 8, "skewx": -5}
    game = play(field(8, 8, spawn=(1, 6), **{"#": (6, 1)}), fields=fields)
    screen = Screen(ctx, game, (640, 480), 2)
    wall, ground = screen.cell(6, 1), screen.cell(3, 0)
    screen.stage.debug = True
    assert screen.cell(6, 1)[..., 0].mean() > wall[..., 0].mean() + 20
    unmarked = screen.cell(3, 0)
    screen.stage.pointer = screen.stage.camera.tile_to_screen(3, 0)
    assert not same(screen.cell(3, 0), unmarked)
    screen.stage.debug = False
    assert same(screen.cell(3, 0), ground)


def test_the_pointer_looks_into_a_neighbouring_map(tmp_path):
    game = world(tmp_path, "@.", ".#")
    found = [debug_report.blockers_at(game, (x, 8)) for x in (40, 56, 72)]
    assert found == [[], ["a wall of east.tmj"], ["map limit"]]
