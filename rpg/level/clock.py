"""The time of day, as counters that terms and scripts can test."""

CLOCK_COUNTERS = ("hour", "night")
_NOON, _DUSK, _DAWN = 12, 19, 5


def time_of_day(seconds: float, day_length: float) -> dict[str, int]:
    """A game starts at noon."""
    hour = int(_NOON + 24 * seconds / day_length) % 24
    return {"hour": hour, "night": int(not _DAWN <= hour < _DUSK)}
