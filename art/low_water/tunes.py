"""The scores of Low Water's town and shore, written as in `art/tunes.py`.

`lament` is the ferry song, slowly and in the minor; `flood` is the same song as it should be sung.
"""

from art.low_water import GAME
from art.music import write_tunes
from art.synth import BELL, BRASS, FLUTE, HARP, MARIMBA, REED
from art.tunes import Tune

TUNES = {
    "quay": Tune(
        126, REED, HARP,
        chords="G G C G Em C D D  G G C Em C D G G  Em Bm C G Am Em C D",
        melody="""
            D4 - G4 B4 - A4  | G4 - B4 D5 - -   | E5 - D5 C5 - E5 | D5 - - B4 - -
            B4 - A4 G4 - B4  | C5 - B4 A4 - G4  | A4 - - F#4 - A4 | D4 - - . . .
            D4 - G4 B4 - A4  | G4 - B4 D5 - -   | E5 - F#5 G5 - E5 | B4 - - G4 - B4
            C5 - E5 D5 - C5  | A4 - B4 A4 - F#4 | G4 - - - - -    | . . . B4 C5 D5
            E5 - - G5 - E5   | F#5 - D5 B4 - -  | C5 D5 E5 G5 - E5 | D5 - - B4 - -
            C5 - A4 E5 - C5  | B4 - G4 E4 - -   | E4 G4 C5 E5 - C5 | A4 - - F#4 - .""",
        bass="0 - . 2 - .", figure="0 3 4 2 3 4", drums="k . h s . h", strings=0.05,
    ),
    "downs": Tune(
        120, FLUTE, MARIMBA,
        chords="D C G D D C A A  Bm G D A G C D D",
        melody="""
            A4 - D5 E5 F#5 - A5 - | G5 - - E5 C5 - E5 - | D5 - B4 D5 G5 - F#5 E5
            F#5 - D5 - A4 - - .   | A4 - D5 E5 F#5 - A5 - | C6 - - G5 E5 - G5 -
            A5 - E5 - C#5 - D5 E5 | A4 - - - . . D5 E5  | F#5 - - B5 F#5 - D5 -
            G5 - - B5 G5 - D5 -   | F#5 G5 A5 - D5 - F#5 - | E5 - - - A4 - C#5 -
            D5 - G5 - B5 - A5 G5  | E5 - G5 - C5 - E5 - | D5 - - - - - - -
            . . . . F#4 - G4 -""",
        bass="0 - . 0 2 - . 2", figure="0 3 2 4 0 3 2 4", drums="k . h . s . h h",
    ),
    "seabed": Tune(
        88, BELL, MARIMBA,
        chords="F G F G Am Em F G  Dm Am Bb F Dm G Am Am",
        melody="""
            A4 - C5 - E5 - - -  | D5 - B4 - G4 - - - | A4 - C5 - E5 - A5 - | G5 - - - B5 - - -
            C6 - B5 - A5 - E5 - | G5 - - - B4 - - -  | C5 - F5 - E5 - C5 - | B4 - - - . . . .
            . . F5 - A5 - F5 -  | E5 - - - C5 - - -  | . . D5 - F5 - E5 D5 | C5 - - - A4 - - -
            D5 - F5 - A5 - - -  | B5 - G5 - D5 - B4 - | A4 - - - E5 - - -  | . . . . . . . .""",
        bass="0 - - - - - 2 -", figure="0 2 4 . 5 . 4 2", drums="t . . . . . h .",
        strings=0.1, reverb=0.65,
    ),
    "lament": Tune(
        72, FLUTE, HARP,
        chords="Gm Gm Cm Gm Eb Cm D D  Gm Gm Cm Eb Cm D Gm Gm",
        melody="""
            D4 - G4 Bb4 - A4  | G4 - Bb4 D5 - -  | Eb5 - D5 C5 - Eb5 | D5 - - Bb4 - -
            Bb4 - A4 G4 - Bb4 | C5 - Bb4 A4 - G4 | A4 - - F#4 - A4   | D4 - - . . .
            D4 - G4 Bb4 - A4  | G4 - Bb4 D5 - -  | Eb5 - F5 G5 - Eb5 | Bb4 - - G4 - Bb4
            C5 - Eb5 D5 - C5  | A4 - Bb4 A4 - F#4 | G4 - - - - -     | . . . . . .""",
        bass="0 - - - - -", figure="0 2 3 4 - -", strings=0.11, reverb=0.6,
    ),
    "flood": Tune(
        108, BRASS, HARP,
        chords="C C F C Am F G G  C C F Am F G C C",
        melody="""
            G4 - C5 E5 - D5 | C5 - E5 G5 - -  | A5 - G5 F5 - A5 | G5 - - E5 - -
            E5 - D5 C5 - E5 | F5 - E5 D5 - C5 | D5 - - B4 - D5  | G4 - - . . .
            G4 - C5 E5 - D5 | C5 - E5 G5 - -  | A5 - B5 C6 - A5 | E5 - - C5 - E5
            F5 - A5 G5 - F5 | D5 - E5 D5 - B4 | C5 - - - - -    | - - - . . .""",
        bass="0 - - 2 - 0", figure="0 2 3 5 4 3", drums="k . h t . h", strings=0.12, reverb=0.4,
    ),
}  # fmt: skip


def build() -> None:
    write_tunes(TUNES, f"{GAME}/music")
    write_tunes({"title": TUNES["flood"]}, f"{GAME}/look")
