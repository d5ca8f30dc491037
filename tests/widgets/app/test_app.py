import grp
import json
from types import SimpleNamespace

import pytest

import vikinglib
from tests.support.visitor import Page, Visitor
from vikinglib import GAMES, registry
from widgets.app.screen import App
from widgets.content import copies
from widgets.content.places import own_notebooks
from widgets.learn.drills import Drills
from widgets.learn.progress import progress_in
from widgets.ui.screen import Screen
from widgets.ui.session import Session

LEARN = "?game=vikingdoms&page=learn"
LESSON = "vikingdoms/learn.ipynb"


def edit_lesson(old, new):
    path = own_notebooks() / LESSON
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def test_the_first_move_comes_within_two_clicks():
    visitor = Visitor(App)
    assert all(registry.TITLES[game] in visitor.text for game in GAMES)
    visitor.click("Start here")
    visitor.press("move", "a1")
    assert "Right." in visitor.text


def test_a_reload_restores_the_place_and_the_ticks():
    visitor = Visitor(App, LEARN)
    visitor.press("move", "a1")
    visitor.click("Next")
    visitor.reload()
    assert "Tap your Viking" in visitor.text and "Step 1, done" in visitor.html


def test_a_missed_rule_comes_back_in_the_drills_until_it_is_made_good():
    visitor = Visitor(App, LEARN)
    visitor.press("pick", "c3/1")
    visitor.press("move", "c3-c4/1")
    assert "never on an empty square" in visitor.text
    visitor.enter("step", value=len(visitor.screen.screen.steps) - 1)
    drills = next(screen for screen in visitor.screen.family() if isinstance(screen, Drills))
    assert drills.topic == "onto-a-troop"
    visitor.press("answer", drills.task.answer)
    visitor.click("Next")
    assert progress_in(visitor.session.host, "vikingdoms").missed == {}


def test_show_me_marks_the_solution():
    visitor = Visitor(App, LEARN)
    visitor.click("Hint")
    visitor.click("Show me")
    assert "Place a Viking on b2." in visitor.text and "is-hinted" in visitor.html


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("?game=vikingdom", "Did you mean vikingdoms?"),
        ("?game=vikingdoms&page=../x", "Choose learn, play"),
        ("?game=vikingdoms&lesson=../x", "Unknown lesson"),
    ],
)
def test_a_wrong_address_lands_on_the_home_page_with_its_cause(query, message):
    visitor = Visitor(App, query)
    assert message in visitor.alert and "Start here" in visitor.text


@pytest.mark.parametrize(
    "message",
    [
        None,
        [],
        {"kind": "open"},
        {"kind": "act", "path": [1], "action": "x", "args": []},
        {"kind": "act", "path": [], "action": "restore", "args": []},
        {"kind": "act", "path": ["vikingdoms-learn"], "action": "step", "args": ["1", "2"]},
        {"kind": "act", "path": ["vikingdoms-learn"], "action": "step", "args": ["-1"]},
        {"kind": "act", "path": ["vikingdoms-learn"], "action": "step", "args": ["1" * 3_000_000]},
    ],
    ids=range(8),
)
def test_a_malformed_message_is_refused_and_the_page_lives_on(message):
    visitor = Visitor(App, LEARN)
    before = visitor.html
    visitor.send(message)
    assert visitor.alert and visitor.html == before


def test_a_teachers_edit_appears_in_the_app_and_is_never_overwritten():
    visitor = Visitor(App, LEARN)
    assert copies.refresh() == []
    edit_lesson("Two players stack", "Class 7B stacks")
    assert copies.refresh() == [LESSON]
    visitor.go(LEARN)
    assert "Class 7B stacks" in visitor.text


def test_an_unedited_copy_follows_an_upgrade(tmp_path, monkeypatch):
    shipped = tmp_path / "shipped"
    shipped.mkdir()
    monkeypatch.setattr(copies, "shipped_notebooks", lambda: shipped)
    for text in ("old", "new"):
        (shipped / "a.ipynb").write_text(json.dumps({"cells": [{"source": text, "metadata": {}}]}))
        copies.refresh()
        assert text in (own_notebooks() / "a.ipynb").read_text()


def test_a_slip_in_one_cell_costs_only_that_cell():
    copies.refresh()
    edit_lesson('position(\\"c3:w\\")', 'position(\\"c9:w\\")')
    visitor = Visitor(App, LEARN)
    assert "Cell 4 of this notebook failed" in visitor.text and visitor.controls("move", "a1")
    (own_notebooks() / LESSON).write_text("{")
    visitor.go(LEARN)
    assert "not a readable notebook" in visitor.alert


def test_a_bug_in_a_job_is_reported_and_ends_the_job():
    screen = Screen()
    screen.html, screen.job = str, (1 / n for n in [0])
    session = Session(screen)
    session.receive({"kind": "open", "query": "", "stored": {}})
    while session.is_busy:
        session.work()
    assert "ZeroDivisionError" in session.frame()["alert"]


def test_a_game_draws_itself():
    assert "in camp" in Page(vikinglib.new_game("vikingdoms")._repr_html_()).text


@pytest.mark.parametrize(
    ("settings", "group", "teaches"),
    [
        ({}, None, False),
        ({"VIKINGS_TEACHERS": "astrid2, bjorn"}, ["bjorn"], False),
        ({"VIKINGS_TEACHERS": "bjorn, astrid"}, None, True),
        ({}, ["astrid"], True),
        ({"BINDER_REPO_URL": "x"}, None, True),
    ],
)
def test_on_a_hub_only_named_teachers_open_the_teaching_pages(
    monkeypatch, settings, group, teaches
):
    groups = {"vikings-teachers": SimpleNamespace(gr_mem=group)} if group else {}
    monkeypatch.setattr(grp, "getgrnam", groups.__getitem__)
    for name, value in {"JUPYTERHUB_USER": "astrid", **settings}.items():
        monkeypatch.setenv(name, value)
    assert ("Teaching a class?" in Visitor(App).text) == teaches
    for page in ("teach", "projector"):
        visitor = Visitor(App, f"?game=vikingdoms&page={page}")
        assert ("Start here" not in visitor.text) == teaches
        assert ("Sign out" in visitor.text) == ("BINDER_REPO_URL" not in settings)
