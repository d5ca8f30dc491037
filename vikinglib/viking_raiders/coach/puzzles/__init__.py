"""The kinds of Viking Raiders puzzle."""

from vikinglib.coach.problems import Theme
from vikinglib.viking_raiders import rules
from vikinglib.viking_raiders.coach.puzzles import purchases, raiding
from vikinglib.viking_raiders.coach.puzzles.sparring import spar

_PAYING = (rules.COST, rules.WILD, rules.REQUIREMENT)
THEMES = (
    Theme(
        "winning-payment",
        "Pay for the win",
        (
            rules.TRADE,
            *_PAYING,
            rules.TRADE_TABLE,
            rules.TRADE_LIMITS,
            rules.VICTORY,
            rules.TARGET,
            rules.HIDDEN_VP,
            rules.GUILE,
        ),
        purchases.winning_payment,
        spar,
        3,
        {"length": "long"},
    ),
    Theme(
        "richest-turn",
        "Make the most of a turn",
        (
            rules.TURN,
            *_PAYING,
            rules.ONE_PURCHASE,
            rules.ONE_ACTION,
            rules.ODINS_FAVOUR,
            rules.MARKET_FIRE,
            rules.HARVEST_FESTIVAL,
        ),
        purchases.richest_turn,
        spar,
        3,
        {"length": "long"},
    ),
    Theme(
        "best-raid",
        "Choose the raid",
        (rules.PROTECTION, rules.RAID, rules.RAID_PICK, rules.LEAST_PROTECTION, rules.VICTORY),
        raiding.best_raid,
        spar,
        3,
        {"chiefs": True},
    ),
    Theme(
        "cheapest-defence",
        "Defend for less",
        (
            rules.MERCENARIES,
            rules.PROTECTION,
            rules.WILD,
            rules.FENRIR_TIMING,
            rules.FENRIR_BERSERKER,
            rules.BERSERKER,
            rules.BERSERKER_TIMING,
        ),
        raiding.cheapest_defence,
        spar,
        2,
        {"chiefs": True},
    ),
)
