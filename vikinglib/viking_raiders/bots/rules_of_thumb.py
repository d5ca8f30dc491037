"""Rules of thumb for the easy and normal bots: what cards, clans and moves are worth, in VP.

They read the judging seat's own hand, the table, and what that seat has seen of other hands.
"""

from vikinglib.viking_raiders import actions, buying, payment, raids
from vikinglib.viking_raiders.berserkers import Outcome
from vikinglib.viking_raiders.cards import (
    ABILITIES,
    BERSERKER,
    CATEGORY_OF,
    CORNUCOPIA,
    EFFICIENCY,
    GIFT,
    GUILE,
    HIDDEN,
    LEADERSHIP,
    RESOURCES,
    SURGE,
    Cards,
    Points,
)
from vikinglib.viking_raiders.ending import goal
from vikinglib.viking_raiders.hands import known_hand
from vikinglib.viking_raiders.payment import BLACK_MARKET, Bill
from vikinglib.viking_raiders.state import Raid, State, items_of
from vikinglib.viking_raiders.vocabulary import RAIDS

WIN = 30.0
CARD = 0.45
"""A card at random."""
_HELD = {**dict.fromkeys(RESOURCES, 0.35), CORNUCOPIA: 0.45, GIFT: 0.85, BERSERKER: 0.7}
_HELD_ACTION = 0.55
_SURPLUS = 0.12
_FOOTHOLD = 0.35  # the first VP of a category opens its dearer items
_ABILITIES = {EFFICIENCY: 0.17, LEADERSHIP: 0.03, SURGE: 0.05}  # for each VP still lacking
_FULL_HAND = 7


class RoughValuation:
    """One seat's opinion of a state."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self.points = [self._points(clan) for clan in range(len(state.tables))]
        self._standings: dict[int, float] = {}
        self.rivalry = 0.8 / (len(state.tables) - 1)
        """How much another clan's loss counts as this seat's gain."""

    def _points(self, clan: int) -> Points:
        state = self.state
        hand = known_hand(state, self.seat, clan) if clan < len(state.hands) else ()
        return tuple([vp + (c in hand) for vp, c in zip(state.points[clan], HIDDEN, strict=True)])

    def standing(self, clan: int, gained: str = "", lost: Cards = ()) -> float:
        """How near a clan is to winning, after gaining and losing these table cards."""
        state, points = self.state, list(self.points[clan])
        wares = state.box.wares
        held = [card for card in state.tables[clan] if card in ABILITIES and card not in lost]
        for card in lost:
            if card in CATEGORY_OF:
                points[CATEGORY_OF[card]] -= wares[card].vp
        if gained in CATEGORY_OF:
            points[CATEGORY_OF[gained]] += wares[gained].vp
        elif gained:
            held.append(gained)
        return max([_standing(points, state.target, card) for card in held or [""]])

    def gain(self, clan: int, gained: str = "", lost: Cards = ()) -> float:
        """What that change to a clan's table is worth to this seat."""
        if clan not in self._standings:
            self._standings[clan] = self.standing(clan)
        change = self.standing(clan, gained, lost) - self._standings[clan]
        if clan == self.seat:
            return change
        lacks = sum([max(0, goal(self.state, clan) - vp) for vp in self.points[clan]])
        return -change * (1.0 if lacks <= 3 else self.rivalry)

    def card(self, card: str) -> float:
        """The worth of holding a Viking card."""
        if card in HIDDEN:
            return 1.0
        return _HELD.get(card, _HELD_ACTION)

    def price(self, cards: Cards) -> float:
        """Cards are cheap in a full hand. The last Berserker goes only for a win."""
        hand = self.state.hands[self.seat]
        total = sum(map(self.card, cards)) * min(1.0, _FULL_HAND / (len(hand) or 1))
        return total + WIN / 3 * (0 < hand.count(BERSERKER) == cards.count(BERSERKER))

    def surplus(self) -> Cards:
        """Items that the seat could trade away and still have the target in their category."""
        state, spare, found = self.state, list(self.points[self.seat]), []
        for card in items_of(state, self.seat):
            category, vp = CATEGORY_OF[card], state.box.wares[card].vp
            if spare[category] - vp >= state.target:
                spare[category] -= vp
                found.append(card)
        return tuple(found)

    def purchase(self, what: str, by_hand: bool) -> float:
        state, seat = self.state, self.seat
        bill = buying.bill_for(state, seat, what)
        basket = self.basket(bill) if by_hand else ()
        if by_hand and not basket:
            return -WIN
        cards = payment.proposal(state.hands[seat], bill, basket)
        if cards is None:
            return -WIN
        cost = self.price(tuple([card for card in cards if card not in basket])) + 0.2 * len(basket)
        if what != BLACK_MARKET:
            return self.gain(seat, what) - cost
        # The supply's order is secret, but anyone can count what it holds.
        kinds = [card for card in dict.fromkeys(sorted(state.supply)) if card in state.box.wares]
        total = sum([self.gain(seat, card) * state.supply.count(card) for card in kinds])
        return total / len(state.supply) - cost

    def basket(self, bill: Bill) -> Cards:
        """The surplus items that would let the hand pay a bill that it cannot pay alone."""
        hand = payment.spare(self.state.hands[self.seat])
        short = 2 * bill.price - payment.worth(hand, bill.cost)
        spare = self.surplus() if short > 0 and max(bill.needs) <= self.state.target else ()
        return spare[:short] if len(spare) >= short else ()

    def raid(self, raid: Raid) -> float:
        prizes = raids.prizes(self.state, raid)
        total = 0.0
        for card in dict.fromkeys(prizes):
            swing = self.gain(raid.raider, card) + self.gain(raid.defender, lost=(card,))
            total += swing * prizes.count(card)
        return total / len(prizes) * float(raids.odds(self.state, raid))

    def action(self, actor: int, card: str, aim: str) -> float:
        """What another seat's action, or this seat's own, is worth to this seat."""
        state, word = self.state, self.state.box.effects[card]
        if word in RAIDS:
            return self.raid(raids.aimed(state, actor, card, aim))
        use = actions.use_of(state, actor, card, aim)
        if word == "take-free":
            return self.gain(actor, use.card)
        if word in ("steal", "destroy"):
            taken = self.gain(actor, use.card) if word == "steal" else 0.0
            return taken + self.gain(use.clan, lost=(use.card,))
        if word in ("swap-rival", "swap-market"):
            source = None if use.clan == actor else use.clan
            given = dict.fromkeys(items_of(state, actor))
            swaps = [self.swap(actor, use.card, source, card) for card in given]
            return max(swaps) if actor == self.seat else min(swaps)
        own, others = self._cards_moved(word, use)
        return self._stake(actor) * own + sum([self._stake(s) * n for s, n in others.items()])

    def swap(self, actor: int, wanted: str, source: int | None, given: str) -> float:
        theirs = 0.0 if source is None else self.gain(source, given, (wanted,))
        return self.gain(actor, wanted, (given,)) + theirs

    def _stake(self, seat: int) -> float:
        return 1.0 if seat == self.seat else -self.rivalry

    def _cards_moved(self, word: str, use: actions.Use) -> tuple[float, dict[int, float]]:
        """An effect on hands or on the turn: its worth to its player, and to others."""
        sizes = [len(hand) for hand in self.state.hands]
        mine, others = sizes[use.seat] - 1, [s for s in range(len(sizes)) if s != use.seat]
        if word in ("snatch", "spy"):
            moved = min(use.amount, sizes[use.clan]) * CARD * (1.5 if word == "spy" else 1)
            return moved, {use.clan: -moved}
        if word == "swap-hands":
            return (moved := (sizes[use.clan] - mine) * CARD), {use.clan: -moved}
        if word == "redeal":
            mean = (sum(sizes) - 1) / len(sizes)
            return (mean - mine + use.amount) * CARD, {s: (mean - sizes[s]) * CARD for s in others}
        if word == "all-discard":
            return 0.0, {s: -min(use.amount, sizes[s]) * CARD for s in others}
        if word == "curse":
            return 0.3, {use.clan: -1.2 * use.amount}
        if word == "salvage":
            return self.card(use.card) + 0.3, {}
        if word == "bargain":
            return use.amount * CARD * (mine >= 2), {}
        if word == "extra-purchase":
            return 0.8 * (mine >= _FULL_HAND), {}
        return use.amount * CARD, {}

    def could_win(self, outcome: Outcome) -> bool:
        """Whether a pending card could hand its player the game, as far as this seat knows."""
        state, actor = self.state, outcome.seat
        if isinstance(outcome, raids.RaidOutcome | raids.FenrirOutcome) and state.raid:
            prizes = raids.prizes(state, state.raid) * (state.raid.raider == actor)
            return any(self.standing(actor, card) >= WIN for card in prizes)
        if not isinstance(outcome, actions.Resolve):
            return False
        word = state.box.effects[outcome.card]
        use = actions.use_of(state, actor, outcome.card, outcome.aim)
        if word in ("swap-rival", "swap-market"):
            return any(self.standing(actor, use.card, (c,)) >= WIN for c in items_of(state, actor))
        return word in ("take-free", "steal") and self.standing(actor, use.card) >= WIN


def _standing(points: list[int], target: int, ability: str) -> float:
    target -= ability == GUILE
    lacks = [target - vp for vp in points if vp < target]
    if not lacks:
        return WIN
    lacking = sum(lacks)
    value = -lacking - 0.1 * max(lacks) + _FOOTHOLD * (3 - points.count(0))
    value += _SURPLUS * (sum(points) - 3 * target + lacking)
    return value + _ABILITIES.get(ability, 0.0) * lacking + 2.0 / lacking
