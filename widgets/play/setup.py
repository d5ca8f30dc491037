"""The form for a new game: players, seats and options."""

from collections.abc import Callable
from typing import Any

import vikinglib
from vikinglib.engine.options import Option, Options
from vikinglib.engine.ruleset import Ruleset
from vikinglib.engine.text import lookup, whole_number
from vikinglib.match.sitting import AnyGame, Sitting, default_seats
from widgets.content.packs import PackShelf
from widgets.play.labels import PLAYERS
from widgets.table.setups import choice_label
from widgets.ui.html import Markup, button, panel, row, select, stack, tag
from widgets.ui.luck import new_seed
from widgets.ui.screen import Screen
from widgets.ui.seats import seat_label, seat_names

SCENARIO = "scenario"


class SetupForm(Screen):
    """A game's options, its number of players and its pack, kept in step with each other."""

    def __init__(self, ruleset: Ruleset[Any, Any], options: Options, seats: list[str]) -> None:
        self.ruleset, self.options, self.seats = ruleset, dict(options), seats
        self.shelf = PackShelf(ruleset, lambda box: box.stand_ins(len(self.seats), **self.options))

    def restore(self) -> None:
        self.shelf.open(self.host)

    def children(self) -> dict[str, Screen]:
        return {"pack": self.shelf}

    def players_menu(self, label: str) -> Markup:
        counts = {str(count): str(count) for count in self.ruleset.allowed_players(self.options)}
        return select(label, counts, str(len(self.seats)), "players") * (len(counts) > 1)

    def option_menu(self, option: Option) -> Markup:
        choices = {str(n): choice_label(option, choice) for n, choice in enumerate(option.choices)}
        chosen = str(option.choices.index(self.options[option.name]))
        return select(option.label, choices, chosen, "option", option.name)

    def on_players(self, text: str) -> None:
        allowed = self.ruleset.allowed_players(self.options)
        self._seat(whole_number(text, allowed[0], allowed[-1]))

    def on_option(self, name: str, index: str) -> None:
        options = {option.name: option for option in self.ruleset.options}
        option = options[lookup(name, options, "option")]
        self.options[option.name] = option.choices[whole_number(index, 0, len(option.choices) - 1)]
        for other in self.ruleset.options:
            if not other.applies(self.options):
                self.options[other.name] = other.choices[0]
        self._fit_seats()

    def _fit_seats(self) -> None:
        allowed = self.ruleset.allowed_players(self.options)
        self._seat(min(allowed, key=lambda count: abs(count - len(self.seats))))

    def _seat(self, players: int) -> None:
        self.seats = (self.seats + default_seats(players)[len(self.seats) :])[:players]

    def deal(self) -> AnyGame:
        name, players = self.ruleset.name, len(self.seats)
        return vikinglib.new_game(name, players, new_seed(), pack=self.shelf.pack, **self.options)


class NewGame(SetupForm):
    """Starts from the current sitting's choices. `done` gets a new sitting, or None."""

    def __init__(self, current: Sitting, done: Callable[[Sitting | None], None]) -> None:
        game = current.game
        super().__init__(game.ruleset, game.setup.options, list(map(str, current.seats)))
        self.done = done

    def html(self) -> Markup:
        names = seat_names(len(self.seats))
        fields = [
            self.players_menu("Players"),
            *(
                select(seat_label(seat, names[seat]), PLAYERS, player, "seat", seat)
                for seat, player in enumerate(self.seats)
            ),
            *(
                self.option_menu(option)
                for option in self.ruleset.options
                if option.name != SCENARIO and option.applies(self.options)
            ),
        ]
        actions = row(
            button("Start", "start", css="vk-btn is-main"),
            button("Five-minute scenario", "scenario") if SCENARIO in self.options else "",
            button("Cancel", "cancel"),
        )
        form = panel(
            tag("h2", "New game"),
            stack(*fields, actions),
        )
        values = self.shelf.signpost() if self.host.has_pages else self.embed("pack")
        return stack(form, values, css="vk-new-game")

    def on_seat(self, seat: str, player: str) -> None:
        self.seats[whole_number(seat, 0, len(self.seats) - 1)] = lookup(player, PLAYERS, "player")

    def on_start(self) -> None:
        self._start(scenario=False)

    def on_scenario(self) -> None:
        self._start(scenario=True)

    def _start(self, scenario: bool) -> None:
        if SCENARIO in self.options:
            self.options[SCENARIO] = scenario
        self._fit_seats()
        self.done(Sitting(self.deal(), self.seats))

    def on_cancel(self) -> None:
        self.done(None)
