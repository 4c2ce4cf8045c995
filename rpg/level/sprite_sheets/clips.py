"""Named animations, from whatever source, put together as a sheet."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rpg.level.sprite_sheets.animation_names import meaning_of
from rpg.level.sprite_sheets.sheet import ACTIONS, DOWN, FACINGS, LEFT, RIGHT, UP, Pixels, Sheet
from rpg.tiled import limits
from rpg.tiled.errors import MapError
from rpg.tiled.images import ImageSource

_MOST_FRAMES = 48  # in one animation, once all are equally long
_SIDES = LEFT, RIGHT


class Cel(NamedTuple):
    """One frame's part of an image. Frames of different sizes share their centre."""

    image: ImageSource
    rect: tuple[int, int, int, int]  # x, y, width and height within the image
    milliseconds: int = 100
    frame_size: tuple[int, int] | None = None  # before its clear margins were trimmed off
    offset: tuple[int, int] = (0, 0)  # within that frame
    rotated: bool = False  # packed a quarter turn clockwise


class Clip(NamedTuple):
    name: str
    cels: tuple[Cel, ...]


class _View(NamedTuple):
    """What one action shows for one facing."""

    clip: Clip
    mirrored: bool = False


@lru_cache(maxsize=64)
def assemble(path: Path, kind: str, clips: tuple[Clip, ...], owner: str = "") -> Sheet:
    """`owner` names one of the wanted character's clips, in case there are several characters.

    Raises MapError.
    """
    named = _by_meaning(clips, owner)
    walk = named.get("walk", {})
    views = {action: _four_ways(named[action]) for action in ("walk", *ACTIONS) if action in named}
    if not walk:
        # What does not walk goes through its frames by the clock.
        idle = views.pop("idle", [_View(clips[0])])
        views["walk"] = idle if set(named.get("idle", ())) - {None, DOWN} else idle[:1]
        views |= {"idle": idle} if len(views["walk"]) > 1 else {}
    elif "idle" in views:
        # Someone who stops should not turn round for want of an idle pose.
        for facing, (clip, mirrored) in enumerate(views["walk"]):
            if _has(walk, facing) and not _has(named["idle"], facing) and facing != DOWN:
                views["idle"][facing] = _View(clip._replace(cels=clip.cels[:1]), mirrored)
    sheets = _drawn(path, views)
    body = sheets.pop("walk")
    actions = {name: replace(each, rise=each.rise - body.rise) for name, each in sheets.items()}
    used = dict.fromkeys(view.clip.name for each in views.values() for view in each)
    return replace(
        body,
        actions=actions,
        rise=0,
        files=frozenset({path, *(cel.image.path for clip in clips for cel in clip.cels)}),
        how=f"{kind}, using {', '.join(repr(name) for name in used if name) or 'all its frames'}",
        doubt=_doubt(clips, used, is_named=bool(walk or "idle" in named)),
    )


def _doubt(clips: Sequence[Clip], used: Collection[str], is_named: bool) -> str:
    if not is_named:
        return "none of its animations has a name such as 'walk-down'" if len(clips) > 1 else ""
    counts = Counter(clip.name for clip in set(clips) if len(clip.cels) > 1 and clip.name in used)
    twice = next((name for name in sorted(counts) if counts[name] > 1), None)
    return f"several animations are called '{twice}', and only one is shown" if twice else ""


def _by_meaning(clips: Sequence[Clip], owner: str) -> dict[str, dict[int | None, Clip]]:
    """Action -> facing -> the clip with the plainest name."""
    meant = [(meaning_of(clip.name), clip) for clip in clips]
    meant.sort(key=lambda each: (each[0].action != "walk", each[0].rank, len(each[1].cels) == 1))
    meant = [(meaning, clip) for meaning, clip in meant if meaning.action]
    own_words = meaning_of(owner or (meant[0][1].name if meant else "")).other_words
    found: dict[str, dict[int | None, Clip]] = {}
    for (action, facing, words, _), clip in meant:
        if action and (words <= own_words or words >= own_words):
            found.setdefault(action, {}).setdefault(facing, clip)
    return found


def _has(clips: dict[int | None, Clip], facing: int) -> bool:
    return facing in clips or (facing in _SIDES and any(side in clips for side in _SIDES))


def _four_ways(clips: dict[int | None, Clip]) -> list[_View]:
    """A missing side is the other one mirrored. A clip with no direction is taken to face right."""
    stand_ins = {
        DOWN: (DOWN, None, RIGHT, LEFT, UP),
        LEFT: (LEFT, RIGHT, None, DOWN, UP),
        RIGHT: (RIGHT, LEFT, None, DOWN, UP),
        UP: (UP, None, DOWN, RIGHT, LEFT),
    }
    views = []
    for facing in range(len(FACINGS)):
        used = next(each for each in stand_ins[facing] if each in clips)
        mirrored = (facing, used) in ((LEFT, RIGHT), (RIGHT, LEFT), (LEFT, None))
        views.append(_View(clips[used], mirrored))
    return views


def _drawn(path: Path, views: dict[str, list[_View]]) -> dict[str, Sheet]:
    pixels_of = cache(ImageSource.pixels)
    sheets = {}
    for action, facings in views.items():
        count = max(_steps(clip.cels) for clip, _ in facings)
        sizes = (cel.frame_size or cel.rect[2:] for clip, _ in facings for cel in clip.cels)
        width, height = map(max, zip(*sizes, strict=True))
        if width * height * count * len(facings) > limits.IMAGE_PIXELS // 2:
            raise MapError(path, f"its frames of {width}x{height} pixels are too large; crop them")
        frames = np.zeros((len(facings), count, height, width, 4), np.uint8)
        for row, (clip, mirrored) in zip(frames, facings, strict=True):
            for frame, cel in zip(row, _evenly(clip.cels, count), strict=True):
                _paste(frame[:, ::-1] if mirrored else frame, cel, pixels_of(cel.image))
        seconds = max(sum(cel.milliseconds for cel in clip.cels) for clip, _ in facings) / 1000
        if frames[..., 3].any():
            sheets[action] = _trimmed(frames, seconds / count)
        elif action == "walk":
            raise MapError(path, "the frames that it names are empty; export it again")
    return sheets


def _steps(cels: Sequence[Cel]) -> int:
    """How many frames of equal length show each cel for about its own time."""
    times = [cel.milliseconds for cel in cels]
    return max(len(cels), min(_MOST_FRAMES, round(sum(times) / min(times))))


def _evenly(cels: Sequence[Cel], count: int) -> Iterable[Cel]:
    if count == len(cels):
        return cels
    ends = np.cumsum([cel.milliseconds for cel in cels])
    middles = (np.arange(count) + 0.5) * ends[-1] / count
    return (cels[each] for each in np.searchsorted(ends, middles))


def _paste(frame: Pixels, cel: Cel, image: Pixels) -> None:
    x, y, width, height = cel.rect
    if cel.rotated:
        part = np.rot90(image[y : y + width, x : x + height])
    else:
        part = image[y : y + height, x : x + width]
    frame_width, frame_height = cel.frame_size or (width, height)
    left = (frame.shape[1] - frame_width) // 2 + cel.offset[0]
    top = (frame.shape[0] - frame_height) // 2 + cel.offset[1]
    room = frame[top : top + part.shape[0], left : left + part.shape[1]]
    room[:] = part[: room.shape[0], : room.shape[1]]


def _trimmed(frames: Pixels, frame_seconds: float) -> Sheet:
    """Without clear margins, so that a figure stands on its feet and is hit where it is drawn."""
    ink = np.max(frames[..., 3], axis=(0, 1)) > 0
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    height, width = ink.shape
    top, bottom, margin = rows[0], rows[-1] + 1, min(columns[0], width - 1 - columns[-1])
    kept = frames[:, :, top:bottom, margin : width - margin].copy()
    return Sheet(kept, frame_seconds=frame_seconds, rise=float(height - top - bottom) / 2)
