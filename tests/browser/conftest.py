import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import servers

PATIENCE_MS = 90_000
# A script taps faster than a person. It would otherwise wait out each guard against a double tap.
NO_SHIELD = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".vk-shield { display: none }");
  document.adoptedStyleSheets.push(sheet);
}"""
expect.set_options(timeout=PATIENCE_MS / 3)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield servers.launch(playwright)


@pytest.fixture(scope="session")
def server():
    with servers.vikings("serve") as running:
        yield running


@pytest.fixture
def page(browser, request):
    """A new visitor on a phone. The test fails on a script error or a request that leaves."""
    context = browser.new_context(viewport={"width": 390, "height": 844})
    context.set_default_timeout(PATIENCE_MS)
    if not request.node.get_closest_marker("double_taps"):
        context.add_init_script(NO_SHIELD)
    page = context.new_page()
    faults = []

    def check(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(request.url)

    context.on("request", check)
    page.on("pageerror", lambda error: faults.append(error.message))
    yield page
    page.goto("about:blank")  # lets the page end its kernel
    context.close()
    assert faults == []
