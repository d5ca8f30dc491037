"""What is printed on a card."""

from collections.abc import Sequence

from vikinglib.vikings_gone_wild.card_text import card_text
from vikinglib.vikings_gone_wild.cards import Card
from vikinglib.vikings_gone_wild.vocabulary import RESOURCE_NAMES
from widgets.ui.html import Markup, join, tag, unseen
from widgets.vikings_gone_wild.card_art import drawing, portrait

_PICTURES = {"strength": "attack", "VP": "vp"}


def badge(number: object, what: str) -> Markup:
    """A number beside its picture, with the word for screen readers."""
    word = unseen(f" {what} ")
    return tag("span", drawing(_PICTURES.get(what, what)), str(number), word, css="gw-badge")


def goods(amounts: Sequence[int]) -> Markup:
    return join(*(badge(n, name) for name, n in zip(RESOURCE_NAMES, amounts, strict=True) if n))


def role(card: Card) -> str:
    """The class that colours it."""
    if card.kind in ("army", "fort", "boss", "undead", "monster"):
        return "is-foe"
    if card.kind in ("building", "hall", "tower"):
        return "is-building"
    if card.kind in ("favor", "god", "master", "artifact", "boost"):
        return "is-favor"
    return "is-unit" if card.can_be_sent else "is-guard" if card.defense else "is-plain"


def lines(card: Card) -> Markup:
    """The wording, with a line for each level of an artifact."""
    parts = card_text(card).split("; ") if card.kind == "artifact" else [card_text(card)]
    return join(*(tag("small", part) for part in parts))


def face(card: Card, *notes: str, priced: bool = False) -> Markup:
    numbers = ((card.strength, "strength"), (card.defense, "defense"), (card.vp, "VP"))
    stats = tag("span", *(badge(n, what) for n, what in numbers if n), css="gw-stats")
    cost = unseen("costs ") + (goods(card.cost) or "free")
    foot = [tag("span", cost, css="gw-cost")] * priced + [tag("span", n) for n in notes if n]
    return join(
        tag("span", portrait(card), stats, css="gw-top"),
        tag("b", card.name),
        lines(card),
        tag("span", *foot, css="gw-foot") if foot else "",
    )
