"""What a tap opens is in sight, the keyboard keeps its place, and a bot's reply is announced."""

from playwright.sync_api import expect

from tests.support.browsing import settle, tap, visit
from vikinglib import GAMES

LAPTOP = {"width": 1366, "height": 650}
SMALL_PHONE = {"width": 360, "height": 560}
# The first of these that is on the table is used, until a bot has replied.
TURNS = {
    "vikingdoms": (".vd-choices button", ".is-free"),
    "spoils-of-war": (".sw-rung:not(.is-barred)", ".sw-action button"),
    "mimirs-challenge": (".mc-realm.is-target", ".vk-prompt button"),
    "viking-raiders": (".vr-now .vr-sheet button", "button.vr-back", ".vk-prompt button"),
    "vikings-gone-wild": (".gw-moves button", ".vk-prompt button[data-act=move]"),
}
_IS_UNCOVERED = """node => {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  const isOnTop = (y) => node.contains(document.elementFromPoint((left + right) / 2, y));
  return isOnTop(top + 2) && isOnTop(bottom - 2);
}"""


def press(page, control):
    control.first.focus()
    page.wait_for_timeout(310)  # or it is the second half of a double press
    page.keyboard.press("Enter")
    settle(page)


def assert_in_sight(found):
    found.page.wait_for_function("!document.getAnimations().some(a => a.playState == 'running')")
    assert found.count() and all(each.evaluate(_IS_UNCOVERED) for each in found.all())


def open_page(page, game, name):
    """As a link does, with no new kernel."""
    query = f"?game={game}&page={name}"
    page.evaluate(
        "q => { history.pushState(null, '', q); dispatchEvent(new Event('popstate')) }", query
    )
    settle(page)


def test_the_focus_stays_on_the_table_and_a_bots_reply_is_announced(page, server):
    visit(page, server, "?game=vikingdoms&page=play")
    page.get_by_text("Save, open and settings").click()
    page.get_by_label("Bots' pace").select_option("instant")
    settle(page)
    region, log = page.locator(".vk-announcer"), page.get_by_role("log").locator("li")
    region.evaluate("""region => new MutationObserver((changes) => said.push(
      ...changes.flatMap((change) => [...change.addedNodes].map((line) => line.textContent))
    )).observe(region, { childList: true })""")
    for game in GAMES:
        page.evaluate("window.said = []")
        open_page(page, game, "play")
        known = log.count()
        while not any(line.startswith("White") for line in log.all_inner_texts()[known:]):
            press(page, next(f for css in TURNS[game] if (f := page.locator(css)).count()))
            assert page.evaluate("!!document.activeElement.closest('.vk-table')"), game
        news = log.all_text_contents()[known:]
        assert [line for line in page.evaluate("said") if line in news] == news, game
        if game == "vikingdoms":
            press(page, page.locator("[data-square].is-free").last)
            expect(page.locator("[data-square]:focus")).to_have_count(1)

    tap(page, "New game")
    page.locator("select[data-act=seat]").last.select_option("person")
    tap(page, page.get_by_role("button", name="Start", exact=True))
    for control in ("I am Red", "End turn"):
        press(page, page.get_by_role("button", name=control))
    expect(page.get_by_role("button", name="I am White")).to_be_focused()
    expect(region.locator("p").last).to_have_text("Pass the device to White")
    assert set(region.locator("p").all_text_contents()[:-1]) <= set(log.all_text_contents())


def test_what_a_tap_opens_is_in_sight_on_a_phone_and_a_lesson_fits_a_laptop(page, server):
    page.set_viewport_size(SMALL_PHONE)
    visit(page, server, "?game=viking-raiders&page=play")
    for card in (".vr-stalls button", ".vr-hand .vr-cards button"):
        tap(page, page.locator(card))
        assert_in_sight(page.locator(".vr-sheet"))

    open_page(page, "vikings-gone-wild", "play")
    card = page.locator("button.gw-card[data-act=pick]").last
    press(page, card)
    assert_in_sight(page.locator(".gw-moves:focus"))
    press(page, page.get_by_role("button", name="Close"))
    expect(card).to_be_focused()

    for game in GAMES:
        page.set_viewport_size(LAPTOP)
        open_page(page, game, "learn")
        page.evaluate("scrollTo(0, 0)")
        expect(page.locator(".vk-table")).to_be_in_viewport(ratio=1)
        page.set_viewport_size(SMALL_PHONE)
        tap(page, "Hint")
        tap(page, "Show me")
        assert_in_sight(page.locator(".vk-table .is-hinted").first)
