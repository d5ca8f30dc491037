"""What a teacher sends to every pupil. Each has a fresh id, so that a repeat counts as new."""

import secrets
from dataclasses import dataclass, field
from functools import partial

_fresh_id = partial(secrets.token_hex, 8)


@dataclass(frozen=True)
class Assignment:
    """Go to this step of a lesson, or with no `place`, to the play page."""

    game: str
    lesson: str
    place: str = ""
    id: str = field(default_factory=_fresh_id)
    is_scenario: bool = False
    """Whether the play page deals the five-minute scenario."""
    situation: str = ""
    """A "What if?" link's fragment, to open that page instead."""

    @property
    def address(self) -> dict[str, str]:
        if self.situation:
            return {"game": self.game, "page": "what-if"}
        page = {"page": "learn", "lesson": self.lesson} if self.place else {"page": "play"}
        return {"game": self.game, **page}


@dataclass(frozen=True)
class Question:
    """Vote on this exercise's position."""

    game: str
    lesson: str
    task: str
    is_revealed: bool = False
    id: str = field(default_factory=_fresh_id)
