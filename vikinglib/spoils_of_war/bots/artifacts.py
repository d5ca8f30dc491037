"""When the bots use each artifact, and on what."""

from collections.abc import Callable

from vikinglib.spoils_of_war import components, effects, scoring, timing
from vikinglib.spoils_of_war.bots.rules_of_thumb import Judge
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.dice import FACES
from vikinglib.spoils_of_war.effects import ArtifactQuestion, CardQuestion
from vikinglib.spoils_of_war.reactions import Aim, Copy, artifact_moves
from vikinglib.spoils_of_war.scoring import LOKIS_GOLD, MIRROR
from vikinglib.spoils_of_war.state import CHALLENGER, DECLARER
from vikinglib.spoils_of_war.timing import Moment, Question

Wish = Callable[[Judge, Card, Moment], bool]
"""Whether to use a card that can be used."""
_WORTH_CANCELLING = 3.0
_DEAR_LYRE = 8.0
"""A Lyre worth this much, as part of a hoard, is not risked."""


def _side(judge: Judge) -> str:
    wager = judge.facts.wagers[judge.seat]
    return wager.side if wager else ""


def _always(judge: Judge, card: Card, moment: Moment) -> bool:
    return True


def _at_the_end(judge: Judge, card: Card, moment: Moment) -> bool:
    """Collectors' cards are best once every stash is complete."""
    return moment is Moment.END or card.power.is_continuous or not judge.style.is_calculating


def _wants_to_dig(judge: Judge, card: Card, moment: Moment) -> bool:
    return _at_the_end(judge, card, moment) and bool(timing.diggable(judge.facts, card))


def _on_own_bid(judge: Judge, card: Card, moment: Moment) -> bool:
    return moment is Moment.OWN_BID and judge.facts.bid is not None


def _late(judge: Judge) -> bool:
    return judge.facts.round == components.ROUNDS


def pivot_chance(judge: Judge) -> float:
    """The chance that turning one of its dice saves the round for this seat."""
    bid = judge.facts.bid
    assert bid
    matching = judge.dice.count(bid.face)
    if _side(judge) == DECLARER:
        helps, pivot = matching < len(judge.dice), bid.quantity - 1
    else:
        helps, pivot = matching > 0, bid.quantity
    decides = sum(judge.counts(bid.face, range(judge.facts.players))[pivot : pivot + 1])
    return helps * decides


def _wants_a_die_turned(judge: Judge, card: Card, moment: Moment) -> bool:
    return pivot_chance(judge) > (0.0 if _late(judge) else 0.22)


def _wants_more_dice(judge: Judge, card: Card, moment: Moment) -> bool:
    bid = judge.facts.bid
    assert bid
    short = bid.quantity - judge.facts.found(bid.face)
    return _side(judge) == DECLARER and (short == 1 or _late(judge))


def _wants_to_defect(judge: Judge, card: Card, moment: Moment) -> bool:
    wagers = [wager for wager in judge.facts.wagers if wager]
    against = sum(wager.gold for wager in wagers if wager.side != _side(judge))
    crowd = against / max(1, sum(wager.gold for wager in wagers))
    return judge.chance_of(_side(judge)) - 0.6 * (crowd - 0.5) < 0.5


def _wants_the_bid(judge: Judge, card: Card, moment: Moment) -> bool:
    is_next = judge.facts.turn == judge.seat
    return judge.chance_of(DECLARER) > (0.55 if is_next else 0.85)


def forfeit_chance(judge: Judge) -> float:
    """The chance that the bidder cannot answer the Singing Lyre."""
    bid, bidder = judge.facts.bid, judge.facts.bidder
    assert bid and bidder is not None
    return sum(judge.cup_counts(bidder, bid.face)[:2])


def _wants_to_ask(judge: Judge, card: Card, moment: Moment) -> bool:
    return forfeit_chance(judge) > 0.3 and judge.loss(judge.seat, card) < _DEAR_LYRE


def harm(judge: Judge, card: Card) -> float:
    """What cancelling a card would be worth."""
    facts = judge.facts
    owner = facts.find(card.number)[0]
    if owner == judge.seat:
        return -100.0
    worth = judge.ability_worth(card)
    if card.declared:
        plain = [c._replace(declared=None) if c is card else c for c in facts.stashes[owner]]
        worth += judge.standing(owner) - judge.stash_worth(plain)
    if card.number in facts.announced:
        wager = facts.wagers[owner]
        is_ally = wager is not None and wager.side != "" and wager.side == _side(judge)
        worth += -10 if is_ally and facts.step == 6 else 4
    return worth


def _wants_to_cancel(judge: Judge, card: Card, moment: Moment) -> bool:
    most = max(harm(judge, target) for target in timing.cancellable(judge.facts, card))
    return most > (0 if moment is Moment.END else _WORTH_CANCELLING)


def _copy_worth(judge: Judge, mirror: Card, model: Card, moment: Moment) -> float:
    copy = mirror._replace(copied=model.power, is_up=False)
    if model.power.is_continuous:
        return judge.ability_worth(copy)
    is_wanted = timing.fits(judge.facts, judge.seat, copy, moment) and _wishes(judge, copy, moment)
    return max(judge.ability_worth(copy), 3.0) if is_wanted else -1.0


def _wants_a_copy(judge: Judge, card: Card, moment: Moment) -> bool:
    best = max(
        _copy_worth(judge, card, model, moment) for model in timing.copyable(judge.facts, moment)
    )
    return best > (0 if moment is Moment.END else 2)


_WISHES: dict[str, Wish] = {
    "Dainsleif": _always,
    "Draupnir": lambda judge, *_: _late(judge) or max(map(judge.gain, judge.facts.spoils)) > 8,
    MIRROR: _wants_a_copy,
    "Heimdall's Spyglass": _always,
    **dict.fromkeys(timing.RAVENS, _always),
    "Idun's Gold Apple": _at_the_end,
    "Jarnglofar": _wants_to_dig,
    "Loki's Die": _wants_a_die_turned,
    LOKIS_GOLD: _at_the_end,
    "Loki's Mask": _wants_the_bid,
    "Lucky Dragon's Tooth": _always,
    timing.MEAD: _on_own_bid,
    "Megingjord": _wants_more_dice,
    timing.ORB: _always,
    timing.CHALICE: _wants_a_die_turned,
    "Odin's Eye": lambda judge, _, moment: moment is Moment.BEFORE_BIDS,
    timing.SAMPO: _wants_to_cancel,
    "Singing Lyre": _wants_to_ask,
    timing.STONES: lambda judge, *_: judge.rng.random() < 0.6,
    "Tarnkappe": lambda *_: False,  # See `artifact_to_use`: only when cornered.
    "Traitor's Dagger": _wants_to_defect,
}


def _wishes(judge: Judge, card: Card, moment: Moment) -> bool:
    return _WISHES[card.power.name](judge, card, moment)


def artifact_to_use(judge: Judge, is_cornered: bool = False) -> str | None:
    """`is_cornered` says that neither bidding nor challenging looks good."""
    decision = judge.view.decision
    assert isinstance(decision, Question) and decision.when
    for move, card in artifact_moves(judge.facts, judge.seat, decision.when).items():
        if move.startswith("use") and (
            _wishes(judge, card, decision.when) or (is_cornered and card.power.name == "Tarnkappe")
        ):
            return move
    return None


def answer(judge: Judge, question: ArtifactQuestion) -> str:
    """The best answer to an artifact's question."""
    if isinstance(question, CardQuestion):
        options = question.options(judge.facts)
        return max(options, key=lambda move: _card_merit(judge, question, options[move]))
    return max(judge.view.moves, key=lambda move: _merit(judge, question, move))


def _card_merit(judge: Judge, question: CardQuestion, card: Card) -> float:
    if isinstance(question, Aim):
        return harm(judge, card)
    if isinstance(question, Copy):
        return _copy_worth(judge, question.artifact(judge.facts), card, question.moment)
    if isinstance(question, effects.Peek):
        return card in judge.facts.spoils
    if isinstance(question, effects.Trade):
        return theft(judge, question.victim, card)
    return judge.gain(card)


def theft(judge: Judge, victim: int, card: Card) -> float:
    return judge.gain(card) + judge.loss(victim, card) / (judge.facts.players - 1)


def _merit(judge: Judge, question: ArtifactQuestion, move: str) -> float:
    facts = judge.facts
    numbers = [int(word) for word in move.split() if word.isdigit()]
    match question:
        case effects.Rob():
            victim = numbers[0]
            loot = max(theft(judge, victim, card) for card in timing.stealable(facts, victim))
            return loot + judge.standing(victim) / 20
        case effects.SpyDice():
            cup = facts.cups[numbers[0]]
            return 0 if cup.dice else cup.size + (numbers[0] == facts.bidder)
        case effects.SpyBet():
            return not facts.tied_side(numbers[0])
        case effects.GiveChalice():
            return -judge.standing(numbers[0])
        case effects.Reroll():
            # Lopsided dice tell their owner most, so the odd ones go.
            longest = max(FACES, key=judge.dice.count)
            return sum(-9 if die == longest else 9 - judge.dice.count(die) for die in numbers)
        case effects.TurnDie():
            assert facts.bid
            change = (numbers[1] == facts.bid.face) - (numbers[0] == facts.bid.face)
            return -change if _side(judge) == CHALLENGER else change
        case effects.Declare():
            held = scoring.counted_as(card.treasure for card in judge.stash)
            return scoring.bonuses([*held, effects.ITEMS[move]]).gold
    return move == "show"
