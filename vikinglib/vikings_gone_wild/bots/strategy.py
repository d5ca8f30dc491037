"""The bots: play action cards, attack, complete a goal, then shop.

Normal weighs two purchases at a time. Hard weighs three, allows for hidden defense cards,
and plays for the bonuses. Easy is normal with lapses.
"""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from vikinglib.engine.ruleset import Thinking
from vikinglib.engine.steps import PASS
from vikinglib.engine.view import View
from vikinglib.vikings_gone_wild.bots.battles import choose_guard, plan_attacks
from vikinglib.vikings_gone_wild.bots.rules_of_thumb import choice_value, wall_value
from vikinglib.vikings_gone_wild.bots.valuation import Valuation
from vikinglib.vikings_gone_wild.cards import Card
from vikinglib.vikings_gone_wild.combat import (
    CANCEL,
    STRIKE,
    Defend,
    Muster,
    able,
    arsenal,
    strength_against,
)
from vikinglib.vikings_gone_wild.effects import ChooseResource
from vikinglib.vikings_gone_wild.expansions.elements import next_master
from vikinglib.vikings_gone_wild.expansions.guilds import TOWERS
from vikinglib.vikings_gone_wild.expansions.loans import LENT, PayWithLoan, is_money_loan
from vikinglib.vikings_gone_wild.goals import measure
from vikinglib.vikings_gone_wild.path import card_on
from vikinglib.vikings_gone_wild.resources import can_pay, means, with_exchange
from vikinglib.vikings_gone_wild.state import Names, State
from vikinglib.vikings_gone_wild.steps import END, Turn
from vikinglib.vikings_gone_wild.views import Facts
from vikinglib.vikings_gone_wild.village import limit, next_hall
from vikinglib.vikings_gone_wild.vocabulary import RESOURCE_NAMES, RESOURCES

_EASY_CARELESSNESS = 0.5
_SHORTLIST = 9
_BASKET = 3
_WORTH_CALLING_OFF = 0.25


class Offer(NamedTuple):
    value: float
    move: str
    card: Card


def think(level: str, view: View[Facts], rng: random.Random) -> Thinking:
    yield
    return choose(level, view.sample(rng), view.moves, rng)


def choose(level: str, state: State, moves: Sequence[str], rng: random.Random) -> str:
    """A move in a state that was dealt from the mover's view."""
    decision = state.decision
    valuation = Valuation(state, decision.seat, farsighted=level == "hard")
    if isinstance(decision, Turn):
        is_careless = level == "easy" and rng.random() < _EASY_CARELESSNESS
        lapses = [m for m in moves if m.startswith(("buy", "build", "attack"))] * is_careless
        return rng.choice(lapses) if lapses else _turn(valuation, moves)
    if isinstance(decision, Muster):
        return _muster(valuation, decision, moves)
    if isinstance(decision, Defend):
        guard = choose_guard(state, decision)
        return f"defend {guard}" if guard else PASS
    if isinstance(decision, PayWithLoan):
        return _purchase_with(valuation, state.muster) or CANCEL
    if isinstance(decision, ChooseResource):
        return max(moves, key=lambda move: _after_gaining(valuation, moves.index(move)))
    return max(moves, key=lambda move: choice_value(valuation, move))


def best_purchase(state: State, moves: Sequence[str]) -> str:
    """What hard would buy if it had to shop now, or "" for nothing."""
    return _shop(Valuation(state, state.decision.seat, farsighted=True), moves)[1]


def _after_gaining(valuation: Valuation, resource: int) -> float:
    state = valuation.state.copy()
    state.clans[valuation.seat].purse[resource] += 1
    richer = Valuation(state, valuation.seat, valuation.farsighted)
    wish = valuation.wishes.get(f"stored-{RESOURCE_NAMES[resource]}", 0)
    return _shop(richer, Turn(valuation.seat).moves(state))[0] + wish + 0.01 * resource


def _turn(valuation: Valuation, moves: Sequence[str]) -> str:
    cards = valuation.state.cards
    by_verb: dict[str, list[str]] = {}
    for move in moves:
        verb, _, subject = move.partition(" ")
        by_verb.setdefault(verb, []).append(subject)
    for card in by_verb.get("play", ()):
        is_harmful = valuation.terms(cards[card].gains) < 0
        if not (any(cards[card].worth) or card.startswith(LENT) or is_harmful):
            return f"play {card}"
    if "steal" in by_verb:
        return f"steal {by_verb['steal'][-1]}"
    for aim, _ in plan_attacks(valuation).attacks if "attack" in by_verb else ():
        if aim in by_verb["attack"]:
            return f"attack {aim}"
    if "complete" in by_verb:
        return f"complete {max(by_verb['complete'], key=lambda card: cards[card].vp)}"
    if loan := _loan(valuation, by_verb.get("play", [])):
        return f"play {loan}"
    purchase = _shop(valuation, moves)
    if "wall" in by_verb:
        worth, site = max((wall_value(valuation, site), site) for site in by_verb["wall"])
        is_wished = worth > 1 and worth > purchase[0] / 2
        if is_wished or (not purchase[1] and worth > _dips_into_savings(valuation, (0, 1))):
            return f"wall {site}"
    if purchase[1]:
        return purchase[1]
    if "swap" in by_verb and valuation.rounds_left > 1:
        mission = max(by_verb["swap"], key=lambda card: _distance(valuation, cards[card]))
        if _distance(valuation, cards[mission]) > 1 and not _dips_into_savings(valuation, (0, 1)):
            return f"swap {mission}"
    return END


def _loan(valuation: Valuation, playable: Sequence[str]) -> str | None:
    """Borrows what a teammate has left over after their turn, or what a mission asks for."""
    state = valuation.state
    loans = [card for card in playable if card.startswith(LENT)]
    is_waiting = any(
        isinstance(s, Turn) and s.seat in state.side(valuation.seat)[1:] for s in state.stack
    )
    if not loans or (is_waiting and "borrow" not in valuation.wishes):
        return None
    loan = max(loans, key=lambda card: valuation.in_hand(state.cards[card]))
    return None if is_money_loan(state, loan) and not _purchase_with(valuation, (loan,)) else loan


def _purchase_with(valuation: Valuation, loans: Names) -> str:
    """What is best bought with a teammate's beer or gold, or "" for nothing."""
    state, payment = valuation.state.copy(), PayWithLoan(valuation.seat)
    state.muster = loans
    moves = payment.moves(state)
    payment.lend(state)
    return _shop(Valuation(state, valuation.seat, valuation.farsighted), moves)[1]


def _distance(valuation: Valuation, mission: Card) -> int:
    word, amount = mission.goal
    is_lasting = word.startswith(("own", "stored"))
    return amount - measure(valuation.state, valuation.seat, word) if is_lasting else 0


def _dips_into_savings(valuation: Valuation, price: tuple[int, int]) -> float:
    """The worth of the storable goods that a price would use up."""
    funds = means(valuation.state, valuation.seat)
    paid, (saved, worth) = with_exchange(price, funds), valuation.savings
    return sum(max(0, paid[r] - funds[r] + saved[r]) * worth[r] for r in RESOURCES)


def _offers(valuation: Valuation, moves: Sequence[str]) -> list[Offer]:
    state, offers = valuation.state, []
    for move in moves:
        verb, _, subject = move.partition(" ")
        if verb in ("buy", "build"):
            card = state.cards[subject]
        elif verb == "buy-path":
            card = card_on(state, subject)
        elif verb == "upgrade-tower":
            card = state.cards[TOWERS[1]]
        elif verb == "upgrade-master":
            card = next_master(state, valuation.seat)
        elif verb == "upgrade":
            card = next_hall(state, valuation.seat)
        else:
            continue
        if (value := valuation.gaining(card)) > 0:
            offers.append(Offer(value, move, card))
    return sorted(offers, key=lambda offer: -offer.value)[:_SHORTLIST]


def _shop(valuation: Valuation, moves: Sequence[str]) -> tuple[float, str]:
    """The worth of the best basket, and the move that buys its first item."""
    offers, clan = _offers(valuation, moves), valuation.clan
    funds = means(valuation.state, valuation.seat)
    room = most - valuation.state.built(valuation.seat) if (most := limit(clan)) else _BASKET
    best = (0.0, "")
    for size in range(1, _BASKET + 1 if valuation.farsighted else _BASKET):
        for basket in combinations(offers, size):
            price = sum(o.card.cost[0] for o in basket), sum(o.card.cost[1] for o in basket)
            if can_pay(price, funds) and sum(o.card.kind == "building" for o in basket) <= room:
                value = sum(o.value for o in basket) - _dips_into_savings(valuation, price)
                best = max(best, (value, basket[0].move), key=lambda option: option[0])
    return best


def _strays(state: State, decision: Muster, squad: Sequence[str]) -> bool:
    """Whether someone else, such as a player who now wants a hint, left the plan.

    A squad with extras may prove too dear. The bot then adds other cards itself, and must go on.
    """
    if not squad:
        return True
    clan, target = state.clans[decision.seat], decision.target(state)
    is_sound = strength_against(state.cards, squad, target) >= max(1, target.defense)
    is_own = set(squad) <= {*clan.hand, *clan.tokens}
    return is_sound and is_own and not Counter(state.muster) <= Counter(squad)


def _muster(valuation: Valuation, decision: Muster, moves: Sequence[str]) -> str:
    """Follows the plan for this target. Without one, hard thinks again and the others press on."""
    state, plan = valuation.state, plan_attacks(valuation)
    squad = next((list(s) for aim, s in plan.attacks if aim == decision.aim), [])
    if valuation.farsighted and _strays(state, decision, squad):
        begun = plan_attacks(valuation, decision)
        if not begun.attacks or begun.value < plan.value - _WORTH_CALLING_OFF:
            return CANCEL
        squad = list(begun.attacks[0][1])
    for card in state.muster:
        if card in squad:
            squad.remove(card)
    if usable := [card for card in squad if f"send {card}" in moves]:
        return f"send {usable[0]}"
    if STRIKE in moves:
        return STRIKE
    target = decision.target(state)
    army = able(state.cards, arsenal(state, decision.seat, target.is_walled), target)
    return next((f"send {card}" for card in army if f"send {card}" in moves), CANCEL)
