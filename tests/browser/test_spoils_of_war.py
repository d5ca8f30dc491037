"""Spoils of War under Voilà, on a phone."""

from playwright.sync_api import expect

from tests.support.browsing import (
    assert_fits_a_phone,
    open_new_game,
    settle,
    tap,
    tap_first_of,
    until_the_end,
    visit,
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


def test_an_older_tab_catches_up_and_never_overwrites(page, server):
    def log(tab):
        return tab.get_by_role("log").locator("li").all_inner_texts()

    def move(tab):
        before = log(tab)
        while log(tab) == before:
            tap_first_of(tab, _NEXT)

    open_new_game(page, server, "spoils-of-war")
    tap(page, page.get_by_role("button", name="Start", exact=True))
    older = page.context.new_page()
    visit(older, server, "?game=spoils-of-war&page=play")
    for _ in range(3):
        move(page)
    three_moves = log(page)
    expect(older.get_by_role("log").locator("li")).to_have_text(three_moves)
    move(older)
    four_moves = log(older)
    older.close()
    page.reload()
    settle(page)
    expect(page.get_by_role("log").locator("li")).to_have_text(four_moves)
    assert four_moves[: len(three_moves)] == three_moves
