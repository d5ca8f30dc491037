from functools import cache
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import vikinglib
from tests.scoring.support import assert_scores, cases, named, quick

GAME = "spoils-of-war"
TYPES = [
    ["Crown", "Armband", "Ring", "Pendant"],
    ["Battle Ax", "Broadsword", "Great Spear", "Longbow"],
    ["Helmet", "Chain Mail", "Shield", "Bracers"],
    ["Mountain Dragon", "Fire Dragon", "Storm Dragon", "Sea Dragon"],
]
ITEMS = [item for items in TYPES for item in items]


@cache
def best_sets(cards):
    """Try every way of taking sets out of one type's cards."""
    best = 0
    for size, gold in ((3, 6), (4, 12)):
        for group in combinations(sorted(set(cards)), size):
            rest = list(cards)
            for item in group:
                rest.remove(item)
            best = max(best, gold + best_sets(tuple(rest)))
    return best


def brute_total(player):
    faces = [
        name for card in player["treasures"] for name in (card["item"], card.get("as")) if name
    ]
    piles = [sorted(name for name in faces if name in items) for items in TYPES]
    total = player["gold"] + sum(card["value"] for card in player["treasures"])
    total += sum(best_sets(tuple(pile)) for pile in piles)
    piles.append([name for name in faces if name not in ITEMS])
    while all(piles):
        total, piles = total + 8, [pile[1:] for pile in piles]
    return total


def stash(*items, gold=0):
    cards = [item if isinstance(item, dict) else {"item": item, "value": 1} for item in items]
    return {"gold": gold, "treasures": cards}


def score(*players):
    return vikinglib.score(GAME, {"players": named(players)})


@pytest.mark.rules("sets", "hoard", "total", "ties")
@quick
@given(st.integers(3, 10), st.booleans(), st.randoms(use_true_random=True))
def test_agrees_with_brute_force_in_any_order(count, level, rng):
    def card():
        if rng.random() < 0.1:
            return {"item": "Loki's Gold", "value": 1, "as": rng.choice([*ITEMS, None])}
        item = rng.choice([*ITEMS, *TYPES[0] * 3, "Artifact", "Huginn"])
        return {"item": item, "value": rng.randint(1, 3)}

    sizes = (3, 4) if level and rng.random() < 0.7 else (0, 24)
    players = named(stash(*(card() for _ in range(rng.randint(*sizes)))) for _ in range(count))
    for player in players:
        player["gold"] = 200 - brute_total(player) if level else rng.randint(0, 70)
    rank = {
        p["name"]: (
            brute_total(p),
            len(p["treasures"]),
            sorted(c["value"] for c in p["treasures"])[::-1],
        )
        for p in players
    }
    winners = [name for name in rank if rank[name] == max(rank.values())]
    totals = {name: key[0] for name, key in rank.items()}
    assert_scores(GAME, {"players": players}, totals, winners, rng)


@pytest.mark.rules("sets")
def test_the_rulebooks_jewelry_is_one_complete_and_one_partial_set():
    bjorn = vikinglib.score(GAME, cases(GAME)[0]["sheet"]).players[0]
    assert [line[:2] for line in bjorn.lines] == [
        ("Gold", 20),
        ("Card values", 14),
        ("Complete sets", 12),
        ("Partial sets", 6),
    ]


@pytest.mark.parametrize(
    ("items", "notes"),
    [
        (["Crown"], []),
        (["Crown", "Ring"], ["One Armband or Pendant short of a partial Jewelry set (+6)."]),
        (["Crown", "Ring", "Armband"], ["One Pendant short of a complete Jewelry set (+6)."]),
        (["Crown", "Shield", "Longbow", "Huginn"], ["One Dragon Egg card short of a hoard (+8)."]),
    ],
)
def test_near_misses(items, notes):
    assert score(stash(*items)).players[0].notes == notes


def test_an_undeclared_lokis_gold_is_only_an_artifact_and_gets_a_suggestion():
    cards = ["Shield", "Helmet", "Crown", "Sea Dragon", "Loki's Gold"]
    (player,) = score(stash(*cards)).players
    assert player.total == 5
    assert "As Battle Ax it would add 8 gold." in player.notes[0]


def test_two_lokis_golds_are_suggested_together():
    (player,) = score(stash("Crown", "Loki's Gold", "Loki's Gold")).players
    assert "As Armband and Ring it would add 6 gold." in player.notes[0]


def test_the_mirror_can_copy_lokis_gold_but_a_crown_cannot():
    mirror = {"item": "Freyja's Mirror", "value": 1, "as": "Ring"}
    assert score(stash("Crown", "Armband", mirror)).totals == {"P0": 9}
    with pytest.raises(vikinglib.InputError, match="Crown cannot count as another item"):
        score(stash({"item": "Crown", "value": 1, "as": "Ring"}))


def test_the_deciding_tiebreak_is_named():
    result = vikinglib.score(GAME, cases(GAME)[1]["sheet"])
    assert result.tiebreak == "Level on gold and cards, B's second-highest card decides: 3 to 2."
    assert "P1 had the most cards: 1 to 0" in score(stash(gold=1), stash("Ring")).tiebreak
    shared = score(stash("Ring"), stash("Crown"), stash())
    assert (shared.winners, shared.tiebreak) == (["P0", "P1"], "")


def test_more_cards_than_a_box_holds_is_a_warning_and_still_scored():
    result = score(stash(*ITEMS * 8), stash(), stash())
    assert result.totals["P0"] == 128 + 32 * 12
    assert result.warnings == ["The sheet has 128 treasure cards, but one box holds 126."]
    assert not score(stash(*ITEMS * 8), *[stash()] * 5).warnings


def test_items_are_understood_as_people_spell_them():
    assert score(stash("Battle Axe", "broadsword ", "LONG BOW", "loki’s gold")).totals == {"P0": 10}
