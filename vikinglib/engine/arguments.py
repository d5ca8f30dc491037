"""Plain errors for a notebook author's slips in a call."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from types import UnionType
from typing import Any, ParamSpec, TypeVar, Union, get_args, get_origin

from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.text import listed, shown, unknown

P = ParamSpec("P")
T = TypeVar("T")

_KINDS: dict[object, tuple[str, Callable[[object], bool]]] = {
    str: ("text", lambda value: isinstance(value, str)),
    Sequence: ("a list", lambda value: isinstance(value, Iterable) and not isinstance(value, str)),
    Mapping: ("a dictionary", lambda value: isinstance(value, Mapping)),
    Callable: ("a function", callable),
    Game: ("a game, such as position(…) makes", lambda value: isinstance(value, Game)),
}


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """Refuses a misspelt or missing keyword, and a value that is not of the annotated kind."""
    parameters = inspect.signature(function).parameters
    takes_any = any(each.kind is each.VAR_KEYWORD for each in parameters.values())
    kinds = {name: _kinds(each.annotation) for name, each in parameters.items()}
    keyword_names = [
        name
        for name, each in parameters.items()
        if not _is_needed(each) or each.kind is each.KEYWORD_ONLY
    ]
    needed = [name for name, each in parameters.items() if _is_needed(each)]

    @wraps(function)
    def call(*args: P.args, **keywords: P.kwargs) -> T:
        given = dict(zip(parameters, args, strict=False))
        if not takes_any and (strange := [name for name in keywords if name not in parameters]):
            raise unknown(strange[0], keyword_names, "keyword")
        given |= keywords
        if missing := [f"{name}=" for name in needed if name not in given]:
            raise InputError(f"This call also needs {listed(missing)}.")
        for name, value in given.items():
            allowed = kinds.get(name)
            if not allowed or (value is None and not parameters[name].default):
                continue
            if not any(fits(value) for _, fits in allowed):
                found = "a function" if callable(value) else shown(value)
                wanted = listed((words for words, _ in allowed), "or")
                raise InputError(f"{name}= must be {wanted}, not {found}.")
        return function(*args, **keywords)

    return call


def _is_needed(parameter: inspect.Parameter) -> bool:
    is_variadic = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    return parameter.default is parameter.empty and not is_variadic


def _kinds(annotation: Any) -> list[tuple[str, Callable[[object], bool]]]:
    """None of them, if it allows a kind that is not checked here."""
    is_union = get_origin(annotation) in (Union, UnionType)
    members = get_args(annotation) if is_union else [annotation]
    origins = [get_origin(member) or member for member in members if member is not type(None)]
    return [_KINDS[each] for each in origins] if all(each in _KINDS for each in origins) else []


def check_seats(players: int, **seats: Iterable[object]) -> None:
    """Each keyword gives the seats that the argument of its name speaks of."""
    for name, numbers in seats.items():
        for seat in numbers:
            if seat not in range(players):
                raise InputError(
                    f"{name}= is for seat {shown(seat)}, but the seats are 0 to {players - 1}."
                )
