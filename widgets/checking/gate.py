"""A class server runs the teacher's lessons itself, so each must first end in another process."""

from widgets.checking.trial import Trial, described
from widgets.content.places import own_notebooks

SECONDS_A_CELL = 20
_MOST_AT_ONCE = 2
_PATIENCE = 3
"""Most trials end within these seconds, so the page that asked can still show the lesson."""


class Gate:
    def __init__(self, seconds: float = SECONDS_A_CELL) -> None:
        self._seconds = seconds
        self._trials: dict[str, tuple[object, Trial]] = {}

    def objection(self, name: str, edition: object, waits: bool) -> str | None:
        """None if this edition of the notebook may run. Empty until that is known."""
        if name in self._trials and self._trials[name][0] != edition:
            self._trials.pop(name)[1].stop()
        if name not in self._trials:
            if sum(not trial.has_ended() for _, trial in self._trials.values()) >= _MOST_AT_ONCE:
                return ""
            trial = Trial(own_notebooks() / name, self._seconds, does_tasks=False)
            self._trials[name] = edition, trial
            trial.has_ended(_PATIENCE * waits)
        if not (trial := self._trials[name][1]).has_ended():
            return ""
        return f"{described(name, trial.stoppage)}." if trial.stoppage else None

    def close(self) -> None:
        for _, trial in self._trials.values():
            trial.stop()
