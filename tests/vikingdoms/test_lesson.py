"""The lesson's verdicts are true of the position."""

import pytest

from tests.support.visitor import Visitor
from widgets.content.notebook import read_cells, run_all
from widgets.content.places import shipped_notebooks


@pytest.fixture(scope="module")
def tasks():
    outputs = run_all(read_cells(shipped_notebooks() / "vikingdoms" / "learn.ipynb"))
    return {output.name: output for output in outputs if hasattr(output, "name")}


def attempt(task, moves):
    task.reset()
    visitor = Visitor(lambda: task)
    for move in moves.split(", "):
        visitor.send({"kind": "act", "path": [], "action": "move", "args": [move]})
    return visitor


@pytest.mark.parametrize(
    ("name", "moves", "why"),
    [
        ("riot", "take port-c", "You took the rioter yourself"),
        ("riot", "take fortress-a, seize port-c", "White keeps the marketplace worth 6"),
        ("ally", "take farm", "earns no ally. This raid now leaves you with 6 coins"),
        ("ally", "take port-b, ally loke", "You chose Löke. This raid now leaves you with 5"),
        ("spoil", "take port-c", "has 19 coins, and wins"),
        ("defend", "a1-a4/1", "White can still lead a raid, from a4 onto a1"),
        ("gunnar", "swap 4-5", "the port is on island 5"),
        ("whole-turn", "b1-c3/3, take workshop, seize marketplace", "leaves you with 15 coins"),
    ],
)
def test_a_lost_line_is_told_why_at_once(tasks, name, moves, why):
    visitor = attempt(tasks[name], moves)
    assert why in visitor.text and visitor.controls("retry") and not visitor.controls("move")


def test_spoil_counts_the_coins_that_each_tile_would_give_white(tasks):
    start = tasks["spoil"].position
    now, with_port, with_farm = (
        game.state.standing(1).coins
        for game in (start, start.then("take farm"), start.then("take port-c"))
    )
    told = f"has {now} coins, and would have {with_port} with the port or {with_farm} with the farm"
    assert told in tasks["spoil"].task and (with_port, with_farm) == (18, 19)
