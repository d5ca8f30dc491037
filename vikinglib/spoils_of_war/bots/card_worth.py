"""What cards are worth to a bot or the coach: their score now, and what they may lead to."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from vikinglib.spoils_of_war import components, scoring
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.state import Layout
from vikinglib.spoils_of_war.timing import is_charged

_SET_PROSPECTS = (0.0, 1.0, 3.5, 2.0, 0.0)
"""Gold to come from holding so many different items of a type, with the whole game ahead."""
_HOARD_PROSPECT = 1.4
_ABILITY = 2.5
_ABILITIES = {"Loki's Gold": 7.0, "Idun's Gold Apple": 7.0, "Draupnir": 5.0, "Jarnglofar": 5.0}
_SLOTS = {item: slot for slot, item in enumerate(scoring.TYPE_OF)}
_ARTIFACT_SLOT, _SET_SIZE = len(_SLOTS), 4


def game_left(layout: Layout) -> float:
    return (components.ROUNDS - layout.round) / components.ROUNDS


def future_weight(layout: Layout) -> float:
    """How much unfinished sets count for: in full, until the last three rounds."""
    return min(1.0, 3 * game_left(layout))


@lru_cache(maxsize=1024)
def _type_worth(*counts: int) -> tuple[int, float, int]:
    """The bonus, prospects and size of one type, from how many there are of each of its items."""
    complete, threes, *_ = sorted(counts)
    bonus = scoring.COMPLETE_SET * complete + scoring.PARTIAL_SET * (threes - complete)
    return bonus, _SET_PROSPECTS[sum(count > complete for count in counts)], sum(counts)


class Collection:
    """A stash as counts, so that many additions to it can be tried quickly."""

    def __init__(self, stash: Iterable[Card], future_weight: float) -> None:
        self._future_weight, self._counts = future_weight, [0] * (_ARTIFACT_SLOT + 1)
        self._gold = _count(stash, self._counts)
        self.worth = self.worth_with(())

    def worth_with(self, cards: Iterable[Card]) -> float:
        counts = self._counts.copy()
        gold, prospects = self._gold + _count(cards, counts), 0.0
        sizes = [counts[_ARTIFACT_SLOT]]
        for first in range(0, _ARTIFACT_SLOT, _SET_SIZE):
            bonus, promise, size = _type_worth(*counts[first : first + _SET_SIZE])
            gold, prospects = gold + bonus, prospects + promise
            sizes.append(size)
        hoards = min(sizes)
        prospects += _HOARD_PROSPECT * (len(sizes) - sizes.count(hoards))
        return gold + scoring.HOARD * hoards + prospects * self._future_weight

    def gain(self, layout: Layout, *cards: Card) -> float:
        abilities = sum([ability_worth(layout, card) for card in cards if card.face.is_artifact])
        return self.worth_with(cards) - self.worth + abilities

    def picks(self, layout: Layout, cards: Iterable[Card], count: int) -> list[Card]:
        """So many of the cards, each the best to add to those before it."""
        left, taken = list(cards), list[Card]()
        while left and len(taken) < count:
            taken.append(max(left, key=lambda card: self.gain(layout, *taken, card)))
            left.remove(taken[-1])
        return taken

    def hauls(self, layout: Layout, options: Mapping[str, Card], count: int) -> dict[str, float]:
        """For each move, the most that `count` cards gain if its card is among them."""
        best = dict.fromkeys(options, -float("inf"))
        for moves in combinations(options, min(count, len(options))):
            gain = self.gain(layout, *map(options.__getitem__, moves))
            for move in moves:
                if gain > best[move]:
                    best[move] = gain
        return best


def _count(cards: Iterable[Card], counts: list[int]) -> int:
    """Add the cards to `counts`, and return their printed gold."""
    gold = 0
    for card in cards:
        counts[_SLOTS.get(card.face.name, _ARTIFACT_SLOT)] += 1
        if card.declared:
            counts[_SLOTS[card.declared]] += 1
        gold += card.face.gold
    return gold


def ability_worth(layout: Layout, card: Card) -> float:
    """For a card whose face is hidden, this includes a guess at its printed gold."""
    if not (card.face.is_artifact and layout.has_powers) or card.is_cancelled:
        return 0.0
    if card.face.is_back:
        return card.face.stage + _ABILITY * min(1.0, 0.4 + game_left(layout))
    if card.power.is_continuous:
        return 2 * _ABILITY * game_left(layout)
    return is_charged(layout, card) * _ABILITIES.get(
        card.power.name, _ABILITY * future_weight(layout)
    )


def score_added(stash: Sequence[Card], cards: Sequence[Card]) -> int:
    """Exactly what the cards add to a stash's total now, as far as their faces are known."""
    held = Collection(stash, 0.0)
    return round(held.worth_with(cards) - held.worth)
