"""A shop is a dialogue whose choices are trades, and which stays open after each."""

from rpg.level.item_catalogue import ItemCatalogue, ItemKind
from rpg.level.item_lists import Offer
from rpg.sim.effects import Choice, Exchange, Say
from rpg.sim.rulebook import Condition, Effect, Mark
from rpg.sim.sentences import sentence, title_of

ANYTHING = "anything"


class Shop(Effect):
    """Prices may be anywhere in the game, so play and the checker both call `opened`."""

    speaker: str
    sells: tuple[Offer, ...] = ()
    buys: tuple[Offer, ...] = ()

    def opened(self, items: ItemCatalogue) -> Say:
        """What has no price is left out."""
        buys = [each for each in self.buys if each.name != ANYTHING]
        if len(buys) < len(self.buys):
            named = {items.currency, *(each.name for each in buys)}
            buys += (Offer(name) for name in items if name not in named and not items[name].gives)
        choices = [_purchase(each, items) for each in self.sells if price_of(each, items)]
        choices += [_sale(each, items) for each in buys if price_of(each, items)]
        return Say("", self.speaker, tuple(choices), currency=items.currency)

    def unpriced(self, items: ItemCatalogue) -> list[str]:
        listed = (*self.sells, *(each for each in self.buys if each.name != ANYTHING))
        return [*dict.fromkeys(each.name for each in listed if not price_of(each, items))]


def price_of(offer: Offer, items: ItemCatalogue) -> int:
    return offer.price or items.get(offer.name, ItemKind()).price * offer.count


def _purchase(offer: Offer, items: ItemCatalogue) -> Choice:
    cost = ((items.currency, price_of(offer, items)),)
    is_equipment = items.get(offer.name, ItemKind()).is_equipment
    allowed = Condition(cost, unless=((offer.name, 1),) * is_equipment)
    trade = Exchange(cost, items.gives(offer.name, offer.count))
    return _choice(title_of(offer.name, offer.count), offer, "sold", trade, allowed)


def _sale(offer: Offer, items: ItemCatalogue) -> Choice:
    goods, paid = ((offer.name, offer.count),), offer.price or max(1, price_of(offer, items) // 2)
    label = sentence("shop.sell", item=title_of(offer.name, offer.count))
    trade = Exchange(goods, ((items.currency, paid),))
    return _choice(label, offer, "bought", trade, Condition(goods))


def _choice(label: str, offer: Offer, deed: str, trade: Exchange, allowed: Condition) -> Choice:
    marks = [f"{deed} {offer.name}"] * offer.once
    effects = trade, *map(Mark, marks)
    return Choice(label, effects, allowed=allowed.without(*marks), item=offer.name)
