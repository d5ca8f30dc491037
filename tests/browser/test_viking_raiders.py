"""Viking Raiders under Voilà: the scenario, played to its end by clicks on the table."""

from playwright.sync_api import expect

from tests.support.browsing import (
    assert_fits_a_phone,
    open_new_game,
    tap,
    tap_first_of,
    until_the_end,
)

MOST_CLICKS = 600
# In order of preference: answer a question, finish or begin a purchase or a card, end the turn.
CONTROLS = (
    "button.vr-back",
    ".vr-now .vr-sheet button",
    ".vr-sheet button.is-main, .vr-sheet button.vr-aim",
    ".vr-stalls :is(.can-buy, .can-trade):not(.is-ability):enabled",
    ".vr-hand .can-play[aria-label*=Raid]:enabled",
    ".vk-prompt button",
)


def test_the_scenario_is_played_to_its_end(page, server):
    open_new_game(page, server, "viking-raiders")
    tap(page, "Five-minute scenario")
    score = page.get_by_role("button", name="See the score")
    for _ in until_the_end(page, MOST_CLICKS):
        tap_first_of(page, CONTROLS)
    expect(page.locator(".vk-feedback")).to_contain_text("VP in every category")
    assert_fits_a_phone(page)
    tap(page, score)
    expect(page.get_by_text("VP in every category").first).to_be_visible()
