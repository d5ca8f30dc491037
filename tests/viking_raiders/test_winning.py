"""Wins, ties and the turn cap, each checked against the referee."""

import pytest

import vikinglib
from tests.support.games import play
from tests.support.raiders import ONE_LOOT_SHORT, SIX_EACH, unopposed
from vikinglib.viking_raiders.game import position

MIXED = "fleet snekkja karvi fortress village longhouse throne armoury cache"


def winners(game):
    names = ["A", "B", "C"][: game.players]
    refereed = vikinglib.score(game.name, game.sheet(names)).winners
    assert [name for name in refereed if name in names] == [names[seat] for seat in game.winners]
    return refereed


@pytest.mark.rules("victory")
def test_every_category_counts_and_a_total_does_not():
    game = position(hands=["gift-of-the-gods"], tables=[f"{ONE_LOOT_SHORT} drakkar village"])
    assert winners(play(game.copy(), "buy karvi")) == []
    assert winners(play(game, "buy cache")) == ["A"]
    assert game.log()[-1] == "Player 1 won with at least 7 VP in every category."


@pytest.mark.rules("guile")
def test_the_rulebooks_guile_wins_a_game_to_six_with_fives():
    fives = "fleet snekkja fortress village throne armoury"
    assert winners(position(length="quick", tables=[fives])) == []
    assert winners(position(length="quick", tables=[f"{fives} guile"])) == ["A"]


@pytest.mark.rules("declaring", "hidden-vp")
def test_drawing_a_hidden_vp_wins_and_shows_it():
    game = position("end", tables=["", ONE_LOOT_SHORT], pile="buried-treasure wood")
    assert winners(game) == ["B"] and game.view(0).facts.hands[1] == ("buried-treasure",)


@pytest.mark.rules("any-turn")
def test_a_win_on_anothers_turn():
    game = position(hands=["lokis-favour"], tables=["cache", f"{ONE_LOOT_SHORT} drakkar"])
    unopposed(game, "play lokis-favour p2 drakkar", "give cache")
    assert winners(game) == ["B"]


@pytest.mark.rules("events")
def test_nobody_wins_until_an_event_is_over():
    game = position(
        "buy cache", hands=["gold stone"], tables=[ONE_LOOT_SHORT], supply="stormy-seas"
    )
    assert winners(game) == [] and game.state.points[0] == (6, 7, 7)


def test_guile_must_be_kept_to_count():
    game = position(
        "buy guile",
        hands=["cornucopia " * 4],
        tables=[f"{SIX_EACH} leadership"],
        market="guile karvi",
    )
    assert winners(play(game.copy(), "keep leadership")) == []
    assert winners(play(game, "keep guile")) == ["A"]


@pytest.mark.parametrize(
    ("first", "hand", "second", "winner", "reason"),
    [
        (f"{MIXED} karvi", "", SIX_EACH, "A", "the most VP in all"),
        (SIX_EACH, "", MIXED, "A", "the most 3-VP cards"),
        (MIXED, "", MIXED.replace("snekkja", "karvi karvi"), "A", "the most 2-VP cards"),
        (MIXED, "", MIXED, "B", "the later start"),
        (MIXED.replace("karvi", ""), "ghost-ship", MIXED, "B", "the later start"),
    ],
)
@pytest.mark.rules("tie-break", "hidden-tie")
def test_tie_breaks(first, hand, second, winner, reason):
    game = position(length="quick", hands=[hand], tables=[first, second])
    assert winners(game) == [winner] and game.log()[-1].endswith(f"by {reason}.")


@pytest.mark.rules("arctic-clan", "arctic-tie")
def test_the_arctic_clan_can_win_but_loses_the_last_tie_break():
    game = position(
        "end", arctic_clan=True, tables=["", "", ONE_LOOT_SHORT], pile="wood", supply="cache"
    )
    assert game.is_over and winners(game) == ["Arctic Clan"]
    assert game.log()[-1].startswith("The Arctic Clan won")
    assert winners(position(arctic_clan=True, length="quick", tables=[MIXED, "", MIXED])) == ["A"]


@pytest.mark.parametrize(
    ("tables", "winner"),
    [(["karvi longhouse cache", "fleet fortress"], "A"), (["fleet", "karvi"], "A"), ([], "B")],
)
@pytest.mark.rules("turn-cap")
def test_after_300_turns_the_best_weakest_category_wins(tables, winner):
    game = position(tables=tables, pile="wood wood")
    game.state.turn = 299
    assert not play(game, "end").is_over
    assert winners(play(game, "end")) == [winner] and "after 300 turns" in game.log()[-1]
