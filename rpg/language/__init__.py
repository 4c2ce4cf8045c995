"""The language that the player reads. The simulation, saves and replays never see it.

`_` translates our own words, and `text` those of the game.
"""

from rpg.language.po_files import SOURCE, available, files, files_for, standard_code
from rpg.language.translator import N_, _, code, line, number, text, use

__all__ = [
    "N_",
    "SOURCE",
    "_",
    "available",
    "code",
    "files",
    "files_for",
    "line",
    "number",
    "standard_code",
    "text",
    "use",
]
