import json
import pickle
import subprocess
import sys

import pytest

import vikinglib
from tests.support.games import everything_seen, play, played, random_play
from tests.support.servers import ROOT
from vikinglib import IllegalMove, InputError
from vikinglib.engine.context import Recorder
from vikinglib.engine.options import Option, read_options
from vikinglib.engine.text import shown
from vikinglib.vikingdoms.game import position


def midgame():
    return played(vikinglib.new_game("vikingdoms", seed=3), moves=40)


def edited(**changes):
    return json.dumps({**json.loads(midgame().save()), **changes})


def test_the_public_names():
    names = {"GAMES", "IllegalMove", "InputError", "bot", "load", "new_game", "score"}
    assert set(vikinglib.__all__) == names


def test_all_but_the_rule_search_needs_only_the_standard_library():
    script = (
        "import pkgutil, sys, vikinglib\n"
        "for found in pkgutil.walk_packages(vikinglib.__path__, 'vikinglib.'):\n"
        "    if not {'reference', 'glossary'} & {*found.name.split('.')}:\n"
        "        __import__(found.name)\n"
        "print('widgets' in sys.modules)"
    )
    assert (
        subprocess.check_output([sys.executable, "-S", "-c", script], cwd=ROOT).strip() == b"False"
    )


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: vikinglib.new_game("vikingdom"), "Did you mean vikingdoms"),
        (lambda: vikinglib.new_game("vikingdoms", players=3), "for 2 players"),
        (lambda: vikinglib.new_game("vikingdoms", players=2.0), "for 2 players"),
        (lambda: vikinglib.new_game("vikingdoms", seed="x"), "A seed is a whole number"),
        (lambda: vikinglib.new_game("vikingdoms", senario=True), "Did you mean scenario"),
        (lambda: vikinglib.new_game("vikingdoms", scenario=1), "must be False or True"),
        (lambda: vikinglib.bot("expert"), "Choose random, easy, normal or hard"),
        (lambda: vikinglib.bot().choose(midgame()), "needs a view"),
        (lambda: vikinglib.bot().choose(position().view(1)), "not to move"),
        (lambda: midgame().view(2), "seats are 0 to 1"),
        (lambda: position().save(), "cannot be saved"),
        (lambda: position("e9:r"), "Write a troop"),
    ],
)
def test_bad_arguments_name_their_cause(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_undo_walks_back_through_every_position():
    game, seen = vikinglib.new_game("vikingdoms", seed=1), []
    for move in played(game.copy()).history:
        seen.append((move, everything_seen(game)))
        game.play(move)
    assert len(seen) > 32, "undo must cross a checkpoint"
    for move, before in reversed(seen):
        assert (game.undo(), everything_seen(game)) == (move, before)
    with pytest.raises(IllegalMove, match="no move to take back"):
        game.undo()


def test_changing_the_list_of_legal_moves_does_not_change_the_game():
    game = position()
    game.legal_moves().append("a1-a2/1")
    assert len(game.legal_moves()) == 16


def test_a_refusal_is_a_sentence_and_crosses_processes():
    with pytest.raises(IllegalMove) as caught:
        position("a1:r").play("a1")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.rule.id, error.rule.origin) == ("place", "rulebook")
    assert str(error) == f"There is already a troop on a1. {error.rule}"


def test_a_save_does_not_depend_on_its_seed_for_the_past():
    assert everything_seen(vikinglib.load(edited(seed=999))) == everything_seen(midgame())


def test_a_save_opens_after_notepad_has_saved_it():
    for encoding in ("utf-8-sig", "utf-16"):
        assert vikinglib.load(midgame().save().encode(encoding)).history == midgame().history


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: midgame().save()[:300], "cut short"),
        (lambda: "", "not a vikinglib save"),
        (lambda: b"\x89PNG\xff", "not a vikinglib save"),
        (lambda: '{"cells": []}', "not a vikinglib save"),
        (lambda: "[" * 100_000, "not a vikinglib save"),
        (lambda: None, "Expected a file's text"),
        (lambda: " " * 2_000_001, "limit is 2 MB"),
        (lambda: edited(version=3), "newer vikinglib"),
        (lambda: edited(game="chess"), "Unknown game"),
        (lambda: edited(moves=["a1"] * 50_001), "limit is 50,000 moves"),
        (lambda: edited(moves=["start upper", "a1", "a1"]), "Move 3 cannot be played"),
        (lambda: edited(chance=[[0] * 12]), "does not fit"),
        (lambda: edited(chance=[], moves=[]), "do not match"),
        (lambda: edited(pack=[["farm", "coins", -1, "owner"]]), "from 0 to 15"),
        (lambda: edited(pack=[["castle", "coins", 1, "owner"]]), "not one for this game"),
    ],
)
def test_a_bad_save_gets_a_plain_message(make, message):
    with pytest.raises(InputError, match=message):
        vikinglib.load(make())


@pytest.mark.parametrize("name", json.loads(midgame().save()))
def test_any_part_of_a_save_may_be_of_the_wrong_kind(name):
    for value in (None, True, 1.5, "x", [[]], [{}], {"x": []}):
        with pytest.raises(InputError):
            vikinglib.load(edited(**{name: value}))


def test_a_message_quotes_no_control_codes():
    assert shown("\x1b[2J" + "x" * 99) == '"�[2J' + "x" * 36 + '…"'


def test_an_option_that_needs_another_is_refused_without_it():
    known = [
        Option("mode", "Mode", ("duel", "solo")),
        Option("hard", "Hard", needs=("mode", ("solo",))),
    ]
    assert read_options(known, {"mode": "solo", "hard": True}) == {"mode": "solo", "hard": True}
    assert read_options(known, {"hard": False}) == {"mode": "duel", "hard": False}
    with pytest.raises(InputError, match="hard needs mode to be 'solo'"):
        read_options(known, {"hard": True})


@pytest.mark.parametrize("name", ["vikingdoms", "spoils-of-war"])
def test_any_earlier_position_can_be_returned_to_and_played_on_alike(name):
    game = vikinglib.new_game(name, seed=5)
    saves = [each.save() for each in random_play(game, 5, 70)] + [game.save()]
    states = [repr(state) for state in game.states()]
    assert len(states) == len(saves)
    for moves in (0, 1, 31, 32, 33, len(saves) - 1):
        earlier = game.after(moves)
        assert (earlier.save(), repr(earlier.state)) == (saves[moves], states[moves])
        assert play(earlier, *game.history[moves:]).save() == saves[-1] == game.save()


@pytest.mark.parametrize("moves", [-1, 1, "0", True])
def test_only_a_move_that_was_made_can_be_returned_to(moves):
    with pytest.raises(vikinglib.InputError, match="The moves are 0 to 0"):
        vikinglib.new_game("vikingdoms").after(moves)


def test_a_seed_deals_as_it_did_in_the_first_release():
    assert Recorder(7).order(8) == [0, 3, 2, 4, 5, 6, 1, 7]
    assert Recorder(7).roll(5) == [5, 1, 6, 3, 5]
