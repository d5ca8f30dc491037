"""A rule or a card as the rules page shows it."""

from functools import lru_cache

from vikinglib.engine.packs import Pack
from vikinglib.engine.rules import Rule
from vikinglib.engine.text import listed
from vikinglib.reference import Hit
from vikinglib.reference.cards import Card
from widgets.table.board import origin_mark
from widgets.table.looks import looks
from widgets.ui.html import Markup, link, panel, remark, stand_in, tag


def answer(game: str, hit: Hit, pack: Pack, has_lessons: bool) -> Markup:
    rule, card = hit.rule, hit.card
    parts = []
    if rule:
        if card and card.text == rule:  # said once, beside its picture
            parts, card = [card_entry(game, card, pack)], None
        else:
            parts = [tag("p", rule, css="rf-rule")]
        heading = tag("div", rule.heading)
        origin = tag("div", heading, origin_mark(rule) or "from the rulebook", css="vk-soft")
        trial = link("Try it on a board", "vk-btn", game=game, page="learn", rule=rule.id)
        parts.append(tag("div", origin, trial * has_lessons, css="rf-origin"))
    if card:
        parts += [card_entry(game, card, pack), tag("div", card.group, css="vk-soft")]
    return tag("li", panel(*parts, css="vk-stack"), data_key=hit.id)


@lru_cache(maxsize=512)
def card_entry(game: str, card: Card, pack: Pack) -> Markup:
    picture = looks(game).picture.load()(card.id, pack)
    text = card.text.removeprefix(f"{card.name}: ")
    origin = origin_mark(card.text) if isinstance(card.text, Rule) else ""
    marks = stand_in() + f" {listed(card.stand_ins)}"
    words = tag(
        "div",
        tag("h3", card.name),
        tag("p", text[:1].upper() + text[1:], origin),
        remark(card.note) * bool(card.note),
        remark(marks) * bool(card.stand_ins),
    )
    return tag("div", tag("div", picture, css="rf-picture", aria_hidden=True), words, css="rf-card")
