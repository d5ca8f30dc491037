"""A scene for each named card that is not a raid."""

import pytest

from tests.support.games import play, refusal
from tests.support.raiders import unopposed
from vikinglib.viking_raiders import cards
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


def test_gefjons_disguise_ignores_requirements():
    game = play(after("play gefjons-disguise fleet", tables=["cache"]), "give cache")
    assert game.state.tables[0] == ("fleet",) and game.state.market[6] == "cache"
    assert refusal(position(hands=["gefjons-disguise"]), "play gefjons-disguise fleet") == "aim"


def test_lokis_favour():
    game = play(after("play lokis-favour p2 throne", tables=["karvi", "throne"]), "give karvi")
    assert game.state.tables == [("throne",), ("karvi",)]


@pytest.mark.parametrize("order", [1, -1])
def test_harvest_festival_before_or_after_the_first_purchase(order):
    game = position(hands=["harvest-festival" + " gift-of-the-gods" * 3], supply="cache")
    play(game, *["buy karvi", "play harvest-festival"][::order])
    assert game.state.market[0] == "cache"
    assert refusal(play(game, "buy cache"), "buy longhouse") == "one-purchase"


def test_jormungandr():
    assert sizes(after("play jormungandr", "wood", ["gold food stone", "gold"])) == [1, 1, 0]


def test_market_fire_adds_to_other_discounts_and_leaves_the_normal_purchase():
    tables, chiefs = ["efficiency karvi snekkja"], "chief-1 chief-6"
    game = play(after("play market-fire", "gold", tables=tables, chiefs=chiefs), "buy fleet")
    assert game.state.hands[0] == ("gold",)
    assert refusal(game, "buy longhouse") == "cost"
    assert play(game, "buy cache").state.hands[0] == ()


@pytest.mark.parametrize("held", range(9))
def test_midsummer_madness_leaves_its_player_two_or_three_ahead(held):
    mine, *others = sizes(after("play midsummer-madness", others=["wood " * held, ""]))
    assert {mine - size for size in others} <= {2, 3} and mine + sum(others) == held + 2


def test_njords_plunder_steals_only_from_the_table():
    game = position(hands=["njords-plunder", "ghost-ship"], tables=["", "karvi fleet guile"])
    aims = [move for move in game.legal_moves() if move.startswith("play")]
    assert aims == ["play njords-plunder p2 karvi", "play njords-plunder p2 guile"]
    assert unopposed(game, aims[1]).state.tables == [("guile",), ("karvi", "fleet")]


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


def test_yggdrasil_is_not_an_action():
    game = position(
        "play yggdrasil odins-favour", hands=["yggdrasil", "berserker"], discards="odins-favour"
    )
    assert game.to_move == 0 and "play odins-favour fleet" in game.legal_moves()
    assert game.view(1).facts.hands[0] == ("odins-favour",)


@pytest.mark.parametrize("resource", ["wood", "vikings"])
def test_efficiency_leaves_out_any_one_resource(resource):
    assert position("buy karvi", hands=[resource], tables=["efficiency"]).state.hands[0] == ()


def test_ragnarok_passes_no_card_on_twice_and_cannot_be_cancelled():
    hands, tables = ["wood vikings", "berserker"], ["", "fleet", "throne"]
    game = position("buy karvi", players=3, hands=hands, tables=tables, supply="ragnarok guile")
    assert game.state.tables == [("throne",), ("karvi",), ("fleet",)] and game.to_move == 0
    assert game.state.market[0] == "guile" and game.state.past_events == ("ragnarok",)


def test_stormy_seas_strikes_from_the_black_market_too():
    game = position(
        "buy black-market",
        hands=["wood wood wood"],
        tables=["karvi fleet", "drakkar cache"],
        chiefs="chief-1 chief-2",
        supply="stormy-seas throne",
    )
    assert game.state.tables == [("fleet", "throne"), ("cache",)]
