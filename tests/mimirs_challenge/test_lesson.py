"""The lesson's verdicts are true of the position."""

import pytest

import vikinglib
from tests.support.visitor import Visitor
from widgets.content.notebook import read_cells, run_all
from widgets.content.places import shipped_notebooks

RIGHT_SCARE = "use wyrm, step midgard, scare p2 double asgard, done, pass"


@pytest.fixture(scope="module")
def tasks():
    outputs = run_all(read_cells(shipped_notebooks() / "mimirs_challenge" / "learn.ipynb"))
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
        ("double", "place single midgard", "Red and White, tied on 1"),
        ("double", "place double midgard, place wyrm helheim", "Nobody has a Viking in Helheim"),
        ("wyrm", "use wyrm, step helheim", "can no longer leave Helheim"),
        ("pass", "use wyrm", "Red could pass before you"),
        ("material", "take gem-2 single", "17 points at best, when 19 were possible"),
        ("whole-turn", "use wyrm, done", "White, untied on 4, picks"),
    ],
)
def test_a_lost_line_is_told_why_at_once(tasks, name, moves, why):
    visitor = attempt(tasks[name], moves)
    assert why in visitor.text and visitor.controls("retry") and not visitor.controls("move")


def test_a_right_scare_is_not_blamed_for_a_later_wrong_pick(tasks):
    for picks, why in (
        ("decline", "in Midgard was yours, but you took nothing"),
        ("take gem-4 single, take hide-1 single", "you took the hide worth 1 and left the wood"),
    ):
        text = attempt(tasks["whole-turn"], f"{RIGHT_SCARE}, {picks}").text
        assert why in text and "Scare 2" not in text


def test_the_right_material_is_the_one_that_ends_highest(tasks):
    def totals(game):
        if game.is_over:
            return [vikinglib.score(game.name, game.sheet()).players[0].total]
        return [total for move in game.legal_moves() for total in totals(game.then(move))]

    task = tasks["material"]
    best = {move: max(totals(task.position.then(move))) for move in task.position.legal_moves()}
    assert best == {"take gem-2 single": 17, "take hide-1 single": 19, "decline": 15}
    assert task.right_moves() == ["take hide-1 single"]
