"""Smoke tests in WebKit, the engine of Safari and of every browser on an iPhone.

apt-get install webkit2gtk-driver xvfb
xvfb-run python -m tools.check_webkit
"""

import socket
import subprocess
from contextlib import contextmanager, suppress

import requests

import vikinglib
from tests.support import servers
from tests.support.pupils import class_server, code_and_teachers_page
from tests.support.relay import Relay

PAGES = ("learn", "play", "puzzles", "score", "rules")
_PASTE = "\ue009v\ue000"
_SPY = """window.faults = []; window.types = [];
addEventListener("error", (event) => faults.push(event.message));
const make = URL.createObjectURL;
URL.createObjectURL = (blob) => (types.push(blob.type), make(blob));"""


class WebKit:
    """Playwright drives only its own build, so this speaks WebDriver."""

    def __init__(self, driver):
        self.url = f"{driver}/session"
        session = self.post("", capabilities={})
        self.url += f"/{session['sessionId']}"
        print("WebKit", session["capabilities"]["browserVersion"])

    def post(self, path, **body):
        response = requests.post(self.url + path, json=body, timeout=180)
        assert response.ok, response.text
        return response.json()["value"]

    def run(self, script, *args):
        return self.post("/execute/sync", script=script, args=args)

    def wait(self, css=".vk:not([data-waiting], [data-busy], :has(.vk-lost))"):
        def is_there():
            with suppress(AssertionError):  # the page may be reloading
                return self.run("return !!document.querySelector(arguments[0])", css)

        servers.wait_until(is_there, 180)

    def use(self, css, how="click", **body):
        self.wait("body:not(:has(.vk-shield))")
        (element,) = self.post("/element", using="css selector", value=css).values()
        self.run("document.querySelector(arguments[0]).scrollIntoView({block: 'center'})", css)
        self.post(f"/element/{element}/{how}", **body)

    def visit(self, url):
        self.post("/url", url=url)
        self.wait()
        self.run(_SPY)

    def go(self, game, page):
        query = f"?game={game}&page={page}"
        self.run(
            "history.pushState(0, '', arguments[0]); dispatchEvent(new Event('popstate'))", query
        )
        self.wait()

    @property
    def text(self):
        return self.run("return document.body.innerText")


@contextmanager
def webkit():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    driver = subprocess.Popen(["WebKitWebDriver", f"--port={port}"], stderr=subprocess.DEVNULL)
    try:
        servers.wait_until(lambda: servers.is_listening(port))
        browser = WebKit(f"http://127.0.0.1:{port}")
        try:
            yield browser
        finally:
            requests.delete(browser.url, timeout=60)
    finally:
        driver.terminate()


def check_pages(browser):
    for game in vikinglib.GAMES:
        for page in PAGES:
            browser.go(game, page)
            assert browser.run("return document.querySelectorAll('.vk [data-act]').length"), page
            assert "did not work" not in browser.text, (game, page)
            assert browser.run("return document.documentElement.scrollWidth <= innerWidth"), page
    print(f"Each game's {', '.join(PAGES)} fit {browser.run('return innerWidth')} px")


def check_copy_and_download(browser):
    browser.go("vikingdoms", "puzzles")
    browser.use("[data-copy]")
    browser.use("[data-act=code] input", "value", text=_PASTE)
    pasted = browser.run("return document.querySelector('[data-act=code] input').value")
    assert pasted and f"Copied {pasted}." in browser.text, pasted
    browser.go("vikingdoms", "score")
    browser.use("[data-key=files] summary")
    browser.use("[data-act=template]")
    browser.wait()
    assert browser.run("return [types, faults]") == [["text/csv"], []]
    print("A copied code pastes, a download has its type, and no script has failed")


def place_a_viking(browser):
    browser.go("vikingdoms", "learn")
    browser.use("[data-square=b2]")
    browser.wait()
    assert "Right." in browser.text


def check_class(browser, server, relay):
    code, teachers_page = code_and_teachers_page(server)
    browser.visit(f"{relay.url}join?code={code}")
    browser.use("[name=nickname]", "value", text="Bo")
    browser.use("button")
    browser.wait("[data-go]")
    with relay.cut():
        browser.wait(".vk-lost")
    browser.wait()
    browser.run("document.body.id = 'before'")
    for kernel in server.kernels():
        kernel.kill()
    browser.wait("body:not(#before) [data-go]")
    place_a_viking(browser)
    browser.visit(teachers_page)
    browser.wait(".vk-teacher")
    assert "Bo" in browser.text.split()
    print("A pupil joins, outlasts a cut and a lost kernel, and is on the teacher's page")


if __name__ == "__main__":
    with webkit() as browser:
        browser.post("/window/rect", width=390, height=900)
        with servers.vikings("serve") as server:
            browser.visit(server.url)
            place_a_viking(browser)
            check_pages(browser)
            check_copy_and_download(browser)
        with class_server(1) as server, Relay(server.url) as relay:
            check_class(browser, server, relay)
