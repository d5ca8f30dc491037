"""The page that a shared link opens. It keeps nothing unless it is asked to."""

from typing import Any
from urllib.parse import parse_qsl

from vikinglib.engine.errors import InputError
from vikinglib.engine.view import View
from vikinglib.match.sitting import PERSON, Sitting
from widgets.play import links, parts
from widgets.play.kept import KeptGames, new_id
from widgets.play.labels import status_label
from widgets.play.practice import Practice
from widgets.table.drawing import Look, draw
from widgets.table.setups import setup_label
from widgets.ui.html import Markup, button, form, lead_in, panel, row, stack, tag
from widgets.ui.links import LONGEST_LINK
from widgets.ui.luck import new_seed
from widgets.ui.screen import Screen
from widgets.ui.seats import seat_names

_PACE = "steady"


class Shared(Screen):
    view: View[Any] | None = None
    sitting: Sitting | None = None
    """If the link holds a whole game."""
    fault = ""
    _inset: Screen | None = None

    def restore(self) -> None:
        if not self.host.fragment:
            return
        try:
            held = links.read_link(self.host.fragment)
        except InputError as error:
            self.fault = str(error)
            return
        if isinstance(held, Sitting):
            self.sitting, self.game, self.view = held, held.game, held.game.view()
        else:
            self.game, self.view = held.imagine(new_seed()), held

    def on_paste(self, text: str) -> None:
        page, _, fragment = text.strip().partition("#")
        query = dict(parse_qsl(page[:2000].partition("?")[2]))
        if not query.get("game") or len(fragment) > LONGEST_LINK:
            raise InputError("That is not a link to a position, a puzzle or a game.")
        self.host.go(fragment, **query)

    def on_practise(self) -> None:
        if self.view and not self.game.is_over:
            seats = [PERSON if s == self.game.to_move else "easy" for s in range(self.game.players)]
            self._show(Practice(self.game, seats, _PACE))

    def on_review(self) -> None:
        from widgets.play.review import ReviewPage

        if self.sitting and self.game.is_over:
            self._show(ReviewPage(self.sitting.copy(), _PACE, self.on_back))

    def on_keep(self) -> None:
        if self.sitting:
            games, text = KeptGames(self.host, self.game.name), self.sitting.to_text()
            if all(kept.save != text for kept in games.all()):
                games.check_room()
                games.write(new_id(), self.sitting)
            self.host.confirm("It is in “My games”, on the Play page.")

    def on_back(self) -> None:
        self._inset = None

    def _show(self, screen: Screen) -> None:
        screen.open(self.host)
        self._inset = screen
        self.host.reveal()

    def children(self) -> dict[str, Screen]:
        return {"inset": self._inset} if self._inset else {}

    def html(self) -> Markup:
        if self._inset:
            back = parts.back_button() * isinstance(self._inset, Practice)
            return stack(back, self.embed("inset"))
        if self.view is None:
            return panel(
                tag("h2", "Open a link"),
                tag("p", self.fault, role="alert") * bool(self.fault),
                tag(
                    "p",
                    "Paste a link to a position, a puzzle or a game, from any copy of this app.",
                ),
                form("A shared link", "Open", "paste", placeholder="Paste the link"),
                css="vk-stack vk-narrow",
            )
        return stack(self._note(self.view), draw(self.view, Look(seat_names(self.view.players))))

    def _note(self, view: View[Any]) -> Markup:
        what = "A shared game." if self.sitting else "A shared position."
        facts = f"{setup_label(view.ruleset, view.options)}. {status_label(self.game)}."
        if view.to_move is None:
            onward = button("Review the game", "review", css="vk-btn is-main")
        else:
            name = seat_names(view.players)[view.to_move]
            onward = button(f"Play on as {name}", "practise", css="vk-btn is-main")
        keep = button("Add to My games", "keep") * bool(self.sitting)
        text = lead_in(what, f"{facts} Your own games stay as they are.")
        return panel(tag("p", text), row(onward, keep), css="is-note")
