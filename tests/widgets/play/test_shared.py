"""Several people round one device."""

import random

import pytest

import vikinglib
from tests.support.games import WITH_SECRETS, played, random_play
from tests.support.playing import act, at_a_scene, move, seated, table
from vikinglib.engine.steps import PASS, Window
from vikinglib.spoils_of_war.reactions import MayUse

PEOPLE = ["person"] * 3


def new(name, seed=1):
    options = {"essences": True} if name == "mimirs-challenge" else {}
    return vikinglib.new_game(name, 3, seed, **options)


def may_pass(game):
    return PASS in game.legal_moves()


def covers_while_passing(game):
    """Each covered page, for as long as passing brings nothing new to the table."""
    visitor, pages = at_a_scene(game.copy(), PEOPLE), []
    public = game.view().facts
    while table(visitor).game.view().facts == public:
        assert visitor.controls("uncover")
        pages.append(visitor.html)
        if not may_pass(table(visitor).game):
            break
        move(visitor, PASS)
        if not visitor.controls("uncover"):
            break
    return pages


@pytest.mark.parametrize("name", WITH_SECRETS)
def test_games_that_differ_only_in_secrets_have_the_same_covers(name):
    telling = 0
    for game in random_play(new(name), seed=1, moves=1500):
        if not may_pass(game):
            continue
        worlds = [game.view().imagine(seed) for seed in range(12)]
        forced = {world.legal_moves() == [PASS]: world for world in worlds}
        if len(forced) == 2:
            assert covers_while_passing(forced[True]) == covers_while_passing(forced[False]) != []
            telling += 1
        if telling == 3:
            return
    pytest.fail("too few positions where a secret decides who can react")


@pytest.mark.parametrize("name", WITH_SECRETS)
def test_the_table_passes_only_where_no_secret_could_matter(name):
    tells = new(name).ruleset.passing_tells
    for number, game in enumerate(random_play(new(name, 2), seed=2, moves=500)):
        if may_pass(game) and not tells(game.view()):
            supposed = game.view().imagine(number)
            has_waited = game.to_move in getattr(game.state, "waiting", ())
            assert has_waited or supposed.legal_moves() == game.legal_moves()


def test_spoils_is_not_handed_to_a_seat_whose_cards_cannot_fit_the_moment():
    tells = new("spoils-of-war").ruleset.passing_tells
    windows = [
        tells(game.view())
        for game in random_play(new("spoils-of-war"), moves=400)
        if isinstance(game.state.decision, MayUse) and game.legal_moves() == [PASS]
    ]
    assert set(windows) == {True, False}


def test_new_dice_come_behind_a_cover_even_for_the_last_player():
    game = vikinglib.new_game("spoils-of-war", 3, 1, artifacts=False)
    visitor, rng, same_player = seated(game, PEOPLE), random.Random(1), 0
    while not same_player:
        before = table(visitor).game.view()
        move(visitor, rng.choice(table(visitor).game.legal_moves()))
        after = table(visitor).game.view()
        if after.facts.round != before.facts.round:
            assert visitor.controls("uncover") and table(visitor).table_html(None) in visitor.html
            same_player += after.to_move == before.to_move


def test_the_table_can_pass_up_a_reaction_in_one_tap():
    game = next(
        game
        for game in random_play(new("viking-raiders"))
        if isinstance(window := game.state.decision, Window) and window.later
    )
    visitor = seated(game, PEOPLE)
    visitor.press("decline", 2)
    assert table(visitor).game.history[len(game.history) :] == (PASS, PASS)


@pytest.mark.parametrize("name", WITH_SECRETS)
def test_no_one_player_gets_the_file(name):
    visitor = seated(new(name), PEOPLE)
    for _ in ("covered", "uncovered"):
        act(visitor, "download")
        visitor.press("agree", 0)
        visitor.press("agree", 1)
        visitor.press("refuse")
        visitor.store.fault = "The disk is full."
        move(visitor)
        visitor.send({"kind": "file"})
        visitor.store.fault = ""
        act(visitor, "uncover")
    assert not visitor.downloads
    visitor.press("download")
    for seat in range(3):
        visitor.press("agree", seat)
    saved = vikinglib.load(visitor.downloads[f"{name}-save.json"])
    assert saved.history == table(visitor).game.history and visitor.controls("uncover")


def test_one_player_agreeing_again_and_again_is_not_everyone():
    visitor = seated(new("spoils-of-war"), PEOPLE)
    visitor.press("download")
    agree = visitor.controls("agree")[0]
    for _ in range(4):
        visitor.use(agree)
    assert not visitor.downloads and "1 of 3" in visitor.text


def test_a_finished_game_or_one_against_bots_needs_no_agreement():
    over = played(new("mimirs-challenge"))
    for visitor in (
        seated(over, PEOPLE),
        seated(new("mimirs-challenge"), ["person", "easy", "easy"]),
    ):
        visitor.press("download")
        assert visitor.downloads


def test_catching_up_comes_back_covered():
    first = seated(new("mimirs-challenge"), PEOPLE)
    second = first.another_tab()
    second.press("uncover")
    move(first)
    second.poll()
    assert table(second).game.history == table(first).game.history
    assert second.controls("uncover") and table(second).table_html(None) in second.html
