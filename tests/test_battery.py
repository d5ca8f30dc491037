"""What every game must do, at every player count and with every option."""

import json
import os
import pickle
import random
import subprocess
import sys

import pytest

import vikinglib
from tests.support.feud import FEUD
from tests.support.games import (
    everything_seen,
    moments,
    played,
    random_play,
    refusal,
    snapshot,
    variants,
)
from tests.support.own_boxes import OWN_BOXES
from tests.support.servers import ROOT
from tests.support.visitor import Page
from vikinglib import GAMES, registry
from vikinglib.engine.text import plain
from widgets.table.drawing import Look, draw, drawing_for, still_of
from widgets.ui.seats import seat_names

REAL = [variant for game in GAMES for variant in variants(registry.ruleset(game))] + OWN_BOXES
every_variant = pytest.mark.parametrize("variant", [*REAL, *variants(FEUD)], ids=str)
every_real_variant = pytest.mark.parametrize("variant", REAL, ids=str)
every_game = pytest.mark.parametrize("name", GAMES)


@every_variant
def test_random_games_end_and_conserve_their_pieces(variant):
    for seed in range(2):
        game = variant.new(seed)
        pieces = variant.ruleset.pieces(game.state)
        for _ in random_play(game, seed):
            moves = game.legal_moves()
            assert moves and len(set(moves)) == len(moves)
            assert variant.ruleset.pieces(game.state) == pieces
        assert game.is_over and game.to_move is None and game.legal_moves() == []
        assert variant.ruleset.pieces(game.state) == pieces
        assert set(game.winners) <= set(range(game.players))
        assert all(move == plain(move) and move.isascii() for move in set(game.history))


@every_variant
def test_copies_are_independent_and_undo_restores(variant):
    for game in moments(variant, 3, 3):
        before = snapshot(game)
        twin = played(game.copy(), moves=8)
        assert snapshot(game) == before
        while len(twin.history) > len(game.history):
            twin.undo()
        assert (snapshot(twin), twin.save()) == (before, game.save())


@every_variant
def test_a_sampled_world_has_the_same_view_and_can_be_played(variant):
    rng = random.Random(0)
    for game in moments(variant, 4, 10):
        for seat in {game.to_move, rng.randrange(game.players), None}:
            view = game.view(seat)
            world = game.scene(view.sample(rng))
            assert world.view(seat) == view
            assert variant.ruleset.pieces(world.state).total() == (
                variant.ruleset.pieces(game.state).total()
            )
            assert json.loads(json.dumps(view.to_dict())) == world.view(seat).to_dict()
            assert bool(view.moves) == (seat is not None and seat == game.to_move)
            played(world, moves=10)


@every_variant
def test_only_a_game_with_secrets_samples_different_worlds(variant):
    view = played(variant.new(5), moves=6).view(0)
    worlds = {repr(view.sample(random.Random(seed))) for seed in range(6)}
    assert (len(worlds) > 1) == variant.ruleset.has_secrets


@every_variant
def test_a_wrong_move_names_a_listed_rule_and_changes_nothing(variant):
    rng = random.Random(6)
    elsewhere = sorted(set(played(variant.new(7), 7).history))
    for game in moments(variant, 6, 2):
        if game.is_over:
            assert refusal(game, "pass") == "game-over"
            continue
        legal = game.legal_moves()
        near = [rng.choice(legal)[:-1], rng.choice(legal) + "99", rng.choice(legal) + " \u0be7"]
        wrong = [m for m in ("", "{9}<", *near, *rng.sample(elsewhere, 3)) if plain(m) not in legal]
        for move in wrong:
            with pytest.raises(vikinglib.IllegalMove) as caught:
                game.check(move)
            assert caught.value.rule.id in variant.ruleset.rules
        assert refusal(game, rng.choice(wrong))
        assert all(rule in variant.ruleset.rules for rule in game.view(game.to_move).rules)


@every_real_variant
def test_every_moment_draws_and_every_move_has_a_description(variant):
    for game in moments(variant, 8, 4):
        view, names = game.view(game.to_move), seat_names(game.players)
        assert Page(draw(game.view())).controls == []
        assert still_of(view).boxes and still_of(game.view()).boxes
        for selection in ("", '"><script>', "9" * 300):
            page = Page(draw(view, Look(names, bool(view.moves), selection)))
            assert bool(page.controls) == bool(view.moves) and "script" not in page.tags
        assert all(drawing_for(game.name).describe(view, move) for move in view.moves[:40])


@every_real_variant
def test_the_calculator_agrees_with_the_finished_game(variant):
    game, names = played(variant.new(10), 10), seat_names(variant.players)
    result = vikinglib.score(game.name, game.sheet(names))
    winners = [member for team in result.winners for member in team.split(" & ")]
    assert [name for name in names if name in winners] == [names[s] for s in game.winners]


@every_game
def test_a_game_can_be_pickled_for_another_process(name):
    game = played(vikinglib.new_game(name, seed=12), 12, 40)
    twin = pickle.loads(pickle.dumps(game))
    assert played(twin, moves=40).save() == played(game, moves=40).save()


_RESUME = """
import json, sys, vikinglib
from tests.support.games import everything_seen, played
games = map(vikinglib.load, json.load(sys.stdin))
print(json.dumps([everything_seen(played(game, 1, 60)) for game in games]))
"""


@every_game
def test_a_save_resumes_identically_in_a_new_process(name):
    games = [played(v.new(11), 11, 40) for v in REAL if v.ruleset.name == name]
    there = subprocess.run(
        [sys.executable, "-c", _RESUME],
        input=json.dumps([game.save() for game in games]),
        env={**os.environ, "PYTHONHASHSEED": "random"},
        cwd=ROOT,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    here = [everything_seen(played(game, 1, 60)) for game in games]
    assert json.loads(there.stdout) == json.loads(json.dumps(here))


@every_game
def test_released_saves_still_open_and_tell_the_same_story(name):
    """A sample is never rewritten. Its transcript's diff shows what a rule change did."""
    samples = sorted((ROOT / "tests" / "saves").glob(f"{name}-game-v*.json"))
    assert samples
    for sample in samples:
        game = vikinglib.load(sample.read_bytes())
        assert game.is_over
        assert game.log() == sample.with_suffix(".txt").read_text("utf-8").splitlines()


@every_game
def test_the_standard_pack_passes_its_own_checks_and_cites_its_sources(name):
    packs = registry.ruleset(name).packs
    assert list(packs.read(packs.standard.to_csv())) == list(packs.standard)
    assert all(entry.source for entry in packs.standard if entry.origin != "stand-in")
