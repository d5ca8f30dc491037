"""The table tells a newcomer to tap only where a tap does something."""

import vikinglib
from tests.support.visitor import Visitor
from widgets.learn.exercise import Exercise
from widgets.learn.quiz import Quiz

TIP = "tap a glowing card"
GAME = vikinglib.new_game("vikings-gone-wild", seed=1)
RULE = next(iter(GAME.ruleset.rules)).id


def test_a_live_table_gives_the_tip():
    task = Exercise(
        GAME, task="Move.", hint="Any.", goal=bool, solution=GAME.legal_moves()[:1], rule=RULE
    )
    assert TIP in Visitor(lambda: task).text


def test_a_quiz_on_the_whole_table_does_not():
    quiz = Quiz(GAME.name, question="How many?", answer=1, rule=RULE, position=GAME, seat=0)
    text = Visitor(lambda: quiz).text
    assert "Town Hall" in text and TIP not in text
