"""The Viking Raiders referee."""

from typing import ClassVar

from vikinglib.scoring.entry import Sheet
from vikinglib.viking_raiders import scoring
from vikinglib.viking_raiders.calculator.report import holding_of, is_arctic, target_of
from vikinglib.viking_raiders.scoring import ARCTIC_CLAN, CATEGORIES, GUILE, HIDDEN, LENGTHS
from widgets.score.editor import Editor, Pile
from widgets.score.form import Form, adder, band, choices, coin, face, section, setter, tiles
from widgets.ui.html import Markup, button, panel, row
from widgets.viking_raiders import art

_USUAL_VP = (1, 2, 3)
_WITH_THE_CLAN = 3


class RaidersEditor(Editor):
    players = range(2, 6)
    piles: ClassVar = dict.fromkeys(CATEGORIES, Pile("", "", "VP"))
    settings = ("length", "target")

    def seats(self, sheet: Sheet) -> range:
        """The Arctic Clan joins two players only, and has a button of its own."""
        names = [player["name"] for player in sheet["players"]]
        if any(map(is_arctic, names)):
            return range(count := min(len(names), _WITH_THE_CLAN), count + 1)
        return self.players

    def picture(self, kind: str) -> Markup:
        return art.picture(kind.removeprefix("other "))

    def above(self, form: Form) -> Markup:
        target = target_of(form.sheet)
        lengths = (
            setter(
                f"{length.title()} {(vp := scoring.target_for(length, len(form.names)))}",
                "",
                {"length": length, "target": None},
                aria_pressed=vp == target,
            )
            for length in LENGTHS
        )
        title = f"Target: {target} VP in each category"
        return panel(section(title, choices(*lengths), _arctic_clan(form)))

    def below(self, form: Form) -> Markup:
        stop = form.switch("Stop the game here", "stopped", "yes")
        hint = "Our ruling: if nobody has the target, the best weakest category wins."
        return panel(section("Out of time?", row(stop), hint=hint))

    def player(self, form: Form, path: str, player: Sheet) -> Markup:
        held = holding_of(player)
        goal = target_of(form.sheet) - held.has_guile
        bands = []
        for kind, points in zip(CATEGORIES, held.points(), strict=True):
            pile, name = f"{path}.{kind}", kind.title()
            usual = (
                adder(
                    art.picture(kind) + coin(vp),
                    pile,
                    vp,
                    "sc-tile",
                    aria_label=f"Add {name} {vp}",
                    data_repeats=True,
                )
                for vp in _USUAL_VP
            )
            title = f"{name}: {points} of {goal}" + " ✓" * (points >= goal)
            content = (form.shelf(pile, [f"other {kind}"], *usual), form.cards(pile, kind))
            bands.append(band(title, art.CATEGORY_COLOURS[kind], *content))
        specials = [
            form.toggle(face(art.picture(card), card), f"{path}.hidden", card, "sc-tile")
            for card in (() if held.is_arctic else HIDDEN)
        ]
        guile = form.switch(face(art.picture(GUILE), GUILE), f"{path}.ability", GUILE, "sc-tile")
        return section("Cards on the table", *bands, hint="One tap for each card.") + section(
            "Hidden cards and ability",
            tiles(*specials, guile),
            hint="A hidden card is 1 VP. Guile lowers the target by 1.",
        )

    def question(self, form: Form) -> Markup:
        answers = (
            button(
                form.label(name),
                "last",
                form.names.index(name),
                aria_pressed=name in form.result.winners,
            )
            for name in form.result.tied
        )
        hint = "They are level on every count, and there is no shared win."
        return section("Who of these took their first turn last?", choices(*answers), hint=hint)


def _arctic_clan(form: Form) -> Markup:
    label = art.picture(ARCTIC_CLAN) + " Play with the Arctic Clan"
    seats = [seat for seat, name in enumerate(form.names) if is_arctic(name)]
    if seats and len(form.names) > 2:
        return row(button(label, "leave", seats[0], aria_pressed=True))
    if not seats and len(form.names) == 2:
        return row(button(label, "join", ARCTIC_CLAN, aria_pressed=False))
    return Markup()


EDITOR = RaidersEditor()
