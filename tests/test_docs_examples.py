"""Every example in the users' manual runs: today's, and the release's, which must keep working.

pytest itself runs the `>>>` blocks of both, as doctests.
"""

import hashlib
import json
import re
import shlex
import tarfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from jupyterhub.spawner import Spawner
from traitlets.config import Config

from tests.support.examples import command_scripts, python_blocks
from tests.support.hosting import export_quickly
from tests.support.lessons import write_lesson
from tests.support.servers import ROOT, vikings
from tests.support.visitor import Visitor
from vikinglib.scoring import files
from vikinglib.vikingdoms.game import position
from widgets.commands.main import main
from widgets.export import pyodide
from widgets.learn.lesson import Lesson

FOR_DEVELOPERS = ("architecture", "benchmarks", "extending")
PAGES = [
    *sorted((ROOT / "tests/released").glob("v*/docs/*.md")),
    ROOT / "README.md",
    *(page for page in sorted((ROOT / "docs").glob("*.md")) if page.stem not in FOR_DEVELOPERS),
]
BLANKS = {"GAME": "vikingdoms", "FILE": "sheet.csv", "DIR": "site", "N": "9000"}
LESSON_COMMANDS = ("check", "share", "add", "restore")
SERVERS = ("serve", "lab")


def examples(extract):
    """Each distinct example once, under the first page that has it."""
    found = {}
    for page in PAGES:
        for example in extract(page.read_text("utf-8")):
            found.setdefault(example, page)
    return found


PROGRAMS = {code: page for code, page in examples(python_blocks).items() if ">>>" not in code}
SCRIPTS = list(examples(command_scripts))


def test_the_examples_are_found():
    assert len(PROGRAMS) >= 4 and len(SCRIPTS) >= 10


@pytest.mark.parametrize("code", PROGRAMS, ids=[page.stem for page in PROGRAMS.values()])
def test_a_python_block_runs(code, capsys):
    """A lesson's cell and a hub's setting get the names that their files give them."""
    lesson, config = Lesson("vikingdoms"), Config()
    names = {"lesson": lesson, "position": position, "c": config}
    given = names if PROGRAMS[code].stem in ("lessons", "jupyterhub") else {}
    exec(code, given)
    if code.startswith("lesson.exercise("):
        visitor = Visitor(lambda: eval(code, {**names, "lesson": Lesson("vikingdoms")}))
        visitor.press("pick", "b2/1")
        visitor.press("move", "b2-b3/1")
        assert "Right." in visitor.text
    if "print(result)" in code:
        assert given["result"].winners[0] in capsys.readouterr().out
    if stated := re.search(r"^(.+?) +# (\d+\.(\d+))$", code, re.MULTILINE):
        assert round(eval(stated[1], given), len(stated[3])) == float(stated[2])
    assert set(config.get("Spawner", {})) <= set(Spawner.class_trait_names(config=True))


def arguments(line):
    """With its blanks filled in, and its [optional] parts given."""
    words = shlex.split(line.replace("[", "").replace("]", ""), comments=True)
    return [BLANKS.get(word, word) for word in words[1:]]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A sheet, a bot, and a stand-in for Pyodide's package. The browser test uses the real one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("VIKINGS_CACHE", str(tmp_path / "cache"))
    files.template("vikingdoms").save("sheet.csv")
    Path("mine.py").write_text(next(code for code in PROGRAMS if code.startswith("# mine.py")))
    Path("package").mkdir()
    for name in pyodide.SHA256:
        Path("package", name).write_text(name)
        monkeypatch.setitem(pyodide.SHA256, name, hashlib.sha256(name.encode()).hexdigest())
    pyodide.runtime(Path("package"))  # fills the cache, so that npm is not needed
    export_quickly(monkeypatch)
    return tmp_path


@pytest.mark.parametrize("script", [s for s in SCRIPTS if arguments(s)[0] not in SERVERS])
def test_a_command_runs(script, folder, capsysbinary, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda question: "y")
    for line in script.splitlines():
        line, _, output = line.partition(" > ")
        words = arguments(line)
        if words[0] in LESSON_COMMANDS and "FILE" in line:
            code = 'from widgets import Lesson\nlesson = Lesson("vikingdoms")'
            words[1] = str(write_lesson("learn.ipynb", code, folder="vikingdoms"))
        if words[0] == "arena":
            words += ["--games", "1", "--jobs", "1", "--option", "scenario=true"]
        if "--pyodide" in words:
            with tarfile.open(words[words.index("--pyodide") + 1], "w:gz") as archive:
                archive.add("package")
        if words == ["--version"]:
            with pytest.raises(SystemExit, match="0"):
                main(words)
        else:
            assert main(words) == 0
        printed = capsysbinary.readouterr().out
        assert printed
        if output:
            Path(output).write_bytes(printed)
        if "--json" in words:
            assert set(json.loads(printed)) >= {"totals", "winners"}
        if words[0] == "export":
            assert (folder / words[1] / "index.html").is_file()


@pytest.mark.parametrize("script", [s for s in SCRIPTS if arguments(s)[0] in SERVERS])
def test_a_server_starts_and_answers(script):
    """On a free port, with no browser, and on this computer only."""
    for words in map(arguments, script.splitlines()):
        words += ["--ip", "127.0.0.1"] * ("--class" in words or "--friends" in words)
        path = "/api" if words[0] == "lab" else "/"
        with vikings(*words, path=path) as server:
            assert build_opener(ProxyHandler({})).open(server.url, timeout=120).status == 200
