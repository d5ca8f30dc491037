"""Scored games as rows of a list, and changes to them that can be taken back."""

from typing import Any

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import listed
from vikinglib.scoring.calculator import score
from vikinglib.scoring.result import figure
from widgets.score import records
from widgets.score.records import Record
from widgets.ui import html
from widgets.ui.host import Host
from widgets.ui.html import Markup, button, tag
from widgets.ui.icons import TROPHY

PAGE = 30


def summary(record: Record) -> str:
    totals = (f"{name}:\xa0{figure(total)}" for name, total in record.totals.items())
    return " · ".join([record.date, *totals])


def row(record: Record, label: str, action: str, **values: Any) -> Markup:
    """A game, a button that calls `action` with its id, and one that deletes it."""
    title = (listed(record.winners) or _unwon(record)) if record.is_finished else "In progress"
    line = summary(record)
    return tag(
        "div",
        TROPHY if record.is_in_history else "",
        tag("div", tag("b", title), tag("div", line, css="vk-soft")),
        button(label, action, record.id, aria_label=f"{label}: {line}", **values),
        button("✕", "delete", record.id, aria_label=f"Delete the game of {line}"),
        css="sc-record",
        data_key=record.id,
    )


def _unwon(record: Record) -> str:
    sheet = (record.state or {}).get("sheet")
    # A sheet that is finished just as it arrived, with no tie to settle, is of a board's game.
    if records.fingerprint(sheet) not in record.sources or score(record.game, sheet).tied:
        return "Not decided"
    outcome = registry.ruleset(record.game).no_winner
    return outcome[0].upper() + outcome[1:]


def date_form(date: str, *args: str) -> Markup:
    form = html.form("Date of the game", "Set date", "date", *args, type="date", value=date)
    return tag("div", form, css="sc-date")


class Changes:
    """What this page has deleted or corrected."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self._made: list[tuple[Record, Record | None]] = []

    def __bool__(self) -> bool:
        return bool(self._made)

    def make(self, before: Record, after: Record | None) -> None:
        """None deletes the game."""
        if after == before:
            return
        self._made.append((before, after))
        if after:
            records.store(self.host, after)
        else:
            self.host.forget(before.key)

    def undo(self) -> Record:
        if not self._made:
            raise InputError("There is nothing to undo.")
        before, after = self._made.pop()
        if records.find(self.host, before.key) != after:
            raise InputError("That game has been changed since, so it stays as it is.")
        records.store(self.host, before)
        return before
