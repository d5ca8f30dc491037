"""The placement phase, with the essence variant."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.piles import without
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS, Step
from vikinglib.engine.text import shown
from vikinglib.mimirs_challenge import rules
from vikinglib.mimirs_challenge.components import KINDS, PIECE_NAMES, RAVEN, Card
from vikinglib.mimirs_challenge.questions import Question, off_the_ring
from vikinglib.mimirs_challenge.state import Piece, State


@dataclass(frozen=True)
class Placing(Step[State]):
    """A turn, or the rest of one, with `left` pieces to place."""

    seat: int
    left: int

    def run(self, state: State, context: Context) -> None:
        if state.reserves[self.seat]:
            state.stack.append(_place(self.seat, self.left))
        else:
            context.say(f"{who(self.seat)} had no piece left to place.")


@dataclass(frozen=True)
class Place(Question):
    left: int
    realm: str = ""
    """Where an extra piece, earned by an essence, must go."""

    rule = rules.PLACE
    verbs = ("place",)

    def moves(self, state: State) -> list[str]:
        realms = (self.realm,) if self.realm else state.setting.ring
        return list(_placements(frozenset(state.reserves[self.seat]), realms))

    def apply(self, state: State, move: str, context: Context) -> None:
        seat = self.seat
        piece, realm, public, private = _placed(
            seat, move, state.setting.name(move.rpartition(" ")[2])
        )
        state.reserves[seat] = without(state.reserves[seat], piece.kind)
        state.armies[realm] += (piece,)
        state.report(public, context, seat=seat, place=realm)
        context.say(private, only=(seat,))
        if self.left > 1:
            state.stack.append(placing(seat, self.left - 1))
        if _might_show(state, seat, realm):
            state.stack.append(Show(seat, realm))

    def rules(self, state: State) -> Sequence[Rule]:
        return (rules.ESSENCE,) if self.realm else (rules.PLACE, rules.PIECE_COUNT, rules.PEEK)

    def objection(self, state: State, move: str) -> IllegalMove | None:
        words = move.split()[1:]
        if sum(word in KINDS for word in words) > 1 or any(map(str.isdigit, words)):
            detail = f"Place one piece at a time: you have {self.left} to go in this turn."
            return IllegalMove(rules.PIECE_COUNT, detail)
        if len(words) != 2 or words[0] not in KINDS:
            return None
        kind, realm = words
        if kind == RAVEN and state.setting.is_easier:
            return IllegalMove(rules.EASIER, "The Raven is in the box.")
        if kind not in state.reserves[self.seat]:
            return IllegalMove(rules.PLACE, f"You have no {PIECE_NAMES[kind]} left to place.")
        elsewhere = IllegalMove(
            rules.ESSENCE, f"The extra piece goes in {state.setting.name(self.realm)}."
        )
        return off_the_ring(state, realm) or elsewhere


# Steps are frozen, so every game can share the few that there are.
placing, _place = lru_cache(maxsize=32)(Placing), lru_cache(maxsize=32)(Place)


@lru_cache(maxsize=256)
def _placed(seat: int, move: str, place: str) -> tuple[Piece, str, str, str]:
    """The piece, its realm, and the log's lines for everyone and for its owner."""
    _, kind, realm = move.split()
    public = f"{who(seat)} placed a piece in {place}."
    return Piece(seat, kind, True), realm, public, f"It is a {PIECE_NAMES[kind]}."


@lru_cache(maxsize=512)
def _placements(held: frozenset[str], realms: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"place {kind} {realm}" for kind in KINDS if kind in held for realm in realms)


def _might_show(state: State, seat: int, realm: str) -> bool:
    """Judged as an onlooker would, so that being asked says nothing of a hidden card."""
    if not (state.setting.essences and state.reserves[seat]):
        return False
    has_secret = any(card.id not in state.known for card in state.hands[seat])
    return has_secret or bool(_matching(state, seat, realm))


def _matching(state: State, seat: int, realm: str) -> dict[str, Card]:
    essence, hand = state.setting.essence(realm), sorted(state.hands[seat])
    return {
        card.id: card for card in hand if card.essence == essence and card.id not in state.spent
    }


@dataclass(frozen=True)
class Show(Question):
    realm: str

    rule = rules.ESSENCE
    verbs = ("show", PASS)

    def moves(self, state: State) -> list[str]:
        return [*(f"show {id}" for id in _matching(state, self.seat, self.realm)), PASS]

    def apply(self, state: State, move: str, context: Context) -> None:
        if move == PASS:
            return
        card = _matching(state, self.seat, self.realm)[move.removeprefix("show ")]
        state.known, state.spent = state.known | {card.id}, state.spent | {card.id}
        sentence = f"{who(self.seat)} showed {card.name}, for an extra piece."
        state.report(sentence, context, seat=self.seat)
        state.push(Place(self.seat, 1, self.realm))

    def rules(self, state: State) -> Sequence[Rule]:
        return (rules.ESSENCE, rules.ESSENCE_ONCE)

    def objection(self, state: State, move: str) -> IllegalMove | None:
        verb, *words = move.split()
        if verb == PASS or len(words) != 1:
            return None
        card = next((card for card in state.hands[self.seat] if card.id == words[0]), None)
        if card is None:
            return IllegalMove(rules.ESSENCE, f"You hold no artifact {shown(words[0])}.")
        if card.id in state.spent:
            return IllegalMove(rules.ESSENCE_ONCE, f"You have already shown {card.name}.")
        realm = f"{state.setting.name(self.realm)} is {state.setting.essence(self.realm)}"
        return IllegalMove(rules.ESSENCE, f"{card.name} is {card.essence}, but {realm}.")
