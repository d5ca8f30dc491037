"""An experiment that a reader can run again with other settings."""

import asyncio
import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import ipywidgets

from vikinglib.engine.errors import InputError
from widgets.content.display import error_html, targets, to_html
from widgets.ui.charts import PLOTLY, BarChart
from widgets.ui.screen import Job, in_thread

T = TypeVar("T")
_REPAINT_EVERY = 20  # waits on the thread, of 10 ms each
_BREATH_SECONDS = 0.001  # sleep(0) would not let the kernel read its sockets


class _StoppedError(Exception):
    pass


class Experiment(ipywidgets.VBox):  # type: ignore[misc]
    """Each keyword is a menu of values, or a widget. `trial(track, **chosen)` returns what to show.

    That is text, a table, a figure, or a tuple of them. Loop over `track(items)` to move the
    progress bar and let the reader stop.
    """

    job: Job | None = None

    def __init__(self, trial: Callable[..., Any], **menus: Any) -> None:
        self.trial, self.menus = trial, menus
        self.controls = {name: _control(name, menu) for name, menu in menus.items()}
        self.run_button = ipywidgets.Button(description="Run", button_style="primary")
        self.stop_button = ipywidgets.Button(description="Stop")
        self.progress = ipywidgets.FloatProgress(max=1, tooltip="Running")
        self.output = ipywidgets.Output()
        self.run_button.on_click(self._start)
        self.stop_button.on_click(lambda button: self._set_job(None))
        self._set_job(None)
        rows = (list(self.controls.values()), [self.run_button, self.stop_button, self.progress])
        boxes = [ipywidgets.HBox(row, layout={"flex_flow": "row wrap"}) for row in rows]
        super().__init__([*boxes, self.output])

    def _set_job(self, job: Job | None) -> None:
        self.job, self.progress.value = job, 0
        self.run_button.disabled, self.stop_button.disabled = bool(job), not job
        self.progress.layout.visibility = "visible" if job else "hidden"

    def _start(self, _button: object) -> None:
        self._set_job(job := self._run(self._chosen()))
        if not targets.get():  # in the app, the page works through the job
            self._task = asyncio.ensure_future(self._work(job))

    async def _work(self, job: Job) -> None:
        while self.job is job:
            next(job, None)
            await asyncio.sleep(_BREATH_SECONDS)

    def _chosen(self) -> dict[str, Any]:
        return {
            name: control.value if control is self.menus[name] else self.menus[name][control.index]
            for name, control in self.controls.items()
        }

    def _run(self, chosen: dict[str, Any]) -> Job:
        job, share_done = self.job, 0.0
        bundles: list[dict[str, Any]] = []

        def track(items: Sequence[T]) -> Iterator[T]:
            nonlocal share_done
            for done, item in enumerate(items):
                if self.job is not job:
                    raise _StoppedError
                share_done = done / len(items)
                yield item

        def work() -> None:
            try:
                shown = self.trial(track, **chosen)
                bundles.extend(map(_bundle, shown if isinstance(shown, tuple) else [shown]))
            except (Exception, SystemExit) as error:
                bundles.append({"text/html": error_html(error)})

        for waits, _ in enumerate(in_thread(work)):
            if waits % _REPAINT_EVERY == 0:
                self.progress.value = share_done
            yield None if waits % _REPAINT_EVERY else 0.0
        # Jupyter's `with output:` captures nothing once the click has been answered.
        self.output.outputs = tuple(
            {"output_type": "display_data", "data": bundle, "metadata": {}} for bundle in bundles
        )
        self._set_job(None)


def _control(name: str, menu: Any) -> Any:
    label = name.replace("_", " ").capitalize()
    if not isinstance(menu, ipywidgets.ValueWidget):
        if not len(menu):
            raise InputError(f"The experiment's menu for {name} is empty.")
        menu = ipywidgets.Dropdown(options=[(str(value), n) for n, value in enumerate(menu)])
    menu.description = menu.description or label
    menu.style.description_width = "initial"
    return menu


def _bundle(value: Any) -> dict[str, Any]:
    if isinstance(value, BarChart):
        return value._repr_mimebundle_()
    if hasattr(value, "to_plotly_json"):
        return {PLOTLY: json.loads(value.to_json())}
    # A game's own HTML brings the styles that Jupyter lacks.
    return {"text/html": getattr(value, "_repr_html_", str)() or to_html(value)}
