"""The Spoils of War calculator."""

from typing import ClassVar

from vikinglib.scoring.entry import Sheet
from vikinglib.spoils_of_war.calculator.report import stash_of, suggestion
from vikinglib.spoils_of_war.scoring import ARTIFACT, LOKIS_GOLD, MIRROR, SETS, TYPE_OF
from widgets.score.editor import Editor, Pile
from widgets.score.form import Form, band, section, setter
from widgets.spoils_of_war import art
from widgets.ui.html import Markup, join, row, select, tag

_SHELVES = {**SETS, ARTIFACT: (ARTIFACT, LOKIS_GOLD, MIRROR)}
_UNDECLARED = {LOKIS_GOLD: "None, or cancelled", MIRROR: "Did not copy Loki's Gold"}


class SpoilsEditor(Editor):
    players = range(3, 11)
    usual_players = 3
    piles: ClassVar = {"treasures": Pile("item", "value", "gold")}
    empty_player: ClassVar = {"gold": 0}

    def picture(self, kind: str) -> Markup:
        return art.picture(kind)

    def player(self, form: Form, path: str, player: Sheet) -> Markup:
        pile = f"{path}.treasures"
        shelves = (
            band(kind, art.TYPE_COLOURS[kind], form.shelf(pile, items))
            for kind, items in _SHELVES.items()
        )
        stash = (form.cards(pile), _declarations(pile, player))
        return join(
            form.number(f"{path}.gold", "Gold", art.picture("gold"), "coins before bonuses"),
            section("Treasures", *shelves, hint="Tap each card's picture, then its value."),
            section("Stash", *stash, hint="Tap a card to change it.") * bool(player["treasures"]),
        )


def _declarations(pile: str, player: Sheet) -> Markup:
    best, gain = suggestion(stash_of(player))
    advice = iter(best if gain else ())
    slips = []
    for place, card in enumerate(player["treasures"]):
        if card["item"] in _UNDECLARED or "as" in card:
            path, label = f"{pile}.{place}", f"{card['item']} counts as"
            choices = {"": _UNDECLARED.get(card["item"], "None"), **{i: i for i in TYPE_OF}}
            slip = select(label, choices, card.get("as", ""), "text", f"{path}.as")
            if card["item"] == LOKIS_GOLD and "as" not in card and (item := next(advice, "")):
                slip += row(setter(art.picture(item) + f" Best: {item}", path, {"as": item}))
            slips.append(tag("div", slip, css="sc-slip"))
    return join(*slips)


EDITOR = SpoilsEditor()
