"""Missions: two face-up goals for each player."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from vikinglib.engine.context import Context, who
from vikinglib.engine.piles import without
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import Step
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.cards import Price
from vikinglib.vikings_gone_wild.goals import meets
from vikinglib.vikings_gone_wild.module import Action, Module, Phase, award
from vikinglib.vikings_gone_wild.resources import can_pay
from vikinglib.vikings_gone_wild.state import Layer, State, shuffled_layer

MISSIONS = "missions"
HELD = 2
_SWAP_PRICE = (0, 1)


class Complete(Action):
    verb, rule = "complete", rules.MISSION

    def subjects(self, state: State, seat: int) -> Iterable[str]:
        return dict.fromkeys(state.clans[seat].missions)

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        if self.verb in state.clans[seat].deeds:
            return rules.ONE_MISSION
        return None if meets(state, seat, state.cards[subject]) else rules.MISSION

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        clan, found = state.clans[seat], []
        for card in () if self.verb in clan.deeds else clan.missions:
            if card not in found and meets(state, seat, state.variant.cards[card]):
                found.append(card)
        return found

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        clan, card = state.clans[seat], state.cards[subject]
        clan.missions = without(clan.missions, subject)
        clan.completed += (subject,)
        clan.note(self.verb)
        award(state, seat, card.vp, f"the mission “{card}”", context)

    def describe(self, state: State, seat: int, subject: str) -> str:
        return f"Complete “{state.cards[subject]}”"


class Swap(Complete):
    verb, rule = "swap", rules.SWAP

    def price(self, state: State, seat: int, subject: str) -> Price:
        return _SWAP_PRICE

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        is_barred = self.verb in state.clans[seat].deeds or not state.left_in(MISSIONS)
        return self.rule if is_barred else None

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        is_open = can_pay(_SWAP_PRICE, means) and not self.obstacle(state, seat, "")
        return list(self.subjects(state, seat)) if is_open else []

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        clan = state.clans[seat]
        clan.missions = without(clan.missions, subject) + state.turn_up(MISSIONS)
        state.decks[MISSIONS] += (Layer(1, (subject,)),)
        clan.note(self.verb)
        old, new = state.cards[subject], state.cards[clan.missions[-1]]
        context.say(f"{who(seat)} swapped the mission “{old}” for “{new}”.")

    def describe(self, state: State, seat: int, subject: str) -> str:
        return f"Swap “{state.cards[subject]}” for another mission"


@dataclass(frozen=True)
class DrawMissions(Step[State]):
    def run(self, state: State, context: Context) -> None:
        for seat in state.turn_order:
            clan = state.clans[seat]
            for card in state.turn_up(MISSIONS, HELD - len(clan.missions)):
                clan.missions += (card,)
                context.say(f"{who(seat)} drew the mission “{state.cards[card]}”.")


class Missions(Module):
    actions = (Complete(), Swap())
    phase = Phase.DRAWING

    def set_up(self, state: State, context: Context) -> None:
        if not state.variant.options["no_missions"]:
            every = self._usable(state)
            small = [card for card in every if state.cards[card].vp == 1]
            big = [card for card in every if card not in small]
            state.decks[MISSIONS] = (shuffled_layer(small, context), shuffled_layer(big, context))

    def _usable(self, state: State) -> list[str]:
        return state.variant.pile(MISSIONS)

    def shorten(self, state: State, context: Context) -> None:
        for clan in state.clans if MISSIONS in state.decks else ():
            clan.completed = state.turn_up(MISSIONS, 3)

    def steps(self, state: State) -> Sequence[Step[State]]:
        return [DrawMissions()] if MISSIONS in state.decks else []
