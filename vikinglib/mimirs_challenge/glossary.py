"""The pieces, artifacts, treasures and realms, for looking up."""

from collections.abc import Iterator

from vikinglib.engine.packs import Pack
from vikinglib.engine.text import counted, listed
from vikinglib.mimirs_challenge.components import (
    ELITES,
    PIECE_NAMES,
    STRENGTH,
    VIKINGS,
    Treasure,
    components,
    recipe,
)
from vikinglib.mimirs_challenge.rules import RULES
from vikinglib.mimirs_challenge.scoring import MATERIALS
from vikinglib.reference.cards import Card, stand_ins

_NAMED_IN_RULEBOOK = ("midgard", "niflheim", "muspelheim", "vanaheim")


def glossary(pack: Pack) -> Iterator[Card]:
    yield from _pieces(pack)
    for id, card in components(pack).cards.items():
        text = f"Needs {recipe(card.needs)}, for {counted(card.points, 'point')}."
        marks = stand_ins(pack, id, needs="materials")
        yield Card(id, card.name, text, "Artifacts", f"Essence: {card.essence}.", marks)
    yield Card("leaf", "Yggdrasil leaf", RULES["leaf"], "Artifacts", "The back of every artifact.")
    yield from _treasures(pack)
    for id, essence in components(pack).essences.items():
        marks = ("name",) * (id not in _NAMED_IN_RULEBOOK and not pack.name(id, "")) + stand_ins(
            pack, id
        )
        name = pack.name(id, id.title())
        yield Card(id, name, f"Essence: {essence}.", "Realms", stand_ins=marks)


def _pieces(pack: Pack) -> Iterator[Card]:
    for id in VIKINGS:
        note = f"{components(pack).vikings.count(id)} in each army."
        marks = ("copies",) * (f"{id}s" in stand_ins(pack, "army"))
        yield Card(id, PIECE_NAMES[id].title(), f"Counts {STRENGTH[id]}.", "Pieces", note, marks)
    for id in ELITES:
        yield Card(id, PIECE_NAMES[id], RULES[id], "Pieces")


def _treasures(pack: Pack) -> Iterator[Card]:
    """Tiles that are alike make one entry."""
    alike: dict[Treasure, list[str]] = {}
    for component in pack.components("points"):
        if component.startswith("round-"):
            treasure = Treasure(component.split("-")[2], pack.number(component, "points"))
            alike.setdefault(treasure, []).append(component)
    for treasure in sorted(alike, key=lambda t: (MATERIALS.index(t.material), t.points)):
        rounds = [n for n, stack in enumerate(components(pack).stacks, 1) if treasure in stack]
        dealt = f"round{'s' * (len(rounds) > 1)} {listed(rounds)}"
        yield Card(
            treasure.id,
            str(treasure).capitalize(),
            f"1 {treasure.material}, and {counted(treasure.points, 'point')}.",
            "Treasures",
            f"{len(alike[treasure])} in the box, for {dealt}.",
            stand_ins(pack, *alike[treasure]),
        )
