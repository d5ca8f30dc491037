"""Every page that the app links to, as a new visitor first sees it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape
from urllib.parse import parse_qsl

from vikinglib.engine.errors import InputError
from widgets.app.screen import App
from widgets.content.pages import FIRST_LESSON
from widgets.export.bridge import Results, as_exported
from widgets.learn.reader import Reader
from widgets.ui.html import Markup, join, panel, stack, tag
from widgets.ui.ledger import digest
from widgets.ui.session import Session

_ADDRESS = ("game", "page", "lesson")
_LINK = re.compile(r'href="(\?[^"]*)"([^<>]*? data-go)(?:="[^"]*")?')
_FIXED = (
    "These results were worked out when this site was made. The settings are fixed, because they "
    "need pandas: to change them, run vikinglib on a computer or on Binder."
)


@dataclass(frozen=True)
class Page:
    query: str
    html: str
    text: str = ""
    """A lesson from end to end, for a reader with no JavaScript."""
    results: str = ""
    """All that an explore page shows."""

    @property
    def title(self) -> str:
        """As HTML."""
        return "".join(re.findall(r'data-title="([^"]*)"', self.html)[:1])


def key_of(query: str) -> str | None:
    """None for an address that asks for more than a page. web/preview.js has the same rule."""
    parts = dict(parse_qsl(query.lstrip("?")))
    if "#" in query or parts.keys() - _ADDRESS:
        return None
    if parts.get("lesson") == FIRST_LESSON:
        del parts["lesson"]
    return "-".join(parts[name] for name in _ADDRESS if name in parts) or "index"


def file_name(query: str) -> str | None:
    """One that suits any host, whatever a teacher has called a lesson."""
    if (key := key_of(query)) is None:
        return None
    plain = re.sub(r"[^a-z0-9]+", "-", key.lower())[:80]
    return f"{plain}.html" if plain == key else f"{plain}-{digest(key)[:6]}.html"


def render_all() -> dict[str, Page]:
    """By file name."""
    pages: dict[str, Page] = {}
    waiting = ["?"]
    while waiting:
        query = waiting.pop(0)
        if (name := file_name(query)) and name not in pages:
            pages[name] = render(query)
            waiting += [unescape(link[1]) for link in _LINK.finditer(pages[name].html)]
    return pages


def linked_to_files(html: str) -> str:
    """A host ignores the query, so links name files, and keep the address for the script."""

    def relinked(link: re.Match[str]) -> str:
        return f'href="{file_name(unescape(link[1])) or link[1]}"{link[2]}="{link[1]}"'

    return _LINK.sub(relinked, html)


def render(query: str) -> Page:
    session = Session(app := App())
    with as_exported():
        session.receive({"kind": "open", "query": query, "stored": {}})
    results = ""
    if app.page == "explore":
        while session.is_busy:
            session.work()
        fixed = tag("fieldset", app.screen.html(), disabled=True, css="site-fixed")
        results = stack(panel(_FIXED, css="is-note vk-narrow"), fixed)
        app.screen = Results(results)
    frame = session.frame()
    if frame["html"] is None or app.page != session.host.query.get("page", ""):
        raise InputError(f"The page {query} cannot be exported. {frame['alert']}")
    text = join(*_whole_lesson(app.screen)) if isinstance(app.screen, Reader) else ""
    return Page(query, frame["html"], text, results)


def _whole_lesson(reader: Reader) -> Iterator[Markup]:
    chapters = list(enumerate(reader.titles))
    links = (tag("li", tag("a", title, href=f"#chapter-{n + 1}")) for n, title in chapters)
    yield tag("ol", *links)
    for number, title in chapters:
        yield tag("h2", title, id=f"chapter-{number + 1}")
        for step in (step for step in reader.steps if step.chapter == number):
            yield from step.prose
            if step.screen and (still := step.screen.still()):
                yield tag("div", still.svg(), role="img", aria_label=still.caption)
