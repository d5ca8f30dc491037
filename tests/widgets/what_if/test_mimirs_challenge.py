import pytest

from tests.support.what_if import cited, exercise_of, refereed, visit

GAME = "mimirs-challenge"
RING = {"scope": "ring"}


def test_the_rulebooks_majority_before_a_tie():
    visitor = refereed(GAME)
    verdict = (
        "Vikings in Midgard: Blue 1, Red 2 and White 2. Blue picks. Nothing for Red and White."
    )
    assert verdict in visitor.text and {"majority", "ties", "staying"} <= {*cited(visitor)}
    assert "Left in Midgard: the wood worth 2, 2 Vikings of Red's and 2 Vikings of" in visitor.text


def test_the_rulebooks_two_tied_groups():
    pieces = ["red:double", "blue:double", "white:single", "green:single"]
    text = refereed(GAME, players=4, pieces_0=pieces, order="white blue green red").text
    assert "Blue, then Red picks. Nothing for White and Green." in text


def test_the_rulebooks_sharing_of_niflheim_and_midgard():
    niflheim = {"realm_0": "niflheim", "pieces_0": ["red:single", "white:single"]}
    midgard = {"pieces_1": ["blue:single", "blue:single", "red:single"]}
    treasures = {"treasures_0": ["hide-1"], "treasures_1": ["wood-2", "metal-4"]}
    text = refereed(GAME, **RING, **niflheim, **midgard, **treasures).text
    assert "Nobody picks." in text and "Left in Niflheim: the hide worth 1," in text
    assert "Blue's Viking carried home the metal worth 4" in text
    assert "Red's Viking carried home the wood worth 2" in text
    assert "Left in Midgard: 1 Viking of Blue's." in text


def test_the_rulebooks_action_phase():
    """Its purple is Red here, and its green is White."""
    realms = {
        "realm_1": "niflheim",
        "treasures_0": ["metal-4"],
        "pieces_0": ["red:single", "white:single", "blue:valkyrie"],
        "treasures_1": ["hide-1"],
        "pieces_1": ["red:wyrm", "red:single", "blue:single", "blue:single", "white:raven"],
        "treasures_2": ["wood-2"],
        "pieces_2": ["red:raven"],
    }
    wyrm = ("use wyrm", "step midgard", "scare p2 single niflheim", "scare p3 valkyrie niflheim")
    valkyrie = ("use valkyrie", "step midgard", *["pull single niflheim"] * 2)
    moves = (*wyrm, *valkyrie, "pass", "order 1", "use raven", "carry wood-2 midgard", "order 3")
    text = refereed(GAME, *moves, **RING, **realms, phase="action", order="red blue white").text
    assert "Vikings in Midgard: Blue 2 and Red 1. Blue, then Red picks." in text
    assert "Vikings in Niflheim: White 1 and Red 1. Nobody picks." in text


def test_a_pick_that_is_declined_leaves_enough_for_the_tied():
    moves = ("decline", "take wood-2 double", "take metal-4 single")
    assert "Red, then White picks. Nothing for Blue." in refereed(GAME, *moves, picks="asked").text


@pytest.mark.parametrize("round", [1, 3])
@pytest.mark.parametrize("difficulty", ["normal", "easier"])
def test_what_is_left_leaves_out_the_next_deal(difficulty, round):
    answers = {"treasures_0": ["gem-3"], "pieces_0": ["red:single", "white:single"]}
    text = refereed(GAME, difficulty=difficulty, round=round, **answers).text
    assert "Left in Midgard: the gem worth 3, 1 Viking" in text and text.count("Left in") == 1
    assert "Red and White were tied" in text


def test_a_pick_makes_an_exercise():
    assert exercise_of(refereed(GAME, picks="asked"), "decline").right_moves() == ["decline"]


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({"treasures_0": ["wood-1", "metal-1", "hide-1", "gem-1"]}, "All four materials"),
        ({"round": 1, "treasures_0": ["wood-1"] * 4}, "1 more wood than has been dealt"),
        ({"round": 1, "pieces_0": ["red:single"] * 6}, "can have placed only 5"),
        ({"round": 1, "loot_0": ["wood-1"]}, "nobody has won a treasure yet"),
        ({"pieces_0": ["red:double"] * 4}, "Red's army has no double left"),
        ({"hand_0": ["mjolnir"], "hand_1": ["mjolnir"]}, "only one Mjölnir"),
        (
            {**RING, "difficulty": "easier", "phase": "action", "pieces_0": ["red:raven"]},
            "no raven left",
        ),
    ],
)
def test_an_impossible_situation_is_named_with_its_cause(answers, cause):
    text = visit(GAME, **answers).text
    assert "This cannot happen." in text and cause in text
