"""The interface's pictures: panel, hearts, prompt, logo, icon and the wolf after his dinner."""

import numpy as np

from art.picture import Picture, grids, sheet, shift
from art.walkers import person


def panel() -> Picture:
    quarter = np.pad(grids("ui")["corner"][0].px, ((0, 4), (0, 4)), mode="edge")
    return Picture.of(np.pad(quarter, ((0, 12), (0, 12)), mode="symmetric"))


def logo() -> Picture:
    picture = Picture(200, 40)
    x = 6
    for letter in grids("ui")["logo"]:
        picture.paste(letter.scaled(3), x, 4)
        x += letter.width * 3 + 3
    word = picture.solid
    # Shaving the outer corners and filling the inner ones rounds the enlarged pixels.
    neighbours = sum(shift(word, dx, dy).astype(int) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    word = neighbours >= 5
    picture = Picture(200, 40)
    first_half = picture.x < 73
    for half, (side, dark, middle, light) in ((first_half, "eghi"), (~first_half, "nXYZ")):
        face = word & half
        for depth in (1, 2, 3):
            picture.fill(shift(face, 0, depth), side)
        picture.fill(face, middle).fill(face & (picture.y < 19), light)
        picture.fill(face & (picture.y == 20) & (picture.x % 2 == 0), light)
        picture.fill(face & (picture.y > 27), dark).fill(face & ~shift(face, 0, 1), "w")
    return picture.outline().cast(1, 2)


def icon() -> Picture:
    picture = Picture(32, 32)
    tile = picture.box(1, 1, 30, 30) & picture.oval(16, 16, 19.5, 19.5)
    picture.lit(tile, "fgh", 2)
    return picture.outline().paste(person("hero", "down", 0).crop(0, 0, 16, 15).scaled(2), 0, 1)


def _wool(size: float) -> Picture:
    tuft = Picture(14, 10)
    for x, y in ((7, 4), (7 - size, 5.5), (7 + size, 5.5), (7, 6)):
        tuft.ball(x, y, size, size * 0.9, "4ww")
    return tuft.outline("1")


def _pleased_head() -> Picture:
    head = Picture(44, 32)
    head.lit(head.polygon((8, 13), (9, 1), (18, 8)), "234").lit(
        head.polygon((35, 13), (34, 1), (25, 8)), "233"
    )
    head.fill(
        head.polygon((10, 9), (11, 5), (14, 8)) | head.polygon((33, 9), (32, 5), (29, 8)), "S"
    )
    cheeks = ((9, 13), (2, 20), (7, 20), (4, 25), (15, 27), (28, 27), (39, 25), (36, 20), (41, 20))
    head.lit(head.polygon(*cheeks, (34, 13)), "344", 2).ball(22, 16, 14, 10, "233")
    head.fill(head.polygon((19, 8), (24, 8), (23, 17), (20, 17)), "4").ball(22, 23, 10, 7, "4ww")
    head.fill(head.polygon((13, 22), (30, 22), (26, 27), (17, 27)), "A")
    head.fill(head.stroke((11, 20), (14, 22), (29, 22), (32, 20)), "#")
    for x in (15, 19, 23, 27):
        head.rect(x, 23, 2, 1, "w").rect(x + (x > 21), 24, 1, 1, "w")
    head.ball(25, 28, 3, 3, "CSS").ball(22, 19, 3.5, 2.2, "#k2")
    for x in (12, 26):
        head.fill(head.stroke((x, 15), (x + 2, 13), (x + 3, 13), (x + 5, 15)), "#")
    return head.rect(10, 17, 3, 1, "S").rect(31, 17, 3, 1, "S").outline()


def _paw(rx: int, ry: int, tones: str) -> Picture:
    return Picture(rx * 2, ry * 2).ball(rx, ry, rx, ry, tones).inked()


def eaten() -> Picture:
    wolf = Picture(96, 64)
    wolf.lit(wolf.polygon((60, 52), (66, 40), (72, 33), (80, 26), (82, 38), (77, 49)), "234", 3)
    wolf.fill(wolf.solid & wolf.oval(80, 28, 8, 7), "w").outline()
    wolf.paste(_paw(19, 16, "233"), 28, 25).ball(48, 45, 13, 11, "4ww").rect(47, 50, 2, 1, "3")
    bib = wolf.polygon((36, 28), (59, 28), (48, 42), (47, 42))
    wolf.fill(bib, "C").fill(bib & ((wolf.x // 2 + wolf.y // 2) % 2 == 0), "w")
    for x in (24, 58):
        wolf.paste(_paw(6, 7, "234"), x, 45).ball(x + 7, 55, 3, 2.5, "tSS")
        for dx, dy in ((3, 50), (6, 48), (9, 50)):
            wolf.rect(x + dx, dy, 2, 2, "S")
    fork = Picture.parse(["w.4.3"] * 4 + ["w4443", ".443."] + ["..4.."] * 10).inked()
    wolf.paste(fork, 18, 18).paste(_paw(7, 3, "233"), 20, 32).paste(_paw(4, 4, "344"), 17, 29)
    wolf.paste(_paw(7, 4, "234"), 53, 35).paste(_pleased_head(), 26, 0)
    picture = Picture(96, 64).ball(48, 55, 47, 8.5, "fgg").outline("e")
    picture.fill(picture.oval(50, 58, 27, 4), "f").paste(wolf)
    tufts = ((2, 47, 3), (10, 53, 2.4), (76, 51, 3), (4, 20, 2), (72, 9, 2.4), (82, 40, 1.6))
    for x, y, size in (*tufts, (12, 5, 1.6), (30, 21, 1.6)):
        picture.paste(_wool(size), x, y)
    return picture


def build() -> None:
    pictures = {
        "panel": panel(),
        "heart": sheet([frame.inked() for frame in grids("ui")["heart"]]),
        "prompt": grids("ui")["prompt"][0].inked(),
        "logo": logo(),
        "icon": icon(),
        "eaten": eaten(),
    }
    for name, picture in pictures.items():
        picture.save(f"sprites/ui/{name}.png")
