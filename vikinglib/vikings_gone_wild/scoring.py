"""Attack points, end-game bonuses and Ragnarok glory. The game and the calculator both ask here.

A side is a player, or in Guild War a team: partners share one marker and meet bonuses together.
"""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction

from vikinglib.scoring.ties import Decision, decide

STANDARD, TEAMS, RAGNAROK = MODES = ("standard", "teams", "ragnarok")
HANDICAPS = {
    "extra_army": "3 more army cards",
    "extra_objective": "1 more objective",
    "lower_start": "3 fewer VP at the start",
}
MAX_HANDICAP = 3
BONUSES_IN_PLAY = 4
BONUS = 6
RANKS = ("Raider", "Warrior", "Housecarl", "Warlord", "Jarl")


def attack_points(damaged: int) -> int:
    """The VP for damaging so many buildings in one turn. Draco and undead are not buildings."""
    return max(0, 2 * damaged - 1)


def last_round_at(sides: int) -> int:
    """The VP that make a round the last one, unless the table chose the long game."""
    return 40 if sides <= 2 else 30


def totals(track: Sequence[int], bonuses: Iterable[Collection[int]]) -> list[Fraction]:
    """Each side's VP. A bonus is the sides that meet it, and they split it exactly."""
    points = [Fraction(vp) for vp in track]
    for sides in bonuses:
        for side in sides:
            points[side] += Fraction(BONUS, len(sides))
    return points


def winners(points: Sequence[Fraction], spares: Iterable[Collection[int]] = ()) -> Decision:
    """Step 0 is VP; step n is the nth spare bonus card, if exactly one tied side meets it."""
    best = max(points)
    on_points = decide([(total == best,) for total in points])
    if len(on_points.winners) > 1:
        for step, sides in enumerate(spares, 1):
            meeting = tuple(side for side in on_points.winners if side in sides)
            if len(meeting) == 1:
                return Decision(meeting, step, on_points.winners)
    return on_points


def glory(won: bool, flawless: bool, handicaps: int) -> int:
    """Ragnarok glory. `flawless` is losing no VP; a doubled handicap counts twice."""
    return 1 + flawless + handicaps if won else 0


def rank(glory: int) -> str | None:
    return RANKS[min(glory, len(RANKS)) - 1] if glory else None
