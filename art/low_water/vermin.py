"""What lives in the two dungeons. Each has a walk, and a pose for an attack that is coming."""

from collections.abc import Callable
from functools import partial

from art.low_water.works import SPRITES, crystal
from art.picture import Picture, sheet
from art.walkers import VIEWS

Draw = Callable[[str, int, bool], Picture]  # the view, the step, and whether it attacks


def _eyes(frame: Picture, view: str, x: int, y: int, apart: int, size: int, tone: str) -> None:
    for dx in {"down": (-apart - size, apart), "left": (-apart - size - 2, apart - 3), "up": ()}[
        view
    ]:
        frame.rect(x + dx, y, size, size + 1, tone)


def saltling(view: str, step: int, attacks: bool) -> Picture:
    frame, bob, swing = Picture(18, 18), step % 2, (0, 1, 0, -1)[step]
    frame.block(5, 13 + swing, 3, 3, "PQR").block(10, 13 - swing, 3, 3, "PQR")
    crystal(crystal(frame, 6, 8 + bob, 6, 2, -1), 11, 8 + bob, 7, 2, 1)
    frame.block(3, 6 + bob, 12, 8, "uxw").rect(4, 12 + bob, 11, 1, "v")
    for x in (1, 15):
        frame.block(x, (5 if attacks else 10) + bob, 2, 3, "RSw")
    _eyes(frame, view, 9, 8 + bob, 1, 2, "B" if attacks else "#")
    return frame.outline().shadow(9, 16, 7, 2)


def grist(view: str, step: int, attacks: bool) -> Picture:
    """A heap of salt that wears a millstone for a belly."""
    frame, bob, swing = Picture(36, 36), step % 2, (0, 1, 0, -1)[step]
    frame.block(9, 28 + swing, 7, 6, "uvx").block(20, 28 - swing, 7, 6, "uvx").outline()
    for x, height, lean in ((9, 10, -3), (26, 11, 3), (17, 11, 0)):
        crystal(frame, x, 12 + bob, height, 3, lean)
    frame.paste(Picture(24, 22).ball(12, 11, 12, 11, "uxw").inked(), 5, 7 + bob)
    if view != "up":
        stone = Picture(14, 12).ball(7, 6, 7, 6, "123").rect(5, 4, 4, 4, "#").inked()
        frame.paste(stone, 10 if view == "down" else 6, 17 + bob)
    fist = Picture(7, 9).ball(3.5, 4.5, 3.5, 4.5, "RSw").inked()
    for x, way in ((0, 1), (27, -1)):
        frame.paste(fist, x, (4 if attacks else 17) + swing * way)
    _eyes(frame, view, 18, 12 + bob, 2, 3, "C" if attacks else "#")
    return frame.shadow(18, 33, 15, 3)


def moth(view: str, step: int, attacks: bool) -> Picture:
    frame, span = Picture(18, 18), (4, 3, 1.8, 3)[step]
    for side in (-1, 1):
        frame.ball(9 + side * span, 10, span - 0.8, 2.5, "MNO")
        frame.ball(9 + side * span, 6, span, 3.5, "Orw")
        frame.rect(int(8.5 + side * (span + 1)), 5, 1, 2, "Q").rect(
            8 + (side > 0) * 2, 2, 1, 2, "q"
        )
    frame.block(8, 4, 3, 8, "mno")
    if view != "up":
        frame.rect(8, 5, 1, 1, "D" if attacks else "Z").rect(10, 5, 1, 1, "D" if attacks else "Z")
    return frame.outline().shadow(9, 16.5, 4, 1.5)


def dowager(view: str, step: int, attacks: bool) -> Picture:
    """The mother of the moths. The eyes on her wings redden before she shakes salt from them."""
    frame, span = Picture(40, 40), (9, 7.5, 5.5, 7.5)[step]
    for side in (-1, 1):
        frame.ball(20 + side * (span - 1), 25, span - 2, 6, "MNO")
        wing = Picture(40, 40).ball(20 + side * span, 15, span, 8, "Orw")
        wing.ball(20 + side * (span + 2), 14, span / 2.5, 3.5, "BCD" if attacks else "PQR")
        frame.paste(wing.rect(int(19.5 + side * (span + 2)), 13, 1, 2, "w").outline("M"))
        frame.fill(frame.stroke((19.5 + side, 9), (19.5 + side * 5, 3), width=2), "q")
    frame.ball(20, 22, 3, 8, "mno").ball(20, 15, 5, 3, "4ww").ball(20, 11, 3.5, 3, "mno")
    _eyes(frame, view.replace("left", "down"), 20, 10, 1, 1, "Z")
    return frame.outline().shadow(20, 37, 9, 2.5)


def squirt(view: str, step: int, attacks: bool) -> Picture:
    """A sea squirt, which swells before it spits."""
    frame, swell = Picture(18, 18), 1.5 + step % 2 / 2 if attacks else step % 2 / 2
    tones = "CDs" if attacks else "lhi"
    frame.ball(9, 14, 7, 2.5, "123").ball(9, 10, 4.5 + swell, 5 + swell / 2, tones)
    frame.ball(9, 4.5, 3, 2.5, tones).rect(8, 3, 2, 2, "j")
    _eyes(frame, view, 9, 9, 1, 1, "#")
    return frame.outline().shadow(9, 16, 8, 2)


def jelly(view: str, step: int, attacks: bool) -> Picture:
    frame, pulse = Picture(18, 18), (0, 0.6, 1.2, 0.6)[step]
    for x in (5, 8, 11):
        sway = (step + x) % 2
        frame.fill(frame.stroke((x, 8), (x + sway, 11), (x + 1 - sway, 14)), "S")
    bell = Picture(18, 18).ball(9, 7, 6.5 - pulse, 5 + pulse / 2, "YZw" if attacks else "QRS")
    _eyes(frame.paste(bell.crop(0, 0, 18, 9)), view, 9, 6, 1, 1, "#")
    return frame.outline("P").shadow(9, 16.5, 5, 1.5)


def _claw(radius: int, tones: str, gape: int) -> Picture:
    side = radius * 2
    claw = Picture(side, side + 2).ball(radius, radius + 1, radius, radius + 1, tones)
    notch = claw.polygon((radius, radius + 1), (radius - gape, -1), (radius + gape, -1))
    return claw.fill(claw.solid & (claw.y < radius // 3), "r").fill(notch, ".").inked()


def crab(view: str, step: int, attacks: bool) -> Picture:
    frame, bob = Picture(22, 22), step % 2
    for side in (-1, 1):
        for leg in range(2):
            tip = 10.5 + side * (8 - leg * 3), 18 + (step + leg) % 2
            frame.fill(frame.stroke((10.5 + side * 3, 14), tip), "B")
    frame.ball(11, 14 + bob / 2, 6.5, 4, "BCD")
    for x in (8, 12):
        frame.rect(x, 8 + bob, 2, 3, "C" if view == "up" else "w")
        frame.rect(x + (view == "down" and x < 10), 9 + bob, view != "up", 1, "#")
    claw = _claw(2, "BCD", 1 + attacks * bob)
    frame.outline().paste(claw, 0, 4 if attacks else 9 + bob)
    return frame.paste(claw.mirror(), 16, 4 if attacks else 10 - bob).shadow(11, 19, 9, 2)


def bailiff(tones: str, wear: int, view: str, step: int, attacks: bool) -> Picture:
    """A crab always faces the room. `wear` is 1 once its hat is off, and 2 once it cracks."""
    frame, bob = Picture(64, 64), step % 2
    for side in (-1, 1):
        for leg in range(3):
            knee = 31.5 + side * (25 - leg * 4), 44 + leg * 3 - (step + leg) % 2 * 2
            tip = 31.5 + side * (29 - leg * 6), 55 + leg * 2 - (step + leg) % 2 * 2
            limb = Picture(64, 64)
            limb.lit(limb.stroke((31.5 + side * 10, 46), knee, tip, width=3), tones)
            frame.paste(limb.outline())
    shell = Picture(64, 64).ball(32, 48, 15, 9, "pqr").ball(32, 40, 21, 12, tones)
    for x, y in ((17, 35), (21, 32), (44, 36), (41, 32), (47, 40)):
        shell.paste(Picture.parse([".44.", "4k13", ".32."]), x, y)
    chain = shell.oval(32, 40, 15, 12) & ~shell.oval(32, 38, 14, 12) & (shell.y > 41)
    shell.fill(chain, "Y").fill(chain & (shell.x % 3 == 0), "X").ball(32, 53, 3.5, 3.5, "XYZ")
    shell.fill(shell.stroke((26, 45), (29, 43), (34, 43), (37, 45)), "#")
    if wear == 2:
        for crack in (((31, 28), (33, 33), (30, 37)), ((12, 42), (18, 40), (21, 43))):
            shell.fill(shell.stroke(*crack, width=2) & shell.solid, "A")
    if not wear:
        hat = shell.oval(32, 31, 17, 6) | shell.oval(32, 27, 9, 10)
        shell.lit(hat & (shell.y < 32), "#k1").rect(16, 31, 32, 1, "Y").ball(32, 23, 2, 2, "4ww")
    glance = -1 if view == "left" else 0
    for x, inner in ((25, 1), (39, -1)):
        shell.fill(shell.oval(x, 37, 4.5, 4.5), "#").ball(
            x, 37, 3.5, 3.5, "YZZ" if attacks else "4ww"
        )
        shell.rect(x - 1 + glance, 36 + (view != "up"), 2, 3, "#")
        shell.fill(shell.stroke((x - 4 * inner, 32), (x + 4 * inner, 35), width=2), "#")
    frame.paste(shell.outline(), 0, bob)
    for radius, x, way in ((8, 0, 1), (6, 49, -1)):
        y = 10 + bob * 2 if attacks else 30 + (0, 1, 0, -1)[step] * way
        arm = Picture(64, 64)
        arm.lit(arm.stroke((x + radius + 1, y + 14), (32 - way * 19, 42), width=5), tones)
        frame.paste(arm.outline()).paste(_claw(radius, tones, 5 if attacks else 2), x, y)
    return frame.shadow(32, 57, 27, 6)


def _walk(draw: Draw, attacks: bool, mirrors: bool) -> Picture:
    down, left, up = ([draw(view, step, attacks) for step in range(4)] for view in VIEWS)
    return sheet(down + left + ([each.mirror() for each in left] if mirrors else down) + up, 4)


def build() -> None:
    small: dict[str, Draw] = {
        each.__name__: each for each in (saltling, grist, moth, dowager, squirt, jelly, crab)
    }
    phases: dict[str, Draw] = {
        "bailiff": partial(bailiff, "ABC", 0),
        "bailiff-hatless": partial(bailiff, "PQR", 1),
        "bailiff-cracked": partial(bailiff, "BXY", 2),
    }
    for name, draw in (small | phases).items():
        for suffix, attacks in (("", False), (".attack", True)):
            # Mirrored, the Bailiff's great claw would change sides.
            _walk(draw, attacks, name in small).save(f"{SPRITES}/{name}{suffix}.png")
    bubble = Picture(10, 10).ball(5, 5, 4, 4, "UVw")
    bubble.outline("d").save(f"{SPRITES}/bubble.png")
    crystal(Picture(8, 12), 4, 10, 9, 2).save(f"{SPRITES}/salt-dart.png")
