"""Each clan's table: three progress tracks, its powers, and what is known of its hand."""

from vikinglib.engine.text import counted
from vikinglib.engine.view import View
from vikinglib.viking_raiders.cards import ABILITIES, HIDDEN, NAMES, spelled
from vikinglib.viking_raiders.ending import goal
from vikinglib.viking_raiders.payment import points_with_hidden
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.state import items_of
from vikinglib.viking_raiders.views import Facts
from widgets.table.drawing import Look
from widgets.ui.html import Markup, classes, tag
from widgets.ui.icons import TROPHY
from widgets.viking_raiders import art, pieces
from widgets.viking_raiders.card_art import picture


def clans(view: View[Facts], look: Look, has_totals: bool = True) -> Markup:
    panels = (_clan(view, look, clan, has_totals) for clan in range(len(view.facts.tables)))
    return tag("div", *panels, css="vr-clans")


def _clan(view: View[Facts], look: Look, clan: int, has_totals: bool) -> Markup:
    facts, is_seat = view.facts, clan < view.players
    has_won = view.is_over and (clan in view.winners if is_seat else not view.winners)
    name = pieces.clan_label(look, clan) + " (you)" * (clan == view.seat)
    notes = []
    if is_seat and has_totals:
        notes = [f"{counted(facts.hand_sizes[clan], 'card')} in hand"]
        notes += [f"misses {counted(facts.curses[clan], 'turn')}"] * bool(facts.curses[clan])
    powers = [card for card in facts.tables[clan] if card in ABILITIES]
    powers += facts.chiefs[clan : clan + 1]
    lines: list[str] = [
        picture(card) + " " + pieces.explained(facts.box, card, has_terms=False) for card in powers
    ]
    if is_seat and has_totals and clan != view.seat and facts.hands[clan]:
        lines.append(f"Known to hold {spelled(facts.hands[clan])}.")
    line = _track if has_totals else _cards
    return tag(
        "section",
        pieces.heading(name + (" " + TROPHY) * (has_won and has_totals), " · ".join(notes)),
        *(line(facts, clan, category) for category in range(len(CATEGORIES))),
        *(tag("p", text, css="vr-power") for text in lines),
        css=classes("vr-clan", is_to_move=has_totals and clan == facts.mover and not view.is_over),
    )


def scoring_cards(facts: Facts, clan: int, category: int) -> list[tuple[str, int]]:
    """Each card that the viewer knows to score in this category, with its VP."""
    cards = [(card, facts.box.wares[card].vp) for card in items_of(facts, clan, category)]
    is_held = clan < len(facts.hands) and HIDDEN[category] in facts.hands[clan]
    return cards + [(HIDDEN[category], 1)] * is_held


def _track(facts: Facts, clan: int, category: int) -> Markup:
    """A card is a bar as long as its VP, and the gaps are the VP still to get."""
    name, needed = CATEGORIES[category], goal(facts, clan)
    points, cards = points_with_hidden(facts, clan)[category], scoring_cards(facts, clan, category)
    bars = (
        tag(
            "span",
            str(vp),
            css=classes("vr-bar", is_hidden=card in HIDDEN),
            style=f"flex-grow:{vp}",
            title=NAMES[card],
        )
        for card, vp in cards
    )
    gaps = tag("span", css="vr-hole") * (needed - points)
    is_raided = facts.raid and (facts.raid.defender, facts.raid.category) == (clan, category)
    return tag(
        "div",
        art.picture(name),
        tag("span", name.title(), css="vr-category"),
        tag("span", *bars, gaps, css="vr-bars"),
        tag("b", f"{points}/{needed}" + "✓" * (points >= needed)),
        css=classes("vr-track", f"is-{name}", is_raided=is_raided),
        role="img",
        aria_label=f"{name.title()}: {points} of {needed} VP, from {spelled(c for c, _ in cards)}",
    )


def _cards(facts: Facts, clan: int, category: int) -> Markup:
    """For counting by hand."""
    cards = tuple(card for card, _ in scoring_cards(facts, clan, category))
    label = tag("span", CATEGORIES[category].title(), css="vr-category")
    return tag("div", label, pieces.spread(facts.box, cards), css="vr-track")
