"""An owner's component pack: download it, type in the printed values, upload it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from vikinglib.engine.box import Box
from vikinglib.engine.errors import InputError
from vikinglib.engine.pack_edits import PackError
from vikinglib.engine.packs import OWNER, STAND_IN, Entry, Pack
from vikinglib.engine.ruleset import Ruleset
from vikinglib.engine.tables import Table
from vikinglib.engine.text import counted
from widgets.content import pack_record
from widgets.content.pack_record import PackRecord, joined, pack_of
from widgets.ui.host import Host
from widgets.ui.html import (
    Markup,
    button,
    link,
    panel,
    row,
    stack,
    stand_in,
    tag,
    upload,
    uploaded,
)
from widgets.ui.screen import Screen

_HOW = Markup(
    "The pack is one file with all your values. To edit it in a spreadsheet, type the values "
    "from your box, save it and upload it. Where ours is already right, write <b>owner</b> "
    "as its origin. An upload adds to the values that you entered before."
)


def stored_pack(host: Host, ruleset: Ruleset[Any, Any]) -> Pack:
    """The pack that this visitor plays with."""
    return pack_record.recall(host, ruleset).pack


def box_link(game: str) -> Markup:
    return link("Open My box", "vk-btn", game=game, page="box")


@dataclass(frozen=True)
class _Proposal:
    """A change that waits for Apply. It is worked out afresh if another tab changes the pack."""

    heading: str
    change: Callable[[Pack], Pack]
    is_other_copy: bool = False


class PackShelf(Screen):
    def __init__(
        self,
        ruleset: Ruleset[Any, Any],
        stand_ins: Callable[[Box], Sequence[Entry]] = Box.stand_ins,
    ) -> None:
        """`stand_ins` finds those of the set-up being chosen."""
        self.stand_ins = stand_ins
        self.faults: Sequence[str] = ()
        self.ruleset, self.packs = ruleset, ruleset.packs
        self.record = PackRecord(self.packs.standard)
        self.proposal: _Proposal | None = None
        self.proposed = self.pack

    @property
    def pack(self) -> Pack:
        return self.record.pack

    def restore(self) -> None:
        self.record = pack_record.recall(self.host, self.ruleset)
        waiting, self.proposal = self.proposal, None
        try:
            if waiting and not waiting.is_other_copy:
                self._propose(waiting)
            elif self.record.disputed:
                other = self.record.disputed[0]
                heading = "Another copy of your pack has other values"
                self._propose(_Proposal(heading, lambda p: joined(self.packs, p, other), True))
        except InputError as error:
            self.host.alert(str(error))

    def catch_up(self, changed: set[str]) -> bool:
        if pack_record.record_key(self.ruleset) not in changed:
            return False
        self.restore()
        return True

    def file(self) -> tuple[str, Table] | None:
        return self._file() if self.pack.own else None

    def _file(self, kind: str = "csv") -> tuple[str, Table]:
        return f"{self.ruleset.name}-pack.{kind}", self.pack.to_table()

    def html(self) -> Markup:
        tools = stack(self.file_tools(), row(self.undo_button()))
        return self._headed(self.preview(self.proposal) if self.proposal else tools)

    def signpost(self) -> Markup:
        """In place of `html`, where the page "My box" is a link away."""
        waiting = " Another copy of your values is waiting there." * bool(self.record.disputed)
        return self._headed(row(box_link(self.ruleset.name), waiting))

    def _headed(self, body: Markup) -> Markup:
        own = len(self.pack.own)
        status = f"New games use {counted(own, 'value')} of yours. " if own else ""
        if invented := len(self.stand_ins(Box(self.ruleset, self.pack))):
            status += f"Stand-ins in this set-up, which the rulebook does not print: {invented}."
        else:
            status += "There are no stand-ins in this set-up."
        heading = tag("h3", "Own the game? Play with its printed values")
        return panel(heading, tag("p", status, role="status"), body)

    def undo_button(self) -> Markup:
        return button("Undo the last change", "undo") * bool(self.record.earlier)

    def file_tools(self) -> Markup:
        buttons = row(
            button("Download the pack", "download"),
            button("Download it for Excel", "download", "xlsx"),
            upload("Upload a pack", "upload", ".xlsx,.csv,.tsv,.txt"),
            button("Use the standard pack", "reset") if self.pack.own else "",
        )
        how = tag("div", _HOW, css="vk-soft")
        faults = tag("ul", *(tag("li", line) for line in self.faults), css="pk-faults")
        return stack(how, buttons, faults * bool(self.faults), data_key="tools")

    def preview(self, proposal: _Proposal) -> Markup:
        changes = _changes(self.pack, self.proposed)
        changes.sort(
            key=lambda it: bool(it[1] and it[2] and it[1].value == it[2].value)
        )  # confirmations last
        summary = f"{counted(len(changes), 'value')} would change."
        if kept := len(set(self.pack.own) & set(self.proposed.own)):
            summary += f" {counted(kept, 'value')} of yours would stay."
        table = _table(("Old", "New"), ((it, _value(old), _value(new)) for it, old, new in changes))
        return panel(
            tag("h4", proposal.heading),
            tag("p", summary),
            tag("div", table, css="pk-changes", tabindex=0, role="group", aria_label="Changes"),
            row(
                button("Apply", "apply", css="vk-btn is-main"),
                button("Discard that copy" if proposal.is_other_copy else "Cancel", "cancel"),
            ),
            css="is-note pk-preview",
            data_key="preview",
        )

    def on_download(self, kind: str = "csv") -> None:
        self.host.download(*self._file(kind))

    def on_upload(self, file: str) -> None:
        data, self.faults = uploaded(file), ()
        try:
            self._propose(_Proposal("Apply this file?", lambda pack: self.packs.merged(pack, data)))
        except PackError as error:
            if len(error.lines) == 1:
                raise
            self.faults = error.lines
            self.host.alert("Nothing has changed: this file has the errors listed.")
            self.host.reveal(".pk-faults")
            return
        if _changes(self.pack, self.proposed):
            self.host.reveal(".pk-preview")
        else:
            self.proposal = None
            self.host.alert("This file changes nothing: it has no new value of yours.")

    def on_put_back(self, component: str, property: str) -> None:
        heading = "These values can only go back together"
        self._propose(_Proposal(heading, lambda p: self.packs.without(p, component, property)))
        if len(_changes(self.pack, self.proposed)) > 1:
            self.host.reveal(".pk-preview")
        else:
            self.on_apply()

    def on_apply(self) -> None:
        if self.proposal:
            count = len(_changes(self.pack, self.proposed))
            self.keep(self._answered().changed_to(self.proposed))
            self.host.confirm(f"Changed {counted(count, 'value')}, for new games.")

    def on_cancel(self) -> None:
        if self.proposal and self.proposal.is_other_copy:
            self.keep(self._answered())
        else:
            self.proposal = None
            self.restore()

    def on_reset(self) -> None:
        self.keep(self.record.changed_to(self.packs.standard))
        self.host.confirm("Back to the standard pack. Undo brings your values back.")

    def on_undo(self) -> None:
        if self.record.earlier:
            *earlier, last = self.record.earlier
            pack = pack_of(self.packs, last)
            count = len(_changes(self.pack, pack))
            self.keep(replace(self.record, pack=pack, earlier=earlier))
            self.host.confirm(f"Undid the change to {counted(count, 'value')}.")

    def _propose(self, proposal: _Proposal) -> None:
        self.proposed, self.proposal = proposal.change(self.pack), proposal

    def _answered(self) -> PackRecord:
        """The record, less the other copy that the preview asks about."""
        if self.proposal and self.proposal.is_other_copy:
            return replace(self.record, disputed=self.record.disputed[1:])
        return self.record

    def keep(self, record: PackRecord) -> None:
        pack_record.remember(self.host, self.ruleset, record)
        self.proposal, self.faults = None, ()
        self.restore()


def _changes(old: Pack, new: Pack) -> list[tuple[Entry, Entry | None, Entry | None]]:
    """Each value that differs: its row, then as it was and as it would be, if it is there."""
    return [
        (entry, was, now)
        for place, entry in (old.entries | new.entries).items()
        if (was := old.entries.get(place)) != (now := new.entries.get(place))
    ]


def _value(entry: Entry | None) -> Markup:
    if entry is None:
        return tag("small", "none")
    origin = "yours" if entry.origin == OWNER else entry.origin
    return f"{entry.value} " + (stand_in() if origin == STAND_IN else tag("small", origin))


def _table(columns: tuple[str, str], rows: Iterable[tuple[Entry, str, str]]) -> Markup:
    head = (tag("th", name, scope="col") for name in ("Component", *columns))
    body = (
        tag(
            "tr",
            tag("th", entry.component, " ", tag("small", entry.property), scope="row"),
            tag("td", first),
            tag("td", second),
        )
        for entry, first, second in rows
    )
    return tag("table", tag("thead", tag("tr", *head)), tag("tbody", *body), css="pk-table")
