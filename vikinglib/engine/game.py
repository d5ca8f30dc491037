"""A game in progress: checked moves, views, undo, copies and saves."""

import copy
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Self

from vikinglib.engine import display, frames, saves
from vikinglib.engine.context import Context, Recorder, default_names, named
from vikinglib.engine.errors import IllegalMove, InputError
from vikinglib.engine.history import CHECKPOINT_EVERY, LONG_GAME, Advance, History
from vikinglib.engine.options import read_options
from vikinglib.engine.packs import PackSource
from vikinglib.engine.rules import GAME_OVER, Rule
from vikinglib.engine.ruleset import Ruleset, Setup
from vikinglib.engine.steps import Decision, S, Step, advance, settle
from vikinglib.engine.text import plain, shown
from vikinglib.engine.view import F, View

if TYPE_CHECKING:
    import pandas

NOTHING_TO_UNDO = Rule("nothing-to-undo", "There is no move to take back.", "Any game", "ruling")
TOO_LONG = Rule("too-long", "This game is as long as a save can hold.", "Any game", "ruling")
_LONGEST_MOVE = 200


def _read_seed(seed: object) -> int:
    if type(seed) is not int or seed.bit_length() > 256:
        raise InputError(f"A seed is a whole number of up to 256 bits, not {shown(seed)}.")
    return seed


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
        self._is_scene = scene is not None
        self.state = ruleset.start(setup, recorder) if scene is None else scene
        settle(self.state, recorder)
        self._history = History(ruleset, recorder)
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
        seed = random.SystemRandom().getrandbits(52) if seed is None else _read_seed(seed)
        chosen = read_options(ruleset.options, options or {})
        setup = Setup(ruleset.read_players(players, chosen), chosen, ruleset.packs.read(pack))
        return cls(ruleset, setup, Recorder(seed))

    @classmethod
    def imagined(cls, view: View[F], seed: int | None) -> Self:
        """See `View.imagine`."""
        seed = random.getrandbits(52) if seed is None else _read_seed(seed)
        setup = Setup(view.players, dict(view.options), view.pack)
        return cls(view.ruleset, setup, Recorder(seed), view.sample(random.Random(seed)))

    @classmethod
    def resume(cls, save: saves.Save) -> Self:
        recorder = Recorder(save.seed, save.chance)
        try:
            if save.old_moves is None:
                game = cls(save.ruleset, save.setup, recorder)
                chance_needed = recorder.used
            else:
                migration = save.ruleset.migration()
                game = cls(save.ruleset, save.setup, recorder, settle=migration.settle)
                game._replay(save.moves[: save.old_moves], migration.advance)
                chance_needed = recorder.used  # the join may draw more than was saved
                game._history.join(game.state)
            if new_moves := save.moves[save.old_moves :]:
                game._replay(new_moves, advance)
                chance_needed = recorder.used
            if not chance_needed <= len(save.chance) <= recorder.used:
                raise InputError("Its chance results do not match its moves.")
        except InputError as error:
            raise InputError(f"This save is damaged. {error}") from error
        return game

    def _replay(self, moves: Sequence[str], advance: Advance[S]) -> None:
        try:
            for move in moves:
                self._history.make(self.state, self.check(move), advance)
                self._legal = None
        except IllegalMove as error:
            raise InputError(f"Move {len(self.history) + 1} cannot be played. {error}") from error

    def scene(self, state: S, chance: Sequence[Sequence[int]] = ()) -> Self:
        """This set-up from a hand-made state, for a lesson or a test. `chance` comes up first."""
        recorder = Recorder(self.seed, chance)
        return type(self)(self.ruleset, self.setup, recorder, state)

    @property
    def name(self) -> str:
        return self.ruleset.name

    @property
    def players(self) -> int:
        return self.setup.players

    @property
    def seed(self) -> int:
        """It settles every shuffle and roll, so it is as secret as they are."""
        return self._history.recorder.seed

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
        return tuple(self._history.moves)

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
        made = len(self._history.moves)
        if made >= LONG_GAME and not made % CHECKPOINT_EVERY and not saves.has_room(self._saved()):
            raise IllegalMove(TOO_LONG)
        self._history.make(self.state, move)
        self._legal = None

    def undo(self) -> str:
        """Take back the last move, and return it."""
        if not (moves := self.history):
            raise IllegalMove(NOTHING_TO_UNDO)
        self._rewind(len(moves) - 1)
        return moves[-1]

    def after(self, moves: int) -> Self:
        """A copy of this game as it stood after its first `moves` moves."""
        made = len(self._history.moves)
        if type(moves) is not int or not 0 <= moves <= made:
            raise InputError(f"The moves are 0 to {made}, not {shown(moves)}.")
        twin = self.copy()
        if moves < made:
            twin._rewind(moves)
        return twin

    def then(self, *moves: object) -> Self:
        """A copy of this game with more moves made."""
        twin = self.copy()
        for move in moves:
            twin.play(move)
        return twin

    def trace(self, move: object) -> Iterator[tuple[Step[S], S, list[str]]]:
        """What a move would set off: each step, the state after it, and its public sentences."""
        text, state, recorder = self.check(move), self.state.copy(), self._history.recorder.copy()
        while True:
            step, said = state.stack.pop(), len(recorder.log)
            if isinstance(step, Decision):
                step.apply(state, text, recorder)
            else:
                step.run(state, recorder)
            yield step, state.copy(), [line for line, only in recorder.log[said:] if only is None]
            if not (state.stack and state.stack[-1].is_automatic):
                return

    def _rewind(self, moves: int) -> None:
        self.state, self._legal = self._history.rewind(moves), None

    def states(self) -> Iterator[S]:
        """The state before each move, then the present one. Copy any that you keep."""
        yield from self._history.states()
        yield self.state.copy()

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.state, twin._history = self.state.copy(), self._history.copy()
        return twin

    def become(self, other: Self) -> None:
        """Take over the course of a copy, which must not be used again."""
        vars(self).update(vars(other))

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
            for sentence, audience in self._history.recorder.log
            if audience is None or seat in audience
        ]

    def sheet(self, names: Sequence[str] | None = None) -> dict[str, Any]:
        """The score sheet, for `vikinglib.score`. It shows secrets until the game is over."""
        return self.ruleset.sheet(self.state, names or default_names(self.players))

    def to_dataframe(self, seat: int | None = None) -> "pandas.DataFrame":
        """A row a move: `move`, `seat`, and the game's measures after it.

        Like `history`, it holds secrets. Given a seat, it holds only what that seat knew then.
        """
        self._check_seat(seat)
        return frames.moves_frame(self, seat)

    def save(self) -> str:
        """JSON text for `vikinglib.load`."""
        if self._is_scene:
            raise InputError("A game from a hand-made position cannot be saved.")
        return saves.write(self._saved())

    def _saved(self) -> saves.Save:
        history = self._history
        seed, chance = history.recorder.seed, history.recorder.results
        return saves.Save(self.ruleset, self.setup, seed, history.moves, chance, history.old_moves)

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            raise InputError(f"The seats are 0 to {self.players - 1}, not {shown(seat)}.")

    def __repr__(self) -> str:
        status = f"winners {self.winners}" if self.is_over else f"seat {self.to_move} to move"
        return f"<{self.name} after {len(self.history)} moves, {status}>"

    def _repr_html_(self) -> str | None:
        return display.portrait(self.view(), "html")

    def _repr_svg_(self) -> str | None:
        return display.portrait(self.view(), "svg")
