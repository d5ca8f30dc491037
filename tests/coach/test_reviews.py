import random

import pytest

import vikinglib
from tests.support.games import WITH_SECRETS, play, played, random_play
from vikinglib import coach
from vikinglib.coach import reviews
from vikinglib.coach.base import coach_for
from vikinglib.vikingdoms.game import position


@pytest.fixture(autouse=True)
def _short_looks(monkeypatch):
    monkeypatch.setattr(reviews, "_LONG_LOOK", 30)
    monkeypatch.setattr(reviews, "_MOST_GLANCE", 4)


def test_ignoring_the_deciding_raid_costs_most():
    game = position(
        "a1:rw a2:rrrr b1:r",
        red="village-a village-b port-a fortress-a",
        white="farm workshop port-b village-c",
        island="village-d fortress-b",
    )
    play(game, "d4", "a1-a2/2", "take village-d")
    ((moves, verdict),) = coach.review(game, 0).costliest.items()
    assert (moves, verdict.move, verdict.chance) == (0, "d4", 0)
    assert verdict.cost > 0.3


def test_the_three_costliest_are_the_seats_own_and_in_order():
    game = played(vikinglib.new_game("vikingdoms", seed=4), 4)
    review = coach.review(game, 1)
    costs = [verdict.cost for verdict in review.costliest.values()]
    assert len(costs) == 3 and costs == sorted(costs, reverse=True) and costs[-1] > 0
    for moves, verdict in review.costliest.items():
        assert game.after(moves).to_move == 1 and game.history[moves] == verdict.move
        assert verdict.best in game.after(moves).legal_moves()
    assert list(review.chances[-1]) == [float(seat in game.winners) for seat in (0, 1)]
    frame = review.to_dataframe()
    assert list(frame["chance_1"]) == [chances[1] for chances in review.chances]
    assert frame["move"].dropna().to_dict() == {n: game.history[n] for n in review.costliest}
    assert sorted(frame["cost"].dropna(), reverse=True) == costs
    assert reviews.Review(1, review.chances, {}).to_dataframe()["best"].isna().all()


def test_progress_only_rises():
    game = played(vikinglib.new_game("vikingdoms", seed=4), 4, 30)
    done = list(reviews.make_review(game, 0))
    assert done == sorted(done) and done[0] == 0 and 0.5 < done[-1] < 1


def test_following_the_hints_is_never_blamed():
    game = vikinglib.new_game("mimirs-challenge", seed=1, scenario=True)
    while not game.is_over:
        view = game.view(game.to_move)
        game.play(view.moves[0] if view.seat else coach.hint(view).move)
    assert coach.review(game, 0).costliest == {}


@pytest.mark.parametrize("name", WITH_SECRETS)
def test_a_decision_is_judged_alike_whatever_was_hidden_and_whatever_came_next(name):
    for game in random_play(vikinglib.new_game(name, seed=2), 2):
        seat, move = game.to_move, game.legal_moves()[-1]
        worlds = [play(game.scene(game.view(seat).sample(random.Random(n))), move) for n in (1, 2)]
        if costliest := coach.review(worlds[0], seat).costliest:
            break
    assert costliest and repr(worlds[0].state) != repr(worlds[1].state)
    assert coach.review(worlds[1], seat).costliest == costliest


def test_a_longer_game_gets_no_more_work_for_each_decision(monkeypatch):
    efforts, judge = [], coach_for("vikingdoms")
    weigh = judge.weigh
    monkeypatch.setattr(reviews, "_ALL_GLANCES", 40)
    monkeypatch.setattr(reviews, "_SUSPECTS", 0)
    monkeypatch.setattr(judge, "weigh", lambda *args: efforts.append(args[2]) or weigh(*args))
    game = played(vikinglib.new_game("vikingdoms", seed=4), 4, 50)
    coach.review(game.after(5), 0)
    short, efforts[:] = set(efforts), []
    coach.review(game, 0)
    assert (short, set(efforts)) == ({4}, {2})


def test_a_seat_that_is_not_at_the_table_is_refused():
    with pytest.raises(vikinglib.InputError, match="seats are 0 to 1"):
        coach.review(vikinglib.new_game("vikingdoms"), 2)
    with pytest.raises(vikinglib.InputError, match="one seat"):
        coach.review(vikinglib.new_game("vikingdoms"), None)
