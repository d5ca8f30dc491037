"""The last round's picks and its draft: which give the highest final score?"""

from collections.abc import Mapping

from vikinglib.coach.problems import Line, Problem, Worth
from vikinglib.engine.context import who
from vikinglib.engine.steps import preview
from vikinglib.engine.text import counted, listed
from vikinglib.engine.view import View
from vikinglib.mimirs_challenge.bots import likely_picks
from vikinglib.mimirs_challenge.components import CARDS_EACH, ROUNDS, Card, Treasure
from vikinglib.mimirs_challenge.scoring import Plan, best_plan, shortfall, stock_of
from vikinglib.mimirs_challenge.sharing import DECLINE, Draft, Pick
from vikinglib.mimirs_challenge.state import State
from vikinglib.mimirs_challenge.views import Facts, as_known

_MOST_PICKS = 3
_FEWEST_CARDS = 3


class FinalScore(Problem[State]):
    """The solver drafts before any rival who has yet to. Rivals take the richest treasure."""

    def __init__(self, start: State, task: str, focus: str) -> None:
        self.seat, self.task, self.focus, self._start = start.decision.seat, task, focus, start
        self._scores: dict[tuple[tuple[Treasure, ...], tuple[Card, ...]], int] = {}

    def outcome(self, state: State, line: Line) -> Worth | None:
        loot, hand = state.loot[self.seat], state.hands[self.seat]
        return self._score(loot, hand) if len(hand) == CARDS_EACH else None

    def worths(self, state: State, line: Line) -> Mapping[str, Worth]:
        decision, loot, hand = state.decision, state.loot[self.seat], state.hands[self.seat]
        if isinstance(decision, Draft):
            return {f"draft {card.id}": self._score(loot, (*hand, card)) for card in state.row}
        moves = decision.moves(state)
        if decision.seat != self.seat:
            moves = moves[:1]
        # Which piece carries a treasure makes no difference to the score.
        alike = {move: move.rpartition(" ")[0] for move in moves}
        tried = {name: move for move, name in alike.items()}
        found = {name: self.worth(preview(state, m), (*line, m)) for name, m in tried.items()}
        return {move: found[name] for move, name in alike.items()}

    def explain(self, state: State, line: Line) -> str:
        end = self._start
        while self.outcome(end, ()) is None:
            worths = self.worths(end, ())
            end = preview(end, max(worths, key=worths.__getitem__))
        made = f"You score {self._account(state)}."
        if self.outcome(state, line) == self.outcome(end, ()):
            return made
        picks = [f"the {t}" for t in end.loot[self.seat][len(self._start.loot[self.seat]) :]]
        way = listed([*picks, end.hands[self.seat][-1].name])
        return f"{made} Taking {way} scores {self._account(end)}."

    def _score(self, loot: tuple[Treasure, ...], hand: tuple[Card, ...]) -> int:
        if (loot, hand) not in self._scores:
            self._scores[loot, hand] = sum(t.points for t in loot) + _plan(loot, hand).points
        return self._scores[loot, hand]

    def _account(self, state: State) -> str:
        loot, hand = state.loot[self.seat], state.hands[self.seat]
        plan, found = _plan(loot, hand), sum(treasure.points for treasure in loot)
        made = sorted(f"{hand[at].points} for {hand[at].name}" for at in plan.completed)
        flips = f", with {counted(plan.leaves, 'card')} flipped" * bool(plan.leaves)
        return f"{found + plan.points}: {listed([f'{found} for treasures', *made])}{flips}"


def _plan(loot: tuple[Treasure, ...], hand: tuple[Card, ...]) -> Plan:
    stock = stock_of(treasure.material for treasure in loot)
    return best_plan(stock, [card.artifact for card in hand])


def pose_picks(view: View[Facts]) -> FinalScore | None:
    pick, facts = view.decision, view.facts
    if not isinstance(pick, Pick) or facts.round < ROUNDS or facts.order[0] != pick.seat:
        return None
    state = as_known(view)
    claims = likely_picks.to_come(state)
    own = [claim for claim in claims if claim.seat == pick.seat]
    if len(own) > _MOST_PICKS:
        return None
    for claim in own:
        ahead = [c.treasure for c in claims[: claims.index(claim)] if c.realm == claim.realm]
        if any(t.points == claim.treasure.points for t in ahead):
            return None  # "the richest" would not say which one the rival leaves
    task = (
        "This is the last round. Make your picks, then take an artifact from the row, for your "
        f"highest final score. {who(1 - pick.seat)} always takes the richest treasure."
    )
    problem = FinalScore(state, task, "")
    worths, here = problem.worths(state, ()), state.treasures[pick.realm]
    top = max(treasure.points for treasure in here)
    greedy = [m for m in worths if m != DECLINE and m.split()[1].endswith(f"-{top}")]
    return problem if max(worths[move] for move in greedy) < max(worths.values()) else None


def pose_draft(view: View[Facts]) -> FinalScore | None:
    draft, row = view.decision, view.facts.row
    if not isinstance(draft, Draft) or view.facts.round < ROUNDS or len(row) < _FEWEST_CARDS:
        return None
    state = as_known(view)
    task = (
        "Take your last artifact for your highest final score. Each treasure serves one artifact, "
        "and any artifact may be flipped to stand for one material."
    )
    problem = FinalScore(state, task, "count")
    worths = problem.worths(state, ())
    right = [card for card in row if worths[f"draft {card.id}"] == max(worths.values())]
    held = stock_of(treasure.material for treasure in state.loot[draft.seat])
    # The card with the most points, and the one that is nearest to complete, must both be wrong.
    richest = max(row, key=lambda card: card.points)
    nearest = min(row, key=lambda card: (shortfall(held, [card.artifact]), -card.points))
    return problem if len(right) == 1 and right[0] not in (richest, nearest) else None
