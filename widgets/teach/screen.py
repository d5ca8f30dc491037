"""The page that shows and prints a game's lesson plan, worksheet and answer key."""

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import lookup, whole_number
from widgets.content.pages import FIRST_LESSON, lessons_of
from widgets.learn.syllabus import syllabus
from widgets.table.about import about
from widgets.teach.plan import lesson_plan
from widgets.teach.portion import Portion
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
        self.portion = Portion(game)

    def restore(self) -> None:
        """The address has every choice, so that a bookmark prints the same paper again."""
        query = self.host.query
        try:
            self.seed = whole_number(query.get("seed", "1"), 0, _LARGEST_SEED)
        except InputError as error:
            self.host.alert(f"The seed in the address was ignored. {error}")
        self.paper = query["paper"] if query.get("paper") in _PAPERS else "plan"
        self.portion = Portion(self.game)
        try:
            lesson = lookup(query.get("lesson", FIRST_LESSON), lessons_of(self.game), "lesson")
            self.portion = Portion(self.game, lesson)
        except InputError as error:
            self.host.alert(str(error))
        else:
            try:
                self.portion = self.portion.spanning(query.get("chapters", ""))
            except InputError as error:
                self.host.alert(f"The chapters in the address were ignored. {error}")
        self._html = _PAPERS[self.paper][1](self.portion, self.seed)

    def _go(self, **changes: str) -> None:
        here = {"lesson": self.portion.lesson, "chapters": self.portion.span}
        query = {**here, "paper": self.paper, "seed": str(self.seed), **changes}
        usual = {"lesson": FIRST_LESSON, "chapters": ""}
        chosen = {name: value for name, value in query.items() if value != usual.get(name)}
        self.host.go(game=self.game, page="teach", **chosen)

    def on_lesson(self, name: str) -> None:
        self._go(lesson=lookup(name, lessons_of(self.game), "lesson"), chapters="")

    def on_chapter(self, end: str, text: str) -> None:
        """The other end gives way if it has to."""
        number = whole_number(text, 1, len(self._titles()))
        first, last = self.portion.chapters.start + 1, self.portion.chapters.stop
        ends = (number, max(number, last)) if end == "first" else (min(first, number), number)
        self._go(chapters=self.portion.spanning("-".join(map(str, ends))).span)

    def on_paper(self, name: str) -> None:
        self._go(paper=lookup(name, _PAPERS, "paper"))

    def on_seed(self, text: str) -> None:
        self._go(seed=str(whole_number(text, 0, _LARGEST_SEED)))

    def _titles(self) -> list[str]:
        return syllabus(self.game, self.portion.lesson).titles

    def _menus(self) -> Markup:
        lessons, chosen = lessons_of(self.game), self.portion.chapters
        chapters = {str(n): f"{n}. {title}" for n, title in enumerate(self._titles(), 1)}
        ends = (
            select("From chapter", chapters, str(chosen.start + 1), "chapter", "first"),
            select("To chapter", chapters, str(chosen.stop), "chapter", "last"),
        )
        menu = select("Lesson", lessons, self.portion.lesson, "lesson") * (len(lessons) > 1)
        return stack(menu, *ends * (len(chapters) > 1), css="vk-portion")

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
        return stack(
            fault_note(syllabus(self.game, self.portion.lesson).fault),
            content_note(self.game) if self.paper == "plan" else "",
            stack(self._menus(), row(*tabs, css="vk-tools"), tools, css="vk-no-print"),
            panel(self._html, remark(credit), css="vk-aid vk-paper"),
            css="vk-narrow",
        )
