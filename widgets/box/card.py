"""One card as we draw it, with a control for each of its values."""

import re
from collections.abc import Iterator, Mapping

from vikinglib.engine.box import Box, BoxValue
from vikinglib.engine.fields import LONGEST_NAME
from vikinglib.engine.packs import BASE_GAME, NAME, OWNER, STAND_IN
from widgets.box.draft import Draft
from widgets.table.looks import looks
from widgets.ui.html import (
    Markup,
    bullets,
    button,
    classes,
    details,
    field,
    form,
    panel,
    remark,
    row,
    select,
    stack,
    stand_in,
    tag,
    wiring,
)

_MOST_BUTTONS = 3
_MOST_GOODS = 5
"""An effect of so few words is a price, and each word gets a menu of amounts."""
_OUR_LETTER = re.compile(r" [A-D](,|$)")


class CardForm:
    """Its actions name the card, so that a late tap cannot change the next one."""

    def __init__(self, box: Box, draft: Draft) -> None:
        self.box, self.draft, self.component = box, draft, draft.component
        self.card = box.card(self.component)
        self.tried, self.faults = draft.tried(box)

    def html(self) -> Markup:
        """What we invented comes first, and stays there once it is checked."""
        ours = self.box.ruleset.packs.standard.stand_ins.get(self.component, ())
        values = map(self._value, sorted(self.card.values, key=lambda it: it.property not in ours))
        faults = panel(bullets(self.faults), css="is-bad", role="alert") * bool(self.faults)
        return panel(self._face(), *values, faults, css="bx-card")

    def _face(self) -> Markup:
        card, game = self.tried.card(self.component), looks(self.box.ruleset.name)
        if game.component_picture:
            picture = game.component_picture.load()(self.component, self.tried.pack)
        else:
            picture = game.picture.load()(card.id, self.tried.pack)
        note = ""
        if NAME in self.box.pack.stand_ins.get(self.component, ()):
            note = "The name is ours too. Take any such card that you have not entered yet."
        elif not card.may_rename and _OUR_LETTER.search(card.name):
            note = "The letter is ours. Take any such piece that you have not entered yet."
        words = tag(
            "div",
            tag("h2", card.name),
            remark(card.group, f" · {card.expansion}" * (card.expansion != BASE_GAME)),
            remark(note) * bool(note),
        )
        drawn = tag("div", picture, css="rf-picture", aria_hidden=True)
        return tag("div", drawn, words, css="rf-card bx-face")

    def _value(self, value: BoxValue) -> Markup:
        name, kind = value.property, value.field
        if name in self.draft.values:
            mark = tag("small", "not saved yet", css="bx-changed")
        elif value.origin == STAND_IN:
            mark = stand_in()
        else:
            mark = tag("small", "yours" if value.origin == OWNER else value.origin)
        now = self.draft.value(self.box, name)
        if kind.kind == "name":
            control = self._name()
        elif kind.kind == "number":
            control = _counter(
                value.label, int(now), kind.low, kind.high, "set", self.component, name
            )
        elif kind.kind == "choice":
            control = self._choice(value, str(now))
        elif len(kind.words) <= _MOST_GOODS:
            control = tag("div", *self._price(value), css="bx-price")
        else:
            control = stack(*self._effect(value), self._sentence(name), css="bx-wide")
        label = tag("div", tag("b", value.label), " ", mark)
        return tag("div", label, control, self._swap(value), css="bx-value", data_key=name)

    def _name(self) -> Markup:
        text = self.draft.value(self.box, NAME)
        return field(
            "set", self.component, NAME, value=text, aria_label="Name", maxlength=LONGEST_NAME
        )

    def _sentence(self, property: str) -> Markup:
        text = self.tried.sentence(self.component, property, self.draft.value(self.box, property))
        return tag("p", text, css="bx-sentence", role="status")

    def _words(self, value: BoxValue) -> dict[str, str]:
        """Those that would do something here, and any that the card has already."""
        held = value.field.words_in(self.draft.value(self.box, value.property))
        useful = self.tried.words(self.component, value.property)
        return {w: meaning for w, meaning in value.field.words.items() if w in useful or w in held}

    def _choice(self, value: BoxValue, now: str) -> Markup:
        words, place = self._words(value), (self.component, value.property)
        if len(words) <= _MOST_BUTTONS and all(word == text for word, text in words.items()):
            buttons = (
                button(w.capitalize(), "set", *place, w, aria_pressed=w == now) for w in words
            )
            return tag("div", *buttons, css="vk-row", role="group", aria_label=value.label)
        menu = _menu(value.label, words, now, "set", *place)
        return stack(menu, self._sentence(value.property), css="bx-wide")

    def _price(self, value: BoxValue) -> Iterator[Markup]:
        terms = next(iter(self.draft.terms(self.box, value.property)), [])
        held = [word for word, _ in terms]
        for word in value.field.words:
            at = self.component, value.property, 0, [*held, word].index(word), word
            amount = dict(terms).get(word, 0)
            menu = _numbers(f"{value.label}: {word}", amount, 0, value.field.high, "amount", *at)
            yield tag("label", word.capitalize(), menu, css=classes(is_none=not amount))

    def _effect(self, value: BoxValue) -> Iterator[Markup]:
        kind, words, label = value.field, self._words(value), value.label
        sides = self.draft.terms(self.box, value.property)

        def menu(name: str, first: str, word: str, side: int, place: int, n: int) -> Markup:
            choices = {"": first} | words if first else words
            return _menu(
                name, choices, word, "word", self.component, value.property, side, place, n
            )

        for side, terms in enumerate(sides):
            yield tag("b", "or", css="bx-or") * bool(side)
            for place, (word, n) in enumerate(terms):
                at, meaning = (self.component, value.property, side, place, word), words[word]
                counter = _counter(f"N in “{meaning}”", n, kind.low, kind.high, "amount", *at)
                remove = button("✕", "amount", *at, 0, aria_label=f"Remove “{meaning}”")
                yield tag(
                    "div",
                    menu(label, "", word, side, place, n),
                    counter * ("N" in meaning),
                    remove * (not kind.is_single),
                    css="bx-term",
                )
            if not kind.is_single:
                more = [menu(f"{label}: and", "and…", "", side, len(terms), 1)]
                if kind.takes_or and side == len(sides) - 1:
                    more.append(menu(f"{label}: or", "or…", "", len(sides), 0, 1))
                yield tag("div", *more, css="bx-more")
        if not sides and words:
            yield menu(f"{label}: add", "Add…", "", 0, 0, 1)

    def _swap(self, value: BoxValue) -> Markup:
        name = value.property
        is_asked = self.faults or name in self.draft.swaps
        if not (is_asked and (rivals := self.draft.rivals(self.box, name))):
            return Markup()
        names = {"": "Choose…"} | {other: self.box.card(other).name for other in rivals}
        question = f"Which other has “{value.value}” instead?"
        menu = select(question, names, self.draft.swaps.get(name, ""), "swap", self.component, name)
        return tag("div", menu, css="bx-wide")

    def extras(self) -> Markup:
        """What most cards never need."""
        card, parts = self.card, {}
        if card.may_rename and all(value.property != NAME for value in card.values):
            parts["rename"] = tag("label", tag("span", "Name"), self._name(), css="vk-field")
        if card.may_copy:
            adding = form(
                "The new card's name", "Add", "add", self.component, maxlength=LONGEST_NAME
            )
            how = "Name a card that we lack. It is dealt wherever this one is."
            parts["add a card"] = tag("div", remark(how), adding)
        if buttons := [*self._put_backs()]:
            parts["put back"] = row(*buttons)
        summary = ", ".join(parts).capitalize()
        return details(summary, stack(*parts.values())) * bool(parts)

    def _put_backs(self) -> Iterator[Markup]:
        for value in self.card.values:
            if value.origin == OWNER:
                is_removal = self.card.is_added and value.property == NAME
                label = "Remove this card" if is_removal else f"Put back: {value.label}"
                yield button(label, "put_back", self.component, value.property)


def _menu(label: str, choices: Mapping[str, str], now: str, action: str, *args: object) -> Markup:
    options = (tag("option", text, value=it, selected=it == now) for it, text in choices.items())
    return tag("select", *options, css="vk-input", aria_label=label, **wiring(action, args))


def _numbers(label: str, now: int, low: int, high: int, action: str, *args: object) -> Markup:
    numbers = {str(n): str(n) for n in range(low, max(high, now) + 1)}
    return _menu(label, numbers, str(now), action, *args)


def _counter(label: str, now: int, low: int, high: int, action: str, *args: object) -> Markup:
    """One tap for a neighbouring number, and two for any other."""

    def step(sign: str, to: int, name: str) -> Markup:
        is_off = not low <= to <= high
        values = {"aria_label": f"{label}: {name}", "data_repeats": True, "disabled": is_off}
        return button(sign, action, *args, to, css="vk-btn", **values)

    menu = _numbers(label, now, low, high, action, *args)
    steps = step("−", now - 1, "less"), menu, step("+", now + 1, "more")
    return tag("div", *steps, css="bx-counter")
