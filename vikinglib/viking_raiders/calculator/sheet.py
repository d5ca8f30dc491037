"""The Viking Raiders score sheet, as JSON and as CSV rows."""

from collections.abc import Iterator, Mapping, Sequence

from vikinglib.engine.tables import Row
from vikinglib.scoring.calculator import Calculator
from vikinglib.scoring.entry import Cell, Entry, Sheet, given
from vikinglib.scoring.rows import Gathered, item_of, says_no
from vikinglib.viking_raiders.calculator.report import explain, is_arctic
from vikinglib.viking_raiders.scoring import ABILITIES, CATEGORIES, HIDDEN, LENGTHS, target_for

_GOALS = ("target", "length", "stopped")


def _check(sheet: Mapping[str, Entry]) -> Sheet:
    players = sheet["players"].players(*CATEGORIES, "hidden", "ability")
    return {
        **_goal(sheet["target"], sheet["length"], len(players)),
        **given(stopped=sheet["stopped"].flag()),
        "players": [_player(name, fields) for name, fields in players.items()],
    }


def _goal(target: Entry, length: Entry, players: int) -> Sheet:
    chosen = "normal" if length.is_blank else length.choice(LENGTHS, "game length")
    if target.is_blank:
        return {"length": chosen}
    number, usual = target.number(low=1), target_for(chosen, players)
    if not length.is_blank and number != usual:
        raise target.error(f"A {chosen} game goes to {usual}. Give the target or the length.")
    return {"target": number}


def _player(name: str, player: Mapping[str, Entry]) -> Sheet:
    hidden = player["hidden"].each("hidden card")
    if hidden and is_arctic(name):
        raise hidden[0].error("The Arctic Clan has no hand, so it cannot hold hidden cards.")
    ability = player["ability"]
    return {
        "name": name,
        **{kind: [vp.number() for vp in player[kind].each(f"{kind} card")] for kind in CATEGORIES},
        "hidden": [card.choice(HIDDEN, "hidden card") for card in hidden],
        **given(ability=not ability.is_blank and ability.choice(ABILITIES, "ability")),
    }


def _to_rows(sheet: Sheet) -> Iterator[Sequence[object]]:
    yield from (("", goal, sheet[goal]) for goal in ("target", "length") if goal in sheet)
    if sheet.get("stopped"):
        yield ("", "stopped", "yes")
    for player in sheet["players"]:
        name = player["name"]
        yield (name,)
        yield from ((name, kind, vp) for kind in CATEGORIES for vp in player[kind])
        yield from ((name, card) for card in (*player["hidden"], player.get("ability")) if card)


def _read_row(sheet: Gathered, row: Row) -> None:
    item = item_of(row, (*CATEGORIES, *HIDDEN, *ABILITIES, *_GOALS))
    if item in _GOALS:
        sheet.share(row, item)
    elif item in CATEGORIES:
        sheet.add(row, item, Cell(row, "value"))
    elif says_no(row):
        sheet.player(row)
    elif item in HIDDEN:
        sheet.add(row, "hidden", Cell(row, "item"))
    else:
        sheet.own(row, "ability", "item")


_EXAMPLE = {
    "length": "quick",
    "players": [
        {"name": "Astrid", "navy": [3, 2], "clan": [3, 1], "loot": [2], "hidden": ["Ghost Ship"]},
        {"name": "Bjørn", "navy": [3, 2], "clan": [3, 2], "loot": [3, 2], "ability": "Guile"},
    ],
}
CALCULATOR = Calculator(_GOALS, _check, explain, _to_rows, _read_row, _EXAMPLE)
