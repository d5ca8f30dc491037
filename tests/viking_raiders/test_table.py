"""The table, used by clicks."""

from tests.support.raiders import CHIEFS, RAID
from tests.support.visitor import Page, Visitor
from vikinglib.viking_raiders import cards
from vikinglib.viking_raiders.game import position
from widgets.learn.exercise import Exercise
from widgets.score.screen import Score
from widgets.table.drawing import Look, draw
from widgets.viking_raiders import pieces


class FreePlay(Exercise):
    def moved(self):
        self.seat = self.game.to_move


def seated(game):
    """A visitor who plays every seat, and is never judged."""
    details = {"task": "", "hint": "", "solution": "end", "rule": "turn"}
    board = FreePlay(game, goal=lambda game: False, **details)
    return Visitor(lambda: board)


def test_the_market_marks_what_the_hand_can_afford():
    labels = [c.label for c in seated(position(hands=["wood vikings gold"])).controls("pick")]
    assert [label.split(",")[0] for label in labels if label.endswith("Can buy")] == ["Karvi"]
    assert [label.split(",")[0] for label in labels if label.endswith("By trading")] == ["Cache"]


def test_the_prompt_does_not_urge_a_purchase_that_would_cost_table_cards():
    assert "time to end your turn" in seated(position(hands=["wood"], tables=["cache cache"])).text


def test_the_prompt_does_not_call_yggdrasil_a_second_action():
    visitor = seated(position("play jormungandr", hands=["jormungandr yggdrasil"]))
    assert "you may play Yggdrasil" in visitor.text
    visitor.click("Yggdrasil")
    assert "does not use up your action" in visitor.text


def test_the_black_market_is_not_offered_for_market_fires_purchase():
    game = position(hands=["market-fire" + " wood" * 3 + " stone food"], chiefs=CHIEFS)
    assert seated(game).controls("pick", "black-market")[0].label.endswith("can buy")
    game.play("buy longhouse")
    game.play("play market-fire")
    assert seated(game).controls("pick", "black-market")[0].label == "Black Market"


def test_the_proposed_payment_can_be_changed():
    visitor = seated(position(hands=["wood vikings gift-of-the-gods"]))
    visitor.click("Karvi")
    assert "Pay Wood Vikings Buy" in visitor.text
    visitor.click("Change payment")
    visitor.click("Gift of the Gods")
    assert visitor.screen.game.state.hands[0] == ("vikings", "wood")


def test_an_unaffordable_item_and_a_late_berserker_get_their_rules():
    visitor = seated(position(hands=["berserker"]))
    visitor.click("Karvi")
    visitor.click("Why can’t I buy it?")
    assert "even with trades you can raise 0" in visitor.text
    visitor.click("Berserker, 1 in hand")
    visitor.click("Play Berserker")
    assert "before the action's outcome is known" in visitor.text
    assert visitor.screen.game.history == ()


def test_a_raid_is_a_fan_with_its_odds_and_stays_in_sight_for_the_next_player():
    visitor = seated(position(hands=["spring-raid"], tables=["leadership", "karvi fleet"]))
    visitor.click("Spring Raid")
    visitor.click("Raid White's Navy, 67%")
    assert len(visitor.controls("move")) == 3 and "Odds: 2 in 3" in visitor.text
    visitor.click("Card 2")
    visitor.click("End turn")
    assert "Red raided White’s Navy, and picked" in visitor.text


def test_every_hire_can_be_reached_with_its_odds():
    hands = ["spring-raid", "wood " * 5]
    visitor = seated(position(RAID, "pass", hands=hands, tables=["", "fleet"], chiefs=CHIEFS))
    visitor.click("More Mercenaries")
    visitor.click("Hire 5 Mercenaries: odds 14%")
    assert visitor.screen.game.state.raid.mercenaries == 5


def test_a_hint_opens_its_card():
    view = position(hands=["spring-raid fenrir"], tables=["", "karvi"]).view(0)
    page = Page(draw(view, Look(["A", "B"], live=True, hint=f"{RAID} fenrir")))
    hinted = [c.args for c in page.controls if "is-hinted" in c.attributes["class"]]
    assert hinted == [[f"{RAID} fenrir"]]


def test_people_who_share_a_device_are_asked_even_without_a_berserker():
    visitor = seated(position(RAID, hands=["spring-raid", "wood"], tables=["", "karvi"]))
    assert "You hold no Berserker" in visitor.text and visitor.controls("move", "pass")


def test_every_card_has_a_picture_and_a_text_that_marks_stand_ins():
    components = position().state.box
    for card in cards.NAMES:
        assert "<svg" in pieces.face(components, card)
        assert ("stand-in" in pieces.explained(components, card)) == (card in components.stand_ins)


def test_the_referee_can_stop_a_game():
    visitor = Visitor(lambda: Score("viking-raiders"))
    visitor.click("Add Navy 2")
    visitor.click("Stop the game here")
    assert "wins a stopped game" in visitor.text
