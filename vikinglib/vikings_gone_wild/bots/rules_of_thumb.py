"""How the bots rank the answers to a small question: which card, building or element."""

from vikinglib.engine.steps import PASS
from vikinglib.vikings_gone_wild.bots.valuation import Valuation
from vikinglib.vikings_gone_wild.combat import defense
from vikinglib.vikings_gone_wild.effects import FROM_DISCARDS, ChooseEffect, ChooseOrder, reshuffles
from vikinglib.vikings_gone_wild.expansions.elements import (
    ON_GOD,
    ChooseElement,
    PlaceElement,
    held,
)
from vikinglib.vikings_gone_wild.expansions.magic import Destroy, Enchant
from vikinglib.vikings_gone_wild.expansions.walls import PlaceWall
from vikinglib.vikings_gone_wild.state import State

_THINNEST_DECK = 9


def choice_value(valuation: Valuation, move: str) -> float:
    verb, _, subject = move.partition(" ")
    match valuation.state.decision:
        case Enchant():
            return _charm_value(valuation.state, move)
        case Destroy():
            return _thinning_value(valuation, move)
        case ChooseOrder(terms=terms):
            is_urgent = subject in FROM_DISCARDS and reshuffles(
                valuation.state, valuation.seat, terms
            )
            return 2.0 if is_urgent else float(subject == "draw")
        case ChooseEffect() as choice:
            return valuation.terms(choice.terms(move))
        case PlaceWall():
            return wall_value(valuation, subject)
        case ChooseElement():
            return _element_value(valuation, subject)
        case PlaceElement(element=element):
            return 1.0 if move == ON_GOD else _home_value(valuation, subject, element)
    return _card_value(valuation, move) * (-1 if verb == "discard" else 1)


def _element_value(valuation: Valuation, element: str) -> float:
    """What the next token of an element is worth."""
    cards, clan = valuation.state.cards, valuation.clan
    levels = (cards[artifact].tiers[clan.master - 1] for artifact in clan.artifacts)
    uses: float = sum(dict(cost).get(element, 0) for cost, _ in levels)
    uses += sum(cards[card].element == element for card in clan.owned) / 2
    wish = valuation.wishes.get(f"{element}-buildings", 0)
    return wish + (0.1 + uses) / (1 + held(valuation.state, valuation.seat, element))


def _home_value(valuation: Valuation, site: str, element: str) -> float:
    """An empty building is best. Failing that, replace the least useful token."""
    old = valuation.clan.village[valuation.state.site(site)[1]].element
    if not old:
        return 0.5
    gain = _element_value(valuation, element) - 2 * _element_value(valuation, old)
    return 0.0 if old == element else min(gain, 0.4)


def wall_value(valuation: Valuation, site: str) -> float:
    """A first wall on a weak building does the most."""
    owner, place = valuation.state.site(site)
    if owner not in valuation.state.side(valuation.seat):
        return -1.0
    building = valuation.state.clans[owner].village[place]
    wishes = valuation.wishes.get("own-walls", 0) + valuation.wishes.get("build-walls", 0)
    defense = valuation.state.cards[building.card].defense
    return wishes + 1.5 / (1 + defense + 2 * building.walls) + 0.01 * (owner == valuation.seat)


def _charm_value(state: State, move: str) -> float:
    """Curse a leader's building down to where one small unit beats it, or lift a heavy curse."""
    verb, _, site = move.partition(" ")
    owner, place = state.site(site)
    building = state.clans[owner].village[place]
    now = defense(state.cards, building)
    if verb == "bless":
        return 0.45 * (state.cards[building.card].defense - now)
    if now <= 1 or building.is_blessed:
        return 0.1 * building.is_blessed
    return 1 / now + 0.005 * state.clans[owner].vp


def _thinning_value(valuation: Valuation, move: str) -> float:
    if move == PASS or len(valuation.clan.owned) <= _THINNEST_DECK:
        return 0.0 if move == PASS else -1.0
    worth = _card_value(valuation, move)
    return 0.8 * valuation.average_card - worth * (1.5 if move.startswith("destroy-held") else 1)


def _card_value(valuation: Valuation, move: str) -> float:
    card = valuation.state.cards.get(move.partition(" ")[2])
    return valuation.in_hand(card) if card else 0.0
