"""The calculator's sheets: which one is open, the list of the others, and their files."""

from vikinglib.engine.errors import InputError
from vikinglib.engine.tables import Table
from vikinglib.scoring import files
from vikinglib.scoring.calculator import checked
from vikinglib.scoring.entry import Sheet
from vikinglib.scoring.files import Identity
from widgets.score import arrivals, listing, records
from widgets.score.draft import Draft
from widgets.score.edits import Edits
from widgets.score.migration import migrate
from widgets.score.records import Record
from widgets.ui import html
from widgets.ui.html import Markup, button, tag


class Sheets(Edits):
    game: str

    def restore(self) -> None:
        migrate(self.host)
        self._deletions, self._listed = listing.Changes(self.host), listing.PAGE
        self._open(Draft.current(self.host, self.game))

    def _open(self, draft: Draft) -> None:
        self.draft = draft
        self._upload: tuple[Sheet, str, bool] | None = None
        """A file taken for this game, the draft's text after it, and whether it changed that."""
        self._read_list()
        self.settle()

    def _read_list(self) -> None:
        self._stored = {r.id: r for r in records.load(self.host, records.key(self.game))}

    def settle(self) -> None:
        """A finished sheet shows its result, and takes no more cards until Edit is pressed."""
        self.is_editing = not self.draft.record.is_finished or bool(self.draft.problems)
        self.settled = self.draft.text

    def turn_to(self, draft: Draft) -> None:
        self.draft.give_way(draft)
        self._open(draft)

    def catch_up(self, changed: set[str]) -> bool:
        held, was_editing = self.draft.record, self.is_editing
        if held.key in changed and (record := records.find(self.host, held.key)):
            self._open(Draft(self.host, record))
            self.is_editing |= was_editing and held.is_finished
            return True
        is_led_on = not self.draft.is_stored and records.bookmark_key(self.game) in changed
        if held.key in changed or is_led_on:
            self._open(Draft.current(self.host, self.game))
            return True
        if any(key.startswith(records.key(self.game)) for key in changed):
            self._read_list()
        return False

    def _find(self, id: str) -> Record:
        if record := records.find(self.host, records.key(self.game, id)):
            return record
        raise InputError("That sheet has been deleted.")

    def _reveal(self) -> None:
        self.host.reveal(".sc-name" if self.is_editing else ".sc-outcome")

    # The list

    def sheet_list(self) -> Markup:
        current = self.draft.record
        known = (self._stored | {current.id: current}).values()
        newest = records.oldest_first(r for r in known if not r.is_untouched)[::-1]
        parts = [html.row(button("↶ Undo the deletion", "undelete"))] if self._deletions else []
        if unfinished := [record for record in newest if not record.is_finished]:
            parts += [tag("h3", "Sheets in progress"), self._rows(unfinished, current)]
        if finished := [record for record in newest if record.is_finished]:
            title = f"Finished games ({len(finished)})"
            parts.append(html.details(title, self._rows(finished, current), data_key="finished"))
        return html.panel(*parts, css="sc-list vk-no-print") if parts else Markup()

    def _rows(self, games: list[Record], current: Record) -> Markup:
        rows = (
            listing.row(record, "Shown", "open", disabled=True)
            if record is current
            else listing.row(record, "Open", "open", disabled=not record.state)
            for record in games[: self._listed]
        )
        more = button("Show older ones", "more") if len(games) > self._listed else ""
        return tag("div", *rows, more)

    def on_more(self) -> None:
        self._listed += listing.PAGE

    def on_open(self, id: str) -> None:
        record = self._find(id)
        if not record.state:
            raise InputError("That game has only its totals, and no sheet.")
        self.turn_to(Draft(self.host, record))
        self._reveal()

    def on_delete(self, id: str) -> None:
        self._deletions.make(self._find(id), None)
        if id == self.draft.record.id:
            self._open(Draft.new(self.host, self.game, self.editor.blank()))
        else:
            self._read_list()
        self.host.confirm("Deleted. Undo, above the list, brings it back.")
        self.host.reveal(".sc-list > .vk-row")

    def on_undelete(self) -> None:
        record = self._deletions.undo()
        if record.state and not self.draft.is_stored:
            self.turn_to(Draft(self.host, record))
        self._read_list()

    @property
    def can_undo(self) -> bool:
        return self.draft.can_undo or self.draft.record.previous in self._stored

    def on_undo(self) -> None:
        if self.draft.can_undo:
            self.draft.undo()
        elif self.can_undo:
            self.on_open(self.draft.record.previous)

    # Files

    def file(self, kind: str = "csv") -> tuple[str, str | Table]:
        write = files.to_json if kind == "json" else files.to_table
        identity = Identity(self.draft.record.id, self.draft.date)
        return f"{self.game}-score.{kind}", write(self.game, self.draft.sheet, identity)

    def on_upload(self, data: str) -> None:
        warnings: list[str] = []
        raw, identity = files.read_file(self.game, html.uploaded(data))
        sheet = checked(self.game, raw, warnings)
        if draft := arrivals.known(self.host, self.game, sheet, identity):
            self.turn_to(draft)
            before = draft.text, draft.date
            if identity.id and (sheet != draft.sheet or identity.date not in ("", draft.date)):
                draft.fill(sheet, identity.date)
            has_changed = (draft.text, draft.date) != before
            if has_changed or not identity.id:
                self._upload = sheet, draft.text, has_changed
            news = "is corrected from the file" if has_changed else "was already here"
            message = f"The sheet of {draft.date} {news}."
        else:
            held, names = self.draft.record, [player["name"] for player in sheet["players"]]
            may_correct = self.draft.is_started and not identity.id and names == list(held.totals)
            twin = held.id if may_correct else ""
            self.turn_to(arrivals.uploaded(self.host, self.game, sheet, identity, twin))
            message = "The file is open as a new sheet."
        self.host.alert(" ".join([message, *warnings]))
        self.host.reveal(".sc-doubt")
        self.host.reveal(".sc-outcome")

    # One game or two? Only the players can always tell.

    def doubt(self) -> Markup:
        if self._upload and self._upload[1] == self.draft.text:
            question = f"The file was taken for the game of {self.draft.date}."
            answers = [button("It is another game: keep both", "both")]
        elif twin := self._stored.get(self.draft.record.twin):
            question = f"Does this sheet correct the game of {listing.summary(twin)}?"
            answers = [button("Yes, replace that", "merge"), button("No, keep both", "apart")]
        else:
            return Markup()
        parts = (tag("p", question), html.row(*answers))
        return html.panel(*parts, css="is-note sc-doubt vk-no-print")

    def on_both(self) -> None:
        if self._upload and self._upload[1] == self.draft.text:
            sheet, _, has_changed = self._upload
            if has_changed:
                self.draft.undo()
            self.turn_to(arrivals.uploaded(self.host, self.game, sheet, Identity()))
            self.host.reveal(".sc-outcome")

    def on_apart(self) -> None:
        self.draft.save(twin="")

    def on_merge(self) -> None:
        self.require_sound()
        correction = self.draft.record
        twin = self._find(correction.twin)
        if not twin.state:  # nothing for the sheet's own Undo to go back to
            self._deletions.make(twin, None)
            self.draft.date = twin.date
            self.draft.save(twin="", is_finished=True, order=twin.order)
            self._open(self.draft)
            return
        draft = Draft(self.host, twin)
        self.host.forget(correction.key)
        self._open(draft)
        draft.fill(checked(self.game, (correction.state or {})["sheet"]))
        draft.save(
            sources=[*twin.sources, *correction.sources],
            is_finished=twin.is_finished or correction.is_finished,
        )

    def require_sound(self) -> None:
        if self.draft.problems:
            self.host.reveal(".sc-outcome")
            raise InputError("Fix the box marked in red first.")
