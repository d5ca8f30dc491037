"""A picture for every card. Cards without one of their own use their kind's."""

from vikinglib.vikings_gone_wild.cards import Card
from vikinglib.vikings_gone_wild.expansions.loans import LENT
from widgets.ui.html import Markup
from widgets.ui.icons import icon
from widgets.vikings_gone_wild.art import picture

_WHEEL = Markup('<circle cx="19" cy="36" r="8" fill="#c99a5b"/><path d="M11 36h16m-8-8v16"/>')
_SHAPES = {
    "bow": Markup(
        '<path d="M13 4q28 20 0 40 16-20 0-40z" fill="#c99a5b"/><path d="M13 4v40M4 24h36"/>'
        '<path d="m37 19 9 5-9 5z" fill="#9aa5ab"/>'
    ),
    "bone": Markup(
        '<path d="M14 29 29 14a6 6 0 1 1 10-5 6 6 0 1 1-5 10L19 34a6 6 0 1 1-10 5 6 6 0 1 1 5-10z" '
        'fill="#fdfaf1"/>'
    ),
    "cannon": Markup('<path d="M7 22 38 8l6 14-31 14q-10-4-6-14z" fill="#566169"/>') + _WHEEL,
    "sheep": Markup('<path d="M5 28 24 20l5 11-19 8z" fill="#566169"/>')
    + _WHEEL
    + Markup(
        '<path d="M26 17a5 5 0 0 1 1-10 6 6 0 0 1 11 0 6 6 0 0 1 2 12 7 7 0 0 1-14-2z" '
        'fill="#fdfaf1"/><ellipse cx="41" cy="12" rx="4" ry="3" fill="#22292e"/>'
    ),
    "chicken": Markup(
        '<path d="M13 45V29h22v16z" fill="#9aa5ab"/><path d="M27 6q3-6 7 0" fill="#b5362a"/>'
        '<path d="M9 12q8 7 16 3-1-10 6-10t6 10q0 14-14 14Q10 29 9 12z" fill="#fdfaf1"/>'
        '<path d="m37 9 6 3-6 2z" fill="#e8b13a"/><path d="M32 10v1"/>'
    ),
    "tower": Markup(
        '<path d="M13 45l2-27h-4V6h6v5h4V6h6v5h4V6h6v12h-4l2 27z" fill="#9aa5ab"/>'
        '<path d="m26 20-7 11h5l-2 10 8-13h-5z" fill="#e8b13a"/>'
    ),
    "brewery": Markup(
        '<path d="M20 16V5h19v6H27v5" fill="#9aa5ab"/><path d="M9 43V29q0-14 15-14t15 14v14z" '
        'fill="#d9823b"/><path d="M9 29h30"/><circle cx="24" cy="36" r="4" fill="#fdfaf1"/>'
    ),
    "factory": Markup(
        '<path d="M32 22V5h8v17" fill="#5a3a20"/><path d="M5 43V22l12-8v8l12-8v8h14v21z" '
        'fill="#9aa5ab"/><path d="m14 39 4-10h13l4 10z" fill="#e8b13a"/>'
    ),
    "barrel": Markup(
        '<path d="M13 5h22q9 19 0 38H13Q4 24 13 5z" fill="#c99a5b"/>'
        '<path d="M10 15h28M10 33h28M20 5q-3 19 0 38m8-38q3 19 0 38"/>'
    ),
    "chest": Markup(
        '<path d="M5 41V20q0-10 10-10h18q10 0 10 10v21z" fill="#5a3a20"/>'
        '<path d="M5 22h38v5H5z" fill="#e8b13a"/><path d="M20 20h8v13h-8z" fill="#e8b13a"/>'
    ),
    "ship": Markup(
        '<path d="M13 6h22l2 22H11z" fill="#fdfaf1"/><path d="M20 6h8l1 22H19z" fill="#b5362a"/>'
        '<path d="M3 24q3 9 11 9h20q8 0 11-9 1 19-13 19H16Q2 43 3 24z" fill="#5a3a20"/>'
    ),
    "tavern": Markup(
        '<path d="M8 43V21h32v22z" fill="#c99a5b"/><path d="M3 22 13 7h22l10 15z" fill="#2f7040"/>'
        '<path d="M18 27h10v12H18z" fill="#e8b13a"/><path d="M28 30h4v6h-4"/>'
    ),
    "scroll": Markup(
        '<path d="M11 8h26v32H11z" fill="#fdfaf1"/>'
        '<path d="M7 5h34v6H7zm0 32h34v6H7z" fill="#c99a5b"/><path d="M21 32V16l7 4-7 4 7 8"/>'
    ),
    "gift": Markup(
        '<path d="M7 18h34v25H7z" fill="#a58bc4"/><path d="M21 18h6v25h-6z" fill="#e8b13a"/>'
        '<path d="M24 18Q8 16 13 7q8-2 11 11 3-13 11-11 5 9-11 11z" fill="#e8b13a"/>'
    ),
    "crystal": Markup(
        '<path d="m13 7h22l9 12-20 25L4 19z" fill="#7fd0e8"/>'
        '<path d="M4 19h40M17 19l7 25 7-25-7-12z"/>'
    ),
    "sword": Markup(
        '<path d="M15 28 36 5h7v7L20 33z" fill="#cfd6da"/>'
        '<path d="m10 24 14 14M17 31 6 42" stroke-width="4.5"/>'
    ),
    "bear": Markup(
        '<circle cx="11" cy="12" r="6" fill="#8a5a33"/><circle cx="37" cy="12" r="6" '
        'fill="#8a5a33"/><circle cx="24" cy="26" r="17" fill="#8a5a33"/><circle cx="24" cy="32" '
        'r="7" fill="#c99a5b"/><path d="M17 21v1m14-1v1m-8 8h2" stroke-width="3.5"/>'
    ),
    "hood": Markup(
        '<path d="M24 3Q7 16 7 44h34Q41 16 24 3z" fill="#566169"/><path d="M24 16q-10 8-8 16 8 6 '
        '16 0 2-8-8-16z" fill="#22292e"/><path d="M19 27h2m6 0h2" stroke="#e8b13a"/>'
    ),
    "hammer": Markup(
        '<path d="M21 22h6v23h-6z" fill="#c99a5b"/><path d="M6 8l18-4 18 4v15H6z" fill="#cfd6da"/>'
    ),
    "hourglass": Markup(
        '<path d="M12 6h24q0 12-9 18 9 6 9 18H12q0-12 9-18-9-6-9-18z" fill="#fdfaf1"/>'
        '<path d="m24 30 9 12H15z" fill="#e8b13a"/><path d="M9 5h30M9 43h30" stroke-width="4"/>'
    ),
    "draco": Markup(
        '<path d="M13 14 9 3l12 8 6-8 2 11" fill="#e8b13a"/><path d="M6 44Q3 12 22 11q9 0 12 8l11 '
        '4v6l-15 1 11 5q-5 6-17 1l1 8z" fill="#5ba364"/><path d="M25 19v2" stroke-width="4"/>'
    ),
    "fire": Markup(
        '<path d="M25 3q2 11 10 17 9 10 1 20-12 9-23 0-8-9 1-20 1 5 5 6-2-14 6-23z" '
        'fill="#e0742b"/><path d="M24 27q9 9 4 14h-8q-4-6 4-14z" fill="#e8b13a"/>'
    ),
    "water": Markup(
        '<path d="M24 3q15 19 15 27a15 15 0 0 1-30 0q0-8 15-27z" fill="#4d9cc7"/>'
        '<path d="M16 31q1 6 7 7" stroke="#fff"/>'
    ),
    "nature": Markup(
        '<path d="M9 38Q3 8 43 5q1 38-34 33z" fill="#5ba364"/><path d="M4 44 32 17"/>'
    ),
    "horn": Markup(
        '<path d="M3 17q16 12 32-10 9 9 9 25Q14 44 3 21z" fill="#e8b13a"/>'
        '<path d="M26 17q6 8 6 18M14 21l-1 11"/>'
    ),
}
_USERS = {
    "bow": "elf-archer dark-elf",
    "bone": "bone-crusher crushenstein",
    "cannon": "cannon dark-cannon mini-cannon",
    "sheep": "sheep-storm sheep-cannon dark-sheep-cannon",
    "chicken": "chicken-tower",
    "tower": "shockwave-tower cursed-tower hell-gate anti-air-tower boost-tower "
    "guild-tower-1 guild-tower sorceress-tower",
    "brewery": "brewery cursed-brewery",
    "factory": "gold-factory cursed-gold-factory dark-forge",
    "barrel": "beer-container barrel",
    "chest": "gold-container treasure-chest",
    "ship": "drakkar",
    "tavern": "tavern",
    "scroll": "scroll necronomicon",
    "gift": "mystery-gift-resource mystery-gift-unit",
    "crystal": "crystal",
    "sword": "sword",
    "bear": "bear-rider dark-bear-rider grendel",
    "hood": "assassin dark-assassin recipe-theft money-theft",
    "hammer": "mjollnir thor forge wall-breaker",
    "hourglass": "time-manipulation",
    "draco": "draco dreki baby-dreki",
    "dragon": "drekis-egg",
    "beer": "beer beer-mugs beer-specialist beer-taxes",
    "gold": "gold bar gold-bars gold-specialist gold-taxes",
    "pig": "pigator dark-pigator",
    "spell": "shaman witch resurrection sorceress",
    "doom": "hel destruction",
    "flying": "valkyrie fairy transporter goblin-copter valkyrie-wings ragnar",
    "wall": "dark-wall wall-builder",
    "attack": "war-axe attack-token",
}
_OF_CARD = {card: name for name, cards in _USERS.items() for card in cards.split()}
_OF_KIND = {
    "spell": "spell",
    "master": "crystal",
    "god": "unit",
    **dict.fromkeys(("hall", "building", "fort"), "building"),
    **dict.fromkeys(("army", "boss", "undead"), "doom"),
    **dict.fromkeys(("mission", "challenge", "objective"), "mission"),
}


def drawing(name: str, css: str = "vk-icon") -> Markup:
    return icon(_SHAPES[name], css) if name in _SHAPES else picture(name, css)


def portrait(card: Card) -> Markup:
    by_use = "unit" if card.strength else "defense" if card.defense else "path"
    ours = card.component.partition(": ")[2]  # an added card has none
    name = ours if card.kind == "bonus" and ours else _OF_KIND.get(card.kind, by_use)
    if card.kind in ("artifact", "boost") or card.element:
        costs = [*card.elements, *(term for cost, _ in card.tiers for term in cost)]
        return drawing(costs[0].word if costs else "crystal", "gw-art")
    return drawing(_OF_CARD.get(card.id.removeprefix(LENT).removesuffix("-2"), name), "gw-art")
