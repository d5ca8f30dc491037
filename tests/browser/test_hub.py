"""The shipped JupyterHub configuration, on a real hub with two users."""

import json

import pytest
from playwright.sync_api import expect
from traitlets.config import PyFileConfigLoader

from tests.support import servers
from tests.support.browsing import assert_fits_a_phone, settle, tap
from tests.support.hubs import CONFIG, MOST_KERNELS, PASSWORD, running_hub

APP = "voila/render/app.ipynb"
_PLAYERS = [{"name": name, "tiles": [], "allies": []} for name in ("Gudrun", "Player 2")]
_SHEET = json.dumps({"id": "6b082d242d00", "typed": {}, "sheet": {"players": _PLAYERS}})
LEFT_BY_THE_RELEASE = {
    "vikings@/user/astrid/:score:vikingdoms": json.dumps(
        {"version": 1, "state": _SHEET, "seat": 0, "pad": None, "undo": []}
    )
}
# Asks the page's kernel to run code, and then for its details. Gives the replies in that time.
RUN_CODE = """code => new Promise((resolve, reject) => {
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").text);
  const socket = new WebSocket(`ws://${location.host}${baseUrl}api/kernels/${kernelId}/channels`);
  const send = (msg_type, content) => socket.send(JSON.stringify({
    header: { msg_id: msg_type, msg_type, session: "test", username: "", version: "5.3" },
    channel: "shell", parent_header: {}, metadata: {}, content,
  }));
  const replies = [];
  socket.onerror = reject;
  socket.onopen = () => {
    send("execute_request", { code, silent: false });
    send("kernel_info_request", {});
  };
  socket.onmessage = ({ data }) => {
    const { channel, header } = JSON.parse(data);
    if (channel === "shell") replies.push(header.msg_type);
    if (replies.includes("kernel_info_reply")) resolve(replies);
  };
})"""
STATUS = """async ([method, path, body]) => {
  const headers = { "X-XSRFToken": document.cookie.match(/_xsrf=([^;]*)/)[1] };
  const response = await fetch(`/user/astrid/${path}`, { method, headers, body });
  return response.status;
}"""


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    with running_hub(tmp_path_factory.mktemp("hub")) as running:
        yield running


@pytest.fixture
def other_page(page, browser):
    context = browser.new_context()
    context.set_default_timeout(90_000)
    yield context.new_page()
    context.close()


def sign_in(page, address, name):
    page.goto(address)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click(no_wait_after=True)


def test_the_shipped_hub_takes_real_passwords_from_one_group_on_loopback():
    config = PyFileConfigLoader(str(CONFIG)).load_config()
    assert config.JupyterHub.authenticator_class == "pam"
    assert config.PAMAuthenticator.allowed_groups and config.Authenticator.allow_all is False
    assert config.JupyterHub.bind_url.startswith("http://127.0.0.1:")
    assert "spawner_class" not in config.JupyterHub and "admin_users" not in config.Authenticator


def test_two_users_land_in_apps_of_their_own_and_can_do_nothing_else(hub, page, other_page):
    astrid, bjorn = page, other_page
    sign_in(bjorn, f"{hub.url}user/astrid/{APP}", "stranger")
    expect(bjorn.get_by_text("Invalid username or password")).to_be_visible()

    calculator = f"{APP}?game=vikingdoms&page=score"
    sign_in(astrid, hub.url, "astrid")
    sign_in(bjorn, f"{hub.url}hub/user-redirect/{calculator}", "bjorn")
    settle(astrid)
    assert astrid.url.startswith(f"{hub.url}user/astrid/{APP}")
    tap(astrid, "Start here")
    tap(astrid, astrid.locator("[data-square=b2]"))
    expect(astrid.get_by_text("✓ Right.")).to_be_visible()
    settle(bjorn)
    assert bjorn.url.startswith(f"{hub.url}user/bjorn/{calculator}")
    bjorn.get_by_label("Name of player 1").fill("Bjorn")
    expect(bjorn.locator(".sc-tab").first).to_contain_text("Bjorn")
    homes = sorted(kernel.environ()["HOME"] for kernel in hub.kernels())
    assert homes == [str(hub.home / "astrid"), str(hub.home / "bjorn")]

    proof = hub.home / "ran.txt"
    assert astrid.evaluate(RUN_CODE, f"open({str(proof)!r}, 'w')") == ["kernel_info_reply"]
    assert not proof.exists()
    text_file = json.dumps({"type": "file", "format": "text", "content": ""})
    for *request, status in [
        ("GET", "api/kernels", None, 200),
        ("POST", "api/kernels", "{}", 403),
        ("POST", "api/sessions", "{}", 403),
        ("GET", "api/contents/app.ipynb", None, 403),
        ("PUT", "api/contents/missing/new.txt", text_file, 403),
        ("GET", "files/app.ipynb", None, 403),
        ("GET", "voila/files/app.ipynb", None, 403),
        ("GET", "nbconvert/html/vikingdoms/learn.ipynb", None, 403),
        ("GET", "voila/render/..%2Fwidgets%2Fclassroom%2Fapp.ipynb", None, 404),
        ("GET", "api/terminals", None, 404),
        ("GET", "lab", None, 404),
    ]:
        assert astrid.evaluate(STATUS, request) == status, request

    assert bjorn.goto(f"{hub.url}user/astrid/{APP}").status == 403
    servers.wait_until(lambda: len(hub.kernels()) == 1, seconds=30)  # his own ended as he left


def test_a_pupil_has_no_answer_key_and_leaves_nothing_on_signing_out(hub, page):
    sheet = f"{hub.url}hub/user-redirect/{APP}?game=vikingdoms&page=score"
    page.goto(hub.url)
    page.evaluate("old => Object.assign(localStorage, old)", LEFT_BY_THE_RELEASE)
    sign_in(page, f"{hub.url}hub/user-redirect/{APP}?game=vikingdoms&page=teach", "astrid")
    settle(page)
    expect(page.get_by_text("Signed in as astrid")).to_be_visible()
    assert "Answer key" not in page.content() and "Teaching a class" not in page.content()
    assert_fits_a_phone(page)

    other_tab = page.context.new_page()
    for tab in (page, other_tab):
        tab.goto(sheet)
        settle(tab)
        expect(tab.get_by_label("Name of player 1")).to_have_value("Gudrun")
    tap(page, "Rules")
    page.get_by_role("link", name="Sign out").click()
    for tab in (page, other_tab):
        expect(tab.get_by_label("Password")).to_be_visible()
    assert "Gudrun" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    page.go_back()
    expect(page.get_by_label("Password")).to_be_visible()

    sign_in(page, sheet, "bjorn")
    settle(page)
    assert "Gudrun" not in page.content()
    page.goto(f"{hub.url}user/bjorn/{APP}?game=vikingdoms&page=teach")
    settle(page)
    expect(page.get_by_role("button", name="Answer key")).to_be_visible()

    for _ in range(MOST_KERNELS):
        answer = page.request.get(f"{hub.url}user/bjorn/voila/render/vikingdoms/score.ipynb")
    assert answer.status == 503 and "Too many tabs are open" in answer.text()
