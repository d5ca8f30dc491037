"""The set-up page: choose the table, then tick off the checklist, read the script and play."""

from collections.abc import Mapping

import vikinglib
from vikinglib import registry
from vikinglib.engine.options import read_options
from vikinglib.engine.text import counted, lookup
from vikinglib.match.sitting import default_seats
from widgets.briefing.parts import Chore
from widgets.play.setup import SCENARIO, SetupForm
from widgets.table.board import origin_mark
from widgets.table.looks import looks
from widgets.table.setups import setup_label
from widgets.ui.host import Record
from widgets.ui.html import Markup, button, join, link, panel, progress, remark, row, stack, tag
from widgets.ui.ledger import digest
from widgets.ui.screen import Screen
from widgets.ui.still import Still, note

_VERSION = 1
_SECTIONS = {"checklist": "Checklist", "script": "Read aloud", "aid": "Turn aid"}
_CREDIT = "Unofficial, and in our own words. Where your rulebook differs, it is right."


def _mark(chore: Chore) -> str:
    """A tick is for these very words, so new choices clear just the lines that they change."""
    return digest(chore.text)[:8]


class SetupAid(SetupForm):
    """One that is given players or options keeps its ticks apart from the app's page."""

    def __init__(self, game: str, players: int | None = None, **options: object) -> None:
        self.game = registry.game_name(game)
        super().__init__(registry.ruleset(self.game), {}, [])
        self._offered = [option for option in self.ruleset.options if option.name != SCENARIO]
        self._first: Record = {
            "players": players,
            "options": options,
            "section": "checklist",
            "ticks": [],
        }
        self._take(self._first)
        given = digest(f"{players} {sorted(options.items())}")[:8]
        self._key = f"setup:{self.game}" + f":{given}" * bool(players or options)

    def _take(self, record: Record) -> bool:
        options = read_options(self._offered, record["options"])
        players = self.ruleset.read_players(record["players"], options)
        self.section = lookup(record["section"], _SECTIONS, "section")
        self.ticks = set(map(str, record["ticks"]))
        self.options, self.seats = options, default_seats(players)
        self._brief()
        return True

    def _brief(self) -> None:
        # Our own pack will do: an owner's differs in values that a briefing never gives.
        dealt = vikinglib.new_game(self.game, len(self.seats), 0, pack=None, **self.options)
        self.briefing = looks(self.game).briefing.load()(dealt)
        label = setup_label(self.ruleset, dealt.setup.options)
        self.caption = f"{counted(len(self.seats), 'player')} · {label}"

    def _keep(self) -> None:
        chosen = {"players": len(self.seats), "options": self.options, "section": self.section}
        self.host.remember(self._key, _VERSION, {**chosen, "ticks": sorted(self.ticks)})

    def restore(self) -> None:
        if not self.host.recall(self._key, _VERSION, self._take):
            self._take(self._first)

    def catch_up(self, changed: set[str]) -> bool:
        if is_stale := self._key in changed:
            self.restore()
        return is_stale

    def children(self) -> dict[str, Screen]:
        return {}

    @property
    def _chores(self) -> Mapping[str, Chore]:
        return {_mark(chore): chore for chore in self.briefing.checklist}

    def on_players(self, text: str) -> None:
        super().on_players(text)
        self._brief()
        self._keep()

    def on_option(self, name: str, index: str) -> None:
        super().on_option(lookup(name, self.options, "option"), index)
        self._brief()
        self._keep()

    def on_tick(self, mark: str) -> None:
        """Until now, undoing a choice would have brought its ticks back."""
        self.ticks = (self.ticks ^ {mark}) & self._chores.keys()
        self._keep()

    def on_clear(self) -> None:
        self.ticks = set()
        self._keep()

    def on_section(self, name: str) -> None:
        self.section = lookup(name, _SECTIONS, "section")
        self._keep()

    def on_next(self, name: str) -> None:
        self.on_section(name)
        self.host.reveal(".su-tabs")

    def on_print(self) -> None:
        self.host.print()

    def still(self) -> Still:
        lines = [note(f"{chore.title}: {chore.text}") for chore in self.briefing.checklist]
        return Still(f"Set up the real box: {self.caption}.", lines)

    def html(self) -> Markup:
        tabs = (
            button(label, "section", name, aria_pressed=name == self.section)
            for name, label in _SECTIONS.items()
        )
        body = {"checklist": self.checklist, "script": self._script, "aid": self._aid}
        title = f"{registry.TITLES[self.game]}: {_SECTIONS[self.section].lower()}"
        sheet = panel(
            tag("h1", title, css="su-title"),
            remark(self.caption),
            body[self.section](),
            css=f"vk-aid su-{self.section}",
            data_key=self.section,
        )
        intro = (tag("h2", "Set up and teach"), tag("p", "For the printed game on your table."))
        return stack(
            panel(*intro, self.menus(), css="vk-no-print"),
            row(*tabs, css="su-tabs vk-no-print"),
            sheet,
            row(self._onward(), button("Print", "print"), css="vk-no-print"),
            remark(_CREDIT),
            css="vk-narrow",
        )

    def menus(self) -> Markup:
        """A named set-up comes first, as it decides how many can play."""
        options = [option for option in self._offered if option.applies(self.options)]
        return tag(
            "div",
            *(self.option_menu(option) for option in options if option.titles),
            self.players_menu("Players"),
            *(self.option_menu(option) for option in options if not option.titles),
            css="su-menus",
        )

    def checklist(self) -> Markup:
        chores = self._chores
        done = len(self.ticks & chores.keys())
        status = "Ready to play." if done == len(chores) else f"{done} of {len(chores)} done"
        clear = button("Clear the ticks", "clear", disabled=not done)
        return join(
            *(self._line(mark, chore) for mark, chore in chores.items()),
            stack(
                progress(done, len(chores), "Set-up done"),
                row(tag("b", status, role="status"), clear, css="is-spread"),
                css="su-progress vk-no-print",
            ),
        )

    def _line(self, mark: str, chore: Chore) -> Markup:
        basis = origin_mark(chore.basis) if chore.basis else ""
        words = tag("span", tag("b", f"{chore.title}: "), chore.text, basis)
        return button(words, "tick", mark, css="su-chore", aria_pressed=mark in self.ticks)

    def _script(self) -> Markup:
        passages = (
            tag("section", tag("h2", title), tag("p", cue, css="su-cue"), tag("p", speech))
            for title, cue, speech in self.briefing.script
        )
        length = f"About {round(self.briefing.minutes)} minutes. Do what is in italics as you read."
        return join(remark(length), *passages)

    def _aid(self) -> Markup:
        return tag("div", self.briefing.aid, css="su-columns")

    def _onward(self) -> Markup:
        if self.section != "aid":
            following = "script" if self.section == "checklist" else "aid"
            return button(f"Next: {_SECTIONS[following]}", "next", following, css="vk-btn is-main")
        links = (
            link(label, "vk-btn", game=self.game, page=page)
            for page, label in (("rules", "Ask the rules"), ("score", "Score the game"))
        )
        return join(*links) * self.host.has_pages
