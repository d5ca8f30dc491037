"""Choosing how much of a game a link gives away. It starts at the least."""

from collections.abc import Callable

from vikinglib.engine.text import lookup
from vikinglib.match.match import Match
from widgets.play import links
from widgets.play.consent import Consent
from widgets.ui.html import Markup, button, panel, row, tag
from widgets.ui.screen import Screen
from widgets.ui.seats import seat_names
from widgets.ui.sharing import share_panel


class Sharing(Screen):
    """`viewer` is the seat whose secrets were on the screen."""

    def __init__(self, match: Match, viewer: int | None, back: Callable[[], None]) -> None:
        self.sitting, self.people, self.on_back = match.sitting.copy(), match.people, back
        self.game, self.names = self.sitting.game, seat_names(match.game.players)
        self._needs_consent = match.shares_secrets and not self.game.is_over
        self._has_secrets = self.game.ruleset.has_secrets
        self.viewer = viewer if self._has_secrets and viewer == self.game.to_move else None
        self.consent: Consent | None = None
        self._choose("game" if self.game.is_over else "position")

    def _choices(self) -> dict[str, tuple[str, str]]:
        if self.game.is_over:
            return {"game": ("The finished game", "The link holds every move, to review.")}
        public = "The link holds only what an onlooker sees, and no player’s secrets."
        whole = "The link holds every move, every player’s secrets and the luck still to come."
        if not self._has_secrets:
            public, whole = "The link holds the board as it stands.", "The link holds every move."
        choices = {"position": ("The position", public)}
        if self.viewer is not None:
            name = self.names[self.viewer]
            told = (
                f"The link holds all that {name} sees, {name}’s secrets too. Keep it from rivals."
            )
            choices["seat"] = (f"As {name} sees it", told)
        return {**choices, "game": ("The whole game", whole)}

    def _choose(self, choice: str) -> None:
        if choice == "game":
            target = links.game_link(self.sitting)
        else:
            target = links.position_link(self.game.view(self.viewer if choice == "seat" else None))
        self.choice, self._target = choice, target

    def on_choose(self, choice: str) -> None:
        choice = lookup(choice, self._choices(), "kind of link")
        if choice == "game" and self._needs_consent:
            self.viewer = None  # the device is about to change hands
            self._choose("position")
            self.consent = Consent(self.people, self.names, self._asked, "link")
        else:
            self._choose(choice)

    def _asked(self, all_agree: bool) -> None:
        self.consent, self._needs_consent = None, not all_agree
        if all_agree:
            self.on_choose("game")
        else:
            self.on_back()

    def children(self) -> dict[str, Screen]:
        return {"consent": self.consent} if self.consent else {}

    def html(self) -> Markup:
        if self.consent:
            return self.embed("consent")
        choices = self._choices()
        buttons = (
            button(label, "choose", name, aria_pressed=name == self.choice)
            for name, (label, _) in choices.items()
        )
        return panel(
            row(button("‹ Back to the game", "back")),
            tag("h2", "Share this game"),
            row(*buttons) * (len(choices) > 1),
            tag("p", choices[self.choice][1], role="status"),
            share_panel(self.host, self._target),
            css="vk-stack vk-narrow",
        )
