from collections import defaultdict

import pytest

import vikinglib
from tests.scoring.support import TESTS
from tests.support.visitor import Visitor
from widgets.app.screen import App
from widgets.export.screen import Calculators


def exported():
    return Calculators(defaultdict(str))


@pytest.mark.parametrize("game", vikinglib.GAMES)
@pytest.mark.parametrize(("first", "second"), [(App, exported), (exported, App)])
def test_the_app_and_the_site_share_addresses_and_records(game, first, second):
    address = f"?game={game}&page=score"
    writer = Visitor(first, address)
    writer.upload("upload", (TESTS / "saves" / f"sheet-v1-{game}.csv").read_bytes())
    writer.press("finish")
    reader = Visitor(second, address, dict(writer.stored))
    assert reader.stored == writer.stored and "Finished games (1)" in reader.text
    for visitor in (writer, reader):
        visitor.press("download", "json")
    assert reader.downloads == writer.downloads


@pytest.mark.parametrize(
    ("address", "alert", "text"),
    [
        ("", "", "Choose your game"),
        ("?game=vikingdoms", "", "Territory tiles"),
        ("?game=vikingdoms&page=learn", "only the score calculators", "Territory tiles"),
        ("?game=chess&page=score", "Unknown game", "Choose your game"),
        ("?page=history", "", "No games yet"),
    ],
)
def test_every_address_leads_somewhere(address, alert, text):
    visitor = Visitor(exported, address)
    assert text in visitor.text
    assert alert in visitor.alert if alert else not visitor.alert


def test_the_history_starts_no_job_since_the_site_runs_none():
    stored = {"score-history": (TESTS / "saves" / "score-history-v1.json").read_text("utf-8")}
    visitor = Visitor(exported, "?page=history", stored, patient=False)
    assert visitor.controls("delete") and not visitor.session.is_busy
