"""Visits to the "What if?" page."""

from tests.support.visitor import Visitor
from vikinglib import GAMES
from widgets.app.screen import App
from widgets.checking.tasks import Examiner
from widgets.content.notebook import Cell, run_all
from widgets.content.pages import pages_of

GUIDED = [game for game in GAMES if "what-if" in pages_of(game)]


def visit(game, **answers):
    """At the set-up, with these answers already given."""
    visitor = Visitor(App, f"?game={game}&page=what-if")
    for name, answer in answers.items():
        page_of(visitor)._answer(name, answer)
    visitor.press("tab", "set-up")
    return visitor


def refereed(game, *moves, **answers):
    visitor = visit(game, **answers)
    visitor.press("tab", "referee")
    for move in moves:
        visitor.press("move", move)
    return visitor


def page_of(visitor):
    return visitor.screen.screen


def link_of(visitor):
    visitor.click("Share")
    visitor.click("Copy")
    return visitor.clipboard[visitor.clipboard.index("?") :]


def exercise_of(visitor, move):
    """From the copied cell, once it has passed the lessons' checks."""
    visitor.click("Make an exercise")
    visitor.enter("solution", value=move)
    visitor.click("Copy the cell")
    (task,) = run_all([Cell(1, True, visitor.clipboard)])
    assert list(Examiner().remarks(task)) == []
    return task


def cited(visitor):
    hearing = page_of(visitor).hearing
    findings = [*hearing.steps, *hearing.outcome, *filter(None, [hearing.fault])]
    return [rule.id for finding in findings for rule in finding.rules]
