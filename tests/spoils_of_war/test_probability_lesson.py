"""The example lesson's mathematics, its controls and its plan."""

import json
import re
from fractions import Fraction
from html import unescape
from itertools import product
from math import comb

import pytest

from tests.support.classroom import Room
from tests.support.visitor import Visitor
from vikinglib.spoils_of_war.dice import Bid
from vikinglib.spoils_of_war.game import position
from vikinglib.spoils_of_war.odds import at_least, chance
from widgets.app.screen import App
from widgets.content import copies
from widgets.content.places import own_notebooks, shipped_notebooks
from widgets.learn.syllabus import syllabus
from widgets.teach.plan import slots
from widgets.teach.portion import Portion

GAME, LESSON = "spoils-of-war", "dice-and-chance"
FILE = f"spoils_of_war/learn-{LESSON}.ipynb"
TEXT = (shipped_notebooks() / FILE).read_text(encoding="utf-8")


def task(name):
    return next(step.screen for step in syllabus(GAME, LESSON).steps if step.task == name)


def formula(k):
    return comb(24, k) * Fraction(1, 6) ** k * Fraction(5, 6) ** (24 - k)


def test_the_answers_agree_with_counting_and_with_the_games_odds():
    rolls = list(product(range(1, 7), repeat=4))
    some = Fraction(sum(6 in roll for roll in rolls), len(rolls))
    assert (task("no-six").typed.value, task("some-six").typed.value) == (1 - some, some)
    assert some == Fraction(671, 1296) and task("one-die").typed.value == at_least(1, 1)
    table = position(dice=["12344566"]).view(0).facts
    assert chance(table, Bid(6, 4)) == at_least(4, 24) == 1 - sum(map(formula, range(4)))
    table = task("best-bid").position.view(0).facts
    best = max(n for n in range(1, 33) if chance(table, Bid(n, 4)) > 0.5)
    assert task("best-bid").right_moves() == [f"bid {best}x4"]


def test_the_figures_in_the_prose_are_true():
    assert " | ".join(f"{float(at_least(n, 24)):.0%}" for n in range(2, 7)) in TEXT
    odds = float(at_least(4, 24))
    assert f"is {odds:.1%}:" in TEXT and f"at {float(formula(4)):.0%}," in TEXT
    assert sorted(range(25), key=formula)[-2:] == [3, 4]
    within = sum(comb(1000, n) * odds**n * (1 - odds) ** (1000 - n) for n in range(545, 615))
    assert "between 55% and 61%" in TEXT and 0.94 < within < 0.98


def test_a_pupil_estimates_simulates_and_compares():
    pupil = Visitor(App, f"?game={GAME}&page=learn&lesson={LESSON}")
    for _ in range(3):
        pupil.press("next")
    assert "on the board" not in pupil.text
    pupil.enter("number", value=35)
    pupil.press("next")
    pupil.click("Roll")
    assert len(re.findall(r"true in \d+ of 10 rounds", pupil.text)) == 5
    while "There are" not in pupil.text:
        pupil.press("next")
    pupil.enter("choose", value=2)
    pupil.click("Roll")
    assert "Your estimate: 35%" in pupil.text and "Exact: 58.4%" in pupil.text
    plot = json.loads(unescape(re.search(r'data-plot="([^"]*)"', pupil.html)[1]))
    simulated, exact = (bars["y"] for bars in plot["data"])
    assert exact == pytest.approx([100 * formula(k) for k in range(len(exact))])
    assert simulated == pytest.approx(exact, abs=3) and sum(simulated) == pytest.approx(100)


def test_the_plan_is_one_period_with_the_authors_notes():
    assert [slot.minutes for slot in slots(Portion(GAME, LESSON), 1)] == [4, 7, 8, 7, 10, 3, 6]
    teacher = Room().teacher
    for menu, value in (("game", GAME), ("lesson", LESSON), ("chapter", 2)):
        teacher.enter(menu, value=value)
    teacher.click("Plan and worksheet")
    assert "Probability with dice, chapters 3 to 5" in teacher.text
    assert "4–11 Chapter 3: Plot. 2 tasks. Have pupils sketch" in teacher.text


def test_a_teachers_own_file_of_that_name_is_kept_and_a_bad_tag_is_named():
    (path := own_notebooks() / FILE).parent.mkdir(parents=True)
    path.write_text(theirs := TEXT.replace('"plan:10"', '"plan:ten"'), encoding="utf-8")
    copies.refresh()
    assert path.read_text(encoding="utf-8") == theirs
    assert "from 1 to 30 minutes" in Visitor(App, f"?game={GAME}&page=teach&lesson={LESSON}").text
