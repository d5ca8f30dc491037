"""The command, with a small stand-in for Pyodide's package. The browser test uses the real one."""

import hashlib
import shutil
import tarfile

import pytest

from tests.support.hosting import export_quickly
from widgets.commands.main import main
from widgets.export import pyodide
from widgets.export.snapshot import memory


@pytest.fixture(autouse=True)
def package(tmp_path, monkeypatch):
    """An unpacked package beside its .tgz, with no npm on the path and an empty cache."""
    folder = tmp_path / "unpacked" / "package"
    folder.mkdir(parents=True)
    for name in pyodide.SHA256:
        (folder / name).write_text(name)
        monkeypatch.setitem(pyodide.SHA256, name, hashlib.sha256(name.encode()).hexdigest())
    with tarfile.open(tmp_path / "pyodide.tgz", "w:gz") as archive:
        archive.add(folder, "package")
    monkeypatch.setenv("VIKINGS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(shutil, "which", lambda _: None)
    export_quickly(monkeypatch)
    monkeypatch.chdir(tmp_path)
    return folder


def npm_that_runs(script, tmp_path, monkeypatch):
    (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setattr(shutil, "which", lambda _: str(tmp_path / "npm"))


def dates(folder):
    files = [*folder.glob("*.html"), *folder.rglob("*.js")]
    return {path: path.stat().st_mtime_ns for path in files}


@pytest.mark.parametrize("source", ["pyodide.tgz", "unpacked", "unpacked/package"])
def test_a_package_on_disk_is_cached_and_the_same_export_changes_nothing(tmp_path, source):
    assert main(["export", "site", "--pyodide", source]) == 0
    first = dates(tmp_path / "site")
    assert tmp_path / "site/index.html" in first
    assert main(["export", "site"]) == 0
    assert dates(tmp_path / "site") == first


def test_a_damaged_cache_is_fetched_again(tmp_path, monkeypatch):
    pyodide.runtime(tmp_path / "pyodide.tgz")
    (cached,) = tmp_path.glob("cache/*/pyodide.mjs")
    cached.write_text("damaged")
    copy = f"cp '{tmp_path}/pyodide.tgz' pyodide-{pyodide.VERSION}.tgz"
    npm_that_runs(copy, tmp_path, monkeypatch)
    assert pyodide.runtime()["pyodide.mjs"] == cached.read_bytes() == b"pyodide.mjs"


def test_a_cache_that_cannot_be_written_is_only_a_warning(tmp_path, capsys):
    (tmp_path / "cache").touch()
    assert main(["export", "site", "--pyodide", "pyodide.tgz"]) == 0
    assert "cannot cache" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["site"], "Install Node.js, or run `npm pack pyodide@"),
        (["site", "--pyodide", "nowhere"], "Cannot read nowhere: No such file"),
        (["site", "--pyodide", "."], "it has no pyodide.mjs"),
        (["site", "--pyodide", "unpacked"], "its python_stdlib.zip has another hash"),
        (["site", "--pyodide", "half.tgz"], "not a whole .tgz"),
        (["half.tgz/site", "--pyodide", "pyodide.tgz"], "Cannot write to half.tgz/site"),
        (["site", "--pack", "chess", "half.tgz"], "Unknown game"),
        (["site", "--pack", "vikingdoms", "nowhere.csv"], "nowhere.csv"),
        ([""], "Name a folder"),
    ],
)
def test_a_failure_names_its_cause_and_writes_nothing(
    tmp_path, package, capsys, arguments, message
):
    (package / "python_stdlib.zip").write_text("another version")
    (tmp_path / "half.tgz").write_bytes((tmp_path / "pyodide.tgz").read_bytes()[:200])
    assert main(["export", *arguments]) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_an_npm_that_fails_points_to_the_option(tmp_path, monkeypatch, capsys):
    npm_that_runs("exit 1", tmp_path, monkeypatch)
    assert main(["export", "site"]) == 2
    assert "--pyodide" in capsys.readouterr().err


def test_without_node_there_is_no_snapshot_and_a_warning(capsys):
    assert memory({}, {}, {}) is None
    assert "slow to start, since Node.js is missing" in capsys.readouterr().err
