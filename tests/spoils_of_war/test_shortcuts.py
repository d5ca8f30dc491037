"""What the state keeps for speed must match what a view works out afresh."""

import pytest

import vikinglib
from tests.support.games import random_play
from tests.support.spoils import reveal
from vikinglib.spoils_of_war.game import after
from vikinglib.spoils_of_war.reactions import artifact_moves
from vikinglib.spoils_of_war.steps import Pick


@pytest.mark.parametrize(
    "players, options", [(3, {}), (10, {}), (6, {"scenario": True}), (7, {"artifacts": False})]
)
def test_kept_artifacts_and_names_never_go_stale(players, options):
    picks = 0
    for game in random_play(vikinglib.new_game("spoils-of-war", players, 5, **options)):
        state, seat, facts = game.state, game.to_move, game.view(game.to_move).facts
        assert state.artifacts[seat] == facts.artifacts[seat]
        assert state.unspent[seat] == facts.unspent[seat]
        if isinstance(pick := state.decision, Pick):
            picks += 1
            afresh = [*pick.options(facts), *artifact_moves(facts, seat, pick.when)]
            assert game.legal_moves() == afresh
    assert picks > 10


def test_a_peek_between_picks_renames_the_card_for_the_peeker_alone():
    spoils = "Ring, Ring, Crown, Huginn, Draupnir, Tarnkappe, Shield"
    game = reveal("c9 c5 c5 d5", "7x3", spoils=spoils, stashes={0: "+Odin's Eye"})
    while not isinstance(game.state.decision, Pick):
        game.play("pass")
    game = after(game, "take ring", "use odins-eye", "peek artifact 2")
    assert {"take ring", "take draupnir", "take artifact 2"} < set(game.legal_moves())
    game = after(game, "take crown", "take shield")
    assert game.legal_moves() == [
        "take ring",
        "take artifact",
        "take artifact 2",
        "take artifact 3",
    ]
