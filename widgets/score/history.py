"""The finished games: a list, and charts of who wins."""

import re
from dataclasses import replace

from vikinglib.engine.errors import InputError
from vikinglib.engine.tables import Table
from vikinglib.engine.text import counted, shown
from vikinglib.registry import TITLES
from vikinglib.scoring.result import figure
from widgets.score import listing, plots, records
from widgets.score.listing import PAGE
from widgets.score.migration import migrate
from widgets.score.records import Record
from widgets.ui import html
from widgets.ui.html import Markup, button, stack, tag
from widgets.ui.screen import Screen


def _title(game: str) -> str:
    return TITLES.get(game, game)


class History(Screen):
    def restore(self) -> None:
        migrate(self.host)
        self._changes, self._editing = listing.Changes(self.host), ""
        self.game, self._listed = "", PAGE
        self.records: list[Record] = []
        self._read()

    def _load(self) -> list[Record]:
        return [record for record in records.load(self.host) if record.is_in_history]

    def _read(self) -> None:
        self.records = self._load()
        self._choose(self.game)

    def catch_up(self, changed: set[str]) -> bool:
        if not any(key.startswith(records.PREFIX) for key in changed):
            return False
        held, self.records = self.records, self._load()
        if _rows(held) == _rows(self.records):
            return False
        self._choose(self.game)
        return True

    def _choose(self, game: str) -> None:
        known = [record.game for record in self.records]
        self.game = game if game in known or not known else known[-1]
        self._charts = plots.charts(self._games()) if known else ""

    def _games(self) -> list[Record]:
        return [record for record in self.records if record.game == self.game]

    def html(self) -> Markup:
        undo = button("↶ Undo", "undo") if self._changes else ""
        parts = [html.row(tag("h1", "Score history", data_anchor=True), undo, css="is-spread")]
        parts += self._content() if self.records else [self._invitation()]
        return stack(*parts, css="vk-narrow")

    def _invitation(self) -> Markup:
        links = (html.link(t, css="vk-btn", game=g, page="score") for g, t in TITLES.items())
        return html.panel(
            tag("p", "No games yet. Score one and press “Who won?” to keep it here."),
            html.row(*links) if self.host.has_pages else "",
        )

    def _content(self) -> list[Markup]:
        games = self._games()
        tabs = (
            button(_title(game), "game", game, aria_pressed=game == self.game)
            for game in dict.fromkeys(record.game for record in self.records)
        )
        return [
            html.row(*tabs),
            stack(self._charts),
            html.panel(
                tag("h2", f"{_title(self.game)}: {counted(len(games), 'game')}"),
                *map(self._entry, games[::-1][: self._listed]),
                button("Show older games", "more") if len(games) > self._listed else "",
            ),
            html.row(html.table_downloads("download", "Download all as")),
        ]

    def _entry(self, record: Record) -> Markup:
        is_open = record.id == self._editing
        row = listing.row(record, "Edit", "edit", aria_expanded=is_open)
        if not is_open:
            return row
        if not record.state:
            parts = [_total(record, name) for name in record.totals]
        else:
            parts = [html.row(button("Open its sheet", "open", record.id))] * self.host.has_pages
        undo = html.row(button("↶ Undo", "undo")) if self._changes else ""
        date = listing.date_form(record.date, record.id)
        return row + tag("div", date, *parts, undo, css="sc-slip", data_key=f"edit-{record.id}")

    def _find(self, id: str) -> Record:
        if record := records.find(self.host, records.key(self.game, id)):
            return record
        raise InputError("That game has been deleted.")

    def _without_sheet(self, id: str, name: str) -> Record:
        record = self._find(id)
        if record.state or name not in record.totals:
            raise InputError("Change this on the game's sheet.")
        return record

    def _change(self, before: Record, after: Record | None, message: str) -> None:
        self._changes.make(before, after)
        self._read()
        self.host.confirm(message)

    def on_game(self, game: str) -> None:
        self._listed = PAGE
        self._choose(game)

    def on_more(self) -> None:
        self._listed += PAGE

    def on_edit(self, id: str) -> None:
        self._editing = "" if id == self._editing else id

    def on_open(self, id: str) -> None:
        records.bookmark(self.host, self._find(id))
        self.host.go(game=self.game, page="score")

    def on_date(self, id: str, text: str) -> None:
        record, date = self._find(id), records.read_date(text)
        self._change(record, replace(record, date=date), f"The date is now {date}.")

    def on_total(self, id: str, name: str, text: str) -> None:
        record, number = self._without_sheet(id, name), text.strip().replace(",", ".")
        if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,2})?", number):
            raise InputError(f"Expected a total such as 35 or 35.5, not {shown(text)}.")
        total = float(number) if "." in number else int(number)
        changed = replace(record, totals={**record.totals, name: total})
        self._change(record, changed, f"The total of {name} is now {figure(total)}.")

    def on_won(self, id: str, name: str) -> None:
        record = self._without_sheet(id, name)
        winners = [n for n in record.totals if (n in record.winners) != (n == name)]
        if not winners:
            raise InputError("A game needs a winner. Mark the right one first.")
        self._change(record, replace(record, winners=winners), "The winners are changed.")

    def on_delete(self, id: str) -> None:
        self._change(self._find(id), None, "Deleted. Undo, at the top, brings it back.")

    def on_undo(self) -> None:
        self.game = self._changes.undo().game
        self._read()

    def file(self, kind: str = "csv") -> tuple[str, Table]:
        header = ("number", "date", "game", "player", "total", "winner")
        return f"score-history.{kind}", Table(header, _rows(self.records))

    def on_download(self, kind: str) -> None:
        self.host.download(*self.file(kind))


def _rows(games: list[Record]) -> list[tuple[object, ...]]:
    return [
        (number, record.date, _title(record.game), name, total, name in record.winners)
        for number, record in enumerate(games, 1)
        for name, total in record.totals.items()
    ]


def _total(record: Record, name: str) -> Markup:
    """A player's result in a game that has no sheet to work it out from."""
    value = figure(record.totals[name])
    box = html.form(
        f"Total of {name}", "Set", "total", record.id, name, value=value, inputmode="decimal"
    )
    has_won = name in record.winners
    won = button("Won", "won", record.id, name, aria_label=f"{name} won", aria_pressed=has_won)
    return html.row(tag("b", name), box, won, css="sc-old-total")
