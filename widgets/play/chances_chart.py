"""The review's chart of winning chances."""

from collections.abc import Sequence
from typing import Any

from vikinglib.coach.reviews import Review
from widgets.ui.charts import light_chart
from widgets.ui.html import Markup
from widgets.ui.seats import LIVERIES

_MOST_POINTS = 250
_INK = {"White": "#857c66"}  # a white line would not show
_DASHES = ("dot", "dash", "dashdot")


def chances_chart(review: Review, names: Sequence[str], now: int) -> Markup:
    """The reviewed seat in bold, its costliest decisions numbered, and a line at move `now`."""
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
            "x": list(review.costliest),
            "y": [round(review.chances[move][seat], 3) for move in review.costliest],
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
    summary = (
        f"from {own[0]:.0%} to {own[-1]:.0%}, and {max(own[:-1] or own):.0%} at best on the way"
    )
    return light_chart(traces, layout, f"{names[seat]}’s chance to win went {summary}", "go")


def _line(
    review: Review, names: Sequence[str], seat: int, moves: list[int], **style: object
) -> dict[str, Any]:
    livery = LIVERIES[seat]
    return {
        "name": names[seat],
        "x": moves,
        "y": [round(review.chances[move][seat], 3) for move in moves],
        "mode": "lines",
        "line": {"color": _INK.get(livery.name, livery.colour), **style},
    }
