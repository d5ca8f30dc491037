"""A turn: the Arctic Clan's card, the draw, then a purchase and an action in either order."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import attrgetter

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import Step
from vikinglib.engine.text import listed, shown
from vikinglib.viking_raiders import actions, buying, ending, hands, market, rules
from vikinglib.viking_raiders.berserkers import Question
from vikinglib.viking_raiders.cards import (
    FENRIR,
    HIDDEN,
    NAMES,
    RESOURCE_CARDS,
    YGGDRASIL,
    in_order,
    spelled,
    without,
)
from vikinglib.viking_raiders.state import GAP, Allowance, State
from vikinglib.viking_raiders.vocabulary import RAIDS

END = "end"
DRAWN = 2
OFFERED = 3
_EXAMPLES_SHOWN = 3
_WHOLE_TURN = Allowance()
_when = attrgetter("when")


@dataclass(frozen=True)
class BeginTurn(Step[State]):
    seat: int

    def run(self, state: State, context: Context) -> None:
        seat, players = self.seat, len(state.hands)
        if state.turn == ending.TURN_CAP:
            ending.stop(state, context)
            return
        state.turn, state.mover, state.allowance = state.turn + 1, seat, _WHOLE_TURN
        state.news = state.news[bisect_left(state.news, state.turn - players, key=_when) :]
        context.say(f"{who(seat)} began turn {state.turn}.")
        if state.curses[seat]:
            state.curses = tuple(n - (s == seat) for s, n in enumerate(state.curses))
            state.report(f"{who(seat)} was cursed, and missed the turn.", context)
            state.push(_beginning((seat + 1) % players))
            return
        if not state.chiefs and len(state.tables) == players:
            hands.draw(state, seat, DRAWN, context)
            state.stack += _turn(seat)
            return
        state.stack += (*_turn(seat), Draw(seat))
        if len(state.tables) > players:
            state.push(_SETTLE)
            for card in hands.off_the_pile(state, 1, context):
                state.discards += (card,)
                state.report(f"{who(seat)} turned up {NAMES[card]} for the Arctic Clan.", context)
                if card in RESOURCE_CARDS:
                    state.push(market.TakeUnseen(players))


@dataclass(frozen=True)
class Settle(Step[State]):
    """Follows each finished purchase or action: the only moments at which a clan can win."""

    def run(self, state: State, context: Context) -> None:
        if GAP in state.market or state.box.one_vp_items.isdisjoint(state.market):
            market.restock(state, context)
        ending.check(state, context)


_SETTLE = Settle()
_beginning = cache(BeginTurn)


@cache
def _turn(seat: int) -> tuple[Step[State], ...]:
    """As they lie on the stack: the last runs first."""
    return Turn(seat), _SETTLE


@dataclass(frozen=True)
class Draw(Step[State]):
    seat: int

    def run(self, state: State, context: Context) -> None:
        if state.chiefs and len(state.pile) + len(state.discards) >= OFFERED:
            state.push(DrawOrOffer(self.seat))
        else:
            hands.draw(state, self.seat, DRAWN, context)


@dataclass(frozen=True)
class DrawOrOffer(Question):
    rule = rules.OFFERING

    def moves(self, state: State) -> list[str]:
        return ["draw", "offer"]

    def apply(self, state: State, move: str, context: Context) -> None:
        if move == "draw":
            hands.draw(state, self.seat, DRAWN, context)
        else:
            state.offering = in_order(hands.off_the_pile(state, OFFERED, context))
            state.push(Offer(self.seat))


@dataclass(frozen=True)
class Offer(Question):
    rule = rules.OFFERING

    def moves(self, state: State) -> list[str]:
        return [f"keep {card}" for card in dict.fromkeys(state.offering)]

    def apply(self, state: State, move: str, context: Context) -> None:
        kept = (move.removeprefix("keep "),)
        given, state.offering = without(state.offering, kept), ()
        state.discards += given
        hands.add(state, self.seat, kept)
        state.report(f"{who(self.seat)} made an Offering of {spelled(given)}.", context)
        state.report(f"{who(self.seat)} kept {spelled(kept)}.", context, only=(self.seat,))


@lru_cache(maxsize=1024)
def parts_of(move: str) -> tuple[str, str, str]:
    """A move's verb, its card, and whatever follows."""
    verb, _, rest = move.partition(" ")
    card, _, aim = rest.partition(" ")
    return verb, card, aim


@dataclass(frozen=True)
class Turn(Question):
    rule = rules.TURN

    def moves(self, state: State) -> list[str]:
        may_buy, may_act, may_yggdrasil = state.allowance
        moves = buying.purchases(state, self.seat) if may_buy else []
        effects, last = state.box.effects, ""
        for card in state.hands[self.seat]:
            if card not in effects or card == last:  # a hand is sorted
                continue
            last = card
            if may_yggdrasil if card == YGGDRASIL else may_act:
                for aim in actions.aims_of(state, self.seat, card):
                    moves.append(f"play {card} {aim}" if aim else f"play {card}")
        moves.append(END)
        return moves

    def apply(self, state: State, move: str, context: Context) -> None:
        if move == END:
            state.stack.append(_beginning((self.seat + 1) % len(state.hands)))
            return
        state.stack += (self, _SETTLE)
        verb, card, aim = parts_of(move)
        if verb == "buy":
            bill = buying.bill_for(state, self.seat, card)
            buying.pay(state, self.seat, bill, bool(aim), context)
            return
        if card == YGGDRASIL:
            state.allowance = state.allowance._replace(yggdrasil=False)
        else:
            state.allowance = Allowance(state.allowance.purchases, False, state.allowance.yggdrasil)
        actions.play(state, self.seat, card, aim, context)

    def rules(self, state: State) -> Sequence[Rule]:
        left = state.allowance
        found = [rules.TURN]
        found += [rules.COST, rules.REQUIREMENT, rules.TRADE] if left.purchases else []
        found += [] if left.purchases else [rules.ONE_PURCHASE]
        found += [rules.AIM] if left.action else [rules.ONE_ACTION]
        return [*found, rules.BERSERKER_TIMING]

    def objection(self, state: State, move: str) -> IllegalMove | None:
        verb, card, aim = parts_of(move)
        if verb == "buy":
            plain = IllegalMove(rules.COST, f'Write that move as "buy {card}".')
            return buying.purchase_objection(state, self.seat, card) or plain
        if verb == "play":
            return self._card_objection(state, card, aim)
        if verb == "offer":
            return IllegalMove(rules.OFFERING, "You have already drawn.")
        if verb == "hire":
            return IllegalMove(rules.MERCENARIES, "You are not being raided.")
        return None

    def _card_objection(self, state: State, card: str, aim: str) -> IllegalMove:
        hand = state.hands[self.seat]
        if card not in hand:
            return IllegalMove(rules.ACTION, f"You hold no {NAMES.get(card) or shown(card)}.")
        name = NAMES[card]
        if card in HIDDEN:
            return IllegalMove(rules.HIDDEN_VP, f"{name} counts while it stays in your hand.")
        if card in RESOURCE_CARDS:
            return IllegalMove(rules.COST, f"{name} is a resource: spend it in the Market.")
        if card not in state.box.effects:
            return self.refusal(state, card)
        if card == YGGDRASIL and not state.allowance.yggdrasil:
            return IllegalMove(rules.YGGDRASIL, "You have played Yggdrasil this turn.")
        if card != YGGDRASIL and not state.allowance.action:
            return IllegalMove(rules.ONE_ACTION, "You have played this turn's action.")
        effect = state.box.effects[card]
        if effect == "swap-hands" and len(hand) == 1:
            return IllegalMove(rules.TRADING_FAIR, "You have no other card.")
        if aim.endswith(FENRIR) and effect in RAIDS and FENRIR not in hand:
            return IllegalMove(rules.FENRIR_TIMING, "You do not hold Fenrir.")
        rule = rules.RAID if effect in RAIDS else rules.AIM
        aims = actions.aims_of(state, self.seat, card)[:_EXAMPLES_SHOWN]
        if not aims:
            return IllegalMove(rule, f"There is nothing to play {name} on.")
        moves = (f"play {card} {aim}".strip() for aim in aims)
        examples = listed(map(shown, moves), "or")
        return IllegalMove(rule, f"{name} cannot be played on that; try {examples}.")
