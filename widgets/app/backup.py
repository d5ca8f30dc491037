"""The backup page, and the file that holds all of a visitor's records."""

import json
from collections.abc import Mapping

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import parse_json
from widgets.app import merging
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


class Backup(Screen):
    def __init__(self) -> None:
        self.account: list[str] = []

    def file(self) -> tuple[str, str]:
        date = self.host.now().date().isoformat()
        return f"vikings-backup-{date}.json", to_text(merging.belongings(self.host), date)

    def on_download(self) -> None:
        if not merging.belongings(self.host):
            raise InputError("There is nothing to back up yet.")
        self.host.download(*self.file())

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
                row(button("Download a backup", "download", css="vk-btn is-main")),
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
