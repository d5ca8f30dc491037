"""The app: it reads the address and shows that page."""

from pathlib import Path

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import lookup
from widgets.app.account import hub_account
from widgets.app.frame import Frame
from widgets.app.home import Home
from widgets.app.notebook_page import NotebookPage
from widgets.app.trying import where_taught
from widgets.content.copies import notebook_path
from widgets.content.notebook import Cell, read_cells, run_all
from widgets.content.pages import FIRST_LESSON, TEACHING_PAGES, lessons_of, notebook_name, pages_of
from widgets.learn.reader import Reader
from widgets.ui.html import Markup, link, tag
from widgets.ui.screen import Screen


class App(Frame):
    """`notebooks` is a folder to prefer over the shipped ones, such as a clone's on Binder."""

    def __init__(self, notebooks: str | Path | None = None, for_pupils: bool = False) -> None:
        self._account = hub_account()
        for_pupils = for_pupils or (self._account is not None and not self._account.is_teacher)
        self._teaching = () if for_pupils else TEACHING_PAGES  # they hold answer keys
        self._folder = Path(notebooks).resolve() if notebooks else None
        self._built: dict[str, tuple[list[Cell], Screen]] = {}
        self._rules_pages: dict[str, Screen] = {}
        """By game, so that Back from "Try it" finds the question still there."""
        self.screen = self._home()

    def restore(self) -> None:
        self.host.has_pages = True
        try:
            self.game, self.page = _address(self.host.query, self._teaching)
            self.screen = self._screen()
        except InputError as error:
            self.game, self.page, self.screen = "", "", self._home()
            self.host.alert(str(error))
        self.screen.open(self.host)

    def _home(self) -> Home:
        return Home(for_teachers=bool(self._teaching))

    def _screen(self) -> Screen:
        """Pages load when asked for, so that playing does not wait for the rule search."""
        if self.page == "history":
            from widgets.score.history import History

            return History()
        if self.page == "backup":
            from widgets.app.backup import Backup

            return Backup()
        if self.page == "shared":
            from widgets.play.shared import Shared

            return Shared()
        if not self.game:
            return self._home()
        if self.page == "rules":
            from widgets.app.rules_page import RulesPage

            if self.game not in self._rules_pages:
                self._rules_pages[self.game] = RulesPage(self.game)
            return self._rules_pages[self.game]
        if self.page == "setup":
            from widgets.briefing.screen import SetupAid

            return SetupAid(self.game)
        if self.page == "what-if":
            from widgets.what_if.screen import WhatIf

            return WhatIf(self.game)
        if self.page == "box":
            from widgets.box.screen import MyBox

            return MyBox(self.game)
        if self.page == "teach":
            from widgets.teach.screen import Teach

            return Teach(self.game)
        if self.page == "projector":
            from widgets.teach.watch import Watch

            return Watch(self.game)
        return self._lesson() if self.page == "learn" else self.notebook_page(self.game, self.page)

    def _lesson(self) -> Screen:
        query, task = self.host.query, ""
        lesson = lookup(query.get("lesson", FIRST_LESSON), lessons_of(self.game), "lesson")
        if "rule" in query:
            try:
                lesson, task = where_taught(self.game, query["rule"])
            except InputError as error:
                self.host.alert(str(error))
        reader = self.notebook_page(self.game, "learn", lesson)
        assert isinstance(reader, Reader)
        reader.opens_at = task
        return reader

    def notebook_page(self, game: str, page: str, lesson: str = FIRST_LESSON) -> Screen:
        """Built on first use, and again after its notebook is edited."""
        name = notebook_name(game, page, lesson)
        cells = read_cells(notebook_path(name, self._folder))
        built = self._built.get(name)
        if built is None or built[0] != cells:
            screen: Screen
            if page == "learn":
                screen = Reader(game, lesson, run_all(cells))
            else:
                screen = NotebookPage(cells, slow=page == "explore")
            built = self._built[name] = (cells, screen)
        return built[1]

    def html(self) -> Markup:
        titles = pages_of(self.game) if self.game else {}
        tabs = [
            link(title, current=page == self.page, game=self.game, page=page)
            for page, title in titles.items()
        ]
        name = {"box": "My box", **titles}.get(self.page, self.page.capitalize())
        if isinstance(self.screen, Reader) and self.screen.lesson != FIRST_LESSON:
            name = self.screen.title
        return self.framed(
            "All games" if self.game else "vikinglib",
            (name, self.game_title, "vikinglib"),
            tag("nav", *tabs, aria_label="Pages") if self.game else "",
            above=self._signed_in(),
        )

    def _signed_in(self) -> Markup:
        if self._account is None:
            return Markup()
        name = tag("span", f"Signed in as {self._account.name}")
        leave = tag("a", "Sign out", href=self._account.sign_out_address)
        return tag("div", name, leave, css="vk-account vk-no-print")


def _address(query: dict[str, str], teaching: tuple[str, ...]) -> tuple[str, str]:
    page = query.get("page", "")
    if page in ("history", "backup"):
        return "", page
    game = registry.game_name(query["game"]) if query.get("game") else ""
    if page == "shared":
        return game, page
    if not game:
        if page or query.get("lesson"):
            raise InputError("There is no page at that address. Choose a game below.")
        return "", ""
    pages = (*pages_of(game), "box", *teaching)
    return game, lookup(page or pages[0], pages, f"{registry.TITLES[game]} page")
