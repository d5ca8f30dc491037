"""BoardWidget, driven by Python and by taps."""

import json
import random

import ipywidgets
import pytest

import vikinglib
from tests.support.games import WITH_SECRETS
from tests.support.visitor import Visitor
from vikinglib import IllegalMove, InputError
from vikinglib.bots.players import BotError
from widgets import BoardWidget
from widgets.app.notebook_page import NotebookPage
from widgets.content.notebook import Cell

OPENING = ("start upper", "b2", "c3")


def opened(**options):
    return BoardWidget(vikinglib.new_game("vikingdoms", seed=7).then(*OPENING), **options)


def visit(board):
    return Visitor(lambda: board.screen)


def listen(board, name="moves"):
    heard = []
    board.observe(lambda change: heard.append(change.new), name)
    return heard


def frames_of(board):
    sent = []
    board.send = sent.append
    board._receive(board, {"kind": "open", "query": "", "stored": {}}, [])
    return sent


def test_observers_hear_once_of_each_tap_python_move_and_undo():
    board = opened()
    heard, visitor = listen(board), visit(board)
    visitor.press("move", "a1")
    board.play("d4")
    visitor.poll()
    visitor.press("undo")
    assert [moves[3:] for moves in heard] == [("a1",), ("a1", "d4"), ("a1",)]


def test_python_repaints_without_being_asked():
    board = opened()
    sent = frames_of(board)
    board.marks = ["A1"]
    assert len(sent) == 2 and sent[-1]["html"].count(", marked") == 1 and board.marks == ("a1",)
    board.play("a1")
    assert "a1, empty" in sent[1]["html"] and "a1, empty" not in sent[2]["html"]


@pytest.mark.parametrize("notice", ["read", "ping", "tap"])
def test_a_move_on_the_game_itself_is_noticed(notice):
    game = vikinglib.new_game("vikingdoms", seed=7).then(*OPENING)
    board = BoardWidget(game)
    heard, visitor = listen(board), visit(board)
    game.play("a1")
    if notice == "read":
        assert board.step == 4
    elif notice == "ping":
        visitor.poll()
    else:
        visitor.press("move", "d4")
        assert "moved on" in visitor.alert
    assert board.game is game and heard == [(*OPENING, "a1")]


def test_a_slider_replays_and_follows_the_game():
    board, slider = opened(), ipywidgets.IntSlider()
    ipywidgets.dlink((board, "moves"), (slider, "max"), len)
    ipywidgets.link((board, "step"), (slider, "value"))
    board.play("a1")
    assert slider.value == slider.max == 4
    slider.value = 1
    visitor = visit(board)
    assert "b2, empty" in visitor.html and not visitor.controls("move") and len(board.moves) == 4
    visitor.press("latest")
    assert slider.value == 4
    visitor.press("undo")
    assert slider.value == slider.max == 3


def test_linked_boards_and_interact_set_the_moves():
    one, other = opened(), opened()
    ipywidgets.link((one, "moves"), (other, "moves"))
    visit(other).press("move", "a1")
    assert one.moves == (*OPENING, "a1")

    def show(count):
        one.moves = OPENING[:count]

    ipywidgets.interactive(show, count=(0, 3)).children[0].value = 2
    assert other.game.history == OPENING[:2]


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("moves", ["start upper", "b2", "b2"], "move 3"),
        ("moves", "a1", "a list"),
        ("step", 4, "0 to 3"),
        ("step", "1", "0 to 3"),
        ("seats", ["person"], "2 seats"),
        ("seats", ["person", "esay"], "Did you mean easy"),
        ("seats", None, "a list"),
        ("viewer", 2, "0 to 1"),
        ("viewer", True, "0 to 1"),
        ("marks", ["a1", "z9"], "Unknown square"),
        ("game", "vikingdoms", "new_game"),
    ],
)
def test_a_bad_value_changes_nothing(name, value, words):
    board = opened(marks=["b2"])
    before = [getattr(board, trait) for trait in board.mirrors]
    heard = listen(board, list(board.mirrors))
    with pytest.raises((InputError, IllegalMove), match=words):
        setattr(board, name, value)
    assert [getattr(board, trait) for trait in board.mirrors] == before and not heard


def test_another_game_takes_the_board():
    board = opened(seats=["person", "easy"], marks=["b2"])
    board.game = vikinglib.new_game("spoils-of-war", 3)
    assert (board.moves, board.marks, board.seats) == ((), (), ("person",) * 3)
    with pytest.raises(InputError, match="no squares"):
        board.marks = ["b2"]


def test_your_own_bot_answers_taps_and_python():
    board = opened(seats=[lambda view: "d4" if "d4" in view.moves else "d1", "person"])
    heard = listen(board)
    visit(board).press("move", "a1")
    board.play("a2")
    assert [moves[-1] for moves in heard] == ["a1", "d4", "d1"]


def test_a_failing_bot_is_explained_and_can_be_replaced():
    board = opened(seats=[lambda view: "nonsense", "person"])
    with pytest.raises(BotError, match="new_game"):
        board.play("a1")
    visitor = visit(board)
    visitor.press("retry")
    assert "nonsense" in visitor.text and "seed" not in visitor.html
    assert board.error.game.history == board.moves == (*OPENING, "a1")
    board.seats = ["random", "person"]
    visitor.wait()
    assert board.game.to_move == 1 and board.error is None


def test_a_failing_observer_stops_no_game():
    board = opened(seats=["random", "person"])
    board.observe(lambda change: 1 / 0, "moves")
    steps = listen(board, "step")
    visit(board).press("move", "a1")
    assert steps == [4, 5] and "ZeroDivisionError" in board.session.host.message
    with pytest.raises(ZeroDivisionError):
        board.moves = OPENING


@pytest.mark.parametrize("name", vikinglib.GAMES)
def test_any_history_plays_move_by_move(name):
    game, rng = vikinglib.new_game(name, seed=1), random.Random(1)
    board = BoardWidget(game.copy())
    while not game.is_over and len(game.history) < 60:
        game.play(move := rng.choice(game.legal_moves()))
        board.play(move)
    assert board.moves == game.history and visit(board).text


@pytest.mark.parametrize("viewer", [0, None])
@pytest.mark.parametrize("name", WITH_SECRETS)
def test_a_fixed_viewer_is_sent_the_same_whatever_the_secrets(name, viewer):
    game, rng = vikinglib.new_game(name, 3, seed=1), random.Random(1)
    while len(game.history) < 8 or game.to_move == 0:
        game.play(rng.choice(game.legal_moves()))
    worlds = [game.view(viewer).imagine(seed) for seed in range(3)]
    assert worlds[0].state != worlds[1].state
    sent = set()
    for world in worlds:
        board = BoardWidget(world, viewer=viewer)
        frames = frames_of(board)
        move = {"kind": "act", "path": [], "action": "move", "args": [world.legal_moves()[0]]}
        board._receive(board, move, [])
        assert board.moves == () and not set(board.mirrors) & set(board.get_state())
        sent.add(json.dumps([frames, board._repr_mimebundle_()[0]["image/svg+xml"]]))
    assert len(sent) == 1


def test_the_app_draws_a_board_with_its_bot_slider_and_observer():
    source = """
import vikinglib
from ipywidgets import IntSlider, Label, VBox, dlink, link
from widgets import BoardWidget

game = vikinglib.new_game("vikingdoms", seed=7).then("start upper")
board, slider, label = BoardWidget(game, seats=["random", "person"]), IntSlider(), Label()
dlink((board, "moves"), (slider, "max"), len)
link((board, "step"), (slider, "value"))
dlink((board, "step"), (label, "value"), "At step {}.".format)
VBox([label, slider, board])
"""
    visitor = Visitor(lambda: NotebookPage([Cell(1, True, source)], slow=False))
    visitor.press("move", "a1")
    assert "At step 3." in visitor.text
    visitor.use(next(c for c in visitor.page.controls if c.tag == "input"), "1")
    assert "At step 1." in visitor.text and "earlier position" in visitor.text
