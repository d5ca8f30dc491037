"""How Viking Raiders looks, and its drills."""

from vikinglib.engine.lazy import Lazy
from widgets.table.looks import Looks

LOOKS = Looks(
    drawing=Lazy("widgets.viking_raiders.table:DRAWING"),
    still=Lazy("widgets.viking_raiders.still:boxes"),
    about=Lazy("widgets.viking_raiders.about:ABOUT"),
    briefing=Lazy("widgets.viking_raiders.briefing:brief"),
    editor=Lazy("widgets.viking_raiders.sheet:EDITOR"),
    picture=Lazy("widgets.viking_raiders.glossary:picture"),
    what_if=Lazy("widgets.viking_raiders.what_if:GUIDE"),
)
