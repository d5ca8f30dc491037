"""How Vikingdoms looks, and its drills."""

from vikinglib.engine.lazy import Lazy
from widgets.table.looks import Looks

LOOKS = Looks(
    drawing=Lazy("widgets.vikingdoms.table:DRAWING"),
    still=Lazy("widgets.vikingdoms.still:boxes"),
    about=Lazy("widgets.vikingdoms.about:ABOUT"),
    briefing=Lazy("widgets.vikingdoms.briefing:brief"),
    editor=Lazy("widgets.vikingdoms.sheet:EDITOR"),
    picture=Lazy("widgets.vikingdoms.glossary:picture"),
    what_if=Lazy("widgets.vikingdoms.what_if:GUIDE"),
)
