"""The two errors that callers are meant to catch."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vikinglib.engine.rules import Rule


class InputError(ValueError):
    """A sheet, save, pack or option that cannot be used. The message names the cause."""


class IllegalMove(ValueError):
    """A refused move. `rule` is the rule that it breaks; `detail` says how."""

    def __init__(self, rule: "Rule", detail: str = "") -> None:
        super().__init__(rule, detail)
        self.rule = rule
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.detail} {self.rule}".strip()
