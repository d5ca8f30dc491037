"""Why a move makes sense, in facts that the mover can see."""

from collections import Counter

from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted, listed, percent
from vikinglib.engine.view import View
from vikinglib.viking_raiders import buying, payment, raids
from vikinglib.viking_raiders.actions import Give, Take
from vikinglib.viking_raiders.berserkers import MayCancel
from vikinglib.viking_raiders.bots import cheapest_payment, lookahead
from vikinglib.viking_raiders.buying import BY_HAND, CANCEL, REST, Pay
from vikinglib.viking_raiders.cards import ABILITIES, CATEGORY_OF, FENRIR, NAMES, Cards, spelled
from vikinglib.viking_raiders.coach.phrases import (
    action,
    card_text,
    changes,
    few,
    has_won,
    may_strike,
    raid_stakes,
    would_win_with,
)
from vikinglib.viking_raiders.coach.reasons.reactions import reaction
from vikinglib.viking_raiders.ending import TURN_CAP, lacks
from vikinglib.viking_raiders.market import KeepAbility
from vikinglib.viking_raiders.payment import BLACK_MARKET, MERCENARIES, Bill
from vikinglib.viking_raiders.raids import Defend, Pick
from vikinglib.viking_raiders.state import State
from vikinglib.viking_raiders.steps import END, DrawOrOffer, Offer, parts_of
from vikinglib.viking_raiders.views import Facts

_LONGEST = 230


def reason(view: View[Facts], move: str) -> str:
    """The sentences come in order of weight, and those that make it too long are left out."""
    state: State = view.any_world()
    seat = state.decision.seat
    first, *more = filter(None, _sentences(lookahead.as_known(state, seat), seat, move))
    return next((f"{first} {each}" for each in more if len(first + each) < _LONGEST), first)


def _sentences(world: State, seat: int, move: str) -> list[str]:
    decision, (verb, card, aim) = world.decision, parts_of(move)
    if isinstance(decision, MayCancel):
        return reaction(world, seat, move)
    if isinstance(decision, Defend):
        return _defence(world, seat, move)
    if isinstance(decision, Pay):
        return _spending(world, seat, decision.bill, move)
    if isinstance(decision, Pick):
        assert world.raid
        odds = percent(raids.odds(world, world.raid))
        return [f"The cards are shuffled, so each gives the raid the same {odds} chance."]
    if isinstance(decision, DrawOrOffer):
        if move == "draw":
            return ["You keep both cards, where an Offering leaves you one."]
        return ["You get the best of 3 cards, but 1 card instead of 2."]
    if isinstance(decision, Offer | Take):
        return _new_card(world, seat, card)
    if isinstance(decision, KeepAbility):
        return _kept_ability(world, seat, card)
    if isinstance(decision, Give):
        return changes(world, lookahead.swapped(world, decision, card), seat)
    if move == END:
        return _ending(world, seat)
    if verb == "buy":
        return _purchase(world, seat, buying.bill_for(world, seat, card), bool(aim))
    return action(world, seat, card, aim)


def _kept_ability(world: State, seat: int, card: str) -> list[str]:
    (other,) = (held for held in world.tables[seat] if held in ABILITIES and held != card)
    after = lookahead.without_card(world, seat, other)
    if has_won(after, seat):
        return changes(world, after, seat)
    return [card_text(world, card), "You may have only one Ability."]


def _purchase(world: State, seat: int, bill: Bill, by_hand: bool) -> list[str]:
    proposed = payment.proposal(world.hands[seat], bill)
    cards = (cheapest_payment.cheapest(world, seat, bill) if by_hand else proposed) or ()
    first, *more = _goods(world, seat, bill, cards)
    price = _price(cards, proposed)
    return [first, price, *more] if by_hand else [first, *more, price]


def _price(cards: Cards, proposed: Cards | None) -> str:
    if not cards:
        return "It is free."
    kept = tuple((Counter(proposed) - Counter(cards)).elements())
    return f"You can pay with {few(cards)}" + f", and keep {few(kept)}" * bool(kept) + "."


def _goods(world: State, seat: int, bill: Bill, cards: Cards) -> list[str]:
    """What a bill buys, once these cards have paid it."""
    if bill.what == MERCENARIES:
        assert world.raid
        # Surge of Strength may be among the cards.
        paid = world.copy()
        lookahead.part_with(paid, seat, cards)
        old = raids.odds(world, world.raid)
        new = raids.odds(paid, world.raid._replace(mercenaries=bill.price))
        verb = "cuts" if new < old else "takes"
        return [f"That {verb} the raid’s chance from {percent(old)} to {percent(new)}."]
    futures = lookahead.bought(world, seat, bill, cards)
    if bill.what == BLACK_MARKET:
        return [_gamble(world, seat, futures)]
    ((_, after),) = futures
    if has_won(after, seat):
        return changes(world, after, seat)
    if bill.what in ABILITIES:
        held = [card for card in world.tables[seat] if card in ABILITIES and card not in cards]
        choice = f"You must then choose between it and {spelled(held)}."
        return [card_text(world, bill.what), choice * bool(held)]
    first, *more = changes(world, after, seat)
    rivals = [clan for clan in range(len(world.hands)) if clan != seat]
    denied = [world.name(clan) for clan in rivals if would_win_with(world, clan, bill.what)]
    if denied and bill.what not in after.market:
        first += f" You also take a card that would win {listed(denied, 'or')} the game."
    return [first, *more]


def _gamble(world: State, seat: int, futures: lookahead.Futures) -> str:
    lacking = sum(lacks(world, seat))
    wins = [odds for odds, after in futures if has_won(after, seat)]
    helps = [odds for odds, after in futures if sum(lacks(after, seat)) < lacking]
    # Rounded, as shares that make a certainty may not add up to exactly 1.
    share = f"Of the items and Abilities in the supply, {percent(round(sum(wins or helps), 9))}"
    if wins:
        return f"{share} would win you the game{', if no event strikes first' * may_strike(world)}."
    return f"{share} would bring you nearer the target, and no requirement applies."


def _spending(world: State, seat: int, bill: Bill, move: str) -> list[str]:
    basket = world.basket
    if move == CANCEL:
        cards = cheapest_payment.cheapest(world, seat, bill, basket) or ()
        return [
            "Nothing is spent until the price is covered, so you can choose again.",
            f"Going on could cost you {few(cards)}." * bool(cards),
        ]
    card = move.removeprefix("spend ")
    chosen = basket if move == REST else (*basket, card)
    if move == REST or payment.covers(chosen, bill):
        cards = payment.proposal(world.hands[seat], bill, chosen) or ()
        return [f"That completes the payment: {few(cards)}.", *_goods(world, seat, bill, cards)]
    paid = payment.worth(chosen, bill.cost)
    pays = {1: "half a resource, as a trade", 2: "1 resource", 4: "2 resources"}
    rest = cheapest_payment.cheapest(world, seat, bill, chosen) or ()
    more = tuple((Counter(rest) - Counter(chosen)).elements())
    return [
        f"{NAMES[card]} pays {pays[paid - payment.worth(basket, bill.cost)]}, which makes "
        f"{paid / 2:g} of {bill.price}.",
        f"You can finish with {few(more)}." * bool(more),
    ]


def _bills(world: State, seat: int) -> list[Bill]:
    """For the Market's items that the seat needs and qualifies for, the most VP first."""
    short, points = lacks(world, seat), payment.points_with_hidden(world, seat)
    cards = [c for c in dict.fromkeys(world.market) if c in CATEGORY_OF and short[CATEGORY_OF[c]]]
    cards.sort(key=lambda card: -min(world.box.wares[card].vp, short[CATEGORY_OF[card]]))
    bills = [payment.market_bill(world, seat, card) for card in cards]
    return [bill for bill in bills if payment.meets(points, bill.needs)]


def _ending(world: State, seat: int) -> list[str]:
    if world.turn == TURN_CAP:
        return [f"That ends the game, which stops after {TURN_CAP} turns."]
    hand, left = world.hands[seat], world.allowance
    world = world.copy()
    world.allowance = left._replace(purchases=())  # a discount ends with the turn
    used = [
        name
        for name, is_left in (("purchase", left.purchases), ("action", left.action))
        if not is_left
    ]
    kept = f"keep {counted(len(hand), 'card')} for later" if hand else "have no cards in hand"
    found = [
        f"You have used this turn’s {' and '.join(used)}, and {kept}." if used else f"You {kept}."
    ]
    spare = payment.spare(hand)
    shorts = {
        bill.what: 2 * bill.price - payment.worth(spare, bill.cost) for bill in _bills(world, seat)
    }
    if dreams := [card for card, short in shorts.items() if short > 0]:
        card = next(
            (card for card in dreams if shorts[card] <= 2), min(dreams, key=shorts.__getitem__)
        )
        short = counted((shorts[card] + 1) // 2, "resource")
        found.append(f"Your hand is {short} short of {NAMES[card]}, which you could use.")
    return found


def _new_card(world: State, seat: int, card: str) -> list[str]:
    after = world.copy()
    lookahead.give(after, seat, (card,))
    if lacks(after, seat) != lacks(world, seat):
        return changes(world, after, seat)
    hands = [payment.spare(each.hands[seat]) for each in (world, after)]
    opened = [
        bill.what
        for bill in _bills(world, seat)
        if payment.covers(hands[1], bill) and not payment.covers(hands[0], bill)
    ]
    uses = tuple(bill.what for bill in _bills(world, seat) if card in bill.cost)
    return [
        card_text(world, card),
        f"With it, your hand can pay for {listed((NAMES[c] for c in opened[:2]), 'or')}."
        * bool(opened),
        f"It is in the price of {spelled(uses[:2])}, which you could use." * bool(uses),
    ]


def _defence(world: State, seat: int, move: str) -> list[str]:
    raid = world.raid
    assert raid
    stakes, odds = raid_stakes(world, raid, seat), percent(raids.odds(world, raid))
    if move == PASS:
        return [f"You keep your cards, and the raid’s chance stays at {odds}.", stakes]
    if move == FENRIR:
        fewer = percent(raids.odds(world, raid._replace(fenrir=seat)))
        return [
            f"Unless he is cancelled, Fenrir cuts the raid’s chance from {odds} to {fewer}.",
            stakes,
        ]
    bill = payment.mercenary_bill(world, int(move.split()[1]))
    cut, price = _purchase(world, seat, bill, move.endswith(BY_HAND))
    return [cut, price] if move.endswith(BY_HAND) else [cut, stakes, price]
