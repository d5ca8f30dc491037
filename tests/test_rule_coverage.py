"""Every rule is checked by a test and taught by a lesson."""

import ast
import re

import pytest

from tests.support.servers import ROOT
from vikinglib import GAMES, registry
from widgets.content.notebook import read_cells

every_game = pytest.mark.parametrize("game", GAMES)


def ids(game):
    return {rule.id for rule in registry.ruleset(game).rules}


def strings(nodes):
    found = (part for node in nodes for part in ast.walk(node) if isinstance(part, ast.Constant))
    return {part.value for part in found if isinstance(part.value, str)}


def calls(node, name):
    return isinstance(node, ast.Call) and ast.unparse(node.func).endswith(name)


def lesson_cells(game):
    paths = (ROOT / "notebooks" / registry.folder(game)).glob("learn*.ipynb")
    return [cell for path in paths for cell in read_cells(path)]


@every_game
def test_every_rule_is_cited_by_a_test(game):
    """By `@pytest.mark.rules("id")`, or by `refusal(...) == "id"`."""
    cited = set()
    for path in (ROOT / "tests" / registry.folder(game)).rglob("test_*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if calls(node, "mark.rules"):
                cited |= strings(node.args)
            elif isinstance(node, ast.Compare) and calls(node.left, "refusal"):
                cited |= strings(node.comparators) & ids(game)
    assert cited == ids(game)


@every_game
def test_every_rule_is_taught(game):
    """By a task's `rule="id"`, or by prose in a cell with the tag `rule:id`."""
    taught = set()
    for cell in lesson_cells(game):
        taught |= {*cell.rules, *re.findall(r'\brule="([\w-]+)"', cell.source)}
    assert taught == ids(game)


@every_game
def test_prose_that_teaches_a_ruling_says_that_it_is_ours(game):
    rules = registry.ruleset(game).rules
    unmarked = [
        rule
        for cell in lesson_cells(game)
        for rule in cell.rules
        if rules[rule].origin == "ruling"
        and "our ruling" not in " ".join(cell.source.lower().split())
    ]
    assert unmarked == []


@pytest.mark.parametrize(
    ("game", "rule", "origin"),
    [
        ("viking-raiders", "finish-the-card", "ruling"),  # printed only of declaring a win
        ("vikings-gone-wild", "sold-out", "ruling"),
        ("mimirs-challenge", "enemies-only", "rulebook"),  # in both of its summaries
    ],
)
def test_origins_that_are_easy_to_mistake(game, rule, origin):
    assert registry.ruleset(game).rules[rule].origin == origin
