"""Why a move is worth making. This file has the small questions, and hands on the rest."""

from vikinglib.engine.context import who
from vikinglib.engine.steps import PASS, preview
from vikinglib.engine.text import counted, listed
from vikinglib.engine.view import View
from vikinglib.vikings_gone_wild.cards import Card
from vikinglib.vikings_gone_wild.coach.reasons import battles, purchases
from vikinglib.vikings_gone_wild.coach.reasons.goals import goal_gained, goal_met_by
from vikinglib.vikings_gone_wild.coach.reasons.purchases import gives
from vikinglib.vikings_gone_wild.coach.reasons.time_left import is_last
from vikinglib.vikings_gone_wild.combat import CANCEL, Defend, Muster
from vikinglib.vikings_gone_wild.effects import (
    FROM_DISCARDS,
    ChooseEffect,
    ChooseOrder,
    ChooseResource,
    ChooseVictim,
    Discard,
    Recall,
    Recruit,
    reshuffles,
)
from vikinglib.vikings_gone_wild.expansions.draft import ChooseGod, Draft
from vikinglib.vikings_gone_wild.expansions.elements import (
    ON_GOD,
    ChooseElement,
    PlaceElement,
    held,
)
from vikinglib.vikings_gone_wild.expansions.loans import PayWithLoan
from vikinglib.vikings_gone_wild.expansions.magic import Destroy, Enchant
from vikinglib.vikings_gone_wild.expansions.walls import PlaceWall
from vikinglib.vikings_gone_wild.favors import ChooseFavor
from vikinglib.vikings_gone_wild.state import TOP_MASTER, State
from vikinglib.vikings_gone_wild.steps import Keep, Turn
from vikinglib.vikings_gone_wild.views import Facts
from vikinglib.vikings_gone_wild.vocabulary import in_words


def reason(view: View[Facts], move: str) -> str:
    """The dealt state's hidden parts are guesses, so no sentence may depend on them."""
    state: State = view.any_world()
    return " ".join(filter(None, _sentences(state, move)))


def _sentences(state: State, move: str) -> tuple[str, ...]:
    decision, (verb, _, subject) = state.decision, move.partition(" ")
    if isinstance(decision, Muster):
        return battles.muster(state, decision, move)
    if isinstance(decision, Defend):
        return battles.defend(state, decision, move)
    if isinstance(decision, Turn) and verb == "attack":
        return battles.attack(state, decision.seat, subject)
    if isinstance(decision, Turn) and verb == "end":
        return purchases.end(state, decision.seat)
    if isinstance(decision, ChooseOrder):
        return (_order(state, decision, subject),)
    if isinstance(decision, ChooseEffect):
        chosen = in_words(decision.terms(move)) or "nothing"
        return (f"The card then gives “{chosen}”, and none of its other effects.",)
    if isinstance(decision, PayWithLoan) and move == CANCEL:
        return ("Your teammate keeps it, and you may still borrow later in this round.",)
    after = _straight_after(state, move)
    if after.winners:
        return ("That meets the last objective, and the boss is dead, so the team wins.",)
    if isinstance(decision, Turn | PayWithLoan):
        effect = purchases.action(state, after, verb, subject)
    else:
        effect = _answer(state, after, move)
    is_quiet = verb == "complete" or isinstance(decision, Keep | Draft | ChooseGod)
    return effect, "" if is_quiet else goal_gained(state, after, decision.seat)


def _straight_after(state: State, move: str) -> State:
    """The move's own effects, without the draws, storage or new round that may follow it."""
    alone = state.copy()
    alone.stack = [state.decision]
    return preview(alone, move)


def _answer(state: State, after: State, move: str) -> str:
    seat, (verb, _, subject) = state.decision.seat, move.partition(" ")
    match state.decision:
        case ChooseResource():
            return purchases.richer(state, after, seat)
        case ChooseVictim(resource=resource, amount=amount):
            return purchases.theft(state, int(subject[1:]) - 1, resource, amount)
        case ChooseFavor() | Recruit():
            return purchases.new_card(state, seat, state.cards[subject])
        case Recall():
            return _recalled(state.cards[subject])
        case Discard():
            return f"Until it is drawn again, you do without {gives(state.cards[subject])}."
        case Keep() if move == PASS:
            return "The rest of your hand is discarded, and comes back after the next shuffle."
        case Keep():
            return f"It is an extra card in your next hand, giving {gives(state.cards[subject])}."
        case Destroy():
            return _thinning(state, seat, subject)
        case PlaceWall():
            return battles.wall(state, seat, subject)
        case Enchant():
            return battles.charm(state, verb, subject)
        case ChooseElement():
            return _element(state, seat, subject)
        case PlaceElement(element=element):
            return _home(state, seat, move, element)
        case ChooseGod():
            return (
                f"At level {TOP_MASTER}, this God's gift is: "
                f"{in_words(state.cards[subject].effect)}."
            )
        case Draft(keeps=keeps):
            return _artifact(state, seat, state.cards[subject], keeps)
    raise TypeError(f"No reasons are written for {state.decision}.")


def _order(state: State, decision: ChooseOrder, word: str) -> str:
    is_shuffled = reshuffles(state, decision.seat, decision.terms)
    if word == "discard":
        return "You discard from the hand that you hold now."
    if "draw" not in dict(decision.terms):
        return "You take this effect before you discard."
    if word == "draw":
        loss = ", but your discards are shuffled into a new deck first" * is_shuffled
        return f"You see what you draw before you choose anything{loss}."
    if word in FROM_DISCARDS and is_shuffled:
        return "You choose while your discards are still there: the draw will shuffle them away."
    return "You take this effect before you see what you draw."


def _recalled(card: Card) -> str:
    if card.can_be_played or card.can_be_sent:
        return f"You can use it in this very turn, and it gives {gives(card)}."
    return f"If you are attacked later in this round, it gives {gives(card)}."


def _thinning(state: State, seat: int, card: str) -> str:
    size = len(state.clans[seat].owned)
    if not card:
        return f"You keep all {counted(size, 'card')} of your deck, and all that is in your hand."
    if is_last(state):
        return f"You give up {gives(state.cards[card])}, and the game ends before your next hand."
    return (
        f"You give up {gives(state.cards[card])}, and your deck shrinks from {size} to "
        f"{counted(size - 1, 'card')}, so the others come round sooner."
    )


def _element(state: State, seat: int, element: str) -> str:
    cards, clan = state.cards, state.clans[seat]
    artifacts = [
        cards[card].name
        for card in clan.artifacts
        if any(element in dict(cost) for cost, _ in cards[card].tiers[: clan.master])
    ]
    units = sum(cards[card].element == element for card in clan.owned)
    if goal := goal_met_by(state, seat, f"{element}-buildings"):
        return f"One more building with {element} on it meets {goal}."
    users = [*artifacts, *[f"the effect of your {counted(units, f'{element} unit')}"] * bool(units)]
    have = f"You have {counted(held(state, seat, element), f'{element} token')} so far"
    if not users:
        return f"{have}. None of your units or artifacts can use it yet, but later ones may."
    return f"{have}, and in an attack {element} helps to pay for {listed(users)}."


def _home(state: State, seat: int, move: str, element: str) -> str:
    if move == ON_GOD:
        return "Your God holds any number of tokens, so none is lost."
    old = state.clans[seat].village[state.site(move.removeprefix("place "))[1]].element
    count = held(state, seat, element)
    if not old:
        return f"It has no token yet, so you lose none, and have {count + 1} {element}."
    if old == element:
        return f"It holds {element} already, so all your tokens stay as they are."
    return (
        f"It swaps a token, leaving you {count + 1} "
        f"{element} and {held(state, seat, old) - 1} {old}."
    )


def _artifact(state: State, seat: int, card: Card, keeps: bool) -> str:
    (cost, effect), (top_cost, top_effect) = card.tiers[0], card.tiers[-1]
    first = f"{in_words(effect) or 'nothing'} for {in_words(cost) or 'nothing'}"
    if not keeps:
        return f"It leaves the game, so {who(1 - seat)} cannot draft it. Level 1 gives {first}."
    last = f"{in_words(top_effect) or 'nothing'} for {in_words(top_cost) or 'nothing'}"
    return f"Once a round it adds to an attack. Level 1: {first}; level {len(card.tiers)}: {last}."
