"""The calculator on one sheet that a program holds. It leaves the visitor's own sheets alone."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from vikinglib.scoring import files
from vikinglib.scoring.calculator import checked, score
from vikinglib.scoring.entry import Sheet
from vikinglib.scoring.result import Result
from widgets.score.draft import Draft
from widgets.score.form import choices
from widgets.score.screen import SHEET_FILES, Score
from widgets.ui.host import Host
from widgets.ui.html import Markup, button, table_downloads, upload, uploaded


class _Unstored(Draft):
    changed: Callable[[], None]

    def save(self, **fields: Any) -> None:
        self.changed()


class SheetScreen(Score):
    is_editing = True

    def __init__(self, game: str) -> None:
        super().__init__(game)
        self.changed: Callable[[], None] = lambda: None
        """Called when the sheet may have changed."""
        self.draft = draft = _Unstored.new(Host(), self.game, self.editor.blank())
        draft.changed = lambda: self.changed()

    @property
    def sheet(self) -> Sheet:
        return deepcopy(self.draft.sheet)

    @sheet.setter
    def sheet(self, sheet: object) -> None:
        result = score(self.game, sheet)
        if (sound := checked(self.game, sheet)) != self.draft.sheet:
            self.draft.pad = None
            self.draft.fill(sound)
        self.draft.result = result  # with its warnings about fields that were left out

    @property
    def result(self) -> Result:
        return self.draft.result

    def restore(self) -> None:
        pass

    def catch_up(self, changed: set[str]) -> bool:
        return False

    @property
    def can_undo(self) -> bool:
        return self.draft.can_undo

    def sheet_list(self) -> Markup:
        return Markup()

    def doubt(self) -> Markup:
        return Markup()

    def _tools(self, is_started: bool) -> Markup:
        return choices(
            self._copy_button(is_started and not self.draft.problems),
            button("Clear", "clear"),
            table_downloads("download"),
            upload("Upload a sheet", "upload", SHEET_FILES),
        )

    def on_finish(self) -> None:
        self.require_sound()
        self.host.reveal(".sc-outcome")

    def on_clear(self) -> None:
        self.sheet = self.editor.blank()

    def on_upload(self, data: str) -> None:
        self.sheet, _ = files.read_file(self.game, uploaded(data))
        self.changed()
