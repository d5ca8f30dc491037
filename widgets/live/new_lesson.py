"""The "New lesson" button of the start notebook."""

import os
from pathlib import Path
from urllib.parse import quote

import ipywidgets

from vikinglib import registry
from vikinglib.engine.errors import InputError
from widgets.learn.starter import new_lesson, path_for

_TARGET = {"height": "44px", "max_width": "100%"}


class NewLesson(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self) -> None:
        games = [(title, game) for game, title in registry.TITLES.items()]
        self.game = ipywidgets.Dropdown(options=games, description="Game")
        self.title = ipywidgets.Text("My lesson", description="Title")
        self.button = ipywidgets.Button(description="New lesson", button_style="primary")
        self.button.layout = _TARGET
        self.outcome = ipywidgets.Output()
        self.button.on_click(self._make)
        super().__init__([self.game, self.title, self.button, self.outcome])

    def _make(self, _button: object) -> None:
        link = []
        try:
            link = [path_for(self.game.value, self.title.value)]
            new_lesson(self.game.value, self.title.value)
            words = "Your lesson is ready."
        except InputError as error:
            words = str(error)
        said = [{"text/plain": words}, *(_link(path) for path in link if path.is_file())]
        self.outcome.outputs = [
            {"output_type": "display_data", "data": data, "metadata": {}} for data in said
        ]


def _link(path: Path) -> dict[str, str]:
    """JupyterLab opens a Markdown link in a tab, from the folder of the notebook that shows it."""
    address = quote(Path(os.path.relpath(path.resolve())).as_posix())
    return {"text/markdown": f"[**Open {path.name}**]({address})"}
