"""The backup page, and the file that holds all of a visitor's records."""

import json
from collections.abc import Iterator, Mapping

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import counted, parse_json
from vikinglib.match.sitting import PERSON
from widgets.app import merging
from widgets.play.kept import KeptGames
from widgets.play.labels import OVER
from widgets.ui.host import Host
from widgets.ui.html import (
    LARGEST_UPLOAD,
    Markup,
    bullets,
    button,
    panel,
    remark,
    row,
    stack,
    tag,
    upload,
    uploaded,
)
from widgets.ui.ledger import home_of
from widgets.ui.links import deflated, inflated
from widgets.ui.screen import Screen

_FORMAT, _VERSION = "vikinglib-backup", 1
_MOST_RECORDS, _MOST_BYTES = 5000, 50_000_000
_LIMITS = (
    f"A backup holds up to {_MOST_RECORDS:,} records and {_MOST_BYTES // 10**6} MB, "
    f"packed into a file of up to {LARGEST_UPLOAD // 10**6} MB."
)
_DAMAGED = "This backup is cut short or damaged."


def to_text(records: Mapping[str, str], date: str) -> str:
    text = json.dumps(
        {"format": _FORMAT, "version": _VERSION, "date": date, "records": deflated(records)}
    )
    is_too_large = len(text) > LARGEST_UPLOAD or len(json.dumps(records)) > _MOST_BYTES
    if is_too_large or len(records) > _MOST_RECORDS:
        raise InputError(f"There is too much for one file. {_LIMITS} Delete some games first.")
    return text


def from_file(file: bytes) -> dict[str, str]:
    data = parse_json(file.decode("utf-8-sig", errors="replace"), "backup")
    if not isinstance(data, dict) or data.get("format") != _FORMAT:
        raise InputError("This is not a vikinglib backup.")
    if type(data.get("version")) is int and data["version"] > _VERSION:
        raise InputError("This backup is from a newer vikinglib. Upgrade to open it.")
    too_large = InputError(f"This backup is too large. {_LIMITS}")
    try:
        records = inflated(str(data.get("records")), _MOST_BYTES)
    except OverflowError:
        raise too_large from None
    except ValueError as error:
        raise InputError(_DAMAGED) from error
    if not isinstance(records, dict) or not all(isinstance(t, str) for t in records.values()):
        raise InputError(_DAMAGED)
    if len(records) > _MOST_RECORDS:
        raise too_large
    return {_storable(key): _storable(text) for key, text in records.items()}


def _storable(text: str) -> str:
    """SQLite refuses half of a surrogate pair."""
    return text.encode(errors="backslashreplace").decode()


def _games_between_people(host: Host) -> Iterator[str]:
    """The keys of those that still have secrets."""
    for name in registry.GAMES:
        games = KeptGames(host, name)
        for kept in games.all() if registry.ruleset(name).has_secrets else ():
            if kept.seats.count(PERSON) > 1 and not kept.status.startswith(OVER):
                yield games.key(kept.id)


class Backup(Screen):
    def __init__(self) -> None:
        self.account: list[str] = []
        self._asking_about = 0

    def on_download(self, secrets: str = "ask") -> None:
        records, shared = merging.belongings(self.host), set(_games_between_people(self.host))
        self._asking_about = len(shared) if secrets not in ("agreed", "without") else 0
        if self._asking_about:
            return
        if secrets == "without":
            records = {key: text for key, text in records.items() if home_of(key) not in shared}
        if not records:
            raise InputError("There is nothing to back up yet.")
        date = self.host.now().date().isoformat()
        self.host.download(f"vikings-backup-{date}.json", to_text(records, date))

    def _download_controls(self) -> Markup:
        if not self._asking_about:
            return row(button("Download a backup", "download", css="vk-btn is-main"))
        games = counted(self._asking_about, "unfinished game")
        why = f"The file would hold everyone’s secrets in {games} between several people."
        answers = row(
            button("The players all agree", "download", "agreed"),
            button("Back up the rest", "download", "without"),
        )
        return panel(tag("p", why), answers, css="is-note", data_panel=True)

    def on_restore(self, file: str) -> None:
        self.account = []
        self.account = merging.merge(self.host, from_file(uploaded(file)))
        self.host.reveal(".vk-restored")

    def html(self) -> Markup:
        heading = "Read from the file, but not saved" if self.host.problem else "What came in"
        account = panel(tag("h2", heading), bullets(self.account), css="is-note vk-restored")
        return stack(
            tag("h1", "Back up and restore"),
            panel(
                tag("p", "One file holds your progress, games, score sheets, history and packs."),
                self._download_controls(),
                remark(
                    "Keep one: a browser can lose your work. Safari clears a site’s storage after "
                    "seven days without a visit. Games in progress go in with their secrets."
                ),
                css="vk-stack",
            ),
            panel(
                tag(
                    "p", "Restoring adds a backup to what is here, on any device. Nothing is lost."
                ),
                row(upload("Restore a backup", "restore", ".json", LARGEST_UPLOAD)),
                remark(_LIMITS),
                css="vk-stack",
            ),
            account * bool(self.account),
            css="vk-narrow",
        )
