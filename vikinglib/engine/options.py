"""The variants that a game can be set up with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import listed, lookup, shown

Choice = bool | int | str | None
Options = Mapping[str, Choice]


@dataclass(frozen=True)
class Option:
    """A keyword of `new_game`. The first of `choices` is the default."""

    name: str
    label: str
    choices: tuple[Choice, ...] = (False, True)
    needs: tuple[str, tuple[Choice, ...]] | None = None
    """Another option's name and values: with any other, this one keeps its default."""
    titles: tuple[str, ...] = ()
    """One for each choice, where choices have names of their own."""

    def applies(self, chosen: Options) -> bool:
        return self.needs is None or chosen[self.needs[0]] in self.needs[1]

    def read(self, value: object) -> Choice:
        for choice in self.choices:
            if type(choice) is type(value) and choice == value:
                return choice
        allowed = listed(map(repr, self.choices), "or")
        raise InputError(f"The option {self.name} must be {allowed}, not {shown(value)}.")


def read_options(known: Sequence[Option], given: Mapping[str, object]) -> dict[str, Choice]:
    """Every option's value, with defaults filled in."""
    by_name = {option.name: option for option in known}
    chosen = {option.name: option.choices[0] for option in known}
    for name, value in given.items():
        option = by_name[lookup(name, by_name, "option")]
        chosen[option.name] = option.read(value)
    for option in known:
        if option.needs and not option.applies(chosen) and chosen[option.name] != option.choices[0]:
            other, values = option.needs
            allowed = listed(map(repr, values), "or")
            raise InputError(f"The option {option.name} needs {other} to be {allowed}.")
    return chosen
