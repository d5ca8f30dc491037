"""A table's bots. Each decision takes a time that public facts fix, whatever the bot holds."""

import time

from vikinglib.bots.players import Player, think
from vikinglib.engine.steps import PASS, Window
from vikinglib.engine.work import Work
from vikinglib.match.match import Match
from vikinglib.match.sitting import AnyGame
from widgets.ui.luck import new_seed, promptly
from widgets.ui.screen import Job

MOVE_SECONDS, REACTION_SECONDS = 0.8, 0.4
_MARGIN_SECONDS = 0.25
"""Thinking ends this much earlier, since it waits its turn among other tables' bots."""


def seconds_for(game: AnyGame) -> float:
    if not isinstance(game.state.decision, Window):
        return MOVE_SECONDS
    could_react = game.legal_moves() != [PASS] or game.ruleset.passing_tells(game.view())
    return REACTION_SECONDS if could_react else 0.0


def paced_bots(match: Match) -> Job:
    ends: list[float] = []

    def think_then_rest(bot: Player, game: AnyGame) -> Work[str]:
        began, seconds = time.monotonic(), seconds_for(game)
        move = yield from promptly(think(bot, game, new_seed()), seconds - _MARGIN_SECONDS)
        ends.append(began + seconds)
        yield
        return move

    for _ in match.run_bots(think_then_rest):
        yield max(0.0, ends.pop() - time.monotonic()) if ends else None
