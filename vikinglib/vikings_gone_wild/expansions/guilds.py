"""Guild Wars: attack and defense tokens, and the Guild Towers of the team game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from vikinglib.engine.context import Context, who
from vikinglib.engine.piles import without
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import Step
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.cards import Card, Cards, Price
from vikinglib.vikings_gone_wild.expansions.loans import LENT, PlayOrBorrow
from vikinglib.vikings_gone_wild.module import Action, Module, Phase
from vikinglib.vikings_gone_wild.resources import stocked, tokens
from vikinglib.vikings_gone_wild.state import Building, Clan, Names, State
from vikinglib.vikings_gone_wild.village import note_purchase
from vikinglib.vikings_gone_wild.vocabulary import Term

TOWERS = ("guild-tower-1", "guild-tower-2")
_TOKEN_OF = {"forge": "attack-token", "boost-tower": "defense-token"}
_GOODS = {"barrel": "beer", "bar": "gold"}
_LENT_TOKENS = {LENT + token for token in (*_TOKEN_OF.values(), *_GOODS)}


@dataclass(frozen=True)
class MakeTokens(Step[State]):
    def run(self, state: State, context: Context) -> None:
        for seat, clan in enumerate(state.clans):
            for power, token in _TOKEN_OF.items():
                clan.tokens += (token,) * state.power(seat, power)


class Armouries(Module):
    phase = Phase.PRODUCTION

    def steps(self, state: State) -> Sequence[Step[State]]:
        return [MakeTokens()]


def _working_level(clan: Clan) -> int:
    for building in clan.village:
        if building.card in TOWERS:
            return TOWERS.index(building.card) + 1 - building.is_new
    return 0


class UpgradeTower(Action):
    verb, rule = "upgrade-tower", rules.GUILD_TOWER

    def price(self, state: State, seat: int, subject: str) -> Price:
        return state.cards[TOWERS[1]].cost

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        return None if any(b.card == TOWERS[0] for b in state.clans[seat].village) else self.rule

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        clan = state.clans[seat]
        place = clan.addresses().index(TOWERS[0])
        clan.village[place] = clan.village[place]._replace(card=TOWERS[1], is_new=True)
        note_purchase(clan, state.cards[TOWERS[1]])
        state.report(f"{who(seat)} upgraded to {state.cards[TOWERS[1]]}.", context)

    def describe(self, state: State, seat: int, subject: str) -> str:
        return f"Upgrade to {state.cards[TOWERS[1]]}"


def _allowance(extra: str) -> str:
    """The deed that records this kind of loan."""
    return "borrow-token" if extra in _LENT_TOKENS else "borrow-card"


class Guilds(Module):
    actions = (UpgradeTower(), PlayOrBorrow())

    def more_cards(self, cards: Cards) -> Iterable[Card]:
        blank = cards["attack-token"]
        goods = [
            replace(blank, id=name, name=f"{resource.title()} {name}", effect=(Term(resource, 1),))
            for name, resource in _GOODS.items()
        ]
        usable = [card for card in cards.values() if card.is_in_decks]
        usable += [cards[token] for token in _TOKEN_OF.values()]
        return [
            replace(c, id=LENT + c.id, name=f"{c} (borrowed)", group="Borrowed", source=c.id)
            for c in usable + goods
        ]

    def set_up(self, state: State, context: Context) -> None:
        for clan in state.clans:
            clan.village.append(Building(TOWERS[0]))

    def extras(self, state: State, seat: int, chosen: Names) -> Iterable[str]:
        clan, partner = state.clans[seat], state.side(seat)[1]
        level, lender = _working_level(clan), state.clans[partner]
        used = [_allowance(card) for card in chosen if card.startswith(LENT)]
        offered: list[str] = []
        if level and "borrow-card" not in clan.deeds and "borrow-card" not in used:
            offered += lender.hand
        if level > 1 and "borrow-token" not in clan.deeds and "borrow-token" not in used:
            offered += set(lender.tokens).intersection(_TOKEN_OF.values())
            offered += [list(_GOODS)[r] for r in stocked(state, partner)]
        return [LENT + name for name in sorted(set(offered))]

    def use(self, state: State, seat: int, extra: str) -> bool:
        if not extra.startswith(LENT):
            return False
        partner, name = state.side(seat)[1], extra.removeprefix(LENT)
        lender = state.clans[partner]
        if name in _GOODS:
            lender.restock(tokens(state, partner, list(_GOODS).index(name))[0], -1)
        elif extra in _LENT_TOKENS:
            lender.tokens = without(lender.tokens, name)
        else:
            lender.hand.remove(name)
            lender.discards.append(name)
        state.clans[seat].note("borrow")
        state.clans[seat].note(_allowance(extra))
        return True
