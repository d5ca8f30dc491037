"""The plain player whose games the puzzles come from. It shares no judgement with the bots."""

import random

from vikinglib.engine.steps import PASS, preview
from vikinglib.mimirs_challenge.actions import Act
from vikinglib.mimirs_challenge.bots import likely_picks
from vikinglib.mimirs_challenge.components import ELITES, Card
from vikinglib.mimirs_challenge.elites import Elite
from vikinglib.mimirs_challenge.placement import Place
from vikinglib.mimirs_challenge.scoring import shortfall, stock_of
from vikinglib.mimirs_challenge.sharing import Draft
from vikinglib.mimirs_challenge.state import State

_ELITE_MOVES_TRIED = 4
_LURE_OF_AN_ELITE = 2


def spar(state: State, rng: random.Random) -> str:
    decision = state.decision
    seat, moves = decision.seat, decision.moves(state)
    if isinstance(decision, Place):
        return _place(state, seat, moves, rng)
    if isinstance(decision, Act):
        return rng.choice([move for move in moves if move != PASS] or moves)
    if isinstance(decision, Elite):
        tried = [rng.choice(moves) for _ in range(_ELITE_MOVES_TRIED)]
        return max(
            tried,
            key=lambda move: likely_picks.points(likely_picks.to_come(preview(state, move)), seat),
        )
    if isinstance(decision, Draft):
        held = stock_of(treasure.material for treasure in state.loot[seat])

        def appeal(card: Card) -> int:
            return card.points - 2 * shortfall(held, [card.artifact])

        return f"draft {max(state.row, key=appeal).id}"
    return moves[0]  # the richest treasure; the earliest place


def _place(state: State, seat: int, moves: list[str], rng: random.Random) -> str:
    """Towards treasure, and away from realms that it already holds in strength."""
    reserve, lures = state.reserves[seat], {}
    for realm, treasures in state.treasures.items():
        riches = 2 + sum(treasure.points for treasure in treasures)
        lures[realm] = 12 * riches // (1 + state.strengths(realm)[seat]) ** 2 + 1
    weights = [
        lures[realm] * (_LURE_OF_AN_ELITE if kind in ELITES else reserve.count(kind))
        for _, kind, realm in map(str.split, moves)
    ]
    return rng.choices(moves, weights)[0]
