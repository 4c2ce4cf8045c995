"""Every sentence that the rules say of their own accord, by key."""

from rpg.level.counters import Amounts

SENTENCES = {
    "locked.needs": "You need: {amounts}.",
    "locked.secret": "Not now.",
    "locked.price": "It costs: {amounts}.",
    "locked.switch": "It will not move.",
    "choice.leave": "Goodbye",
    "choice.unlabelled": "...",
    "door.broken": "This way leads to {file}: {cause}",
    "power.speed": "Speed!",
    "power.shield": "Shield!",
    "power.rapid": "Rapid!",
    "difficulty": "Level {number}",
    "amount.points.one": "1 point",
    "amount.points": "{count:,} points",
    "amount.health": "{count} health",
    "amount.health.one": "1 health",
    "amount.counter.one": "{name}",
    "amount.counter": "{name} ×{count}",
}


def sentence(key: str, **values: object) -> str:
    return SENTENCES[key].format(**values)


def spoken(amounts: Amounts) -> str:
    """Amounts for a player to read. Counters whose names start with _ are secret."""
    return ", ".join(_spoken(name, count) for name, count in amounts if not name.startswith("_"))


def _spoken(name: str, count: int) -> str:
    kind = {"score": "points", "health": "health"}.get(name, "counter")
    key = f"amount.{kind}" if count > 1 else f"amount.{kind}.one"
    return sentence(key, name=name.replace("_", " "), count=count)
