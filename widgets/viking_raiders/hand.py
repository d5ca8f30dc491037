"""The viewer's hand, and the targets of a card in it."""

from vikinglib.engine.text import counted, percent
from vikinglib.engine.view import View
from vikinglib.viking_raiders import actions, raids
from vikinglib.viking_raiders.cards import FENRIR, HIDDEN, NAMES, RESOURCE_CARDS
from vikinglib.viking_raiders.components import text_of
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.views import Facts
from vikinglib.viking_raiders.vocabulary import RAIDS
from widgets.table.drawing import Look
from widgets.ui.html import Markup, classes, row, tag
from widgets.viking_raiders import art, pieces


def _aims(view: View[Facts], card: str) -> list[str]:
    words = (move.split(" ", 2) for move in view.moves)
    return ["".join(parts[2:]) for parts in words if parts[:2] == ["play", card]]


def hand(view: View[Facts], look: Look, selection: str) -> Markup:
    facts = view.facts
    if view.seat is None:
        return Markup()
    held, chosen = facts.hands[view.seat], selection.partition(" ")[0]
    cards = (
        look.pick(
            pieces.face(facts.box, card, copies),
            "" if card == chosen else card,
            classes("vr-card", pieces.kind(card), can_play=_aims(view, card)),
            aria_pressed=card == chosen,
            aria_label=f"{NAMES[card]}, {copies} in hand. {text_of(facts.box, card)}",
        )
        for card, copies in pieces.stacks(held)
    )
    return tag(
        "section",
        pieces.heading("Your hand", counted(len(held), "card")),
        tag("div", *cards, css="vr-cards", data_arrows=True),
        _options(view, look, chosen, selection != chosen) if chosen in held else "",
        css="vr-hand",
    )


def _options(view: View[Facts], look: Look, card: str, with_fenrir: bool) -> Markup:
    components, aims = view.facts.box, _aims(view, card)
    text = tag("p", pieces.explained(components, card))
    if card in RESOURCE_CARDS or card in HIDDEN:
        return pieces.sheet(text)
    if not aims or aims == [""]:
        css = classes("vk-btn", is_main=aims)
        return pieces.sheet(text, row(look.move(f"Play {NAMES[card]}", f"play {card}", css)))
    if components.effects[card] in RAIDS:
        return pieces.sheet(text, *_raid_targets(view, look, card, aims, with_fenrir))
    return pieces.sheet(text, *_targets(view, look, card, aims))


def _rows(look: Look, buttons: dict[int | None, list[Markup]]) -> list[Markup]:
    return [
        row("" if clan is None else tag("b", pieces.clan_label(look, clan), css="vr-owner"), *found)
        for clan, found in buttons.items()
    ]


def _raid_targets(
    view: View[Facts], look: Look, card: str, aims: list[str], with_fenrir: bool
) -> list[Markup]:
    facts, has_fenrir = view.facts, aims[-1].endswith(FENRIR)
    with_fenrir &= has_fenrir
    buttons: dict[int | None, list[Markup]] = {}
    for aim in aims:
        if aim.endswith(FENRIR) == with_fenrir:
            raid = raids.aimed(facts, facts.mover, card, aim)
            name, chance = CATEGORIES[raid.category], percent(raids.odds(facts, raid))
            label = f"Raid {pieces.clan_name(look, raid.defender)}'s {name.title()}, {chance}"
            text = art.picture(name) + tag("span", name.title(), tag("small", chance))
            button = look.move(text, f"play {card} {aim}", "vk-btn vr-aim", aria_label=label)
            buttons.setdefault(raid.defender, []).append(button)
    toggle = look.pick(
        "Play Fenrir too", card if with_fenrir else f"{card} {FENRIR}", aria_pressed=with_fenrir
    )
    return [row(toggle) * has_fenrir, *_rows(look, buttons)]


def _targets(view: View[Facts], look: Look, card: str, aims: list[str]) -> list[Markup]:
    facts = view.facts
    buttons: dict[int | None, list[Markup]] = {}
    for aim in aims:
        use, move = actions.use_of(facts, facts.mover, card, aim), f"play {card} {aim}"
        if use.card:
            css = f"vr-card {pieces.kind(use.card)}"
            owner = None if use.clan == use.seat else use.clan
            buttons.setdefault(owner, []).append(
                look.move(pieces.face(facts.box, use.card), move, css)
            )
        else:
            size = tag("small", counted(facts.hand_sizes[use.clan], "card"))
            label = pieces.clan_label(look, use.clan) + size
            buttons.setdefault(None, []).append(look.move(label, move))
    return _rows(look, buttons)
