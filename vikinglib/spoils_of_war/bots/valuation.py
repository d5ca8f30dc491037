"""How a bot weighs dice, cards and stakes, from one seat's facts."""

import math
import random
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from vikinglib.engine.view import View
from vikinglib.spoils_of_war import odds
from vikinglib.spoils_of_war.bots import card_worth
from vikinglib.spoils_of_war.bots.card_worth import Collection
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.dice import FACES, Bid
from vikinglib.spoils_of_war.state import DECLARER
from vikinglib.spoils_of_war.steps import Pick
from vikinglib.spoils_of_war.timing import STONES
from vikinglib.spoils_of_war.views import Facts


class Style(NamedTuple):
    reading: float
    """How much a bid is taken to say about the bidder's dice."""
    blur: float
    """The spread of the error in every chance that it works out."""
    bluffing: float
    is_calculating: bool
    """Whether it sizes bets, foresees challenges and plans sets, or goes by rules of thumb."""


STYLES = {
    "easy": Style(reading=0.0, blur=0.32, bluffing=0.3, is_calculating=False),
    "normal": Style(reading=0.3, blur=0.12, bluffing=0.15, is_calculating=True),
    "hard": Style(reading=1.0, blur=0.0, bluffing=0.08, is_calculating=True),
}
_HONESTY = 0.7
_TELL = 0.75
"""Each further die of a face makes an honest bid on it e to this power times as likely."""


def _normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


class Valuation:
    """One seat's odds and worths, for one decision."""

    def __init__(self, style: Style, view: View[Facts], rng: random.Random) -> None:
        assert view.seat is not None
        self.style, self.view, self.rng = style, view, rng
        self.facts, self.seat = view.facts, view.seat
        self.stash = self.facts.stashes[self.seat]
        self.dice = self.facts.cups[self.seat].dice
        self._future_weight = card_worth.future_weight(self.facts) * style.is_calculating
        self._error = {face: rng.gauss(0, style.blur) for face in FACES}

    def cup_counts(self, seat: int, face: int) -> list[float]:
        """The chance of each count of `face` in a cup, allowing for what its owner has bid."""
        facts = self.facts
        prior = _normalised(odds.cup_ways(facts.cups[seat], face))
        named = {bid.face for bidder, bid in facts.bids if bidder == seat}
        if not named or facts.is_under(STONES, seat):
            return prior
        tilt = self.style.reading * _TELL * (1 if face in named else -len(named) / 5)
        honest = _normalised([p * math.exp(tilt * count) for count, p in enumerate(prior)])
        return [_HONESTY * h + (1 - _HONESTY) * p for h, p in zip(honest, prior, strict=True)]

    def counts(self, face: int, seats: Iterable[int]) -> list[float]:
        start = [0.0] * self.facts.extra_dice.count(face) + [1.0]
        return odds.combined((self.cup_counts(seat, face) for seat in seats), start)

    def blurred(self, chance: float, face: int) -> float:
        return min(1.0, max(0.0, chance + self._error[face] * 4 * chance * (1 - chance)))

    def chance(self, bid: Bid) -> float:
        counts = self.counts(bid.face, range(self.facts.players))
        return self.blurred(sum(counts[bid.quantity :]), bid.face)

    def chance_of(self, side: str) -> float:
        assert self.facts.bid
        holds = self.chance(self.facts.bid)
        return holds if side == DECLARER else 1 - holds

    def stash_worth(self, stash: Sequence[Card]) -> float:
        return Collection(stash, self._future_weight).worth

    def ability_worth(self, card: Card) -> float:
        return card_worth.ability_worth(self.facts, card)

    @cached_property
    def _collection(self) -> Collection:
        return Collection(self.stash, self._future_weight)

    def gain(self, card: Card) -> float:
        """What adding the card to this seat's stash is worth, in gold."""
        return self._collection.gain(self.facts, card) + self.rng.gauss(0, 8 * self.style.blur)

    def hauls(self, pick: Pick) -> dict[str, float]:
        """For each card on offer, the best gain from it and this seat's further picks."""
        options = pick.options(self.facts)
        return self._collection.hauls(self.facts, options, pick.share - pick.taken)

    def loss(self, owner: int, card: Card) -> float:
        """What losing the card would cost its owner."""
        stash = self.facts.stashes[owner]
        rest = [other for other in stash if other is not card]
        return self.stash_worth(stash) - self.stash_worth(rest) + self.ability_worth(card)

    def standing(self, seat: int) -> float:
        return self.stash_worth(self.facts.stashes[seat])
