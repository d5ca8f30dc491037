import pytest
from hypothesis import given
from hypothesis import strategies as st

import vikinglib
from tests.scoring.support import assert_scores, cases, named, quick
from vikinglib.scoring import files

GAME = "viking-raiders"
HIDDEN = {"navy": "Ghost Ship", "clan": "Hidden Farm", "loot": "Buried Treasure"}


def holding(*cards, **more):
    return {category: list(cards) for category in HIDDEN} | more


def score(*players, **sheet):
    return vikinglib.score(GAME, {"players": named(players), **sheet})


@quick
@given(st.integers(2, 5), st.integers(2, 6), st.randoms(use_true_random=True))
def test_agrees_with_a_separate_referee_in_any_order(count, target, rng):
    players = named(
        {category: rng.choices([1, 2, 2, 3], k=rng.randint(2, 3)) for category in HIDDEN}
        | {"hidden": rng.sample(list(HIDDEN.values()), rng.randint(0, 1))}
        | {"ability": rng.choice([None, "Guile", "Leadership"])}
        for _ in range(count)
    )
    totals, rank = {}, {}
    for player in players:
        piles = [player[kind] + [1] * (card in player["hidden"]) for kind, card in HIDDEN.items()]
        cards = sorted((vp for pile in piles for vp in pile), reverse=True)
        totals[player["name"]] = sum(cards)
        if min(map(sum, piles)) >= target - (player["ability"] == "Guile"):
            rank[player["name"]] = (sum(cards), cards)
    level = [name for name in rank if rank[name] == max(rank.values())]
    keep = ["players"] if len(level) > 1 else []  # their order is then the last tie-break
    assert_scores(GAME, {"target": target, "players": players}, totals, level[-1:], rng, keep)


@pytest.mark.parametrize(
    ("length", "players", "target"),
    [
        ("quick", 2, 6),
        ("normal", 3, 7),
        ("long", 3, 8),
        ("quick", 4, 5),
        ("long", 5, 7),
        (None, 4, 6),
    ],
)
def test_the_length_and_the_players_set_the_target(length, players, target):
    others = [{}] * (players - 1)
    assert score(holding(*[1] * target), *others, length=length).winners == ["P0"]
    assert score(holding(*[1] * (target - 1)), *others, length=length).winners == []


def test_a_target_that_contradicts_the_length_is_refused():
    with pytest.raises(vikinglib.InputError, match="A long game goes to 8"):
        score({}, {}, length="long", target=6)


def test_each_player_is_told_what_they_lack():
    assert vikinglib.score(GAME, cases(GAME)[0]["sheet"]).players[0].notes == [
        "Still lacks 1 Loot."
    ]
    guileful = score(holding(3, ability="guile", loot=[3, 3]), {}, target=6).players[0]
    assert guileful.notes[0] == "Still lacks 2 Navy and 2 Clan."


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ((3, 3, 1), (3, 3), "P0 had the most VP in all."),
        ((3, 3), (2, 2, 2), "P0 had the most 3-VP cards."),
        ((2, 2, 2), (2, 2, 1, 1), "P0 had the most 2-VP cards."),
        ((3, 3), (3, 3), "P1 started last."),
    ],
)
def test_the_deciding_tiebreak_is_named(first, second, reason):
    assert score(holding(*first), holding(*second), target=6).tiebreak.endswith(reason)


def test_the_arctic_clan_can_win_but_loses_the_last_tiebreak():
    clan = holding(3, 3, name="Arctic Clan")
    assert score({}, {}, clan, length="quick").winners == ["Arctic Clan"]
    result = score(holding(3, 3), {}, clan, length="quick")
    assert (result.winners, result.tied, result.warnings) == (["P0"], [], [])
    with pytest.raises(vikinglib.InputError, match="has no hand"):
        score({}, {}, {**clan, "hidden": ["Ghost Ship"]})


def test_cards_that_no_box_has_are_warned_of_and_scored():
    result = score({"navy": [5], "hidden": ["Ghost Ship"]}, {"hidden": ["ghost ship"]})
    assert result.totals == {"P0": 6, "P1": 1}
    assert len(result.warnings) == 2


def test_a_stopped_game_goes_to_the_best_weakest_category():
    players = [
        {"name": "A", "navy": [3, 3], "clan": [3, 3], "loot": [1]},
        {"name": "B", "navy": [2], "clan": [2], "loot": [2]},
    ]
    assert vikinglib.score("viking-raiders", {"players": players}).winners == []
    result = vikinglib.score("viking-raiders", {"stopped": True, "players": players})
    assert result.verdict == "B wins a stopped game with the best weakest category: 2 VP."
    csv = files.to_table(GAME, {"stopped": True, "players": players}).to_csv()
    assert vikinglib.score(GAME, files.read_sheet(GAME, csv)).winners == ["B"]
