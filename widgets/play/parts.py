"""The play page's furniture, around the table."""

from collections.abc import Sequence
from typing import Any

from vikinglib.bots.players import Player
from vikinglib.engine.game import Game
from vikinglib.engine.text import listed
from vikinglib.engine.view import View
from vikinglib.match.sitting import PERSON
from widgets.play.labels import PLAYERS, player_label
from widgets.table.board import cite, feedback
from widgets.table.drawing import drawing_for
from widgets.table.log import log_html
from widgets.ui.html import (
    Markup,
    bullets,
    button,
    classes,
    details,
    form,
    lead_in,
    panel,
    row,
    select,
    stack,
    tag,
    upload,
)
from widgets.ui.icons import TROPHY
from widgets.ui.seats import seat_label

PACES = {"slow": 1.6, "steady": 0.7, "instant": 0.0}
"""The least time that a bot's move takes, in seconds."""
_LOG_LINES = 150


def tools(is_live: bool, can_undo: bool, *others: str) -> Markup:
    return row(
        button("Undo", "undo", disabled=not can_undo),
        button("Hint", "hint", disabled=not is_live),
        button("Why can’t I?", "why", disabled=not is_live),
        *others,
        css="vk-tools",
    )


def seating(seats: Sequence[Player], names: Sequence[str], to_move: int | None) -> Markup:
    person = "You" if seats.count(PERSON) == 1 else PLAYERS[PERSON]
    chips = (
        tag(
            "span",
            seat_label(seat, name),
            f": {person if player == PERSON else player_label(player)}",
            css=classes("vk-seat", is_to_move=seat == to_move),
        )
        for seat, (player, name) in enumerate(zip(seats, names, strict=True))
    )
    return row(*chips)


def log(lines: Sequence[str]) -> Markup:
    # The reversed column keeps the newest line in sight with no script.
    return panel(log_html(lines, _LOG_LINES, css="vk-log", tabindex=0, aria_label="Log"))


def more(pace: str) -> Markup:
    content = stack(
        row(button("Download game", "download"), upload("Open a game", "open", ".json")),
        select("Bots' pace", {name: name.capitalize() for name in PACES}, pace, "pace"),
        form("A move as text", "Play", "move", placeholder="Type a move", autocapitalize="off"),
    )
    return details("Save, open and settings", content)


def cover(public: View[Any], names: Sequence[str], reacting: Sequence[int]) -> Markup:
    """`reacting` are the people whose chance to react can be passed up without looking."""
    seat = public.to_move or 0
    lift = button(f"I am {names[seat]}", "uncover", css="vk-btn is-main", data_anchor=True)
    note = "Until then, the table shows only what everyone may see."
    declines = []
    if reacting:
        note = drawing_for(public.game).occasion(public) or note
        declines.append(button(f"{names[seat]} passes", "decline", 1))
    if len(reacting) > 1:
        everyone = listed(names[each] for each in reacting)
        declines.append(button(f"{everyone} pass", "decline", len(reacting)))
    return panel(
        tag("h2", "Pass the device to ", seat_label(seat, names[seat])),
        tag("p", note),
        row(lift, *declines),
        css="vk-cover",
    )


def undo_stop(reason: str, *offers: str) -> Markup:
    return feedback("note", lead_in("Undo stops here.", reason), *offers, button("Close", "close"))


def practice_note(detail: str = "") -> Markup:
    text = "This copy is no result, and your game stays as it is."
    return panel(lead_in("Practice.", f"{text} {detail}"), css="is-note")


def ending(
    game: Game[Any, Any], names: Sequence[str], people: Sequence[int], *onward: str
) -> Markup:
    winners = game.winners
    if len(people) == 1 and winners == list(people):
        headline = "You win!"
    elif winners:
        headline = f"{listed(names[seat] for seat in winners)} win{'s' * (len(winners) == 1)}."
    else:
        headline = f"{game.ruleset.no_winner[0].upper()}{game.ruleset.no_winner[1:]}."
    return feedback(
        "good" if set(winners) & set(people) else "note",
        tag("h2", TROPHY * bool(winners), f" {headline}") + "".join(game.log(None, names)[-1:]),
        *onward,
    )


def hint(move: str, description: str, reason: str) -> Markup:
    text = lead_in(f"Hint: {description}", reason)
    return feedback("note", text, button("Play it", "move", move))


def why(view: View[Any]) -> Markup:
    rules = (cite(view.ruleset.rules[rule]) for rule in view.rules)
    advice = lead_in("These rules apply now.", "Try any move, and you will be told what stops it.")
    return feedback("note", tag("p", advice) + bullets(rules), button("Close", "why"))


def back_button() -> Markup:
    return row(button("‹ Back to the game", "back"))
