"""The Vikings Gone Wild calculator."""

from typing import ClassVar

from vikinglib.scoring.entry import Sheet
from vikinglib.vikings_gone_wild.scoring import (
    BONUS,
    BONUSES_IN_PLAY,
    HANDICAPS,
    RAGNAROK,
    STANDARD,
    TEAMS,
    attack_points,
)
from widgets.score.editor import Editor
from widgets.score.form import Form, adder, choices, face, remover, section, setter, slip, tiles
from widgets.ui import html
from widgets.ui.html import Markup, join, panel, remark, tag
from widgets.vikings_gone_wild.art import BONUS_PICTURES, picture

_MODES = {STANDARD: "Standard", TEAMS: "2 v 2", RAGNAROK: "Ragnarok"}
_HANDICAP_PICTURES = ("doom", "mission", "vp")
_BASE_BONUSES = 8


class WildEditor(Editor):
    players = range(2, 6)
    empty_player: ClassVar = {"vp": 0}
    settings = ("mode",)

    def noun(self, sheet: Sheet) -> str:
        return "Team" if sheet["mode"] == TEAMS else "Player"

    def seats(self, sheet: Sheet) -> range:
        return {TEAMS: range(2, 3), RAGNAROK: range(1, 5)}.get(sheet["mode"], self.players)

    def above(self, form: Form) -> Markup:
        mode = form.sheet["mode"]
        modes = (setter(t, "", {"mode": m}, aria_pressed=m == mode) for m, t in _MODES.items())
        note = "Enter each team once: partners share one marker and meet bonuses together."
        return choices(*modes) + (remark(note) if mode == TEAMS else "")

    def player(self, form: Form, path: str, player: Sheet) -> Markup:
        if form.sheet["mode"] == RAGNAROK:
            return Markup()
        gain = attack_points(player.get("damaged", 0))
        bank = setter(
            f"Move {gain} VP to the track", path, {"vp": player["vp"] + gain, "damaged": 0}
        )
        attack = section(
            "",
            form.number(f"{path}.damaged", "Buildings damaged", picture("attack"), f"{gain} VP"),
            html.row(bank) if gain else "",
            hint="Draco, undead and walls do not count.",
        )
        track = form.number(f"{path}.vp", "VP on the track", picture("vp"), "before bonuses")
        return track + html.details("Score a turn's attack", attack, open=bool(gain))

    def below(self, form: Form) -> Markup:
        if form.sheet["mode"] == RAGNAROK:
            return panel(_ragnarok(form))
        hint = f"Add the {BONUSES_IN_PLAY} on the board. Whoever meets one shares its {BONUS} VP."
        is_full = len(form.sheet["bonuses"]) >= BONUSES_IN_PLAY
        offer = _offer(form, "bonuses")
        offer = html.details("Add another", offer) if is_full else offer
        return panel(section("Bonus cards", offer, _cards(form, "bonuses", form.names), hint=hint))

    def question(self, form: Form) -> Markup:
        return section(
            "A tie: draw a spare bonus card",
            _cards(form, "tiebreaks", list(form.result.tied)),
            "" if form.result.tiebreak else _offer(form, "tiebreaks"),
            hint="Draw from the box until exactly one tied player meets the card.",
        )

    def rename(self, sheet: Sheet, old: str, new: str | None) -> None:
        for card in (*sheet["bonuses"], *sheet["tiebreaks"]):
            names = (new if name == old else name for name in card["met_by"])
            card["met_by"] = [name for name in names if name]


def _cards(form: Form, pile: str, names: list[str]) -> Markup:
    slips = (
        slip(
            picture(card["name"])
            + tag("b", f"{card['name']}: who meets it?")
            + remover(f"{pile}.{place}", card["name"]),
            choices(*(form.toggle(form.label(n), f"{pile}.{place}.met_by", n) for n in names)),
        )
        for place, card in enumerate(form.sheet[pile])
    )
    return join(*slips)


def _offer(form: Form, pile: str) -> Markup:
    """Every bonus card stays in its place when taken, so that the next tap does not miss."""
    others = form.sheet["bonuses"] if pile == "tiebreaks" else []
    taken = {card["name"].casefold() for card in (*others, *form.sheet[pile])}
    cards = [
        adder(face(picture(n), n), pile, {"name": n}, "sc-tile", disabled=n.casefold() in taken)
        for n in BONUS_PICTURES
    ]
    other = html.form(
        "Name of another bonus card", "Add", "label", pile, placeholder="Another card"
    )
    rest = section("", tiles(*cards[_BASE_BONUSES:]), other)
    return tiles(*cards[:_BASE_BONUSES]) + html.details("From an expansion", rest)


def _ragnarok(form: Form) -> Markup:
    outcomes = (
        form.switch(picture("attack") + " We won", "ragnarok.won", "yes"),
        form.switch(picture("defense") + " No VP lost", "ragnarok.flawless", "yes"),
    )
    handicaps = (
        form.number(f"ragnarok.{field}", text, picture(shown))
        for (field, text), shown in zip(HANDICAPS.items(), _HANDICAP_PICTURES, strict=True)
    )
    hint = "Each is 1 glory. In a War of Jarls, they can be doubled or tripled."
    return section("How did it end?", choices(*outcomes), hint="Only a win earns glory.") + section(
        "Handicaps", *handicaps, hint=hint
    )


EDITOR = WildEditor()
