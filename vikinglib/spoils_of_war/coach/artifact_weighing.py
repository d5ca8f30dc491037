"""The chance to win after using an artifact, or answering its question."""

from vikinglib.spoils_of_war import components, effects, odds, scoring, timing
from vikinglib.spoils_of_war.bots import rules_of_thumb, strategy
from vikinglib.spoils_of_war.bots.valuation import Valuation
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.coach.forecast import USUAL_LUCK, Forecast
from vikinglib.spoils_of_war.effects import ArtifactQuestion
from vikinglib.spoils_of_war.reactions import UNUSED, Aim, Copy
from vikinglib.spoils_of_war.state import DECLARER
from vikinglib.spoils_of_war.timing import Moment

_INSIGHT = 0.02
"""What an extra die, a re-roll or a look at a secret adds to the chance of winning a round."""
_INSIGHTFUL = ("Heimdall's Spyglass", "Lucky Dragon's Tooth", timing.ORB, *timing.RAVENS)


def with_artifacts(
    forecast: Forecast, artifacts: dict[str, Card], moment: Moment, without: float
) -> dict[str, float]:
    """After one artifact the seat is asked again, so the order of its uses does not matter."""
    usual = forecast.chance()
    edges = {
        move: (
            _used(forecast, card, moment, without)
            if move.startswith("use")
            else forecast.chance(gold=0.0 if card.face.is_continuous else -_kept(forecast, card))
        )
        - usual
        for move, card in artifacts.items()
    }
    gains = sum(max(edge, 0.0) for edge in edges.values())
    return {
        move: min(1.0, max(0.0, without + gains + min(edge, 0.0))) for move, edge in edges.items()
    }


def _kept(forecast: Forecast, card: Card) -> float:
    """What a one-time ability is worth if it is saved for later."""
    is_too_late = forecast.facts.step > components.STEPS or (
        forecast.facts.round == components.ROUNDS
        and timing.TIMINGS[card.power.name].moment is not None
    )
    return (
        0.0 if card.power.is_continuous or is_too_late else forecast.valuation.ability_worth(card)
    )


def _used(forecast: Forecast, card: Card, moment: Moment, without: float) -> float:
    """The chance after using an ability now, if `forecast.chance()` is that of saving it."""
    valuation, facts, name = forecast.valuation, forecast.facts, card.power.name
    luck, gold, kept = forecast.luck, 0.0, _kept(forecast, card)
    if name == scoring.MIRROR:
        models = timing.copyable(facts, moment)
        return max(_copied(forecast, card, model, moment) for model in models)
    if name in _INSIGHTFUL:
        luck, kept = luck + _INSIGHT, 0.0
    elif name in ("Loki's Die", timing.CHALICE):
        luck += rules_of_thumb.pivot_chance(valuation)
        gold = -luck * valuation.loss(forecast.seat, card) * (name == timing.CHALICE)
    elif name == "Megingjord" and facts.bid:
        short = facts.bid.quantity - facts.found(facts.bid.face)
        holds = float(odds.at_least(short, effects.MEGINGJORD_DICE))
        luck = holds if forecast.side == DECLARER else 1 - holds
    elif name == "Traitor's Dagger":
        luck = 1 - luck
    elif name == "Loki's Mask" and facts.bid:
        luck += strategy.bid_chances(valuation, [facts.bid])[facts.bid] - strategy.FREE_CHOICE
    elif name == "Tarnkappe":
        return forecast.chance() + forecast.chance(USUAL_LUCK, -kept) - without
    elif name == "Singing Lyre":
        pays = rules_of_thumb.forfeit_chance(valuation)
        gold = pays * effects.LYRE_FORFEIT - (1 - pays) * valuation.loss(forecast.seat, card)
    elif name == "Draupnir":
        gold = max(map(valuation.gain, facts.spoils))
    elif name == timing.SAMPO:
        gold = max(_cancelled(valuation, target) for target in timing.cancellable(facts, card))
    elif name == "Dainsleif" or moment is Moment.END:
        gold = _collected(valuation, card)
    elif name != "Jarnglofar" or timing.diggable(facts, card):
        kept = 0.0  # It is as good now as later, for all that can be told.
    return forecast.chance(luck, gold - kept)


def _collected(valuation: Valuation, card: Card) -> float:
    """The gold that an artifact brings by way of another card."""
    facts, name = valuation.facts, card.power.name
    if name in ("Dainsleif", "Idun's Gold Apple"):
        loot = max(
            _robbed(valuation, victim) for victim in timing.robbable(facts, valuation.seat, name)
        )
        given = (
            valuation.loss(valuation.seat, card) - valuation.ability_worth(card) * card.is_unspent
        )
        return loot - given
    if name == "Jarnglofar":
        worth = valuation.ability_worth(card._replace(is_up=False))
        return worth * bool(timing.diggable(facts, card))
    if name == scoring.LOKIS_GOLD:
        return scoring.best_declarations(held.treasure for held in valuation.stash)[1]
    return 0.0


def _robbed(valuation: Valuation, victim: int) -> float:
    return max(
        rules_of_thumb.theft(valuation, victim, card)
        for card in timing.stealable(valuation.facts, victim)
    )


def _cancelled(valuation: Valuation, card: Card) -> float:
    if card in valuation.stash:
        return -valuation.ability_worth(card) - scoring.PARTIAL_SET * bool(card.declared)
    return rules_of_thumb.harm(valuation, card) / (valuation.facts.players - 1)


def _copied(forecast: Forecast, mirror: Card, model: Card, moment: Moment) -> float:
    copy, kept = mirror._replace(copied=model.power, is_up=False), _kept(forecast, mirror)
    if model.power.is_continuous:
        return forecast.chance(gold=forecast.valuation.ability_worth(copy) - kept)
    if timing.wastes_mirror(forecast.facts, forecast.seat, mirror, model, moment):
        return forecast.chance(gold=-kept)
    return _used(forecast, copy, moment, forecast.chance())


def answered(forecast: Forecast, question: ArtifactQuestion, move: str) -> float:
    """Looks and re-rolls are not told apart: one choice is as good as another."""
    valuation, facts, words = forecast.valuation, forecast.facts, move.split()
    match question:
        case Copy() if move.endswith(UNUSED):
            return forecast.chance(gold=-_kept(forecast, question.artifact(facts)))
        case Copy():
            model = question.options(facts)[move]
            return _copied(forecast, question.artifact(facts), model, question.moment)
        case Aim():
            return forecast.chance(gold=_cancelled(valuation, question.options(facts)[move]))
        case effects.TakeUnpicked():
            return forecast.chance(gold=valuation.gain(question.options(facts)[move]))
        case effects.Trade():
            loot = question.options(facts)[move]
            return forecast.chance(gold=rules_of_thumb.theft(valuation, question.victim, loot))
        case effects.SearchStash():
            return forecast.chance(gold=_robbed(valuation, int(words[1])))
        case effects.Declare():
            card = question.artifact(facts)
            named = card._replace(declared=effects.ITEMS[move])
            stash = [named if held == card else held for held in valuation.stash]
            return forecast.chance(
                gold=valuation.stash_worth(stash) - valuation.stash_worth(valuation.stash)
            )
        case effects.TurnDie() if facts.bid:
            change = (int(words[3]) == facts.bid.face) - (int(words[1]) == facts.bid.face)
            holds = valuation.chance(
                facts.bid._replace(quantity=max(0, facts.bid.quantity - change))
            )
            return forecast.chance(holds if forecast.side == DECLARER else 1 - holds)
        case effects.AnswerLyre():
            lyre = valuation.gain(question.artifact(facts))
            return forecast.chance(gold=lyre if move == "show" else -effects.LYRE_FORFEIT)
    return forecast.chance()
