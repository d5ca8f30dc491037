"""A game in progress: checked moves, views, undo, copies and saves."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil
from typing import Any, Generic, Self, TypeVar

from vikinglib.engine import display, saves
from vikinglib.engine.context import Context, Recorder, default_names, named
from vikinglib.engine.errors import IllegalMove, InputError
from vikinglib.engine.options import read_options
from vikinglib.engine.packs import PackSource
from vikinglib.engine.rules import GAME_OVER, Rule
from vikinglib.engine.ruleset import Ruleset, Setup
from vikinglib.engine.steps import BaseState, advance, settle
from vikinglib.engine.text import plain, shown
from vikinglib.engine.view import View

S = TypeVar("S", bound=BaseState)
F = TypeVar("F")

NOTHING_TO_UNDO = Rule("nothing-to-undo", "There is no move to take back.", "Any game", "ruling")
TOO_LONG = Rule("too-long", "This game is as long as a save can hold.", "Any game", "ruling")
# Going back replays from the last checkpoint, so that `play` need not copy the state every time.
_CHECKPOINT_EVERY = 32
_LONGEST_MOVE = 200
# Far above any real game. From here on, moves that only lead back to a position are not kept.
_LONG_GAME = 10_000
_LONGEST_DETOUR = 128

_Checkpoint = tuple[S, int, int]
"""A state, with the events logged and the chance used by then."""


class Game(Generic[S, F]):
    """Made by `vikinglib.new_game` or `vikinglib.load`."""

    def __init__(
        self,
        ruleset: Ruleset[S, F],
        setup: Setup,
        recorder: Recorder,
        scene: S | None = None,
        settle: Callable[[S, Context], None] = settle,
    ) -> None:
        self.ruleset = ruleset
        self.setup = setup
        self._recorder = recorder
        self._is_scene = scene is not None
        self.state = ruleset.start(setup, recorder) if scene is None else scene
        settle(self.state, recorder)
        self._history: list[str] = []
        self._checkpoints: list[_Checkpoint[S]] = []
        self._trail: tuple[_Checkpoint[S], ...] = ()  # in a long game, each since the last chance
        self._old_moves: int | None = None  # as in `saves.Save`
        self._legal: list[str] | None = None

    @classmethod
    def new(
        cls,
        ruleset: Ruleset[S, F],
        players: int | None = None,
        seed: int | None = None,
        pack: PackSource | None = None,
        options: Mapping[str, object] | None = None,
    ) -> Self:
        if seed is None:
            seed = random.SystemRandom().getrandbits(52)
        if type(seed) is not int or seed.bit_length() > 256:
            raise InputError(f"A seed is a whole number of up to 256 bits, not {shown(seed)}.")
        chosen = read_options(ruleset.options, options or {})
        setup = Setup(ruleset.read_players(players, chosen), chosen, ruleset.packs.read(pack))
        return cls(ruleset, setup, Recorder(seed))

    @classmethod
    def resume(cls, save: saves.Save) -> Self:
        recorder, old_moves = Recorder(save.seed, save.chance), save.old_moves
        try:
            if old_moves is None:
                game = cls(save.ruleset, save.setup, recorder)
            else:
                migration = save.ruleset.migration()
                game = cls(save.ruleset, save.setup, recorder, settle=migration.settle)
                for move in save.moves[:old_moves]:
                    game._make(game.check(move), migration.advance)
            used_before_join = recorder.used
            if old_moves is not None:
                game._join()
            for move in save.moves[old_moves:]:
                game._make(game.check(move), advance)
        except IllegalMove as error:
            cause = f"Move {len(game.history) + 1} cannot be played. {error}"
            raise InputError(f"This save is damaged. {cause}") from error
        except InputError as error:
            raise InputError(f"This save is damaged. {error}") from error
        least = used_before_join if old_moves == len(save.moves) else recorder.used
        if not least <= len(save.chance) <= recorder.used:
            raise InputError("This save is damaged. Its chance results do not match its moves.")
        return game

    def _join(self) -> None:
        """End the moves of version 1: today's rules hold from here."""
        self.ruleset.migration().join(self.state, self._recorder)
        self._old_moves, self._legal, self._trail = len(self._history), None, ()

    def scene(self, state: S, chance: Sequence[Sequence[int]] = ()) -> Self:
        """This set-up from a hand-made state, for a lesson or a test. `chance` comes up first."""
        return type(self)(self.ruleset, self.setup, Recorder(self._recorder.seed, chance), state)

    @property
    def name(self) -> str:
        return self.ruleset.name

    @property
    def players(self) -> int:
        return self.setup.players

    @property
    def to_move(self) -> int | None:
        return self.state.decision.seat if self.state.stack else None

    @property
    def is_over(self) -> bool:
        return not self.state.stack

    @property
    def winners(self) -> list[int]:
        """The winning seats: none while the game goes on, in a draw, or in a lost co-op game."""
        return list(self.state.winners)

    @property
    def history(self) -> tuple[str, ...]:
        """Every move so far, secret ones too. Show players `log` instead."""
        return tuple(self._history)

    def legal_moves(self) -> list[str]:
        if self._legal is None:
            stack: list[Any] = self.state.stack
            self._legal = stack[-1].moves(self.state) if stack else []
        return self._legal.copy()

    def check(self, move: object) -> str:
        """The move's standard text. Raises IllegalMove if it cannot be played."""
        legal = self.legal_moves()
        if isinstance(move, str) and move in legal:
            return move
        if self.is_over:
            raise IllegalMove(GAME_OVER)
        text = plain(str(move)[:_LONGEST_MOVE])
        if text not in legal:
            raise self.state.decision.refusal(self.state, text)
        return text

    def play(self, move: object) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        if type(move) is not str or self._legal is None or move not in self._legal:
            move = self.check(move)
        state, recorder, made = self.state, self._recorder, len(self._history)
        if made >= _LONG_GAME:
            if not made % _CHECKPOINT_EVERY and not saves.has_room(self._saved()):
                raise IllegalMove(TOO_LONG)
            self._make(move, advance)
            return
        # `_make` and `advance`, written out to save every move two calls
        if not made % _CHECKPOINT_EVERY:
            self._checkpoints.append((state.copy(), len(recorder.log), recorder.used))
        decision: Any = state.stack.pop()
        decision.apply(state, move, recorder)
        while state.stack and state.stack[-1].is_automatic:
            state.stack.pop().run(state, recorder)
        self._history.append(move)
        self._legal = None

    def _make(self, move: str, advance: Callable[[S, str, Context], None]) -> None:
        """Make a legal move, under the rules that `advance` follows."""
        recorder, made = self._recorder, len(self._history)
        if made >= _LONG_GAME or not made % _CHECKPOINT_EVERY:
            before = (self.state.copy(), len(recorder.log), recorder.used)
            self._checkpoints += [] if made % _CHECKPOINT_EVERY else [before]
        advance(self.state, move, recorder)
        self._history.append(move)
        self._legal = None
        if made >= _LONG_GAME:
            trail = (*self._trail, before)[-_LONGEST_DETOUR:]
            self._trail = trail if recorder.used == before[2] else ()
            self._drop_detour()

    def _drop_detour(self) -> None:
        """Forget the moves, such as an attack and its cancelling, that led back to this state."""
        for back, (state, events, _) in enumerate(reversed(self._trail), 1):
            if state == self.state:
                del self._history[-back:], self._recorder.log[events:]
                del self._checkpoints[ceil(len(self._history) / _CHECKPOINT_EVERY) :]
                self._trail = self._trail[:-back]
                return

    def undo(self) -> str:
        """Take back the last move, and return it."""
        if not self._history:
            raise IllegalMove(NOTHING_TO_UNDO)
        undone = self._history[-1]
        self._rewind(len(self._history) - 1)
        return undone

    def after(self, moves: int) -> Self:
        """A copy of this game as it stood after its first `moves` moves."""
        if type(moves) is not int or not 0 <= moves <= len(self._history):
            raise InputError(f"The moves are 0 to {len(self._history)}, not {shown(moves)}.")
        twin = self.copy()
        if moves < len(self._history):
            twin._rewind(moves)
        return twin

    def then(self, *moves: object) -> Self:
        """A copy of this game with more moves made."""
        twin = self.copy()
        for move in moves:
            twin.play(move)
        return twin

    def _rewind(self, moves: int) -> None:
        recorder, checkpoint = self._recorder, moves // _CHECKPOINT_EVERY
        unused = recorder.results[recorder.used :]
        used_before = recorder.used
        start = checkpoint * _CHECKPOINT_EVERY
        replayed = self._history[start:moves]
        state, events, recorder.used = self._checkpoints[checkpoint]
        del self._history[start:], recorder.log[events:], self._checkpoints[checkpoint:]
        self.state, self._legal, self._trail = state.copy(), None, ()
        old_moves = max(0, (self._old_moves or 0) - start)
        if old_moves:
            for move in replayed[:old_moves]:
                self._make(move, self.ruleset.migration().advance)
            if len(replayed) < old_moves:  # an earlier join may need other chance
                del recorder.results[recorder.used :]
            self._join()
        for move in replayed[old_moves:]:
            self._make(move, advance)
        # Another move may now need another kind of result, so the undone ones are dropped.
        recorder.results[recorder.used :] = unused if recorder.used == used_before else []

    def states(self) -> Iterator[S]:
        """The state before each move, then the present one. Copy any that you keep."""
        if self._checkpoints:
            first, _, used = self._checkpoints[0]
            state, replay = first.copy(), Recorder(0, self._recorder.results[used:])
            history, old_moves = self.history, self._old_moves or 0
            if old_moves:
                migration = self.ruleset.migration()
                for move in history[:old_moves]:
                    yield migration.joined(state)
                    migration.advance(state, move, replay)
                migration.join(state, replay)
            for move in history[old_moves:]:
                yield state
                advance(state, move, replay)
        yield self.state.copy()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.state, twin._recorder = self.state.copy(), self._recorder.copy()
        twin._history, twin._checkpoints = self._history.copy(), self._checkpoints.copy()
        return twin

    def view(self, seat: int | None = None) -> View[F]:
        """All that `seat` may know; without one, what an onlooker sees."""
        self._check_seat(seat)
        return self.ruleset.view(self.state, self.setup, seat)

    def log(self, seat: int | None = None, names: Sequence[str] | None = None) -> list[str]:
        """What has happened, in sentences, as far as `seat` may know."""
        self._check_seat(seat)
        names = names or default_names(self.players)
        return [
            named(sentence, names)
            for sentence, audience in self._recorder.log
            if audience is None or seat in audience
        ]

    def sheet(self, names: Sequence[str] | None = None) -> dict[str, Any]:
        """The score sheet, for `vikinglib.score`. It shows secrets until the game is over."""
        return self.ruleset.sheet(self.state, names or default_names(self.players))

    def save(self) -> str:
        """JSON text for `vikinglib.load`."""
        if self._is_scene:
            raise InputError("A game from a hand-made position cannot be saved.")
        return saves.write(self._saved())

    def _saved(self) -> saves.Save:
        seed, chance = self._recorder.seed, self._recorder.results
        return saves.Save(self.ruleset, self.setup, seed, self._history, chance, self._old_moves)

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            raise InputError(f"The seats are 0 to {self.players - 1}, not {shown(seat)}.")

    def __repr__(self) -> str:
        status = f"winners {self.winners}" if self.is_over else f"seat {self.to_move} to move"
        return f"<{self.name} after {len(self._history)} moves, {status}>"

    def _repr_html_(self) -> str | None:
        return display.html(self.view())
