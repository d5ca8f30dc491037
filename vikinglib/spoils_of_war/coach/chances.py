"""Each seat's expected final total, and the chance to win that follows from it."""

import math
from collections.abc import Sequence
from typing import Any

from vikinglib.bots.shares import shares
from vikinglib.engine.steps import Step
from vikinglib.spoils_of_war import components
from vikinglib.spoils_of_war.bots import card_worth
from vikinglib.spoils_of_war.bots.card_worth import Collection
from vikinglib.spoils_of_war.state import Layout, State
from vikinglib.spoils_of_war.steps import CHIEFS_SHARE, WINNERS_SHARE, Divide, NextPick, Pick
from vikinglib.spoils_of_war.timing import STONES

# The spread, in gold, grows slowly with the rounds left. `tools.fit_chances` refits these.
_FINAL_SPREAD, _ROUND_SPREAD, _GROWTH = 3.0, 18.0, 0.3


def estimate(state: State) -> Sequence[float]:
    rounds_left = components.ROUNDS - state.round + (not is_decided(state))
    return from_totals(totals(state, state.gold, state.stack), rounds_left)


def totals(layout: Layout, gold: Sequence[float], steps: Sequence[Step[Any]]) -> list[float]:
    """A round counts in full once its cups are judged, so the picks make no jumps."""
    held = [Collection(stash, card_worth.future_weight(layout)) for stash in layout.stashes]
    found = [
        coins + collection.worth + sum(card_worth.ability_worth(layout, card) for card in artifacts)
        for coins, collection, artifacts in zip(gold, held, layout.artifacts, strict=True)
    ]
    if layout.showdown and layout.round_winners and Divide() in steps:
        for seat, wager in enumerate(layout.showdown.wagers):
            found[seat] -= wager.gold * (seat not in layout.round_winners)
    left = list(layout.spoils)
    for seat, count in _picks_due(layout, steps):
        left.sort(key=lambda card: held[seat].gain(layout, card), reverse=True)
        found[seat] += held[seat].gain(layout, *left[:count])
        del left[:count]
    return found


def _picks_due(layout: Layout, steps: Sequence[Step[Any]]) -> list[tuple[int, int]]:
    """The winners who have cards to take, in order, and how many."""
    winners, taken = layout.round_winners, dict[int, int]()
    for step in reversed(steps):
        if isinstance(step, Divide):
            taken = dict.fromkeys(winners, 0)
        elif isinstance(step, Pick):
            taken[step.seat] = step.taken
        elif isinstance(step, NextPick):
            taken[step.picker] = step.taken
    return [(seat, share(layout, seat, seat == winners[0]) - had) for seat, had in taken.items()]


def share(layout: Layout, seat: int, is_chief: bool) -> int:
    return (CHIEFS_SHARE if is_chief else WINNERS_SHARE) + layout.is_under(STONES, seat)


def is_decided(layout: Layout) -> bool:
    """Whether this round's winners are known."""
    return bool(layout.round_winners) or layout.step > components.STEPS


def from_totals(expected: Sequence[float], rounds_left: int, doubt: float = 0.0) -> list[float]:
    """`doubt` is a further spread, for totals that are partly guessed."""
    spread = _ROUND_SPREAD * rounds_left**_GROWTH if rounds_left else _FINAL_SPREAD
    return shares(expected, math.hypot(spread, doubt))
