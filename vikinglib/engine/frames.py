"""A game's moves as a table. Measures are read from a seat's facts, so they leak no secret."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas

    from vikinglib.engine.game import Game


def moves_frame(game: "Game[Any, Any]", seat: int | None) -> "pandas.DataFrame":
    import pandas

    columns = ["move", "seat", *_measures(game, game.state, seat)]
    frame = pandas.DataFrame(_rows(game, seat), columns=columns)
    frame.index = pandas.RangeIndex(1, len(frame) + 1, name="number")
    kinds = {name: float if frame[name].isna().any() else int for name in columns[1:]}
    return frame.astype({"move": "str", **kinds})


def _rows(game: "Game[Any, Any]", seat: int | None) -> Iterator[dict[str, object]]:
    sees_all = seat is None or not game.ruleset.has_secrets
    positions = (
        (state.decision.seat if state.stack else None, _measures(game, state, seat))
        for state in game.states()
    )
    for move, ((mover, _), (_, after)) in zip(game.history, pairwise(positions), strict=True):
        yield {"move": move if sees_all or mover == seat else None, "seat": mover, **after}


def _measures(game: "Game[Any, Any]", state: object, seat: int | None) -> Mapping[str, int | None]:
    """As `seat` knows them. Without one, each seat's as it knows them itself."""
    ruleset, row = game.ruleset, dict[str, int | None]()
    for viewer in range(game.players) if seat is None else [seat]:
        for name, value in ruleset.measures(ruleset.facts(state, viewer)).items():
            if isinstance(value, Sequence):
                known = {f"{name}_{owner}": each for owner, each in enumerate(value)}
                row |= {c: each for c, each in known.items() if row.get(c) is None}
            else:
                row[name] = value
    return row
