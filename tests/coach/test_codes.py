import random
from collections import Counter

import pytest

from vikinglib import IllegalMove, InputError, coach
from vikinglib.coach.puzzles import new_code, read_code


@pytest.mark.parametrize("code", ["forced-raid-12", " Forced Raid 12 ", "FORCED–RAID-012"])
def test_a_code_reads_as_people_type_it(code):
    game, theme, number = read_code(code)
    assert (game, theme.name, number) == ("vikingdoms", "forced-raid", 12)


@pytest.mark.parametrize(
    "code", ["", "forced-raid", "12", "raid-12", "forced-raid-0", "forced-raid-1234567", None, 7]
)
def test_a_bad_code_says_what_one_looks_like(code):
    with pytest.raises(InputError, match=r"not a puzzle's code.*forced-raid.*1 to 999999"):
        coach.puzzle(code)


def test_missed_rules_come_up_more_often_and_the_rest_still_come():
    def drawn(missed):
        rng = random.Random(0)
        return Counter(new_code("vikingdoms", missed, rng).rpartition("-")[0] for _ in range(400))

    usual, after_misses = drawn({}), drawn({"riot": 3, "no-such-rule": 9})
    assert 70 < usual["richest-raid"] < 130 and after_misses["richest-raid"] > 250
    assert set(after_misses) == set(usual)


def test_an_illegal_move_is_no_answer_and_a_finished_puzzle_takes_no_more():
    attempt = coach.puzzle("stop-the-raid-1")
    with pytest.raises(IllegalMove):
        attempt.play("z9")
    assert attempt.is_waiting and attempt.play(attempt.best_moves()[0]) == []
    with pytest.raises(InputError, match="not waiting"):
        attempt.play(attempt.game.legal_moves()[0])
    assert attempt.is_solved
