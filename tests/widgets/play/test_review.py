import json
import subprocess
import sys

import pytest

import vikinglib
from tests.support.games import WITH_SECRETS, played
from tests.support.servers import ROOT
from tests.support.visitor import Visitor
from vikinglib import GAMES
from vikinglib.coach import reviews
from vikinglib.engine.text import percent
from widgets.app.screen import App
from widgets.play import chances_chart
from widgets.play.review import ReviewPage
from widgets.table.drawing import Look, draw


@pytest.fixture(autouse=True)
def _short_looks(monkeypatch):
    monkeypatch.setattr(reviews, "_LONG_LOOK", 20)
    monkeypatch.setattr(reviews, "_MOST_GLANCE", 2)


def reviewing(name="vikingdoms", patient=True, **options):
    visitor = Visitor(App, f"?game={name}&page=play")
    visitor.upload("open", played(vikinglib.new_game(name, seed=4, **options), 4).save())
    visitor.patient = patient
    visitor.click("Review the game")
    return visitor, next(s for s in visitor.screen.family() if isinstance(s, ReviewPage))


@pytest.mark.parametrize("name", GAMES)
def test_a_review_has_a_chart_and_a_decision_whose_better_move_is_found(name):
    visitor, page = reviewing(name)
    assert "data-plot" in visitor.html and 1 <= len(visitor.controls("retry")) <= 3
    assert_quoted_figures_are_drawn(page.reviews[0], page.names, visitor.text)
    visitor.press("retry")
    visitor.press("hint")
    visitor.click("Play it")
    assert "Found it" in visitor.text and visitor.alert == ""
    visitor.click("Back to the review")
    assert page.now == next(iter(page.reviews[0].costliest))


def test_the_game_can_be_stepped_through_while_the_bar_fills():
    visitor, page = reviewing(patient=False)
    assert "<progress" in visitor.html and "Move 1 of" in visitor.text
    visitor.press("step", 1)
    visitor.enter("go", value=len(page.history))
    assert "The game is over." in visitor.text and "<progress" in visitor.html
    visitor.press("step", 1)
    visitor.press("step", -1)
    assert page.now == len(page.history) - 1
    visitor.enter("go", value=9999)
    assert "Expected a whole number from 0" in visitor.alert


def test_stepping_skips_forced_passes_in_both_directions():
    visitor, page = reviewing("spoils-of-war", patient=False, scenario=True)
    forward = [page.now]
    while not page.position.is_over:
        visitor.press("step", 1)
        forward.append(page.now)
    moves = range(len(page.history) + 1)
    assert forward == [n for n in moves if page.game.after(n).legal_moves() != ["pass"]]
    assert len(forward) < len(moves)
    for expected in forward[-2::-1]:
        visitor.press("step", -1)
        assert page.now == expected


@pytest.mark.parametrize("name", WITH_SECRETS)
def test_the_switch_shows_the_view_that_the_bot_was_given(name):
    visitor, page = reviewing(name, patient=False)
    visitor.enter("go", value=12)
    while page.position.to_move != 1:
        visitor.press("step", 1)
    given = page.game.after(page.now).view(1)
    theirs = draw(given, Look(page.names, hint=page.history[page.now]))
    assert theirs not in visitor.html
    visitor.press("eyes")
    assert theirs in visitor.html and "all that White (easy bot) could see" in visitor.text
    assert json.dumps(given.to_dict(), ensure_ascii=False) in visitor.text


def test_a_retry_is_judged_and_played_on_without_touching_the_saved_game():
    visitor, page = reviewing()
    stored = dict(visitor.stored)
    visitor.press("retry")
    retry, path = page.retry, visitor.controls("hint")[0].path
    others = [m for m in retry.view.moves if m not in (retry.original.move, retry.original.best)]
    for move, words in ((retry.original.move, "No better."), (others[0], "leaves a chance of")):
        visitor.send({"kind": "act", "path": path, "action": "move", "args": [move]})
        assert words in visitor.text and not retry.is_live
        visitor.press("undo")
    visitor.press("hint")
    visitor.click("Play it")
    visitor.click("Play on")
    assert len(retry.game.history) > retry.first_move and (retry.is_live or retry.game.is_over)
    visitor.click("Back to the review")
    visitor.click("Back to the game")
    assert visitor.stored == stored and visitor.controls("review")


def test_each_seat_has_its_own_review():
    visitor, page = reviewing()
    visitor.enter("seat", value=1)
    retried = [int(control.args[0]) for control in visitor.controls("retry")]
    assert retried and {page.game.after(moves).to_move for moves in retried} == {1}


def test_the_chart_does_not_load_plotly_or_pandas_into_the_kernel():
    code = "import sys, widgets.play.review; sys.exit(bool({'pandas', 'plotly'} & {*sys.modules}))"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def assert_quoted_figures_are_drawn(review, names, text=None):
    traces = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chances_chart, "light_chart", lambda drawn, *_: traces.extend(drawn))
        chances_chart.chances_chart(review, names, 0)
    line, marks = (list(zip(trace["x"], trace["y"], strict=True)) for trace in traces[-2:])
    assert review.costliest
    for (number, verdict), mark in zip(review.costliest.items(), marks, strict=True):
        before, after = (int(f"{p:.0%}"[:-1]) / 100 for p in (verdict.best_chance, verdict.chance))
        assert (number, before) in line and mark == (number + 1, after) and mark in line
        assert review.chances[number][review.seat] == verdict.best_chance
        fall = f"from {percent(verdict.best_chance)} to {percent(verdict.chance)}"
        assert text is None or f"Move {number + 1}: chance fell {fall}" in text


def test_a_last_move_is_drawn_as_quoted_and_then_the_result():
    verdict = reviews.Verdict("a", 0.3, "b", 0.6, "")
    chances = reviews._revised([(0.5, 0.4, 0.1), (1.0, 0.0, 0.0)], 0, {0: (0.6, 0.3)}, True)
    assert chances == [pytest.approx([0.6, 0.32, 0.08]), (1, 0, 0)]
    assert_quoted_figures_are_drawn(reviews.Review(0, chances, {0: verdict}), "abc")
