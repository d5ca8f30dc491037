"""A set-up's name, for a table's caption and the list of games."""

from typing import Any

from vikinglib.engine.options import Choice, Option, Options
from vikinglib.engine.ruleset import Ruleset


def choice_label(option: Option, choice: Choice) -> str:
    if option.titles:
        return option.titles[option.choices.index(choice)]
    if isinstance(choice, bool):
        return "Yes" if choice else "No"
    return "None" if choice is None else str(choice).replace("-", " ").capitalize()


def setup_label(ruleset: Ruleset[Any, Any], chosen: Options) -> str:
    """The choices that have a title of their own, and those that are not the usual ones."""
    parts = []
    for option in ruleset.options:
        choice = chosen[option.name]
        label = choice_label(option, choice)
        if option.titles:
            parts.append(label)
        elif choice != option.choices[0]:
            parts.append(option.label if choice is True else f"{option.label}: {label}")
    return " · ".join(parts) or "Standard game"
