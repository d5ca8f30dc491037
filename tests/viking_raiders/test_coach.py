"""Reasons, chances and the hard bot's plans, in hand-made scenes."""

import random

import pytest

import vikinglib
from tests.support.raiders import CHIEFS, ONE_LOOT_SHORT, RAID, pack_with, unopposed
from vikinglib.bots.arena import Series
from vikinglib.coach import hint, review
from vikinglib.coach.hints import reason_for
from vikinglib.engine.work import finish
from vikinglib.viking_raiders.actions import EFFECTS
from vikinglib.viking_raiders.coach import COACH
from vikinglib.viking_raiders.ending import TURN_CAP
from vikinglib.viking_raiders.game import position
from vikinglib.viking_raiders.vocabulary import RAIDS


def why(game, move):
    return reason_for(game.view(game.to_move), move, ["Ann", "Bo", "Cy"])


def weighed(game, *moves):
    return finish(COACH.weigh(game.view(game.to_move), moves, 400, random.Random(0)))


def hard_turn(game):
    seat = game.to_move
    while game.to_move == seat:
        unopposed(game, hint(game.view(seat)).move)
    return game


def test_a_purchase_says_what_it_scores_and_opens():
    game = position(hands=["wood vikings"])
    assert why(game, "buy karvi") == (
        "That takes your Navy from 0 to 1 VP. You then meet the requirement on Snekkja."
    )


def test_a_winning_purchase_allows_for_an_event():
    assert why(position(hands=["gold stone"], tables=[ONE_LOOT_SHORT]), "buy cache").startswith(
        "That gives you at least 7 VP in every category, which wins the game if no event strikes"
    )


def test_a_payment_by_hand_says_what_it_saves():
    game = position(hands=["wood stone odins-favour trading-fair"])
    assert why(game, "buy karvi by-hand").endswith("and keep Odin's Favour.")


def test_saving_names_the_card_within_reach():
    game = position(hands=["wood vikings"], tables=["karvi"], market="karvi snekkja " * 4)
    assert why(game, "end") == (
        "You keep 2 cards for later. Your hand is 1 resource short of Snekkja, which you could use."
    )


def test_a_raid_gives_its_odds_and_stakes():
    game = position(hands=["dawn-raid"], tables=["karvi", "karvi snekkja fleet"])
    assert why(game, "play dawn-raid p2 navy") == (
        "You pick from 3 items and 2 Raid Protection, so it works 60% of the time if nobody "
        "reacts. Success would move 1, 2 or 3 Navy VP from Bo to you, and you need 6 more."
    )


def test_a_berserker_says_what_it_stops():
    hands, tables = ["spring-raid fenrir", "berserker"], [ONE_LOOT_SHORT, "cache cache cache"]
    assert why(position("play spring-raid p2 loot", hands=hands, tables=tables), "berserker") == (
        "If no Berserker answers, that stops Ann’s Spring Raid, whose chance is 50%. "
        "Success would win Ann the game."
    )
    wolf = position("play spring-raid p2 loot fenrir", hands=hands, tables=tables)
    assert why(wolf, "berserker") == (
        "If no Berserker answers, that cancels only Fenrir: the raid’s chance goes from 75% to "
        "50%. Success would win Ann the game."
    )


def test_mercenaries_give_the_odds_before_and_after():
    game = position(
        RAID, "pass", hands=["spring-raid", "wood gold"], tables=["", "fleet"], chiefs=CHIEFS
    )
    assert why(game, "hire 2").startswith("That cuts the raid’s chance from 50% to 25%.")


def test_paying_mercenaries_with_surge_of_strength_loses_its_second_pick():
    hands, tables = ["spring-raid", "odins-favour"], ["", "fleet surge-of-strength"]
    moves = (RAID, "pass", "hire 1 by-hand", "spend odins-favour")
    game = position(*moves, hands=hands, tables=tables, chiefs=CHIEFS)
    assert why(game, "spend surge-of-strength").endswith("takes the raid’s chance from 25% to 33%.")


def test_passing_says_whether_the_card_goes_ahead():
    game = position(RAID, hands=["spring-raid berserker", "berserker"], tables=["", "fleet"])
    assert why(game, "pass") == (
        "You keep your only Berserker, and let Ann’s Spring Raid go ahead. "
        "Success would move 3 Navy VP from you to Ann."
    )
    assert why(game.then("berserker"), "pass") == (
        "You keep your only Berserker, and as things stand your Spring Raid is cancelled."
    )


def test_a_raid_names_the_prizes_that_would_win():
    mine = "fleet fleet karvi fortress fortress longhouse throne armoury"
    game = position(hands=["spring-raid"], tables=[mine, "cache jewellery"])
    assert why(game, "play spring-raid p2 loot").endswith(
        "Picking Jewellery would win you the game."
    )


def test_a_swap_says_whose_game_it_ends():
    def giving(mine, theirs, hand=""):
        game = position(hands=["lokis-favour", hand], tables=[mine, theirs])
        return why(unopposed(game, "play lokis-favour p2 cache"), "give karvi")

    mine = f"{ONE_LOOT_SHORT} karvi"
    theirs = "fortress fortress longhouse throne throne cache cache fleet snekkja"
    assert giving("karvi snekkja", f"{theirs} karvi").startswith("That gives Bo at least 7 VP")
    assert giving(mine, f"{theirs} karvi").endswith("so the tie-break decides the game.")
    assert giving(mine, theirs).endswith("which wins the game.")
    assert giving(mine, theirs, "wood").endswith("unless hidden VP bring Bo there too.")


def test_a_win_by_an_action_or_the_black_market_is_not_promised():
    hands = ["gefjons-disguise wood wood gold"]
    game = position(hands=hands, tables=[f"{ONE_LOOT_SHORT} karvi"], chiefs=CHIEFS)
    assert why(game, "play gefjons-disguise cache").startswith("If it goes ahead and you give")
    assert "win you the game, if no event strikes first." in why(game, "buy black-market")


def test_a_purchase_says_whom_it_denies():
    layout = {"hands": ["gold stone"], "tables": ["", ONE_LOOT_SHORT]}
    assert "would win Bo the game" in why(position(**layout), "buy cache")
    assert "Bo" not in why(position(**layout, market="cache cache"), "buy cache")


def test_a_second_ability_means_a_choice():
    game = position(hands=["gold food wood vikings"], tables=["leadership"], market="guile karvi")
    assert why(game, "buy guile").endswith("You must then choose between it and Leadership.")


def test_nothing_is_kept_for_after_the_last_turn():
    game = position(hands=["wood vikings"])
    game.state.turn = TURN_CAP
    assert why(game, "end") == "That ends the game, which stops after 300 turns."


def test_a_stand_in_effect_is_marked_as_ours():
    game = position(hands=["skirmish", "wood gold stone"])
    assert why(game, "play skirmish p2") == (
        "With our stand-in text for this card, you would take 2 of Bo’s 3 cards, at random."
    )


@pytest.mark.parametrize("effect", [*RAIDS, *EFFECTS])
def test_any_effect_of_a_pack_is_explained_and_weighed_for_both_sides(effect):
    pack = pack_with(("Skirmish", "effect", effect), ("Skirmish", "amount", 3))
    layout = {
        "hands": ["skirmish wood gold ghost-ship", "berserker food"],
        "tables": ["karvi leadership", "fleet guile", "cache surge-of-strength"],
        "discards": "fenrir hidden-farm",
    }
    start = position(pack=pack, arctic_clan=True, **layout)
    plays = [move for move in start.legal_moves() if move.startswith("play")]
    for play in plays:
        game, moves = start.copy(), [play]
        while moves:
            for move, chance in weighed(game, *moves).items():
                assert len(why(game, move)) <= 260 and 0 < chance < 1
            game.play(moves[-1])
            assert 0 < sum(COACH.estimate(game.state)) < 1
            moves = [] if "end" in game.legal_moves() else game.legal_moves()
    assert plays


def test_hard_buys_a_small_item_to_swap_for_a_large_one():
    game = hard_turn(position(hands=["gefjons-disguise gold stone"]))
    assert sum(game.state.points[0]) == 3


def test_hard_spends_its_hand_before_it_swaps_it():
    game = position(hands=["trading-fair wood vikings food", "gold gold stone stone cornucopia"])
    assert "karvi" in hard_turn(game).state.tables[0] and len(game.state.hands[0]) == 5


def test_hard_pays_around_a_card_that_it_wants():
    game = position(hands=["wood stone odins-favour trading-fair"])
    chances = weighed(game, "end")
    assert chances["buy karvi by-hand"] > chances["buy karvi"] + 0.02
    game.play("buy karvi by-hand")
    chances = weighed(unopposed(game, "spend wood", "spend stone"), "spend odins-favour")
    assert chances["spend trading-fair"] > chances["spend odins-favour"] + 0.02


def test_hard_backs_out_of_a_ruinous_payment():
    game = position("buy cache by-hand", tables=["fleet fleet fortress fortress"])
    assert hint(game.view(0)).move == "cancel"


def test_hard_can_pay_while_a_hidden_card_would_win_for_a_rival():
    hands = ["wood vikings", "gift-of-the-gods " * 12 + "gold " * 8]
    game = position("buy karvi by-hand", hands=hands, tables=["", ONE_LOOT_SHORT])
    assert {vikinglib.bot("hard", seed).choose(game.view(0)) for seed in range(30)} == {
        "spend rest"
    }


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (3, {"chiefs": True}),
        (2, {"arctic_clan": True}),
        (4, {"scenario": True}),
        (5, {}),
        (2, {"pack": pack_with(("Fleet", "cost", "8 wood"), ("Skirmish", "effect", "salvage"))}),
    ],
)
def test_hard_finishes_a_game_without_going_back(players, options):
    game, bot = (
        vikinglib.new_game("viking-raiders", players, 1, **options),
        vikinglib.bot("hard", 0),
    )
    while not game.is_over:
        move = bot.choose(game.view(game.to_move))
        assert move != "cancel"
        game.play(move)
    assert game.state.turn < TURN_CAP


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_reaction_takes_no_slice_of_time(level):
    hands, tables = ["spring-raid", "berserker fenrir wood"], ["", "fleet"]
    for moves in ([RAID], [RAID, "pass"]):
        game = position(*moves, hands=hands, tables=tables, chiefs=CHIEFS)
        assert list(vikinglib.bot(level, 0).think(game.view(1))) == []


def test_hard_beats_normal():
    match = Series("viking-raiders", ["hard", "normal"], seed=1)
    assert sum(match.play(number).winners == (0,) for number in range(16)) >= 10


def test_a_winning_action_is_worth_less_while_a_rival_may_hold_a_berserker():
    layout = {"hands": ["odins-favour", "wood " * 8], "tables": [ONE_LOOT_SHORT, "fleet throne"]}
    move = "play odins-favour cache"
    assert weighed(position(**layout, discards="berserker " * 4), move)[move] == 1
    assert 0.9 < weighed(position(**layout), move)[move] < 1


def test_the_order_of_a_turn_and_a_look_at_a_payment_cost_nothing():
    game = position(hands=["njords-plunder wood vikings"], tables=["fortress throne", "cache"])
    moves = ("buy karvi", "play njords-plunder p2 cache", "buy longhouse by-hand")
    chances = weighed(game, *moves)
    assert [chances[move] for move in moves] == pytest.approx([max(chances.values())] * 3)
    assert chances["end"] < chances["buy karvi"] - 0.02


def test_the_chart_takes_a_raid_at_its_odds_until_the_pick():
    game = position(RAID, hands=["spring-raid", "wood"], tables=["karvi", "fleet"])
    declared = COACH.estimate(game.state)
    assert COACH.estimate(unopposed(game, "pass").state) == pytest.approx(declared)
    results = [COACH.estimate(unopposed(game.copy(), pick).state) for pick in game.legal_moves()]
    assert sum(chances[0] for chances in results) / 2 == pytest.approx(declared[0], abs=0.03)


def test_a_win_that_was_passed_up_tops_the_review():
    game, bot, missed = vikinglib.new_game("viking-raiders", 2, 1), vikinglib.bot("hard", 0), {}
    while not game.is_over:
        seat, move = game.to_move, bot.choose(game.view(game.to_move))
        if not missed and move.startswith("buy") and weighed(game, move)[move] == 1:
            missed, move = {seat: len(game.history)}, "end"
        game.play(move)
    ((seat, number),) = missed.items()
    assert list(review(game, seat).costliest) == [number]
