"""The exported calculator beside a one-button page on stock Voilà: time until a click is answered.

python -m tools.time_export [ROUNDS]

Each visit starts the browser afresh on one profile, so both pages have whatever they cached on
disk and nothing in memory. The calculator's host is off after the first visit.
"""

import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.support import servers
from tests.support.hosting import SAVED, hosting
from tests.support.stock import stock_voila
from widgets.commands import main as cli

NO_ROUND_AFTER_SECONDS = 85
# Clicks as soon as there is something to click, and gives the time since navigation began.
FIRST_ANSWER = """async ([control, answer]) => {
  const shown = async (selector, text = "") => {
    const matches = (node) => node.checkVisibility() && node.textContent.includes(text);
    for (;;) {
      const found = [...document.querySelectorAll(selector)].find(matches);
      await new Promise(requestAnimationFrame);
      if (found) return found;
      if (performance.now() > 90000) throw new Error(`No ${selector}`);
    }
  };
  (await shown(...control)).click();
  await shown(...answer);
  return performance.now() / 1000;
}"""
STOCK = [[".jupyter-button", "0"], [".jupyter-button", "1"]]
CALCULATOR = [[".sc-tile", "Crown"], [".sc-pad"]]


@contextmanager
def new_browser(playwright, profile):
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=servers.browser_path(), args=servers.QUIET
    )
    context.set_default_timeout(90_000)
    yield context.pages[0]
    context.close()


def time_stock(page, server):
    page.goto(server.url, wait_until="commit")
    seconds = page.evaluate(FIRST_ANSWER, STOCK)
    for kernel in server.kernels():
        kernel.kill()  # stock Voilà would leave it running
    return seconds


def time_calculator(page, host):
    page.goto(f"{host.url}?game=spoils-of-war&page=score", wait_until="commit")
    seconds = page.evaluate(FIRST_ANSWER, CALCULATOR)
    page.click('.sc-key[aria-label="1 gold"]')  # the pad is shut for the next visit
    page.wait_for_selector(SAVED)
    host.is_up = False
    return seconds


def main(rounds, folder):
    deadline = time.monotonic() + NO_ROUND_AFTER_SECONDS
    if status := cli.main(["export", str(folder / "site")]):
        sys.exit(status)
    stock, ours = [], []
    with (
        stock_voila("--KernelManager.autorestart=False") as server,
        hosting(folder / "site") as host,
        sync_playwright() as playwright,
    ):
        while len(ours) < 2 or (len(ours) <= rounds and time.monotonic() < deadline):
            with new_browser(playwright, folder / "profile") as page:
                stock.append(time_stock(page, server))
            with new_browser(playwright, folder / "profile") as page:
                ours.append(time_calculator(page, host))
    for name, (first, *later) in (("stock", stock), ("export", ours)):
        print(
            f"{name:<6} first visit {first:.2f} s  cached {median(later):.2f} s "
            f"(median of {len(later)}, {min(later):.2f} to {max(later):.2f})"
        )
    ratio = median(ours[1:]) / median(stock[1:])
    print(f"Cached, the calculator takes {ratio:.2f}x stock's time. The target is under 1.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int(sys.argv[1]) if sys.argv[1:] else 5, Path(scratch))
