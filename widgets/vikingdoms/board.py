"""The 4 by 4 board. A selection is a square and how many are lifted from it, like "b2/3"."""

import re
from typing import NamedTuple

from vikinglib.engine.view import View
from vikinglib.vikingdoms.board import INDEX, MOVES, SIZE, SQUARES
from vikinglib.vikingdoms.steps import Turn
from vikinglib.vikingdoms.views import Facts
from widgets.table.drawing import Look
from widgets.ui.html import Markup, classes, tag
from widgets.vikingdoms.pieces import troop_label, troop_svg


class Lift(NamedTuple):
    square: str
    lifted: int
    height: int


def lift_of(view: View[Facts], look: Look) -> Lift | None:
    match = re.fullmatch(r"([a-d][1-4])/([1-5])", look.selection)
    if not (match and look.live and isinstance(view.decision, Turn)):
        return None
    lift = Lift(match[1], int(match[2]), len(view.facts.board[INDEX[match[1]]]))
    return lift if lift.lifted <= lift.height else None


def board(view: View[Facts], look: Look) -> Markup:
    ranks = (range(rank * SIZE, (rank + 1) * SIZE) for rank in reversed(range(SIZE)))
    squares = (_square(view, look, index) for rank in ranks for index in rank)
    return tag("div", *squares, css="vd-board", role="group", aria_label="Board", data_arrows=True)


def _square(view: View[Facts], look: Look, index: int) -> Markup:
    name, troop, last = SQUARES[index], view.facts.board[index], view.facts.last_move
    lift = lift_of(view, look)
    is_source = lift is not None and lift.square == name
    if lift is None:
        move, selection = ("", f"{name}/{len(troop)}") if troop else (name, "")
    elif is_source:
        move, selection = "", ""
    else:
        move, selection = f"{lift.square}-{name}/{lift.lifted}", ""
    is_legal = look.live and move in view.moves
    can_lift = look.live and not lift and any(m.startswith(f"{name}-") for m in view.moves)
    arrived = MOVES[last].lifted if last[3:5] == name else int(last == name)
    content = (
        troop_svg(troop, lift.lifted if lift and is_source else 0, arrived)
        + tag("span", name, css="vd-name")
        + (tag("span", str(len(troop)), css="vd-height") if troop else "")
    )
    css = classes(
        "vd-square",
        is_dark=sum(divmod(index, SIZE)) % 2 == 0,
        is_last=name in last,
        is_source=is_source,
        is_target=is_legal and lift,
        is_free=is_legal and not lift,
        can_lift=can_lift,
        is_hinted=name in look.hint,
        is_marked=name in look.marks,
    )
    note = ", lifted" if is_source else ", can land here" if is_legal and lift else ""
    label = f"{name}, {troop_label(troop, look.names)}{note}" + ", marked" * (name in look.marks)
    if move:
        return look.move(content, move, css, aria_label=label, data_square=name)
    return look.pick(content, selection, css, aria_label=label, data_square=name, data_repeats=True)
