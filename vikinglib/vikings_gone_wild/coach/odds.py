"""The exact chance that a rival can put up so much defense. What each side owns is public."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from vikinglib.vikings_gone_wild.combat import guard_value
from vikinglib.vikings_gone_wild.expansions.loans import LENT
from vikinglib.vikings_gone_wild.module import extras
from vikinglib.vikings_gone_wild.odds import draws
from vikinglib.vikings_gone_wild.state import Names, State


class Guard(NamedTuple):
    value: int
    is_spell: bool


def _loans(state: State, owner: int) -> tuple[list[str], list[str]]:
    """The teammate's defense cards that might be in hand to borrow, and tokens that are."""
    probe = state.copy()
    partner = probe.clans[state.side(owner)[-1]]
    partner.hand += partner.deck if partner.hand else ()
    lent = (card for card in extras(probe, owner) if state.cards[card].defense)
    guards = [card.removeprefix(LENT) for card in lent]
    return [c for c in guards if c in partner.hand], [c for c in guards if c not in partner.hand]


def chance_to_defend(state: State, owner: int, sent: Names, needed: int) -> Fraction:
    """From the hand, tokens and loans, less the spells that the cards `sent` would cancel."""
    cards, (lendable, lent_tokens) = state.cards, _loans(state, owner)
    cancels = sum(cards[card].amount("cancel") for card in sent)

    def guard(card: str) -> Guard:
        return Guard(guard_value(cards, card, sent), bool(cancels) and cards[card].kind == "spell")

    def hands(seat: int) -> dict[tuple[Guard, ...], Fraction]:
        clan = state.clans[seat]
        unseen = [guard(card) for card in clan.hand + clan.deck if cards[card].defense]
        return draws(unseen, len(clan.hand) + len(clan.deck), len(clan.hand))

    def total(guards: Sequence[Guard]) -> int:
        spells = sorted(value for value, is_spell in guards if is_spell)
        return sum(value for value, _ in guards) - sum(spells[:cancels])

    tokens = [guard(c) for c in (*state.clans[owner].tokens, *lent_tokens) if cards[c].defense]
    offers: dict[frozenset[Guard], Fraction] = {}
    for hand, chance in (hands(state.side(owner)[-1]) if lendable else {(): Fraction(1)}).items():
        offer = frozenset((Guard(0, False), *hand))
        offers[offer] = offers.get(offer, 0) + chance
    enough = (
        chance * other
        for hand, chance in hands(owner).items()
        for offer, other in offers.items()
        if any(total((*hand, *tokens, loan)) >= needed for loan in offer)
    )
    return sum(enough, Fraction(0))


def may_draw(state: State, owner: int) -> bool:
    """Whether a defense card that draws another might be played."""
    clan = state.clans[owner]
    possible = (clan.hand + clan.deck if clan.hand else []) + _loans(state, owner)[0]
    return any(
        card.defense and card.amount("draw") for card in map(state.cards.__getitem__, possible)
    )
