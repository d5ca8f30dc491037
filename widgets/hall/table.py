"""One table: its match, and whose each seat is."""

from enum import StrEnum
from typing import NamedTuple

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.match.match import Match
from vikinglib.match.sitting import PERSON
from widgets.classroom.records import Pupil, Records
from widgets.hall.move_log import MoveLog


class Stage(StrEnum):
    SEATING = "seating"
    """Nobody sees the deal yet, since seats can still change hands."""
    PLAYING = "playing"
    CLOSED = "closed"


class Label(NamedTuple):
    id: int
    round: int
    """0 on a game night, which has none."""
    number: int
    game: str

    @property
    def name(self) -> str:
        return f"Round {self.round}, table {self.number}" if self.round else f"Table {self.number}"

    @property
    def title(self) -> str:
        return registry.TITLES[self.game]


class Table:
    def __init__(self, records: Records, class_id: int, label: Label, bot: str, stage: str) -> None:
        self._records, self._class = records, class_id
        self.id, self.label, self.bot, self.stage = label.id, label, bot, Stage(stage)
        log = MoveLog(records.database, self.id)
        self.match = Match(log.read(), log, is_watched=True)
        self.game = self.match.game

    @property
    def is_on(self) -> bool:
        return self.stage == Stage.PLAYING and not self.game.is_over

    def owners(self) -> dict[int, Pupil]:
        """By seat. A seat stays its owner's while a bot plays it."""
        pupils = {pupil.id: pupil for pupil in self._records.pupils(self._class)}
        rows = self._records.database.run("SELECT seat, pupil FROM seats WHERE at = ?", self.id)
        return {seat: pupils[pupil] for seat, pupil in rows}

    def seat_of(self, pupil: int | None) -> int | None:
        sql = "SELECT seat FROM seats WHERE at = ? AND pupil = ?"
        return next((seat for (seat,) in self._records.database.run(sql, self.id, pupil)), None)

    def hand_over(self, seat: int, to_bot: bool) -> None:
        """Let a bot play an absent owner's seat, or give it back."""
        if not self.is_on or seat not in self.owners():
            raise InputError("That seat cannot be handed over now.")
        self.let_play(seat, self.bot if to_bot else PERSON)

    def let_play(self, seat: int, player: str) -> None:
        if self.match.seats[seat] != player:
            self.match.reseat(seat, player)
