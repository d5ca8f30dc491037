"""What a player's or an onlooker's device shows: its table, the other tables, or a review."""

from functools import partial

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import whole_number
from widgets.classroom.records import Pupil, Records
from widgets.hall import parts
from widgets.hall.hall import Hall
from widgets.hall.move_log import MoveLog
from widgets.hall.seat import Seat
from widgets.hall.table import Stage, Table
from widgets.play.review import ReviewPage
from widgets.ui.host import Host
from widgets.ui.html import Markup, button, panel, remark, row, stack, tag
from widgets.ui.icons import HELMET
from widgets.ui.screen import Screen
from widgets.ui.seats import seat_label, seat_names
from widgets.ui.stores import Store


class _TableHost(Host):
    def __init__(self, records: Records, pupil: Pupil | None) -> None:
        super().__init__()
        self._records, self._pupil = records, pupil

    def note_miss(self, game: str, rule: str) -> None:
        if self._pupil:
            self._records.note_miss(self._pupil.id, game, rule)


class HallPage(Screen):
    """The server says who `pupil` is, from the browser's token. None is an onlooker."""

    def __init__(self, hall: Hall, pupil: Pupil | None) -> None:
        self.hall, self.pupil, self._id = hall, pupil, pupil.id if pupil else None
        self.inset: Screen | None = None
        self._scope = ""
        self._own: Table | None = None
        self._drawn: object = None

    def new_host(self, store: Store) -> Host:
        return _TableHost(self.hall.records, self.pupil)

    def restore(self) -> None:
        self.poll()

    @property
    def table(self) -> Table | None:
        return self.inset.table if isinstance(self.inset, Seat) else None

    def poll(self) -> bool:
        """Goes to the player's own table when its game begins."""
        own = self.hall.table_of(self._id)
        if own and own is not self._own and own.stage == Stage.PLAYING:
            self._own = own
            self.on_show(str(own.id))
        if self.table and self.table.stage == Stage.CLOSED:
            self.on_tables()
        if not isinstance(self.inset, Seat):
            return self.inset is None
        self.inset.poll()
        was, self._drawn = self._drawn, (self.inset, self.inset.match.revision)
        return was != self._drawn

    def _show(self, scope: str, screen: Screen | None) -> None:
        self._scope, self.inset = scope, screen
        if screen:
            screen.open(self.host)
        self.host.reveal()

    def on_tables(self) -> None:
        self._show("", None)

    def on_show(self, id: str) -> None:
        table = self.hall.table(id)
        if table.stage != Stage.PLAYING:
            raise InputError("That game has not begun.")
        seat = Seat(table, table.seat_of(self._id), partial(self.on_review, id), self.on_tables)
        self._show(f"table-{table.id}", seat)

    def on_review(self, id: str) -> None:
        """It shows every secret, so only of a game that is over."""
        for label, seat, _ in self.hall.finished_games(self._id):
            if str(label.id) == id:
                sitting = MoveLog(self.hall.records.database, label.id).read()
                review = ReviewPage(sitting, "steady", partial(self._back_to, label.id))
                review.on_seat(str(seat))
                return self._show(f"review-{id}", review)
        raise InputError("You can review a game that you have played to its end.")

    def _back_to(self, id: int) -> None:
        if any(table.id == id for table in self.hall.tables()):
            self.on_show(str(id))
        else:
            self.on_tables()

    def children(self) -> dict[str, Screen]:
        return {self._scope: self.inset} if self.inset else {}

    def html(self) -> Markup:
        title = heading = "Review" if self.inset else "Tables"
        if isinstance(self.inset, Seat):
            label = self.inset.table.label
            title, heading = f"{self.inset.headline} · {label.title}", label.name
        back = button("‹ All tables", "tables") if self.inset else HELMET
        who = tag("bdi", self.pupil.nickname) if self.pupil else ""
        header = tag("header", back, tag("h1", heading), who, css="vk-header vk-hall-header")
        main = tag("main", self.embed(self._scope) if self.inset else self._lobby())
        return tag("div", header, main, css="vk-app", data_title=title)

    def _lobby(self) -> Markup:
        games = [
            row(
                tag("span", f"{label.name}: {label.title}{', won' * has_won}"),
                button("Review", "review", label.id, aria_label=f"Review {label.name}"),
                css="is-spread",
            )
            for label, _, has_won in self.hall.finished_games(self._id)
        ]
        how = "To carry on from another device, sign out here and join there with the same name."
        tables = sorted(self.hall.tables(), key=lambda t: (t.game.is_over, t is not self._own))
        sections = [
            parts.cards(*(parts.card(table, self.seats(table)) for table in tables)),
            panel(tag("h2", "Your games"), stack(*games)) * bool(games),
        ]
        return stack(
            self.greeting(),
            *(reversed(sections) if "games" in self.host.query else sections),
            parts.standings(self.hall.standings()),
            panel(remark(how), tag("a", "Sign out", href="/join", css="vk-btn")) * bool(self.pupil),
        )

    def greeting(self) -> Markup:
        raise NotImplementedError

    def seats(self, table: Table) -> Markup:
        if table.stage == Stage.SEATING:
            return Markup()
        is_own = table.seat_of(self._id) is not None
        label, css = ("Go to your seat", "vk-btn is-main") if is_own else ("Watch", "vk-btn")
        return stack(
            parts.chips(table, parts.nicknames(table)),
            row(button(label, "show", table.id, css=css)),
        )


class PupilHallPage(HallPage):
    """It gives way to the lesson, but `?games=1` stays until the teacher's next order."""

    def restore(self) -> None:
        self._orders = self._read_orders() if "games" in self.host.query else None
        super().restore()
        if "games" in self.host.query and not self.hall.is_called:
            self.on_tables()

    def _read_orders(self) -> object:
        current = self.hall.records.current()
        return current.assignment, current.question, self.hall.is_called

    def poll(self) -> bool:
        was, self._orders = self._orders, self._read_orders()
        if was != self._orders and not self.hall.is_called:
            self.host.leave("/")
            return True
        return super().poll()

    def greeting(self) -> Markup:
        if self._id and self.hall.records.is_called_to_table(self._id):
            return Markup()
        return row(tag("a", "‹ Back to the lesson", href="/", css="vk-btn"))


class GuestHallPage(HallPage):
    """On a game night, people choose their own seats."""

    def greeting(self) -> Markup:
        if self.pupil is None:
            join = tag("a", "Join to play", href="/join", css="vk-btn is-main")
            return panel(tag("p", "Anyone may watch. To play, you need the host’s code."), join)
        is_idle = all(table.game.is_over for table in self.hall.tables())
        return panel("Waiting for the host to make a table.", css="is-note") * is_idle

    def seats(self, table: Table) -> Markup:
        if table.stage != Stage.SEATING:
            return super().seats(table)
        names, own = parts.nicknames(table), table.seat_of(self._id)
        lines = []
        for seat, colour in enumerate(seat_names(table.game.players)):
            who: str = tag("span", names.get(seat, "free"))
            if seat == own:
                who = button("Stand up", "stand", table.id)
            elif self.pupil and seat not in names:
                label = f"Sit as {colour}"
                who = button("Sit here", "sit", table.id, seat, aria_label=label)
            name = seat_label(seat, colour) + ": you" * (seat == own)
            lines.append(row(tag("span", name), who, css="is-spread vk-hall-seat"))
        return stack(
            *lines, remark("It starts when it is full, or when the host lets bots fill it.")
        )

    def on_sit(self, id: str, number: str) -> None:
        table = self.hall.table(id)
        seat = whole_number(number, 0, table.game.players - 1)
        if self.pupil is None:
            raise InputError("Join first, to take a seat.")
        if table.stage != Stage.SEATING or seat in table.owners():
            raise InputError("That seat has just been taken.")
        if (own := self.hall.table_of(self._id)) and own.is_on:
            raise InputError(f"You are still in a game: {own.label.name}.")
        self.hall.seat(table, seat, self.pupil.id)
        if len(table.owners()) == table.game.players:
            self.hall.start(table)

    def on_stand(self, id: str) -> None:
        table = self.hall.table(id)
        if (seat := table.seat_of(self._id)) is not None:
            self.hall.seat(table, seat, None)
