"""The exported site's pages. This runs in the browser, with MarkupSafe as its one package."""

import json
from collections.abc import Callable, Mapping

from vikinglib import registry
from vikinglib.engine.errors import InputError
from widgets.app.frame import Frame
from widgets.export.storage import BrowserStore, LocalStorage
from widgets.score.history import History
from widgets.score.screen import Score
from widgets.ui.html import Markup, link, panel, remark, stack, tag
from widgets.ui.screen import Screen
from widgets.ui.session import Session

TITLE = "Viking scores"


class Menu(Screen):
    def html(self) -> Markup:
        hero = tag(
            "section",
            tag("h1", "Who won?"),
            tag("p", "Choose your game, tap in what lies on the table, and see who won and why."),
            css="vk-hero",
        )
        games = (
            link(title, "vk-btn is-main", game=game, page="score")
            for game, title in registry.TITLES.items()
        )
        choices = panel(*games, link("Past scores", "vk-btn", page="history"), css="vk-stack")
        note = "Unofficial. The games belong to their makers. Your scores stay on this device."
        return stack(hero, choices, remark(note), css="vk-narrow")


class Calculators(Frame):
    """Answers to the app's addresses. `guides` is each game's HTML on how it is scored."""

    def __init__(self, guides: Mapping[str, str]) -> None:
        self.guides = guides
        self.screen = Menu()

    def restore(self) -> None:
        self.host.has_pages = True
        try:
            self.game, self.page = self._address()
        except InputError as error:
            self.game = self.page = ""
            self.host.alert(str(error))
        if self.game:
            self.screen = Score(self.game)
        else:
            self.screen = History(charts=False) if self.page else Menu()
        self.screen.open(self.host)

    def _address(self) -> tuple[str, str]:
        game, page = self.host.query.get("game"), self.host.query.get("page")
        if page == "history":
            return "", page
        if page not in (None, "score"):
            self.host.alert("This site has only the score calculators.")
        return (registry.game_name(game), "score") if game else ("", "")

    def html(self) -> Markup:
        prose = Markup(self.guides[self.game] if self.game else "")  # noqa: S704  (an author's)
        guide = tag("div", prose, css="vk-prose") if self.game else ""
        return self.framed(
            "All games" if self.page else TITLE, (self.game_title, TITLE), below=guide
        )


def connect(guides: str, storage: LocalStorage) -> Callable[[str], str]:
    """A function from the page's message to the next frame, or to null. All are JSON."""
    session = Session(Calculators(json.loads(guides)), lambda profile: BrowserStore(storage))

    def answer(text: str) -> str:
        message = json.loads(text)
        if message != {"kind": "ping"}:
            session.receive(message)
        elif not session.poll():
            return "null"
        return json.dumps(session.frame())

    return answer
