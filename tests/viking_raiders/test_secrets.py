"""Hidden facts change nothing that another seat is shown."""

import random
from collections import Counter

import pytest

import vikinglib
from tests.support.games import play, random_play
from tests.support.raiders import CHIEFS, ONE_LOOT_SHORT, RAID, unopposed
from vikinglib.viking_raiders.game import position
from widgets.table.drawing import draw


def shown(game, seat):
    return game.to_move, game.view(seat), game.log(seat), draw(game.view(seat))


@pytest.mark.parametrize("seat", [0, 2, None])
@pytest.mark.parametrize("secret", ["berserker", "fenrir", "ghost-ship"])
def test_a_raid_looks_the_same_whatever_the_defender_holds(seat, secret):
    games = [
        position(
            RAID, players=3, hands=["spring-raid", held, "wood"], tables=["", "karvi"], pile="gold"
        )
        for held in (secret, "stone")
    ]
    for move in ("pass", "pass", "pass", "pick 1"):
        assert shown(games[0], seat) == shown(games[1], seat)
        for game in games:
            game.play(move)
    assert shown(games[0], seat) == shown(games[1], seat)


def test_the_piles_an_offering_and_a_basket_stay_hidden():
    games = [
        position(
            "offer",
            hands=["wood"],
            chiefs=CHIEFS,
            pile=f"{card} gold gold",
            supply=top,
            has_drawn=False,
        )
        for card, top in (("vikings", "fleet"), ("cornucopia", "ragnarok"))
    ]
    for moves in (
        ("keep vikings", "keep cornucopia"),
        ("buy karvi by-hand",) * 2,
        ("spend vikings", "spend wood"),
    ):
        assert shown(games[0], 1) == shown(games[1], 1)
        for game, move in zip(games, moves, strict=True):
            game.play(move)
    assert shown(games[0], 1) == shown(games[1], 1)


def test_only_the_two_players_see_what_a_skirmish_takes():
    games = [
        unopposed(position(players=3, hands=["skirmish", card]), "play skirmish p2")
        for card in ("wood", "berserker")
    ]
    assert shown(games[0], 2) == shown(games[1], 2)
    assert games[1].view(1).facts.hands[0] == ("berserker",)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_never_pauses_over_a_reaction(level):
    game = position(RAID, hands=["spring-raid", "berserker fenrir"], tables=["", "karvi"])
    for moment in (game, play(game.copy(), "pass")):
        assert list(vikinglib.bot(level, 0).think(moment.view(1))) == []


@pytest.mark.rules("asking")
def test_nobody_is_asked_once_every_berserker_is_discarded():
    game = position(
        "play odins-favour fleet", hands=["odins-favour", "wood"], discards="berserker " * 4
    )
    assert game.state.tables[0] == ("fleet",)


def test_a_rivals_hidden_vp_is_not_on_the_tracks():
    hidden, plain = (
        position(hands=["", card], tables=["", ONE_LOOT_SHORT]) for card in ("ghost-ship", "wood")
    )
    assert shown(hidden, 0) == shown(plain, 0) and shown(hidden, 1) != shown(plain, 1)


def test_what_a_seat_knows_of_other_hands_is_always_true():
    known = 0
    for seed in range(3):
        game = vikinglib.new_game("viking-raiders", 4, seed)
        for _ in random_play(game, seed, 500):
            seat = random.Random(len(game.history)).choice([0, 1, 2, 3, None])
            for holder, cards in enumerate(game.view(seat).facts.hands):
                assert Counter(cards) <= Counter(game.state.hands[holder])
                known += bool(cards) and holder != seat
    assert known > 20


@pytest.mark.parametrize("card", ["night-raid", "plunder-raid"])
@pytest.mark.parametrize("pick", ["pick 1", "pick 2"])
@pytest.mark.rules("hidden-safe")
def test_no_raid_touches_or_tells_of_the_defenders_hand(card, pick):
    games = [
        position(players=3, hands=[card, held, ""], tables=["", "longhouse"], pile="gold")
        for held in ("ghost-ship", "wood")
    ]
    for game in games:
        play(game, f"play {card} p2 clan", "pass", "pass", pick)
    assert [game.state.hands[1] for game in games] == [("ghost-ship",), ("wood",)]
    assert all(shown(games[0], seat) == shown(games[1], seat) for seat in (0, 2, None))


@pytest.mark.parametrize(
    ("before", "paying"),
    [
        ((), ("buy karvi by-hand", "spend wood")),
        ((), ("buy black-market by-hand", "spend wood")),
        (("play spring-raid p2 navy", "pass"), ("hire 2 by-hand", "spend wood")),
    ],
)
def test_the_others_see_nothing_of_a_payment_until_it_is_complete(before, paying):
    hands = ["spring-raid wood vikings gold", "wood stone food"]
    game = position(*before, hands=hands, tables=["", "karvi"], chiefs=CHIEFS)
    others = (1 - game.to_move, None)
    at_first = [shown(game, seat) for seat in others]
    for move in (*paying, "cancel"):
        game.play(move)
        assert [shown(game, seat) for seat in others] == at_first
