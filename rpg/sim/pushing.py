"""Blocks that slide, and the plates that they and the player press."""

import numpy as np

from rpg.sim.effects import Travel
from rpg.sim.events import EventKind
from rpg.sim.game_core import GameCore
from rpg.sim.obstacles import PLACED, Block
from rpg.sim.player import Player
from rpg.sim.rulebook import Trigger
from rpg.sim.thing import Thing
from rpg.space.grid import Box, centre_of, grown, overlap, shifted
from rpg.space.walls import Passage
from rpg.tiled.model import Point

SLIDE_TICKS = 9
_LEAN_TICKS = 8  # brushing past a block must not move it
_SLACK_TILES = 1 / 8  # a block fits where a shape juts into its cell by less than this


def slide(game: GameCore, block: Block, player: Player) -> bool:
    """Move the block a cell away from a player who leans on it, if there is room."""
    box, (x, y) = block.box(game), player.position
    dx, dy = (x < box[0]) - (x > box[2]), (y < box[1]) - (y > box[3])
    leans = player.pushing[0] * dx + player.pushing[1] * dy > 0 and player.stalled >= _LEAN_TICKS
    if not leans or (dx and dy) or not _is_free(game, block, ahead_of(block, box, dx, dy)):
        return False
    memory, (width, height) = game.memory(block), game.level.grid.room
    columns, rows = block.cells_moved(memory)
    memory["moved"], memory["from"] = [columns + dx, rows + dy], list(block.area.box)
    memory["slide"] = [game.ticks + SLIDE_TICKS, dx * width, dy * height]
    player.stalled, player.route = 0, []
    game.mark_walls_stale()
    game.emit(EventKind.SLID, centre_of(box))
    return True


def side_to_push(game: GameCore, player: Player, goal: Point) -> Point:
    """A click on a block is taken for one on the side of it that faces the player."""
    for block in game.place.within_touch(game.place.index.blocks):
        left, top, right, bottom = box = block.box(game)
        if overlap((*goal, *goal), box):
            x, y = centre_of(box)
            dx, dy = player.position[0] - x, player.position[1] - y
            if abs(dx) > abs(dy):
                return right - 1 if dx > 0 else left + 1, y
            return x, bottom - 1 if dy > 0 else top + 1
    return goal


def ahead_of(block: Block, box: Box, dx: int, dy: int) -> Box:
    """The ground that must be free for a block in that box to slide that way."""
    grid = block.level.grid
    left, top, right, bottom = shifted(box, dx * grid.room[0], dy * grid.room[1])
    left, right = (box[2], right) if dx > 0 else (left, box[0]) if dx else (left, right)
    top, bottom = (box[3], bottom) if dy > 0 else (top, box[1]) if dy else (top, bottom)
    return grown((left, top, right, bottom), -_SLACK_TILES * min(grid.room))


def rests_on(box: Box, plate: Thing) -> bool:
    """Does a block in that box press the plate?"""
    if not overlap(box, plate.area.box):
        return False
    covers_it = overlap((*plate.position, *plate.position), box)
    return bool(covers_it or plate.area.contains(*centre_of(box)))


def press_plates(game: GameCore, *, leaving: bool = False) -> None:
    """With `leaving`, only blocks hold plates down."""
    place = game.place
    blocks = {each: each.box(game) for each in place.present(place.index.blocks)}
    placed: set[Thing] = set()
    for plate in place.index.plates:
        game.take_back_if_edited(plate)
        on_its_floor = (each for each in blocks if each.floor_number == plate.floor_number)
        placed.update(resting := [each for each in on_its_floor if rests_on(blocks[each], plate)])
        pressed = bool(resting)
        if not (pressed or leaving or plate.stated.get("heavy")):
            pressed = any(_stands_on(player, plate) for player in game.players)
        pressed = pressed and plate.id not in place.absent
        if pressed != bool(place.memories.get(plate.id)):
            game.run_rules(plate, Trigger.PRESS if pressed else Trigger.RELEASE)
    for block in blocks:
        if place.has_mark(block, PLACED) != (block in placed):
            game.memory(block)[PLACED] = block in placed


def reset_blocks(game: GameCore) -> None:
    """Send home each block that is on no plate, and any that lies where one of those belongs."""
    index, kept = game.place.index, []
    for block in index.blocks:
        plates = (each for each in index.plates if each.floor_number == block.floor_number)
        if any(rests_on(block.box(game), each) for each in plates):
            kept.append(block)
    going = [each for each in index.blocks if each not in kept]
    for block in going:
        game.memory(block).clear()
        same_floor = (each for each in kept if each.floor_number == block.floor_number)
        going += [e for e in same_floor if e not in going and overlap(e.box(game), block.area.box)]


def _stands_on(player: Player, plate: Thing) -> bool:
    near = player.in_play and overlap(player.box, plate.area.box)
    return bool(
        near and player.floor == plate.floor_number and plate.area.contains(*player.position)
    )


def _is_free(game: GameCore, block: Block, box: Box) -> bool:
    """A block never covers a way out."""
    place, floor = game.place, block.floor_number
    if place.walls_on(floor).check(*box) is not Passage.PASS:
        return False
    things = [each for each in place.present() if each.floor_number == floor]
    taken = [each.solid_box(game) for each in things]
    taken += [each.area.box for each in things if each.effects_of_kind(Travel)]
    taken += [each.box for each in game.level.floors.flights if floor in (each.lower, each.upper)]
    taken += [each.box for each in game.players if each.in_play and each.floor == floor]
    if any(each and overlap(each, box) for each in taken):
        return False
    packs = (each for each in game.monsters.packs if each.breed.floor == floor)
    bodies = (np.vstack([each.position - each.half, each.position + each.half]) for each in packs)
    return not any(overlap(tuple(each), box).any() for each in bodies)
