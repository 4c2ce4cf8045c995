"""The time of day, as counters that terms and scripts can test. Times are in days from noon."""

CLOCK_COUNTERS = ("hour", "night")
NOON, _DUSK, _DAWN = 12, 19, 5
_MOMENT = 1e-9  # so that rounding cannot leave the clock just short of an hour


def time_of_day(days: float) -> dict[str, int]:
    hour = int(NOON + 24 * days) % 24
    return {"hour": hour, "night": int(not _DAWN <= hour < _DUSK)}


def days_until(hour: int, days: float) -> float:
    return ((hour - NOON) / 24 - days) % 1 + _MOMENT
