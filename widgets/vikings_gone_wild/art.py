"""Pictures of Vikings Gone Wild's resources, pieces and bonus cards."""

from widgets.ui import shapes
from widgets.ui.html import Markup
from widgets.ui.icons import icon

_PICTURES = {
    "vp": Markup('<path d="m24 3 6 14 15 2-11 10 3 15-13-8-13 8 3-15L3 19l15-2z" fill="#e8b13a"/>'),
    "beer": Markup(
        '<path d="M33 19h6q4 0 4 4v8q0 5-10 5" stroke-width="3"/>'
        '<path d="M9 15h24v28H9z" fill="#e8b13a"/><path d="M17 24v13m8-13v13" stroke="#a97a16"/>'
        '<path d="M9 18a5 5 0 0 1 1-10q4-6 10-2 7-4 10 2a5 5 0 0 1 3 10z" fill="#fdfaf1"/>'
    ),
    "gold": Markup(
        '<path d="M3 41l4-13h13l4 13zm21 0 4-13h13l4 13z" fill="#e8b13a"/>'
        '<path d="M13 28l4-13h14l4 13z" fill="#f3cd6e"/>'
        '<path d="M24 4v5M12 7l3 4m21-4-3 4" stroke="#a97a16"/>'
    ),
    "attack": shapes.AXE,
    "defense": shapes.SHIELD,
    "unit": shapes.VIKING,
    "wall": Markup(
        '<path d="M4 42V12h8v6h8v-6h8v6h8v-6h8v30z" fill="#9aa5ab"/>'
        '<path d="M4 26h40M4 34h40M16 26v8m16-8v8m-8 0v8"/>'
    ),
    "flying": shapes.WING,
    "building": Markup(
        '<path d="M9 43V24h30v19z" fill="#c99a5b"/><path d="M3 26 24 7l21 19z" fill="#b5362a"/>'
        '<path d="m18 3 6 5 6-5"/><path d="M19 43V32h10v11z" fill="#5a3a20"/>'
    ),
    "mission": Markup(
        '<path d="M11 6h27v36H11z" fill="#fdfaf1"/>'
        '<path d="M7 4h35v6H7zm0 34h35v6H7z" fill="#c99a5b"/>'
        '<path d="m17 24 5 6 10-13" stroke="#2f7040" stroke-width="3.5"/>'
    ),
    "path": Markup(
        '<path d="M3 24Q24 2 45 24 24 46 3 24z" fill="#fdfaf1"/>'
        '<circle cx="24" cy="24" r="9" fill="#4d9cc7"/>'
        '<circle cx="24" cy="24" r="3" fill="#22292e"/>'
    ),
    "pig": Markup(
        '<path d="M7 14l1 11 9-8zm34 0-1 11-9-8z" fill="#e089a8"/>'
        '<circle cx="24" cy="29" r="16" fill="#f2b5c6"/>'
        '<path d="M15 16 14 4l6 5 4-6 4 6 6-5-1 12z" fill="#e8b13a"/>'
        '<path d="M21 29h6a5 5 0 0 1 0 10h-6a5 5 0 0 1 0-10z" fill="#e089a8"/>'
        '<path d="M21 33v2m6-2v2M17 24v1m14-1v1" stroke-width="2.8"/>'
    ),
    "spell": Markup(
        '<path d="M19 7h10v11l12 20q2 6-4 6H11q-6 0-4-6l12-20z" fill="#dcecf3"/>'
        '<path d="M13 28h22l6 10q2 6-4 6H11q-6 0-4-6z" fill="#a58bc4"/>'
        '<path d="M17 3h14v5H17z" fill="#c99a5b"/>'
    ),
    "dragon": Markup(
        '<path d="M24 3C14 3 8 20 8 29a16 16 0 0 0 32 0C40 20 34 3 24 3z" fill="#8fbf7f"/>'
        '<path d="m9 24 8 5 6-7 7 8 9-6"/>'
    ),
    "doom": Markup(
        '<path d="M14 44v-9Q6 31 6 21a18 17 0 0 1 36 0q0 10-8 14v9z" fill="#fdfaf1"/>'
        '<circle cx="16" cy="23" r="4" fill="#22292e"/>'
        '<circle cx="32" cy="23" r="4" fill="#22292e"/><path d="M21 38v6m6-6v6m-3-14v2"/>'
    ),
}
BONUS_PICTURES = {
    "Follower": "path",
    "Miner": "gold",
    "Brewer": "beer",
    "Conqueror": "unit",
    "Builder": "building",
    "Accomplisher": "mission",
    "Defender": "defense",
    "King Pig": "pig",
    "The Great Wall": "wall",
    "Frequent Flyer": "flying",
    "Siege Master": "attack",
    "Magic Master": "spell",
    "Dragon Master": "dragon",
}


def picture(name: str, css: str = "vk-icon") -> Markup:
    """A resource or piece, or a bonus card by name. Any other name gets a star."""
    return icon(_PICTURES[BONUS_PICTURES.get(name, name if name in _PICTURES else "vp")], css)
