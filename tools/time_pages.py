"""Our pages beside a one-button page on stock Voilà, visited in turn by new browsers.

python -m tools.time_pages [ROUNDS [CHECKOUT]]

Given another checkout, its pages are visited in the same turns.
"""

import sys
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.support import servers
from tests.support.browsing import tap
from tests.support.stock import stock_voila

# From the next click until the frame that paints its change.
START_STOPWATCH = """watched => { window.stopwatch = new Promise((resolve, reject) => {
  let began;
  addEventListener("click", () => (began = performance.now()), { once: true, capture: true });
  setTimeout(() => reject(new Error("The click changed nothing")), 10000);
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now() - began));
  });
  const changes = { subtree: true, childList: true, characterData: true, attributes: true };
  observer.observe(document.querySelector(watched), changes);
}) }"""
CLICKS = 30


class Subject(NamedTuple):
    name: str
    query: str
    ready: str
    clicked: str
    watched: str = ".vk-body"
    first: tuple = ()


STOCK = Subject("stock", "", ".jupyter-button", ".jupyter-button", ".jupyter-button")
# Each click lifts a troop or puts it down, which redraws the whole page. A hint runs the hard bot.
OURS = (
    Subject("learn", "?game=vikingdoms&page=learn", ".vd-square:enabled", "[data-square=c3]"),
    Subject(
        "play",
        "?game=vikingdoms&page=play",
        ".vd-board",
        "[data-square=a1]",
        first=("New game", "Five-minute", "Hint"),
    ),
)


def measure(browser, server, subject):
    context = browser.new_context()
    page, outside = context.new_page(), []
    page.on("request", lambda request: outside.append(request.url))
    began = time.perf_counter()
    page.goto(server.url + subject.query, wait_until="commit")
    page.wait_for_function("s => document.querySelector(s)?.checkVisibility()", arg=subject.ready)
    wait = time.perf_counter() - began
    for label in subject.first:
        tap(page, label)
    clicks = []
    for _ in range(CLICKS):
        page.evaluate(START_STOPWATCH, subject.watched)
        page.click(subject.clicked)
        clicks.append(page.evaluate("stopwatch"))
        time.sleep(0.05)
    (kernel,) = server.kernels()
    memory = kernel.memory_info().rss / 1e6
    kernel.kill()  # stock Voilà would leave it running
    context.close()
    requests = sum(not url.startswith((server.url, "blob:", "data:")) for url in outside)
    return wait, median(clicks), memory, requests


def main(rounds, other):
    with ExitStack() as stack:
        stock = stack.enter_context(stock_voila("--KernelManager.autorestart=False"))
        visits = {"stock": (stock, STOCK)}
        checkouts = {"": servers.ROOT} | ({"other ": other} if other else {})
        for label, checkout in checkouts.items():
            server = stack.enter_context(
                servers.vikings("serve", env={"PYTHONPATH": str(checkout)})
            )
            visits |= {label + subject.name: (server, subject) for subject in OURS}
        results = {name: [] for name in visits}
        browser = servers.launch(stack.enter_context(sync_playwright()))
        for _ in range(rounds + 1):
            for name, (server, subject) in visits.items():
                servers.wait_until(lambda server=server: not server.kernels())
                results[name].append(measure(browser, server, subject))
    # The first round only warms the disk cache.
    medians = {
        name: list(map(median, zip(*rows[1:], strict=True))) for name, rows in results.items()
    }
    base = medians["stock"]
    for name, (wait, click, memory, requests) in medians.items():
        print(
            f"{name:<11} ready {wait:.2f} s ({wait / base[0]:.2f}x)  click {click:.0f} ms "
            f"({click / base[1]:.2f}x)  kernel {memory:.0f} MB ({memory / base[2]:.2f}x)  "
            f"outside requests {requests:.0f}"
        )


if __name__ == "__main__":
    main(
        int(sys.argv[1]) if sys.argv[1:] else 5,
        Path(sys.argv[2]).resolve() if sys.argv[2:] else None,
    )
