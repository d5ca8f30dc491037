"""What the bots must get right, and the explore page's measurements."""

import pytest

import vikinglib
from tests.support.raiders import CHIEFS, ONE_LOOT_SHORT, RAID
from vikinglib.bots.arena import Series
from vikinglib.viking_raiders.bots.trials import raid_odds, raids_in_game, wins_with_gift
from vikinglib.viking_raiders.game import position

every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def choices(game, level):
    return {vikinglib.bot(level, seed).choose(game.view(game.to_move)) for seed in range(6)}


@every_level
def test_the_last_berserker_is_kept_for_a_raid_that_would_win(level):
    hands, tables = ["spring-raid", "berserker"], [ONE_LOOT_SHORT, "fleet cache"]
    assert choices(position(RAID, hands=hands, tables=tables), level) == {"pass"}
    winning = position("play spring-raid p2 loot", hands=hands, tables=tables)
    assert choices(winning, level) == {"berserker"}


@every_level
def test_a_bystander_stops_a_winning_raid_too(level):
    hands, tables = ["spring-raid", "", "berserker"], [ONE_LOOT_SHORT, "cache"]
    game = position("play spring-raid p2 loot", players=3, hands=hands, tables=tables)
    assert choices(game, level) == {"berserker"}


@every_level
def test_a_winning_raid_with_fenrir_gets_both_berserkers(level):
    hands, tables = ["spring-raid fenrir", "berserker berserker"], [ONE_LOOT_SHORT, "fleet cache"]
    assert choices(position(f"{RAID} fenrir", hands=hands, tables=tables), level) == {"pass"}
    game = position("play spring-raid p2 loot fenrir", hands=hands, tables=tables)
    for _ in range(2):
        assert choices(game, level) == {"berserker"}
        game.play("berserker")
    assert game.state.raid is None


@every_level
def test_the_last_berserker_is_traded_only_for_a_win(level):
    hands = ["gold wood berserker"]
    assert choices(position(hands=hands), level) == {"end"}
    assert "buy cache" in choices(position(hands=hands, tables=[ONE_LOOT_SHORT]), level)


def test_a_bot_defends_its_own_winning_card():
    hands = ["odins-favour berserker", "berserker"]
    game = position("play odins-favour cache", "berserker", hands=hands, tables=[ONE_LOOT_SHORT])
    assert choices(game, "normal") == {"berserker"}


def test_a_bot_hires_all_that_it_can_against_a_winning_raid():
    hands, tables = ["spring-raid", "wood gold"], [ONE_LOOT_SHORT, "cache"]
    game = position("play spring-raid p2 loot", "pass", hands=hands, tables=tables, chiefs=CHIEFS)
    assert choices(game, "normal") == {"hire 2"}


def test_a_bot_trades_spare_items_to_win():
    game = position(hands=["gold"], tables=[f"{ONE_LOOT_SHORT} karvi longhouse"])
    while game.to_move == 0 and len(game.history) < 6:
        game.play(vikinglib.bot("normal", 0).choose(game.view(0)))
    assert game.winners == [0]


def test_normal_beats_random():
    match = Series("viking-raiders", ["normal", "random"])
    assert [match.play(number).winners for number in range(4)] == [(0,)] * 4


def test_the_odds_that_the_explore_page_draws():
    assert [raid_odds(cards) for cards in (1, 8)] == [0.5, 0.5]
    assert [raid_odds(cards, leadership=True) for cards in (1, 2, 3)] == [1 / 2, 2 / 3, 3 / 5]
    assert [raid_odds(cards, mercenaries=1) for cards in (1, 2)] == [1 / 3, 2 / 5]


def test_the_explore_pages_games():
    raids = raids_in_game(0) + raids_in_game(1)
    assert raids and all(raid["cards"] >= 1 and 1 <= raid["vp"] <= 3 for raid in raids)
    assert {wins_with_gift(seed, "leadership") for seed in range(10)} == {True, False}
