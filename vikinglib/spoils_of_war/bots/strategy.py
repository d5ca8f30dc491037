"""How the bots bid, bet and pick. They work from odds, and search nothing."""

import math
import random
from itertools import accumulate

from vikinglib.engine.ruleset import Thinking
from vikinglib.engine.steps import PASS
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import odds
from vikinglib.spoils_of_war.bidding import CHALLENGE, Bet, ChooseFirst, Turn, stakes
from vikinglib.spoils_of_war.bots import artifacts
from vikinglib.spoils_of_war.bots.rules_of_thumb import STYLES, Judge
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
    judge, decision = Judge(STYLES[level], view, rng), view.decision
    if isinstance(decision, ArtifactQuestion):
        return artifacts.answer(judge, decision)
    if isinstance(decision, ChooseFirst):
        # Opening is safe, and puts the opener's next turn as far off as it can be.
        return f"first {judge.seat}" if judge.style.is_calculating else rng.choice(view.moves)
    if isinstance(decision, Bet):
        return _bet(judge)
    if isinstance(decision, Turn):
        move, outlook = _best_call(judge)
        return artifacts.artifact_to_use(judge, is_cornered=outlook < 0.52) or move
    if isinstance(decision, Pick):
        options = decision.options(view.facts)
        gains = {move: judge.gain(card) for move, card in options.items()}
        # Only a bot that makes no errors can tell whole hauls apart.
        hauls = gains if judge.style.blur else judge.hauls(decision)
        return max(options, key=lambda move: (hauls[move], gains[move]))
    return artifacts.artifact_to_use(judge) or PASS


def _best_call(judge: Judge) -> tuple[str, float]:
    """A bid or a challenge, with the chance that it leaves of ending on the winning side."""
    facts = judge.facts
    raises = outlooks(judge, likely_bids(judge))
    calls = {bid.move: outlook for bid, outlook in raises.items()}
    if facts.bid:
        calls[CHALLENGE] = judge.chance_of(CHALLENGER)
    best = max(calls, key=calls.__getitem__)
    if best != CHALLENGE and judge.rng.random() < judge.style.bluffing:
        bluffs = [
            bid.move
            for bid, outlook in raises.items()
            if judge.dice.count(bid.face) <= 1 and outlook > calls[best] - _SAFE_BLUFF
        ]
        best = judge.rng.choice(bluffs or [best])
    return best, calls[best]


def likely_bids(judge: Judge) -> list[Bid]:
    bids = [bid for bid in map(read_bid, judge.view.moves) if bid]
    least = judge.facts.dice_in_play // len(FACES) - 1
    return ([bid for bid in bids if bid.quantity >= least] or bids)[:_RAISES_WEIGHED]


def outlooks(judge: Judge, bids: list[Bid]) -> dict[Bid, float]:
    """The chance that each bid leaves of ending on the winning side."""
    facts = judge.facts
    after = facts.left_of(judge.seat)
    unseen_by_next = facts.dice_in_play - facts.cups[after].size
    looks = _tails([float(n) for n in odds.cup_ways(Cup(unseen_by_next), FACES[0])])
    found = {}
    for face in dict.fromkeys(bid.face for bid in bids):
        others = _tails(judge.counts(face, facts.rivals(after)))
        held_by_next = list(enumerate(judge.cup_counts(after, face)))
        for bid in (bid for bid in bids if bid.face == face):
            outlook = 0.0
            for held, weight in held_by_next:
                needed = max(0, bid.quantity - held)
                holds = judge.blurred(others[needed] if needed < len(others) else 0.0, face)
                seems = looks[needed] if needed < len(looks) else 0.0
                doubt = 1 / (1 + math.exp(12 * (seems - _DOUBT)))
                if not judge.style.is_calculating:
                    doubt = 1.0
                # A bid that is easy to raise may come round again, and be harder to answer.
                passed_on = FREE_CHOICE - 0.1 * max(0.0, seems - 0.6)
                outlook += weight * (doubt * holds + (1 - doubt) * passed_on)
            found[bid] = outlook
    return found


def _tails(weights: list[float]) -> list[float]:
    """The chance of at least each count."""
    sums = list(accumulate(reversed(weights)))[::-1]
    return [part / sums[0] for part in sums]


def trust(judge: Judge) -> float:
    """The chance that the bid holds, allowing for any bet that the Norn Orb has shown."""
    facts = judge.facts
    holds = judge.chance_of(DECLARER)
    for seat, wager in enumerate(facts.wagers):
        if wager and wager.side and not facts.tied_side(seat):
            holds += (
                (_ORB_TRUST if wager.side == DECLARER else -_ORB_TRUST) * 4 * holds * (1 - holds)
            )
    return holds


def _bet(judge: Judge) -> str:
    facts, holds = judge.facts, trust(judge)
    side = facts.tied_side(judge.seat) or SIDES[holds < 0.5]
    wins = min(holds if side == DECLARER else 1 - holds, SUREST - judge.style.blur)
    allowed = stakes(facts.gold[judge.seat] or 0)
    if not judge.style.is_calculating:
        stake = judge.rng.choice(_THUMB_STAKES) if wins > 0.5 else LEAST_BET
        return f"bet {side} {min(stake, allowed[-1])}"
    # Being Chief brings a third card, and the best cards before anyone else.
    gains = sorted(map(judge.gain, facts.spoils), reverse=True)
    prize = sum(gains[:3]) - sum(gains[3:5])
    best = max(allowed, key=lambda n: wins * prize * outbids(judge, side, n) - (1 - wins) * n)
    return f"bet {side} {best}"


def outbids(judge: Judge, side: str, stake: int) -> float:
    """The chance that nobody on this side bets more."""
    facts, chance = judge.facts, 1.0
    for seat in facts.rivals(judge.seat):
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
