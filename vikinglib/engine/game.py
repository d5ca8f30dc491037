"""A game in progress: checked moves, views, undo, copies and saves."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

from vikinglib.engine import display, saves
from vikinglib.engine.context import Recorder, default_names, named
from vikinglib.engine.errors import IllegalMove, InputError
from vikinglib.engine.options import read_options
from vikinglib.engine.packs import PackSource
from vikinglib.engine.rules import GAME_OVER, Rule
from vikinglib.engine.ruleset import Ruleset, Setup
from vikinglib.engine.steps import State, advance, settle
from vikinglib.engine.text import plain, shown
from vikinglib.engine.view import View

S = TypeVar("S", bound=State)
F = TypeVar("F")

NOTHING_TO_UNDO = Rule("nothing-to-undo", "There is no move to take back.", "Any game", "ruling")
# Going back replays from the last checkpoint, so that `play` need not copy the state every time.
_CHECKPOINT_EVERY = 32
_LONGEST_MOVE = 200


class Game(Generic[S, F]):
    """Made by `vikinglib.new_game` or `vikinglib.load`."""

    def __init__(
        self, ruleset: Ruleset[S, F], setup: Setup, recorder: Recorder, scene: S | None = None
    ) -> None:
        self.ruleset = ruleset
        self.setup = setup
        self._recorder = recorder
        self._is_scene = scene is not None
        self.state = ruleset.start(setup, recorder) if scene is None else scene
        settle(self.state, recorder)
        self._history: list[str] = []
        self._checkpoints: list[tuple[S, int, int]] = []  # state, events logged, chance used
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
        try:
            game = cls(save.ruleset, save.setup, Recorder(save.seed, save.chance))
            for move in save.moves:
                game.play(move)
        except IllegalMove as error:
            cause = f"Move {len(game.history) + 1} cannot be played. {error}"
            raise InputError(f"This save is damaged. {cause}") from error
        except InputError as error:
            raise InputError(f"This save is damaged. {error}") from error
        if not game._recorder.used == len(game._recorder.results) == len(save.chance):
            raise InputError("This save is damaged. Its chance results do not match its moves.")
        return game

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
        state, recorder = self.state, self._recorder
        if not len(self._history) % _CHECKPOINT_EVERY:
            self._checkpoints.append((state.copy(), len(recorder.log), recorder.used))
        decision: Any = state.stack.pop()  # `advance`, written out to save every move a call
        decision.apply(state, move, recorder)
        while state.stack and state.stack[-1].is_automatic:
            state.stack.pop().run(state, recorder)
        self._history.append(move)
        self._legal = None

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
        self.state, self._legal = state.copy(), None
        for move in replayed:
            self._legal = [move]  # known to be legal, so the others need not be listed
            self.play(move)
        # Another move may now need another kind of result, so the undone ones are dropped.
        recorder.results[recorder.used :] = unused if recorder.used == used_before else []

    def states(self) -> Iterator[S]:
        """The state before each move, then the present one. Copy any that you keep."""
        if self._checkpoints:
            first, _, used = self._checkpoints[0]
            state, replay = first.copy(), Recorder(0, self._recorder.results[used:])
            for move in self.history:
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
        recorder = self._recorder
        return saves.write(
            saves.Save(self.ruleset, self.setup, recorder.seed, self._history, recorder.results)
        )

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            raise InputError(f"The seats are 0 to {self.players - 1}, not {shown(seat)}.")

    def __repr__(self) -> str:
        status = f"winners {self.winners}" if self.is_over else f"seat {self.to_move} to move"
        return f"<{self.name} after {len(self._history)} moves, {status}>"

    def _repr_html_(self) -> str | None:
        return display.html(self.view())
