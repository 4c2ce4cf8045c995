"""The effects with which a script stages a scene. `rpg.sim.staging` carries them out in play."""

from pathlib import Path

from rpg.level.sprite_sheets import FACINGS
from rpg.sim.rulebook import Effect

PLAYER = "player"  # the name by which a script means the player
EMOTES = ("surprise", "question", "heart", "music", "sweat", "anger", "sleep", "silence")


class StageEffect(Effect):
    """A step of a scene. The people and places that it names are on the player's map."""

    only_tells = True

    @property
    def people(self) -> tuple[str, ...]:
        return ()

    @property
    def places(self) -> tuple[str, ...]:
        return ()


class Wait(StageEffect):
    """The rest of the rule waits this long, and at least until the map has caught up with it."""

    seconds: float = 0


class Shake(Wait):
    pass


class Fade(Wait):
    to_dark: bool = True


class LookAt(Wait):
    """The camera goes to a place and stays there, until the script ends."""

    place: str = PLAYER

    @property
    def places(self) -> tuple[str, ...]:
        return (self.place,)


class Emote(Wait):
    """A bubble over someone's head, or over any named thing."""

    place: str = PLAYER
    kind: str = EMOTES[0]

    @property
    def places(self) -> tuple[str, ...]:
        return (self.place,)


class Mention(StageEffect):
    """Does nothing, except that a wrong name is reported."""

    who: str

    @property
    def people(self) -> tuple[str, ...]:
        return (self.who,)


class Face(Mention):
    towards: str  # a direction or a place

    @property
    def places(self) -> tuple[str, ...]:
        return () if self.towards in FACINGS else (self.towards,)


class WalkTo(Mention):
    """Goes as near to a place as the walls allow, and touches nothing on the way."""

    only_tells = False

    place: str
    at_once: bool = False  # True: is simply there, whatever lies between

    @property
    def places(self) -> tuple[str, ...]:
        return (self.place,)


class SetWeather(StageEffect):
    weather: str | None  # None for the map's own


class SetHour(StageEffect):
    hour: int


class SetMusic(StageEffect):
    music: Path | None
    usual: bool = False  # True: the map's own again


class Quest(StageEffect):
    """Puts a quest in the log at this step, or marks it done. A quest that is done stays so."""

    name: str
    step: str = ""
    place: str = ""  # the name of an object, or a tile
    map: Path | None = None  # on which `place` is
    done: bool = False
