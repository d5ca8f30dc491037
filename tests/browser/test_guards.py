"""What other sites' pages can do to our servers, and how many kernels one browser can have."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from playwright.sync_api import expect

from tests.support import servers
from tests.support.browsing import assert_fits_a_phone, settle, tap
from tests.support.pupils import class_server, code_and_teachers_page

EMBEDDING = """<meta name="referrer" content="no-referrer">
<img src="APP?img"><iframe src="APP?frame"></iframe><object data="APP?object"></object>
<script src="APP?script"></script><link rel="prefetch" href="APP?prefetch">
<script type="speculationrules">{"prefetch": [{"urls": ["APP?ahead"]}]}</script>
<script>
  const asked = { mode: "no-cors", credentials: "include", headers: { Accept: "text/html" } };
  window.fetched = fetch("APP?fetch", asked).catch(() => {});
</script>
<a href="APP?game=vikingdoms">Follow me</a>"""
WITH_TWO_KERNELS = """import sys
from widgets.commands.main import main
from widgets.server import guard
guard.MOST_KERNELS = 2
main(sys.argv[1:])"""


def embed(page, address):
    page.goto(address, wait_until="networkidle")
    page.evaluate("window.fetched.then(() => {})")


def test_another_origin_starts_no_kernel_but_its_link_works(page):
    with (
        servers.vikings("serve") as server,
        servers.another_site(EMBEDDING.replace("APP", server.url)) as port,
    ):
        with servers.another_site(f"<script>location = '{server.url}'</script>") as pushy:
            page.goto(f"http://127.0.0.1:{pushy}/", wait_until="commit")
            page.wait_for_url(server.url)
        expect(page.get_by_role("link", name="Open the app")).to_be_visible()
        embed(page, f"http://127.0.0.1:{port}/")
        assert server.kernels() == []
        tap(page, "Follow me")
        page.reload()
        settle(page)
        expect(page.locator("[data-square=b2]")).to_be_visible()


@pytest.fixture(scope="module")
def classroom():
    with class_server(1) as server:
        yield server


@pytest.mark.parametrize("host", ["127.0.0.1", servers.NETWORK_NAME], ids=["loopback", "network"])
def test_another_origin_cannot_take_a_pupils_kernel_but_a_link_can(browser, classroom, host):
    code, _ = code_and_teachers_page(classroom)
    app = classroom.url.replace("127.0.0.1", host)
    with (
        browser.new_context() as context,
        servers.another_site(EMBEDDING.replace("APP", app)) as port,
    ):
        context.set_default_timeout(90_000)
        pupil, other = context.new_page(), context.new_page()
        pupil.goto(f"{app}join?code={code}")
        assert pupil.evaluate("isSecureContext") == (host == "127.0.0.1")
        pupil.get_by_label("Nickname").fill(host[:20])
        tap(pupil, "Join")
        kernel = pupil.evaluate(
            "JSON.parse(document.getElementById('jupyter-config-data').text).kernelId"
        )
        embed(other, f"http://{host}:{port}/")
        assert pupil.evaluate(f"fetch('/api/kernels/{kernel}').then(r => r.status)") == 200
        tap(other, "Follow me")
        expect(other.locator("[data-square=b2]")).to_be_visible()
        other.goto(f"{app}join?code={code}")  # as from the QR code
        tap(other, "Carry on as")
        expect(other.get_by_text("Start here")).to_be_visible()


@pytest.mark.parametrize("path", ["", "join", "teacher", "projector", "voila/static/voila.js"])
def test_a_class_server_answers_only_to_its_computers_names(classroom, path):
    def status(host):
        address = classroom.url + path
        return requests.get(address, headers={"Host": host}, allow_redirects=False).status_code

    assert {status(host) for host in ("x.test", "127.0.0.1.x.test:80", "203.0.113.9")} == {403}
    assert all(status(host) < 400 for host in ("localhost:1", servers.NETWORK_NAME.upper()))


@pytest.mark.parametrize("origin", ["http://127.0.0.1:1", "null"])
def test_another_origins_form_joins_nobody(classroom, origin):
    form = {"code": code_and_teachers_page(classroom)[0], "nickname": "Eve"}
    answer = requests.post(f"{classroom.url}join", form, headers={"Origin": origin})
    assert answer.status_code == 403 and "may link to this server" in answer.text


def test_tabs_past_the_cap_are_told_to_close_one(page):
    with servers.running(sys.executable, "-c", WITH_TWO_KERNELS, "serve") as server:
        first = page.context.new_page()
        first.goto(server.url)
        settle(first)
        with ThreadPoolExecutor(4) as burst:
            answers = burst.map(requests.get, [server.url] * 4)
        assert sorted(answer.status_code for answer in answers) == [200, 503, 503, 503]
        page.goto(server.url)
        expect(page.get_by_text("open in 2 tabs at once. Close one")).to_be_visible()
        assert_fits_a_phone(page)
        first.goto("about:blank")
        servers.wait_until(lambda: len(server.kernels()) == 1)
        servers.wait_until(lambda: page.reload().ok)
        expect(page.get_by_text("Start here")).to_be_visible()
