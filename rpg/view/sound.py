"""Sounds for events, and looping music. With no audio device, or a broken file, it is silent."""

import time
from collections import deque
from collections.abc import Iterable
from pathlib import Path

from rpg import shipped
from rpg.level.own_look import SOUNDS, OwnLook
from rpg.sim.events import Event
from rpg.view import speakers

# Any other event plays the file of its own name, if there is one.
_EFFECT_FOR = {"crash": "explosion", "page": "talk", "gain": "coin", "respawn": "power"}
_EFFECT_FOR |= {"used": "power", "shut": "gate", "opened": "chest"}
# Beside one of these a gain is silent, so that one deed makes one sound.
_DROWNS_GAIN = {"pickup", "chest", "switch", "gate", "won", "used", "opened"}
_MOST_VOICES = 12
_LEAST_GAP_SECONDS = 0.05  # the same effect twice within this would only be louder
_FADE_SECONDS = 0.8


class Sound:
    def __init__(self) -> None:
        self._effects_volume = self._music_volume = 1.0
        self.look = OwnLook()  # whose sounds stand in for ours
        self._started: dict[str, float] = {}
        self.voices: deque[speakers.Voice] = deque()
        self.tune: speakers.Voice | None = None
        self._tune_path: Path | None = None
        self._fading: list[speakers.Voice] = []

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
        if voice := speakers.effect(self.file_of(name), self._effects_volume):
            self._started[name] = now
            while len(self.voices) >= _MOST_VOICES:
                self.voices.popleft().delete()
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
            self._fading.append(self.tune)
        self.tune, self._tune_path = None, path
        if path:
            self.tune = speakers.loop(path, self._music_volume)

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
        for player in filter(None, [*self.voices, *self._fading, self.tune]):
            player.delete()
        self.voices, self._fading, self.tune, self._tune_path = deque(), [], None, None

    def advance(self, seconds: float) -> None:
        """Call each frame, to fade old music out."""
        for old in list(self._fading):
            old.volume = max(0, old.volume - self._music_volume * seconds / _FADE_SECONDS)
            if not old.volume:
                old.delete()
                self._fading.remove(old)
