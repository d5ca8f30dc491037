import json

import pytest

from tests.support.servers import ROOT
from tests.support.visitor import Visitor
from vikinglib import GAMES
from vikinglib.coach.base import coach_for
from widgets.app.screen import App
from widgets.coach.puzzles import Puzzles

THEMES = [(game, theme.name) for game in GAMES for theme in coach_for(game).themes]


def at(code="", game="vikingdoms", **arguments):
    return Visitor(App, f"?game={game}&page=puzzles" + f"&code={code}" * bool(code), **arguments)


def page(visitor):
    return next(screen for screen in visitor.screen.family() if isinstance(screen, Puzzles))


def make(visitor, move):
    path = visitor.controls("next")[0].path
    visitor.send({"kind": "act", "path": path, "action": "move", "args": [move]})


def answer_wrongly(visitor):
    attempt = page(visitor).attempt
    make(visitor, next(m for m in attempt.game.legal_moves() if m not in attempt.best_moves()))


def solve(visitor):
    while page(visitor).is_live:
        make(visitor, page(visitor).attempt.best_moves()[0])


def missed(visitor):
    return json.loads(visitor.stored["learn:vikingdoms"])["missed"]


@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_every_theme_can_be_failed_and_then_shown(game, theme):
    visitor = at(f"{theme}-1", game)
    answer_wrongly(visitor)
    assert f"Not the best. {page(visitor).attempt.explanation()}" in visitor.text
    visitor.click("Try again")
    while page(visitor).is_live:
        visitor.press("show")
        visitor.click("Play it")
    assert "✓ Right." in visitor.text and "0 of 1" in visitor.text and visitor.alert == ""


def test_a_wrong_move_is_played_out_a_move_at_a_time():
    visitor = at("stop-the-raid-1")
    visitor.patient = False
    answer_wrongly(visitor)
    assert "Watch what follows" in visitor.text and "on a raid" not in visitor.text
    visitor.wait()
    visitor.poll()
    assert "Vikings on a raid" in visitor.text


def test_a_miss_is_noted_once_and_made_good_by_a_later_puzzle():
    visitor = at("stop-the-raid-1")
    for _ in range(2):
        answer_wrongly(visitor)
        visitor.click("Try again")
    assert missed(visitor) == {"any-troop": 1}
    visitor.enter("code", value="Stop the raid 2")
    solve(visitor)
    assert missed(visitor) == {} and "1 of 2<br>In a row: 1" in visitor.html


def test_a_reload_keeps_an_unsolved_puzzle_and_a_solved_one_counts_once():
    visitor = at()
    code = page(visitor).code
    visitor.reload()
    assert page(visitor).code == code
    solve(visitor)
    visitor.press("retry")
    solve(visitor)
    visitor.reload()
    assert page(visitor).code != code and "1 of 1" in visitor.text


def test_the_address_follows_the_puzzle_and_its_code_can_be_copied():
    visitor = at("forced-raid-1")
    visitor.enter("theme", value="winning-tile")
    visitor.press("copy")
    assert visitor.clipboard.startswith("winning-tile-") and visitor.clipboard in visitor.query
    assert page(at(visitor.clipboard)).game.save() == page(visitor).game.save()


def test_another_games_code_opens_there_and_a_bad_one_changes_nothing():
    visitor, code = at("forced-raid-1"), f"{coach_for('spoils-of-war').themes[0].name}-1"
    visitor.enter("code", value="<b>raid")
    assert "is not a puzzle's code" in visitor.alert and page(visitor).code == "forced-raid-1"
    visitor.enter("code", value=code)
    assert (page(visitor).game_name, page(visitor).code) == ("spoils-of-war", code)
    alone = Visitor(lambda: Puzzles("vikingdoms", code))
    assert "is a puzzle of Spoils of War" in alone.alert and alone.screen.is_live


def test_a_version_1_tally_still_opens():
    visitor = at(stored=json.loads((ROOT / "tests/saves/puzzle-tally-v1.json").read_text()))
    assert page(visitor).code == "forced-raid-4821" and "5 of 8" in visitor.text
