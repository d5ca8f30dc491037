"""The app as web/worker.js drives it. This runs in the browser, and all that crosses is JSON."""

import json
import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext

from widgets.app.screen import App
from widgets.content.pages import FIRST_LESSON, notebook_name
from widgets.export.storage import BrowserStore
from widgets.ui import luck
from widgets.ui.html import Markup
from widgets.ui.screen import Screen
from widgets.ui.session import Session


@contextmanager
def as_exported() -> Iterator[None]:
    """A page that opens meanwhile deals the game that its exported picture shows."""
    source, luck.source = luck.source, random.Random(0)
    try:
        yield
    finally:
        luck.source = source


class Results(Screen):
    """A page as it came out at export."""

    def __init__(self, html: str) -> None:
        self._html = Markup(html)  # noqa: S704  (the app drew it)

    def html(self) -> Markup:
        return self._html


class SiteApp(App):
    """`results` has each game's explore page, since the browser has no pandas to run one."""

    def __init__(self, results: Mapping[str, str]) -> None:
        super().__init__()
        self.results = results

    def notebook_page(self, game: str, page: str, lesson: str = FIRST_LESSON) -> Screen:
        if page == "explore":
            return Results(self.results[game])
        return super().notebook_page(game, page, lesson)

    def build_ahead(self, game: str, lesson: str) -> None:
        """A lesson that fails now may only lack a library, so it is built again when opened."""
        if getattr(self.notebook_page(game, "learn", lesson), "failures", None):
            del self._built[notebook_name(game, "learn", lesson)]


class Bridge(Session):
    """After each step, the worker stores what is `unsent`, and only then asks for a frame."""

    def __init__(self, app: App, packs: Mapping[str, str]) -> None:
        self.store, self._packs = BrowserStore(), packs
        super().__init__(app, lambda profile: self.store)
        self._if_unsaved: str | None = None
        """The message without its word that something is saved."""

    def hear(self, text: str) -> None:
        message = json.loads(text)
        if message["kind"] == "open":
            # Each exported pack joins a visitor's own once, as any second copy does.
            message["stored"] = {**self._packs, **message["stored"]}
        with as_exported() if message.get("asExported") else nullcontext():
            self.receive(message)

    def load(self, text: str) -> None:
        """The records as they now are, or why they cannot be had."""
        found: dict[str, str] | str = json.loads(text)
        if isinstance(found, str):
            self.store.fail(found)
        else:
            self.store.load(found)

    def unsent(self) -> str | None:
        return json.dumps(self.store.unsent) if self.store.unsent else None

    def written(self) -> None:
        self.store.unsent, self._if_unsaved = {}, None

    def refused(self, text: str) -> None:
        """Carry on as if the store had refused at once. `text` is as for `load`."""
        self.host.ledger.take_back(self.store.take_back())
        self.load(text)
        if self._if_unsaved is not None:
            self.host.alert(self._if_unsaved)
        self.host.effects = [effect for effect in self.host.effects if effect["do"] != "release"]
        self.commit_action()

    def _commit(self) -> bool:
        self._if_unsaved = self.host.message if self.host.confirmation else None
        return super()._commit()

    def frame_text(self) -> str:
        return json.dumps(self.frame())
