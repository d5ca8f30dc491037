"""Pictures of Viking Raiders' categories and special cards."""

from widgets.ui.html import Markup
from widgets.ui.icons import icon

_PICTURES = {
    "navy": Markup(
        '<path d="M24 3v30"/><path d="M13 7h22q4 10 0 19H13q4-9 0-19z" fill="#fdfaf1"/>'
        '<path d="M21 7h6q4 10 0 19h-6q4-9 0-19z" fill="#1f6f9c"/>'
        '<path d="M3 20q2 12 10 12h22q6 0 5-12l5-2q2 23-12 24H15Q2 41 3 20z" fill="#8a5a30"/>'
        '<circle cx="16" cy="36" r="2" fill="#e8b13a"/>'
        '<circle cx="24" cy="36" r="2" fill="#e8b13a"/>'
        '<circle cx="32" cy="36" r="2" fill="#e8b13a"/>'
    ),
    "clan": Markup(
        '<path d="M7 42V26h34v16z" fill="#c99a5b"/>'
        '<path d="M3 28q3-14 10-16 11-3 22 0 7 2 10 16z" fill="#6f9150"/>'
        '<path d="M20 42V32h8v10z" fill="#5a3a20"/><path d="m13 12-4-7m26 7 4-7M13 33v4m22-4v4"/>'
    ),
    "loot": Markup(
        '<path d="M5 23q0-14 11-14h16q11 0 11 14z" fill="#c99a5b"/>'
        '<path d="M5 23h38v18H5z" fill="#8a5a30"/><path d="M13 10v31m22-31v31"/>'
        '<path d="M20 19h8v11h-8z" fill="#e8b13a"/>'
    ),
    "Ghost Ship": Markup(
        '<path d="M24 3v30"/><path d="M13 7h22q4 10 0 19H13q4-9 0-19z" fill="#e6f4f1"/>'
        '<path d="M21 7h6q4 10 0 19h-6q4-9 0-19z" fill="#b5dcd5"/>'
        '<path d="M3 20q2 12 10 12h22q6 0 5-12l5-2q2 23-12 24H15Q2 41 3 20z" fill="#b5dcd5"/>'
        '<circle cx="16" cy="36" r="2" fill="#e8b13a"/>'
        '<circle cx="24" cy="36" r="2" fill="#e8b13a"/>'
        '<circle cx="32" cy="36" r="2" fill="#e8b13a"/>'
    ),
    "Hidden Farm": Markup(
        '<path d="M12 42V24L24 13l12 11v18z" fill="#c99a5b"/>'
        '<path d="M21 42V31h6v11z" fill="#5a3a20"/>'
        '<path d="M10 12 2 38h16zm28-4-9 30h17z" fill="#3b7d4a"/><path d="M10 38v5m28-5v5"/>'
    ),
    "Buried Treasure": Markup(
        '<path d="m4 10 13-4 14 4 13-4v32l-13 4-14-4-13 4z" fill="#e9d3a3"/>'
        '<path d="M10 33h2m4-4 1-1m5 0h1" stroke-width="2.5"/>'
        '<path d="m27 16 10 10m0-10L27 26" stroke="#b5362a" stroke-width="4"/>'
    ),
    "Guile": Markup(
        '<path d="M6 4l12 9h12l12-9 1 22-19 18L5 26z" fill="#e0742b"/>'
        '<path d="M5 26q14-1 19 14 5-15 19-14L24 44z" fill="#fdfaf1"/>'
        '<path d="m14 21 5 3m15-3-5 3" stroke-width="3"/>'
        '<circle cx="24" cy="41" r="2" fill="#22292e"/>'
    ),
    "Arctic Clan": Markup(
        '<circle cx="24" cy="24" r="21" fill="#dcecf3"/>'
        '<path d="M24 8v32M10 16l28 16m0-16L10 32M20 10l4 4 4-4m-8 28 4-4 4 4" stroke="#1f6f9c" '
        'stroke-width="2.6"/>'
    ),
}
CATEGORY_COLOURS = {"navy": "#1f6f9c", "clan": "#2f7040", "loot": "#96690f"}


def picture(name: str, css: str = "vk-icon") -> Markup:
    """One of "navy", "clan", "loot", a hidden VP card, "Guile" or "Arctic Clan"."""
    return icon(_PICTURES[name], css)
