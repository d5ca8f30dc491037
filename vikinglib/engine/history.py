"""The moves of a game, and the way back to any state that they led through."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import ceil
from typing import Any, Generic, NamedTuple, Self

from vikinglib.engine.context import Context, Recorder
from vikinglib.engine.ruleset import Ruleset
from vikinglib.engine.steps import S, advance

Advance = Callable[[S, str, Context], None]

CHECKPOINT_EVERY = 32
"""Going back replays from the last checkpoint, so that a move need not copy the state."""
LONG_GAME = 10_000
"""Far above any real game. From here on, moves that only lead back to a position are not kept."""
_LONGEST_DETOUR = 128


class _Checkpoint(NamedTuple, Generic[S]):
    state: S
    events: int
    chance_used: int


@dataclass(slots=True)
class History(Generic[S]):
    ruleset: Ruleset[S, Any]
    recorder: Recorder
    moves: list[str] = field(default_factory=list)
    _checkpoints: list[_Checkpoint[S]] = field(default_factory=list)
    _trail: tuple[_Checkpoint[S], ...] = ()
    """In a long game, a checkpoint before each move since the last chance."""
    old_moves: int | None = None
    """As in `saves.Save`."""

    def copy(self) -> Self:
        lists = self.moves.copy(), self._checkpoints.copy()
        return type(self)(self.ruleset, self.recorder.copy(), *lists, self._trail, self.old_moves)

    def make(self, state: S, move: str, advance: Advance[S] = advance) -> None:
        """Make a legal move, under the rules that `advance` follows."""
        made = len(self.moves)
        if not made % CHECKPOINT_EVERY:
            self._checkpoints.append(self._checkpoint(state))
        if made >= LONG_GAME:
            self._trail = (*self._trail, self._checkpoint(state))[-_LONGEST_DETOUR:]
        advance(state, move, self.recorder)
        self.moves.append(move)
        if made >= LONG_GAME:
            self._drop_detour(state)

    def _checkpoint(self, state: S) -> _Checkpoint[S]:
        return _Checkpoint(state.copy(), len(self.recorder.log), self.recorder.used)

    def _drop_detour(self, state: S) -> None:
        """Forget the moves, such as an attack and its cancelling, that led back to this state."""
        if self._trail[-1].chance_used != self.recorder.used:
            self._trail = ()
        for back, before in enumerate(reversed(self._trail), 1):
            if before.state == state:
                del self.moves[-back:], self.recorder.log[before.events :]
                del self._checkpoints[ceil(len(self.moves) / CHECKPOINT_EVERY) :]
                self._trail = self._trail[:-back]
                return

    def join(self, state: S) -> None:
        """End the moves of save version 1: today's rules hold from here."""
        self.ruleset.migration().join(state, self.recorder)
        self.old_moves, self._trail = len(self.moves), ()

    def rewind(self, moves: int) -> S:
        """Keep only the first `moves` moves, and return the state after them."""
        recorder, last = self.recorder, moves // CHECKPOINT_EVERY
        used_before, unused = recorder.used, recorder.results[recorder.used :]
        start = last * CHECKPOINT_EVERY
        replayed = self.moves[start:moves]
        kept, events, recorder.used = self._checkpoints[last]
        del self.moves[start:], recorder.log[events:], self._checkpoints[last:]
        state, self._trail = kept.copy(), ()
        old_moves = max(0, (self.old_moves or 0) - start)
        if old_moves:
            for move in replayed[:old_moves]:
                self.make(state, move, self.ruleset.migration().advance)
            if len(replayed) < old_moves:  # an earlier join may need other chance
                del recorder.results[recorder.used :]
            self.join(state)
        for move in replayed[old_moves:]:
            self.make(state, move)
        # Another move may now need another kind of result, so the undone ones are dropped.
        recorder.results[recorder.used :] = unused if recorder.used == used_before else []
        return state

    def states(self) -> Iterator[S]:
        """The state before each move."""
        if not self._checkpoints:
            return
        first = self._checkpoints[0]
        state, replay = first.state.copy(), Recorder(0, self.recorder.results[first.chance_used :])
        moves, old_moves = self.moves.copy(), self.old_moves or 0
        if old_moves:
            migration = self.ruleset.migration()
            for move in moves[:old_moves]:
                yield migration.joined(state)
                migration.advance(state, move, replay)
            migration.join(state, replay)
        for move in moves[old_moves:]:
            yield state
            advance(state, move, replay)
