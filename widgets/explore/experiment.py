"""An experiment that a reader can run again with other settings."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from vikinglib.engine.text import lookup, whole_number
from widgets.content.notebook import to_html
from widgets.ui.html import Markup, button, join, panel, progress, row, select, tag
from widgets.ui.screen import Job, Screen, in_thread

T = TypeVar("T")
_REPAINT_EVERY = 20  # waits on the thread, of 10 ms each


class _StoppedError(Exception):
    pass


class Experiment(Screen):
    """Each keyword is a menu of values. `trial(track, **chosen)` returns what to show.

    That is text, a table, a figure, or a tuple of them. Loop over `track(items)` to move the
    progress bar and let the reader stop.
    """

    def __init__(self, trial: Callable[..., Any], **menus: Sequence[object]) -> None:
        self.trial, self.menus = trial, menus
        self.chosen = dict.fromkeys(menus, 0)
        self.result = ""
        self._share_done = 0.0

    def on_choose(self, name: str, index: str) -> None:
        name = lookup(name, self.menus, "setting")
        self.chosen[name] = whole_number(index, 0, len(self.menus[name]) - 1)

    def on_run(self) -> None:
        self._share_done, self.job = 0.0, self._run()

    def on_stop(self) -> None:
        self.job = None

    def _run(self) -> Job:
        job = self.job
        settings = {name: self.menus[name][index] for name, index in self.chosen.items()}

        def track(items: Sequence[T]) -> Iterator[T]:
            for done, item in enumerate(items):
                if self.job is not job:
                    raise _StoppedError
                self._share_done = done / len(items)
                yield item

        def work() -> None:
            shown = self.trial(track, **settings)
            self.result = join(*map(to_html, shown if isinstance(shown, tuple) else [shown]))

        for waits, _ in enumerate(in_thread(work)):
            yield None if waits % _REPAINT_EVERY else 0.0

    def html(self) -> Markup:
        menus = (
            select(
                name.replace("_", " ").capitalize(),
                {str(index): str(value) for index, value in enumerate(values)},
                str(self.chosen[name]),
                "choose",
                name,
            )
            for name, values in self.menus.items()
        )
        action = button("Stop", "stop") if self.job else button("Run", "run", css="vk-btn is-main")
        bar = progress(self._share_done, 1, "Running") if self.job else ""
        parts = (row(*menus, action), tag("div", bar), tag("div", self.result, role="status"))
        return panel(tag("div", *parts, css="vk-stack"))
