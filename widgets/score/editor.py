"""What a game adds to the calculator: its pictures, piles and questions."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from vikinglib.scoring.entry import Sheet
from widgets.table.looks import looks
from widgets.ui.html import Markup

if TYPE_CHECKING:
    from widgets.score.form import Form

_UNNAMED = re.compile(r"(Player|Team) \d+")


class Pile(NamedTuple):
    """A player's list of cards, each with a number that the pad asks for."""

    kind: str
    """The field that says what a card is; empty if all are alike."""
    value: str
    """The field of its number; empty if a card is only a number."""
    unit: str
    keys: Sequence[int] = range(1, 7)

    def card(self, kind: str, value: object) -> object:
        if not self.value:
            return value
        return {self.kind: kind, self.value: value} if self.kind else {self.value: value}


class Editor:
    """A game's `sheet.EDITOR`. Its drawing methods use the form's controls."""

    players: ClassVar[range]
    usual_players: ClassVar[int] = 2
    piles: ClassVar[Mapping[str, Pile]] = {}
    empty_player: ClassVar[Sheet] = {}
    settings: ClassVar[Sequence[str]] = ()
    """The fields that a rematch keeps."""

    def noun(self, sheet: Sheet) -> str:
        return "Player"

    def seats(self, sheet: Sheet) -> range:
        """The numbers of players that the page offers."""
        return self.players

    def picture(self, kind: str) -> Markup:
        raise NotImplementedError

    def above(self, form: "Form") -> Markup:
        """The game's settings."""
        return Markup()

    def player(self, form: "Form", path: str, player: Sheet) -> Markup:
        raise NotImplementedError

    def below(self, form: "Form") -> Markup:
        """What belongs to the whole table."""
        return Markup()

    def question(self, form: "Form") -> Markup:
        """Asked only when `form.result.tied` names somebody."""
        return Markup()

    def drawing(self, player: Sheet) -> Markup:
        """A picture for the player's part of the result."""
        return Markup()

    def rename(self, sheet: Sheet, old: str, new: str | None) -> None:
        """Follow a player's new name through the rest of the sheet. None: they have left."""

    def rematch(self, sheet: Sheet) -> Sheet:
        players = [{**self.empty_player, "name": player["name"]} for player in sheet["players"]]
        return {**{f: sheet[f] for f in self.settings if f in sheet}, "players": players}

    def blank(self) -> Sheet:
        return {"players": [dict(self.empty_player) for _ in range(self.usual_players)]}

    def spare_name(self, sheet: Sheet, seat: int) -> str:
        """What to call the player in this seat until they give a name."""
        taken = {p["name"].casefold() for n, p in enumerate(sheet["players"]) if n != seat}
        names = (f"{self.noun(sheet)} {n}" for n in range(seat + 1, seat + len(taken) + 2))
        return next(name for name in names if name.casefold() not in taken)


def is_unnamed(name: str) -> bool:
    return _UNNAMED.fullmatch(name) is not None


def editor(game: str) -> Editor:
    return looks(game).editor.load()
