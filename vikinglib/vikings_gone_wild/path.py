"""Odin's path: a moving row of cards to buy, with undead among them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from vikinglib.engine.context import Context, who
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import Step
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.cards import Card, Price
from vikinglib.vikings_gone_wild.effects import effects
from vikinglib.vikings_gone_wild.module import Action, Module, Phase, Target, award
from vikinglib.vikings_gone_wild.resources import can_pay
from vikinglib.vikings_gone_wild.state import PATH_DISCARDS, Names, State, shuffled_layer
from vikinglib.vikings_gone_wild.village import note_purchase

PATH = "path"
SPACES = ("1", "2", "3", "4", "5")


def card_on(state: State, space: str) -> Card:
    return state.variant.cards[state.rows[PATH][int(space) - 1]]


def _remove(state: State, place: int, context: Context, discard: bool = True) -> None:
    row = state.rows[PATH]
    if discard:
        state.add_to(PATH_DISCARDS, row[place])
    if not state.left_in(PATH) and (discards := state.rows.pop(PATH_DISCARDS, ())):
        state.decks[PATH] += (shuffled_layer(discards, context),)
    state.rows[PATH] = state.turn_up(PATH) + row[:place] + row[place + 1 :]


class BuyFromPath(Action):
    verb, rule = "buy-path", rules.PATH

    def subjects(self, state: State, seat: int) -> Iterable[str]:
        return SPACES[: len(state.rows[PATH])]

    def price(self, state: State, seat: int, subject: str) -> Price:
        return card_on(state, subject).cost

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        return rules.UNDEAD if card_on(state, subject).kind == "undead" else None

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        cards, found = state.variant.cards, []
        for place, name in enumerate(state.rows[PATH][: len(SPACES)]):
            card = cards[name]
            if can_pay(card.cost, means) and card.kind != "undead":
                found.append(SPACES[place])
        return found

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        card = card_on(state, subject)
        state.clans[seat].played.append(card.id)
        note_purchase(state.clans[seat], card)
        if "path-cards" not in card.sorts:  # some set-ups shuffle units into the path
            state.clans[seat].note("buy-path-cards")
        context.say(f"{who(seat)} bought {card} from Odin's path.")
        _remove(state, int(subject) - 1, context, discard=False)

    def describe(self, state: State, seat: int, subject: str) -> str:
        return f"Buy {card_on(state, subject)}"


@dataclass(frozen=True)
class AdvancePath(Step[State]):
    def run(self, state: State, context: Context) -> None:
        if row := state.rows[PATH]:
            _remove(state, len(row) - 1, context)


class OdinsPath(Module):
    actions = (BuyFromPath(),)
    phase = Phase.ROUND_END

    def set_up(self, state: State, context: Context) -> None:
        state.decks[PATH] = (shuffled_layer(state.variant.pile(PATH), context),)
        state.rows[PATH] = state.turn_up(PATH, len(SPACES))

    def steps(self, state: State) -> Sequence[Step[State]]:
        return [AdvancePath()]

    def targets(self, state: State, seat: int) -> Mapping[str, Target]:
        return {
            f"path {place + 1}": Target(self, card, card.defense, place=place)
            for place, name in enumerate(state.rows[PATH])
            if (card := state.cards[name]).kind == "undead"
        }

    def beatable(self, state: State, seat: int, army: Names, might: int) -> list[str]:
        cards, found = state.variant.cards, []
        for space, name in enumerate(state.rows[PATH], 1):
            if cards[name].kind == "undead" and cards[name].defense <= might:
                found.append(f"path {space}")
        return found

    def attacked(
        self, state: State, seat: int, target: Target, sent: Names, context: Context
    ) -> None:
        card = target.card
        _remove(state, target.place, context)
        state.push(*effects(seat, card.reward, card.id))
        award(state, seat, 1, f"beating {card}", context)
