"""The mill treads round in three, the sluice house ticks, and the Bailiff marches sideways."""

from art.low_water import GAME
from art.music import write_tunes
from art.synth import BELL, BRASS, MARIMBA, REED
from art.tunes import Tune

TUNES = {
    "mill": Tune(
        104, REED, MARIMBA,
        chords="Gm Gm Cm Gm Eb Bb D D  Gm Gm Cm Gm Eb D Gm Gm  Bb F Cm Gm Eb Cm D D",
        melody="""
            G4 - Bb4 - D5 -   | Eb5 - D5 - Bb4 -  | C5 - - D5 Eb5 -  | D5 - - - . .
            G5 - - F5 Eb5 -   | D5 - F5 - Bb4 -   | A4 - Bb4 A4 G4 - | F#4 - - - D4 -
            G4 - Bb4 - D5 -   | G5 - F#5 - G5 -   | Eb5 - - D5 C5 -  | Bb4 - D5 - . .
            Eb5 - Bb4 - G4 -  | A4 - D5 - F#4 -   | G4 - - - - -     | . . . . Bb4 C5
            D5 - - - F5 -     | F5 - Eb5 D5 C5 -  | Eb5 - - - G5 -   | G5 - F5 Eb5 D5 -
            Bb5 - G5 - Eb5 -  | G5 - Eb5 - C5 -   | D5 - Eb5 D5 C5 Bb4 | A4 - - - . .""",
        bass="0 - . . 2 .", figure=". . 3 2 4 2", drums="t . h . h .", strings=0.05, reverb=0.35,
    ),
    "sluice": Tune(
        116, BELL, MARIMBA,
        chords="F#m F#m D E F#m A Bm C#  D E A F#m Bm D C# C#",
        melody="""
            C#5 - . C#5 F#5 - G#5 - | A5 - - G#5 F#5 - C#5 - | D5 - . D5 F#5 - A5 -
            G#5 - - - E5 - . .      | C#5 - . C#5 F#5 - A5 - | C#6 - - B5 A5 - E5 -
            D5 - F#5 - B5 - A5 -    | G#5 - - - F5 - . .     | A5 - - - F#5 - A5 B5
            B5 - - - G#5 - E5 -     | C#6 - B5 - A5 - E5 -   | F#5 - - - - - . .
            D6 - C#6 - B5 - F#5 -   | A5 - G#5 - F#5 - D5 -  | C#5 - F5 - G#5 - - -
            . . C#5 . C#5 . C#5 .""",
        bass="0 - . 0 . . 2 .", figure="3 2 3 2 3 2 4 2", drums="k . h . h . h .",
        strings=0.09, reverb=0.5,
    ),
    "bailiff": Tune(
        156, BRASS, REED,
        chords="Dm Dm Eb Dm Dm Dm Bb A  Gm Dm Eb Dm Gm Bb A A",
        melody="""
            D5 . D5 . A4 Bb4 A4 .   | D5 . F5 . E5 D5 C#5 D5  | Eb5 - - Bb4 G5 - Eb5 -
            D5 . A4 . D4 - . .      | D5 . D5 . A5 Bb5 A5 .   | F5 . A5 . G5 F5 E5 F5
            Bb5 - - F5 D5 - F5 -    | E5 . C#5 . A4 - . .     | G5 - - - Bb5 - A5 G5
            A5 - - - F5 - D5 -      | G5 - - - Bb5 - G5 Eb5   | F5 - E5 - D5 - . .
            D5 G5 Bb5 G5 D5 G5 Bb5 G5 | D5 F5 Bb5 F5 D5 F5 Bb5 F5 | A5 . G#5 . A5 . E5 .
            C#5 . A4 . Bb4 B4 C5 C#5""",
        bass="0 . 2 . 0 0 2 .", figure=". 3 . 4 . 3 4 2", drums="k h s h k t s s", reverb=0.18,
    ),
}  # fmt: skip


def build() -> None:
    write_tunes(TUNES, f"{GAME}/music")
