"""The score calculator: tap in what lies on the table, and see who won and why."""

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.scoring import files
from vikinglib.scoring.calculator import checked
from widgets.score import records, standings
from widgets.score.draft import Draft
from widgets.score.editor import editor
from widgets.score.edits import Edits
from widgets.score.form import Form, choices
from widgets.ui import html
from widgets.ui.host import Host
from widgets.ui.html import button, esc, tag
from widgets.ui.icons import TROPHY
from widgets.ui.seats import seat_mark


def prefill(host: Host, game: str, sheet: object, id: str | None = None) -> None:
    """Make the game's calculator open on this sheet. `id` is that of the game that was played."""
    game = registry.game_name(game)
    draft = Draft(host, game, editor(game).blank())
    _turn_to(draft, sheet)
    if id:
        with draft.editing():
            draft.id = id


def _turn_to(draft: Draft, sheet: object) -> None:
    sheet = checked(draft.game, sheet)
    if sheet != draft.sheet or draft.problems:
        with draft.editing():
            draft.begin(sheet)


class Score(Edits):
    """One game's calculator."""

    def __init__(self, game: str) -> None:
        self.game = registry.game_name(game)
        self.editor = editor(game)
        self._is_clearing = False

    def restore(self) -> None:
        self.draft = Draft(self.host, self.game, self.editor.blank())
        self._is_clearing = False

    @property
    def _is_started(self) -> bool:
        return self.draft.sheet != checked(self.game, self.editor.rematch(self.draft.sheet))

    def html(self) -> str:
        form, is_started = Form(self.draft, self.editor), self._is_started
        undo = button(
            '<span aria-hidden="true">↶</span> Undo', "undo", disabled=not self.draft.can_undo
        )
        bar = tag("div", standings.scoreboard(form, is_started), undo, css="sc-bar vk-no-print")
        entry = (self.editor.above(form), self._player(form), self.editor.below(form), self._next())
        columns = (
            tag("div", *entry, css="vk-stack vk-no-print"),
            tag("div", self._result(form, is_started), self._tools(is_started), css="vk-stack"),
        )
        return tag("div", bar, tag("div", *columns, css="sc-columns"), css="sc")

    def _player(self, form: Form) -> str:
        seat, count, seats = self.draft.seat, len(form.names), self.editor.seats(form.sheet)
        noun = self.editor.noun(form.sheet).lower()
        leave = button("✕", "leave", seat, aria_label=f"Remove {form.names[seat]}")
        join = button(f"+ {noun.title()}", "join", aria_label=f"Add a {noun}")
        head = tag(
            "div",
            seat_mark(seat),
            form.name(seat),
            leave if count > seats[0] else "",
            join if count < seats[-1] else "",
            css="sc-name",
            data_anchor=True,
        )
        body = self.editor.player(form, f"players.{seat}", form.sheet["players"][seat])
        problem = form.problem(f"players.{seat}.name")
        return html.panel(head, problem, body, css="sc-player", data_key=f"seat-{seat}")

    def _next(self) -> str:
        following = self.draft.seat + 1
        players = self.draft.sheet["players"]
        is_last = following == len(players)
        finish = button(f"{TROPHY} Who won?", "finish", css="vk-btn" + " is-main" * is_last)
        if is_last:
            return html.row(finish, css="sc-next")
        label = tag("span", f"Next: {esc(players[following]['name'])}&nbsp;›")
        return html.row(
            finish, button(label, "seat", following, css="vk-btn is-main"), css="sc-next"
        )

    def _result(self, form: Form, is_started: bool) -> str:
        if self.draft.problems:
            head, rest = standings.problems(form), ""
        elif is_started:
            head, rest = standings.verdict(form), standings.breakdown(form)
        else:
            invitation = tag("p", "Tap in what lies on the table. Who won, and why, appears here.")
            head, rest = tag("div", TROPHY, invitation, css="sc-banner"), ""
        question = self.editor.question(form) if is_started and form.result.tied else ""
        asked = html.panel(question, css="sc-question vk-no-print") if question else ""
        # The question keeps its place in the page, so that a box in it keeps the focus.
        parts = (tag("div", head, css="sc-outcome"), tag("div", asked), rest)
        return tag("div", *parts, css="vk-stack sc-result")

    def _tools(self, is_started: bool) -> str:
        if self._is_clearing:
            return html.panel(
                tag("p", "Clear the whole sheet, names too?"),
                html.row(
                    button("Yes, clear it", "clear", css="vk-btn is-danger"),
                    button("Keep it", "keep"),
                ),
                css="is-bad sc-confirm",
            )
        actions = choices(
            button("Copy", "copy", disabled=not is_started, aria_label="Copy the result"),
            button("Rematch", "rematch", disabled=not is_started),
            button("Clear", "confirm"),
            html.link("History", css="vk-btn", page="history") if self.host.has_pages else "",
        )
        sheets = html.row(
            html.upload("Upload a sheet", "upload", ".csv,.json,.tsv,.txt"),
            button("Download CSV", "download", "csv"),
            button("Download JSON", "download", "json"),
            button("CSV template", "template"),
        )
        return tag("div", actions, html.details("Sheet files", sheets), css="vk-no-print")

    def _require_sound(self) -> None:
        if self.draft.problems:
            self.host.reveal(".sc-outcome")
            raise InputError("Fix the box marked in red first.")

    def _record(self) -> bool:
        """Put the game in the history, if it has been won."""
        is_won = self._is_started and bool(self.draft.result.winners) and not self.draft.problems
        if is_won:
            records.keep(self.host, self.draft.id, self.game, self.draft.result)
        return is_won

    def on_finish(self) -> None:
        self._require_sound()
        self.host.reveal(".sc-result")
        self.host.reveal(".sc-outcome")
        if self._record():
            self.host.alert("Saved in this device's history.")

    def on_rematch(self) -> None:
        saved = " The last game is in the history." if self._record() else ""
        _turn_to(self.draft, self.editor.rematch(self.draft.sheet))
        self.host.alert(f"Same players, new sheet.{saved}")
        self.host.reveal(".sc-name")

    def on_confirm(self) -> None:
        self._is_clearing = True
        self.host.reveal(".sc-confirm")

    def on_keep(self) -> None:
        self._is_clearing = False

    def on_clear(self) -> None:
        if self._is_clearing:
            self._is_clearing = False
            _turn_to(self.draft, self.editor.blank())
            self.host.reveal(".sc-name")

    def on_copy(self) -> None:
        self._require_sound()
        self.host.copy(f"{registry.TITLES[self.game]}\n{self.draft.result}")
        self.host.alert("The result is copied.")

    def on_download(self, kind: str) -> None:
        self._require_sound()
        suffix, write = ("json", files.to_json) if kind == "json" else ("csv", files.to_csv)
        self.host.download(f"{self.game}-score.{suffix}", write(self.game, self.draft.sheet))

    def on_template(self) -> None:
        self.host.download(f"{self.game}-template.csv", files.template(self.game))

    def on_upload(self, data: str) -> None:
        warnings: list[str] = []
        sheet = checked(self.game, files.read_sheet(self.game, html.uploaded(data)), warnings)
        _turn_to(self.draft, sheet)
        self.host.alert(" ".join(["The sheet is loaded. Undo brings back the old one.", *warnings]))
        self.host.reveal(".sc-outcome")
