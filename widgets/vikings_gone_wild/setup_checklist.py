"""A checklist for setting up the real box."""

from vikinglib.engine.text import lookup, whole_number
from vikinglib.vikings_gone_wild.setup_checklist import checklist
from vikinglib.vikings_gone_wild.setups import SETUPS
from widgets.ui.html import Markup, button, details, panel, row, select, tag
from widgets.ui.screen import Screen
from widgets.ui.still import Still, note


class SetupHelper(Screen):
    def __init__(self, setup: str = "base", is_open: bool = False) -> None:
        self.players, self.is_open = 2, is_open
        self.on_setup(setup)

    def on_setup(self, name: str) -> None:
        self.setup = lookup(name, SETUPS, "set-up")
        allowed = SETUPS[self.setup].players
        self.on_players(str(min(allowed, key=lambda count: abs(count - self.players))))

    def on_players(self, text: str) -> None:
        allowed = SETUPS[self.setup].players
        self.players = whole_number(text, allowed[0], allowed[-1])
        self.steps = checklist(self.setup, self.players)
        self.done: set[int] = set()

    def on_tick(self, number: str) -> None:
        self.done ^= {whole_number(number, 0, len(self.steps) - 1)}

    def still(self) -> Still:
        caption = f"Set up the real box: {SETUPS[self.setup].title}, for {self.players}."
        return Still(caption, [note(f"{title}: {text}") for title, text in self.steps])

    def html(self) -> Markup:
        titles = {name: recipe.title for name, recipe in SETUPS.items()}
        counts = {str(count): str(count) for count in SETUPS[self.setup].players}
        menus = row(
            select("Box", titles, self.setup, "setup"),
            select("At the table", counts, str(self.players), "players"),
        )
        steps = (
            button(
                tag("span", tag("b", f"{title}: "), text),
                "tick",
                number,
                css="gw-check",
                aria_pressed=number in self.done,
            )
            for number, (title, text) in enumerate(self.steps)
        )
        return panel(details("Set up the real box: a checklist", menus, *steps, open=self.is_open))
