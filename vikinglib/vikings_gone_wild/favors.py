"""Divine favors: strong cards that are earned, not bought."""

from dataclasses import dataclass

from vikinglib.engine.context import Context, who
from vikinglib.engine.piles import without
from vikinglib.engine.steps import Decision, Step
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.module import Module
from vikinglib.vikings_gone_wild.state import State, shuffled_layer

FAVORS = "favors"
_PER_PLAYER = 3
_FACE_UP = 2


def thresholds(state: State) -> tuple[int, ...]:
    return (10, 20, 30) if state.variant.recipe.has_teams else (5, 12, 20)


class Favors(Module):
    """List it after the module that adds up VP."""

    def set_up(self, state: State, context: Context) -> None:
        players = len(state.clans)
        usable = [
            card for card in state.variant.pile(FAVORS) if state.cards[card].players <= players
        ]
        state.decks[FAVORS] = (shuffled_layer(usable, context, _PER_PLAYER * players),)
        state.rows[FAVORS] = state.turn_up(FAVORS, _FACE_UP)

    def shorten(self, state: State, context: Context) -> None:
        for clan in state.clans:
            clan.discards += state.turn_up(FAVORS, 2)

    def earned(self, state: State, seat: int, vp: int, why: str, context: Context) -> None:
        now = state.clans[seat].vp
        passed = [mark for mark in thresholds(state) if now - vp < mark <= now]
        state.push(*(EarnFavor(member) for _ in passed for member in state.side(seat)))


@dataclass(frozen=True)
class EarnFavor(Step[State]):
    seat: int

    def run(self, state: State, context: Context) -> None:
        if state.rows.get(FAVORS):
            state.add_to(FAVORS, *state.turn_up(FAVORS))
            state.push(ChooseFavor(self.seat))


@dataclass(frozen=True)
class ChooseFavor(Decision[State]):
    rule = rules.CHOOSE_FAVOR

    def moves(self, state: State) -> list[str]:
        return [f"take {card}" for card in state.rows[FAVORS]]

    def apply(self, state: State, move: str, context: Context) -> None:
        card = move.removeprefix("take ")
        state.rows[FAVORS] = without(state.rows[FAVORS], card)
        state.clans[self.seat].played.append(card)
        state.report(f"{who(self.seat)} chose the divine favor {state.cards[card]}.", context)
