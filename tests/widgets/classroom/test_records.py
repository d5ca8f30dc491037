"""The class records are one whole file, and each failure of it has a plain cause."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.classroom import Room
from tests.support.servers import ROOT
from vikinglib import InputError
from widgets.classroom import database
from widgets.classroom.records import Records
from widgets.ui.disk import data_folder

PAGE = 4096


@pytest.fixture
def path():
    data_folder().mkdir()
    return data_folder() / "classes.sqlite"


def nicknames(path):
    with closing(Records(path)) as records:
        return [pupil.nickname for pupil in records.pupils(records.current().id)]


def leave_a_released_file(path, elsewhere, settled=False):
    """As the release's server left it: with its content in the write-ahead log."""
    with closing(sqlite3.connect(elsewhere / path.name, isolation_level=None)) as old:
        old.execute("PRAGMA journal_mode = WAL")
        old.executescript((ROOT / "tests/saves/classes-v1.sql").read_text("utf-8"))
        if settled:
            old.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            old.execute("UPDATE classes SET started = 'later'")
        for file in elsewhere.glob(f"{path.name}*"):
            shutil.copy(file, path.parent)


def test_the_one_file_holds_everything_while_the_class_runs(path, tmp_path):
    Room().admit("Åse").press("move", "a1")
    assert list(path.parent.iterdir()) == [path]
    assert nicknames(shutil.copy(path, tmp_path / "backup.sqlite")) == ["Åse"]


def test_a_released_file_is_folded_into_one(path, tmp_path):
    leave_a_released_file(path, tmp_path)
    assert path.stat().st_size == PAGE and "Åse 1/30" in Room().teacher.text
    assert list(path.parent.iterdir()) == [path]


def test_the_log_of_a_deleted_released_file_goes_too(path, tmp_path):
    leave_a_released_file(path, tmp_path)
    path.unlink()
    assert nicknames(path) == []
    assert not any("Åse".encode() in file.read_bytes() for file in path.parent.iterdir())


def zero(data, page):
    return data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


def test_any_zeroed_page_is_named_at_start_and_the_file_is_kept(path):
    room = Room()
    host = room.admit("Åse").session.host
    host.remember("long", 1, {"text": "x" * 3 * PAGE})
    room.a_second_passes()
    whole = path.read_bytes()
    assert b"x" * 4000 in whole
    for page in range(len(whole) // PAGE):
        path.write_bytes(zero(whole, page))
        with pytest.raises(InputError, match=r"classes\.sqlite.*damaged"):
            Records()
        assert path.read_bytes() == zero(whole, page)


def test_a_damaged_released_file_is_kept_with_its_log(path, tmp_path):
    leave_a_released_file(path, tmp_path, settled=True)
    path.write_bytes(zero(path.read_bytes(), 6))
    files = {file: file.read_bytes() for file in (path, path.with_name(f"{path.name}-wal"))}
    with pytest.raises(InputError, match="damaged"):
        Records()
    assert files == {file: file.read_bytes() for file in files}


def test_a_locked_file_is_named_and_the_work_is_written_afterwards(path, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE_SECONDS", 0)
    room = Room()
    pupil = room.admit("Åse")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        pupil.press("move", "a1")
        room.teacher.reload()
        assert "locked" in pupil.problem and pupil.offers_file and "locked" in room.teacher.alert
    room.a_second_passes()
    assert not pupil.problem and "Åse 1/30" in room.teacher.text


def test_a_full_disk_is_named(monkeypatch):
    connect = sqlite3.connect

    def cramped(*args, **options):
        connection = connect(*args, **options)
        connection.execute("PRAGMA max_page_count = 1")  # no page more than it has
        return connection

    room = Room()
    monkeypatch.setattr(sqlite3, "connect", cramped)
    pupil = room.admit("Åse")
    pupil.session.host.remember("long", 1, {"text": "x" * 3 * PAGE})
    pupil.press("move", "a1")
    assert "The disk is full." in pupil.problem and pupil.offers_file


def test_a_file_removed_under_a_running_class_is_named_and_not_made_again(path):
    room = Room()
    pupil = room.admit("Åse")
    path.unlink()
    pupil.press("move", "a1")
    room.teacher.click("Send everyone there")
    assert "removed" in pupil.problem and "removed" in room.teacher.alert
    pupil.reload()
    assert "removed" in pupil.alert and not path.exists()


def test_a_pupil_of_a_deleted_class_is_told_and_does_not_follow_the_next():
    room = Room()
    pupil = room.admit("Åse")
    pupil.press("move", "a1")
    room.records.delete_class(room.records.current().id)
    room.teacher.click("Send everyone to play")
    room.a_second_passes()
    assert "deleted" in pupil.problem and pupil.offers_file and "page=learn" in pupil.query


def test_one_browser_joining_twice_at_once_is_one_pupil(path):
    records = Records()
    code = records.current().code

    def join(nickname):
        with closing(Records(prepare=False)) as own:
            return own.join(code, nickname, "its-token")

    with ThreadPoolExecutor() as pool:
        assert set(pool.map(join, ["Åse"] * 4)) == {"its-token"}
    assert join("Bo") == join("Bo") != "its-token"
    assert nicknames(path) == ["Åse", "Bo"]
    with pytest.raises(InputError, match="taken"):
        records.join(code, "Åse", "another-token")


def test_a_new_secret_leaves_the_classes_alone(path):
    room = Room()
    room.admit("Åse")
    old = room.records.teacher_secret()
    assert old != room.records.renew_teacher_secret() == Records().teacher_secret()
    assert nicknames(path) == ["Åse"]
