"""Checks a notebook in a process of its own, which may loop for ever or exit."""

import json
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from vikinglib import registry
from widgets.checking.notebooks import Finding
from widgets.content.copies import is_edited
from widgets.content.pages import PAGES, lessons_of, notebook_name

SECONDS_A_CELL = 60


def teachers_notebooks() -> list[str]:
    """Those that the app shows from the teacher's folder: their own, and ours as they edited it."""
    names = []
    for game in registry.GAMES:
        names += [notebook_name(game, "learn", lesson) for lesson in lessons_of(game)]
        names += [notebook_name(game, page) for page in PAGES if page not in ("learn", "rules")]
    return list(filter(is_edited, names))


def described(name: str, finding: Finding) -> str:
    """`name` may be empty, under a heading that gives it."""
    cell = f"{name}, cell {finding.cell}" if name else f"Cell {finding.cell}"
    place = (cell if finding.cell else name or "The file") + " (a note)" * (not finding.is_fault)
    return f"{place}: {finding.text}"


class Trial:
    """It begins at once. Without `does_tasks` it runs the cells and makes the answer key."""

    def __init__(
        self, path: Path, seconds: float = SECONDS_A_CELL, does_tasks: bool = True
    ) -> None:
        self._seconds = seconds
        self.findings: list[Finding] = []
        self.stoppage: Finding | None = None
        """The finding that cut the trial short, if one did."""
        self._report = tempfile.TemporaryFile()  # noqa: SIM115  (closed when the trial ends)
        arguments = (str(path.absolute()), str(seconds), "tasks" if does_tasks else "cells")
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "widgets.checking", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=self._report,
            stderr=subprocess.DEVNULL,
        )

    def has_ended(self, within: float | None = 0) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(within)
            if not self._report.closed:
                self._read()
        return self._report.closed

    def stop(self) -> None:
        self._process.kill()
        self.has_ended(None)

    def _read(self) -> None:
        with self._report as report:
            report.seek(0)
            lines = report.read().decode(errors="replace").splitlines()
        notes = [json.loads(line) for line in lines if line[:1] + line[-1:] == "{}"]
        self.findings = [Finding(*note["found"]) for note in notes if "found" in note]
        if {"done": True} not in notes:
            cell = next((note["begun"] for note in reversed(notes) if "begun" in note), 0)
            if any(line.startswith("Timeout") for line in lines):
                why = f"it was still running after {self._seconds:g} s, and may loop for ever"
            else:
                why = f"it ended Python, with exit status {self._process.returncode}"
            self.stoppage = Finding(cell, f"{why}. Nothing after it was tried")
            self.findings.append(self.stoppage)
        self.findings.sort(key=lambda finding: finding.cell)
