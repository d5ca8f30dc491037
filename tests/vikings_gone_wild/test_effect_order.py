"""Effects joined by + come in the order that their player chooses."""

import pytest

import vikinglib
from tests.support.games import refusal
from tests.vikings_gone_wild.support import clan, pack_with
from vikinglib.vikings_gone_wild.game import position

pytestmark = pytest.mark.rules("effect-order")


def resurrection():
    return position(2, hands="resurrection", decks="", discards="thor beer*5").then(
        "play resurrection"
    )


def test_a_recall_can_come_before_the_draw_that_reshuffles():
    game = resurrection()
    assert refusal(game, "take thor") == "effect-order"
    assert clan(game.then("first recall", "take thor")).hand == ["thor", "beer"]
    drawn = game.then("first draw")
    assert len(clan(drawn).hand) == 1 and "end" in drawn.legal_moves()


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_recalls_first(level):
    assert vikinglib.bot(level, 0).choose(resurrection().view(0)) == "first recall"


def test_a_discard_can_be_destroyed_before_the_draw_that_reshuffles():
    game = position(2, "spark-of-magic", hands="magic-manipulation", decks="", discards="thor beer")
    game = game.then("play magic-manipulation", "first destroy", "destroy-discarded beer")
    assert clan(game).hand == ["thor"]


def test_nobody_is_asked_when_drawing_first_loses_nothing():
    game = position(hands="resurrection", decks="gold", discards="thor").then("play resurrection")
    assert clan(game.then("take thor")).hand == ["gold", "thor"]


def test_an_owners_card_may_draw_before_a_choice_that_is_printed_first():
    pack = pack_with("Path: Scroll", "effect", "any 1 + beer 1 + draw 1")
    game = position(hands="scroll", decks="gold", pack=pack).then("play scroll", "first draw")
    assert clan(game).hand == ["gold"] and clan(game.then("take beer")).purse == [2, 0]
