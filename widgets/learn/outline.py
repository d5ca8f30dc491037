"""A lesson notebook's chapters and steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from widgets.content.notebook import Cell, Failure, Heading, Output
from widgets.ui.html import Markup
from widgets.ui.screen import Screen

END = "#end"


class Named(Screen):
    """A task, as far as an outline knows it."""

    name: str


@dataclass
class Step:
    """Some prose and the screen that follows it."""

    chapter: int
    prose: list[Markup] = field(default_factory=list)
    screen: Screen | None = None
    missing: str = ""
    """The task that belongs here, when its cell has failed."""

    @property
    def task(self) -> str:
        return self.screen.name if isinstance(self.screen, Named) else self.missing


def split(
    outputs: Sequence[Output], tasks_of: Callable[[Cell], list[str]] = lambda cell: []
) -> tuple[list[str], list[Step]]:
    """Chapter titles and steps. Prose after a chapter's last screen stays with that screen.

    Each of the `tasks_of` a failed cell keeps its step.
    """
    named = {output.name for output in outputs if isinstance(output, Named)}
    titles: list[str] = []
    steps = [Step(0)]
    for output in outputs:
        last = steps[-1]
        if isinstance(output, Heading):
            if titles:
                steps.append(Step(len(titles)))
            titles.append(output.title)
            continue
        if last.screen or last.missing:
            steps.append(last := Step(last.chapter))
        if isinstance(output, Screen):
            last.screen = output
        else:
            last.prose.append(output)
        for task in tasks_of(output.cell) if isinstance(output, Failure) else ():
            if task not in named:
                named.add(task)
                if last.missing:
                    steps.append(last := Step(last.chapter, last.prose[-1:]))
                last.missing = task
    merged = steps[:1]
    for step in steps[1:]:
        if not (step.screen or step.missing) and step.chapter == merged[-1].chapter:
            merged[-1].prose += step.prose
        else:
            merged.append(step)
    return titles or ["The lesson"], merged


def place_of(steps: Sequence[Step], index: int) -> str:
    """Goes by the task's name, so that a stored place survives edits to the notebook."""
    return (steps[index].task or f"#{index}") if index < len(steps) else END
