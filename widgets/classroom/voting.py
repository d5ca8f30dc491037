"""One position put to the class: the ballot on a pupil's device, and the count."""

from collections import Counter
from functools import cached_property

from vikinglib.engine.errors import IllegalMove, InputError
from vikinglib.engine.text import counted
from vikinglib.match.match import Match
from widgets.classroom.orders import Question
from widgets.classroom.records import Records
from widgets.learn.syllabus import syllabus
from widgets.learn.task import challenge
from widgets.table.board import Board, feedback, feedback_area
from widgets.table.drawing import Look, draw
from widgets.teach.answers import answer, describe, positions
from widgets.ui.html import Markup, classes, lead_in, progress, stack, tag
from widgets.ui.markdown import inline
from widgets.ui.seats import seat_names

_MOVES_LISTED = 6


class Count:
    def __init__(self, records: Records, question: Question) -> None:
        self.records, self.question = records, question
        found = positions(syllabus(question.game, question.lesson)).get(question.task)
        if found is None:
            raise InputError("That position is no longer in the lesson.")
        self.exercise = found[1]

    @cached_property
    def right_moves(self) -> list[str]:
        return self.exercise.right_moves()

    def table(self) -> Markup:
        """As on the ballots. Everyone answers for the same seat, so its hand is no secret."""
        position = self.exercise.position
        look = Look(seat_names(position.players), live=True, focus=self.exercise.focus)
        return tag("div", draw(position.view(position.to_move), look), inert=True)

    def html(self) -> Markup:
        """Only the number of votes until the reveal, so that nobody follows the crowd."""
        votes = Counter(self.records.votes(self.question).values())
        if not self.question.is_revealed:
            return tag("p", f"{counted(votes.total(), 'vote')} so far.", role="status")
        rows = (
            tag(
                "li",
                f"{'✓' if move in self.right_moves else '✗'} {describe(self.exercise, move)} ",
                tag("b", counted(number, "vote")),
                progress(number, votes.total(), "Share of the votes"),
                css=classes(is_wrong=move not in self.right_moves),
            )
            for move, number in votes.most_common(_MOVES_LISTED)
        )
        others = sum(number for _, number in votes.most_common()[_MOVES_LISTED:])
        right = sum(votes[move] for move in self.right_moves)
        return (
            tag("p", lead_in("Answer:", answer(self.exercise), " ", inline(self.exercise.done)))
            + tag("p", f"{right} of {votes.total()} got it right.") * bool(votes)
            + tag("ul", *rows, css="vk-votes")
            + tag("p", f"Other moves: {counted(others, 'vote')}.") * bool(others)
        )


class Ballot(Board):
    """A legal move is the pupil's vote, and leaves the position as it is."""

    def __init__(self, count: Count, pupil: int) -> None:
        self.count, self.pupil = count, pupil
        self.match = Match.by_hand(count.exercise.position.copy())

    @property
    def is_live(self) -> bool:
        return True  # even once revealed: much of a position is drawn only beside its controls

    def on_move(self, move: str) -> None:
        count = self.count
        if count.records.current().question != count.question or count.question.is_revealed:
            raise InputError("The vote is closed.")
        self.clear()
        try:
            move = self.match.check(self.tapped.seat, self.tapped.revision, move)
        except IllegalMove as refusal:
            self.refusal = refusal
            self.host.note_miss(self.game.name, refusal.rule.id)
        else:
            count.records.vote(self.pupil, count.question, move, move in count.right_moves)

    def html(self) -> Markup:
        return stack(
            tag("h2", "A question for the class"),
            challenge(self.count.exercise.task),
            self.table_html(self.game.to_move, self.count.exercise.focus),
            feedback_area(self.refusal_html() or self._feedback()),
            css="vk-narrow",
        )

    def _feedback(self) -> Markup:
        count = self.count
        vote = count.records.votes(count.question).get(self.pupil)
        yours = lead_in("Your vote:", describe(count.exercise, vote)) if vote else ""
        if not count.question.is_revealed:
            return feedback("note", yours + " You can still change it.") if vote else Markup()
        mood = "note" if vote is None else "good" if vote in count.right_moves else "bad"
        return feedback(
            mood, tag("p", yours) + tag("p", lead_in("Answer:", answer(count.exercise)))
        )
