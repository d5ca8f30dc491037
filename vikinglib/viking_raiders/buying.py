"""Paying a bill, as proposed or card by card, and getting what it buys."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.rules import Rule
from vikinglib.engine.text import counted, listed, shown
from vikinglib.viking_raiders import hands, market, payment, rules
from vikinglib.viking_raiders.berserkers import Question
from vikinglib.viking_raiders.cards import CHIEFS, EFFICIENCY, HIDDEN, NAMES, Cards, Points, spelled
from vikinglib.viking_raiders.components import Components
from vikinglib.viking_raiders.payment import BLACK_MARKET, MERCENARIES, Bill
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.state import Allowance, Layout, State

BY_HAND = " by-hand"
REST = "spend rest"
CANCEL = "cancel"
_SPEND = {card: f"spend {card}" for card in NAMES}


def ways_to_pay(seen: Layout, seat: int, bill: Bill, move: str) -> list[str]:
    """`move` if the hand can pay as proposed, and its by-hand form if anything owned can."""
    if payment.covers(payment.spare(seen.hands[seat]), bill):
        return [move, move + BY_HAND] if bill.price else [move]
    return [move + BY_HAND] if payment.most_worth(seen, seat, bill) >= 2 * bill.price else []


def bill_for(seen: Layout, seat: int, what: str) -> Bill:
    if what == BLACK_MARKET:
        return payment.black_market_bill(seen, seat)
    return payment.market_bill(seen, seat, what)


@lru_cache(maxsize=8)
def _price_list(components: Components) -> dict[str, tuple[int, int, int, Points, tuple[str, str]]]:
    """For each ware: twice its price, the resources and the VP that it asks for, and its moves."""
    return {
        card: (2 * len(cost), payment.asked(cost), sum(needs), needs, (buy, buy + BY_HAND))
        for card, (cost, needs, _) in components.wares.items()
        for buy in [f"buy {card}"]
    }


@lru_cache(maxsize=16)
def _on_sale(market: Cards) -> Cards:
    return tuple(dict.fromkeys(filter(None, market)))


def purchases(state: State, seat: int) -> list[str]:
    """`ways_to_pay` for each card on sale, with the sums that they share done once."""
    if not state.allowance.purchases:
        return []
    moves: list[str] = []
    hand, table = state.hands[seat], state.tables[seat]
    spare = payment.spare(hand)
    in_hand, resources = payment.tally(spare)
    others = len(hand) - len(spare) + len(table) - (EFFICIENCY in table)
    points = state.points[seat] if spare is hand else payment.points_with_hidden(state, seat)
    navy, homes, loot = points
    price_list, chiefs = _price_list(state.box), state.chiefs
    discount = 2 * payment.market_discount(state, seat)
    for card in _on_sale(state.market):
        due, asked, needed, needs, ways = price_list[card]
        if needed and (navy < needs[0] or homes < needs[1] or loot < needs[2]):
            continue
        due -= discount + 2 * payment.chief_discount(state, seat, card) if chiefs else discount
        short = due - in_hand - (resources & asked).bit_count()
        if short <= 0:
            moves += ways if due > 0 else ways[:1]
        elif short <= others - needed or (
            short < others and short <= others - payment.fewest_to_meet(state, hand + table, needs)
        ):
            moves.append(ways[1])
    if state.chiefs and state.supply and 0 in state.allowance.purchases:
        bill = payment.black_market_bill(state, seat)
        moves += ways_to_pay(state, seat, bill, f"buy {BLACK_MARKET}")
    return moves


def purchase_objection(state: State, seat: int, what: str) -> IllegalMove | None:
    if what == BLACK_MARKET and not state.chiefs:
        return IllegalMove(rules.BLACK_MARKET, "This game has no Chiefs.")
    if what != BLACK_MARKET and not (what and what in state.market):
        return IllegalMove(rules.COST, f"{NAMES.get(what) or shown(what)} is not in the Market.")
    if not state.allowance.purchases:
        return IllegalMove(rules.ONE_PURCHASE, "You have made this turn's purchase.")
    if what == BLACK_MARKET and 0 not in state.allowance.purchases:
        return IllegalMove(rules.EXTRA_BLACK_MARKET, "Your only purchase left is a cheaper one.")
    if what == BLACK_MARKET and not state.supply:
        return IllegalMove(rules.BLACK_MARKET, "The supply is empty.")
    bill, points = bill_for(state, seat, what), payment.points_with_hidden(state, seat)
    if not payment.meets(points, bill.needs):
        short = zip(CATEGORIES, bill.needs, points, strict=True)
        lacks = listed(f"{n} {c.title()} VP and you have {has}" for c, n, has in short if has < n)
        return IllegalMove(rules.REQUIREMENT, f"{NAMES[what]} needs {lacks}.")
    return price_objection(state, seat, bill)


def price_objection(state: State, seat: int, bill: Bill) -> IllegalMove | None:
    if payment.covers(payment.spare(state.hands[seat]), bill):
        return None
    rule = {BLACK_MARKET: rules.BLACK_MARKET, MERCENARIES: rules.MERCENARIES}.get(
        bill.what, rules.COST
    )
    most = payment.most_worth(state, seat, bill) // 2
    if most >= bill.price:
        advice = "To pay that, you must choose cards by hand and trade some that score."
        return IllegalMove(rule, advice)
    price = counted(bill.price, "resource")
    return IllegalMove(rule, f"That takes {price}, and even with trades you can raise {most}.")


def pay(state: State, seat: int, bill: Bill, by_hand: bool, context: Context) -> None:
    if by_hand:
        state.stack.append(_paying(seat, bill))
    else:
        _settle(state, seat, bill, context)


@lru_cache(maxsize=256)
def _paying(seat: int, bill: Bill) -> "Pay":
    return Pay(seat, bill)


def _settle(state: State, seat: int, bill: Bill, context: Context) -> None:
    cards = payment.proposal(state.hands[seat], bill, state.basket)
    assert cards is not None
    state.basket = ()
    wares, from_hand = state.box.wares, []
    for card in cards:
        if card in wares:
            state.lift(seat, card)
            state.supply += (card,)
        else:
            from_hand.append(card)
    hands.discard(state, seat, tuple(from_hand))
    price = _receipt(cards, bill.cost)
    if bill.what == MERCENARIES:
        assert state.raid
        state.raid = state.raid._replace(mercenaries=bill.price)
        hired = counted(bill.price, "Mercenary", "Mercenaries")
        state.report(f"{who(seat)} hired {hired} {price}.", context)
        return
    state.allowance = _after_purchase(state.allowance, bill.what == BLACK_MARKET)
    if bill.what == BLACK_MARKET:
        state.report(f"{who(seat)} bought on the Black Market {price}.", context)
        state.push(market.TakeUnseen(seat))
        return
    if not payment.meets(state.points[seat], bill.needs):
        for card, needed, has in zip(HIDDEN, bill.needs, state.points[seat], strict=True):
            if has < needed:
                hands.show(state, seat, (card,), hands.everyone(state))
                state.report(f"{who(seat)} showed {NAMES[card]}, and kept it.", context)
    state.report(f"{who(seat)} bought {NAMES[bill.what]} {price}.", context)
    market.replace_in_market(state, bill.what)
    market.gain(state, seat, bill.what, context)


@lru_cache(maxsize=64)
def _after_purchase(allowance: Allowance, is_at_full_price: bool) -> Allowance:
    left = list(allowance.purchases)
    left.remove(0 if is_at_full_price else left[0])
    return allowance._replace(purchases=tuple(left))


@lru_cache(maxsize=2048)
def _receipt(cards: Cards, cost: Cards) -> str:
    direct, traded = payment.roles(cards, Bill("", 0, cost))
    if not traded:
        return f"for {spelled(direct)}"
    return f"{f'for {spelled(direct)}, ' if direct else 'by '}trading in {spelled(traded)}"


@dataclass(frozen=True)
class Pay(Question):
    """Fills the basket a card at a time. Nothing is spent until it covers the bill."""

    bill: Bill
    rule = rules.TRADE

    def moves(self, state: State) -> list[str]:
        moves = map(_SPEND.__getitem__, payment.spendable(state, self.seat, self.bill))
        if payment.can_finish(state.hands[self.seat], self.bill, state.basket):
            return [REST, *moves, CANCEL]
        return [*moves, CANCEL]

    def apply(self, state: State, move: str, context: Context) -> None:
        if move == CANCEL:
            state.basket = ()
            return
        if move != REST:
            state.basket += (move.removeprefix("spend "),)
        if move == REST or payment.covers(state.basket, self.bill):
            _settle(state, self.seat, self.bill, context)
        else:
            state.stack.append(self)

    def rules(self, state: State) -> Sequence[Rule]:
        return rules.COST, rules.WILD, rules.TRADE, rules.TRADE_TABLE, rules.TRADE_LIMITS

    def objection(self, state: State, move: str) -> IllegalMove | None:
        card = move.removeprefix("spend ")
        owned = state.hands[self.seat] + state.tables[self.seat]
        if move == REST:
            return IllegalMove(rules.COST, "Your hand cannot pay the rest.")
        if card == move or card not in NAMES:
            return None
        if card in CHIEFS:
            return IllegalMove(rules.CHIEF, "A Chief cannot be traded.")
        if owned.count(card) > state.basket.count(card):
            return IllegalMove(rules.TRADE_LIMITS, f"You cannot trade {NAMES[card]} for this.")
        return IllegalMove(rules.TRADE, f"You have no {NAMES[card]} left to spend.")
