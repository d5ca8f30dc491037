"""Cards as they are drawn on the Viking Raiders table."""

from collections import Counter

from vikinglib.viking_raiders.cards import (
    ABILITIES,
    BERSERKER,
    CATEGORY_OF,
    CORNUCOPIA,
    GIFT,
    HIDDEN,
    NAMES,
    RESOURCES,
    YGGDRASIL,
    Cards,
)
from vikinglib.viking_raiders.components import Components, terms, text_of, title_of
from vikinglib.viking_raiders.scoring import ARCTIC_CLAN, CATEGORIES
from widgets.table.drawing import Look
from widgets.ui.html import Markup, stand_in, tag
from widgets.viking_raiders import art
from widgets.viking_raiders.card_art import picture

_CORNERS = {CORNUCOPIA: "any", GIFT: "any 2", YGGDRASIL: "", **dict.fromkeys(HIDDEN, "1 VP")}


def kind(card: str) -> str:
    """The CSS class that colours a card."""
    if card in CATEGORY_OF:
        return f"is-{CATEGORIES[CATEGORY_OF[card]]}"
    if card in HIDDEN:
        return f"is-{CATEGORIES[HIDDEN.index(card)]}"
    if card in ABILITIES:
        return "is-ability"
    if card in (*RESOURCES, CORNUCOPIA, GIFT):
        return "is-resource"
    return "is-berserker" if card == BERSERKER else "is-action"


def face(components: Components, card: str, copies: int = 1) -> Markup:
    """What goes inside an element of class vr-card."""
    if card in components.wares:
        corner = f"{components.wares[card].vp} VP" if card in CATEGORY_OF else "Ability"
    else:
        corner = _CORNERS.get(card, "" if card in RESOURCES else "A")
    return (
        tag("span", corner, css="vr-corner") * bool(corner)
        + tag("span", f"×{copies}", css="vr-copies") * (copies > 1)
        + picture(card)
        + tag("span", NAMES[card], css="vr-name")
    )


def still(components: Components, card: str, copies: int = 1) -> Markup:
    return tag("span", face(components, card, copies), css=f"vr-card {kind(card)}")


def spread(components: Components, cards: Cards) -> Markup:
    return tag("span", *(still(components, card) for card in cards), css="vr-cards")


def stacks(cards: Cards) -> list[tuple[str, int]]:
    return list(Counter(cards).items())


def explained(components: Components, card: str, has_terms: bool = True) -> Markup:
    """A card's name and text, marked if any of it is our invention."""
    text = text_of(components, card) + (
        f" {terms(components, card)}" if has_terms and card in components.wares else ""
    )
    mark = stand_in() * (card in (components.stand_ins if has_terms else components.stand_in_texts))
    return tag("b", title_of(components, card)) + f": {text} " + mark


def clan_name(look: Look, clan: int) -> str:
    return look.names[clan] if clan < len(look.names) else ARCTIC_CLAN


def clan_label(look: Look, clan: int) -> Markup:
    if clan < len(look.names):
        return look.label(clan)
    return art.picture(ARCTIC_CLAN) + f" {ARCTIC_CLAN}"


def heading(title: str, *notes: str) -> Markup:
    return tag("div", tag("h3", title), tag("small", *notes), css="vr-heading")


def sheet(*content: str) -> Markup:
    """The panel in which a card or a question is dealt with."""
    return tag("div", *content, css="vr-sheet", data_panel=True, data_arrows=True)
