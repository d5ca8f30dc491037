"""What the Raven, the Valkyrie and the Wyrm do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.piles import without
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import shown
from vikinglib.mimirs_challenge import rules
from vikinglib.mimirs_challenge.components import KINDS, PIECE_NAMES, RAVEN, VALKYRIE, WYRM
from vikinglib.mimirs_challenge.questions import Question, off_the_ring, out_of_reach
from vikinglib.mimirs_challenge.state import Piece, State

DONE = "done"
MOST_MOVED = 2
OWNERS = ("p1", "p2", "p3", "p4")
"""How a move names each seat."""


@dataclass(frozen=True)
class Elite(Question):
    realm: str

    kind: ClassVar[str]

    def say(self, state: State, context: Context, realm: str, deed: str) -> None:
        sentence = f"{who(self.seat)}'s {PIECE_NAMES[self.kind]} {deed}."
        state.report(sentence, context, seat=self.seat, place=realm)

    def go_home(self, state: State) -> None:
        state.recall(Piece(self.seat, self.kind), self.realm)

    def ill_timed(self, state: State, move: str) -> IllegalMove | None:
        if move == PASS:
            return IllegalMove(rules.ELITE_HOME, f'Finish with this elite first: "{DONE}" ends it.')
        return super().ill_timed(state, move)


@dataclass(frozen=True)
class Raven(Elite):
    kind = RAVEN
    rule = rules.RAVEN
    verbs = ("carry", DONE)

    def moves(self, state: State) -> list[str]:
        held = sorted({treasure.id for treasure in state.treasures[self.realm]})
        others = [realm for realm in state.setting.ring if realm != self.realm]
        return [*(f"carry {id} {realm}" for id in held for realm in others), DONE]

    def apply(self, state: State, move: str, context: Context) -> None:
        self.go_home(state)
        if move == DONE:
            self.say(state, context, self.realm, "went home")
            return
        _, id, target = move.split()
        treasure = next(each for each in state.treasures[self.realm] if each.id == id)
        state.treasures[self.realm] = without(state.treasures[self.realm], treasure)
        state.treasures[target] += (treasure,)
        flight = f"from {state.setting.name(self.realm)} to {state.setting.name(target)}"
        self.say(state, context, target, f"carried the {treasure} {flight}")

    def rules(self, state: State) -> Sequence[Rule]:
        return (rules.RAVEN, rules.ELITE_HOME)

    def objection(self, state: State, move: str) -> IllegalMove | None:
        verb, *words = move.split()
        if verb == DONE or len(words) != 2:
            return None
        if all(treasure.id != words[0] for treasure in state.treasures[self.realm]):
            return IllegalMove(
                rules.RAVEN, f"{state.setting.name(self.realm)} has no {shown(words[0])}."
            )
        return off_the_ring(state, words[1]) or IllegalMove(rules.RAVEN, "It is there already.")


@dataclass(frozen=True)
class Herder(Elite):
    """An elite that may step once, and then moves up to two pieces, one at a time."""

    may_step: bool = True
    left: int = MOST_MOVED

    def shifts(self, state: State) -> list[str]:
        raise NotImplementedError

    def shift(self, state: State, words: list[str], context: Context) -> None:
        raise NotImplementedError

    def wrong_shift(self, state: State, words: list[str]) -> IllegalMove | None:
        raise NotImplementedError

    def moves(self, state: State) -> list[str]:
        near = state.setting.neighbours(self.realm) if self.may_step else ()
        return [*(f"step {realm}" for realm in near), *self.shifts(state), DONE]

    def apply(self, state: State, move: str, context: Context) -> None:
        verb, *words = move.split()
        if verb == DONE:
            self.go_home(state)
            self.say(state, context, self.realm, "went home")
        elif verb == "step":
            state.shift(Piece(self.seat, self.kind), self.realm, words[0])
            self.say(state, context, words[0], f"stepped to {state.setting.name(words[0])}")
            state.stack.append(type(self)(self.seat, words[0], False))
        else:
            self.shift(state, words, context)
            if self.left > 1 and self.shifts(state):
                state.stack.append(type(self)(self.seat, self.realm, False, self.left - 1))
            else:
                self.go_home(state)

    def rules(self, state: State) -> Sequence[Rule]:
        return (self.rule, rules.NEIGHBOURS, rules.ELITES_MOVE, rules.ELITE_HOME)

    def objection(self, state: State, move: str) -> IllegalMove | None:
        verb, *words = move.split()
        if verb == DONE:
            return None
        if verb != "step":
            return self.wrong_shift(state, words)
        if not self.may_step:
            return IllegalMove(self.rule, "There is one step, and it comes before any piece moves.")
        return out_of_reach(state, self.realm, words[0]) if len(words) == 1 else None


@dataclass(frozen=True)
class Valkyrie(Herder):
    kind = VALKYRIE
    rule = rules.VALKYRIE
    verbs = ("pull", "step", DONE)

    def shifts(self, state: State) -> list[str]:
        return [
            f"pull {kind} {realm}"
            for realm in state.setting.neighbours(self.realm)
            for seat, kind, _ in sorted(set(state.armies[realm]))
            if seat == self.seat
        ]

    def shift(self, state: State, words: list[str], context: Context) -> None:
        kind, source = words
        state.shift(Piece(self.seat, kind), source, self.realm)
        way = f"from {state.setting.name(source)} to {state.setting.name(self.realm)}"
        self.say(state, context, self.realm, f"pulled a {PIECE_NAMES[kind]} {way}")

    def wrong_shift(self, state: State, words: list[str]) -> IllegalMove | None:
        if len(words) != 2 or words[0] not in KINDS:
            return None
        absent = f"You have no {PIECE_NAMES[words[0]]} in {state.setting.name(words[1])}."
        return out_of_reach(state, self.realm, words[1]) or IllegalMove(self.rule, absent)


@dataclass(frozen=True)
class Wyrm(Herder):
    kind = WYRM
    rule = rules.WYRM
    verbs = ("scare", "step", DONE)

    def shifts(self, state: State) -> list[str]:
        near = state.setting.neighbours(self.realm)
        return [
            f"scare {OWNERS[seat]} {kind} {realm}"
            for seat, kind, _ in sorted(set(state.armies[self.realm]))
            if seat != self.seat
            for realm in near
        ]

    def shift(self, state: State, words: list[str], context: Context) -> None:
        owner, kind, target = OWNERS.index(words[0]), words[1], words[2]
        state.shift(Piece(owner, kind), self.realm, target)
        way = f"from {state.setting.name(self.realm)} to {state.setting.name(target)}"
        self.say(state, context, target, f"scared {who(owner)}'s {PIECE_NAMES[kind]} {way}")

    def wrong_shift(self, state: State, words: list[str]) -> IllegalMove | None:
        if len(words) != 3 or words[0] not in OWNERS or words[1] not in KINDS:
            return None
        if OWNERS.index(words[0]) == self.seat:
            return IllegalMove(rules.ENEMIES_ONLY, "That piece would be your own.")
        absent = f"That player has no {PIECE_NAMES[words[1]]} in {state.setting.name(self.realm)}."
        return out_of_reach(state, self.realm, words[2]) or IllegalMove(self.rule, absent)


ACTIONS: dict[str, type[Elite]] = {RAVEN: Raven, VALKYRIE: Valkyrie, WYRM: Wyrm}
