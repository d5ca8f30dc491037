"""Rules as data, so that refusals, lessons and the rules page cite the same sentences."""

from collections.abc import Iterator
from typing import Literal, Self

from vikinglib.engine.text import unknown

Origin = Literal["rulebook", "ruling", "reported", "derived"]


class Rule(str):
    """A plain sentence of ours, with a stable id, its rulebook heading and its origin."""

    id: str
    heading: str
    origin: Origin
    source: str
    """Who reports it, or what it is derived from."""

    def __new__(
        cls, id: str, sentence: str, heading: str, origin: Origin = "rulebook", source: str = ""
    ) -> Self:
        rule = super().__new__(cls, sentence)
        rule.id, rule.heading, rule.origin, rule.source = id, heading, origin, source
        return rule

    def __reduce__(self) -> tuple[type[Self], tuple[str, str, str, Origin, str]]:
        return type(self), (self.id, str(self), self.heading, self.origin, self.source)


GAME_OVER = Rule("game-over", "No move can be made once the game is over.", "Any game", "ruling")


class RuleList:
    """One game's rules, in teaching order."""

    def __init__(self) -> None:
        self._rules: dict[str, Rule] = {}

    def rule(self, id: str, heading: str, sentence: str) -> Rule:
        """Add what the rulebook says under `heading`, in our words."""
        return self._add(Rule(id, sentence, heading))

    def ruling(self, id: str, heading: str, sentence: str) -> Rule:
        """Add our decision on a point where the rulebook is silent."""
        return self._add(Rule(id, sentence, heading, "ruling"))

    def reported(self, id: str, heading: str, sentence: str, source: str) -> Rule:
        """Add a fact that the rulebook's text lacks and `source` gives."""
        return self._add(Rule(id, sentence, heading, "reported", source))

    def derived(self, id: str, heading: str, sentence: str, source: str) -> Rule:
        """Add a fact that the rulebook's text lacks, but that follows from `source` in it."""
        return self._add(Rule(id, sentence, heading, "derived", source))

    def _add(self, rule: Rule) -> Rule:
        if rule.id in self._rules:
            raise ValueError(f"Two rules have the id {rule.id!r}.")
        self._rules[rule.id] = rule
        return rule

    def __getitem__(self, id: str) -> Rule:
        if id not in self._rules:
            raise unknown(id, self._rules, "rule id")
        return self._rules[id]

    def __contains__(self, id: object) -> bool:
        return id in self._rules

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules.values())
