"""`ScoreWidget`: a score sheet as an ipywidget."""

from typing import Any

from vikinglib.scoring.entry import Sheet
from vikinglib.scoring.result import Result
from widgets.live.mirror import Mirror, Mirrored
from widgets.live.sheet_screen import SheetScreen


class ScoreWidget(Mirrored):
    """A game's calculator. Set or observe `sheet`; observe `result`, which always scores it."""

    mirrors = ("sheet", "result")
    sheet = Mirror[Sheet]("sheet")
    result = Mirror[Result]("result", read_only=True)

    def __init__(self, game: str, sheet: object = None, **widget_traits: Any) -> None:
        screen = SheetScreen(game)
        if sheet is not None:
            screen.sheet = sheet
        super().__init__(screen, **widget_traits)
        screen.changed = self._changed
