"""The home page: the finished games, one suggested start, and the calculators."""

from vikinglib import registry
from widgets.about import about
from widgets.app.pages import pages_of, playable_games
from widgets.learn.progress import progress_in
from widgets.ui.html import esc, link, panel, row, tag
from widgets.ui.screen import Screen


class Home(Screen):
    def __init__(self, for_teachers: bool) -> None:
        self.for_teachers = for_teachers

    def html(self) -> str:
        finished = playable_games()
        first = finished[0]
        verb = "Carry on learning" if progress_in(self.host, first).solved else "Start here: learn"
        hero = tag(
            "section",
            tag("h1", "Learn a Viking board game by playing it"),
            tag("p", "Short lessons on live boards, bots to practise on, and no pencil needed."),
            link(
                f"{verb} {esc(registry.TITLES[first])}", "vk-btn is-main", game=first, page="learn"
            ),
            css="vk-hero",
        )
        calculators = (
            link(esc(title), "vk-btn", game=game, page="score")
            for game, title in registry.TITLES.items()
            if "score" in pages_of(game)
        )
        scoring = panel(
            tag("h2", "Just finished a real game?"),
            tag("p", "Tap in what lies on the table, and see who won and why."),
            row(*calculators, link("Past scores", "vk-btn", page="history"), css="vk-tools"),
        )
        cards = tag("div", *map(_card, finished), css="vk-games")
        note = (
            "An unofficial guide. The games belong to their makers: buy them, and play at a table."
        )
        return tag(
            "div",
            hero,
            cards,
            scoring,
            _teaching(finished) * self.for_teachers,
            tag("p", note, css="vk-soft"),
            css="vk-stack",
        )


def _teaching(games: list[str]) -> str:
    links = (link(esc(registry.TITLES[g]), "vk-btn", game=g, page="teach") for g in games)
    return panel(
        tag("h2", "Teaching a class?"),
        tag("p", "A lesson plan, a worksheet and a projector view for each game."),
        row(*links, css="vk-tools"),
    )


def _card(game: str) -> str:
    facts, title = about(game), esc(registry.TITLES[game])
    links = (
        link(page.capitalize(), "vk-btn", game=game, page=page)
        for page in ("learn", "play", "puzzles", "score", "rules")
    )
    text = tag(
        "div",
        tag("h2", title),
        tag("p", esc(facts.line)),
        tag("p", esc(f"{facts.players}. By {facts.makers}."), css="vk-soft"),
        row(*links, css="vk-tools"),
    )
    return tag("article", facts.picture(), text, css="vk-game", aria_label=registry.TITLES[game])
