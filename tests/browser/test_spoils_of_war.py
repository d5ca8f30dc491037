"""Spoils of War under Voilà, on a phone."""

from playwright.sync_api import expect

from tests.support.browsing import (
    assert_fits_a_phone,
    open_new_game,
    settle,
    tap,
    tap_first_of,
    until_the_end,
)

_MOST_CLICKS = 150
_NEXT = (
    ".sw-action :is(.is-danger, .sw-side:not(.is-barred), .sw-pick)",
    ".sw-action .sw-rung:not(.is-barred, .is-standing)",
    ".sw-action [data-act=move]:text-is('Do it anyway')",
    ".sw-action button:text-matches('Stop asking')",
    ".sw-action button:text-is('Not now')",
    ".sw-action [data-act=move]:text-matches('Pay')",
    ".sw-action [data-act=move]",
)


def test_the_scenario_is_played_to_its_end_by_clicks(page, server):
    open_new_game(page, server, "spoils-of-war")
    tap(page, "Five-minute scenario")
    bets = 0
    for _ in until_the_end(page, _MOST_CLICKS):
        if (slider := page.get_by_label("Your stake")).count():
            slider.fill("7")
            settle(page)
            expect(page.locator(".sw-side").first).to_contain_text("Bet 7 on")
            assert_fits_a_phone(page)
            bets += 1
        tap_first_of(page, _NEXT)
    assert bets == 2
    expect(page.locator(".sw-verdict")).to_contain_text("The bid of")
    expect(page.locator(".sw-stash.is-winner").first).to_contain_text("total")
    assert_fits_a_phone(page)
    tap(page, "See the score")
    assert "page=score" in page.url
