"""A picture for every card of Viking Raiders."""

from vikinglib.viking_raiders.cards import CHIEFS, NAMES
from widgets.ui.html import Markup, join, tag
from widgets.ui.icons import COIN, HELMET, icon
from widgets.ui.shapes import AXE, SHIELD, VIKING
from widgets.viking_raiders import art

PROTECTION = "protection"


def _placed(shapes: Markup, x: int, y: int, scale: float) -> Markup:
    return tag("g", shapes, transform=f"translate({x} {y}) scale({scale})")


def ship(sail: str, shields: int) -> Markup:
    row = (
        tag("circle", cx=24 + 7 * place - 3.5 * (shields - 1), cy=37, r=2.4, fill="#e8b13a")
        for place in range(shields)
    )
    return Markup(
        '<path d="M24 4v29"/><path d="M14 8h20q4 9 0 18H14q4-9 0-18z" fill="{}"/>'
        '<path d="M3 24q3 9 11 9h20q8 0 11-9 1 19-13 19H16Q2 43 3 24z" fill="#8a5a30"/>{}'
    ).format(sail, join(*row))


def _raid(sign: Markup) -> Markup:
    return _placed(sign, 0, 0, 0.5) + _placed(AXE, 6, 5, 0.9)


_HUT = Markup(
    '<path d="M9 42V24h30v18z" fill="#c99a5b"/><path d="M3 26 24 7l21 19z" fill="#6f9150"/>'
    '<path d="M20 42V31h8v11z" fill="#5a3a20"/>'
)
_SUN = Markup('<circle cx="24" cy="24" r="18" fill="#f6c945"/>')
_LEAF = Markup('<path d="M7 41Q3 8 42 6q2 36-35 35z" fill="#6fae5a"/><path d="m7 41 22-22"/>')
_SACK = Markup(
    '<path d="M18 14 14 5h20l-4 9q14 10 12 22-1 7-18 7T6 36q-2-12 12-22z" fill="#c99a5b"/>'
    '<path d="M17 14h14"/><circle cx="24" cy="30" r="6" fill="#e8b13a"/>'
)
_SWORD = Markup(
    '<path d="M42 6v8L20 35l-7-7L34 6z" fill="#cfd6da"/>'
    '<path d="m9 25 14 14M15 33l-9 9" stroke-width="4"/>'
)
_SWAP = Markup('<path d="M8 17h30l-8-8m10 22H10l8 8" stroke="{}" stroke-width="5"/>')
_WAVES = Markup('<path d="M3 {}q5-7 10 0t11 0 11 0 10 0" stroke="#1f6f9c" stroke-width="4"/>')
_FLAME = Markup(
    '<path d="M24 3q2 10 10 16 9 8 3 18-4 7-13 7T10 36q-4-10 6-19 0 6 4 7-2-12 4-21z" '
    'fill="#e0742b"/><path d="M24 27q9 9 4 15h-8q-4-6 4-15z" fill="#f6c945" stroke="none"/>'
)
_WHEAT = Markup(
    '<path d="M24 45V16"/><path d="M24 18q-7-6 0-15 7 9 0 15zm0 10q-11 0-12-12 11 1 12 12zm0 0'
    'q11 0 12-12-11 1-12 12zm0 11q-11 0-12-12 11 1 12 12zm0 0q11 0 12-12-11 1-12 12z" '
    'fill="#e8b13a"/>'
)
_SHAPES = {
    PROTECTION: SHIELD,
    "vikings": VIKING,
    "food": Markup(
        '<path d="M3 24q14-18 31-3l11-8v22l-11-8Q17 42 3 24z" fill="#ec8f7c"/>'
        '<path d="M12 23h.1" stroke-width="4"/>'
    ),
    "wood": Markup(
        '<path d="M12 14h25a7 10 0 0 1 0 20H12z" fill="#8a5a30"/><path d="M25 21h12m-9 7h10"/>'
        '<ellipse cx="12" cy="24" rx="8" ry="10" fill="#e9d3a3"/><path d="M12 22v4"/>'
    ),
    "stone": Markup(
        '<path d="m4 38 5-19 14-10 15 6 6 23z" fill="#9aa5ab"/>'
        '<path d="m23 9 3 14-8 15m8-15 12-8"/>'
    ),
    "cornucopia": Markup(
        '<path d="M4 8q6 14 26 8l8 24Q4 46 4 8z" fill="#e9d3a3"/><circle cx="36" cy="21" r="7" '
        'fill="#b5362a"/><circle cx="38" cy="34" r="7" fill="#6fae5a"/>'
    ),
    "gift-of-the-gods": Markup(
        '<path d="m18 4 5 12 12 5-12 5-5 12-5-12-11-5 11-5z" fill="#b98fd9"/>'
        '<path d="m35 23 3 8 8 3-8 3-3 8-3-8-8-3 8-3z" fill="#f6c945"/>'
    ),
    "dawn-raid": _raid(_SUN),
    "night-raid": _raid(
        Markup('<path d="M30 4a20 20 0 1 0 14 26A17 17 0 0 1 30 4z" fill="#44598c"/>')
    ),
    "spring-raid": _raid(_LEAF),
    "winter-raid": _raid(
        Markup('<path d="M24 4v40M7 14l34 20m0-20L7 34" stroke="#1f6f9c" stroke-width="6"/>')
    ),
    "plunder-raid": _raid(_SACK),
    "skirmish": _SWORD + tag("g", _SWORD, transform="matrix(-1 0 0 1 48 0)"),
    "vors-vision": Markup(
        '<path d="M3 24q21-24 42 0-21 24-42 0z" fill="#fdfaf1"/>'
        '<circle cx="24" cy="24" r="8" fill="#1f6f9c"/><path d="M24 24h.1" stroke-width="6"/>'
    ),
    "curse-of-valhalla": Markup(
        '<path d="M15 43v-9C-2 22 10 5 24 5s26 17 9 29v9z" fill="#fdfaf1"/>'
        '<path d="M17 22h.1M31 22h.1" stroke-width="9"/><path d="M21 37v6m6-6v6"/>'
    ),
    "freyjas-fortunes": Markup(
        '<path d="m4 14 18-5 8 28-18 5z" fill="#fdfaf1"/>'
        '<path d="m24 7 20 5-8 30-19-5z" fill="#f6c945"/>'
    ),
    "gefjons-disguise": Markup(
        '<path d="M3 14q21 6 42 0 0 21-13 21l-8-5-8 5Q3 35 3 14z" fill="#2a9d98"/>'
        '<path d="m11 23 7 2m19-2-7 2" stroke="#fff" stroke-width="4"/>'
    ),
    "harvest-festival": _WHEAT,
    "jormungandr": Markup(
        '<path d="M6 40q30 6 22-10T22 10h12" stroke-width="11"/><path d="M6 40q30 6 22-10T22 '
        '10h12" stroke="#6fae5a" stroke-width="7"/><path d="M32 9h.1M40 10l6 2" stroke="#b5362a"/>'
    ),
    "lokis-favour": _SWAP.format("#3b7d4a"),
    "market-fire": _FLAME,
    "midsummer-madness": _SUN + Markup('<path d="M24 24q5-4 6 2-2 9-11 4-7-9 3-15 11-3 14 8"/>'),
    "njords-plunder": _placed(_SACK, 7, 0, 0.7) + _WAVES.format(39),
    "odins-favour": Markup(
        '<path d="m3 38 16-22q3-11 13-8l13 6-11 3q2 16-14 17z" fill="#3d4650"/>'
        '<path d="M23 34v9m6-11v11"/><path d="M29 13h.1" stroke="#f6c945" stroke-width="3"/>'
    ),
    "thors-revenge": Markup(
        '<path d="M21 22h6v23h-6z" fill="#8a5a30"/><path d="M6 7l18-3 18 3v16H6z" fill="#cfd6da"/>'
    ),
    "trading-fair": _SWAP.format("#b5362a"),
    "yggdrasil": Markup(
        '<path d="m15 45 6-7V26h6v12l6 7z" fill="#8a5a30"/>'
        '<path d="M12 30C-1 28 2 14 11 13 13 0 35 0 37 13c9 1 12 15-1 17z" fill="#6fae5a"/>'
    ),
    "fenrir": Markup(
        '<path d="m7 3 11 9h12l11-9 2 22-12 9-3 11h-8l-3-11-12-9z" fill="#7d8890"/>'
        '<path d="m14 21 6 3m14-3-6 3" stroke="#f6c945" stroke-width="3"/><path d="M22 39h4"/>'
    ),
    "berserker": Markup(
        '<circle cx="11" cy="10" r="6" fill="#8a5a30"/><circle cx="37" cy="10" r="6" '
        'fill="#8a5a30"/><circle cx="24" cy="26" r="18" fill="#8a5a30"/><path d="m13 18 7 4m15-4-7 '
        '4" stroke-width="3"/><path d="M16 30h16q-1 10-8 10t-8-10z" fill="#b5362a"/>'
    ),
    "karvi": ship("#fdfaf1", 1),
    "snekkja": ship("#7db7d8", 2),
    "drakkar": ship("#b5362a", 4),
    "fleet": _placed(ship("#7db7d8", 0), 14, 0, 0.7) + _placed(ship("#f6c945", 3), 0, 11, 0.78),
    "settlement": _placed(_HUT, 17, 5, 0.62) + _placed(_HUT, 0, 14, 0.68),
    "village": join(*(_placed(_HUT, x, y, 0.55) for x, y in ((11, 0), (-1, 20), (23, 20)))),
    "fortress": Markup(
        '<path d="M5 43V12h7v6h5V6h14v12h5v-6h7v31z" fill="#9aa5ab"/>'
        '<path d="M18 43V33a6 6 0 0 1 12 0v10z" fill="#5a3a20"/>'
    ),
    "jewellery": Markup(
        '<circle cx="24" cy="30" r="12" stroke-width="8"/><circle cx="24" cy="30" r="12" '
        'stroke="#e8b13a" stroke-width="4"/><path d="m24 21-10-10 5-7h10l5 7z" fill="#b5362a"/>'
    ),
    "armoury": _placed(SHIELD, 0, 0, 0.75) + _SWORD,
    "throne": Markup(
        '<path d="M13 28V9l5 3 6-8 6 8 5-3v19z" fill="#b5362a"/>'
        '<path d="M7 44V23h6v6h22v-6h6v21h-6v-8H13v8z" fill="#e8b13a"/>'
    ),
    "efficiency": Markup(
        '<path d="M11 5h26q0 14-10 19 10 5 10 19H11q0-14 10-19Q11 19 11 5z" fill="#dcecf3"/>'
        '<path d="m15 42 9-11 9 11z" fill="#e8b13a"/>'
    ),
    "leadership": Markup(
        '<path d="M10 45V4" stroke-width="3.5"/><path d="M10 6h33l-9 10 9 11H10z" fill="#b5362a"/>'
    ),
    "surge-of-strength": Markup('<path d="M29 3 8 27h13l-3 18 22-26H26z" fill="#f6c945"/>'),
    "ragnarok": _FLAME,
    "stormy-seas": join(*map(_WAVES.format, (13, 25, 37))),
}
_SHARED = {"longhouse": "clan", "cache": "loot"}


def picture(card: str) -> Markup:
    if card in _SHAPES:
        return icon(_SHAPES[card])
    if card == "gold":
        return COIN
    return HELMET if card in CHIEFS else art.picture(_SHARED.get(card) or NAMES[card])
