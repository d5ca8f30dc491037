"""The "What if?" page: set a situation up, have it refereed, and take it further."""

from collections.abc import Callable
from dataclasses import replace

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.packs import Pack
from vikinglib.engine.text import lookup
from vikinglib.match.sitting import PERSON
from widgets.content import pack_record
from widgets.play.practice import Practice
from widgets.table.board import feedback, feedback_area
from widgets.table.drawing import drawing_for, still_of
from widgets.ui.html import (
    Markup,
    address,
    button,
    copy_button,
    lead_in,
    link,
    panel,
    remark,
    row,
    select,
    stack,
    stand_in,
    tag,
)
from widgets.ui.ledger import digest
from widgets.ui.screen import Screen
from widgets.ui.sharing import share_panel
from widgets.ui.still import Still
from widgets.what_if.cell import exercise_cell
from widgets.what_if.editor import Editor
from widgets.what_if.hearing import Hearing
from widgets.what_if.referee import Referee, finding_html
from widgets.what_if.situation import (
    MOST_MOVES,
    VERSION,
    Situation,
    guide_for,
    read_link,
    write_link,
)

_TABS = {"set-up": "Set up", "referee": "Referee"}
_UNDO_STEPS = 200
_ADVICE = (
    "Change this example to match your table. Tap a tile, card or die to take it away. "
    "The app fills in what you leave out."
)


class WhatIf(Screen):
    """`send` takes a link's fragment to a class. Only the teacher's page gives it."""

    def __init__(self, game: str, *, send: Callable[[str], None] | None = None) -> None:
        self.game = registry.game_name(game)
        self.guide, self.ruleset = guide_for(self.game), registry.ruleset(self.game)
        self._send = send
        self.editor, self.referee = Editor(self._answer), Referee(self._add_move)
        self.practice: Practice | None = None
        self.tab = "set-up"
        self._opened = self._solution = ""
        self._earlier: list[Situation] = []
        self._linked: tuple[Situation, Pack] | None = None
        self._show(Situation(), self.ruleset.packs.standard)

    @property
    def _key(self) -> str:
        """What is done to a link's situation is kept apart from the visitor's own."""
        return f"what-if{'-link' * bool(self._linked)}:{self.game}"

    def restore(self) -> None:
        self._linked = None
        if self.host.fragment and self.host.has_pages:
            try:
                self._linked = read_link(self.game, self.host.fragment)
            except InputError as error:
                self.host.alert(str(error))
        self._recall()
        self.editor.open(self.host)
        self.referee.open(self.host)

    def _recall(self) -> None:
        start, pack = self._linked or (None, pack_record.recall(self.host, self.ruleset).pack)
        situation, self.tab = start or Situation(), "referee" if start else "set-up"
        kept = self.host.recall(
            self._key,
            VERSION,
            lambda it: (it["link"], Situation.from_data(it), lookup(it["tab"], _TABS, "tab")),
        )
        if kept and kept[0] == self._link_digest():
            _, situation, self.tab = kept
        self._earlier, self.practice = [], None
        self._show(situation, pack)

    def _link_digest(self) -> str:
        return digest(self.host.fragment) if self._linked else ""

    def catch_up(self, changed: set[str]) -> bool:
        if is_stale := bool(changed & {self._key, pack_record.record_key(self.ruleset)}):
            self._recall()
        return is_stale

    def _show(self, situation: Situation, pack: Pack) -> None:
        self.hearing = hearing = Hearing(self.guide, situation, pack)
        self.situation, self.editor.form = situation, hearing.form
        if not hearing.fault:
            self.referee.hear(hearing)

    def _keep(self) -> None:
        record = {**self.situation.to_data(), "tab": self.tab, "link": self._link_digest()}
        self.host.remember(self._key, VERSION, record)

    def _change(self, situation: Situation) -> None:
        if situation != (before := self.situation):
            self._show(situation, self.hearing.form.pack)
            self._earlier = [*self._earlier, before][-_UNDO_STEPS:]
            self._keep()

    def _answer(self, name: str, answer: object) -> None:
        self._change(Situation({**self.situation.answers, name: answer}))

    def _add_move(self, move: str) -> None:
        if len(self.hearing.heard) >= MOST_MOVES:
            raise InputError(f"A situation holds at most {MOST_MOVES} moves. Play on instead.")
        self._change(replace(self.situation, moves=(*self.hearing.heard, move)))
        if not self.hearing.is_open:
            self.host.reveal(".wi-tools")

    def on_tab(self, tab: str) -> None:
        self.tab, self.practice, self._opened = lookup(tab, _TABS, "tab"), None, ""
        self._keep()
        self.host.reveal(".wi-tools")

    def on_undo(self) -> None:
        """After a reload, only the moves are left to take back."""
        fewer = replace(self.situation, moves=self.hearing.heard[:-1])
        self._show(self._earlier.pop() if self._earlier else fewer, self.hearing.form.pack)
        self._keep()

    def on_reset(self) -> None:
        self._change(self._linked[0] if self._linked else Situation())

    @property
    def _can_go_on(self) -> bool:
        return not (self.hearing.fault or self.hearing.game.is_over)

    def on_hint(self) -> None:
        self.referee.on_hint()

    def on_practise(self) -> None:
        if self._can_go_on:
            game = self.hearing.game
            seats = [PERSON if seat == game.to_move else "normal" for seat in range(game.players)]
            self.practice = Practice(game, seats, "steady")
            self.practice.open(self.host)
            self.host.reveal(".wi-tools")

    def on_open(self, what: str) -> None:
        self._opened = "" if what == self._opened else what

    def on_solution(self, move: str) -> None:
        self._solution = move

    def _fragment(self) -> str:
        return write_link(self.game, self.hearing.form, self.hearing.heard)

    def on_send(self) -> None:
        if self._send and not self.hearing.fault:
            self._send(self._fragment())

    def children(self) -> dict[str, Screen]:
        if self.practice:
            return {"practice": self.practice}
        if self.tab == "set-up":
            return {"editor": self.editor}
        return {} if self.hearing.fault else {"referee": self.referee}

    def still(self) -> Still | None:
        return None if self.hearing.fault else still_of(self.hearing.game.view(), "What if?")

    def html(self) -> Markup:
        parts: tuple[str, ...]
        if self.practice:
            parts = (
                row(button("‹ Back to the situation", "tab", "referee"), css="wi-tools"),
                self.embed("practice"),
            )
        elif self.tab == "set-up":
            editor = (remark(_ADVICE), self.embed("editor"), self._values_note())
            parts = (self._tools(), *editor, feedback_area(self._status()))
        elif self.hearing.fault:
            parts = (self._tools(), self._status())
        else:
            parts = (self._tools(), self.embed("referee"), self._onward(), self._values_note())
        return stack(self._link_note(), *parts, css="wi-page")

    def _link_note(self) -> Markup:
        if not self._linked:
            return Markup()
        note = tag("span", lead_in("A shared situation.", "Your own stays as it is."))
        own = link("Open mine", "vk-btn", game=self.game, page="what-if")
        return panel(row(note, own, css="is-spread"), css="is-note")

    def _tools(self) -> Markup:
        tabs = (
            button(text, "tab", tab, aria_pressed=tab == self.tab) for tab, text in _TABS.items()
        )
        can_undo = bool(self._earlier or self.hearing.heard)
        other = button("Hint", "hint", disabled=not self.hearing.is_open)
        if self.tab == "set-up":
            other = button("Reset", "reset")
        undo = button("Undo", "undo", disabled=not can_undo, data_repeats=True)
        return row(row(*tabs), row(undo, other), css="is-spread wi-tools")

    def _status(self) -> Markup:
        if fault := self.hearing.fault:
            cause = tag("div", tag("b", "This cannot happen."), finding_html(fault), css="wi-fault")
            return feedback("bad", cause)
        return feedback(
            "note", "Ready.", button("Referee it ›", "tab", "referee", css="vk-btn is-main")
        )

    def _values_note(self) -> Markup:
        pack = self.hearing.form.pack
        whose = "the link’s" if self._linked else "your own"
        own = f"This uses {whose} values where there are any. " * bool(pack.own)
        ours = f" {self.guide.stand_ins} that the rulebook lacks are ours, so your box may differ."
        remedy = " Enter its values in “My box”."
        caution = stand_in() + ours + remedy * (not (self._send or self._linked))
        return remark(own, caution * bool(pack.stand_ins))

    def _onward(self) -> Markup:
        def opener(label: str, what: str) -> Markup:
            return button(label, "open", what, aria_pressed=what == self._opened)

        game, can_share = self.hearing.game, self.host.has_pages
        play = f"Play on as {self.referee.names[game.to_move or 0]}"
        offers = row(
            button("Send to the class", "send", css="vk-btn is-main") * bool(self._send),
            button(play, "practise") * self._can_go_on,
            opener("Share", "link") * can_share,
            opener("Make an exercise", "cell") * self._can_go_on,
        )
        opened = Markup()
        if self._opened == "link" and can_share:
            target = address(self._fragment(), game=self.game, page="what-if")
            holds = remark("The link holds all that was entered here, for every player.")
            opened = holds + share_panel(self.host, target)
        elif self._opened == "cell" and self._can_go_on:
            opened = self._cell()
        shown = stack(opened, data_panel=True, data_key=self._opened) * bool(opened)
        return panel(offers, shown, css="vk-stack wi-onward") * (self._can_go_on or can_share)

    def _cell(self) -> Markup:
        view = self.hearing.game.view(self.hearing.game.to_move)
        moves = {move: drawing_for(self.game).describe(view, move) for move in view.moves}
        solution = self._solution if self._solution in moves else view.moves[0]
        cell = exercise_cell(self.hearing, solution)
        copy = copy_button("Copy the cell", cell, "The cell is copied.", "vk-btn is-main")
        menu = select("The right move", moves, solution, "solution")
        return menu + tag("pre", cell, css="wi-cell") + row(copy)
