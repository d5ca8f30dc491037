"""The score calculator: tap in what lies on the table, and see who won and why."""

from vikinglib import registry
from vikinglib.scoring import files
from vikinglib.scoring.calculator import checked
from widgets.score import arrivals, listing, records, standings
from widgets.score.draft import Draft
from widgets.score.editor import editor
from widgets.score.form import Form, choices
from widgets.score.migration import migrate
from widgets.score.sheets import Sheets
from widgets.ui import html
from widgets.ui.host import Host
from widgets.ui.html import Markup, button, stack, tag
from widgets.ui.icons import TROPHY
from widgets.ui.seats import seat_mark

SHEET_FILES = ".xlsx,.csv,.json,.tsv,.txt"
_NEXT_GAME = "Next game, same players"
_UNDO = tag("span", "↶", aria_hidden=True) + " Undo"


def prefill(host: Host, game: str, sheet: object, id: str | None = None) -> None:
    """Make the calculator open on a played game's result. One `id` has one sheet."""
    game = registry.game_name(game)
    sheet = checked(game, sheet)
    migrate(host)
    Draft.current(host, game).give_way(arrivals.played(host, game, sheet, id))
    host.reveal(".sc-outcome")


class Score(Sheets):
    """One game's calculator."""

    def __init__(self, game: str) -> None:
        self.game = registry.game_name(game)
        self.editor = editor(game)

    def html(self) -> Markup:
        form = Form(self.draft, self.editor)
        return self._entry_page(form) if self.is_editing else self._result_page(form)

    def _entry_page(self, form: Form) -> Markup:
        is_started = self.draft.is_started
        undo = button(_UNDO, "undo", disabled=not self.can_undo)
        bar = tag("div", standings.scoreboard(form, is_started), undo, css="sc-bar vk-no-print")
        entry = (
            self._correcting(),
            self.editor.above(form),
            self._player(form),
            self.editor.below(form),
            self._next(),
        )
        outcome = (self._result(form, is_started), self._tools(is_started), self.sheet_list())
        columns = (
            stack(*entry, css="vk-no-print"),
            stack(*outcome),
        )
        return tag("div", bar, tag("div", *columns, css="sc-columns"), css="sc", data_key="entry")

    def _result_page(self, form: Form) -> Markup:
        actions = choices(
            button(_NEXT_GAME, "rematch", css="vk-btn is-main"),
            button("Edit", "edit"),
            button(_UNDO, "undo") if self.draft.text != self.settled and self.can_undo else "",
        )
        parts = (
            tag("h2", f"The game of {self.draft.date}", data_anchor=True),
            self._result(form, True, tag("div", actions, css="vk-no-print")),
            self._tools(True),
            self.sheet_list(),
        )
        return tag("div", *parts, css="sc is-finished vk-stack", data_key="result")

    def _correcting(self) -> Markup:
        if not self.draft.record.is_finished:
            return Markup()
        return html.panel(
            tag("p", f"You are correcting the finished game of {self.draft.date}."),
            listing.date_form(self.draft.date),
            choices(button("Done", "finish"), button(_NEXT_GAME, "rematch")),
            css="is-note sc-correcting",
        )

    def _player(self, form: Form) -> Markup:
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

    def _next(self) -> Markup:
        following = self.draft.seat + 1
        players = self.draft.sheet["players"]
        is_last = following == len(players)
        finish = button(TROPHY + " Who won?", "finish", css="vk-btn" + " is-main" * is_last)
        if is_last:
            return html.row(finish, css="sc-next")
        label = tag("span", f"Next: {players[following]['name']}\xa0›")
        return html.row(
            finish, button(label, "seat", following, css="vk-btn is-main"), css="sc-next"
        )

    def _result(self, form: Form, is_started: bool, actions: str = "") -> Markup:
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
        outcome = tag("div", head, css="sc-outcome")
        parts = (outcome, tag("div", asked), tag("div", self.doubt()), actions, rest)
        return stack(*parts, css="sc-result")

    def _copy_button(self, has_result: bool) -> Markup:
        text = f"{registry.TITLES[self.game]}\n{self.draft.result}" if has_result else ""
        done = "The result is copied."
        return html.copy_button("Copy", text, done, disabled=not text, aria_label="Copy the result")

    def _tools(self, is_started: bool) -> Markup:
        is_in_progress = not self.draft.record.is_finished
        actions = choices(
            button(_NEXT_GAME, "rematch", disabled=not is_started) if is_in_progress else "",
            self._copy_button(is_started and not self.draft.problems),
            button("New sheet", "clear"),
            html.link("History", css="vk-btn", page="history") if self.host.has_pages else "",
        )
        sheets = html.row(
            html.upload("Upload a sheet", "upload", SHEET_FILES),
            html.table_downloads("download"),
            button("Download JSON", "download", "json"),
            button("CSV template", "template"),
            button("Excel template", "template", "xlsx"),
        )
        date = listing.date_form(self.draft.date) if is_in_progress and is_started else ""
        folded = html.details("Sheet files", sheets, data_key="files")
        return tag("div", tag("div", date), actions, folded, css="vk-no-print")

    def on_finish(self) -> None:
        self.require_sound()
        result = self.draft.result
        is_over = self.draft.is_started and bool(result.winners or result.tied)
        if is_over:
            self.draft.pad = None
            self.draft.save(is_finished=True, previous="")
        elif self.draft.record.is_finished:
            self.draft.save(is_finished=False)
        self.settle()
        if is_over:
            self.host.reveal()
        else:
            self.host.reveal(".sc-result")
        self.host.reveal(".sc-outcome")
        if self.draft.record.is_in_history:
            self.host.confirm("Saved in the history.")

    def on_edit(self) -> None:
        self.is_editing = True
        self.host.reveal(".sc-correcting")

    def on_date(self, text: str) -> None:
        with self.draft.editing():
            self.draft.date = records.read_date(text)
        self.host.confirm(f"The date is now {self.draft.date}.")

    def on_rematch(self) -> None:
        draft = self.draft
        if draft.has_every_player and draft.result.winners and not draft.problems:
            draft.save(is_finished=True)
        self._begin(self.editor.rematch(draft.sheet))

    def on_clear(self) -> None:
        self._begin(self.editor.blank())

    def _begin(self, sheet: object) -> None:
        last = self.draft.record
        self.turn_to(Draft.new(self.host, self.game, sheet))
        if last.is_in_history:
            self.host.confirm("This is a new sheet. The last game is in the history.")
        elif not last.is_untouched:
            self.host.confirm("This is a new sheet. The last one is in the list below.")
        self.host.reveal(".sc-name")

    def on_download(self, kind: str) -> None:
        self.require_sound()
        self.host.download(*self.file(kind))

    def on_template(self, kind: str = "csv") -> None:
        self.host.download(f"{self.game}-template.{kind}", files.template(self.game))
