"""What every set-up has: the piles to buy from, the village, and the cards in hand."""

from collections.abc import Iterable, Iterator, Mapping

from vikinglib.engine.context import Context, who
from vikinglib.engine.rules import Rule
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.cards import Card, Price
from vikinglib.vikings_gone_wild.combat import Attack
from vikinglib.vikings_gone_wild.effects import effects
from vikinglib.vikings_gone_wild.module import Action, Module, Target, award, extras, use
from vikinglib.vikings_gone_wild.resources import can_pay, cash
from vikinglib.vikings_gone_wild.state import HALLS, Building, Clan, Names, State
from vikinglib.vikings_gone_wild.variant import SUPPLY
from vikinglib.vikings_gone_wild.vocabulary import BEER, GOLD, RESOURCE_NAMES

DRACO = "draco"
MOST_ALIKE = 3
TOP_HALL_VP = 5
_ROOM = {1: 3, 2: 6}
_NEXT_HALL = dict(zip(HALLS, (*HALLS[1:], HALLS[-1]), strict=True))
_SCENARIO_VILLAGE = ("brewery", "gold-factory", "gold-factory", "beer-container")


def room_at(level: int) -> int | None:
    return _ROOM.get(level)


def limit(clan: Clan) -> int | None:
    """How many buildings the town hall has room for now, or None for any number."""
    return room_at(clan.hall_level - clan.village[0].is_new)


def _is_full(state: State, seat: int) -> bool:
    clan = state.clans[seat]
    room = limit(clan)
    return room is not None and len(clan.village) > room and state.built(seat) >= room


def note_purchase(clan: Clan, card: Card) -> None:
    for sort in card.sorts:
        clan.note(f"buy-{sort}")
    for name, amount in zip(RESOURCE_NAMES, card.cost, strict=True):
        if amount:
            clan.note(f"spend-{name}", amount)


class Buy(Action):
    verb, rule = "buy", rules.BUY

    def subjects(self, state: State, seat: int) -> Iterable[str]:
        cards = state.variant.cards
        return [card for card in state.supply if cards[card].kind != "building"]

    def price(self, state: State, seat: int, subject: str) -> Price:
        return state.variant.cards[subject].cost

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        return None if state.supply[subject] else rules.SOLD_OUT

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        return list(filter(state.supply.get, state.variant.affordable(False, means)))

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        state.supply[subject] -= 1
        state.clans[seat].played.append(subject)
        note_purchase(state.clans[seat], state.cards[subject])
        context.say(f"{who(seat)} bought {state.cards[subject]}.")

    def describe(self, state: State, seat: int, subject: str) -> str:
        return f"{self.verb.capitalize()} {state.cards[subject]}"


class Build(Buy):
    verb, rule = "build", rules.BUILD

    def subjects(self, state: State, seat: int) -> Iterable[str]:
        cards = state.variant.cards
        return [card for card in state.supply if cards[card].kind == "building"]

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        clan = state.clans[seat]
        if [building.card for building in clan.village].count(subject) >= MOST_ALIKE:
            return rules.THREE_ALIKE
        if _is_full(state, seat):
            return rules.CONSTRUCTION if clan.village[0].is_new else rules.VILLAGE_LIMIT
        return super().obstacle(state, seat, subject)

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        offered = state.variant.affordable(True, means)
        if not offered or _is_full(state, seat):
            return []
        owned = [building.card for building in state.clans[seat].village]
        return [card for card in offered if state.supply[card] and owned.count(card) < MOST_ALIKE]

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        state.supply[subject] -= 1
        state.clans[seat].village.append(Building(subject, is_new=True))
        note_purchase(state.clans[seat], state.cards[subject])
        context.say(f"{who(seat)} built a {state.cards[subject]}.")


def next_hall(state: State, seat: int) -> Card:
    return state.variant.cards[_NEXT_HALL[state.clans[seat].village[0].card]]


class Upgrade(Action):
    verb, rule = "upgrade", rules.UPGRADE

    def price(self, state: State, seat: int, subject: str) -> Price:
        return next_hall(state, seat).cost

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        hall = state.clans[seat].village[0]
        if hall.card == HALLS[-1]:
            return rules.UPGRADE
        return rules.ONE_UPGRADE if hall.is_new else None

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        is_open = can_pay(next_hall(state, seat).cost, means) and not self.obstacle(state, seat, "")
        return [""] * is_open

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        clan, hall = state.clans[seat], next_hall(state, seat)
        clan.village[0] = clan.village[0]._replace(card=hall.id, is_new=True)
        note_purchase(clan, hall)
        state.report(f"{who(seat)} upgraded to {hall}.", context)
        if hall.id == HALLS[-1]:
            award(state, seat, TOP_HALL_VP, hall.name, context)

    def describe(self, state: State, seat: int, subject: str) -> str:
        return f"Upgrade to {next_hall(state, seat)}"


def building_at(state: State, seat: int, address: str) -> tuple[int, Card]:
    clan = state.clans[seat]
    place = clan.addresses().index(address)
    return place, state.cards[clan.village[place].card]


class Demolish(Action):
    verb, rule = "demolish", rules.DEMOLISH

    def subjects(self, state: State, seat: int) -> Iterable[str]:
        clan = state.clans[seat]
        return [at for n, at in enumerate(clan.addresses()) if clan.village[n].card in state.supply]

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        return self.rule if self.verb in state.clans[seat].deeds else None

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        clan = state.clans[seat]
        is_barred = len(clan.village) == 1 or self.verb in clan.deeds
        return [] if is_barred else list(self.subjects(state, seat))

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        place, card = building_at(state, seat, subject)
        flipped = f"flip-{state.clans[seat].village.pop(place).element}"
        if state.clans[seat].deeds.get(flipped):  # the token that leaves is a used one
            state.clans[seat].note(flipped, -1)
        state.supply[card.id] += 1
        state.clans[seat].note(self.verb)
        context.say(f"{who(seat)} returned a {card} to the supply.")

    def describe(self, state: State, seat: int, subject: str) -> str:
        return f"Return this {building_at(state, seat, subject)[1]} to the supply"


class Spend(Action):
    """Takes a barrel or bar in hand, so that the next payment uses it first."""

    verb, rule = "spend", rules.PAYMENT

    def subjects(self, state: State, seat: int) -> Iterable[str]:
        clan = state.clans[seat]
        return [clan.addresses()[place] for place, b in enumerate(clan.village) if b.stock]

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        return list(self.subjects(state, seat))

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        place, card = building_at(state, seat, subject)
        cash(state, seat, place)
        context.say(f"{who(seat)} took 1 {RESOURCE_NAMES[card.resource or BEER]} off a {card}.")

    def describe(self, state: State, seat: int, subject: str) -> str:
        card = building_at(state, seat, subject)[1]
        return f"Take 1 {RESOURCE_NAMES[card.resource or BEER]} off the {card} to pay with"


class Exchange(Action):
    """Its subject is the resource given up."""

    verb, rule = "exchange", rules.EXCHANGE

    def subjects(self, state: State, seat: int) -> Iterable[str]:
        return RESOURCE_NAMES

    def price(self, state: State, seat: int, subject: str) -> Price:
        return (2, 0) if subject == "beer" else (0, 2)

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        return ["beer"] * (means[BEER] >= 2) + ["gold"] * (means[GOLD] >= 2)

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        gained = GOLD if subject == "beer" else BEER
        state.clans[seat].purse[gained] += 1
        context.say(f"{who(seat)} exchanged 2 {subject} for 1 {RESOURCE_NAMES[gained]}.")

    def describe(self, state: State, seat: int, subject: str) -> str:
        return f"Exchange 2 {subject} for 1 {'gold' if subject == 'beer' else 'beer'}"


class Play(Action):
    verb, rule = "play", rules.PLAY

    def subjects(self, state: State, seat: int) -> Iterable[str]:
        clan = state.clans[seat]
        return sorted({*clan.hand, *clan.played, *extras(state, seat)})

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        card = state.variant.cards[subject]
        if subject in state.clans[seat].played and subject not in state.clans[seat].hand:
            return rules.BOUGHT
        if card.can_be_played:
            return None
        return rules.ATTACK if card.can_be_sent else rules.DEFEND if card.defense else rules.PLAY

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        held = [*state.clans[seat].hand, *extras(state, seat)]
        return sorted(state.variant.playable.intersection(held))

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        use(state, seat, subject)
        context.say(f"{who(seat)} played {state.cards[subject]}.")
        state.push(*effects(seat, state.cards[subject].gains, subject))

    def describe(self, state: State, seat: int, subject: str) -> str:
        return f"Play {state.cards[subject]}"


class Village(Module):
    actions = (Play(), Attack(), Buy(), Build(), Upgrade(), Exchange(), Spend(), Demolish())

    def set_up(self, state: State, context: Context) -> None:
        for clan in state.clans:
            clan.deck = context.shuffled(state.variant.group("Basic"))
        piles = state.variant.pile(SUPPLY)
        state.supply = {card: piles.count(card) for card in piles}

    def shorten(self, state: State, context: Context) -> None:
        def taken(cards: Iterable[str]) -> Iterator[str]:
            for card in cards:
                if state.supply.get(card):
                    state.supply[card] -= 1
                    yield card

        fighters = [card for card in state.supply if state.cards[card].kind != "building"]
        for clan in state.clans:
            clan.village[0] = Building(HALLS[1])
            clan.village += map(Building, taken(_SCENARIO_VILLAGE))
            clan.deck = context.shuffled([*clan.deck, *taken([*fighters[:4], fighters[0]])])

    def targets(self, state: State, seat: int) -> Mapping[str, Target]:
        draco = state.variant.cards[DRACO]
        beaten = rules.DRACO if DRACO in state.clans[seat].deeds else None
        return {DRACO: Target(self, draco, draco.defense, beaten)}

    def target(self, state: State, seat: int, name: str) -> Target | None:
        return super().target(state, seat, name) if name == DRACO else None

    def beatable(self, state: State, seat: int, army: Names, might: int) -> list[str]:
        is_fresh = DRACO not in state.clans[seat].deeds
        return [DRACO] if is_fresh and state.variant.cards[DRACO].defense <= might else []

    def attacked(
        self, state: State, seat: int, target: Target, sent: Names, context: Context
    ) -> None:
        state.clans[seat].note(DRACO)
        context.say(f"{who(seat)} beat Draco.")
        state.push(*effects(seat, target.card.reward, DRACO))
