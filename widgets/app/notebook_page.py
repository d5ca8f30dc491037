"""A page that is a notebook from top to bottom."""

from collections.abc import Sequence
from functools import partial

from widgets.content.notebook import Cell, Heading, Output, Runner, run_all
from widgets.ui.html import Markup, classes, progress, tag
from widgets.ui.markdown import label
from widgets.ui.screen import Job, Screen, in_thread


class NotebookPage(Screen):
    """A page with `slow` cells fills in one cell at a time, and answers clicks meanwhile."""

    def __init__(self, cells: Sequence[Cell], slow: bool) -> None:
        self.cells, self.slow = cells, slow
        self.outputs = [] if slow else run_all(cells)
        self._cells_run = 0
        self.job = self._run_slowly() if slow else None

    def restore(self) -> None:
        for screen in self.children().values():
            screen.open(self.host)

    def _run_slowly(self) -> Job:
        runner = Runner()
        for cell in self.cells:
            outputs = yield from in_thread(partial(runner.run, cell))
            for output in outputs:
                if isinstance(output, Screen):
                    output.open(self.host)
            self.outputs += outputs
            self._cells_run += 1
            yield 0.0

    def children(self) -> dict[str, Screen]:
        return {
            f"cell-{n}": shown for n, shown in enumerate(self.outputs) if isinstance(shown, Screen)
        }

    def html(self) -> Markup:
        parts = [self._output(number, output) for number, output in enumerate(self.outputs)]
        if self.job:
            bar = progress(self._cells_run, len(self.cells), "Working")
            parts.append(tag("div", "Working out the results…", bar, css="vk-soft", data_key="bar"))
        return tag("div", *parts, css=classes("vk-stack", vk_narrow=self.slow))

    def _output(self, number: int, output: Output) -> Markup:
        if isinstance(output, Screen):
            return self.embed(f"cell-{number}")
        if isinstance(output, Heading):
            return tag("h2", label(output.title), css="vk-section-title")
        return tag("div", output, css="vk-prose")
