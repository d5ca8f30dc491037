"""The Vikingdoms score sheet, as JSON and as CSV rows."""

from collections.abc import Iterator, Mapping, Sequence

from vikinglib.engine.tables import Row
from vikinglib.scoring.calculator import Calculator
from vikinglib.scoring.entry import Cell, Entry, Sheet
from vikinglib.scoring.rows import Gathered, item_of, says_no
from vikinglib.vikingdoms.calculator.report import explain
from vikinglib.vikingdoms.scoring import ALLIES, BUILDINGS

_LEADER = "last raid leader"
_BUILDING_ALIASES = {"market": "marketplace", "harbour": "port", "harbor": "port"}
_ALLY_ALIASES = {"freyja": ALLIES["freya"], "loki": ALLIES["loke"]}


def _check(sheet: Mapping[str, Entry]) -> Sheet:
    players = sheet["players"].players("tiles", "allies")
    if len(players) != 2:
        names = ", ".join(players)
        raise sheet["players"].error(f"Vikingdoms is for 2 players, not {len(players)}: {names}.")
    leader = sheet["last_raid_leader"]
    return {
        "players": [
            {
                "name": name,
                "tiles": [_tile(tile) for tile in player["tiles"].each("tile")],
                "allies": [
                    ally.choice(ALLIES.values(), "ally", _ALLY_ALIASES)
                    for ally in player["allies"].each("ally")
                ],
            }
            for name, player in players.items()
        ],
        **({} if leader.is_blank else {"last_raid_leader": leader.player(players)}),
    }


def _tile(entry: Entry) -> Sheet:
    tile = entry.fields("building", "coins")
    building = tile["building"].choice(BUILDINGS, "building", _BUILDING_ALIASES)
    return {"building": building, "coins": tile["coins"].number()}


def _to_rows(sheet: Sheet) -> Iterator[Sequence[object]]:
    for player in sheet["players"]:
        name = player["name"]
        yield (name,)
        yield from ((name, tile["building"], tile["coins"]) for tile in player["tiles"])
        yield from ((name, ally) for ally in player["allies"])
    if "last_raid_leader" in sheet:
        yield sheet["last_raid_leader"], _LEADER


def _read_row(sheet: Gathered, row: Row) -> None:
    item = item_of(row, (*BUILDINGS, *ALLIES.values(), _LEADER), _BUILDING_ALIASES | _ALLY_ALIASES)
    if item in BUILDINGS:
        sheet.add(row, "tiles", {"building": item, "coins": Cell(row, "value")})
    elif says_no(row):
        sheet.player(row)
    elif item == _LEADER:
        sheet.share(row, "last_raid_leader", "player" if row["player"] else "value")
    else:
        sheet.add(row, "allies", item)


_EXAMPLE = {
    "players": [
        {
            "name": "Astrid",
            "tiles": [{"building": "port", "coins": coins} for coins in (1, 2, 1)],
            "allies": ["Völund"],
        },
        {"name": "Bjørn", "tiles": [{"building": "village", "coins": 3}]},
    ],
    "last_raid_leader": "Astrid",
}
CALCULATOR = Calculator(("last_raid_leader",), _check, explain, _to_rows, _read_row, _EXAMPLE)
