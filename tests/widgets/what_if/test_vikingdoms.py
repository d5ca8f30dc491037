import pytest

from tests.support.what_if import cited, refereed, visit

GAME = "vikingdoms"


def test_the_golden_rule_leaves_one_move_and_refuses_another():
    visitor = refereed(GAME)
    assert "Red has 1 legal move" in visitor.text and "The golden rule:" in visitor.text
    visitor.press("move", "a1")
    assert "You can lead a raid from b2." in visitor.text


def test_freya_lifts_it():
    visitor = refereed(GAME, "a1", freya="village-a")
    assert "Red placed a Viking on a1." in visitor.text


def test_a_raid_is_settled_in_order():
    visitor = refereed(GAME, "b2-b4/2", "take village-b", "ally volund", "under village-a")
    assert cited(visitor) == [
        *("height-2", "golden-rule", "raid", "raid-order", "prisoners"),
        *("ally", "volund", "ally-home", "victory", "disband", "after-raid"),
    ]
    assert "Nobody has won. White moves next." in visitor.text
    assert "Red holds 2 tiles, 5 coins, 1 prisoner and Völund." in visitor.text


def test_a_triple_beats_coins():
    tiles = {"red": ["village-a", "village-c", "port-a"], "island": ["village-b", "marketplace"]}
    white = ["workshop", "farm", "port-b"]
    visitor = refereed(GAME, "b2-b4/2", "take village-b", white=white, **tiles)
    assert "Red wins the game." in visitor.text and "triple-beats-coins" in cited(visitor)


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({"lockup_1": 10}, "only 12 Vikings, but Red has 13"),
        ({"white": ["village-a"]}, "One tile is in two places: the village"),
        ({"white": []}, "Give each player a tile"),
        ({"island": ["farm"]}, "An island has two tiles"),
        ({"red": ["farm", "port-a", "port-c", "village-a", "village-c"]}, "only one riot"),
        ({"red": ["village-a", "village-c", "village-d"]}, "Red has 3 villages"),
        ({"last_from": "a1", "last_to": "d3"}, "that troop would be higher"),
        ({"last_from": "a1", "last_to": "b4"}, "A troop of 1 steps one square"),
        ({"last_from": "b4", "last_to": "b4"}, "A move ends on another troop"),
    ],
)
def test_an_impossible_situation_is_named_with_its_cause(answers, cause):
    text = visit(GAME, **answers).text
    assert "This cannot happen." in text and cause in text


def test_the_last_move_bans_its_reverse():
    board = {"b2": ["r"], "b3": ["w", "r"]}
    visitor = refereed(GAME, board=board, last_from="b2", last_to="b3")
    assert visitor.controls("move", "b3-b2/2") and not visitor.controls("move", "b3-b2/1")
