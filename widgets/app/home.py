"""The home page: the games with the learner's progress, one way in, and the calculators."""

from vikinglib import registry
from widgets.content.pages import lessons_of, own_lessons
from widgets.learn.progress import Progress, progress_in
from widgets.learn.syllabus import syllabus
from widgets.table.about import about
from widgets.ui.html import Markup, link, panel, progress, remark, row, stack, tag
from widgets.ui.screen import Screen


class Home(Screen):
    def __init__(self, for_teachers: bool) -> None:
        self.for_teachers = for_teachers

    def html(self) -> Markup:
        learnt = {game: progress_in(self.host, game) for game in registry.GAMES}
        hero = tag(
            "section",
            tag("h1", "Learn a Viking board game by playing it"),
            tag("p", "Short lessons on live boards, bots to practise on, and no pencil needed."),
            _way_in(learnt),
            css="vk-hero",
        )
        scoring = _page_of_each_game(
            "score",
            "Just finished a real game?",
            "Tap in what lies on the table, and see who won and why.",
            link("Past scores", "vk-btn", page="history"),
        )
        teaching = _page_of_each_game(
            "teach",
            "Teaching a class?",
            "A lesson plan, a worksheet and a projector view for each game.",
        )
        owning = _page_of_each_game(
            "box",
            "My box",
            "Own a game? Check our cards against yours, and play with the printed values.",
        )
        others = stack(scoring, teaching * self.for_teachers)
        cards = tag("div", *(_card(*each) for each in learnt.items()), others, css="vk-games")
        note = (
            "An unofficial guide. The games belong to their makers: buy them, and play at a table."
        )
        carrying = row(
            link("Back up and restore", "vk-btn", page="backup"),
            link("Open a link", "vk-btn", page="shared"),
        )
        return stack(hero, cards, owning, carrying, remark(note))


def _begun(game: str, learnt: Progress) -> list[str]:
    """The lessons that the learner has worked at, the latest first."""
    begun = [name for name in lessons_of(game) if name in {*learnt.solved, *learnt.places}]
    return sorted(begun, key=lambda lesson: lesson != learnt.latest[1])


def _way_in(learnt: dict[str, Progress]) -> Markup:
    latest_first = sorted(learnt, key=lambda game: -learnt[game].latest[0])
    for game in latest_first:
        for lesson in _begun(game, learnt[game]):
            label = f"Carry on learning {registry.TITLES[game]}"
            return link(label, "vk-btn is-main", game=game, page="learn", lesson=lesson)
    first = next(iter(learnt))
    label = f"Start here: learn {registry.TITLES[first]}"
    return link(label, "vk-btn is-main", game=first, page="learn")


def _standing(game: str, lesson: str, learnt: Progress) -> Markup:
    tasks = syllabus(game, lesson).tasks
    done = len(learnt.solved_in(lesson).intersection(tasks))
    title = lessons_of(game)[lesson] if len(lessons_of(game)) > 1 else "The lesson"
    words = f"{title}: {done} of {len(tasks)} tasks done"
    bar = progress(done, len(tasks), words)
    return link(words + bar, "vk-standing", game=game, page="learn", lesson=lesson)


def _page_of_each_game(page: str, heading: str, text: str, *more: Markup) -> Markup:
    links = (link(title, "vk-btn", game=game, page=page) for game, title in registry.TITLES.items())
    return panel(tag("h2", heading), tag("p", text), row(*links, *more, css="vk-tools"))


def _card(game: str, learnt: Progress) -> Markup:
    facts, title = about(game), registry.TITLES[game]
    links = (
        link(page.capitalize(), "vk-btn", game=game, page=page)
        for page in ("learn", "play", "puzzles", "score", "rules")
    )
    begun = _begun(game, learnt)
    added = (
        link(title, "vk-standing", game=game, page="learn", lesson=lesson)
        for lesson, title in own_lessons(game).items()
        if lesson not in begun
    )
    text = tag(
        "div",
        tag("h2", title),
        tag("p", facts.line),
        remark(f"{facts.players}. By {facts.makers}."),
        *(_standing(game, lesson, learnt) for lesson in begun),
        *added,
        row(*links, css="vk-tools"),
    )
    return tag("article", facts.picture(), text, css="vk-game", aria_label=registry.TITLES[game])
