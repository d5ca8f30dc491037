"""How the app draws each ipywidget that holds no other, by the name of its model.

`key` names the widget in an action. The actions are those of `Controls`.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from widgets.content.display import bundle_html, to_html
from widgets.ui.html import Markup, button, classes, field, progress, remark, row, tag, wiring

LONGEST_TEXT = 10_000
_BUTTON_STYLES = {"primary": "is-main", "success": "is-main", "danger": "is-danger"}


def _labelled(widget: Any, *content: str, element: str = "label", css: str = "") -> Markup:
    name = tag("span", widget.description) if widget.description else ""
    return tag(element, name, *content, css=f"vk-control {css}".strip())


def _name(widget: Any, otherwise: str) -> str:
    return str(widget.description or widget.tooltip or otherwise)


def _state(widget: Any, otherwise: str) -> dict[str, object]:
    is_lazy = not getattr(widget, "continuous_update", True)
    label = _name(widget, otherwise)
    return {"disabled": widget.disabled, "data_lazy": is_lazy, "aria_label": label}


def _range(widget: Any, action: str, key: str, readout: str, **values: object) -> Markup:
    values |= _state(widget, "Slider")
    slider = field(action, key, type="range", css=None, aria_valuetext=readout, **values)
    shown = tag("b", readout, hidden=not widget.readout)
    return _labelled(widget, slider, shown, css="is-slider")


def _slider(widget: Any, key: str) -> Markup:
    readout = str(widget.value)
    with suppress(ValueError):  # d3 knows a few formats that Python does not
        readout = format(widget.value, widget.readout_format)
    limits = {"min": widget.min, "max": widget.max, "step": widget.step or "any"}
    return _range(widget, "number", key, readout, value=widget.value, **limits)


def _selection_slider(widget: Any, key: str) -> Markup:
    labels = widget._options_labels
    limits = {"min": 0, "max": len(labels) - 1, "data_labels": json.dumps(labels)}
    return _range(widget, "choose", key, widget.label, value=widget.index, **limits)


def _number(widget: Any, key: str) -> Markup:
    limits = {name: getattr(widget, name, None) for name in ("min", "max")}
    # Always lazy: half a number, such as "-", is none.
    values = _state(widget, "Number") | limits | {"step": widget.step or "any", "data_lazy": True}
    return _labelled(widget, field("number", key, value=widget.value, type="number", **values))


def _typing(widget: Any) -> dict[str, object]:
    return _state(widget, "Text") | {"placeholder": widget.placeholder, "maxlength": LONGEST_TEXT}


def _text(widget: Any, key: str) -> Markup:
    return _labelled(widget, field("text", key, value=widget.value, **_typing(widget)))


def _textarea(widget: Any, key: str) -> Markup:
    values = _typing(widget) | wiring("text", [key]) | {"rows": widget.rows}
    # A browser drops the first newline.
    return _labelled(widget, tag("textarea", f"\n{widget.value}", css="vk-input", **values))


def _menu(widget: Any, key: str) -> Markup:
    options = [
        tag("option", label, value=index, selected=index == widget.index)
        for index, label in enumerate(widget._options_labels)
    ]
    if widget.index is None:
        options.insert(0, tag("option", value="", selected=True, disabled=True))
    values = _state(widget, "Menu") | wiring("choose", [key])
    return _labelled(widget, tag("select", *options, css="vk-input", **values))


def choices(labels: Sequence[str], chosen: int | None, key: str, disabled: bool = False) -> Markup:
    return row(
        *(
            button(label, "choose", key, index, aria_pressed=index == chosen, disabled=disabled)
            for index, label in enumerate(labels)
        )
    )


def _toggles(widget: Any, key: str) -> Markup:
    buttons = choices(widget._options_labels, widget.index, key, widget.disabled)
    group = tag("div", buttons, role="group", aria_label=_name(widget, "Choices"))
    return _labelled(widget, group, element="div")


def _checkbox(widget: Any, key: str) -> Markup:
    values = {"role": "checkbox", "aria_checked": widget.value, "disabled": widget.disabled}
    label = _name(widget, "On")
    return button(label, "switch", key, not widget.value, css="vk-btn vk-tickbox", **values)


def _toggle(widget: Any, key: str) -> Markup:
    values = {"aria_pressed": widget.value, "disabled": widget.disabled}
    return button(_name(widget, widget.icon or "On"), "switch", key, not widget.value, **values)


def _button(widget: Any, key: str) -> Markup:
    css = classes("vk-btn", _BUTTON_STYLES.get(widget.button_style, ""))
    values = {"disabled": widget.disabled, "title": widget.tooltip, "data_repeats": True}
    return button(_name(widget, widget.icon or "Go"), "click", key, css=css, **values)


def _progress(widget: Any, key: str) -> Markup:
    bar = progress(widget.value - widget.min, widget.max - widget.min, _name(widget, "Progress"))
    return _labelled(widget, bar, element="div", css="is-progress")


def _label(widget: Any, key: str) -> Markup:
    return _labelled(widget, tag("span", widget.value), element="div")


def _html(widget: Any, key: str) -> Markup:
    return _labelled(widget, bundle_html({"text/html": widget.value}), element="div")


def _other(widget: Any, key: str) -> Markup:
    if hasattr(widget, "to_plotly_json"):
        return to_html(widget)
    name = type(widget).__name__
    return remark(f"This page cannot show the {name} widget. Open the notebook in JupyterLab.")


_DRAWINGS: dict[str, Callable[[Any, str], Markup]] = {
    f"{model}Model": drawing
    for models, drawing in (
        ("IntSlider FloatSlider", _slider),
        ("SelectionSlider", _selection_slider),
        ("IntText FloatText BoundedIntText BoundedFloatText", _number),
        ("Text", _text),
        ("Textarea", _textarea),
        ("Dropdown Select", _menu),
        ("ToggleButtons RadioButtons", _toggles),
        ("Checkbox", _checkbox),
        ("ToggleButton", _toggle),
        ("Button", _button),
        ("IntProgress FloatProgress", _progress),
        ("Label", _label),
        ("HTML HTMLMath", _html),
    )
    for model in models.split()
}


def input_html(widget: Any, key: str) -> Markup:
    return _DRAWINGS.get(widget._model_name, _other)(widget, key)
