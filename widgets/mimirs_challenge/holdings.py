"""Beside the ring: the row of artifacts, what each player holds, and what has just happened."""

from vikinglib.engine.news import News
from vikinglib.engine.packs import STAND_IN
from vikinglib.engine.text import counted, listed
from vikinglib.engine.view import View
from vikinglib.mimirs_challenge.calculator.arrangement import arrange
from vikinglib.mimirs_challenge.components import Card
from vikinglib.mimirs_challenge.scoring import Counts, stock_of
from vikinglib.mimirs_challenge.state import DRAFT, OVER, PLACEMENT, SHARING, strengths
from vikinglib.mimirs_challenge.views import Facts
from widgets.mimirs_challenge.art import picture
from widgets.mimirs_challenge.pieces import card_face, treasure_html
from widgets.table.drawing import Look
from widgets.ui.html import Markup, classes, join, stand_in, tag
from widgets.ui.seats import seat_mark


def stock(view: View[Facts], seat: int) -> Counts:
    return stock_of(treasure.material for treasure in view.facts.players[seat].loot)


def offered(view: View[Facts], card: Card) -> Markup:
    """A card's face, measured against the viewer's materials."""
    held = None if view.seat is None else stock(view, view.seat)
    return card_face(card, held, bool(view.facts.setting.essences))


def row_of_cards(view: View[Facts]) -> Markup:
    if not view.facts.row:
        return Markup()
    cards = (tag("div", offered(view, card), css="mc-card") for card in view.facts.row)
    title = tag("b", "To pick at the round’s end")
    return tag("section", title, tag("div", *cards, css="mc-cards"), css="mc-holding")


def holding(view: View[Facts], look: Look, seat: int, with_sums: bool = True) -> Markup:
    facts, held = view.facts, stock(view, seat)
    player = facts.players[seat]
    layout = arrange(
        [treasure.material for treasure in player.loot],
        [card.artifact for card in player.cards],
        [card.name for card in player.cards],
    )
    cards = []
    for at, card in enumerate(player.cards):
        is_made = with_sums and at in layout.cards
        face = card_face(card, held if with_sums else None, bool(facts.setting.essences))
        if is_made:
            is_paid = not any(slot.is_leaf for slot in layout.cards[at])
            face += tag("small", "✓ Scores" if is_paid else "✓ Scores, with a flip")
        elif with_sums and at in layout.flipped:
            face += tag("small", "Best as a leaf ", picture("leaf"))
        face += tag("small", "Essence used") * (card.id in facts.spent)
        cards.append(tag("div", face, css=classes("mc-card", is_made=is_made)))
    cards += [tag("div", picture("leaf"), "Secret", css="mc-card is-back")] * player.hidden_cards
    total = layout.points + sum(treasure.points for treasure in player.loot)
    score = f"{total}+ points" if player.hidden_cards else counted(total, "point")
    notes = ["passed"] * (seat in facts.passed)
    if facts.phase == OVER:
        out = (piece for realm in facts.realms for piece in realm.pieces if piece.seat == seat)
        notes.append(f"{counted(sum(strengths(out, view.players)), 'Viking')} in the realms")
    else:
        notes.append(f"{counted(player.pieces_in_hand, 'piece')} in hand")
    header = tag(
        "div",
        tag("b", look.label(seat)),
        tag("small", ", ".join(notes)),
        tag("b", score * with_sums),
        css="mc-owner",
    )
    loot = tag("div", *map(treasure_html, player.loot), css="mc-loot")
    css = classes("mc-holding", is_to_move=seat == view.to_move)
    return tag("section", header, loot, tag("div", *cards, css="mc-cards"), css=css)


def unseen_news(view: View[Facts]) -> list[News]:
    """What others have done since the viewer, or for an onlooker the mover, did anything."""
    facts = view.facts
    has_picked = facts.phase in (SHARING, DRAFT) and any(c.seat == view.seat for c in facts.claims)
    seat = view.to_move if view.seat is None else view.seat
    own = [at for at, line in enumerate(facts.news) if line.seat == seat]
    return [] if has_picked else list(facts.news[max(own, default=-1) + 1 :])


def news(view: View[Facts], look: Look) -> Markup:
    lines = unseen_news(view)
    if view.facts.phase == PLACEMENT:  # the ring itself shows where pieces went
        lines = [line for line in lines if not line.place]
    return look.news([line.sentence for line in lines], "is-boxed") if lines else Markup()


def last_claims(view: View[Facts], look: Look) -> Markup:
    facts = view.facts
    if not facts.claims or facts.phase not in (PLACEMENT, OVER):
        return Markup()
    hauls = (
        tag(
            "span",
            tag("span", seat_mark(seat), role="img", aria_label=look.names[seat]),
            join(*(treasure_html(c.treasure) for c in facts.claims if c.seat == seat)) or "nothing",
            css="mc-loot",
        )
        for seat in range(view.players)
    )
    title = tag("b", f"Won in round {facts.round - (facts.phase != OVER)}")
    return tag("div", title, *hauls, css="mc-claims")


def footnote(view: View[Facts]) -> Markup:
    invented = {
        "army sizes" if entry.component == "army" else "treasure points"
        for entry in view.pack
        if entry.origin == STAND_IN and entry.component.startswith(("army", "round-"))
        if view.facts.setting.left_out not in entry.component.split("-")
    }
    if view.facts.setting.essences and any(
        entry.origin == STAND_IN and entry.property == "essence" for entry in view.pack
    ):
        invented.add("essences")
    left_out = view.facts.setting.left_out
    parts = [f"No {left_out} in this game." * bool(left_out)]
    parts.append((f"{listed(sorted(invented)).capitalize()}: " + stand_in()) * bool(invented))
    return tag("div", join(*parts, between=" "), css="vk-soft mc-note")
