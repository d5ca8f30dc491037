"""The teacher's page and the projector: screens that run in the server, behind the secret."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from weakref import WeakKeyDictionary

from tornado.web import HTTPError

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import parse_json
from widgets.server.network import is_this_computer
from widgets.server.plain import PlainPage, document
from widgets.server.teacher_key import TeacherKey
from widgets.ui import assets
from widgets.ui.html import Markup, panel, row, tag
from widgets.ui.screen import Screen
from widgets.ui.session import Session

_MOST_TABS = 20
_WORK_SECONDS = 1
_BREATH_SECONDS = 0.005
_paused_until: WeakKeyDictionary[Session, float] = WeakKeyDictionary()


async def _work(session: Session) -> None:
    """Run a tab's job a little with each request, so that it ends when the tab is closed."""
    deadline = time.monotonic() + _WORK_SECONDS
    while session.is_busy and _paused_until.get(session, 0) <= time.monotonic() < deadline:
        if pause := session.work():
            _paused_until[session] = time.monotonic() + pause
        await asyncio.sleep(_BREATH_SECONDS)  # pupils' messages pass through this process


class _TeachersOnly(PlainPage):
    key: TeacherKey

    def require_the_secret(self) -> None:
        if not self.key.fits(self.request.headers.get("X-Teacher", "")):
            raise HTTPError(403)

    def trouble(self, why: str) -> str:
        return why  # console.js shows it


class Console(_TeachersOnly):
    """GET is an empty shell. Everything in it comes by POST, which needs the secret."""

    def initialize(
        self, key: TeacherKey, make: Callable[[], Screen], tabs: dict[str, Session]
    ) -> None:
        self.key, self.make, self.tabs = key, make, tabs

    def get(self) -> None:
        script = tag("script", assets.script(Path(__file__).with_name("console.js")), type="module")
        leader = self.settings["class_records"].leader
        access = _access_controls() if self.request.path == f"/{leader}" else ""
        frame = tag("div", tag("div", _signed_out(leader), access, css="vk-body"), css="vk")
        self.write(document("vikinglib", tag("div", id="page") + frame + script))

    async def post(self) -> None:
        self.require_the_secret()
        try:
            message = parse_json(self.request.body.decode(errors="replace"), "message")
        except InputError as error:
            raise HTTPError(400) from error
        tab = self.request.headers.get("X-Tab", "")
        if tab not in self.tabs and not (
            isinstance(message, dict) and message.get("kind") == "open"
        ):
            return self.set_status(409)
        session = self.tabs.pop(tab) if tab in self.tabs else Session(self.make())
        self.tabs[tab] = session  # now the most recently used
        if len(self.tabs) > _MOST_TABS:
            del self.tabs[next(iter(self.tabs))]
        if message != {"kind": "ping"}:
            session.receive(message)
            _paused_until.pop(session, None)
        await _work(session)
        return self.write(session.frame())


class Access(_TeachersOnly):
    """Signing in with a link, asking for another link, and changing the secret."""

    def initialize(self, key: TeacherKey, print_link: Callable[[], str]) -> None:
        self.key, self.print_link = key, print_link

    def post(self, action: str) -> None:
        if action == "enter":
            if (secret := self.key.redeem(self.request.body.decode(errors="replace"))) is None:
                raise HTTPError(403)
            self.write({"secret": secret})
        elif action == "renew":
            self.require_the_secret()
            self.write({"secret": self.key.renew()})
        else:
            # The window may be on the projector, so a pupil's device cannot make a link appear.
            if not is_this_computer(self.request.remote_ip or ""):
                self.require_the_secret()
            self.print_link()


def _control(label: str, action: str) -> Markup:
    return tag("button", label, type="button", css="vk-btn", data_access=action)


def _signed_out(leader: str) -> Markup:
    how = (
        "This browser is not signed in. The link in the server's window works once. "
        "If it has been used, ask for a new one here, on the computer that runs the server."
    )
    return panel(
        tag("h1", f"This page is the {leader}'s"),
        tag("p", how),
        _control("Print a new link", "link"),
        tag("p", role="status"),
        css="vk-door",
        id="signed-out",
        hidden=True,
    )


def _access_controls() -> Markup:
    controls = row(
        _control("Link for another browser", "link"), _control("Sign out other browsers", "renew")
    )
    access = panel(tag("h2", "Who can open this page"), controls, tag("p", role="status"))
    return tag("div", access, css="vk-access vk-no-print", id="signed-in", hidden=True)
