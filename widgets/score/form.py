"""The controls that a game's sheet is drawn with. Each one edits the place that its path names."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from vikinglib.engine.text import key
from widgets.score import paths
from widgets.score.draft import Draft, Typed
from widgets.score.editor import Editor, Pile, is_unnamed
from widgets.ui import html
from widgets.ui.html import Markup, button, classes, remark, tag
from widgets.ui.seats import seat_label


def spot(path: str, kind: str = "") -> str:
    """Marks the control that opens the pad, so that the keyboard's focus can return to it."""
    return f"{key(path)}-{key(kind)}"


def face(picture: Markup, label: str) -> Markup:
    """What a tile shows."""
    return picture + tag("span", label)


def coin(value: object) -> Markup:
    return tag("b", str(value), css="sc-coin")


def section(title: str, *content: str, hint: str = "") -> Markup:
    advice = remark(hint) if hint else ""
    return tag("div", tag("h3", title) if title else "", advice, *content, css="sc-section")


def band(title: str, colour: str, *content: str) -> Markup:
    """One type of card, in its colour."""
    return tag("div", tag("b", title), *content, css="sc-band", style=f"--band: {colour}")


def slip(head: str, *content: str) -> Markup:
    """A card that has controls of its own."""
    return tag("div", tag("div", head, css="sc-slip-head"), *content, css="sc-slip")


def tiles(*content: str) -> Markup:
    return tag("div", *content, css="sc-tiles", data_arrows=True)


def choices(*content: str) -> Markup:
    return html.row(*content, css="sc-choices")


def badge(count: int) -> Markup:
    return tag("i", str(count), css="sc-count", data_key=count) if count else Markup()


def adder(label: str, path: str, card: object, css: str = "vk-btn", **values: object) -> Markup:
    return button(label, "add", path, json.dumps(card), css=css, **values)


def stepper(label: str, path: str, change: int, **values: Any) -> Markup:
    """Adds to the number at `path`. However fast the taps, each one counts."""
    return button(label, "step", path, change, data_repeats=True, **values)


def remover(path: str, what: str) -> Markup:
    return button("✕", "drop", path, aria_label=f"Remove {what}")


def setter(label: str, path: str, fields: Mapping[str, object], **values: Any) -> Markup:
    """Sets fields of the object at `path`. None clears one."""
    return button(label, "set", path, json.dumps(fields), **values)


class Form:
    def __init__(self, draft: Draft, editor: Editor) -> None:
        self.draft, self.editor = draft, editor
        self.sheet, self.result = draft.sheet, draft.result
        self.names: list[str] = [player["name"] for player in self.sheet["players"]]

    def label(self, name: str) -> Markup:
        """A player's mark and name."""
        return seat_label(self.names.index(name), name)

    def _box(self, action: str, path: str, value: object, label: str, **values: Any) -> Markup:
        typed = self.draft.typed.get(path, Typed(str(value or "")))
        invalid = bool(typed.problem) or None
        return html.field(
            action, path, value=typed.text, aria_label=label, aria_invalid=invalid, **values
        )

    def problem(self, path: str) -> Markup:
        """Why the text in the box at `path` was refused, if it was."""
        typed = self.draft.problems.get(path)
        return tag("p", typed.problem if typed else "", css="sc-problem", role="status")

    def name(self, seat: int) -> Markup:
        name = self.names[seat]
        label = f"Name of {self.editor.noun(self.sheet).lower()} {seat + 1}"
        hint = "Name (optional)"
        shown = "" if is_unnamed(name) else name
        return self._box("name", f"players.{seat}.name", shown, label, placeholder=hint)

    def text(self, path: str, label: str, placeholder: str) -> Markup:
        value = paths.find(self.sheet, path)
        return self._box("text", path, value, label, placeholder=placeholder)

    def number(self, path: str, label: str, picture: str = "", hint: str = "") -> Markup:
        """A labelled number box with − and +. A blank box shows, and counts as, 0."""
        value = paths.find(self.sheet, path)
        box = self._box("number", path, value, label, inputmode="numeric", placeholder="0")
        less = stepper("−", path, -1, aria_label=f"{label}: one less", disabled=not value)
        more = stepper("+", path, 1, aria_label=f"{label}: one more")
        words = tag("span", tag("b", label), tag("small", hint))
        controls = tag("div", less, box, more, css="sc-stepper")
        return tag("div", picture, words, controls, self.problem(path), css="sc-number")

    def toggle(self, label: str, path: str, value: str, css: str = "vk-btn") -> Markup:
        """Puts a value into the list at `path`, or takes it out."""
        chosen = value in paths.find(self.sheet, path, list)
        return button(label, "toggle", path, value, css=css, aria_pressed=chosen)

    def switch(self, label: str, path: str, value: str, css: str = "vk-btn") -> Markup:
        """Sets the field at `path` to a value, or clears it if it has that value."""
        chosen = paths.find(self.sheet, path) in (value, True)
        return button(label, "switch", path, value, css=css, aria_pressed=chosen)

    def pile(self, path: str) -> Pile | None:
        return self.editor.piles.get(path.rpartition(".")[2])

    def shelf(self, path: str, kinds: Iterable[str], *before: str) -> Markup:
        """Pictures to tap. Each opens the pad, whose answer adds a card to the pile."""
        kinds, pile, cards = list(kinds), self.pile(path), paths.find(self.sheet, path, list)
        assert pile
        buttons = []
        for kind in kinds:
            count = sum(card[pile.kind] == kind for card in cards) if pile.kind else 0
            name = kind[:1].upper() + kind[1:]
            buttons.append(
                button(
                    face(self.editor.picture(kind), name) + badge(count),
                    "ask",
                    path,
                    kind,
                    css=classes("sc-tile", is_held=count),
                    aria_label=f"Add {name}" + (f", {count} so far" if count else ""),
                    data_spot=spot(path, kind),
                )
            )
        asking = self.draft.pad and self.draft.pad[0] == path and self.draft.pad[1] in kinds
        return tag("div", tiles(*before, *buttons), self._pad() if asking else "", css="sc-shelf")

    def cards(self, path: str, kind: str = "") -> Markup:
        """The cards entered so far. Tapping one changes or removes it."""
        pile = self.pile(path)
        assert pile
        buttons, asking = [], False
        for place, card in enumerate(paths.find(self.sheet, path, list)):
            name = card[pile.kind] if pile.kind else kind
            value = card[pile.value] if pile.value else card
            is_open = self.draft.pad == (f"{path}.{place}", name)
            asking |= is_open
            buttons.append(
                button(
                    self.editor.picture(name) + coin(value),
                    "ask",
                    f"{path}.{place}",
                    name,
                    css=classes("sc-card", is_hinted=is_open),
                    aria_label=f"{name}, {value} {pile.unit}: change or remove",
                    data_spot=spot(f"{path}.{place}", name),
                )
            )
        hand = tag("div", *buttons, css="sc-hand", data_arrows=True)
        return tag("div", hand, self._pad() if asking else "", css="sc-shelf is-hand")

    def _pad(self) -> Markup:
        assert self.draft.pad
        path, kind = self.draft.pad
        pile = self.pile(path) or self.pile(path.rpartition(".")[0])
        assert pile
        question = f"{kind[:1].upper()}{kind[1:]}: how much is printed on it?"
        keys = (
            button(
                str(n), "answer", n, css="sc-key", aria_label=f"{n} {pile.unit}", data_repeats=True
            )
            for n in pile.keys
        )
        other = {"inputmode": "numeric", "placeholder": "Other"}
        return tag(
            "div",
            tag(
                "div",
                self.editor.picture(kind),
                tag("b", question),
                button("✕", "shut", aria_label="Close the number pad"),
                css="sc-pad-head",
            ),
            tag("div", *keys, css="sc-keys", data_arrows=True),
            html.row(
                html.form(f"Other value in {pile.unit}", "OK", "answer", **other),
                "" if self.pile(path) else button("Remove", "drop", path, css="vk-btn is-danger"),
            ),
            css="sc-pad",
            role="group",
            aria_label=question,
            data_key="pad",
        )
