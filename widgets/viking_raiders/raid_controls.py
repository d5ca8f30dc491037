"""Raids and reactions on the table: the fan, its odds, Berserkers and the defence."""

from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted, percent
from vikinglib.engine.view import View
from vikinglib.viking_raiders import payment, raids
from vikinglib.viking_raiders.actions import Resolve
from vikinglib.viking_raiders.berserkers import Cancel, pending
from vikinglib.viking_raiders.buying import BY_HAND
from vikinglib.viking_raiders.cards import BERSERKER, FENRIR, NAMES, spelled
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.state import Raid, Reveal
from vikinglib.viking_raiders.views import Facts
from widgets.table.drawing import Look
from widgets.ui.html import BREAK, Markup, classes, row, tag
from widgets.viking_raiders import pieces
from widgets.viking_raiders.card_art import PROTECTION, picture
from widgets.viking_raiders.instructions import describe, target

_MOST_HIRES_SHOWN = 3
_WIDEST_ARC = 7
_DEGREES_APART = 5


def _title(look: Look, raid: Raid, verb: str) -> Markup:
    raider, defender = pieces.clan_label(look, raid.raider), pieces.clan_label(look, raid.defender)
    return raider + f" {verb} " + defender + f"’s {CATEGORIES[raid.category].title()}"


def _arc(place: int, size: int) -> str:
    """Bends a fan that fits on one line."""
    offset = (place - (size - 1) / 2) * (size <= _WIDEST_ARC)
    return f"rotate:{offset * _DEGREES_APART:g}deg;translate:0 {offset * offset * 1.6:g}px"


def fan(view: View[Facts], look: Look, raid: Raid) -> Markup:
    facts = view.facts
    prizes, shields = raids.prizes(facts, raid), raids.protection(facts, raid)
    size, chance = len(prizes) + shields, raids.odds(facts, raid)
    can_pick = look.live and isinstance(view.decision, raids.Pick)
    backs = (
        look.move("?", f"pick {n + 1}", "vr-back", style=_arc(n, size), aria_label=f"Card {n + 1}")
        if can_pick
        else tag("span", css="vr-back is-waiting", style=_arc(n, size))
        for n in range(size)
    )
    second_pick = ", with Surge of Strength's second pick" * (chance * size != len(prizes))
    return tag(
        "div",
        tag(
            "p",
            tag(
                "b",
                "Surge of Strength: pick again"
                if raid.seized or raid.is_repeated
                else _title(look, raid, "raids"),
            ),
        ),
        tag("div", *backs, css="vr-fan", data_arrows=True),
        tag(
            "p",
            f"{spelled(prizes)}, mixed with {shields} Raid Protection.",
            BREAK,
            tag("b", f"Odds: {chance.numerator} in {chance.denominator} ({percent(chance)})"),
            second_pick,
        ),
        css="vr-raid",
    )


def revealed(look: Look, reveal: Reveal) -> Markup:
    cards = (
        tag(
            "span",
            picture(card or PROTECTION),
            css=classes("vr-turned", is_picked=place == reveal.picked),
        )
        for place, card in enumerate(reveal.fan)
    )
    picked = reveal.fan[reveal.picked]
    result = "and picked " + tag("b", NAMES[picked] if picked else "Raid Protection") + "."
    return tag(
        "div",
        tag("p", _title(look, reveal.raid, "raided"), ", ", result),
        tag("div", *cards, css="vr-fan", aria_hidden=True),
        css="vr-raid is-over",
        data_key=f"raid-{reveal.turn}-{reveal.raid.seized}" + "again" * reveal.raid.is_repeated,
    )


def may_cancel(view: View[Facts], look: Look) -> Markup:
    facts, chain = view.facts, pending(view.steps)
    depth = next(place for place, step in enumerate(chain) if not isinstance(step, Cancel))
    card, stands = chain[depth], depth % 2 == 0
    lines: list[str] = [
        pieces.clan_label(look, card.seat) + " plays " + pieces.explained(facts.box, card.card)
    ]
    if isinstance(card, Resolve) and card.aim:
        lines.append("Target: " + tag("b", target(view, card.card, card.aim)) + ".")
    lines += [pieces.clan_label(look, s.seat) + " plays a Berserker." for s in chain[:depth][::-1]]
    lines += [f"As things stand, it {'goes ahead' if stands else 'is cancelled'}."] * bool(depth)
    has_one = BERSERKER in view.moves
    cancel = picture(BERSERKER) + f" Cancel {NAMES[chain[0].card]}"
    return pieces.sheet(
        *(tag("p", line) for line in lines),
        row(
            look.move(cancel, BERSERKER, "vk-btn is-danger")
            if has_one
            else "You hold no Berserker.",
            look.move("Let it happen", PASS),
            look.standing_pass,
        ),
    )


def defence(view: View[Facts], look: Look, raid: Raid) -> Markup:
    facts, rows = view.facts, []
    if FENRIR in view.moves:
        chance = percent(raids.odds(facts, raid._replace(fenrir=raid.defender)))
        rows += [
            tag("p", pieces.explained(facts.box, FENRIR)),
            row(look.move(picture(FENRIR) + f" Play Fenrir: odds {chance}", FENRIR)),
        ]
    counts = [int(move.split()[1]) for move in view.moves if move.endswith(BY_HAND)]
    shown = counts if look.selection or look.hint else counts[:_MOST_HIRES_SHOWN]
    rows += [_hire(view, look, raid, count) for count in shown]
    more = look.pick("More Mercenaries…", "more") * (shown != counts)
    return pieces.sheet(*rows, row(look.move("No more defence", PASS, "vk-btn is-main"), more))


def _hire(view: View[Facts], look: Look, raid: Raid, count: int) -> Markup:
    facts, move = view.facts, f"hire {count}"
    chance = percent(raids.odds(facts, raid._replace(mercenaries=count)))
    label = f"Hire {counted(count, 'Mercenary', 'Mercenaries')}: odds {chance}"
    cards = payment.proposal(facts.hands[raid.defender], payment.mercenary_bill(facts, count))
    css = "vk-btn vr-hire"
    if cards is None:
        advice = tag("small", "by trading cards that score")
        return row(look.move(tag("span", label, advice), move + BY_HAND, css))
    return row(
        look.move(tag("span", label, tag("small", f"for {spelled(cards)}")), move, css),
        look.move("Change", move + BY_HAND, aria_label=describe(view, move + BY_HAND)),
    )
