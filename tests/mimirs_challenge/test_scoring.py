import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import vikinglib
from tests.scoring.support import assert_scores, cases, named, quick
from vikinglib.mimirs_challenge import scoring
from vikinglib.mimirs_challenge.calculator.arrangement import attempt, best_layout

GAME = "mimirs-challenge"
MATERIALS = ["wood", "metal", "hide", "gem"]


def brute_artifacts(player, choices=None):
    """Try every way of completing some cards and flipping the others."""
    held = Counter(treasure["material"] for treasure in player["treasures"])
    best = 0
    for uses in product(*(choices or [("complete", "leaf")] * len(player["artifacts"]))):
        made = [
            card for card, use in zip(player["artifacts"], uses, strict=True) if use == "complete"
        ]
        missing = sum((Counter(card["needs"]) for card in made), Counter()) - held
        if missing.total() <= uses.count("leaf"):
            best = max(best, sum(card["points"] for card in made))
    return best


def random_player(rng, treasures, artifacts):
    return {
        "treasures": [
            {"material": rng.choice(MATERIALS), "points": rng.randint(0, 2)}
            for _ in range(treasures)
        ],
        "artifacts": [
            {
                "needs": dict(Counter(rng.choices(MATERIALS, k=rng.randint(1, 4)))),
                "points": rng.randint(1, 7),
            }
            for _ in range(artifacts)
        ],
        "vikings_left": rng.randint(0, 1),
    }


@quick
@given(st.integers(2, 4), st.sampled_from([1, 5]), st.randoms(use_true_random=True))
def test_agrees_with_brute_force_in_any_order(count, size, rng):
    players = named(
        random_player(rng, rng.randint(0, 2 * size), rng.randint(0, size)) for _ in range(count)
    )
    totals = {
        p["name"]: sum(t["points"] for t in p["treasures"]) + brute_artifacts(p) for p in players
    }
    rank = {p["name"]: (totals[p["name"]], len(p["treasures"]), p["vikings_left"]) for p in players}
    winners = [name for name in rank if rank[name] == max(rank.values())]
    assert_scores(GAME, {"players": players}, totals, winners, rng)


@pytest.mark.parametrize("seed", range(12))
def test_the_bounds_used_for_many_cards_lose_nothing(seed):
    rng = random.Random(seed)
    player = random_player(rng, rng.randint(0, 20), 10)
    assert best_layout(player).points == brute_artifacts(player)


@quick
@given(st.randoms(use_true_random=True))
def test_a_layout_uses_each_treasure_and_leaf_once(rng):
    player = random_player(rng, 8, 5)
    layout = best_layout(player)
    slots = [slot for slots in layout.cards.values() for slot in slots]
    assert len({(slot.is_leaf, slot.source) for slot in slots}) == len(slots)
    assert not set(layout.flipped) & set(layout.cards)
    assert all(s.is_leaf or player["treasures"][s.source]["material"] == s.material for s in slots)
    for place, filled in layout.cards.items():
        assert Counter(slot.material for slot in filled) == player["artifacts"][place]["needs"]


@quick
@given(st.randoms(use_true_random=True))
def test_a_players_own_layout_agrees_with_brute_force(rng):
    player = random_player(rng, 6, 4)
    for card in player["artifacts"]:
        card["use"] = rng.choice(["complete", "leaf"])
    choices = [("leaf",) if c["use"] == "leaf" else ("complete", None) for c in player["artifacts"]]
    assert attempt(player).points == brute_artifacts(player, choices)


def test_the_rulebook_example_flips_one_leaf_and_is_decided_by_treasures():
    result = vikinglib.score(GAME, cases(GAME)[0]["sheet"])
    assert [line.points for line in result.players[0].lines] == [18, 7, 3, 5]
    assert result.players[0].lines[3].detail == "Gjallarhorn: 2 gem and 1 leaf as wood"
    assert result.players[0].notes == ["Flip Skidbladnir for 1 leaf."]
    assert result.tiebreak.endswith("had the most treasures: 8 to 7.")
    assert not result.tied
    assert result.verdict == "You win with 33 points."


def test_of_equally_good_layouts_the_one_with_fewest_leaves_is_shown():
    green = vikinglib.score(GAME, cases(GAME)[0]["sheet"]).players[1]
    assert green.lines[1].detail == "Dromi: 1 metal, 1 hide and 2 gem"


def test_the_difference_from_the_players_own_layout_is_shown():
    sheet = cases(GAME)[1]["sheet"]
    sheet["players"][0]["artifacts"][0]["use"] = "complete"
    sheet["players"][1]["treasures"] = [{"material": "gem", "points": 8}]
    result = vikinglib.score(GAME, sheet)
    assert result.totals == {"A": 14, "B": 13}
    assert "As laid out: 11 points, 3 fewer than the best." in result.players[0].notes
    assert result.verdict.endswith("As laid out, B wins with 13 points.")


def test_a_layout_that_cannot_be_paid_for_says_so():
    player = {"artifacts": [{"needs": {"gem": 2}, "points": 3, "use": "complete"}]}
    assert "lack 2 materials" in vikinglib.score(GAME, {"players": [player]}).players[0].notes[0]


def test_a_card_with_no_materials_is_not_free_points_but_can_be_a_leaf():
    cards = [{"needs": {}, "points": 7}, {"needs": {"gem": 1}, "points": 1}]
    result = vikinglib.score(GAME, {"players": [{"name": "A", "artifacts": cards}, {}]})
    assert result.totals["A"] == 1
    assert result.warnings == ["With no materials entered, A's Card 1 can only be flipped."]


def test_an_unknown_material_in_a_recipe_is_refused():
    with pytest.raises(vikinglib.InputError, match='artifact 1, needs: Unknown material "stone"'):
        vikinglib.score(GAME, {"players": [{"artifacts": [{"needs": {"stone": 1}, "points": 3}]}]})


def test_forty_artifacts_are_scored_exactly():
    # Ten pairs of gems complete ten cards. Of the other 30, each completed card takes two leaves.
    player = {
        "treasures": [{"material": "gem", "points": 0}] * 20,
        "artifacts": [{"needs": {"gem": 2}, "points": 3}] * 40,
    }
    assert vikinglib.score(GAME, {"players": [player]}).totals == {"Player 1": 60}


def test_past_the_limits_a_sheet_is_refused(monkeypatch):
    rng = random.Random(1)
    with pytest.raises(vikinglib.InputError, match="There are 51, and the limit is 50"):
        vikinglib.score(GAME, {"players": [random_player(rng, 9, 51)]})
    monkeypatch.setattr(scoring, "MAX_SEARCH_STEPS", 10)
    with pytest.raises(vikinglib.InputError, match="the limit is 10 steps"):
        vikinglib.score(GAME, {"players": [random_player(rng, 9, 40)]})


def test_a_tie_as_laid_out_asks_for_the_vikings_too():
    hides = [{"material": "hide", "points": 2}] * 2
    wasted = {"needs": {"hide": 2}, "points": 3, "use": "leaf"}
    players = [
        {"name": "A", "treasures": hides, "artifacts": [wasted]},
        {"name": "B", "treasures": hides, "vikings_left": 1},
    ]
    result = vikinglib.score(GAME, {"players": players})
    assert (result.winners, result.tied) == (["A"], ["A", "B"])
    assert "As laid out, B wins" in result.verdict
