"""A copy of a game against bots, to try a decision again. Nothing of it is kept."""

from collections.abc import Sequence
from typing import Any

from vikinglib.bots.players import Player
from vikinglib.engine.game import Game
from vikinglib.match.match import Match
from vikinglib.match.sitting import Sitting
from widgets.play import parts
from widgets.play.turns import Turns
from widgets.table.board import feedback_area
from widgets.ui.html import Markup, button, stack
from widgets.ui.luck import new_seed


class Practice(Turns):
    def __init__(self, position: Game[Any, Any], seats: Sequence[Player], pace: str) -> None:
        # With the real secrets, playing on here would show what the real game still hides.
        self.start = position.view(position.to_move).imagine(new_seed())
        self.seats, self.pace = seats, pace
        self.on_again()

    def on_again(self) -> None:
        self.match = Match(Sitting(self.start.copy(), self.seats), is_practice=True)
        self.resume()

    def html(self) -> Markup:
        again, has_moved = button("Try again", "again"), bool(self.game.history)
        ending = parts.ending(self.game, self.names, self.people, again) * self.game.is_over
        return stack(
            parts.practice_note("Whatever you could not see has been dealt afresh."),
            parts.tools(self.is_live, has_moved),
            self.table_html(self.viewer),
            self.events_html(self.start, self.viewer),
            feedback_area(ending or self.advice_html()),
        )
