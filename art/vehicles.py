"""Tanks, seen from above and pointing up."""

from art.picture import Picture

PAINT = {"tank": "ABCD", "tank-green": "efgi", "tank-blue": "HIJL", "tank-grey": "1234"}


def tank(paint: str) -> Picture:
    picture = Picture(20, 20)
    for x in (1, 15):
        track = picture.box(x, 4, 4, 15)
        picture.fill(track, "k").fill(track & (picture.y % 2 == 0), "2")
        picture.fill(track & (picture.y % 2 == 0) & (picture.x == x), "3")
    picture.block(4, 5, 12, 13, paint[:3]).rect(5, 5, 10, 1, paint[3])
    picture.fill(picture.box(6, 16, 8, 1) & (picture.x % 3 != 2), "k")
    picture.rect(5, 6, 1, 1, "Z").rect(14, 6, 1, 1, "Z")
    picture.paste(Picture(8, 8).ball(4, 4, 4.2, 4.2, paint[1:]).inked(paint[0]), 5, 6)
    picture.rect(8, 1, 4, 7, "#").rect(9, 1, 1, 8, "4").rect(10, 1, 1, 8, "2")
    picture.rect(8, 1, 4, 2, "3").rect(8, 1, 2, 1, "w").rect(9, 11, 2, 2, paint[0])
    return picture.outline()


def build() -> None:
    for name, paint in PAINT.items():
        tank(paint).save(f"sprites/vehicles/{name}.png")
