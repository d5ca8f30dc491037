"""Markdown from notebooks. It is an author's text, never a visitor's."""

from functools import lru_cache

import mistune

from widgets.ui.html import Markup

_RENDER = mistune.create_markdown(escape=False, plugins=["table"])


@lru_cache(maxsize=512)
def block(text: str) -> Markup:
    return Markup(_RENDER(text))  # noqa: S704  (an author may write HTML)


def inline(text: str) -> Markup:
    return block(text).strip().removeprefix("<p>").removesuffix("</p>")
