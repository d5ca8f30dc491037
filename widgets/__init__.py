"""Drawings, pages, the server and the `vikings` command.

The names here are for notebooks (docs/notebooks.md). Each is loaded when it is first asked for.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

if "ipykernel" in sys.modules:  # a script's pandas is its own business
    from widgets.ui import plotting

    plotting.plot_with_plotly()

_HOMES = {
    "vikinglib.bots.arena": "confidence_interval",
    "widgets.app.screen": "App",
    "widgets.box.screen": "MyBox",
    "widgets.briefing.screen": "SetupAid",
    "widgets.classroom.results": "class_results",
    "widgets.coach.puzzles": "Puzzles",
    "widgets.explore.experiment": "Experiment",
    "widgets.learn.lesson": "Lesson",
    "widgets.learn.staging": "BLUE GREEN RED WHITE after idle",
    "widgets.live.board": "BoardWidget",
    "widgets.live.new_lesson": "NewLesson",
    "widgets.live.sheet": "ScoreWidget",
    "widgets.play.screen": "Play",
    "widgets.score.screen": "Score",
    "widgets.ui.charts": "COLOURS BarChart styled",
    "widgets.ui.seats": "seat_names",
    "widgets.what_if.screen": "WhatIf",
}

if TYPE_CHECKING:
    from vikinglib.bots.arena import confidence_interval as confidence_interval
    from widgets.app.screen import App as App
    from widgets.box.screen import MyBox as MyBox
    from widgets.briefing.screen import SetupAid as SetupAid
    from widgets.classroom.results import class_results as class_results
    from widgets.coach.puzzles import Puzzles as Puzzles
    from widgets.explore.experiment import Experiment as Experiment
    from widgets.learn.lesson import Lesson as Lesson
    from widgets.learn.staging import BLUE as BLUE
    from widgets.learn.staging import GREEN as GREEN
    from widgets.learn.staging import RED as RED
    from widgets.learn.staging import WHITE as WHITE
    from widgets.learn.staging import after as after
    from widgets.learn.staging import idle as idle
    from widgets.live.board import BoardWidget as BoardWidget
    from widgets.live.new_lesson import NewLesson as NewLesson
    from widgets.live.sheet import ScoreWidget as ScoreWidget
    from widgets.play.screen import Play as Play
    from widgets.score.screen import Score as Score
    from widgets.ui.charts import COLOURS as COLOURS
    from widgets.ui.charts import BarChart as BarChart
    from widgets.ui.charts import styled as styled
    from widgets.ui.seats import seat_names as seat_names
    from widgets.what_if.screen import WhatIf as WhatIf
else:
    __all__ = [name for names in _HOMES.values() for name in names.split()]

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(module), name)
        raise AttributeError(f"module 'widgets' has no attribute {name!r}")
