"""HTML for controls. A plain `str` is text, and is escaped. Only `Markup` is HTML.

An f-string or `str.join` turns Markup back into text: use `+`, `join` or several arguments.
"""

import base64
import binascii
import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from urllib.parse import urlencode

from markupsafe import Markup as Markup
from markupsafe import escape

from vikinglib.engine.errors import InputError
from vikinglib.engine.tables import MAX_FILE_BYTES

BREAK = Markup("<br>")
LARGEST_UPLOAD = 7_000_000
"""In base64, it just fits one message of Jupyter's websocket."""


def join(*parts: str, between: str = "") -> Markup:
    return escape(between).join(parts)


def _attribute(name: str, value: object) -> str:
    name = "class" if name == "css" else name.replace("_", "-")
    if isinstance(value, bool) and name.startswith("aria-"):
        value = str(value).lower()
    if value is None or value is False:
        return ""
    return f" {name}" if value is True else f' {name}="{escape(str(value))}"'


_usual_attribute = lru_cache(maxsize=4096, typed=True)(_attribute)  # most recur in every frame


def tag(element: str, /, *content: str, **values: object) -> Markup:
    """`aria_label="x"` becomes `aria-label="x"`, and `css` is the class. None is left out."""
    parts = ["<", element]
    for name, value in values.items():
        is_small = type(value) in (int, bool) or (type(value) is str and len(value) < 200)
        parts.append(_usual_attribute(name, value) if is_small else _attribute(name, value))
    parts += [">", *[part if type(part) is Markup else escape(part) for part in content]]
    parts.append("" if element == "input" else f"</{element}>")
    return Markup("".join(parts))  # noqa: S704  (all escaped above; Markup.format is far slower)


def lead_in(bold: str, *rest: str) -> Markup:
    """A sentence that opens in bold."""
    return join(tag("b", bold), " ", *rest)


def classes(*always: str, **when: object) -> str:
    """`classes("a", is_b=True, c=False)` is "a is-b"."""
    return " ".join([*always, *(name.replace("_", "-") for name, on in when.items() if on)])


def wiring(action: str, args: Iterable[object]) -> dict[str, str]:
    return {"data_act": action, "data_args": json.dumps([str(arg) for arg in args])}


def button(label: str, action: str, *args: object, css: str = "vk-btn", **values: object) -> Markup:
    return tag("button", label, type="button", css=css, **wiring(action, args), **values)


def copy_button(label: str, text: str, done: str, css: str = "vk-btn", **values: object) -> Markup:
    """Copies `text` and then says `done`. It holds both, as Safari copies only during the tap."""
    return tag("button", label, type="button", css=css, data_copy=text, data_done=done, **values)


def address(fragment: str = "", /, **query: str) -> str:
    """Of a page of the app."""
    return f"?{urlencode(query)}" + f"#{fragment}" * bool(fragment)


def link(label: str, css: str | None = None, current: bool = False, **query: str) -> Markup:
    """A link to a page of the app. Following it starts no kernel."""
    here = "page" if current else None
    return tag("a", label, href=address(**query), css=css, data_go=True, aria_current=here)


def field(action: str, *args: object, value: object = "", **values: object) -> Markup:
    """A text box. Each keystroke calls the action with `args` and then the text."""
    values = {"type": "text", "css": "vk-input", "autocomplete": "off", **values}
    return tag("input", value=value, **wiring(action, args), **values)


def form(label: str, submit: str, action: str, *args: object, **values: object) -> Markup:
    """A text box that calls the action only on Enter or on its button."""
    box = tag("input", css="vk-input", aria_label=label, autocomplete="off", **values)
    send = tag("button", submit, css="vk-btn")
    return tag("form", box, send, css="vk-form", **wiring(action, args))


def select(
    label: str, choices: Mapping[str, str], chosen: str, action: str, *args: object
) -> Markup:
    """A labelled menu of value: text. A change calls the action with `args` and the value."""
    options = (
        tag("option", text, value=value, selected=value == chosen)
        for value, text in choices.items()
    )
    menu = tag("select", *options, css="vk-input", **wiring(action, args))
    return tag("label", tag("span", label), menu, css="vk-field")


def upload(label: str, action: str, accept: str, limit: int = MAX_FILE_BYTES) -> Markup:
    """A file button. The action gets text for `uploaded`; the browser checks the size first."""
    limits = {"accept": accept, "data_limit": limit}
    box = tag("input", type="file", css="vk-unseen", **limits, **wiring(action, ()))
    return tag("label", label, box, css="vk-btn")


def table_downloads(action: str, label: str = "Download") -> Markup:
    """Two buttons. The action gets the file's suffix."""
    return button(f"{label} CSV", action, "csv") + button(f"{label} Excel", action, "xlsx")


def uploaded(text: str) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except (binascii.Error, ValueError) as error:
        raise InputError("The file did not arrive whole. Try again.") from error


def row(*content: str, css: str = "") -> Markup:
    """Controls side by side, wrapping on a narrow screen."""
    return tag("div", *content, css=f"vk-row {css}".strip())


def stack(*content: str, css: str = "", **values: object) -> Markup:
    """One above another, evenly spaced."""
    return tag("div", *content, css=f"vk-stack {css}".strip(), **values)


def remark(*content: str) -> Markup:
    """A paragraph in quiet type."""
    return tag("p", *content, css="vk-soft")


def unseen(text: str) -> Markup:
    """For screen readers only."""
    return tag("span", text, css="vk-unseen")


def panel(*content: str, css: str = "", **values: object) -> Markup:
    return tag("section", *content, css=f"vk-panel {css}".strip(), **values)


def details(summary: str, *content: str, **values: object) -> Markup:
    """A fold-out. The browser keeps it open or shut across repaints."""
    return tag("details", tag("summary", summary), *content, css="vk-details", **values)


def bullets(items: Iterable[str], css: str | None = None) -> Markup:
    return tag("ul", *(tag("li", item) for item in items), css=css)


def progress(done: float, total: float, label: str) -> Markup:
    return tag("progress", value=done, max=total or 1, aria_label=label, css="vk-progress")


def stand_in() -> Markup:
    """The word that goes wherever an invented value shows."""
    why = "Our own value: the rulebook does not print the real one"
    return tag("span", "stand-in", css="vk-tag", title=why)
