"""Mimir's Challenge under Voilà, by clicks on the table."""

from playwright.sync_api import expect

from tests.support.browsing import (
    assert_fits_a_phone,
    open_new_game,
    settle,
    tap,
    until_the_end,
)

MOST_CLICKS = 80


def test_four_players_play_the_scenario_to_its_score_on_a_phone(page, server):
    open_new_game(page, server, "mimirs-challenge")
    page.locator("select[data-act=players]").select_option("4")
    settle(page)
    tap(page, "Five-minute scenario")
    expect(page.locator(".mc-realm")).to_have_count(8)

    for elite in ("Wyrm", "Valkyrie", "Raven"):
        tap(page, f"{elite}, 1 left")
        tap(page, page.locator("button.mc-realm"))
    expect(page.locator(".mc-realm .mc-seat-0.is-face-down")).to_have_count(3)
    assert_fits_a_phone(page)

    realms, buttons = page.locator("button.is-target"), page.locator(".vk-prompt [data-act=move]")
    ending = page.get_by_role("button", name="See the score")
    for click in until_the_end(page, MOST_CLICKS):
        if realms.count():
            tap(page, realms.nth(click % realms.count()))
        else:
            tap(page, buttons.and_(page.locator(":not(.is-spent)")))
    assert_fits_a_phone(page)
    expect(page.locator(".mc-card.is-back")).to_have_count(0)
    points = page.locator(".mc-owner > b:last-child").first.inner_text().split()[0]
    expect(page.get_by_role("log")).to_contain_text("Red's Wyrm stepped")
    tap(page, ending)
    expect(page.locator(".vk-body")).to_contain_text(points)
    assert "page=score" in page.url
