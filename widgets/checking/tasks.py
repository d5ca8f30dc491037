"""What is wrong with one task, found by doing it in every way."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from vikinglib.engine.text import shown
from widgets.checking.ways import Taps, Walk
from widgets.learn.drills import Drills
from widgets.learn.exercise import Exercise
from widgets.learn.quiz import Quiz
from widgets.learn.slips import Slip
from widgets.learn.task import Task
from widgets.ui.faults import cause_of
from widgets.ui.session import Session

_DRILLS_MADE, _DRILLS_WALKED = 4, 2


class Remark(NamedTuple):
    text: str
    is_fault: bool = True
    """Or else it says how far the check got."""


class _Learner(Session):
    def __init__(self, task: Task, look: Callable[[str], object]) -> None:
        super().__init__(task)
        self._look = look
        task.reset()
        self.receive({"kind": "open", "query": "", "stored": {}})

    def fault(self, error: Exception) -> None:
        raise error

    def act(self, action: str, *args: str) -> None:
        self.receive({"kind": "act", "path": [], "action": action, "args": list(args)})

    def sees(self, words: str = "") -> bool:
        page = self.screen.html()
        self._look(page)
        return words in page


class Examiner:
    """`seconds` bounds the walk through one task. `look` is given each page that is drawn."""

    def __init__(self, seconds: float = math.inf, look: Callable[[str], object] = len) -> None:
        self._seconds, self._look = seconds, look

    def remarks(self, task: Task, walks: bool = True) -> Iterator[Remark]:
        try:
            if isinstance(task, Drills):
                yield from self._drills(task)
            elif isinstance(task, Quiz):
                yield from self._quiz(task)
            elif isinstance(task, Exercise):
                yield from self._solution(task)
                yield from self._other_ways(task) if walks else ()
        except Slip as slip:
            made = len(task.position.history) if isinstance(task, Exercise) else 0
            yield Remark(f"{_after(slip.history[made:])}{slip}")
        except Exception as error:
            yield Remark(cause_of(error))

    def _quiz(self, task: Quiz) -> Iterator[Remark]:
        learner = _Learner(task, self._look)
        learner.sees()
        learner.act("answer", task.answer)
        if not (task.is_solved and learner.sees("Right.")):
            yield Remark(f"its own answer, {shown(task.answer)}, is not accepted")

    def _solution(self, task: Exercise) -> Iterator[Remark]:
        learner = _Learner(task, self._look)
        for number, move in enumerate(task.solution):
            if not task.is_live:
                ends = "meets the goal" if task.is_solved else "fails"
                yield Remark(f"{_after(task.solution[:number])}the solution {ends} before its end")
                return
            taps, move = Taps(task, task.game, {}), task.game.check(move)
            if not taps.offers(move):
                yield Remark(f"no tap on its table makes the solution's {shown(move)}")
                return
            for selection in taps.moves[move]:
                learner.act("pick", selection)
            learner.sees()
            learner.act("move", move)
            if task.slip:
                raise task.slip
        if not (task.is_solved and learner.sees("Right.")):
            yield Remark("the solution does not meet the goal")

    def _other_ways(self, task: Exercise) -> Iterator[Remark]:
        walk = Walk(task, self._seconds)
        if ends := walk.dead_ends():
            yield Remark(f"{_after(ends[0])}it is a dead end: play goes on, but no taps can win")
        for _, _, stage in walk.failures:
            task.reason(stage)
        for node, move, _ in walk.failures[:: len(walk.failures) // 2 + 1]:
            learner = _Learner(task, self._look)
            for made in (line := (*node.line, move)):
                learner.act("move", made)
            # An opponent who plays at random may have answered otherwise this time.
            if not (learner.sees("Try again") or task.course.opponent):
                yield Remark(f"{_after(line)}the attempt is lost, and the page does not say so")
            learner.act("retry")
            if not task.is_live or task.game.view(0) != task.position.view(0):
                yield Remark(f"{_after(line)}“Try again” does not go back to the start")
        if walk.unexplored:
            far = f"it has too many ways to try them all, and {len(walk.nodes)} positions were seen"
            yield Remark(far, is_fault=False)

    def _drills(self, task: Drills) -> Iterator[Remark]:
        each = Examiner(self._seconds / len(task.generators) / _DRILLS_WALKED, self._look)
        for rule in task.generators:
            for seed in range(_DRILLS_MADE):
                drill = task.generate(rule, random.Random(seed))
                drill.lesson = task.lesson
                if remarks := list(each.remarks(drill, walks=seed < _DRILLS_WALKED)):
                    where = f"in a task made for {rule} by random.Random({seed})"
                    yield from (Remark(f"{where}, {text}", is_fault) for text, is_fault in remarks)
                    if any(remark.is_fault for remark in remarks):
                        break


def _after(moves: Sequence[str]) -> str:
    return f"after {', '.join(map(shown, moves))}, " if moves else ""
