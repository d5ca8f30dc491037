"""The "My box" page: the list of an owner's cards, and one card at a time to correct or confirm."""

from collections import Counter
from dataclasses import replace

from vikinglib import registry
from vikinglib.engine.box import Box, BoxCard
from vikinglib.engine.errors import InputError
from vikinglib.engine.fields import LONGEST_NAME
from vikinglib.engine.packs import NAME, Pack, added_id
from vikinglib.engine.tables import MAX_CELL
from vikinglib.engine.text import key, lookup, unknown
from widgets.box.card import CardForm
from widgets.box.draft import Draft
from widgets.box.inventory import Inventory
from widgets.content.packs import PackShelf
from widgets.ui.html import (
    Markup,
    button,
    classes,
    field,
    link,
    panel,
    progress,
    remark,
    row,
    stack,
    tag,
    unseen,
)

_MAIN = "vk-btn is-main"
_FEW_CARDS = 20


class MyBox(PackShelf):
    """Edits the stored pack that new games use. `box.pack` is that pack, once it is shown."""

    def __init__(self, game: str) -> None:
        super().__init__(registry.ruleset(game))
        self._open = self._last = self._filter = ""
        self._drafts: dict[str, Draft] = {}

    @property
    def _box(self) -> Box:
        return Box(self.ruleset, self.pack)

    @property
    def _inventory(self) -> Inventory:
        return Inventory(self.ruleset, self.record)

    def restore(self) -> None:
        super().restore()
        known = self.pack.by_component  # Undo, or another tab, may have removed an added card
        self._drafts = {name: draft for name, draft in self._drafts.items() if name in known}
        if self._open not in known:
            self._open = ""

    def _draft(self, component: str) -> Draft:
        self._box.card(component)
        return self._drafts.setdefault(component, Draft(component))

    def html(self) -> Markup:
        inventory = self._inventory
        if self.proposal:
            body = self.preview(self.proposal)
        else:
            body = self._card(inventory) if self._open else self._list(inventory)
        return stack(body, css="vk-narrow bx-page")

    def _progress(self, inventory: Inventory) -> Markup:
        total = len(inventory.to_check)
        done = total - len(inventory.left)
        words = f"{done} of {total} checked"
        return tag("div", tag("b", words), progress(done, total, words), css="bx-progress")

    def _card(self, inventory: Inventory) -> Markup:
        draft = self._draft(self._open)
        form, label = CardForm(self._box, draft), "Next"
        if draft.values or form.card.stand_ins:
            label = "Save this card" if draft.values else "Mine is the same"
        actions = tag(
            "div",
            button("Cancel", "revert", self._open)
            if draft.values
            else button("Undo", "undo", disabled=not self.record.earlier),
            button("Skip", "skip", self._open) * (label != "Next"),
            button(label, "confirm", self._open, css=_MAIN),
            css="bx-actions",
        )
        top = tag(
            "div",
            button("‹ All", "list", aria_label="All cards"),
            self._progress(inventory),
            css="bx-top",
        )
        card = stack(form.html(), form.extras(), data_key=self._open)
        return stack(top, card, actions, css="bx-checking", data_key="card")

    def _list(self, inventory: Inventory) -> Markup:
        expansions = (
            button(name, "own", name, aria_pressed=name in inventory.owned)
            for name in inventory.expansions
        )
        owning = tag("div", remark("Which expansions do you own?"), row(*expansions))
        if inventory.left:
            onward = button("Carry on" if self.pack.own else "Start checking", "start", css=_MAIN)
        else:
            onward = link("Play", _MAIN, game=self.ruleset.name, page="play") * self.host.has_pages
        head = panel(
            tag("h2", "My box"),
            tag(
                "p",
                "Where the rulebook does not print a value, we invented a stand-in. Hold your "
                "cards and tiles beside ours, and correct or confirm each. New games use your "
                "values. A game in progress keeps its own.",
            ),
            stack(
                owning * bool(inventory.expansions),
                self._progress(inventory),
                tag("div", inventory.standing(), role="status"),
                row(onward, self.undo_button()),
                remark(_order(inventory)) * bool(inventory.left),
            ),
        )
        files = panel(tag("h3", "As one file, for a friend or a class"), self.file_tools())
        return stack(head, self._groups(inventory), files, data_key="list")

    def _groups(self, inventory: Inventory) -> Markup:
        groups: dict[str, list[Markup]] = {}
        for card in inventory.cards:
            if key(self._filter) in key(card.name + card.group):
                groups.setdefault(card.group, []).append(self._chip(card))
        finder = field(
            "filter",
            value=self._filter,
            type="search",
            aria_label="Find a card",
            placeholder="Find a card",
            maxlength=LONGEST_NAME,
        )
        lists = (tag("div", tag("h3", name), row(*chips)) for name, chips in groups.items())
        notes = ["✓ marks those with no stand-in." if groups else "No card has that name."]
        if any(card.may_copy for card in inventory.cards):
            notes.append("To add a card that we lack, open one of the same kind.")
        return panel(
            finder * (len(inventory.cards) > _FEW_CARDS),
            remark(" ".join(notes)),
            *lists,
            css="vk-stack bx-groups",
        )

    def _chip(self, card: BoxCard) -> Markup:
        draft = self._drafts.get(card.component)
        is_done = not card.stand_ins
        mark = tag("span", "✓", aria_hidden=True) + unseen(", no stand-in") if is_done else ""
        if draft and draft.values:
            mark = tag("small", "not saved yet", css="bx-changed")
        css = classes("vk-btn", is_done=is_done)
        return button(card.name + mark, "card", card.component, css=css)

    def _show(self, component: str) -> None:
        self._last, self._open = component or self._open, component
        self.host.reveal(".bx-top" if component else ".bx-page h2")

    def on_own(self, name: str) -> None:
        inventory = self._inventory
        owned = {*inventory.owned} ^ {lookup(name, inventory.expansions, "expansion")}
        self.keep(replace(self.record, expansions=sorted(owned)))

    def on_filter(self, text: str) -> None:
        self._filter = text[:LONGEST_NAME]

    def on_start(self) -> None:
        is_unfinished = self._last in self.pack.stand_ins and any(
            card.component == self._last for card in self._inventory.cards
        )
        self._show(self._last if is_unfinished else self._inventory.after(self._last))

    def on_list(self) -> None:
        self._show("")

    def on_card(self, component: str) -> None:
        self._show(self._box.card(component).component)

    def on_skip(self, component: str) -> None:
        self._show(self._inventory.after(component))

    def on_set(self, component: str, property: str, text: str) -> None:
        self._draft(component).set(self._box, property, text[:MAX_CELL])

    def on_word(
        self, component: str, property: str, side: str, place: str, n: str, word: str
    ) -> None:
        self.on_amount(component, property, side, place, word, n)

    def on_amount(
        self, component: str, property: str, side: str, place: str, word: str, n: str
    ) -> None:
        self._draft(component).set_term(self._box, property, (side, place), word, n)

    def on_swap(self, component: str, property: str, other: str) -> None:
        draft = self._draft(component)
        if other and other not in (rivals := draft.rivals(self._box, property)):
            raise unknown(other, rivals, "card")
        draft.swaps.pop(property, None)
        if other:
            draft.swaps[property] = other

    def on_revert(self, component: str) -> None:
        self._drafts.pop(component, None)

    def on_confirm(self, component: str) -> None:
        box, draft = self._box, self._draft(component)
        if faults := draft.tried(box)[1]:
            raise InputError(f"Not saved. {' '.join(faults)}")
        same = {
            (component, name): draft.saved(box, name)
            for name in self.pack.stand_ins.get(component, ())
        }
        if changes := same | draft.changes(box):
            self._save(box.set_all(changes).pack)
        self.on_revert(component)
        self.on_skip(component)

    def on_add(self, like: str, name: str) -> None:
        self._save(self._box.add(name, like).pack)
        self._show(added_id(name))
        self.host.confirm(f"Added {self.pack.word(self._open, NAME)}. Now give it its values.")

    def on_undo(self) -> None:
        before = set(self.pack.own)
        super().on_undo()
        changed = Counter(entry.component for entry in before ^ set(self.pack.own))
        cards = [name for name, _ in changed.most_common() if name in self.pack.by_component]
        if self._open and cards:
            self._show(cards[0])

    def _save(self, pack: Pack) -> None:
        self.keep(self.record.changed_to(pack))


def _order(inventory: Inventory) -> str:
    first = "The base game comes first, then each expansion. " * bool(inventory.owned)
    return f"{first}Whatever has more copies in play, by our count, comes earlier."
