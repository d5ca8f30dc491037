"""The one thing that changes a live game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from vikinglib.bots import LEVELS
from vikinglib.bots.players import Player, think
from vikinglib.engine.errors import InputError
from vikinglib.engine.steps import PASS, Window
from vikinglib.engine.text import lookup
from vikinglib.engine.view import View
from vikinglib.engine.work import Work, finish
from vikinglib.match import sealed
from vikinglib.match.sitting import PERSON, AnyGame, Sitting
from vikinglib.match.stores import InMemory, MatchStore
from vikinglib.match.undo import Witness, check_undo

Thinker = Callable[[Player, AnyGame], Work[str]]
_NO_MOVE = "You have made no move to take back."


def _unseeded(bot: Player, game: AnyGame) -> Work[str]:
    return think(bot, game, None)


class TooLate(InputError):
    def __init__(self) -> None:
        super().__init__("The game had moved on, so that tap changed nothing.")


class Match:
    """Each change is made on a copy, appended to the store, and only then shown in `game`.

    `game` stays the same object throughout. `passes` is whether the match passes for a person who
    can only pass. Undo goes back no further than `first_move`, and `is_practice` allows any.
    `is_watched` is whether others can see whom even a lone person's game is waiting for.
    """

    def __init__(
        self,
        sitting: Sitting,
        store: MatchStore | None = None,
        *,
        passes: bool = True,
        first_move: int = 0,
        is_practice: bool = False,
        is_watched: bool = False,
    ) -> None:
        self.game = sitting.game
        self.sitting = replace(sitting, seats=_checked(sitting.seats, self.game.players))
        self.store = store or InMemory()
        self.first_move, self.is_practice, self._passes = first_move, is_practice, passes
        self._is_watched = is_watched
        self.observers: list[Callable[[], None]] = []
        """Each is called after every change."""
        self._history = self.game.history
        if self.game.to_move in self.people and not self._is_asked(self.game, self.seats):
            self._commit(self.sitting.copy())

    @classmethod
    def by_hand(cls, game: AnyGame) -> "Match":
        """People make every move, passes too."""
        return cls(Sitting(game, [PERSON] * game.players), passes=False)

    @property
    def revision(self) -> int:
        return self.sitting.revision

    @property
    def seats(self) -> Sequence[Player]:
        return self.sitting.seats

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player == PERSON]

    @property
    def shares_secrets(self) -> bool:
        """Whether any person has something to keep from another."""
        return self.game.ruleset.has_secrets and len(self.people) > 1

    @property
    def waiting_for(self) -> list[int]:
        """The people who may answer now: one, or several at a sealed choice."""
        asked = sealed.seats_asked(self.game)
        return [seat for seat in asked if seat in self.people and seat not in self.sitting.held]

    @property
    def needs_a_bot(self) -> bool:
        return not self.game.is_over and self.game.to_move not in self.people

    @property
    def is_behind(self) -> bool:
        """Whether `game` itself has been played on, or undone, since the last change here."""
        return self.game.history != self._history

    def view(self, seat: int | None = None) -> View[Any]:
        """At a sealed choice, each seat is shown its own question, or its own answer."""
        return sealed.as_asked(self.sitting, seat).view(seat)

    def catch_up(self) -> bool:
        """Take in changes made elsewhere: in the store, or on `game` itself. True if any were."""
        if newer := self.store.newer(self.revision):
            self._adopt(newer)
            return True
        if not self.is_behind:
            return False
        self._commit(replace(self.sitting.copy(), held={}), is_a_persons=True)
        return True

    def check(self, seat: int, revision: int, move: object) -> str:
        """The standard text of a move that `answer` would take. Raises TooLate or IllegalMove."""
        self.catch_up()
        if not self.game.is_over and (
            revision < self.sitting.asked_at or seat not in self.waiting_for
        ):
            raise TooLate
        return sealed.as_asked(self.sitting, seat).check(move)

    def answer(self, seat: int, revision: int, move: object) -> None:
        """A person's move, for the decision that they were shown at `revision`."""
        while True:
            checked = self.check(seat, revision, move)
            held = {**self.sitting.held, seat: checked}
            if self._commit(replace(self.sitting.copy(), held=held), is_a_persons=True):
                return

    def pass_until_turn(self, seat: int, revision: int) -> None:
        """Pass up this chance to react, and every other until the seat is asked anything else."""
        self.check(seat, revision, PASS)
        if not isinstance(self.game.state.decision, Window):
            raise InputError("You are not being asked to react.")
        draft = replace(self.sitting.copy(), passing=self.sitting.passing | {seat})
        if not self._commit(draft, is_a_persons=True):
            raise TooLate

    def stop_passing(self, seat: int) -> None:
        while seat in self.sitting.passing:
            self._commit(replace(self.sitting.copy(), passing=self.sitting.passing - {seat}))

    def play(self, move: object) -> None:
        """A program's move, for whoever is to move now."""
        self.catch_up()
        if not self._commit(replace(self.sitting, game=self.game.then(move)), is_a_persons=True):
            raise TooLate

    def reseat(self, seat: int, player: Player) -> None:
        """Give a seat to a bot, or back to a person."""
        self.game.view(seat)  # refuses a seat that the game does not have
        while True:
            seats = [player if each == seat else old for each, old in enumerate(self.seats)]
            draft = replace(self.sitting.copy(), seats=_checked(seats, len(seats)), undo_for=())
            if self._commit(draft):
                return

    def run_bots(self, think: Thinker = _unseeded) -> Iterator[bool | None]:
        """Plays until a person is asked. Yields often, and True just before a move that shows.

        A pass never yields True, so a view's pause never tells that a bot could have reacted.
        """
        while self.needs_a_bot:
            ahead, move = self.sitting.copy(), None
            # Passes are stored together, since a table of ten makes a great many.
            while (seat := ahead.game.to_move) is not None and ahead.seats[seat] != PERSON:
                move = yield from think(ahead.seats[seat], ahead.game)
                if not _looks_like_a_pass(ahead.game, move):
                    break
                ahead.game.play(move)
                ahead, move = self._settled(ahead), None
                yield None
            self.catch_up()
            has_passed = ahead.game.history != self._history
            if ahead.revision != self.revision or (has_passed and not self._commit(ahead)):
                continue
            if move is not None:
                revision = self.revision
                yield True
                if not self.catch_up() and self.revision == revision:
                    self._commit(replace(self.sitting, game=self.game.then(move)))
            yield None

    def last_decision(self) -> AnyGame:
        """The game as it stood when a person was last asked."""
        earlier = self.game.copy()
        for _ in self.game.history[self.first_move :]:
            earlier.undo()
            if self._is_asked(earlier, self.seats):
                return earlier
        raise InputError(_NO_MOVE)

    def undo(self, revision: int, witness: Witness | None = None) -> None:
        """Go back to `last_decision`, or raise UndoStop if someone has learned anything since.

        Where people share secrets, `witness` says who has been looking.
        """
        self.catch_up()
        if revision < self.sitting.acted_at:
            raise TooLate
        earlier = self.last_decision()
        if not self.is_practice:
            finish(check_undo(earlier, self.game, self.people, witness))
        if not self._commit(replace(self.sitting, game=earlier, held={}), is_a_persons=True):
            raise TooLate

    def ask_to_undo(self, seat: int, revision: int) -> Work[None]:
        """Take back that seat's last move and what followed, once the other people agree.

        Bots cannot agree, so a lone person may take back only what has revealed nothing.
        """
        self.catch_up()
        is_alone, began = self.people == [seat], self.revision
        if self.game.is_over or self.sitting.undo_for or seat not in self.people:
            raise TooLate
        if is_alone and revision < self.sitting.acted_at:
            raise TooLate
        draft = self._before_move_of(seat)
        if is_alone and draft.game.history != self._history:
            yield from check_undo(draft.game, self.game.copy(), self.people, None)
        elif not is_alone:
            draft = replace(self.sitting.copy(), undo_for=(seat,), acted_at=began + 1)
        if self.revision != began or not self._commit(draft, is_a_persons=is_alone):
            raise TooLate

    def answer_undo(self, seat: int, revision: int, agrees: bool) -> None:
        """One refusal ends the request, as does any person's move."""
        self.catch_up()
        asked = self.sitting.undo_for
        if not asked or revision < self.sitting.acted_at or seat not in self.people:
            raise TooLate
        agreed = tuple(dict.fromkeys((*asked, seat))) if agrees else ()
        is_agreed = set(agreed) == set(self.people)
        draft = self._before_move_of(asked[0]) if is_agreed else self.sitting.copy()
        if not self._commit(replace(draft, undo_for=agreed), is_a_persons=is_agreed):
            raise TooLate

    def _before_move_of(self, seat: int) -> Sitting:
        """Passing up a reaction is no move here: that it was a choice is a secret."""
        draft = self.sitting.copy()
        if seat in draft.held:
            return replace(draft, held={s: move for s, move in draft.held.items() if s != seat})
        earlier = draft.game
        for _ in self.game.history[self.first_move :]:
            is_a_pass = earlier.undo() == PASS and isinstance(earlier.state.decision, Window)
            if earlier.to_move == seat and not is_a_pass and self._is_asked(earlier, self.seats):
                return replace(draft, held={}, passing=frozenset())
        raise InputError(_NO_MOVE)

    def _is_asked(self, game: AnyGame, seats: Sequence[Player]) -> bool:
        """The match passes for a person who can only pass, unless that is a secret from others."""
        if game.to_move is None or seats[game.to_move] != PERSON:
            return False
        if not self._passes or game.legal_moves() != [PASS]:
            return True
        is_shared = game.ruleset.has_secrets and (self._is_watched or seats.count(PERSON) > 1)
        return is_shared and game.ruleset.passing_tells(game.view())

    def _settled(self, draft: Sitting) -> Sitting:
        """Makes, on the draft's own game, the moves that nobody need be asked for."""
        game, held, passing = draft.game, dict(draft.held), draft.passing
        while (seat := game.to_move) is not None:
            if passing and not isinstance(game.state.decision, Window):
                passing = passing.difference(sealed.seats_asked(game))
            if seat in held:
                game.play(held.pop(seat))
            elif draft.seats[seat] == PERSON and (
                seat in passing or not self._is_asked(game, draft.seats)
            ):
                game.play(PASS)
            else:
                break
        return replace(draft, held=held, passing=passing)

    def _commit(self, draft: Sitting, is_a_persons: bool = False) -> bool:
        """False if the store had moved on: the match has then caught up instead."""
        draft, revision = self._settled(draft), self.revision + 1
        is_same = sealed.is_same_decision(self.game, draft.game) and (
            self.game.history == self._history
        )
        draft = replace(
            draft,
            revision=revision,
            asked_at=draft.asked_at if is_same else revision,
            acted_at=revision if is_a_persons else draft.acted_at,
            undo_for=() if is_a_persons else draft.undo_for,
        )
        if self.store.append(draft):
            self._adopt(draft)
            return True
        if not (newer := self.store.newer(self.revision)):
            raise InputError("This game is no longer kept.")
        self._adopt(newer)
        return False

    def _adopt(self, sitting: Sitting) -> None:
        self.game.become(sitting.game)
        self.sitting, self._history = replace(sitting, game=self.game), self.game.history
        for observer in self.observers:
            observer()


def _checked(seats: Sequence[Player], players: int) -> list[Player]:
    if isinstance(seats, str) or len(seats) != players:
        raise InputError(f"This game has {players} seats: give a list with a player for each.")
    return [seat if callable(seat) else lookup(seat, (PERSON, *LEVELS), "player") for seat in seats]


def _looks_like_a_pass(game: AnyGame, move: str) -> bool:
    if move == PASS:
        return True
    is_reaction = isinstance(game.state.decision, Window)
    return is_reaction and game.then(move).view() == game.then(PASS).view()
