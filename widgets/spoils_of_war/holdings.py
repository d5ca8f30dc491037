"""Cards: on the table, and in stashes sorted to show the sets in progress."""

from collections.abc import Sequence
from functools import lru_cache

from vikinglib.engine.text import counted
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import components, rules, scoring, timing
from vikinglib.spoils_of_war.cards import Card, slug
from vikinglib.spoils_of_war.views import Facts
from widgets.spoils_of_war.card_art import picture
from widgets.spoils_of_war.pieces import card_face, tint
from widgets.table.drawing import Look, stand_in_note
from widgets.ui.html import Markup, classes, details, stand_in, tag
from widgets.ui.icons import COIN


def bonus_note(view: View[Facts], card: Card) -> str:
    """The bonus that a card would complete for the viewer."""
    if view.seat is None:
        return ""
    held = scoring.counted_as(own.treasure for own in view.facts.stashes[view.seat])
    added = scoring.counted_as([card.treasure])
    gain = scoring.bonuses(held + added).gold - scoring.bonuses(held).gold
    return f"+{gain} bonus" if gain else ""


def values_note(view: View[Facts]) -> Markup:
    used = components.copies_in_play(view.pack, view.players)
    is_ours = any("gold" in view.pack.stand_ins.get(card, ()) for card in used)
    return stand_in_note("Card values", "sw-small") * is_ours


def spoils(view: View[Facts]) -> Markup:
    facts = view.facts
    if not facts.spoils:
        return Markup()
    cards = (
        tag("span", card_face(card, bonus_note(view, card)), data_key=card.number)
        for card in facts.spoils
    )
    note = f"Stage {facts.spoils[0].face.stage} · leftovers: {len(facts.leftovers)}"
    title = "The spoils " + tag("small", note)
    parts = (tag("h3", title), tag("div", *cards, css="sw-cards"), values_note(view))
    return tag("section", *parts, css="sw-oak", data_key="spoils")


def seen_leftovers(view: View[Facts]) -> Markup:
    """What the viewer knows of them, from Jarnglofar or Odin's Eye."""
    seen = [card for card in view.facts.leftovers if not card.face.is_back]
    if not seen:
        return Markup()
    cards = tag(
        "div", *(card_face(card, f"stage {card.face.stage}") for card in seen), css="sw-cards"
    )
    pile = tag("div", cards, values_note(view), css="sw-oak")
    return details(f"Leftovers that you have seen: {len(seen)}", pile, data_key="leftovers")


def ability(view: View[Facts], card: Card) -> Markup:
    """A known artifact's card text, with its duration."""
    power = card.power
    text = rules.RULES[slug(power.name)].partition(": ")[2]
    kind = "Once a round" if power.is_continuous else "One time"
    kind += " " + stand_in() if components.has_stand_in_duration(view.pack, power.name) else ""
    kind += f" · stage {power.stage}" if power.name == "Jarnglofar" else ""
    if power.name in timing.OUR_TIMINGS:
        face = ", for any face" * (power.name == timing.CHALICE)
        text += f" By our ruling, use it {timing.TIMINGS[power.name].moment}{face}."
    return f"{text[0].upper() + text[1:]} " + tag("small", kind)


def artifact_name(card: Card) -> str:
    taken_as = card.declared or (card.copied and card.copied.name)
    return f"{card.face.name} as {taken_as}" if taken_as else card.face.name


def _status(facts: Facts, card: Card) -> str:
    if not facts.has_powers:
        return ""
    if not card.is_up:
        return "face down"
    if card.is_cancelled:
        return "cancelled"
    if card.number in facts.announced:
        return "announced"
    if card.power.is_continuous:
        return "face up" if timing.is_charged(facts, card) else "used this round"
    if card.is_unspent:
        return "unused"
    return "in effect" if card.declared else "spent"


def _is_new(facts: Facts, card: Card) -> bool:
    return facts.showdown is not None and card.gained >= facts.showdown.round


def _artifact(view: View[Facts], card: Card) -> Markup:
    facts = view.facts
    value = "" if card.face.is_back else " " + tag("span", str(card.face.gold), css="sw-value")
    label = picture(card.face.name) + f" {artifact_name(card)}" + value + " "
    label += tag("small", _status(facts, card))
    css = classes("sw-relic", is_new=_is_new(facts, card), is_cancelled=card.is_cancelled)
    if card.face.is_back or not facts.has_powers:
        return tag("div", label, css=css)
    return tag("div", details(label, tag("p", ability(view, card))), css=css, data_key=card.number)


def _slot(facts: Facts, stash: Sequence[Card], item: str) -> Markup:
    cards = [card for card in stash if item in (card.face.name, card.declared)]
    return _slot_html(item, tuple(cards), any(_is_new(facts, card) for card in cards))


@lru_cache(maxsize=1024)  # a table has 16 for each seat, and a move changes few
def _slot_html(item: str, cards: tuple[Card, ...], is_new: bool) -> Markup:
    values = "+".join("★" if card.declared else str(card.face.gold) for card in cards)
    label = f"{item}: {counted(len(cards), 'card')}" + (f", worth {values}" if cards else "")
    return tag(
        "span",
        picture(item),
        tag("b", values, css="sw-value") if cards else "",
        css=classes("sw-slot", is_empty=not cards, is_new=is_new),
        role="img",
        aria_label=label,
        title=label,
    )


def stash(view: View[Facts], look: Look, seat: int, shows_sums: bool) -> Markup:
    facts = view.facts
    cards, gold = facts.stashes[seat], facts.gold[seat]
    treasures = [card.treasure for card in cards]
    earned = scoring.bonuses(scoring.counted_as(treasures))
    groups = []
    for kind, items in scoring.SETS.items():
        bonus = earned.complete[kind] * scoring.COMPLETE_SET
        bonus += earned.partial[kind] * scoring.PARTIAL_SET
        title = tag("span", kind, tag("b", f" +{bonus}") * bool(bonus and shows_sums))
        slots = tag("div", *(_slot(facts, cards, item) for item in items))
        groups.append(tag("div", title, slots, css="sw-set", style=tint(kind)))
    purse = "" if gold is None else COIN + f" {gold} gold"
    if view.is_over and gold is not None and shows_sums:
        purse += " · " + tag("b", f"total {scoring.worth(gold, treasures)}")
    types = sum(count > earned.hoards for count in earned.types.values())
    unknown = " and more" * any(card.face.is_back for card in cards)
    sums = (
        f"Cards {sum(card.face.gold for card in cards)}{unknown} · bonuses {earned.gold} · "
        f"{'next ' * bool(earned.hoards)}hoard: {types} of 5 types"
    )
    body = (
        tag("div", *groups, css="sw-sets"),
        *(_artifact(view, card) for card in cards if card.face.is_artifact),
        tag("p", sums, css="sw-small") * shows_sums,
    )
    return tag(
        "section",
        tag("h3", tag("span", look.label(seat)), tag("small", purse)),
        *(body if cards else [tag("p", "No treasure yet.", css="sw-small")]),
        css=classes("sw-stash", is_winner=shows_sums and seat in view.winners),
    )
