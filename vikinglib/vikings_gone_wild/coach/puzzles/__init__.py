"""The kinds of Vikings Gone Wild puzzle."""

from vikinglib.coach.problems import Theme
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.coach.puzzles.attacks import pose_attack, pose_siege
from vikinglib.vikings_gone_wild.coach.puzzles.horns import pose_horns
from vikinglib.vikings_gone_wild.coach.puzzles.purchases import pose_purchase
from vikinglib.vikings_gone_wild.coach.puzzles.sparring import spar

THEMES = (
    Theme(
        "best-attack",
        "Best attack",
        (
            rules.ATTACK_POINTS,
            rules.ONE_TARGET,
            rules.STRENGTH,
            rules.ONE_VICTIM,
            rules.PROTECTED,
            rules.SPOILS,
            rules.UNDEAD,
        ),
        pose_attack,
        spar,
        players=3,
    ),
    Theme(
        "winning-purchase",
        "Winning purchase",
        (
            rules.MISSION,
            rules.BUY,
            rules.BUILD,
            rules.PATH,
            rules.EXCHANGE,
            rules.UPGRADE,
            rules.DRACO,
            rules.STORABLE,
            rules.FULL_CONTAINER,
            rules.VILLAGE_LIMIT,
        ),
        pose_purchase,
        spar,
        players=3,
    ),
    Theme(
        "past-the-walls",
        "Past the walls",
        (rules.WALL, rules.FLYING, rules.FORGE, rules.ATTACK_POINTS),
        pose_siege,
        spar,
        players=2,
        options={"setup": "total-war"},
    ),
    Theme(
        "two-horns",
        "Two horns",
        (rules.ENCOUNTER, rules.ARMY, rules.FAILED_DEFENSE, rules.UNDEAD_TARGET, rules.DEFEND),
        pose_horns,
        spar,
        players=1,
        options={"setup": "ragnarok"},
    ),
)
