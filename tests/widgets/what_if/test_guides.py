"""What holds of any game's "What if?" page."""

import json
import random

import pytest

from tests.support.classroom import Room
from tests.support.servers import ROOT
from tests.support.visitor import Visitor
from tests.support.what_if import GUIDED, exercise_of, link_of, page_of, refereed, visit
from vikinglib import GAMES, registry
from widgets.app.screen import App
from widgets.checking.tasks import Examiner
from widgets.content.notebook import Cell, run_all
from widgets.learn.exercise import Exercise
from widgets.what_if.form import Choice, Number, Pieces
from widgets.what_if.hearing import Hearing
from widgets.what_if.situation import Situation, guide_for

every_game = pytest.mark.parametrize("game", GUIDED)
SAMPLES = json.loads((ROOT / "tests/saves/what-if-v1.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_the_tab(game):
    assert "What if?" in Visitor(App, f"?game={game}&page=rules").text


def any_answer(field, answer, rng):
    if isinstance(field, Number):
        return rng.choice(field.allowed)
    if isinstance(field, Choice):
        return rng.choice(list(field.options))
    piece = rng.choice(list(field.options))
    if isinstance(field, Pieces):
        return rng.choice([[*answer, piece], [*answer[1:], piece], []])
    return {**answer, rng.choice(field.places): [piece] * rng.randint(1, field.most)}


@every_game
def test_any_answers_are_refereed_with_rules_or_refused_with_a_cause(game):
    rng, guide = random.Random(1), guide_for(game)
    pack, answers, settled = registry.ruleset(game).packs.standard, {}, 0
    possible = Hearing(guide, Situation(), pack)
    assert possible.fault is None
    for _ in range(100):
        field = rng.choice(list(possible.form.fields.values()))
        changed = {**answers, field.name: any_answer(field, possible.form.answers[field.name], rng)}
        hearing = Hearing(guide, Situation(changed), pack)
        if hearing.fault:
            assert hearing.fault.text.endswith(".")
            continue
        answers, possible = changed, hearing
        while hearing.is_open and len(hearing.heard) < 8:
            move = rng.choice(hearing.game.legal_moves())
            hearing = Hearing(guide, Situation(answers, (*hearing.heard, move)), pack)
        assert all(finding.rules for finding in [*hearing.steps, *filter(None, [hearing.fault])])
        told = " ".join(step.text for step in hearing.steps)
        assert told.format(*(f"Player {n}" for n in range(1, 11))) == " ".join(hearing.game.log())
        settled += bool(hearing.outcome)
    assert settled


@every_game
def test_the_exercise_cell_runs_as_it_is_and_passes_the_lessons_checks(game):
    visitor = refereed(game)
    visitor.click("Make an exercise")
    position = page_of(visitor).hearing.game
    cells = []
    for move in {position.legal_moves()[0], position.legal_moves()[-1]}:
        visitor.enter("solution", value=move)
        visitor.click("Copy the cell")
        cells.append(Cell(1, True, visitor.clipboard))
    tasks = run_all(cells)
    assert len({task.name for task in tasks}) == len(cells)
    for task in tasks:
        assert isinstance(task, Exercise) and task.position.state == position.state
        assert task.right_moves() == task.solution and list(Examiner().remarks(task)) == []


@every_game
def test_a_bot_plays_on_and_the_situation_stays(game):
    visitor = refereed(game)
    before = visitor.text
    visitor.click("Play on as")
    visitor.click("Hint")
    visitor.click("Play it")
    assert page_of(visitor).practice.game.history
    visitor.click("Back to the situation")
    assert visitor.text == before


@every_game
def test_a_link_opens_alike_elsewhere_and_leaves_the_visitors_own_alone(game):
    sender, friend = refereed(game), visit(game)
    own = friend.stored[f"what-if:{game}"]
    friend.go(link_of(sender))
    assert page_of(friend).hearing.game.state == page_of(sender).hearing.game.state
    friend.press("tab", "set-up")
    assert "A shared situation." in friend.text and friend.stored[f"what-if:{game}"] == own


@every_game
def test_a_class_is_sent_the_teachers_situation(game):
    room = Room()
    room.teacher.go(f"?game={game}&page=what-if")
    room.teacher.click("Referee it")
    room.teacher.click("Send to the class")
    pupil = room.admit("Bo", query="")
    assert pupil.screen.app.screen.hearing.game.state == page_of(refereed(game)).hearing.game.state


@pytest.mark.parametrize(
    ("game", "value", "answers", "says"),
    [
        ("mimirs-challenge", ["army", "doubles", 5], {"pieces_0": ["red:double"] * 5}, "Red 10"),
        ("viking-raiders", ["Village", "cost", "wood"], {"dispute": "purchase"}, "1 resource."),
        ("vikings-gone-wild", ["Unit: Pigator", "strength", 9], {}, "strength 9 against"),
    ],
)
def test_an_owners_values_reach_the_referee_the_link_and_the_cell(game, value, answers, says):
    stored = {f"pack:{game}": json.dumps({"version": 1, "own": [value]})}
    owner = Visitor(App, f"?game={game}&page=what-if", stored)
    for name, answer in answers.items():
        page_of(owner)._answer(name, answer)
    owner.press("tab", "referee")
    friend = Visitor(App, link_of(owner))
    assert says in owner.text and says in friend.text
    task = exercise_of(friend, page_of(friend).hearing.game.legal_moves()[0])
    assert [entry.value for entry in task.position.setup.pack.own] == value[-1:]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["game"])
def test_stored_links_and_records_still_open(sample):
    page = f"?game={sample['game']}&page=what-if"
    record = {f"what-if:{sample['game']}": json.dumps(sample["record"])}
    for visitor in (Visitor(App, f"{page}#{sample['link']}"), Visitor(App, page, record)):
        assert sample["says"] in visitor.text and not visitor.alert


def test_each_game_has_a_sample():
    assert {sample["game"] for sample in SAMPLES} == set(GUIDED)
