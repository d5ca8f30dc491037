"""How each level of bot chooses. Easy and normal go by rules of thumb, and hard plans.

A reaction is answered at once, so that no pause shows who holds a Berserker or Fenrir.
"""

import random
from collections import Counter

from vikinglib.engine.ruleset import Thinking
from vikinglib.engine.steps import PASS
from vikinglib.engine.view import View
from vikinglib.viking_raiders import payment
from vikinglib.viking_raiders.actions import Give, Resolve, Take
from vikinglib.viking_raiders.berserkers import Cancel, MayCancel, pending
from vikinglib.viking_raiders.bots import planning
from vikinglib.viking_raiders.bots.rules_of_thumb import WIN, RoughValuation
from vikinglib.viking_raiders.buying import BY_HAND, CANCEL, REST, Pay
from vikinglib.viking_raiders.cards import ABILITIES, BERSERKER, FENRIR
from vikinglib.viking_raiders.market import KeepAbility
from vikinglib.viking_raiders.raids import Defend, FenrirOutcome, Pick
from vikinglib.viking_raiders.state import State
from vikinglib.viking_raiders.steps import DrawOrOffer, Offer, Turn
from vikinglib.viking_raiders.views import Facts

_EASY_CARELESSNESS = 0.5
_ACTION_COST = 0.3  # an action card could be traded instead
_WORTH_A_SPARE_BERSERKER = 0.9
_WORTH_FENRIR = 0.8


def turn_scores(state: State, moves: list[str]) -> dict[str, float]:
    valuation = RoughValuation(state, state.decision.seat)
    scores = {}
    for move in moves:
        verb, *words = move.split(" ", 2)
        if verb == "buy":
            scores[move] = valuation.purchase(words[0], move.endswith(BY_HAND))
        elif verb == "play":
            cost = _ACTION_COST * (2 if move.endswith(f" {FENRIR}") else 1)
            scores[move] = valuation.action(valuation.seat, words[0], "".join(words[1:])) - cost
        else:
            scores[move] = 0.0
    return scores


def _cancels(state: State, valuation: RoughValuation) -> bool:
    """The last Berserker is kept for a card that could win the game."""
    chain = pending(state.stack)
    depth = next(place for place, step in enumerate(chain) if not isinstance(step, Cancel))
    outcome, stands = chain[depth], depth % 2 == 0
    if valuation.could_win(outcome):
        return stands != (outcome.seat == valuation.seat)
    if isinstance(outcome, FenrirOutcome) or state.hands[valuation.seat].count(BERSERKER) == 1:
        return False
    if isinstance(outcome, Resolve):
        worth = valuation.action(outcome.seat, outcome.card, outcome.aim)
    else:
        worth = valuation.raid(state.raid) if state.raid else 0.0
    return (-worth if stands else worth) > _WORTH_A_SPARE_BERSERKER


def _defence(state: State, valuation: RoughValuation, moves: list[str]) -> str:
    raid = state.raid
    assert raid
    if FENRIR in moves and valuation.raid(raid) < -_WORTH_FENRIR:
        return FENRIR
    scores = {PASS: valuation.raid(raid)}
    for move in moves:
        if move.startswith("hire") and not move.endswith(BY_HAND):
            bill = payment.mercenary_bill(state, int(move.split()[1]))
            cost = valuation.price(payment.proposal(state.hands[valuation.seat], bill) or ())
            scores[move] = valuation.raid(raid._replace(mercenaries=bill.price)) - cost
    return max(scores, key=scores.__getitem__)


def _payment(valuation: RoughValuation, moves: list[str]) -> str:
    spare = [
        f"spend {card}" for card in Counter(valuation.surplus()) - Counter(valuation.state.basket)
    ]
    return next(move for move in (REST, *spare, *moves, CANCEL) if move in moves)


def normal_move(state: State, rng: random.Random) -> str:
    """The normal bot's move, for whichever seat is asked."""
    decision = state.decision
    moves = decision.moves(state)
    if len(moves) == 1 or isinstance(decision, DrawOrOffer):
        return moves[0]
    if isinstance(decision, Pick):
        return rng.choice(moves)
    if isinstance(decision, Turn):
        scores = turn_scores(state, moves)
        return max(scores, key=scores.__getitem__)
    seat, valuation = decision.seat, RoughValuation(state, decision.seat)
    if isinstance(decision, MayCancel):
        return BERSERKER if _cancels(state, valuation) else PASS
    if isinstance(decision, Defend):
        return _defence(state, valuation, moves)
    if isinstance(decision, Pay):
        return _payment(valuation, moves)
    cards = {move: move.split()[1] for move in moves}
    if isinstance(decision, Give):
        return max(
            moves, key=lambda m: valuation.swap(seat, decision.wanted, decision.source, cards[m])
        )
    if isinstance(decision, KeepAbility):
        held = [card for card in state.tables[seat] if card in ABILITIES]
        others = {move: tuple(card for card in held if card != cards[move]) for move in moves}
        return max(moves, key=lambda move: valuation.standing(seat, lost=others[move]))
    assert isinstance(decision, Take | Offer)
    return max(moves, key=lambda move: valuation.card(cards[move]))


def think(level: str, view: View[Facts], rng: random.Random) -> Thinking:
    state = view.sample(rng)
    if level == "hard" and not isinstance(view.decision, Pick):
        return (yield from planning.choose(state))
    if not isinstance(view.decision, Turn):
        return normal_move(state, rng)
    scores = turn_scores(state, list(view.moves))
    sane = sorted((m for m in scores if scores[m] > -WIN / 6), key=scores.__getitem__, reverse=True)
    is_careless = level == "easy" and rng.random() < _EASY_CARELESSNESS
    return rng.choice(sane) if is_careless else sane[0]
