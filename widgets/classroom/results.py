"""How each pupil did at each task: the one table behind the page, the export and the DataFrame."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any, NamedTuple

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.tables import Table
from vikinglib.engine.text import lookup
from widgets.classroom.records import Class, Pupil, Records, records_file
from widgets.classroom.roster import Line, roster
from widgets.classroom.tries import Try, tries
from widgets.content.pages import lessons_of
from widgets.learn.drills import Drills
from widgets.learn.exercise import Exercise
from widgets.learn.outline import Step
from widgets.learn.quiz import Quiz
from widgets.learn.syllabus import syllabus
from widgets.learn.topics import in_words
from widgets.learn.typed import readings
from widgets.teach.answers import describe
from widgets.ui.markdown import words

FIRST_TIME, IN_THE_END, SHOWN = "right first time", "right in the end", "shown the answer"
STUCK, UNTRIED = "stuck", "not tried"
DONE = "done"
"""Solved with no record of the tries, which version 1 of the records did not keep."""

_COLUMNS = (
    *("class", "started", "nickname", "game", "lesson", "chapter", "task", "question", "topic"),
    *("result", "wrong tries", "wrong answers", "commonest wrong answer"),
)


class Result(NamedTuple):
    pupil: Pupil
    outcome: str
    wrong_tries: int
    wrong_answers: list[str]

    @property
    def had_trouble(self) -> bool:
        return self.outcome in (IN_THE_END, SHOWN, STUCK)


@dataclass(frozen=True)
class TaskResults:
    number: int
    name: str
    chapter: str
    question: str
    """In Markdown."""
    topic: str
    results: list[Result]

    def commonest(self) -> list[tuple[str, int]]:
        """Wrong answers, each with the number of pupils who gave it."""
        return Counter(text for each in self.results for text in each.wrong_answers).most_common()


def _about(game: str, step: Step) -> tuple[str, str]:
    """Its question and topic."""
    match step.screen:
        case Quiz(question=text, rule=rule) | Exercise(task=text, rule=rule):
            return text, in_words(game, rule.id)
        case Drills(generators=topics, rule=rule):
            return "Practice", in_words(game, rule.id) if len(topics) == 1 else "Mixed practice"
    return step.task, "Unknown until the notebook is mended"


def _spellings(step: Step, answers: Iterable[str]) -> dict[str, str]:
    """How to show each. A number goes by its commonest form, so that 0,5 and 1/2 count as one."""
    task, spelt = step.screen, {}
    by_value: dict[object, str] = {}
    counts = Counter(answers)
    legal = task.position.legal_moves() if counts and isinstance(task, Exercise) else []
    for text, _ in counts.most_common():
        spelt[text] = text
        if isinstance(task, Exercise) and text in legal:
            spelt[text] = describe(task, text)
        elif isinstance(task, Quiz) and task.typed and (values := readings(text)):
            is_bare = task.typed.is_percentage and "%" not in text and values[0] > 1
            spelt[text] = by_value.setdefault(values[0] / 100 if is_bare else values[0], text)
    return spelt


def _outcome(is_solved: bool, verdicts: set[str]) -> str:
    if not is_solved:
        return STUCK if verdicts - {"right"} else UNTRIED
    if "shown" in verdicts:
        return SHOWN
    return IN_THE_END if "wrong" in verdicts else FIRST_TIME if verdicts else DONE


def results(
    records: Records, class_id: int, game: str, lesson: str, lines: Sequence[Line]
) -> list[TaskResults]:
    """For each task, in the lesson's order. `lines` is the class's roster."""
    tried: defaultdict[str, defaultdict[int, list[Try]]] = defaultdict(lambda: defaultdict(list))
    for each in tries(records.database, class_id, game, lesson):
        tried[each.task][each.pupil].append(each)
    outline, table = syllabus(game, lesson), []
    solved = [(line.pupil, line.progress.solved_in(lesson)) for line in lines]
    for number, step in enumerate((step for step in outline.steps if step.task), 1):
        by_pupil, found = tried[step.task], []
        spelt = _spellings(step, (t.answer for own in by_pupil.values() for t in own if t.answer))
        for pupil, done in solved:
            own = by_pupil[pupil.id]
            outcome = _outcome(step.task in done, {t.verdict for t in own})
            answers = list(dict.fromkeys(spelt[t.answer] for t in own if t.answer))
            wrong = sum(t.times for t in own if t.verdict == "wrong")
            found.append(Result(pupil, outcome, wrong, answers))
        chapter = outline.titles[step.chapter]
        table.append(TaskResults(number, step.task, chapter, *_about(game, step), found))
    return table


def _rows(records: Records, chosen: Class) -> Iterator[tuple[object, ...]]:
    for game in registry.GAMES:
        lines = roster(records, chosen.id, game)
        for lesson, title in lessons_of(game).items():
            is_begun = any(line.progress.solved_in(lesson) for line in lines)
            if not (is_begun or tries(records.database, chosen.id, game, lesson)):
                continue
            for task in results(records, chosen.id, game, lesson, lines):
                about = (task.chapter, task.name, words(task.question), task.topic)
                commonest = "".join(text for text, _ in task.commonest()[:1])
                for pupil, outcome, wrong, answers in task.results:
                    yield (
                        *(chosen.code, chosen.started, pupil.nickname, registry.TITLES[game]),
                        *(title, *about, outcome, wrong, " | ".join(answers), commonest),
                    )


def results_table(records: Records, chosen: Class) -> Table:
    """A row for each pupil and task, in every lesson that the class has begun."""
    return Table(_COLUMNS, _rows(records, chosen))


def class_results(code: str = "") -> Any:
    """The same rows as a DataFrame: of every class, or of the one with this join code."""
    import pandas

    if not records_file().is_file():
        raise InputError(f"There are no class records in {records_file()}. Hold a class first.")
    with closing(Records()) as records:
        classes = records.classes()
        if code:
            code = lookup(str(code).upper(), [found.code for found in classes], "class code")
        chosen = [found for found in classes if code in ("", found.code)]
        rows = [row for found in chosen for row in _rows(records, found)]
    return pandas.DataFrame(rows, columns=list(_COLUMNS))
