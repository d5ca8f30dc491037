"""What new tables will play."""

from collections.abc import Sequence

from vikinglib import registry
from vikinglib.bots import LEVELS
from vikinglib.engine.options import read_options
from vikinglib.engine.text import lookup
from widgets.hall.hall import Plan
from widgets.play.labels import PLAYERS
from widgets.play.setup import SetupForm
from widgets.table.looks import looks
from widgets.ui.html import Markup, details, select, stack


class TableSetup(SetupForm):
    bot = "easy"

    def __init__(self, game: str) -> None:
        ruleset, deal = registry.ruleset(game), looks(game).first_deal
        options = read_options(ruleset.options, deal.options)
        super().__init__(ruleset, options, ["easy"] * ruleset.read_players(deal.players, options))

    def on_bot(self, level: str) -> None:
        self.bot = lookup(level, LEVELS, "bot level")

    def plan(self, owners: Sequence[int | None] = ()) -> Plan:
        return Plan(self.deal(), self.bot, owners)

    def html(self) -> Markup:
        options = (option for option in self.ruleset.options if option.applies(self.options))
        bots = {level: PLAYERS[level] for level in LEVELS}
        return stack(
            self.players_menu("Seats at a table"),
            *map(self.option_menu, options),
            select("In an empty seat", bots, self.bot, "bot"),
            details("Printed values", self.embed("pack")),
        )
