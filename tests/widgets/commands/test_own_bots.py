import csv
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support.servers import ROOT
from widgets.commands.main import main

GUESSER = "import random\n\ndef choose(view):\n    return random.choice(view.moves)\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def arena(source, *more, name="mine.py"):
    if source is not None:
        Path(name).write_text(source)
    return main(["arena", "vikingdoms", name, "random", "--games=4", "--jobs=1", *more])


def test_a_file_plays_and_each_game_is_a_row_whatever_the_processes(capsys):
    assert arena(GUESSER, "--csv=out.csv") == 0
    rows = list(csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines()))
    assert [row["seat_0"] for row in rows] == ["mine.py", "random"] * 2
    wins = sum(row["winner"] == "mine.py" for row in rows)
    assert capsys.readouterr().out.splitlines()[1].split()[:2] == ["mine.py", str(wins)]
    assert arena(GUESSER, "--csv=again.csv", "--jobs=2") == 0
    assert Path("again.csv").read_bytes() == Path("out.csv").read_bytes()


def test_a_file_may_import_its_neighbour_and_share_a_modules_name():
    Path("neighbour_of_a_bot.py").write_text(GUESSER)
    assert arena("from neighbour_of_a_bot import choose", name="random.py") == 0


def test_a_files_name_is_no_formula():
    assert arena(GUESSER, "--csv=out.csv", name="=1.py") == 0
    assert ",'=1.py," in Path("out.csv").read_text("utf-8-sig")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (None, 'There is no file "mine.py"'),
        ("def pick(view): ...", "mine.py has no function `choose`"),
        ("choose = 3", "mine.py has no function `choose`"),
        ("\ndef choose(view)\n", "mine.py, line 2 has a syntax error: expected ':'"),
        ("import nowhere", "mine.py cannot be loaded. It raised ModuleNotFoundError"),
        ("def choose(): ...", "takes 0 positional arguments"),
        ("def choose(view):\n    return {}[1]", "mine.py raised KeyError: 1 (in choose, line 2)"),
        (
            "def choose(view):\n    return 'z9'",
            "game = vikinglib.new_game('vikingdoms', 2, seed=0)",
        ),
    ],
)
def test_a_faulty_file_is_explained_and_the_csv_is_kept(source, message, capsys):
    Path("out.csv").write_text("earlier")
    assert arena(source, "--csv=out.csv") == 2
    printed = capsys.readouterr().err
    assert message in printed and "Traceback" not in printed
    assert Path("out.csv").read_text() == "earlier"


@pytest.mark.parametrize("path", ["nowhere/out.csv", ".", "mine.py"])
def test_a_bad_place_for_the_csv_is_refused_before_any_game(path, capsys):
    assert arena(GUESSER, f"--csv={path}") == 2
    assert capsys.readouterr().err.startswith(f'vikings: --csv: "{path}"')
    assert Path("mine.py").read_text() == GUESSER


def test_the_version_is_the_projects(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert capsys.readouterr().out == f"vikings {version}\n"
