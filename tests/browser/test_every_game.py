"""Each game's pages under Voilà, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import assert_fits_a_phone, settle, tap, visit
from vikinglib import GAMES
from widgets.content.pages import lessons_of, pages_of


def printed_pages(page, paper):
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
    return page.pdf(format=paper, margin=margin).count(b"/Type /Page\n")


@pytest.mark.parametrize("game", GAMES)
def test_every_page_fits_a_phone_and_the_aid_prints_on_one_page(page, server, game):
    page.emulate_media(reduced_motion="reduce")  # or each step would wait for its animation
    forward = page.get_by_role("button", name="Step forward")
    for lesson in lessons_of(game):
        visit(page, server, f"?game={game}&page=learn&lesson={lesson}")
        while forward.count():
            assert_fits_a_phone(page)
            forward.dispatch_event("click")
            settle(page)
    tap(page, "Play a game")
    page.get_by_text("Save, open and settings").click()
    assert_fits_a_phone(page)
    tap(page, "New game")
    assert_fits_a_phone(page)
    for step in ("Open My box", "Start checking", "Mine is the same"):
        tap(page, step)
        assert_fits_a_phone(page)

    tabs = page.get_by_role("navigation", name="Pages")
    if "what-if" in pages_of(game):
        tap(page, tabs.get_by_text("What if?"))
        assert_fits_a_phone(page)
        tap(page, "Referee it")
        assert_fits_a_phone(page)
    tap(page, tabs.get_by_text("Set-up"))
    for section, sides in (("Checklist", 1), ("Read aloud", 2), ("Turn aid", 1)):
        tap(page, page.get_by_role("button", name=section, exact=True))
        assert_fits_a_phone(page)
        assert printed_pages(page, "Letter") <= sides

    tap(page, tabs.get_by_text("Explore"))
    expect(page.locator(".vk-chart .main-svg").first).to_be_visible()
    expect(page.locator(".vk-cell-error")).to_have_count(0)
    assert_fits_a_phone(page)

    tap(page, tabs.get_by_text("Rules"))
    for section in ("Our rulings", "Stand-ins", "Aid"):
        tap(page, page.get_by_role("button", name=section, exact=True))
        assert_fits_a_phone(page)
    for paper in ("A4", "Letter"):
        assert printed_pages(page, paper) == 1
    page.go_back()
    settle(page)
    expect(page.locator(".vk-chart").first).to_be_visible()
