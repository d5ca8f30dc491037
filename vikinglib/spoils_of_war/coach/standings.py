"""Each seat's expected final total, and the chance to win that follows from it."""

import math
from collections.abc import Sequence
from typing import Any

from vikinglib.coach.base import shares
from vikinglib.engine.steps import Step
from vikinglib.spoils_of_war import components
from vikinglib.spoils_of_war.bots import valuation
from vikinglib.spoils_of_war.bots.valuation import Collection
from vikinglib.spoils_of_war.state import Layout
from vikinglib.spoils_of_war.steps import CHIEFS_SHARE, WINNERS_SHARE, Divide, NextPick, Pick
from vikinglib.spoils_of_war.timing import STONES

# Fitted to games between normal bots. The spread, in gold, grows slowly with the rounds left.
_FINAL_SPREAD, _ROUND_SPREAD, _GROWTH = 3.0, 18.0, 0.3


def totals(tent: Layout, gold: Sequence[float], steps: Sequence[Step[Any]]) -> list[float]:
    """A round counts in full once its cups are judged, so the picks make no jumps."""
    held = [Collection(stash, valuation.foresight(tent)) for stash in tent.stashes]
    found = [
        coins + collection.worth + sum(valuation.ability_worth(tent, card) for card in artifacts)
        for coins, collection, artifacts in zip(gold, held, tent.artifacts, strict=True)
    ]
    if tent.showdown and tent.round_winners and Divide() in steps:
        for seat, wager in enumerate(tent.showdown.wagers):
            found[seat] -= wager.gold * (seat not in tent.round_winners)
    left = list(tent.spoils)
    for seat, count in _picks_due(tent, steps):
        left.sort(key=lambda card: held[seat].gain(tent, card), reverse=True)
        found[seat] += held[seat].gain(tent, *left[:count])
        del left[:count]
    return found


def _picks_due(tent: Layout, steps: Sequence[Step[Any]]) -> list[tuple[int, int]]:
    """The winners who have cards to take, in order, and how many."""
    winners, taken = tent.round_winners, dict[int, int]()
    for step in reversed(steps):
        if isinstance(step, Divide):
            taken = dict.fromkeys(winners, 0)
        elif isinstance(step, Pick):
            taken[step.seat] = step.taken
        elif isinstance(step, NextPick):
            taken[step.picker] = step.taken
    return [(seat, share(tent, seat, seat == winners[0]) - had) for seat, had in taken.items()]


def share(tent: Layout, seat: int, is_chief: bool) -> int:
    return (CHIEFS_SHARE if is_chief else WINNERS_SHARE) + tent.is_under(STONES, seat)


def is_decided(tent: Layout) -> bool:
    """Whether this round's winners are known."""
    return bool(tent.round_winners) or tent.step > components.STEPS


def chances(expected: Sequence[float], rounds_left: int, doubt: float = 0.0) -> list[float]:
    """`doubt` is a further spread, for totals that are partly guessed."""
    spread = _ROUND_SPREAD * rounds_left**_GROWTH if rounds_left else _FINAL_SPREAD
    return shares(expected, math.hypot(spread, doubt))
