"""The play page: games that are kept, with their files, scores and reviews."""

from itertools import chain

import vikinglib
from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import lookup
from vikinglib.match.match import Match
from vikinglib.match.sitting import Sitting, default_seats
from widgets.content.packs import stored_pack
from widgets.play import parts
from widgets.play.consent import Consent
from widgets.play.game_list import GameList
from widgets.play.kept import InRecords, KeptGames, new_id
from widgets.play.practice import Practice
from widgets.play.request import Request
from widgets.play.setup import NewGame
from widgets.play.turns import Turns
from widgets.table.board import feedback_area
from widgets.table.looks import Deal, looks
from widgets.ui.html import Markup, button, link, stack, tag, uploaded
from widgets.ui.luck import new_seed
from widgets.ui.screen import Screen

_PACE_VERSION = 1
_HEAD_START = 3.0
"""Seconds for which a tab that has caught up leaves the bots to the tab that is moving them."""


class Play(Turns):
    """Resumes the visitor's game if it has this set-up, or else deals one against easy bots."""

    def __init__(self, game: str, players: int | None = None, **options: object) -> None:
        self.game_name = registry.game_name(game)
        self._request = Request(self.game_name, players, options)
        self._inset: Screen | None = None
        self.id = ""

    def restore(self) -> None:
        self._games = KeptGames(self.host, self.game_name)
        self._games.migrate()
        pace = self.host.recall("pace", _PACE_VERSION, lambda record: _pace(record["pace"]))
        self.pace = pace or self.pace
        self._load()
        self.on_back()

    def _load(self) -> None:
        """This tab's game, or else the one last on the table, the latest, or a first deal."""
        games, request = self._games, self._request
        if self.id and (sitting := games.open(self.id)):
            return self._sit(self.id, sitting)
        # In the app the request is the notebook's, and a visitor's own later choice comes first.
        id = games.on_table(request.id)
        if (
            id
            and (sitting := games.open(id))
            and (self.host.has_pages or request.allows(sitting.game))
        ):
            return self._sit(id, sitting)
        latest = games.latest()
        if latest and request.allows(latest[1].game):
            return self._sit(*latest)
        if not self.id or self._store.is_kept:
            self._sit(new_id(), self._deal(request.deal))
            if latest:
                self.host.alert("Your last game has another set-up. It is kept in “My games”.")
        return None

    def _deal(self, deal: Deal) -> Sitting:
        pack = stored_pack(self.host, registry.ruleset(self.game_name))
        game = vikinglib.new_game(
            self.game_name, deal.players, new_seed(), pack=pack, **deal.options
        )
        return Sitting(game, default_seats(game.players))

    def _sit(self, id: str, sitting: Sitting) -> None:
        self.id, self._store = id, InRecords(self._games, id)
        self.match = Match(sitting, self._store)
        self.cover()

    def _turn_to(self, id: str, sitting: Sitting) -> None:
        self._games.write(id, sitting)
        self._sit(id, sitting)
        self._games.put_on_table(id, self._request.id)
        self.on_back()
        self.host.reveal()

    def _add(self, sitting: Sitting | None) -> None:
        if sitting is None:
            return self.on_back()
        self._games.check_room()
        return self._turn_to(new_id(), sitting)

    def _return_to(self, id: str) -> None:
        if not (sitting := self._games.open(id)):
            raise InputError(self.host.message or "That game has been deleted.")
        self._turn_to(id, sitting)

    def make(self, move: str) -> None:
        super().make(move)
        self._games.put_on_table(self.id, self._request.id)

    def catch_up(self, changed: set[str]) -> bool:
        if self._games.key(self.id) not in changed:
            return False
        id = self.id
        if not self.match.catch_up():
            self._load()
        if self.id != id:
            self.host.alert("That game was deleted in another tab.")
        self.cover()
        if self._inset and not isinstance(self._inset, Consent):
            return False  # the game is out of sight, and waits for the way back
        self._inset = None
        self.resume()
        self.job = self.job and chain([_HEAD_START], self.job)
        return True

    def file(self) -> tuple[str, str] | None:
        return None if self._needs_consent else self._save_file()

    @property
    def _needs_consent(self) -> bool:
        return self.match.shares_secrets and not self.game.is_over

    def _save_file(self) -> tuple[str, str]:
        return f"{self.game_name}-save.json", self.match.sitting.to_text()

    def on_download(self) -> None:
        if self._needs_consent:
            self._show(Consent(self.people, self.names, self._download_if))
        else:
            self.host.download(*self._save_file())

    def _download_if(self, all_agree: bool) -> None:
        if all_agree:
            self.host.download(*self._save_file())
        self.on_back()

    def on_share(self) -> None:
        from widgets.play.sharing import Sharing

        self._show(Sharing(self.match, self.viewer, self.on_back))

    def on_open(self, file: str) -> None:
        sitting = Sitting.from_text(uploaded(file), self.game_name)
        text = sitting.to_text()
        if same := next((kept for kept in self._games.all() if kept.save == text), None):
            self._turn_to(same.id, sitting)
        else:
            self._add(sitting)

    def on_pace(self, pace: str) -> None:
        self.pace = _pace(pace)
        self.host.remember("pace", _PACE_VERSION, {"pace": self.pace})

    def on_new(self) -> None:
        self._show(NewGame(self.match.sitting, self._add))

    def on_deal(self, label: str) -> None:
        deals = looks(self.game_name).other_deals
        self._add(self._deal(deals[lookup(label, deals, "set-up")]))

    def start_scenario(self) -> None:
        self._add(self._deal(Deal(options={"scenario": True})))

    def _other_deals(self) -> list[Markup]:
        """Offered beside the deal that greets a newcomer."""
        is_greeting = not (self._store.is_kept or self._request.id)
        labels = looks(self.game_name).other_deals if is_greeting else ()
        return [button(label, "deal", label) for label in labels]

    def on_games(self) -> None:
        self._show(GameList(self._games, self.id, self._return_to), needs_a_way_back=True)

    @property
    def _can_practise(self) -> bool:
        return len(self.people) == 1

    def on_practise(self) -> None:
        if not self._can_practise:
            raise InputError("A practice copy is for one person against bots.")
        self._show(
            Practice(self.match.last_decision(), self.match.seats, self.pace), needs_a_way_back=True
        )

    def on_score(self) -> None:
        from widgets.score.screen import Score, prefill

        self._check_over()
        prefill(self.host, self.game_name, self.game.sheet(self.names), id=self.id)
        if self.host.has_pages:
            self.host.go(game=self.game_name, page="score")
        else:
            self._show(Score(self.game_name), needs_a_way_back=True)

    def on_review(self) -> None:
        from widgets.play.review import ReviewPage

        self._check_over()
        self._show(ReviewPage(self.match.sitting.copy(), self.pace, self.on_back))

    def _check_over(self) -> None:
        if not self.game.is_over:
            raise InputError("The game is not over yet.")

    def on_back(self) -> None:
        self._inset = None
        if self._store.is_kept and not self._games.find(self.id):  # it was deleted from the list
            self._load()
        self.resume()

    def _show(self, screen: Screen, needs_a_way_back: bool = False) -> None:
        self._inset_needs_a_way_back = needs_a_way_back
        self.cover()  # anyone may be holding the device by the time that the game is back
        screen.open(self.host)
        self._inset, self.job = screen, None
        self.host.reveal()

    def children(self) -> dict[str, Screen]:
        return {"inset": self._inset} if self._inset else {}

    def html(self) -> Markup:
        if self._inset:
            back = parts.back_button() if self._inset_needs_a_way_back else ""
            return stack(back, self.embed("inset"))
        table = stack(
            parts.cover(self.game.view(), self.names, self.reacting) if self.is_covered else "",
            self.table_html(self.viewer),
            self._way_to_the_box() if self.host.has_pages else "",
            feedback_area(self._feedback()),
        )
        side = tag(
            "aside",
            parts.log(self.game.log(self.viewer, self.names)),
            parts.seating(self.match.seats, self.names, self.game.to_move),
            button("My games", "games"),
            button("Share", "share") * self.host.has_pages,
            parts.more(self.pace),
            css="vk-stack",
        )
        can_undo = bool(self.people and self.game.history and self._store.is_kept)
        tools = parts.tools(self.is_live, can_undo, button("New game", "new"), *self._other_deals())
        return tag("div", tools, table, side, css="vk-play")

    def _way_to_the_box(self) -> Markup:
        setup, label = self.game.setup, "Replace the stand-ins in My box"
        share = self.game.ruleset.stand_in_share(
            setup.pack, setup.players, (*setup.options.items(),)
        )
        return link(label, "bx-signpost", game=self.game_name, page="box") * bool(share)

    def _feedback(self) -> Markup:
        if self.undo_stop:
            practise = button("Try again from here", "practise", css="vk-btn is-main")
            return parts.undo_stop(self.undo_stop, practise * self._can_practise)
        if self.game.is_over:
            onward = (
                button("See the score", "score"),
                button("Review the game", "review"),
                button("Play again", "new", css="vk-btn is-main"),
            )
            return parts.ending(self.game, self.names, self.people, *onward)
        return self.advice_html()


def _pace(text: str) -> str:
    return lookup(text, parts.PACES, "pace")
