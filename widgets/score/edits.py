"""What the form's controls do to a draft. Every argument is a visitor's text."""

from collections.abc import Callable

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import parse_json, whole_number
from vikinglib.scoring.entry import MAX_PLAYERS, MAX_VALUE, Entry, EntryError, Sheet
from widgets.score import paths
from widgets.score.draft import Draft, Typed
from widgets.score.editor import Editor, is_unnamed
from widgets.score.form import spot
from widgets.ui.screen import Screen

_LONGEST_TYPED = 500


class Edits(Screen):
    editor: Editor
    draft: Draft

    def on_add(self, path: str, card: str) -> None:
        with self.draft.editing() as sheet:
            paths.find(sheet, path, list).append(parse_json(card, "card"))

    def on_label(self, path: str, name: str) -> None:
        """Add a card that has only a name."""
        with self.draft.editing() as sheet:
            paths.find(sheet, path, list).append({"name": name})

    def on_drop(self, path: str) -> None:
        with self.draft.editing() as sheet:
            self._remove(sheet, path)

    def _remove(self, sheet: Sheet, path: str) -> None:
        paths.remove(sheet, path)
        moved = ((paths.after_removal(old, path), box) for old, box in self.draft.typed.items())
        self.draft.typed = {new: box for new, box in moved if new}

    def on_set(self, path: str, fields: str) -> None:
        changes = paths.find(parse_json(fields, "change"), "", dict)
        with self.draft.editing() as sheet:
            noun = self.editor.noun(sheet)
            for field, value in changes.items():
                self._put(sheet, f"{path}.{field}".lstrip("."), value)
            if noun != self.editor.noun(sheet):
                self._renumber(sheet)

    def _put(self, sheet: Sheet, path: str, value: object) -> None:
        paths.put(sheet, path, value)
        self.draft.typed.pop(path, None)

    def on_toggle(self, path: str, value: str) -> None:
        with self.draft.editing() as sheet:
            held = paths.find(sheet, path, list)
            held[:] = [x for x in held if x != value] if value in held else [*held, value]

    def on_switch(self, path: str, value: str) -> None:
        with self.draft.editing() as sheet:
            self._put(sheet, path, None if paths.find(sheet, path) in (value, True) else value)

    def on_step(self, path: str, change: str) -> None:
        with self.draft.editing() as sheet:
            now = paths.find(sheet, path, int) if paths.find(sheet, path) else 0
            self._put(sheet, path, now + whole_number(change, -1, 1))

    def on_number(self, path: str, text: str) -> None:
        self._type(path, text, lambda sheet: paths.put(sheet, path, text.strip() or 0))

    def on_text(self, path: str, text: str) -> None:
        self._type(path, text, lambda sheet: paths.put(sheet, path, text))

    def on_name(self, path: str, text: str) -> None:
        seat = self._seat(path.removeprefix("players.").removesuffix(".name"))
        self._type(path, text, lambda sheet: self._rename(sheet, seat, Entry(text).text()))

    def _type(self, path: str, text: str, change: Callable[[Sheet], None]) -> None:
        """Text that the sheet cannot take stays in its box, with the reason beside it."""
        try:
            with self.draft.editing(path) as sheet:
                change(sheet)
                self.draft.typed[path] = Typed(text[:_LONGEST_TYPED])
        except EntryError as error:
            with self.draft.editing(path):
                self.draft.typed[path] = Typed(text[:_LONGEST_TYPED], error.cause)

    def on_revert(self, path: str) -> None:
        with self.draft.editing():
            self.draft.typed.pop(path, None)

    def on_ask(self, path: str, kind: str) -> None:
        self.draft.show(self.draft.seat, (path[:_LONGEST_TYPED], kind[:_LONGEST_TYPED]))
        self.host.reveal(".sc-pad")

    def on_answer(self, value: str) -> None:
        if self.draft.pad is None:
            return  # the second half of a double tap
        path, kind = self.draft.pad
        number = whole_number(value, 0, MAX_VALUE)
        *_, outer, last = ["", *path.split(".")]
        with self.draft.editing() as sheet:
            if pile := self.editor.piles.get(last):
                paths.find(sheet, path, list).append(pile.card(kind, number))
            elif pile := self.editor.piles.get(outer):
                paths.put(sheet, f"{path}.{pile.value}".rstrip("."), number)
        self.host.reveal(f'[data-spot="{spot(path, kind)}"]')

    def on_shut(self) -> None:
        if self.draft.pad:
            self.host.reveal(f'[data-spot="{spot(*self.draft.pad)}"]')
        self.draft.show(self.draft.seat)

    def _seat(self, text: str) -> int:
        return whole_number(text, 0, len(self.draft.sheet["players"]) - 1)

    def on_seat(self, seat: str) -> None:
        self.draft.show(self._seat(seat))
        self.host.reveal(".sc-name")

    def on_join(self, name: str = "") -> None:
        with self.draft.editing() as sheet:
            seat = len(sheet["players"])
            if seat == MAX_PLAYERS:
                raise InputError(f"The limit is {MAX_PLAYERS} players.")
            name = name or self.editor.spare_name(sheet, seat)
            sheet["players"].append({**self.editor.empty_player, "name": name})
            self.draft.seat = seat

    def on_leave(self, seat: str) -> None:
        with self.draft.editing() as sheet:
            name = sheet["players"][self._seat(seat)]["name"]
            self.editor.rename(sheet, name, None)
            self._remove(sheet, f"players.{self._seat(seat)}")
            self._renumber(sheet)
        self.host.alert(f"{name} was removed. Undo brings them back.")

    def on_last(self, seat: str) -> None:
        """Move a player to the end of the turn order."""
        with self.draft.editing() as sheet:
            sheet["players"].append(sheet["players"].pop(self._seat(seat)))
            self.draft.typed = {}

    def _rename(self, sheet: Sheet, seat: int, name: str) -> None:
        player = sheet["players"][seat]
        name = name or self.editor.spare_name(sheet, seat)
        self.editor.rename(sheet, player["name"], name)
        player["name"] = name

    def _renumber(self, sheet: Sheet) -> None:
        for seat, player in enumerate(sheet["players"]):
            if is_unnamed(player["name"]):
                self._rename(sheet, seat, "")
