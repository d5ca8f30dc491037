"""The items and artifacts, for looking up."""

from collections import Counter
from collections.abc import Iterator

from vikinglib.engine.packs import Pack
from vikinglib.engine.text import counted, listed
from vikinglib.reference.cards import Card, stand_ins
from vikinglib.spoils_of_war.cards import STAGES, Face, slug
from vikinglib.spoils_of_war.components import deck
from vikinglib.spoils_of_war.rules import RULES
from vikinglib.spoils_of_war.scoring import ARTIFACTS, SETS, TYPE_OF

_WHOLE_BOX = 5
"""A number of players who use one box, and all of it."""


def faces(pack: Pack, name: str) -> Counter[Face]:
    """Each printing of a card, and its copies."""
    return Counter(face for face in deck(pack, _WHOLE_BOX) if face.name == name)


def glossary(pack: Pack) -> Iterator[Card]:
    for name in (*TYPE_OF, *ARTIFACTS):
        printed = faces(pack, name)
        note = " ".join(
            f"Stage {face.stage}: {counted(copies, 'card')} worth {face.gold} gold."
            for face, copies in printed.items()
        )
        if kind := TYPE_OF.get(name):
            text = f"Its set is completed by {listed(i for i in SETS[kind] if i != name)}."
        else:
            text = RULES[slug(name)]
            if printed:
                is_continuous = any(face.is_continuous for face in printed)
                note = f"{'Once a round' if is_continuous else 'One time'}. {note}"
        marks = stand_ins(pack, name, *(f"{name} {stage}" for stage in STAGES))
        yield Card(slug(name), name, text, kind or "Artifacts", note or "None in the box.", marks)
