"""The teacher's page. It runs in the server, so no pupil's kernel holds its actions."""

from contextlib import suppress
from dataclasses import replace

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import lookup, whole_number
from widgets.classroom import teacher_parts as parts
from widgets.classroom.lesson_desk import LessonDesk
from widgets.classroom.orders import Assignment, Question
from widgets.classroom.results import results
from widgets.classroom.results_page import Results, hardest
from widgets.classroom.room import Room, prefer
from widgets.classroom.roster import roster, to_table
from widgets.classroom.voting import Count
from widgets.content.pages import FIRST_LESSON, lessons_of, pages_of
from widgets.learn.outline import place_of
from widgets.learn.syllabus import Syllabus, fault_in, syllabus
from widgets.teach.answers import positions
from widgets.teach.screen import Teach, content_note, fault_note
from widgets.ui.disk import DiskStore
from widgets.ui.host import Host
from widgets.ui.html import Markup, button, link, panel, row, select, stack, tag
from widgets.ui.screen import Screen
from widgets.ui.stores import Store
from widgets.what_if.screen import WhatIf

_PROFILE = "f" * 32
"""The page has no browser's profile, and its position must survive a reload."""


class Teacher(Screen):
    def __init__(self, room: Room) -> None:
        self.room, self.records = room, room.records
        self.confirming = ""
        self.papers: Screen | None = None
        self._turn_to_the_class()

    def _turn_to_the_class(self) -> None:
        order = None
        with suppress(InputError):  # the page gives the cause when it is drawn
            order = self.records.current().assignment
        self.game = order.game if order else registry.GAMES[0]
        is_there = order and order.lesson in lessons_of(self.game)
        self.on_lesson(order.lesson if order and is_there else FIRST_LESSON)

    def new_host(self, store: Store) -> Host:
        return Host(DiskStore(_PROFILE))

    def restore(self) -> None:
        self.papers = None
        page, game = self.host.query.get("page"), self.host.query.get("game", "")
        if page == "results":
            self.papers = Results(self.records, registry.game_name(game))
        elif page in ("teach", "what-if"):
            if game != self.game:
                self.on_game(game)
            self.papers = (
                Teach(self.game) if page == "teach" else WhatIf(self.game, send=self._send)
            )
        elif page == "lessons":
            self.papers = LessonDesk()
        if self.papers:
            self.papers.open(self.host)

    @property
    def syllabus(self) -> Syllabus:
        return syllabus(self.game, self.lesson)

    def on_address(self, address: str) -> None:
        prefer(self.room, address)

    def on_game(self, name: str) -> None:
        self.game = lookup(name, registry.GAMES, "game")
        self.on_lesson(FIRST_LESSON)

    def on_lesson(self, name: str) -> None:
        self.lesson = lookup(name, lessons_of(self.game), "lesson")
        self.chapter, self.position = 0, next(iter(positions(self.syllabus)), "")

    def on_chapter(self, number: str) -> None:
        self.chapter = whole_number(number, 0, len(self.syllabus.titles) - 1)

    def on_position(self, name: str) -> None:
        self.position = lookup(name, positions(self.syllabus), "position")

    def on_send_to_chapter(self) -> None:
        self.on_chapter(str(self.chapter))  # the notebook may have been edited since
        place = place_of(self.syllabus.steps, self.syllabus.chapter_start(self.chapter))
        self.records.assign(Assignment(self.game, self.lesson, place))
        self.host.alert(f"Everyone was sent to “{self.syllabus.titles[self.chapter]}”.")

    def on_send_to_play(self) -> None:
        self.records.assign(Assignment(self.game, self.lesson))
        self.host.alert(f"Everyone was sent to play {registry.TITLES[self.game]}.")

    def on_send_scenario(self) -> None:
        self.records.assign(Assignment(self.game, self.lesson, is_scenario=True))
        self.host.alert(f"Everyone was dealt the scenario of {registry.TITLES[self.game]}.")

    def _send(self, situation: str) -> None:
        self.records.assign(Assignment(self.game, self.lesson, situation=situation))
        self.host.alert("Everyone was sent to this position.")

    def on_ask(self) -> None:
        self.on_position(self.position or next(iter(positions(self.syllabus)), ""))
        self.records.ask(Question(self.game, self.lesson, self.position))

    def on_reveal(self) -> None:
        if question := self.records.current().question:
            self.records.ask(replace(question, is_revealed=True))

    def on_close_vote(self) -> None:
        self.records.ask(None)

    def on_free(self, pupil_id: str) -> None:
        for pupil in self.records.pupils(self.records.current().id):
            if str(pupil.id) == pupil_id:
                self.records.free_nickname(pupil.id)
                self.host.alert(
                    f"{pupil.nickname} is signed out, and can join again on any device."
                )

    def on_export(self, class_id: str, kind: str = "csv") -> None:
        chosen = self.records.class_with_id(class_id)
        name = f"class-{chosen.started[:10]}-{chosen.code}.{kind}"
        self.host.download(name, to_table(self.records, chosen.id))

    def on_confirm(self, what: str) -> None:
        self.confirming = what

    def on_next_class(self) -> None:
        self.confirming = ""
        self.records.start_class()

    def on_resume(self, class_id: str) -> None:
        self.confirming = ""
        self.records.resume_class(self.records.class_with_id(class_id).id)
        self._turn_to_the_class()

    def on_delete(self, class_id: str) -> None:
        self.confirming = ""
        self.records.delete_class(self.records.class_with_id(class_id).id)

    def children(self) -> dict[str, Screen]:
        return {"papers": self.papers} if self.papers else {}

    def html(self) -> Markup:
        if self.papers:
            back = row(link("‹ Back to the class", "vk-btn"), css="vk-no-print")
            return stack(back, self.embed("papers"))
        if self.lesson not in lessons_of(self.game):  # its notebook was renamed or deleted
            self.on_lesson(FIRST_LESSON)
        current = self.records.current()
        lines = roster(self.records, current.id, self.game)
        steering = (
            parts.joining(self.room, self.game),
            self._assigning(),
            self._asking(current.question),
        )
        tasks = results(self.records, current.id, self.game, self.lesson, lines)
        watching = (
            parts.pupils(self.room, lines, self.game, self.lesson),
            hardest(tasks, game=self.game, lesson=self.lesson),
            parts.most_missed(self.game, lines),
            parts.class_list(self.records, self.confirming, self.game),
        )
        columns = (stack(*column) for column in (steering, watching))
        faults = (fault_in(game, name) for game in registry.GAMES for name in lessons_of(game))
        page = tag("div", *columns, css="vk-teacher", data_title="Teacher's page", data_key="class")
        return stack(*map(fault_note, faults), page)

    def _assigning(self) -> Markup:
        games = registry.TITLES
        lessons = lessons_of(self.game)
        chapters = {str(n): f"{n + 1}. {title}" for n, title in enumerate(self.syllabus.titles)}
        onward = {"lesson": self.lesson, "chapters": f"{self.chapter + 1}-{len(chapters)}"}
        controls = (
            select("Game", games, self.game, "game"),
            content_note(self.game),
            select("Lesson", lessons, self.lesson, "lesson") * (len(lessons) > 1),
            select("Chapter", chapters, str(self.chapter), "chapter"),
            row(
                button("Send everyone there", "send_to_chapter", css="vk-btn is-main"),
                button("Send everyone to play", "send_to_play"),
                button("Send the five-minute scenario", "send_scenario"),
                tag("a", "Play at tables", href="tables", css="vk-btn"),
                link("Your own position", "vk-btn", game=self.game, page="what-if")
                * ("what-if" in pages_of(self.game)),
                link("Plan and worksheet", "vk-btn", False, game=self.game, page="teach", **onward),
                link("Check your lessons", "vk-btn", page="lessons"),
            ),
        )
        return panel(tag("h2", "What the class does"), stack(*controls))

    def _asking(self, question: Question | None) -> Markup:
        if question is None:
            return parts.choosing_a_position(self.syllabus, self.position)
        try:
            return parts.vote_in_progress(Count(self.records, question))
        except InputError:
            self.records.ask(None)  # the notebook was edited under it
            raise
