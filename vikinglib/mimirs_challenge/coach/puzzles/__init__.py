"""The kinds of puzzle. Codes are a stored format: nothing here may change its choices."""

from vikinglib.coach.problems import Theme
from vikinglib.mimirs_challenge import rules
from vikinglib.mimirs_challenge.coach.puzzles import final_score, last_elite, sure_treasure
from vikinglib.mimirs_challenge.coach.puzzles.sparring import spar

THEMES = (
    Theme(
        "last-elite",
        "Swing the majorities",
        (rules.MAJORITY, rules.TIES, rules.COUNTING, rules.WYRM, rules.VALKYRIE, rules.RAVEN),
        last_elite.pose,
        spar,
        players=3,
    ),
    Theme(
        "sure-treasure",
        "Make sure of the treasure",
        (rules.COUNTING, rules.PLACE, rules.PEEK, rules.PIECE_COUNT, rules.TIES),
        sure_treasure.pose,
        spar,
        players=2,
    ),
    Theme(
        "treasure-pick",
        "Pick for your artifacts",
        (rules.ARTIFACTS, rules.TREASURE_POINTS, rules.ONE_TREASURE, rules.LEAF, rules.DRAFT),
        final_score.pose_picks,
        spar,
        players=2,
    ),
    Theme(
        "last-artifact",
        "Take the right artifact",
        (rules.LEAF, rules.ARTIFACTS, rules.DRAFT),
        final_score.pose_draft,
        spar,
        players=4,
    ),
)
