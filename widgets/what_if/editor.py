"""The form's controls, and what a tap on each does to its answer."""

from collections.abc import Callable
from typing import Any, TypeVar

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import counted, listed, whole_number
from widgets.ui.html import Markup, button, classes, join, panel, row, select, tag
from widgets.ui.screen import Screen
from widgets.what_if.form import Choice, Field, Form, Grid, Number, Pieces

F = TypeVar("F", bound=Field)
_FEW = 6
"""Up to this many options are all on show."""
_GONE = "That choice is no longer on the page."
_LIFT = "-"


class Editor(Screen):
    form: Form

    def __init__(self, answer: Callable[[str, object], None]) -> None:
        self._answer = answer
        self._adding = ""
        """The field whose pieces are on offer."""
        self._brush = ""
        """What a tap on a grid puts there."""

    def _field(self, name: str, kind: type[F]) -> tuple[F, Any]:
        if not isinstance(field := self.form.fields.get(name), kind):
            raise InputError(_GONE)
        return field, self.form.answers[name]

    def on_number(self, name: str, text: str) -> None:
        allowed = self._field(name, Number)[0].allowed
        self._answer(name, whole_number(text, allowed[0], allowed[-1]))

    def on_step(self, name: str, change: str) -> None:
        field, number = self._field(name, Number)
        if field.fits(number := number + whole_number(change, -1, 1)):
            self._answer(name, number)

    def on_choose(self, name: str, text: str) -> None:
        options = {str(option): option for option in self._field(name, Choice)[0].options}
        if text not in options:
            raise InputError(_GONE)
        self._answer(name, options[text])

    def on_offer(self, name: str) -> None:
        self._adding = "" if name == self._adding else name

    def on_add(self, name: str, piece: str) -> None:
        field, pile = self._field(name, Pieces)
        self._answer(name, _with(field, field.label, pile, piece))

    def on_drop(self, name: str, place: str, piece: str) -> None:
        pile, at = self._field(name, Pieces)[1], whole_number(place, 0, 999)
        if pile[at : at + 1] == [piece]:
            self._answer(name, pile[:at] + pile[at + 1 :])

    def on_empty(self, name: str) -> None:
        field = self.form.fields.get(name)
        if isinstance(field, Pieces | Grid):
            self._answer(name, [] if isinstance(field, Pieces) else {})

    def on_brush(self, piece: str) -> None:
        self._brush = piece

    def _brush_for(self, field: Grid) -> str:
        return self._brush if self._brush in (*field.options, _LIFT) else next(iter(field.options))

    def on_place(self, name: str, place: str) -> None:
        field, piles = self._field(name, Grid)
        if place not in field.places:
            raise InputError(_GONE)
        pile, brush = piles.get(place, []), self._brush_for(field)
        pile = pile[:-1] if brush == _LIFT else _with(field, place, pile, brush)
        self._answer(name, {at: held for at, held in {**piles, place: pile}.items() if held})

    def html(self) -> Markup:
        sections = (
            panel(tag("h3", title), *map(self._control, fields), css="vk-stack", data_key=number)
            for number, (title, fields) in enumerate(self.form.sections)
        )
        return tag("div", *sections, css="wi-sections")

    def _control(self, field: Field) -> Markup:
        answer = self.form.answers[field.name]
        if isinstance(field, Number):
            parts = _number(field, answer)
        elif isinstance(field, Choice):
            parts = _choice(field, answer)
        elif isinstance(field, Pieces):
            parts = _pieces(field, answer, self._adding == field.name)
        else:
            assert isinstance(field, Grid)
            parts = _grid(field, answer, self._brush_for(field))
        css = f"wi-field is-{type(field).__name__.lower()}"
        return tag(
            "div", *parts, css=css, role="group", aria_label=field.label, data_key=field.name
        )


def _with(field: Pieces | Grid, where: str, pile: list[str], piece: str) -> list[str]:
    if piece not in field.options:
        raise InputError(_GONE)
    if len(pile) >= field.most:
        raise InputError(f"{where}: there is room for only {field.most}.")
    return [*pile, piece]


def _number(field: Number, number: int) -> list[Markup]:
    def stepper(sign: str, change: int, word: str) -> Markup:
        label, is_off = f"{field.label}: one {word}", not field.fits(number + change)
        return button(
            sign, "step", field.name, change, aria_label=label, disabled=is_off, data_repeats=True
        )

    numbers = {str(each): str(each) for each in field.allowed}
    menu = select(field.label, numbers, str(number), "number", field.name)
    return [menu, stepper("−", -1, "less"), stepper("+", 1, "more")]


def _choice(field: Choice, chosen: object) -> list[Markup]:
    if len(field.options) > _FEW or sum(map(len, field.options.values())) > 40:
        options = {str(option): label for option, label in field.options.items()}
        return [select(field.label, options, str(chosen), "choose", field.name)]
    buttons = (
        button(label, "choose", field.name, option, aria_pressed=option == chosen)
        for option, label in field.options.items()
    )
    return [tag("span", field.label), row(*buttons)]


def _pieces(field: Pieces, pile: list[str], is_adding: bool) -> list[Markup]:
    def piece(id: str, verb: str, *call: object, **values: Any) -> Markup:
        face = join(field.picture(id) if field.picture else field.options[id])
        if verb == "Add" and id in pile and not is_few:  # a long tray hides what is held
            face += tag("i", str(pile.count(id)), css="wi-count")
        css, label = classes("vk-btn", wi_piece=field.picture), f"{verb} {field.options[id]}"
        return button(face, str(call[0]), *call[1:], css=css, aria_label=label, **values)

    name, is_few = field.name, len(field.options) <= _FEW
    held = [piece(id, "Remove", "drop", name, at, id) for at, id in enumerate(pile)]
    head = row(
        tag("span", f"{field.label} ({len(pile)})"),
        button("Clear", "empty", name) * (len(pile) > 1),
        button("Done" if is_adding else "Add", "offer", name, aria_expanded=is_adding)
        * (not is_few),
        css="wi-head",
    )
    if not (is_few or is_adding):
        return [head, row(*held)]
    offers = (piece(id, "Add", "add", name, id, data_repeats=True) for id in field.options)
    tray = tag("div", tag("small", "Tap to add:"), row(*offers), css="wi-tray", data_arrows=True)
    return [head, tray, row(*held)]  # under the tray, so that adding does not move it


def _grid(field: Grid, piles: dict[str, list[str]], brush: str) -> list[Markup]:
    def square(place: str) -> Markup:
        pile = piles.get(place, [])
        owners = listed(field.options[piece] for piece in reversed(pile))
        held = f"{counted(len(pile), 'piece')}, from the top {owners}" if pile else "empty"
        face = field.picture(pile) + tag("small", place) + tag("b", str(len(pile) or ""))
        values: dict[str, Any] = {"aria_label": f"{place}, {held}", "data_repeats": True}
        return button(face, "place", field.name, place, css="wi-square", **values)

    brushes = {piece: f"+ {label}" for piece, label in field.options.items()} | {_LIFT: "Take off"}
    tools = (button(text, "brush", id, aria_pressed=id == brush) for id, text in brushes.items())
    columns = f"--columns:{len(field.rows[0])}"
    return [
        row(tag("span", field.label), button("Clear", "empty", field.name), css="wi-head"),
        row(*tools),
        tag("div", *map(square, field.places), css="wi-grid", style=columns, data_arrows=True),
    ]
