"""Measurements of raids, for the explore page."""

import random
from typing import Any

from vikinglib.engine.context import Context
from vikinglib.engine.game import Game
from vikinglib.viking_raiders import raids
from vikinglib.viking_raiders.bots.strategy import normal_move
from vikinglib.viking_raiders.cards import ITEMS, LEADERSHIP, without
from vikinglib.viking_raiders.game import RULESET, position
from vikinglib.viking_raiders.market import replace_in_market, restock
from vikinglib.viking_raiders.state import Raid, State
from vikinglib.viking_raiders.views import Facts


def raid_odds(cards: int, leadership: bool = False, mercenaries: int = 0) -> float:
    """The chance of a plain raid on a category with this many cards."""
    navy = " ".join((ITEMS[0] * cards)[:cards])
    state = position(tables=[LEADERSHIP * leadership, navy]).state
    return float(raids.odds(state, Raid("spring-raid", 0, 1, 0, mercenaries=mercenaries)))


def raids_in_game(seed: int, players: int = 2) -> list[dict[str, Any]]:
    """A row for each raid in a game between normal bots: the cards at stake and their mean VP."""
    game, rng, rows = Game.new(RULESET, players, seed), random.Random(seed), []
    while not game.is_over:
        state = game.state
        if isinstance(state.decision, raids.Pick) and state.raid and not state.raid.seized:
            values = [state.box.wares[card].vp for card in raids.prizes(state, state.raid)]
            rows.append({"cards": len(values), "vp": sum(values) / len(values)})
        game.play(normal_move(state, rng))
    return rows


def wins_with_gift(seed: int, card: str, players: int = 2) -> bool:
    """Whether a normal bot wins when it starts with this Market card. Seats take it in turns."""
    game, rng, seat = Game.new(RULESET, players, seed), random.Random(seed), seed % players
    if card:
        game = _with_gift(game, seat, card, rng)
    while not game.is_over:
        game.play(normal_move(game.state, rng))
    return seat in game.winners


def _with_gift(
    game: Game[State, Facts], seat: int, card: str, rng: random.Random
) -> Game[State, Facts]:
    state = game.state.copy()
    if card in state.supply:
        state.supply = without(state.supply, (card,))
    else:
        replace_in_market(state, card)
    state.lay(seat, card)
    restock(state, Context(rng))
    return game.scene(state)
