"""The chance to win that each move leaves, worked out from odds and gold, with no sampling."""

from vikinglib.engine.steps import PASS
from vikinglib.engine.view import View
from vikinglib.engine.work import Work
from vikinglib.spoils_of_war.bidding import CHALLENGE, Bet, Turn
from vikinglib.spoils_of_war.bots import strategy
from vikinglib.spoils_of_war.coach.artifact_weighing import answered, with_artifacts
from vikinglib.spoils_of_war.coach.scales import Scales
from vikinglib.spoils_of_war.dice import read_bid
from vikinglib.spoils_of_war.effects import ArtifactQuestion
from vikinglib.spoils_of_war.reactions import artifact_moves
from vikinglib.spoils_of_war.state import CHALLENGER, DECLARER
from vikinglib.spoils_of_war.steps import Pick
from vikinglib.spoils_of_war.timing import Moment, Question
from vikinglib.spoils_of_war.views import Facts

_BOLDEST = 25
"""No higher stake is suggested: too little is known of rivals' bets to justify one."""


def weigh(view: View[Facts], moves: list[str]) -> Work[dict[str, float]]:
    scales, question = Scales(view), view.decision
    assert isinstance(question, Question)
    yield
    if isinstance(question, ArtifactQuestion):
        return {move: answered(scales, question, move) for move in view.moves}
    if isinstance(question, Bet):
        return _bets(scales, moves)
    artifacts = artifact_moves(view.facts, scales.seat, question.when) if question.when else {}
    if isinstance(question, Turn):
        found = _calls(scales, moves)
    elif isinstance(question, Pick):
        hauls = scales.judge.hauls(question)
        found = {move: scales.chance(gold=gain) for move, gain in hauls.items()}
    else:
        found = {move: scales.chance() for move in view.moves if move not in artifacts}
    yield
    if question.when:
        found |= with_artifacts(scales, artifacts, question.when, max(found.values()))
    if question.when is Moment.END and view.facts.has_hidden_artifacts:
        found[PASS] = max(found.values())  # everyone is asked again after the reveal
    return found


def _calls(scales: Scales, moves: list[str]) -> dict[str, float]:
    judge = scales.judge
    bids = dict.fromkeys([*strategy.likely_bids(judge), *filter(None, map(read_bid, moves))])
    lucks = {bid.move: luck for bid, luck in strategy.outlooks(judge, list(bids)).items()}
    if scales.facts.bid:
        lucks[CHALLENGE] = judge.chance_of(CHALLENGER)
    return {move: scales.chance(luck) for move, luck in lucks.items()}


def _bets(scales: Scales, moves: list[str]) -> dict[str, float]:
    holds, found = strategy.trust(scales.judge), {}
    as_chief, later = (
        scales.with_gold(0, gain) for gain in (scales.chiefs_haul, scales.later_haul)
    )
    for move in scales.view.moves:
        _, side, gold = move.split()
        if int(gold) > _BOLDEST and move not in moves:
            continue
        luck = min(holds if side == DECLARER else 1 - holds, strategy.SUREST)
        leads = strategy.outbids(scales.judge, side, int(gold))
        won = leads * as_chief + (1 - leads) * later
        found[move] = luck * won + (1 - luck) * scales.with_gold(0, -int(gold))
    return found
