"""Dungeon pieces, and goods for shops: 16x16 frames in a row."""

from art.picture import Picture, grids, sheet
from art.things import framed


def block() -> Picture:
    stone = Picture(16, 16, "#").block(1, 1, 14, 10, "34w").block(1, 11, 14, 4, "123")
    return stone.block(4, 3, 8, 6, "w32").rect(7, 5, 2, 2, "Y")


def plate(pressed: bool) -> Picture:
    frame = Picture(16, 16).block(1, 1, 14, 14, "3k1").rect(2, 2, 12, 12, "k")
    if pressed:
        return frame.block(3, 4, 10, 9, "gfe").rect(6, 7, 4, 3, "h")
    return frame.rect(3, 11, 10, 2, "X").block(3, 2, 10, 9, "YYZ").block(6, 5, 4, 3, "ZXX")


def pot() -> Picture:
    frame = Picture(16, 16).ball(8, 9, 6, 5.5, "nop")
    frame.fill(frame.solid & frame.box(0, 9, 16, 1) & (frame.x % 3 > 0), "r")
    frame.fill(frame.oval(8, 3.5, 4.5, 2.2), "q").fill(frame.oval(8, 3.5, 3, 1.1), "m")
    return frame.outline().shadow(8, 14.5, 7, 1.5)


def shrub() -> Picture:
    frame = Picture(16, 16)
    for x, y in ((8, 5), (4.5, 8), (11.5, 8), (5.5, 11), (10.5, 11), (8, 8)):
        frame.ball(x, y, 3.6, 3.6, "fhi")
    return frame.outline("d").shadow(8, 14.5, 7, 1.5)


def cracked(picture: Picture, colour: str) -> Picture:
    for line in (((8, 1), (6, 5), (9, 8), (7, 11), (8, 14)), ((9, 8), (13, 7)), ((6, 5), (3, 7))):
        picture.fill(picture.stroke(*line) & picture.solid, colour)
    return picture


def rock() -> Picture:
    return cracked(Picture(16, 16).ball(8, 8.5, 7, 6.5, "234"), "k").outline().shadow(8, 15, 7, 1)


def cracked_wall() -> Picture:
    wall = Picture(16, 16, "5")
    for row in range(4):
        for column in range(-1, 2):
            wall.block(column * 8 + row % 2 * 4, row * 4, 7, 3, "780")
    return cracked(wall, "#")


def crate() -> Picture:
    frame = Picture(16, 16).block(1, 1, 14, 13, "npq").rect(3, 3, 10, 9, "n")
    frame.fill(frame.box(3, 4, 10, 8) & (frame.x % 3 > 0), "o")
    return frame.fill(frame.stroke((3, 11), (12, 3), width=2), "p").outline().cast()


def bars() -> Picture:
    frame = Picture(16, 16).block(0, 9, 16, 2, "122")
    for x in (2, 7, 12):
        frame.rect(x, 3, 1, 11, "4").rect(x + 1, 3, 1, 11, "2").rect(x, 1, 1, 2, "w")
    return frame.outline().shadow(8, 15, 9, 1.5)


def sunken_bars() -> Picture:
    frame = Picture(16, 16)
    for x in (1, 6, 11):
        frame.rect(x, 11, 4, 3, "k").rect(x + 1, 11, 2, 1, "4")
    return frame


def steps() -> Picture:
    frame = Picture(16, 16, "1")
    for y in range(0, 16, 4):
        frame.block(1, y, 14, 3, "34w")
    return frame


def alert(lit: bool) -> Picture:
    tones = "YZw" if lit else "BCD"
    return Picture(16, 16).block(6, 2, 4, 7, tones).block(6, 11, 4, 3, tones).outline()


def shards(tones: str) -> list[Picture]:
    """Splinters that fly apart and fall."""
    frames = [Picture(24, 24) for _ in range(5)]
    for step, frame in enumerate(frames):
        for dx, dy in ((-2, -1.6), (2, -1.9), (-1.1, -2.6), (0.8, -2.8), (-1.5, 0), (1.6, -0.2)):
            x, y, side = 11 + dx * (step + 1), 11 + dy * (step + 1) + step**2 / 2, 4 - step // 2
            frame.block(round(x), round(y), side, side - 1, tones)
    return frames


def build() -> None:
    pieces = {
        "block": [block(), block().rect(5, 4, 6, 4, "g").rect(6, 5, 4, 2, "i")],
        "plate": [plate(False), plate(True)],
        "pot": [pot()],
        "bush": [shrub()],
        "rock": [rock()],
        "crack": [cracked_wall()],
        "crate": [crate()],
        "bars": [bars(), sunken_bars()],
        "steps": [steps(), Picture.of(steps().px.T)],
        "alert": [alert(False), alert(True)],
        "shards": shards("nop"),
        "rubble": shards("134"),
        "clippings": shards("fhi"),
    }
    for name, frames in pieces.items():
        sheet(frames).save(f"sprites/pieces/{name}.png")
    things = grids("things")
    gear = {name: drawings[0] for name, drawings in grids("gear").items()}
    gear["elixir"] = things["potion"][0].swap("BCD", "IJK")
    gear["gold-sword"] = things["sword"][0].swap("34wXYZ", "XYZBCD")
    gear["heart-container"] = things["heart"][0].swap("BCD", "XYZ")
    for name, drawing in gear.items():
        sheet([framed(drawing, lift) for lift in (1, 1, 2, 2)]).save(f"sprites/gear/{name}.png")
