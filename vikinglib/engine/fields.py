"""What one cell of a component pack may hold."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import key, listed, lookup, whole_number

Value = int | str
Terms = Sequence[tuple[str, int]]
"""Words with their amounts, which all apply."""

LONGEST_NAME = 24


@dataclass(frozen=True)
class Field:
    kind: Literal["number", "choice", "effect", "name"]
    """An effect is words with amounts. A cost is one too."""
    read: Callable[[str], Value]
    """Reads one cell, or raises InputError. It must also read back what it returns."""
    low: int = 0
    high: int = 0
    """The range of a number, or of each amount in an effect."""
    words: Mapping[str, str] = field(default_factory=dict)
    """Each word of a choice or an effect, and its meaning. N stands for an amount."""
    options: Callable[[str], Sequence[Terms]] = lambda value: ()
    """An effect's terms: one group, or one for each side of an "or"."""
    sentence: Callable[[str], str] = str
    takes_or: bool = False
    is_single: bool = False
    """Whether an effect is exactly one word."""

    def words_in(self, value: Value) -> list[str]:
        if self.kind == "choice":
            return [str(value)]
        return [word for terms in self.options(str(value)) for word, _ in terms]


def written(*options: Terms) -> str:
    """The cell for an effect, as every game reads it: "2 draw + 1 discard or 3 gold"."""
    sides = (" + ".join(f"{amount} {word}" for word, amount in terms) for terms in options)
    return " or ".join(side or "none" for side in sides) or "none"


def whole(low: int, high: int) -> Field:
    return Field("number", lambda cell: whole_number(cell, low, high), low, high)


def choice(what: str, meanings: Mapping[str, str]) -> Field:
    return Field(
        "choice",
        lambda cell: lookup(cell, meanings, what),
        words=meanings,
        sentence=lambda word: meanings.get(word, word),
    )


def one_of(what: str, *words: str) -> Field:
    return choice(what, {word: word for word in words})


def goods(
    read: Callable[[str], str], names: Iterable[str], most: int, count: Callable[[str], Terms]
) -> Field:
    """So many of each of `names`, as in a price."""
    return Field(
        "effect",
        read,
        1,
        most,
        {name: f"N {name}" for name in names},
        lambda value: [[term for term in count(value) if term[1]]],
        lambda value: listed(f"{n} {name}" for name, n in count(value) if n) or "nothing",
    )


def _answer(cell: str) -> str:
    spellings = {"true": "yes", "y": "yes", "1": "yes", "false": "no", "n": "no", "0": "no"}
    return lookup(spellings.get(key(cell), cell), ("yes", "no"), "answer")


def _name(cell: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", cell).split())
    if not re.fullmatch(rf"[^\W\d_][\w '’.!?()-]{{0,{LONGEST_NAME - 1}}}", name):
        raise InputError(f"A name is a word or two, of up to {LONGEST_NAME} letters.")
    return name


yes_or_no = Field("choice", _answer, words={"yes": "yes", "no": "no"})
card_name = Field("name", _name)
