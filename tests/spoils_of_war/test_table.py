from fractions import Fraction

import pytest

import vikinglib
from tests.support.games import random_play
from tests.support.spoils import next_bidding, reveal
from tests.support.visitor import Page, Visitor
from vikinglib.spoils_of_war.game import after, position
from widgets.learn.exercise import Exercise
from widgets.spoils_of_war.bid_controls import percent
from widgets.table.drawing import Look, draw
from widgets.ui.seats import seat_names


def page(game, selection=""):
    return Page(draw(game.view(game.to_move), Look(seat_names(game.players), True, selection)))


def sit_at(game):
    details = {"task": "", "hint": "", "solution": "", "rule": "reveal"}
    return Visitor(lambda: Exercise(game, goal=lambda game: False, **details))


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (position(stashes={0: "Megingjord"}), "reveal megingjord"),
        (after(position("end", stashes={0: "Loki's Gold"}), "pass"), "pass"),
        (position(stashes={0: "Jarnglofar/3"}, leftovers="Crown/1"), "use jarnglofar"),
        (reveal("c5 c5 c5 d5", "7x3", stashes={0: "Megingjord"}), "use megingjord"),
        (
            after(position(stashes={0: "Freyja's Mirror", 1: "+Draupnir"}), "use freyjas-mirror"),
            "copy draupnir",
        ),
        (position(stashes={0: "Freyja's Mirror", 1: "+Draupnir"}), "use freyjas-mirror"),
        (
            after(
                position(stashes={0: "Freyja's Mirror", 1: "+Loki's Gold"}), "use freyjas-mirror"
            ),
            "copy lokis-gold unused",
        ),
        (position(stashes={0: "Sampo Talisman, +Huginn"}), "use sampo-talisman"),
        (
            after(
                position(stashes={0: "Sampo Talisman, +Huginn", 1: "+Muninn"}), "use sampo-talisman"
            ),
            "cancel huginn",
        ),
        (
            after(
                reveal("c5 c5 c5 d5", "7x3", stashes={0: "Freyja's Mirror", 1: "+Megingjord"}),
                "wait",
                "use freyjas-mirror",
            ),
            "copy megingjord",
        ),
    ],
)
def test_wasting_an_artifact_needs_a_second_click(game, move):
    visitor = sit_at(game)
    assert not visitor.controls("move", move)
    visitor.press("pick", f"confirm {move}")
    assert "Careful!" in visitor.text
    visitor.click("Go back")
    assert visitor.screen.made == [] and "Careful!" not in visitor.text
    visitor.press("pick", f"confirm {move}")
    visitor.click("Do it anyway")
    assert visitor.screen.made == [move]


def test_a_low_rung_and_a_mistimed_artifact_get_their_rules():
    visitor = sit_at(position(bid="4x3", stashes={0: "Draupnir"}))
    visitor.click("Bid four 2s")
    assert "does not beat four 3s" in visitor.text
    visitor.click("Why not now?")
    assert "used after the winners have picked" in visitor.text and visitor.screen.made == []


def test_passing_before_the_last_reveal_wastes_nothing():
    visitor = sit_at(position("end", stashes={0: "Loki's Gold"}))
    visitor.press("move", "pass")
    text = page(visitor.screen.game).text
    assert "Every artifact is face up" in text and "unused" in text and "spent" not in text


def test_the_leftovers_are_shown_to_whoever_has_searched_them():
    game = after(position(stashes={0: "Jarnglofar/3"}, leftovers="Crown/1"), "use jarnglofar")
    assert "Leftovers that you have seen: 1" in page(game).text
    assert "Leftovers that you have seen" not in draw(game.view(1))


@pytest.mark.parametrize("name", ["Megingjord", "Odin's Chalice"])
def test_a_card_marks_the_timing_that_is_ours(name):
    assert "our ruling" in draw(position(stashes={0: name}).view(0))


@pytest.mark.parametrize("name", ["Loki's Gold", "Freyja's Mirror"])
def test_a_duration_that_the_rulebook_leaves_open_is_a_stand_in(name):
    assert "One time stand-in" in page(position(stashes={0: name})).text


@pytest.mark.rules("disk")
def test_the_sides_are_the_disks_colours():
    text = page(position("bet", bid="4x3")).text
    assert "Declarer (blue disk)" in text and "Challenger (red disk)" in text


def test_the_lyres_button_names_what_a_poor_bidder_would_pay():
    game = position("after bid", bid="4x3", stashes={0: "Singing Lyre"}, gold={3: 2})
    assert "Pay 2 gold" in page(after(game, "use singing-lyre")).text


def test_a_quiz_on_who_won_does_not_mark_the_winner():
    view = position("end", stashes={0: "Crown"}).view()
    assert "is-winner" in draw(view)
    assert "is-winner" not in draw(view, Look(seat_names(4), focus="stashes"))


def test_the_slider_sets_the_stake():
    visitor = sit_at(position("bet", bid="4x3"))
    visitor.enter("pick", "stake", value=23)
    visitor.click("Stake more")
    visitor.click("Bet 24 on Red")
    assert visitor.screen.made == ["bet challenger 24"]


def test_the_odds_panel():
    assert "at least six 4s is 58.45%" in page(position(bid="6x4", dice=["44123566"])).text
    chances = (Fraction(n, 1000) for n in (0, 1, 500, 999, 1000))
    assert list(map(percent, chances)) == ["0%", "<1%", "50%", ">99%", "100%"]


def test_the_last_reveal_is_still_there_at_the_next_turn():
    text = page(after(next_bidding(reveal("c9 d5 d5 d5")), "first 0")).text
    assert "The bid of six 3s held, with 6 found. You lost 9 gold." in text
    assert "Round 1’s reveal" in text


def clickable(game):
    moves, seen, todo = set(), {""}, [""]
    while todo:
        for control in page(game, todo.pop()).controls:
            if control.action == "move":
                moves.add(control.args[0])
            elif control.tag != "input" and control.args[0] not in seen:
                seen.add(control.args[0])
                todo.append(control.args[0])
    return moves


def test_every_legal_move_can_be_clicked():
    kinds = set()
    for seed in range(3):
        for game in random_play(vikinglib.new_game("spoils-of-war", 5, seed), seed):
            legal = game.legal_moves()
            kind = type(game.state.decision), frozenset(move.split()[0] for move in legal)
            if kind not in kinds:
                kinds.add(kind)
                assert set(legal) <= clickable(game)
