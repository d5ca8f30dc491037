"""What is in the box, read from a component pack."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from vikinglib.engine.errors import InputError
from vikinglib.engine.fields import card_name, goods, one_of, whole
from vikinglib.engine.pack_format import PackFormat
from vikinglib.engine.packs import STAND_IN, Conflict, Label, Pack
from vikinglib.engine.text import lookup, plain, shown
from vikinglib.mimirs_challenge.scoring import MATERIALS, Artifact, Counts, stock_of

ROUNDS = 3
CARDS_EACH = 1 + ROUNDS
RING_SIZES = {2: 5, 3: 6, 4: 8}
ESSENCES = ("ice", "earth", "fire")

SINGLE, DOUBLE, RAVEN, VALKYRIE, WYRM = KINDS = ("single", "double", "raven", "valkyrie", "wyrm")
VIKINGS, ELITES = KINDS[:2], KINDS[2:]
STRENGTH = {SINGLE: 1, DOUBLE: 2, RAVEN: 0, VALKYRIE: 0, WYRM: 0}
PIECE_NAMES = {
    SINGLE: "Viking",
    DOUBLE: "double Viking",
    RAVEN: "Raven",
    VALKYRIE: "Valkyrie",
    WYRM: "Wyrm",
}

_FEWEST_CARDS = 3 * CARDS_EACH  # three players, the most who play without a material
_LONGEST_RECIPE = 8


class Treasure(NamedTuple):
    material: str
    points: int

    @property
    def id(self) -> str:
        """As a move writes it: "wood-4"."""
        return f"{self.material}-{self.points}"

    def __str__(self) -> str:
        return f"{self.material} worth {self.points}"


class Card(NamedTuple):
    id: str
    name: str
    needs: Counts
    points: int
    essence: str
    stand_in: bool
    """Whether its materials or its points are invented."""

    @property
    def artifact(self) -> Artifact:
        return Artifact(self.needs, self.points)


class Components(NamedTuple):
    vikings: tuple[str, ...]
    essences: dict[str, str]
    """Of each of the nine realms."""
    stacks: tuple[tuple[Treasure, ...], ...]
    """The treasures of each round."""
    cards: dict[str, Card]

    def cards_without(self, material: str) -> list[Card]:
        cards = self.cards.values()
        return [c for c in cards if not (material and c.needs[MATERIALS.index(material)])]


def recipe(needs: Counts) -> str:
    return " + ".join(f"{n} {material}" for material, n in zip(MATERIALS, needs, strict=True) if n)


def _needs(cell: str) -> Counts:
    text, part = plain(cell[:200]), r"(?:([1-9]) ?)?([a-z]+)"
    words = re.sub(r"[+,;&]|\band\b", " ", text).split()
    if not words or re.sub(part, "", " ".join(words)).strip():
        raise InputError(f'Write the materials like "2 wood + 1 gem", not {shown(cell)}.')
    materials = [
        lookup(word.removesuffix("s"), MATERIALS, "material")
        for count, word in re.findall(part, " ".join(words))
        for _ in range(int(count or 1))
    ]
    if len(materials) > _LONGEST_RECIPE:
        raise InputError(f"A card needs at most {_LONGEST_RECIPE} materials.")
    return stock_of(materials)


def _check(pack: Pack) -> Iterator[Conflict]:
    cards = components(pack).cards.values()
    needing = Counter(m for c in cards for m, n in zip(MATERIALS, c.needs, strict=True) if n)
    material, count = needing.most_common(1)[0]
    if len(cards) - count < _FEWEST_CARDS:
        cause = (
            f"Without {material}, only {len(cards) - count} artifacts would be left, "
            f"and three players need {_FEWEST_CARDS}."
        )
        suspects = (card.id for card in cards if card.needs[MATERIALS.index(material)])
        yield Conflict([(id, "needs") for id in suspects], cause)


def _label(pack: Pack, id: str) -> Label:
    if (id, "needs") in pack.entries:
        return Label(pack.word(id, "name"), id, "Artifacts")
    if id == "army":
        return Label("Army", SINGLE, "Pieces")
    if (id, "essence") in pack.entries:
        return Label(pack.name(id, id.title()), id, "Realms")
    _, round, material, letter = id.split("-")
    name = f"{material.title()} {letter.upper()}, round {round}"
    return Label(name, Treasure(material, pack.number(id, "points")).id, "Treasures")


def _is_artifact(id: str) -> bool:
    return (id, "needs") in PACKS.standard.entries


PACKS: PackFormat = PackFormat(
    Path(__file__).parent / "data" / "pack.csv",
    {
        "singles": whole(3, 20),
        "doubles": whole(0, 10),
        "essence": one_of("essence", *ESSENCES),
        "points": whole(0, 30),
        "name": card_name,
        "needs": goods(
            lambda cell: recipe(_needs(cell)),
            MATERIALS,
            _LONGEST_RECIPE,
            lambda value: [*zip(MATERIALS, _needs(value), strict=True)],
        ),
    },
    _check,
    label=_label,
    titles={"singles": "Single Vikings", "doubles": "Double Vikings", "needs": "Materials"},
    may_rename=lambda id: (id, "essence") in PACKS.standard.entries,
    may_copy=_is_artifact,
)


@lru_cache(maxsize=8)
def components(pack: Pack) -> Components:
    cards = {
        id: Card(
            id,
            pack.word(id, "name"),
            _needs(pack.word(id, "needs")),
            pack.number(id, "points"),
            pack.word(id, "essence"),
            any(pack.entries[id, value].origin == STAND_IN for value in ("needs", "points")),
        )
        for id in pack.components("needs")
    }
    stacks = tuple(
        tuple(
            Treasure(material, pack.number(f"round-{round}-{material}-{letter}", "points"))
            for material in MATERIALS
            for letter in "abc"
        )
        for round in range(1, ROUNDS + 1)
    )
    singles, doubles = pack.number("army", "singles"), pack.number("army", "doubles")
    realms = [name for name in pack.components("essence") if name not in cards]
    essences = {realm: pack.word(realm, "essence") for realm in realms}
    return Components((SINGLE,) * singles + (DOUBLE,) * doubles, essences, stacks, cards)
