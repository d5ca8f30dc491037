"""Each seat's chance to win. `python -m tools.fit_gone_wild` fits the constants."""

import math
from collections.abc import Sequence

from vikinglib.bots.shares import shares
from vikinglib.vikings_gone_wild.coach import features
from vikinglib.vikings_gone_wild.coach.features import Features
from vikinglib.vikings_gone_wild.expansions import ragnarok
from vikinglib.vikings_gone_wild.state import State

_VP_FOR = {
    "attack": 0.217,
    "defense": 0.278,
    "income": 0.271,
    "vp": 0.54,
    "produce": 0.446,
    "storing": 0.066,
    "walls": 0.006,
    "room": 0.825,
    "elements": 0.388,
    "turn": 0.834,
    "might": 0.336,
    "funds": 0.367,
    "guards": 0.295,
    "savings": 0.12,
    "missions": 1.0,
    "bonuses": 0.978,
}
_LAST_SPREAD, _SPREAD_GROWTH = 2.4, 1.8
_LOG_ODDS_FOR = {
    "slack": 3.032,
    "army": 3.441,
    "track": 0.641,
    "horns": 0.152,
    "boss": 0.078,
    "menace": 0.159,
    "objectives": 1.106,
    "attack": 0.585,
    "defense": 0.095,
    "produce": 0.692,
    "might": 0.291,
    "funds": 0.105,
    "time": 0.395,
    "players": 0.442,
}
_BASE_LOG_ODDS = -7.35


def _total(found: Features, weights: Features) -> float:
    return sum([weights[name] * value for name, value in found.items()])


def estimate(state: State) -> Sequence[float]:
    seats = range(len(state.clans))
    if ragnarok.ARMY in state.rows:
        log_odds = _BASE_LOG_ODDS + _total(features.cooperation(state), _LOG_ODDS_FOR)
        return [(1 + math.tanh(log_odds / 2)) / 2 for _ in seats]
    hopes = (_total(side, _VP_FOR) for side in features.rivalry(state))
    scores = [vp + hope for vp, hope in zip(features.banked(state), hopes, strict=True)]
    spread = _LAST_SPREAD + _SPREAD_GROWTH * math.sqrt(features.rounds_to_come(state))
    chances = shares(scores, spread)
    return [chances[min(state.side(seat))] for seat in seats]
