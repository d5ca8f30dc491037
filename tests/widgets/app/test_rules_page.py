"""The rules page, as someone at a table uses it."""

import subprocess
import sys
from urllib.parse import urlencode

import pytest

import vikinglib
from tests.support.visitor import Visitor
from vikinglib.reference import MAX_QUESTION
from vikinglib.reference.cards import cards
from widgets import MyBox
from widgets.app.rules_page import RulesPage
from widgets.app.screen import App

NOTHING = "Nothing here fits"


def rules_page(game, **query):
    return Visitor(App, "?" + urlencode({"game": game, "page": "rules", **query}))


def test_the_page_opens_on_every_rule_and_credits_the_makers():
    visitor = rules_page("vikingdoms")
    assert "like a rook" in visitor.text
    assert "Dorsonczky" in visitor.text and "unofficial" in visitor.text
    visitor.click("Our rulings")
    assert "three times" in visitor.text and "like a rook" not in visitor.text


def test_an_answer_gives_its_heading_and_origin_and_leads_to_a_live_board():
    visitor = rules_page("vikingdoms")
    visitor.enter("search", value="what is the golden rule?")
    rule = vikinglib.new_game("vikingdoms").ruleset.rules["golden-rule"]
    assert f"{rule} {rule.heading} from the rulebook Try it on a board" in visitor.text
    assert "like a rook" not in visitor.text
    visitor.use(next(c for c in visitor.page.controls if rule.id in c.attributes.get("href", "")))
    assert "page=learn" in visitor.query and not visitor.alert
    assert visitor.controls("pick") or visitor.controls("move")


def test_back_from_trying_a_rule_finds_the_question_still_there():
    visitor = rules_page("vikingdoms")
    address = visitor.query
    visitor.enter("search", value="what is the golden rule?")
    answers = visitor.text
    visitor.go("?game=vikingdoms&page=learn&rule=golden-rule")
    visitor.go(address)
    assert visitor.text == answers


def test_playing_does_not_load_the_rule_search():
    program = """
import sys
from tests.support.visitor import Visitor
from widgets.app.screen import App
assert Visitor(App, "?game=vikingdoms&page=play").controls("move")
sys.exit(bool({"vikinglib.reference", "snowballstemmer"} & set(sys.modules)))
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_ruling_is_never_passed_off_as_the_rulebooks():
    visitor = rules_page("vikingdoms", q="same position three times")
    first = visitor.text.partition("Try it")[0]
    assert "The game is drawn" in first
    assert "our ruling" in first and "from the rulebook" not in first


def test_enter_puts_the_question_in_the_address():
    visitor = rules_page("vikingdoms")
    visitor.enter("ask", value="VOLUND & coins?")
    visitor.reload()
    assert visitor.controls("search")[0].attributes["value"] == "VOLUND & coins?"
    assert "count towards 16" in visitor.text and "like a rook" not in visitor.text


def test_the_page_says_when_nothing_fits_and_a_section_clears_the_question():
    visitor = rules_page("spoils-of-war", q="pizza")
    assert NOTHING in visitor.text and "Try it" not in visitor.text
    visitor.click("All rules")
    assert NOTHING not in visitor.text and "Conqueror's Hoard" in visitor.text


def test_a_question_stays_text_and_an_overlong_one_is_cut_with_a_word():
    visitor = rules_page("vikingdoms", q='"><script>')
    assert "script" not in visitor.page.tags
    visitor.enter("search", value="riot " * MAX_QUESTION)
    assert str(MAX_QUESTION) in visitor.alert and "second rioter" in visitor.text


def test_outside_the_app_there_is_no_link_to_a_lesson():
    visitor = Visitor(lambda: RulesPage("vikingdoms"))
    visitor.enter("ask", value="riot")
    assert "second rioter" in visitor.text and "Try it" not in visitor.text


def test_a_card_that_a_rule_defines_says_it_once():
    visitor = rules_page("spoils-of-war", q="Draupnir")
    first = visitor.text.partition("Try it")[0]
    assert first.count("take a card that is left") == 1 and "stand-in" in first


def test_a_card_is_found_with_its_picture_and_follows_the_owners_pack():
    visitor = rules_page("vikings-gone-wild", q="Pigator")
    assert "rf-picture" in visitor.html and "stand-in cost, strength and effect" in visitor.text
    visitor.click("Stand-ins")
    box = Visitor(lambda: MyBox("vikings-gone-wild"), store=visitor.store)
    box.upload("upload", "component,property,value\nUnit: Pigator,strength,19\n")
    box.click("Apply")
    visitor.poll()
    visitor.click("Cards")
    visitor.enter("search", value="pigator")
    assert "19 strength" in visitor.text and "Strength 19." in visitor.text
    assert "stand-in cost and effect" in visitor.text


@pytest.mark.parametrize("game", vikinglib.GAMES)
def test_every_card_is_listed_and_is_drawn_only_while_its_group_is_open(game):
    visitor = rules_page(game)
    visitor.click("Cards")
    assert all(card.name in visitor.text for card in cards(game))
    for group in dict.fromkeys(card.group for card in cards(game)):
        assert "rf-picture" not in visitor.html
        visitor.press("group", group)
        members = [card for card in cards(game) if card.group == group]
        pictures = visitor.html.split('class="rf-picture"')[1:]
        for card, html in zip(members, pictures, strict=True):
            picture, _, words = html.partition("<h3>")
            assert "<svg" in picture
            assert (">stand-in<" in words) == bool(card.stand_ins)
        visitor.press("group", group)
