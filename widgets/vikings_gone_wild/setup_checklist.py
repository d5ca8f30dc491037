"""The checklist alone, folded into an expansion's lesson."""

from vikinglib.engine.text import lookup
from vikinglib.vikings_gone_wild.setups import SETUPS
from widgets.briefing.screen import SetupAid
from widgets.ui.html import Markup, details, panel


class SetupHelper(SetupAid):
    def __init__(self, setup: str = "base", is_open: bool = False) -> None:
        super().__init__("vikings-gone-wild", setup=lookup(setup, SETUPS, "set-up"))
        self.is_open = is_open

    def html(self) -> Markup:

        title = "Set up the real box: a checklist"
        return panel(details(title, self.menus(), self.checklist(), open=self.is_open))
