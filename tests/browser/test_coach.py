"""The review and the puzzles, by real clicks."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import assert_fits_a_phone, settle, tap, visit
from tests.support.servers import ROOT
from vikinglib import GAMES, coach
from vikinglib.coach.base import coach_for


def test_a_game_is_reviewed_and_a_decision_retried(page, server):
    visit(page, server, "?game=vikingdoms&page=play")
    page.locator("input[type=file]").set_input_files(ROOT / "tests/saves/vikingdoms-game-v1.json")
    tap(page, "Review the game")
    chart, review = page.locator(".vk-chart"), page.locator(".vk-review")
    expect(chart.locator(".main-svg").first).to_be_visible()
    tap(page, "Next move")
    expect(review).to_have_attribute("data-now", "1")
    page.wait_for_function("document.querySelector('.vk-chart').layout.shapes[0].x0 === 1")
    chart.hover()
    chart.click()
    expect(review).not_to_have_attribute("data-now", "1")
    page.get_by_role("switch").click()
    expect(page.get_by_role("switch")).to_be_checked()
    assert_fits_a_phone(page)
    for label in ("Retry", "Hint", "Play it"):
        tap(page, label)
    expect(page.get_by_text("Found it")).to_be_visible()
    assert_fits_a_phone(page)


def test_a_puzzle_is_failed_and_then_solved_on_the_board(page, server):
    attempt = coach.puzzle("winning-tile-1")
    visit(page, server, "?game=vikingdoms&page=puzzles&code=winning-tile-1")
    (right,) = attempt.best_moves()
    (wrong,) = set(attempt.game.legal_moves()) - {right}
    tap(page, page.locator(f"[data-args='[\"{wrong}\"]']"))
    expect(page.get_by_text("Not the best")).to_be_visible()
    tap(page, "Try again")
    while attempt.is_waiting:
        move = attempt.best_moves()[0]
        attempt.play(move)
        tap(page, page.locator(f"[data-args='[\"{move}\"]']"))
    tap(page, "Next puzzle")
    assert "winning-tile-1" not in page.url.split("code=")[1:]
    expect(page.locator(".vk-challenge")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_puzzle_fits_a_phone(page, server, game):
    visit(page, server, f"?game={game}&page=puzzles")
    for theme in coach_for(game).themes:
        page.get_by_label("A puzzle’s code").fill(f"{theme.name}-1")
        page.keyboard.press("Enter")
        settle(page)
        expect(page.locator(f"[data-key='{theme.name}-1'] .vk-table")).to_be_visible()
        assert_fits_a_phone(page)
