"""What the words on cards do, and the choices that some of them ask for."""

from collections.abc import Iterable
from dataclasses import dataclass

from vikinglib.engine.context import Context, who
from vikinglib.engine.steps import Decision, Step, clockwise
from vikinglib.engine.text import counted
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.cards import Terms
from vikinglib.vikings_gone_wild.expansions.magic import Enchant, OfferDestruction, add_eggs
from vikinglib.vikings_gone_wild.expansions.walls import OfferWall
from vikinglib.vikings_gone_wild.favors import EarnFavor
from vikinglib.vikings_gone_wild.module import award, opponents
from vikinglib.vikings_gone_wild.resources import loot, stocked, tokens
from vikinglib.vikings_gone_wild.state import State, seat_word
from vikinglib.vikings_gone_wild.vocabulary import BEER, GOLD, RESOURCE_NAMES, Term, in_words

FROM_DISCARDS = frozenset({"recall", "destroy"})
_CHOSEN = FROM_DISCARDS.union(
    ("any", "loot-any", "favor", "steal-beer", "steal-gold", "recruit", "wall", "curse")
)
"""The effects that ask their player something."""


def effects(seat: int, terms: Iterable[Term], source: str) -> list[Step[State]]:
    """The steps for one card's effects."""
    gains = [term for term in terms if term.is_gain]
    if len(gains) > 1:
        return [JoinedEffects(seat, tuple(gains), source)]
    return [Effect(seat, word, amount, source) for word, amount in gains]


def reshuffles(state: State, seat: int, terms: Terms) -> bool:
    """Whether the draw among these effects would shuffle the discards into a new deck."""
    clan = state.clans[seat]
    return bool(clan.discards) and len(clan.deck) < dict(terms).get("draw", 0)


@dataclass(frozen=True)
class JoinedEffects(Step[State]):
    """Effects joined by +. They come from left to right unless another order could be better."""

    seat: int
    terms: Terms
    source: str

    def order_matters(self, state: State) -> bool:
        """A draw can shuffle the discards away, and shows cards that a choice may depend on."""
        words = [word for word, _ in self.terms]
        if "discard" in words and not {"draw", *FROM_DISCARDS}.isdisjoint(words):
            return True
        if "draw" not in words:
            return False
        if not _CHOSEN.isdisjoint(words[: words.index("draw")]):
            return True
        return not FROM_DISCARDS.isdisjoint(words) and reshuffles(state, self.seat, self.terms)

    def run(self, state: State, context: Context) -> None:
        if self.order_matters(state):
            state.push(ChooseOrder(self.seat, self.terms, self.source))
        else:
            state.push(*[Effect(self.seat, *term, self.source) for term in self.terms])


@dataclass(frozen=True)
class ChooseOrder(Decision[State]):
    terms: Terms
    source: str
    rule = rules.EFFECT_ORDER

    def moves(self, state: State) -> list[str]:
        return [f"first {word}" for word, _ in self.terms]

    def term(self, move: str) -> Term:
        return next(term for term in self.terms if move == f"first {term.word}")

    def apply(self, state: State, move: str, context: Context) -> None:
        first = self.term(move)
        rest = effects(self.seat, (term for term in self.terms if term != first), self.source)
        state.push(Effect(self.seat, *first, self.source), *rest)


@dataclass(frozen=True)
class ChooseEffect(Decision[State]):
    """Effects joined by "or"."""

    options: tuple[Terms, ...]
    source: str
    rule = rules.PLAY

    def moves(self, state: State) -> list[str]:
        return [f"option {number}" for number in range(1, len(self.options) + 1)]

    def terms(self, move: str) -> Terms:
        return self.options[int(move.removeprefix("option ")) - 1]

    def apply(self, state: State, move: str, context: Context) -> None:
        context.say(f"{who(self.seat)} chose “{in_words(self.terms(move)) or 'nothing'}”.")
        state.push(*effects(self.seat, self.terms(move), self.source))


@dataclass(frozen=True)
class Effect(Step[State]):
    seat: int
    word: str
    amount: int
    source: str

    def run(self, state: State, context: Context) -> None:
        seat, amount, clan = self.seat, self.amount, state.clans[self.seat]
        if options := Term(self.word, amount).options:
            state.push(ChooseEffect(seat, options, self.source))
            return
        match self.word.split("-"):
            case ["beer" | "gold" as name]:
                clan.purse[RESOURCE_NAMES.index(name)] += amount
            case ["any"] | ["loot", "any"]:
                state.push(*[ChooseResource(seat, is_loot=self.word != "any")] * amount)
            case ["loot", name]:
                loot(state, seat, RESOURCE_NAMES.index(name), amount)
                context.say(f"{who(seat)} looted {amount} {name}.")
            case ["draw"]:
                context.say(f"{who(seat)} drew {counted(clan.draw(amount, context), 'card')}.")
            case ["discard"]:
                state.push(*[Discard(seat)] * min(amount, len(clan.hand)))
            case ["force", "discard"]:
                rivals = opponents(state, seat)
                state.push(*(Effect(other, "discard", amount, self.source) for other in rivals))
            case ["vp"]:
                award(state, seat, amount, state.cards[self.source].name, context)
            case ["favor"]:
                state.push(*[EarnFavor(seat)] * amount)
            case ["fire" | "water" | "nature" as element]:
                clan.note(f"gain-{element}", amount)
            case ["per", "fire" | "water" | "nature" as element]:
                clan.purse[GOLD] += amount * sum(b.element == element for b in clan.village)
            case ["per", building]:
                r, sort = (BEER, "breweries") if building == "brewery" else (GOLD, "gold-factories")
                clan.purse[r] += amount * sum(sort in card.sorts for _, card in state.working(seat))
            case ["steal" | "tax" | "levy" as how, name]:
                resource = RESOURCE_NAMES.index(name)
                victims = _holders(state, seat, resource, friends_too=how == "levy")
                if how == "steal" and len(victims) > 1:
                    state.push(ChooseVictim(seat, resource, amount))
                else:
                    for victim in victims:
                        steal(state, seat, victim, resource, amount, context)
            case ["recruit"]:
                if (choice := Recruit(seat, amount)).moves(state):
                    state.push(choice)
            case ["recall"]:
                state.push(*[Recall(seat)] * min(amount, len(clan.discards)))
            case ["wall"]:
                state.push(*[OfferWall(seat)] * amount)
            case ["curse"]:
                if opponents(state, seat):
                    state.push(*[Enchant(seat, may_bless=False)] * amount)
            case ["destroy"]:
                state.push(OfferDestruction(seat, amount))
            case ["egg"]:
                add_eggs(state, seat, amount)
                state.report(f"{who(seat)} has {counted(amount, 'new egg')}.", context)
            case _:
                raise ValueError(f"No effect is called {self.word!r}.")


def _holders(state: State, seat: int, resource: int, friends_too: bool = False) -> list[int]:
    others = clockwise(seat, len(state.clans))[1:] if friends_too else opponents(state, seat)
    return [other for other in others if resource in stocked(state, other)]


def steal(state: State, seat: int, victim: int, resource: int, most: int, context: Context) -> None:
    places = tokens(state, victim, resource)[:most]
    for place in places:
        state.clans[victim].restock(place, -1)
    loot(state, seat, resource, len(places))
    goods = f"{len(places)} {RESOURCE_NAMES[resource]}"
    state.report(f"{who(seat)} stole {goods} from {who(victim)}.", context)


@dataclass(frozen=True)
class ChooseResource(Decision[State]):
    is_loot: bool
    rule = rules.PLAY

    def moves(self, state: State) -> list[str]:
        return [f"take {name}" for name in RESOURCE_NAMES]

    def apply(self, state: State, move: str, context: Context) -> None:
        resource = self.moves(state).index(move)
        if self.is_loot:
            loot(state, self.seat, resource, 1)
        else:
            state.clans[self.seat].purse[resource] += 1
        context.say(f"{who(self.seat)} took 1 {RESOURCE_NAMES[resource]}.")


@dataclass(frozen=True)
class ChooseVictim(Decision[State]):
    resource: int
    amount: int
    rule = rules.PLAY

    def moves(self, state: State) -> list[str]:
        return [f"rob {seat_word(other)}" for other in _holders(state, self.seat, self.resource)]

    def apply(self, state: State, move: str, context: Context) -> None:
        victim = _holders(state, self.seat, self.resource)[self.moves(state).index(move)]
        steal(state, self.seat, victim, self.resource, self.amount, context)


@dataclass(frozen=True)
class Recruit(Decision[State]):
    most: int
    rule = rules.PLAY

    def moves(self, state: State) -> list[str]:
        piles = (state.cards[card] for card, left in state.supply.items() if left)
        return [f"take {c.id}" for c in piles if c.kind == "unit" and sum(c.cost) <= self.most]

    def apply(self, state: State, move: str, context: Context) -> None:
        card = move.removeprefix("take ")
        state.supply[card] -= 1
        state.clans[self.seat].played.append(card)
        context.say(f"{who(self.seat)} took {state.cards[card]} for free.")


@dataclass(frozen=True)
class Recall(Decision[State]):
    rule = rules.PLAY

    def moves(self, state: State) -> list[str]:
        return [f"take {card}" for card in sorted(set(state.clans[self.seat].discards))]

    def apply(self, state: State, move: str, context: Context) -> None:
        card, clan = move.removeprefix("take "), state.clans[self.seat]
        clan.discards.remove(card)
        clan.hand.append(card)
        context.say(f"{who(self.seat)} took {state.cards[card]} back from the discards.")


@dataclass(frozen=True)
class Discard(Decision[State]):
    rule = rules.PLAY

    def moves(self, state: State) -> list[str]:
        return [f"discard {card}" for card in sorted(set(state.clans[self.seat].hand))]

    def apply(self, state: State, move: str, context: Context) -> None:
        card, clan = move.removeprefix("discard "), state.clans[self.seat]
        clan.hand.remove(card)
        clan.discards.append(card)
        context.say(f"{who(self.seat)} discarded {state.cards[card]}.")
