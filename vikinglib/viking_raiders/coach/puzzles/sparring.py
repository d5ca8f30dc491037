"""The player whose games the puzzles come from. Codes depend on its every choice."""

import random

from vikinglib.engine.steps import PASS
from vikinglib.viking_raiders.buying import BY_HAND
from vikinglib.viking_raiders.cards import CATEGORY_OF, FENRIR
from vikinglib.viking_raiders.coach.puzzles.purchases import GAINFUL
from vikinglib.viking_raiders.ending import lacks
from vikinglib.viking_raiders.state import State
from vikinglib.viking_raiders.steps import END, Turn, parts_of
from vikinglib.viking_raiders.vocabulary import RAIDS

_LAST_TURN_OF_PATIENCE = 90


def spar(state: State, rng: random.Random) -> str:
    """Buys what it needs, plays its cards of luck at once, and often sits on the others."""
    decision = state.decision
    moves = decision.moves(state)
    if not isinstance(decision, Turn):
        return next((move for move in (PASS, "draw") if move in moves), "") or rng.choice(moves)
    short, buys, plays = lacks(state, decision.seat), {}, []
    for move in moves:
        verb, card, _ = parts_of(move)
        if verb == "buy" and card in state.market and not move.endswith(BY_HAND):
            vp = state.box.wares[card].vp
            buys[move] = vp * bool(short[CATEGORY_OF[card]]) if card in CATEGORY_OF else 1
        elif verb == "play":
            is_kept = state.box.effects[card] in GAINFUL and rng.random() < 0.9
            plays += [] if is_kept and state.turn < _LAST_TURN_OF_PATIENCE else [move]
    most = max(buys.values(), default=0)
    if most > 1 or (most and rng.random() < 0.5):
        return rng.choice([move for move in buys if buys[move] == most])
    wolves = [m for m in plays if m.endswith(FENRIR) and state.box.effects[parts_of(m)[1]] in RAIDS]
    return rng.choice(wolves or plays or [END])
