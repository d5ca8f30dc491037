"""A notebook's ipywidgets, as the app draws them. No test here has a kernel."""

import asyncio
import subprocess
import sys
import threading
from textwrap import dedent

import ipywidgets
import pytest

from tests.support import loops
from tests.support.servers import ROOT
from tests.support.visitor import Visitor
from widgets import Experiment
from widgets.app.notebook_page import NotebookPage
from widgets.content.controls import Controls
from widgets.content.notebook import Cell, run_all
from widgets.learn.reader import Reader

COUNTER = """
from traitlets import Int
from widgets.ui.html import button
from widgets.ui.screen import Screen
from widgets.ui.surface import Surface

class Tally(Screen):
    def html(self): return button(f"Tally {tally.taps} {bool(self.host)}", "tap")
    def on_tap(self): tally.taps, tally.other = tally.taps + 1, tally.other + 1

class TallyWidget(Surface):
    taps, other = Int(), Int()

tally = TallyWidget(Tally())
"""


def cells(*sources):
    sources = ("from ipywidgets import *", *sources)
    return [Cell(number, True, dedent(source)) for number, source in enumerate(sources, 1)]


def page(*sources):
    return Visitor(lambda: NotebookPage(cells(*sources), slow=False))


def showing_value(widget):
    return page(f"w = {widget}", "@interact(value=w)\ndef show(value): print(f'Got {value!r}.')")


@pytest.mark.parametrize(
    ("widget", "action", "sent", "value"),
    [
        ("IntSlider(max=9)", "number", "7", 7),
        ("IntSlider(max=9)", "number", "70", 9),
        ("FloatSlider()", "number", "2.5", 2.5),
        ("IntText()", "number", "-3", -3),
        ("BoundedFloatText()", "number", "4", 4.0),
        ("Dropdown(options={'a': 1, 'b': (2, 3)}, value=None)", "choose", "1", (2, 3)),
        ("SelectionSlider(options='xyz')", "choose", "2", "z"),
        ("Text()", "text", "<u>Åsa</u>", "<u>Åsa</u>"),
        ("Textarea()", "text", "two", "two"),
    ],
)
def test_an_entry_sets_the_trait_and_replaces_the_output(widget, action, sent, value):
    visitor = showing_value(widget)
    visitor.enter(action, value=sent)
    assert f"Got {value!r}." in visitor.text and visitor.text.count("Got") == 1
    assert "u" not in visitor.page.tags


@pytest.mark.parametrize(
    ("widget", "value"),
    [
        ("ToggleButtons(options=['no', 'yes'])", "yes"),
        ("RadioButtons(options=['no', 'yes'])", "yes"),
        ("Checkbox(description='yes')", True),
        ("ToggleButton(description='yes')", True),
    ],
)
def test_a_tap_sets_the_trait(widget, value):
    visitor = showing_value(widget)
    visitor.click("yes")
    assert f"Got {value!r}." in visitor.text


@pytest.mark.parametrize("text", ["", "1.5", "nan", "1e99"])
def test_a_bad_number_is_refused_and_the_old_one_stays(text):
    visitor = showing_value("IntText(4)")
    visitor.enter("number", value=text)
    assert "Enter a whole number" in visitor.alert and "Got 4." in visitor.text


@pytest.mark.parametrize("tie", ["link", "dlink", "jslink", "jsdlink"])
def test_linked_widgets_follow_across_cells(tie):
    visitor = page("a = Text()\na", f"b = Label()\n{tie}((a, 'value'), (b, 'value'))\nb")
    visitor.enter("text", value="Skål")
    assert "Skål" in visitor.text


def test_an_output_shows_prints_tables_figures_and_games_until_it_is_cleared():
    visitor = page("""
        import pandas as pd, plotly.graph_objects as go, vikinglib
        from IPython.display import Markdown, clear_output, display
        out, fill, wipe = Output(), Button(description="Fill"), Button(description="Wipe")
        @fill.on_click
        @out.capture(clear_output=True)
        def show(button):
            print("one")
            out.append_stdout("two")
            display(Markdown("*three*"), pd.DataFrame({"four": [4]}), Label("five"))
            go.Figure().show()
            out.append_display_data(vikinglib.new_game("vikingdoms"))
        wipe.on_click(lambda button: out.clear_output())
        VBox([HBox([fill, wipe]), out])
    """)
    for _ in range(2):
        visitor.click("Fill")
    assert "one two three four 0 4 five" in visitor.text and "in camp" in visitor.text
    assert visitor.html.count("data-plot") == 1
    visitor.click("Wipe")
    assert visitor.text == "Fill Wipe"


@pytest.mark.parametrize(
    "source",
    [
        "interact(lambda n: 1 / (n - 1), n=w)",
        "w.observe(lambda change: 1 / (change.new - 1), 'value')\nw",
        "b = Button()\nb.on_click(lambda b: 1 / (w.value - 1))\nw.observe(lambda c: b.click())\nw",
    ],
)
def test_an_observers_error_shows_until_it_works_again(source):
    visitor = page("w = IntSlider()", source)
    visitor.enter("number", value=1)
    assert "ZeroDivisionError: division by zero" in visitor.text
    visitor.enter("number", value=2)
    assert "Error" not in visitor.text and "function" not in visitor.text


def test_a_late_tap_on_a_disabled_or_replaced_button_does_nothing():
    visitor = page("""
        a, b, c = (Button(description=name) for name in "ABC")
        box = HBox([a, b])
        a.on_click(lambda _: setattr(box, "children", [c, b]))
        b.on_click(lambda _: (print("B ran", b.disabled), setattr(b, "disabled", True)))
        c.on_click(lambda _: print("C ran"))
        box
    """)
    first, second = visitor.controls("click")
    for control in (second, second):
        visitor.use(control)
    assert visitor.text == "A B B ran False"
    for control in (first, first):
        visitor.use(control)
    assert visitor.text == "C B"


def test_tabs_hidden_widgets_and_one_that_the_app_cannot_draw():
    visitor = page(
        "Tab([Label('first'), ColorPicker()], titles=['One', 'Two'])",
        "Label('secret', layout={'display': 'none'})",
    )
    assert visitor.text == "One Two first"
    visitor.click("Two")
    assert "cannot show the ColorPicker widget" in visitor.text and "first" not in visitor.text


def test_a_screen_in_a_box_stays_live_and_wakes_its_observers():
    visitor = page(
        COUNTER,
        """
        out = Output()
        def report(change):
            with out: print("Seen", change.new)
            1 / (change.new - 2)
        tally.observe(report, "taps")
        HBox([VBox([tally]), out])
        """,
    )
    visitor.press("tap")
    assert visitor.text == "Tally 1 True Seen 1"
    visitor.press("tap")
    assert "Seen 2 ZeroDivisionError" in visitor.text and not visitor.alert
    visitor.press("tap")
    assert visitor.text == "Tally 3 True Seen 1 Seen 2 Seen 3"


def test_a_cells_widgets_are_one_step_of_a_lesson():
    source = "w = IntSlider()\ndisplay(w, 'so', interactive_output(lambda n: print(-n), {'n': w}))"
    outputs = run_all(cells(source))
    visitor = Visitor(lambda: Reader("vikingdoms", "basics", outputs))
    visitor.enter("number", value=8)
    assert "8 so -8" in visitor.text and len(visitor.screen.steps) == 1


def test_a_notebook_without_widgets_loads_no_jupyter():
    code = (
        "import sys; from widgets.content.notebook import Cell, run_all;"
        "print(*run_all([Cell(1, True, 'import math; 6 * 7')]),"
        "{'ipywidgets', 'IPython'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).endswith(
        b"42</p> set()\n"
    )


def test_an_experiment_runs_with_its_menus_and_widgets():
    visitor = page("""
        from widgets import Experiment
        def trial(track, pair, times): return f"<{sum(track(pair)) / times}>", "again"
        Experiment(trial, pair=[(1, 2), (3, 4)], times=IntSlider(0))
    """)
    visitor.click("Run")
    assert "ZeroDivisionError" in visitor.text
    visitor.enter("choose", value=1)
    visitor.enter("number", value=2)
    visitor.click("Run")
    assert "<3.5> again" in visitor.text and "Error" not in visitor.text


def test_stop_ends_an_experiments_trial():
    ended = threading.Event()

    def endless(track):
        try:
            return sum(track(range(10**12)))
        finally:
            ended.set()

    visitor = Visitor(lambda: Controls(Experiment(endless)), patient=False)
    visitor.click("Run")
    visitor.session.work()
    visitor.click("Stop")
    visitor.wait()
    assert ended.wait(60) and [control.label for control in visitor.page.controls] == ["Run"]


def test_in_jupyter_an_experiment_runs_itself_and_fills_its_output():
    async def run():
        experiment = Experiment(lambda track, n: f"{n} games", n=ipywidgets.IntSlider(3))
        experiment.run_button.click()
        while experiment.job:
            await asyncio.sleep(0)
        return experiment.output.outputs

    [output] = loops.run(run())
    assert "3 games" in output["data"]["text/html"]
