"""Set-up, the turn, buying, trading and the Market."""

from collections import Counter

import pytest

import vikinglib
from tests.support.games import play, refusal
from tests.support.raiders import CHIEFS, unopposed
from vikinglib.viking_raiders import cards
from vikinglib.viking_raiders.game import RULESET, position

NO_ONE_VP = "snekkja drakkar fleet village fortress cache jewellery throne"


def test_the_decks_are_those_of_the_box():
    def copies(deck):
        found = {}
        for card, count in Counter(deck).items():
            found.setdefault(count, set()).add(cards.NAMES[card])
        return found

    viking, market = copies(cards.VIKING_DECK), copies(cards.MARKET_DECK)
    assert len(cards.VIKING_DECK) == 97
    assert len(cards.MARKET_DECK) + cards.PROTECTION_CARDS == 84
    assert viking[12] == {"Gift of the Gods"} and viking[4] == {"Berserker", "Vör's Vision"}
    assert viking[8] == {"Vikings", "Food", "Wood", "Stone", "Gold", "Cornucopia"}
    assert [len(viking[2]), len(viking[1]), len(market[6]), len(market[1])] == [6, 17, 9, 6]
    assert market[4] == {"Fleet", "Fortress", "Throne"}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.rules("setup", "one-vp", "quiet-deal")
def test_set_up(players):
    for seed in range(25):
        state = vikinglib.new_game("viking-raiders", players, seed).state
        assert [len(hand) for hand in state.hands] == [6 + 2] + [6] * (players - 1)
        assert len(state.discards) == 1 and len(state.market) == 8
        assert {"karvi", "longhouse", "cache"} & set(state.market)
        assert {"ragnarok", "stormy-seas"} <= set(state.supply)


@pytest.mark.rules("target")
def test_the_target_goes_by_length_and_players():
    targets = [
        [
            vikinglib.new_game("viking-raiders", n, 0, length=length).state.target
            for n in range(2, 6)
        ]
        for length in ("quick", "normal", "long")
    ]
    assert targets == [[6, 6, 5, 5], [7, 7, 6, 6], [8, 8, 7, 7]]


@pytest.mark.rules("turn", "no-hand-limit")
def test_a_turn_begins_with_two_cards_and_there_is_no_hand_limit():
    game = position("end", hands=["", "wood " * 8 + "food " * 8], pile="gold stone")
    assert game.to_move == 1 and len(game.state.hands[1]) == 18
    assert game.state.hands[1][-2:] == ("stone", "gold")


@pytest.mark.rules("empty-pile")
def test_an_empty_pile_is_rebuilt_and_then_you_draw_what_there_is():
    game = position(discards="wood gold stone")
    game.state.pile = ()
    play(game, "end")
    assert (len(game.state.hands[1]), len(game.state.pile), game.state.discards) == (2, 1, ())
    play(game, "end", "end")
    assert [len(hand) for hand in game.state.hands] == [1, 2]


def test_the_rulebooks_village():
    assert refusal(position(hands=["gold wood food"]), "buy village") == "requirement"
    game = position("buy village", hands=["gold wood food"], tables=["longhouse"], supply="throne")
    assert game.state.tables[0] == ("longhouse", "village") and game.state.hands[0] == ()
    assert sorted(game.state.discards) == ["food", "gold", "wood"]
    assert game.state.market[4] == "throne"


def test_the_rulebooks_karvi_with_gold_and_an_action_for_wood():
    game = position("buy karvi", hands=["vikings gold skirmish"])
    assert game.log()[-1] == "Player 1 bought Karvi for Vikings, trading in Gold and Skirmish."


@pytest.mark.parametrize(
    ("hand", "left"),
    [
        ("cornucopia vikings", ""),
        ("gift-of-the-gods", ""),
        ("gift-of-the-gods wood", "wood"),
        ("gift-of-the-gods wood vikings", "gift-of-the-gods"),
        ("gift-of-the-gods cornucopia wood", "gift-of-the-gods"),
        ("gold gold stone stone", ""),
        ("wood wood wood", ""),
        ("wood stone skirmish berserker ghost-ship", "berserker ghost-ship"),
    ],
)
@pytest.mark.rules("wild", "trade")
def test_the_proposed_payment(hand, left):
    assert position("buy karvi", hands=[hand]).state.hands[0] == tuple(left.split())


@pytest.mark.parametrize("hand", ["", "wood gold", "cornucopia stone", "gold stone food"])
def test_an_unaffordable_item_is_refused(hand):
    game = position(hands=[hand])
    assert refusal(game, "buy karvi") == refusal(game, "buy karvi by-hand") == "cost"


def test_a_payment_can_be_changed_or_called_off():
    game = position("buy karvi by-hand", "spend gold", hands=["wood vikings gold stone food"])
    assert play(game.copy(), "spend stone", "spend rest").state.hands[0] == ("vikings", "food")
    assert refusal(game, "spend gold") == "trade"
    play(game, "cancel")
    assert len(game.state.hands[0]) == 5 and "buy karvi" in game.legal_moves()


def test_a_card_that_turns_out_not_to_be_needed_is_kept():
    moves = ("buy karvi by-hand", "spend gold", "spend wood", "spend vikings")
    assert position(*moves, hands=["wood vikings gold"]).state.hands[0] == ("gold",)


@pytest.mark.rules("trade-table")
def test_table_cards_are_traded_only_by_choice_and_go_under_the_supply():
    game = position(hands=["wood"], tables=["cache guile"])
    assert refusal(game, "buy karvi") == "cost"
    play(game, "buy karvi by-hand", "spend cache", "spend guile", "spend wood")
    assert game.state.tables[0] == ("karvi",) and game.state.supply[-2:] == ("cache", "guile")


def test_what_a_purchase_relies_on_cannot_pay_for_it():
    game = position(hands=["gold wood stone"], tables=["longhouse"])
    assert refusal(game, "buy village by-hand") == "cost"
    game = position("buy village by-hand", hands=["gold wood"], tables=["longhouse efficiency"])
    assert refusal(game, "spend longhouse") == refusal(game, "spend efficiency") == "trade-limits"


@pytest.mark.rules("show-hidden")
def test_a_hidden_vp_meets_a_requirement_and_is_shown_but_not_spent():
    game = position("buy village", hands=["hidden-farm ghost-ship gold wood food", "berserker"])
    assert game.state.hands[0] == ("ghost-ship", "hidden-farm") and game.to_move == 0
    assert game.view(1).facts.hands[0] == ("hidden-farm",)
    assert refusal(game, "play hidden-farm") == "hidden-vp"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.rules("turn")
def test_one_purchase_and_one_action_in_either_order(order):
    game = position(
        hands=["wood vikings gold stone freyjas-fortunes jormungandr"], pile="food " * 3
    )
    play(game, *["buy karvi", "play freyjas-fortunes"][::order])
    assert refusal(game, "buy cache") == "one-purchase"
    assert refusal(game, "play jormungandr") == "one-action"
    assert game.legal_moves() == ["end"]


@pytest.mark.rules("one-vp", "quiet-deal")
def test_a_market_without_a_one_vp_card_is_dealt_again_and_no_event_strikes():
    game = position(
        "buy cache", hands=["gold stone"], market=NO_ONE_VP, supply="armoury ragnarok stormy-seas"
    )
    assert "dealt again" in game.log()[-1] and game.state.past_events == ()
    assert {"karvi", "longhouse", "cache"} & set(game.state.market)
    assert {"ragnarok", "stormy-seas"} <= set(game.state.supply)


@pytest.mark.rules("no-one-vp")
def test_with_no_one_vp_card_left_the_market_stays():
    tables = ["cache " * 5, "karvi " * 6 + "longhouse " * 6]
    game = position(
        "buy cache", hands=["gold stone"], tables=tables, market=NO_ONE_VP, supply="guile"
    )
    assert " ".join(game.state.market) == NO_ONE_VP.replace("cache", "guile")


def test_an_empty_supply_leaves_a_gap():
    game = position(hands=["wood vikings cornucopia"], chiefs=CHIEFS)
    game.state.supply = ()
    game = game.scene(game.state)
    assert refusal(game, "buy black-market") == "black-market"
    assert play(game, "buy karvi").state.market[0] == "" and refusal(game, "buy") == "cost"


def test_an_offering_discards_two_of_the_three_drawn():
    game = position(
        "offer", hands=["food"], chiefs=CHIEFS, pile="wood gold fenrir", has_drawn=False
    )
    assert refusal(game, "keep food") == "offering"
    play(game, "keep fenrir")
    assert game.state.hands[0] == ("food", "fenrir") and game.state.discards == ("wood", "gold")


def test_the_black_market_takes_any_three_resources_in_place_of_the_purchase():
    game = position(hands=["stone stone gold wood vikings"], chiefs=CHIEFS, supply="fleet")
    bought = play(game.copy(), "buy black-market")
    assert bought.state.tables[0] == ("fleet",) and len(bought.state.hands[0]) == 2
    assert refusal(bought, "buy cache") == "one-purchase"
    assert refusal(play(game, "buy karvi"), "buy black-market") == "one-purchase"
    assert (
        "buy black-market"
        in position(hands=["gold gold fenrir skirmish"], chiefs=CHIEFS).legal_moves()
    )


def test_without_chiefs_there_is_no_offering_black_market_or_mercenary():
    game = position(hands=["stone stone gold spring-raid", "gold"], tables=["", "karvi"])
    assert refusal(game, "offer") == "offering"
    assert refusal(game, "buy black-market") == "black-market"
    assert refusal(play(game, "play spring-raid p2 navy", "pass"), "hire 1") == "mercenaries"


@pytest.mark.parametrize(
    ("chief", "bought"),
    [("chief-1", "karvi"), ("chief-2", "longhouse"), ("chief-3", "cache")],
)
def test_a_chief_makes_one_category_cheaper(chief, bought):
    game = position(hands=["cornucopia"], chiefs=f"{chief} chief-6")
    assert game.legal_moves() == [f"buy {bought}", f"buy {bought} by-hand", "end"]
    assert refusal(play(game, f"buy {bought} by-hand"), f"spend {chief}") == "chief"


def test_the_smuggler_pays_less_on_the_black_market():
    assert position("buy black-market", hands=["wood wood"], chiefs="chief-4 chief-6").state.tables[
        0
    ]


@pytest.mark.parametrize("card", [*cards.RESOURCE_CARDS, "skirmish", "yggdrasil", "ghost-ship"])
@pytest.mark.rules("arctic-flip")
def test_the_arctic_clan_gets_the_top_of_the_supply_on_a_resource(card):
    game = position("end", arctic_clan=True, pile=f"{card} wood food", supply="fleet")
    assert game.state.tables[2] == ("fleet",) * (card in cards.RESOURCE_CARDS)
    assert game.state.discards == (card,) and game.state.hands[1] == ("food", "wood")


@pytest.mark.rules("arctic-ability")
def test_the_arctic_clan_keeps_its_new_ability():
    game = position(
        "end", arctic_clan=True, tables=["", "", "guile"], pile="wood", supply="leadership"
    )
    assert game.state.tables[2] == ("leadership",) and "guile" in game.state.supply


@pytest.mark.rules("arctic-clan")
def test_the_arctic_clan_is_for_two_and_is_dealt_a_chief():
    game = vikinglib.new_game("viking-raiders", arctic_clan=True, chiefs=True)
    assert len(set(game.state.chiefs)) == 3 and game.state.target == 7
    with pytest.raises(vikinglib.InputError, match="for 2 players"):
        vikinglib.new_game("viking-raiders", 3, arctic_clan=True)


def test_a_second_ability_sends_one_back_at_the_owners_choice():
    game = position(hands=["odins-favour"], tables=["guile"], market="leadership karvi")
    pieces = RULESET.pieces(game.state)
    unopposed(game, "play odins-favour leadership")
    assert refusal(game, "end") == "one-ability"
    for kept, other in (("guile", "leadership"), ("leadership", "guile")):
        state = play(game.copy(), f"keep {kept}").state
        assert state.tables[0] == (kept,) and other in state.supply + state.market
        assert RULESET.pieces(state) == pieces


@pytest.mark.rules("cost", "one-ability")
@pytest.mark.parametrize("move", ["buy leadership", "play odins-favour leadership"])
def test_the_market_is_refilled_before_a_second_ability_goes_back(move):
    hands, market = ["odins-favour vikings food"], "leadership karvi"
    game = position(move, hands=hands, tables=["guile"], market=market, supply="throne")
    assert game.state.market[0] == "throne"
    assert "guile" in play(game, "keep leadership").state.supply


@pytest.mark.rules("start", "first-seat")
def test_a_card_is_turned_up_but_the_first_seat_starts_and_play_goes_clockwise():
    games = [vikinglib.new_game("viking-raiders", 3, seed) for seed in range(10)]
    assert len({game.state.discards for game in games}) > 1
    assert {(game.to_move, len(game.state.discards)) for game in games} == {(0, 1)}
    assert [play(games[0], "end").to_move for _ in range(3)] == [1, 2, 0]


@pytest.mark.rules("first-game")
def test_the_learning_cards_are_no_part_of_a_game():
    pieces = RULESET.pieces(vikinglib.new_game("viking-raiders", seed=0).state)
    assert pieces.total() == 97 + 84 - 12


@pytest.mark.rules("no-change")
def test_the_unused_half_of_a_gift_is_lost():
    hands = ["gift-of-the-gods harvest-festival"]
    game = position("play harvest-festival", "buy karvi", hands=hands, tables=["efficiency"])
    assert game.state.hands[0] == () and refusal(game, "buy cache") == "cost"


@pytest.mark.rules("short-offering")
@pytest.mark.parametrize(("discards", "may_offer"), [("wood", False), ("wood gold", True)])
def test_an_offering_needs_three_cards(discards, may_offer):
    game = position(chiefs=CHIEFS, discards=discards)
    game.state.pile = game.state.pile[:1]
    assert ("offer" in play(game, "end").legal_moves()) == may_offer


@pytest.mark.rules("secret-hand", "open-discards")
def test_a_rival_sees_the_discards_and_the_size_of_a_hand_but_not_its_cards():
    game = position(hands=["wood berserker"], discards="gold fenrir")
    facts = game.view(1).facts
    assert (facts.hands[0], facts.hand_sizes[0]) == ((), 2)
    assert (facts.discards, facts.pile_size) == (("gold", "fenrir"), 97 - 4)
