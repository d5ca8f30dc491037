"""The table that is on the projector, as an onlooker sees it. It shows no nicknames."""

from widgets.classroom.projector import projected
from widgets.hall import parts
from widgets.hall.hall import Hall
from widgets.hall.table import Table
from widgets.table.drawing import draw
from widgets.table.log import log_html
from widgets.ui.html import Markup, panel, stack, tag
from widgets.ui.screen import Screen
from widgets.ui.seats import seat_names

_LOG_LINES = 6


class HallProjector(Screen):
    """`otherwise` is shown while no table is, and while the class is called away from them."""

    def __init__(self, hall: Hall, otherwise: Screen) -> None:
        self.hall, self.otherwise = hall, otherwise

    def restore(self) -> None:
        self.otherwise.open(self.host)

    def children(self) -> dict[str, Screen]:
        return {} if self._table() else {"otherwise": self.otherwise}

    def _table(self) -> Table | None:
        table = self.hall.projected
        return table if table and (self.hall.is_called or not table.label.round) else None

    def html(self) -> Markup:
        if (table := self._table()) is None:
            return self.embed("otherwise")
        log = table.game.log(None, seat_names(table.game.players))
        words = stack(
            tag("h2", f"{table.label.name}: {table.label.title}"),
            tag("p", tag("b", parts.status(table, {})), css="vk-turn"),
            panel(log_html(log, _LOG_LINES)) * bool(log),
        )
        content = tag("div", words, draw(table.match.view()), css="vk-projected-question")
        return projected(content, f"table-{table.id}")
