"""A lesson travels as one file, which only its host can add."""

import base64
import io
import json
from pathlib import Path

import nbformat
import pytest

from tests.support.classroom import Room
from tests.support.halls import HallRoom
from tests.support.lessons import write_lesson
from tests.support.visitor import Visitor
from widgets.app.screen import App
from widgets.classroom.lesson_desk import LessonDesk
from widgets.commands.main import main
from widgets.content import parcel
from widgets.content.places import own_notebooks
from widgets.hall.page import GuestHallPage

PICTURE = b"\x89PNG a die"
CODE = 'from widgets import Lesson\nLesson("spoils-of-war").quiz("a", question="Six?", answer=6, '
CODE += 'topic="Dice")'
MARKS = "open('ran', 'w').close()"


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def folder():
    return {path: path.read_bytes() for path in own_notebooks().rglob("*") if path.is_file()}


def sent(*cells, **changes):
    """A colleague's file."""
    path = write_lesson("sent.ipynb", *cells)
    Path("sent.ipynb").write_text(json.dumps(json.loads(path.read_bytes()) | changes))
    path.unlink()
    return "sent.ipynb"


def test_a_lesson_arrives_with_its_pictures_and_replaces_nothing(tmp_path, monkeypatch, capsys):
    prose = nbformat.v4.new_markdown_cell(
        "# Odds\n\n![a](die.png) ![b](<art/a die.png>) ![c](art/a%20die.png 'Die') ![d][it]\n"
        '<img width="9" src="die.png"> ![e](attachment:e.png) ![f](die(2).png) See die.png.\n\n'
        "[it]: die.png",
        attachments={"e.png": {"image/png": base64.b64encode(PICTURE).decode()}},
    )
    code = nbformat.v4.new_code_cell(CODE, outputs=[nbformat.v4.new_output("stream", text="Åse")])
    path = write_lesson("learn-odds.ipynb", prose, code)
    (path.parent / "art").mkdir()
    for name in ("die.png", "die(2).png", "art/a die.png"):
        (path.parent / name).write_bytes(PICTURE)
    assert main(["share", "spoils_of_war/learn-odds.ipynb"]) == 0
    assert main(["share", str(path)]) == 2 and "there already" in capsys.readouterr().err
    shared = Path("odds.ipynb").read_text("utf-8")
    assert "Åse" not in shared
    desk = Visitor(LessonDesk, patient=False)
    desk.click("Share as one file")
    assert desk.downloads == {"odds.ipynb": shared}

    monkeypatch.setenv("VIKINGS_NOTEBOOKS", str(tmp_path / "colleague"))
    write_lesson("learn-odds.ipynb", "# Their own", CODE)
    before = folder()
    for said in ("Added as", "already"):
        assert main(["add", "odds.ipynb", "--yes"]) == 0 and said in capsys.readouterr().out
    assert before.items() < folder().items() and len(folder()) == 2
    page = Visitor(App, "?game=spoils-of-war&page=learn&lesson=odds-2")
    assert page.html.count(base64.b64encode(PICTURE).decode()) == 7
    assert "See die.png." in page.text and "Six?" in page.text


@pytest.mark.parametrize(("typed", "status"), [("", 1), ("\n", 1), ("no\n", 1), ("y\n", 0)])
def test_adding_warns_and_asks_and_runs_nothing(typed, status, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert main(["add", sent("# Odds", MARKS, CODE)]) == status
    assert "A notebook is a program" in capsys.readouterr().out.partition("Add it?")[0]
    assert len(folder()) == 1 - status and not Path("ran").exists()


@pytest.mark.parametrize(
    ("title", "name"),
    [("../../x", "x"), ("Artifacts", "artifacts-2"), ("Basics", "basics-2"), ("?", "lesson")],
)
def test_a_title_takes_neither_our_lessons_place_nor_any_outside_the_folder(title, name):
    assert main(["add", sent(f"# {title}", CODE), "--yes"]) == 0
    assert list(folder()) == [own_notebooks() / "spoils_of_war" / f"learn-{name}.ipynb"]


def raw(data):
    Path("sent.ipynb").write_bytes(data)
    return "sent.ipynb"


def beside_a_picture():
    Path("mine.png").write_bytes(PICTURE)
    return sent("# ![](mine.png)", CODE)


REFUSED = [
    ("Cannot read", lambda: "absent.ipynb"),
    ("not a whole Jupyter notebook", lambda: raw(b"PK\x03\x04\xff")),
    ("not a whole Jupyter notebook", lambda: raw(b"[" * 100_000)),
    ("not a whole Jupyter notebook", lambda: sent(cells=[3])),
    (
        "not a whole Jupyter notebook",
        lambda: sent(cells=[{"cell_type": "code", "source": CODE, "metadata": {"tags": 3}}]),
    ),
    ("over 15 MB", lambda: raw(b" " * (parcel.LARGEST + 1))),
    ("over 1,000 cells", lambda: sent(cells=[{"source": ""}] * 1001)),
    ("does not name its game", lambda: sent("1 + 1")),
    ("Unknown game", lambda: sent('Lesson("../..")')),
    ("outside the notebook's folder", lambda: sent("# ![](../../photo.png)", CODE)),
    ("no such attachment", lambda: sent("# ![](attachment:../x.png)", CODE)),
    ("no such file", beside_a_picture),
]


@pytest.mark.parametrize(("cause", "file"), REFUSED)
def test_a_bad_file_is_refused_with_the_cause(cause, file, capsys):
    assert main(["add", file(), "--yes"]) == 2
    assert cause in capsys.readouterr().err and not folder()


def on(monkeypatch, **variables):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    return Visitor(App)


PAGES = {
    "class": lambda _: Room().admit("Åse"),
    "table": lambda _: HallRoom("Åse").device("Åse"),
    "game night": lambda _: HallRoom("Åse", page=GuestHallPage).device("Åse"),
    "binder": lambda patch: on(patch, JUPYTERHUB_USER="a", BINDER_REPO_URL="b"),
    "hub": lambda patch: on(patch, JUPYTERHUB_USER="pupil"),
}


@pytest.mark.parametrize("host", PAGES)
def test_no_message_from_a_visitors_page_adds_restores_or_shares_a_lesson(host, monkeypatch):
    """Each action that the page has, and some that it lacks, is sent the file in each form."""
    file = Path(sent("# Odds", MARKS, CODE)).absolute()
    edited = "spoils_of_war/learn.ipynb"
    write_lesson("learn.ipynb", "# Edited", CODE)
    before, page = folder(), PAGES[host](monkeypatch)
    forms = (base64.b64encode(file.read_bytes()).decode(), file.read_text(), str(file), edited)
    for query in ("?page=lessons", "?game=vikingdoms&page=lessons", "?page=backup", "?"):
        page.go(query)
        assert "Your lessons" not in page.text
        paths = {(), ("papers",), *(tuple(control.path) for control in page.page.controls)}
        actions = {"add", "share", "restore", "check", "upload"}
        actions |= {name[3:] for s in page.screen.family() for name in dir(s) if name[:3] == "on_"}
        for path, action, text in ((p, a, t) for p in paths for a in actions for t in forms):
            message = {"kind": "act", "path": list(path), "action": action, "args": [text]}
            page.session.receive(message)
    notebooks = {path: data for path, data in folder().items() if path.name[0] != "."}
    assert notebooks == before and not Path("ran").exists()


def test_only_the_command_can_add():
    """Whatever page comes later, it cannot reach `add` unnoticed."""
    root = Path(parcel.__file__).parents[1]
    users = {p for p in root.rglob("*.py") if "parcel" in p.read_text("utf-8")}
    adders = {p.relative_to(root).as_posix() for p in users if ".add(" in p.read_text("utf-8")}
    assert adders == {"commands/add.py"}
