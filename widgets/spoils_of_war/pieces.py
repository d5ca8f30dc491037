"""A card, a row of dice and a bid."""

from collections.abc import Iterator, Sequence

from vikinglib.engine.text import listed
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.dice import Bid
from widgets.spoils_of_war.art import TYPE_COLOURS
from widgets.spoils_of_war.card_art import die, picture
from widgets.ui.html import Markup, classes, tag, unseen


def tint(kind: str) -> str:
    return f"--type:{TYPE_COLOURS[kind]}"


def card_face(card: Card, note: str = "") -> Markup:
    face = card.face
    banner = face.type.removeprefix("Dragon ")
    value = tag("span", "?" if face.is_back else str(face.gold), css="sw-value")
    return tag(
        "span",
        tag("span", "Face down" if not card.is_up and face.is_artifact else banner, css="sw-type"),
        picture(face.name),
        tag("span", face.name, css="sw-name"),
        unseen(" worth ") + value,
        tag("span", note, css="sw-note") if note else "",
        css=classes("sw-card", is_back=face.is_back),
        style=tint(face.type),
    )


def dice_row(dice: Sequence[int], face: int = 0, tally: Iterator[int] | None = None) -> Markup:
    """Dice of `face` stand out, and are numbered from `tally` if there is one."""

    def one(value: int) -> Markup:
        if value != face:
            return tag("span", die(value), css=classes(is_other=face) or None)
        if tally is None:
            return tag("span", die(value), css="is-match")
        number = next(tally)
        return tag("span", die(value), tag("i", str(number)), css="is-match", style=f"--n:{number}")

    return tag("span", *map(one, dice), css="sw-dice", role="img", aria_label=listed(dice))


def bid_label(bid: Bid) -> Markup:
    return tag("span", f"{bid.quantity} × ", die(bid.face), role="img", aria_label=str(bid))
