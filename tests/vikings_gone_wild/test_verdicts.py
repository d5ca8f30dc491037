"""What the lessons say about a lost attempt."""

import pytest

from tests.support.visitor import Visitor
from widgets.content.notebook import read_cells, run_all
from widgets.content.places import shipped_notebooks
from widgets.learn.exercise import Exercise
from widgets.vikings_gone_wild.lessons import attack

EXERCISES = {
    output.name: output
    for path in (shipped_notebooks() / "vikings_gone_wild").glob("learn*.ipynb")
    for output in run_all(read_cells(path))
    if isinstance(output, Exercise)
}


def page_after(name, *moves):
    task = EXERCISES[name]
    task.reset()
    visitor = Visitor(lambda: task)
    for move in moves:
        visitor.send({"kind": "act", "path": [], "action": "move", "args": [move]})
    return visitor


@pytest.mark.parametrize(
    ("name", "moves", "verdict"),
    [
        ("draco", ["end"], "You ended your turn before attacking Draco."),
        ("mission", ["build gold-container", "end"], "before completing Worker"),
        ("favor", ["end"], "before beating the undead"),
        ("exchange", ["buy elf-archer"], "leaves you 1 gold to pay with, but Cannon costs 2 gold"),
        ("upgrade", ["demolish drakkar"], "you were to keep every building"),
        (
            "spread",
            attack("p2 brewery", "bone-crusher"),
            "strength 2 left, but White's Town Hall 1 has defense 3",
        ),
        ("store", [*attack("draco", "viking-warrior"), "take gold"], "store at most 3 beer."),
        ("whole-turn", [*attack("p2 brewery", "elf-archer"), "end"], "You have 36 VP, not 40"),
        (
            "guild-boost",
            ["defend cannon", "pass"],
            "damaged your Town Hall 1, strength 6 against defense 6",
        ),
        ("magic-cancel", ["defend magic-intervention"], "can now reach only 6, against 6"),
        ("elements-thor", ["exchange beer"], "4 beer and 1 gold to pay with, but level 3 costs 6"),
        ("ragnarok-horn", ["end"], "its horn sounded: the team lost 2 VP"),
    ],
)
def test_a_losing_move_is_explained_at_once(name, moves, verdict):
    visitor = page_after(name, *moves)
    assert verdict in visitor.text and not visitor.controls("move")


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("build", ["build gold-container", "build brewery"]),
        (
            "guild-fly",
            [*attack("draco", "viking-warrior"), "take gold", *attack("p2 brewery", "fairy")],
        ),
    ],
)
def test_a_harmless_detour_still_succeeds(name, moves):
    assert "Right." in page_after(name, *moves).text


def test_ending_the_turn_at_once_loses_in_its_own_words_unless_it_is_the_way():
    for name, task in EXERCISES.items():
        if "end" in task.position.legal_moves() and task.solution[0] != "end":
            visitor = page_after(name, "end")
            assert "You ended your turn" in visitor.text and not visitor.controls("move"), name


def test_each_god_has_an_exercise():
    rules = {task.rule.id for task in EXERCISES.values()}
    cards = EXERCISES["elements-loki"].position.state.cards.values()
    gods = {card.id for card in cards if card.kind == "god"}
    assert len(gods) == 8 and gods <= rules
