"""Retakes the README's picture: python -m tools.screenshot

The page and the clicks are seeded, so it shows the same game each time.
"""

import random

from playwright.sync_api import sync_playwright

from tests.support.browsing import open_new_game, tap
from tests.support.servers import ROOT, launch, vikings

PICTURE = ROOT / "docs" / "screenshot.png"
WINDOW = {"width": 1280, "height": 720}
SEED = 0
_CONTROLS = (".vd-choices button", ".is-target", ".is-free", ".can-lift", ".vk-prompt button")
_TURNS = 3


def play_a_little(page, rng):
    """Stops with a troop lifted, so that its moves are marked."""
    for _ in range(_TURNS):
        found = next(found for css in _CONTROLS if (found := page.locator(css)).count())
        tap(page, found.nth(rng.randrange(found.count())))
    tap(page, page.locator(".can-lift"))


def main():
    with vikings("serve", env={"VIKINGS_SEED": str(SEED)}) as server, sync_playwright() as driver:
        page = launch(driver).new_page(viewport=WINDOW)
        page.set_default_timeout(120_000)
        open_new_game(page, server, "vikingdoms")
        tap(page, "Five-minute")
        play_a_little(page, random.Random(SEED))
        page.mouse.move(0, 0)
        page.evaluate("scrollTo(0, 0)")
        page.screenshot(path=PICTURE, animations="disabled")
    print(PICTURE)


if __name__ == "__main__":
    main()
