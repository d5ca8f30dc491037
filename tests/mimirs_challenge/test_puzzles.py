"""Each theme's answers, against playing every line through the real game."""

import pytest

from tests.support.games import play
from vikinglib import score
from vikinglib.coach.attempts import Attempt
from vikinglib.coach.puzzles import find_puzzle
from vikinglib.engine.work import finish
from vikinglib.mimirs_challenge.elites import Elite
from vikinglib.mimirs_challenge.state import ACTION, PLACEMENT, SHARING

numbers = pytest.mark.parametrize("number", range(2, 7))


def puzzle(theme, number):
    return finish(find_puzzle(f"{theme}-{number}", "mimirs-challenge"))


def worths(found):
    return found.problem.worths(found.position.state, ())


def by_trying(game, is_choosing, result):
    """Each move's best `result`, over every way to go on while `is_choosing`."""
    found = {}
    for move in game.legal_moves():
        after = play(game.copy(), move)
        rest = by_trying(after, is_choosing, result) if is_choosing(after) else None
        found[move] = max(rest.values()) if rest else result(after)
    return found


def haul(game, seat):
    """Everyone passes, keeps the earliest place, and takes the richest."""
    before = len(game.state.loot[seat])
    while game.state.phase in (ACTION, SHARING):
        moves = game.legal_moves()
        game.play("pass" if "pass" in moves else moves[0])
    return sum(treasure.points for treasure in game.state.loot[seat][before:])


def total(game, seat):
    return score(game.name, game.sheet()).players[seat].total


@numbers
def test_the_last_elite_wins_what_the_treasure_phase_gives(number):
    found = puzzle("last-elite", number)
    assert worths(found) == by_trying(
        found.position,
        lambda game: isinstance(game.state.decision, Elite),
        lambda game: haul(game, found.problem.seat),
    )


@numbers
def test_sure_treasure_is_won_against_doubles_and_against_the_real_pieces(number):
    found = puzzle("sure-treasure", number)
    seat, worst = found.problem.seat, found.position.state.copy()
    for realm, pieces in worst.armies.items():
        worst.armies[realm] = tuple(
            p._replace(kind="double") if p.face_down and p.seat != seat else p for p in pieces
        )
    against_doubles, for_real = (
        by_trying(game, lambda g: g.state.phase == PLACEMENT, lambda g: haul(g, seat))
        for game in (found.position.scene(worst), found.position)
    )
    assert worths(found) == against_doubles
    assert all(for_real[move] >= sure for move, sure in against_doubles.items())


@numbers
def test_picks_are_worth_the_final_score_and_the_richest_is_wrong(number):
    found = puzzle("treasure-pick", number)
    seat = found.problem.seat

    def is_choosing(game):
        while game.to_move == 1 - seat:
            game.play(game.legal_moves()[0])
        return not game.is_over

    assert worths(found) == by_trying(found.position, is_choosing, lambda g: total(g, seat))
    assert found.position.legal_moves()[0] not in Attempt(found).best_moves()


@numbers
def test_an_artifact_is_worth_the_final_score(number):
    found = puzzle("last-artifact", number)
    seat = found.problem.seat
    assert worths(found) == by_trying(found.position, lambda _: False, lambda g: total(g, seat))


@pytest.mark.parametrize("theme", ["last-elite", "sure-treasure", "treasure-pick", "last-artifact"])
def test_a_wrong_answer_is_told_its_own_figure_and_the_best(theme):
    found = puzzle(theme, 2)
    attempt, figures = Attempt(found), worths(found)
    worst = min(figures, key=figures.get)
    attempt.play(worst)
    own, best = attempt.explanation().split(". ")
    assert f" {figures[worst]}" in own and f" {max(figures.values())}" in best
