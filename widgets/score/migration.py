"""Release 0.1 kept one draft a game, and a history without sheets. Each game gets a record."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from vikinglib import registry
from widgets.score import records
from widgets.score.draft import Draft, state_text
from widgets.score.editor import editor
from widgets.score.records import Record
from widgets.score.undo import read_step, step_back
from widgets.ui.host import Host


class _Moment(NamedTuple):
    """A state that the draft has been in."""

    id: str
    state: dict[str, Any]
    seat: int


def migrate(host: Host) -> None:
    host.migrate("score-history", 1, partial(_take_history, host))
    for game in registry.GAMES:
        host.migrate(f"score:{game}", 1, partial(_take_draft, host, game))


def _take_history(host: Host, data: dict[str, Any]) -> None:
    entries = [
        records.read({**entry, "order": n, "is_finished": True})
        for n, entry in enumerate(data["games"])
    ]
    for entry in entries:
        _add(host, entry, [entry.id, entry.date, entry.totals, entry.winners])


def _take_draft(host: Host, game: str, data: dict[str, Any]) -> None:
    """Its undo steps reach back through each Clear, Rematch and upload, to other games' sheets."""
    runs = [list(run) for _, run in groupby(_moments(data), lambda moment: moment.id)]
    drafts = [_draft(host, game, run) for run in runs]
    drafts[-1].pad = data["pad"] and (str(data["pad"][0]), str(data["pad"][1]))
    blank, kept = Draft.new(host, game, editor(game).blank()), None
    for draft in drafts:
        is_last = draft is drafts[-1]
        if draft.is_started or draft.can_undo or (is_last and (kept or draft.text != blank.text)):
            record = replace(draft.record, previous=kept.id if kept else "")
            kept = _add(host, record, [record.id, record.state])
    if kept and not records.bookmarked(host, game):
        records.bookmark(host, kept)


def _moments(data: dict[str, Any]) -> list[_Moment]:
    """Oldest first."""

    def moment(text: str, seat: int) -> _Moment:
        state = json.loads(text)
        return _Moment(str(state["id"]), {f: state[f] for f in ("typed", "sheet")}, max(0, seat))

    text, steps = data["state"], [read_step(step) for step in data["undo"]]
    moments = [moment(text, int(data["seat"]))]
    with suppress(ValueError, LookupError, TypeError):  # the release could not undo past it either
        for step in reversed(steps):
            text = step.undone(text)
            moments.append(moment(text, step.seat))
    return moments[::-1]


def _draft(host: Host, game: str, run: list[_Moment]) -> Draft:
    steps = [step_back(state_text(a.state), state_text(b.state), a.seat) for a, b in pairwise(run)]
    id, state, seat = run[-1]
    return Draft.new(host, game, state["sheet"], id=id, state=state, seat=seat, undo=steps)


def _add(host: Host, record: Record, content: object) -> Record:
    """Store a sheet or a history's entry, as one record with its other half if they agree."""
    source = records.fingerprint(content)
    record, held = replace(record, sources=[source]), records.find(host, record.key)
    if held and source in held.sources:
        return held
    if held and held.totals == record.totals and bool(held.state) != bool(record.state):
        sheet, entry = (held, record) if held.state else (record, held)
        sources = [*held.sources, source]
        record = replace(
            sheet, date=entry.date, order=entry.order, is_finished=True, sources=sources
        )
    elif held:
        # A correction, or the next game tapped over the last: only the players know which.
        if other := records.find(host, records.key(record.game, source)):
            return other
        record = replace(record, id=source, twin=held.id)
    records.store(host, record)
    return record
