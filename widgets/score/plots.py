"""The history's charts. Importing this loads pandas and plotly."""

from collections.abc import Sequence
from html import escape

import pandas
from plotly import graph_objects

from widgets.score.records import Record
from widgets.ui.charts import COLOURS, chart, styled
from widgets.ui.html import Markup, join, panel, remark, tag

_MOST_PLAYERS = 12
_SYMBOLS = ("circle", "diamond", "square", "triangle-up", "star")


def charts(records: Sequence[Record]) -> Markup:
    """Wins and totals in one game, for those who have played it most."""
    rows = pandas.DataFrame(
        # Plotly reads tags such as <b> in its text.
        (number, record.date, escape(name, quote=False), total, name in record.winners)
        for number, record in enumerate(records, 1)
        for name, total in record.totals.items()
    ).set_axis(["number", "date", "player", "total", "won"], axis="columns")
    players = rows.groupby("player", sort=False).agg(won=("won", "sum"), played=("won", "count"))
    shown = players.nlargest(_MOST_PLAYERS, "played").sort_values("won", ascending=False)
    cut = f"The {_MOST_PLAYERS} who played most are shown." if len(players) > len(shown) else ""
    figures = {
        "Who wins most?": _wins(shown),
        "Totals, game by game": _totals(rows, [*shown.index]),
    }
    note = remark(cut)
    return join(*(panel(tag("h2", title), chart(f, title), note) for title, f in figures.items()))


def _wins(players: pandas.DataFrame) -> graph_objects.Figure:
    names, won = list(players.index), players["won"]
    bars = (("Won", won, COLOURS[2]), ("Did not win", players["played"] - won, "#cfd6da"))
    figure = graph_objects.Figure(
        [
            graph_objects.Bar(name=name, x=names, y=counts.tolist(), marker_color=colour)
            for name, counts, colour in bars
        ]
    )
    return styled(figure).update_layout(
        barmode="stack",
        legend_traceorder="normal",
        xaxis_type="category",
        yaxis={"title": "Games", "dtick": _tick(players["played"].max())},
    )


def _totals(rows: pandas.DataFrame, names: list[str]) -> graph_objects.Figure:
    figure = graph_objects.Figure()
    for place, name in enumerate(names):
        games = rows[rows["player"] == name]
        figure.add_scatter(
            name=name,
            x=games["number"].tolist(),
            y=games["total"].tolist(),
            text=games["date"].tolist(),
            mode="lines+markers",
            marker={"symbol": _SYMBOLS[place % len(_SYMBOLS)], "size": 10},
        )
    return styled(figure).update_layout(
        xaxis={"title": "Game", "dtick": _tick(rows["number"].max())}, yaxis_title="Total"
    )


def _tick(most: int) -> int:
    """A step that keeps an axis of counts on whole numbers."""
    return int(most) // 8 + 1
