"""Each artifact, in a scene of its own."""

import pytest

from tests.support.games import refusal
from tests.support.spoils import SIX_THREES, next_bidding, offered, reveal, until
from vikinglib.spoils_of_war.cards import slug
from vikinglib.spoils_of_war.game import after, position
from vikinglib.spoils_of_war.scoring import ARTIFACTS
from widgets.spoils_of_war.lessons import bonus, card, held, won


@pytest.mark.parametrize("name", ARTIFACTS)
def test_at_the_wrong_moment_an_artifact_gets_a_rule(name):
    game = offered(position("bet", bid="5x3", stashes={0: name}), "bet challenger 5")
    game = until(game, lambda g: g.to_move == 0 and "pass" not in g.legal_moves())
    ours = {
        "Loki's Gold": "any-time",
        "Megingjord": "megingjord-moment",
        "Odin's Chalice": "chalice-moment",
    }
    rule = ours.get(name, slug(name))
    assert refusal(game, f"use {slug(name)}") == rule
    assert refusal(position(), f"use {slug(name)}") == "reveal"


@pytest.mark.rules("dainsleif", "stealing")
def test_dainsleif_lets_a_loser_rob_a_winner_and_changes_hands():
    stashes = {0: "Dainsleif", 1: "Crown", 2: "Ring, Huginn"}
    game = after(reveal("c5 c5 d5 d5", stashes=stashes), "use dainsleif")
    assert game.legal_moves() == ["target 2"]
    game = after(game, "target 2")
    assert game.legal_moves() == ["take ring", "take huginn"]
    game = after(game, "take huginn")
    assert (held(game, 0), held(game, 2)) == (["Huginn"], ["Ring", "Dainsleif"])
    assert not card(game, "Huginn").is_up
    game = after(next_bidding(game), "first 2", "bid 32x6")
    assert offered(game, "use dainsleif").to_move == 2


def test_a_winner_cannot_use_dainsleif():
    game = reveal("c5 d5 d5 d9", stashes={3: "Dainsleif", 1: "Crown"})
    assert "take crown" in game.legal_moves() and refusal(game, "use dainsleif") == "dainsleif"


@pytest.mark.rules("draupnir")
@pytest.mark.parametrize(("owner", "cards"), [(0, 2), (3, 5)])
def test_draupnir_takes_what_the_winners_left(owner, cards):
    game = reveal("c5 c5 c5 d5", stashes={owner: "Draupnir"})
    game = after(game, "take crown", "take ring", "take pendant", "use draupnir")
    assert "take crown" not in game.legal_moves()
    game = after(game, "take shield")
    assert (held(game, owner)[-1], len(held(game, owner))) == ("Shield", cards)
    assert len(game.state.leftovers) == 5


@pytest.mark.rules("heimdalls-spyglass")
def test_the_spyglass_shows_one_cup_once_a_round_and_the_turn_goes_on():
    game = position(stashes={0: "Heimdall's Spyglass"})
    game = after(game, "use heimdalls-spyglass", "target 2")
    assert [bool(cup.dice) for cup in game.view(0).facts.cups] == [True, False, True, False]
    assert not game.view(1).facts.cups[2].dice
    assert game.to_move == 0 and refusal(game, "use heimdalls-spyglass") == "continuous"
    again = after(next_bidding(game), "first 0")
    assert not again.view(0).facts.cups[2].dice and "use heimdalls-spyglass" in again.legal_moves()


@pytest.mark.rules("huginn", "muninn")
@pytest.mark.parametrize("raven", ["Huginn", "Muninn"])
def test_a_raven_adds_a_die_only_once_it_is_face_up(raven):
    game = position("roll", stashes={0: raven})
    assert after(game, "pass").state.cups[0].size == 8
    game = after(game, f"use {slug(raven)}")
    assert game.state.cups[0].size == next_bidding(game).state.cups[0].size == 9
    assert "bid 33x6" in after(game, "first 0").legal_moves()


@pytest.mark.rules("iduns-gold-apple")
def test_the_apple_must_be_traded_and_is_then_spent():
    game = position(stashes={0: "Idun's Gold Apple", 1: "Crown"})
    game = after(game, "use iduns-gold-apple", "target 1")
    assert game.legal_moves() == ["take crown"]
    game = after(game, "take crown", "bid 1x1")
    assert (held(game, 0), held(game, 1)) == (["Crown"], ["Idun's Gold Apple"])
    assert refusal(game, "use iduns-gold-apple") == "one-time"


@pytest.mark.rules("jarnglofar", "jarnglofar-stage")
def test_jarnglofar_sees_every_leftover_and_takes_one_of_its_stage():
    game = position(stashes={0: "Jarnglofar/2"}, leftovers="Crown/1, Ring/2, Muninn")
    game = after(game, "use jarnglofar")
    assert game.legal_moves() == ["take ring", "take muninn"]
    assert game.view(0).facts.leftovers[0].face.name == "Crown"
    assert game.view(1).facts.leftovers[0].face.name == "Treasure"
    assert card(after(game, "take ring"), "Ring").is_up
    assert not card(after(game, "take muninn"), "Muninn").is_up


def test_jarnglofar_shows_the_leftovers_even_if_it_can_take_none():
    game = position("bid", stashes={0: "Jarnglofar/3"}, leftovers="Crown/1")
    game = after(game, "use jarnglofar")
    assert held(game) == ["Jarnglofar"] and refusal(game, "use jarnglofar") == "one-time"
    assert [game.view(seat).facts.leftovers[0].face.name for seat in (0, 1)] == [
        *("Crown", "Treasure")
    ]
    assert ["Crown" in "".join(game.log(seat)) for seat in (0, 1)] == [True, False]


@pytest.mark.rules("leftovers")
def test_jarnglofar_finds_nothing_among_the_boxed_cards():
    assert refusal(position(stashes={0: "Jarnglofar/2"}), "use jarnglofar") == "jarnglofar"


@pytest.mark.rules("lokis-die")
def test_lokis_die_turns_a_die_before_the_next_cup_is_lifted():
    dice = ["133456", *SIX_THREES[1:]]
    game = reveal("c5 c5 c5 d5", dice=dice, stashes={0: "Loki's Die"})
    assert [cup.is_lifted for cup in game.state.cups] == [True, False, False, True]
    game = after(game, "use lokis-die", "turn 4 to 3")
    assert game.state.showdown.dice[0] == (1, 3, 3, 3, 5, 6) and game.state.showdown.found == 7


@pytest.mark.rules("lokis-gold")
def test_lokis_gold_is_an_item_and_an_artifact_at_once():
    stash = "Loki's Gold, Crown, Ring, Armband, Longbow, Shield, Sea Dragon"
    game = after(position("end", stashes={0: stash}), "use lokis-gold")
    assert len(game.legal_moves()) == 16
    game = after(game, "declare pendant")
    assert bonus(game) == 12 + 8
    assert game.sheet()["players"][0]["treasures"][0]["as"] == "Pendant"


@pytest.mark.rules("lokis-mask")
@pytest.mark.parametrize("bid", ["5x4", "32x6"])
def test_lokis_mask_steals_a_bid_and_the_turn(bid):
    game = after(position(stashes={2: "Loki's Mask"}), f"bid {bid}", "use lokis-mask")
    assert (game.state.bidder, game.state.bid.move, game.to_move) == (2, f"bid {bid}", 3)
    assert after(game, "challenge").state.tied_side(2) == "declarer"


def test_nobody_masks_or_questions_their_own_bid():
    assert after(position(stashes={0: "Loki's Mask, Singing Lyre"}), "bid 1x1").to_move == 1


@pytest.mark.rules("lucky-dragons-tooth")
def test_two_teeth_reroll_one_after_the_other():
    teeth = {0: "Lucky Dragon's Tooth, Lucky Dragon's Tooth"}
    game = position("rolled", dice=["12555555"], stashes=teeth, rolls=["36", "5"])
    game = after(game, "use lucky-dragons-tooth")
    assert refusal(game, "reroll 1 1") == refusal(game, "reroll 1 2 5") == "lucky-dragons-tooth"
    game = after(game, "reroll 1 2", "use lucky-dragons-tooth", "reroll 3")
    assert game.state.cups[0].dice == (5,) * 7 + (6,) and "first 0" in game.legal_moves()


@pytest.mark.rules("mead-of-poetry")
def test_mead_shows_each_rivals_highest_and_lowest_die():
    game = position(dice=["", "234566", "555555"], stashes={0: "Mead of Poetry"})
    cups = after(game, "use mead-of-poetry").view().facts.cups
    assert [cup.shown for cup in cups[:3]] == [(), (2, 6), (5, 5)]


@pytest.mark.rules("megingjord")
@pytest.mark.parametrize(("roll", "holds"), [("331245", True), ("312456", False)])
def test_megingjord_adds_six_dice_that_no_tooth_can_reroll(roll, holds):
    stashes = {3: "Megingjord, +Lucky Dragon's Tooth"}
    game = after(reveal("c5 c5 c5 d5", "8x3", stashes=stashes, rolls=[roll]), "use megingjord")
    assert (game.state.showdown.holds, len(game.state.showdown.extra_dice)) == (holds, 6)


OTHERS_BETS = ("bet declarer 12", "bet challenger 7", "bet declarer 9")


@pytest.mark.rules("norn-orb", "orb-moment")
@pytest.mark.parametrize("orb", ["Norn Orb", "+Norn Orb"])
def test_the_orbs_owner_decides_after_the_others_have_bet(orb):
    game = after(position("bet", bid="6x3", stashes={0: orb}), *OTHERS_BETS)
    assert (game.to_move, game.legal_moves()) == (0, ["use norn-orb", "pass"])
    assert card(game, "Norn Orb").is_up == orb.startswith("+")
    assert after(game, "pass", "bet challenger 5").state.showdown
    game = after(game, "use norn-orb", "target 1")
    seen = [wager and wager[:2] for wager in game.view(0).facts.wagers]
    assert seen == [None, ("declarer", 12), ("", 0), ("", 0)]
    assert game.to_move == 0 and not game.view(2).facts.wagers[1].side
    assert after(game, "bet challenger 8").state.chief in (0, 1)


def test_an_orbs_owner_is_not_asked_to_bet_along_with_the_others():
    game = after(position("bet", bid="6x3", stashes={0: "Norn Orb"}))
    assert game.view(None).still_to_answer == (1, 2, 3)
    game = after(game, *OTHERS_BETS)
    assert game.view(None).still_to_answer == ()
    assert after(game, "use norn-orb", "target 1").view(None).still_to_answer == (0,)


@pytest.mark.rules("orb-moment")
def test_an_orb_that_had_to_bet_early_sees_any_bet_and_bets_afresh():
    game = position("bet", bid="6x3", stashes={0: "Norn Orb", 3: "Huginn"})
    game = after(game, "bet challenger 5", *OTHERS_BETS, "use norn-orb")
    assert game.legal_moves() == ["target 1", "target 2", "target 3"]
    game = after(game, "target 3", "bet challenger 30")
    assert game.state.showdown.wagers[0].gold == 30


def test_a_cancelled_orb_sees_nothing_and_still_bets():
    game = position("bet", bid="6x3", stashes={0: "+Norn Orb", 1: "Sampo Talisman"})
    game = after(game, "wait", *OTHERS_BETS, "use norn-orb", "use sampo-talisman")
    game = after(game, "cancel norn-orb")
    assert game.to_move == 0 and game.legal_moves()[0] == "bet challenger 5"


def test_two_orbs_both_get_their_look():
    game = position("bet", players=6, bid="5x3", stashes={0: "Norn Orb", 1: "Norn Orb"})
    game = after(offered(game, "use norn-orb"), "use norn-orb", "target 0", "bet challenger 5")
    assert after(game, "use norn-orb").legal_moves()[0] == "target 1"


@pytest.mark.rules("chalice-face")
def test_the_chalice_turns_a_die_to_any_face():
    game = after(reveal("c5 c5 d5 d5", stashes={0: "Odin's Chalice"}), "use odins-chalice")
    assert {f"turn 1 to {face}" for face in range(2, 7)} < set(game.legal_moves())


@pytest.mark.rules("megingjord-moment")
def test_megingjord_is_offered_after_the_last_cup_if_the_bid_is_short():
    short = reveal("c5 c5 c5 d5", "7x3", stashes={3: "Megingjord"})
    assert "use megingjord" in short.legal_moves()
    assert all(cup.is_lifted for cup in short.state.cups)
    assert reveal("c5 c5 c5 d5", "6x3", stashes={3: "Megingjord"}).state.showdown


@pytest.mark.rules("odins-chalice", "chalice-moment")
def test_the_chalice_goes_to_a_loser_only_after_a_win_with_it():
    game = reveal("c5 c5 d5 d5", stashes={0: "Odin's Chalice"})
    winner = offered(after(game, "use odins-chalice", "turn 3 to 1"), "target 2")
    assert won(winner) and winner.legal_moves() == ["target 2", "target 3"]
    assert held(after(winner, "target 3"), 3) == ["Odin's Chalice"]
    assert held(next_bidding(after(game, "use odins-chalice", "turn 1 to 2"))) == ["Odin's Chalice"]
    unused = next_bidding(reveal("c5 c5 d5 d5", "7x3", stashes={0: "Odin's Chalice"}))
    assert won(unused) and "Odin's Chalice" in held(unused)


@pytest.mark.rules("odins-eye", "followed")
def test_the_eye_peeks_once_a_round_and_the_peek_is_remembered():
    game = position(stashes={0: "Odin's Eye", 1: "Muninn"}, spoils="Huginn")
    game = after(game, "use odins-eye")
    assert game.legal_moves() == ["peek artifact", "peek artifact 2"]
    assert after(game, "peek artifact 2").view(0).facts.stashes[1][0].face.name == "Muninn"
    game = after(game, "peek artifact")
    assert refusal(game, "use odins-eye") == "continuous"
    game = next_bidding(after(game, "bid 30x6"))
    assert [game.view(seat).facts.stashes[1][1].face.name for seat in range(3)] == [
        *("Huginn", "Huginn", "Artifact")
    ]


@pytest.mark.rules("singing-lyre", "lyre-choice")
def test_the_lyre_is_won_by_showing_two_dice():
    game = position("after bid", bid="4x3", bidder=2, dice=SIX_THREES, stashes={0: "Singing Lyre"})
    game = after(game, "use singing-lyre")
    assert (game.to_move, game.legal_moves()) == (2, ["show", "pay"])
    game = after(game, "show")
    assert (held(game, 2), game.view().facts.cups[2].shown) == (["Singing Lyre"], (3, 3))
    # It has sung this round, so its new owner is not asked about the next bid.
    assert after(game, "bid 5x3").to_move == 0


@pytest.mark.rules("lyre-choice")
@pytest.mark.parametrize(("gold", "paid"), [(70, 5), (2, 2)])
def test_not_showing_the_lyre_two_dice_costs_five_gold(gold, paid):
    stashes = {0: "Singing Lyre"}
    game = position("after bid", bid="4x3", dice=SIX_THREES, stashes=stashes, gold={3: gold})
    game = after(game, "use singing-lyre")
    assert refusal(game, "show") == "singing-lyre"
    game = after(game, "pay")
    assert (game.state.gold[0], game.state.gold[3]) == (70 + paid, gold - paid)
    assert held(game) == ["Singing Lyre"]


@pytest.mark.rules("stones-of-fate")
@pytest.mark.parametrize(("bid", "cards"), [("1x1", 4), ("32x6", 0)])
def test_the_stones_hide_your_dice_and_earn_a_winner_one_more_card(bid, cards):
    game = position("roll", stashes={0: "Stones of Fate, Lucky Dragon's Tooth"})
    game = after(game, "use stones-of-fate", "first 0")
    assert game.view(0).facts.cups[0].dice == () and "rolled" not in "".join(game.log(0))
    game = after(game, f"bid {bid}", "challenge", *["bet challenger 5"] * 3, "bet declarer 5")
    assert len(held(next_bidding(game))) == 2 + cards


@pytest.mark.parametrize("bid", ["5x3", "32x6"])
def test_tarnkappe_passes_the_bid_along(bid):
    game = after(position(bid=bid, stashes={0: "Tarnkappe"}), "use tarnkappe", "challenge")
    assert [game.state.tied_side(seat) for seat in range(4)] == ["", "challenger", "", "declarer"]


@pytest.mark.rules("tarnkappe-limit")
def test_tarnkappe_does_not_work_twice_or_hand_a_bid_back():
    game = after(position(stashes={0: "Tarnkappe"}), "use tarnkappe")
    assert refusal(after(game, "bid 1x1", "bid 2x1", "bid 3x1"), "use tarnkappe") == "continuous"
    game = position(players=3, bid="5x3", stashes={0: "Tarnkappe", 1: "Freyja's Mirror"})
    game = after(game, "use tarnkappe", "pass", "use freyjas-mirror", "copy tarnkappe")
    assert refusal(game, "use freyjas-mirror") == "tarnkappe"


@pytest.mark.rules("traitors-dagger")
def test_the_dagger_changes_side_but_not_stake():
    game = reveal("c5 c12 c5 d5", stashes={1: "Traitor's Dagger"})
    assert not any(cup.is_lifted for cup in game.state.cups)
    game = after(game, "use traitors-dagger")
    assert (game.state.showdown.wagers[1][:2], game.state.chief) == (("declarer", 12), 1)


@pytest.mark.parametrize("seat", [0, 3])
def test_the_dagger_is_not_for_the_declarer_or_the_challenger(seat):
    assert reveal("c5 c5 c5 d5", stashes={seat: "Traitor's Dagger"}).state.showdown
