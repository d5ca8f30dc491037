"""What every kind of puzzle must do."""

import json
import os
import random
import subprocess
import sys
from functools import cache

import pytest

from tests.support.puzzles import SAMPLED, sample_file
from tests.support.servers import ROOT
from vikinglib import GAMES, registry
from vikinglib.coach.attempts import Attempt
from vikinglib.coach.base import coach_for
from vikinglib.coach.puzzles import Puzzle, find_puzzle
from vikinglib.engine.text import key
from vikinglib.engine.work import finish

THEMES = [(game, theme) for game in GAMES for theme in coach_for(game).themes]
CODES = [f"{theme.name}-{number}" for _, theme in THEMES for number in SAMPLED]
every_code = pytest.mark.parametrize("code", CODES)
_LONGEST_LINE = 80


@cache
def puzzle(code):
    return finish(find_puzzle(code))


def test_themes_have_their_own_names_and_cite_listed_rules():
    names = [key(theme.name) for _, theme in THEMES]
    assert len(set(names)) == len(names) and all(name.isalpha() for name in names)
    for game, theme in THEMES:
        assert theme.rules and all(rule.id in registry.ruleset(game).rules for rule in theme.rules)


@every_code
def test_any_run_of_best_moves_solves_it(code):
    outcomes = set()
    for seed in range(3):
        attempt, rng = Attempt(puzzle(code)), random.Random(seed)
        assert attempt.task.endswith((".", "?")) and attempt.explanation() == ""
        while attempt.is_waiting:
            best = attempt.best_moves()
            attempt.play(rng.choice(best) if seed and len(attempt.line) < 12 else best[0])
            assert len(attempt.line) < _LONGEST_LINE
        assert attempt.is_solved and attempt.explanation().endswith(".")
        outcomes.add(puzzle(code).problem.outcome(attempt.game.state, attempt.line))
    assert outcomes == {max(puzzle(code).problem.worths(puzzle(code).position.state, ()).values())}


@every_code
def test_a_wrong_move_is_played_out_to_the_outcome_that_was_foretold(code):
    problem, position = puzzle(code).problem, puzzle(code).position
    worths = problem.worths(position.state, ())
    assert set(worths) == set(position.legal_moves())
    wrong = [move for move, worth in worths.items() if worth < max(worths.values())]
    for move in random.Random(0).sample(wrong, min(len(wrong), 4)):
        attempt = Attempt(puzzle(code))
        attempt.answer(move)
        for _ in attempt.play_on():
            assert len(attempt.line) < _LONGEST_LINE
        assert attempt.has_failed and attempt.is_settled and not attempt.is_solved
        assert problem.outcome(attempt.game.state, attempt.line) == worths[move]
        assert attempt.explanation().endswith(".")
    assert wrong


@every_code
def test_the_answer_follows_from_what_the_solver_sees(code):
    real = puzzle(code)
    view = real.position.view(real.problem.seat)
    for seed in range(3):
        world = real.position.scene(view.sample(random.Random(seed)))
        twin = Attempt(Puzzle(code, real.theme, world, real.theme.pose(view)))
        assert (twin.task, twin.best_moves()) == (Attempt(real).task, Attempt(real).best_moves())


@pytest.mark.parametrize("name", GAMES)
def test_released_codes_find_the_same_puzzles_in_a_new_process(name):
    """A sample is never rewritten. `python -m tests.support.puzzles GAME` prints a new one."""
    found = subprocess.run(
        [sys.executable, "-m", "tests.support.puzzles", name],
        env={**os.environ, "PYTHONHASHSEED": "random"},
        cwd=ROOT,
        stdout=subprocess.PIPE,
        check=True,
    )
    assert json.loads(found.stdout) == json.loads(sample_file(name).read_bytes())
