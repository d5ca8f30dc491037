"""Each clan's chance to win, from how far it is from the target and what its hand can do.

Most constants were fitted to self-play. `tools.fit_chances` refits them.
"""

import math
from functools import lru_cache

from vikinglib.bots.shares import shares
from vikinglib.viking_raiders.cards import (
    BERSERKER,
    CATEGORY_OF,
    CORNUCOPIA,
    EFFICIENCY,
    FENRIR,
    GIFT,
    GUILE,
    HIDDEN,
    LEADERSHIP,
    RESOURCES,
    SURGE,
    VIKING_DECK,
    Cards,
)
from vikinglib.viking_raiders.components import Components
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.state import State

UNSEEN = "?"
"""Stands in a hand for a card at random."""
CHOSEN = "!"
"""Stands for the pick of several unseen cards."""

# The distance to go is the VP lacking, plus these for each VP that the weakest category lacks,
# each empty category, and each 3-VP or 2-VP card that it would take.
_WEAKEST, _EMPTY, _THREES, _TWOS = 0.3, 0.1, 0.26, 0.11
_SPREAD = 0.83
"""Many small cards lose less to an attack than a few large ones."""
_SHORTCUTS = {EFFICIENCY: 0.33, LEADERSHIP: 0.03, SURGE: 0.08, GUILE: -0.15}
"""The share of the VP lacking that an Ability saves. Guile's lower goal may not last."""
_DISCOUNT_CHIEF = 0.06
_NEAREST, _PACE = 0.3, 1.26

_RESOURCE, _REPEAT, _GIFT, _HIDDEN_VP = 0.89, 0.71, 1.82, 1.3
_HELD = {
    "raid": 1.0,
    "raid-surprise": 1.21,
    "raid-win-draw": 1.21,
    "raid-lose-draw": 1.1,
    "raid-win-bargain": 1.08,
    "raid-lose-bargain": 1.1,
    "draw": 1.04,
    "snatch": 1.29,
    "spy": 0.68,
    "curse": 0.87,
    "all-discard": 0.69,
    "swap-hands": 0.8,
    "redeal": 0.94,
    "extra-purchase": 0.31,
    "bargain": 0.8,
    "take-free": 1.55,
    "steal": 1.09,
    "destroy": 0.92,
    "swap-rival": 1.34,
    "swap-market": 0.85,
    "salvage": 1.58,
    FENRIR: 0.45,
}
_CHOICE = 1.6
_BUYING, _SPENDABLE_A_VP, _PLAYABLE = 0.67, 2.0, 9.2
_BERSERKER, _BERSERKER_AT_ANY_DISTANCE = 0.53, 0.15
_ROUND, _CURSE, _UNBOUGHT = 2.25, 1.75, 0.7
_FINISHER_ON_SALE, _FINISHER_AFFORDED = 0.5, 0.39
_ARCTIC_PACE, _ARCTIC_HANDICAP = 0.83, 1.2
_BLUR_A_PLAYER = 0.08

Worth = tuple[float, float, float]
"""For buying, for actions, and as Berserkers."""


@lru_cache(maxsize=8)
def card_worths(components: Components) -> dict[str, Worth]:
    worths: dict[str, Worth] = {
        **dict.fromkeys(RESOURCES, (_RESOURCE, 0.0, 0.0)),
        **dict.fromkeys(HIDDEN, (0.0, _HIDDEN_VP, 0.0)),
        CORNUCOPIA: (1.0, 0.0, 0.0),
        GIFT: (_GIFT, 0.0, 0.0),
        BERSERKER: (0.0, 0.0, 1.0),
    }
    for card in VIKING_DECK:
        if card not in worths:
            worths[card] = (0.0, _HELD[components.effects.get(card, card)], 0.0)
    buying, acting, cancelling = (
        sum(column) / len(VIKING_DECK)
        for column in zip(*(worths[card] for card in VIKING_DECK), strict=True)
    )
    worths[UNSEEN] = (buying, acting, cancelling)
    worths[CHOSEN] = (_CHOICE * buying, _CHOICE * acting, _CHOICE * cancelling)
    return worths


@lru_cache(maxsize=1024)
def _hand_worth(components: Components, hand: Cards) -> tuple[float, float, float, Cards]:
    """A `Worth`, and the hidden VP, which count as points instead."""
    worths, hidden, last = card_worths(components), [], ""
    buying = acting = cancelling = 0.0
    for card in hand:
        if card in HIDDEN:
            hidden.append(card)
        elif card == last and card in RESOURCES:
            buying += _REPEAT
        else:
            buys, acts, cancels = worths[card]
            buying, acting, cancelling = buying + buys, acting + acts, cancelling + cancels
        last = card
    return buying, acting / (1 + acting / _PLAYABLE), cancelling, tuple(hidden)


@lru_cache(maxsize=1024)
def _progress(
    components: Components, target: int, table: Cards, hidden: Cards, chief: str
) -> tuple[float, int, dict[str, int]]:
    """The distance to go, the VP lacking, and the price of each card that would win."""
    points = [
        vp + (card in hidden) for vp, card in zip(components.points(table), HIDDEN, strict=True)
    ]
    goal = target - (GUILE in table)
    lacks = [max(0, goal - vp) for vp in points]
    lacking = sum(lacks)
    distance = lacking + _WEAKEST * max(lacks) + _EMPTY * points.count(0)
    for lack in lacks:
        distance += _THREES * math.ceil(lack / 3) + _TWOS * math.ceil(lack / 2)
    distance -= _SPREAD * min(len(table), 2 * target) / target
    shortcut = sum([_SHORTCUTS.get(card, 0.0) for card in table])
    if chief and components.effects[chief].removeprefix("cheap-") in CATEGORIES:
        shortcut += _DISCOUNT_CHIEF
    finishers = {}
    if lacking == max(lacks):
        for card, category in CATEGORY_OF.items():
            if components.wares[card].vp >= lacks[category] > 0:
                finishers[card] = len(components.wares[card].cost)
    if max(lacks) == 1 and GUILE not in table:
        finishers[GUILE] = len(components.wares[GUILE].cost)
    return max(_NEAREST, distance - shortcut * lacking), lacking, finishers


def strength(world: State, clan: int, is_mid_turn: bool = False) -> float:
    """The log of a clan's weight in the race. It is infinite at the target."""
    components, players = world.box, len(world.hands)
    hand = world.hands[clan] if clan < players else ()
    buying, acting, cancelling, hidden = _hand_worth(components, hand)
    chief = world.chiefs[clan] if world.chiefs else ""
    distance, lacking, finishers = _progress(
        components, world.target, world.tables[clan], hidden, chief
    )
    if not lacking:
        return math.inf
    value = -_PACE * math.sqrt(distance)
    if clan == players:
        return _ARCTIC_PACE * value - _ARCTIC_HANDICAP
    wait = (clan - world.mover - 1) % players / players
    means = _BUYING * buying / (1 + buying / (_SPENDABLE_A_VP * lacking))
    means += acting + _BERSERKER * cancelling - _ROUND * wait - _CURSE * world.curses[clan]
    if is_mid_turn and clan == world.mover and world.allowance.purchases:
        means += _UNBOUGHT
    value += means / math.sqrt(distance + 0.5) + _BERSERKER_AT_ANY_DISTANCE * cancelling
    if finishers and (prices := [finishers[card] for card in world.market if card in finishers]):
        value += _FINISHER_ON_SALE + _FINISHER_AFFORDED * min(1.0, buying / min(prices))
    return value


def chances(world: State, is_mid_turn: bool = False) -> list[float]:
    """By clan. Unless `is_mid_turn`, the mover is taken to have finished."""
    strengths = [strength(world, clan, is_mid_turn) for clan in range(len(world.tables))]
    top = max(strengths)
    if top == math.inf:
        return [(each == top) / strengths.count(top) for each in strengths]
    sharpness = 1 - _BLUR_A_PLAYER * (len(world.hands) - 2)
    return shares([sharpness * (each - top) for each in strengths], spread=1)
