"""The list of kept games, to resume or delete. It shows public facts only."""

from collections.abc import Callable
from datetime import datetime

from widgets.play import parts
from widgets.play.kept import MOST_GAMES, KeptGame, KeptGames
from widgets.table.board import feedback
from widgets.ui.html import Markup, button, panel, remark, row, stack, tag
from widgets.ui.screen import Screen
from widgets.ui.seats import seat_names


class GameList(Screen):
    def __init__(self, games: KeptGames, on_table: str, resume: Callable[[str], None]) -> None:
        self.games, self.on_table, self.on_resume = games, on_table, resume
        self.deleted: list[KeptGame] = []

    def on_delete(self, id: str) -> None:
        if kept := self.games.find(id):
            self.deleted.append(kept)
            self.games.delete(id)

    def on_undelete(self) -> None:
        if self.deleted:
            self.games.put(self.deleted.pop())

    def html(self) -> Markup:
        games = self.games.all()
        undo = ""
        if self.deleted:
            text = f"Deleted: {self.deleted[-1].setup}. {self._dates(self.deleted[-1])}"
            undo = feedback("note", text, button("Undo", "undelete"))
        empty = "No games yet. A game is listed once you start it or move in it."
        return stack(
            tag("h2", "My games"),
            *map(self._entry, games),
            remark(f"{len(games)} of at most {MOST_GAMES}." if games else empty),
            tag("div", undo, css="vk-feedback", role="status", data_key="deleted"),
            css="vk-game-list",
        )

    def _entry(self, kept: KeptGame) -> Markup:
        here = " " + tag("span", "on the table", css="vk-tag") if kept.id == self.on_table else ""
        return panel(
            tag("h3", kept.status, here),
            tag("div", kept.setup),
            parts.seating(kept.seats, seat_names(len(kept.seats)), None),
            tag("div", self._dates(kept), css="vk-soft"),
            row(
                button("Resume", "resume", kept.id, css="vk-btn is-main"),
                button("Delete", "delete", kept.id),
            ),
            css="vk-stack",
            data_key=kept.id,
        )

    def _dates(self, kept: KeptGame) -> str:
        started = f"Started {_date(kept.started)}." if kept.started else "From an earlier version."
        return started + (f" Last played {_date(kept.played)}." if kept.played else "")


def _date(text: str) -> str:
    date = datetime.fromisoformat(text)
    return f"{date.day} {date:%b %Y, %H:%M}"
