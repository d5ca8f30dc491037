#!/usr/bin/env python3
"""Installs vikinglib into .venv, then runs it.

python3 run.py [--port N] [--no-browser]   open the app
python3 run.py test [PYTEST ARGUMENTS]     run the tests
python3 run.py lint                        run ruff, mypy, import-linter; check Binder and wheels
python3 run.py benchmark [PART ...]        measure the engine and the bots against their peers
python3 run.py lab | score | arena ...     any other `vikings` command
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
BINDER_CHECK = "repo2docker --no-build --user-id 1000 --user-name jovyan ."


def module(*arguments: str, quiet: bool = False) -> None:
    """Run `python -m` in the project's folder, and stop if it fails."""
    output = subprocess.DEVNULL if quiet else None
    if status := subprocess.call([str(PYTHON), "-m", *arguments], cwd=ROOT, stdout=output):
        print(f"run.py: `{' '.join(arguments[:2])}` failed; see above.", file=sys.stderr)
        sys.exit(status)


def install(extra: str = "") -> None:
    """Does nothing while the last install still fits, so later starts need no network."""
    inputs = [ROOT / "pyproject.toml", ROOT / "constraints.txt", *ROOT.glob("widgets/**/*.j2")]
    digest = hashlib.sha256(bytes(ROOT) + b"".join(path.read_bytes() for path in inputs))
    stamp = VENV / f"installed-{extra or 'app'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    print("Installing into .venv. The first time takes a few minutes.", flush=True)
    is_usable = PYTHON.exists() and any(VENV.glob("*/pip*"))
    if not is_usable and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("run.py: could not make .venv. On Debian or Ubuntu, install python3-venv.")
    project = f".[{extra}]" if extra else "."
    module("pip", "install", "--disable-pip-version-check", "-qc", "constraints.txt", "-e", project)
    for done in {stamp, VENV / "installed-app"}:
        done.write_text(digest.hexdigest())


def apt_install(packages: str) -> bool:
    """Only as root on Debian or Ubuntu, as in a container."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    apt = f"apt-get update -qq && apt-get install -y -qq {packages}"
    return subprocess.call(apt, shell=True, stdout=subprocess.DEVNULL) == 0


def install_browser() -> None:
    if not any(map(shutil.which, BROWSERS)) and not apt_install("chromium fonts-dejavu-core"):
        module("playwright", "install", "chromium")


def install_npm() -> None:
    """The tests fetch Pyodide and JupyterHub's proxy with it."""
    if not shutil.which("npm") and not apt_install("npm"):
        print("run.py: install Node.js, or the tests that need npm will fail.", file=sys.stderr)


def vikings(arguments: list[str]) -> int:
    command = [str(PYTHON), "-P", "-m", "widgets", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)  # so that signals reach the server itself
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 130


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"vikinglib needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
    elif arguments[:1] == ["test"]:
        install("test")
        install_browser()
        install_npm()
        # A notebook's cells share a kernel, so each file stays with one worker.
        module("pytest", "-n", "auto", "--maxprocesses=4", "--dist=loadfile", *arguments[1:])
    elif arguments[:1] == ["benchmark"]:
        install("benchmarks")
        module("tools.peers", *arguments[1:])
    elif arguments == ["lint"]:
        install("lint")
        module("ruff", "check")
        module("ruff", "format", "--check")
        module("mypy")
        if status := subprocess.call([PYTHON.with_name("lint-imports")], cwd=ROOT):
            return status
        module(*BINDER_CHECK.split(), quiet=True)
        module("tools.check_wheels")
    else:
        install()
        has_command = arguments and not arguments[0].startswith("-")
        return vikings(arguments if has_command else ["serve", *arguments])
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
