"""People and creatures: 4x4 sheets, rows facing down, left, right, up."""

import math
from collections.abc import Callable
from functools import partial

from art.picture import Picture, grids, sheet

VIEWS = ("down", "left", "up")

# One body serves everybody: its blue tunic and red scarf are swapped for these.
CLOTHES = "HIJKBCD"
OUTFITS = {
    "hero": CLOTHES,
    "elder": "PPQRPQR",
    "merchant": "defgXYZ",
    "guard": "AABC234",
    "girl": "ABCD4ww",
    "farmer": "mefgpqr",
    "baker": "34wwBCD",
    "woodcutter": "ABCCmno",
    "hermit": "HIJK4ww",
}
# These borrow another's head: whose, the colours to swap, and what they become.
BORROWED_HEADS = {
    "baker": ("merchant", "PQRXYZC", "34w34w4"),
    "woodcutter": ("elder", "w43", "onm"),
    "hermit": ("girl", "XYZBC", "34wIJ"),
}


def body(view: str, step: int) -> Picture:
    return grids("people")[f"body-{view}"][(0, 1, 0, 2)[step]]


def person(name: str, view: str, step: int) -> Picture:
    frame = Picture(16, 20).paste(body(view, step).swap(CLOTHES, OUTFITS[name]), 1, 12)
    head, old, new = BORROWED_HEADS.get(name, (name, "", ""))
    frame.paste(grids("people")[head][VIEWS.index(view)].swap(old, new), 1, 1 + step % 2)
    return frame.outline().shadow(8, 18, 6, 2)


def _action_frame(figure: Picture, dx: int, dy: int) -> Picture:
    """A walker's 16x20 frame in the middle of a square one, moved off its shadow."""
    solid = figure.copy().fill(~figure.solid, ".")
    return Picture(36, 36).paste(solid, 10 + dx, 8 + dy)


def hero_attack(view: str, step: int) -> Picture:
    """The sword is drawn back, swept through the way that the hero faces, and brought to rest."""
    ahead_x, ahead_y = {"down": (0, 1), "left": (-1, 0), "up": (0, -1)}[view]
    lunge, turn = (-1, 1, 2, 1)[step], math.radians((95, 45, -10, -60)[step])
    dx, dy = ahead_x * lunge, ahead_y * lunge
    angle = math.atan2(ahead_y, ahead_x) + turn

    def along(reach: float) -> tuple[int, int]:
        x, y = 17.5 + dx + reach * math.cos(angle), 21 + dy + reach * math.sin(angle)
        return round(x), round(y - (4 * (view == "up") * reach / 12))

    sword = Picture(36, 36)
    sword.fill(sword.stroke(along(6), along(12), width=2), "4")
    sword.fill(sword.stroke(along(6), along(13)), "w")
    sword.fill(sword.oval(*(n + 0.5 for n in along(6)), 1.6, 1.6), "Y")
    sword.fill(sword.stroke(along(3), along(4), width=2), "s").outline()
    hero = _action_frame(person("hero", view, (0, 1, 1, 0)[step]), dx, dy)
    under, over = (hero, sword) if view != "up" and step else (sword, hero)
    return under.paste(over).shadow(18, 26, 6, 2)


def hero_hurt(view: str, step: int) -> Picture:
    """Thrown back with shut eyes, and then crouching."""
    figure = Picture(16, 20).paste(body(view, (3, 0)[step]), 1, 12)
    head = grids("people")["hero-hurt"][VIEWS.index(view)]
    figure.paste(head, 1 + (view == "left") * (1 - step), 1 + 2 * step).outline()
    return _action_frame(figure, 0, -2 * (1 - step)).shadow(18, 26, 6, 2)


def imp(view: str, step: int) -> Picture:
    frame = Picture(16, 18).paste(body(view, step).swap(CLOTHES + "st", "kPQRPQRCB"), 1, 10)
    frame.paste(grids("people")["imp"][VIEWS.index(view)], 1, 1 + step % 2)
    return frame.outline().shadow(8, 16, 6, 2)


def four_legged(name: str, width: int, height: int, view: str, step: int) -> Picture:
    parts = grids("creatures")
    trunk = parts[f"{name}-{view}"][0]
    legs = parts[f"{name}-left-legs" if view == "left" else f"{name}-legs"][step]
    x, foot = (width - trunk.width) // 2, 1 + trunk.height + legs.height
    frame = Picture(width, height).paste(legs, x, foot - legs.height)
    frame.paste(trunk, x, foot - legs.height - trunk.height + step % 2)
    return frame.outline().shadow(width / 2, height - 2, trunk.width / 2 - 0.5, 2)


def slime(view: str, step: int) -> Picture:
    rx, ry, lift = ((6, 5, 0), (7, 4, 0), (5, 5.5, 1), (5.5, 5, 2))[step]
    frame = Picture(16, 15)
    cy = 13 - ry - lift
    frame.fill(frame.oval(8, 11.5 - lift, rx, 1.6), "Q").ball(8, cy, rx, ry, "QRS")
    frame.rect(5, int(cy - ry / 2), 2, 1, "w")
    for x in {"down": (5, 10), "left": (4, 7), "up": ()}[view]:
        frame.rect(x, int(cy), 1, 2, "#")
    if view != "up":
        frame.rect(7 if view == "down" else 5, int(cy) + 2, 2, 1, "P")
    return frame.outline().shadow(8, 13, 7, 2)


def bat(view: str, step: int) -> Picture:
    wings = grids("creatures")["bat"][step]
    face = wings.has("Zw")
    frame = Picture(20, 15).paste(wings.swap("Zw", "QQ"), 1, 1)
    if view != "up":
        frame.paste(wings.copy().fill(~face, "."), 1 if view == "down" else 0, 1)
    return frame.outline().shadow(10, 13.5, 4, 1.5)


def _limb(width: int, height: int) -> Picture:
    return Picture(width, height).ball(width / 2, height / 2, width / 2, height / 2, "fgh").inked()


def _boss_trunk(view: str) -> Picture:
    trunk = Picture(20, 15).ball(10, 7.5, 8 if view == "left" else 10, 8, "efg")
    if view != "up":
        trunk.ball(10 if view == "down" else 7, 7, 5, 4.5, "ghi")
    trunk.fill(trunk.stroke((3, 1), (15, 10), width=2) & trunk.solid, "n")
    trunk.block(3, 11, 14, 4, "mno").rect(3, 10, 14, 1, "m")
    if view == "down":
        trunk.block(8, 10, 4, 3, "XYZ")
    return trunk.inked()


def boss(view: str, step: int) -> Picture:
    swing, bob = (0, 1, 0, -1)[step], step % 2
    head = grids("creatures")["boss-head"][VIEWS.index(view)].inked()
    club = grids("creatures")["boss-club"][0].inked()
    frame = Picture(32, 32)
    if view == "left":
        frame.paste(_limb(6, 6), 17 + 3 * swing, 23).paste(_limb(7, 6), 12 - 3 * swing, 23)
        frame.paste(_boss_trunk(view), 9, 9 + bob).paste(head, 8, bob)
        frame.paste(club, 0, 10 + swing).paste(_limb(13, 6), 6, 17 + swing)
        frame.paste(_limb(6, 6), 1, 20 + swing)
    else:
        frame.paste(_limb(7, 7), 7, 22 + swing).paste(_limb(7, 7), 16, 22 - swing)
        frame.paste(_boss_trunk(view), 5, 9 + bob).paste(head, 7, bob)
        frame.paste(_limb(6, 11), 0, 11 - swing).paste(_limb(6, 11), 24, 11 + swing)
        frame.paste(club, 0 if view == "down" else 23, 6 - swing * (1 if view == "down" else -1))
        frame.paste(_limb(6, 5), 0, 19 - swing).paste(_limb(6, 5), 24, 19 + swing)
    return frame.shadow(16, 29, 13, 3)


def build() -> None:
    walkers: dict[str, Callable[[str, int], Picture]] = {
        **{name: partial(person, name) for name in OUTFITS},
        "wolf": partial(four_legged, "wolf", 24, 19),
        "sheep": partial(four_legged, "sheep", 20, 16),
        "slime": slime,
        "bat": bat,
        "imp": imp,
        "boss": boss,
    }
    sheets = {name: (draw, 4) for name, draw in walkers.items()}
    sheets |= {"hero.attack": (hero_attack, 4), "hero.hurt": (hero_hurt, 2)}
    for name, (draw, steps) in sheets.items():
        down, left, up = ([draw(view, step) for step in range(steps)] for view in VIEWS)
        right = [frame.mirror() for frame in left]
        sheet(down + left + right + up, steps).save(f"sprites/walkers/{name}.png")
