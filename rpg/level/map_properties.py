"""The properties of a map and of its layers."""

from functools import cached_property

from rpg.level.counters import Terms, one_counter
from rpg.level.has_properties import HasProperties
from rpg.level.looks import HIT_SHAPES
from rpg.level.properties import NO_AMOUNTS, file_prop, prop
from rpg.level.sprite_sheets import LAYOUTS
from rpg.tiled.model import Colour

WEATHERS = ("none", "snow", "rain", "storm", "leaves", "fog")


class Climate(HasProperties):
    """What a map sets for itself, and a zone for its own area."""

    weather = prop("none", "What falls or drifts.", choices=WEATHERS)
    intensity = prop(
        1.0,
        "How heavy this weather is; 1 is usual. Other weather in its place has its own.",
        most=10,
    )
    wind = prop(0.0, "Blows the weather to the right; below 0, to the left.", least=-50, most=50)
    music = file_prop("music", "Loops while the player is here: a WAV, OGG or MP3 file, or a name.")


class MapSetting(Climate):
    """Map properties that hold for that map alone."""

    title = prop("", "Makes this map the start of a game, and names the game.")
    about = prop("", "A line about the game, for the title screen.")
    order = prop(0, "Games are listed by this number, then by title.", least=-1000)
    game_id = prop("", "Keeps this game's saves apart from those of others with the same title.")
    demo = prop(False, "Computer players play this map behind the title screen.")
    place = prop("", "A name that is shown on arriving.")
    edges = prop(
        "stop",
        "With wrap, leaving one side enters at the other. Clamped is Tuxemon's word for stop.",
        choices=("stop", "wrap", "clamped"),
    )
    dead_zone = prop(
        -1.0,
        "How far the player may stray from the middle before the camera follows; -1 for the usual.",
        least=-1,
    )
    view = prop(0.0, "How many rows of tiles the window shows at least; 0 for about 15.", most=1000)
    ambient = prop(
        Colour(255, 255, 255, 255), "The light where no lamp shines; a dark colour is night."
    )
    day_length = prop(0.0, "Seconds from one noon to the next; 0 for no cycle of day and night.")


class Pictured(HasProperties):
    sprite = file_prop("sprite", "Its picture: a sprite sheet, a shipped sprite's name, or none.")
    layout = prop("auto", "How the frames lie in the sprite sheet.", choices=LAYOUTS)
    scale = prop(1.0, "Draws the picture this many times as large.", least=0.01, most=64)


class Embodied(Pictured):
    size = prop(1.0, "How wide a gap it needs, in tiles.", least=0.1, most=16)
    hit_shape = prop("box", "The shape that hits and is hit.", choices=HIT_SHAPES)
    explosion = file_prop("sprite", "A strip of square frames that plays once when it falls.")


class Weapon(HasProperties):
    fire_interval = prop(0.25, "The least time between two shots.")
    shot_speed = prop(12.0, "How fast a shot flies.", least=0.1, most=1000)
    shot_range = prop(10.0, "How far a shot flies.", least=0.1, most=1000)
    shot_damage = prop(1, "The health that a shot takes.")
    shot_sprite = file_prop("sprite", "A shot's picture, pointing up.")


class PlayerRules(Embodied, Weapon):
    """Map properties about the player. Those of the start map hold until a map sets its own."""

    speed = prop(4.5, "How fast the player walks.", most=1000)
    run = prop(1.6, "How many times as fast running is.", least=1, most=10)
    controls = prop(
        "walk", "With tank, left and right turn and up drives.", choices=("walk", "tank")
    )
    turn_speed = prop(200.0, "Degrees a second, with tank controls.", most=3600)
    health = prop(0, "Hits that the player can take; with 0, any touch is a catch.", most=1000)
    lives = prop(0, "Catches until the game is over; 0 for no end.", most=1000)
    caught_text = prop("", "Shown when the player is caught, with the count of catches.")
    caught_picture = file_prop("sprite", "Shown when the player is caught.")
    over_text = prop("", "Shown when the game is over.")
    show_score = prop(False, "Shows the score and keeps the best one.")
    show_counters = prop(NO_AMOUNTS, "Counters to keep on the screen, such as `coin, key`.")
    difficulty_time = prop(0.0, "The difficulty rises every so many seconds; 0 for never.")
    difficulty_score = prop(0, "The difficulty rises every so many points; 0 for never.")
    difficulty_speed = prop(0.05, "How much faster monsters get with each rise.", most=10)
    shots = prop(10, "How many of the player's shots may fly at once; 0 for no shooting.", most=200)
    shots_require = prop(NO_AMOUNTS, "What the player must have to shoot.")
    attack = prop(1, "The health that a close attack takes; 0 for no close attack.")
    attack_requires = prop(NO_AMOUNTS, "What the player must have to make a close attack.")
    currency = prop("coin", "The counter that shops deal in.", check=one_counter, newer=True)
    lantern = prop(0.0, "How far the player's own light reaches in the dark.", most=64)
    lantern_requires = prop(NO_AMOUNTS, "What the player must have for that light.")

    @property
    def has_difficulty(self) -> bool:
        return bool(self.difficulty_time or self.difficulty_score)

    @property
    def has_stakes(self) -> bool:
        """Does being caught set the player back? On a plain map it does not."""
        return bool(self.health or self.lives or self.caught_text or self.caught_picture)


class OnFloor(HasProperties):
    floor = prop(0, "The floor that it is on, if the map has stairs.", most=7, newer=True)


class LayerProperties(OnFloor):
    """Properties of a layer, or of a group for all the layers in it."""

    requires = prop(NO_AMOUNTS, "The layer, its walls and its objects are there only with these.")
    unless = prop(NO_AMOUNTS, "They are gone while the player has any of these.")
    depth = prop(
        "auto",
        "Whether the layer is under the characters, sorted among them, or over them.",
        choices=("auto", "below", "sorted", "above"),
    )
    walkable = prop(False, "Its tiles can be walked on whatever is beneath them, as on a bridge.")
    low = prop(False, "Its walls cast no shadows from lamps, as water does not.", newer=True)

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.requires, self.unless)
