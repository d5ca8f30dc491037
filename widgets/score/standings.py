"""The live scoreboard, and the explained result."""

from vikinglib.scoring.result import Tally, figure
from widgets.score.editor import is_unnamed
from widgets.score.form import Form
from widgets.ui import html
from widgets.ui.html import Markup, button, classes, join, tag
from widgets.ui.icons import TROPHY
from widgets.ui.seats import seat_mark

_ROOMY_TABS = 3  # with more on a phone, "Player 4" would lose its number, so it becomes "P4"


def scoreboard(form: Form, is_started: bool) -> Markup:
    """A tab for each player, with their total. It is "?" while any box is refused."""
    is_sound = not form.draft.problems
    tabs = []
    for seat, player in enumerate(form.result.players):
        leads = is_started and is_sound and player.name in form.result.winners
        total = figure(player.total) if is_sound else "?"
        is_cramped = len(form.names) > _ROOMY_TABS and is_unnamed(player.name)
        name = player.name[0] + player.name.split()[-1] if is_cramped else player.name
        tabs.append(
            button(
                tag("span", seat_mark(seat), tag("span", name, ":"), css="sc-who")
                + tag("b", TROPHY if leads else "", total, css="sc-total"),
                "seat",
                seat,
                css="sc-tab",
                aria_pressed=seat == form.draft.seat,
                aria_label=f"{player.name}: {total} {form.result.unit}"
                + (", in the lead" if leads else ""),
            )
        )
    return tag("div", *tabs, css="sc-tabs", data_arrows=True)


def problems(form: Form) -> Markup:
    """Stands in for the result while a box holds something that cannot be scored."""
    items = []
    for path, typed in form.draft.problems.items():
        parts = path.split(".")
        owner = f"{form.names[int(parts[1])]}, " if parts[0] == "players" else ""
        cause = f"{owner}{parts[-1].replace('_', ' ')}: {typed.problem}"
        items.append(tag("p", cause) + button("Go back to the last good value", "revert", path))
    return html.panel(tag("h3", "Fix this to see the result"), *items, css="is-bad sc-fix")


def verdict(form: Form) -> Markup:
    result = form.result
    words = tag("p", result.verdict, css="sc-verdict")
    if result.tiebreak:
        words += tag("p", tag("b", "Tie-break: "), result.tiebreak)
    css = classes("sc-banner", is_won=result.winners)
    return tag("div", TROPHY if result.winners else "", tag("div", words), css=css, role="status")


def breakdown(form: Form) -> Markup:
    warnings = form.result.warnings
    return join(
        html.panel(html.bullets(warnings), css="is-note sc-warnings") if warnings else "",
        *(_tally(form, player) for player in form.result.ranked()),
    )


def _tally(form: Form, player: Tally) -> Markup:
    total = tag("b", figure(player.total), " ", tag("small", form.result.unit))
    rows = (
        tag(
            "tr",
            tag("th", line.label, " ", tag("small", line.detail), scope="row"),
            tag("td", figure(line.points)),
        )
        for line in player.lines
    )
    return html.panel(
        tag("h3", tag("span", form.label(player.name), ":"), total),
        tag("table", tag("tbody", *rows)),
        form.editor.drawing(form.sheet["players"][form.names.index(player.name)]),
        html.bullets(player.notes, css="sc-notes") if player.notes else "",
        css=classes("sc-tally", is_winner=player.name in form.result.winners),
    )
