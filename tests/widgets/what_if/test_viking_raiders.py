import pytest

from tests.support.what_if import cited, exercise_of, refereed, visit

GAME = "viking-raiders"
# As usual, Red raids White's Karvi and Snekkja, and each holds a Berserker.
BUYING = {"dispute": "purchase"}


def test_the_rulebooks_third_player_cancels_a_raid():
    visitor = refereed(GAME, "berserker", hand_0=[], hand_1=[], hand_2=["berserker"])
    assert "Blue played a Berserker against Red's Spring Raid." in visitor.text
    assert "The raid is cancelled, and Red's action is spent." in visitor.text


def test_a_berserker_cancels_a_berserker_and_the_pick_is_the_tables():
    visitor = refereed(GAME, "berserker", "berserker", pick="snekkja")
    assert "The raid succeeds: Red takes Snekkja." in visitor.text
    assert "The pick was among 2 cards and 2 Raid Protection." in visitor.text
    assert "Red has 2 Navy, 1 Clan and 0 Loot VP. White has 1 Navy" in visitor.text
    assert "stand-in values for Spring Raid and Snekkja" in visitor.text


def test_the_rulebooks_fenrir_takes_the_first_berserker():
    answers = {"fenrir": True, "hand_0": [], "hand_1": ["berserker"] * 2, "pick": "protection"}
    visitor = refereed(GAME, "berserker", "pass", **answers)
    assert "The raid fails." in visitor.text and "fenrir-berserker" in cited(visitor)
    assert "The raid is cancelled" in refereed(GAME, "berserker", "berserker", **answers).text


def test_the_rulebooks_berserker_cannot_wait_for_the_pick():
    assert refereed(GAME).controls("move", "berserker")
    visitor = refereed(GAME, "pass")
    assert visitor.controls("move", "pick 4") and not visitor.controls("move", "berserker")


@pytest.mark.parametrize(("second", "verdict"), [("karvi", "succeeds"), ("protection", "fails")])
def test_surge_of_strength_takes_a_second_pick(second, verdict):
    answers = {"table_1": ["karvi", "surge-of-strength"], "pick": "karvi", "second_pick": second}
    assert f"The raid {verdict}" in refereed(GAME, "pass", **answers).text


def test_the_arctic_clan_is_raided_and_leadership_leaves_one_protection():
    answers = {"table_0": ["leadership"], "table_2": ["karvi"], "defender": 2, "pick": "karvi"}
    visitor = refereed(GAME, "pass", players=2, arctic_clan=True, **answers)
    assert "1 card and 1 Raid Protection" in visitor.text and "least-protection" in cited(visitor)


def test_the_rulebooks_village():
    answers = {**BUYING, "hand_0": ["gold", "wood", "food"]}
    assert "Red buys Village, for 3 resources." in refereed(GAME, **answers).text
    assert "Village needs 1 Clan VP and you have 0." in visit(GAME, **answers, table_0=[]).text
    visitor = refereed(GAME, **BUYING, hand_0=["gold", "wood", "food", "hidden-farm"], table_0=[])
    assert "Left in hand: Hidden Farm." in visitor.text and "show-hidden" in cited(visitor)


def test_the_rulebooks_karvi_by_trading():
    paid = ["vikings", "gold", "skirmish"]
    visitor = refereed(GAME, **BUYING, ware="karvi", hand_0=[*paid, "wood"], paid=paid)
    assert "for Vikings, trading in Gold and Skirmish." in visitor.text
    assert "Left in hand: Wood." in visitor.text and "trade" in cited(visitor)


def test_the_rulebooks_guile_wins_a_point_early():
    table = ["guile", "fleet", "snekkja", "fortress", "throne", "armoury"]
    text = refereed(GAME, **BUYING, length="quick", table_0=table).text
    assert "Red has 5 Navy, 5 Clan and 5 Loot VP. Red wins the game." in text


def test_discounts_add_up():
    answers = {"helper": "market-fire", "table_0": ["longhouse", "efficiency"], "hand_0": []}
    assert "Red buys Village, for 0 resources." in refereed(GAME, **BUYING, **answers).text


def test_the_black_market_ignores_requirements():
    answers = {"chiefs": True, "ware": "black-market", "supply": "throne"}
    assert "Red has 0 Navy, 1 Clan and 3 Loot VP." in refereed(GAME, **BUYING, **answers).text


def test_a_payment_that_falls_short_can_be_given_up():
    assert "Red buys nothing" in refereed(GAME, "cancel", **BUYING, paid=["wood"]).text


def test_a_berserker_makes_an_exercise():
    assert exercise_of(refereed(GAME), "berserker").right_moves() == ["berserker"]


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({"category": "loot"}, "White has no Loot card on the table"),
        ({"hand_2": ["berserker"] * 3}, "no more copies of Berserker"),
        ({"fenrir": True, "hand_1": ["fenrir"]}, "no more copies of Fenrir"),
        ({"table_2": ["guile", "efficiency"]}, "Blue has Guile and Efficiency."),
        ({"table_2": ["fleet", "fortress", "throne"] * 3}, "Blue has already won."),
        ({**BUYING, "hand_0": ["wood"]}, "That takes 3 resources"),
    ],
)
def test_an_impossible_situation_is_named_with_its_cause(answers, cause):
    text = visit(GAME, **answers).text
    assert "This cannot happen." in text and cause in text
