import json
from pathlib import Path

import pytest

import vikinglib
from tests.support.games import play, refusal
from vikinglib.engine.steps import preview
from vikinglib.vikingdoms.board import INDEX, SQUARES
from vikinglib.vikingdoms.game import position
from vikinglib.vikingdoms.migration import MIGRATION
from vikinglib.vikingdoms.steps import Turn

PERFT = json.loads((Path(__file__).parents[1] / "cases" / "vikingdoms-perft.json").read_text())


def perft(state, depth):
    moves = state.decision.moves(state)
    if depth == 1:
        return len(moves)
    return sum(perft(preview(state, move), depth - 1) for move in moves)


def troop(game, square):
    return game.state.board[INDEX[square]]


def targets(game, square):
    return {move[3:5] for move in game.legal_moves() if move.startswith(f"{square}-")}


@pytest.mark.parametrize("depth", PERFT)
@pytest.mark.rules("board", "turn")
def test_perft(depth):
    assert perft(position().state, int(depth)) == PERFT[depth]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.rules("setup", "first-prisoners", "start")
def test_set_up(seed):
    game = vikinglib.new_game("vikingdoms", seed=seed)
    (red,), (white,) = game.state.territories
    assert [len(island) for island in game.state.islands] == [2] * 5
    assert game.state.lockups == [red.prisoners, white.prisoners]
    assert game.state.camps == [12 - white.prisoners, 12 - red.prisoners]
    poorer = 0 if red.coins <= white.coins else 1
    assert (game.to_move, game.legal_moves()) == (poorer, ["start upper", "start lower"])
    assert play(game.copy(), "start upper").state.marker == 0
    assert (play(game, "start lower").state.marker, game.to_move) == (4, poorer)


@pytest.mark.rules("equal-start")
def test_equal_coins_start_with_seat_0():
    games = (vikinglib.new_game("vikingdoms", seed=seed) for seed in range(80))
    tied = [g for g in games if g.state.standing(0).coins == g.state.standing(1).coins]
    assert {game.to_move for game in tied} == {0}


@pytest.mark.parametrize(
    ("height", "reached"),
    [
        (1, "a2 c2 b1 b3"),
        (2, "a2 c2 d2 b1 b3 b4"),
        (3, "a4 c4 d3 d1"),
        (4, "a1 c3 d4 a3 c1"),
        (5, "a2 c2 d2 b1 b3 b4 a1 c3 d4 a3 c1"),
    ],
)
@pytest.mark.rules("height", "height-1", "height-2", "height-3", "height-4", "height-5")
def test_each_height_has_its_pattern_however_many_are_lifted(height, reached):
    for square in set(SQUARES) - {"b2"}:
        game = position(f"b2:{'w' * height} {square}:w")
        moves = [move for move in game.legal_moves() if move.startswith("b2-")]
        every_count = [f"b2-{square}/{n}" for n in range(1, height + 1)]
        assert moves == (every_count if square in reached.split() else [])


@pytest.mark.rules("no-jumping")
def test_only_a_troop_of_three_jumps():
    assert targets(position("a1:ww a2:r a3:r"), "a1") == {"a2"}
    assert targets(position("a1:wwww b2:r c3:r"), "a1") == {"b2"}
    assert targets(position("a1:wwwww b2:w c3:w b1:w d1:w"), "a1") == {"b2", "b1"}
    assert targets(position("a1:www a2:r b1:r b2:r b3:r"), "a1") == {"b3"}


@pytest.mark.rules("any-troop", "from-the-top")
def test_either_player_moves_any_troop_from_the_top_in_order():
    for seat in (0, 1):
        game = play(position("a1:rrw b3:r", to_move=seat), "a1-b3/2")
        assert (troop(game, "a1"), troop(game, "b3"), game.to_move) == ("r", "rrw", 1 - seat)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("a1", "place"),
        ("b1-a1/1", "any-troop"),
        ("a1-a2/3", "from-the-top"),
        ("a1-a2/0", "from-the-top"),
        ("a1-b1/1", "onto-a-troop"),
        ("a1-c3/1", "height-2"),
        ("a1-a1/1", "height-2"),
        ("a1-a4/1", "no-jumping"),
        ("pass", "may-pass"),
        ("a1-a2/01", "turn"),
        ("e5", "turn"),
        ("a1 to a2", "turn"),
        (None, "turn"),
    ],
)
@pytest.mark.rules("onto-a-troop")
def test_a_refusal_names_its_rule(move, rule):
    assert refusal(position("a1:rw a2:w a4:r c3:w"), move) == rule


def test_a_garbled_move_shows_the_form_and_case_does_not_matter():
    game = position("a1:rw a2:w")
    with pytest.raises(vikinglib.IllegalMove, match='"b2-b4/2"'):
        game.play("up!")
    assert play(game, " A1-A2/1 ").history == ("a1-a2/1",)


def test_the_golden_rule_allows_only_raids_of_six_or_more():
    game = position("a1:wwr b3:wwww d4:w")
    assert game.legal_moves() == ["a1-b3/2", "a1-b3/3"]
    assert refusal(game, "c1") == refusal(game, "a1-b3/1") == refusal(game, "pass") == "golden-rule"


def test_building_the_opponents_raid_is_allowed_but_not_forced():
    assert {"a1-b3/3", "a1-b3/1", "c1"} <= set(position("a1:rrw b3:www").legal_moves())


@pytest.mark.rules("freya")
def test_freya_lifts_the_golden_rule_for_her_owner_only():
    board = "a1:wwr b3:www"
    assert {"c1", "a1-b3/3"} <= set(position(board, allies={"freya": "farm"}).legal_moves())
    assert position(board, allies={"freya": "workshop"}).legal_moves() == ["a1-b3/3"]


def test_only_the_exact_reverse_of_the_last_move_is_banned():
    game = play(position("b2:rw b4:r"), "b2-b4/1")
    assert refusal(game, "b4-b2/1") == "no-reversal"
    assert "b4-b2/2" in game.legal_moves()
    assert "b4-b2/1" in play(game, "d1", "d3").legal_moves()


@pytest.mark.rules("may-pass", "freya")
def test_freya_lets_her_owner_pass_when_every_move_starts_a_raid():
    layout = {"red": "port-a port-b", "white": "farm workshop", "lockups": (0, 9)}
    game = position("a1:rwr b3:wwwwr", allies={"freya": "port-a"}, **layout)
    assert game.legal_moves() == ["a1-b3/1", "a1-b3/2", "a1-b3/3", "pass"]
    assert MIGRATION.old_steps[Turn](0).moves(game.state) == game.legal_moves()[:-1]
    assert (play(game, "pass").to_move, game.state.leader) == (1, None)
    for allies in ({}, {"freya": "farm"}):
        game = position("a1:rwr b3:wwwwr", allies=allies, **layout)
        assert refusal(game, "pass") == "golden-rule"


def test_freya_passes_over_a_mix_of_raids_but_not_over_a_harmless_move():
    layout = {"allies": {"freya": "farm"}, "lockups": (0, 7)}
    assert "pass" in position("a1:rrrrr a2:wwwww", **layout).legal_moves()
    assert refusal(position("a1:rrrrr a2:wwwww d3:w d4:w", **layout), "pass") == "may-pass"
    assert refusal(position("a1:rrrrr a2:wwwww", allies={"freya": "farm"}), "pass") == "may-pass"


def test_an_empty_camp_cannot_place():
    assert refusal(position("a1:r a2:w", lockups=(0, 11)), "c3") == "place"


@pytest.mark.rules("skip")
def test_a_player_with_no_camp_and_no_move_is_skipped():
    game = play(position("a1:r", lockups=(0, 11), to_move=1), "c3")
    assert game.to_move == 1 and "lost the turn" in game.log()[-1]


def test_passing_needs_every_move_to_build_the_opponents_raid():
    assert refusal(position("a1:w a2:wwwww", lockups=(0, 12)), "pass") == "may-pass"
    assert refusal(position("a1:wrw b3:wwwww"), "pass") == "may-pass"
    cornered = position("a1:wrw b3:wwwww", lockups=(0, 11))
    assert cornered.legal_moves() == ["a1-b3/1", "a1-b3/2", "a1-b3/3", "pass"]
    assert play(cornered, "pass").to_move == 1


@pytest.mark.rules("draw")
def test_neither_player_able_to_act_is_a_draw():
    game = play(position("a1:r", lockups=(11, 11), to_move=1), "c3")
    assert game.is_over and game.winners == []


@pytest.mark.rules("draw")
def test_the_third_repetition_is_a_draw():
    game = position("a1:rw a2:r d4:wr d3:w")
    there_and_back = ["a1-a2/1", "d4-d3/1", "a2-a1/1", "d3-d4/1"]
    play(game, *there_and_back, *there_and_back[:3])
    assert not game.is_over
    assert play(game, there_and_back[3]).is_over and game.winners == []
