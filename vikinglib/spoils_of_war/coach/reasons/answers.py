"""Why to answer an artifact's question one way or another."""

from vikinglib.engine.context import who
from vikinglib.engine.text import percent
from vikinglib.spoils_of_war import effects, odds, rules, scoring, timing
from vikinglib.spoils_of_war.bots.card_worth import score_added
from vikinglib.spoils_of_war.cards import Card, slug
from vikinglib.spoils_of_war.coach import phrases
from vikinglib.spoils_of_war.coach.reasons import benefits
from vikinglib.spoils_of_war.dice import FACES, dice_of
from vikinglib.spoils_of_war.effects import ArtifactQuestion, CardQuestion
from vikinglib.spoils_of_war.reactions import UNUSED, Aim, Copy
from vikinglib.spoils_of_war.views import Facts


def reason(facts: Facts, question: ArtifactQuestion, move: str) -> str:
    if move.endswith(UNUSED):
        return "The Mirror is spent and does nothing, so no thief can use it either."
    if isinstance(question, CardQuestion):
        return _card_answer(facts, question, question.options(facts)[move])
    return _answer(facts, question, move)


def _card_text(card: Card) -> str:
    return rules.RULES[slug(card.power.name)].partition(": ")[2]


def _card_answer(facts: Facts, question: CardQuestion, card: Card) -> str:
    seat, own = question.seat, question.artifact(facts)
    if isinstance(question, effects.TakeUnpicked):
        return benefits.card_gain(facts, seat, card) + benefits.bonus_in_reach(facts, seat, card)
    if isinstance(question, effects.Peek) and card in facts.spoils:
        if facts.round_winners and seat not in facts.round_winners:
            return "You learn what it is, and will know it if a winner takes it."
        return "It is among this round's spoils, so you will know whether it is worth picking."
    owner = facts.find(card.number)[0]
    if isinstance(question, effects.Trade):
        return benefits.swap(facts, seat, own, card)
    if isinstance(question, Copy):
        if question.wastes(facts, card):
            return "That ability cannot work now, so the copy would be lost."
        if card.power.is_continuous and not benefits.is_usable_later(facts, card):
            return f"You get its ability for what is left of this last round: {_card_text(card)}"
        lasts = (
            "You get its ability, once a round" if card.power.is_continuous else "It works at once"
        )
        return f"{lasts}: {_card_text(card)}"
    if isinstance(question, Aim):
        whose = "Your own" if owner == seat else f"{who(owner)}'s"
        if card.declared:
            return f"{whose} card stops counting as {card.declared} for sets and hoards."
        stop = "is stopped before it works" if card.number in facts.announced else "stops for good"
        return f"{whose} ability {stop}. Its rule: {_card_text(card)}"
    return f"You learn which ability {who(owner)} is holding back."


def _answer(facts: Facts, question: ArtifactQuestion, move: str) -> str:
    seat, bid, card = question.seat, facts.bid, question.artifact(facts)
    numbers = [int(word) for word in move.split() if word.isdigit()]
    match question:
        case effects.SearchStash():
            return benefits.best_swap(facts, seat, card, timing.stealable(facts, numbers[0]))
        case effects.SpyDice():
            cup, name = facts.cups[numbers[0]], who(numbers[0])
            if cup.dice:
                return f"You have already seen {name}'s dice, so you would learn nothing."
            bluff = ", and whether their bid is a bluff" * (numbers[0] == facts.bidder)
            return f"You see all {cup.size} of {name}'s dice{bluff}."
        case effects.SpyBet():
            if side := facts.tied_side(numbers[0]):
                return f"{who(numbers[0])} is the {side.title()}, so you learn only their stake."
            return f"{who(numbers[0])} could back either side, so their choice hints at their dice."
        case effects.GiveChalice():
            stash = facts.stashes[numbers[0]]
            return (
                f"{who(numbers[0])} shows {score_added((), stash)} gold in cards and bonuses, "
                f"and the Chalice adds {score_added(stash, [card])}."
            )
        case effects.Reroll():
            return _reroll(facts.cups[seat].dice, numbers)
        case effects.TurnDie() if bid:
            change = (numbers[1] == bid.face) - (numbers[0] == bid.face)
            count = dice_of(facts.cups[seat].dice.count(bid.face) + change, bid.face)
            return f"You would have {count}, which {benefits.turned(facts, seat, change)}."
        case effects.Declare():
            held = phrases.items_of(facts.stashes[seat])
            named = [*held, effects.ITEMS[move]]
            if gain := scoring.bonuses(named).gold - scoring.bonuses(held).gold:
                return f"That makes {phrases.new_bonuses(held, named)}, for {gain} more gold."
            return "That earns no bonus with the cards you hold now."
    if move == "show":
        return (
            "You pay nothing and win the Lyre, "
            f"which adds {score_added(facts.stashes[seat], [card])} gold to your total."
        )
    paid = min(effects.LYRE_FORFEIT, facts.gold[seat] or 0)
    return f"It costs you {paid} gold, but your dice stay secret."


def _reroll(dice: tuple[int, ...], rolled: list[int]) -> str:
    face = max(FACES, key=lambda face: dice.count(face) - rolled.count(face))
    kept = dice_of(dice.count(face) - rolled.count(face), face)
    more = percent(odds.at_least(1, len(rolled)))
    return (
        f"You keep {kept}, with a chance of {more} to roll another {face}. "
        "More of one face makes bids on it safer."
    )
