"""Keeps other sites' pages from using a server, and any browser from exhausting it."""

import secrets
from collections import deque
from collections.abc import Callable
from typing import Any, NoReturn

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule
from tornado.web import Finish, RequestHandler

from widgets.server.plain import HEADERS, PlainPage, notice, setback
from widgets.ui.html import Markup, tag

MOST_KERNELS = 24
"""For one person: each open tab has one."""
_PREFETCH_HEADERS = ("Sec-Purpose", "Purpose", "X-Moz")
_TICKET = "vikings-entry"
_tickets: deque[str] = deque(maxlen=1000)


def refusing_strangers(is_own_name: Callable[[str], bool]) -> Rule:
    """The route to put before all others."""
    return Rule(_Stranger(is_own_name), _Refusal)


class _Stranger(Matcher):
    def __init__(self, is_own_name: Callable[[str], bool]) -> None:
        self.is_own_name = is_own_name

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        # A site can point a name of its own at this computer, and is then the same origin.
        if not self.is_own_name(request.host_name.removesuffix(".")):
            why = "This server answers only to its own computer's addresses and names."
        elif _is_from_another_page(request):
            why = "Another site's page may link to this server, but not use it."
        else:
            return None
        return {"target_kwargs": {"why": why}}


class _Refusal(PlainPage):
    def initialize(self, why: str) -> None:
        self.why = why

    def prepare(self) -> None:
        advice = "Open the address that is shown in the server's window."
        _answer(self, 403, notice("Not at this address", tag("p", f"{self.why} {advice}")))


def _is_own(request: HTTPServerRequest, address: str) -> bool:
    return address.split("/")[2:3] == [request.host]


def _is_from_another_page(request: HTTPServerRequest) -> bool:
    """Anything that another origin asks for, short of opening one of our pages in a tab."""
    headers = request.headers
    if "Sec-Fetch-Site" not in headers:
        return "Origin" in headers and not _is_own(request, headers["Origin"])
    opens_a_tab = request.method == "GET" and headers.get("Sec-Fetch-Dest") == "document"
    return headers["Sec-Fetch-Site"] not in ("same-origin", "none") and not opens_a_tab


def require_a_person(handler: RequestHandler) -> None:
    """Call before giving out a kernel. Ends the request unless someone is opening the page."""
    headers = handler.request.headers
    invitation = setback("vikinglib", "Learn, play and score Viking board games.", "Open the app")
    if any(name in headers for name in _PREFETCH_HEADERS):
        _answer(handler, 403, invitation)  # on a real visit, the browser asks again
    if "Sec-Fetch-Site" in headers:
        is_foreign = headers["Sec-Fetch-Site"] not in ("same-origin", "none")
        if is_foreign and "Sec-Fetch-User" not in headers:
            _answer(handler, 403, invitation)  # a script sent the tab here, and could keep on
    elif _may_be_embedded(handler):
        # Only a tab of its own runs this script: an image cannot, and frames are denied.
        _tickets.append(ticket := secrets.token_hex(16))
        script = Markup(
            "<script>if (navigator.cookieEnabled) {{ "
            'document.cookie = "{}={}; path=/; max-age=60"; location.reload() }}</script>'
        ).format(_TICKET, ticket)
        _answer(handler, 200, invitation + script)


def _may_be_embedded(handler: RequestHandler) -> bool:
    """Over plain HTTP on a network, a browser does not say what a request is for."""
    request = handler.request
    if (ticket := handler.get_cookie(_TICKET, "")) in _tickets:
        _tickets.remove(ticket)
        return False
    is_browser = request.headers.get("User-Agent", "").startswith("Mozilla/")
    return is_browser and not _is_own(request, request.headers.get("Referer", ""))


def require_room(handler: Any, **_: object) -> None:
    """A `prelaunch_hook` for Voilà. Ends the request if a kernel would be one too many."""
    kernels = handler.kernel_manager
    if len({*kernels.list_kernel_ids(), *kernels._pending_kernels}) >= MOST_KERNELS:
        why = (
            f"The app can be open in {MOST_KERNELS} tabs at once. Close one, then try again. "
            "A tab that crashed or lost its connection frees its place within three minutes."
        )
        _answer(handler, 503, setback("Too many tabs are open", why))


def _answer(handler: RequestHandler, status: int, page: str) -> NoReturn:
    handler.set_status(status)
    for name, value in HEADERS.items():
        handler.set_header(name, value)
    raise Finish(page)
