"""The action phase: turns, passing, and the next turn order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS, Step
from vikinglib.engine.text import counted, listed
from vikinglib.mimirs_challenge import rules
from vikinglib.mimirs_challenge.components import ELITES, PIECE_NAMES, VIKINGS
from vikinglib.mimirs_challenge.elites import ACTIONS
from vikinglib.mimirs_challenge.questions import Question
from vikinglib.mimirs_challenge.state import ACTION, Piece, State

PLACES = ("1st", "2nd", "3rd", "4th")


@dataclass(frozen=True)
class Reveal(Step[State]):
    def run(self, state: State, context: Context) -> None:
        state.phase, state.news = ACTION, ()
        state.next_order = () if state.setting.is_easier else (None,) * len(state.order)
        context.say("Every piece was turned face up.")
        for realm, pieces in state.armies.items():
            if turned := sorted(piece for piece in pieces if piece.face_down):
                state.armies[realm] = tuple([Piece(seat, kind) for seat, kind, _ in pieces])
                faces = listed(
                    f"{who(seat)}'s {counted(count, PIECE_NAMES[kind]).removeprefix('1 ')}"
                    for (seat, kind, _), count in Counter(turned).items()
                )
                context.say(f"{state.setting.name(realm)} revealed {faces}.")
        state.push(Act(state.order[0]))


@dataclass(frozen=True)
class NextAction(Step[State]):
    after: int

    def run(self, state: State, context: Context) -> None:
        at = state.order.index(self.after) + 1
        for seat in state.order[at:] + state.order[:at]:
            if seat not in state.passed:
                state.stack.append(Act(seat))
                return
        if state.next_order:
            state.order = tuple(seat for seat in state.next_order if seat is not None)
            context.say(f"The turn order became {listed(map(who, state.order))}.")
        state.passed = state.next_order = ()


@dataclass(frozen=True)
class Act(Question):
    rule = rules.ACT
    verbs = ("use", PASS)

    def moves(self, state: State) -> list[str]:
        return [*(f"use {kind}" for kind in sorted(state.elites(self.seat))), PASS]

    def apply(self, state: State, move: str, context: Context) -> None:
        seat, elites = self.seat, state.elites(self.seat)
        state.stack.append(NextAction(seat))
        if move != PASS:
            kind = move.removeprefix("use ")
            state.stack.append(ACTIONS[kind](seat, elites[kind]))
            return
        for kind, realm in elites.items():
            state.recall(Piece(seat, kind), realm)
        state.passed += (seat,)
        unused = listed(PIECE_NAMES[kind] for kind in sorted(elites))
        sentence = f"{who(seat)} passed" + (f", and took home the {unused}." if unused else ".")
        if elites:
            state.report(sentence, context, seat=seat)
        else:  # the table passes for a person, who has yet to see the news before it
            context.say(sentence)
        if state.next_order.count(None) > 1:
            state.stack.append(ChooseOrder(seat))
        elif state.next_order:
            state.next_order = tuple(seat if s is None else s for s in state.next_order)

    def rules(self, state: State) -> Sequence[Rule]:
        order = () if state.setting.is_easier else (rules.NEXT_ORDER,)
        return (rules.ACT, rules.ELITE_HOME, rules.PASSING, *order)

    def objection(self, state: State, move: str) -> IllegalMove | None:
        verb, *words = move.split()
        if verb == PASS or len(words) != 1:
            return None
        if words[0] in VIKINGS:
            return IllegalMove(rules.ACT, "Vikings have no action.")
        if words[0] in ELITES:
            return IllegalMove(rules.ACT, f"You have no {PIECE_NAMES[words[0]]} in the realms.")
        return None


@dataclass(frozen=True)
class ChooseOrder(Question):
    rule = rules.NEXT_ORDER
    verbs = ("order",)

    def moves(self, state: State) -> list[str]:
        return [f"order {n}" for n, seat in enumerate(state.next_order, 1) if seat is None]

    def apply(self, state: State, move: str, context: Context) -> None:
        at, order = int(move[-1]) - 1, state.next_order
        state.next_order = (*order[:at], self.seat, *order[at + 1 :])
        context.say(f"{who(self.seat)} chose to go {PLACES[at]} in the new turn order.")

    def rules(self, state: State) -> Sequence[Rule]:
        return (rules.NEXT_ORDER, rules.PASSING)

    def objection(self, state: State, move: str) -> IllegalMove | None:
        words = move.split()[1:]
        if words in ([str(n + 1)] for n in range(len(state.order))):
            return IllegalMove(rules.NEXT_ORDER, f"The {PLACES[int(words[0]) - 1]} place is taken.")
        return None
