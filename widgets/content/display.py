"""What a notebook's code prints and displays in the app, and where that goes."""

import builtins
import io
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Protocol

from vikinglib.engine.game import Game
from vikinglib.engine.view import View
from widgets.table.drawing import draw
from widgets.ui import markdown
from widgets.ui.charts import PLOTLY, BarChart, chart, light_chart
from widgets.ui.faults import cause_of
from widgets.ui.html import Markup, panel, tag
from widgets.ui.screen import Screen


class Target(Protocol):
    """Takes HTML, screens and ipywidgets, in the order that they are displayed."""

    def append(self, shown: Any, /) -> None: ...

    def clear(self) -> None: ...


targets: ContextVar[tuple[Target, ...]] = ContextVar("targets", default=())
"""The last one gets what is displayed now. There is none unless the app runs a notebook's code."""


@contextmanager
def showing_in(target: Target) -> Iterator[None]:
    token = targets.set((*targets.get(), target))
    try:
        yield
    finally:
        targets.reset(token)


def is_widget(value: object) -> bool:
    """Tells without importing ipywidgets, which most notebooks never need."""
    return any(kind.__module__ == "ipywidgets.widgets.widget" for kind in type(value).__mro__)


def display(*values: Any, raw: bool = False, clear: bool = False, **_options: object) -> None:
    if clear:
        clear_output()
    for shown in targets.get()[-1:]:
        for value in values:
            if isinstance(value, Screen) or is_widget(value):
                shown.append(value)
            elif value is not None:
                shown.append(bundle_html(value) if raw else to_html(value))


def print_text(*values: object, **options: Any) -> None:
    text = io.StringIO()
    builtins.print(*values, **{**options, "file": text})
    display(text.getvalue())


def clear_output(wait: bool = False) -> None:
    """Nothing is painted until the code has finished, so there is no need to wait."""
    for shown in targets.get()[-1:]:
        shown.clear()


def error_html(error: BaseException) -> Markup:
    return panel(cause_of(error), css="is-bad vk-cell-error", role="alert")


def display_error(error: BaseException) -> None:
    targets.get()[-1].append(error_html(error))


def to_html(value: Any) -> Markup:
    """A table, a figure, a game or plain text, much as Jupyter would show it."""
    if isinstance(value, Game):
        value = value.view()
    if isinstance(value, View):
        return draw(value)
    if isinstance(value, BarChart):
        return light_chart(value.traces, value.layout, value.description)
    if hasattr(value, "to_plotly_json"):
        return chart(value)
    if hasattr(value, "_repr_html_") and (html := value._repr_html_()):
        return bundle_html({"text/html": html})
    if hasattr(value, "_repr_markdown_") and (text := value._repr_markdown_()):
        return bundle_html({"text/markdown": text})
    if hasattr(value, "_repr_latex_") and (text := value._repr_latex_()):
        return markdown.block(text)
    return tag("p", value if isinstance(value, str) else repr(value), css="vk-printed")


def bundle_html(bundle: Mapping[str, Any]) -> Markup:
    """The richest of a Jupyter output's forms, which it has by MIME type."""
    if PLOTLY in bundle:
        plot = json.dumps(bundle[PLOTLY])
        return tag("div", css="vk-chart", data_plot=plot, role="img", aria_label="Chart")
    if "text/html" in bundle:
        return tag("div", Markup(bundle["text/html"]), css="vk-scroll")  # noqa: S704  (as in Jupyter)
    if "text/markdown" in bundle:
        return markdown.block(bundle["text/markdown"])
    return to_html(bundle.get("text/plain", ""))
