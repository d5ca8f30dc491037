"""What a card, a swap or a turned die would bring a seat, in words."""

from fractions import Fraction

from vikinglib.engine.text import percent
from vikinglib.spoils_of_war import box, odds, scoring
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.coach import wording
from vikinglib.spoils_of_war.state import DECLARER, Facts
from vikinglib.spoils_of_war.valuation import score_added


def card_gain(facts: Facts, seat: int, card: Card) -> str:
    stash = facts.stashes[seat]
    if card.face.is_back:
        bonus = score_added(stash, [card])
        hoard = f" It completes a hoard, for {bonus} more." * bool(bonus)
        return f"An unseen artifact brings an ability as well as its gold.{hoard}"
    has_ability = card.face.is_artifact and facts.has_powers and not card.is_cancelled
    works = has_ability and (card.power.is_continuous or not card.is_up)
    return f"It adds {wording.sum_of(stash, [card])} to your total{', and an ability' * works}."


def prospect(facts: Facts, seat: int, card: Card) -> str:
    """The bonus that a card brings within one card's reach, while there are rounds to come."""
    held = wording.items_of(facts.stashes[seat])
    if facts.round == box.ROUNDS or score_added(facts.stashes[seat], [card]) > card.face.gold:
        return ""
    old, new = scoring.bonuses(held), scoring.bonuses([*held, card.face.name])
    kind = card.face.type
    spare = [item for item in scoring.SETS.get(kind, ()) if held.count(item) > old.complete[kind]]
    if len(spare) == 1 and card.face.name not in spare:
        return f" With your {spare[0]}, it leaves you one item short of a partial {kind} set."
    if old.types[kind] == old.hoards:
        types = sum(count > new.hoards for count in new.types.values())
        return f" It gives you {types} of the 5 types for a hoard."
    return ""


def wins(facts: Facts, seat: int, change: int = 0) -> Fraction:
    """The chance of the seat's side, with `change` more dice of the bid's face."""
    bid, wager = facts.bid, facts.wagers[seat]
    assert bid and wager
    holds = odds.chance(facts, bid._replace(quantity=bid.quantity - change))
    return holds if wager.side == DECLARER else 1 - holds


def turned(facts: Facts, seat: int, change: int) -> str:
    before, after = percent(wins(facts, seat)), percent(wins(facts, seat, change))
    if before == after:
        return f"leaves your side's chance at {before}"
    return f"takes your side's chance from {before} to {after}"


def swap(facts: Facts, seat: int, given: Card, loot: list[Card]) -> str:
    """The best swap among the cards whose faces are known."""
    rest = [card for card in facts.stashes[seat] if card.number != given.number]
    seen = [card for card in loot if not card.face.is_back]
    if not seen:
        return "You can swap it for a face-down artifact, and may look before you choose."
    best = max(seen, key=lambda card: score_added(rest, [card]))
    change = score_added(rest, [best]) - score_added(rest, [given])
    return (
        f"Swapping it for {best.face.name} would {changes(change)}, and its owner loses that card."
    )


def changes(gold: int) -> str:
    if not gold:
        return "leave your total as it is"
    return f"{'raise' if gold > 0 else 'lower'} your total by {abs(gold)} gold"
