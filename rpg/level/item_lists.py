"""Reads the lists in `sells`, `buys` and `drops`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rpg.level.counters import MAX_AMOUNT, fold, list_entries, parse_amounts

_OFFER = re.compile(r"(?P<amount>.*?)(?: for (?P<price>-?[\d.]+\D*?))?(?P<once> once)?")
_CHANCE = re.compile(r"(?P<amount>.*?)(?: (?P<percent>-?[\d.]+) ?%)?")


@dataclass(frozen=True)
class Offer:
    name: str
    count: int = 1
    price: int = 0  # of them all; 0 for what the item's description says
    once: bool = False


@dataclass(frozen=True)
class Chance:
    name: str
    count: int = 1
    share: float = 1


def parse_offers(text: str) -> tuple[Offer, ...]:
    """Raises ValueError, saying what to write instead."""
    offers = []
    for entry, parts in _entries(text, _OFFER):
        amount, price = _amount(parts["amount"]), parts["price"] or "0"
        if not amount or not price.isdecimal() or (parts["price"] and not _is_price(price)):
            example = "'potion, arrow:10, sword for 50, map for 20 once'"
            raise ValueError(f"write a list such as {example}, not '{entry}'")
        offers.append(Offer(*amount, int(price), bool(parts["once"])))
    return tuple(offers)


def parse_drops(text: str) -> tuple[Chance, ...]:
    """Raises ValueError, saying what to write instead."""
    chances = []
    for entry, parts in _entries(text, _CHANCE):
        amount, percent = _amount(parts["amount"]), parts["percent"] or "100"
        # A number at the end of a name is far more likely a chance without its sign.
        if not amount or re.search(r"%| [\d.]+$", amount[0]):
            raise ValueError(f"write a list such as 'coin:3 50%, heart 10%, key', not '{entry}'")
        if not re.fullmatch(r"\d*\.?\d+", percent) or not 0 <= float(percent) <= 100:
            raise ValueError(f"the chance in '{entry}' must be from 0% to 100%")
        chances.append(Chance(*amount, float(percent) / 100))
    return tuple(chances)


def _entries(text: str, pattern: re.Pattern[str]) -> Iterator[tuple[str, re.Match[str]]]:
    for entry in map(fold, list_entries(text)):
        if parts := pattern.fullmatch(entry):
            yield entry, parts


def _amount(text: str) -> tuple[str, int] | None:
    try:
        return parse_amounts(text)[0]
    except (ValueError, IndexError):
        return None


def _is_price(digits: str) -> bool:
    return len(digits) <= 10 and 0 < int(digits) <= MAX_AMOUNT
