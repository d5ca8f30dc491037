"""The exact chances of a pick in one realm, if face-down pieces are a random draw."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod

from vikinglib.mimirs_challenge.components import STRENGTH
from vikinglib.mimirs_challenge.majority import pickers
from vikinglib.mimirs_challenge.views import Facts, Realm


def unseen(facts: Facts, seat: int) -> Counter[int]:
    """How many pieces of each strength the seat has face down or behind its screen."""
    pool = Counter(STRENGTH[kind] for kind in facts.setting.army)
    out = (piece for realm in facts.realms for piece in realm.pieces)
    pool.subtract(STRENGTH[piece.kind] for piece in out if piece.seat == seat and piece.kind)
    return pool


def strength_odds(facts: Facts, realm: Realm, seat: int) -> dict[int, Fraction]:
    kinds = [piece.kind for piece in realm.pieces if piece.seat == seat]
    seen, hidden = sum(STRENGTH[kind] for kind in kinds if kind), kinds.count("")
    pool = unseen(facts, seat)
    ways: Counter[int] = Counter()
    for doubles in range(hidden + 1):
        for singles in range(hidden - doubles + 1):
            drawn = (hidden - doubles - singles, singles, doubles)
            ways[seen + singles + 2 * doubles] += prod(comb(pool[n], drawn[n]) for n in range(3))
    return {count: Fraction(found, ways.total()) for count, found in ways.items() if found}


def pick_odds(
    facts: Facts, realm: Realm, placer: int, added: int
) -> tuple[list[Fraction], list[Fraction]]:
    """Each seat's chances of the first pick, and of any pick, if `placer` adds Vikings."""
    armies = [strength_odds(facts, realm, each).items() for each in range(len(facts.order))]
    first, some = [Fraction(0)] * len(armies), [Fraction(0)] * len(armies)
    for case in product(*armies):
        counts = [count + added * (each == placer) for each, (count, _) in enumerate(case)]
        chance = prod(chance for _, chance in case)
        for place, seat in enumerate(pickers(counts, facts.order, len(realm.treasures))):
            first[seat] += chance * (place == 0)
            some[seat] += chance
    return first, some
