"""Plays the scores into loops. Whatever rings past the end is wrapped round to the start."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from art.picture import ROOT
from art.synth import BASS, RATE, STRINGS, glide, hiss, mix, noise, pitch
from art.tunes import TUNES, Tune

LOUDNESS = 0.1
DRUMS = {
    "k": 1.3 * glide(150, 42, 0.14, 16),
    "s": mix((0, 0.7 * noise(900, 5000, 0.14, 26)), (0, 0.4 * glide(230, 160, 0.08, 30))),
    "h": 0.25 * noise(5000, 9000, 0.05, 70),
    "t": glide(130, 70, 0.3, 10),
}
# Start in quavers, sound, and place from left (-1) to right (1).
Event = tuple[float, np.ndarray, float]


def held(words: str) -> Iterator[tuple[int, str, int]]:
    """Each note's start, word and length, in quavers."""
    steps = words.split()
    for start, word in enumerate(steps):
        if word not in "-.":
            rest = (*steps[start + 1 :], "")
            yield start, word, 1 + next(i for i, later in enumerate(rest) if later != "-")


def chord_tone(chord: str, degree: int, lowest: str) -> int:
    floor = pitch(lowest)
    root = floor + (pitch(chord.removesuffix("m") + "4") - floor) % 12
    return root + degree // 3 * 12 + (0, 3 if chord.endswith("m") else 4, 7)[degree % 3]


def _bar(tune: Tune, chord: str, quavers: int, second_half: bool) -> Iterator[Event]:
    """The accompaniment of one bar."""
    quaver_s = 30 / tune.bpm
    for at, degree, length in held(tune.bass):
        note = chord_tone(chord, int(degree), "E2")
        yield at, 0.3 * BASS.play(note, length * quaver_s * 0.85), 0
    for at, degree, length in held(tune.figure):
        note = chord_tone(chord, int(degree), "C3")
        accent = 0.12 if at % 2 else 0.15
        yield at, accent * tune.backing.play(note, length * quaver_s * 0.8), -0.45
    for degree in range(3):
        note = pitch("G3") + (chord_tone(chord, degree, "G3") - pitch("G3")) % 12
        wave = STRINGS.play(note, quavers * quaver_s - 0.2)
        yield 0, tune.strings * (0.9 if second_half else 0.55) * wave, 0.3 * degree
    for at, drum, _ in held(tune.drums):
        yield at, 0.26 * DRUMS[drum], 0.3 * (drum == "h")


def _events(tune: Tune, bars: list[str], quavers: int) -> Iterator[Event]:
    for index, (chord, melody) in enumerate(zip(tune.chords.split(), bars, strict=True)):
        if len(melody.split()) != quavers:
            raise ValueError(f"bar {index + 1} should have {quavers} quavers: {melody.strip()}")
        for at, wave, pan in _bar(tune, chord, quavers, index >= len(bars) / 2):
            yield index * quavers + at, wave, pan
    for at, note, length in held(" ".join(bars)):
        yield at, 0.33 * tune.lead.play(pitch(note), (length - 0.15) * 30 / tune.bpm), 0.1


def _reverberated(dry: np.ndarray, amount: float) -> np.ndarray:
    """A circular convolution, so the end's echo is already there at the start."""
    count = len(dry)
    tail = np.exp(-np.arange(2 * RATE) / RATE * 3.5)
    rooms = (hiss(300, 3000, 4 * RATE).reshape(2, -1) * tail).T
    rooms[: RATE // 40] = 0
    response = np.fft.rfft(rooms / np.linalg.norm(rooms, axis=0), count, axis=0)
    return dry + amount * 0.5 * np.fft.irfft(np.fft.rfft(dry, axis=0) * response, count, axis=0)


def render(tune: Tune) -> np.ndarray:
    bars = re.split(r"[|\n]", tune.melody.strip())
    quavers, quaver_samples = len(tune.bass.split()), round(RATE * 30 / tune.bpm)
    loop = np.zeros((len(bars) * quavers * quaver_samples, 2))
    for at, wave, pan in _events(tune, bars, quavers):
        places = (int(at * quaver_samples) + np.arange(len(wave))) % len(loop)
        loop[places] += np.outer(wave, (1 - pan, 1 + pan))
    loop = _reverberated(loop, tune.reverb)
    return loop * min(LOUDNESS / loop.std(), 0.9 / abs(loop).max())


def _save(path: Path, loop: np.ndarray) -> None:
    buffer = io.BytesIO()
    soundfile.write(buffer, loop, RATE, format="OGG", compression_level=0.55)
    buffer.seek(0)
    # Each Ogg stream gets a random serial number, so a file that sounds the same is left alone.
    if not path.exists() or not np.array_equal(soundfile.read(path)[0], soundfile.read(buffer)[0]):
        path.write_bytes(buffer.getvalue())


def write_tunes(tunes: dict[str, Tune], folder: str) -> None:
    (ROOT / folder).mkdir(parents=True, exist_ok=True)
    for name, tune in tunes.items():
        _save(ROOT / folder / f"{name}.ogg", render(tune))


def build() -> None:
    write_tunes(TUNES, "audio/music")
