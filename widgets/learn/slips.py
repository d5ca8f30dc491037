"""An error in a function that a lesson's author wrote, and what a learner is told of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from vikinglib.engine.errors import InputError
from widgets.table.board import feedback
from widgets.ui.faults import cause_of
from widgets.ui.html import Markup, button, lead_in


class Slip(InputError):
    history: Sequence[str] = ()
    """The moves of the game that the function was given."""


@contextmanager
def authors(function: str, history: Sequence[str] = ()) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        slip = Slip(f"{function} fails with {cause_of(error)}")
        slip.history = history
        raise slip from error


def apology(retry: str, has_next: bool) -> Markup:
    words = lead_in("This task has a fault.", "It is not your mistake. Tell your teacher.")
    return feedback("note", words, retry, button("Next ›", "onward") * has_next)
