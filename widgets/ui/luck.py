"""Where every page gets its seeds, and how long it lets a bot think.

Seeds cannot be guessed, unless whoever starts the app sets VIKINGS_SEED to make pages repeat.
"""

import os
import random
from typing import Any

from vikinglib.bots.budget import within
from vikinglib.bots.players import Player, think
from vikinglib.engine.game import Game
from vikinglib.engine.work import T, Work

_SECONDS_TO_THINK = 0.8
_SEED = os.environ.get("VIKINGS_SEED")
source = random.Random(_SEED) if _SEED else random.SystemRandom()


def new_seed() -> int:
    return source.getrandbits(52)


def promptly(thinking: Work[T], seconds: float = _SECONDS_TO_THINK) -> Work[T]:
    """Cuts a search short on a slow machine, unless pages are to repeat."""
    is_live = isinstance(source, random.SystemRandom)
    return within(seconds, thinking) if is_live else thinking


def think_promptly(bot: Player, game: Game[Any, Any]) -> Work[str]:
    return promptly(think(bot, game, new_seed()))
