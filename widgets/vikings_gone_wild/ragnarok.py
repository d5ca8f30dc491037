"""Ragnarok's part of the table: doom, the undead track and the objectives."""

from vikinglib.engine.text import counted
from vikinglib.vikings_gone_wild.expansions import ragnarok
from vikinglib.vikings_gone_wild.expansions.ragnarok import ARMY, DOOM, HORNS, MET, OBJECTIVES, TEAM
from widgets.ui.html import Markup, classes, join, tag
from widgets.vikings_gone_wild.canvas import Canvas, grid, section
from widgets.vikings_gone_wild.card_art import drawing
from widgets.vikings_gone_wild.holdings import progress
from widgets.vikings_gone_wild.pieces import badge, face

_LONGEST_TRACK = 28


def _meter(doom: int, team: int) -> Markup:
    pips = (
        tag("i", css=classes(is_doom=pip <= doom, is_lost=pip > team))
        for pip in range(1, _LONGEST_TRACK + 1)
    )
    return tag(
        "div",
        tag("b", drawing("doom"), f" Doom {doom}"),
        tag("span", *pips, aria_hidden=True),
        tag("b", "Team ", badge(max(0, team), "VP")),
        css="gw-meter",
    )


def _card(canvas: Canvas, place: int) -> Markup:
    counters, name = canvas.facts.counters, canvas.facts.rows[ARMY][place]
    if not name:
        is_blocked = place == counters[ragnarok.PUSH_BACK]
        return tag("div", "Push Back" if is_blocked else "empty", css="gw-plot")
    card = canvas.cards[name]
    if card.kind == "challenge":
        return canvas.mover(
            card, face(card, progress(canvas, card, canvas.seat)), f"complete {name}"
        )
    note = "" if card.defense else "cannot be attacked"
    if card.kind == "boss":
        note = "Boss: " + counted(card.lives - counters[ragnarok.WOUNDS], "life", "lives")
    return canvas.mover(card, face(card, note), f"attack army {place + 1}")


def _space(canvas: Canvas, place: int) -> Markup:
    sounds = place in ragnarok.sounding(canvas.state)
    label = str(place + 1)
    if place in HORNS:
        when = "strikes now" if sounds else f"at doom {HORNS[place]}"
        label = join(label, drawing("horn"), when, between=" ")
    parts = tag("small", label), _card(canvas, place)
    return tag("div", *parts, css=classes("gw-space", is_sounding=sounds))


def army(canvas: Canvas) -> Markup:
    if ARMY not in canvas.facts.rows:
        return Markup()
    counters, left = canvas.facts.counters, canvas.state.left_in(ARMY)
    note = f"{counted(left, 'card')} to come, the boss last" if left else "no more to come"
    spaces = grid(*(_space(canvas, place) for place in range(ragnarok.TRACK)), css="is-track")
    meter = _meter(counters[DOOM], counters[TEAM])
    return section("The undead army", meter, spaces, css="is-night", note=note)


def objectives(canvas: Canvas) -> Markup:
    rows, tiles = canvas.facts.rows, []
    for name in (*rows.get(OBJECTIVES, ()), *rows.get(MET, ())):
        card, is_met = canvas.cards[name], name in rows[MET]
        note = "✓ met" if is_met else progress(canvas, card, *range(canvas.view.players))
        tiles.append(canvas.still(card, face(card, note), classes(is_met=is_met)))
    return section("Objectives", grid(*tiles, css="is-wide"), note="needed to win") * bool(tiles)
