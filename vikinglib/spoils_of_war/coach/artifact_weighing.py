"""The chance to win after using an artifact, or answering its question."""

from vikinglib.spoils_of_war import components, effects, odds, scoring, timing
from vikinglib.spoils_of_war.bots import artifacts as tactics
from vikinglib.spoils_of_war.bots import strategy
from vikinglib.spoils_of_war.bots.rules_of_thumb import Judge
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.coach.scales import USUAL_LUCK, Scales
from vikinglib.spoils_of_war.effects import ArtifactQuestion
from vikinglib.spoils_of_war.reactions import Aim, Copy
from vikinglib.spoils_of_war.state import DECLARER
from vikinglib.spoils_of_war.timing import Moment

_INSIGHT = 0.02
"""What an extra die, a re-roll or a look at a secret adds to the chance of winning a round."""
_INSIGHTFUL = ("Heimdall's Spyglass", "Lucky Dragon's Tooth", timing.ORB, *timing.RAVENS)


def with_artifacts(
    scales: Scales, artifacts: dict[str, Card], moment: Moment, without: float
) -> dict[str, float]:
    """After one artifact the seat is asked again, so the order of its uses does not matter."""
    usual = scales.chance()
    edges = {
        move: (
            _used(scales, card, moment, without)
            if move.startswith("use")
            else scales.chance(gold=0.0 if card.face.is_continuous else -_kept(scales, card))
        )
        - usual
        for move, card in artifacts.items()
    }
    gains = sum(max(edge, 0.0) for edge in edges.values())
    return {
        move: min(1.0, max(0.0, without + gains + min(edge, 0.0))) for move, edge in edges.items()
    }


def _kept(scales: Scales, card: Card) -> float:
    """What a one-time ability is worth if it is saved for later."""
    is_too_late = scales.facts.step > components.STEPS or (
        scales.facts.round == components.ROUNDS
        and timing.TIMINGS[card.power.name].moment is not None
    )
    return 0.0 if card.power.is_continuous or is_too_late else scales.judge.ability_worth(card)


def _used(scales: Scales, card: Card, moment: Moment, without: float) -> float:
    """The chance after using an ability now, if `scales.chance()` is that of saving it."""
    judge, facts, name = scales.judge, scales.facts, card.power.name
    luck, gold, kept = scales.luck, 0.0, _kept(scales, card)
    if name == scoring.MIRROR:
        models = timing.copyable(facts, moment)
        return max(_copied(scales, card, model, moment) for model in models)
    if name in _INSIGHTFUL:
        luck, kept = luck + _INSIGHT, 0.0
    elif name in ("Loki's Die", timing.CHALICE):
        luck += tactics.pivot_chance(judge)
        gold = -luck * judge.loss(scales.seat, card) * (name == timing.CHALICE)
    elif name == "Megingjord" and facts.bid:
        short = facts.bid.quantity - facts.found(facts.bid.face)
        holds = float(odds.at_least(short, effects.MEGINGJORD_DICE))
        luck = holds if scales.side == DECLARER else 1 - holds
    elif name == "Traitor's Dagger":
        luck = 1 - luck
    elif name == "Loki's Mask" and facts.bid:
        luck += strategy.outlooks(judge, [facts.bid])[facts.bid] - strategy.FREE_CHOICE
    elif name == "Tarnkappe":
        return scales.chance() + scales.chance(USUAL_LUCK, -kept) - without
    elif name == "Singing Lyre":
        pays = tactics.forfeit_chance(judge)
        gold = pays * effects.LYRE_FORFEIT - (1 - pays) * judge.loss(scales.seat, card)
    elif name == "Draupnir":
        gold = max(map(judge.gain, facts.spoils))
    elif name == timing.SAMPO:
        gold = max(_cancelled(judge, target) for target in timing.cancellable(facts, card))
    elif name == "Dainsleif" or moment is Moment.END:
        gold = _collected(judge, card)
    elif name != "Jarnglofar" or timing.diggable(facts, card):
        kept = 0.0  # It is as good now as later, for all that can be told.
    return scales.chance(luck, gold - kept)


def _collected(judge: Judge, card: Card) -> float:
    """The gold that an artifact brings by way of another card."""
    facts, name = judge.facts, card.power.name
    if name in ("Dainsleif", "Idun's Gold Apple"):
        loot = max(_robbed(judge, victim) for victim in timing.robbable(facts, judge.seat, name))
        given = judge.loss(judge.seat, card) - judge.ability_worth(card) * card.is_unspent
        return loot - given
    if name == "Jarnglofar":
        worth = judge.ability_worth(card._replace(is_up=False))
        return worth * bool(timing.diggable(facts, card))
    if name == scoring.LOKIS_GOLD:
        return scoring.best_declarations(held.treasure for held in judge.stash)[1]
    return 0.0


def _robbed(judge: Judge, victim: int) -> float:
    return max(tactics.theft(judge, victim, card) for card in timing.stealable(judge.facts, victim))


def _cancelled(judge: Judge, card: Card) -> float:
    if card in judge.stash:
        return -judge.ability_worth(card) - scoring.PARTIAL_SET * bool(card.declared)
    return tactics.harm(judge, card) / (judge.facts.players - 1)


def _copied(scales: Scales, mirror: Card, model: Card, moment: Moment) -> float:
    copy, kept = mirror._replace(copied=model.power, is_up=False), _kept(scales, mirror)
    if model.power.is_continuous:
        return scales.chance(gold=scales.judge.ability_worth(copy) - kept)
    if timing.wastes_mirror(scales.facts, scales.seat, mirror, model, moment):
        return scales.chance(gold=-kept)
    return _used(scales, copy, moment, scales.chance())


def answered(scales: Scales, question: ArtifactQuestion, move: str) -> float:
    """Looks and re-rolls are not told apart: one choice is as good as another."""
    judge, facts, words = scales.judge, scales.facts, move.split()
    match question:
        case Copy():
            model = question.options(facts)[move]
            return _copied(scales, question.artifact(facts), model, question.moment)
        case Aim():
            return scales.chance(gold=_cancelled(judge, question.options(facts)[move]))
        case effects.Glean():
            return scales.chance(gold=judge.gain(question.options(facts)[move]))
        case effects.Trade():
            loot = question.options(facts)[move]
            return scales.chance(gold=tactics.theft(judge, question.victim, loot))
        case effects.Rob():
            return scales.chance(gold=_robbed(judge, int(words[1])))
        case effects.Declare():
            card = question.artifact(facts)
            named = card._replace(declared=effects.ITEMS[move])
            stash = [named if held == card else held for held in judge.stash]
            return scales.chance(gold=judge.stash_worth(stash) - judge.stash_worth(judge.stash))
        case effects.TurnDie() if facts.bid:
            change = (int(words[3]) == facts.bid.face) - (int(words[1]) == facts.bid.face)
            holds = judge.chance(facts.bid._replace(quantity=max(0, facts.bid.quantity - change)))
            return scales.chance(holds if scales.side == DECLARER else 1 - holds)
        case effects.AnswerLyre():
            lyre = judge.gain(question.artifact(facts))
            return scales.chance(gold=lyre if move == "show" else -effects.LYRE_FORFEIT)
    return scales.chance()
