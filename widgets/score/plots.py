"""The history's charts."""

from collections import Counter
from collections.abc import Sequence
from html import escape
from typing import Any

from widgets.score.records import Record
from widgets.ui.charts import COLOURS, light_chart
from widgets.ui.html import Markup, join, panel, remark, tag

_MOST_PLAYERS = 12
_SYMBOLS = ("circle", "diamond", "square", "triangle-up", "star")
Plot = tuple[list[Any], dict[str, Any]]


def charts(records: Sequence[Record]) -> Markup:
    """Wins and totals in one game, for those who have played it most."""
    played = Counter(name for record in records for name in record.totals)
    won = Counter(name for record in records for name in record.winners)
    names = sorted(dict(played.most_common(_MOST_PLAYERS)), key=lambda name: -won[name])
    cut = f"The {_MOST_PLAYERS} who played most are shown." if len(played) > len(names) else ""
    plots = {
        "Who wins most?": _wins(names, won, played),
        "Totals, game by game": _totals(names, records),
    }
    return join(
        *(
            panel(tag("h2", title), light_chart(*p, title), remark(cut))
            for title, p in plots.items()
        )
    )


def _wins(names: list[str], won: Counter[str], played: Counter[str]) -> Plot:
    bars = [
        {
            "type": "bar",
            "name": title,
            "x": list(map(_label, names)),
            "y": [counts[name] for name in names],
            "marker": {"color": colour},
        }
        for title, counts, colour in (
            ("Won", won, COLOURS[2]),
            ("Did not win", played - won, "#cfd6da"),
        )
    ]
    return bars, {
        "barmode": "stack",
        "legend": {"orientation": "h", "y": 1.02, "yanchor": "bottom", "traceorder": "normal"},
        "xaxis": {"type": "category", "automargin": True},
        "yaxis": _axis("Games", max(played.values(), default=0)),
    }


def _totals(names: list[str], records: Sequence[Record]) -> Plot:
    lines = []
    for place, name in enumerate(names):
        games = {n: record for n, record in enumerate(records, 1) if name in record.totals}
        lines.append(
            {
                "name": _label(name),
                "x": list(games),
                "y": [record.totals[name] for record in games.values()],
                "text": [record.date for record in games.values()],
                "mode": "lines+markers",
                "marker": {"symbol": _SYMBOLS[place % len(_SYMBOLS)], "size": 10},
            }
        )
    return lines, {"xaxis": _axis("Game", len(records)), "yaxis": _axis("Total")}


def _label(name: str) -> str:
    """Plotly reads tags such as <b> in its text."""
    return escape(name, quote=False)


def _axis(title: str, most: int = 0) -> dict[str, Any]:
    """One that counts up to `most` stays on whole numbers."""
    return {"title": {"text": title}, "automargin": True, "dtick": most // 8 + 1 if most else None}
