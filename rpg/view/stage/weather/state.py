"""The weather as it now is, on its way to what the map or a zone calls for."""

import numpy as np

from rpg.level.looks import ART_TILE_PIXELS
from rpg.level.map_properties import Climate
from rpg.view.stage.weather.particles import PARTICLE_KINDS, Particles

FADE_SECONDS = 2.0
_LULL_SECONDS = (5, 13)  # between strikes
_THUNDER_DELAY_SECONDS = (0.3, 1.2)
# Two pulses and no more, which keeps under the three a second that can bring on a seizure.
_FLASH = ((0, 0.03, 0.12, 0.2, 0.24, 0.7), (0, 0.7, 0.15, 0.2, 1, 0))


class WeatherState:
    def __init__(self, seed: int = 0) -> None:
        self.random = np.random.default_rng(seed)
        self.strengths: dict[str, float] = {}  # the intensity of each weather that shows
        self.fields = {kind: Particles(fall, self.random) for kind, fall in PARTICLE_KINDS.items()}
        self.wind = 0.0  # pixels of art a second
        self.blown = 0.0  # how far it has carried the fog
        self._rates: dict[str, float] = {}
        self._since_strike = np.inf
        self._until_strike = self.random.uniform(1, _LULL_SECONDS[0])
        self._until_thunder = np.inf

    @property
    def lightning(self) -> float:
        """From 0 to 1."""
        return float(np.interp(self._since_strike, *_FLASH))

    def cut_to(self, climate: Climate) -> None:
        """Change at once, as on going through a door."""
        self.strengths, self._rates = _wanted(climate), _wanted(climate)
        self.wind = climate.wind * ART_TILE_PIXELS
        self._since_strike = self._until_thunder = np.inf

    def advance(self, climate: Climate, seconds: float) -> list[str]:
        """Returns the names of the sounds to play."""
        self._fade(_wanted(climate), seconds / FADE_SECONDS)
        self.wind += (climate.wind * ART_TILE_PIXELS - self.wind) * min(1, 1.5 * seconds)
        self.blown += self.wind * seconds
        for field in filter(len, self.fields.values()):
            field.advance(seconds, self.wind)
        return self._strike(seconds)

    def _fade(self, wanted: dict[str, float], share: float) -> None:
        strengths = {}
        for kind in {**self.strengths, **wanted}:
            now, goal = self.strengths.get(kind, 0), wanted.get(kind, 0)
            # A change takes about as long whether the weather is light or heavy.
            self._rates[kind] = goal if now == goal else max(self._rates.get(kind, 0), now, goal)
            step = self._rates[kind] * share
            if strength := min(max(goal, now - step), now + step):
                strengths[kind] = strength
        self.strengths = strengths

    def _strike(self, seconds: float) -> list[str]:
        self._since_strike += seconds
        self._until_thunder -= seconds
        self._until_strike -= seconds * min(self.strengths.get("storm", 0), 2)
        if self._until_strike <= 0:
            self._since_strike, self._until_strike = 0, self.random.uniform(*_LULL_SECONDS)
            self._until_thunder = self.random.uniform(*_THUNDER_DELAY_SECONDS)
        if self._until_thunder > 0:
            return []
        self._until_thunder = np.inf
        return ["thunder"]


def _wanted(climate: Climate) -> dict[str, float]:
    is_clear = climate.weather == "none" or not climate.intensity
    return {} if is_clear else {climate.weather: climate.intensity}
