"""Vikings Gone Wild as a still: the zones that the table would show."""

from collections import Counter
from collections.abc import Iterable, Iterator

from vikinglib.engine.view import View
from vikinglib.vikings_gone_wild import endgame
from vikinglib.vikings_gone_wild.card_text import card_text
from vikinglib.vikings_gone_wild.combat import defense
from vikinglib.vikings_gone_wild.expansions.draft import OFFERED
from vikinglib.vikings_gone_wild.expansions.elements import ready
from vikinglib.vikings_gone_wild.expansions.loans import LENT
from vikinglib.vikings_gone_wild.expansions.magic import EGG, eggs
from vikinglib.vikings_gone_wild.expansions.ragnarok import ARMY, DOOM, HORNS, OBJECTIVES, TEAM
from vikinglib.vikings_gone_wild.favors import FAVORS
from vikinglib.vikings_gone_wild.module import extras
from vikinglib.vikings_gone_wild.path import PATH
from vikinglib.vikings_gone_wild.state import Building, private_pile
from vikinglib.vikings_gone_wild.views import Facts
from vikinglib.vikings_gone_wild.village import DRACO
from vikinglib.vikings_gone_wild.vocabulary import ELEMENTS, RESOURCE_NAMES
from widgets.table.drawing import Look
from widgets.ui.still import CARD, GOLD, Box, card, note, phrases, zone
from widgets.vikings_gone_wild.canvas import Canvas
from widgets.vikings_gone_wild.pieces import role

_WHOLE = "army hand master village rivals path"
"""With no focus, the market's fixed piles and the goals are left out, to keep it small."""
_COLOURS = {"is-unit": "#fbe0d2", "is-guard": "#d9ebf6", "is-favor": GOLD, "is-foe": "#e2dcec"}


def boxes(view: View[Facts], look: Look) -> Iterator[Box]:
    canvas, shown = Canvas(view, look), (look.focus or _WHOLE).split()
    facts, state, seat = view.facts, canvas.state, canvas.seat
    known = facts.clans[seat]
    if "army" in shown and ARMY in facts.rows:
        title = f"The undead army · doom {facts.counters[DOOM]} · team {facts.counters[TEAM]} VP"
        yield zone(title, *(_space(canvas, *space) for space in enumerate(facts.rows[ARMY])))
    lent = extras(state, seat) if view.seat is not None else ()
    for name, title, names in (
        ("hand", "Your hand", () if known.hand is None else (*known.hand, *known.tokens)),
        ("extras", "From your teammate", [one for one in lent if one.startswith(LENT)]),
        ("missions", "Missions", known.missions),
        ("objectives", "Objectives", facts.rows.get(OBJECTIVES, ())),
        ("bonuses", "Bonuses", facts.rows.get(endgame.BONUSES, ())),
        ("favors", "Divine favors", facts.rows.get(FAVORS, ())),
    ):
        if name in shown and names:
            yield zone(title, *_cards(canvas, names))
    if "master" in shown and known.master:
        leader = canvas.cards[known.god].name if known.god else "Master of Elements"
        elements = (f"{ready(state, seat, element)} {element}" for element in ELEMENTS)
        title = phrases(f"{leader}, level {known.master}", *elements)
        yield zone(title, *_cards(canvas, known.artifacts))
        offered = facts.private.get(private_pile(OFFERED, seat))
        if offered and not isinstance(offered, int):
            yield zone("To draft from", *_cards(canvas, offered))
    for owner in range(view.players):
        if ("village" if owner == seat else "rivals") in shown:
            yield _village(canvas, owner)
    for name, title, verb in (
        ("piles", "Units and defenses", "buy"),
        ("buildings", "Buildings", "build"),
    ):
        if name in shown:
            piles = state.variant.actions[verb].subjects(state, seat)
            yield zone(title, *(card(canvas.cards[n].name, _cost(canvas, n)) for n in piles))
    if "path" in shown:
        path = facts.rows.get(PATH, ())
        cards = (_card(canvas, name, foot=_cost(canvas, name)) for name in (*path, DRACO))
        yield zone("Odin's path, and Draco" if path else "Draco", *cards)
    share = view.stand_in_share
    yield note(f"{share} values and effects here are stand-ins." * bool(share))


def _cost(canvas: Canvas, name: str) -> str:
    amounts = zip(canvas.cards[name].cost, RESOURCE_NAMES, strict=True)
    goods = ", ".join(f"{amount} {what}" for amount, what in amounts if amount)
    return f"costs {goods}" * bool(goods)


def _card(canvas: Canvas, name: str, before: str = "", after: str = "", foot: str = "") -> Box:
    one = canvas.cards[name]
    numbers = ((one.strength, "strength"), (one.defense, "defense"), (one.vp, "VP"))
    stats = phrases(*(f"{number} {what}" for number, what in numbers if number))
    colour = _COLOURS.get(role(one), CARD)
    return card(before + one.name + after, stats, card_text(one), foot, colour=colour)


def _space(canvas: Canvas, place: int, name: str) -> Box:
    number, horn = f"{place + 1}. ", f"horn at doom {HORNS[place]}" if place in HORNS else ""
    return _card(canvas, name, number, foot=horn) if name else card(f"{number}Empty", horn)


def _cards(canvas: Canvas, names: Iterable[str]) -> Iterator[Box]:
    for name, count in sorted(Counter(names).items()):
        yield _card(canvas, name, after=f" ×{count}" * (count > 1))


def _village(canvas: Canvas, seat: int) -> Box:
    known, count = canvas.facts.clans[seat], eggs(canvas.state, seat)
    score = f"{known.vp} VP" * (endgame.BONUSES in canvas.facts.rows)
    title = phrases(f"{canvas.look.names[seat]}’s village", score)
    buildings = (_building(canvas, building) for building in known.village)
    return zone(title, *buildings, *_cards(canvas, [EGG] * count), seat=seat, colour="#cfe3b4")


def _building(canvas: Canvas, building: Building) -> Box:
    one = canvas.cards[building.card]
    stock = "" if one.resource is None else f"holds {building.stock} {RESOURCE_NAMES[one.resource]}"
    marks = phrases(
        f"walls {building.walls}" * bool(building.walls),
        f"cursed −{building.curses}" * bool(building.curses),
        "blessed" * building.is_blessed,
        building.element or "",
        "being built" if building.is_new else "damaged" * building.is_damaged,
    )
    lines = f"{defense(canvas.cards, building)} defense", stock * bool(building.stock), marks
    return card(one.name, *lines, colour="#f0b9ad" if building.is_damaged else CARD)
