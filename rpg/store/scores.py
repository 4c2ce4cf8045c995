"""A game's best score."""

from pathlib import Path

from rpg.store.files import DamageError, Document, Format, SaveError

_FILE = "best.json"


def _verify(document: Document) -> None:
    if type(document["score"]) is not int:
        raise DamageError("its score is not a whole number")


BEST = Format("best-score", verify=_verify)


def best_score(folder: Path) -> int:
    """0 if there is none that can be read."""
    try:
        return BEST.read(folder / _FILE)["score"]
    except SaveError:
        return 0


def keep_score(folder: Path, score: int) -> None:
    """Store a score if it is the best yet. Raises SaveError."""
    if score > best_score(folder):
        BEST.write(folder / _FILE, {"score": score})
