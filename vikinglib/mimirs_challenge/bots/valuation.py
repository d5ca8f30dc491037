"""Each seat's likely final score, and how far off that may be.

Only the differences between seats mean anything. `tools.fit_chances` refits the constants.
"""

import math
from collections.abc import Sequence

from vikinglib.engine.piles import without
from vikinglib.mimirs_challenge.bots import card_worth, likely_picks
from vikinglib.mimirs_challenge.bots.placing import left_to_place
from vikinglib.mimirs_challenge.components import DOUBLE, ELITES, ROUNDS, STRENGTH, Treasure
from vikinglib.mimirs_challenge.scoring import stock_of
from vikinglib.mimirs_challenge.state import DRAFT, Claim, State

# Points for a piece still to place, an elite still to act, and a pick that may yet be lost.
TO_PLACE, _TO_ACT, _UNSURE_PICK = 1.1, 1.4, 0.9
# For each round to come: a Viking that stays in the ring, and a double that comes home.
_STANDING, _DOUBLE_IN_HAND = 0.35, 0.3
# A lead in artifacts fades with each round to come, as cards compete for the same materials.
_ARTIFACT_FADE = 0.5
# How much one elite each, and a whole round's placing, blur who will pick what.
_BLUR_OF_ELITES, _BLUR_OF_PLACING = 3.0, 10.0
# The square of the spread: in the last draft, before it, for each round to come, and for full blur.
_LAST_DOUBT, _DOUBT_OF_PICKS, _DOUBT_A_ROUND, _DOUBT_OF_BLUR = 0.001, 0.1, 7.8, 9.4
_TIE_BREAK = 0.05


def scores(state: State) -> list[float]:
    if None in state.next_order:
        state = _with_next_order(state)
    claims, loot = _likely_claims(state), state.loot.copy()
    for claim in claims:
        loot[claim.seat] += (claim.treasure,)
    blur, to_come = _blur(state), ROUNDS - state.round
    made = _artifact_points(state, loot, 0)
    blind = _artifact_points(state, state.loot, card_worth.TREASURES_A_ROUND) if blur else made
    to_place, to_act = left_to_place(state), _to_act(state)
    standing, doubles = _after_carrying(state, claims)
    found = []
    for seat, held in enumerate(state.loot):
        picks = len(loot[seat]) - len(held)
        score: float = sum(treasure.points for treasure in held)
        score += (1 - blur) * likely_picks.points(claims, seat) + blur * _UNSURE_PICK * picks
        score += _ARTIFACT_FADE**to_come * ((1 - blur) * made[seat] + blur * blind[seat])
        score += TO_PLACE * min(to_place[seat], len(state.reserves[seat])) + _TO_ACT * to_act[seat]
        if to_come:
            score += to_come * (_STANDING * standing[seat] + _DOUBLE_IN_HAND * doubles[seat])
        else:
            score += _TIE_BREAK * (len(loot[seat]) + _TIE_BREAK * standing[seat])
        found.append(score)
    return found


def spread(state: State, unforeseen: float = 1) -> float:
    """The lead over one rival that wins 73% of the time. Only `unforeseen` of the blur counts."""
    doubt = _LAST_DOUBT if state.phase == DRAFT else _DOUBT_OF_PICKS
    doubt += _DOUBT_A_ROUND * (ROUNDS - state.round)
    return math.sqrt(doubt + _DOUBT_OF_BLUR * unforeseen * _blur(state))


def _with_next_order(state: State) -> State:
    """Those with the fewest elites pass soonest, and take the earliest free place."""
    at, to_act = state.order.index(state.decision.seat), _to_act(state)
    waiting = [s for s in state.order[at:] + state.order[:at] if s not in state.next_order]
    passing = iter(sorted(waiting, key=to_act.__getitem__))
    state = state.copy()
    state.next_order = tuple(next(passing) if s is None else s for s in state.next_order)
    return state


def _likely_claims(state: State) -> list[Claim]:
    if not state.stack:
        return []
    wants = [card_worth.wants(state, seat) for seat in range(len(state.order))]
    return likely_picks.to_come(state, lambda seat, t: t.points + wants[seat][t.material])


def _artifact_points(state: State, loot: Sequence[Sequence[Treasure]], more: int) -> list[float]:
    """With `more` treasures this round, and the row shared out in the likely order."""
    found, row, order = [0.0] * len(loot), state.row, likely_picks.likely_order(state)
    for place, seat in enumerate(order):
        stock = stock_of([treasure.material for treasure in loot[seat]])
        held = card_worth.holding(state, seat, more)._replace(stock=stock)
        if place >= len(order) - len(state.row):  # those before have drafted
            card = card_worth.best_card(held, row)
            held, row = held.with_card(card), without(row, card)
        found[seat] = card_worth.expected_points(held)
    return found


def _after_carrying(state: State, claims: Sequence[Claim]) -> tuple[list[int], list[int]]:
    """Each seat's Vikings in the ring and doubles in hand. Doubles carry until the last round."""
    standing, doubles = [0] * len(state.order), [held.count(DOUBLE) for held in state.reserves]
    for pieces in state.armies.values():
        for piece in pieces:
            standing[piece.seat] += STRENGTH[piece.kind]
    for realm, seat, _ in claims:
        there = [STRENGTH[p.kind] for p in state.armies[realm] if p.seat == seat]
        carrier = (max if state.round < ROUNDS else min)(filter(None, there))
        standing[seat] -= carrier
        doubles[seat] += carrier == STRENGTH[DOUBLE]
    return standing, doubles


def _blur(state: State) -> float:
    """From 0, once the round's picks are fixed, to nearly 1 before any piece is placed."""
    unplaced = left_to_place(state).total() / sum(state.setting.turns(state.round))
    unrest = _BLUR_OF_ELITES * sum(_to_act(state)) + _BLUR_OF_PLACING * unplaced
    return unrest / (unrest + len(state.order))


def _to_act(state: State) -> list[int]:
    """Each seat's elites in the ring."""
    counts = [0] * len(state.order)
    for pieces in state.armies.values():
        for piece in pieces:
            counts[piece.seat] += piece.kind in ELITES
    return counts
