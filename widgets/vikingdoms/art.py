"""Pictures of Vikingdoms' buildings, allies and symbols."""

from widgets.ui.html import Markup
from widgets.ui.icons import icon

_BUILDINGS = {
    "village": Markup(
        '<path d="M7 40V25h34v15z" fill="#c99a5b"/><path d="M3 26 13 12h22l10 14z" fill="#6f9150"/>'
        '<path d="M20 40V30h8v10z" fill="#5a3a20"/><path d="m13 12-4-6m26 6 4-6"/>'
    ),
    "port": Markup(
        '<path d="M24 4v28"/><path d="M13 8h22l2 18H11z" fill="#fdfaf1"/><path d="M21 8h6l1 '
        '18h-8z" fill="#b5362a"/><path d="M3 24q3 8 10 8h22q7 0 10-8 0 16-12 16H15Q3 40 3 24z" '
        'fill="#8a5a30"/><path d="M4 44q5-4 10 0t10 0 10 0 10 0" stroke="#1f6f9c"/>'
    ),
    "fortress": Markup(
        '<path d="M8 42V10h7v6h5v-6h8v6h5v-6h7v32z" fill="#9aa5ab"/>'
        '<path d="M19 42V32a5 5 0 0 1 10 0v10z" fill="#3c464c"/>'
    ),
    "workshop": Markup(
        '<path d="M4 22h38v6q-10 0-11 6l5 8H14l5-8q-2-6-15-12z" fill="#77838a"/>'
        '<path d="m20 12 20-6"/><path d="m12 6 9-3 4 13-9 3z" fill="#c99a5b"/>'
    ),
    "farm": Markup(
        '<path d="M24 44V14M24 44 11 22m13 22 13-22"/><path d="M24 3q7 9 0 19-7-10 0-19zM6 12q11 4 '
        '10 17Q5 25 6 12zm36 0q1 13-10 17-1-13 10-17z" fill="#e8b13a"/>'
    ),
    "marketplace": Markup(
        '<path d="M9 20v22m30-22v22"/><path d="M7 33h34v9H7z" fill="#c99a5b"/><path d="M4 21 10 '
        '7h28l6 14z" fill="#fdfaf1"/><path d="m19 7-3 14h16L29 7z" fill="#1f6f9c"/>'
    ),
}
_ALLIES = {
    "freya": Markup('<path d="M9 42Q6 12 41 5q1 30-26 30" fill="#c9b1e0"/><path d="M9 42 32 15"/>'),
    "volund": Markup(
        '<circle cx="16" cy="31" r="11" fill="#e8b13a"/><circle cx="32" cy="31" r="11" '
        'fill="#e8b13a"/><circle cx="24" cy="17" r="11" fill="#f3cd6e"/>'
    ),
    "gunnar": Markup(
        '<path d="M6 12h24V5l13 10-13 10v-7H6z" fill="#7fb6d3"/>'
        '<path d="M42 31H18v-7L5 34l13 10v-7h24z" fill="#8fbf7f"/>'
    ),
    "loke": Markup('<path d="M6 8h36v33H6z" fill="#cfd6da"/><path d="M15 8v33m9-33v33m9-33v33"/>'),
}
_SYMBOLS = {
    "prisoner": Markup(
        '<circle cx="24" cy="15" r="10" fill="#cfd6da"/>'
        '<path d="M6 45q0-18 18-18t18 18z" fill="#77838a"/>'
    ),
    "rioter": Markup(
        '<path d="M24 3q16 15 15 27a15 15 0 0 1-30 0q0-7 6-12 1 6 4 7-1-12 5-22z" fill="#e0542b"/>'
        '<path d="M24 27q9 10 0 16-9-6 0-16z" fill="#f3cd6e" stroke="none"/>'
    ),
    "camp": Markup(
        '<path d="M3 42 24 8l21 34z" fill="#e9d3a3"/><path d="m17 42 7-15 7 15z" fill="#5a3a20"/>'
        '<path d="m20 3 4 5 4-5"/>'
    ),
}
_PICTURES = _BUILDINGS | _ALLIES | _SYMBOLS
ALLY_POWERS = {
    "freya": "Frees you from the golden rule",
    "volund": "Worth 3 coins",
    "gunnar": "Swap two islands, once",
    "loke": "Lock up 2 Vikings, once",
}


def picture(name: str, css: str = "vk-icon") -> Markup:
    """A building, an ally (by its move word), "prisoner", "rioter" or "camp"."""
    return icon(_PICTURES[name], css)
