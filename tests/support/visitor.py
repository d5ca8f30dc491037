"""A browser in plain Python: it reads a screen's HTML, and can press only what is on it."""

import base64
import json
import re
from dataclasses import dataclass, field
from functools import lru_cache
from html import unescape

from vikinglib import InputError
from widgets.ui.session import Session
from widgets.ui.stores import MemoryStore

VOID = {"input", "br", "hr", "img"}
_TOKEN = re.compile(r"<(/?)([a-zA-Z][\w-]*)([^<>]*)>|([^<]+|<)")
_ATTRIBUTE = re.compile(r"""([\w:-]+)(="[^"]*"|='[^']*')?""")
_UNSHOWN = re.compile(r"<(style|script)\b.*?</\1>", re.DOTALL)
_GAP = "\x1f"  # white space between elements, which a control's own text leaves out
# Tests give users' text other tags than these, such as <u> and <script>.
MARKUP_AS_TEXT = re.compile(
    r"&(#\w+|amp|lt|gt|quot|nbsp);|<\w+ [\w-]+=\"|"
    r"</?(b|br|button|div|em|g|h\d|i|li|p|section|small|span|strong|svg|td|ul)>"
)


def check_is_text(text):
    found = MARKUP_AS_TEXT.search(text)
    assert not found, f"markup shown as text: {text[max(0, found.start() - 60) :][:200]}"


@dataclass
class Control:
    tag: str
    attributes: dict
    path: list
    text: str = ""
    args: list = field(default_factory=list)

    @property
    def action(self):
        return "copy" if "data-copy" in self.attributes else self.attributes.get("data-act")

    @property
    def label(self):
        return self.attributes.get("aria-label") or " ".join(self.text.split())


class Page:
    """Reads only HTML as strict as ours, which is many times quicker than `html.parser`."""

    def __init__(self, html):
        self.controls, self.tags = [], set()
        opened, words = [], []  # each open tag with its scopes, its control and its first word
        for closing, tag, attributes, text in _TOKEN.findall(_UNSHOWN.sub(r"<\1></\1>", html)):
            if not tag:
                assert "<" not in text, f"a broken tag: {html[html.find(text) :][:200]}"
                words.append(text := unescape(text))
                check_is_text(text)
                continue
            if not closing:
                self.tags.add(tag)
                path, values = opened[-1][1] if opened else [], _values(attributes)
                control = None
                if {
                    "data-act",
                    "data-go",
                    "data-copy",
                } & values.keys() and "disabled" not in values:
                    args = json.loads(values.get("data-args", "[]"))
                    self.controls.append(control := Control(tag, values, path, args=args))
                scopes = [*path, values["data-scope"]] if "data-scope" in values else path
                if tag not in VOID:
                    opened.append((tag, scopes, control, len(words)))
            if closing or attributes.endswith("/"):
                if tag not in VOID:
                    name, _, control, start = opened.pop()
                    assert name == tag, f"misplaced </{tag}>"
                    if control:
                        control.text = "".join(words[start:]).replace(_GAP, "")
                if tag not in ("b", "i", "em", "strong"):
                    words.append(_GAP)
        assert not opened, f"unclosed <{opened[-1][0]}>"
        self.text = " ".join("".join(words).split())


@lru_cache(maxsize=20_000)
def _values(attributes):
    values = {
        name.lower(): unescape(value[2:-1]) if value else None
        for name, value in _ATTRIBUTE.findall(attributes)
    }
    for name, value in values.items():
        if name != "data-plot":  # plotly reads its own text as HTML
            check_is_text(value or "")
    return values


class FallibleStore(MemoryStore):
    """Refuses every write while `fault` is set."""

    fault = ""

    def write(self, changes):
        if self.fault:
            raise InputError(self.fault)
        return super().write(changes)


class StrictSession(Session):
    def fault(self, error):
        raise error


class Visitor:
    """`make` builds the screen, so that `reload` can build it afresh over the same store.

    `stored` is what the store holds to begin with, such as the records of an earlier release.
    """

    site = "https://example.org/vikings/"

    def __init__(self, make, query="", stored=None, patient=True, store=None):
        self.make, self.query, self.patient = make, query, patient
        self.store = store or FallibleStore(dict(stored or {}))
        self.downloads, self.clipboard, self.effects = {}, None, []
        self.clock, self.edition, self.in_browser = None, 0, {}
        self.reload()

    def another_tab(self, query=None):
        query = self.query if query is None else query
        return Visitor(self.make, query, patient=self.patient, store=self.store)

    def reload(self):
        self.session = StrictSession(self.make(), lambda profile: self.store)
        self.go(self.query)

    @property
    def stored(self):
        return self.store.records

    @property
    def screen(self):
        return self.session.screen

    @property
    def text(self):
        return self.page.text

    def go(self, query):
        self.query, stored = query, dict(self.in_browser)
        self.send({"kind": "open", "query": query, "site": self.site, "stored": stored})

    def send(self, message):
        if isinstance(message, dict):
            message = {"clock": self.clock, "edition": self.edition, **message}
        self.session.receive(message)
        if self.patient:
            self.wait()
        self._paint()

    def poll(self):
        """What the page's heartbeat does once a second."""
        self.session.poll()
        self._paint()

    def take_file(self):
        """Press the button that a failed write brings up."""
        assert self.offers_file
        self.send({"kind": "file"})

    def wait(self):
        """Let bots and other background work finish, without their pauses."""
        while self.session.is_busy:
            self.session.work()

    def _paint(self):
        frame = self.session.frame()
        self.html, self.alert = frame["html"], frame["alert"]
        self.problem, self.edition = frame["problem"], frame["edition"]
        self.offers_file = frame["hasFile"]
        self.page = Page(self.html or "")
        self.effects += frame["effects"]
        for effect in frame["effects"]:
            match effect:
                case {"do": "release"}:
                    self.in_browser.clear()
                case {"do": "download", "base64": data}:
                    self.downloads[effect["name"]] = base64.b64decode(data)
                case {"do": "download"}:
                    self.downloads[effect["name"]] = effect["text"]
                case {"do": "go"}:
                    self.go(effect["query"])

    def controls(self, action, *args):
        wanted = [str(arg) for arg in args]
        return [
            c for c in self.page.controls if (c.action, c.args[: len(args)]) == (action, wanted)
        ]

    def use(self, control, *values):
        if "data-go" in control.attributes:
            return self.go(control.attributes["href"])
        if control.action == "copy":
            self.clipboard = control.attributes["data-copy"]
            self.alert = control.attributes["data-done"]
            return None
        message = {"path": control.path, "action": control.action, "args": [*control.args, *values]}
        return self.send({"kind": "act", **message})

    def press(self, action, *args):
        """Click the control with this action and these leading arguments."""
        found = self.controls(action, *args)
        assert found, f"no {action}{args} on the page: {self.text[:600]}"
        self.use(found[0])

    def click(self, label):
        """Click the first control whose label contains this."""
        found = [control for control in self.page.controls if label in control.label]
        assert found, f"no {label!r} among {[control.label for control in self.page.controls]}"
        self.use(found[0])

    def enter(self, action, *args, value):
        """Type into a box or form, or choose from a menu."""
        found = [control for control in self.controls(action, *args) if control.tag != "button"]
        assert found, f"no {action}{args} on the page: {self.text[:600]}"
        self.use(found[0], str(value))

    def upload(self, action, data):
        data = data.encode() if isinstance(data, str) else data
        self.enter(action, value=base64.b64encode(data).decode())
