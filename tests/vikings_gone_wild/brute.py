"""Puzzles solved by playing every line through the engine, and reading the real score."""

import random

from vikinglib.engine.context import Context
from vikinglib.engine.steps import preview
from vikinglib.vikings_gone_wild.combat import Muster
from vikinglib.vikings_gone_wild.goals import measure
from vikinglib.vikings_gone_wild.state import Layer
from vikinglib.vikings_gone_wild.steps import Store, Turn

_IDLE = ("buy", "build", "play", "spend", "exchange", *(f"attack army {n}" for n in (1, 2, 3)))
"""Moves that can only use up cards and goods before the horns."""


def _without_news(state, filler):
    """Nothing that turns up can be used."""
    state = state.copy()
    state.decks["path"] = (Layer(30, (filler,) * 30),)
    state.decks["missions"] = (Layer(9, ("mission-attacker",) * 9),)
    return state


def _search(state, moves_of, score, key):
    seen = {}

    def best(state):
        if (found := score(state)) is not None:
            return found
        name = repr(state.stack[-1]), tuple(sorted(state.muster)), key(state)
        if name not in seen:
            moves = [move for move in moves_of(state) if move != "cancel"]
            seen[name] = max((best(preview(state, move)) for move in moves), default=-99)
        return seen[name]

    return best(state)


def _is_done(state, seat, round_):
    return state.round != round_ or Turn(seat) not in state.stack


def _own(state, seat):
    clan = state.clans[seat]
    return tuple(sorted(clan.hand)), clan.tokens, tuple(clan.purse), tuple(clan.village), clan.vp


def most_by_attacking(start):
    seat = start.decision.seat
    start = _without_news(start, "sword")
    start.stack[:0] = [Turn((seat + 1) % len(start.clans))]
    del start.stack[1:-1]  # the storage phase must not add its VP

    def moves_of(state):
        moves = state.decision.moves(state)
        if state.decision.seat != seat:
            return ["pass"]
        if isinstance(state.decision, Turn):
            return [m for m in moves if m.startswith(("attack", "end")) and m != "attack draco"]
        return moves if isinstance(state.decision, Muster) else moves[:1]

    def score(state):
        is_done = _is_done(state, seat, start.round)
        return state.clans[seat].vp - start.clans[seat].vp if is_done else None

    def key(state):
        rivals = [tuple(clan.village) for n, clan in enumerate(state.clans) if n != seat]
        clan = state.clans[seat]
        return tuple(sorted(clan.hand)), clan.tokens, clan.vp, *rivals, state.rows["path"]

    return _search(start, moves_of, score, key)


def most_by_spending(start):
    seat = start.decision.seat
    start = _without_news(start, "undead-beer")

    def score(state):
        if not _is_done(state, seat, start.round):
            return None
        Store(seat).run(state, Context(random.Random(0)))
        return state.clans[seat].vp - start.clans[seat].vp

    def key(state):
        clan = state.clans[seat]
        goals = [
            (card, measure(state, seat, state.cards[card].goal.word)) for card in clan.missions
        ]
        limits = [deed in clan.deeds for deed in ("complete", "swap", "demolish", "draco")]
        return _own(state, seat), *goals, *limits, state.rows["path"]

    return _search(start, lambda state: state.decision.moves(state), score, key)


def fewest_lost(start):
    def moves_of(state):
        return [move for move in state.decision.moves(state) if not move.startswith(_IDLE)]

    def score(state):
        is_done = not state.stack or state.counters["doom"] > start.counters["doom"]
        return start.counters["lost"] - state.counters["lost"] if is_done else None

    def key(state):
        deeds = [deed in state.clans[0].deeds for deed in ("demolish", "draco")]
        return _own(state, 0), *deeds, state.rows["army"], state.counters["lost"], len(state.stack)

    return _search(start, moves_of, score, key)


def after(state, move):
    """One move on in a puzzle on spending."""
    return preview(_without_news(state, "undead-beer"), move)
