import numpy as np
import pytest
import soundfile
from pyglet import media

from rpg import shipped
from rpg.sim.events import Event
from rpg.view.sound import Sound
from rpg.view.speakers import Decoder

RATE = 22050


class Speaker:
    """Stands in for pyglet's player, so that the tests make no noise."""

    deleted = False

    def queue(self, source):
        self.source = source

    def play(self):
        pass

    def delete(self):
        self.deleted = True


@pytest.fixture
def sound(monkeypatch):
    monkeypatch.setattr(media, "Player", Speaker)
    made = Sound()
    yield made
    made.release()


def tone(path, channels=2):
    wave = 0.5 * np.sin(np.arange(RATE // 2) * 2 * np.pi * 440 / RATE)
    soundfile.write(path, np.tile(wave[:, None], channels), RATE)
    return path


def events(*kinds):
    return [Event(kind, (0, 0)) for kind in kinds]


@pytest.mark.parametrize(
    ("name", "channels"), [("a.wav", 1), ("a.wav", 6), ("été.ogg", 2), ("a.mp3", 2)]
)
def test_music_decodes_and_loops(tmp_path, name, channels):
    decoder = Decoder(tone(tmp_path / name, channels), loop=True)
    data = b"".join(decoder.get_audio_data(16384).data for _ in range(16))
    samples = np.frombuffer(data, "<i2").reshape(-1, decoder.audio_format.channels)[:, 0]
    assert len(samples) > 2 * RATE
    pitch = np.abs(np.fft.rfft(samples[-RATE // 4 :])).argmax() * 4
    assert pitch == pytest.approx(440, abs=8)


def test_an_empty_loop_ends(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(0), RATE)
    assert Decoder(tmp_path / "a.wav", loop=True).get_audio_data(4096) is None


def test_every_shipped_effect_plays_and_old_voices_are_freed(sound):
    started = []
    for path in sorted((shipped.AUDIO / "sounds").glob("*.wav")):
        sound.effect(path.stem)
        started.append(sound.voices[-1])
        assert started[-1].source.duration == pytest.approx(soundfile.info(path).duration)
    assert started[0].deleted and not started[-1].deleted


def test_a_tick_full_of_events_makes_one_sound_of_each_kind(sound):
    sound.play(events(*["kill"] * 50, "pickup", "gain", "crossed", "crash"))
    assert len(sound.voices) == 3


def test_mute_silences_what_plays_and_what_would(sound, tmp_path):
    sound.set_volumes(0.5, 0.25, False)
    sound.music(tone(tmp_path / "a.wav"))
    sound.effect("hit")
    assert (sound.voices[0].volume, sound.tune.volume) == (0.5, 0.25)
    sound.set_volumes(0.5, 0.25, True)
    sound.effect("coin")
    assert [voice.volume for voice in sound.voices] == [0] and sound.tune.volume == 0


def test_the_same_tune_plays_on_and_an_old_one_fades(sound, tmp_path):
    sound.music(tone(tmp_path / "a.wav"))
    first = sound.tune
    sound.music(tmp_path / "a.wav")
    assert sound.tune is first
    sound.music(tone(tmp_path / "b.wav"))
    sound.advance(0.4)
    assert 0 < first.volume < 1 and not first.deleted
    sound.advance(0.5)
    assert first.deleted and sound.tune.volume == 1


@pytest.mark.parametrize("content", [None, b"", b"OggS but no more"])
def test_a_missing_or_broken_file_is_silent(sound, tmp_path, content):
    if content is not None:
        (tmp_path / "a.ogg").write_bytes(content)
    sound.music(tmp_path / "a.ogg")
    assert sound.tune is None


def test_a_device_that_fails_is_silent(sound, monkeypatch, tmp_path):
    def unplugged(_):
        raise RuntimeError("no device")

    monkeypatch.setattr(Speaker, "play", unplugged)
    sound.effect("hit")
    sound.music(tone(tmp_path / "a.wav"))
    assert not sound.voices and sound.tune is None
