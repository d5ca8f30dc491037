"""The puzzles page."""

import random

from vikinglib import registry
from vikinglib.coach.attempts import Attempt
from vikinglib.coach.base import coach_for
from vikinglib.coach.puzzles import Puzzle, find_puzzle, new_code, read_code
from vikinglib.engine.errors import InputError
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import lookup
from widgets.coach.tally import tally_in, tallying
from widgets.learn.progress import progress_in, record_miss, updating
from widgets.learn.task import challenge
from widgets.table.board import Board, feedback, feedback_area
from widgets.ui.html import (
    BREAK,
    Markup,
    address,
    button,
    copy_button,
    form,
    lead_in,
    panel,
    row,
    select,
    stack,
    tag,
)
from widgets.ui.luck import new_seed
from widgets.ui.screen import Job
from widgets.ui.seats import seat_names
from widgets.ui.sharing import share_panel

_REPLY_SECONDS = 0.9
_ANY_THEME = "any"


class Puzzles(Board):
    """Opens the puzzle with this `code`, or the one in the address, or else a fresh one."""

    def __init__(self, game: str, code: str = "") -> None:
        self.game_name, self._first_code = registry.game_name(game), code
        self.code, self.theme = "", _ANY_THEME
        self.puzzle: Puzzle | None = None
        self._is_sharing = False
        self._rng = random.Random(new_seed())

    def restore(self) -> None:
        given, self._first_code = self.host.query.get("code") or self._first_code, ""
        try:
            code = self._read(given or tally_in(self.host, self.game_name).current or self._new())
        except InputError as error:
            self.host.alert(str(error))
            code = self.code or self._new()
        if code != self.code:
            self._open(code)

    def _read(self, text: str) -> str:
        game, theme, number = read_code(text, self.game_name)
        code = f"{theme.name}-{number}"
        if game == self.game_name:
            return code
        if self.host.has_pages:
            self.host.go(game=game, page="puzzles", code=code)
            return self.code or self._new()
        raise InputError(f"{code} is a puzzle of {registry.TITLES[game]}. Open it there.")

    def _new(self) -> str:
        missed = progress_in(self.host, self.game_name).missed
        return new_code(self.game_name, missed, self._rng, self.theme * (self.theme != _ANY_THEME))

    def _open(self, code: str) -> None:
        self.code, self.puzzle, self.job = code, None, self._find(code)

    def _find(self, code: str) -> Job:
        self.puzzle = yield from find_puzzle(code, self.game_name)
        with tallying(self.host, self.game_name) as tally:
            tally.current = code
        self.on_retry()

    def _turn_to(self, code: str) -> None:
        """An address that names a puzzle must follow it, or a reload would go back."""
        if self.host.has_pages and "code" in self.host.query:
            self.host.go(game=self.game_name, page="puzzles", code=code)
        self._open(code)

    def on_next(self) -> None:
        self._turn_to(self._new())

    def on_theme(self, name: str) -> None:
        self.theme = lookup(name, self._themes(), "theme")
        self.on_next()

    def on_code(self, text: str) -> None:
        if (code := self._read(text)) != self.code:
            self._turn_to(code)

    def on_share(self) -> None:
        self._is_sharing = not self._is_sharing
        self.host.reveal(".vk-share")

    def on_retry(self) -> None:
        if self.puzzle:
            self.attempt = Attempt(self.puzzle, seat_names(self.puzzle.position.players))
            self.match, self.job = self.attempt.match, None
            self.clear()

    def on_show(self) -> None:
        if self.puzzle:
            if not self.is_live:
                self.on_retry()
            self._count(self.puzzle, is_right=False)
            self.clear()
            self.hint = self.attempt.best_moves()[0]

    @property
    def is_live(self) -> bool:
        return self.puzzle is not None and self.attempt.is_waiting

    def make(self, move: str) -> None:
        self.attempt.answer(move, self.tapped.revision)

    def moved(self) -> None:
        assert self.puzzle
        if self.attempt.has_failed and self._count(self.puzzle, is_right=False):
            record_miss(self.host, self.game_name, self.puzzle.theme.rules[0].id)
        self.job = self._play_on(self.puzzle)

    def _play_on(self, puzzle: Puzzle) -> Job:
        while (move := self.attempt.next_move()) is not None:
            if move != PASS:
                yield _REPLY_SECONDS
            self.match.play(move)
        if self.attempt.is_solved:
            with tallying(self.host, self.game_name) as tally:
                tally.current = ""
            if self._count(puzzle, is_right=True):
                with updating(self.host, self.game_name) as progress:
                    for rule in puzzle.theme.rules:
                        progress.make_good(rule.id)

    def _copy_button(self) -> Markup:
        done = f"Copied {self.code}. Anyone who enters it gets this puzzle."
        return copy_button("Copy code", self.code, done)

    def _count(self, puzzle: Puzzle, is_right: bool) -> bool:
        with tallying(self.host, self.game_name) as tally:
            return tally.count(puzzle.code, is_right)

    def refused(self, rule: Rule) -> None:
        record_miss(self.host, self.game_name, rule.id)

    def _themes(self) -> dict[str, str]:
        titles = {theme.name: theme.title for theme in coach_for(self.game_name).themes}
        return {_ANY_THEME: "A mix", **titles}

    def html(self) -> Markup:
        task = tag("p", "Finding a puzzle…" * bool(self.job), css="vk-loading")
        if self.puzzle:
            seat = self.puzzle.problem.seat
            task = stack(
                challenge(self.attempt.task),
                self.table_html(seat, self.puzzle.problem.focus),
                self.events_html(self.puzzle.position, seat),
                feedback_area(self._feedback()),
                css="vk-task",
                data_key=self.code,
            )
        return tag("div", self._tools(), task, self._side(), css="vk-play vk-puzzles")

    def _tools(self) -> Markup:
        return row(
            button("Restart", "retry", disabled=not (self.puzzle and self.attempt.line)),
            button("Show me", "show", disabled=not self.is_live),
            button("Another", "next"),
            css="vk-tools",
        )

    def _side(self) -> Markup:
        tally = tally_in(self.host, self.game_name)
        record = f"Right first time: {tally.right} of {tally.tried}"
        target = address(game=self.game_name, page="puzzles", code=self.code)
        choices = panel(
            tag("p", record, BREAK, f"In a row: {tally.run}"),
            select("Kind", self._themes(), self.theme, "theme"),
            row(tag("code", self.code), self._copy_button(), css="is-spread"),
            button("Share", "share", aria_expanded=self._is_sharing) * self.host.has_pages,
            share_panel(self.host, target) if self._is_sharing else "",
            form(
                "A puzzle’s code", "Open", "code", placeholder="Enter a code", autocapitalize="off"
            ),
            css="vk-stack",
        )
        return tag("aside", choices, css="vk-stack")

    def _feedback(self) -> Markup:
        attempt, is_playing_out = self.attempt, self.job is not None
        if attempt.has_failed:
            why = "Watch what follows." if is_playing_out else attempt.explanation()
            again = button("Try again", "retry", css="vk-btn is-main")
            return feedback("bad", lead_in("Not the best.", why), again, button("Show me", "show"))
        if attempt.is_solved and not is_playing_out:
            onward = button("Next puzzle ›", "next", css="vk-btn is-main")
            return feedback("good", lead_in("✓ Right.", attempt.explanation()), onward)
        if self.hint and not self.refusal:
            return feedback("note", self.hint_text(), button("Play it", "move", self.hint))
        return self.refusal_html()
