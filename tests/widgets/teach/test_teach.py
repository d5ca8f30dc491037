from collections import Counter

import pytest

from tests.support.visitor import Page, Visitor
from vikinglib import GAMES
from widgets.app.screen import App
from widgets.learn.syllabus import syllabus
from widgets.table.drawing import draw
from widgets.teach.answers import answer, positions
from widgets.teach.plan import slots
from widgets.teach.portion import Portion
from widgets.teach.worksheet import QUESTIONS, questions, worksheet

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_a_plan_fills_45_minutes_and_leaves_time_to_play(game):
    minutes = [slot.minutes for slot in slots(Portion(game), 1)]
    assert sum(minutes) == 45 and min(minutes) > 0 and minutes[-2] >= 9


@every_game
def test_a_seed_gives_one_worksheet_and_its_key(game):
    assert (
        worksheet(Portion(game), 7)
        == worksheet(Portion(game), 7)
        != worksheet(Portion(game), 8).replace("sheet 8", "sheet 7")
    )
    visitor = Visitor(App, f"?game={game}&page=teach&seed=7")
    visitor.click("Worksheet")
    assert visitor.html.count('"vk-question"') == QUESTIONS and not visitor.controls("move")
    visitor.click("Answer key")
    assert all(
        answer(task) and answer(task) in visitor.text for task in questions(Portion(game), 7)
    )


@every_game
def test_a_worksheet_is_full_and_repeats_no_question(game):
    for seed in range(5):
        tasks = questions(Portion(game), seed)
        words = [getattr(task, "question", None) or task.task for task in tasks]
        assert len(set(zip(words, map(answer, tasks), strict=True))) == QUESTIONS
        assert max(Counter(words).values()) <= 2


def test_a_worksheet_says_which_shape_is_which_colour():
    assert (
        "Whose pieces: Red White Blue Green" in Page(worksheet(Portion("mimirs-challenge"), 3)).text
    )


def test_the_address_prints_the_same_paper_again():
    visitor = Visitor(App, "?game=vikingdoms&page=teach")
    visitor.click("Worksheet")
    visitor.enter("seed", value=42)
    assert "worksheet 42" in visitor.text and visitor.another_tab().html == visitor.html


@pytest.mark.parametrize(
    ("game", "task", "words"),
    [
        ("spoils-of-war", "own-side", "Bet 15 to 70 gold on the Challenger."),
        ("spoils-of-war", "one-time", "Any legal move is right, except: "),
        ("vikingdoms", "place", "c2, d2, a3, b3, d3, a4, b4, c4 or d4."),
    ],
)
def test_an_answer_leaves_out_no_right_move(game, task, words):
    assert words in answer(positions(syllabus(game))[task][1])


@pytest.mark.parametrize(
    ("game", "word"), [("spoils-of-war", "betting"), ("vikings-gone-wild", "beer")]
)
def test_a_teacher_is_told_first_about_betting_and_beer(game, word):
    text = Visitor(App, f"?game={game}&page=teach").text
    assert text.index(word) < text.index("Lesson plan")


@every_game
def test_the_projector_plays_a_game_and_shows_no_secret(game):
    visitor = Visitor(App, f"?game={game}&page=projector")
    watched = visitor.screen.screen.game
    for _ in range(4):
        visitor.click("Next move")
        assert not watched.ruleset.has_secrets or draw(watched.view()) in visitor.html
    assert len(watched.history) >= 4


def test_the_papers_follow_the_chosen_chapters():
    visitor = Visitor(App, "?game=spoils-of-war&page=teach&lesson=artifacts")
    visitor.enter("chapter", "last", value=2)
    visitor.enter("chapter", "first", value=3)
    assert "chapters=3&" in visitor.query and visitor.another_tab().html == visitor.html
    assert "Chapter 3:" in visitor.text and visitor.text.count("Chapter ") == 1
    visitor.click("Worksheet")
    assert ", chapter 3: worksheet 1" in visitor.text
    visitor.enter("lesson", value="basics")
    assert "chapters" not in visitor.query


@pytest.mark.parametrize("span", ["0", "3-2", "1-99", "x", "1-2-3"])
def test_bad_chapters_in_the_address_give_the_whole_lesson_and_say_so(span):
    visitor = Visitor(App, f"?game=vikingdoms&page=teach&chapters={span}")
    assert "ignored" in visitor.alert and "Vikingdoms: a lesson of" in visitor.text


def test_each_chapter_has_a_full_plan_and_a_worksheet_on_itself_alone():
    game = "spoils-of-war"
    steps = syllabus(game).steps
    for chapter in Portion(game).chapters[:-1]:
        portion = Portion(game).spanning(str(chapter + 1))
        assert sum(slot.minutes for slot in slots(portion, 1)) == 45
        elsewhere = [step.screen for step in steps if step.chapter != chapter]
        assert (asked := questions(portion, 1)) and not any(task in elsewhere for task in asked)
