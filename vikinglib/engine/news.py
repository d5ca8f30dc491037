"""Recent events: lines of the log that stay on the table, for whoever is asked next."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from vikinglib.engine.context import Context
from vikinglib.engine.steps import BaseState


class News(NamedTuple):
    sentence: str
    when: int = 0
    """The state's `now` when it happened."""
    only: tuple[int, ...] | None = None
    """The seats that may read it. None is everyone."""
    seat: int | None = None
    """Who did it, where a table needs to know."""
    place: str = ""
    """Where it changed the table, if a drawing marks that."""


@dataclass(slots=True, kw_only=True)
class StateWithNews(BaseState):
    """A game drops lines from `news` sooner, once they are stale."""

    news: tuple[News, ...] = ()
    news_kept: ClassVar[int] = 12
    """Where some news is private, put this out of reach: a line pushed out would give it away."""

    @property
    def now(self) -> int:
        """The round or turn, in a game whose news goes stale by it."""
        return 0

    def report(
        self,
        sentence: str,
        context: Context,
        only: tuple[int, ...] | None = None,
        seat: int | None = None,
        place: str = "",
    ) -> None:
        """Log a sentence, and keep it on the table."""
        context.say(sentence, only)
        self.news = (*self.news[1 - self.news_kept :], News(sentence, self.now, only, seat, place))

    def news_for(self, seat: int | None) -> tuple[News, ...]:
        """What goes in that seat's view."""
        return tuple(line for line in self.news if line.only is None or seat in line.only)
