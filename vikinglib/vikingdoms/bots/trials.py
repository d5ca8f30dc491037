"""Games in which a coin toss, not the poorer tile, decides who starts.

In real games the two always go together, so their effects could not be told apart.
"""

import random
from typing import Any

from vikinglib.bots import Bot
from vikinglib.engine.game import Game
from vikinglib.engine.view import View
from vikinglib.vikingdoms.board import raiding_moves
from vikinglib.vikingdoms.game import RULESET
from vikinglib.vikingdoms.raids import Raid
from vikinglib.vikingdoms.steps import ChooseStart
from vikinglib.vikingdoms.views import Facts

BEGINNER = "beginner"


def _beginner(view: View[Facts], rng: random.Random) -> str:
    """Takes the richer tile, never builds a raid for the opponent, and otherwise guesses."""
    if isinstance(view.decision, Raid):
        richer = max(view.facts.islands[view.facts.marker], key=lambda tile: tile.coins)
        return f"take {richer.name}"
    gifts = raiding_moves(view.facts.board, 1 - (view.seat or 0))
    return rng.choice([move for move in view.moves if move not in gifts] or view.moves)


def trial(seed: int, players: str = BEGINNER) -> list[dict[str, Any]]:
    """One game between beginners or two bots of a level, as a row for each player."""
    rng = random.Random(seed)
    dealt = Game.new(RULESET, seed=seed)
    first, state = rng.randrange(2), dealt.state.copy()
    state.stack = [ChooseStart(first)]
    game = dealt.scene(state)
    bot = None if players == BEGINNER else Bot(players, seed)
    while not game.is_over:
        view = game.view(game.to_move)
        game.play(bot.choose(view) if bot else _beginner(view, rng))
    tiles = [territory[0] for territory in dealt.state.territories]
    return [
        {
            "moved first": seat == first,
            "building": tile.building,
            "coin lead": tile.coins - tiles[1 - seat].coins,
            "won": float(seat in game.winners) if game.winners else 0.5,
        }
        for seat, tile in enumerate(tiles)
    ]
