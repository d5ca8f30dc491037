"""Phrases about dice and cards that reasons and puzzles share."""

from collections.abc import Sequence

from vikinglib.engine.text import counted, listed
from vikinglib.spoils_of_war import scoring
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.dice import Bid, dice_of
from vikinglib.spoils_of_war.state import Layout


def need(facts: Layout, bid: Bid) -> str:
    """'you see two 4s, so it needs 4 more among 24 hidden dice'."""
    seen = sum((cup.dice or cup.shown).count(bid.face) for cup in facts.cups)
    seen += facts.extra_dice.count(bid.face)
    hidden = sum(cup.size - len(cup.shown) for cup in facts.cups if not cup.dice)
    sight, short = f"you see {dice_of(seen, bid.face)}", bid.quantity - seen
    if short <= 0:
        return f"{sight}, which is enough"
    more = " more" * bool(seen)
    return (
        f"{sight}, so it needs {short}{more} among {counted(hidden, 'hidden die', 'hidden dice')}"
    )


def items_of(cards: Sequence[Card]) -> list[str]:
    return scoring.counted_as(card.treasure for card in cards)


def new_bonuses(before: Sequence[str], after: Sequence[str]) -> str:
    """'a complete Armor set and a hoard'. Empty if the items earn nothing new."""
    old, new = scoring.bonuses(before), scoring.bonuses(after)
    made = {}
    for kind in scoring.SETS:
        made[f"complete {kind} set"] = new.complete[kind] - old.complete[kind]
        made[f"partial {kind} set"] = new.partial[kind] - old.partial[kind]
    made["hoard"] = new.hoards - old.hoards
    return listed(
        f"a {bonus}" if count == 1 else counted(count, bonus)
        for bonus, count in made.items()
        if count > 0
    )


def sum_of(stash: Sequence[Card], cards: Sequence[Card]) -> str:
    """'11 gold (5 printed, and 6 more for a partial Armor set)'."""
    before, after = items_of(stash), items_of([*stash, *cards])
    printed = sum(card.face.gold for card in cards)
    bonus = scoring.bonuses(after).gold - scoring.bonuses(before).gold
    if not bonus:
        return f"{printed} gold"
    made = new_bonuses(before, after)
    return f"{printed + bonus} gold ({printed} printed, and {bonus} more for {made})"


def ordinal(place: int) -> str:
    """For a place from 0 to 9."""
    return _ORDINALS[place]


_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth"),
    *("sixth", "seventh", "eighth", "ninth", "tenth"),
)
