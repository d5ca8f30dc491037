"""When the bots use each artifact, and on what."""

from collections.abc import Callable

from vikinglib.spoils_of_war import components, effects, scoring, timing
from vikinglib.spoils_of_war.bots.valuation import Valuation
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.dice import FACES
from vikinglib.spoils_of_war.effects import ArtifactQuestion, CardQuestion
from vikinglib.spoils_of_war.reactions import Aim, Copy, artifact_moves
from vikinglib.spoils_of_war.scoring import LOKIS_GOLD, MIRROR
from vikinglib.spoils_of_war.state import CHALLENGER, DECLARER
from vikinglib.spoils_of_war.timing import Moment, Question

Wish = Callable[[Valuation, Card, Moment], bool]
"""Whether to use a card that can be used."""
_WORTH_CANCELLING = 3.0
_DEAR_LYRE = 8.0
"""A Lyre worth this much, as part of a hoard, is not risked."""


def _side(valuation: Valuation) -> str:
    wager = valuation.facts.wagers[valuation.seat]
    return wager.side if wager else ""


def _always(valuation: Valuation, card: Card, moment: Moment) -> bool:
    return True


def _at_the_end(valuation: Valuation, card: Card, moment: Moment) -> bool:
    """Collectors' cards are best once every stash is complete."""
    return moment is Moment.END or card.power.is_continuous or not valuation.style.is_calculating


def _wants_to_dig(valuation: Valuation, card: Card, moment: Moment) -> bool:
    return _at_the_end(valuation, card, moment) and bool(timing.diggable(valuation.facts, card))


def _on_own_bid(valuation: Valuation, card: Card, moment: Moment) -> bool:
    return moment is Moment.OWN_BID and valuation.facts.bid is not None


def _late(valuation: Valuation) -> bool:
    return valuation.facts.round == components.ROUNDS


def pivot_chance(valuation: Valuation) -> float:
    """The chance that turning one of its dice saves the round for this seat."""
    bid = valuation.facts.bid
    assert bid
    matching = valuation.dice.count(bid.face)
    if _side(valuation) == DECLARER:
        helps, pivot = matching < len(valuation.dice), bid.quantity - 1
    else:
        helps, pivot = matching > 0, bid.quantity
    decides = sum(valuation.counts(bid.face, range(valuation.facts.players))[pivot : pivot + 1])
    return helps * decides


def _wants_a_die_turned(valuation: Valuation, card: Card, moment: Moment) -> bool:
    return pivot_chance(valuation) > (0.0 if _late(valuation) else 0.22)


def _wants_more_dice(valuation: Valuation, card: Card, moment: Moment) -> bool:
    bid = valuation.facts.bid
    assert bid
    short = bid.quantity - valuation.facts.found(bid.face)
    return _side(valuation) == DECLARER and (short == 1 or _late(valuation))


def _wants_to_defect(valuation: Valuation, card: Card, moment: Moment) -> bool:
    wagers = [wager for wager in valuation.facts.wagers if wager]
    against = sum(wager.gold for wager in wagers if wager.side != _side(valuation))
    crowd = against / max(1, sum(wager.gold for wager in wagers))
    return valuation.chance_of(_side(valuation)) - 0.6 * (crowd - 0.5) < 0.5


def _wants_the_bid(valuation: Valuation, card: Card, moment: Moment) -> bool:
    is_next = valuation.facts.turn == valuation.seat
    return valuation.chance_of(DECLARER) > (0.55 if is_next else 0.85)


def forfeit_chance(valuation: Valuation) -> float:
    """The chance that the bidder cannot answer the Singing Lyre."""
    bid, bidder = valuation.facts.bid, valuation.facts.bidder
    assert bid and bidder is not None
    return sum(valuation.cup_counts(bidder, bid.face)[:2])


def _wants_to_ask(valuation: Valuation, card: Card, moment: Moment) -> bool:
    return forfeit_chance(valuation) > 0.3 and valuation.loss(valuation.seat, card) < _DEAR_LYRE


def harm(valuation: Valuation, card: Card) -> float:
    """What cancelling a card would be worth."""
    facts = valuation.facts
    owner = facts.find(card.number)[0]
    if owner == valuation.seat:
        return -100.0
    worth = valuation.ability_worth(card)
    if card.declared:
        plain = [c._replace(declared=None) if c is card else c for c in facts.stashes[owner]]
        worth += valuation.standing(owner) - valuation.stash_worth(plain)
    if card.number in facts.announced:
        wager = facts.wagers[owner]
        is_ally = wager is not None and wager.side != "" and wager.side == _side(valuation)
        worth += -10 if is_ally and facts.step == 6 else 4
    return worth


def _wants_to_cancel(valuation: Valuation, card: Card, moment: Moment) -> bool:
    most = max(harm(valuation, target) for target in timing.cancellable(valuation.facts, card))
    return most > (0 if moment is Moment.END else _WORTH_CANCELLING)


def _copy_worth(valuation: Valuation, mirror: Card, model: Card, moment: Moment) -> float:
    copy = mirror._replace(copied=model.power, is_up=False)
    if model.power.is_continuous:
        return valuation.ability_worth(copy)
    is_wanted = timing.fits(valuation.facts, valuation.seat, copy, moment) and _wishes(
        valuation, copy, moment
    )
    return max(valuation.ability_worth(copy), 3.0) if is_wanted else -1.0


def _wants_a_copy(valuation: Valuation, card: Card, moment: Moment) -> bool:
    best = max(
        _copy_worth(valuation, card, model, moment)
        for model in timing.copyable(valuation.facts, moment)
    )
    return best > (0 if moment is Moment.END else 2)


_WISHES: dict[str, Wish] = {
    "Dainsleif": _always,
    "Draupnir": lambda valuation, *_: (
        _late(valuation) or max(map(valuation.gain, valuation.facts.spoils)) > 8
    ),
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
    "Odin's Eye": lambda valuation, _, moment: moment is Moment.BEFORE_BIDS,
    timing.SAMPO: _wants_to_cancel,
    "Singing Lyre": _wants_to_ask,
    timing.STONES: lambda valuation, *_: valuation.rng.random() < 0.6,
    "Tarnkappe": lambda *_: False,  # See `artifact_to_use`: only when cornered.
    "Traitor's Dagger": _wants_to_defect,
}


def _wishes(valuation: Valuation, card: Card, moment: Moment) -> bool:
    return _WISHES[card.power.name](valuation, card, moment)


def artifact_to_use(valuation: Valuation, is_cornered: bool = False) -> str | None:
    """`is_cornered` says that neither bidding nor challenging looks good."""
    decision = valuation.view.decision
    assert isinstance(decision, Question) and decision.when
    for move, card in artifact_moves(valuation.facts, valuation.seat, decision.when).items():
        if move.startswith("use") and (
            _wishes(valuation, card, decision.when)
            or (is_cornered and card.power.name == "Tarnkappe")
        ):
            return move
    return None


def answer(valuation: Valuation, question: ArtifactQuestion) -> str:
    """The best answer to an artifact's question."""
    if isinstance(question, CardQuestion):
        options = question.options(valuation.facts)
        return max(options, key=lambda move: _card_merit(valuation, question, options[move]))
    return max(valuation.view.moves, key=lambda move: _merit(valuation, question, move))


def _card_merit(valuation: Valuation, question: CardQuestion, card: Card) -> float:
    if isinstance(question, Aim):
        return harm(valuation, card)
    if isinstance(question, Copy):
        return _copy_worth(valuation, question.artifact(valuation.facts), card, question.moment)
    if isinstance(question, effects.Peek):
        return card in valuation.facts.spoils
    if isinstance(question, effects.Trade):
        return theft(valuation, question.victim, card)
    return valuation.gain(card)


def theft(valuation: Valuation, victim: int, card: Card) -> float:
    return valuation.gain(card) + valuation.loss(victim, card) / (valuation.facts.players - 1)


def _merit(valuation: Valuation, question: ArtifactQuestion, move: str) -> float:
    facts = valuation.facts
    numbers = [int(word) for word in move.split() if word.isdigit()]
    match question:
        case effects.SearchStash():
            victim = numbers[0]
            loot = max(theft(valuation, victim, card) for card in timing.stealable(facts, victim))
            return loot + valuation.standing(victim) / 20
        case effects.SpyDice():
            cup = facts.cups[numbers[0]]
            return 0 if cup.dice else cup.size + (numbers[0] == facts.bidder)
        case effects.SpyBet():
            return not facts.tied_side(numbers[0])
        case effects.GiveChalice():
            return -valuation.standing(numbers[0])
        case effects.Reroll():
            # Lopsided dice tell their owner most, so the odd ones go.
            longest = max(FACES, key=valuation.dice.count)
            return sum(-9 if die == longest else 9 - valuation.dice.count(die) for die in numbers)
        case effects.TurnDie():
            assert facts.bid
            change = (numbers[1] == facts.bid.face) - (numbers[0] == facts.bid.face)
            return -change if _side(valuation) == CHALLENGER else change
        case effects.Declare():
            held = scoring.counted_as(card.treasure for card in valuation.stash)
            return scoring.bonuses([*held, effects.ITEMS[move]]).gold
    return move == "show"
