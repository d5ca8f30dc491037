"""The saves, sheets and packs that the release's pages gave for download."""

import json

import pytest

import vikinglib
from tests.released.archives import V1, files_in, record
from tests.released.pages import downloaded, game_on_the_table, own_rows, owners_values
from tests.support.visitor import Visitor
from widgets.app.screen import App

GAMES = record("browser", "expected")["games"]
every_game = pytest.mark.parametrize("game", GAMES)


def download(name):
    return files_in("browser")[f"downloads/{name}"]


@every_game
def test_a_downloaded_game_opens_with_its_seats(game):
    visitor = Visitor(App, f"?game={game}&page=play")
    visitor.upload("open", download(f"{game}-save.json"))
    assert game_on_the_table(visitor) == GAMES[game]["play"]


@every_game
@pytest.mark.parametrize("kind", ["csv", "json"])
def test_a_downloaded_sheet_scores_the_same(game, kind):
    visitor = Visitor(App, f"?game={game}&page=score")
    visitor.upload("upload", download(f"{game}-score.{kind}"))
    assert "Åse O’Brien" in visitor.text
    result = vikinglib.score(game, json.loads(downloaded(visitor, "download", "json")))
    assert result.totals == GAMES[game]["sheets"][-1]["totals"]
    assert result.winners == GAMES[game]["winners"]


@every_game
def test_an_owners_pack_deals_a_game_with_the_owners_values_and_no_others(game):
    path = V1 / "packs" / f"{game}.csv"
    used = json.loads(vikinglib.new_game(game, pack=path).save())["pack"]
    own = own_rows([str(cell) for cell in row] for row in used)
    assert own == owners_values(path)
    assert len(own) == GAMES[game]["own_values"]
