"""The tables of the class in session. It lives in the server, and so does every secret."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from vikinglib.engine.errors import InputError
from vikinglib.match.sitting import PERSON, AnyGame, Sitting
from widgets.classroom.records import Records
from widgets.hall.move_log import MoveLog
from widgets.hall.table import Label, Stage, Table

MOST_TABLES = 40


class Plan(NamedTuple):
    """A table to be made."""

    game: AnyGame
    bot: str
    owners: Sequence[int | None] = ()


class Standing(NamedTuple):
    pupil: int
    nickname: str
    wins: int
    games: int


class Hall:
    def __init__(self, records: Records) -> None:
        self.records, self._run = records, records.database.run
        self.observers: list[Callable[[Table | None], None]] = []
        """Each is told the table whose match has changed, or None if the seating has."""
        self._loaded: dict[int, Table] = {}

    @property
    def _class(self) -> int:
        return self.records.current().id

    def tables(self) -> list[Table]:
        class_id, before = self._class, self._loaded
        sql = (
            "SELECT id, round, number, game, bot, stage FROM tables"
            " WHERE class = ? AND stage != 'closed' ORDER BY id"
        )
        loaded = {}
        for *label, bot, stage in self._run(sql, class_id):
            if (table := before.get(label[0])) is None:
                table = Table(self.records, class_id, Label(*label), bot, stage)
                table.match.observers.append(partial(self._tell, table))
            loaded[table.id] = table
        for id in before.keys() - loaded.keys():
            before[id].stage = Stage.CLOSED
        self._loaded = loaded
        return list(loaded.values())

    def table(self, id: object) -> Table:
        for table in self.tables():
            if str(table.id) == str(id):
                return table
        raise InputError("That table has been put away.")

    def table_of(self, pupil: int | None) -> Table | None:
        """The latest at which the pupil has a seat, unless a game is still on at another."""
        ids = {id for (id,) in self._run("SELECT at FROM seats WHERE pupil = ?", pupil)}
        own = (table for table in self.tables() if table.id in ids)
        return max(own, key=lambda table: (not table.game.is_over, table.id), default=None)

    def _tell(self, table: Table | None = None) -> None:
        for observer in self.observers:
            observer(table)

    def add(self, plan: Plan) -> None:
        """One more table, outside any round."""
        _check_room(len(self.tables()) + 1)
        with self.records.database.transaction():
            self._make(plan, 0, self._highest("number") + 1)
        self._tell()

    def new_round(self, plans: Sequence[Plan]) -> None:
        """It replaces the present tables. One that never began keeps no number."""
        _check_room(len(plans))
        with self.records.database.transaction():
            self._run("DELETE FROM tables WHERE class = ? AND stage = 'seating'", self._class)
            self._run("UPDATE tables SET stage = 'closed' WHERE class = ?", self._class)
            round = self._highest("round") + 1
            for number, plan in enumerate(plans, 1):
                self._make(plan, round, number)
        self._tell()

    def _highest(self, column: str) -> int:
        sql = f"SELECT coalesce(max({column}), 0) FROM tables WHERE class = ?"
        return int(self._run(sql, self._class)[0][0])

    def _make(self, plan: Plan, round: int, number: int) -> None:
        sql = "INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, ?, 'seating')"
        self._run(sql, self._class, round, number, plan.game.name, plan.bot)
        ((id,),) = self._run("SELECT last_insert_rowid()")
        MoveLog(self.records.database, id).begin(Sitting(plan.game, [PERSON] * plan.game.players))
        for seat, pupil in enumerate(plan.owners):
            self._put(id, seat, pupil)

    def _put(self, table: int, seat: int, pupil: int | None) -> None:
        self._run("DELETE FROM seats WHERE at = ? AND seat = ?", table, seat)
        if pupil is not None:
            self._run("INSERT INTO seats VALUES (?, ?, ?, NULL)", table, seat, pupil)

    def seat(self, table: Table, seat: int, pupil: int | None) -> None:
        """Before the start, whoever sat there takes the pupil's old seat, if any.

        After it only a bot's own seat can be given, so that nobody sees two seats' secrets.
        """
        sitter, old = table.owners().get(seat), self.table_of(pupil)
        if table.stage != Stage.SEATING and (sitter or pupil is None or not table.is_on):
            raise InputError("That game has begun, so the seat stays as it is.")
        if old and old.is_on:
            raise InputError(f"That player is still in a game: {old.label.name}.")
        with self.records.database.transaction():
            if old and old.stage == Stage.SEATING and (old_seat := old.seat_of(pupil)) is not None:
                self._put(old.id, old_seat, sitter.id if sitter else None)
            self._put(table.id, seat, pupil)
        if table.is_on:
            table.let_play(seat, PERSON)
        self._tell()

    def start(self, table: Table) -> None:
        """Bots take the empty seats."""
        if table.stage == Stage.SEATING:
            owners = table.owners()
            for seat in range(table.game.players):
                table.let_play(seat, PERSON if seat in owners else table.bot)
            self._set_stage(table, Stage.PLAYING)

    def close(self, table: Table) -> None:
        self._set_stage(table, Stage.CLOSED)

    def _set_stage(self, table: Table, stage: Stage) -> None:
        self._run("UPDATE tables SET stage = ? WHERE id = ?", stage.value, table.id)
        table.stage = stage
        self._tell()

    @property
    def is_called(self) -> bool:
        """Whether the class is at its tables, and not at a lesson or a vote."""
        return bool(self._run("SELECT 1 FROM classes_at_tables WHERE id = ?", self._class))

    def call(self) -> None:
        self.records.ask(None)
        sql = "SELECT coalesce(assignment, '') FROM classes WHERE id = ?"
        self._note("called", self._run(sql, self._class)[0][0])

    def dismiss(self) -> None:
        self._note("called", None)

    @property
    def projected(self) -> Table | None:
        chosen = self._run("SELECT projected FROM halls WHERE class = ?", self._class)
        return next((table for table in self.tables() if (table.id,) in chosen), None)

    def project(self, table: Table | None) -> None:
        self._note("projected", table and table.id)

    def _note(self, column: str, value: object) -> None:
        sql = (
            f"INSERT INTO halls (class, {column}) VALUES (?, ?)"
            f" ON CONFLICT (class) DO UPDATE SET {column} = excluded.{column}"
        )
        self._run(sql, self._class, value)
        self._tell()

    def standings(self) -> list[Standing]:
        sql = (
            "SELECT pupil, nickname, sum(has_won), count(*) FROM seats JOIN pupils ON id = pupil"
            " WHERE class = ? AND has_won IS NOT NULL GROUP BY pupil"
        )
        rows = map(Standing._make, self._run(sql, self._class))
        return sorted(rows, key=lambda row: (-row.wins, row.nickname.casefold()))

    def finished_games(self, pupil: int | None) -> list[tuple[Label, int, bool]]:
        """Each with the pupil's seat and whether it won, the latest first."""
        sql = (
            "SELECT id, round, number, game, seat, has_won FROM seats JOIN tables ON id = at"
            " WHERE pupil = ? AND has_won IS NOT NULL ORDER BY id DESC"
        )
        return [(Label(*label), seat, bool(won)) for *label, seat, won in self._run(sql, pupil)]


def _check_room(tables: int) -> None:
    if tables > MOST_TABLES:
        raise InputError(f"There is room for {MOST_TABLES} tables at once, not {tables}.")
