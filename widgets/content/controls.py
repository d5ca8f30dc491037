"""A notebook's ipywidgets as a screen. Taps set their traits, and no kernel is needed."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import whole_number
from widgets.content.display import bundle_html, display_error, showing_in, targets, to_html
from widgets.content.inputs import LONGEST_TEXT, choices, input_html
from widgets.content.rerouting import MOST_OUTPUTS, Captured, reroute
from widgets.ui.html import Markup, join, stack, tag
from widgets.ui.screen import Job, Screen

_PAGED = ("TabModel", "AccordionModel", "StackModel")


def _screen_of(part: Any) -> Screen | None:
    screen = getattr(part, "screen", part)
    return screen if isinstance(screen, Screen) else None


def _inside(widget: Any) -> list[Any] | None:
    """What a box or an Output now shows. None for any other widget."""
    if widget._model_name == "OutputModel":
        return [part for output in widget.outputs for part in _output_parts(output)]
    if widget._model_name in _PAGED:
        return [] if widget.selected_index is None else [widget.children[widget.selected_index]]
    return list(widget.children) if hasattr(widget, "box_style") else None


def _output_parts(output: dict[str, Any]) -> Iterable[Any]:
    if isinstance(output, Captured):
        return output.shown
    return [bundle_html(output["data"]) if "data" in output else to_html(output.get("text", ""))]


def _is_hidden(part: Any) -> bool:
    layout = getattr(part, "layout", None)
    is_closed = getattr(part, "comm", True) is None
    looks = (getattr(layout, "display", None), getattr(layout, "visibility", None))
    return is_closed or "none" in looks or "hidden" in looks


def _walk(parts: Iterable[Any]) -> Iterator[Any]:
    """Each widget and screen in sight."""
    for part in parts:
        if not isinstance(part, Markup) and not _is_hidden(part):
            yield part
            if not _screen_of(part):
                yield from _walk(_inside(part) or ())


class Controls(Screen):
    """`parts` are ipywidgets and HTML. A widget with a `screen` is drawn as that screen.

    A widget's `job`, such as an experiment's run, is worked through as a screen's is.
    """

    def __init__(self, *parts: Any) -> None:
        reroute({"ipywidgets"})
        self.parts = parts
        self._said: deque[Any] = deque(maxlen=MOST_OUTPUTS)
        """What the last tap's observers raised, or displayed outside any Output."""
        self._heard: set[str] = set()
        self._keys: dict[int, tuple[str, Any]] = {}
        self._new_keys = map(str, count())
        self._opened: list[Screen] = []

    def restore(self) -> None:
        self._opened = []
        self.children()
        self._take_jobs()

    def _in_sight(self) -> dict[str, Any]:
        """No key is used twice, so a late tap cannot reach a widget that took another's place."""
        before, self._keys = self._keys, {}
        for part in _walk((*self.parts, *self._said)):
            if id(part) not in before:
                before[id(part)] = next(self._new_keys), part
            self._keys[id(part)] = before[id(part)]
        return dict(self._keys.values())

    def children(self) -> dict[str, Screen]:
        screens = {}
        for key, part in self._in_sight().items():
            if screen := _screen_of(part):
                screens[key] = screen
                if screen is not part:  # its taps go straight to it, and may wake observers
                    part.notify_change = partial(self._notify, part)
        if hasattr(self, "host"):
            opened, self._opened = self._opened, list(screens.values())
            for screen in screens.values():
                if screen not in opened:
                    screen.open(self.host)
        return screens

    def _notify(self, widget: Any, change: Any) -> None:
        if targets.get():
            type(widget).notify_change(widget, change)
        else:
            # One tap may change several traits. The same one again is the next tap's doing.
            with self._observed(is_new_tap=change["name"] in self._heard):
                self._heard.add(change["name"])
                type(widget).notify_change(widget, change)

    @contextmanager
    def _observed(self, is_new_tap: bool = True) -> Iterator[None]:
        if is_new_tap:
            self._said.clear()
            self._heard.clear()
        with showing_in(self._said):
            try:
                yield
            except (Exception, SystemExit) as error:
                display_error(error)
        self._take_jobs()

    def _take_jobs(self) -> None:
        if not self.job and self._working():
            self.job = self._work()

    def _working(self) -> list[Job]:
        widgets = [part for part in _walk(self.parts) if not _screen_of(part)]
        return [widget.job for widget in widgets if getattr(widget, "job", None)]

    def _work(self) -> Job:
        while jobs := self._working():
            yield next(jobs[0], 0.0)

    def _offered(self, key: str, *traits: str) -> Any:
        """None after a late tap, on a widget that has gone or is disabled."""
        widget = self._in_sight().get(key)
        if widget is None or getattr(widget, "disabled", True):
            return None
        if not any(hasattr(widget, trait) for trait in traits):
            raise InputError("That action is not available here.")
        return widget

    def _set(self, widget: Any, trait: str, value: object) -> None:
        with self._observed():
            setattr(widget, trait, value)

    def on_click(self, key: str) -> None:
        if widget := self._offered(key, "click"):
            with self._observed():
                widget.click()

    def on_switch(self, key: str, state: str) -> None:
        if widget := self._offered(key, "value"):
            self._set(widget, "value", state == "True")

    def on_text(self, key: str, text: str) -> None:
        if len(text) > LONGEST_TEXT:
            raise InputError(f"That text is too long: the limit is {LONGEST_TEXT:,} characters.")
        if widget := self._offered(key, "placeholder"):
            self._set(widget, "value", text)

    def on_number(self, key: str, text: str) -> None:
        if widget := self._offered(key, "step"):
            self._set(widget, "value", _number(text, is_whole=isinstance(widget.value, int)))

    def on_choose(self, key: str, index: str) -> None:
        box: Any = self._in_sight().get(key)
        if getattr(box, "_model_name", "") in _PAGED:
            self._set(box, "selected_index", whole_number(index, 0, len(box.children) - 1))
        elif widget := self._offered(key, "options"):
            self._set(widget, "index", whole_number(index, 0, len(widget._options_labels) - 1))

    def html(self) -> Markup:
        self.children()
        said = stack(*map(self._draw, self._said), role="status")
        return stack(*map(self._draw, self.parts), said, css="vk-controls")

    def _draw(self, part: Any) -> Markup:
        if isinstance(part, Markup):
            return tag("div", part, css="vk-prose")
        if _is_hidden(part):
            return tag("div", hidden=True)  # keeps its neighbours in place, and so the focus
        key, _ = self._keys[id(part)]
        if _screen_of(part):
            return tag("div", self.embed(key), css="vk-embedded")
        if (inside := _inside(part)) is None:
            return input_html(part, key)
        content = join(*map(self._draw, inside))
        match part._model_name:
            case "OutputModel":
                return stack(content, css="vk-output", role="status")
            case "HBoxModel" | "BoxModel" | "GridBoxModel":
                return tag("div", content, css="vk-row vk-hbox")
            case "TabModel" | "AccordionModel":
                titles = [title or str(n) for n, title in enumerate(part.titles, 1)]
                return stack(choices(titles, part.selected_index, key), content)
        return stack(content)


def _number(text: str, is_whole: bool) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not abs(number) < 1e15 or (is_whole and not number.is_integer()):
        raise InputError(f"Enter a {'whole ' * is_whole}number, of at most 15 digits.")
    return number
