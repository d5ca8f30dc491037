"""The player whose games the puzzles come from. Codes depend on its every choice."""

import random

from vikinglib.vikings_gone_wild.combat import STRIKE, Muster
from vikinglib.vikings_gone_wild.expansions.ragnarok import ARMY
from vikinglib.vikings_gone_wild.path import card_on
from vikinglib.vikings_gone_wild.resources import can_pay, means, storable
from vikinglib.vikings_gone_wild.state import State, seat_word
from vikinglib.vikings_gone_wild.steps import END, Turn
from vikinglib.vikings_gone_wild.vocabulary import BEER, GOLD, RESOURCES

_ATTACKS = 0.9


def spar(state: State, rng: random.Random) -> str:
    """Attacks, completes, saves, and buys dear things."""
    decision = state.decision
    moves = decision.moves(state)
    if isinstance(decision, Muster):
        return STRIKE if STRIKE in moves else rng.choice(moves[:-1] or moves)
    if not isinstance(decision, Turn):
        return rng.choice([move for move in moves if move != "pass"] or moves)
    by_verb: dict[str, list[str]] = {}
    for verb, _, subject in (move.partition(" ") for move in moves):
        by_verb.setdefault(verb, []).append(subject)
    for card in by_verb.get("play", ()):
        if not any(state.cards[card].worth):
            return f"play {card}"
    if "attack" in by_verb and rng.random() < _ATTACKS:
        aims = by_verb["attack"]
        horns = [aim for aim in aims if aim in ("army 4", "army 5")]
        return f"attack {rng.choice(horns or [aim for aim in aims if aim != 'draco'] or aims)}"
    if "complete" in by_verb:
        return f"complete {by_verb['complete'][0]}"
    weights = [_appeal(state, decision.seat, move) for move in moves]
    return rng.choices(moves, weights)[0] if any(weights) else END


def _appeal(state: State, seat: int, move: str) -> int:
    verb, _, subject = move.partition(" ")
    if verb == "wall":
        return 2 * subject.startswith(seat_word(seat))
    if verb == "upgrade":
        return 3 * state.built(seat)
    if verb not in ("buy", "build", "buy-path"):
        return 0
    card = card_on(state, subject) if verb == "buy-path" else state.cards[subject]
    if card.amount("draw"):  # a hand with such a card makes no puzzle
        return 0
    if card.amount("walls"):
        return 0 if state.power(seat, "walls") else 8
    funds, saved = means(state, seat), [storable(state, seat, r) for r in RESOURCES]
    if not can_pay(card.cost, (funds[BEER] - saved[BEER], funds[GOLD] - saved[GOLD])):
        return 0
    if card.resource is not None and any(card.stores):
        village = [state.cards[building.card] for building in state.clans[seat].village]
        return 4 * (card not in village and any(it.makes[card.resource] for it in village))
    is_wanted = card.strength or any(card.makes) or (ARMY in state.rows and verb == "buy")
    return sum(card.cost) * (4 if is_wanted else 1)
