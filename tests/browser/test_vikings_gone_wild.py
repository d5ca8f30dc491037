import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    assert_fits_a_phone,
    tap,
    tap_first_of,
    until_the_end,
    visit,
)

PLAY = "?game=vikings-gone-wild&page=play"
# The first of these that is on the table is tapped: fight, then buy units, then end the turn.
TAPS = (
    ".gw-moves .is-main",
    ".gw-moves button.gw-card",
    ".gw-moves button",
    "button.is-open[data-args*='attack']",
    "button.is-open.is-unit[data-args*='pile']",
    ".vk-prompt button[data-act=move]",
)


@pytest.mark.parametrize("setup", ["Ragnarok", "Base game"])
def test_the_scenario_by_clicks(page, server, setup):
    visit(page, server, PLAY)
    expect(page.locator(".vk-setup")).to_have_text("Base game · 2 players")
    page.get_by_text("Save, open and settings").click()
    page.get_by_label("Bots' pace").select_option("instant")
    tap(page, "New game")
    page.get_by_label("Set-up").select_option(label=setup)
    expect(page.get_by_label("Handicap")).to_have_count(3 if setup == "Ragnarok" else 0)
    tap(page, "Five-minute")
    for number in until_the_end(page, 600):
        tap_first_of(page, TAPS)
        if number < 2:
            assert_fits_a_phone(page)
    tap(page, "See the score")
    expect(page).to_have_url(f"{server.url}?game=vikings-gone-wild&page=score")
