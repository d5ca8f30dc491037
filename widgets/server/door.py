"""How pupils get in. Nothing here starts a kernel before the join code has been given."""

import re
import secrets
from typing import Any
from urllib.parse import urlencode

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import HTTPError, RequestHandler

from vikinglib.engine.errors import InputError
from widgets.classroom.records import Pupil, Records
from widgets.server.guard import require_a_person
from widgets.server.plain import PlainPage, notice, setback
from widgets.server.pool import ClassFullError, Pool
from widgets.ui.html import Markup, panel, remark, tag

_COOKIE_DAYS = 120
_TOKEN = re.compile(r"[\w-]{24}", re.ASCII)
_KERNEL_ROUTE = re.compile(r"/api/(?:kernels|shutdown)/([^/]*)")


def cookie_name(handler: RequestHandler) -> str:
    """Ports share cookies, and a game night must not sign anyone out of a class."""
    return f"vikings-{handler.settings['class_records'].member}"


def pupil_of(handler: RequestHandler) -> Pupil | None:
    records: Records = handler.settings["class_records"]
    return records.pupil_with_token(handler.get_cookie(cookie_name(handler)) or "")


class PupilIdentity(IdentityProvider):
    """Jupyter's own routes are open only to a pupil, and a kernel's only to its pupil."""

    def get_user(self, handler: RequestHandler) -> User | None:
        try:
            pupil = pupil_of(handler)
        except InputError as error:
            raise HTTPError(503, "%s", error) from error
        route = _KERNEL_ROUTE.search(handler.request.path)
        if pupil is None or (route and route[1] != pupil.kernel):
            return None
        return User(str(pupil.id))


class JoinPage(PlainPage):
    """The form comes with the token that it will join under, so sending it twice joins once."""

    def get(self) -> None:
        if pupil := pupil_of(self):
            self._ask_who(pupil)
        else:
            self._give(secrets.token_urlsafe(18))
            self._form("")

    def post(self) -> None:
        records: Records = self.settings["class_records"]
        if leaver := self._field("sign_out"):
            if (pupil := pupil_of(self)) and str(pupil.id) == leaver:
                records.free_nickname(pupil.id)
            return self.redirect(f"/join?{urlencode({'code': self._field('code')})}", status=303)
        brought = self.get_cookie(cookie_name(self), "")
        try:
            token = records.join(
                self._field("code"),
                self._field("nickname"),
                brought if _TOKEN.fullmatch(brought) else None,
            )
        except InputError as error:
            self.set_status(403)
            self._form(str(error))
        else:
            self._give(token)
            self.redirect("/", status=303)
        return None

    def _ask_who(self, pupil: Pupil) -> None:
        """Whoever picks up a shared tablet must not carry on as its last user by accident."""
        name = tag("bdi", pupil.nickname)
        form = tag(
            "form",
            tag("a", tag("span", "Carry on as ", name), href="/", css="vk-btn is-main"),
            tag("input", type="hidden", name="code", value=self._field("code")),
            tag("button", "Sign out", name="sign_out", value=pupil.id, css="vk-btn"),
            remark("Your work is kept. Join with the same nickname, on any device, to find it."),
            method="post",
            action="/join",
            css="vk-stack",
        )
        self.write(notice("Is this you?", form))

    def _give(self, token: str) -> None:
        self.set_cookie(
            cookie_name(self), token, expires_days=_COOKIE_DAYS, httponly=True, samesite="Lax"
        )

    def _field(self, name: str) -> str:
        return self.get_argument(name, "")[:200]

    def _box(self, label: str, name: str, **values: Any) -> Markup:
        values |= {"value": self._field(name), "required": True, "autocomplete": "off"}
        return tag("label", label, tag("input", name=name, css="vk-input", **values))

    def _form(self, problem: str) -> None:
        gathering = self.settings["class_records"].gathering
        form = tag(
            "form",
            panel(problem, css="is-bad", role="alert") * bool(problem),
            self._box(f"{gathering.capitalize()} code", "code", autocapitalize="characters"),
            self._box("Nickname", "nickname"),
            tag("button", "Join", css="vk-btn is-main"),
            method="post",
            action="/join",
            css="vk-stack",
        )
        self.write(notice(f"Join the {gathering}", form))


class PupilPage(PlainPage):
    def initialize(self, pool: Pool) -> None:
        self.pool = pool

    async def get(self) -> None:
        if (pupil := pupil_of(self)) is None:
            return self.redirect("/join")
        if self.settings["class_records"].is_called_to_table(pupil.id):
            return self.redirect("/table")
        require_a_person(self)
        try:
            self.write(await self.pool.seat(pupil.id))
        except ClassFullError:
            self.set_status(503)
            why = f"There is room for {self.pool.capacity} pupils at once. Tell your teacher."
            self.write(setback("The class is full", why))
        return None
