"""Set-up, the five phases, buying and building."""

from collections import Counter

import pytest

import vikinglib
from tests.support.games import play, refusal
from tests.vikings_gone_wild.support import CARDS, clan, next_round, stocks, strike
from vikinglib.vikings_gone_wild.game import position
from vikinglib.vikings_gone_wild.goals import measure

GAME = "vikings-gone-wild"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.rules("setup", "board", "favor-deck")
def test_set_up(players):
    state = vikinglib.new_game(GAME, players, seed=players).state
    for player in state.clans:
        assert Counter(player.owned) == {"beer": 6, "gold": 2, "viking-warrior": 2}
        assert (len(player.hand), player.hall_level, player.vp) == (5, 1, 0)
        assert [CARDS[mission].vp for mission in player.missions] == [1, 1]
    assert [len(state.rows[row]) for row in ("path", "favors", "bonuses")] == [5, 2, 4]
    assert (state.left_in("path"), state.left_in("favors")) == (35, 3 * players - 2)
    favors = [*state.rows["favors"], *state.decks["favors"][0].cards]
    assert ("beer-taxes" in favors) == (players > 2)
    is_small = [CARDS[mission].vp == 1 for mission in state.turn_up("missions", 20)]
    assert is_small == [True] * (8 - 2 * players) + [False] * 12


def test_a_wrong_set_up_says_what_is_allowed():
    with pytest.raises(vikinglib.InputError, match="for 2 to 4 players"):
        vikinglib.new_game(GAME, 1)
    with pytest.raises(vikinglib.InputError, match="extra_army needs setup to be 'ragnarok'"):
        vikinglib.new_game(GAME, 2, extra_army=1)


@pytest.mark.rules("production")
def test_producers_hold_one_and_unstored_produce_is_lost():
    game = next_round(next_round(position(villages="brewery:1 gold-factory")))
    assert stocks(game) == [1, 1]


@pytest.mark.rules("drawing", "keep")
def test_taverns_and_kept_cards_are_extra():
    game = position(hands="pigator cannon beer", villages="tavern*2 drakkar", first=1)
    play(game, "end", "keep pigator")
    assert len(clan(game).hand) == 8 and clan(game).hand[0] == "pigator"
    assert clan(game).discards == ["beer", "cannon"]


@pytest.mark.rules("two-drakkars")
def test_each_drakkar_may_keep_one_card():
    game = position(hands="pigator cannon beer", villages="drakkar*2", first=1)
    assert len(clan(play(game.copy(), "end", "keep beer", "pass")).hand) == 6
    assert clan(play(game, "end", "keep beer", "keep cannon")).hand[:2] == ["beer", "cannon"]


@pytest.mark.rules("reshuffle")
def test_bought_and_played_cards_wait_for_the_round_to_end():
    game = position(hands="scroll beer*2", decks="", discards="gold")
    play(game, "buy elf-archer", "play scroll")
    assert clan(game).hand == ["gold"] and clan(game).deck == []
    assert refusal(game, "attack draco") == "attack"
    assert refusal(game, "play elf-archer") == "bought"
    assert "elf-archer" in clan(next_round(game)).hand


@pytest.mark.rules("round-end")
def test_the_round_end_clears_tokens_moves_the_path_and_passes_the_lead():
    game = position(
        3,
        villages="brewery:new drakkar:damaged",
        path="scroll sword shaman crystal assassin",
        tops={"path": "gold-bars"},
    )
    state = next_round(game).state
    assert not any(b.is_new or b.is_damaged for b in clan(game).village)
    assert state.rows["path"] == ("gold-bars", "scroll", "sword", "shaman", "crystal")
    assert state.rows["path-discards"] == ("assassin",)
    assert [game.to_move, play(game, "end").to_move, play(game, "end").to_move] == [1, 2, 0]


@pytest.mark.rules("path", "path-refill")
def test_the_path_refills_at_once_and_from_its_discards():
    game = position(hands="gold*4", path="scroll sword shaman", tops={"path": "beer-mugs"})
    assert play(game, "buy-path 2").state.rows["path"] == ("beer-mugs", "scroll", "shaman")
    game.state.decks["path"], game.state.rows["path-discards"] = (), ("crystal",)
    assert play(game, "buy-path 1").state.rows["path"] == ("crystal", "scroll", "shaman")
    assert clan(game).played[-1] == "beer-mugs"


@pytest.mark.rules("demolish-goods")
def test_a_returned_building_takes_its_goods_with_it():
    game = play(position(villages="beer-container:3 beer-container:1"), "demolish beer-container")
    assert stocks(game) == [1] and clan(game).purse == [0, 0]


@pytest.mark.rules("tie-card")
def test_the_tie_break_cards_are_those_that_the_set_up_did_not_draw():
    state = vikinglib.new_game(GAME, 2, seed=1, setup="full-of-magic").state
    drawn, spare = state.rows["bonuses"][2:], state.turn_up("bonuses", 20)
    names = sorted(CARDS[card].name for card in drawn + spare)
    assert names == ["Accomplisher", "Builder", "Conqueror", "Follower"]


def test_an_unaffordable_or_sold_out_card_is_refused():
    game = position(hands="beer*3 gold", path="undead-gold")
    game.state.supply["elf-archer"] = 0
    assert refusal(game, "buy pigator") == "price"
    assert refusal(game, "buy elf-archer") == "sold-out"
    assert refusal(game, "buy-path 1") == "undead"
    assert refusal(game, "exchange gold") == "exchange"
    with pytest.raises(vikinglib.IllegalMove, match="costs 6 beer, and you have 3 beer and 1 gold"):
        game.play("buy pigator")


@pytest.mark.rules("payment")
def test_payment_takes_cards_then_produce_then_stores():
    game = position(hands="beer", villages="beer-container:3 brewery:1")
    assert stocks(play(game.copy(), "buy elf-archer")) == [3, 0]
    assert stocks(play(game, "buy bone-crusher")) == [1, 0]


@pytest.mark.rules("payment")
def test_a_player_may_pay_another_way():
    game = position(hands="beer*2", villages="beer-container:3")
    play(game, "spend beer-container", "buy elf-archer")
    assert (clan(game).hand, stocks(game)) == (["beer"], [2])


@pytest.mark.rules("change", "exchange")
def test_change_stays_for_the_turn_and_a_shortfall_is_exchanged():
    game = play(position(hands="gold-bars beer*2"), "buy cannon")
    assert clan(game).purse == [0, 1]
    assert clan(play(game, "buy cannon")).purse == [0, 0] and clan(game).hand == []


@pytest.mark.parametrize(
    ("village", "rule"),
    [
        ("brewery*2 drakkar", "village-limit"),
        ("town-hall-2 brewery*3 drakkar*3", "village-limit"),
        ("town-hall-2:new brewery*3", "construction"),
        ("town-hall-3:new brewery*3 drakkar*3", "construction"),
        ("town-hall-3 gold-factory*3", "three-alike"),
    ],
)
@pytest.mark.rules("village-limit", "three-alike", "construction")
def test_a_full_village_is_refused(village, rule):
    assert refusal(position(hands="beer*3", villages=village), "build gold-factory") == rule


def test_level_three_has_no_limit_and_five_vp():
    game = position(hands="gold*13", villages="town-hall-2 brewery*3 drakkar*3", favors="")
    assert clan(play(game, "upgrade")).vp == 5 and refusal(game, "upgrade") == "upgrade"
    big = position(hands="beer*3", villages="town-hall-3 brewery*3 drakkar*3 tavern*3")
    assert len(clan(play(big, "build gold-factory")).village) == 11


def test_level_two_costs_three_gold_and_one_upgrade_a_round():
    game = play(position(hands="gold*13"), "upgrade")
    assert len(clan(game).hand) == 10 and refusal(game, "upgrade") == "one-upgrade"


def test_one_building_a_round_goes_back_for_nothing():
    game = play(position(villages="brewery*2 drakkar"), "demolish brewery 2")
    assert game.state.supply["brewery"] == 13 and clan(game).purse == [0, 0]
    assert refusal(game, "demolish drakkar") == "demolish"


def test_new_buildings_do_not_work_and_damaged_ones_do():
    new = position(hands="beer", villages="beer-container:new brewery:1 drakkar:new", first=1)
    assert stocks(play(new, "end"))[0] == 0 and new.state.round == 2
    damaged = position(villages="beer-container:damaged brewery:1:damaged")
    assert stocks(next_round(damaged)) == [1, 1]


@pytest.mark.rules("storable")
def test_only_produce_and_loot_are_stored():
    game = position(hands="beer gold*2 viking-warrior", villages="beer-container brewery:1")
    play(game, "play beer", "exchange gold")
    play(strike(game, "draco", "viking-warrior"), "take beer")
    assert stocks(next_round(game))[0] == 2


@pytest.mark.rules("storage", "packing", "full-container")
def test_goods_are_packed_and_each_full_container_scores():
    village = "town-hall-2 beer-container:2 beer-container:2 brewery:1 gold-container:4"
    game = next_round(position(villages=[village, "gold-container:3"]))
    assert stocks(game) == [4, 1, 1, 4] and (clan(game).vp, clan(game, 1).vp) == (2, 0)


def test_one_mission_a_round_and_a_refill_in_the_next():
    game = position(hands="beer*5", missions="worker strategy", tops={"missions": "captain"})
    assert refusal(game, "complete mission-worker") == "mission"
    play(game, "build gold-factory", "buy elf-archer", "complete mission-worker")
    assert refusal(game, "complete mission-strategy") == "one-mission"
    assert (clan(game).vp, len(clan(game).missions)) == (1, 1)
    clan(game, 1).missions = ("mission-shield",) * 2
    assert clan(next_round(game)).missions == ("mission-strategy", "mission-captain")


def test_a_swap_costs_a_gold_once_a_turn_and_goes_to_the_bottom():
    game = position(hands="gold*2", missions="warfare worker", tops={"missions": "captain"})
    play(game, "swap mission-warfare")
    assert clan(game).missions == ("mission-worker", "mission-captain")
    assert clan(game).hand == ["gold"] and refusal(game, "swap mission-worker") == "swap"
    assert game.state.turn_up("missions", 99)[-1] == "mission-warfare"


@pytest.mark.rules("first-player", "round", "fifth-phase")
def test_the_phases_come_in_order_from_the_first_seat():
    assert vikinglib.new_game(GAME, 4, seed=1).to_move == 0
    village = "beer-container:3 brewery:1 drakkar"
    game = play(position(hands="pigator", villages=village), "end")
    assert (game.to_move, stocks(game)) == (1, [3, 1, 0])
    play(game, "end")
    assert stocks(game) == [4, 0, 0] and game.legal_moves() == ["keep pigator", "pass"]
    play(game, "pass")
    assert (game.state.round, stocks(game), len(clan(game).hand)) == (2, [4, 1, 0], 5)


@pytest.mark.rules("turn", "buy")
def test_a_turns_actions_come_in_any_order_and_as_often_as_they_are_paid_for():
    attack = "attack p2 town-hall", "send pigator", "strike"
    actions = [attack, ["buy elf-archer"] * 2, ["build brewery"], ["upgrade"], ["buy-path 1"]]
    for order in (actions, actions[::-1]):
        game = position(hands="pigator beer*4 gold*7", path="sword")
        play(game, *(move for action in order for move in action))
        assert clan(game).hand == [] and {"sword", "elf-archer"} < set(clan(game).played)
        assert refusal(game, "buy elf-archer") == "price"


@pytest.mark.rules("build")
def test_a_building_stays_out_of_the_deck_and_in_the_village():
    game = next_round(next_round(play(position(hands="gold*2"), "build brewery")))
    assert clan(game).village[1].card == "brewery" and "brewery" not in clan(game).owned


@pytest.mark.rules("open-discards")
def test_everyone_sees_a_discard_pile():
    game = position(discards="thor beer")
    for seat in (0, 1, None):
        assert game.view(seat).facts.clans[0].discards == ("thor", "beer")


@pytest.mark.rules("play")
def test_actions_wait_for_your_turn_and_a_units_effect_follows_even_a_lost_attack():
    game = position(hands=["shaman", "scroll cannon"], villages=["", "brewery:curse"])
    strike(game, "p2 brewery", "shaman")
    assert game.legal_moves() == ["defend cannon", "pass"] and clan(game).hand == []
    play(game, "defend cannon")
    assert (clan(game, 1).vp, len(clan(game).hand)) == (1, 1)
    assert "play scroll" in play(game, "end").legal_moves()


@pytest.mark.rules("owning")
def test_you_own_your_whole_deck_and_unfinished_buildings_but_a_hero_is_no_unit():
    layout = {"hands": "pigator thor", "decks": "pigator", "discards": "pigator"}
    state = position(villages="brewery brewery:new", **layout).state
    assert (measure(state, 0, "own-units"), measure(state, 0, "own-breweries")) == (3, 2)


def test_news_stays_with_a_player_until_their_turn_ends():
    game = position(3, hands="gold*9 beer*9")
    game.play("upgrade")
    (upgraded,) = game.state.news_since_turn(0)
    game.play("end")
    assert [game.state.news_since_turn(seat) for seat in range(3)] == [[], [upgraded], [upgraded]]
    game.play("end")
    assert [game.state.news_since_turn(seat) for seat in range(3)] == [[], [], [upgraded]]
