"""A game's log, in the form that widgets/ui/announcer.js reads out."""

from collections.abc import Sequence

from widgets.ui.html import Markup, tag


def log_html(lines: Sequence[str], most: int, **values: object) -> Markup:
    """The last lines, keyed by number. It is not live itself, or each would be said twice."""
    items = [tag("li", line, data_key=number) for number, line in list(enumerate(lines))[-most:]]
    return tag("div", tag("ul", *items) if items else "", role="log", aria_live="off", **values)
