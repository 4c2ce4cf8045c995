"""Which of a sheet's actions a body shows: idle, attack or hurt. Play knows nothing of these."""

from collections.abc import Iterator

import numpy as np

from rpg.level.looks import Look
from rpg.sim.breed import Breed, Pack
from rpg.sim.combat import ATTACK_SECONDS
from rpg.sim.crowd import Crowd
from rpg.sim.damage import FLASH_SECONDS
from rpg.sim.input import ticks
from rpg.sim.player import Player
from rpg.space.arrays import Bools, Floats, Ints
from rpg.space.grid import Number
from rpg.view.stage.frame_time import FrameTime

_HURT_SECONDS = 0.35  # longer than the white flash, which would hide the pose
_LUNGE_TILES = 0.6  # a monster this near to touching a player is shown attacking


def player_pose(moment: FrameTime, player: Player, walk_frame: int) -> tuple[Look, int]:
    """The look to draw, and its frame."""
    look, now = player.look, moment.game.ticks
    timed = (
        ("attack", player.attack_ready, ATTACK_SECONDS, ATTACK_SECONDS),
        ("hurt", player.hurt_until, FLASH_SECONDS, _HURT_SECONDS),
    )
    for action, until, timer_seconds, shown_seconds in timed:
        share = (now - until + ticks(timer_seconds)) / ticks(shown_seconds)
        if until and 0 <= share < 1 and moment.running and action in look.sheet.actions:
            return look.doing(action), int(share * look.sheet.actions[action].frames.shape[1])
    if "idle" in look.sheet.actions and not (player.walked_tiles and moment.running):
        return look.doing("idle"), int(_looped(look, "idle", moment.seconds))
    return look, walk_frame


def crowd_poses(
    moment: FrameTime, crowd: Crowd, breed: Breed, which: Ints, walk_frames: Ints
) -> Iterator[tuple[Look, Bools | slice, Number]]:
    """Sorts some creatures of one breed by what they do: a look, those that show it, and frames."""
    look, left = breed.look, np.ones(len(which), bool)
    if not look.sheet.actions:
        yield look, slice(None), walk_frames
        return
    hurt_at = crowd.flash_until[which] - ticks(FLASH_SECONDS)
    hurt_share = (moment.game.ticks - hurt_at) / ticks(_HURT_SECONDS)
    doers = {
        "hurt": (crowd.flash_until[which] > 0) & (hurt_share < 1) & moment.running,
        "attack": _is_attacking(moment, crowd, breed, which) & moment.running,
        "idle": (crowd.walked[which] == 0) | (not moment.running),
    }
    for action, doing in doers.items():
        if action in look.sheet.actions and (chosen := doing & left).any():
            left &= ~chosen
            frames = _looped(look, action, moment.seconds)
            if action == "hurt":
                frames = hurt_share[chosen] * look.sheet.actions[action].frames.shape[1]
            yield look.doing(action), chosen, np.broadcast_to(frames, chosen.sum()).astype(int)
    if left.any():
        yield look, left, walk_frames[left]


def _looped(look: Look, action: str, seconds: float) -> float | Floats:
    return seconds // look.sheet.actions[action].frame_seconds


def _is_attacking(moment: FrameTime, crowd: Crowd, breed: Breed, which: Ints) -> Bools:
    """One that takes aim shows it only then, as a warning. The others attack by touch."""
    game, found = moment.game, np.zeros(len(which), bool)
    if crowd is not game.monsters or "attack" not in breed.look.sheet.actions:
        return found
    winding_up = breed.behaviour.winding_up(game, Pack(crowd.data[:, which], breed))
    if winding_up is not None:
        return winding_up
    x, y = crowd.position[:, which]
    for player in game.players:
        if player.in_play and breed.damage:
            reach = (breed.look.size[0] + player.look.size[0]) / 2 + _LUNGE_TILES * moment.grid.unit
            found |= np.hypot(x - player.position[0], y - player.position[1]) < reach
    return found
