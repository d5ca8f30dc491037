"""The tiles and allies, for looking up."""

from collections.abc import Iterator

from vikinglib.engine.packs import Pack
from vikinglib.engine.text import counted, listed
from vikinglib.reference.cards import Card, stand_ins
from vikinglib.vikingdoms.components import components
from vikinglib.vikingdoms.rules import RULES
from vikinglib.vikingdoms.scoring import ALLIES


def glossary(pack: Pack) -> Iterator[Card]:
    for id, tile in components(pack).items():
        shown = [counted(tile.coins, "coin"), counted(tile.prisoners, "prisoner")]
        text = f"Shows {listed(shown + ['a rioter'] * tile.rioter)}."
        name = id.replace("-", " ").title()
        yield Card(id, name, text, "Territory tiles", stand_ins=stand_ins(pack, id))
    for id, name in ALLIES.items():
        yield Card(id, name, RULES[id], "Allies")
