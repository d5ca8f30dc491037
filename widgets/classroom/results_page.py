"""A lesson's results for the teacher: by task, topic and pupil."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from html import escape
from textwrap import wrap

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import counted, lookup
from widgets.classroom import results as outcomes
from widgets.classroom.records import Records
from widgets.classroom.results import Result, TaskResults, results, results_table
from widgets.classroom.roster import roster
from widgets.content.pages import FIRST_LESSON, lessons_of
from widgets.ui.charts import COLOURS, light_chart
from widgets.ui.html import (
    Markup,
    bullets,
    button,
    link,
    panel,
    remark,
    row,
    select,
    stack,
    table_downloads,
    tag,
)
from widgets.ui.markdown import inline, label, words
from widgets.ui.screen import Screen

_RED, _BLUE, _GOLD, _, _PURPLE, _GREY = COLOURS
_OUTCOMES = {
    outcomes.STUCK: _RED,
    outcomes.SHOWN: _PURPLE,
    outcomes.IN_THE_END: _GOLD,
    outcomes.FIRST_TIME: _BLUE,
    outcomes.DONE: _GREY,
    outcomes.UNTRIED: "#e4e0d6",
}
_VIEWS = ("task", "topic", "pupil")
_LISTED = 3


def _wrong_answers(task: TaskResults) -> Markup:
    is_one_pupil = len(task.results) == 1
    listed = task.commonest()[: None if is_one_pupil else _LISTED]
    items = [
        tag("bdi", label(text)) + f" ({counted(pupils, 'pupil')})" * (not is_one_pupil)
        for text, pupils in listed
    ]
    return tag("div", "Wrong answers:", bullets(items), css="vk-wrong") * bool(items)


def _trouble(found: Iterable[Result]) -> int:
    return sum(each.had_trouble for each in found)


def hardest(tasks: Sequence[TaskResults], **address: str) -> Markup:
    """The panel on the teacher's page, which leads to all the results."""
    ranked = sorted(tasks, key=lambda task: -_trouble(task.results))[:_LISTED]
    items = [
        tag("b", f"{counted(_trouble(task.results), 'pupil')}, task {task.number}: ")
        + inline(task.question)
        + _wrong_answers(task)
        for task in ranked
        if _trouble(task.results)
    ]
    return panel(
        tag("h2", "Hardest tasks"),
        bullets(items) if items else tag("p", "None yet."),
        row(link("All results", "vk-btn", False, page="results", **address)),
    )


def _chart(tasks: Sequence[TaskResults]) -> Markup:
    counts = [Counter(each.outcome for each in task.results) for task in tasks]
    # Plotly reads its text as HTML.
    questions = [
        "<br>".join(escape(line, False) for line in wrap(words(t.question), 36)) for t in tasks
    ]
    traces = [
        {
            "type": "bar",
            "name": outcome,
            "x": [task.number for task in tasks],
            "y": [count[outcome] for count in counts],
            "marker": {"color": colour},
            "hovertext": questions,
            "hovertemplate": f"%{{x}}. %{{hovertext}}<br><b>%{{y}} {outcome}</b><extra></extra>",
        }
        for outcome, colour in _OUTCOMES.items()
        if any(count[outcome] for count in counts)
    ]
    axes = {"xaxis": ("Task", len(tasks)), "yaxis": ("Pupils", len(tasks[0].results))}
    layout = {
        axis: {"title": {"text": title}, "automargin": True, "dtick": 1 if most <= 15 else 5}
        for axis, (title, most) in axes.items()
    }
    description = "How the pupils did at each task. The tables below have the same figures."
    return light_chart(traces, {"barmode": "stack", "showlegend": True, **layout}, description)


def _tally(found: Sequence[Result]) -> Markup:
    counts = Counter(each.outcome for each in found)
    parts = (
        tag("span", f"{counts[name]} {name}", style=f"--mark:{colour}")
        for name, colour in _OUTCOMES.items()
        if counts[name]
    )
    return tag("div", *parts, css="vk-outcomes")


def _table(heading: str, rows: Iterable[tuple[str, Sequence[Result]]]) -> Markup:
    lines = (tag("tr", tag("td", about), tag("td", _tally(found))) for about, found in rows)
    header = tag("tr", tag("th", heading), tag("th", "Results"))
    return tag("table", tag("tbody", header, *lines), css="vk-results")


def _by_task(tasks: Sequence[TaskResults]) -> Markup:
    def about(task: TaskResults) -> Markup:
        return tag("b", f"{task.number}. ") + inline(task.question) + _wrong_answers(task)

    return _table("Task", ((about(task), task.results) for task in tasks))


def _by_topic(tasks: Sequence[TaskResults]) -> Markup:
    topics: defaultdict[str, list[TaskResults]] = defaultdict(list)
    for task in tasks:
        topics[task.topic].append(task)
    rows = []
    for topic, own in topics.items():
        numbers = f"Task{'s' * (len(own) > 1)} {', '.join(str(task.number) for task in own)}"
        rows.append(
            (tag("p", topic) + remark(numbers), [each for task in own for each in task.results])
        )
    rows.sort(key=lambda line: -_trouble(line[1]))
    return remark("The hardest first. Each pupil counts once for each task.") + _table(
        "Topic", rows
    )


def _by_pupil(tasks: Sequence[TaskResults]) -> Markup:
    rows = []
    for own in zip(*(task.results for task in tasks), strict=True):
        pupil = own[0].pupil
        stuck = [str(n) for n, each in enumerate(own, 1) if each.outcome == outcomes.STUCK]
        where = remark(f"Stuck at task{'s' * (len(stuck) > 1)} {', '.join(stuck)}") * bool(stuck)
        rows.append((button(tag("bdi", pupil.nickname), "pupil", pupil.id) + where, own))
    return _table("Pupil", rows)


class Results(Screen):
    """The address names the class, the game, the lesson, the view and any one pupil."""

    def __init__(self, records: Records, game: str) -> None:
        self.records, self.game = records, game

    def restore(self) -> None:
        query = self.host.query
        self.class_id = query.get("class") or str(self.records.current().id)
        self.lesson, self.pupil = query.get("lesson", FIRST_LESSON), query.get("pupil", "")
        self.by = query["by"] if query.get("by") in _VIEWS else _VIEWS[0]

    def _go(self, **changes: str) -> None:
        here = {"game": self.game, "page": "results", "lesson": self.lesson, "class": self.class_id}
        query = {**here, "by": self.by, "pupil": self.pupil, **changes}
        self.host.go(**{name: value for name, value in query.items() if value})

    def on_game(self, name: str) -> None:
        self._go(game=lookup(name, registry.GAMES, "game"), lesson=FIRST_LESSON)

    def on_lesson(self, name: str) -> None:
        self._go(lesson=name)

    def on_pupil(self, pupil_id: str) -> None:
        self._go(pupil=pupil_id, by="task" if pupil_id and self.by == "pupil" else self.by)

    def on_by(self, view: str) -> None:
        self._go(by=view, pupil="" if view == "pupil" else self.pupil)

    def on_export(self, kind: str) -> None:
        chosen = self.records.class_with_id(self.class_id)
        name = (
            f"results-{chosen.started[:10]}-{chosen.code}.{lookup(kind, ('csv', 'xlsx'), 'format')}"
        )
        self.host.download(name, results_table(self.records, chosen))

    def html(self) -> Markup:
        lessons = lessons_of(self.game)
        try:
            chosen = self.records.class_with_id(self.class_id)
        except InputError as error:
            return panel(str(error), css="is-bad")
        lesson = self.lesson if self.lesson in lessons else FIRST_LESSON  # it may have been deleted
        lines = roster(self.records, chosen.id, self.game)
        pupils = {"": "The whole class"} | {str(n.pupil.id): n.pupil.nickname for n in lines}
        controls = panel(
            tag("h2", "Results"),
            remark(f"The class of {chosen.started}, with {counted(len(lines), 'pupil')}."),
            stack(
                select("Game", registry.TITLES, self.game, "game"),
                select("Lesson", lessons, lesson, "lesson") * (len(lessons) > 1),
                select("Pupil", pupils, self.pupil, "pupil"),
                row(table_downloads("export"), css="vk-no-print"),
            ),
        )
        tasks = results(self.records, chosen.id, self.game, lesson, lines)
        return stack(controls, *self._figures(tasks), css="vk-narrow vk-results-page")

    def _figures(self, tasks: list[TaskResults]) -> list[Markup]:
        if all(each.outcome == outcomes.UNTRIED for task in tasks for each in task.results):
            return [panel("Nobody has tried a task of this lesson yet.")]
        chart = panel(tag("h2", "Where the class got stuck"), _chart(tasks))
        if self.pupil in (ids := [str(each.pupil.id) for each in tasks[0].results]):
            tasks = [replace(task, results=[task.results[ids.index(self.pupil)]]) for task in tasks]
            chart = Markup()
        tabs = (button(f"By {view}", "by", view, aria_pressed=view == self.by) for view in _VIEWS)
        table = {"task": _by_task, "topic": _by_topic, "pupil": _by_pupil}[self.by](tasks)
        return [chart, panel(stack(row(*tabs, css="vk-tools vk-no-print"), tag("div", table)))]
