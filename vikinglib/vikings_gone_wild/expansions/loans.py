"""Guild War: a teammate's beer and gold, which are lent only as part of a payment."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import Decision
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.cards import FREE, Price
from vikinglib.vikings_gone_wild.combat import CANCEL
from vikinglib.vikings_gone_wild.module import extras, use
from vikinglib.vikings_gone_wild.resources import means, pay, with_exchange
from vikinglib.vikings_gone_wild.state import Names, State
from vikinglib.vikings_gone_wild.village import Play
from vikinglib.vikings_gone_wild.vocabulary import BEER, GOLD

LENT = "lent-"
"""Begins the id of a teammate's card or token."""
_NOT_PURCHASES = frozenset({"play", "attack", "exchange", "spend", "demolish", "complete"})


def is_money_loan(state: State, card: str) -> bool:
    return card.startswith(LENT) and state.variant.cards[card].worth != FREE


def with_loans(state: State, funds: Price, loans: Names) -> Price:
    beer, gold = funds
    for loan in loans:
        worth = state.variant.cards[loan].worth
        beer, gold = beer + worth[BEER], gold + worth[GOLD]
    return beer, gold


def _has_use_for(state: State, total: Price, loans: Names) -> bool:
    """Whether each loan can pay some of a total."""
    left = list(total)
    for loan in loans:
        beer, gold = state.variant.cards[loan].worth
        left[BEER if beer and (left[BEER] or not gold) else GOLD] -= 1
    return min(left) >= 0


def _payments(state: State, seat: int, own: Price, loans: Names) -> Iterator[str]:
    """The moves that a player with these means of their own could put all the loans towards."""
    funds = with_loans(state, own, loans)
    for verb, action in state.variant.actions.items():
        for subject in () if verb in _NOT_PURCHASES else action.allowed(state, seat, funds):
            total = with_exchange(action.price(state, seat, subject), funds)
            if _has_use_for(state, total, loans):
                yield f"{verb} {subject}" if subject else verb


def _further(state: State, seat: int, own: Price, loans: Names) -> Iterator[str]:
    """The loans that could join these in some payment."""
    for card in extras(state, seat, loans):
        if is_money_loan(state, card) and _can_be_spent(state, seat, own, (*loans, card)):
            yield card


def _can_be_spent(state: State, seat: int, own: Price, loans: Names) -> bool:
    if len(loans) == 1:  # the usual answer, found quickly: a pile that costs the same resource
        cards = state.variant.cards
        beer, gold = cards[loans[0]].worth
        for card in state.variant.affordable(False, (own[BEER] + beer, own[GOLD] + gold)):
            cost = cards[card].cost
            if ((beer and cost[BEER]) or (gold and cost[GOLD])) and state.supply[card]:
                return True
    return any(_payments(state, seat, own, loans)) or any(_further(state, seat, own, loans))


class PlayOrBorrow(Play):
    """Takes the place of `Play` in a game of teams."""

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        is_idle = is_money_loan(state, subject) and not _can_be_spent(
            state, seat, means(state, seat), (subject,)
        )
        return rules.BORROW_AT_ONCE if is_idle else super().obstacle(state, seat, subject)

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        return [
            card
            for card in super().allowed(state, seat, means)
            if not is_money_loan(state, card) or _can_be_spent(state, seat, means, (card,))
        ]

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        if is_money_loan(state, subject):
            state.muster = (subject,)
            state.push(PayWithLoan(seat))
        else:
            super().perform(state, seat, subject, context)

    def describe(self, state: State, seat: int, subject: str) -> str:
        if is_money_loan(state, subject):
            return f"Pay with {state.cards[subject]}"
        return super().describe(state, seat, subject)


@dataclass(frozen=True)
class PayWithLoan(Decision[State]):
    """Choosing what a loan pays for. Until then the teammate keeps it, and nothing is shown."""

    rule = rules.BORROW_AT_ONCE

    def moves(self, state: State) -> list[str]:
        own = means(state, self.seat)
        more = (f"play {card}" for card in _further(state, self.seat, own, state.muster))
        return [*_payments(state, self.seat, own, state.muster), *more, CANCEL]

    def rules(self, state: State) -> Sequence[Rule]:
        return self.rule, rules.PRICE

    def objection(self, state: State, move: str) -> IllegalMove:
        return IllegalMove(self.rule, "Choose what the loan helps to pay for, or call it off.")

    def lend(self, state: State) -> None:
        """Moves the loans to the borrower's purse, where a payment looks first."""
        clan, loans, state.muster = state.clans[self.seat], state.muster, ()
        for loan in loans:
            use(state, self.seat, loan)
        clan.purse = list(with_loans(state, (clan.purse[BEER], clan.purse[GOLD]), loans))

    def apply(self, state: State, move: str, context: Context) -> None:
        verb, _, subject = move.partition(" ")
        if move == CANCEL:
            state.muster = ()
        elif verb == "play":
            state.muster += (subject,)
            state.push(self)
        else:
            for loan in state.muster:
                context.say(f"{who(self.seat)} paid with {state.cards[loan]}.")
            self.lend(state)
            action = state.variant.actions[verb]
            pay(state, self.seat, action.price(state, self.seat, subject))
            action.perform(state, self.seat, subject, context)
