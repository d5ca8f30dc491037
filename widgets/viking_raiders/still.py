"""Viking Raiders as a still: the Market, a hand, the clans, and any raid or card under way."""

from collections.abc import Iterator

from vikinglib.engine.text import counted
from vikinglib.engine.view import View
from vikinglib.viking_raiders.cards import ABILITIES, CATEGORY_OF, NAMES, RESOURCES, spelled
from vikinglib.viking_raiders.components import requirement, text_of, title_of
from vikinglib.viking_raiders.ending import goal
from vikinglib.viking_raiders.payment import points_with_hidden
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.views import Facts
from widgets.table.drawing import Look
from widgets.ui.still import CARD, Box, card, column, note, phrases, words, zone
from widgets.viking_raiders.holdings import scoring_cards
from widgets.viking_raiders.pieces import clan_name, kind, stacks

_COLOURS = {
    "is-navy": "#dcecf3",
    "is-clan": "#e3f0d6",
    "is-loot": "#fbeec4",
    "is-ability": "#eee2f6",
    "is-action": "#fde9e0",
    "is-berserker": "#f6c9b8",
}


def boxes(view: View[Facts], look: Look) -> Iterator[Box]:
    facts, focus = view.facts, look.focus
    if raid := facts.raid:
        raider, defender = clan_name(look, raid.raider), clan_name(look, raid.defender)
        yield note(f"{raider} raids {defender}’s {CATEGORIES[raid.category].title()}.")
    if focus not in ("clans", "raid", "count"):
        yield zone("Market", *(_ware(facts, name) for name in facts.market if name))
    if view.seat is not None and focus != "count":
        held = stacks(facts.hands[view.seat])
        yield zone("Your hand", *(_held(facts, *stack) for stack in held), seat=view.seat)
    if offered := [name for name in facts.offering if name]:
        yield zone("Keep one", *(_held(facts, name, 1) for name in offered))
    if focus != "market":
        yield from (_clan(view, look, clan) for clan in range(len(facts.tables)))
    share = view.stand_in_share
    target = f"Target: {facts.target} VP. " * (focus == "count")
    yield note(target + (f"{share} card values, and some effects, are stand-ins." if share else ""))


def _card(name: str, count: int, *lines: str, room: int = 108) -> Box:
    title = NAMES[name] + f" ×{count}" * (count > 1)
    return card(title, *lines, colour=_COLOURS.get(kind(name), CARD), room=room)


def _held(facts: Facts, name: str, count: int) -> Box:
    return _card(name, count, text_of(facts.box, name) * (name not in RESOURCES), room=200)


def _ware(facts: Facts, name: str) -> Box:
    ware, needs = facts.box.wares[name], requirement(facts.box, name)
    worth = f"{ware.vp} VP" if name in CATEGORY_OF else "Ability"
    return _card(name, 1, worth, spelled(ware.cost), f"needs {needs}" * bool(needs))


def _clan(view: View[Facts], look: Look, clan: int) -> Box:
    facts, is_seat, has_totals = view.facts, clan < view.players, look.focus != "count"
    lines = []
    for category, name in enumerate(CATEGORIES):
        total = f" {points_with_hidden(facts, clan)[category]}/{goal(facts, clan)}" * has_totals
        cards = ", ".join(f"{NAMES[one]} {vp}" for one, vp in scoring_cards(facts, clan, category))
        lines.append(f"{name.title()}{total}: {cards or 'none'}")
    powers = [*(one for one in facts.tables[clan] if one in ABILITIES), *facts.chiefs[clan:][:1]]
    lines += [title_of(facts.box, one) for one in powers]
    held = f"{counted(facts.hand_sizes[clan], 'card')} in hand" if is_seat and has_totals else ""
    text = column(*(words(line, room=300) for line in lines))
    return zone(phrases(clan_name(look, clan), held), text, seat=clan if is_seat else None)
