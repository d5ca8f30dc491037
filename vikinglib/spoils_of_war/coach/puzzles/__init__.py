"""The kinds of Spoils of War puzzle."""

from vikinglib.coach.problems import Theme
from vikinglib.spoils_of_war import rules
from vikinglib.spoils_of_war.coach.puzzles import calls, final_score
from vikinglib.spoils_of_war.coach.puzzles.sparring import spar

_PLAIN = {"artifacts": False}

THEMES = (
    Theme(
        "safest-call",
        "Raise or challenge?",
        (rules.BID, rules.HIGHER, rules.TURN, rules.CHALLENGE, rules.AT_LEAST),
        calls.safest_call,
        spar,
        players=4,
        options=_PLAIN,
    ),
    Theme(
        "shrewd-bet",
        "Which side, and how much?",
        (rules.BET, rules.STAKE, rules.NEW_CHIEF, rules.PICK_ORDER, rules.AT_LEAST),
        calls.shrewd_bet,
        spar,
        players=5,
        options=_PLAIN,
    ),
    Theme(
        "best-haul",
        "Pick the spoils",
        (rules.SETS, rules.HOARD, rules.PICK, rules.TOTAL),
        final_score.best_haul,
        spar,
        players=4,
        options=_PLAIN,
    ),
    Theme(
        "last-swap",
        "The last chance",
        (rules.TOTAL, rules.LAST_CHANCE, rules.REVEAL, rules.SETS, rules.HOARD),
        final_score.last_chance,
        spar,
        players=3,
    ),
)
