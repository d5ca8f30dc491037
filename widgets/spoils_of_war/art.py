"""Pictures of Spoils of War's treasures."""

from widgets.ui import shapes
from widgets.ui.html import Markup
from widgets.ui.icons import icon

_PICTURES = {
    "Crown": Markup(
        '<path d="M8 39 4 13l12 11 8-17 8 17 12-11-4 26z" fill="#e8b13a"/>'
        '<path d="M8 34h32v7H8z" fill="#f3cd6e"/><circle cx="24" cy="26" r="3" fill="#b5362a"/>'
    ),
    "Armband": Markup(
        '<path d="M18 9a18 18 0 1 0 12 0l-2 7a11 11 0 1 1-8 0z" fill="#e8b13a"/>'
        '<path d="m7 26 6 0m22 0h6M24 37v7M12 38l4-4m20 4-4-4" stroke="#a97a16"/>'
        '<circle cx="17" cy="11" r="5" fill="#f3cd6e"/>'
        '<circle cx="31" cy="11" r="5" fill="#f3cd6e"/>'
    ),
    "Ring": Markup(
        '<path d="M24 17a14 14 0 1 0 .1 0zm0 5a9 9 0 1 1-.1 0z" fill="#e8b13a"/>'
        '<path d="m18 4-4 6 10 11 10-11-4-6z" fill="#b5362a"/>'
        '<path d="M14 10h20" stroke-width="1.5"/>'
    ),
    "Pendant": Markup(
        '<path d="M8 4q2 15 16 18Q38 19 40 4" stroke="#8a5a30"/>'
        '<path d="M24 20 35 32 24 45 13 32z" fill="#e8b13a"/>'
        '<path d="m24 27 5 5-5 6-5-6z" fill="#2a9d98"/>'
    ),
    "Battle Ax": shapes.AXE,
    "Broadsword": Markup(
        '<path d="M15 27 35 6l8-1-1 8-21 20z" fill="#cfd6da"/>'
        '<path d="M20 28 36 12" stroke-width="1.2"/><path d="m8 40 9-9" stroke-width="5"/>'
        '<path d="m9 25 3-3 14 14-3 3z" fill="#e8b13a"/>'
        '<circle cx="7" cy="41" r="3.5" fill="#e8b13a"/>'
    ),
    "Great Spear": Markup(
        '<path d="M5 43 30 18" stroke-width="5.5"/>'
        '<path d="M5 43 30 18" stroke="#c99a5b" stroke-width="2"/>'
        '<path d="M27 21q-2-13 17-17-4 19-17 17z" fill="#cfd6da"/>'
        '<path d="m27 21 10-10" stroke-width="1.2"/>'
        '<path d="m24 24 2 11 4-5 5 1z" fill="#b5362a"/>'
    ),
    "Longbow": Markup(
        '<path d="M8 6Q45 3 42 40" stroke-width="6"/>'
        '<path d="M8 6Q45 3 42 40" stroke="#c99a5b" stroke-width="2.4"/>'
        '<path d="M8 6 42 40" stroke-width="1.2"/><path d="M9 39 40 8"/>'
        '<path d="m44 4-9 2 7 7z" fill="#cfd6da"/>'
        '<path d="M14 34H8l-4 5h5v5l5-4z" fill="#b5362a"/>'
    ),
    "Helmet": Markup(
        '<path d="M7 28a17 21 0 0 1 34 0z" fill="#cfd6da"/>'
        '<path d="M21 6h6v22h-6z" fill="#77838a"/>'
        '<path d="M6 25h36v6H28v10l-4 3-4-3V31H6z" fill="#c99a5b"/>'
        '<path d="M8 31v9l6-2v-7m26 0v9l-6-2v-7" fill="#77838a"/>'
    ),
    "Chain Mail": Markup(
        '<path d="M17 5q7 7 14 0l14 9-5 9-5-3v23H13V20l-5 3-5-9z" fill="#aab5bb"/>'
        '<path d="M16 17q2 4 4 0 2 4 4 0 2 4 4 0 2 4 4 0M16 24q2 4 4 0 2 4 4 0 2 4 4 0 2 4 4 0" '
        'stroke-width="1.3"/><path d="M13 32h22v4H13z" fill="#8a5a30"/>'
    ),
    "Shield": shapes.SHIELD,
    "Bracers": Markup(
        '<path d="M3 9q9-5 19 0l-3 32q-6 3-13 0zm23 0q10-5 19 0l-3 32q-7 3-13 0z" '
        'fill="#c99a5b"/>'
        '<path d="M4 15h17v5H5zm23 0h17l-1 5H27zM5 31h15v5H6zm23 0h15l-1 5H28z" fill="#cfd6da" '
        'stroke-width="1.5"/>'
    ),
    "Mountain Dragon": Markup(
        '<path d="M24 3C14 3 8 20 8 29a16 16 0 0 0 32 0C40 20 34 3 24 3z" fill="#8fbf7f"/>'
        '<path d="m13 35 8-16 5 8 3-4 6 12z" fill="#fdfaf1"/>'
    ),
    "Fire Dragon": Markup(
        '<path d="M24 3C14 3 8 20 8 29a16 16 0 0 0 32 0C40 20 34 3 24 3z" fill="#e0542b"/>'
        '<path d="M24 14q9 10 8 17a8 8 0 0 1-16 0q0-4 3-7 1 3 3 4-1-8 2-14z" fill="#f3cd6e"/>'
    ),
    "Storm Dragon": Markup(
        '<path d="M24 3C14 3 8 20 8 29a16 16 0 0 0 32 0C40 20 34 3 24 3z" fill="#a58bc4"/>'
        '<path d="m27 12-11 17h7l-2 11 11-16h-7z" fill="#f3cd6e"/>'
    ),
    "Sea Dragon": Markup(
        '<path d="M24 3C14 3 8 20 8 29a16 16 0 0 0 32 0C40 20 34 3 24 3z" fill="#4d9cc7"/>'
        '<path d="M14 23q3-5 7 0t7 0 6 0M13 32q4-5 8 0t7 0 7 0" stroke="#fdfaf1" '
        'stroke-width="3"/>'
    ),
    "Artifact": Markup(
        '<path d="M11 44 8 17 17 4h15l8 12-3 28z" fill="#7a4b9c"/>'
        '<path d="M20 13v23m0-23 9 6-9 6 9 11" stroke="#f3cd6e" stroke-width="2.8"/>'
    ),
    "Loki's Gold": Markup(
        '<circle cx="24" cy="24" r="20" fill="#e8b13a"/>'
        '<path d="M31 14q-14-5-14 3 0 4 7 6t7 7q0 8-15 3" stroke="#2f7040" stroke-width="4.5"/>'
        '<circle cx="32" cy="14" r="2.5" fill="#2f7040"/>'
    ),
    "Freyja's Mirror": Markup(
        '<path d="M21 30h6v15h-6z" fill="#e8b13a"/>'
        '<circle cx="24" cy="18" r="15" fill="#e8b13a"/>'
        '<circle cx="24" cy="18" r="10" fill="#bfe0ee"/>'
        '<path d="m19 19 6-6m-2 10 6-6" stroke="#fdfaf1"/>'
    ),
    "gold": Markup(
        '<path d="M18 14Q4 26 7 38q1 6 17 6t17-6q3-12-11-24l4-9H14z" fill="#c99a5b"/>'
        '<path d="M17 14h14" stroke-width="3.5"/><circle cx="24" cy="31" r="7" fill="#e8b13a"/>'
    ),
}
TYPE_COLOURS = {
    "Jewelry": "#b85a14",
    "Weapon": "#b5362a",
    "Armor": "#1f6f9c",
    "Dragon Egg": "#2f7040",
    "Artifact": "#7a4b9c",
}


def picture(name: str, css: str = "vk-icon") -> Markup:
    """A treasure by its name, "Artifact" or "gold". Other artifacts share one picture."""
    return icon(_PICTURES.get(name, _PICTURES["Artifact"]), css)
