"""The process of a `Trial`. It writes a line of JSON for each finding, and as each cell begins."""

import faulthandler
import json
import os
import sys
from itertools import chain
from pathlib import Path

from vikinglib.engine.errors import InputError
from widgets.checking import notebooks
from widgets.checking.tasks import Examiner
from widgets.content.notebook import read_cells


def main(path: Path, seconds: float, does_tasks: bool) -> None:
    report = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # what the lesson prints is no part of the report

    def begin(cell: int) -> None:
        print(json.dumps({"begun": cell}), file=report)
        # This ends even a loop inside C code, and even if whoever began the trial is gone.
        faulthandler.dump_traceback_later(seconds, exit=True, file=report)

    try:
        ran = notebooks.run(read_cells(path), begin)
        if not does_tasks:
            notebooks.make_answer_key(ran, begin)
        in_tasks = notebooks.in_tasks(ran, Examiner(seconds / 3), begin) if does_tasks else ()
        for finding in chain(notebooks.in_cells(ran), in_tasks):
            print(json.dumps({"found": finding}), file=report)
    except InputError as error:
        print(json.dumps({"found": notebooks.Finding(0, str(error))}), file=report)
    print(json.dumps({"done": True}), file=report)
    os._exit(0)  # a thread that the lesson began would keep the process alive


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]), sys.argv[3] == "tasks")
