"""The page that shows and prints a game's lesson plan, worksheet and answer key."""

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import lookup, whole_number
from widgets.content.pages import FIRST_LESSON, lessons_of
from widgets.learn.syllabus import syllabus
from widgets.table.about import about
from widgets.teach.plan import lesson_plan
from widgets.teach.worksheet import answer_key, worksheet
from widgets.ui.html import Markup, button, form, lead_in, link, panel, remark, row, select, stack
from widgets.ui.screen import Screen

_PAPERS = {
    "plan": ("Lesson plan", lesson_plan),
    "worksheet": ("Worksheet", worksheet),
    "key": ("Answer key", answer_key),
}
_LARGEST_SEED = 999_999


def content_note(game: str) -> Markup:
    note = about(game).content_note
    return panel(lead_in("Before you choose this game:", note), css="is-note") * bool(note)


def fault_note(fault: str) -> Markup:
    return panel(lead_in("A lesson needs mending.", fault), css="is-bad vk-no-print") * bool(fault)


class Teach(Screen):
    def __init__(self, game: str) -> None:
        self.game, self.paper, self.seed = game, "plan", 1
        self.lesson = FIRST_LESSON

    def restore(self) -> None:
        """The address names the paper and its seed, so that a bookmark prints it again."""
        query = self.host.query
        try:
            self.seed = whole_number(query.get("seed", "1"), 0, _LARGEST_SEED)
        except InputError as error:
            self.host.alert(f"The seed in the address was ignored. {error}")
        self.paper = query["paper"] if query.get("paper") in _PAPERS else "plan"
        try:
            self.lesson = lookup(query.get("lesson", FIRST_LESSON), lessons_of(self.game), "lesson")
        except InputError as error:
            self.host.alert(str(error))
        self._html = _PAPERS[self.paper][1](self.game, self.seed, self.lesson)

    def _address(self, paper: str, seed: int) -> dict[str, str]:
        lesson = {} if self.lesson == FIRST_LESSON else {"lesson": self.lesson}
        return {"game": self.game, "page": "teach", **lesson, "paper": paper, "seed": str(seed)}

    def on_lesson(self, name: str) -> None:
        self.lesson = lookup(name, lessons_of(self.game), "lesson")
        self.host.go(**self._address(self.paper, self.seed))

    def on_paper(self, name: str) -> None:
        self.host.go(**self._address(lookup(name, _PAPERS, "paper"), self.seed))

    def on_seed(self, text: str) -> None:
        self.host.go(**self._address(self.paper, whole_number(text, 0, _LARGEST_SEED)))

    def on_print(self) -> None:
        self.host.print()

    def html(self) -> Markup:
        tabs = (
            button(title, "paper", name, aria_pressed=name == self.paper)
            for name, (title, _) in _PAPERS.items()
        )
        projector = link("Projector", "vk-btn", game=self.game, page="projector")
        tools = row(
            button("Print", "print", css="vk-btn is-main"),
            form("Seed", "Set", "seed", inputmode="numeric", placeholder=f"Seed {self.seed}"),
            projector if self.host.has_pages else "",
        )
        credit = (
            f"An unofficial guide to {registry.TITLES[self.game]}, by {about(self.game).makers}."
        )
        lessons = lessons_of(self.game)
        menu = select("Lesson", lessons, self.lesson, "lesson") * (len(lessons) > 1)
        return stack(
            fault_note(syllabus(self.game, self.lesson).fault),
            content_note(self.game) if self.paper == "plan" else "",
            stack(menu, row(*tabs, css="vk-tools"), tools, css="vk-no-print"),
            panel(self._html, remark(credit), css="vk-aid vk-paper"),
            css="vk-narrow",
        )
