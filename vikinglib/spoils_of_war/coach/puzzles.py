"""The kinds of Spoils of War puzzle."""

from vikinglib.coach.problems import Theme
from vikinglib.spoils_of_war import rules
from vikinglib.spoils_of_war.coach import card_puzzles, dice_puzzles
from vikinglib.spoils_of_war.coach.sparring import spar

_PLAIN = {"artifacts": False}

THEMES = (
    Theme(
        "safest-call",
        "Raise or challenge?",
        (rules.BID, rules.HIGHER, rules.TURN, rules.CHALLENGE, rules.AT_LEAST),
        dice_puzzles.safest_call,
        spar,
        players=4,
        options=_PLAIN,
    ),
    Theme(
        "shrewd-bet",
        "Which side, and how much?",
        (rules.BET, rules.STAKE, rules.NEW_CHIEF, rules.PICK_ORDER, rules.AT_LEAST),
        dice_puzzles.shrewd_bet,
        spar,
        players=5,
        options=_PLAIN,
    ),
    Theme(
        "best-haul",
        "Pick the spoils",
        (rules.SETS, rules.HOARD, rules.PICK, rules.TOTAL),
        card_puzzles.best_haul,
        spar,
        players=4,
        options=_PLAIN,
    ),
    Theme(
        "last-swap",
        "The last chance",
        (rules.TOTAL, rules.LAST_CHANCE, rules.REVEAL, rules.SETS, rules.HOARD),
        card_puzzles.last_chance,
        spar,
        players=3,
    ),
)
