"""Attack, defense, favors and the end of the game."""

import pytest

import vikinglib
from tests.support.games import play, refusal
from tests.vikings_gone_wild.support import clan, next_round, stocks, strike
from vikinglib.vikings_gone_wild.game import position


@pytest.mark.rules("strength", "hopeless")
def test_equal_strength_wins_and_less_is_refused():
    game = position(hands="viking-warrior*2", villages=["", "brewery drakkar"])
    assert refusal(game, "attack p2 drakkar") == "strength"
    assert refusal(play(game, "attack p2 brewery", "send viking-warrior"), "strike") == "strength"
    assert clan(play(game, "send viking-warrior", "strike"), 1).village[1].is_damaged


def test_an_attack_can_be_called_off_for_free():
    game = position(hands="pigator")
    before = game.view(0)
    assert play(game, "attack draco", "send pigator", "cancel").view(0) == before


@pytest.mark.rules("one-target")
def test_strength_is_not_split():
    game = strike(position(hands="pigator", villages=["", "brewery*2"]), "p2 brewery", "pigator")
    assert refusal(game, "attack p2 brewery 2") == "attack"


@pytest.mark.parametrize(("damaged", "vp"), list(enumerate([0, 1, 3, 5, 7, 9, 11, 13])))
@pytest.mark.rules("attack-points", "undead")
def test_attack_points_come_at_the_turns_end_and_leave_out_monsters(damaged, vp):
    village = "town-hall-3 brewery*3 gold-factory*3 drakkar"
    game = position(hands="pigator*9", villages=["", village], path="undead-beer", favors="")
    for address in list(clan(game, 1).addresses())[1 : damaged + 1]:
        strike(game, f"p2 {address}", "pigator")
    play(strike(strike(game, "path 1", "pigator"), "draco", "pigator"), "take gold")
    assert clan(game).vp == 1 and clan(game).purse == [1, 1]
    assert clan(play(game, "end")).vp == 1 + vp


def test_draco_once_a_round_for_each_player():
    game = position(hands=["viking-warrior*2", "viking-warrior"])
    play(strike(game, "draco", "viking-warrior"), "take beer")
    assert refusal(game, "attack draco") == "draco"
    assert "attack draco" in play(game, "end").legal_moves()


@pytest.mark.rules("undead", "path-refill")
def test_beaten_undead_are_discarded_and_replaced():
    game = position(hands="elf-archer*2", path="scroll undead-gold", tops={"path": "undead-beer"})
    strike(strike(game, "path 2", "elf-archer"), "path 1", "elf-archer")
    assert game.state.rows["path-discards"] == ("undead-gold", "undead-beer") and clan(game).vp == 2


def test_new_and_damaged_buildings_are_closed():
    game = position(hands="pigator*2", villages=["", "town-hall-2:new tavern:new brewery"])
    assert (
        refusal(game, "attack p2 town-hall") == refusal(game, "attack p2 tavern") == "construction"
    )
    assert refusal(strike(game, "p2 brewery", "pigator"), "attack p2 brewery") == "damaged"


def test_one_victim_a_turn_who_is_then_protected():
    game = position(3, hands=["pigator*2", "", "pigator"], villages=["", "brewery", ""])
    assert refusal(strike(game, "p2 town-hall", "pigator"), "attack p3 town-hall") == "one-victim"
    assert refusal(play(game, "end", "end"), "attack p2 brewery") == "protected"
    assert "attack p1 town-hall" in game.legal_moves()


def test_when_nobody_is_left_only_unattacked_buildings_are_open():
    hands = ["elf-archer*2", "cannon elf-archer", "pigator"]
    game = position(3, hands=hands, villages=["brewery", "brewery*2 drakkar", ""])
    play(strike(game, "p2 brewery", "elf-archer"), "defend cannon")
    play(strike(game, "p2 brewery 2", "elf-archer"), "end")
    play(strike(game, "p1 brewery", "elf-archer"), "end")
    assert refusal(game, "attack p2 brewery") == "leftovers"
    assert {"attack p2 drakkar", "attack p1 town-hall"} <= set(game.legal_moves())


@pytest.mark.rules("nobody-left")
def test_a_village_under_construction_protects_nobody_else():
    game = position(3, hands="pigator", villages=["", "brewery", "town-hall-2:new"], raided=[1])
    assert "attack p2 brewery" in game.legal_moves()


@pytest.mark.rules("spoils", "loot", "favors")
def test_rewards_and_loot():
    theirs = "town-hall-3 tavern beer-container:2 gold-container:2 gold-container"
    game = position(hands="pigator*4 thor", villages=["beer-container", theirs], favors="grendel")
    for address in ("tavern", "beer-container", "gold-container", "gold-container 2"):
        strike(game, f"p2 {address}", "pigator")
    assert (stocks(game), clan(game).purse, stocks(game, 1)) == ([1], [0, 1], [0, 1, 1, 0])
    play(strike(game, "p2 town-hall", "thor"), "take grendel")
    assert clan(game).vp == 1 and "grendel" in clan(game).played


@pytest.mark.rules("repelled", "total-defense")
def test_a_defender_scores_for_units_and_heroes_and_a_total_defense():
    game = position(hands=["viking-warrior alviss sword", "cannon sheep-cannon"], favors="")
    strike(game, "p2 town-hall", "viking-warrior", "alviss", "sword")
    play(game, "defend cannon", "defend sheep-cannon")
    assert clan(game, 1).vp == 2 and refusal(game, "send beer") == "no-reinforcing"
    play(game, "end")
    assert (clan(game).vp, clan(game, 1).vp) == (0, 3) and clan(game, 1).village[0].is_damaged


@pytest.mark.rules("defend")
def test_an_equal_defense_fails():
    game = position(hands=["pigator", "cannon"], villages=["", "brewery"])
    play(strike(game, "p2 brewery", "pigator"), "defend cannon", "end")
    assert (clan(game).vp, clan(game, 1).vp) == (1, 0)


@pytest.mark.rules("guards-stay")
def test_defense_cards_stay_for_the_round():
    game = position(hands=["elf-archer*2 pigator", "cannon"], villages=["", "brewery"])
    play(strike(game, "p2 brewery", "elf-archer"), "defend cannon")
    assert refusal(play(game, "attack p2 brewery", "send elf-archer"), "strike") == "strength"
    play(game, "send pigator", "strike", "end")
    assert (clan(game).vp, clan(game, 1).vp) == (1, 1)
    assert clan(next_round(game), 1).village[1].guards == ()


@pytest.mark.parametrize(("vp", "earns"), [(3, 0), (4, 1), (5, 0), (11, 1), (19, 1), (29, 0)])
@pytest.mark.rules("favors")
def test_favors_come_at_5_12_and_20_even_on_anothers_turn(vp, earns):
    game = position(hands=["bone-crusher", "cannon"], vp=[0, vp])
    play(strike(game, "p2 town-hall", "bone-crusher"), "defend cannon")
    assert game.to_move == earns


@pytest.mark.rules("choose-favor")
def test_a_favor_is_one_of_three_and_two_stay_up():
    game = position(
        hands="pigator",
        path="undead-beer",
        vp=[4],
        favors="thor grendel",
        tops={"favors": "alviss"},
    )
    strike(game, "path 1", "pigator")
    assert game.legal_moves() == ["take thor", "take grendel", "take alviss"]
    assert play(game, "take thor").state.rows["favors"] == ("grendel", "alviss")


@pytest.mark.parametrize(
    ("players", "options", "goal"),
    [(2, {}, 40), (3, {}, 30), (4, {}, 30), (3, {"long_game": True}, 40)],
)
@pytest.mark.rules("last-round")
def test_the_last_round_is_played_out(players, options, goal):
    assert not next_round(position(players, vp=[goal - 1], **options)).is_over
    game = position(players, hands="crystal", vp=[goal - 1], bonuses="", **options)
    play(game, "play crystal", *["end"] * (players - 1))
    assert game.to_move == players - 1 and play(game, "end").winners == [0]
    assert (
        game.log()[-1]
        == f"Player 1 won with {goal} VP ({goal} earned in play and 0 from bonus cards)."
    )


def test_a_storage_vp_can_end_the_game():
    assert next_round(position(vp=[39], villages="gold-container:4")).is_over


@pytest.mark.rules("bonuses", "exact-split")
def test_bonuses_are_split_exactly_and_nobody_leads_with_none():
    game = next_round(position(4, vp=[30], villages=["drakkar"] * 4, bonuses="builder king-pig"))
    assert list(vikinglib.score(game.name, game.sheet()).totals.values()) == [31.5, 1.5, 1.5, 1.5]


@pytest.mark.rules("tie-break", "tie-card")
def test_a_tie_card_compares_only_the_tied_and_must_single_one_out():
    game = position(
        3,
        vp=[30, 30, 0],
        villages=["drakkar", "drakkar", ""],
        discards=["", "pigator", "pigator*2"],
        bonuses="",
        tops={"bonuses": "builder miner king-pig"},
    )
    assert next_round(game).winners == [1] and "tie-break card King Pig" in game.log()[-1]
    assert vikinglib.score(game.name, game.sheet()).winners == ["Player 2"]
    assert next_round(position(vp=[40, 40])).winners == [0, 1]


@pytest.mark.rules("round-cap")
def test_an_endless_game_stops_after_round_40():
    assert not next_round(position(round=39)).is_over
    assert next_round(position(round=40, vp=[0, 1])).winners == [1]


@pytest.mark.rules("total-defense-by-turn")
def test_a_total_defense_takes_no_notice_of_an_earlier_attacker():
    villages = ["town-hall-2:new", "brewery*2", "town-hall-2:new"]
    game = position(3, hands=["elf-archer", "cannon", "elf-archer"], villages=villages)
    play(strike(game, "p2 brewery", "elf-archer"), "pass", "end", "end")
    play(strike(game, "p2 brewery 2", "elf-archer"), "defend cannon", "end")
    assert clan(game, 1).vp == 2


@pytest.mark.rules("defend", "defend-on")
def test_a_defender_who_holds_may_still_add_a_card_for_its_effect():
    game = position(hands=["bone-crusher", "cannon chicken-tower"], decks=["", "gold"])
    play(strike(game, "p2 town-hall", "bone-crusher"), "defend cannon")
    assert game.legal_moves() == ["defend chicken-tower", "pass"]
    assert clan(game.then("pass"), 1).vp == 1
    play(game, "defend chicken-tower")
    assert (game.to_move, clan(game, 1).hand, clan(game, 1).vp) == (0, ["gold"], 1)


@pytest.mark.rules("defend-on")
@pytest.mark.parametrize(("deck", "asked"), [("chicken-tower", 1), ("cannon", 0)])
def test_being_asked_again_does_not_show_what_is_in_the_hand(deck, asked):
    game = position(hands=["bone-crusher", "cannon beer"], decks=["", deck])
    assert play(strike(game, "p2 town-hall", "bone-crusher"), "defend cannon").to_move == asked
