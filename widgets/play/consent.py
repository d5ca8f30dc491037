"""A save holds everyone's secrets, so everyone at the table agrees to it first."""

from collections.abc import Callable, Sequence

from widgets.ui.html import Markup, button, panel, row, tag
from widgets.ui.screen import Screen
from widgets.ui.seats import seat_label


class Consent(Screen):
    """Asks each of `people` in turn. `done` is told whether all of them agreed."""

    def __init__(
        self,
        people: Sequence[int],
        names: Sequence[str],
        done: Callable[[bool], None],
        what: str = "file",
    ) -> None:
        self.people, self.names, self.done = people, names, done
        self.what, self.agreed = what, 0

    def on_agree(self, seat: str) -> None:
        if seat == str(self.people[self.agreed]):
            self.agreed += 1
            if self.agreed == len(self.people):
                self.done(True)

    def on_refuse(self) -> None:
        self.done(False)

    def html(self) -> Markup:
        seat = self.people[self.agreed]
        name = self.names[seat]
        why = (
            f"The {self.what} holds every player’s secrets, and the luck still to come. "
            "So until the game is over, it is made only if everyone agrees."
        )
        return panel(
            tag("h2", "Pass the device to ", seat_label(seat, name)),
            tag("p", why),
            tag("p", f"Agreed so far: {self.agreed} of {len(self.people)}.", role="status"),
            row(
                button(f"I am {name}, and I agree", "agree", seat, css="vk-btn is-main"),
                button("Back to the game", "refuse"),
            ),
            css="vk-cover",
        )
