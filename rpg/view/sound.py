"""Sounds for events, and looping music. With no audio device, or a broken file, it is silent."""

import threading
import time
import weakref
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from pyglet import clock, media
from pyglet.media.codecs.base import AudioData, AudioFormat, StaticSource, StreamingSource

from rpg import shipped
from rpg.level.own_look import SOUNDS, OwnLook
from rpg.sim.events import Event

# Any other event plays the file of its own name, if there is one.
_EFFECT_FOR = {"crash": "explosion", "page": "talk", "gain": "coin", "respawn": "power"}
_EFFECT_FOR |= {"used": "power", "shut": "gate", "opened": "chest"}
_DROWNS_GAIN = {"pickup", "chest", "switch", "gate", "won", "used", "opened"}  # one deed, one sound
_MOST_VOICES = 12
_LEAST_GAP_SECONDS = 0.05  # the same effect twice within this would only be louder
_FADE_SECONDS, _FADE_STEP_SECONDS = 0.8, 0.05
_BAD_FILE = (soundfile.SoundFileError, OSError)


class Decoder(StreamingSource):
    """Decodes a file a little at a time, as pyglet's audio thread asks for it."""

    audio_format: Any

    def __init__(self, path: Path, *, loop: bool = False) -> None:
        self._file, self._loop = soundfile.SoundFile(path), loop
        self.audio_format = AudioFormat(min(self._file.channels, 2), 16, self._file.samplerate)
        # Left open until Python shuts down, the file would complain; and it may be in use then.
        self._lock = threading.Lock()
        weakref.finalize(self, _close, self._file, self._lock)

    def get_audio_data(self, num_bytes: float, compensation_time: float = 0) -> AudioData | None:
        frames = max(1, int(num_bytes) // self.audio_format.bytes_per_frame)
        data = b""
        with self._lock, suppress(*_BAD_FILE):
            data = self._read(frames)
            if self._loop and not data:
                self._file.seek(0)
                data = self._read(frames)
        seconds = len(data) / self.audio_format.bytes_per_second
        return AudioData(data, len(data), 0, seconds, []) if data else None

    def seek(self, timestamp: float) -> None:
        """It is only ever played straight through."""

    def _read(self, frames: int) -> bytes:
        # As floats, since libsndfile lets a loud Vorbis sample wrap round in 16 bits.
        samples = self._file.read(frames, "float32", always_2d=True)[:, :2]
        return bytes((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes())


class Sound:
    def __init__(self) -> None:
        self._effects_volume = self._music_volume = 1.0
        self.look = OwnLook()  # whose sounds stand in for ours
        self._started: dict[str, float] = {}
        self.voices: deque[media.Player] = deque()
        self.tune: media.Player | None = None
        self._tune_path: Path | None = None
        self._fading: list[media.Player] = []

    def play(self, events: Iterable[Event]) -> None:
        kinds = dict.fromkeys(each.text if each.kind == "sound" else each.kind for each in events)
        if kinds.keys() & _DROWNS_GAIN:
            kinds.pop("gain", None)
        for kind in kinds:
            self.effect(_EFFECT_FOR.get(kind, kind))

    def effect(self, name: str) -> None:
        """Play the game's own sound of that name, or ours. A name that has none is silent."""
        now = time.monotonic()
        if not self._effects_volume or now - self._started.get(name, -1) < _LEAST_GAP_SECONDS:
            return
        if source := _shipped_sound(self.file_of(name)):
            self._started[name] = now
            while len(self.voices) >= _MOST_VOICES:
                self.voices.popleft().delete()
            if voice := _start(source, self._effects_volume):
                self.voices.append(voice)

    def file_of(self, name: str) -> Path:
        if Path(name).is_absolute():  # a script's own file
            return Path(name)
        return self.look.file(name, SOUNDS) or shipped.AUDIO / "sounds" / f"{name}.wav"

    def music(self, path: Path | None) -> None:
        """Loop a WAV, OGG or MP3 file as the last one fades. Asking again changes nothing."""
        if path == self._tune_path:
            return
        if self.tune:
            if not self._fading:
                clock.schedule_interval(self._fade, _FADE_STEP_SECONDS)
            self._fading.append(self.tune)
        self.tune, self._tune_path = None, path
        if path:
            with suppress(*_BAD_FILE):
                self.tune = _start(Decoder(path, loop=True), self._music_volume)

    def set_volumes(self, effects: float, music: float, muted: bool = False) -> None:
        """Volumes run from 0 to 1."""
        self._effects_volume, self._music_volume = (0, 0) if muted else (effects, music)
        for voice in self.voices:
            voice.volume = self._effects_volume
        for old in self._fading:
            old.volume = min(old.volume, self._music_volume)
        if self.tune:
            self.tune.volume = self._music_volume

    def release(self) -> None:
        """Stop everything."""
        clock.unschedule(self._fade)
        for player in filter(None, [*self.voices, *self._fading, self.tune]):
            player.delete()
        self.voices, self._fading, self.tune, self._tune_path = deque(), [], None, None

    def _fade(self, seconds: float) -> None:
        for old in list(self._fading):
            old.volume = max(0, old.volume - self._music_volume * seconds / _FADE_SECONDS)
            if not old.volume:
                old.delete()
                self._fading.remove(old)
        if not self._fading:
            clock.unschedule(self._fade)


@cache
def _shipped_sound(path: Path) -> StaticSource | None:
    with suppress(*_BAD_FILE):
        return StaticSource(Decoder(path))
    return None


def _close(file: soundfile.SoundFile, lock: threading.Lock) -> None:
    with lock:
        file.close()


def _start(source: media.Source, volume: float) -> media.Player | None:
    player = media.Player()
    try:
        player.volume = volume
        player.queue(source)
        player.play()
    # Each platform's driver raises its own errors when a device is missing or unplugged.
    except Exception:
        return None
    return player
