"""What the whole room may see: how to join, a game, or the question and its count. No nicknames."""

from vikinglib import registry
from vikinglib.engine.text import counted
from widgets.classroom.room import Room, invitation
from widgets.classroom.voting import Count
from widgets.learn.task import challenge
from widgets.teach.watch import Watch
from widgets.ui.html import Markup, link, panel, row, stack, tag
from widgets.ui.screen import Screen


class Projector(Screen):
    def __init__(self, room: Room) -> None:
        self.room = room
        self.watch: Watch | None = None
        self._is_asking = False

    def restore(self) -> None:
        self.watch = None
        if "game" in self.host.query:
            self.watch = Watch(registry.game_name(self.host.query["game"]))
            self.watch.open(self.host)

    def children(self) -> dict[str, Screen]:
        """A game waits while the class votes."""
        return {"game": self.watch} if self.watch and not self._is_asking else {}

    def html(self) -> Markup:
        records = self.room.records
        current = records.current()
        self._is_asking = bool(current.question)
        if current.question:
            count = Count(records, current.question)
            words = stack(challenge(count.exercise.task), panel(count.html()))
            content = tag("div", words, count.table(), css="vk-projected-question")
            return projected(content, current.question.id)
        if self.watch:
            back = link(f"‹ Join code {current.code}", "vk-btn")
            self.watch.beside_tools = back
            return tag("div", self.embed("game"), data_title="Projector")
        joined = counted(len(records.pupils(current.id)), records.member)
        games = (link(title, "vk-btn", game=game) for game, title in registry.TITLES.items())
        content = stack(
            panel(invitation(self.room), tag("p", f"{joined} so far.", role="status")),
            row("Show a game:", *games, css="vk-soft"),
        )
        return projected(content, "joining")


def projected(content: Markup, subject: str) -> Markup:
    return tag(
        "div", content, css="vk-large vk-projector", data_fit=subject, data_title="Projector"
    )
