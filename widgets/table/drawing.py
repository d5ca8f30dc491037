"""What a game's drawing is given, and the controls that it can put on the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from vikinglib import registry
from vikinglib.engine.context import named
from vikinglib.engine.text import counted
from vikinglib.engine.view import View
from widgets.table.looks import looks
from widgets.table.setups import setup_label
from widgets.ui import assets
from widgets.ui.html import Markup, button, classes, row, stand_in, tag
from widgets.ui.seats import seat_label, seat_names
from widgets.ui.still import Still


@dataclass(frozen=True)
class Look:
    """How to draw a view, beyond its facts."""

    names: Sequence[str]
    live: bool = False
    """Whether the viewer may act now."""
    selection: str = ""
    """A half-made move, as last sent by `pick`. It is a visitor's text: check it."""
    hint: str = ""
    """A move to point out."""
    focus: str = ""
    """Names the part of the table that a lesson is about. Empty for the whole table."""
    marks: Sequence[str] = ()
    """Squares to ring."""
    standing_pass: str = ""
    """The page's own button for passing up many chances to react. It goes beside Pass."""

    def say(self, sentence: str) -> str:
        """A sentence of the log, with the players' names in it."""
        return named(sentence, self.names)

    def label(self, seat: int) -> Markup:
        """A player's mark and name."""
        return seat_label(seat, self.names[seat])

    def news(self, sentences: Sequence[str], css: str, fresh: int = 0, **values: object) -> Markup:
        """The panel of what has just happened. The last `fresh` sentences stand out."""
        items = (
            tag("li", self.say(sentence), css="is-now" if len(sentences) - n <= fresh else None)
            for n, sentence in enumerate(sentences)
        )
        values |= {"role": "group", "aria_label": "Latest events"}
        return tag("div", tag("ul", *items), css=f"vk-news {css}", **values)

    def move(self, label: str, move: str, css: str = "vk-btn", **values: object) -> Markup:
        """A button that tries `move`. Offer tempting illegal moves too: refusals teach."""
        css = classes(css, is_hinted=move == self.hint)
        return button(label, "move", move, css=css, disabled=not self.live, **values)

    def pick(self, label: str, selection: str, css: str = "vk-btn", **values: object) -> Markup:
        """A button that redraws the table with another `selection`."""
        return button(label, "pick", selection, css=css, disabled=not self.live, **values)


@dataclass(frozen=True)
class Drawing:
    """A game's drawing: `DRAWING` in its table.py. Its functions see a view and nothing more."""

    draw: Callable[[View[Any], Look], Markup]
    describe: Callable[[View[Any], str], str]
    """A legal move as a plain instruction, for hints."""
    stage: Callable[[View[Any]], object] = lambda view: None
    """Of an onlooker's view. When it changes, a shared device is covered for all to look."""
    occasion: Callable[[View[Any]], str] = lambda view: ""
    """Of an onlooker's view: what a reaction is being asked for, if the table does not say."""
    squares: Sequence[str] = ()
    """Those that a look may mark."""


def drawing_for(game: str) -> Drawing:
    return looks(game).drawing.load()


def draw(view: View[Any], look: Look | None = None) -> Markup:
    look = look or Look(seat_names(view.players))
    caption = "" if look.focus else _caption(view)
    return tag("div", caption, drawing_for(view.game).draw(view, look), css="vk-table")


def _caption(view: View[Any]) -> Markup:
    name = tag("b", setup_label(view.ruleset, view.options))
    return tag("p", name, f" · {counted(view.players, 'player')}", css="vk-setup")


def still_of(view: View[Any], caption: str = "", focus: str = "") -> Still:
    look = Look(seat_names(view.players), focus=focus)
    turn = "The game is over." if view.to_move is None else f"{look.names[view.to_move]} to play."
    return Still(caption or turn, list(looks(view.game).still.load()(view, look)))


def portrait(view: View[Any], form: str) -> str | None:
    """The `_repr_html_` and `_repr_svg_` of games and views."""
    if view.game not in registry.GAMES:
        return None
    if form == "svg":
        return str(still_of(view).svg())
    return tag("style", assets.styles()) + tag("div", draw(view), css="vk")


def prompt(text: str, *controls: str) -> Markup:
    """The line that says what to do now, with any buttons for it."""
    return tag("div", tag("p", text), row(*controls), css="vk-prompt", data_anchor=True)


def stand_in_note(what: str, css: str) -> Markup:
    """Says that `what`, such as "Tile values", are ours."""
    return tag("div", f"{what}: ", stand_in(), css=css)
