"""`python -m tools.verdicts GAME [NAME ...]`: each different verdict of a game's exercises.

Each comes with lines of play that get it, to check that it is true.
"""

import sys

from vikinglib import registry
from widgets.checking.ways import Walk
from widgets.content.notebook import read_cells, run_all
from widgets.content.places import shipped_notebooks
from widgets.learn.exercise import Exercise


def report(task: Exercise) -> None:
    walk = Walk(task)
    print(f"\n{task.name}: {task.task}\n  {len(walk.nodes)} stages")
    verdicts: dict[str, list[str]] = {}
    for node, move, stage in walk.failures:
        lines = verdicts.setdefault(task.why_not(stage).striptags(), [])
        if len(lines) < 4 and node.taps.offers(move):
            lines.append(", ".join((*node.line, move)))
    for verdict, lines in verdicts.items():
        if lines:
            print(f"  {verdict}\n      after {' | '.join(lines)}")


if __name__ == "__main__":
    game, *names = sys.argv[1:]
    for path in sorted((shipped_notebooks() / registry.folder(game)).glob("learn*.ipynb")):
        for output in run_all(read_cells(path)):
            if isinstance(output, Exercise) and (not names or {output.name, path.stem} & {*names}):
                report(output)
