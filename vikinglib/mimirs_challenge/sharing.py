"""The treasure phase: picks realm by realm, and then a new artifact each."""

from collections.abc import Sequence
from dataclasses import dataclass

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.piles import without
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import Step
from vikinglib.engine.text import listed, shown
from vikinglib.mimirs_challenge import majority, rules
from vikinglib.mimirs_challenge.components import KINDS, PIECE_NAMES, VIKINGS, Card
from vikinglib.mimirs_challenge.questions import Question
from vikinglib.mimirs_challenge.state import DRAFT, SHARING, Claim, Piece, State

DECLINE = "decline"


@dataclass(frozen=True)
class Share(Step[State]):
    def run(self, state: State, context: Context) -> None:
        """Every queue is fixed now: a carrier who goes home does not change it."""
        state.phase, state.claims = SHARING, ()
        state.push(
            *(
                Offer(realm, group)
                for realm in state.setting.clockwise_from(state.start)
                for group in majority.queue(state.strengths(realm), state.order)
            )
        )


@dataclass(frozen=True)
class Offer(Step[State]):
    realm: str
    group: majority.Group

    def run(self, state: State, context: Context) -> None:
        left = len(state.treasures[self.realm])
        if majority.may_pick(self.group, left):
            state.push(*(Pick(seat, self.realm) for seat in self.group))
        elif left:
            tied = f"{listed(map(who, self.group))} were tied in {state.setting.name(self.realm)}"
            context.say(f"{tied}, with too few treasures left for one each.")


@dataclass(frozen=True)
class Pick(Question):
    realm: str

    rule = rules.ONE_TREASURE
    verbs = ("take", DECLINE)

    def moves(self, state: State) -> list[str]:
        """The richest treasure comes first."""
        held = sorted(set(state.treasures[self.realm]), key=lambda t: (-t.points, t.material))
        carriers = [kind for kind in VIKINGS if Piece(self.seat, kind) in state.armies[self.realm]]
        return [*(f"take {treasure.id} {kind}" for treasure in held for kind in carriers), DECLINE]

    def apply(self, state: State, move: str, context: Context) -> None:
        seat, realm = self.seat, self.realm
        if move == DECLINE:
            context.say(f"{who(seat)} declined to pick in {state.setting.name(realm)}.")
            return
        _, id, kind = move.split()
        treasure = next(each for each in state.treasures[realm] if each.id == id)
        state.treasures[realm] = without(state.treasures[realm], treasure)
        state.loot[seat] += (treasure,)
        state.claims += (Claim(realm, seat, treasure),)
        state.recall(Piece(seat, kind), realm)
        carried = f"carried home the {treasure} from {state.setting.name(realm)}"
        context.say(f"{who(seat)}'s {PIECE_NAMES[kind]} {carried}.")

    def rules(self, state: State) -> Sequence[Rule]:
        return (rules.ONE_TREASURE, rules.CARRIER, rules.MAJORITY, rules.TIES)

    def objection(self, state: State, move: str) -> IllegalMove | None:
        verb, *words = move.split()
        if verb == DECLINE or len(words) != 2:
            return None
        realm = state.setting.name(self.realm)
        if all(treasure.id != words[0] for treasure in state.treasures[self.realm]):
            detail = f"{realm} is being settled, and it has no {shown(words[0])}."
            return IllegalMove(rules.REALM_BY_REALM, detail)
        if words[1] in KINDS:
            return IllegalMove(rules.CARRIER, f"You have no {PIECE_NAMES[words[1]]} in {realm}.")
        return None


@dataclass(frozen=True)
class NewCard(Step[State]):
    seat: int

    def run(self, state: State, context: Context) -> None:
        state.phase = DRAFT
        if state.setting.is_easier:
            draw_unseen(state, self.seat, context)
        elif len(state.row) > 1:
            state.stack.append(Draft(self.seat))
        else:
            _take_from_row(state, self.seat, state.row[0], context)


@dataclass(frozen=True)
class Draft(Question):
    rule = rules.DRAFT
    verbs = ("draft",)

    def moves(self, state: State) -> list[str]:
        return [f"draft {card.id}" for card in state.row]

    def apply(self, state: State, move: str, context: Context) -> None:
        _take_from_row(state, self.seat, state.row[self.moves(state).index(move)], context)

    def rules(self, state: State) -> Sequence[Rule]:
        return (rules.DRAFT, rules.ARTIFACTS, rules.LEAF)


def _take_from_row(state: State, seat: int, card: Card, context: Context) -> None:
    state.row = without(state.row, card)
    state.hands[seat] += (card,)
    state.known |= {card.id}
    context.say(f"{who(seat)} took {card.name} from the row.")


def draw_unseen(state: State, seat: int, context: Context) -> None:
    (card,) = state.draw(1)
    state.hands[seat] += (card,)
    context.say(f"{who(seat)} drew an artifact.")
    context.say(f"It is {card.name}.", only=(seat,))
