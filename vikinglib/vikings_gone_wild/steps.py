"""A round's five phases, and a player's turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS, Decision, Step
from vikinglib.engine.text import counted, shown
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.cards import FREE
from vikinglib.vikings_gone_wild.expansions.loans import LENT
from vikinglib.vikings_gone_wild.module import Phase, award, extras, targets
from vikinglib.vikings_gone_wild.resources import amounts, means, pay, store
from vikinglib.vikings_gone_wild.state import State

END = "end"
HAND = 5


def _added(state: State, phase: Phase) -> list[Step[State]]:
    modules = state.variant.modules_with["steps"]
    return [step for module in modules if module.phase is phase for step in module.steps(state)]


@dataclass(frozen=True)
class BeginRound(Step[State]):
    def run(self, state: State, context: Context) -> None:
        context.say(f"Round {state.round} began, with {who(state.first)} first.")
        for seat, clan in enumerate(state.clans):
            for place, card in state.working(seat):
                if made := sum(card.makes):
                    clan.village[place] = clan.village[place]._replace(stock=made)
        state.push(
            *_added(state, Phase.PRODUCTION),
            DrawHands(),
            *_added(state, Phase.DRAWING),
            *turns(state.turn_order),
            FinishRound(),
        )


@dataclass(frozen=True)
class DrawHands(Step[State]):
    def run(self, state: State, context: Context) -> None:
        for seat in state.turn_order:
            state.clans[seat].draw(HAND + state.power(seat, "hand"), context)


@cache
def turns(seats: tuple[int, ...]) -> tuple[Step[State], ...]:
    return tuple(step for seat in seats for step in (BeginTurn(seat), Turn(seat)))


@dataclass(frozen=True)
class BeginTurn(Step[State]):
    seat: int

    def run(self, state: State, context: Context) -> None:
        for module in state.variant.modules_with["begin_turn"]:
            module.begin_turn(state, self.seat, context)


@dataclass(frozen=True)
class Turn(Decision[State]):
    rule = rules.TURN

    def moves(self, state: State) -> list[str]:
        seat, moves = self.seat, []
        funds = means(state, seat)
        for verb, action in state.variant.actions.items():
            for subject in action.allowed(state, seat, funds):
                moves.append(f"{verb} {subject}" if subject else verb)
        moves.append(END)
        return moves

    def apply(self, state: State, move: str, context: Context) -> None:
        if move == END:
            state.clans[self.seat].turn_ended = state.now + 1
            for module in state.variant.modules_with["end_turn"]:
                module.end_turn(state, self.seat, context)
            return
        verb, _, subject = move.partition(" ")
        action = state.variant.actions[verb]
        state.push(_REVIEW, self)
        if (price := action.price(state, self.seat, subject)) != FREE:
            pay(state, self.seat, price)
        action.perform(state, self.seat, subject, context)

    def rules(self, state: State) -> Sequence[Rule]:
        obstacles = (
            action.obstacle(state, self.seat, subject)
            for verb, action in state.variant.actions.items()
            if verb not in ("play", "attack")
            for subject in action.subjects(state, self.seat)
        )
        barred = (target.obstacle for target in targets(state, self.seat).values())
        every = (rules.TURN, rules.PRICE, rules.STRENGTH, *obstacles, *barred)
        return list(dict.fromkeys(filter(None, every)))

    def objection(self, state: State, move: str) -> IllegalMove | None:
        verb, _, subject = move.partition(" ")
        action = state.variant.actions.get(verb)
        if verb == "send":
            return IllegalMove(rules.NO_REINFORCING, "Choose a target for a new attack first.")
        if subject.startswith(LENT) and subject not in extras(state, self.seat):
            return IllegalMove(rules.BORROW)
        if action is None:
            return None
        if subject not in action.subjects(state, self.seat):
            return IllegalMove(action.rule, f"{shown(move)} names nothing that is there.")
        if obstacle := action.obstacle(state, self.seat, subject):
            return IllegalMove(obstacle)
        price, funds = action.price(state, self.seat, subject), means(state, self.seat)
        rule = rules.EXCHANGE if verb == "exchange" else rules.PRICE
        return IllegalMove(rule, f"That costs {amounts(price)}, and you have {amounts(funds)}.")


@dataclass(frozen=True)
class Review(Step[State]):
    def run(self, state: State, context: Context) -> None:
        for module in state.variant.modules_with["review"]:
            module.review(state, context)


_REVIEW = Review()


@dataclass(frozen=True)
class FinishRound(Step[State]):
    def run(self, state: State, context: Context) -> None:
        state.push(
            *_added(state, Phase.PLAYERS),
            *map(Store, state.turn_order),
            _REVIEW,
            *_added(state, Phase.STORAGE),
            *map(Discard, state.turn_order),
            *_added(state, Phase.ROUND_END),
            NextRound(),
        )


@dataclass(frozen=True)
class Store(Step[State]):
    seat: int

    def run(self, state: State, context: Context) -> None:
        if full := store(state, self.seat):
            award(state, self.seat, full, counted(full, "full container"), context)


@dataclass(frozen=True)
class Discard(Step[State]):
    """The first `kept` cards of the hand stay."""

    seat: int
    kept: int = 0
    may_keep: bool = True

    def run(self, state: State, context: Context) -> None:
        clan = state.clans[self.seat]
        if self.may_keep and self.kept < min(state.power(self.seat, "keep"), len(clan.hand)):
            state.push(Keep(self.seat, self.kept))
            return
        if self.kept:
            context.say(f"{who(self.seat)} kept {counted(self.kept, 'card')}.")
        clan.discards += clan.played + sorted(clan.hand[self.kept :])
        clan.hand, clan.played = clan.hand[: self.kept], []


@dataclass(frozen=True)
class Keep(Decision[State]):
    kept: int
    rule = rules.KEEP

    def moves(self, state: State) -> list[str]:
        spare = state.clans[self.seat].hand[self.kept :]
        return [*(f"keep {card}" for card in sorted(set(spare))), PASS]

    def apply(self, state: State, move: str, context: Context) -> None:
        if move == PASS:
            state.push(Discard(self.seat, self.kept, may_keep=False))
            return
        hand = state.clans[self.seat].hand
        hand.insert(self.kept, hand.pop(hand.index(move.removeprefix("keep "), self.kept)))
        state.push(Discard(self.seat, self.kept + 1))


@dataclass(frozen=True)
class NextRound(Step[State]):
    def run(self, state: State, context: Context) -> None:
        for clan in state.clans:
            clan.village = [building.rested() for building in clan.village]
            clan.purse, clan.deeds, clan.tokens = [0, 0], {}, ()
        state.round += 1
        state.first = (state.first + 1) % len(state.clans)
        state.push(BeginRound())
