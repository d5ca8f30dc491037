"""The teacher's or the host's page of tables. It shows only what an onlooker may know."""

import math
import random

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import counted, listed, lookup, whole_number
from vikinglib.match.sitting import PERSON
from widgets.classroom.records import Pupil
from widgets.classroom.room import Room, address_menu, invitation, join_link, prefer
from widgets.hall import parts
from widgets.hall.hall import Hall
from widgets.hall.setup import TableSetup
from widgets.hall.table import Stage, Table
from widgets.teach.screen import content_note
from widgets.ui.html import Markup, button, panel, remark, row, select, stack, tag
from widgets.ui.luck import new_seed
from widgets.ui.screen import Screen
from widgets.ui.seats import seat_label, seat_names

_MAIN = "vk-btn is-main"
_PROJECTOR = tag("a", "Open the projector view", href="projector", target="_blank", css="vk-btn")


class Desk(Screen):
    def __init__(self, room: Room, hall: Hall) -> None:
        self.room, self.hall, self.records = room, hall, hall.records
        self.setup = TableSetup(registry.GAMES[0])
        self.confirming = ""

    def restore(self) -> None:
        order, tables = self.records.current().assignment, self.hall.tables()
        self.on_game(tables[-1].game.name if tables else order.game if order else registry.GAMES[0])

    def children(self) -> dict[str, Screen]:
        return {"setup": self.setup}

    @property
    def pupils(self) -> list[Pupil]:
        """Those who are signed in."""
        pupils = (pupil for pupil in self.records.pupils(self.records.current().id) if pupil.token)
        return sorted(pupils, key=lambda pupil: pupil.nickname.casefold())

    def on_game(self, name: str) -> None:
        self.setup = TableSetup(lookup(name, registry.GAMES, "game"))
        self.setup.open(self.host)

    def on_confirm(self, what: str) -> None:
        self.confirming = what

    def _is_confirmed(self, what: str, is_needed: bool) -> bool:
        """The same action again, from the warning that it brought up."""
        self.confirming = what if is_needed and self.confirming != what else ""
        return not self.confirming

    def _warning(self, text: str, label: str, action: str, *args: object) -> Markup:
        yes = button(label, action, *args, css="vk-btn is-danger")
        return panel(tag("p", text), row(yes, button("No", "confirm", "")), css="is-bad")

    def _place(self, id: str, seat: str) -> tuple[Table, int]:
        table = self.hall.table(id)
        return table, whole_number(seat, 0, table.game.players - 1)

    def _pupil(self, id: str) -> Pupil:
        for pupil in self.pupils:
            if str(pupil.id) == id:
                return pupil
        raise InputError("That player has signed out.")

    def on_give(self, id: str, seat: str, pupil: str) -> None:
        self.hall.seat(*self._place(id, seat), self._pupil(pupil).id if pupil else None)

    def on_hand_over(self, id: str, number: str, to: str) -> None:
        table, seat = self._place(id, number)
        table.hand_over(seat, to_bot=to == "bot")

    def on_project(self, id: str) -> None:
        self.hall.project(self.hall.table(id) if id else None)

    def form(self, heading: str, *actions: str) -> Markup:
        game = self.setup.ruleset.name
        games = select("Game", registry.TITLES, game, "game")
        return panel(tag("h2", heading), stack(games, self.embed("setup"), *actions))

    def cards(self) -> Markup:
        tables, projected = self.hall.tables(), self.hall.projected
        busy = {pupil.id for table in tables if table.is_on for pupil in table.owners().values()}
        free = {str(pupil.id): pupil.nickname for pupil in self.pupils if pupil.id not in busy}
        cards = []
        for table in tables:
            is_shown = table is projected
            id = "" if is_shown else table.id
            project = button("On the projector", "project", id, aria_pressed=is_shown)
            actions = row(project * (table.stage == Stage.PLAYING), self.actions(table))
            cards.append(parts.card(table, stack(*self._seats(table, free), actions)))
        return parts.cards(*cards)

    def actions(self, table: Table) -> Markup:
        return Markup()

    def _seats(self, table: Table, free: dict[str, str]) -> list[Markup]:
        owners, names, lines = table.owners(), parts.nicknames(table), []
        for seat, colour in enumerate(seat_names(table.game.players)):
            label, owner = seat_label(seat, colour), owners.get(seat)
            who = parts.sitter(table, seat, names)
            if table.stage == Stage.SEATING or (table.is_on and free and not owner):
                choices = {"": who if table.is_on else "Empty", **free}
                choices |= {str(owner.id): owner.nickname} if owner else {}
                chosen = str(owner.id) if owner else ""
                lines.append(select(label, choices, chosen, "give", table.id, seat))
                continue
            swap = away = Markup()
            if owner and table.is_on:
                is_own = table.match.seats[seat] == PERSON
                words, to = ("To a bot", "bot") if is_own else ("Give back", "owner")
                said = f"{words}: {owner.nickname}"
                swap = button(words, "hand_over", table.id, seat, to, aria_label=said)
                away = tag("small", " away", css="vk-soft") * (not self.room.is_online(owner))
            line = tag("span", label, f": {who}", away)
            lines.append(row(line, swap, css="is-spread vk-hall-seat"))
        return lines

    def page(self, title: str, *side: str, above: str = "") -> Markup:
        tables = stack(above, self.cards(), parts.standings(self.hall.standings()))
        return tag("div", stack(*side), tables, css="vk-desk", data_title=title)


class TeacherDesk(Desk):
    def on_round(self, how: str) -> None:
        """`how` is "random", "standings" or "hand"."""
        pupils, size = [pupil.id for pupil in self.pupils], len(self.setup.seats)
        if not pupils:
            raise InputError("Nobody has joined yet.")
        if not self._is_confirmed(how, any(table.is_on for table in self.hall.tables())):
            return
        rng = random.Random(new_seed())
        if how != "hand":
            rng.shuffle(pupils)
        if how == "standings":
            wins = {standing.pupil: standing.wins for standing in self.hall.standings()}
            pupils.sort(key=lambda pupil: -wins.get(pupil, 0))
        groups = _even_groups(pupils, size)
        for group in groups * (how != "hand"):
            rng.shuffle(group)
        self.hall.new_round([self.setup.plan(group) for group in groups])
        if how != "hand":
            self.on_start()

    def on_start(self) -> None:
        for table in self.hall.tables():
            if table.owners():
                self.hall.start(table)
            else:
                self.hall.close(table)
        self.hall.call()

    def on_dismiss(self) -> None:
        self.hall.dismiss()

    def html(self) -> Markup:
        tables = self.hall.tables()
        ways = row(
            button("Seat everyone at random", "round", "random", css=_MAIN),
            button("Seat by hand", "round", "hand"),
            button("Seat by standings", "round", "standings") * bool(self.hall.standings()),
        )
        if self.confirming and (unfinished := sum(table.is_on for table in tables)):
            text = f"This stops {counted(unfinished, 'unfinished game')}, with no result."
            ways = self._warning(text, "Yes, seat the next round", "round", self.confirming)
        count = remark(f"{counted(len(self.pupils), 'pupil')} to seat.")
        note = content_note(self.setup.ruleset.name)
        back = tag("a", "‹ Teacher’s page", href="teacher", css="vk-btn")
        form = self.form("The next round" if tables else "Play at tables", note, count, ways)
        return self.page("Tables", row(back, _PROJECTOR), form, above=self._steering(tables))

    def _steering(self, tables: list[Table]) -> Markup:
        if not tables:
            return Markup()
        seated = {pupil.id for table in tables for pupil in table.owners().values()}
        unseated = listed(pupil.nickname for pupil in self.pupils if pupil.id not in seated)
        over = f"Finished: {sum(table.game.is_over for table in tables)} of {len(tables)}."
        if any(table.stage == Stage.SEATING for table in tables):
            text = "Choosing a pupil who is seated swaps the two. Bots take the empty seats."
            action = button("Start the round", "start", css=_MAIN)
        elif self.hall.is_called:
            text, action = over, button("Send everyone back to the lesson", "dismiss")
        else:
            text = f"{over} The class is at its lesson, and the games are kept."
            action = button("Call everyone to their tables", "start", css=_MAIN)
        return panel(
            tag("h2", f"Round {tables[0].label.round}"),
            tag("p", text, f" Not seated: {unseated}." * bool(unseated)),
            action,
        )


def _even_groups(pupils: list[int], size: int) -> list[list[int | None]]:
    """In order, with the empty seats spread over the tables."""
    count = math.ceil(len(pupils) / size)
    ends = [math.ceil(len(pupils) * number / count) for number in range(count + 1)]
    groups = (pupils[ends[number] : ends[number + 1]] for number in range(count))
    return [[*group, *[None] * (size - len(group))] for group in groups]


class HostDesk(Desk):
    def on_make(self) -> None:
        self.hall.add(self.setup.plan())

    def on_start(self, id: str) -> None:
        if not (table := self.hall.table(id)).owners():
            raise InputError("Nobody has taken a seat there yet.")
        self.hall.start(table)

    def on_close(self, id: str) -> None:
        table = self.hall.table(id)
        if self._is_confirmed(id, table.is_on):
            self.hall.close(table)

    def on_free(self, id: str) -> None:
        pupil = self._pupil(id)
        self.records.free_nickname(pupil.id)
        self.host.alert(f"{pupil.nickname} is signed out, and can join again on any device.")

    def on_address(self, address: str) -> None:
        prefer(self.room, address)

    def on_next_night(self) -> None:
        if self._is_confirmed("night", True):
            self.records.delete_class(self.records.current().id)

    def actions(self, table: Table) -> Markup:
        if self.confirming == str(table.id):
            text = "This stops the game, with no result."
            return self._warning(text, "Yes, put it away", "close", table.id)
        start = button("Start, with bots in empty seats", "start", table.id, css=_MAIN)
        return start * (table.stage == Stage.SEATING) + button("Put away", "close", table.id)

    def html(self) -> Markup:
        link = join_link("/", self.records.current().code)
        play = tag("a", "Play too", href=link, target="_blank", css="vk-btn")
        how = invitation(self.room), tag("div", address_menu(self.room))
        joining = panel(tag("h2", "Game night"), *how, row(play, _PROJECTOR))
        form = self.form("A new table", row(button("Make the table", "make", css=_MAIN)))
        return self.page("Host’s page", form, self._guests(), above=joining)

    def _guests(self) -> Markup:
        lines = [
            row(
                tag("bdi", pupil.nickname),
                button("Free", "free", pupil.id, aria_label=f"Free the name {pupil.nickname}"),
                css="is-spread",
            )
            for pupil in self.pupils
        ]
        how = remark("Free a name to let its owner carry on from another device.") * bool(lines)
        afresh = row(button("Start afresh", "next_night"))
        if self.confirming == "night":
            text = "This deletes every name, game and standing, and makes a new code."
            afresh = self._warning(text, "Yes, start afresh", "next_night")
        return panel(tag("h2", counted(len(lines), "guest")), stack(*lines, how, afresh))
