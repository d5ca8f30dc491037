"""Replaying moves that were made under the rules of save version 1.

A game whose rules have since been corrected has a `migration.py` with a `MIGRATION`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Generic

from vikinglib.engine.context import AnyChance, Context
from vikinglib.engine.steps import S, Step, settle

Classes = Mapping[type[Step[Any]], type[Step[Any]]]


@dataclass(frozen=True)
class Migration(Generic[S]):
    old_steps: Classes = field(default_factory=dict)
    """For each step that has changed, a subclass with the same fields that acts as it did."""
    repair: Callable[[S, Context], None] = lambda state, context: None
    """At the join, replaces whatever only the old rules could have left in the state."""

    def settle(self, state: S, context: Context) -> None:
        """As `steps.settle`, with each step turning old as it comes to the top."""
        while state.stack:
            state.stack[-1] = _recast(state.stack[-1], self.old_steps)
            if not state.stack[-1].is_automatic:
                return
            state.stack.pop().run(state, context)

    def advance(self, state: S, move: str, context: Context) -> None:
        decision: Any = state.stack.pop()
        decision.apply(state, move, context)
        self.settle(state, context)

    def join(self, state: S, context: Context) -> None:
        """Hand a state over to today's rules."""
        new_steps = {old: new for new, old in self.old_steps.items()}
        state.stack = [_recast(step, new_steps) for step in state.stack]
        self.repair(state, context)
        settle(state, context)

    def joined(self, state: S) -> S:
        """A copy to look at, since only a migration understands an old step."""
        state = state.copy()
        self.join(state, AnyChance())
        return state


def _recast(step: Step[Any], classes: Classes) -> Step[Any]:
    if type(step) not in classes:
        return step
    return classes[type(step)](**{f.name: getattr(step, f.name) for f in fields(step)})
