"""Lays out `props.tsx`. Maps store tile numbers, so new props go at the end."""

from art.furniture import furniture
from art.houses import houses
from art.plants import plants
from art.rocks import rocks
from art.tsx import write_collection


def build() -> None:
    write_collection("props", [*plants(), *rocks(), *houses(), *furniture()])
