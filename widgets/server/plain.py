"""Pages that need no kernel."""

from types import TracebackType
from typing import Any

from tornado.web import RequestHandler

from vikinglib.engine.errors import InputError
from widgets.ui import assets
from widgets.ui.html import Markup, panel, tag
from widgets.ui.icons import HELMET

HEADERS = {"Cache-Control": "no-store", "X-Frame-Options": "DENY"}


def document(title: str, body: str) -> Markup:
    return Markup(
        '<!DOCTYPE html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<link rel="icon" href="data:,"><title>{}</title>'
        "<style>body {{ margin: 0; background: #f6efdf }} {}</style>{}"
    ).format(title, assets.styles(), body)


def notice(title: str, *content: str) -> Markup:
    card = panel(tag("h1", HELMET, f" {title}"), *content, css="vk-door")
    return document(title, tag("div", tag("div", card, css="vk-body"), css="vk"))


def setback(title: str, why: str, way_on: str = "Try again") -> Markup:
    """A notice whose one button asks for the same address again."""
    return notice(title, tag("p", why), tag("a", way_on, href="", css="vk-btn is-main"))


class PlainPage(RequestHandler):
    """An InputError that reaches here, such as a full disk's, becomes a page that names it."""

    def set_default_headers(self) -> None:
        for name, value in HEADERS.items():
            self.set_header(name, value)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        _, error, _ = kwargs.get("exc_info", (None, None, None))
        if not isinstance(error, InputError):
            return super().write_error(status_code, **kwargs)
        self.set_status(503)
        return self.write(self.trouble(str(error)))

    def trouble(self, why: str) -> str:
        leader = self.settings["class_records"].leader
        return setback("That did not work", f"{why} Tell your {leader}.")

    def log_exception(
        self,
        typ: type[BaseException] | None,
        value: BaseException | None,
        tb: TracebackType | None,
    ) -> None:
        if not isinstance(value, InputError):
            super().log_exception(typ, value, tb)
