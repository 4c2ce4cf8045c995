"""The ready-made monsters. Whatever an author states wins over these."""

from typing import Any

from rpg import shipped

_SPRITES = shipped.named("sprite")

KINDS: dict[str, dict[str, Any]] = {
    "wolf": {"usual_sprite": "wolf"},
    "slime": {"usual_sprite": "slime", "speed": 1.4, "sight": 5.0, "health": 1, "score": 5},
    "bat": {
        "usual_sprite": "bat",
        "behaviour": "wander",
        "speed": 4.0,
        "roam": 5.0,
        "health": 1,
        "hit_shape": "circle",
    },
    "tank": {
        "usual_sprite": "tank",
        "behaviour": "shoot",
        "speed": 2.0,
        "sight": 10.0,
        "health": 3,
        "score": 30,
        "hit_shape": "pixels",
        "explosion": _SPRITES["explosion"],
        "shot_sprite": _SPRITES["shell"],
    },
    "imp": {"usual_sprite": "imp", "behaviour": "shoot", "speed": 2.2, "score": 20},
    "ogre": {
        "usual_sprite": "boss",
        "size": 2.0,
        "speed": 2.0,
        "health": 12,
        "damage": 2,
        "score": 200,
        "explosion": _SPRITES["explosion"],
    },
}
