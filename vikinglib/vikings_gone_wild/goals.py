"""Measuring a player against the goal of a mission, bonus, challenge or objective."""

from vikinglib.vikings_gone_wild.cards import Card
from vikinglib.vikings_gone_wild.resources import stored
from vikinglib.vikings_gone_wild.state import State
from vikinglib.vikings_gone_wild.vocabulary import ELEMENTS, GOALS, RESOURCE_NAMES

_DEED_VERBS = ("buy", "send", "spend", "damage", "build", "break", "use", "flip", "borrow")
_DEEDS = frozenset(word for word in GOALS if word.startswith(_DEED_VERBS))
"""Goals that count what a player has done in this round."""


def measure(state: State, seat: int, word: str) -> int:
    clan = state.clans[seat]
    if word in _DEEDS:
        return clan.deeds.get(word, 0)
    if word == "own-walls":
        return sum(building.walls for building in clan.village)
    verb, _, sort = word.partition("-")
    if verb == "own":
        owned = clan.owned + [building.card for building in clan.village]
        return sum(map(owned.count, state.variant.of_sort[sort].intersection(owned)))
    if verb == "stored":
        return stored(state, seat, RESOURCE_NAMES.index(sort))
    if word == "tower-level":
        return max((int(b.card[-1]) for b in clan.village if "guild-tower" in b.card), default=0)
    if word == "master-level":
        return clan.master
    if sort == "buildings" and verb in (*ELEMENTS, "element"):
        return sum(
            b.element == verb or (verb == "element" and b.element != "") for b in clan.village
        )
    if verb == "team":
        return sum(measure(state, member, f"own-{sort}") for member in state.side(seat))
    if word == "hall-level":
        return clan.hall_level
    if word == "missions":
        return len(clan.completed)
    return clan.deeds.get(word, 0)


def is_lasting(card: Card) -> bool:
    """Whether progress towards a goal outlives the round."""
    return not card.goal.word.startswith(_DEED_VERBS)


def meets(state: State, seat: int, card: Card) -> bool:
    return measure(state, seat, card.goal.word) >= card.goal.amount
