"""How long after a fault has ended a page answers again, with no tap, and how often it loaded.

python -m tools.time_reconnect app|class
"""

import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.support import servers
from tests.support.browsing import settle, visit
from tests.support.pupils import class_server, code_and_teachers_page
from tests.support.relay import Relay

_SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def main(kind):
    with ExitStack() as stack:
        enter = stack.enter_context
        start = partial(class_server, 1) if kind == "class" else partial(servers.vikings, "serve")
        data = {"VIKINGS_DATA": enter(tempfile.TemporaryDirectory())}
        server = enter(start(env=data))
        relay = enter(Relay(server.url))
        page = servers.launch(enter(sync_playwright())).new_page()
        page.set_default_timeout(120_000)
        if kind == "class":
            code, _ = code_and_teachers_page(server)
            page.request.post(f"{relay.url}join", form={"code": code, "nickname": "Bo"})
        visit(page, relay, "?game=vikingdoms&page=learn")
        loads = []
        page.on("domcontentloaded", lambda _: loads.append(1))

        @contextmanager
        def asleep():
            page.evaluate(_SET_HIDDEN, True)
            with relay.cut(silently=False):
                yield
            page.evaluate(_SET_HIDDEN, False)

        @contextmanager
        def killed():
            server.process.kill()
            yield
            enter(start(env=data, port=urlsplit(server.url).port))

        for name, seconds, fault in (
            ("Cut", 10, partial(relay.cut, silently=False)),
            ("Silent cut", 10, relay.cut),
            ("Asleep", 20, asleep),
            ("Cut", 100, partial(relay.cut, silently=False)),
            ("Server killed", 10, killed),
        ):
            loads.clear()
            with fault():
                page.wait_for_timeout(500)
                page.evaluate("dispatchEvent(new Event('popstate'))")  # a message to be answered
                page.wait_for_timeout(seconds * 1000)
            ended = time.monotonic()
            settle(page)
            back = time.monotonic() - ended
            print(f"{name} for {seconds} s: back in {back:.1f} s, {len(loads)} loads", flush=True)
        page.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
