"""The cards of the base game and every expansion, for looking up."""

from collections.abc import Iterator

from vikinglib.engine.packs import Pack
from vikinglib.engine.text import counted
from vikinglib.reference.cards import Card, stand_ins
from vikinglib.vikings_gone_wild import cards, components
from vikinglib.vikings_gone_wild.card_text import card_text
from vikinglib.vikings_gone_wild.resources import amounts

_ELEMENTS, _ARTIFACTS = "Masters of Elements", "Masters of Elements: artifacts"
_GROUPS = {
    **dict.fromkeys(("Basic", "Unit", "Defense", "Monster"), "Starting cards, units and defenses"),
    **dict.fromkeys(("Building", "Hall"), "Buildings"),
    "Path": "Odin's path",
    "Favor": "Divine favors",
    **dict.fromkeys(("Mission", "Bonus"), "Missions and bonuses"),
    **dict.fromkeys(("Army", "Challenge", "Boss", "Objective"), "Ragnarok"),
    **dict.fromkeys(("Guild", "Team"), "Guild Wars"),
    "Magic": "It's a Kind of Magic",
    "Token": "Tokens",
    "Elements": _ELEMENTS,
    "Artifact": _ARTIFACTS,
    **dict.fromkeys(("Master", "God"), "Masters of Elements: masters and Gods"),
}
"""By the first word of the pack's group."""
_KINDS = {
    "basic": "starting card",
    "defense": "defense card",
    "hall": "town hall",
    "tower": "Guild Tower",
    "path": "Odin's path card",
    "favor": "divine favor",
    "bonus": "end-game bonus",
    "army": "undead unit",
    "fort": "undead building",
}
_CALLED = {
    **{name: name for name in ("cost", "effect")},  # for an artifact's three levels too
    "vp": "VP",
    "most": "goal",
    "fail": "VP lost",
    "charged": "elemental effect",
    "gift": "power",
}


def glossary(pack: Pack) -> Iterator[Card]:
    for card in components.components(pack).values():
        component, group = card.component, _GROUPS[card.group.split()[0]]
        marks = stand_ins(pack, component, **_CALLED)
        marks = ("name",) * (
            group in (_ELEMENTS, _ARTIFACTS) and not pack.name(component, "")
        ) + marks
        yield Card(card.id, card.name, _text(card), group, _note(card, pack, component), marks)


def _text(card: cards.Card) -> str:
    return _sentences(
        f"costs {amounts(card.cost)}" * any(card.cost),
        f"strength {card.strength}" * bool(card.strength),
        f"defense {card.defense}" * bool(card.defense),
        counted(card.lives, "life", "lives") * bool(card.lives),
        *card_text(card).split("; "),
        f"earns {card.vp} VP" * bool(card.vp),
    )


def _note(card: cards.Card, pack: Pack, component: str) -> str:
    where = "in each deck" if card.kind == "basic" else "in the box"
    return _sentences(
        f"{card.element} {_KINDS.get(card.kind, card.kind)}".strip(),
        f"{card.copies} {where}" * ((component, "copies") in pack.entries),
        f"for {card.players} or more players" * (card.players > 2),
    )


def _sentences(*parts: str) -> str:
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts if part)
