"""The chance to win that each move leaves, worked out from odds and gold, with no sampling."""

import random
from collections.abc import Sequence

from vikinglib.engine.steps import PASS
from vikinglib.engine.view import View
from vikinglib.engine.work import Work
from vikinglib.spoils_of_war.bidding import CHALLENGE, Bet, Turn
from vikinglib.spoils_of_war.bots import strategy
from vikinglib.spoils_of_war.coach.artifact_weighing import answered, with_artifacts
from vikinglib.spoils_of_war.coach.forecast import Forecast
from vikinglib.spoils_of_war.dice import read_bid
from vikinglib.spoils_of_war.effects import ArtifactQuestion
from vikinglib.spoils_of_war.reactions import artifact_moves
from vikinglib.spoils_of_war.state import CHALLENGER, DECLARER
from vikinglib.spoils_of_war.steps import Pick
from vikinglib.spoils_of_war.timing import Moment, Question
from vikinglib.spoils_of_war.views import Facts

_BOLDEST = 25
"""No higher stake is suggested: too little is known of rivals' bets to justify one."""


def weigh(
    view: View[Facts], moves: Sequence[str], effort: int, rng: random.Random
) -> Work[dict[str, float]]:
    """A few milliseconds give the whole answer, so a glance is as good as a long look."""
    forecast, question = Forecast(view), view.decision
    assert isinstance(question, Question)
    yield
    if isinstance(question, ArtifactQuestion):
        return {move: answered(forecast, question, move) for move in view.moves}
    if isinstance(question, Bet):
        return _bets(forecast, moves)
    artifacts = artifact_moves(view.facts, forecast.seat, question.when) if question.when else {}
    if isinstance(question, Turn):
        found = _calls(forecast, moves)
    elif isinstance(question, Pick):
        hauls = forecast.valuation.hauls(question)
        found = {move: forecast.chance(gold=gain) for move, gain in hauls.items()}
    else:
        found = {move: forecast.chance() for move in view.moves if move not in artifacts}
    yield
    if question.when:
        found |= with_artifacts(forecast, artifacts, question.when, max(found.values()))
    if question.when is Moment.END and view.facts.has_hidden_artifacts:
        found[PASS] = max(found.values())  # everyone is asked again after the reveal
    return found


def _calls(forecast: Forecast, moves: Sequence[str]) -> dict[str, float]:
    valuation = forecast.valuation
    bids = dict.fromkeys([*strategy.likely_bids(valuation), *filter(None, map(read_bid, moves))])
    lucks = {bid.move: luck for bid, luck in strategy.bid_chances(valuation, list(bids)).items()}
    if forecast.facts.bid:
        lucks[CHALLENGE] = valuation.chance_of(CHALLENGER)
    return {move: forecast.chance(luck) for move, luck in lucks.items()}


def _bets(forecast: Forecast, moves: Sequence[str]) -> dict[str, float]:
    holds, found = strategy.trust(forecast.valuation), {}
    as_chief, later = (
        forecast.with_gold(0, gain) for gain in (forecast.chiefs_haul, forecast.later_haul)
    )
    for move in forecast.view.moves:
        _, side, gold = move.split()
        if int(gold) > _BOLDEST and move not in moves:
            continue
        luck = min(holds if side == DECLARER else 1 - holds, strategy.SUREST)
        leads = strategy.outbids(forecast.valuation, side, int(gold))
        won = leads * as_chief + (1 - leads) * later
        found[move] = luck * won + (1 - luck) * forecast.with_gold(0, -int(gold))
    return found
