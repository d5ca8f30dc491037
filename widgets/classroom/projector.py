"""What the whole room may see: how to join, or the question and its count. No nicknames."""

from vikinglib.engine.text import counted
from widgets.classroom.room import Room, invitation
from widgets.classroom.voting import Count
from widgets.learn.task import challenge
from widgets.ui.html import Markup, panel, stack, tag
from widgets.ui.screen import Screen


class Projector(Screen):
    def __init__(self, room: Room) -> None:
        self.room = room

    def html(self) -> Markup:
        records = self.room.records
        current = records.current()
        if current.question:
            count = Count(records, current.question)
            words = stack(challenge(count.exercise.task), panel(count.html()))
            content = tag("div", words, count.public_table(), css="vk-projected-question")
        else:
            joined = counted(len(records.pupils(current.id)), "pupil")
            content = panel(invitation(self.room), tag("p", f"{joined} so far.", role="status"))
        return tag("div", content, css="vk-large vk-projector", data_title="Projector")
