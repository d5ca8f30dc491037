"""The player whose games the puzzles come from. Codes depend on its every choice."""

import random
import zlib

from vikinglib.engine.steps import PASS
from vikinglib.spoils_of_war import scoring
from vikinglib.spoils_of_war.bidding import CHALLENGE, Bet, Turn
from vikinglib.spoils_of_war.cards import slug
from vikinglib.spoils_of_war.dice import FACES, Bid
from vikinglib.spoils_of_war.reactions import UNUSED
from vikinglib.spoils_of_war.state import SIDES, Layout, State
from vikinglib.spoils_of_war.steps import Pick

APPLE = "Idun's Gold Apple"
SAVED = (APPLE, scoring.LOKIS_GOLD)
"""The artifacts that are kept for the last chance. Any other is spent as soon as it can be."""
_SAVING = [f"use {slug(name)}" for name in SAVED]
_STAKES = (5, 8, 8, 10, 10, 10, 12, 12)
_HONESTY = 0.7


def whim(layout: Layout, seat: int) -> int:
    """An arbitrary number that follows from public facts, so that a view can work it out."""
    calls = " ".join(f"{bidder} {bid.move}" for bidder, bid in layout.bids)
    return zlib.crc32(f"{seat} {layout.round} {calls} {seat}".encode()) >> 8


def habitual_bet(layout: Layout, seat: int) -> tuple[str, int]:
    """It takes no secret into account, so a puzzle can announce it."""
    number, side = divmod(whim(layout, seat), len(SIDES))
    return layout.tied_side(seat) or SIDES[side], _STAKES[number % len(_STAKES)]


def bet_move(state: State, seat: int) -> str:
    side, stake = habitual_bet(state, seat)
    return f"bet {side} {min(stake, state.gold[seat])}"


def spar(state: State, rng: random.Random) -> str:
    question = state.decision
    if isinstance(question, Bet):
        return bet_move(state, question.seat)
    moves = question.moves(state)
    for move in moves if state.artifacts[question.seat] else ():
        if move.startswith(("use", "reveal")) and move not in _SAVING:
            return move
    if isinstance(question, Turn):
        return _call(state, question.seat, rng)
    if isinstance(question, Pick):
        held = [card.face.name for card in state.stashes[question.seat]]
        cards = question.options(state)
        wishes = [
            1 if card.face.name in held else 6 if card.is_up else 12 for card in cards.values()
        ]
        return rng.choices(list(cards), wishes)[0]
    return PASS if PASS in moves else rng.choice([m for m in moves if not m.endswith(UNUSED)])


def _call(state: State, seat: int, rng: random.Random) -> str:
    dice, bid = state.cups[seat].dice, state.bid
    usual = (state.dice_in_play - len(dice)) // len(FACES)
    if bid and bid.quantity > dice.count(bid.face) + usual + rng.randrange(3):
        return CHALLENGE
    face = max(FACES, key=dice.count) if rng.random() < _HONESTY else rng.choice(FACES)
    return Bid(bid.quantity + (face <= bid.face) if bid else usual, face).move
