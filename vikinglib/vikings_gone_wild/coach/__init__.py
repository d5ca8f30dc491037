"""The Vikings Gone Wild coach."""

import random
from collections.abc import Sequence

from vikinglib.coach.base import Coach
from vikinglib.engine.view import View
from vikinglib.engine.work import Work
from vikinglib.vikings_gone_wild.coach import chances, puzzles, reasons, weighing
from vikinglib.vikings_gone_wild.state import State
from vikinglib.vikings_gone_wild.views import Facts


class WildCoach(Coach[State, Facts]):
    themes = puzzles.THEMES

    def reason(self, view: View[Facts], move: str) -> str:
        return reasons.reason(view, move)

    def estimate(self, state: State) -> Sequence[float]:
        return chances.estimate(state)

    def weigh(
        self, view: View[Facts], moves: Sequence[str], effort: int, rng: random.Random
    ) -> Work[dict[str, float]]:
        return weighing.weigh(view, moves, effort, rng)


COACH = WildCoach()
