"""What the app puts round a page."""

from vikinglib import registry
from widgets.ui.html import Markup, link, tag
from widgets.ui.icons import HELMET
from widgets.ui.screen import Screen


class Frame(Screen):
    """Shows `screen`, the page that the address names."""

    game = page = ""
    screen: Screen

    @property
    def _scope(self) -> str:
        return f"{self.game}-{self.page}"

    def children(self) -> dict[str, Screen]:
        return {self._scope: self.screen}

    @property
    def game_title(self) -> str:
        return registry.TITLES.get(self.game, "")

    def framed(self, home: str, title: tuple[str, ...], tabs: str, above: str) -> Markup:
        """`home` labels the link to the first page, and `title` names the browser's tab."""
        name = tag("h1", self.game_title) if self.game else ""
        brand = link(HELMET + f" {home}", "vk-brand")
        return tag(
            "div",
            above,
            tag("header", brand, name, tabs, css="vk-header vk-no-print"),
            tag("main", self.embed(self._scope)),
            css="vk-app",
            data_title=" · ".join(filter(None, title)),
        )
