"""A position as a notebook cell that makes an exercise of it."""

import json
from hashlib import sha256

from vikinglib.engine.context import named
from vikinglib.engine.tables import Table
from widgets.table.drawing import drawing_for
from widgets.ui.seats import seat_names
from widgets.what_if.hearing import Hearing

_CELL = """\
from {module} import position
from widgets import Lesson

start_{id} = position(
{arguments}){moves}
Lesson({game}).exercise(
    "what-if-{id}",
    start_{id},
    task={task},  # put your own question here
    goal=lambda game: game.state == start_{id}.then({move}).state,
    hint={hint},
    solution={move},
    rule={rule},
)
"""


def exercise_cell(hearing: Hearing, move: str) -> str:
    """Its names are its own, so that one notebook can hold many."""
    game, arguments = hearing.game, dict(hearing.scene.arguments)
    if own := hearing.form.pack.own:
        values = ([entry.component, entry.property, entry.value] for entry in own)
        arguments["pack"] = Table(("component", "property", "value"), values).to_csv()
    view = game.view(game.to_move)
    rule = game.ruleset.rules[view.rules[0]]
    task = named(drawing_for(game.name).describe(view, move), seat_names(game.players))
    return _CELL.format(
        module=hearing.guide.position.__module__,
        id=sha256(repr((arguments, hearing.moves, move)).encode()).hexdigest()[:6],
        arguments="".join(f"    {name}={_literal(value)},\n" for name, value in arguments.items()),
        moves=f".then({', '.join(map(_literal, hearing.moves))})" * bool(hearing.moves),
        game=_literal(game.name),
        task=_literal(task),
        move=_literal(move),
        hint=_literal(rule),
        rule=_literal(rule.id),
    )


def _literal(value: object) -> str:
    """As `repr`, but in the double quotes by which a lesson's rules are found."""
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_literal(k)}: {_literal(v)}' for k, v in value.items())}}}"
    return repr(value)
