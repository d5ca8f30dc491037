"""Pictures of the materials and pieces of Mimir's Challenge."""

from widgets.ui import shapes
from widgets.ui.html import Markup, tag
from widgets.ui.icons import icon

_PICTURES = {
    "wood": Markup(
        '<path d="M9 25 31 7q12-1 12 13L21 40z" fill="#8a5a30"/>'
        '<path d="m22 22 11-9m-6 15 9-8" stroke-width="1.3"/>'
        '<circle cx="14" cy="33" r="10" fill="#e9d3a3"/>'
        '<circle cx="14" cy="33" r="4" stroke="#8a5a30"/>'
    ),
    "metal": Markup(
        '<path d="M3 28 29 11l11 3 5 10-27 16-15-4z" fill="#77838a"/>'
        '<path d="M7 25 29 11l11 3-22 15z" fill="#e4e9ec"/><path d="m18 29 0 11"/>'
    ),
    "hide": Markup(
        '<path d="M19 4h10q1 7 12 4l3 7q-9 3-8 10t8 9l-4 8q-10-5-16 3-6-8-16-3l-4-8q7-2 8-9T4 '
        '15l3-7q11 3 12-4z" fill="#c99a5b"/>'
        '<path d="M24 14q8 11 0 23-8-12 0-23z" fill="#8a5a30" stroke="none"/>'
    ),
    "gem": Markup(
        '<path d="M13 8h22l10 12-21 23L3 20z" fill="#d9547a"/>'
        '<path d="M16 20 24 8l8 12-8 23z" fill="#f2a3ba" stroke-width="1.5"/>'
        '<path d="M3 20h42" stroke-width="1.5"/>'
    ),
    "leaf": Markup(
        '<path d="M10 38Q1 8 43 5q2 39-33 33z" fill="#7fb862"/>'
        '<path d="M5 44 33 15M17 32V20m0 12h12m-4-9v-8m0 8h9" stroke-width="1.7"/>'
    ),
    "artifact": Markup(
        '<path d="M21 22h6v22h-6z" fill="#8a5a30"/>'
        '<path d="M6 7h13l5-3 5 3h13v17H6z" fill="#cfd6da"/><path d="M13 7v17M35 7v17"/>'
        '<path d="m24 10 4 5-4 5-4-5z" fill="#e8b13a" stroke-width="1.5"/>'
    ),
    "viking": shapes.VIKING,
    "single": shapes.AXE,
    "double": shapes.AXE + tag("g", shapes.AXE, transform="matrix(-1 0 0 1 48 0)"),
    "ice": Markup(
        '<path d="M24 4v40M7 14l34 20M7 34l34-20M18 7l6 6 6-6M18 41l6-6 6 6" stroke="#1f6f9c" '
        'stroke-width="4.5"/>'
    ),
    "earth": Markup('<path d="M3 41 19 9l9 17 5-8 12 23z" fill="#7d9a52"/>'),
    "fire": Markup(
        '<path d="M25 3q17 16 14 29-3 13-15 13T9 32q0-8 6-14 1 5 4 6 0-12 6-21z" fill="#e0742b"/>'
    ),
    "start": Markup(
        '<path d="M11 45V4" stroke-width="4"/><path d="M11 5h32l-9 11 9 11H11z" fill="#e8b13a"/>'
    ),
    "raven": Markup(
        '<path d="M3 39 22 20q0-13 11-12l12 6-9 3q2 17-17 18z" fill="#3c464c"/>'
        '<path d="M24 35v8h4m2-10v7h4"/>'
        '<circle cx="31" cy="13" r="1.5" fill="#fdfaf1" stroke="none"/>'
    ),
    "valkyrie": shapes.WING,
    "wyrm": Markup(
        '<path d="M5 39q11 8 15-1t-5-16Q9 8 25 6l17 5-3 7-13-2q-4 2 2 8 8 13-3 19-12 4-20-4z" '
        'fill="#6f9150"/><circle cx="29" cy="10" r="1" fill="#fdfaf1"/>'
        '<path d="m41 15 4 4" stroke="#b5362a"/>'
    ),
}


def picture(name: str, css: str = "vk-icon") -> Markup:
    """A material, a kind of piece, an essence, "leaf", "artifact", "viking" or "start"."""
    return icon(_PICTURES[name], css)


def outlines(name: str) -> Markup:
    """The same picture as bare shapes, to set into a larger drawing."""
    return _PICTURES[name]
