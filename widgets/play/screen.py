"""The play page: a game that is kept, with its files, its score and its review."""

import vikinglib
from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import lookup
from widgets.board import feedback_area
from widgets.packs import stored_pack
from widgets.play import parts
from widgets.play.setup import NewGame
from widgets.play.sitting import Autosave, Sitting, default_seats
from widgets.play.turns import Turns
from widgets.ui.html import button, tag, uploaded
from widgets.ui.screen import Screen

_PACE_VERSION = 1


class Play(Turns):
    """Resumes this browser's game, or deals one against easy bots with these arguments."""

    def __init__(self, game: str, players: int | None = None, **options: object) -> None:
        self.game_name = registry.game_name(game)
        self._first_game = (players, options)
        self._inset: Screen | None = None

    def restore(self) -> None:
        self._autosave = Autosave(self.host, self.game_name)
        pace = self.host.recall("pace", _PACE_VERSION, lambda record: _pace(record["pace"]))
        self.pace = pace or self.pace
        self._sit(self._autosave.read() or self._deal())

    def _deal(self) -> Sitting:
        players, options = self._first_game
        pack = stored_pack(self.host, registry.ruleset(self.game_name))
        game = vikinglib.new_game(self.game_name, players, None, pack=pack, **options)
        return Sitting(game, default_seats(game.players))

    def _sit(self, sitting: Sitting | None) -> None:
        self._inset = None
        if sitting:
            self.game, self.seats, self._uncovered = sitting.game, sitting.seats, None
        self.resume()

    @property
    def sitting(self) -> Sitting:
        return Sitting(self.game, self.seats)

    def keep(self) -> None:
        self._autosave.write(self.sitting)

    def on_pace(self, pace: str) -> None:
        self.pace = _pace(pace)
        self.host.remember("pace", _PACE_VERSION, {"pace": self.pace})

    def on_new(self) -> None:
        self._show(NewGame(self.sitting, self._sit))

    def on_download(self) -> None:
        self.host.download(f"{self.game_name}-save.json", self.sitting.to_text())

    def on_open(self, file: str) -> None:
        self._sit(Sitting.from_text(uploaded(file), self.game_name))
        self.host.reveal()

    def on_score(self) -> None:
        from widgets.score.screen import Score, prefill

        self._check_over()
        prefill(self.host, self.game_name, self.game.sheet(self.names))
        if self.host.has_pages:
            self.host.go(game=self.game_name, page="score")
        else:
            self._show(Score(self.game_name), needs_a_way_back=True)

    def on_review(self) -> None:
        from widgets.coach.review import ReviewPage

        self._check_over()
        self._show(ReviewPage(self.sitting, self.pace, self.on_back))

    def _check_over(self) -> None:
        if not self.game.is_over:
            raise InputError("The game is not over yet.")

    def on_back(self) -> None:
        self._sit(None)

    def _show(self, screen: Screen, needs_a_way_back: bool = False) -> None:
        self._inset_needs_a_way_back = needs_a_way_back
        screen.open(self.host)
        self._inset, self.job = screen, None
        self.host.reveal()

    def children(self) -> dict[str, Screen]:
        return {"inset": self._inset} if self._inset else {}

    def html(self) -> str:
        if self._inset:
            back = parts.back_button() if self._inset_needs_a_way_back else ""
            return tag("div", back, self.embed("inset"), css="vk-stack")
        table = tag(
            "div",
            parts.cover(self.game, self.names) if self.is_covered else "",
            self.table_html(self.viewer),
            feedback_area(self._feedback()),
            css="vk-stack",
        )
        side = tag(
            "aside",
            parts.log(self.game.log(self.viewer, self.names)),
            parts.seating(self.seats, self.names, self.game.to_move),
            parts.more(self.pace),
            css="vk-stack",
        )
        can_undo = bool(self.people and self.game.history)
        tools = parts.tools(self.is_live, can_undo, button("New game", "new"))
        return tag("div", tools, table, side, css="vk-play", data_moves=len(self.game.history))

    def _feedback(self) -> str:
        if self.game.is_over:
            onward = (
                button("See the score", "score"),
                button("Review the game", "review"),
                button("Play again", "new", css="vk-btn is-main"),
            )
            return parts.ending(self.game, self.names, self.people, *onward)
        return self.advice_html()


def _pace(text: str) -> str:
    return lookup(text, parts.PACES, "pace")
