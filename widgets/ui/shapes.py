"""Shapes that several games draw. Pass one to `icons.icon`."""

from widgets.ui.html import Markup

AXE = Markup(
    '<path d="M10 44 33 6" stroke-width="6"/>'
    '<path d="M10 44 33 6" stroke="#c99a5b" stroke-width="2.4"/>'
    '<path d="M26 10l7 4q6 2 12-1 1 14-10 21-1-9-6-12l-7-4z" fill="#cfd6da"/>'
)
SHIELD = Markup(
    '<circle cx="24" cy="24" r="20" fill="#1f6f9c"/>'
    '<path d="M24 4v40a20 20 0 0 0 20-20H4A20 20 0 0 1 24 4z" fill="#fdfaf1"/>'
    '<circle cx="24" cy="24" r="6" fill="#cfd6da"/>'
)
VIKING = Markup(
    '<path d="M13 26q-1 15 11 19 12-4 11-19z" fill="#e0742b"/>'
    '<path d="M15 22h18v8q-9 4-18 0z" fill="#f3d2ae"/>'
    '<path d="M10 23a14 17 0 0 1 28 0z" fill="#cfd6da"/><path d="M24 6v24"/>'
    '<path d="M9 20h30v4H9z" fill="#e8b13a"/>'
)
WING = Markup(
    '<path d="M5 41Q6 9 44 6q-1 9-9 11l4 2q-3 7-11 7l3 3q-5 6-14 4z" fill="#fdfaf1"/>'
    '<path d="M5 41q7-16 22-24"/>'
)
