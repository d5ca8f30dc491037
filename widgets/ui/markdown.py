"""An author's Markdown, as JupyterLab shows it. Only formulas and raw HTML load their libraries."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from html.parser import HTMLParser
from urllib.parse import unquote

import mistune

from widgets.ui import formulas
from widgets.ui.html import Markup, tag

Pictures = Mapping[str, str]
"""By its source in the text, each picture as a data: address, or else why it cannot be shown."""

_RAW_HTML = re.compile(r"<[A-Za-z/!?]")
_MARK = re.compile(r"vkformula(\d{1,6})x")
# In what mistune and the sanitiser write, every other "<" and ">" is escaped.
_TO_FILL = re.compile(rf"<code\b.*?</code>|<[^>]*>|{_MARK.pattern}", re.DOTALL)


class _Renderer(mistune.HTMLRenderer):
    def image(self, text: str, url: str, title: str | None = None) -> str:
        """mistune's own refuses attachments. `_picture` decides what is shown."""
        alt = Markup(text).striptags()  # noqa: S704  (only its words are kept)
        return str(tag("img", src=url, alt=alt, title=title)).removesuffix("</img>")


_RENDER = mistune.create_markdown(
    renderer=_Renderer(escape=False), plugins=["table", "strikethrough", "url"]
)


class _Images(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.found: list[dict[str, str]] = []
        self.feed(html)

    def handle_starttag(self, name: str, attrs: list[tuple[str, str | None]]) -> None:
        if name == "img":
            values = {key: value or "" for key, value in attrs}
            self.found.append(values | {"src": unquote(values.get("src", "")).strip()})


def picture_sources(text: str) -> list[str]:
    if "![" not in text and "<img" not in text.lower():
        return []
    return [image["src"] for image in _Images(str(_RENDER(text))).found]


def _picture(html: str, pictures: Pictures) -> Markup:
    """Always an <img>, in which an SVG runs no script and fetches nothing."""
    image = _Images(html).found[0]
    source = image["src"]
    found = pictures.get(source, "only a Markdown cell can hold one")
    if not found.startswith("data:"):
        return tag("span", f"The picture {source[:80]} is not shown: {found}.", css="vk-unshown")
    return tag("img", **{"alt": "", **image, "src": found}).removesuffix("</img>")


def _set_aside(text: str) -> tuple[str, list[re.Match[str]]]:
    """Marks stand in for formulas, whose *, _ and | are not Markdown's."""
    found: list[re.Match[str]] = []

    def mark(formula: re.Match[str]) -> str:
        if formula["code"]:
            return formula[0]
        found.append(formula)
        return f"vkformula{len(found) - 1}x"

    has_any = "$" in text or "\\" in text
    return formulas.FORMULA.sub(mark, text) if has_any else text, found


def _render(
    text: str,
    pictures: Pictures,
    draw: Callable[[re.Match[str]], Markup] = formulas.drawn,
    to_html: Callable[[str], object] = _RENDER,
) -> Markup:
    text, found = _set_aside(text)
    html = str(to_html(text))
    if to_html is _RENDER and _RAW_HTML.search(text):
        from widgets.ui.sanitising import sanitised

        html = sanitised(html)

    def as_written(mark: re.Match[str]) -> str:
        return Markup.escape(found[int(mark[1])][0]) if int(mark[1]) < len(found) else mark[0]

    def fill(part: re.Match[str]) -> str:
        if part[1] and int(part[1]) < len(found):
            return "$" if (formula := found[int(part[1])])["dollar"] else draw(formula)
        written = _MARK.sub(as_written, part[0])
        return re.sub(r"<img\b[^>]*>", lambda image: _picture(image[0], pictures), written)

    if found or "<img" in html:
        html = _TO_FILL.sub(fill, html)
    return Markup(html)  # noqa: S704  (escaped by mistune, or sanitised)


@lru_cache(maxsize=512)
def block(text: str) -> Markup:
    return _render(text, {})


def illustrated(text: str, pictures: Pictures) -> Markup:
    return _render(text, pictures) if pictures else block(text)


def inline(text: str) -> Markup:
    return block(text).strip().removeprefix("<p>").removesuffix("</p>")


def label(text: str) -> Markup:
    """Plain text but for its formulas, since "1." or "2*3*4" is no Markdown on a button."""
    return _render(text, {}, to_html=Markup.escape)


def words(text: str) -> str:
    """With no markup. A formula stays as it was written, or 1/6 would read as 16."""
    return _render(text, {}, draw=lambda formula: Markup.escape(formula[0])).striptags()
