"""A small additive synthesiser: notes, instruments, noise and mixing."""

from dataclasses import dataclass

import numpy as np

RATE = 22050
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(name: str) -> int:
    """The MIDI number of a note such as `F#4` or `Bb3`."""
    accidental = name.count("#") - name.count("b")
    return _SEMITONES[name[0]] + accidental + 12 * (int(name[-1]) + 1)


def clock(seconds: float) -> np.ndarray:
    return np.arange(int(seconds * RATE)) / RATE


@dataclass(frozen=True)
class Instrument:
    partials: dict[float, float]  # multiple of the pitch: strength
    attack_s: float = 0.004
    release_s: float = 0.06
    fade: float = 0  # per second; higher partials fade faster
    vibrato: float = 0

    def play(self, note: int, seconds: float) -> np.ndarray:
        hertz = 440 * 2 ** ((note - 69) / 12)
        t = clock(seconds + self.release_s)
        waver = self.vibrato * np.clip(t * 3 - 0.4, 0, 1) * np.sin(2 * np.pi * 5.4 * t)
        phase = 2 * np.pi * hertz * np.cumsum(1 + waver) / RATE
        wave = sum(
            strength * np.sin(phase * multiple) * np.exp(-t * self.fade * multiple**0.6)
            for multiple, strength in self.partials.items()
            if hertz * multiple < RATE * 0.4
        )
        envelope = np.minimum(t / self.attack_s, 1) * np.clip((t[-1] - t) / self.release_s, 0, 1)
        return wave * envelope / np.linalg.norm(list(self.partials.values()))


FLUTE = Instrument({1: 1, 2: 0.28, 3: 0.14, 4: 0.03}, 0.03, 0.09, 0.4, 0.006)
REED = Instrument({1: 1, 2: 0.08, 3: 0.4, 5: 0.16, 7: 0.05}, 0.015, 0.06, 0.6, 0.005)
BRASS = Instrument({n: n**-1.25 for n in range(1, 10)}, 0.018, 0.07, 0.7, 0.005)
SQUARE = Instrument({n: n**-1.15 for n in range(1, 12, 2)}, 0.003, 0.04, 1.2, 0.004)
HARP = Instrument({1: 1, 2: 0.45, 3: 0.22, 4: 0.1, 5: 0.05}, 0.003, 0.25, 4)
BELL = Instrument({1: 1, 2: 0.25, 4: 0.22, 6.02: 0.06}, 0.002, 0.5, 2.6)
MARIMBA = Instrument({1: 1, 3: 0.12, 4: 0.3}, 0.002, 0.12, 8)
STRINGS = Instrument({1: 1, 1.004: 0.6, 2: 0.4, 2.006: 0.3, 3: 0.2, 4: 0.08}, 0.3, 0.4, 0.1)
BASS = Instrument({1: 1, 2: 0.55, 3: 0.3, 4: 0.12, 5: 0.05}, 0.005, 0.05, 1.6)


def _dying(t: np.ndarray, fade: float) -> np.ndarray:
    """Starts and ends on silence, so that nothing clicks."""
    return np.exp(-t * fade) * np.minimum(t / 0.002, 1) * np.minimum((t[-1] - t) / 0.02, 1)


def glide(
    start_hz: float, end_hz: float, seconds: float, fade: float, buzz: float = 0
) -> np.ndarray:
    t = clock(seconds)
    phase = 2 * np.pi * np.cumsum(np.geomspace(start_hz, end_hz, len(t))) / RATE
    return (np.sin(phase) + buzz * (np.sin(3 * phase) / 3 + np.sin(5 * phase) / 5)) * _dying(
        t, fade
    )


def hiss(low_hz: float, high_hz: float, count: int) -> np.ndarray:
    """Steady noise within a band, which loops."""
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1
    band = 1 / (1 + (low_hz / hertz) ** 4) / (1 + (hertz / high_hz) ** 4)
    wave = np.fft.irfft(np.fft.rfft(np.random.default_rng(1).normal(size=count)) * band, count)
    return wave / wave.std() / 2


def noise(low_hz: float, high_hz: float, seconds: float, fade: float) -> np.ndarray:
    t = clock(seconds)
    return hiss(low_hz, high_hz, len(t)) * _dying(t, fade)


def mix(*parts: tuple[float, np.ndarray]) -> np.ndarray:
    """Add up sounds, each with its start in seconds."""
    total = np.zeros(max(int(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        total[int(start * RATE) :][: len(wave)] += wave
    return total
