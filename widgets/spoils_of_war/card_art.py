"""Pictures of the artifacts, the dice and the cups."""

from widgets.spoils_of_war import art
from widgets.ui.html import Markup, join, tag
from widgets.ui.icons import icon


def _raven(colour: str, turn: str = "") -> Markup:
    return Markup(
        '<g transform="{}"><path d="M3 40 18 22q0-14 11-14 6 0 8 5l8 4-9 2q1 16-15 16z" '
        'fill="{}"/><path d="M23 35v8m6-10v10"/>'
        '<circle cx="30" cy="14" r="2" fill="#fdfaf1" stroke="none"/></g>'
    ).format(turn, colour)


_PICTURES = {
    "Dainsleif": Markup(
        '<path d="m24 2 5 7v22H19V9z" fill="#b5362a"/><path d="M24 34v11" stroke-width="5"/>'
        '<path d="M11 30h26v5H11z" fill="#e8b13a"/>'
    ),
    "Draupnir": Markup('<path d="M24 3a14 14 0 1 0 .1 0zm0 6a8 8 0 1 1-.1 0z" fill="#e8b13a"/>')
    + join(*(tag("circle", cx=x, cy=40, r=4, fill="#e8b13a") for x in (12, 24, 36))),
    "Heimdall's Spyglass": Markup(
        '<path d="m4 36 14-12 6 7-15 11z" fill="#c99a5b"/>'
        '<path d="M16 22 35 5l10 13-20 15z" fill="#e8b13a"/><path d="m30 10 9 12"/>'
    ),
    "Huginn": _raven("#39434a"),
    "Muninn": _raven("#4a5f8a", "matrix(-1 0 0 1 48 0)"),
    "Idun's Gold Apple": Markup(
        '<path d="M24 15C4 4 2 38 19 44h10C46 38 44 4 24 15z" fill="#e8b13a"/>'
        '<path d="M24 14Q24 3 36 3q-1 10-12 9" fill="#5ba364"/>'
    ),
    "Jarnglofar": Markup(
        '<path d="M15 36 5 23q4-5 9 2V9q3-4 6 0V6q3-4 6 0v2q3-4 6 0v4q3-4 6 0v16l-3 8z" '
        'fill="#cfd6da"/><path d="M20 9v12m6-13v13m6-9v9"/>'
        '<path d="M13 36h24v8H13z" fill="#77838a"/>'
    ),
    "Loki's Die": Markup(
        '<path d="m24 3 19 10v22L24 45 5 35V13z" fill="#5ba364"/><path d="m5 13 19 10 19-10M24 '
        '23v22"/><path d="M24 13h0M11 24h0m7 10h0m12-5h0m7 1h0" stroke-width="4.5"/>'
    ),
    "Loki's Mask": Markup(
        '<path d="M8 5q16 7 32 0 4 30-16 40Q4 35 8 5z" fill="#5ba364"/>'
        '<path d="m13 17 8 4-7 3zm22 0-8 4 7 3zM16 31q8 3 16 0-8 11-16 0z" fill="#fdfaf1"/>'
    ),
    "Lucky Dragon's Tooth": Markup(
        '<path d="M12 12q1 24 25 33-8-16-4-33z" fill="#fdfaf1"/>'
        '<path d="M10 6h25v7H10z" fill="#e8b13a"/>'
    ),
    "Mead of Poetry": Markup(
        '<path d="M6 12q0 34 38 30-20-6-19-30z" fill="#c99a5b"/>'
        '<path d="M4 13q-1-9 7-7 4-5 8 0 9-2 8 7z" fill="#fdfaf1"/><path d="m8 23 18-3"/>'
    ),
    "Megingjord": Markup(
        '<path d="M2 17h44v14H2z" fill="#8a5a30"/><path d="M14 11h20v26H14z" fill="#e8b13a"/>'
        '<path d="m26 16-6 9h8l-6 8"/>'
    ),
    "Norn Orb": Markup(
        '<path d="m15 34-4 10h26l-4-10z" fill="#e8b13a"/>'
        '<circle cx="24" cy="20" r="17" fill="#a58bc4"/><path d="M14 18q2-7 9-8" stroke="#fdfaf1"/>'
    ),
    "Odin's Chalice": Markup(
        '<path d="M9 5h30q0 19-12 22v10l8 7H13l8-7V27Q9 24 9 5z" fill="#e8b13a"/>'
        '<circle cx="24" cy="15" r="4" fill="#1f6f9c"/>'
    ),
    "Odin's Eye": Markup(
        '<path d="M2 24q22-26 44 0-22 26-44 0z" fill="#fdfaf1"/>'
        '<circle cx="24" cy="24" r="9" fill="#4d9cc7"/><path d="M24 24h0" stroke-width="7"/>'
    ),
    "Sampo Talisman": Markup(
        '<path d="m14 2 10 11L34 2"/><circle cx="24" cy="29" r="16" fill="#2a9d98"/>'
        '<path d="m17 22 14 14m0-14L17 36" stroke="#fdfaf1" stroke-width="4"/>'
    ),
    "Singing Lyre": Markup(
        '<path d="M7 4h7v20a10 10 0 0 0 20 0V4h7v22a17 18 0 0 1-34 0z" fill="#c99a5b"/>'
        '<path d="M14 9h20M19 9v23m5-23v25m5-25v23" stroke-width="1.5"/>'
    ),
    "Stones of Fate": Markup(
        '<path d="M3 24 9 8l14 2 2 18-15 5z" fill="#cfd6da"/><path d="m22 30 6-14 15 3 2 19-15 6z" '
        'fill="#aab5bb"/><path d="M14 14v12m0-11 5 4m15 4v14m-4-10 8 6"/>'
    ),
    "Tarnkappe": Markup(
        '<path d="M24 3q13 7 10 18l9 23q-19-6-38 0l9-23Q11 10 24 3z" fill="#4a5f8a"/>'
        '<path d="M24 11q8 7 0 13-8-6 0-13z" fill="#22292e"/><path d="M24 24v17"/>'
    ),
    "Traitor's Dagger": Markup(
        '<path d="M19 18q4 6 0 12l5 15 5-15q4-6 0-12z" fill="#cfd6da"/>'
        '<path d="M24 4v11" stroke-width="5"/><path d="M13 14h22v5H13z" fill="#b5362a"/>'
    ),
}
CUP = icon(
    Markup(
        '<path d="M13 6h22l6 36H7z" fill="#a9713c"/><path d="M12 12h24M9 33h30" stroke="#e8b13a" '
        'stroke-width="3"/><path d="M13 6h22l6 36H7z"/>'
    ),
    "sw-cup",
)
PIPS: dict[int, tuple[tuple[float, float], ...]] = {
    1: ((12, 12),),
    2: ((7, 7), (17, 17)),
    3: ((7, 7), (12, 12), (17, 17)),
    4: ((7, 7), (17, 7), (7, 17), (17, 17)),
    5: ((7, 7), (17, 7), (12, 12), (7, 17), (17, 17)),
    6: ((7, 6.5), (17, 6.5), (7, 12), (17, 12), (7, 17.5), (17, 17.5)),
}


def picture(name: str) -> Markup:
    return icon(_PICTURES[name]) if name in _PICTURES else art.picture(name)


def die_shapes(face: int) -> Markup:
    """On a 24 by 24 grid."""
    pips = "".join(f"M{x} {y}h0" for x, y in PIPS[face])
    return Markup(
        '<rect x="1" y="1" width="22" height="22" rx="5" fill="#fdfaf1" stroke="#22292e" '
        'stroke-width="1.4"/>'
    ) + tag("path", d=pips, stroke="#22292e", stroke_width=4.2, stroke_linecap="round")


def die(face: int) -> Markup:
    return tag("svg", die_shapes(face), css="sw-die", viewBox="0 0 24 24", aria_hidden=True)
