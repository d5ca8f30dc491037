"""The bots find what a scene plainly offers."""

import vikinglib
from tests.support.games import play
from vikinglib.bots.arena import Series
from vikinglib.mimirs_challenge.bots.trials import haul, stands
from vikinglib.mimirs_challenge.game import position


def choice(game, level="hard"):
    return vikinglib.bot(level, 1).choose(game.view(game.to_move))


def finish_turn(game):
    seat = game.to_move
    while game.to_move == seat:
        game.play(choice(game))
    return game


def test_hard_values_a_material_by_its_own_artifacts():
    def pick(hand, level):
        layout = {"midgard": "gem-2 hide-1 red:1", "loot": ["hide-1 hide-1"], "hands": [hand]}
        return choice(position("sharing", round=3, **layout), level)

    assert pick("gambanteinn gleipnir laeding hrotti", "hard") == "take hide-1 single"
    assert pick("gambanteinn gleipnir laeding hrotti", "easy") == "take gem-2 single"
    assert pick("gambanteinn mistilteinn laeding hrotti", "hard") == "take gem-2 single"


def test_hard_drafts_the_card_that_it_can_make():
    held = {"loot": ["gem-1 gem-1 gem-1"], "hands": ["hrotti gleipnir mjolnir"]}
    game = position("draft", round=3, row="laeding odrerir", **held)
    assert choice(game) == "draft odrerir"


def test_hard_wins_the_rich_realm_with_its_last_piece():
    game = position(round=3, turns=[1], order="white red", helheim="gem-4 white:1", midgard="gem-1")
    assert choice(play(game, "place single vanaheim")) == "place double helheim"


def test_the_wyrm_finds_a_step_and_two_scares():
    game = position("action", midgard="gem-4 red:1 white:1,1", niflheim="red:wyrm")
    assert finish_turn(game).state.strengths("midgard") == [1, 0]


def test_the_valkyrie_leaves_a_three_way_tie():
    game = position("action", 3, midgard="gem-4 red:1,1 white:2 blue:2", niflheim="red:valkyrie")
    assert finish_turn(game).state.strengths("midgard") == [1, 2, 2]


def test_the_raven_brings_a_rivals_treasure_home():
    game = position("action", midgard="gem-4 red:raven white:1", helheim="red:1")
    assert choice(play(game, choice(game))) == "carry gem-4 helheim"


def test_normal_beats_random():
    match = Series("mimirs-challenge", ["normal", "random"])
    assert [match.play(number).winners for number in range(6)] == [(0,)] * 6


def test_one_viking_fewer_helps_only_the_tied_and_never_with_two_players():
    assert (haul([1, 2, 2], [4, 2]), haul([2, 2, 2], [4, 2])) == (4, 0)
    rows = [row for players in (2, 4) for seed in range(6) for row in stands(seed, players)]
    assert {(row["players"], row["tied"]) for row in rows if row["gain"] > 0} == {(4, True)}


def test_hard_scares_away_a_raven_that_would_rob_it():
    layout = {"midgard": "gem-4 red:1,wyrm white:raven", "helheim": "white:1"}
    game = finish_turn(position("action", round=3, **layout))
    assert game.state.elites(1)["raven"] != "midgard"
