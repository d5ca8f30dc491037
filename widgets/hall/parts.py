"""How a table, its seats and the standings are shown. All of it is from the public view."""

from collections.abc import Mapping, Sequence

from vikinglib.engine.text import listed
from vikinglib.match.sitting import PERSON
from widgets.hall.hall import Standing
from widgets.hall.table import Stage, Table
from widgets.play.labels import player_label
from widgets.table.setups import setup_label
from widgets.ui.html import Markup, classes, panel, remark, row, tag
from widgets.ui.seats import seat_label, seat_names

_ISOLATED = "\u2068{}\u2069"
"""Keeps a right-to-left nickname from reordering the sentence round it."""


def nicknames(table: Table) -> dict[int, str]:
    return {seat: _ISOLATED.format(pupil.nickname) for seat, pupil in table.owners().items()}


def waited_for(table: Table) -> list[int]:
    to_move = table.game.to_move
    return table.match.waiting_for or ([] if to_move is None else [to_move])


def status(table: Table, names: Mapping[int, str]) -> str:
    """With no `names`, it speaks of colours alone."""
    game, colours = table.game, seat_names(table.game.players)

    def called(seat: int) -> str:
        is_bot = table.match.seats[seat] != PERSON
        name = "bot" if is_bot else names.get(seat)
        return f"{colours[seat]} ({name})" if name else colours[seat]

    if table.stage == Stage.SEATING:
        return "Not started"
    if not game.is_over:
        return f"Waiting for {listed(map(called, waited_for(table)))}"
    winners = listed(map(called, game.winners))
    return f"Over: {f'{winners} won' if winners else game.ruleset.no_winner}"


def sitter(table: Table, seat: int, names: Mapping[int, str]) -> str:
    player = table.match.seats[seat]
    if player == PERSON:
        return names.get(seat, "")
    return player_label(player) + (f", for {names[seat]}" if seat in names else "")


def chips(table: Table, names: Mapping[int, str]) -> Markup:
    waited = waited_for(table)
    return row(
        *(
            tag(
                "span",
                seat_label(seat, colour),
                f": {who}" if (who := sitter(table, seat, names)) else "",
                css=classes("vk-seat", is_to_move=seat in waited),
            )
            for seat, colour in enumerate(seat_names(table.game.players))
        )
    )


def _progress(table: Table) -> str:
    """Such as "Game round 2 · gold: Red 40, White 55"."""
    game, colours = table.game, seat_names(table.game.players)
    measures = game.ruleset.measures(game.view().facts).items()
    stage = [f"Game {name} {value}" for name, value in measures if isinstance(value, int)][:1]
    scores = [
        f"{name.replace('_', ' ')}: {', '.join(map('{} {}'.format, colours, value))}"
        for name, value in measures
        if not isinstance(value, int) and None not in value
    ]
    if not game.ruleset.has_secrets:
        stage = stage or [f"Moves made: {len(game.history)}"]
    return " · ".join(stage + scores[:1])


def card(table: Table, *content: str) -> Markup:
    game = table.game
    return panel(
        tag("h3", f"{table.label.name}: {table.label.title}"),
        remark(setup_label(game.ruleset, game.setup.options)),
        tag("p", tag("b", status(table, nicknames(table)))),
        remark(_progress(table)) if table.stage == Stage.PLAYING else "",
        *content,
        css=classes("vk-hall-card", is_good=game.is_over),
        data_key=f"table-{table.id}",
    )


def cards(*each: str) -> Markup:
    return tag("div", *each, css="vk-hall-cards")


def standings(rows: Sequence[Standing]) -> Markup:
    header = tag("tr", *(tag("th", name) for name in ("Place", "Player", "Wins", "Games")))
    lines = (
        tag(
            "tr",
            tag("td", str(1 + sum(other.wins > wins for other in rows))),
            tag("th", tag("bdi", nickname), scope="row"),
            tag("td", str(wins)),
            tag("td", str(games)),
        )
        for _, nickname, wins, games in rows
    )
    table = tag("table", tag("tbody", header, *lines), css="vk-standings")
    return panel(tag("h2", "Standings"), table) * bool(rows)
