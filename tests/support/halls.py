"""Tables with no server: the leader's page, and devices that are sent what a socket would send."""

from tests.support.classroom import Room
from tests.support.visitor import Visitor
from widgets.classroom.projector import Projector
from widgets.hall.desk import TeacherDesk
from widgets.hall.hall import Hall
from widgets.hall.pacing import paced_bots
from widgets.hall.page import PupilHallPage
from widgets.hall.projector import HallProjector


class HallRoom(Room):
    def __init__(self, *nicknames, desk=TeacherDesk, page=PupilHallPage):
        super().__init__()
        self.hall, self._page, self.devices = Hall(self.records), page, {}
        for nickname in nicknames:
            self.records.join(self.records.current().code, nickname)
        self.desk = Visitor(lambda: desk(self, self.hall))
        self.projector = Visitor(lambda: HallProjector(self.hall, Projector(self)))

    def device(self, nickname=None, query=""):
        pupils = {pupil.nickname: pupil for pupil in self.records.pupils(self.records.current().id)}
        visitor = Visitor(lambda: self._page(self.hall, pupils.get(nickname)), query)
        self.devices[nickname] = visitor
        return visitor

    def choose(self, game, players=None, scenario=True):
        self.desk.enter("game", value=game)
        self.desk.enter("option", "scenario", value=int(scenario))
        if players and self.desk.controls("players"):
            self.desk.enter("players", value=players)

    def seats(self, table):
        return {seat: self.device(pupil.nickname) for seat, pupil in table.owners().items()}

    def a_second_passes(self):
        super().a_second_passes()
        for visitor in (self.desk, *self.devices.values()):
            visitor.poll()


def play_bots(table):
    for _ in paced_bots(table.match):
        pass


def play_out(table, rng):
    while play_bots(table) or not table.game.is_over:
        seat = table.match.waiting_for[0]
        table.match.answer(seat, table.match.revision, rng.choice(table.match.view(seat).moves))
