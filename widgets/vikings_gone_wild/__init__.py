"""How Vikings Gone Wild looks, and its drills."""

from vikinglib.engine.lazy import Lazy
from widgets.table.looks import Deal, Looks

LOOKS = Looks(
    drawing=Lazy("widgets.vikings_gone_wild.table:DRAWING"),
    still=Lazy("widgets.vikings_gone_wild.still:boxes"),
    about=Lazy("widgets.vikings_gone_wild.about:ABOUT"),
    briefing=Lazy("widgets.vikings_gone_wild.briefing:brief"),
    editor=Lazy("widgets.vikings_gone_wild.sheet:EDITOR"),
    picture=Lazy("widgets.vikings_gone_wild.glossary:picture"),
    what_if=Lazy("widgets.vikings_gone_wild.what_if:GUIDE"),
    other_deals={"Play Ragnarok alone": Deal(1, {"setup": "ragnarok"})},
)
