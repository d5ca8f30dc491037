"""The review of a finished game: step through it, and see which decisions cost most."""

import json
import time
from collections.abc import Callable

from vikinglib.coach.reviews import Review, Verdict, make_review
from vikinglib.engine.errors import InputError
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import percent, whole_number
from vikinglib.match.sitting import PERSON, Sitting
from widgets.play import parts
from widgets.play.chances_chart import chances_chart
from widgets.play.labels import player_label
from widgets.play.retry import Retry
from widgets.table.drawing import Look, draw, drawing_for
from widgets.ui.html import (
    Markup,
    button,
    details,
    field,
    lead_in,
    panel,
    progress,
    remark,
    row,
    select,
    stack,
    tag,
)
from widgets.ui.screen import Job, Screen
from widgets.ui.seats import seat_label, seat_names

_REPAINT_SECONDS = 0.25
_LOG_LINES = 30


class ReviewPage(Screen):
    """The game can be stepped through at once, while the coach works in the background."""

    def __init__(self, sitting: Sitting, pace: str, done: Callable[[], None]) -> None:
        self.sitting, self.pace, self.on_back = sitting, pace, done
        self.game, self.history = sitting.game, sitting.game.history
        self.names = seat_names(self.game.players)
        self.reviews: dict[int, Review] = {}
        self.through_movers_eyes = False
        self.retry: Retry | None = None
        self._go(0)
        self._choose(sitting.seats.index(PERSON) if PERSON in sitting.seats else 0)

    def _choose(self, seat: int) -> None:
        self.seat, self.share_done = seat, 0.0
        self.job = None if seat in self.reviews else self._analyse(seat)

    def _analyse(self, seat: int) -> Job:
        work, painted = make_review(self.game, seat, self.names), time.monotonic()
        while True:
            try:
                self.share_done = next(work)
            except StopIteration as end:
                self.reviews[seat] = end.value
                return
            is_due = time.monotonic() - painted > _REPAINT_SECONDS
            yield 0.0 if is_due else None
            painted = time.monotonic() if is_due else painted

    def _go(self, moves: int, direction: int = 1) -> None:
        """To the nearest position in that direction whose move was not a forced pass."""
        self.now, self.position = moves, self.game.after(moves)
        while self.position.legal_moves() == [PASS] and 0 <= self.now + direction <= self._last:
            self.now += direction
            self.position = self.game.after(self.now)

    @property
    def _last(self) -> int:
        return len(self.history)

    def on_go(self, moves: str) -> None:
        wanted = whole_number(moves, 0, self._last)
        self._go(wanted, -1 if wanted < self.now else 1)

    def on_step(self, by: str) -> None:
        self.on_go(str(max(0, min(self.now + whole_number(by, -1, 1), self._last))))

    def on_look(self, moves: str) -> None:
        self.on_go(moves)
        self.host.reveal(".vk-review-table")

    def on_seat(self, seat: str) -> None:
        self._choose(whole_number(seat, 0, self.game.players - 1))

    def on_eyes(self) -> None:
        self.through_movers_eyes = not self.through_movers_eyes

    def on_retry(self, moves: str) -> None:
        number, review = whole_number(moves, 0, self._last), self.reviews.get(self.seat)
        if review is None or number not in review.costliest:
            raise InputError("That is not one of the listed decisions.")
        self._go(number)
        self.retry = Retry(self.sitting, number, review.costliest[number], self.pace)
        self.retry.open(self.host)
        self.host.reveal()

    def on_close(self) -> None:
        self.retry = None

    def children(self) -> dict[str, Screen]:
        return {"retry": self.retry} if self.retry else {}

    def html(self) -> Markup:
        if self.retry:
            back = row(button("‹ Back to the review", "close"))
            return stack(back, self.embed("retry"))
        findings = stack(parts.back_button(), self._findings())
        return tag("div", findings, self._replay(), css="vk-review", data_now=self.now)

    def _player(self, seat: int) -> str:
        player = self.sitting.seats[seat]
        return self.names[seat] + ("" if player == PERSON else f" ({player_label(player).lower()})")

    def _findings(self) -> Markup:
        seats = {str(seat): self._player(seat) for seat in range(self.game.players)}
        chooser = select(tag("b", "Review for"), seats, str(self.seat), "seat")
        if (review := self.reviews.get(self.seat)) is None:
            bar = progress(round(self.share_done, 2), 1, "Reviewing")
            return panel(chooser, tag("p", "Weighing each decision…"), bar, css="vk-stack")
        costliest = [
            self._decision(rank, *each) for rank, each in enumerate(review.costliest.items(), 1)
        ]
        method = (
            "Each is judged on what that player could see, not on how the luck fell, and the chart "
            "shows the same fall at its number. The rest of the line is a quicker look"
            f"{', which knows every secret' * self.game.ruleset.has_secrets}. "
            "All chances are estimates."
        )
        return panel(
            chooser,
            tag("h2", "Chance to win"),
            chances_chart(review, self.names, self.now),
            tag("h2", "The decisions that cost most"),
            *costliest or [tag("p", "None cost as much as one win in a hundred.")],
            remark(method),
            css="vk-stack",
        )

    def _decision(self, rank: int, number: int, verdict: Verdict) -> Markup:
        view, describe = (
            self.game.after(number).view(self.seat),
            drawing_for(self.game.name).describe,
        )
        drop = f"chance fell from {percent(verdict.best_chance)} to {percent(verdict.chance)}"
        better = lead_in(describe(view, verdict.best), verdict.reason)
        return tag(
            "article",
            tag("h3", tag("span", str(rank), css="vk-rank"), f" Move {number + 1}: {drop}"),
            tag("p", f"{self.names[self.seat]} chose: {describe(view, verdict.move)}"),
            row(
                button("Retry", "retry", number, css="vk-btn is-main"),
                button("Look", "look", number),
            ),
            details("A better move", tag("p", better)),
            css="vk-decision",
            data_key=f"decision-{self.seat}-{number}",
        )

    def _replay(self) -> Markup:
        mover = self.position.to_move
        viewer = mover if self.through_movers_eyes and mover is not None else self.seat
        view = self.position.view(viewer)
        is_offered = view.moves and self.history[self.now] in view.moves
        look = Look(self.names, hint=self.history[self.now] if is_offered else "")
        if self.through_movers_eyes and mover is not None:
            data = tag("pre", json.dumps(view.to_dict(), ensure_ascii=False))
            below = details("The same as data: all that a bot is given", data)
        else:
            below = parts.log(self.position.log(viewer, self.names)[-_LOG_LINES:])
        return stack(
            self._stepper(), self._eyes(viewer), draw(view, look), below, css="vk-review-table"
        )

    def _stepper(self) -> Markup:
        mover, caption = self.position.to_move, "The game is over."
        if mover is not None:
            view, move = self.position.view(mover), self.history[self.now]
            told = f"“{move}”, under a rule that has since been corrected."
            if move in view.moves:
                player = seat_label(mover, self._player(mover))
                told = player + f" chose: {drawing_for(self.game.name).describe(view, move)}"
            caption = lead_in(f"Move {self.now + 1} of {self._last}.", told)
        controls = row(
            button("‹", "step", -1, aria_label="Previous move"),
            field("go", value=self.now, type="range", max=self._last, aria_label="Moves made"),
            button("›", "step", 1, aria_label="Next move"),
        )
        return panel(controls, tag("p", caption, role="status"), css="vk-replay")

    def _eyes(self, viewer: int) -> Markup:
        switch = button(
            "Show what the mover saw", "eyes", role="switch", aria_checked=self.through_movers_eyes
        )
        note = f"This is all that {self._player(viewer)} could see."
        if not self.game.ruleset.has_secrets:
            note = "This game has no secrets: everyone sees the same."
        return row(switch, tag("span", note, css="vk-soft"))
