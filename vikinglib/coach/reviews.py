"""A look back over a game: the winning chances, and one seat's costliest decisions.

A decision is judged from the mover's view, so neither hidden pieces nor later dice count.
"""

import random
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from vikinglib.coach.base import coach_for
from vikinglib.coach.hints import find_hint, reason_for
from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.text import percent
from vikinglib.engine.view import View
from vikinglib.engine.work import Work

if TYPE_CHECKING:
    import pandas

T = TypeVar("T")
Reporting = Generator[float, None, T]
"""`Work` that yields how much of it is done, from 0 to 1."""
Fall = tuple[float, float]
"""The chance to win that the best move leaves, and that the move made does."""

COSTLIEST = 3
LEAST_COST = 0.005
"""Anything less would show as 0%."""

# A glance at every decision, then a long look at the worst. The long look draws fresh worlds,
# or the decisions that the glance happened to misjudge would top the list.
_ALL_GLANCES, _LEAST_GLANCE, _MOST_GLANCE = 3500, 2, 40
_LONG_LOOK, _LONG_LOOKS, _SUSPECTS = 400, 6, 10
_GLANCING_SHARE = 0.55


class Verdict(NamedTuple):
    """A move beside the best one found, each with the chance to win that it leaves."""

    move: str
    chance: float
    best: str
    best_chance: float
    reason: str
    """For the best move."""

    @property
    def cost(self) -> float:
        return self.best_chance - self.chance


@dataclass(frozen=True)
class Review:
    seat: int
    chances: list[Sequence[float]]
    """Each seat's chance to win after 0, 1, 2... moves.

    Before and after each of the `costliest`, these are its verdict's own two figures.
    """
    costliest: dict[int, Verdict]
    """By the number of moves made before it, the worst first."""

    def to_dataframe(self) -> "pandas.DataFrame":
        """A row for each position: the seats' chances, and the verdict on a costly move from it."""
        import pandas

        frame = pandas.DataFrame(map(list, self.chances)).add_prefix("chance_")
        for name, kind in (("move", "str"), ("best", "str"), ("cost", "float"), ("reason", "str")):
            values = {number: getattr(verdict, name) for number, verdict in self.costliest.items()}
            frame[name] = pandas.Series(values, dtype=kind)
        return frame.rename_axis("number")


def judge(
    view: View[Any], move: str, rival: str, names: Sequence[str] | None = None
) -> Work[Verdict]:
    """A long look at a legal move, beside `rival` and any others that the coach thinks of."""
    moves = list(dict.fromkeys((move, rival)))
    chances = yield from coach_for(view.game).weigh(view, moves, _LONG_LOOK, random.Random(1))
    best = max([*moves, *chances], key=chances.__getitem__)
    return Verdict(move, chances[move], best, chances[best], reason_for(view, best, names))


def judge_again(
    view: View[Any], move: str, original: Verdict, names: Sequence[str] | None = None
) -> Work[Verdict]:
    """Another move at a reviewed decision. The figures that the review gave stay as they are."""
    known = {original.move: original.chance, original.best: original.best_chance}
    if move not in known:
        known[move] = (yield from judge(view, move, original.best, names)).chance
    if known[move] > original.best_chance:
        return Verdict(move, known[move], move, known[move], reason_for(view, move, names))
    return original._replace(move=move, chance=known[move])


def make_review(
    game: Game[Any, Any], seat: int, names: Sequence[str] | None = None
) -> Reporting[Review]:
    if not isinstance(game, Game):
        raise InputError("A review needs the whole game, not a view of it or its save.")
    if game.view(seat).seat is None:
        raise InputError("A review is of one seat: give its number.")
    coach, history = coach_for(game.name), game.history
    chances, decisions = [], 0
    for state in game.states():
        chances.append(coach.chances(state, game.players))
        if state.stack and state.decision.seat == seat:
            decisions += len(state.decision.moves(state)) > 1
        yield 0.0
    glances = yield from _glance(game, seat, _ALL_GLANCES // max(decisions, 1))
    costs = {number: best - made for number, (best, made) in glances.items() if best > made}
    suspects = sorted(costs, key=costs.__getitem__, reverse=True)[:_SUSPECTS]
    verdicts: dict[int, Verdict] = {}
    for looks, number in enumerate(suspects):
        if looks >= _LONG_LOOKS and len(_worst(verdicts)) == COSTLIEST:
            break
        done = _GLANCING_SHARE + (1 - _GLANCING_SHARE) * looks / len(suspects)
        view = game.after(number).view(seat)
        hint = yield from _reporting(find_hint(view), done)
        if hint.move == history[number]:  # the coach does not blame its own advice
            continue
        verdict = yield from _reporting(judge(view, history[number], hint.move, names), done)
        if verdict.cost >= LEAST_COST and percent(verdict.chance) != percent(verdict.best_chance):
            verdicts[number] = verdict
    costliest = _worst(verdicts)
    # With nothing hidden, a glance knows all that the quick estimate does, and sees further.
    looked_at = {} if game.ruleset.has_secrets else glances
    quoted = {number: (each.best_chance, each.chance) for number, each in costliest.items()}
    for figures in (looked_at, quoted):
        chances = _revised(chances, seat, figures, game.is_over)
    return Review(seat, chances, costliest)


def _worst(verdicts: dict[int, Verdict]) -> dict[int, Verdict]:
    """Of two moves in a row only the costlier, or the position between would have two figures."""
    worst: dict[int, Verdict] = {}
    for number in sorted(verdicts, key=lambda number: -verdicts[number].cost):
        if len(worst) < COSTLIEST and not worst.keys() & {number - 1, number + 1}:
            worst[number] = verdicts[number]
    return worst


def _revised(
    chances: list[Sequence[float]], seat: int, figures: dict[int, Fall], is_over: bool
) -> list[Sequence[float]]:
    """With the seat's chance before and after some moves replaced. A result stays as it is."""
    rows, seats = chances.copy(), range(len(chances[0]))
    team = [other for other in seats if all(row[other] == row[seat] for row in chances)]
    even = len(team) / max(len(seats) - len(team), 1)
    for number, fall in figures.items():
        for at, new in zip(range(number, len(rows) - is_over), fall, strict=False):
            rest = 1 - chances[at][seat]
            # The rivals share what is left as they did before.
            shares = [min(1, old / rest) if rest else even for old in chances[at]]
            rows[at] = [new if other in team else (1 - new) * shares[other] for other in seats]
    return rows


def _glance(game: Game[Any, Any], seat: int, effort: int) -> Reporting[dict[int, Fall]]:
    """A rough look at each of the seat's decisions."""
    coach, history, falls = coach_for(game.name), game.history, {}
    effort = max(_LEAST_GLANCE, min(effort, _MOST_GLANCE))
    for number, (move, state) in enumerate(zip(history, game.states(), strict=False)):
        done = _GLANCING_SHARE * number / len(history)
        is_asked = state.stack and state.decision.seat == seat
        view = game.ruleset.view(state, game.setup, seat) if is_asked else None
        # A move in an old save may be one that today's rules do not offer.
        if view and len(view.moves) > 1 and move in view.moves:
            glance = coach.weigh(view, [move], effort, random.Random(0))
            chances = yield from _reporting(glance, done)
            falls[number] = max(chances.values()), chances[move]
        yield done
    return falls


def _reporting(work: Work[T], done: float) -> Reporting[T]:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield done
