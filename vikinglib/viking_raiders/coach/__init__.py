"""The coach. Its constants were chosen by judgement."""

from vikinglib.coach.base import Coach
from vikinglib.viking_raiders.coach import chances, puzzles, reasons, weighing

COACH = Coach(puzzles.THEMES, reasons.reason, chances.estimate, weighing.weigh)
