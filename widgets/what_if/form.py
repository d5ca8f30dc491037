"""The questions that set up a situation. Asking one declares it and gives its present answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from vikinglib.engine.packs import Pack
from widgets.ui.html import Markup
from widgets.ui.seats import seat_names

T = TypeVar("T")


@dataclass(frozen=True)
class Field:
    name: str
    """Links and records hold the answer under it, so it never changes."""
    label: str

    def fits(self, value: object) -> bool:
        raise NotImplementedError


@dataclass(frozen=True)
class Number(Field):
    allowed: range

    def fits(self, value: object) -> bool:
        return type(value) is int and value in self.allowed


@dataclass(frozen=True)
class Choice(Field):
    options: Mapping[Any, str]

    def fits(self, value: object) -> bool:
        return any(type(value) is type(option) and value == option for option in self.options)


@dataclass(frozen=True)
class Pieces(Field):
    options: Mapping[str, str]
    most: int
    picture: Callable[[str], Markup] | None

    def fits(self, value: object) -> bool:
        return _is_pile(value, self.options, self.most)


@dataclass(frozen=True)
class Grid(Field):
    rows: Sequence[Sequence[str]]
    options: Mapping[str, str]
    most: int
    picture: Callable[[Sequence[str]], Markup]

    @property
    def places(self) -> list[str]:
        return [place for row in self.rows for place in row]

    def fits(self, value: object) -> bool:
        return isinstance(value, dict) and all(
            place in self.places and _is_pile(pile, self.options, self.most)
            for place, pile in value.items()
        )


def _is_pile(value: object, options: Mapping[str, str], most: int) -> bool:
    if not isinstance(value, list) or len(value) > most:
        return False
    return all(isinstance(piece, str) and piece in options for piece in value)


class Form:
    """An answer that is missing, or that an earlier one has ruled out, is the `usual` one."""

    def __init__(self, given: Mapping[str, object], pack: Pack) -> None:
        self._given, self.pack = given, pack
        self.sections: list[tuple[str, list[Field]]] = []
        self.fields: dict[str, Field] = {}
        self.answers: dict[str, Any] = {}
        self.refusal = ""

    def refuse(self, cause: str) -> None:
        """For answers that cannot be put to `position` at all. Go on asking the rest."""
        self.refusal = self.refusal or cause

    def section(self, title: str) -> None:
        self.sections.append((title, []))

    def number(self, name: str, label: str, allowed: range, usual: int) -> int:
        return self._ask(Number(name, label, allowed), usual)

    def choice(self, name: str, label: str, options: Mapping[T, str], usual: T) -> T:
        """The options are all texts, all numbers, or True and False."""
        return self._ask(Choice(name, label, options), usual)

    def flag(self, name: str, label: str, usual: bool = False) -> bool:
        return self.choice(name, label, {False: "No", True: "Yes"}, usual)

    def seat(self, name: str, label: str, players: int, usual: int = 0) -> int:
        return self.choice(name, label, dict(enumerate(seat_names(players))), usual)

    def pieces(
        self,
        name: str,
        label: str,
        options: Mapping[str, str],
        usual: Iterable[str] = (),
        *,
        most: int,
        picture: Callable[[str], Markup] | None = None,
    ) -> list[str]:
        """Cards, tiles or dice by id, in the order tapped. One may be there several times."""
        return self._ask(Pieces(name, label, options, most, picture), list(usual))

    def grid(
        self,
        name: str,
        label: str,
        rows: Sequence[Sequence[str]],
        options: Mapping[str, str],
        usual: Mapping[str, Iterable[str]],
        *,
        most: int,
        picture: Callable[[Sequence[str]], Markup],
    ) -> dict[str, list[str]]:
        """A board's piles by place, each from the bottom. `picture` draws one pile."""
        piles = {place: list(pile) for place, pile in usual.items()}
        return self._ask(Grid(name, label, rows, options, most, picture), piles)

    def _ask(self, field: Field, usual: T) -> T:
        given: Any = self._given.get(field.name)
        answer: T = given if field.fits(given) else usual
        self.sections[-1][1].append(field)
        self.fields[field.name], self.answers[field.name] = field, answer
        return answer
