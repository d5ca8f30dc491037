"""A card's text, for the table and the glossary."""

from vikinglib.engine.text import listed
from vikinglib.vikings_gone_wild.cards import Card
from vikinglib.vikings_gone_wild.resources import amounts
from vikinglib.vikings_gone_wild.vocabulary import contest, in_words


def card_text(card: Card) -> str:
    """All that the card's numbers do not say."""
    parts = [in_words(card.effect)]
    if card.kind == "boost":
        paid = [amounts(card.cost)] * any(card.cost) + [term.meaning for term in card.elements]
        parts[0] = f"for {listed(paid) or 'nothing'}: {parts[0]}"
    for level, (cost, effect) in enumerate(card.tiers, 1):
        label = f"level {level}, " * (card.kind == "artifact")
        parts.append(f"{label}for {in_words(cost) or 'nothing'}: {in_words(effect)}")
    if card.kind == "god":
        parts[0] = f"at level 3, {parts[0]}"
    if card.goal.word:
        parts.append(contest(card.goal.word) if card.kind == "bonus" else card.goal.meaning)
    if card.reward:
        one_vp = "1 VP + " if card.kind == "undead" else ""
        lead = "attacker gets" if card.kind in ("building", "hall", "tower") else "beat it for"
        parts.append(f"{lead} {one_vp}{in_words(card.reward)}")
    if card.fail:
        parts.append(f"at a horn, −{card.fail} VP" + " a player" * bool(card.strength))
    return "; ".join(filter(None, parts))
