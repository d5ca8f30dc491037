"""Endless practice, on the rules that a learner has missed first."""

import copy
import random
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from vikinglib import registry
from vikinglib.engine.errors import InputError
from widgets.learn.progress import progress_in, updating
from widgets.learn.slips import Slip, apology, authors
from widgets.learn.task import Task
from widgets.learn.topics import TOPIC, subject
from widgets.table.board import cite
from widgets.ui.html import Markup, bullets, button, details, row, stack, tag
from widgets.ui.luck import new_seed
from widgets.ui.screen import Screen
from widgets.ui.still import Still

Generator = Callable[[random.Random], Task]
RUN_TO_PASS = 3


class _Unmade(Task):
    """In the place of a task whose generator failed."""

    def html(self) -> Markup:
        return apology("", has_next=True)


class Drills(Task):
    """`generators` make a fresh task for a rule. Other missed rules repeat one of `earlier`."""

    def __init__(
        self,
        game: str,
        name: str,
        generators: Mapping[str, Generator],
        earlier: Sequence[Task] = (),
    ) -> None:
        if not generators:
            raise InputError("A drill needs at least one rule id and its generator.")
        super().__init__(game, name, next(iter(generators)), "")
        generators = {subject(game, id).id: make for id, make in generators.items()}
        for id, generator in generators.items():
            if not callable(generator):
                raise InputError(f"The generator for {id} must be a function that makes a task.")
        self.generators, self.earlier = generators, earlier
        self.asked = 0

    @cached_property
    def _rng(self) -> random.Random:
        """Not seeded until it is shown: the exported site builds its lessons once for everyone."""
        return random.Random(new_seed())

    def restore(self) -> None:
        self._key = f"{self.home}/{self.name}"
        progress = progress_in(self.host, self.game_name)
        self.is_solved = self.name in progress.solved_in(self.home)
        self._draw()

    @property
    def right(self) -> int:
        return progress_in(self.host, self.game_name).drilled.get(self._key, 0)

    def generate(self, rule: str, rng: random.Random) -> Task:
        """Raises Slip."""
        with authors(f"the generator for {rule}"):
            task = self.generators[rule](rng)
            if not isinstance(task, Task):
                raise TypeError("it must return an exercise or a quiz")
        return task

    def _draw(self) -> None:
        known = {*self.generators, *(task.rule.id for task in self.earlier)}
        missed = progress_in(self.host, self.game_name).missed
        due = [rule for rule, count in missed.items() if rule in known and count > 0]
        self.topic = self._rng.choice(due or list(self.generators))
        if self.topic in self.generators:
            try:
                self.task = self.generate(self.topic, self._rng)
            except Slip:
                self.task = _Unmade(self.game_name, "", self.topic, "")
        else:
            repeats = [task for task in self.earlier if task.rule.id == self.topic]
            self.task = copy.copy(self._rng.choice(repeats))
            self.task.reset()
        self.task.had_help, self.task.onward = False, self.on_another
        self.task.lesson, self.task.siblings = self.lesson, self.siblings
        self.task.drill = self.name
        self.task.open(self.host)
        self.asked += 1

    def on_another(self) -> None:
        if self.task.is_solved and not self.task.had_help:
            with updating(self.host, self.game_name, self.home) as progress:
                progress.drilled[self._key] = self.right + 1
                progress.make_good(self.topic)
            if self.right >= RUN_TO_PASS:
                self.succeed()
        self._draw()

    def children(self) -> dict[str, Screen]:
        return {f"drill-{self.asked}": self.task}

    def still(self) -> Still:
        return Still("Practice, with a new question each time. Run the notebook to try it.")

    def html(self) -> Markup:
        rules = registry.ruleset(self.game_name).rules
        ids = progress_in(self.host, self.game_name).missed
        missed = [subject(self.game_name, id) for id in ids if id in rules or id.startswith(TOPIC)]
        tally = f"Right first time: {self.right}. "
        tally += "Passed ✓" if self.is_solved else f"Get {RUN_TO_PASS} to pass."
        onward = button("Move on ›", "onward", css="vk-btn is-main")
        return stack(
            row(
                tag("b", tally),
                onward if self.is_solved and self.onward else button("Skip", "another"),
                css="is-spread",
            ),
            self.embed(f"drill-{self.asked}"),
            details(f"Rules to practise: {len(missed)}", bullets(map(cite, missed))) * bool(missed),
        )
