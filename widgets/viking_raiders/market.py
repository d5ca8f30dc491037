"""The Market on the table: what the viewer can afford, and the payment for it."""

from collections import Counter

from vikinglib.engine.text import counted
from vikinglib.engine.view import View
from vikinglib.viking_raiders import buying, payment
from vikinglib.viking_raiders.buying import BY_HAND, CANCEL, REST, Pay
from vikinglib.viking_raiders.cards import NAMES, Cards, spelled, without
from vikinglib.viking_raiders.components import Components, requirement, terms
from vikinglib.viking_raiders.payment import BLACK_MARKET, MERCENARIES, Bill
from vikinglib.viking_raiders.views import Facts
from widgets.table.drawing import Look
from widgets.ui.html import Markup, classes, join, remark, row, stand_in, tag
from widgets.viking_raiders import pieces
from widgets.viking_raiders.card_art import picture

_BUY, _TRADE = "Can buy", "By trading"


def _status(view: View[Facts], what: str) -> str:
    """Whether the viewer's cards pay for it, now or on their next turn."""
    facts, seat = view.facts, view.seat
    if seat is None or view.is_over or (seat == facts.mover and not facts.allowance.purchases):
        return ""
    bill = buying.bill_for(facts, seat, what)
    cards = payment.proposal(facts.hands[seat], bill)
    if cards is None or not payment.meets(payment.points_with_hidden(facts, seat), bill.needs):
        return ""
    return _TRADE if payment.roles(cards, bill)[1] else _BUY


def market(view: View[Facts], look: Look, chosen: str) -> Markup:
    facts = view.facts
    stalls = (_stall(view, look, card, chosen) for card in facts.market)
    ours = facts.box.stand_ins.intersection(facts.market)
    note = (stand_in() + " values · ") * bool(ours) + f"{facts.supply_size} in the supply"
    black_market = ""
    if facts.chiefs:
        has_purchase = view.seat != facts.mover or 0 in facts.allowance.purchases
        status = _status(view, BLACK_MARKET) if facts.supply_size and has_purchase else ""
        label = "Black Market" + tag("small", status.lower()) * bool(status)
        is_open = chosen == BLACK_MARKET
        black_market = row(look.pick(label, "" if is_open else BLACK_MARKET, aria_pressed=is_open))
    is_for_sale = chosen in facts.market or (chosen == BLACK_MARKET and facts.chiefs)
    return tag(
        "section",
        pieces.heading("Market", note),
        tag("div", *stalls, css="vr-stalls", data_arrows=True),
        black_market,
        _offer(view, look, chosen) if chosen and is_for_sale else "",
        css="vr-market",
    )


def _stall(view: View[Facts], look: Look, card: str, chosen: str) -> Markup:
    if not card:
        return tag("span", css="vr-gap")
    components, status = view.facts.box, _status(view, card)
    ware, needs = components.wares[card], requirement(components, card)
    content = (
        pieces.face(components, card),
        tag("span", *map(picture, ware.cost), css="vr-cost"),
        tag("span", f"needs {needs}" * bool(needs), css="vr-needs"),
        tag("span", status, css="vr-status"),
    )
    return look.pick(
        join(*content),
        "" if card == chosen else card,
        classes("vr-card", pieces.kind(card), can_buy=status == _BUY, can_trade=status == _TRADE),
        aria_pressed=card == chosen,
        aria_label=f"{NAMES[card]}, {ware.vp} VP. {terms(components, card)} {status}",
    )


def _offer(view: View[Facts], look: Look, what: str) -> Markup:
    facts, seat, move = view.facts, view.facts.mover, f"buy {what}"
    bill = buying.bill_for(facts, seat, what)
    if what == BLACK_MARKET:
        price = counted(bill.price, "resource")
        text = tag("b", "Black Market") + f": the top card of the supply, unseen, for any {price}."
    else:
        saving = len(bill.cost) - bill.price
        text = pieces.explained(facts.box, what) + f" You pay {saving} less." * bool(saving)
    by_hand = move + BY_HAND
    if move in view.moves:
        cards = payment.proposal(facts.hands[seat], bill) or ()
        change = look.move("Change payment", by_hand) * (by_hand in view.moves)
        buttons = row(look.move("Buy", move, "vk-btn is-main"), change)
        return pieces.sheet(tag("p", text), _till(facts.box, cards, bill), buttons)
    if by_hand in view.moves:
        advice = tag("p", "Your hand is not enough, unless you trade cards that score for you.")
        return pieces.sheet(tag("p", text), advice, row(look.move("Choose cards", by_hand)))
    return pieces.sheet(tag("p", text), row(look.move("Why can’t I buy it?", move)))


def _till(components: Components, cards: Cards, bill: Bill) -> Markup:
    direct, traded = payment.roles(cards, bill)
    groups = (
        tag("span", tag("small", title), pieces.spread(components, group))
        for title, group in (("Pay", direct), ("Trade, 2 for 1", traded))
        if group
    )
    return tag("div", *groups, css="vr-till") if cards else tag("p", "It is free.")


def paying(view: View[Facts], look: Look, decision: Pay) -> Markup:
    facts, bill = view.facts, decision.bill
    hand = facts.hands[decision.seat]
    goods = {MERCENARIES: "Mercenaries", BLACK_MARKET: "The Black Market"}.get(bill.what)
    price = f"any {counted(bill.price, 'resource')}"
    if not goods:
        price = f"{bill.price} of " * (bill.price < len(bill.cost)) + spelled(bill.cost)
    paid = payment.worth(facts.basket, bill.cost)
    progress = f"{paid / 2:g} of {bill.price}"
    owned = without(hand + facts.tables[decision.seat], facts.basket)
    choices = (
        look.move(pieces.face(facts.box, card, n), f"spend {card}", f"vr-card {pieces.kind(card)}")
        for card, n in pieces.stacks(owned)
    )
    finish = ""
    if cards := payment.proposal(hand, bill, facts.basket):
        rest = spelled((Counter(cards) - Counter(facts.basket)).elements())
        finish = look.move(f"Finish with {rest}", REST, "vk-btn is-main")
    return pieces.sheet(
        tag("p", tag("b", goods or NAMES[bill.what]), f": {price}. Paid so far: {progress}."),
        _till(facts.box, facts.basket, bill) if facts.basket else "",
        remark("Tap the cards to give up. Any other 2 cards make 1 resource."),
        tag("div", *choices, css="vr-cards"),
        row(finish, look.move("Cancel", CANCEL)),
    )
