"""Masters of Elements: element tokens, masters, artifacts, and the powers of the Gods."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from vikinglib.engine.context import Context, who
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import Decision, Step
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.cards import FREE, Card, Cards, Price
from vikinglib.vikings_gone_wild.effects import steal
from vikinglib.vikings_gone_wild.expansions import draft
from vikinglib.vikings_gone_wild.missions import MISSIONS, DrawMissions, Missions
from vikinglib.vikings_gone_wild.module import Action, Module, Phase, award, opponents
from vikinglib.vikings_gone_wild.resources import can_pay, loot, means, stocked
from vikinglib.vikings_gone_wild.state import TOP_MASTER, Names, State, seat_word
from vikinglib.vikings_gone_wild.village import note_purchase
from vikinglib.vikings_gone_wild.vocabulary import BEER, ELEMENTS, RESOURCE_NAMES, SORTS

COPY = "copy-"
"""Begins the id of an artifact's effect as Freya copies it."""
WARRIOR, THORS_WARRIOR, GRENDELS_GUARD = "viking-warrior", "thors-warrior", "grendels-guard"
ON_GOD = "place god"
TOP_MASTER_VP = 5


def held(state: State, seat: int, element: str) -> int:
    """A player's tokens of one element, flipped or not."""
    on_buildings = [building.element for building in state.clans[seat].village].count(element)
    return on_buildings + state.counters.get(f"god-{seat}-{element}", 0)


def ready(state: State, seat: int, element: str) -> int:
    deeds = state.clans[seat].deeds
    gained, used = deeds.get(f"gain-{element}", 0), deeds.get(f"flip-{element}", 0)
    return max(0, held(state, seat, element) + gained - used)


@dataclass(frozen=True)
class ChooseElement(Decision[State]):
    rule = rules.ELEMENT

    def moves(self, state: State) -> list[str]:
        return [f"make {element}" for element in ELEMENTS]

    def apply(self, state: State, move: str, context: Context) -> None:
        state.push(PlaceElement(self.seat, move.removeprefix("make ")))


@dataclass(frozen=True)
class PlaceElement(Decision[State]):
    element: str
    rule = rules.ELEMENT

    def moves(self, state: State) -> list[str]:
        on_god = [ON_GOD] * bool(state.power(self.seat, "hold"))
        return [*(f"place {site}" for site in state.sites([self.seat])), *on_god]

    def apply(self, state: State, move: str, context: Context) -> None:
        clan, site = state.clans[self.seat], move.removeprefix("place ")
        if move == ON_GOD:
            counter = f"god-{self.seat}-{self.element}"
            state.counters[counter] = state.counters.get(counter, 0) + 1
            home = state.cards[clan.god].name
        else:
            place, home = state.site(site)[1], state.site_name(site)
            clan.village[place] = clan.village[place]._replace(element=self.element)
        context.say(f"{who(self.seat)} put {self.element} on {home}.")


@dataclass(frozen=True)
class GodsProduce(Step[State]):
    def run(self, state: State, context: Context) -> None:
        for seat, clan in enumerate(state.clans):
            loot(state, seat, BEER, state.power(seat, "brew"))
            clan.tokens += (GRENDELS_GUARD,) * state.power(seat, "guard")


def next_master(state: State, seat: int) -> Card:
    return state.cards[f"master-of-elements-{min(state.clans[seat].master + 1, TOP_MASTER)}"]


class UpgradeMaster(Action):
    verb, rule = "upgrade-master", rules.MASTER

    def price(self, state: State, seat: int, subject: str) -> Price:
        return next_master(state, seat).cost

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        return self.rule if state.clans[seat].master == TOP_MASTER else None

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        clan = state.clans[seat]
        note_purchase(clan, next_master(state, seat))
        clan.master += 1
        name = state.cards[clan.god].name if clan.god else "their master"
        state.report(f"{who(seat)} raised {name} to level {clan.master}.", context)
        if clan.master == TOP_MASTER:
            clan.tokens += (GRENDELS_GUARD,) * state.power(seat, "guard")
            if state.power(seat, "warriors"):
                for pile in (clan.deck, clan.hand, clan.played, clan.discards):
                    pile[:] = [THORS_WARRIOR if card == WARRIOR else card for card in pile]
            award(state, seat, TOP_MASTER_VP, f"a level {TOP_MASTER} master", context)

    def describe(self, state: State, seat: int, subject: str) -> str:
        clan = state.clans[seat]
        name = state.cards[clan.god].name if clan.god else "your master"
        return f"Raise {name} to level {min(clan.master + 1, TOP_MASTER)}"


class Pilfer(Action):
    verb, rule = "steal", rules.GOD_LOKI

    def subjects(self, state: State, seat: int) -> Iterable[str]:
        if not state.power(seat, "pilfer"):
            return ()
        return [
            f"{seat_word(other)} {name}"
            for other in opponents(state, seat)
            for resource, name in enumerate(RESOURCE_NAMES)
            if resource in stocked(state, other)
        ]

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        is_spent = state.clans[seat].deeds.get(self.verb, 0) >= state.power(seat, "pilfer")
        return rules.ONCE_A_ROUND if is_spent else None

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        state.clans[seat].note(self.verb)
        steal(state, seat, int(subject[1]) - 1, RESOURCE_NAMES.index(subject[3:]), 1, context)

    def describe(self, state: State, seat: int, subject: str) -> str:
        return f"Steal 1 {subject[3:]} from {who(int(subject[1]) - 1)}"


def _boosts(card: Card) -> Iterator[Card]:
    """An artifact's levels, or a unit's elemental effect, as cards to send with an attack."""
    for level, (cost, effect) in enumerate(card.tiers, 1):
        amounts, is_artifact = dict(cost), card.kind == "artifact"
        boost = replace(
            card,
            id=f"{card.id}-{level}" if is_artifact else f"{card.id}-{card.element}",
            name=f"{card} {level}" if is_artifact else f"{card}'s {card.element}",
            group="Boost",
            kind="boost",
            cost=(amounts.get("beer", 0), amounts.get("gold", 0)),
            strength=0,
            defense=0,
            effect=effect,
            tiers=(),
            elements=tuple(term for term in cost if term.word in ELEMENTS),
            source=card.id,
        )
        yield boost
        if is_artifact:
            yield replace(boost, id=COPY + boost.id, name=f"Copy of {boost}", source=COPY)


def boosts_of(card: Card, level: int = TOP_MASTER) -> list[str]:
    if card.kind == "artifact":
        return [f"{card.id}-{n}" for n in range(1, level + 1)]
    return [f"{card.id}-{card.element}"] * len(card.tiers)


def _affordable(
    state: State, seat: int, offered: Sequence[str], chosen: Sequence[Card]
) -> list[str]:
    """The boosts that could be paid for on top of those chosen."""
    left = {element: ready(state, seat, element) for element in ELEMENTS}
    for element, count in (term for boost in chosen for term in boost.elements):
        left[element] -= count
    beer, gold = sum(boost.cost[0] for boost in chosen), sum(boost.cost[1] for boost in chosen)
    return [
        card.id
        for card in map(state.cards.__getitem__, offered)
        if all(count <= left[element] for element, count in card.elements)
        and (
            card.cost == FREE
            or can_pay((beer + card.cost[0], gold + card.cost[1]), means(state, seat))
        )
    ]


class PlayableMissions(Missions):
    """Leaves out any that asks for a sort of card that the set-up lacks."""

    def _usable(self, state: State) -> list[str]:
        in_play = [*state.supply, *state.clans[0].deck, *state.variant.pile("path")]
        missing = SORTS.keys() - {sort for card in in_play for sort in state.cards[card].sorts}
        every = super()._usable(state)
        return [c for c in every if state.cards[c].goal.word.partition("-")[2] not in missing]


class Elements(Module):
    actions = (UpgradeMaster(), Pilfer())
    phase = Phase.PRODUCTION

    def more_cards(self, cards: Cards) -> Iterable[Card]:
        def gift(word: str) -> int:
            return max(card.amount(word) for card in cards.values())

        warrior = replace(cards[WARRIOR], group="God's gift", source=WARRIOR)
        guard = replace(cards["defense-token"], id=GRENDELS_GUARD, name="Grendel's guard")
        return [
            *(boost for card in cards.values() for boost in _boosts(card)),
            replace(warrior, id=THORS_WARRIOR, strength=gift("warriors")),
            replace(guard, defense=2),
        ]

    def set_up(self, state: State, context: Context) -> None:
        for clan in state.clans:
            clan.master = 1
        state.push(*[DrawMissions()] * (MISSIONS in state.decks), *draft.opening(state, context))

    def shorten(self, state: State, context: Context) -> None:
        for clan in state.clans:
            clan.master = 2
            for place, element in enumerate(ELEMENTS[: len(clan.village)]):
                clan.village[place] = clan.village[place]._replace(element=element)

    def steps(self, state: State) -> Sequence[Step[State]]:
        counts = {seat: 1 + (state.clans[seat].master == TOP_MASTER) for seat in state.turn_order}
        return [GodsProduce(), *(ChooseElement(s) for s, n in counts.items() for _ in range(n))]

    def extras(self, state: State, seat: int, chosen: Names) -> Iterable[str]:
        clan, cards = state.clans[seat], state.cards
        boosts = [cards[card] for card in chosen if cards[card].kind == "boost"]
        sources = [boost.source for boost in boosts]
        offered = []
        for card in dict.fromkeys(chosen):
            if chosen.count(card) > sources.count(card):
                offered += boosts_of(cards[card])
        for card in clan.artifacts:
            if card not in sources and card not in clan.deeds:
                offered += boosts_of(cards[card], clan.master)
        if sources.count(COPY) + clan.deeds.get(COPY, 0) < state.power(seat, "copy"):
            drafted = (cards[card] for other in state.clans for card in other.artifacts)
            offered += [COPY + boost for card in drafted for boost in boosts_of(card)]
        return _affordable(state, seat, offered, boosts)

    def use(self, state: State, seat: int, extra: str) -> bool:
        clan, card = state.clans[seat], state.cards[extra]
        if card.kind != "boost":
            return False
        clan.note(card.source)
        if card.source == COPY or card.source in clan.artifacts:
            clan.note("use-artifacts")
        for element, count in card.elements:
            clan.note(f"flip-{element}", count)
            clan.note("flip", count)
        return True
