"""Plays sound files on this computer. With no audio device, or a broken file, it is silent."""

import threading
import weakref
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat, StaticSource, StreamingSource

Voice = media.Player  # of which only `volume` and `delete` may be used

_BAD_FILE = (soundfile.SoundFileError, OSError)


def effect(path: Path, volume: float) -> Voice | None:
    """Play a short file once."""
    with suppress(*_BAD_FILE):
        return _start(_decoded(path, path.stat().st_mtime_ns), volume)
    return None


def loop(path: Path, volume: float) -> Voice | None:
    with suppress(*_BAD_FILE):
        return _start(Decoder(path, loop=True), volume)
    return None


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


@lru_cache(maxsize=128)
def _decoded(path: Path, _saved_at: int) -> StaticSource:
    return StaticSource(Decoder(path))


def _close(file: soundfile.SoundFile, lock: threading.Lock) -> None:
    with lock:
        file.close()


def _start(source: media.Source, volume: float) -> Voice | None:
    player = media.Player()
    try:
        player.volume = volume
        player.queue(source)
        player.play()
    # Each platform's driver raises its own errors when a device is missing or unplugged.
    except Exception:
        return None
    return player
