"""Asking the rules under Voilà, on a phone."""

from playwright.sync_api import expect

from tests.support.browsing import assert_fits_a_phone, settle, tap, visit


def test_a_question_is_typed_tried_on_a_board_and_still_there_on_coming_back(page, server):
    visit(page, server, "?game=vikings-gone-wild&page=rules")
    box, first = page.get_by_role("searchbox"), page.locator(".rf-answers > li").first
    box.press_sequentially("Draco")
    box.press("Enter")
    page.wait_for_url("**q=Draco")
    settle(page)
    expect(first).to_contain_text("once a round")
    assert_fits_a_phone(page)
    tap(page, "Try it on a board")
    expect(page.locator(".gw-table")).to_be_visible()
    page.go_back()
    expect(box).to_have_value("Draco")

    tap(page, page.get_by_role("button", name="Cards", exact=True))
    tap(page, "Starting cards")
    expect(page.get_by_role("heading", name="Sheep Cannon")).to_be_visible()
    assert_fits_a_phone(page)
