"""One seat's chance to win, as its view alone suggests."""

import random

from vikinglib.engine.view import View
from vikinglib.spoils_of_war import components, scenes
from vikinglib.spoils_of_war.bots import card_worth
from vikinglib.spoils_of_war.bots.card_worth import Collection
from vikinglib.spoils_of_war.bots.valuation import STYLES, Valuation
from vikinglib.spoils_of_war.coach import chances
from vikinglib.spoils_of_war.state import LEAST_BET
from vikinglib.spoils_of_war.steps import CHIEFS_SHARE, Pick
from vikinglib.spoils_of_war.views import Facts

USUAL_LUCK = 0.6
"""How often a seat is on the winning side."""
_USUAL_LOSS = 3
"""Gold a round, which stands for a rival's hidden purse."""
_PURSE_DOUBT = 10.0
"""About how far off that guess is."""
_AT_RIVALS_COST = 0.5
"""This much of what a seat gains in a round is taken from the others between them."""


class Forecast:
    """Turns gold, and the chance of winning this round, into a seat's chance to win the game."""

    def __init__(self, view: View[Facts]) -> None:
        self.valuation = valuation = Valuation(
            STYLES["hard"], view, random.Random(0)
        )  # hard draws no errors
        self.view, self.facts, self.seat = view, view.facts, valuation.seat
        facts, steps = view.facts, view.steps
        # The haul that is being chosen is weighed move by move, so it is not counted twice.
        if isinstance(view.decision, Pick):
            steps = steps[:-1]
        gold = [_usual_gold(view) if coins is None else coins for coins in facts.gold]
        self._totals = chances.totals(facts, gold, steps)
        self._is_decided = chances.is_decided(facts)
        # Whoever is Chief instead is taken to want the same cards.
        held, left = (
            Collection(valuation.stash, card_worth.future_weight(facts)),
            list(facts.spoils),
        )
        first = held.picks(facts, left, chances.share(facts, self.seat, is_chief=True))
        left = [card for card in left if card not in first[:CHIEFS_SHARE]]
        later = held.picks(facts, left, chances.share(facts, self.seat, is_chief=False))
        self.chiefs_haul, self.later_haul = held.gain(facts, *first), held.gain(facts, *later)
        self._haul = (self.chiefs_haul + self.later_haul) / 2
        wager = facts.wagers[self.seat]
        self.side = wager.side if wager else facts.tied_side(self.seat)
        self._stake = wager.gold if wager else min(LEAST_BET, gold[self.seat])
        is_open = self.side and not self._is_decided
        self.luck = valuation.chance_of(self.side) if is_open else USUAL_LUCK

    def with_gold(self, gold: float, from_round: float = 0.0) -> float:
        """The chance with so much more, and with what this round brings if it is still open."""
        facts, totals = self.facts, self._totals.copy()
        totals[self.seat] += gold
        if facts.spoils and not self._is_decided:
            surplus = from_round - (USUAL_LUCK * self._haul - (1 - USUAL_LUCK) * LEAST_BET)
            totals[self.seat] += surplus * (1 + _AT_RIVALS_COST / (facts.players - 1))
        is_yet_to_come = not (facts.spoils or self._is_decided)
        rounds_left = components.ROUNDS - facts.round + is_yet_to_come
        return chances.from_totals(totals, rounds_left, _PURSE_DOUBT)[self.seat]

    def chance(self, luck: float | None = None, gold: float = 0.0) -> float:
        """`luck` is the chance of ending this round on the winning side."""
        luck = self.luck if luck is None else min(1.0, max(0.0, luck))
        won, lost = self.with_gold(gold, self._haul), self.with_gold(gold, -self._stake)
        return luck * won + (1 - luck) * lost


def _usual_gold(view: View[Facts]) -> int:
    rounds = view.facts.round - 1
    if view.options["scenario"]:
        return scenes.SCENARIO_GOLD - _USUAL_LOSS * (
            rounds + scenes.SCENARIO_ROUNDS - components.ROUNDS
        )
    return components.STARTING_GOLD - _USUAL_LOSS * rounds
