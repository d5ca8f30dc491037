"""`vikings check [FILE ...]`: the exit status is 1 if a lesson has a fault."""

import argparse

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import counted
from widgets.checking.trial import SECONDS_A_CELL, Trial, described, teachers_notebooks
from widgets.content.copies import find
from widgets.content.places import own_notebooks

_MOST_SECONDS = 3600


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="*", help="default: all that you wrote, added or edited"
    )
    parser.add_argument(
        "--seconds",
        type=float,
        default=SECONDS_A_CELL,
        help="the time limit for one cell, or one task (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    if not 0 < args.seconds <= _MOST_SECONDS:
        raise InputError(f"--seconds must be more than 0, and at most {_MOST_SECONDS}.")
    paths = {name: find(name) for name in args.files}
    paths = paths or {name: own_notebooks() / name for name in teachers_notebooks()}
    if not paths:
        print(f"Nothing to check: {own_notebooks()} has no lesson that you wrote or edited.")
        return 0
    faults = 0
    for name, path in paths.items():
        trial = Trial(path, args.seconds)
        try:
            trial.has_ended(None)
        finally:
            trial.stop()
        lines = [described(name, finding) for finding in trial.findings]
        print("\n".join(lines) or f"{name}: all is well", flush=True)
        faults += sum(finding.is_fault for finding in trial.findings)
    print(f"{counted(faults, 'fault')} in {counted(len(paths), 'notebook')}.")
    return 1 if faults else 0
