"""Retakes the README's picture: python -m tools.screenshot

The game is seeded, so the picture changes only when the page, the rules or the bots do.
"""

import json

from playwright.sync_api import sync_playwright

import vikinglib
from tests.support.browsing import tap, visit
from tests.support.servers import ROOT, launch, vikings

PICTURE = ROOT / "docs" / "screenshot.png"
WINDOW = {"width": 1280, "height": 720}
SEED, MOVES = 7, 40


def a_game_under_way():
    """Red is to move. Also gives the square of a tall troop that can."""
    game, bot = vikinglib.new_game("vikingdoms", seed=SEED), vikinglib.bot("normal", SEED)
    while True:
        tall = [move[:2] for move in game.legal_moves() if move.endswith("/3")]
        if len(game.history) >= MOVES and game.to_move == 0 and tall:
            return game, tall[0]
        game.play(bot.choose(game.view(game.to_move)))


def main():
    game, square = a_game_under_way()
    save = json.dumps({**json.loads(game.save()), "seats": ["person", "normal"]})
    with vikings("serve") as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport=WINDOW)
        page.set_default_timeout(90_000)
        visit(page, server, "?game=vikingdoms&page=play")
        page.locator("input[type=file]").set_input_files(
            {"name": "game.json", "mimeType": "application/json", "buffer": save.encode()}
        )
        tap(page, page.locator(f".can-lift[data-square={square}]"))
        page.wait_for_selector(".is-target")
        page.mouse.move(0, 0)
        page.screenshot(path=PICTURE, animations="disabled")
    print(PICTURE)


if __name__ == "__main__":
    main()
