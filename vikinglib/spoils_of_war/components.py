"""What the box holds for each number of players, read from a component pack."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from vikinglib.engine.fields import one_of, whole
from vikinglib.engine.pack_format import PackFormat
from vikinglib.engine.packs import Conflict, Label, Pack
from vikinglib.spoils_of_war.cards import STAGES, Face, slug
from vikinglib.spoils_of_war.scoring import ARTIFACTS, TYPE_OF

PLAYERS = range(3, 11)
PILES_A_STAGE = 3
ROUNDS = PILES_A_STAGE * len(STAGES)
STEPS = 7
STARTING_GOLD = 70
NOT_FOR_THREE = ("Traitor's Dagger", "Norn Orb", "Heimdall's Spyglass")
_ONE_BOX_PLAYERS = 5
_MOST_CARDS_A_STAGE = 80

# The glossary settles these durations, so the pack has no row for them.
_CONTINUOUS = (
    *("Dainsleif", "Heimdall's Spyglass", "Huginn", "Muninn"),
    *("Odin's Chalice", "Odin's Eye", "Singing Lyre"),
)


def dice_each(players: int) -> int:
    return {3: 10, 4: 8}.get(players, 6)


def pile_size(players: int) -> int:
    return 2 * players + 1


def stage_of(round: int) -> int:
    return (round - 1) // PILES_A_STAGE + 1


def boxes(players: int) -> int:
    return 1 if players <= _ONE_BOX_PLAYERS else 2


def _printings(pack: Pack, name: str) -> Iterator[tuple[str, int]]:
    """A card's components and their stages. Those that come in several stages have one each."""
    if (name, "stage") in pack.entries:
        yield name, pack.number(name, "stage")
    else:
        yield from ((f"{name} {stage}", stage) for stage in STAGES)


def _is_continuous(pack: Pack, name: str) -> bool:
    if (name, "duration") in pack.entries:
        return pack.word(name, "duration") == "continuous"
    return name in _CONTINUOUS


def face_of(pack: Pack, component: str) -> Face:
    """One printing. A card of several stages, named without one, gives its first."""
    name = component.rstrip("123 ")
    stages = dict(_printings(pack, name))
    part = component if component in stages else next(iter(stages))
    stage, gold = stages[part], pack.number(part, "gold")
    return Face(name, stage, gold, name in ARTIFACTS, _is_continuous(pack, name))


@lru_cache(maxsize=32)
def deck(pack: Pack, players: int) -> tuple[Face, ...]:
    """Every card that this many players shuffle."""
    return tuple(
        Face(name, stage, pack.number(part, "gold"), name in ARTIFACTS, _is_continuous(pack, name))
        for name in (*TYPE_OF, *ARTIFACTS)
        if players > PLAYERS[0] or name not in NOT_FOR_THREE
        for part, stage in _printings(pack, name)
        for _ in range(boxes(players) * pack.number(part, "copies"))
    )


def has_stand_in_duration(pack: Pack, name: str) -> bool:
    entry = pack.entries.get((name, "duration"))
    return entry is not None and entry.origin == "stand-in"


def copies_in_play(pack: Pack, players: int) -> dict[str, int]:
    """By component. A card that the owner's box lacks is not in play."""
    return {
        part: copies
        for name in (*TYPE_OF, *ARTIFACTS)
        if players > PLAYERS[0] or name not in NOT_FOR_THREE
        for part, _ in _printings(pack, name)
        if (copies := boxes(players) * pack.number(part, "copies"))
    }


def _check(pack: Pack) -> Iterator[Conflict]:
    for stage in STAGES:
        for players in (_ONE_BOX_PLAYERS, PLAYERS[0]):
            least = PILES_A_STAGE * pile_size(players)
            count = sum(face.stage == stage for face in deck(pack, players))
            if not least <= count <= _MOST_CARDS_A_STAGE:
                cards = (part for name in (*TYPE_OF, *ARTIFACTS) for part in _printings(pack, name))
                yield Conflict(
                    [(part, "copies") for part, its_stage in cards if its_stage == stage]
                    + [(part, "stage") for part in pack.components("stage")],
                    f"Stage {stage} needs {least} to {_MOST_CARDS_A_STAGE} cards for {players} "
                    f"players, but this pack has {count}.",
                )
                break


def _label(pack: Pack, component: str) -> Label:
    name, _, stage = component.rpartition(" ")
    if not stage.isdecimal():
        return Label(component, slug(component), "Artifacts")
    return Label(f"{name}, stage {stage}", slug(name), TYPE_OF.get(name, "Artifacts"))


PACKS = PackFormat(
    Path(__file__).parent / "data" / "pack.csv",
    {
        "copies": whole(0, 8),
        "gold": whole(0, 50),
        "stage": whole(STAGES[0], STAGES[-1]),
        "duration": one_of("duration", "one-time", "continuous"),
    },
    _check,
    label=_label,
)
