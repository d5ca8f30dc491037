"""A class with no server: the teacher's page, the projector and pupils' pages."""

from tests.support.visitor import Visitor
from widgets.classroom.projector import Projector
from widgets.classroom.pupil import PupilApp
from widgets.classroom.records import Records
from widgets.classroom.teacher import Teacher

LEARN = "?game=vikingdoms&page=learn"


class Room:
    addresses = ("http://laptop.test:8866/",)

    def __init__(self):
        self.records = Records()
        self.teacher = Visitor(lambda: Teacher(self))
        self.projector = Visitor(lambda: Projector(self))
        self.pupils = []

    def is_online(self, pupil):
        return True

    def readiness(self):
        return 2, 2

    def admit(self, nickname, query=LEARN):
        token = self.records.join(self.records.current().code.lower(), nickname)
        self.records.seat(self.records.pupil_with_token(token).id, token)
        self.pupils.append(Visitor(lambda: PupilApp(token), query))
        return self.pupils[-1]

    def a_second_passes(self):
        for visitor in (*self.pupils, self.teacher, self.projector):
            visitor.poll()
