import pickle
import random

import pytest

import vikinglib
from vikinglib.bots.players import BotError, think
from vikinglib.engine.work import finish


def under_way(name, moves=12, **options):
    game, rng = vikinglib.new_game(name, seed=3, **options), random.Random(3)
    for _ in range(moves):
        game.play(rng.choice(game.legal_moves()))
    return game


def failure(player, game):
    with pytest.raises(BotError) as caught:
        finish(think(player, game, 0))
    return caught.value


@pytest.mark.parametrize("name", vikinglib.GAMES)
def test_a_function_gets_the_view_of_the_seat_to_move_and_nothing_else(name):
    game, given = under_way(name), []

    def choose(*arguments):
        given.extend(arguments)
        return f" {arguments[0].moves[-1].upper()} "

    assert finish(think(choose, game, 0)) == game.legal_moves()[-1]
    assert given == [game.view(game.to_move)]


def test_a_level_plays_as_its_bot_does():
    game = under_way("vikingdoms")
    expected = vikinglib.bot("easy", 5).choose(game.view(game.to_move))
    assert finish(think("easy", game, 5)) == expected


@pytest.mark.parametrize(
    ("choose", "cause"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError: division by zero"),
        (lambda view: None, "returned None"),
        (lambda view: "fly", 'returned "fly", which is not one of view.moves'),
        (lambda view: 0, 'returned "0"'),
    ],
)
def test_a_failure_names_its_cause_and_changes_nothing(choose, cause):
    game = under_way("vikingdoms")
    error = failure(choose, game)
    assert cause in error.cause
    assert len(game.history) == 12
    game.undo()
    assert len(error.game.history) == 12


@pytest.mark.parametrize("name", vikinglib.GAMES)
@pytest.mark.parametrize(("moves", "options"), [(0, {}), (12, {}), (2, {"scenario": True})])
def test_the_message_makes_the_position_again(name, moves, options):
    game = under_way(name, moves, **options)
    from_another_process = pickle.loads(pickle.dumps(failure(lambda view: None, game)))
    code = str(from_another_process).splitlines()[-2:]
    names = {"vikinglib": vikinglib}
    exec("\n".join(line.strip() for line in code), names)
    assert names["game"].state == game.state
    assert names["view"] == game.view(game.to_move)


def test_a_position_that_no_seed_makes_is_only_in_the_error():
    game = under_way("spoils-of-war").view(0).imagine(1)
    error = failure(lambda view: None, game)
    assert "game = error.game" in str(error)
    assert error.game.state == game.state


@pytest.mark.parametrize("name", vikinglib.GAMES)
def test_an_imagined_game_agrees_with_the_view_and_plays_to_its_end(name):
    game = under_way(name)
    view = game.view(game.to_move)
    world, rng = view.imagine(1), random.Random(1)
    assert world.view(view.seat) == view
    assert world.history == ()
    assert world.view(view.seat).imagine(2).state == view.imagine(2).state
    while not world.is_over:
        world.play(rng.choice(world.legal_moves()))
    assert game.view(game.to_move) == view


def test_each_imagined_game_has_other_secrets():
    view = under_way("viking-raiders").view(0)
    assert view.imagine().state != view.imagine().state
    with pytest.raises(vikinglib.InputError, match="A seed is a whole number"):
        view.imagine("x")
