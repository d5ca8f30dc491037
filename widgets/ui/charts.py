"""Plotly figures on a page. The browser fetches plotly.js from the kernel on first use."""

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from widgets.ui.html import Markup, tag

PLOTLY = "application/vnd.plotly.v1+json"
COLOURS = ("#b5362a", "#1f6f9c", "#d99a1b", "#3b7d4a", "#7a4b9c", "#5b6770")
_LAYOUT = {
    "colorway": COLOURS,
    "height": 340,
    "margin": {"l": 10, "r": 10, "t": 30, "b": 10},
    "legend": {"orientation": "h", "y": 1.02, "yanchor": "bottom", "title": None},
    "font": {"family": "system-ui, sans-serif", "size": 13},
    "dragmode": False,
}


def chart(figure: Any, description: str = "") -> Markup:
    """HTML for a plotly figure. `description` is for screen readers; its title is the default."""
    label = description or figure.layout.title.text or "Chart"
    return tag("div", css="vk-chart", data_plot=figure.to_json(), role="img", aria_label=label)


def light_chart(
    traces: list[Any], layout: dict[str, Any], description: str, action: str | None = None
) -> Markup:
    """A chart from plain data, which spares the kernel plotly. A click gives `action` its x."""
    plot = json.dumps({"data": traces, "layout": _LAYOUT | layout}, separators=(",", ":"))
    wiring = {"data_plot": plot, "data_act": action, "data_args": action and "[]"}
    return tag("div", css="vk-chart", role="img", aria_label=description, **wiring)


class BarChart:
    """Each series' heights by label, side by side. It needs neither pandas nor plotly's Python."""

    def __init__(self, series: Mapping[str, Mapping[Any, float]], x: str = "", y: str = "") -> None:
        self.description = f"A bar chart of {y or 'values'} by {x or 'label'}"
        self.traces = [
            {
                "type": "bar",
                "name": name,
                "x": list(map(str, bars)),
                "y": list(map(float, bars.values())),
            }
            for name, bars in series.items()
        ]
        self.layout = {
            "xaxis": {"title": {"text": x}, "automargin": True, "type": "category"},
            "yaxis": {"title": {"text": y}, "automargin": True},
        }

    def _repr_mimebundle_(self, **_options: object) -> dict[str, Any]:
        figure = {"data": self.traces, "layout": _LAYOUT | self.layout}
        return {PLOTLY: figure, "text/plain": self.description}


def styled(figure: Any) -> Any:
    """The figure in our colours, with room for a phone. Put its title in the text above it."""
    return figure.update_layout(template="plotly_white", **_LAYOUT)


def library() -> bytes:
    return (files("plotly") / "package_data" / "plotly.min.js").read_bytes()
