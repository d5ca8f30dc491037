"""The twelve territory tiles, read from a component pack."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from vikinglib.engine.fields import whole, yes_or_no
from vikinglib.engine.pack_format import PackFormat
from vikinglib.engine.packs import Conflict, Label, Pack
from vikinglib.engine.text import counted

RIOTERS = 2


class Tile(NamedTuple):
    name: str
    building: str
    coins: int
    prisoners: int = 0
    rioter: bool = False
    stand_in: bool = True

    def __str__(self) -> str:
        return f"the {self.building} worth {counted(self.coins, 'coin')}"


def _check(pack: Pack) -> Iterator[Conflict]:
    names = pack.components("rioter")
    rioters = sum(pack.word(name, "rioter") == "yes" for name in names)
    if rioters != RIOTERS:
        cause = f"Exactly {RIOTERS} tiles have a rioter, but this pack has {rioters}."
        yield Conflict([(name, "rioter") for name in names], cause)


PACKS = PackFormat(
    Path(__file__).parent / "data" / "pack.csv",
    {"coins": whole(0, 15), "prisoners": whole(0, 11), "rioter": yes_or_no},
    _check,
    label=lambda pack, id: Label(id.replace("-", " ").title(), id, "Territory tiles"),
)


@lru_cache(maxsize=8)
def components(pack: Pack) -> dict[str, Tile]:
    """A tile's name is its building, with a letter where the box has several."""
    return {
        name: Tile(
            name,
            name.partition("-")[0],
            pack.number(name, "coins"),
            pack.number(name, "prisoners"),
            pack.word(name, "rioter") == "yes",
            name in pack.stand_ins,
        )
        for name in pack.components("coins")
    }
