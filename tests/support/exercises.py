"""Every way through an exercise that its drawn controls allow.

`python -m tests.support.exercises GAME [NAME ...]` prints each different verdict, with a line of
play that gets it, to check that it is true.
"""

import html
import json
import re
import sys
from dataclasses import dataclass, field

from vikinglib import registry
from widgets.content.notebook import read_cells, run_all
from widgets.content.places import shipped_notebooks
from widgets.learn.exercise import Exercise
from widgets.table.drawing import Look, draw

MOST_STAGES = 500
_MOST_PICKS = 3
_CONTROL = re.compile(r'<[^<>]* data-act="(?:move|pick)"[^<>]*>')
_ATTRIBUTE = re.compile(r' ([\w-]+)(?:="([^"]*)")?')


class Controls:
    """The moves that taps can reach at one stage, drawn only as far as a question needs."""

    def __init__(self, task, game, shortcuts):
        self.task, self.view, self.shortcuts = task, game.view(game.to_move), shortcuts
        self.moves, self.ways, self.waiting = {}, {"": ()}, [""]

    def offers(self, move):
        while move not in self.moves and self.waiting:
            way = self.shortcuts.get(move, ())
            self._draw(next((s for s in way if s in self.waiting), self.waiting[0]))
        if move in self.moves:
            self.shortcuts[move] = self.moves[move]
        return move in self.moves

    def _draw(self, selection):
        self.waiting.remove(selection)
        way = self.ways[selection]
        page = draw(self.view, Look(self.task.names, True, selection, focus=self.task.focus))
        for control in _CONTROL.findall(page):
            values = dict(_ATTRIBUTE.findall(control))
            if "disabled" in values:
                continue
            args = json.loads(html.unescape(values["data-args"]))
            if values["data-act"] == "move":
                self.moves.setdefault(" ".join(args), way)
            elif len(way) < _MOST_PICKS:
                ends = [int(values.get(end, 0)) for end in ("min", "max")]
                slid = [[str(n)] for n in range(ends[0], ends[1] + 1)] if "max" in values else [[]]
                for picked in (" ".join([*args, *value]) for value in slid):
                    if picked not in self.ways:
                        self.ways[picked] = (*way, picked)
                        self.waiting.append(picked)


@dataclass
class Node:
    stage: object
    line: tuple
    controls: Controls
    onward: dict = field(default_factory=dict)
    """By move, the key of a stage where the attempt goes on, or None for the goal."""


def walk(task):
    """The stages where the page plays on, by key, and each failed stage with its line of play."""
    course, shortcuts, failures, lost = task.course, {}, [], set()
    start = course.start
    nodes = {course.key(start): Node(start, (), Controls(task, start.game, shortcuts))}
    waiting = list(nodes.values())
    while waiting:
        node = waiting.pop(0)
        for move, stage in course.branches(node.stage):
            line = (*node.line, move)
            if stage.verdict == "solved":
                node.onward[move] = None
            elif stage.verdict == "failed" or (key := course.key(stage)) in lost:
                failures.append((node, move, stage))
            elif key in nodes:
                node.onward[move] = key
            elif not node.controls.offers(move):
                continue
            elif course.is_out_of_reach(stage):
                lost.add(key)
                failures.append((node, move, stage))
            else:
                assert len(nodes) < MOST_STAGES, f"too many ways to wander, such as {line}"
                node.onward[move] = key
                nodes[key] = Node(stage, line, Controls(task, stage.game, shortcuts))
                waiting.append(nodes[key])
    return nodes, failures


def dead_ends(nodes):
    """The lines after which the page plays on, though no taps can reach the goal."""
    winning, count = {None}, 0
    while count != len(winning):
        count = len(winning)
        for key, node in reversed(nodes.items()):
            ways = (move for move, there in node.onward.items() if there in winning)
            if key not in winning and any(map(node.controls.offers, ways)):
                winning.add(key)
    return [node.line for key, node in nodes.items() if key not in winning]


def report(task):
    nodes, failures = walk(task)
    print(f"\n{task.name}: {task.task}\n  {len(nodes)} stages; dead ends: {dead_ends(nodes)[:3]}")
    verdicts = {}
    for node, move, stage in failures:
        lines = verdicts.setdefault(re.sub("<.*?>", "", task.why_not(stage)), [])
        if len(lines) < 4 and node.controls.offers(move):
            lines.append(", ".join((*node.line, move)))
    for verdict, lines in verdicts.items():
        if lines:
            print(f"  {html.unescape(verdict)}\n      after {' | '.join(lines)}")


if __name__ == "__main__":
    game, *names = sys.argv[1:]
    for path in sorted((shipped_notebooks() / registry.folder(game)).glob("learn*.ipynb")):
        for output in run_all(read_cells(path)):
            if isinstance(output, Exercise) and (not names or {output.name, path.stem} & {*names}):
                report(output)
