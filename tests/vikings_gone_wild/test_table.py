"""Secrets, the drawing, and the bots."""

import random

import pytest

import vikinglib
from tests.support.games import play
from tests.support.visitor import Page
from tests.vikings_gone_wild.support import clan, strike
from vikinglib.bots.arena import Series, play_out
from vikinglib.vikings_gone_wild.game import position
from widgets.table.drawing import Look, draw

GAME = "vikings-gone-wild"
NAMES = ["Red", "White", "Blue", "Green"]


def seen(game, seat):
    return game.view(seat), game.log(seat), draw(game.view(seat), Look(NAMES, game.to_move == seat))


def shown(game, selection=""):
    return Page(draw(game.view(game.to_move), Look(NAMES, True, selection)))


def test_an_attacker_cannot_tell_whether_a_defense_is_held():
    armed = position(hands=["pigator", "cannon"], decks=["", "beer"])
    unarmed = position(hands=["pigator", "beer"], decks=["", "cannon"])
    for move in ("attack p2 town-hall", "send pigator", "strike", "pass"):
        assert seen(play(armed, move), 0) == seen(play(unarmed, move), 0)
        assert seen(armed, None) == seen(unarmed, None)


def test_units_being_picked_and_a_kept_card_are_secret():
    game = position(hands="pigator elf-archer", villages="drakkar*2", first=1)
    for lead, verb in (("attack draco", "send"), ("end", "keep")):
        one, other = (play(game.copy(), lead, f"{verb} {c}") for c in ("pigator", "elf-archer"))
        assert seen(one, 1) == seen(other, 1) and one.view(0) != other.view(0)


@pytest.mark.parametrize("setup", ["base", "ragnarok"])
def test_nobody_knows_the_order_of_a_deck_or_the_boss(setup):
    game = vikinglib.new_game(GAME, 2, 3, setup=setup)
    other = game.copy()
    clan(other).deck.reverse()
    for name, deck in other.state.decks.items():
        other.state.decks[name] = tuple(layer._replace(cards=layer.cards[::-1]) for layer in deck)
    assert other.state.decks != game.state.decks and seen(game, 0) == seen(other, 0)


def test_buying_shows_the_payment_first():
    game = position(hands="gold beer", villages="brewery:1")
    assert (
        "Pay Beer and Gold from your hand and 1 beer from your Brewery. That includes an exchange"
        in (shown(game, "pile cannon").text)
    )
    assert "It costs 6 beer, and you have 2 beer and 1 gold." in shown(game, "pile pigator").text


def test_an_attack_shows_its_totals_first():
    game = play(position(hands=["pigator", "beer"]), "attack p2 town-hall", "send pigator")
    assert "5 strength against 3 defense Enough, unless it is defended." in shown(game).text


def test_a_raid_is_still_on_the_table_when_its_victim_moves():
    game = play(strike(position(hands="pigator"), "p2 town-hall", "pigator"), "end")
    assert "Red damaged White's Town Hall 1, strength 5 against defense 3." in shown(game).text


@pytest.mark.parametrize("setup", ["base", "ragnarok", "total-guild-war", "spark-of-magic", "gods"])
def test_every_legal_move_can_be_clicked(setup):
    game, rng = vikinglib.new_game(GAME, None, 2, setup=setup, scenario=True), random.Random(1)
    for number, _ in enumerate(play_out(game, [vikinglib.bot("easy", 1)] * 4)):
        if not game.is_over and number < 60 and rng.random() < 0.1:
            controls = shown(game).controls
            for pick in [control.args[0] for control in controls if control.action == "pick"]:
                controls += shown(game, pick).controls
            assert set(game.legal_moves()) <= {c.args[0] for c in controls if c.action == "move"}


def choice(game, level="hard"):
    return vikinglib.bot(level, 0).choose(game.view(game.to_move))


def test_a_bot_spreads_its_units():
    game = position(hands="bone-crusher viking-warrior*2", villages=["", "brewery"], path="")
    while game.to_move == 0:
        game.play(choice(game))
    assert clan(game).vp == 3


def test_a_bot_defends_with_the_least_that_holds_and_not_in_vain():
    game = position(hands=["bone-crusher pigator*2", "cannon sheep-cannon"])
    assert choice(strike(game.copy(), "p2 town-hall", "bone-crusher")) == "defend cannon"
    assert choice(strike(game, "p2 town-hall", "bone-crusher", "pigator", "pigator")) == "pass"


def test_hard_beats_random():
    match = Series(GAME, ["hard", "random"])
    assert [match.play(number).winners for number in range(4)] == [(0,)] * 4


def test_the_move_panel_asks_for_an_order_a_purchase_with_a_loan_and_more_defense():
    game = position(hands="resurrection", decks="", discards="thor").then("play resurrection")
    assert "Drawing will shuffle your discards" in shown(game).text
    assert "First: take 1 discarded card into your hand" in shown(game).text
    game = position(4, "guild-war", hands=["gold", "", "gold"], villages="guild-tower-1")
    assert "It is lent only for a payment" in shown(game, "hand lent-gold").text
    page = shown(play(game, "play lent-gold"))
    assert "What do you pay for with Gold (borrowed)?" in page.text
    assert set(game.legal_moves()) == {c.args[0] for c in page.controls if c.action == "move"}
    game = position(hands=["bone-crusher", "cannon chicken-tower"])
    play(strike(game, "p2 town-hall", "bone-crusher"), "defend cannon")
    assert "It holds. You may still add more." in shown(game).text
    assert "Add no more" in shown(game).text


def test_a_bot_spends_the_gold_that_it_borrows():
    game = position(4, "guild-war", hands=["gold", "", "gold"], villages="guild-tower-1", first=1)
    assert choice(game) == "play lent-gold"
    assert choice(play(game, "play lent-gold")).startswith(("buy", "build"))
