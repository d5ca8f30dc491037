"""The panels of the teacher's page."""

from collections import Counter
from collections.abc import Sequence

from vikinglib import registry
from vikinglib.engine.text import counted
from widgets.classroom.records import Records
from widgets.classroom.room import Room, address_menu, invitation
from widgets.classroom.roster import Line
from widgets.classroom.voting import Count
from widgets.content.pages import lessons_of
from widgets.learn.outline import END, place_of
from widgets.learn.syllabus import Syllabus, syllabus
from widgets.learn.topics import in_words
from widgets.teach.answers import positions
from widgets.ui.html import (
    Markup,
    bullets,
    button,
    lead_in,
    link,
    panel,
    progress,
    remark,
    row,
    select,
    stack,
    tag,
)
from widgets.ui.markdown import inline

_RULES_LISTED = 5


def joining(room: Room, game: str) -> Markup:
    ready, wanted = room.readiness()
    warming = f"Getting ready for pupils: {ready} of {wanted}. They can join already."
    views = {
        "Open the projector view": "projector",
        f"Project a game of {registry.TITLES[game]}": f"projector?game={game}",
    }
    links = (
        tag("a", text, href=to, target="projector", css="vk-btn") for text, to in views.items()
    )
    return panel(
        tag("h2", "Joining"),
        invitation(room),
        tag("div", address_menu(room)),
        tag(
            "div",
            warming + progress(ready, wanted, "Ready") if ready < wanted else "",
            css="vk-soft",
        ),
        row(*links),
    )


def choosing_a_position(lesson: Syllabus, chosen: str) -> Markup:
    tasks = {
        name: f"{chapter + 1}. {exercise.task.replace('**', '')}"
        for name, (chapter, exercise) in positions(lesson).items()
    }
    controls = (
        select("Position", tasks, chosen, "position"),
        row(button("Put it to the class", "ask", css="vk-btn is-main", disabled=not tasks)),
    )
    return panel(tag("h2", "Vote on a position"), stack(*controls))


def vote_in_progress(count: Count) -> Markup:
    reveal = button("Reveal", "reveal", css="vk-btn is-main", disabled=count.question.is_revealed)
    return panel(
        tag("h2", "Vote on a position"),
        tag("p", tag("b", inline(count.exercise.task))),
        count.html(),
        row(reveal, button("Back to work", "close_vote")),
    )


def pupils(room: Room, lines: Sequence[Line], game: str, lesson_name: str) -> Markup:
    lesson = syllabus(game, lesson_name)
    chapters = {place_of(lesson.steps, n): str(s.chapter + 1) for n, s in enumerate(lesson.steps)}
    chapters[END] = "end"
    tasks, rows = lesson.tasks, []
    for line in lines:
        pupil, done = line.pupil, line.tasks_done(lesson_name, tasks)
        unfinished = tag("small", f" +{line.unfinished} unfinished", css="vk-soft")
        away = "" if room.is_online(pupil) else tag("small", " away", css="vk-soft")
        label = f"Sign {pupil.nickname} out and free the nickname"
        cells = (
            f"{done}/{len(tasks)}" + progress(done, len(tasks), "Tasks done"),
            chapters.get(line.progress.places.get(lesson_name, ""), "–"),
            str(line.misses.total()),
            str(line.finished) + unfinished * bool(line.unfinished),
            button(
                "Free", "free", pupil.id, disabled=not pupil.token, aria_label=label, title=label
            ),
        )
        name = tag("th", tag("bdi", pupil.nickname), away, scope="row")
        rows.append(tag("tr", name, *(tag("td", cell) for cell in cells), data_key=pupil.id))
    columns = ("Pupil", "Tasks", "Chapter", "Misses", "Games", "")
    header = tag("tr", *(tag("th", name) for name in columns))
    table = tag("table", tag("tbody", header, *rows), css="vk-roster")
    return panel(
        tag("h2", counted(len(lines), "pupil")),
        remark(f"{registry.TITLES[game]} · {lessons_of(game)[lesson_name]}"),
        tag("div", table, css="vk-scroll") if rows else tag("p", "Nobody has joined yet."),
    )


def most_missed(game: str, lines: Sequence[Line]) -> Markup:
    by_pupils = Counter(rule for line in lines for rule in line.misses)
    items = [
        lead_in(f"{counted(number, 'pupil')}:", in_words(game, rule))
        for rule, number in by_pupils.most_common(_RULES_LISTED)
    ]
    return panel(
        tag("h2", "Most-missed rules and topics"),
        bullets(items) if items else tag("p", "None yet."),
    )


def _asking_first(confirming: str, label: str, warning: str, action: str, *args: object) -> Markup:
    what = " ".join(map(str, (action, *args)))
    if confirming != what:
        return button(label, "confirm", what)
    yes = button(f"Yes, {label.lower()}", action, *args, css="vk-btn is-danger")
    return panel(tag("p", warning), row(yes, button("No", "confirm", "")), css="is-bad")


def class_list(records: Records, confirming: str, game: str) -> Markup:
    rows = []
    for age, found in enumerate(records.classes()):
        size = counted(len(records.pupils(found.id)), "pupil")
        warning = "Delete this class's nicknames, progress, answers and games for good?"
        name = f"{found.started}, {size} ({f'code {found.code}' if age else 'now'})"
        resuming = (
            ("Resume", "This signs everyone out. That class then joins with its own code.")
            if age
            else ("Free all", "This signs everyone out. They can join again on any device.")
        )
        order = found.assignment
        last_sent = {"game": order.game, "lesson": order.lesson} if order else {"game": game}
        results = {**last_sent, "page": "results", "class": str(found.id)}
        rows.append(
            row(
                tag("span", name, css="vk-class"),
                _asking_first(confirming, *resuming, "resume", found.id),
                link("Results", "vk-btn", False, **results),
                button("Export CSV", "export", found.id),
                button("Export Excel", "export", found.id, "xlsx"),
                _asking_first(confirming, "Delete", warning, "delete", found.id),
            )
        )
    warning = "This signs everyone out and makes a new code. Their records are kept."
    start = row(_asking_first(confirming, "Start the next class", warning, "next_class"))
    return panel(tag("h2", "Classes"), stack(*rows, start))
