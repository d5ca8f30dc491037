"""Raids, Berserkers and Fenrir."""

from fractions import Fraction

import pytest

from tests.support.games import play, refusal
from tests.support.raiders import CHIEFS, ONE_LOOT_SHORT, RAID, fan, picking, picks, unopposed
from vikinglib.viking_raiders import raids
from vikinglib.viking_raiders.game import position

SHIPS = "karvi snekkja fleet"


def raid(move=RAID, hand="", red="", white=SHIPS, defender="", **layout):
    hands = [f"{move.split()[1]} {hand}", defender]
    return position(move, hands=hands, tables=[red, white], **layout)


@pytest.mark.rules("protection", "raid-pick", "hidden-safe")
def test_one_protection_for_each_card_and_no_hidden_vp_in_the_fan():
    game = unopposed(raid(white=f"{SHIPS} cache", defender="ghost-ship"), "pass")
    assert fan(game) == {"karvi": 1, "snekkja": 1, "fleet": 1, "": 3}
    assert raids.odds(game.state, game.state.raid) == Fraction(1, 2)
    assert picking(game, "fleet").state.tables == [("fleet",), ("karvi", "snekkja", "cache")]
    assert picking(game, "").state.tables == game.state.tables


def test_a_raid_needs_another_clans_cards_on_the_table():
    game = position(hands=["spring-raid", "hidden-farm"], tables=["cache", "karvi"])
    for aim in ("p2 clan", "p1 loot", "p3 navy", "arctic navy", ""):
        assert refusal(game, f"play spring-raid {aim}") == "raid"


@pytest.mark.parametrize(
    ("scene", "protection"),
    [
        ({"red": "leadership"}, 2),
        ({"red": "leadership", "white": "fleet"}, 1),
        ({"move": "play dawn-raid p2 navy"}, 2),
        ({"move": f"{RAID} fenrir", "hand": "fenrir"}, 1),
        ({"move": "play dawn-raid p2 navy fenrir", "hand": "fenrir", "red": "leadership"}, 1),
        ({"chiefs": "chief-5 chief-1"}, 2),
        ({"chiefs": "chief-1 chief-6"}, 4),
        ({"chiefs": "chief-5 chief-6", "white": "fleet"}, 2),
    ],
)
@pytest.mark.rules("least-protection", "leadership", "protection-order")
def test_what_changes_the_protection(scene, protection):
    game = raid(**scene)
    if "pass" in game.legal_moves():
        unopposed(game, "pass")
    assert fan(game)[""] == protection


@pytest.mark.parametrize(
    ("card", "on_success", "on_failure"),
    [
        ("spring-raid", [1, 2], [0, 2]),
        ("winter-raid", [0, 2], [2, 2]),
        ("plunder-raid", [0, 2], [0, 2]),
        ("night-raid", [0, 2], [0, 2]),
    ],
)
def test_each_raid_card_has_its_own_reward(card, on_success, on_failure):
    game = unopposed(raid(f"play {card} p2 navy", defender="wood gold"), "pass")
    assert list(map(len, picking(game, "fleet").state.hands)) == on_success
    assert list(map(len, picking(game, "").state.hands)) == on_failure


@pytest.mark.parametrize(
    ("card", "earning", "other"), [("plunder-raid", "fleet", ""), ("night-raid", "", "fleet")]
)
def test_two_raids_earn_an_extra_purchase_for_one_resource_less(card, earning, other):
    game = position(hands=[f"{card} wood vikings stone"], tables=["", "fleet"])
    game = unopposed(game.then("buy karvi"), f"play {card} p2 navy")
    assert picking(game, other).legal_moves() == ["end"]
    assert picking(game, earning).then("buy cache").state.hands[0] == ()


@pytest.mark.rules("surge", "raid-success")
def test_surge_of_strength_is_settled_before_the_raid_succeeds_or_wins():
    game = raid("play spring-raid p2 loot", red=ONE_LOOT_SHORT, white="cache surge-of-strength")
    assert raids.odds(game.state, game.state.raid) == Fraction(1, 4)
    game = picking(game, "cache")
    assert not game.is_over and game.state.hands[0] == () and fan(game) == {"cache": 1, "": 1}
    assert picking(game, "cache").winners == [0]
    assert "cache" in picking(game, "").state.tables[1]


@pytest.mark.rules("berserker", "cancelled", "still-spent")
def test_a_third_player_cancels_a_raid_that_then_neither_succeeds_nor_fails():
    hands = ["winter-raid skirmish", "wood", "berserker"]
    game = position("play winter-raid p2 navy", "pass", players=3, hands=hands, tables=["", SHIPS])
    unopposed(game, "berserker")
    assert game.state.hands == [("skirmish",), ("wood",), ()] and game.state.reveal is None
    assert game.state.discards == ("winter-raid", "berserker")
    assert refusal(game, "play skirmish p2") == "one-action"


@pytest.mark.parametrize("berserkers", range(5))
@pytest.mark.rules("berserker")
def test_berserkers_cancel_each_other(berserkers):
    hands = ["odins-favour berserker berserker", "berserker berserker"]
    game = position("play odins-favour fleet", *["berserker"] * berserkers, hands=hands)
    while "pass" in game.legal_moves():
        game.play("pass")
    assert game.state.tables[0] == ("fleet",) * (berserkers % 2 == 0)


@pytest.mark.rules("asking")
def test_an_action_can_be_challenged_again_once_its_berserker_is_cancelled():
    hands = ["odins-favour berserker", "berserker", "berserker"]
    game = position(
        "play odins-favour fleet", "berserker", "pass", "berserker", players=3, hands=hands
    )
    play(game, "pass", "berserker")
    assert game.state.tables[0] == () and "end" in game.legal_moves()


def test_a_late_berserker_is_refused():
    game = unopposed(raid(hand="berserker", defender="berserker"), "pass")
    for moment in (game, *picks(game), play(picks(game)[0], "end")):
        assert refusal(moment, "berserker") == "berserker-timing"
        assert refusal(moment, "play berserker") == "berserker-timing"


@pytest.mark.rules("fenrir-berserker")
def test_a_berserker_cancels_fenrir_and_a_second_cancels_the_raid():
    game = raid(f"{RAID} fenrir", hand="fenrir", defender="berserker berserker")
    play(game, "berserker")
    assert fan(unopposed(game.copy(), "pass"))[""] == 3
    assert play(game, "berserker").state.raid is None


def test_letting_fenrir_stand_does_not_open_the_raid_to_one_berserker():
    game = play(raid(f"{RAID} fenrir", hand="fenrir", defender="berserker"), "pass")
    assert refusal(game, "berserker") == "berserker-timing" and fan(game)[""] == 1


def test_fenrir_still_takes_the_first_berserker_after_mercenaries():
    game = raid(f"{RAID} fenrir", "fenrir", defender="wood berserker berserker", chiefs=CHIEFS)
    play(game, "pass", "hire 1")
    assert fan(play(game.copy(), "pass"))[""] == 1 + 1
    play(game, "berserker")
    assert fan(play(game.copy(), "pass"))[""] == 3 + 1
    assert play(game, "berserker").state.raid is None


def test_a_raiders_fenrir_cannot_come_late_or_alone():
    game = position(hands=["spring-raid fenrir"], tables=["", SHIPS])
    assert refusal(game, "play fenrir") == "fenrir-timing"
    assert refusal(play(game, RAID), "fenrir") == "fenrir-timing"
    assert (
        refusal(position(hands=["spring-raid"], tables=["", SHIPS]), f"{RAID} fenrir")
        == "fenrir-timing"
    )


@pytest.mark.rules("fenrir-free", "defence")
def test_a_defenders_fenrir_can_be_cancelled_and_costs_no_action():
    game = play(raid(hand="berserker", defender="fenrir freyjas-fortunes"), "pass", "fenrir")
    assert fan(unopposed(game.copy(), "berserker"))[""] == 3
    assert fan(unopposed(game, "pass"))[""] == 5
    assert "play freyjas-fortunes" in play(picks(game)[0], "end").legal_moves()


def test_mercenaries_cost_any_resource_and_last_one_raid():
    game = raid(defender="gift-of-the-gods wood skirmish skirmish", chiefs=CHIEFS)
    play(game, "pass")
    assert refusal(game, "hire 5") == "mercenaries"
    assert refusal(play(game.copy(), "hire 1 by-hand"), "spend fleet") == "trade-limits"
    play(game, "hire 4")
    assert fan(game)[""] == 7 and game.state.hands[1] == ()
    assert picks(game)[0].state.raid is None


@pytest.mark.rules("defence")
def test_the_raid_can_still_be_cancelled_after_the_defence():
    game = play(raid(defender="wood berserker", chiefs=CHIEFS), "pass", "hire 1", "berserker")
    assert game.state.raid is None and game.state.reveal is None


@pytest.mark.rules("arctic-clan", "arctic-defence")
def test_the_arctic_clan_can_be_raided_and_the_other_player_may_cancel():
    hands, tables = ["plunder-raid", "berserker"], ["", "", "fleet"]
    game = position("play plunder-raid arctic navy", arctic_clan=True, hands=hands, tables=tables)
    assert play(game.copy(), "berserker").state.raid is None
    assert picking(play(game, "pass"), "fleet").state.tables == [("fleet",), (), ()]


@pytest.mark.rules("arctic-defence")
def test_the_other_player_may_cancel_any_attack_on_the_arctic_clan():
    hands, tables = ["thors-revenge", "berserker"], ["", "", "fleet"]
    game = position("play thors-revenge arctic fleet", arctic_clan=True, hands=hands, tables=tables)
    assert play(game.copy(), "pass").state.tables[2] == ()
    assert play(game, "berserker").state.tables[2] == ("fleet",)
