"""The people's portraits, as strips of moods, and the bubbles of `<<emote>>`."""

from collections.abc import Callable

from art.picture import Picture, grids, sheet
from art.walkers import OUTFITS

SIDE = 48
MOODS = ("neutral", "happy", "sad", "angry", "surprised")
BROWN, GOLD, WHITE, DARK, STEEL = "nop", "XYZ", "34w", "kmn", "234"

# For the left eye: the height of its brow's outer and inner ends.
_BROWS = {
    "neutral": (21, 21),
    "happy": (21, 20),
    "sad": (22, 19),
    "angry": (19, 23),
    "surprised": (19, 18),
}


def bust(outfit: str) -> Picture:
    """Shoulders, neck, ears and a bare head."""
    tunic, scarf = outfit[1:4], outfit[4:]
    picture = Picture(SIDE, SIDE).ball(24, 50, 18, 11, tunic)
    picture.ball(24, 40.5, 10, 4, scarf)
    picture.ball(10.5, 28, 2.5, 3.5, "tts").ball(37.5, 28, 2.5, 3.5, "tts")
    head = picture.oval(24, 23, 13, 14) | picture.oval(24, 29, 12.5, 11)
    return picture.fill(head, "t").fill(head & picture.oval(23, 23, 13, 16), "s")


def face(picture: Picture, mood: str, brow: str) -> Picture:
    outer, inner = _BROWS[mood]
    for x, outward in ((17, -1), (29, 1)):
        ends = (x + 0.5 + 2 * outward, outer), (x + 0.5 - 2 * outward, inner)
        picture.fill(picture.stroke(*ends), brow)
        eye = grids("portraits")[f"eye-{mood}"][0]
        picture.paste(eye if outward < 0 else eye.mirror(), x - 2, 23)
    picture.rect(23, 30, 2, 1, "t")
    if mood in ("happy", "angry"):
        colour = "S" if mood == "happy" else "D"
        picture.fill(
            (picture.box(13, 30, 4, 1) | picture.box(31, 30, 4, 1)) & picture.has("st"), colour
        )
    if mood == "sad":
        picture.rect(15, 29, 1, 3, "K").rect(15, 29, 1, 1, "L")
    return picture.paste(grids("portraits")[f"mouth-{mood}"][0], 20, 33)


def hair(picture: Picture, tones: str, *fringe: tuple[int, int]) -> Picture:
    """A cap of hair, down to a line through the fringe's points."""
    shape = picture.oval(24, 21, 15.5, 15) & picture.polygon((0, 0), *fringe, (47, 0))
    picture.lit(shape, tones, 2)
    return picture.fill(shape & picture.stroke((15, 12), (18, 10), (22, 9)), tones[2])


def _sideburns(picture: Picture, tones: str) -> Picture:
    return picture.ball(11, 22, 3, 5, tones).ball(37, 22, 3, 5, tones)


def beard(picture: Picture, tones: str, length: int) -> Picture:
    shape = picture.oval(24, 32, 13, length) & (picture.y > 31) | picture.oval(24, 33, 8, 2.5)
    return picture.lit(shape | picture.box(11, 27, 2, 6) | picture.box(35, 27, 2, 6), tones, 2)


def moustache(picture: Picture) -> Picture:
    for x in (20, 28):
        picture.fill(picture.oval(x, 32, 4.5, 1.4), "m")
    return picture.rect(14, 30, 2, 2, "m").rect(32, 30, 2, 2, "m")


def _hero(picture: Picture) -> Picture:
    fringe = (9, 28), (13, 21), (15, 16), (20, 18), (22, 15), (27, 18), (31, 15), (35, 21), (38, 28)
    for x, lean in ((22, 3), (27, 6)):
        picture.lit(picture.polygon((x - 3, 9), (x + lean, 3), (x + 4, 9)), BROWN)
    return hair(picture, BROWN, *fringe)


def _bunches(picture: Picture, tones: str, ribbon: str) -> Picture:
    for x in (6, 42):
        picture.ball(x, 26, 4.5, 10, tones)
    fringe = (9, 31), (13, 22), (16, 16), (22, 16), (24, 13), (26, 16), (32, 16), (35, 22), (38, 31)
    hair(picture, tones, *fringe)
    return picture.ball(9, 14, 3, 3, ribbon).ball(39, 14, 3, 3, ribbon)


def _hat(picture: Picture, tones: str, band: str) -> Picture:
    moustache(_sideburns(picture, DARK))
    picture.lit(picture.oval(24, 13, 16, 10) & (picture.y < 15), tones, 2)
    return picture.lit(picture.box(9, 13, 30, 4), band)


def _merchant(picture: Picture) -> Picture:
    _hat(picture, "PQR", GOLD).fill(picture.stroke((12, 12), (22, 5)), "R")
    return picture.lit(picture.oval(26, 6, 2, 5), GOLD).ball(24, 14, 3, 3, "BCD")


def _baker(picture: Picture) -> Picture:
    _hat(picture, WHITE, WHITE)
    for x, y in ((14, 8), (34, 8), (24, 6)):
        picture.ball(x, y, 7.5, 5, "4ww")
    return picture


def _farmer(picture: Picture) -> Picture:
    _sideburns(picture, "mno").ball(24, 14, 22, 3.6, "pqr")
    picture.lit(picture.oval(24, 12, 12, 9) & (picture.y < 13), "pqr")
    picture.rect(12, 10, 24, 3, "C").rect(12, 12, 24, 1, "B")
    return picture.fill(picture.oval(24, 35, 10, 4.5) & ((picture.x + picture.y * 2) % 4 == 0), "t")


def _guard(picture: Picture) -> Picture:
    helmet = picture.oval(24, 21, 15.5, 15) & ((picture.y < 17) | (abs(picture.x - 23.5) > 11))
    picture.lit(helmet | picture.box(8, 21, 5, 13) | picture.box(35, 21, 5, 13), STEEL, 2)
    picture.block(9, 14, 30, 3, "123").block(22, 14, 4, 13, STEEL).rect(16, 9, 3, 2, "w")
    return picture.ball(24, 5, 3, 4, "BCD")


# What each wears on a bare head, and the colour of their brows.
_HEADS: dict[str, tuple[Callable[[Picture], Picture], str]] = {
    "hero": (_hero, "m"),
    "elder": (lambda p: beard(_sideburns(p, WHITE), WHITE, 14).ball(19, 13, 4, 2, "srr"), "3"),
    "merchant": (_merchant, "m"),
    "guard": (_guard, "m"),
    "girl": (lambda p: _bunches(p, GOLD, "BCD"), "X"),
    "farmer": (_farmer, "n"),
    "baker": (_baker, "m"),
    "woodcutter": (lambda p: beard(_sideburns(p, "mno"), "mno", 11), "m"),
    "hermit": (lambda p: _bunches(p, WHITE, "IJK"), "2"),
}


def portrait(name: str, mood: str) -> Picture:
    dress, brow = _HEADS[name]
    return face(dress(bust(OUTFITS[name])), mood, brow).outline()


def bubble(sign: Picture) -> Picture:
    picture = Picture(13, 13).rect(1, 0, 11, 11, "w").rect(0, 1, 13, 9, "w").rect(1, 10, 11, 1, "4")
    return picture.rect(5, 11, 3, 1, "4").rect(6, 12, 1, 1, "4").paste(sign, 2, 1).inked()


def build() -> None:
    for name in _HEADS:
        sheet([portrait(name, mood) for mood in MOODS]).save(f"sprites/portraits/{name}.png")
    bubbles = [bubble(sign) for sign in grids("portraits")["emotes"]]
    sheet(bubbles).save("sprites/effects/emotes.png")
