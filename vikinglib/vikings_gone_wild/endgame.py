"""How a game for VP ends: the last round, the bonus cards and the tie-break."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from vikinglib.engine.context import Context, who
from vikinglib.engine.steps import Step
from vikinglib.engine.text import listed
from vikinglib.vikings_gone_wild import scoring
from vikinglib.vikings_gone_wild.goals import measure
from vikinglib.vikings_gone_wild.module import Module, Phase
from vikinglib.vikings_gone_wild.scoring import BONUS, BONUSES_IN_PLAY, STANDARD, TEAMS
from vikinglib.vikings_gone_wild.state import State, shuffled_layer

BONUSES, FIXED_BONUSES, TIEBREAKS = "bonuses", "fixed-bonuses", "tiebreaks"
FROM_EXPANSION = 2
LONG_GOAL = 40
ROUND_CAP = 40
_SCENARIO_GAP = 8


def goal(state: State) -> int:
    return (
        LONG_GOAL if state.variant.options["long_game"] else scoring.last_round_at(len(state.sides))
    )


def is_last_round(state: State) -> bool:
    return state.round >= ROUND_CAP or max(clan.vp for clan in state.clans) >= goal(state)


def side_name(side: Sequence[int], names: Sequence[str]) -> str:
    return " & ".join(names[seat] for seat in side)


def _mention(state: State, sides: Sequence[int]) -> str:
    marks = list(map(who, range(len(state.clans))))
    return listed(side_name(state.sides[side], marks) for side in sides)


def leaders(state: State, bonus: str, among: Sequence[int] = ()) -> list[int]:
    """The sides that meet a bonus card. A side is numbered by its first seat."""
    word = state.cards[bonus].goal.word
    counts = {
        side: sum(measure(state, seat, word) for seat in state.side(side))
        for side in among or range(len(state.sides))
    }
    return [side for side, count in counts.items() if 0 < count == max(counts.values())]


def totals(state: State) -> list[Fraction]:
    """Each side's VP if the game ended now."""
    met = [leaders(state, bonus) for bonus in state.rows[BONUSES]]
    return scoring.totals([state.clans[side[0]].vp for side in state.sides], met)


def breakdown(state: State, side: int, total: Fraction) -> str:
    earned = state.clans[state.sides[side][0]].vp
    return f"{earned} earned in play and {float(total - earned):g} from bonus cards"


def _level(points: Sequence[Fraction]) -> list[int]:
    return [side for side, total in enumerate(points) if total == max(points)]


@dataclass(frozen=True)
class CheckForEnd(Step[State]):
    def run(self, state: State, context: Context) -> None:
        if not is_last_round(state):
            return
        if max(clan.vp for clan in state.clans) < goal(state):
            state.report(f"Round {ROUND_CAP} is over, so the game stops here.", context)
        for bonus in state.rows[BONUSES]:
            sides = leaders(state, bonus)
            takers = _mention(state, sides) or "nobody"
            worth = f": {BONUS / len(sides):g} VP{' each' * (len(sides) > 1)}" if sides else ""
            state.report(f"The bonus card {state.cards[bonus]} went to {takers}{worth}.", context)
        points = totals(state)
        for side, total in enumerate(points):
            ended = f"{_mention(state, [side])} ended with {float(total):g} VP"
            state.report(f"{ended}: {breakdown(state, side, total)}.", context)
        winners = tied = _level(points)
        how = ""
        while len(winners) > 1 and (spare := state.turn_up(BONUSES)):
            state.add_to(TIEBREAKS, *spare)
            if len(meeting := leaders(state, spare[0], tied)) == 1:
                winners, how = meeting, f", on the tie-break card {state.cards[spare[0]]}"
        verb = "won" if len(winners) == 1 else "shared the win"
        best = f"{float(max(points)):g} VP"
        if len(winners) == 1:
            best += f" ({breakdown(state, winners[0], max(points))})"
        state.report(f"{_mention(state, winners)} {verb} with {best}{how}.", context)
        state.finish(sorted(seat for side in winners for seat in state.side(side)))


class Endgame(Module):
    phase = Phase.STORAGE

    def set_up(self, state: State, context: Context) -> None:
        state.decks[BONUSES] = (shuffled_layer(state.variant.pile(BONUSES), context),)
        fixed = tuple(state.variant.pile(FIXED_BONUSES))
        own = tuple(context.shuffled(fixed)) if len(fixed) > FROM_EXPANSION else fixed
        shown, spare = own[:FROM_EXPANSION], own[FROM_EXPANSION:]
        state.rows[BONUSES] = shown + state.turn_up(BONUSES, BONUSES_IN_PLAY - len(shown))
        if spare:
            spare += state.turn_up(BONUSES, state.left_in(BONUSES))
            state.decks[BONUSES] = (shuffled_layer(spare, context),)

    def shorten(self, state: State, context: Context) -> None:
        for clan in state.clans:
            clan.vp = goal(state) - _SCENARIO_GAP
        context.say(f"The villages are built, and everyone is {_SCENARIO_GAP} VP from the end.")

    def steps(self, state: State) -> Sequence[Step[State]]:
        return [CheckForEnd()]

    def earned(self, state: State, seat: int, vp: int, why: str, context: Context) -> None:
        was_last = is_last_round(state)
        for member in state.side(seat):
            state.clans[member].vp += vp
        state.report(f"{who(seat)} earned {vp} VP for {why}.", context)
        if is_last_round(state) and not was_last:
            state.report(
                f"{who(seat)} reached {goal(state)} VP, so the game ends after this round.", context
            )

    def sheet(self, state: State, names: Sequence[str]) -> dict[str, Any]:
        teams = [side_name(side, names) for side in state.sides]

        def listing(row: str, among: Sequence[int] = ()) -> list[dict[str, Any]]:
            return [
                {
                    "name": state.cards[bonus].name,
                    "met_by": [teams[side] for side in leaders(state, bonus, among)],
                }
                for bonus in state.rows.get(row, ())
            ]

        return {
            "mode": TEAMS if state.variant.recipe.has_teams else STANDARD,
            "players": [{"name": name, "vp": state.clans[n].vp} for n, name in enumerate(teams)],
            BONUSES: listing(BONUSES),
            TIEBREAKS: listing(TIEBREAKS, _level(totals(state))),
        }
