"""A lesson on the exported site, beside a one-button page on stock Voilà.

python -m tools.time_export [ROUNDS [SITE]]

SITE is a folder that has been exported already. Each round has a new profile and visits each page
twice, restarting the browser every time; the site's host is off for its second visit. Slowing
pauses the whole browser for three quarters of the time, since Chromium's own throttle spares
workers. Voilà's server is never slowed.
"""

import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median, quantiles

import psutil
from playwright.sync_api import sync_playwright

from tests.support import servers
from tests.support.browsing import settle, tap
from tests.support.hosting import SAVED, hosting, size_at_start
from tests.support.stock import stock_voila
from widgets.commands import main as cli

SLOWDOWNS = (1, 4)
RUNNING_SECONDS = 0.005
# Clicks as soon as there is something to click. Gives both times since navigation began.
FIRST_ANSWER = """async ([control, answer]) => {
  const shown = async (selector, text = "") => {
    const isSeen = (node) => node.checkVisibility({ visibilityProperty: true });
    const matches = (node) => isSeen(node) && node.textContent.includes(text);
    for (;;) {
      const found = [...document.querySelectorAll(selector)].find(matches);
      await new Promise(requestAnimationFrame);
      if (found) return found;
      if (performance.now() > 180000) throw new Error(`No ${selector}`);
    }
  };
  const found = await shown(...control);
  const visible = performance.now();
  found.click();
  await shown(...answer);
  return [visible / 1000, performance.now() / 1000];
}"""
# A tap that Python answers, made while the page is busy. Null if the bot had finished.
REPAINT = """async () => {
  const root = document.querySelector(".vk");
  if (!("busy" in root.dataset)) return null;
  const began = performance.now();
  root.querySelector("select[data-act=pace]").dispatchEvent(new Event("input", { bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while ("waiting" in root.dataset);
  return performance.now() - began;
}"""
STOCK = [[".jupyter-button", "0"], [".jupyter-button", "1"]]
LESSON = [["[data-square=b2]"], [".vk-feedback", "Right"]]


@contextmanager
def new_browser(playwright, profile, slowdown=1):
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=servers.browser_path(), args=servers.QUIET
    )
    context.set_default_timeout(180_000)
    done = threading.Event()
    brake = threading.Thread(target=slow_down, args=(profile, slowdown, done))
    brake.start()
    try:
        yield context.pages[0], done
    finally:
        done.set()
        brake.join()
        context.close()


def slow_down(profile, slowdown, done):
    ours = psutil.Process().children(recursive=True)
    browser = next(
        each for each in ours if f"--user-data-dir={profile}" in " ".join(each.cmdline())
    )
    while slowdown > 1 and not done.is_set():
        family = [browser, *browser.children(recursive=True)]
        for _ in range(10):
            for step, share in ((psutil.Process.suspend, slowdown - 1), (psutil.Process.resume, 1)):
                for process in family:
                    with suppress(psutil.Error):
                        step(process)
                time.sleep(share * RUNNING_SECONDS)


def one_round(playwright, server, host, slowdown):
    """By page and visit, the seconds until it shows and until its first tap is answered."""
    times, host.is_up = {}, True
    with tempfile.TemporaryDirectory() as profile:
        for visit in ("first", "cached"):
            with new_browser(playwright, profile, slowdown) as (page, _):
                page.goto(server.url, wait_until="commit")
                times["stock", visit] = page.evaluate(FIRST_ANSWER, STOCK)
                for kernel in server.kernels():
                    kernel.kill()  # stock Voilà would leave it running
            with new_browser(playwright, profile, slowdown) as (page, slowed):
                page.goto(f"{host.url}?game=vikingdoms&page=learn", wait_until="commit")
                times["site", visit] = page.evaluate(FIRST_ANSWER, LESSON)
                slowed.set()
                page.wait_for_selector(SAVED)
                forget_progress(page, host)
                host.is_up = False
    return times


def forget_progress(page, host):
    """So that the next visit has the same tap to make."""
    page.goto(f"{host.url}NOTICE.txt")
    what = {"origin": host.url.rstrip("/"), "storageTypes": "indexeddb,local_storage"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", what)


def repaints_while_a_bot_thinks(playwright, host):
    times, host.is_up = [], True
    with tempfile.TemporaryDirectory() as profile, new_browser(playwright, profile) as (page, _):
        page.goto(f"{host.url}?game=vikingdoms&page=play")
        page.wait_for_selector(SAVED)
        page.get_by_text("Save, open and settings").click()
        page.get_by_label("Bots' pace").select_option("instant")
        tap(page, "New game")
        for seat in page.locator("select[data-act=seat]").all():
            seat.select_option("hard")
            settle(page)
        page.locator("[data-act=start]").click()
        page.wait_for_selector(".vk[data-busy]")
        while len(times) < 50 and (taken := page.evaluate(REPAINT)) is not None:
            times.append(taken)
            time.sleep(0.1)
    return times


def main(rounds, site):
    with (
        stock_voila("--KernelManager.autorestart=False") as server,
        hosting(site) as host,
        sync_playwright() as playwright,
    ):
        for slowdown in SLOWDOWNS:
            found = [one_round(playwright, server, host, slowdown) for _ in range(rounds)]
            for visit, target in (("first", 1), ("cached", 0.3)):
                (wait, answer), (seen, answered) = (
                    map(median, zip(*(times[name, visit] for times in found), strict=True))
                    for name in ("stock", "site")
                )
                print(
                    f"CPU/{slowdown} {visit:<6} stock shows {wait:.2f} s, answers {answer:.2f} s; "
                    f"the site shows {seen:.2f} s ({seen / wait:.2f}x, target 0.25), "
                    f"answers {answered:.2f} s ({answered / answer:.2f}x, target {target})",
                    flush=True,
                )
        clicks = repaints_while_a_bot_thinks(playwright, host)
    print(
        f"Click to repaint while a hard bot thinks: median {median(clicks):.0f} ms, nine in ten "
        f"within {quantiles(clicks, n=10)[-1]:.0f} ms, of {len(clicks)} (target 50)"
    )
    print(
        f"Fetched before the first tap is answered: {size_at_start(host) / 1e6:.1f} MB (target 20)"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = sys.argv[2] if sys.argv[2:] else scratch
        if not sys.argv[2:] and (status := cli.main(["export", folder])):
            sys.exit(status)
        main(int(sys.argv[1]) if sys.argv[1:] else 5, Path(folder))
