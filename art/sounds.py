"""Sound effects, levelled so that none startles."""

import numpy as np
import soundfile

from art.picture import ROOT
from art.synth import (
    BASS,
    BELL,
    BRASS,
    HARP,
    MARIMBA,
    RATE,
    REED,
    SQUARE,
    Instrument,
    glide,
    mix,
    noise,
    pitch,
)

LOUDNESS = 0.16
# These repeat many times a second, so they sit beneath the rest.
QUIETER = {"talk": 0.45, "select": 0.6, "shot": 0.7, "swing": 0.7, "countdown": 0.5, "wind_up": 0.6}


def run(instrument: Instrument, notes: str, step_s: float, last_s: float) -> np.ndarray:
    """Notes one after another; `+` joins the notes of a chord."""
    chords = notes.split()
    return mix(
        *(
            (i * step_s, instrument.play(pitch(note), last_s if i == len(chords) - 1 else step_s))
            for i, chord in enumerate(chords)
            for note in chord.split("+")
        )
    )


def knock(hertz: float) -> np.ndarray:
    return mix((0, glide(hertz, hertz * 0.6, 0.12, 28)), (0, 0.5 * noise(300, 2200, 0.05, 60)))


def swell(wave: np.ndarray) -> np.ndarray:
    return wave * np.sin(np.linspace(0, np.pi, len(wave))) ** 2


def _impacts() -> dict[str, np.ndarray]:
    rumbles = ((0.05, 1), (0.5, 0.8), (1.0, 0.55))
    return {
        "shot": mix((0, glide(1100, 220, 0.15, 14, 0.7)), (0, 0.4 * noise(900, 4000, 0.05, 50))),
        "swing": mix(
            (0, swell(noise(1400, 3800, 0.1, 0))), (0.04, swell(noise(500, 1500, 0.13, 4)))
        ),
        "hit": mix((0, glide(340, 90, 0.12, 18, 0.8)), (0, noise(600, 3500, 0.08, 40))),
        "hurt": mix((0, glide(560, 300, 0.09, 6, 1)), (0.08, glide(400, 130, 0.2, 9, 1))),
        "kill": mix((0, noise(250, 2000, 0.25, 14)), (0.02, 0.7 * glide(700, 90, 0.28, 7, 0.6))),
        "explosion": mix(
            (0, noise(50, 500, 0.9, 5)),
            (0, 0.6 * noise(400, 2800, 0.35, 13)),
            (0, glide(130, 35, 0.5, 6)),
        ),
        "thunder": mix(
            (0, 0.6 * noise(200, 2400, 0.6, 7)),
            *((at, gain * noise(35, 320 - at * 150, 1.9, 2.2)) for at, gain in rumbles),
        ),
        "door": mix(
            (0, knock(260)), (0.05, 0.3 * swell(glide(310, 430, 0.16, 0, 1))), (0.2, knock(150))
        ),
        "gate": mix(
            *((i * 0.065, 0.5 * knock(420 + i * 35)) for i in range(7)), (0.48, knock(130))
        ),
        "locked": mix(
            (0, knock(300)), (0.11, knock(240)), (0.11, 0.4 * glide(140, 130, 0.16, 9, 1))
        ),
        "switch": mix((0, knock(800)), (0.08, knock(480)), (0.1, 0.4 * run(MARIMBA, "G5", 0, 0.1))),
        "jump": glide(240, 720, 0.17, 6, 0.5),
        "slid": mix((0, swell(noise(90, 700, 0.2, 0))), (0.16, 0.6 * knock(120))),
        "broke": mix(
            (0, noise(900, 5000, 0.2, 18)), *((i * 0.04, knock(900 - i * 170)) for i in range(3))
        ),
        "countdown": knock(1300),
        "wind_up": glide(180, 620, 0.3, 1, 0.8),
        "phase": mix((0, glide(190, 60, 0.7, 3, 1)), (0, 0.5 * noise(60, 600, 0.7, 4))),
    }


def _jingles() -> dict[str, np.ndarray]:
    return {
        "caught": mix(
            (0, knock(200)),
            (0.13, knock(170)),
            (0.3, 0.5 * run(REED, "G4 F#4 F4 E4", 0.16, 0.4)),
        ),
        "pickup": run(HARP, "G5 C6 E6", 0.055, 0.1),
        "coin": run(BELL, "A5 E6", 0.06, 0.02),
        "power": run(SQUARE, "C5 G5 D5 A5 E5 B5 G5 D6", 0.045, 0.16),
        "chest": mix((0, knock(220)), (0.1, 0.6 * run(HARP, "D5 F#5 A5 B5 A5+D6", 0.08, 0.35))),
        "talk": run(REED, "A4", 0, 0.01),
        "select": run(MARIMBA, "E5 B5", 0.04, 0.02),
        "level": run(SQUARE, "G4 C5 E5 D5 G5 E5+C6", 0.09, 0.4),
        "won": mix(
            (0, run(BRASS, "A4 D5 F#5 D5+A5 D5+G5 D5+B5 E5+A5 E5+C#6 F#5+A5+D6", 0.16, 1.1)),
            (0, run(BASS, "D3 G2 A2 D3", 0.427, 1.1)),
        ),
        "over": mix(
            (0, run(REED, "E5 C5 D5 B4 C5 G#4 E4+A4", 0.22, 0.9)),
            (0, run(BASS, "A2 F2 E2 A2", 0.44, 0.9)),
        ),
        "save": run(BELL, "F5 C6 A5+F6", 0.1, 0.2),
    }


def levelled(wave: np.ndarray, loudness: float) -> np.ndarray:
    """Scaled by its loudest twentieth of a second, which is what the ear goes by."""
    window = np.ones(RATE // 20) / (RATE // 20)
    loudest = np.sqrt(np.convolve(wave**2, window).max())
    return wave * min(loudness / loudest, 0.9 / abs(wave).max())


def build() -> None:
    folder = ROOT / "audio" / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for name, wave in (_impacts() | _jingles()).items():
        wave = levelled(wave, LOUDNESS * QUIETER.get(name, 1))
        soundfile.write(folder / f"{name}.wav", wave, RATE, subtype="PCM_16")
