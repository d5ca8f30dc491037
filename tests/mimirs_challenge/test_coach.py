"""Reasons with the right numbers, winning chances, and what decisions cost."""

import random
from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from tests.support.games import play, random_play, variants
from vikinglib.coach.hints import reason_for
from vikinglib.engine.work import finish
from vikinglib.mimirs_challenge.bots import card_worth
from vikinglib.mimirs_challenge.coach import COACH, odds
from vikinglib.mimirs_challenge.components import PACKS, components
from vikinglib.mimirs_challenge.game import RULESET, position
from vikinglib.mimirs_challenge.scoring import best_plan
from widgets.mimirs_challenge.table import describe

NAMES = ["Red", "White", "Blue", "Green"]


def reason(game, move):
    return reason_for(game.view(game.to_move), move, NAMES)


def costs(game, *moves):
    chances = finish(COACH.weigh(game.view(game.to_move), moves, 40, random.Random(0)))
    return [max(chances.values()) - chances[move] for move in moves]


def test_a_viking_has_the_odds_of_beating_a_face_down_piece():
    # Of White's 14 pieces, 3 are elites, 8 singles and 3 doubles. A tie for one treasure fails.
    game = position(midgard="gem-4 white:wyrm?")
    assert reason(game, "place double midgard") == (
        "You would have 2 Vikings there against 1 face-down piece. If hidden pieces are random "
        "and nothing else changes, your chance of first go at the gem worth 4 goes from 0% to 79%."
    )
    assert reason(game, "place single midgard").endswith("from 0% to 21%.")


def test_the_odds_agree_with_every_way_to_draw_the_hidden_pieces():
    facts = position(midgard="gem-4 white:1,1?,2?,wyrm?", helheim="white:2,raven?").view(0).facts
    pool = [0] * 3 + [1] * 7 + [2] * 2
    draws = Counter(1 + sum(drawn) for drawn in permutations(pool, 3))
    expected = {count: Fraction(ways, draws.total()) for count, ways in draws.items()}
    assert odds.strength_odds(facts, facts.realm("midgard"), 1) == expected


def test_a_viking_against_seen_rivals_has_no_odds():
    game = position(midgard="wood-4 white:1", hands=["mjolnir"])
    assert reason(game, "place double midgard").endswith(
        "you get first go at the wood worth 4 (your Mjölnir needs wood)."
    )
    assert reason(game, "place single midgard").endswith("leaves White without a treasure there.")
    outnumbered = position(midgard="wood-4 white:2,2")
    assert reason(outnumbered, "place single midgard").endswith("you miss a treasure.")


def test_each_rival_is_counted_apart():
    game = position(players=3, midgard="gem-4 red:1 white:2 blue:1")
    assert reason(game, "place double midgard") == (
        "You would have 3 Vikings there against 2 of White's and 1 of Blue's. "
        "As things stand, you get first go at the gem worth 4."
    )


def test_a_pass_counts_ties_from_the_place_that_it_offers():
    game = position("action", midgard="gem-4 wood-1 red:1,raven white:1,raven")
    play(game, "use raven", "done")
    assert reason(game, "pass").endswith("you stand to win 4 points of treasure this round.")


def test_a_move_that_gains_nothing_yet_is_explained_by_what_follows():
    layout = {"midgard": "gem-4 red:valkyrie", "niflheim": "red:raven", "helheim": "red:1"}
    game = play(position("action", **layout), "use valkyrie")
    assert reason(game, "pull raven niflheim") == (
        "After everyone's likely next moves, this would win you the gem worth 4 in Helheim. "
        "Compared with stopping, your haul goes from 0 to 4 points."
    )


def test_a_poorer_treasure_is_not_called_a_win():
    game = position("action", midgard="gem-4 wood-1 red:1,raven")
    assert reason(play(game, "use raven"), "carry gem-4 helheim") == (
        "This would give up some treasure. If all take the richest, your haul goes from 4 to "
        "1 point."
    )


@pytest.mark.parametrize(("rival", "is_kept"), [("white:1", True), ("", False)])
def test_a_treasure_is_kept_only_from_a_rival_who_picks_there(rival, is_kept):
    layout = {"midgard": f"wood-2 gem-1 red:2 {rival}", "row": "hringhorni sviagris"}
    game = position("sharing", round=3, hands=["", "mjolnir"], **layout)
    state = game.state.copy()
    state.known = frozenset({"mjolnir"})
    assert ("keeps it from White" in reason(game.scene(state), "take wood-2 double")) == is_kept


def test_a_pick_counts_the_cards_that_must_be_flipped():
    held = {"loot": ["wood-1"], "hands": ["mjolnir hringhorni sviagris"]}
    game = position("sharing", round=3, midgard="metal-1 red:1", **held)
    assert reason(game, "take metal-1 single").endswith(
        "4 more by letting you complete Mjölnir in place of Sviagris, with 2 cards flipped."
    )


@pytest.mark.parametrize("kind", ["raven", "valkyrie", "wyrm"])
def test_a_review_names_the_elite_that_went_home(kind):
    game = play(position("action", midgard=f"gem-4 red:{kind}"), f"use {kind}")
    assert describe(game.view(0), "done") == f"Send your {kind.title()} home."


def test_a_step_is_explained_by_the_scares_that_follow():
    game = position("action", midgard="gem-4 red:1 white:1,1", niflheim="red:wyrm")
    assert reason(play(game, "use wyrm"), "step midgard") == (
        "With 2 scares from there, this would win you the gem worth 4 in Midgard. If all take the "
        "richest, your haul goes from 0 to 4 points, and White's falls from 4 to 0."
    )


def test_scaring_an_elite_is_explained_by_what_it_loses():
    game = position("action", midgard="gem-4 red:1,wyrm white:raven", helheim="white:1")
    assert "White's Raven less to gain" in reason(play(game, "use wyrm"), "scare p2 raven niflheim")


def test_a_pick_names_the_artifact_that_it_completes():
    held = {"loot": ["hide-1"], "hands": ["hringhorni"]}
    game = position("sharing", midgard="gem-2 hide-1 red:1", **held)
    assert reason(game, "take hide-1 single") == (
        "It scores 1 point, and 3 more by letting you complete Hringhorni."
    )


def test_a_last_artifact_may_be_worth_most_as_a_leaf():
    held = {"loot": ["wood-1 wood-1 metal-1"], "hands": ["mjolnir"]}
    game = position("draft", round=3, row="odrerir gleipnir", **held)
    assert reason(game, "draft odrerir").endswith(
        "Flipped as a leaf, it adds 7 to your final score."
    )


@pytest.mark.parametrize("variant", list(variants(RULESET))[2::2], ids=str)
def test_reasons_are_short_sentences_all_through_a_game(variant):
    rng = random.Random(0)
    for game in random_play(variant.new(3), 3):
        text = COACH.reason(game.view(game.to_move), rng.choice(game.legal_moves()))
        assert text[0].isupper() and text.endswith(".") and len(text) <= 260, text


def test_the_quick_count_of_artifact_points_is_exact():
    rng, cards = (
        random.Random(0),
        [card.artifact for card in components(PACKS.standard).cards.values()],
    )
    for _ in range(300):
        hand, stock = tuple(rng.sample(cards, 4)), tuple(rng.choices(range(5), k=4))
        assert (
            card_worth.expected_points(card_worth.Holding(stock, hand, "", 0))
            == best_plan(stock, hand).points
        )


def test_a_lead_counts_for_more_as_the_game_runs_out():
    chances = [COACH.estimate(position(round=n, loot=["gem-4"]).state)[0] for n in (1, 2, 3)]
    assert 0.5 < chances[0] < chances[1] < chances[2] < 1


def test_the_chance_holds_still_during_an_elites_action():
    game = position("action", round=2, midgard="gem-4 red:1 white:1,1", niflheim="red:wyrm")
    chances = []
    for move in ("use wyrm", "step midgard", *["scare p2 single niflheim"] * 2):
        chances.append(COACH.estimate(play(game, move).state)[0])
    assert chances == pytest.approx([chances[0]] * 4) and chances[0] > 0.5


def test_the_chart_foresees_the_games_last_elite():
    game = position("action", round=3, midgard="gem-4 red:1 white:1,1", niflheim="red:wyrm")
    before, after = (COACH.estimate(g.state)[0] for g in (game, play(game.copy(), "use wyrm")))
    assert before > 0.75 and after == pytest.approx(before, abs=0.01)


def test_a_wasted_elite_costs_and_the_order_of_two_pulls_does_not():
    layout = {"midgard": "gem-4 red:valkyrie white:2", "niflheim": "red:1", "vanaheim": "red:2"}
    game = play(position("action", round=3, **layout), "use valkyrie")
    one, other, idle = costs(game, "pull single niflheim", "pull double vanaheim", "done")
    assert one == other == 0 and idle > 0.5


def test_the_second_best_realm_costs_less_while_there_is_a_piece_for_the_best():
    def second_and_empty(pieces):
        game = position(round=3, turns=[pieces], midgard="gem-4", helheim="wood-2")
        return costs(game, "place double helheim", "place double vanaheim")

    second, empty = second_and_empty(5)
    assert second < 0.005 < second_and_empty(1)[0] and empty > 0.02
