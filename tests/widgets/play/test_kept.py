"""Several games, several tabs, and the games that release 0.1 kept."""

import json

import pytest

import vikinglib
from tests.support.games import played
from tests.support.playing import at_the_table, move, seated, start, table
from widgets.play import kept

SPOILS = "spoils-of-war"


def listed(visitor):
    visitor.press("games")
    ids = [control.args[0] for control in visitor.controls("resume")]
    visitor.press("back")
    return ids


def test_a_deal_that_nobody_moved_in_is_not_stored():
    visitor = at_the_table(SPOILS)
    assert listed(visitor) == [] and not visitor.stored
    move(visitor)
    assert len(listed(visitor)) == 1


def test_new_and_opened_games_join_the_list_and_any_resumes():
    visitor = at_the_table()
    visitor.clock = "2031-03-04T21:30:00-08:00"
    move(visitor)
    first, history = table(visitor).id, table(visitor).game.history
    start(visitor)
    finished = played(vikinglib.new_game("vikingdoms", seed=2)).save()
    for _ in range(2):
        visitor.upload("open", finished)
    visitor.press("games")
    assert len(visitor.controls("resume")) == 3
    for words in ("4 Mar 2031, 21:30", "Five-minute scenario", "Red to move", "Over:", "Easy bot"):
        assert words in visitor.text
    visitor.press("resume", first)
    visitor.reload()
    assert table(visitor).game.history == history


def test_a_deleted_game_leaves_the_table_and_undo_brings_it_back():
    visitor = at_the_table()
    move(visitor)
    id, history = table(visitor).id, table(visitor).game.history
    visitor.press("games")
    visitor.press("delete")
    visitor.press("undelete")
    visitor.press("back")
    assert table(visitor).game.history == history
    other = visitor.another_tab()
    visitor.press("games")
    visitor.press("delete", id)
    visitor.press("back")
    other.poll()
    assert "deleted in another tab" in other.alert
    assert table(visitor).id != id and listed(visitor) == listed(other) == []


def test_past_the_limit_nothing_is_dropped(monkeypatch):
    monkeypatch.setattr(kept, "MOST_GAMES", 2)
    visitor = start(start(at_the_table()))
    stored = dict(visitor.stored)
    assert "2 games is the most" in start(visitor).alert and visitor.stored == stored


def test_the_list_replays_nothing(monkeypatch):
    visitor = start(start(at_the_table()))
    monkeypatch.delattr(vikinglib, "load")
    assert len(listed(visitor)) == 2


def test_an_older_tab_catches_up_and_never_overwrites():
    first = start(at_the_table(SPOILS), how="start")
    second = first.another_tab()
    for _ in range(3):
        move(first)
    history = table(first).game.history
    move(second)
    assert "caught up" in second.alert and table(second).game.history == history
    move(second)
    first.poll()
    assert table(first).game.history == table(second).game.history != history


def test_bots_moving_in_two_tabs_make_one_game():
    game = vikinglib.new_game("vikingdoms", seed=1, scenario=True)
    first = seated(game, ["random", "random"], patient=False)
    tabs, kept_so_far = (first, first.another_tab()), ()
    while any(tab.session.is_busy for tab in tabs):
        for tab in tabs:
            tab.session.work()
            record = json.loads(first.stored[f"game:vikingdoms:{table(first).id}"])
            history = vikinglib.load(record["save"]).history
            assert history[: len(kept_so_far)] == kept_so_far
            kept_so_far = history
    for tab in tabs:
        tab.poll()
        assert table(tab).game.is_over and table(tab).game.history == kept_so_far


@pytest.fixture
def autosave(tmp_path, monkeypatch):
    """A half-played game as release 0.1 kept it: a token, and a file."""
    monkeypatch.setenv("VIKINGS_DATA", str(tmp_path))
    game, token = played(vikinglib.new_game(SPOILS, 3, 1), moves=5), "ab" * 16
    (folder := tmp_path / "autosaves").mkdir()
    save = {**json.loads(game.save()), "seats": ["person"] * 3}
    (folder / f"{token}.json").write_text(json.dumps(save))
    return game, folder, {f"play:{SPOILS}": json.dumps({"version": 1, "token": token})}


def test_a_released_autosave_opens_whole(autosave):
    game, _, stored = autosave
    visitor = at_the_table(SPOILS, stored=stored)
    visitor.reload()
    assert (
        table(visitor).game.save() == game.save() and table(visitor).match.seats == ["person"] * 3
    )
    assert len(listed(visitor)) == 1


def test_a_released_autosave_returns_with_its_folder(autosave):
    game, folder, stored = autosave
    away = folder.rename(folder.with_name("away"))
    visitor = at_the_table(SPOILS, stored=stored)
    move(visitor)
    meanwhile = table(visitor).id
    away.rename(folder)
    visitor.reload()
    assert table(visitor).id == meanwhile
    (old,) = set(listed(visitor)) - {meanwhile}
    visitor.press("games")
    visitor.press("resume", old)
    assert table(visitor).game.save() == game.save()
