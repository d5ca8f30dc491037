import pytest

from tests.support.what_if import cited, exercise_of, refereed, visit

GAME = "spoils-of-war"
# Three players' usual cups hold six 4s between them.


def test_the_bid_holds_on_exactly_that_many():
    visitor = refereed(GAME, stake_2=20)
    assert "The Declarer’s side wins: the bid was six 4s, and the dice show six 4s" in visitor.text
    assert "Blue is Chief." in visitor.text
    assert "The picking order: Blue (bet 20), then Red (bet 10)." in visitor.text
    assert cited(visitor)[:5] == ["show-bets", "show-dice", "at-least", "pay", "new-chief"]


def test_the_rulebooks_example():
    """Lief bids five 3s and Hildr challenges. Olaf sides with her, and Lance with him."""
    cups = ("33111111", "31111111", "31111111", "33111111")
    answers = {f"dice_{seat}": list(cup) for seat, cup in enumerate(cups)}
    bets = {"stake_0": 5, "stake_1": 20, "side_2": "challenger"}
    text = refereed(GAME, players=4, quantity=5, face=3, **answers, **bets).text
    assert "White lost 20 gold. Blue lost 10 gold." in text
    assert "Green is Chief." in text and "Green (bet 10), then Red (bet 5)." in text


def test_the_two_tie_breaks_differ():
    sides = {"side_0": "challenger", "side_3": "challenger", "side_4": "challenger"}
    stakes = {"stake_2": 5, "stake_3": 5, "stake_4": 20, "stake_0": 20}
    text = refereed(GAME, players=5, bidder=1, quantity=20, **sides, **stakes).text
    assert "Yellow (bet 20), then Red (bet 20), then Blue (bet 5), then Green (bet 5)." in text


def test_lokis_die_saves_a_bid():
    answers = {"quantity": 7, "down_0": ["Loki's Die"]}
    assert "Challenger’s side wins" in refereed(GAME, "pass", **answers).text
    visitor = refereed(GAME, "use lokis-die", "turn 1 to 4", **answers)
    assert "Declarer’s side wins" in visitor.text and "lokis-die" in cited(visitor)


@pytest.mark.parametrize(("extra", "side"), [("441111", "Declarer"), ("411111", "Challenger")])
def test_megingjord_rolls_what_the_table_rolled(extra, side):
    answers = {"quantity": 8, "down_0": ["Megingjord"], "extra": list(extra)}
    assert f"{side}’s side wins" in refereed(GAME, "use megingjord", **answers).text


def test_bidding_can_go_on():
    visitor = refereed(GAME, "challenge", at="bid")
    assert "White challenged Red's six 4s." in visitor.text and "place your bet" in visitor.text


@pytest.mark.parametrize("bid", ["bid 21x3", "bid 30x6"])
def test_an_exercise_may_ask_for_a_high_bid(bid):
    assert exercise_of(refereed(GAME, at="bid"), bid).solution == [bid]


def test_a_raven_allows_one_more_die():
    dice = list("1" * 11)
    assert "cannot happen" not in visit(GAME, dice_0=dice, up_0=["Huginn"]).text
    assert "Red has 11 dice, not 10." in visit(GAME, dice_0=dice, down_0=["Huginn"]).text


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({"dice_1": []}, "White has 0 dice, not 10."),
        ({"quantity": 31}, "with 30 dice in play"),
        ({"stake_2": 3}, "Blue: A bet of 3 is too small."),
        ({"gold_1": 7}, "White: You have only 7 gold."),
        ({"down_0": ["Norn Orb"]}, "no spare Norn Orb"),
        ({"spoils": ["Ring"]}, "There are 7 cards to be won."),
        ({"round": 1, "up_0": ["Ring"]}, "In round 1"),
        ({"step_bidding": True, "quantity": 2}, "With optional step bidding"),
    ],
)
def test_an_impossible_situation_is_named_with_its_cause(answers, cause):
    text = visit(GAME, **answers).text
    assert "This cannot happen." in text and cause in text
