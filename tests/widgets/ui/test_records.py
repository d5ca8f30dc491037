"""What every page relies on: records that are confirmed, shared by tabs, and never lost."""

import json

import pytest

from tests.support.visitor import Visitor
from widgets.ui.disk import DiskStore, data_folder
from widgets.ui.html import button
from widgets.ui.screen import Screen

PROFILE = "ab" * 16


def record(*words, version=1):
    return json.dumps({"version": version, "words": words})


class Notes(Screen):
    newest = 1

    def restore(self):
        def merge(one, other):
            return {"words": one["words"] + other["words"]}

        self.words = self.host.recall("notes", self.newest, lambda r: [*r["words"]], merge) or []

    def catch_up(self, changed):
        self.restore()
        return "notes" in changed

    def file(self):
        return "notes.txt", " ".join(self.words)

    def html(self):
        return " ".join(sorted(self.words)) + button("", "add")

    def on_add(self, word):
        self.words += [word] * (word not in self.words)
        self.host.remember("notes", 1, {"words": self.words})
        self.host.confirm("Saved.")


def add(visitor, word):
    visitor.use(visitor.controls("add")[0], word)


def on_disk(profile=PROFILE):
    return Visitor(Notes, store=DiskStore(profile))


def test_an_older_tab_catches_up_and_its_tap_changes_nothing():
    first, second = on_disk(), on_disk()
    add(first, "axe")
    add(second, "bow")
    assert second.text == "axe" and "behind another tab" in second.alert
    add(second, "bow")
    first.poll()
    assert first.text == second.text == on_disk().text == "axe bow"


def test_a_tap_that_crosses_a_catching_up_changes_nothing():
    first, second = on_disk(), on_disk()
    add(first, "axe")
    second.session.poll()  # its frame has not reached the browser
    add(second, "bow")
    assert on_disk().text == "axe"


def test_of_two_writes_at_once_the_later_is_undone(monkeypatch):
    first, second = on_disk(), on_disk()
    on_add = second.screen.on_add
    monkeypatch.setattr(second.screen, "on_add", lambda word: (add(first, "axe"), on_add(word)))
    add(second, "bow")
    assert second.text == on_disk().text == "axe" and "Saved" not in second.alert


def test_nothing_is_called_saved_until_it_is_written():
    visitor = Visitor(Notes)
    visitor.store.fault = "The disk is full."
    for _ in range(2):
        add(visitor, "axe")
        assert (visitor.text, visitor.alert, visitor.problem) == ("axe", "", "The disk is full.")
    visitor.take_file()
    assert visitor.downloads == {"notes.txt": "axe"}
    visitor.store.fault = ""
    visitor.poll()
    assert visitor.problem == "" and visitor.another_tab().text == "axe"


def test_unsaved_work_survives_another_tabs_write():
    first = Visitor(Notes)
    first.store.fault = "The disk is full."
    add(first, "axe")
    first.store.fault = ""
    add(first.another_tab(), "bow")
    first.poll()
    assert first.another_tab().text == "axe bow"


def test_what_cannot_be_read_stays_whole_and_returns_once_it_can(monkeypatch):
    visitor = Visitor(Notes, stored={"notes": record("axe", version=2)})
    assert "newer vikinglib" in visitor.alert
    visitor.stored["notes"] = record("bow", version=2)
    visitor.reload()
    add(visitor, "cup")
    visitor.reload()
    assert (visitor.text, visitor.alert) == ("cup", "")
    monkeypatch.setattr(Notes, "newest", 2)
    visitor.reload()
    assert visitor.text == "axe bow cup" and list(visitor.stored) == ["notes"]


def test_a_record_that_release_1_set_aside_returns():
    assert Visitor(Notes, stored={"unreadable:notes": record("axe")}).text == "axe"


def test_records_left_in_a_browser_move_in_once_and_only_leave_it_when_written():
    visitor = Visitor(Notes, stored={"notes": record("axe")})
    visitor.store.fault = "The disk is full."
    visitor.in_browser["notes"] = record("bow")
    visitor.reload()
    assert visitor.in_browser
    visitor.store.fault = ""
    for _ in range(2):
        visitor.in_browser["notes"] = record("bow")
        visitor.reload()
        assert visitor.text == "axe bow" and not visitor.in_browser


def test_each_browser_has_records_of_its_own_unless_an_account_is_named(monkeypatch):
    add(on_disk(), "axe")
    assert on_disk("cd" * 16).text == ""
    monkeypatch.setenv("VIKINGS_PROFILE", "account")
    add(on_disk(), "bow")
    assert on_disk("cd" * 16).text == "bow"


@pytest.mark.parametrize("profile", ["", "../" + PROFILE, PROFILE + "\n"])
def test_a_browser_with_no_profile_is_told_so(profile):
    add(visitor := on_disk(profile), "axe")
    assert "blocks cookies" in visitor.problem and not data_folder().exists()


def test_a_damaged_file_is_named_and_kept():
    path = DiskStore(PROFILE).path
    path.parent.mkdir(parents=True)
    path.write_bytes(b"runes" * 1000)
    add(visitor := on_disk(), "axe")
    assert str(path) in visitor.problem and path.read_bytes() == b"runes" * 1000
    path.rename(path.with_suffix(".damaged"))
    visitor.poll()
    assert visitor.problem == "" and on_disk().text == "axe"


def test_the_date_is_the_visitors():
    visitor = Visitor(Notes)
    visitor.clock = "2026-03-01T19:30:00.000-08:00"
    add(visitor, "axe")
    assert f"{visitor.screen.host.now():%Y-%m-%d %H}" == "2026-03-01 19"
