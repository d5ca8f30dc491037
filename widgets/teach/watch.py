"""A game in large type for a room to watch. It is drawn from an onlooker's view alone."""

import vikinglib
from vikinglib.engine.steps import PASS
from vikinglib.match.match import Match
from widgets.table.board import Board, feedback_area
from widgets.ui.html import Markup, button, row, stack, tag
from widgets.ui.luck import new_seed, think_promptly
from widgets.ui.screen import Job

_LINES_SHOWN = 2
_SECONDS_A_MOVE = 3.0


class Watch(Board):
    """Bots make the moves. Where nothing is secret, the class can call them instead."""

    beside_tools = Markup()

    def __init__(self, game: str) -> None:
        self.match = Match.by_hand(vikinglib.new_game(game, seed=new_seed()))
        self._is_rolling = False
        self._games_dealt = 1

    @property
    def is_live(self) -> bool:
        return not (self.game.ruleset.has_secrets or self.game.is_over or self.job)

    def on_step(self) -> None:
        self.clear()
        self._is_rolling, self.job = False, self._play()

    def on_roll(self) -> None:
        self.clear()
        self._is_rolling = not self._is_rolling
        self.job = self._play() if self._is_rolling else None

    def _play(self) -> Job:
        while not self.game.is_over:
            before = self.game.view()
            move = yield from think_promptly("normal", self.game)
            self.match.play(move)
            if move == PASS or self.game.view().facts == before.facts:
                continue  # nothing for the room to see yet
            if not self._is_rolling:
                return
            yield _SECONDS_A_MOVE
        self._is_rolling = False

    def on_new(self) -> None:
        self.clear()
        self.match = Match.by_hand(vikinglib.new_game(self.game.name, seed=new_seed()))
        self.job, self._is_rolling = None, False
        self._games_dealt += 1

    def html(self) -> Markup:
        lines = self.game.log(None, self.names)[-_LINES_SHOWN:]
        tools = row(
            self.beside_tools,
            button("Next move", "step", css="vk-btn is-main", disabled=self.game.is_over),
            button("Keep playing", "roll", aria_pressed=self._is_rolling),
            button("New game", "new"),
            tag("div", " ".join(lines), css="vk-commentary", role="status"),
        )
        table = self.table_html(self.game.to_move if self.is_live else None)
        parts = (tools, table, feedback_area(self.refusal_html()))
        return stack(*parts, css="vk-large", data_fit=f"{self.game.name} {self._games_dealt}")
