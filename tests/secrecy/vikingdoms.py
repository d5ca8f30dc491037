"""Vikingdoms hides no piece, and has no chance after its set-up.

So no view or log line can give a piece away. What is left to check is that they, the bots and
the hints come from the table alone, and not from the live game or its seed.
"""

SETUPS = [(2, {}), (2, {"scenario": True})]
SCENES = []
SECRETS = []


def in_sight(before, after, seat):
    return after


def appearance(state, move):
    return move
