"""The one palette. A colour is one character, so that a picture can be written as text."""

CLEAR = "."
INK = "#"
SHADOW = "_"

# Each ramp runs from dark to light; the dark ends lean to violet and the light ends to yellow.
_RAMPS = {
    "#k1234w": "1f1a2e 33304d 4a4c6a 6d738c 979fb3 c4cbd6 fdfaf1",  # ink, stone, white
    "defghi": "1e4644 2b6748 408c4a 66ae4e 8fcb5a c6e67e",  # leaf
    "mnopqr": "4d2f35 774836 a56a3f cc9558 e4bb7e f5e0b0",  # wood, earth, plaster
    "ABCD": "6e2440 ab3340 de5445 f58b62",  # red
    "XYZ": "cf7a26 f4b53a ffe67e",  # gold
    "HIJKL": "27376e 2f62ab 3f92d2 6cc3e8 b9edf5",  # water, blue cloth
    "PQRS": "47306b 7649a3 ae73d1 f2a7c3",  # violet, pink
    "ts": "dd9a78 fbd2a8",  # skin
    "uvx": "9db2d9 c8d9f0 e8f0fb",  # snow
    "56780": "382e45 514358 6f5c6c 917c84 ab9897",  # cave rock
    "EFG": "968c90 b5aca6 cec6b8",  # paving
    "abc": "367a4a 58a04c 79bb53",  # half steps of leaf, for ground that must stay quiet
    "yz9": "d9aa6d 858ca1 84707b",  # half steps of earth, stone and cave rock
    "MNO": "8f7c6e a8937b bba88a",  # mud
    "TUV": "1f6f73 35a39a 84dcc4",  # lagoon, verdigris
    "jl": "55562e 85843a",  # kelp
}

RGBA: dict[str, tuple[int, ...]] = {
    key: (*bytes.fromhex(code), 255)
    for keys, codes in _RAMPS.items()
    for key, code in zip(keys, codes.split(), strict=True)
}
RGBA[CLEAR] = (0, 0, 0, 0)
RGBA[SHADOW] = (24, 22, 60, 72)
RGBA["W"] = (255, 255, 255, 255)  # only for what the engine tints: the font and snowflakes
