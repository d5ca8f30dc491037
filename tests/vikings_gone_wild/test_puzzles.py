"""Each theme's answers, in hand-made scenes and against a search of every line."""

import pytest

from tests.vikings_gone_wild import brute
from vikinglib.coach.attempts import Attempt
from vikinglib.coach.puzzles import Puzzle, find_puzzle
from vikinglib.engine.work import finish
from vikinglib.vikings_gone_wild.coach.puzzles.attacks import BestAttack
from vikinglib.vikings_gone_wild.coach.puzzles.horns import HornsSound
from vikinglib.vikings_gone_wild.coach.puzzles.purchases import WinningPurchase
from vikinglib.vikings_gone_wild.game import position


def attempt(kind, game):
    return Attempt(Puzzle("scene", None, game, kind(game.state.copy())))


def play(trial, *moves):
    for move in moves:
        trial.play(move)
    return trial


def strike(target, *cards):
    return f"attack {target}", *(f"send {card}" for card in cards), "strike"


def raid():
    return position(
        3,
        hands=["bone-crusher elf-archer viking-warrior*2", "cannon"],
        villages=["", "town-hall-2 brewery gold-factory beer-container", "tavern brewery"],
        path="sword undead-gold",
        tops={"path": "undead-beer"},
    )


@pytest.mark.parametrize(
    "code", ["best-attack-1", "best-attack-2", "past-the-walls-1", "past-the-walls-4821"]
)
def test_an_attack_puzzle_has_the_most_vp_of_any_line(code):
    puzzle = finish(find_puzzle(code, "vikings-gone-wild"))
    state = puzzle.position.state
    assert max(puzzle.problem.worths(state, ()).values()) == brute.most_by_attacking(state)


@pytest.mark.parametrize("number", [1, 2])
def test_a_horn_puzzle_has_the_least_loss_of_any_line(number):
    puzzle = finish(find_puzzle(f"two-horns-{number}", "vikings-gone-wild"))
    state = puzzle.position.state
    assert max(puzzle.problem.worths(state, ()).values()) == brute.fewest_lost(state)


@pytest.mark.parametrize(
    ("layout", "best"),
    [
        ({"hands": "beer*2", "villages": "gold-container:4", "missions": "worker"}, 2),
        ({"hands": "gold*2", "villages": "brewery drakkar tavern", "missions": "brewer"}, 2),
        ({"hands": "beer*2 viking-warrior", "missions": "foundry", "villages": "gold-factory"}, 2),
        ({"hands": "beer*2", "villages": "gold-container:4", "missions": "money-money"}, 2),
        ({"hands": "viking-warrior", "villages": "beer-container:2", "missions": "beer"}, 2),
        ({"hands": "gold-bars*2 gold", "villages": "town-hall-2", "missions": "worship"}, 5),
    ],
)
def test_a_purchase_is_worth_the_most_vp_of_any_line_after_it(layout, best):
    state = position(path="sword", **layout).state
    worths = WinningPurchase(state).worths(state, ())
    assert max(worths.values()) == brute.most_by_spending(state) == best
    for move in [move for move in worths if move.startswith(("buy-path", "demolish", "swap"))]:
        assert worths[move] == brute.most_by_spending(brute.after(state, move))


def test_the_best_raid_passes_in_any_order_and_after_a_detour():
    trial = play(attempt(BestAttack, raid()), "attack draco", "send elf-archer", "cancel")
    play(trial, *strike("p2 gold-factory", "viking-warrior", "viking-warrior"))
    play(trial, *strike("p2 beer-container", "bone-crusher"), *strike("p2 brewery", "elf-archer"))
    assert trial.is_solved
    assert trial.explanation() == "That earns 5 VP. No other way to share your cards earns more."


def test_a_wasteful_attack_fails_at_its_strike_and_is_played_out():
    trial = play(attempt(BestAttack, raid()), "attack p2 brewery", "send bone-crusher")
    assert not trial.has_failed
    play(trial, "strike")
    assert trial.has_failed and trial.is_settled
    assert trial.explanation().startswith("That earns 4 VP: 3 in attack points and 1 from rewards")
    assert "You could earn 5 by raiding Player 2" in trial.explanation()


def test_an_undead_that_turns_up_later_does_not_count():
    game = position(hands="elf-archer*2", path="undead-gold", tops={"path": "undead-beer"})
    trial = play(attempt(BestAttack, game), *strike("path 1", "elf-archer"))
    assert "attack path 1" in trial.game.legal_moves() and trial.is_solved


def test_a_wall_is_broken_or_flown_over():
    game = position(
        setup="total-war",
        hands="fairy viking-warrior wall-breaker",
        villages=["", "town-hall-3 brewery:wall:wall:wall gold-factory:wall"],
        path="sword",
    )
    trial = play(attempt(BestAttack, game), "end")
    assert trial.explanation() == (
        "That earns 0 VP. You could earn 3 by raiding Player 2: Fairy against the Brewery, over "
        "its wall; Viking Warrior against the wall of the Gold Factory; Wall Breaker against "
        "the Gold Factory."
    )


def test_a_container_stays_full_only_if_the_exchange_is_made_by_hand():
    game = position(hands="beer*4", villages="gold-container:4", missions="shield", path="scroll")
    assert play(attempt(WinningPurchase, game), "buy cannon").explanation() == (
        "That earns 1 VP from a mission. You could earn 2: exchange 2 beer for 1 gold 2 times, "
        "buy Cannon, complete “Shield” and keep 1 container full."
    )
    moves = "exchange beer", "exchange beer", "buy cannon", "complete mission-shield"
    assert play(attempt(WinningPurchase, game), *moves).is_solved


def test_a_mission_that_was_face_down_does_not_count():
    game = position(hands="beer*2 gold", missions="worker strategy", tops={"missions": "strategy"})
    trial = play(attempt(WinningPurchase, game), "swap mission-strategy", "buy elf-archer")
    assert trial.has_failed and trial.explanation().startswith("That earns 0 VP.")


def test_a_cannon_meets_the_attacker_so_that_the_unit_can_take_the_building():
    game = position(
        1,
        "ragnarok",
        hands="bone-crusher cannon",
        army="- - - dark-cannon witch",
        counters={"doom": 5},
    )
    right = play(attempt(HornsSound, game), *strike("army 4", "bone-crusher"), "end")
    assert play(right, "defend cannon").is_solved
    wrong = play(attempt(HornsSound, game), *strike("army 5", "bone-crusher"))
    assert wrong.explanation() == (
        "The team lost 2 VP. You could lose none: destroy Dark Cannon with Bone Crusher; then hold "
        "off the other with your defense cards."
    )


def test_the_horn_solver_knows_that_one_cannon_can_hold_off_two_undead():
    game = position(1, "ragnarok", hands="cannon", army="- - - undead undead", counters={"doom": 5})
    assert HornsSound(game.state).plan(game.state, ()).worth == brute.fewest_lost(game.state) == 0
