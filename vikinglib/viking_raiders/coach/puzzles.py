"""The Viking Raiders puzzle themes, and the player whose games they are found in."""

import random

from vikinglib.coach.problems import Theme
from vikinglib.engine.steps import PASS
from vikinglib.viking_raiders import rules
from vikinglib.viking_raiders.buying import BY_HAND
from vikinglib.viking_raiders.cards import CATEGORY_OF, FENRIR
from vikinglib.viking_raiders.coach import raid_puzzles, shopping
from vikinglib.viking_raiders.ending import lacks
from vikinglib.viking_raiders.state import State
from vikinglib.viking_raiders.steps import END, Turn, parts_of
from vikinglib.viking_raiders.vocabulary import RAIDS

_LAST_TURN_OF_PATIENCE = 90


def _spar(state: State, rng: random.Random) -> str:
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
            is_kept = state.box.effects[card] in shopping.GAINFUL and rng.random() < 0.9
            plays += [] if is_kept and state.turn < _LAST_TURN_OF_PATIENCE else [move]
    most = max(buys.values(), default=0)
    if most > 1 or (most and rng.random() < 0.5):
        return rng.choice([move for move in buys if buys[move] == most])
    wolves = [m for m in plays if m.endswith(FENRIR) and state.box.effects[parts_of(m)[1]] in RAIDS]
    return rng.choice(wolves or plays or [END])


_PAYING = (rules.COST, rules.WILD, rules.REQUIREMENT)
THEMES = (
    Theme(
        "winning-payment",
        "Pay for the win",
        (
            rules.TRADE,
            *_PAYING,
            rules.TRADE_TABLE,
            rules.TRADE_LIMITS,
            rules.VICTORY,
            rules.TARGET,
            rules.HIDDEN_VP,
            rules.GUILE,
        ),
        shopping.winning_payment,
        _spar,
        3,
        {"length": "long"},
    ),
    Theme(
        "richest-turn",
        "Make the most of a turn",
        (
            rules.TURN,
            *_PAYING,
            rules.ONE_PURCHASE,
            rules.ONE_ACTION,
            rules.ODINS_FAVOUR,
            rules.MARKET_FIRE,
            rules.HARVEST_FESTIVAL,
        ),
        shopping.richest_turn,
        _spar,
        3,
        {"length": "long"},
    ),
    Theme(
        "best-raid",
        "Choose the raid",
        (rules.PROTECTION, rules.RAID, rules.RAID_PICK, rules.LEAST_PROTECTION, rules.VICTORY),
        raid_puzzles.best_raid,
        _spar,
        3,
        {"chiefs": True},
    ),
    Theme(
        "cheapest-defence",
        "Defend for less",
        (
            rules.MERCENARIES,
            rules.PROTECTION,
            rules.WILD,
            rules.FENRIR_TIMING,
            rules.FENRIR_BERSERKER,
            rules.BERSERKER,
            rules.BERSERKER_TIMING,
        ),
        raid_puzzles.cheapest_defence,
        _spar,
        2,
        {"chiefs": True},
    ),
)
