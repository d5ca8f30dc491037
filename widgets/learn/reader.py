"""The learn page: a notebook, shown one step of one chapter at a time."""

from collections.abc import Sequence
from functools import partial

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.tables import Table
from vikinglib.engine.text import whole_number
from widgets.content.notebook import Failure, Output
from widgets.content.pages import FIRST_LESSON, lessons_of, notebook_name
from widgets.learn.known import tasks_of
from widgets.learn.outline import place_of, split
from widgets.learn.progress import progress_in, updating
from widgets.learn.task import Task
from widgets.ui.html import Markup, button, classes, link, panel, progress, row, select, stack, tag
from widgets.ui.icons import TROPHY
from widgets.ui.markdown import label
from widgets.ui.screen import Screen


class Reader(Screen):
    opens_at = ""
    """A task to show in place of the step that the learner had reached."""

    def __init__(self, game: str, lesson: str, outputs: Sequence[Output]) -> None:
        self.game, self.lesson = game, lesson
        self.titles, self.steps = split(
            outputs, partial(tasks_of, notebook_name(game, "learn", lesson))
        )
        self.failures = [output for output in outputs if isinstance(output, Failure)]
        self.index = 0
        opening = self.steps[0].prose
        if lesson != FIRST_LESSON and opening and opening[0].startswith("<h1>"):
            opening[0] = opening[0].partition("</h1>")[2]  # the title is above every step
        for step in self.steps:
            if isinstance(step.screen, Task):
                step.screen.onward, step.screen.lesson = self.on_next, lesson

    def restore(self) -> None:
        self.lessons = lessons_of(self.game)
        self.title = self.lessons.get(self.lesson, self.lesson)
        places = [place_of(self.steps, index) for index in range(len(self.steps) + 1)]
        place = self.opens_at or progress_in(self.host, self.game).places.get(self.lesson)
        self._show(places.index(place) if place in places else 0)

    def _landing(self, index: int) -> int:
        """A failed step is shown above the next in its chapter that works, if there is one."""
        for later, step in enumerate(self.steps[index:], index):
            if not step.missing and step.chapter == self.steps[index].chapter:
                return later
        return index

    def _shown(self) -> list[int]:
        return [index for index in range(self.index + 1) if self._landing(index) == self.index]

    def _show(self, index: int) -> None:
        self.index = self._landing(index)
        for screen in self.children().values():
            screen.open(self.host)

    def on_step(self, text: str) -> None:
        self._show(whole_number(text, 0, len(self.steps)))
        # Leafing through steps that failed is no progress, and must not lose the true place.
        if not self.failures or self.steps[min(self.index, len(self.steps) - 1)].screen:
            with updating(self.host, self.game, self.lesson) as record:
                record.places[self.lesson] = place_of(self.steps, self.index)
        self.host.reveal()

    def on_next(self) -> None:
        if self.index == len(self.steps):
            raise InputError("This is the end of the lesson.")
        self.on_step(str(self.index + 1))

    def children(self) -> dict[str, Screen]:
        shown = self.steps[self.index].screen if self.index < len(self.steps) else None
        return {f"step-{self.index}": shown} if shown else {}

    def _solved(self) -> set[str]:
        return progress_in(self.host, self.game).solved_in(self.lesson)

    def file(self) -> tuple[str, Table]:
        solved, lesson = self._solved(), (registry.TITLES[self.game], self.title)
        rows = [(*lesson, self.titles[s.chapter], s.task) for s in self.steps if s.task in solved]
        table = Table(("game", "lesson", "chapter", "task done"), rows)
        return f"{self.game}-{self.lesson}-progress.csv", table

    def html(self) -> Markup:
        solved = self._solved()
        tasks = [step.task for step in self.steps if step.task]
        done = sum(task in solved for task in tasks)
        bar = progress(done, len(tasks), f"{done} of {len(tasks)} tasks done")
        if self.index == len(self.steps):
            return stack(self._ending(solved, done, len(tasks)), self._others(), css="vk-narrow")
        step = self.steps[self.index]
        text = tag(
            "div",
            tag("p", self.title, css="vk-lesson-title") * (self.lesson != FIRST_LESSON),
            self._contents(solved, step.chapter),
            tag("h2", label(self.titles[step.chapter]), css="vk-chapter-title"),
            tag(
                "div",
                *(part for n in self._shown() for part in self.steps[n].prose),
                css="vk-prose",
            ),
            css="vk-lesson-text",
        )
        shown = [self._out_of_order()] if step.missing else map(self.embed, self.children())
        screen = tag("div", *shown, css="vk-lesson-task")
        footer = stack(
            self._stepper(solved, step.chapter), bar, self._others(), css="vk-lesson-nav"
        )
        return tag("div", text, screen, footer, css="vk-lesson")

    def _out_of_order(self) -> Markup:
        first = self.failures[0]
        return panel(
            tag("p", tag("b", "This task cannot be shown until its notebook is mended.")),
            tag("p", f"The first fault is in cell {first.cell.number}: {first.cause}"),
            css="is-note",
        )

    def _contents(self, solved: set[str], current: int) -> Markup:
        entries, chosen = {}, ""
        for chapter, title in enumerate(self.titles):
            indices = [index for index, step in enumerate(self.steps) if step.chapter == chapter]
            tasks = {self.steps[index].task for index in indices} - {""}
            entries[str(indices[0])] = (
                f"{chapter + 1}. {title}{' ✓' * bool(tasks and tasks <= solved)}"
            )
            if chapter == current:
                chosen = str(indices[0])
        return select("Chapter", entries, chosen, "step")

    def _stepper(self, solved: set[str], chapter: int) -> Markup:
        here = [(index, step) for index, step in enumerate(self.steps) if step.chapter == chapter]
        dots = (
            button(
                "✓" if step.task in solved else str(number),
                "step",
                index,
                css=classes("vk-dot", is_done=step.task in solved),
                aria_label=f"Step {number}{', done' * (step.task in solved)}",
                aria_current="step" if index == self.index else None,
            )
            for number, (index, step) in enumerate(here, 1)
        )
        before = self._shown()[0] - 1
        back = button("‹", "step", before, disabled=before < 0, aria_label="Step back")
        forward = button("›", "next", aria_label="Step forward")
        return tag("nav", back, row(*dots, css="is-centred"), forward, css="vk-stepper")

    def _others(self) -> Markup:
        links = [
            link(title, "vk-btn", game=self.game, page="learn", lesson=name)
            for name, title in self.lessons.items()
            if name != self.lesson
        ]
        return row(tag("span", "Other lessons:", css="vk-soft"), *links) if links else Markup()

    def _ending(self, solved: set[str], done: int, total: int) -> Markup:
        left = [index for index, s in enumerate(self.steps) if s.task and s.task not in solved]
        praise = "You know the whole game" if self.lesson == FIRST_LESSON else "Lesson complete"
        return panel(
            tag("h2", TROPHY, " ", "The end of the lesson" if left else praise),
            tag("p", f"You have done {done} of {total} tasks."),
            row(
                link("Play a game", "vk-btn is-main", game=self.game, page="play"),
                link("Try a puzzle", "vk-btn", game=self.game, page="puzzles"),
                button("Go to the first one left", "step", left[0]) if left else "",
                button("Back to the start", "step", 0),
            ),
        )
