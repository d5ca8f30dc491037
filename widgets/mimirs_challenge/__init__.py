"""How Mimir's Challenge looks, and its drills."""

from vikinglib.engine.lazy import Lazy
from widgets.table.looks import Deal, Looks

LOOKS = Looks(
    drawing=Lazy("widgets.mimirs_challenge.table:DRAWING"),
    still=Lazy("widgets.mimirs_challenge.still:boxes"),
    about=Lazy("widgets.mimirs_challenge.about:ABOUT"),
    briefing=Lazy("widgets.mimirs_challenge.briefing:brief"),
    editor=Lazy("widgets.mimirs_challenge.sheet:EDITOR"),
    picture=Lazy("widgets.mimirs_challenge.glossary:picture"),
    what_if=Lazy("widgets.mimirs_challenge.what_if:GUIDE"),
    first_deal=Deal(players=3),
)
