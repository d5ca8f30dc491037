"""Anything that a learner is asked to do."""

from collections.abc import Callable, Collection

from widgets.learn.belonging import lesson_opened_alone
from widgets.learn.outline import Named
from widgets.learn.progress import key_of, progress_in, record_miss, updating
from widgets.learn.topics import Topic, subject
from widgets.table.board import cite, feedback, origin_mark
from widgets.ui.html import Markup, button, lead_in, tag
from widgets.ui.markdown import inline


class Task(Named):
    """`name` keeps its place in stored progress: leave it alone once pupils have used it."""

    onward: Callable[[], None] | None = None
    """Set by whatever shows this task and has another to follow it."""
    lesson = ""
    """Set by the app's page. A notebook opened alone has none."""
    siblings: Collection[str] = ()
    """The names of the tasks in its notebook."""
    drill = ""
    """The name of the drill that set it, if one did."""

    def __init__(self, game: str, name: str, rule: str, done: str) -> None:
        self.game_name = game
        self.name = name
        self.rule = subject(game, rule)
        self.done = done
        self.is_solved = False
        self.had_help = False

    def reset(self) -> None:
        self.is_solved = False

    def succeed(self) -> None:
        self.is_solved = True
        self.note_try("right")
        self._tick()

    def catch_up(self, changed: set[str]) -> bool:
        if self.is_solved and key_of(self.game_name) in changed:
            self._tick()  # another tab's write may have come between this one's read and write
        return False

    @property
    def home(self) -> str:
        """The lesson that this task counts for."""
        return self.lesson or lesson_opened_alone(self.game_name, self.siblings)

    def _tick(self) -> None:
        known = progress_in(self.host, self.game_name)
        if self.name and self.name not in known.solved_in(self.home):
            with updating(self.host, self.game_name, self.home) as progress:
                progress.solve(self.home, self.name)

    def miss(self, rule: str, answer: str) -> None:
        self.had_help = True
        record_miss(self.host, self.game_name, rule)
        self.note_try("wrong", answer)

    def note_try(self, verdict: str, answer: str = "") -> None:
        """Only until it is first solved. A drill's questions vary, so its answers are not kept."""
        name = self.drill or self.name
        if not self.lesson or (self.drill and verdict != "wrong"):
            return
        if name not in progress_in(self.host, self.game_name).solved_in(self.lesson):
            answer = "" if self.drill else answer
            self.host.note_try(self.game_name, self.lesson, name, verdict, answer)

    def on_retry(self) -> None:
        self.reset()

    def on_onward(self) -> None:
        if self.onward:
            self.onward()

    def reminder(self) -> Markup:
        """Said after a failure, unless the author gave a reason."""
        return Markup("Have another go.") if isinstance(self.rule, Topic) else cite(self.rule)

    def challenge_html(self, text: str, *controls: str) -> Markup:
        return challenge(text, *controls, mark=origin_mark(self.rule))

    def success_html(self) -> Markup:
        again = button("Again", "retry")
        onward = button("Next ›", "onward", css="vk-btn is-main")
        return feedback(
            "good", lead_in("✓ Right.", inline(self.done)), onward if self.onward else again
        )


def challenge(text: str, *controls: str, mark: str = "") -> Markup:
    return tag("div", tag("p", inline(text), mark), *controls, css="vk-challenge")
