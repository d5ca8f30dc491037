"""The house style for pictures: flat fills and a dark outline, on a 48 by 48 grid."""

from functools import cache

from widgets.ui.html import Markup, tag


def pen(width: float) -> dict[str, object]:
    """The attributes of the outline."""
    corners = {"stroke_linejoin": "round", "stroke_linecap": "round"}
    return {"stroke": "#22292e", "stroke_width": width, **corners}


@cache
def icon(shapes: Markup, css: str = "vk-icon") -> Markup:
    """Inline SVG that screen readers skip: put the meaning in text beside it."""
    grid = {"viewBox": "0 0 48 48", "aria_hidden": True, "fill": "none"}
    return tag("svg", shapes, css=css, **grid, **pen(2.2))


COIN = icon(
    Markup(
        '<circle cx="24" cy="24" r="20" fill="#e8b13a"/>'
        '<circle cx="24" cy="24" r="11" stroke="#a97a16"/>'
    )
)
TROPHY = icon(
    Markup(
        '<path d="M13 10H5q0 13 10 14m20-14h8q0 13-10 14"/>'
        '<path d="M13 5h22v13q0 10-8 12v6l7 7H14l7-7v-6q-8-2-8-12z" fill="#e8b13a"/>'
    )
)
HELMET = icon(
    Markup(
        '<path d="M7 28a17 19 0 0 1 34 0z" fill="#cfd6da"/><path d="M24 9v19"/>'
        '<path d="M6 26h36v6q-2 8-9 7l-5-3-4 9-4-9-5 3q-7 1-9-7z" fill="#e8b13a"/>'
        '<path d="M13 32h5m12 0h5" stroke-width="3.5"/>'
    )
)
