"""How a fault in an author's files is reported."""

from dataclasses import dataclass
from pathlib import Path


class MapError(Exception):
    """A file that cannot be used. The message gives the place, the cause and the mend."""

    def __init__(self, path: Path | str, message: str, code: str = "bad-file") -> None:
        super().__init__(path, message, code)
        self.path = Path(path)
        self.message = message
        self.code = code

    def __str__(self) -> str:
        return f"{self.path}: {self.message}"


@dataclass(frozen=True)
class MapWarning:
    """A fault that play can go on past."""

    path: Path
    message: str
    code: str
    object_id: int | None = None

    def __str__(self) -> str:
        return f"{self.path}: {self.message}"
