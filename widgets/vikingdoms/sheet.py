"""The Vikingdoms referee."""

from typing import ClassVar

from vikinglib.scoring.entry import Sheet
from vikinglib.vikingdoms.scoring import ALLIES, BUILDINGS
from widgets.score.editor import Editor, Pile
from widgets.score.form import Form, choices, face, section, tiles
from widgets.ui.html import Markup, tag
from widgets.vikingdoms import art

_LEADER = "last_raid_leader"


class VikingdomsEditor(Editor):
    players = range(2, 3)
    piles: ClassVar = {"tiles": Pile("building", "coins", "coins")}

    def picture(self, kind: str) -> Markup:
        return art.picture(kind)

    def player(self, form: Form, path: str, player: Sheet) -> Markup:
        pile = f"{path}.tiles"
        shelf = tag("div", form.shelf(pile, BUILDINGS), css="sc-by-three")
        allies = (
            form.toggle(face(art.picture(word), name), f"{path}.allies", name, "sc-tile")
            for word, name in ALLIES.items()
        )
        return section(
            "Territory tiles",
            shelf,
            form.cards(pile),
            hint="Tap each tile's building, then its coins.",
        ) + section("Allies", tiles(*allies), hint="Only Völund adds coins.")

    def question(self, form: Form) -> Markup:
        answers = (form.switch(form.label(name), _LEADER, name) for name in form.names)
        hint = "The leader had the top Viking of the raiding troop."
        return section("Who led the last raid?", choices(*answers), hint=hint)

    def rename(self, sheet: Sheet, old: str, new: str | None) -> None:
        if sheet.get(_LEADER) == old:
            sheet[_LEADER] = new


EDITOR = VikingdomsEditor()
