"""The coach. Its constants were chosen by judgement, except the fitted ones in chances.py."""

from vikinglib.coach.base import Coach
from vikinglib.spoils_of_war.coach import chances, puzzles, reasons, weighing

COACH = Coach(puzzles.THEMES, reasons.reason, chances.estimate, weighing.weigh)
