"""The review's chart of winning chances."""

from collections.abc import Sequence
from typing import Any

from vikinglib.coach.reviews import Review
from vikinglib.engine.text import percent
from widgets.ui.charts import light_chart
from widgets.ui.html import Markup
from widgets.ui.seats import LIVERIES

_MOST_POINTS = 250
_INK = {"White": "#857c66"}  # a white line would not show
_DASHES = ("dot", "dash", "dashdot")


def chances_chart(review: Review, names: Sequence[str], now: int) -> Markup:
    """The reviewed seat in bold, a number where each costly move left it, and a line at `now`."""
    last, seat = len(review.chances) - 1, review.seat
    # Thinned, so that a long game costs no more to draw.
    marked = (move + after for move in review.costliest for after in (0, 1))
    moves = sorted({*range(0, last, last // _MOST_POINTS + 1), last, *marked})
    rivals = [other for other in range(len(names)) if other != seat] if len(names) > 2 else []
    traces = [
        *(
            _line(review, names, s, moves, width=1.5, dash=_DASHES[s % len(_DASHES)])
            for s in rivals
        ),
        _line(review, names, seat, moves, width=3) | {"fill": "tozeroy", "fillcolor": "#e8b13a33"},
        {
            "x": [move + 1 for move in review.costliest],
            "y": [_as_quoted(verdict.chance) for verdict in review.costliest.values()],
            "text": [str(rank) for rank in range(1, len(review.costliest) + 1)],
            "mode": "markers+text",
            "marker": {"size": 22, "color": "#16364a"},
            "textfont": {"color": "#fff"},
            "cliponaxis": False,
            "showlegend": False,
            "hoverinfo": "none",
        },
    ]
    cursor = {"type": "line", "x0": now, "x1": now, "y0": 0, "y1": 1, "layer": "between"}
    layout = {
        "height": 230,
        "margin": {"l": 46, "r": 14, "t": 14, "b": 40},
        "showlegend": bool(rivals),
        "xaxis": {"title": {"text": "Moves made"}, "range": [0, last], "fixedrange": True},
        "yaxis": {"range": [-0.03, 1.03], "tickformat": ".0%", "dtick": 0.25, "fixedrange": True},
        "shapes": [cursor],
        "hovermode": "x",  # so that a tap at any height picks a move
    }
    own = [chances[seat] for chances in review.chances]
    first, final, best = map(percent, (own[0], own[-1], max(own[:-1] or own)))
    summary = f"from {first} to {final}, and {best} at best on the way"
    return light_chart(traces, layout, f"{names[seat]}’s chance to win went {summary}", "go")


def _as_quoted(chance: float) -> float:
    """Rounded once, as the text rounds it, so that the hover label agrees."""
    return round(chance * 100) / 100


def _line(
    review: Review, names: Sequence[str], seat: int, moves: list[int], **style: object
) -> dict[str, Any]:
    livery = LIVERIES[seat]
    points = [(move, review.chances[move][seat]) for move in moves]
    if seat == review.seat and (last := review.costliest.get(moves[-1] - 1)):
        points.insert(-1, (moves[-1], last.chance))  # what the move left, before the luck fell
    return {
        "name": names[seat],
        "x": [move for move, _ in points],
        "y": [_as_quoted(chance) for _, chance in points],
        "mode": "lines",
        "line": {"color": _INK.get(livery.name, livery.colour), **style},
    }
