"""The small things on the table: pieces, treasures and artifact cards."""

from vikinglib.mimirs_challenge.components import PIECE_NAMES, Card, Treasure, recipe
from vikinglib.mimirs_challenge.scoring import MATERIALS, Counts
from vikinglib.mimirs_challenge.state import Piece
from widgets.mimirs_challenge.art import picture
from widgets.ui.html import Markup, classes, stand_in, tag, unseen


def piece_html(piece: Piece) -> Markup:
    face = picture(piece.kind) if piece.kind else "?"
    css = classes("mc-piece", f"mc-seat-{piece.seat}", is_face_down=piece.face_down)
    return tag("span", face, css=css, aria_hidden=True)


def piece_label(piece: Piece) -> str:
    return "face-down " * piece.face_down + PIECE_NAMES.get(piece.kind, "piece")


def treasure_html(treasure: Treasure) -> Markup:
    parts = picture(treasure.material), tag("b", str(treasure.points))
    return tag("span", *parts, css="mc-treasure", role="img", aria_label=str(treasure))


def card_face(card: Card, stock: Counts | None, with_essence: bool) -> Markup:
    """With a `stock` of materials, those that it lacks are dimmed."""
    held = card.needs if stock is None else tuple(map(min, stock, card.needs))
    needs = (
        tag("span", picture(material), css=classes("mc-need", is_lacking=n >= have))
        for material, need, have in zip(MATERIALS, card.needs, held, strict=True)
        for n in range(need)
    )
    essence = tag("span", picture(card.essence), role="img", aria_label=card.essence)
    points = tag("b", str(card.points), unseen(" points"), css="mc-points")
    progress = "" if stock is None else f"{sum(held)} of {sum(card.needs)}"
    wanted = tag("span", *needs, css="mc-needs", role="img", aria_label=recipe(card.needs))
    return (
        tag("span", tag("b", card.name), points, css="mc-card-name")
        + tag("span", wanted, essence * with_essence, css="mc-card-name")
        + tag("small", tag("span", progress), stand_in() * card.stand_in)
    )
