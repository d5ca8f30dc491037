"""A question to work out by hand."""

from collections.abc import Iterable
from typing import Any

from vikinglib.engine.arguments import checked
from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.text import listed, shown
from widgets.learn.task import Task
from widgets.learn.topics import subject_id
from widgets.learn.typed import Number, TypedAnswer
from widgets.table.board import feedback, feedback_area
from widgets.table.drawing import Look, draw, still_of
from widgets.ui.html import Markup, button, form, lead_in, row, stack, tag
from widgets.ui.markdown import inline, label, words
from widgets.ui.seats import seat_names
from widgets.ui.still import Still

_ANY_NUMBER = ("text", "Number, fraction or %")


class Quiz(Task):
    """`answer` is one of `choices`, or a number to type. Let the engine work it out."""

    @checked
    def __init__(
        self,
        game: str,
        *,
        question: str,
        answer: Number,
        rule: str = "",
        topic: str = "",
        tolerance: Number | None = None,
        name: str = "",
        choices: Iterable[Number] = (),
        done: str = "",
        wrong: str = "",
        position: Game[Any, Any] | None = None,
        seat: int | None = None,
        focus: str = "",
    ) -> None:
        super().__init__(game, name, subject_id(rule, topic), done)
        self.question, self.answer, self.wrong = question, str(answer), wrong
        self.choices = [str(choice) for choice in choices]
        if self.choices and self.answer not in self.choices:
            offered = listed(map(shown, self.choices))
            raise InputError(f"The answer {shown(answer)} is not among the choices, {offered}.")
        if self.choices and tolerance is not None:
            raise InputError("tolerance= is for a typed answer. Leave out it or choices=.")
        self.typed = None if self.choices else TypedAnswer(answer, tolerance)
        if self.typed:
            self.answer = self.typed.text
        self.position, self.seat, self.focus = position, seat, focus
        self.reset()

    def reset(self) -> None:
        super().reset()
        self.tried: list[str] = []

    def on_answer(self, text: str) -> None:
        if self.is_solved:
            return
        if self.typed.accepts(text) if self.typed else text == self.answer:
            self.succeed()
        else:
            self.tried.append(text.strip()[:100] if self.typed else text[:100])
            self.miss(self.rule.id, self.tried[-1])

    def on_show(self) -> None:
        if self.tried:
            self.note_try("shown")
            self.succeed()

    def html(self) -> Markup:
        picture = ""
        if self.position:
            look = Look(seat_names(self.position.players), focus=self.focus)
            picture = draw(self.position.view(self.seat), look)
        parts = (self.challenge_html(self.question), self._answers(), picture)
        return stack(*parts, feedback_area(self._feedback()), css="vk-task")

    def still(self) -> Still:
        choices = f" ({' / '.join(self.choices)})" * bool(self.choices)
        caption = words(self.question) + choices
        if self.position is None:
            return Still(caption)
        return still_of(self.position.view(self.seat), caption, self.focus)

    def _answers(self) -> Markup:
        if self.is_solved:
            return row(tag("b", "Answer: ", label(self.answer)), css="vk-answers")
        if self.typed:
            # A phone's number pad has no minus, slash or percent sign.
            keys, example = ("numeric", "Number") if self.typed.needs_only_digits else _ANY_NUMBER
            box = form("Your answer", "Check", "answer", inputmode=keys, placeholder=example)
            return row(box, css="vk-answers")
        buttons = (button(label(c), "answer", c, disabled=c in self.tried) for c in self.choices)
        return row(*buttons, css="vk-answers")

    def _feedback(self) -> Markup:
        if self.is_solved:
            return self.success_html()
        if not self.tried:
            return Markup()
        reason = inline(self.wrong) or self.reminder()
        give_up = button("Show me", "show") if len(self.tried) > 1 else ""
        return feedback("bad", lead_in("Not “" + label(self.tried[-1]) + "”.", reason), give_up)
