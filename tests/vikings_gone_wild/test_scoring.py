import pytest
from hypothesis import given
from hypothesis import strategies as st

import vikinglib
from tests.scoring.support import assert_scores, cases, named, quick
from vikinglib.vikings_gone_wild.scoring import attack_points

GAME = "vikings-gone-wild"


def score(*track, **sheet):
    return vikinglib.score(GAME, {"players": named({"vp": vp} for vp in track), **sheet})


@quick
@given(st.integers(2, 5), st.integers(0, 4), st.randoms(use_true_random=True))
def test_agrees_with_a_count_in_tenths_in_any_order(count, bonus_cards, rng):
    players = named({"vp": rng.choice([30, 30, 33])} for _ in range(count))
    names = [player["name"] for player in players]
    bonuses, spares = (
        [{"name": f"C{n}", "met_by": rng.sample(names, rng.randint(0, count))} for n in range(size)]
        for size in (bonus_cards, 3)
    )
    tenths = {player["name"]: 10 * player["vp"] for player in players}
    for card in bonuses:
        for name in card["met_by"]:
            tenths[name] += 60 // len(card["met_by"])
    level = {name for name in names if tenths[name] == max(tenths.values())}
    meeting = [level & set(card["met_by"]) for card in spares]
    winners = next((met for met in meeting if len(met) == 1), level)
    sheet = {"players": players, "bonuses": bonuses, "tiebreaks": spares}
    totals = {name: points / 10 for name, points in tenths.items()}
    assert_scores(GAME, sheet, totals, winners, rng, keep=["tiebreaks"])


def test_the_spare_card_that_decided_is_named():
    result = vikinglib.score(GAME, cases(GAME)[1]["sheet"])
    assert result.tiebreak == "A and B are level, and only B met the spare card King Pig."


def test_a_spare_card_met_by_two_of_three_leaves_all_three_tied():
    spares = [{"met_by": ["P0", "P1"]}, {"met_by": ["P2"]}]
    assert score(30, 30, 30, tiebreaks=spares).winners == ["P2"]


def test_attack_points_follow_the_table():
    assert [attack_points(n) for n in range(8)] == [0, 1, 3, 5, 7, 9, 11, 13]
    sheet = {"players": [{"name": "A", "vp": 36, "damaged": 3}, {"name": "B", "vp": 40}]}
    assert vikinglib.score(GAME, sheet).totals == {"A": 41, "B": 40}


def test_a_team_is_one_entry_with_one_share_of_a_bonus():
    result = score(40, 38, mode="2v2", bonuses=[{"met_by": ["P0", "P1"]}, {"met_by": ["P1"]}])
    assert (result.totals, result.warnings) == ({"P0": 43, "P1": 47}, [])
    assert "Enter each team once" in score(40, 40, 9, 9, mode="teams").warnings[0]


def test_a_game_short_of_the_last_round_is_scored_with_a_warning():
    assert "Nobody has reached 40 VP" in score(35, 20).warnings[0]
    assert not score(35, 20, 20).warnings


@pytest.mark.parametrize(
    ("game", "glory", "rank"),
    [
        ({}, 1, "Raider"),
        ({"flawless": True}, 2, "Warrior"),
        ({"extra_army": 1, "lower_start": 1}, 3, "Housecarl"),
        ({"extra_army": 1, "extra_objective": 1, "lower_start": 1}, 4, "Warlord"),
        ({"flawless": "yes", "extra_army": 1, "extra_objective": 1, "lower_start": 1}, 5, "Jarl"),
        ({"extra_army": 3, "extra_objective": 3}, 7, "Jarl"),
    ],
)
@pytest.mark.rules("glory")
def test_ragnarok_glory_and_rank(game, glory, rank):
    result = score(0, 0, ragnarok={"won": True, **game})
    assert (result.totals, result.winners) == ({"P0": glory, "P1": glory}, ["P0", "P1"])
    assert result.verdict.endswith(f"Rank: {rank}.")


def test_a_lost_ragnarok_has_no_glory_and_no_winner():
    result = score(0, ragnarok={"won": False, "flawless": True, "extra_army": 1})
    assert (result.totals, result.winners) == ({"P0": 0}, [])


@pytest.mark.parametrize(
    ("bonuses", "message"),
    [
        ([{"name": "Miner", "met_by": ["Olaf"]}], 'Bonus 1, met by 1: Unknown player "Olaf"'),
        ([{"name": "Miner", "met_by": ["P0", "p0"]}], '"P0" is listed twice for Miner'),
        ([{"name": "Miner"}, {"name": "miner"}], 'The card "miner" is listed twice'),
    ],
)
def test_bad_bonus_cards_are_refused(bonuses, message):
    with pytest.raises(vikinglib.InputError, match=message):
        score(40, 30, bonuses=bonuses)
