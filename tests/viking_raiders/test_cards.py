"""A scene for each named card that is not a raid."""

import pytest

import vikinglib
from tests.support.games import play, refusal
from tests.support.raiders import unopposed
from vikinglib.viking_raiders import cards, payment
from vikinglib.viking_raiders.components import text_of
from vikinglib.viking_raiders.game import position


def after(move, hand="", others=("",), **layout):
    hands = [f"{move.split()[1]} {hand}", *others]
    return unopposed(position(players=len(hands), hands=hands, **layout), move)


def sizes(game):
    return [len(hand) for hand in game.state.hands]


def test_no_two_named_cards_share_an_effect():
    effects = position().state.box.effects
    assert {*cards.ACTIONS, *cards.EVENTS, *cards.CHIEFS, "yggdrasil"} == set(effects)
    assert len(set(effects.values())) == len(effects)


@pytest.mark.parametrize(("held", "expected"), [("wood gold food", [2, 1]), ("wood", [1, 0])])
@pytest.mark.rules("skirmish")
def test_skirmish(held, expected):
    assert sizes(after("play skirmish p2", others=[held])) == expected


def test_skirmish_needs_a_hand_to_take_from():
    assert refusal(position(hands=["skirmish"]), "play skirmish p2") == "aim"


def test_vors_vision():
    game = after("play vors-vision p2", others=["wood berserker", "gold"])
    assert game.legal_moves() == ["take wood", "take berserker"]
    play(game, "take berserker")
    assert game.view(0).facts.hands == (("berserker",), ("wood",), ())
    assert game.view(2).facts.hands == ((), (), ("gold",))


def test_curse_of_valhalla():
    game = play(after("play curse-of-valhalla p2"), "end")
    assert game.to_move == 0 and sizes(game) == [2, 0]
    assert play(game, "end").to_move == 1


def test_freyjas_fortunes():
    assert sizes(after("play freyjas-fortunes")) == [3, 0]


@pytest.mark.rules("market-only")
def test_gefjons_disguise_ignores_requirements():
    game = play(after("play gefjons-disguise fleet", tables=["cache"]), "give cache")
    assert game.state.tables[0] == ("fleet",) and game.state.market[6] == "cache"
    assert refusal(position(hands=["gefjons-disguise"]), "play gefjons-disguise fleet") == "aim"


def test_lokis_favour():
    game = play(after("play lokis-favour p2 throne", tables=["karvi", "throne"]), "give karvi")
    assert game.state.tables == [("throne",), ("karvi",)]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.rules("harvest-festival")
def test_harvest_festival_before_or_after_the_first_purchase(order):
    game = position(hands=["harvest-festival" + " gift-of-the-gods" * 3], supply="cache")
    play(game, *["buy karvi", "play harvest-festival"][::order])
    assert game.state.market[0] == "cache"
    assert refusal(play(game, "buy cache"), "buy longhouse") == "one-purchase"


def test_jormungandr():
    assert sizes(after("play jormungandr", "wood", ["gold food stone", "gold"])) == [1, 1, 0]


@pytest.mark.rules("market-fire", "efficiency")
def test_market_fire_adds_to_other_discounts_and_leaves_the_normal_purchase():
    tables, chiefs = ["efficiency karvi snekkja"], "chief-1 chief-6"
    game = play(after("play market-fire", "gold", tables=tables, chiefs=chiefs), "buy fleet")
    assert game.state.hands[0] == ("gold",)
    assert refusal(game, "buy longhouse") == "cost"
    assert play(game, "buy cache").state.hands[0] == ()


@pytest.mark.parametrize("held", range(9))
@pytest.mark.rules("midsummer-madness")
def test_midsummer_madness_leaves_its_player_two_or_three_ahead(held):
    mine, *others = sizes(after("play midsummer-madness", others=["wood " * held, ""]))
    assert {mine - size for size in others} <= {2, 3} and mine + sum(others) == held + 2


@pytest.mark.rules("stealing")
def test_njords_plunder_steals_only_from_the_table():
    game = position(hands=["njords-plunder", "ghost-ship"], tables=["", "karvi fleet guile"])
    aims = [move for move in game.legal_moves() if move.startswith("play")]
    assert aims == ["play njords-plunder p2 karvi", "play njords-plunder p2 guile"]
    assert unopposed(game, aims[1]).state.tables == [("guile",), ("karvi", "fleet")]


@pytest.mark.rules("odins-favour")
def test_odins_favour_is_free_and_leaves_the_purchase():
    game = play(after("play odins-favour fleet", "gold stone"), "buy cache")
    assert game.state.tables[0] == ("fleet", "cache")


def test_thors_revenge():
    game = after("play thors-revenge p2 fleet", tables=["", "fleet"])
    assert game.state.tables == [(), ()] and game.state.supply[-1] == "fleet"


def test_trading_fair_needs_another_card():
    assert after("play trading-fair p2", "wood", ["gold gold"]).state.hands == [
        ("gold",) * 2,
        ("wood",),
    ]
    assert (
        refusal(position(hands=["trading-fair", "gold"]), "play trading-fair p2") == "trading-fair"
    )


@pytest.mark.rules("yggdrasil")
def test_yggdrasil_is_not_an_action():
    game = position(
        "play yggdrasil odins-favour", hands=["yggdrasil", "berserker"], discards="odins-favour"
    )
    assert game.to_move == 0 and "play odins-favour fleet" in game.legal_moves()
    assert game.view(1).facts.hands[0] == ("odins-favour",)


@pytest.mark.parametrize("resource", ["wood", "vikings"])
@pytest.mark.rules("efficiency")
def test_efficiency_leaves_out_any_one_resource(resource):
    assert position("buy karvi", hands=[resource], tables=["efficiency"]).state.hands[0] == ()


@pytest.mark.rules("ragnarok", "events", "event-timing")
def test_ragnarok_passes_no_card_on_twice_and_cannot_be_cancelled():
    hands, tables = ["wood vikings", "berserker"], ["", "fleet", "throne"]
    game = position("buy karvi", players=3, hands=hands, tables=tables, supply="ragnarok guile")
    assert game.state.tables == [("throne",), ("karvi",), ("fleet",)] and game.to_move == 0
    assert game.state.market[0] == "guile" and game.state.past_events == ("ragnarok",)


@pytest.mark.rules("event-timing")
def test_stormy_seas_strikes_from_the_black_market_too():
    game = position(
        "buy black-market",
        hands=["wood wood wood"],
        tables=["karvi fleet", "drakkar cache"],
        chiefs="chief-1 chief-2",
        supply="stormy-seas throne",
    )
    assert game.state.tables == [("fleet", "throne"), ("cache",)]


@pytest.mark.rules("ragnarok")
def test_in_ragnarok_each_clan_offers_to_the_next():
    game = position(
        "buy karvi",
        players=3,
        hands=["wood vikings"],
        tables=["", "fortress", "throne"],
        supply="ragnarok",
    )
    assert game.state.tables == [("throne",), ("karvi",), ("fortress",)]
    assert "Player 2 got Karvi from Player 1." in game.log()
    assert "offers its items to the next clan" in text_of(game.state.box, "ragnarok")


def test_the_arctic_clan_comes_after_the_second_player_in_ragnarok():
    tables = ["karvi", "fortress", "throne"]
    game = position("end", arctic_clan=True, tables=tables, pile="wood", supply="ragnarok cache")
    assert game.state.tables == [("throne",), ("karvi",), ("fortress", "cache")]


@pytest.mark.rules("at-random")
def test_a_card_taken_at_random_can_be_any_in_the_hand():
    scene = position("play skirmish p2", hands=["skirmish", "wood gold ghost-ship"]).state
    games = (
        vikinglib.new_game("viking-raiders", 2, seed).scene(scene.copy()) for seed in range(20)
    )
    left = {play(game, "pass").state.hands[1] for game in games}
    assert left == {("wood",), ("gold",), ("ghost-ship",)}


@pytest.mark.rules("discounts")
def test_discounts_stop_at_the_market():
    layout = {"tables": ["efficiency karvi"], "chiefs": "chief-1 chief-2"}
    game = after("play market-fire", "wood wood wood", **layout)
    assert play(game, "buy black-market").state.hands[0] == ()
    hands = ["wood gold", "spring-raid"]
    game = position("play spring-raid p1 navy", "pass", "hire 2", hands=hands, to_move=1, **layout)
    assert game.state.hands[0] == ()


@pytest.mark.rules("extra-black-market")
def test_only_an_extra_purchase_at_full_price_may_be_on_the_black_market():
    def second_purchase(card):
        hands = [f"{card}" + " cornucopia" * 6]
        return position("buy karvi", f"play {card}", hands=hands, chiefs="chief-2 chief-3")

    assert "buy black-market" in second_purchase("harvest-festival").legal_moves()
    assert refusal(second_purchase("market-fire"), "buy black-market") == "extra-black-market"


@pytest.mark.rules("ability")
def test_an_ability_is_bought_and_works_only_while_it_is_held():
    hands, market = ["gift-of-the-gods stone wood", "thors-revenge"], "efficiency karvi"
    game = position("buy efficiency", "end", hands=hands, market=market, pile="food " * 4)
    assert game.state.tables[0] == ("efficiency",)
    assert payment.market_bill(game.state, 0, "karvi").price == 1
    unopposed(game, "play thors-revenge p1 efficiency")
    assert payment.market_bill(game.state, 0, "karvi").price == 2


@pytest.mark.rules("action", "finish-the-card")
def test_an_action_is_discarded_announced_and_finished_before_anything_else():
    game = after("play vors-vision p2", "wood vikings", ["gold"])
    assert game.state.discards == ("vors-vision",)
    assert "Player 1 played Vör's Vision on Player 2." in game.log(1)
    assert refusal(game, "buy karvi") == refusal(game, "end") == "finish-the-card"
    assert refusal(play(game, "take gold"), "play skirmish p2") == "action"
