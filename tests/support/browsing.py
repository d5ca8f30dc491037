"""Helpers for driving the app with Playwright."""

PHONE = {"width": 360, "height": 740}

_SMALL_TARGETS = """() => [...document.querySelectorAll(
    '.vk :is(button, a.vk-btn, label.vk-btn, select, summary, nav a, input:not([type=file]))')]
  .filter(node => node.checkVisibility())
  .filter(node => { const box = node.getBoundingClientRect();
                    return Math.min(box.width, box.height) < 43.5; })
  .map(node => node.outerHTML.slice(0, 160))"""


def visit(page, server, query=""):
    page.goto(server.url + query)
    settle(page)


def settle(page):
    """Wait until every click is answered, and no bot or other job is at work."""
    page.wait_for_selector(".vk:not([data-waiting]):not([data-busy])", state="attached")


def tap(page, target):
    """Click a locator, or the first button or link with this name, and wait for the answer."""
    if isinstance(target, str):
        target = page.get_by_role("button", name=target).or_(page.get_by_role("link", name=target))
    target.first.click()
    settle(page)


def open_new_game(page, server, game):
    """The form for a new game, with bots that move at once."""
    visit(page, server, f"?game={game}&page=play")
    page.get_by_text("Save, open and settings").click()
    page.get_by_label("Bots' pace").select_option("instant")
    settle(page)
    tap(page, "New game")


def until_the_end(page, most_clicks):
    """Counts clicks until the game is over."""
    for number in range(most_clicks):
        if page.get_by_role("button", name="See the score").count():
            return
        yield number
    raise AssertionError(f"the game outlasted {most_clicks} clicks")


def tap_first_of(page, selectors):
    tap(page, next(found for css in selectors if (found := page.locator(css)).count()))


def lose_the_first_widget(page):
    """Makes Voilà say "model not found" once. Returns the page's sockets, as they open."""
    sockets = []

    def relay(socket):
        sockets.append(kernel := socket.connect_to_server())
        if len(sockets) == 1:  # it asks for comms that the kernel has none of
            socket.on_message(lambda m: kernel.send(misdirected(m)))

    def misdirected(message):
        names = ("jupyter.widget", "jupyter.gadget")
        return message.replace(*(names if isinstance(message, str) else map(str.encode, names)))

    page.route_web_socket("**/api/kernels/**", relay)
    return sockets


def assert_fits_a_phone(page):
    page.set_viewport_size(PHONE)
    page.wait_for_function("document.documentElement.scrollWidth <= innerWidth", timeout=5000)
    page.evaluate(
        "Promise.allSettled(document.getAnimations().filter(a => "
        "a.effect.getTiming().delay < 1000).map(a => a.finished))"
    )
    assert page.evaluate(_SMALL_TARGETS) == []
