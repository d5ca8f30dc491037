"""The sheet that is open: always valid, stored with each change, and every edit undoable."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple, Self

from vikinglib.engine.errors import InputError
from vikinglib.scoring.calculator import checked, score
from vikinglib.scoring.entry import Sheet
from widgets.score import paths, records
from widgets.score.editor import editor
from widgets.score.records import Record
from widgets.score.undo import step_back, within_limits
from widgets.ui.host import Host

_UNDO_LETTERS_OF_A_PAST_GAME = 200  # the exported site has 5 MB for the whole history


class Typed(NamedTuple):
    """What a box shows, where that is not simply the sheet's value, and why it was refused."""

    text: str
    problem: str = ""


def state_text(state: object) -> str:
    return json.dumps(state, separators=(",", ":"))


class Draft:
    def __init__(self, host: Host, record: Record, is_stored: bool = True) -> None:
        self.host, self.game, self.is_stored = host, record.game, is_stored
        self._record, self._typing_in = record, ""
        self.date, self.seat, self._steps = record.date, record.seat, list(record.undo)
        self.pad = record.pad
        """The pile or card whose value is being asked for, and the kind of a new card."""
        self._adopt(state_text(record.state))

    @classmethod
    def new(cls, host: Host, game: str, sheet: object, **fields: Any) -> Self:
        """Another game's sheet, stored once it is saved or changed. `fields` are a Record's."""
        now, state = host.now(), {"typed": {}, "sheet": checked(game, sheet)}
        record = Record(game, secrets.token_hex(6), now.date().isoformat(), now.timestamp(), state)
        return cls(host, replace(record, **fields), is_stored=False)

    @classmethod
    def current(cls, host: Host, game: str) -> Self:
        """The sheet that was last used, or a blank one."""
        record = records.bookmarked(host, game)
        try:
            if record and record.state:
                return cls(host, record)
        except (ValueError, LookupError, TypeError, AttributeError):
            host.alert("The sheet that was last open is damaged. This is a new one.")
        return cls.new(host, game, editor(game).blank())

    def _adopt(self, text: str) -> None:
        state = json.loads(text)
        sheet = checked(self.game, state["sheet"])
        boxes = state["typed"].items()
        typed = {path: Typed(*map(str, box)) for path, box in boxes if paths.is_single(sheet, path)}
        self.result = score(self.game, sheet)
        self.text, self.sheet, self.typed = text, sheet, typed
        self.seat = min(self.seat, len(sheet["players"]) - 1)

    @property
    def record(self) -> Record:
        """The only source of a sheet's totals and winners, so the history cannot disagree."""
        return replace(
            self._record,
            date=self.date,
            state=json.loads(self.text),
            totals=self.result.totals,
            winners=self.result.winners,
            undo=list(self._steps),
            seat=self.seat,
            pad=self.pad,
        )

    @property
    def problems(self) -> dict[str, Typed]:
        """The boxes whose text was refused. The sheet still holds their last good values."""
        return {path: box for path, box in self.typed.items() if box.problem}

    @property
    def _unplayed(self) -> Sheet:
        return checked(self.game, editor(self.game).rematch(self.sheet))

    @property
    def is_started(self) -> bool:
        return self._record.is_finished or self.sheet != self._unplayed

    @property
    def has_every_player(self) -> bool:
        """Whether something has been entered for each."""
        pairs = zip(self.sheet["players"], self._unplayed["players"], strict=True)
        return all(player != blank for player, blank in pairs)

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    @contextmanager
    def editing(self, box: str = "") -> Iterator[Sheet]:
        """Change the sheet or the date inside the block. If that spoils it, nothing changes.

        A run of keystrokes in the same `box` is undone as one.
        """
        self._require_room()
        before, seat, date, was_started = self.text, self.seat, self.date, self.is_started
        self.typed = self.problems
        try:
            yield self.sheet
            self._adopt(state_text({"typed": self.typed, "sheet": checked(self.game, self.sheet)}))
        except Exception:
            self.seat, self.date = seat, date
            self._adopt(before)
            raise
        old_date = date if date != self.date else ""
        if self.text != before or old_date:
            if box and box == self._typing_in and self._steps:
                before = self._steps.pop().undone(before)
            if self.text != before or old_date:
                step = step_back(before, self.text, seat, old_date)
                self._steps = within_limits([*self._steps, step])
            self._typing_in = box if self.text != before else ""
        if not was_started and not old_date:  # the names may have waited here since last week
            self.date = self.host.now().date().isoformat()
        self.show(self.seat)

    def fill(self, sheet: Sheet, date: str = "") -> None:
        """Put a corrected sheet in this one's place."""
        with self.editing():
            self.sheet, self.typed, self.date = sheet, {}, date or self.date

    def undo(self) -> None:
        step, self._typing_in = self._steps.pop(), ""
        try:
            self._adopt(step.undone(self.text))
            self.date = records.read_date(step.date or self.date)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            self._steps = []
            raise InputError("The earlier steps are damaged, so they cannot be undone.") from error
        finally:
            self.show(step.seat)

    def show(self, seat: int, pad: tuple[str, str] | None = None) -> None:
        """Turn to a player, with the number pad open or shut."""
        self.seat, self.pad = max(0, min(seat, len(self.sheet["players"]) - 1)), pad
        self.save()

    def save(self, **fields: Any) -> None:
        """Store everything, as the sheet to open next. `fields` are a Record's."""
        self._require_room()
        self._record, self.is_stored = replace(self._record, **fields), True
        records.store(self.host, self.record)
        records.bookmark(self.host, self._record)

    def _require_room(self) -> None:
        if not self.is_stored:
            records.require_room(self.host)

    def give_way(self, following: "Draft") -> None:
        """Turn to another sheet. This one stays in the list, unless nothing was entered on it."""
        record = self.record
        if following.record.id == record.id:
            following.save()
            return
        if following.is_stored or following.record.is_finished:
            following.save()
        else:
            following.save(previous=record.previous if record.is_untouched else record.id)
        if record.is_untouched:
            self.host.forget(record.key)
        elif record.is_finished:
            undo = within_limits(self._steps, _UNDO_LETTERS_OF_A_PAST_GAME)
            records.store(self.host, replace(record, undo=undo))
