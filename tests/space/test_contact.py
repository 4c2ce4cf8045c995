import random

import numpy as np
import pytest

from rpg.level.looks import Look
from rpg.level.sprite_sheets import Sheet
from rpg.space.contact import Contact, HitShape, contact

# Quarter pixels: fine enough to hold every corner of the shapes below.
Y, X = np.mgrid[-80:80, -80:80] / 4


def random_shape(rng):
    """A shape, its position, and by brute force the sample points strictly in it and on it."""
    x, y, kind = rng.randint(-6, 6), rng.randint(-6, 6), rng.choice(["box", "circle", "pixels"])
    if kind == "circle":
        radius = rng.randint(1, 5)
        squared = (X - x) ** 2 + (Y - y) ** 2
        return HitShape.circle((0, 0), radius), (x, y), squared < radius**2, squared <= radius**2
    if kind == "box":
        opaque = np.ones((2 * rng.randint(1, 4), 2 * rng.randint(1, 4)), bool)
        shape = HitShape.box((0, 0), (opaque.shape[1] / 2, opaque.shape[0] / 2))
    else:
        opaque = np.array([[rng.random() < 0.25 for _ in range(8)] for _ in range(6)])
        shape = HitShape.pixels((0, 0), opaque)
    inside, on = np.zeros((2, *X.shape), bool)
    for row, column in np.argwhere(opaque) - np.array(opaque.shape) / 2 + 0.5:
        remoteness = np.maximum(abs(X - x - column), abs(Y - y - row))
        inside, on = inside | (remoteness < 0.5), on | (remoteness <= 0.5)
    return shape, (x, y), inside, on


def test_every_pairing_agrees_with_brute_force():
    rng, seen = random.Random(1), set()
    for _ in range(600):
        (a, a_at, a_in, a_on), (b, b_at, b_in, b_on) = random_shape(rng), random_shape(rng)
        if (a_in & b_on).any() or (a_on & b_in).any():
            expected = {Contact.OVERLAPPING}
        elif (a_on & b_on).any():
            expected = {Contact.TOUCHING}
        elif a.radius and b.radius:
            squared = np.sum(np.subtract(a_at, b_at) ** 2) - (a.radius + b.radius) ** 2
            expected = {[Contact.TOUCHING, Contact.APART, Contact.OVERLAPPING][np.sign(squared)]}
        else:
            expected = {Contact.APART}
        assert {contact(a, a_at, b, b_at), contact(b, b_at, a, a_at)} == expected
        seen |= expected
    assert seen == set(Contact)


def test_the_usual_box_is_the_picture_moved_in_by_a_twelfth():
    look = Look(Sheet(np.zeros((1, 1, 24, 12, 4), np.uint8)), (12, 24))
    assert look.hit_shape("box").halves.ravel().tolist() == [5, 10]


@pytest.mark.parametrize(
    ("heading", "tip"), [(0, (0, -9)), (90, (9, 0)), (180, (0, 9)), (225, (-6, 6)), (270, (-9, 0))]
)
def test_pixels_turn_with_the_picture(heading, tip):
    frames = np.zeros((1, 1, 20, 20, 4), np.uint8)
    frames[0, 0, :10, 9:11] = 255  # a barrel, pointing up
    barrel = Look(Sheet(frames, turning=True), (20, 20)).hit_shape("pixels", heading=heading)
    dot = HitShape.circle((0, 0), 0.5)
    assert contact(barrel, (0, 0), dot, tip) is Contact.OVERLAPPING
    assert contact(barrel, (0, 0), dot, (-tip[0], -tip[1])) is Contact.APART
