"""One seat's chance to win after each of its moves: the hard bot, and the measure of a review.

It plans the rest of its own turn with `lookahead`, and values the table as the turn ends.
"""

from collections import Counter
from collections.abc import Iterable
from math import comb

from vikinglib.engine.steps import PASS, preview
from vikinglib.engine.work import Work
from vikinglib.viking_raiders import buying, payment
from vikinglib.viking_raiders.actions import Give, Take
from vikinglib.viking_raiders.berserkers import MayCancel, pending
from vikinglib.viking_raiders.bots import cheapest_payment, lookahead
from vikinglib.viking_raiders.bots.lookahead import Futures
from vikinglib.viking_raiders.bots.valuation import CHOSEN, UNSEEN, chances
from vikinglib.viking_raiders.buying import BY_HAND, CANCEL, REST, Pay
from vikinglib.viking_raiders.cards import (
    ABILITIES,
    BERSERKER,
    BERSERKERS,
    FENRIR,
    YGGDRASIL,
    Cards,
)
from vikinglib.viking_raiders.components import MOST_VP
from vikinglib.viking_raiders.ending import lacks
from vikinglib.viking_raiders.market import KeepAbility
from vikinglib.viking_raiders.payment import MERCENARIES, Bill
from vikinglib.viking_raiders.raids import Defend
from vikinglib.viking_raiders.state import Allowance, State
from vikinglib.viking_raiders.steps import END, DrawOrOffer, Offer, Settle, Turn, parts_of

DEPTH = 2
"""The moves that are planned after the one being weighed."""
_BREADTH = 2
_ENABLING = ("bargain", "extra-purchase", "salvage")
"""Effects that are worth only what they let their player do next."""
_MOST_FUTURES = 5
_UNGUARDED = 0.75
"""What is left of a chance when the last Berserker goes while a rival is about to win."""
_SLIGHT = 0.004
"""A share of the chance to win that is not worth a fuss."""


class Planner:
    def __init__(self, state: State, depth: int = DEPTH) -> None:
        self.decision, self.depth = state.decision, depth
        self.seat, self._state = self.decision.seat, state
        self.world = lookahead.as_known(state, self.seat)
        self._turn = Turn(self.seat)
        self._cancelled = _chance_to_be_outdone(self.world, self.seat, len(state.pile))

    def weigh(self, moves: Iterable[str]) -> Work[dict[str, float]]:
        found = {}
        for move in moves:
            found[move] = self.chance(move)
            yield
        return found

    def shortlist(self) -> list[str]:
        """The legal moves, without the poorer aims of each action card."""
        by_card: dict[str, list[str]] = {}
        for move in self.decision.moves(self._state):
            verb, card, _ = parts_of(move)
            by_card.setdefault(card if verb == "play" else move, []).append(move)
        found = []
        for card, aims in by_card.items():
            if len(aims) > _BREADTH + 1:
                depth = int(self.world.box.effects[card] == "salvage")
                aims.sort(key=lambda move: -self._turn_move(self.world, move, depth))
            found += aims[: _BREADTH + 1]
        return found

    def chance(self, move: str) -> float:
        decision, world, seat = self.decision, self.world, self.seat
        if isinstance(decision, Turn):
            return self._turn_move(world, move, self.depth)
        if isinstance(decision, MayCancel):
            return self._reaction(move)
        if isinstance(decision, Defend):
            return self._defence(move)
        if isinstance(decision, Pay):
            return self._payment(decision.bill, move)
        card, world = move.partition(" ")[2], world.copy()
        if isinstance(decision, DrawOrOffer):
            world.hands[seat] += (UNSEEN, UNSEEN) if move == "draw" else (CHOSEN,)
            return chances(world, is_mid_turn=True)[seat]
        if isinstance(decision, Offer):
            lookahead.give(world, seat, (card,))
        elif isinstance(decision, Take):
            lookahead.part_with(world, decision.victim, (card,))
            lookahead.give(world, seat, (card,))
            lookahead.take_best(world, seat, decision.victim, decision.count - 1)
        elif isinstance(decision, Give):
            world = lookahead.swapped(world, decision, card)
        elif isinstance(decision, KeepAbility):
            other = (held for held in world.tables[seat] if held in ABILITIES and held != card)
            world.lift(seat, next(other))
        else:
            return self._mean(lookahead.settled(world), self.depth)
        return self._value(world, self.depth)

    def planned(self, bill: Bill) -> float:
        """The chance after the cheapest payment of a bill."""
        return self._paid(self.world, bill, self._cards(self.world, bill, True), self.depth)

    def _mean(self, futures: Futures, depth: int) -> float:
        return min(1.0, sum([odds * self._value(world, depth) for odds, world in futures]))

    def _value(self, world: State, depth: int) -> float:
        """The chance with the best of the turn's remaining moves, looking `depth` moves on."""
        if world.mover != self.seat:
            return chances(world, is_mid_turn=True)[self.seat]
        best = chances(world)[self.seat]
        if not depth or best in (0.0, 1.0):
            return best
        moves = self._turn.moves(world)
        moves = [move for move in moves[:-1] if move + BY_HAND not in moves]
        found = {move: self._turn_move(world, move, 0) for move in moves}
        best = max([best, *found.values()])
        if depth > 1:
            ranked, effects = sorted(found, key=found.__getitem__, reverse=True), world.box.effects
            enablers = [move for move in ranked if effects.get(parts_of(move)[1]) in _ENABLING]
            for move in dict.fromkeys(ranked[:_BREADTH] + enablers[:_BREADTH]):
                best = max(best, self._turn_move(world, move, depth - 1))
        return best

    def _turn_move(self, world: State, move: str, depth: int) -> float:
        seat = self.seat
        verb, card, aim = parts_of(move)
        if move == END:
            return chances(world)[seat]
        if verb == "buy":
            bill = buying.bill_for(world, seat, card)
            return self._paid(world, bill, self._cards(world, bill, bool(aim)), depth)
        world = world.copy()
        has_wolf = aim.endswith(f" {FENRIR}")
        lookahead.part_with(world, seat, (card, FENRIR) if has_wolf else (card,))
        purchases, may_act, may_yggdrasil = world.allowance
        is_free = card == YGGDRASIL
        world.allowance = Allowance(purchases, may_act and is_free, may_yggdrasil and not is_free)
        futures = lookahead.resolved(world, seat, card, aim)
        value = self._mean(futures, depth)
        if self._cancelled and not is_free and any(self._has_won(after) for _, after in futures):
            value += self._cancelled * (self._value(world, min(depth, 1)) - value)
        return value

    def _has_won(self, world: State) -> bool:
        return min(world.points[self.seat]) >= world.target - 2 and chances(world)[self.seat] == 1

    def _cards(self, world: State, bill: Bill, by_hand: bool) -> Cards | None:
        if by_hand:
            return cheapest_payment.cheapest(world, self.seat, bill)
        return payment.proposal(world.hands[self.seat], bill)

    def _paid(self, world: State, bill: Bill, cards: Cards | None, depth: int) -> float:
        if cards is None:
            return 0.0
        if bill.what != MERCENARIES:
            futures = lookahead.bought(world, self.seat, bill, cards)
            if len(futures) <= _MOST_FUTURES or not depth:
                return self._mean(futures, depth)
            # Too many to plan from: the likeliest shows what the rest of the turn adds.
            _, usual = max(futures, key=lambda future: future[0])
            more = self._value(usual, 1) - self._value(usual, 0)
            return min(1.0, self._mean(futures, 0) + more)
        assert world.raid
        raid, world = world.raid._replace(mercenaries=bill.price), world.copy()
        lookahead.part_with(world, self.seat, cards)
        return self._mean(lookahead.raided(world, raid), 0)

    def _reaction(self, move: str) -> float:
        if move == PASS:
            return self._mean(lookahead.settled(self.world), 1)
        world = lookahead.without_card(self.world, self.seat, BERSERKER)
        value = self._mean(lookahead.settled(world, 1), 1)
        if BERSERKER not in world.hands[self.seat]:
            return value * _UNGUARDED if value < 1 and self._is_rival_near() else value
        if world.raid and pending(world.stack)[0].card == FENRIR and world.mover != self.seat:
            second = lookahead.without_card(world, self.seat, BERSERKER)
            return max(value, self._value(second, 0))
        return value

    def _is_rival_near(self) -> bool:
        """Whether one more card could win a rival the game."""
        rivals = (lacks(self.world, s) for s in range(len(self.world.hands)) if s != self.seat)
        return any(sum(short) == max(short) <= MOST_VP for short in rivals)

    def _defence(self, move: str) -> float:
        world, raid = self.world, self.world.raid
        assert raid
        if move == FENRIR:
            world = lookahead.without_card(world, self.seat, FENRIR)
            world.raid = raid = raid._replace(fenrir=self.seat)
        if move not in (PASS, FENRIR):
            bill = payment.mercenary_bill(world, int(move.split()[1]))
            return self._paid(world, bill, self._cards(world, bill, move.endswith(BY_HAND)), 0)
        best = self._mean(lookahead.raided(world, raid), 0)
        for hire in self.decision.moves(world) if move == FENRIR else ():
            if hire.endswith(BY_HAND):
                bill = payment.mercenary_bill(world, int(hire.split()[1]))
                best = max(best, self._paid(world, bill, self._cards(world, bill, True), 0))
        return best

    def _payment(self, bill: Bill, move: str) -> float:
        world, basket = self.world, self.world.basket
        if move == CANCEL:
            planner = Planner(_backed_out(self._state), self.depth)
            return max(map(planner.chance, planner.shortlist()))
        if move == REST:
            cards = payment.proposal(world.hands[self.seat], bill, basket)
        else:
            cards = cheapest_payment.cheapest(
                world, self.seat, bill, (*basket, move.removeprefix("spend "))
            )
        return self._paid(world, bill, cards, self.depth)


def _backed_out(state: State) -> State:
    """After cancelling a payment. No winner is looked for: a rival's sampled hand might be one."""
    state = state.copy()
    if isinstance(state.stack[-2], Settle):
        del state.stack[-2]
    return preview(state, CANCEL)


def _chance_to_be_outdone(world: State, seat: int, pile: int) -> float:
    """The chance that the rivals hold more Berserkers than the seat does."""
    seen = sum([hand.count(BERSERKER) for hand in world.hands])
    astray = BERSERKERS - seen - world.discards.count(BERSERKER)
    needed = 2 * world.hands[seat].count(BERSERKER) + 1 - seen
    unseen = sum([hand.count(UNSEEN) for hand in world.hands])
    pile += len(world.offering)
    ways = sum(comb(unseen, n) * comb(pile, astray - n) for n in range(max(0, needed), astray + 1))
    return ways / max(1, comb(unseen + pile, astray))


def _next_card(planner: Planner, bill: Bill) -> str:
    """The next move of the cheapest payment. CANCEL if the basket has strayed, or it is a waste."""
    world, seat = planner.world, planner.seat
    plan, basket = Counter(cheapest_payment.cheapest(world, seat, bill)), Counter(world.basket)
    if not basket < plan:
        return CANCEL
    is_proposed = Counter(payment.proposal(world.hands[seat], bill, world.basket)) == plan
    move = REST if is_proposed else f"spend {next(iter(plan - basket))}"
    if basket:
        return move
    return CANCEL if planner.chance(CANCEL) > planner.planned(bill) + _SLIGHT else move


def best_of(found: dict[str, float]) -> str:
    """Among near equals, an action goes before a purchase, and the table's payment serves."""
    top = max(found.values())
    slack = _SLIGHT * min(top, 1 - top)

    def rank(move: str) -> float:
        return found[move] + slack * (move.startswith("play") / 2 - move.endswith(BY_HAND))

    return max(found, key=lambda move: (rank(move), not move.startswith("play")))


def choose(state: State, depth: int = DEPTH) -> Work[str]:
    """Only a turn is planned in slices. A reaction never yields, so no pause betrays a card."""
    planner = Planner(state, depth)
    if isinstance(planner.decision, Pay):
        return _next_card(planner, planner.decision.bill)
    if not isinstance(planner.decision, Turn):
        return best_of({move: planner.chance(move) for move in planner.shortlist()})
    return best_of((yield from planner.weigh(planner.shortlist())))
