"""How Spoils of War looks, and its drills."""

from vikinglib.engine.lazy import Lazy
from widgets.table.looks import Deal, Looks

LOOKS = Looks(
    drawing=Lazy("widgets.spoils_of_war.table:DRAWING"),
    still=Lazy("widgets.spoils_of_war.still:boxes"),
    about=Lazy("widgets.spoils_of_war.about:ABOUT"),
    briefing=Lazy("widgets.spoils_of_war.briefing:brief"),
    editor=Lazy("widgets.spoils_of_war.sheet:EDITOR"),
    picture=Lazy("widgets.spoils_of_war.glossary:picture"),
    component_picture=Lazy("widgets.spoils_of_war.glossary:printing"),
    what_if=Lazy("widgets.spoils_of_war.what_if:GUIDE"),
    first_deal=Deal(players=4),
)
