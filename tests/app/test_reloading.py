import json
import shutil
import time

import pytest

from tests.app.desktop import PATIENCE_SECONDS
from tests.pictures import TILES, run, tap, thing, tile_of, write_map
from tests.story.stories import node, story, watch


def until(playthrough, holds):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        assert time.monotonic() < deadline
        playthrough.reload_if_edited()
        time.sleep(0.01)


def test_a_wall_painted_over_the_player_eases_them_out_with_what_they_carry(
    open_playthrough, tmp_path
):
    path = write_map(tmp_path / "a.tmj", "@k....", k=thing("item", "key"))
    playthrough = open_playthrough(path)
    run(playthrough.game, 0.7, move=(1, 0))
    assert tile_of(playthrough.game) == (3, 0)
    # As editors do: a new file, renamed over the old.
    write_map(tmp_path / "a.tmj.tmp", "@k##..", k=thing("item", "key")).replace(path)
    until(playthrough, lambda: playthrough.game.level.is_wall(3, 0))
    assert tile_of(playthrough.game) == (4, 0)
    assert playthrough.game.inventory == {"key": 1}


@pytest.mark.parametrize("fault", ["cut short", "deleted"])
@pytest.mark.parametrize("name", ["a.tmj", "art/t.tsj", "art/t.png", "art/hero.png"])
def test_a_broken_file_leaves_the_last_good_map_until_it_is_mended(
    open_playthrough, tmp_path, name, fault
):
    (tmp_path / "art").mkdir()
    for picture in ("t.png", "hero.png"):
        shutil.copy(TILES, tmp_path / "art" / picture)
    tileset = {"name": "t", "image": "t.png", "tilewidth": 16, "tileheight": 16}
    (tmp_path / "art/t.tsj").write_text(json.dumps(tileset))
    fields = {"tilesets": [{"firstgid": 1, "source": "art/t.tsj"}]}
    path = write_map(tmp_path / "a.tmj", "@.#", fields=fields, sprite="art/hero.png")
    playthrough, file = open_playthrough(path), tmp_path / name
    good, whole = playthrough.game, file.read_bytes()
    if fault == "deleted":
        file.unlink()
    else:
        file.write_bytes(whole[: len(whole) // 2])
    until(playthrough, lambda: playthrough.file_error)
    assert file.name in playthrough.file_error
    assert playthrough.game is good
    file.write_bytes(whole)
    until(playthrough, lambda: not playthrough.file_error)
    assert playthrough.game is not good


def test_a_map_that_was_left_is_fresh_on_coming_back(open_playthrough, controls, tmp_path):
    back = thing("door", to="a.tmj")
    room = write_map(tmp_path / "room.tmj", "@D.", D=back)
    playthrough = open_playthrough(
        write_map(tmp_path / "a.tmj", "D@", D=thing("door", to="room.tmj"))
    )
    for key, then in (("LEFT", "room.tmj"), ("RIGHT", "a.tmj")):
        controls.press(key)
        until(
            playthrough,
            lambda then=then: (
                playthrough.tick(controls) and playthrough.game.level.path.name == then
            ),
        )
    write_map(room, "@D#", D=back)
    until(playthrough, lambda: playthrough.game.library.level(room).is_wall(2, 0))
    assert playthrough.game.level.path.name == "a.tmj"


def test_a_neighbour_in_a_world_is_reloaded(open_playthrough, tmp_path):
    write_map(tmp_path / "west.tmj", "@..")
    east = write_map(tmp_path / "east.tmj", "...")
    parts = [{"fileName": "west.tmj", "x": 0, "y": 0}, {"fileName": "east.tmj", "x": 48, "y": 0}]
    (tmp_path / "all.world").write_text(json.dumps({"type": "world", "maps": parts}))
    playthrough = open_playthrough(tmp_path / "all.world")
    write_map(east, ".#.")
    until(playthrough, lambda: playthrough.game.library.level(east).is_wall(1, 0))
    assert playthrough.game.library.start.world


def test_a_folder_that_is_deleted_and_made_again_is_still_watched(open_playthrough, tmp_path):
    folder = tmp_path / "game"
    folder.mkdir()
    playthrough = open_playthrough(write_map(folder / "a.tmj", "@..."))
    shutil.rmtree(folder)
    until(playthrough, lambda: playthrough.file_error)
    folder.mkdir()
    for column, picture in ((2, "@.#."), (3, "@..#")):
        write_map(folder / "a.tmj", picture)
        until(playthrough, lambda column=column: playthrough.game.level.is_wall(column, 0))


def test_a_script_is_reloaded_in_mid_talk_and_a_broken_one_is_not(open_playthrough, tmp_path):
    playthrough = open_playthrough(story(tmp_path, "One.\nTwo.").level.path)
    tap(playthrough.game, interact=True)
    (tmp_path / "story.yarn").write_text(node("One.\n<<if>>"))
    until(playthrough, lambda: playthrough.file_error.startswith("story.yarn: line 4"))
    assert playthrough.game.dialogue.text == "One."
    (tmp_path / "story.yarn").write_text(node("One!\n<<jump More>>"))
    until(playthrough, lambda: playthrough.typewriter.speech.text == "One!")
    (tmp_path / "new.yarn").write_text(node("Three.", "More"))
    until(playthrough, lambda: "More" in playthrough.game.story.program.nodes)
    assert watch(playthrough.game)[0] == ["One!", "Three."]
