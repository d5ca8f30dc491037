"""Our source prints no worked attack, so these follow its tables and rules."""

import pytest

from tests.support.what_if import cited, exercise_of, page_of, refereed, visit
from vikinglib.vikings_gone_wild.setups import SETUPS

GAME = "vikings-gone-wild"
# As usual, Red sends its strongest unit at White's Gold Container, which has defense 3.
WALLED = {"setup": "fortress", "walls_1_gold-container": 2}


@pytest.mark.parametrize(("count", "points"), [(1, 1), (2, 3), (3, 5), (7, 13)])
def test_the_table_of_attack_points(count, points):
    village = {"hall_1": 3, "village_1": ["brewery", "gold-factory", "drakkar"] * 3}
    sent = {f"sent_{n}": ["pigator" if n % 3 == 0 else "elf-archer"] for n in range(1, count + 1)}
    visitor = visit(GAME, attacks=count, vp_0=20, **village, **sent)
    visitor.press("tab", "referee")
    assert f"Red earns {points} VP, and has {20 + points}." in visitor.text


def test_equal_strength_wins_and_loots():
    visitor = refereed(GAME, sent_1=["bone-crusher"])
    assert "strength 3 against defense 3. Red looted 1 gold." in visitor.text
    assert "stand-in values for Bone Crusher and Gold Container" in visitor.text


def test_a_defense_scores_for_each_unit_and_for_being_total():
    visitor = refereed(GAME, sent_1=["elf-archer"] * 2, guards_1=["cannon"])
    assert "Red damages no building." in visitor.text and "White earns 3 VP" in visitor.text
    assert {"repelled", "total-defense"} <= {*cited(visitor)}


def test_a_defense_card_stays_and_a_token_does_not():
    towers = {"setup": "total-war", "village_1": ["boost-tower"], "attacks": 2}
    first = {"sent_1": ["bear-rider-2"], "guards_1": ["defense-token", "cannon"]}
    second = {"aim_2": "p2 boost-tower", "sent_2": ["bear-rider-2", "attack-token", "attack-token"]}
    text = refereed(GAME, **towers, **first, **second, village_0=["forge"] * 2).text
    assert "strength 4 against defense 7" in text and "strength 6 against defense 6" in text


def test_a_wall_is_broken_first_or_flown_over():
    wall = {"aim_1": "p2 gold-container wall", "sent_1": ["wall-breaker"]}
    text = refereed(GAME, **WALLED, **wall).text
    assert "Red broke the wall" in text and "White earns 1 VP" in text
    behind = {"attacks": 2, "aim_2": "p2 gold-container", "sent_2": ["pigator"]}
    assert "Red earns 1 VP" in refereed(GAME, **WALLED, **wall, **behind).text
    assert "flying" in cited(refereed(GAME, **WALLED, sent_1=["fairy"] * 2))


def test_curses_leave_a_defense_of_one():
    cursed = {"setup": "spark-of-magic", "curses_1_gold-container": 5, "sent_1": ["viking-warrior"]}
    assert "strength 1 against defense 1" in refereed(GAME, **cursed).text


def test_a_favor_is_chosen_before_the_outcome():
    visitor = refereed(GAME, vp_0=4)
    assert "The outcome" not in visitor.text
    visitor.press("move", page_of(visitor).hearing.game.legal_moves()[0])
    assert "Red earns 1 VP, and has 5." in visitor.text and "favors" in cited(visitor)


def test_the_last_turn_of_a_round_is_judged_before_the_table_is_cleared():
    assert "Red damages 1 building of White's" in refereed(GAME, first=1).text


def test_a_teammates_card_is_borrowed_and_thor_strengthens_warriors():
    lent = {"setup": "guild-war", "hand_2": ["pigator"], "sent_1": ["lent-pigator"]}
    assert "borrow" in cited(refereed(GAME, **lent))
    thor = {"setup": "gods", "god_0": "god-thor", "master_0": 3, "sent_1": ["thors-warrior"]}
    assert "Viking Warrior: strength 4" in refereed(GAME, **thor).text


@pytest.mark.parametrize("setup", [setup for setup in SETUPS if setup != "ragnarok"])
def test_each_set_up_has_a_usual_attack_and_plays_on(setup):
    visitor = refereed(GAME, setup=setup)
    assert "Red damages 1 building" in visitor.text
    visitor.click("Play on as")
    assert page_of(visitor).practice.game.legal_moves()


def test_a_turn_that_goes_on_makes_an_exercise():
    visitor = refereed(GAME, attacks=0, ends=False, hand_0=["pigator"])
    assert exercise_of(visitor, "attack p2 drakkar").right_moves() == ["attack p2 drakkar"]


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({"sent_1": ["elf-archer"]}, "with strength 2 against defense 3."),
        (
            {**WALLED, "attacks": 2, **{f"aim_{n}": "p2 gold-container wall" for n in (1, 2)}},
            "That wall is already broken.",
        ),
        (WALLED, "A wall must be broken before"),
        ({"state_1_gold-container": "new"}, "neither works nor can be attacked"),
        ({"players": 3, "first": 2, "raided_1": True}, "is safe from other players"),
        ({"players": 3, "first": 2, "raided_2": True}, "Too few players have had a turn"),
        ({"village_1": ["brewery", "tavern"] * 2}, "White has 4 buildings, with room for 3."),
        ({"hall_1": 2, "village_1": ["brewery"] * 4}, "at most 3 buildings of one type"),
        ({"hand_1": ["pigator"] * 4}, "There are 5 × Pigator, and this set-up has 4."),
        ({"setup": "total-war", "hand_0": ["attack-token"]}, "Each Forge makes"),
    ],
)
def test_an_impossible_situation_is_named_with_its_cause(answers, cause):
    text = visit(GAME, **answers).text
    assert "This cannot happen." in text and cause in text
