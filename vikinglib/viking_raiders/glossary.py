"""The cards of both decks, and the Chiefs, for looking up."""

from collections.abc import Iterator

from vikinglib.engine.packs import Pack
from vikinglib.reference.cards import Card, stand_ins
from vikinglib.viking_raiders import cards
from vikinglib.viking_raiders.components import components, terms, text_of, title_of

RAID_PROTECTION = "raid-protection"
_CALLED = {
    "vp": "VP",
    "needs": "requirement",
    **dict.fromkeys(("event", "attack", "defence", "surge"), "effect"),
}


def glossary(pack: Pack) -> Iterator[Card]:
    read = components(pack)
    copies = (*cards.VIKING_DECK, *cards.MARKET_DECK, *cards.CHIEFS).count
    for group, ids in cards.GROUPS.items():
        for id in ids:
            text = text_of(read, id) + (f" {terms(read, id)}" if id in read.wares else "")
            marks = stand_ins(pack, cards.NAMES[id], **_CALLED)
            marks += ("title",) * (id in cards.CHIEFS and not pack.name(cards.NAMES[id], ""))
            yield Card(id, title_of(read, id), text, group, f"{copies(id)} in the box.", marks)
    yield Card(
        RAID_PROTECTION,
        "Raid Protection",
        "A raider who picks this gets nothing.",
        "Raid Protection",
        f"{cards.PROTECTION_CARDS} in the box.",
    )
