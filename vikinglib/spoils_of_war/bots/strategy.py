"""How the bots bid, bet and pick. They work from odds, and search nothing."""

import math
import random
from itertools import accumulate

from vikinglib.engine.ruleset import Thinking
from vikinglib.engine.steps import PASS
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import odds
from vikinglib.spoils_of_war.bidding import CHALLENGE, Bet, ChooseFirst, Turn, stakes
from vikinglib.spoils_of_war.bots import rules_of_thumb
from vikinglib.spoils_of_war.bots.valuation import STYLES, Valuation
from vikinglib.spoils_of_war.dice import FACES, Bid, Cup, read_bid
from vikinglib.spoils_of_war.effects import ArtifactQuestion
from vikinglib.spoils_of_war.state import CHALLENGER, DECLARER, LEAST_BET, SIDES
from vikinglib.spoils_of_war.steps import Pick
from vikinglib.spoils_of_war.views import Facts

FREE_CHOICE = 0.66
"""About how often a Viking wins who is neither Declarer nor Challenger, and so picks a side."""
_DOUBT = 0.42
"""A rival is expected to challenge a bid that looks less likely than this."""
_RAISES_WEIGHED = 18
_SAFE_BLUFF = 0.08
_THUMB_STAKES = (5, 5, 6, 8, 10, 10, 12, 15)
_TYPICAL_RAISE = 5
_ORB_TRUST = 0.12
SUREST = 0.96
"""Bluffs and artifacts can upset any count, so no bet is sized as a certainty."""


def think(level: str, view: View[Facts], rng: random.Random) -> Thinking:
    yield  # A choice takes a few milliseconds, so one breath is enough.
    return choose(level, view, rng)


def choose(level: str, view: View[Facts], rng: random.Random) -> str:
    valuation, decision = Valuation(STYLES[level], view, rng), view.decision
    if isinstance(decision, ArtifactQuestion):
        return rules_of_thumb.answer(valuation, decision)
    if isinstance(decision, ChooseFirst):
        # Opening is safe, and puts the opener's next turn as far off as it can be.
        return (
            f"first {valuation.seat}" if valuation.style.is_calculating else rng.choice(view.moves)
        )
    if isinstance(decision, Bet):
        return _bet(valuation)
    if isinstance(decision, Turn):
        move, chance = _best_call(valuation)
        return rules_of_thumb.artifact_to_use(valuation, is_cornered=chance < 0.52) or move
    if isinstance(decision, Pick):
        options = decision.options(view.facts)
        gains = {move: valuation.gain(card) for move, card in options.items()}
        # Only a bot that makes no errors can tell whole hauls apart.
        hauls = gains if valuation.style.blur else valuation.hauls(decision)
        return max(options, key=lambda move: (hauls[move], gains[move]))
    return rules_of_thumb.artifact_to_use(valuation) or PASS


def _best_call(valuation: Valuation) -> tuple[str, float]:
    """A bid or a challenge, with the chance that it leaves of ending on the winning side."""
    facts = valuation.facts
    raises = bid_chances(valuation, likely_bids(valuation))
    calls = {bid.move: chance for bid, chance in raises.items()}
    if facts.bid:
        calls[CHALLENGE] = valuation.chance_of(CHALLENGER)
    best = max(calls, key=calls.__getitem__)
    if best != CHALLENGE and valuation.rng.random() < valuation.style.bluffing:
        bluffs = [
            bid.move
            for bid, chance in raises.items()
            if valuation.dice.count(bid.face) <= 1 and chance > calls[best] - _SAFE_BLUFF
        ]
        best = valuation.rng.choice(bluffs or [best])
    return best, calls[best]


def likely_bids(valuation: Valuation) -> list[Bid]:
    bids = [bid for bid in map(read_bid, valuation.view.moves) if bid]
    least = valuation.facts.dice_in_play // len(FACES) - 1
    return ([bid for bid in bids if bid.quantity >= least] or bids)[:_RAISES_WEIGHED]


def bid_chances(valuation: Valuation, bids: list[Bid]) -> dict[Bid, float]:
    """The chance that each bid leaves of ending on the winning side."""
    facts = valuation.facts
    after = facts.left_of(valuation.seat)
    unseen_by_next = facts.dice_in_play - facts.cups[after].size
    looks = _tails([float(n) for n in odds.cup_ways(Cup(unseen_by_next), FACES[0])])
    found = {}
    for face in dict.fromkeys(bid.face for bid in bids):
        others = _tails(valuation.counts(face, facts.rivals(after)))
        held_by_next = list(enumerate(valuation.cup_counts(after, face)))
        for bid in (bid for bid in bids if bid.face == face):
            chance = 0.0
            for held, weight in held_by_next:
                needed = max(0, bid.quantity - held)
                holds = valuation.blurred(others[needed] if needed < len(others) else 0.0, face)
                seems = looks[needed] if needed < len(looks) else 0.0
                doubt = 1 / (1 + math.exp(12 * (seems - _DOUBT)))
                if not valuation.style.is_calculating:
                    doubt = 1.0
                # A bid that is easy to raise may come round again, and be harder to answer.
                passed_on = FREE_CHOICE - 0.1 * max(0.0, seems - 0.6)
                chance += weight * (doubt * holds + (1 - doubt) * passed_on)
            found[bid] = chance
    return found


def _tails(weights: list[float]) -> list[float]:
    """The chance of at least each count."""
    sums = list(accumulate(reversed(weights)))[::-1]
    return [part / sums[0] for part in sums]


def trust(valuation: Valuation) -> float:
    """The chance that the bid holds, allowing for any bet that the Norn Orb has shown."""
    facts = valuation.facts
    holds = valuation.chance_of(DECLARER)
    for seat, wager in enumerate(facts.wagers):
        if wager and wager.side and not facts.tied_side(seat):
            holds += (
                (_ORB_TRUST if wager.side == DECLARER else -_ORB_TRUST) * 4 * holds * (1 - holds)
            )
    return holds


def _bet(valuation: Valuation) -> str:
    facts, holds = valuation.facts, trust(valuation)
    side = facts.tied_side(valuation.seat) or SIDES[holds < 0.5]
    wins = min(holds if side == DECLARER else 1 - holds, SUREST - valuation.style.blur)
    allowed = stakes(facts.gold[valuation.seat] or 0)
    if not valuation.style.is_calculating:
        stake = valuation.rng.choice(_THUMB_STAKES) if wins > 0.5 else LEAST_BET
        return f"bet {side} {min(stake, allowed[-1])}"
    # Being Chief brings a third card, and the best cards before anyone else.
    gains = sorted(map(valuation.gain, facts.spoils), reverse=True)
    prize = sum(gains[:3]) - sum(gains[3:5])
    best = max(allowed, key=lambda n: wins * prize * outbids(valuation, side, n) - (1 - wins) * n)
    return f"bet {side} {best}"


def outbids(valuation: Valuation, side: str, stake: int) -> float:
    """The chance that nobody on this side bets more."""
    facts, chance = valuation.facts, 1.0
    for seat in facts.rivals(valuation.seat):
        wager, tied = facts.wagers[seat], facts.tied_side(seat)
        if wager and wager.side:
            chance *= wager.side != side or stake > wager.gold
            continue
        joins = float(tied == side) if tied else 0.6
        last = facts.showdown.wagers[seat].gold if facts.showdown else LEAST_BET
        typical = (2 * _TYPICAL_RAISE + max(0, last - LEAST_BET)) / 3
        bets_more = 0.8 * math.exp(-max(0, stake - LEAST_BET) / typical)
        chance *= 1 - joins * bets_more
    return chance
