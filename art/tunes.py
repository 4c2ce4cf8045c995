"""The scores. One word is a quaver: a note, `-` to hold it, or `.` for a rest.

Bass and figure patterns count up the bar's chord: 0 root, 1 third, 2 fifth, 3 octave and so on.
Drums are `k` kick, `s` snare, `h` hat and `t` tom.
"""

from dataclasses import dataclass

from art.synth import BELL, BRASS, FLUTE, HARP, MARIMBA, REED, SQUARE, Instrument


@dataclass(frozen=True)
class Tune:
    bpm: int
    lead: Instrument
    backing: Instrument
    chords: str
    melody: str
    bass: str
    figure: str
    drums: str = ""
    strings: float = 0.07
    reverb: float = 0.25


TUNES = {
    "title": Tune(
        112, BRASS, HARP,
        chords="D A Bm G D G Em A  G A F#m Bm G A D A",
        melody="""
            D5 - - A4 D5 E5 F#5 - | E5 - - C#5 A4 - - - | B4 - - F#4 B4 C#5 D5 F#5
            E5 - D5 - B4 - - -    | A4 - D5 - F#5 - A5 - | B5 - - A5 G5 - D5 -
            E5 - F#5 G5 B4 - D5 - | C#5 - - D5 E5 - - . | B5 - - - G5 - A5 B5
            A5 - - - E5 - F#5 G5  | A5 - F#5 - C#5 - E5 - | D5 - - C#5 B4 - - .
            B4 - D5 - G5 - F#5 G5 | A5 - - G5 F#5 - E5 - | D5 - - - - - - -
            . . A4 - B4 - C#5 -""",
        bass="0 - - 0 2 - 0 -", figure="0 2 3 4 5 4 3 2", drums="k . h k s . h h",
    ),
    "village": Tune(
        100, FLUTE, HARP,
        chords="F C Dm Bb F Gm C C  Bb F Gm Dm Bb C F F",
        melody="""
            A4 - C5 - F5 - E5 F5 | G5 - E5 - C5 - - -  | D5 - F5 - A5 - G5 F5
            F5 - - D5 Bb4 - - .  | A4 - C5 - F5 - G5 A5 | Bb5 - A5 G5 D5 - F5 -
            E5 - - F5 G5 - E5 -  | C5 - - - . . C5 E5  | F5 - - D5 F5 - Bb5 -
            A5 - - F5 C5 - - -   | D5 - G5 - Bb5 - A5 G5 | A5 - F5 - D5 - - .
            D5 E5 F5 - Bb4 - D5 - | C5 - E5 - G5 - - E5 | F5 - - - - - - -
            . . . . C5 - Bb4 -""",
        bass="0 - - . 2 - - .", figure="0 2 4 2 3 2 4 2", drums=". . h . . . h h",
    ),
    "wood": Tune(
        108, FLUTE, HARP,
        chords="Em Em D D C Am Bm Bm  Em G A A C D Em Em  C G Am Em C Am B B",
        melody="""
            B4 - - - E5 F#5 | G5 - F#5 - E5 - | F#5 - - - D5 - | A4 - - - - .
            G4 - C5 - E5 -  | E5 - - D5 C5 -  | B4 - - - - -   | . . F#4 - A4 -
            B4 - - - E5 F#5 | G5 - A5 - B5 -  | A5 - - - E5 -  | C#5 - - - - .
            E5 - G5 - E5 -  | D5 - - E5 F#5 - | E5 - - - - -   | . . . . E5 F#5
            G5 - - - C6 -   | B5 - - A5 G5 -  | A5 - E5 - C5 - | B4 - - - - .
            C5 - E5 - G5 -  | A5 - - G5 E5 -  | F#5 - - - D#5 - | B4 - - - . .""",
        bass="0 - - - 2 -", figure="0 2 3 4 3 2", reverb=0.4,
    ),
    "snow": Tune(
        84, BELL, HARP,
        chords="Bm G D A Bm G Em F#  G A D Bm Em G F# F#",
        melody="""
            F#5 - B5 - C#6 - | D6 - - - B5 -   | A5 - - - F#5 A5 | E5 - - - - -
            F#5 - B5 - C#6 - | D6 - - E6 D6 -  | B5 - G5 - B5 -  | A#5 - - - - -
            B5 - - A5 G5 -   | C#6 - - B5 A5 - | F#6 - E6 - D6 - | B5 - - - F#5 -
            G5 - B5 - E6 -   | D6 - B5 - G5 -  | F#5 - - - C#6 - | A#5 - - - - -""",
        bass="0 - - - - -", figure="0 2 4 - 3 -", strings=0.1, reverb=0.5,
    ),
    "cave": Tune(
        76, BELL, MARIMBA,
        chords="Dm Dm Bb A Dm Gm Eb A Gm Dm Bb A",
        melody="""
            D5 - - - . . A4 D5 | F5 - E5 - D5 - - - | . . D5 - F5 - Bb5 - | A5 - - - C#5 - - -
            D5 - - - . . F5 A5 | Bb5 - A5 - G5 - D5 - | Eb5 - - - G5 - Bb4 - | A4 - - - - - . .
            G5 - - - D5 - Bb4 - | A4 - - - F5 - - - | D5 - - - F5 - D5 - | E5 - - - C#5 - A4 -""",
        bass="0 - - - - - 0 -", figure="0 . 2 . . 3 . 2", drums="t . . . . . . .",
        strings=0.1, reverb=0.7,
    ),
    "boss": Tune(
        148, BRASS, SQUARE,
        chords="Cm Cm Ab G Cm Cm Db G  Fm Cm Ab G Fm Ab G G",
        melody="""
            C5 - . C5 Eb5 - G5 -  | F#5 G5 - Eb5 C5 - . . | Ab5 - - G5 Eb5 - C5 Eb5
            D5 - - B4 G4 - . .    | C5 - . C5 Eb5 - G5 -  | C6 - - Bb5 G5 - Eb5 G5
            Ab5 - - F5 Db5 - F5 - | G5 - G5 . G4 . B4 D5  | F5 - - - Ab5 - G5 F5
            G5 - - - Eb5 - C5 -   | Eb5 - - - Ab5 - Bb5 C6 | B5 - - - G5 - - .
            C6 - Ab5 - F5 - Ab5 - | C6 - Ab5 - Eb5 - Ab5 - | G5 Ab5 G5 F5 D5 Eb5 D5 C5
            B4 - D5 - G4 - B4 -""",
        bass="0 0 3 0 0 3 0 2", figure="3 2 0 3 2 0 4 2", drums="k h s k k h s t", reverb=0.15,
    ),
    "pasture": Tune(
        132, REED, MARIMBA,
        chords="G G C G Em A D D  C G Am Em C D G G",
        melody="""
            G4 B4 D5 . D5 . B4 D5 | G5 - D5 . B4 - . . | C5 E5 G5 . G5 . E5 C5
            D5 - B4 . G4 - . .    | E5 . E5 F#5 G5 . E5 . | C#5 . C#5 D5 E5 . A4 .
            D5 E5 F#5 G5 A5 . F#5 . | D5 - - . D5 C#5 D5 . | E5 - G5 - E5 D5 C5 .
            D5 - G5 - D5 C5 B4 .  | C5 . A4 B4 C5 . E5 . | B4 . G4 A4 B4 - . .
            C5 D5 E5 . G5 . E5 .  | F#5 G5 A5 . D5 . F#5 . | G5 - D5 . B4 . D5 .
            G4 - . . . D4 E4 F#4""",
        bass="0 . . . 2 . . .", figure=". 2 3 4 . 2 4 3", drums="k . s h k . s .",
        strings=0.03, reverb=0.15,
    ),
    "arena": Tune(
        138, SQUARE, HARP,
        chords="Am Am F G Am Am F E  F G C Am Dm F E E",
        melody="""
            A4 - . A4 E5 - D5 E5 | - - C5 - A4 - B4 C5 | A4 - . A4 F5 - E5 F5
            D5 - B4 - G4 - . .   | A4 - . A4 E5 - D5 E5 | A5 - - G5 E5 - C5 E5
            F5 - - E5 C5 - A4 C5 | B4 - - - G#4 - E4 . | A5 - - F5 - - C5 -
            B5 - - G5 - - D5 -   | C6 - B5 - G5 - E5 G5 | A5 - - - E5 - . .
            F5 - E5 F5 A5 - D5 - | F5 - E5 F5 A5 - C6 - | B5 - - G#5 - - E5 -
            E5 . D5 . C5 . B4 .""",
        bass="0 0 . 0 3 . 0 2", figure="3 2 4 2 3 2 5 2", drums="k h s h k k s h",
        strings=0.05, reverb=0.15,
    ),
}  # fmt: skip
