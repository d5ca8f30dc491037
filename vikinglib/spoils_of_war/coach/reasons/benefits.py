"""What a card, a swap or a turned die would bring a seat, in words."""

from fractions import Fraction

from vikinglib.engine.context import who
from vikinglib.engine.piles import without
from vikinglib.engine.text import percent
from vikinglib.spoils_of_war import components, odds, scoring, timing
from vikinglib.spoils_of_war.bots.card_worth import score_added
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.coach import phrases
from vikinglib.spoils_of_war.state import DECLARER
from vikinglib.spoils_of_war.views import Facts


def is_usable_later(facts: Facts, card: Card) -> bool:
    """Whether the game is sure to have a later moment for the card's ability."""
    name = card.power.name
    return facts.round < components.ROUNDS or (
        timing.TIMINGS[name].moment is None and name != timing.MEAD
    )


def card_gain(facts: Facts, seat: int, card: Card) -> str:
    stash = facts.stashes[seat]
    if card.face.is_back:
        bonus = score_added(stash, [card])
        hoard = f" It completes a hoard, for {bonus} more." * bool(bonus)
        if facts.round == components.ROUNDS:
            return f"An unseen artifact is worth gold, even if it is too late to use it.{hoard}"
        return f"An unseen artifact brings an ability as well as its gold.{hoard}"
    has_ability = card.face.is_artifact and facts.has_powers
    works = has_ability and is_usable_later(facts, card)
    return f"It adds {phrases.sum_of(stash, [card])} to your total{', and an ability' * works}."


def bonus_in_reach(facts: Facts, seat: int, card: Card) -> str:
    """The bonus that a card brings within one card's reach, while there are rounds to come."""
    held = phrases.items_of(facts.stashes[seat])
    if (
        facts.round == components.ROUNDS
        or score_added(facts.stashes[seat], [card]) > card.face.gold
    ):
        return ""
    old, new = scoring.bonuses(held), scoring.bonuses([*held, card.face.name])
    kind = card.face.type
    spare = [item for item in scoring.SETS.get(kind, ()) if held.count(item) > old.complete[kind]]
    if len(spare) == 1 and card.face.name not in spare:
        return f" With your {spare[0]}, it leaves you one item short of a partial {kind} set."
    if old.types[kind] == old.hoards:
        types = sum(count > new.hoards for count in new.types.values())
        return f" It gives you {types} of the 5 types for {'another' if new.hoards else 'a'} hoard."
    return ""


def side_chance(facts: Facts, seat: int, change: int = 0) -> Fraction:
    """The chance of the seat's side, with `change` more dice of the bid's face."""
    bid, wager = facts.bid, facts.wagers[seat]
    assert bid and wager
    holds = odds.chance(facts, bid._replace(quantity=bid.quantity - change))
    return holds if wager.side == DECLARER else 1 - holds


def turned(facts: Facts, seat: int, change: int) -> str:
    before, after = percent(side_chance(facts, seat)), percent(side_chance(facts, seat, change))
    if before == after:
        return f"leaves your side's chance at {before}"
    return f"takes your side's chance from {before} to {after}"


def best_swap(facts: Facts, seat: int, given: Card, loot: list[Card]) -> str:
    """Of the cards whose faces are known, the one that gains most on the average rival."""
    seen = [card for card in loot if not card.face.is_back]
    if not seen:
        return "You can swap it for a face-down artifact, and may look before you choose."

    def lead(card: Card) -> float:
        own, victims = _swap_changes(facts, seat, given, card)
        return own - victims / (facts.players - 1)

    return swap(facts, seat, given, max(seen, key=lead))


def swap(facts: Facts, seat: int, given: Card, taken: Card) -> str:
    own, victims = _swap_changes(facts, seat, given, taken)
    whose = f"{who(facts.find(taken.number)[0])}'s"
    return (
        f"Swapping it for {taken.face.name} would {_changes('your total', own)}, "
        f"and {_changes(whose, victims)}."
    )


def _swap_changes(facts: Facts, seat: int, given: Card, taken: Card) -> tuple[int, int]:
    """What a swap adds to the seat's total, and to its victim's."""
    own = without(facts.stashes[seat], given)
    theirs = without(facts.stashes[facts.find(taken.number)[0]], taken)
    return (
        score_added(own, [taken]) - score_added(own, [given]),
        score_added(theirs, [given]) - score_added(theirs, [taken]),
    )


def _changes(total: str, gold: int) -> str:
    if not gold:
        return f"leave {total} as it is"
    return f"{'raise' if gold > 0 else 'lower'} {total} by {abs(gold)} gold"
