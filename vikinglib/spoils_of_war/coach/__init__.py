"""The Spoils of War coach. Like the bots, it works from odds and searches nothing."""

import random
from collections.abc import Sequence

from vikinglib.coach.base import Coach
from vikinglib.engine.view import View
from vikinglib.engine.work import Work
from vikinglib.spoils_of_war import components
from vikinglib.spoils_of_war.coach import puzzles, reasons, standings, weighing
from vikinglib.spoils_of_war.state import State
from vikinglib.spoils_of_war.views import Facts


class SpoilsCoach(Coach[State, Facts]):
    themes = puzzles.THEMES

    def reason(self, view: View[Facts], move: str) -> str:
        return reasons.reason(view, move)

    def estimate(self, state: State) -> Sequence[float]:
        rounds_left = components.ROUNDS - state.round + (not standings.is_decided(state))
        return standings.chances(standings.totals(state, state.gold, state.stack), rounds_left)

    def weigh(
        self, view: View[Facts], moves: Sequence[str], effort: int, rng: random.Random
    ) -> Work[dict[str, float]]:
        """A few milliseconds give the whole answer, so a glance is as good as a long look."""
        return weighing.weigh(view, list(moves))


COACH = SpoilsCoach()
