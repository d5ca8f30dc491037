"""The site's late writes, with this file in the place of web/worker.js and IndexedDB."""

import json

import pytest

from tests.scoring.support import TESTS
from widgets.export.bridge import Bridge, SiteApp
from widgets.ui.html import button
from widgets.ui.screen import Screen
from widgets.ui.stores import Change, MemoryStore


class Note(Screen):
    def restore(self):
        self.text = self.host.recall("note", 1, lambda record: record["text"])

    def catch_up(self, changed):
        self.restore()
        return True

    def on_write(self, text):
        self.text = text
        self.host.remember("note", 1, {"text": text})
        self.host.confirm("Saved.")

    def on_plot(self):
        import not_on_the_site  # noqa: F401

    def html(self):
        return button(f"[{self.text}]", "write")


class Tab:
    fault = ""

    def __init__(self, disk, screen=None, query="", stored=None, packs=None):
        self.disk, self.bridge = disk, Bridge(screen or Note(), packs or {})
        self.opening = {"kind": "open", "query": query, "stored": stored or {}}

    def step(self, message=None, meanwhile=lambda: None):
        self.bridge.load(json.dumps(self.disk.records))
        self.bridge.hear(json.dumps(message)) if message else self.bridge.poll()
        meanwhile()
        while text := self.bridge.unsent():
            changes = {key: Change(*change) for key, change in json.loads(text).items()}
            if not self.fault and self.disk.write(changes):
                self.bridge.written()
            else:
                self.bridge.refused(json.dumps(self.fault or self.disk.records))
        return json.loads(self.bridge.frame_text())

    def act(self, action, *args, **options):
        return self.step({"kind": "act", "path": [], "action": action, "args": args}, **options)


@pytest.fixture
def tab():
    tab = Tab(MemoryStore())
    tab.step(tab.opening)
    return tab


def test_a_write_that_loses_a_race_is_undone_and_not_called_saved(tab):
    other = Tab(tab.disk)
    other.step(other.opening)
    frame = tab.act("write", "mine", meanwhile=lambda: other.act("write", "theirs"))
    assert "[theirs]" in frame["html"] and "theirs" in tab.disk.records["note"]
    assert frame["alert"].startswith("This page was behind another tab")
    assert tab.act("write", "again")["alert"] == "Saved."


def test_a_refused_write_holds_for_the_visit_and_is_tried_again(tab):
    tab.fault = "full"
    for frame in (tab.act("write", "mine"), tab.step()):
        assert (frame["alert"], frame["problem"]) == ("", "This browser's storage is full.")
        assert "[mine]" in frame["html"] and not tab.disk.records
    assert "not available" in tab.act("nonsense")["alert"]
    assert "not available" in tab.step()["alert"]
    tab.fault = ""
    assert not tab.step()["problem"] and "mine" in tab.disk.records["note"]


@pytest.mark.parametrize("fault", ["", "blocked"])
def test_an_old_sites_records_are_let_go_only_once_they_are_stored(fault):
    stored = {"score-history": (TESTS / "saves" / "score-history-v1.json").read_text("utf-8")}
    tab = Tab(MemoryStore(), SiteApp({}), "?page=history", stored)
    tab.fault = fault
    frame = tab.step(tab.opening)
    assert "Spoils of War: 2 games" in frame["html"]
    assert [effect["do"] for effect in frame["effects"]] == ([] if fault else ["release"])


def test_a_missing_library_gets_a_plain_sentence(tab):
    expected = "This needs the library not_on_the_site, which is not available here."
    assert tab.act("plot")["alert"] == expected
