"""A treasure card, drawn for looking up."""

from vikinglib.engine.packs import Pack
from vikinglib.spoils_of_war.cards import Card, slug
from vikinglib.spoils_of_war.components import face_of
from vikinglib.spoils_of_war.glossary import faces
from vikinglib.spoils_of_war.scoring import ARTIFACTS, TYPE_OF
from widgets.spoils_of_war import card_art
from widgets.spoils_of_war.pieces import card_face
from widgets.ui.html import Markup

_NAMES = {slug(name): name for name in (*TYPE_OF, *ARTIFACTS)}


def picture(id: str, pack: Pack) -> Markup:
    """Of its earliest stage. An owner's pack may have no copy of it."""
    face = next(iter(faces(pack, _NAMES[id])), None)
    return card_face(Card(0, face, is_up=True)) if face else card_art.picture(_NAMES[id])


def printing(component: str, pack: Pack) -> Markup:
    """Such as "Crown 2", with that stage's gold."""
    return card_face(Card(0, face_of(pack, component), is_up=True))
