"""A notebook author's slips get an error that names the cause."""

import itertools

import pytest

import vikinglib
from vikinglib import GAMES, InputError, coach, registry
from vikinglib.mimirs_challenge.game import position as mimir
from vikinglib.spoils_of_war.game import position as spoils
from vikinglib.viking_raiders.game import position as raiders
from vikinglib.vikingdoms.game import position
from vikinglib.vikings_gone_wild.game import position as gone_wild
from widgets import Lesson, after, confidence_interval, idle
from widgets.mimirs_challenge.lessons import picks
from widgets.spoils_of_war.lessons import card, held
from widgets.vikingdoms.lessons import troop

TABLE = position("b2:r b3:w")
LESSON = Lesson("vikingdoms")
STEP = {
    "task": "Climb.",
    "goal": lambda game: "wr" in game.state.board,
    "hint": "Go up.",
    "solution": "b2-b3/1",
    "rule": "height-1",
}


def exercise(table=TABLE, **changes):
    return LESSON.exercise("step", table, **STEP | changes)


def quiz(**changes):
    return LESSON.quiz("sum", **{"question": "?", "answer": 1, "rule": "height-1"} | changes)


MISTAKES = {
    'Unknown rule id "hieght-1". Did you mean height-1?': lambda: exercise(rule="hieght-1"),
    '"step" is illegal at move 1, "b2-c3/1".': lambda: exercise(solution="b2-c3/1"),
    'is illegal at move 2, "a1".': lambda: exercise(solution=["a1", "a1"], opponent=idle),
    'does not meet its goal: that is still false after move 1, "a1"': lambda: exercise(
        solution="a1"
    ),
    "draws an illegal move from opponent=": lambda: exercise(opponent=lambda view: "z9"),
    "solution= needs at least one move": lambda: exercise(solution=[]),
    'solution= must be text or a list, not "3"': lambda: exercise(solution=3),
    'goal= must be a function, not "True"': lambda: exercise(goal=True),
    'opponent= must be a function, not "easy"': lambda: exercise(opponent="easy"),
    'Unknown keyword "hnit". Did you mean hint?': lambda: exercise(hnit=""),
    "also needs goal=, hint= and solution=": lambda: LESSON.exercise("a", TABLE, task=""),
    "position= must be a game": lambda: exercise("b2:r"),
    "from Spoils of War, and the lesson is on Vikingdoms": lambda: exercise(spoils()),
    "from Viking Raiders, and the lesson": lambda: quiz(position=raiders()),
    '"c" is not among the choices, "a" and "b"': lambda: quiz(answer="c", choices=["a", "b"]),
    '"half" cannot be typed': lambda: quiz(answer="half"),
    '"nan" cannot be typed': lambda: quiz(answer=float("nan")),
    "tolerance= must be a number, 0 or more": lambda: quiz(tolerance=-1),
    "tolerance= is for a typed answer": lambda: quiz(choices=[1, 2], tolerance=1),
    "Give either rule=": lambda: quiz(topic="Sums"),
    "or topic=, in your own words": lambda: exercise(rule=""),
    "from 1 to 60 characters": lambda: quiz(rule="", topic="x" * 61),
    "at least one rule id": lambda: LESSON.drill("a", {}),
    "generators= must be a dictionary": lambda: LESSON.review("a", [quiz]),
    'Unknown rule id "zz"': lambda: LESSON.drill("a", {"height-1": quiz, "zz": quiz}),
    "generator for height-1 must be a function": lambda: LESSON.drill("a", {"height-1": quiz()}),
    "after() takes a game": lambda: after("a1"),
    "5 of 3 is no share": lambda: confidence_interval(5, 3),
    "needs the whole game": lambda: coach.review(TABLE.view(0), 0),
    "Did you mean board?": lambda: position(bord=""),
    "lockups= takes a number for each": lambda: position(lockups=[1]),
    'to_move= is for seat "2", but the seats are 0 to 1': lambda: position(to_move=2),
    'to_move= is for seat "3"': lambda: raiders(to_move=3),
    'hands= is for seat "2"': lambda: gone_wild(hands=["beer"] * 3),
    'Unknown deck "mission"': lambda: gone_wild(tops={"mission": "beer"}),
    'dice= must be a list, not "44123"': lambda: spoils(dice="44123"),
    'stashes= is for seat "7"': lambda: spoils(stashes={7: "Crown"}),
    "and vanaheim, not asgard": lambda: mimir(asgard="wood-4"),
    'squares are a1 to d4, not "z9"': lambda: troop(TABLE, "z9"),
    "Did you mean Crown?": lambda: card(spoils(stashes={0: "Crown"}), "Crwn"),
    'seat= is for seat "7"': lambda: held(spoils(), 7),
    "Did you mean midgard?": lambda: picks(mimir(), "midgrd"),
}


@pytest.mark.parametrize("message", MISTAKES)
def test_a_mistake_is_named(message):
    with pytest.raises(InputError) as error:
        MISTAKES[message]()
    assert message in str(error.value)


@pytest.mark.parametrize("game", GAMES)
def test_a_misspelt_rule_id_gets_the_nearest(game):
    id = max((rule.id for rule in registry.ruleset(game).rules), key=len)
    with pytest.raises(InputError, match=f"Did you mean {id}"):
        vikinglib.new_game(game).ruleset.rules[id + "x"]


def test_a_solution_stands_if_only_some_of_an_opponents_replies_spoil_it():
    replies = itertools.cycle(["b3-b2/1", "d4"])
    task = exercise(solution=["a1", "b2-b3/1"], opponent=lambda view: next(replies))
    assert task.solution == ["a1", "b2-b3/1"]
