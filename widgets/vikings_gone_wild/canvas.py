"""One drawing in the making: a view, the rules' answers about it, and the cards to tap."""

import random
from collections.abc import Sequence

from vikinglib.engine.view import View
from vikinglib.vikings_gone_wild.card_text import card_text
from vikinglib.vikings_gone_wild.cards import Card
from vikinglib.vikings_gone_wild.state import State
from vikinglib.vikings_gone_wild.steps import Turn
from vikinglib.vikings_gone_wild.views import Facts
from widgets.table.drawing import Look
from widgets.ui.html import Markup, classes, tag
from widgets.vikings_gone_wild.pieces import role


def model(view: View[Facts]) -> State:
    """A state to put rule questions to. Its hidden parts are guesses: never draw them."""
    state: State = view.sample(random.Random(0))
    return state


class Canvas:
    def __init__(self, view: View[Facts], look: Look) -> None:
        self.view, self.look, self.state = view, look, model(view)
        self.facts, self.cards = view.facts, self.state.cards
        self.seat = view.seat if view.seat is not None else view.to_move or 0
        """Whose side of the table this is."""
        self.is_turn = look.live and isinstance(view.decision, Turn)
        self.picked: tuple[Card, Sequence[str]] | None = None
        """The selected card and its moves, once it has been drawn."""

    def _css(self, card: Card, moves: Sequence[str], css: str) -> str:
        return classes(
            "gw-card",
            role(card),
            css,
            is_open=self.is_turn and any(move in self.view.moves for move in moves),
        )

    def still(self, card: Card, face: str, css: str = "") -> Markup:
        return tag("div", face, css=self._css(card, (), css), title=card_text(card) or None)

    def mover(self, card: Card, face: str, move: str, css: str = "") -> Markup:
        """A card that tries its move at once."""
        if not self.is_turn:
            return self.still(card, face, css)
        return self.look.move(
            face, move, self._css(card, [move], css), title=card_text(card) or None
        )

    def answer(self, site: str) -> str | None:
        """The move that answers the present question with this building, if one does."""
        moves = self.view.moves if self.look.live and not self.is_turn else ()
        return next((move for move in moves if move.partition(" ")[2] == site), None)

    def chooser(
        self, card: Card, face: str, key: str, moves: Sequence[str], css: str = "", glow: int = 1
    ) -> Markup:
        """A card that opens its moves in the panel. The first `glow` of them can light it up."""
        if not self.is_turn:
            return self.still(card, face, css)
        if is_picked := self.look.selection == key:
            self.picked = card, moves
        css = classes(self._css(card, moves[:glow], css), is_hinted=self.look.hint in moves)
        return self.look.pick(face, "" if is_picked else key, css, aria_pressed=is_picked)


def section(title: str, *content: str, css: str = "", note: str = "") -> Markup:
    heading = tag("div", tag("h3", title), tag("span", note), css="gw-heading")
    return tag("section", heading, *content, css=f"gw-zone {css}")


def grid(*tiles: str, css: str = "") -> Markup:
    return tag("div", *tiles, css=f"gw-grid {css}")
