"""What a player has chosen, for all games."""

from dataclasses import asdict, dataclass, field, fields
from pathlib import Path

from rpg.store.files import DamageError, Document, Format

FULL_VOLUME = 10


@dataclass
class Settings:
    effects_volume: int = 8
    music_volume: int = 6
    muted: bool = False
    fullscreen: bool = False
    flashes: bool = True
    keys: dict[str, list[str]] = field(default_factory=dict)  # only the actions that are rebound
    buttons: dict[str, list[str]] = field(default_factory=dict)  # the same, for gamepads
    language: str = "en"
    text_speed: str = "normal"


def _verify(document: Document) -> None:
    for name, usual in asdict(Settings()).items():
        value = document.get(name, usual)
        if type(value) is not type(usual) or (type(value) is int and not 0 <= value <= FULL_VOLUME):
            raise DamageError(f"{name} cannot be {value!r}")
    for action, keys in [*document.get("keys", {}).items(), *document.get("buttons", {}).items()]:
        if not isinstance(keys, list) or not all(isinstance(key, str) for key in keys):
            raise DamageError(f"the keys for {action} are not a list of names")


SETTINGS = Format("settings", verify=_verify)


def load_settings(path: Path) -> Settings:
    """The defaults if there is no file. Raises SaveError if there is one that cannot be used."""
    document = SETTINGS.read(path) if path.exists() else {}
    names = {each.name for each in fields(Settings)}
    return Settings(**{name: document[name] for name in names & document.keys()})


def save_settings(settings: Settings, path: Path) -> None:
    """Raises SaveError."""
    SETTINGS.write(path, asdict(settings))
