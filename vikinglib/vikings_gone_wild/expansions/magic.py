"""It's a Kind of Magic: curses and blessings, Dreki's eggs, and destroying cards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS, Decision, Step
from vikinglib.engine.text import counted
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.cards import Card, Cards
from vikinglib.vikings_gone_wild.module import Module, Phase, Target, opponents
from vikinglib.vikings_gone_wild.state import PATH_DISCARDS, Names, State, seat_word
from vikinglib.vikings_gone_wild.vocabulary import Term

EGG, BABY = "drekis-egg", "baby-dreki"
BOX = "box"
"""A row: the cards that have left the game."""


def eggs(state: State, seat: int) -> int:
    return state.counters.get(f"eggs-{seat}", 0)


def add_eggs(state: State, seat: int, count: int) -> None:
    state.counters[f"eggs-{seat}"] = eggs(state, seat) + count


@dataclass(frozen=True)
class Enchant(Decision[State]):
    may_bless: bool
    rule = rules.SORCERESS_TOWER

    def moves(self, state: State) -> list[str]:
        village = state.clans[self.seat].village
        own = state.sites([self.seat] * self.may_bless).items()
        return [
            *(f"curse {site}" for site in state.sites(opponents(state, self.seat))),
            *(f"bless {site}" for site, (_, place) in own if not village[place].is_blessed),
        ]

    def rules(self, state: State) -> Sequence[Rule]:
        return self.rule if self.may_bless else rules.CURSE_CARDS, rules.CURSE, rules.BLESS

    def objection(self, state: State, move: str) -> IllegalMove | None:
        if not self.may_bless:
            return IllegalMove(rules.CURSE_CARDS)
        if move.removeprefix("bless ") in state.sites([self.seat]):
            return IllegalMove(rules.BLESS, "It is blessed already.")
        return None

    def apply(self, state: State, move: str, context: Context) -> None:
        verb, _, site = move.partition(" ")
        owner, place = state.site(site)
        village = state.clans[owner].village
        building = village[place]
        if verb == "bless":
            village[place] = building._replace(curses=0, is_blessed=not building.curses)
        else:
            curses = 0 if building.is_blessed else building.curses + 1
            village[place] = building._replace(curses=curses, is_blessed=False)
        deed = "blessed" if verb == "bless" else "cursed"
        state.report(f"{who(self.seat)} {deed} {state.site_name(site)}.", context)


@dataclass(frozen=True)
class OfferDestruction(Step[State]):
    seat: int
    count: int

    def run(self, state: State, context: Context) -> None:
        clan = state.clans[self.seat]
        if self.count and (clan.hand or clan.discards):
            state.push(Destroy(self.seat, self.count))


@dataclass(frozen=True)
class Destroy(Decision[State]):
    count: int
    rule = rules.DESTROY

    def moves(self, state: State) -> list[str]:
        clan = state.clans[self.seat]
        return [
            *(f"destroy-held {card}" for card in sorted(set(clan.hand))),
            *(f"destroy-discarded {card}" for card in sorted(set(clan.discards))),
            PASS,
        ]

    def apply(self, state: State, move: str, context: Context) -> None:
        if move == PASS:
            return
        verb, _, card = move.partition(" ")
        clan = state.clans[self.seat]
        (clan.hand if verb == "destroy-held" else clan.discards).remove(card)
        if card in state.supply:
            state.supply[card] += 1
        else:
            state.add_to(
                BOX if state.cards[card].kind in ("basic", "favor") else PATH_DISCARDS, card
            )
        context.say(f"{who(self.seat)} destroyed {state.cards[card]}.")
        state.push(OfferDestruction(self.seat, self.count - 1))


def _charms(state: State, seat: int) -> int:
    """A second tower adds nothing."""
    return max((card.amount("enchant") for _, card in state.working(seat)), default=0)


class Magic(Module):
    phase = Phase.PRODUCTION

    def more_cards(self, cards: Cards) -> Iterable[Card]:
        """These set-ups have no Taverns, so Innkeeper needs another stand-in goal."""
        innkeeper = cards["mission-innkeeper"]
        if innkeeper.is_stand_in and innkeeper.goal.word == "own-taverns":
            yield replace(innkeeper, goal=Term("stored-beer", 6))

    def steps(self, state: State) -> Sequence[Step[State]]:
        seats = state.turn_order
        return [Enchant(s, may_bless=True) for s in seats for _ in range(_charms(state, s))]

    def begin_turn(self, state: State, seat: int, context: Context) -> None:
        if count := eggs(state, seat):
            add_eggs(state, seat, -count)
            state.clans[seat].tokens += (BABY,) * count
            state.report(f"{who(seat)} hatched {counted(count, 'Baby Dreki')}.", context)

    def end_turn(self, state: State, seat: int, context: Context) -> None:
        clan = state.clans[seat]
        clan.tokens = tuple(token for token in clan.tokens if token != BABY)

    def targets(self, state: State, seat: int) -> Mapping[str, Target]:
        egg = state.cards[EGG]
        return {
            f"{seat_word(other)} egg": Target(self, egg, egg.defense, place=other)
            for other in opponents(state, seat)
            if eggs(state, other)
        }

    def attacked(
        self, state: State, seat: int, target: Target, sent: Names, context: Context
    ) -> None:
        add_eggs(state, target.place, -1)
        state.report(f"{who(seat)} smashed {who(target.place)}'s egg.", context)
