"""Before a game of Masters of Elements: choosing Gods, and the draft of artifacts."""

from collections.abc import Sequence
from dataclasses import dataclass

from vikinglib.engine.context import Context, who
from vikinglib.engine.piles import without
from vikinglib.engine.steps import Decision, Step
from vikinglib.engine.text import listed
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.state import State, private_pile, shuffled_layer

GODS, ARTIFACTS = "gods", "artifacts"
OFFERED, PICKED, UNUSED = "offered", "picked", "unused"
KEPT = 3


def dealt_each(players: int) -> int:
    return 6 if players == 2 else 4


def opening(state: State, context: Context) -> Sequence[Step[State]]:
    """Deal the artifacts, and return the steps that share them and any Gods out."""
    seats = range(len(state.clans))
    is_duel = len(seats) == 2
    usable = [
        card for card in state.variant.pile(ARTIFACTS) if state.cards[card].players <= len(seats)
    ]
    cards, size = context.shuffled(usable), dealt_each(len(seats))
    for seat in seats:
        state.private[private_pile(OFFERED, seat)] = tuple(sorted(cards[:size]))
        state.private[private_pile(PICKED, seat)] = ()
        del cards[:size]
    state.private[UNUSED] = tuple(cards)
    steps: list[Step[State]] = []
    if gods := state.variant.pile(GODS):
        state.decks[GODS] = (shuffled_layer(gods, context),)
        steps += map(DrawGods, seats)
    for turn in range(1, KEPT + 1):
        for seat in seats:
            steps += [Draft(seat, True), *[Draft(seat, False)] * (is_duel and turn < KEPT)]
        steps.append(PassArtifacts() if turn < KEPT else ShowArtifacts())
    return steps


@dataclass(frozen=True)
class DrawGods(Step[State]):
    seat: int

    def run(self, state: State, context: Context) -> None:
        state.rows[GODS] = state.turn_up(GODS, 2)
        state.push(ChooseGod(self.seat))


@dataclass(frozen=True)
class ChooseGod(Decision[State]):
    rule = rules.GODS

    def moves(self, state: State) -> list[str]:
        return [f"take {god}" for god in state.rows[GODS]]

    def apply(self, state: State, move: str, context: Context) -> None:
        god = state.clans[self.seat].god = move.removeprefix("take ")
        other = without(state.rows.pop(GODS), god)
        if len(state.clans) > 4:
            left = other + state.turn_up(GODS, state.left_in(GODS))
            state.decks[GODS] = (shuffled_layer(left, context),)
        else:
            state.add_to(UNUSED, *other)
        context.say(f"{who(self.seat)} chose the God {state.cards[god]}.")


@dataclass(frozen=True)
class Draft(Decision[State]):
    keeps: bool
    rule = rules.DRAFT

    def moves(self, state: State) -> list[str]:
        verb = "take" if self.keeps else "discard"
        return [f"{verb} {card}" for card in state.private[private_pile(OFFERED, self.seat)]]

    def apply(self, state: State, move: str, context: Context) -> None:
        card, offered = move.partition(" ")[2], private_pile(OFFERED, self.seat)
        state.private[offered] = without(state.private[offered], card)
        state.private[private_pile(PICKED, self.seat) if self.keeps else UNUSED] += (card,)
        verb = "kept" if self.keeps else "discarded"
        context.say(f"{who(self.seat)} {verb} {state.cards[card]}.", only=(self.seat,))


@dataclass(frozen=True)
class PassArtifacts(Step[State]):
    def run(self, state: State, context: Context) -> None:
        piles = [private_pile(OFFERED, seat) for seat in range(len(state.clans))]
        state.private |= {pile: state.private[piles[n - 1]] for n, pile in enumerate(piles)}


@dataclass(frozen=True)
class ShowArtifacts(Step[State]):
    def run(self, state: State, context: Context) -> None:
        for seat, clan in enumerate(state.clans):
            state.private[UNUSED] += state.private.pop(private_pile(OFFERED, seat))
            clan.artifacts = state.private.pop(private_pile(PICKED, seat))
            context.say(f"{who(seat)} drafted {listed(state.cards[c] for c in clan.artifacts)}.")
