"""A screen that is shown more than once."""

from widgets import Play
from widgets.ui.session import Session

OPEN = {"kind": "open", "query": "", "stored": {}, "number": 1}


def test_showing_a_screen_again_shows_the_same_widget():
    play, view = Play("vikingdoms"), "application/vnd.jupyter.widget-view+json"
    assert play._repr_mimebundle_()[0][view] == play._repr_mimebundle_()[0][view]


def test_a_view_joins_the_screen_as_it_is_and_a_frame_names_the_view_that_it_answers():
    session = Session(Play("vikingdoms"))
    session.receive({**OPEN, "view": "a"})
    act = {"kind": "act", "path": [], "action": "new", "args": []}
    session.receive({**act, "view": "a", "number": 2})
    first = session.frame()
    session.receive({**OPEN, "view": "b"})
    second = session.frame()
    assert (first["view"], first["answered"], len(first["effects"])) == ("a", 2, 1)
    assert (second["view"], second["answered"], second["effects"]) == ("b", 1, [])
    assert second["html"] == first["html"]
