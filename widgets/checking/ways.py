"""Every way through an exercise that its drawn controls allow."""

import html
import json
import math
import re
import time
from collections import deque
from dataclasses import dataclass, field

from vikinglib.match.sitting import AnyGame
from widgets.learn.course import Stage
from widgets.learn.exercise import Exercise
from widgets.table.drawing import Look, draw

MOST_STAGES = 500
_MOST_PICKS = 3
_CONTROL = re.compile(r'<[^<>]* data-act="(?:move|pick)"[^<>]*>')
_ATTRIBUTE = re.compile(r' ([\w-]+)(?:="([^"]*)")?')

Line = tuple[str, ...]
Key = tuple[str, int]


class Taps:
    """The moves that taps can reach at one stage, drawn only as far as a question needs."""

    def __init__(self, task: Exercise, game: AnyGame, shortcuts: dict[str, Line]) -> None:
        self.task, self.view, self.shortcuts = task, game.view(game.to_move), shortcuts
        self.moves: dict[str, Line] = {}
        """With the selections that lead to each."""
        self.ways: dict[str, Line] = {"": ()}
        self.waiting = [""]

    def offers(self, move: str) -> bool:
        while move not in self.moves and self.waiting:
            way = self.shortcuts.get(move, ())
            self._draw(next((s for s in way if s in self.waiting), self.waiting[0]))
        if move in self.moves:
            self.shortcuts[move] = self.moves[move]
        return move in self.moves

    def _draw(self, selection: str) -> None:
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
    stage: Stage
    line: Line
    taps: Taps
    onward: dict[str, Key | None] = field(default_factory=dict)
    """By move, the key of a stage where the attempt goes on, or None for the goal."""


class Walk:
    """The stages where the page plays on, and each failed stage with the move that led to it."""

    def __init__(self, task: Exercise, seconds: float = math.inf) -> None:
        self._task, self._deadline = task, time.monotonic() + seconds
        self._shortcuts: dict[str, Line] = {}
        self._lost: set[Key] = set()
        self.nodes: dict[Key, Node] = {}
        self.failures: list[tuple[Node, str, Stage]] = []
        self.unexplored: deque[Key] = deque()
        """Empty, unless there were too many ways to try."""
        self._reach(task.course.start, ())
        while self.unexplored and self._explore(self.nodes[self.unexplored[0]]):
            self.unexplored.popleft()

    def _reach(self, stage: Stage, line: Line) -> None:
        key = self._task.course.key(stage)
        self.nodes[key] = Node(stage, line, Taps(self._task, stage.game, self._shortcuts))
        self.unexplored.append(key)

    def _explore(self, node: Node) -> bool:
        course = self._task.course
        for move, stage in course.branches(node.stage):
            if len(self.nodes) > MOST_STAGES or time.monotonic() > self._deadline:
                return False
            if stage.verdict == "solved":
                node.onward[move] = None
            elif stage.verdict == "failed" or (key := course.key(stage)) in self._lost:
                self.failures.append((node, move, stage))
            elif key in self.nodes:
                node.onward[move] = key
            elif not node.taps.offers(move):
                continue
            elif course.is_out_of_reach(stage):
                self._lost.add(key)
                self.failures.append((node, move, stage))
            else:
                node.onward[move] = key
                self._reach(stage, (*node.line, move))
        return True

    def dead_ends(self) -> list[Line]:
        """The lines after which the page plays on, though no taps can reach the goal."""
        winning, count = {None, *self.unexplored}, 0
        while count != len(winning):
            count = len(winning)
            for key, node in reversed(self.nodes.items()):
                ways = (move for move, there in node.onward.items() if there in winning)
                if key not in winning and any(map(node.taps.offers, ways)):
                    winning.add(key)
        return [node.line for key, node in self.nodes.items() if key not in winning]
