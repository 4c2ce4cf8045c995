"""`arcade.resources`. Arcade's fonts are left behind; `ImageFont` knows them by their names."""


def resolve(name: str) -> str:
    return name
