"""Turns what ipywidgets, IPython and plotly would send to Jupyter towards the app's page.

They offer no hook for this that works without a kernel, so a few of their functions are wrapped.
Each behaves as before, except for a notebook that the app is running.
"""

import sys
from collections import deque
from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from widgets.content.display import clear_output, display, display_error, targets

MOST_OUTPUTS = 200


class Captured(dict[str, Any]):
    """An entry in an Output's `outputs` that holds the newest things displayed there."""

    def __init__(self) -> None:
        super().__init__(output_type="stream", name="stdout", text="")
        self.shown: deque[Any] = deque(maxlen=MOST_OUTPUTS)


def _in_the_app(*_arguments: object) -> bool:
    return bool(targets.get())


def _reroute(
    owner: object, name: str, ours: Callable[..., Any], when: Callable[..., bool] = _in_the_app
) -> None:
    theirs = getattr(owner, name)

    @wraps(theirs)
    def either(*arguments: Any, **options: Any) -> Any:
        return (ours if when(*arguments) else theirs)(*arguments, **options)

    setattr(owner, name, either)


def reroute(packages: set[str]) -> None:
    """Prepare for a cell that imports these. One that uses no widget loads no ipywidgets."""
    if "plotly" in packages:
        _reroute_plotly()
    if packages & {"ipywidgets", "IPython"} or "ipywidgets" in sys.modules:
        _reroute_ipywidgets()


@cache
def _reroute_plotly() -> None:
    import plotly.io

    _reroute(plotly.io, "show", lambda figure, *_, **__: display(figure))


@cache
def _reroute_ipywidgets() -> None:
    import IPython.display
    import ipywidgets
    from comm import DummyComm
    from ipywidgets.widgets import interaction

    class NoComm(DummyComm):
        """The app draws this widget, so no browser needs a model of it."""

    def is_ours(output: Any, *_arguments: object) -> bool:
        return isinstance(output.comm, NoComm) or _in_the_app()

    for module in (IPython.display, interaction):
        _reroute(module, "display", display)
        _reroute(module, "clear_output", clear_output)
    _reroute(ipywidgets.comm, "create_comm", NoComm)
    _reroute(ipywidgets.CallbackDispatcher, "__call__", _call_each)
    _reroute(ipywidgets.widgets.widget_link.Link, "open", _link_in_python)
    _reroute(ipywidgets.Output, "__enter__", _enter, is_ours)
    _reroute(ipywidgets.Output, "__exit__", _exit, is_ours)
    _reroute(ipywidgets.Output, "append_display_data", _append, is_ours)
    _reroute(ipywidgets.Output, "clear_output", _clear, is_ours)


def _call_each(dispatcher: Any, *arguments: object, **options: object) -> None:
    for callback in dispatcher.callbacks:
        try:
            callback(*arguments, **options)
        except Exception as error:
            display_error(error)


def _link_in_python(link: Any) -> None:
    import traitlets

    tie = traitlets.link if link._model_name == "LinkModel" else traitlets.dlink
    link.unlink = tie(link.source, link.target).unlink


class _Into:
    """An Output widget, as a target for `display`."""

    def __init__(self, output: Any) -> None:
        self.output = output

    def append(self, shown: object) -> None:
        if not (self.output.outputs and isinstance(self.output.outputs[-1], Captured)):
            self.output.outputs += (Captured(),)
        self.output.outputs[-1].shown.append(shown)

    def clear(self) -> None:
        self.output.outputs = ()


def _enter(output: Any) -> None:
    targets.set((*targets.get(), _Into(output)))


def _exit(output: Any, _kind: object, error: BaseException | None, _traceback: object) -> bool:
    if isinstance(error, Exception):
        display_error(error)
    targets.set(targets.get()[:-1])
    return isinstance(error, Exception)


def _append(output: Any, value: object) -> None:
    with output:
        display(value)


def _clear(output: Any, wait: bool = False) -> None:
    output.outputs = ()
