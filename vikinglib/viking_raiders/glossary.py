"""The cards of both decks, and the Chiefs, for looking up."""

from collections.abc import Iterator

from vikinglib.engine.packs import Pack
from vikinglib.reference.cards import Card, stand_ins
from vikinglib.viking_raiders import cards
from vikinglib.viking_raiders.components import INVENTED, components, terms, text_of, title_of

RAID_PROTECTION = "raid-protection"
_GROUPS = {
    "Resources": cards.RESOURCE_CARDS,
    "Actions": (*cards.ACTIONS, cards.FENRIR, cards.BERSERKER),
    "Other Viking cards": (*cards.HIDDEN, cards.YGGDRASIL),
    "Items": tuple(cards.CATEGORY_OF),
    "Abilities": cards.ABILITIES,
    "Events": cards.EVENTS,
    "Chiefs": cards.CHIEFS,
}
_CALLED = {"vp": "VP", "needs": "requirement", "event": "effect"}


def glossary(pack: Pack) -> Iterator[Card]:
    read = components(pack)
    copies = (*cards.VIKING_DECK, *cards.MARKET_DECK, *cards.CHIEFS).count
    for group, ids in _GROUPS.items():
        for id in ids:
            text = text_of(read, id) + (f" {terms(read, id)}" if id in read.wares else "")
            marks = stand_ins(pack, cards.NAMES[id], **_CALLED)
            marks += ("wording",) * (id in INVENTED) + ("title",) * (id in cards.CHIEFS)
            yield Card(id, title_of(read, id), text, group, f"{copies(id)} in the box.", marks)
    yield Card(
        RAID_PROTECTION,
        "Raid Protection",
        "A raider who picks this gets nothing.",
        "Raid Protection",
        f"{cards.PROTECTION_CARDS} in the box.",
    )
