"""The Spoils of War score sheet, as JSON and as CSV rows."""

from collections.abc import Iterator, Mapping, Sequence

from vikinglib.engine.tables import Row
from vikinglib.scoring.calculator import Calculator
from vikinglib.scoring.entry import Cell, Entry, Sheet
from vikinglib.scoring.rows import Gathered, item_of
from vikinglib.spoils_of_war.calculator.report import explain
from vikinglib.spoils_of_war.scoring import ARTIFACT, ARTIFACTS, LOKIS_GOLD, MIRROR, SETS, TYPE_OF

MAX_GOLD = 9999
DECLARABLE = (LOKIS_GOLD, MIRROR, ARTIFACT)  # the Mirror can copy Loki's Gold
_CARDS = (*TYPE_OF, ARTIFACT, *ARTIFACTS)
_ALIASES = {
    "battleaxe": "Battle Ax",
    "artefact": ARTIFACT,
    "frejyasmirror": MIRROR,
    "freyasmirror": MIRROR,
    **{f"{egg.split()[0].lower()}dragonegg": egg for egg in SETS["Dragon Egg"]},
}


def _check(sheet: Mapping[str, Entry]) -> Sheet:
    return {
        "players": [
            {
                "name": name,
                "gold": player["gold"].number(MAX_GOLD),
                "treasures": [_treasure(card) for card in player["treasures"].each("treasure")],
            }
            for name, player in sheet["players"].players("gold", "treasures").items()
        ]
    }


def _treasure(entry: Entry) -> Sheet:
    card = entry.fields("item", "value", "as")
    item = card["item"].choice(_CARDS, "item", _ALIASES)
    treasure = {"item": item, "value": card["value"].number()}
    if not card["as"].is_blank:
        if item not in DECLARABLE:
            raise card["as"].error(f"{item} cannot count as another item. Loki's Gold can.")
        treasure["as"] = card["as"].choice(TYPE_OF, "item to count as", _ALIASES)
    return treasure


def _to_rows(sheet: Sheet) -> Iterator[Sequence[object]]:
    for player in sheet["players"]:
        yield player["name"], "gold", player["gold"]
        for card in player["treasures"]:
            yield player["name"], card["item"], card["value"], card.get("as", "")


def _read_row(sheet: Gathered, row: Row) -> None:
    if item_of(row, ("gold", *_CARDS), _ALIASES) == "gold":
        sheet.own(row, "gold")
    else:
        sheet.add(row, "treasures", {field: Cell(row, field) for field in ("item", "value", "as")})


_EXAMPLE = {
    "players": [
        {
            "name": "Astrid",
            "gold": 40,
            "treasures": [
                {"item": "Crown", "value": 2},
                {"item": "Ring", "value": 2},
                {"item": LOKIS_GOLD, "value": 1, "as": "Pendant"},
            ],
        },
        {"name": "Bjørn", "gold": 45, "treasures": [{"item": "Battle Ax", "value": 1}]},
        {"name": "Sigrid", "gold": 30, "treasures": [{"item": ARTIFACT, "value": 1}]},
    ]
}
CALCULATOR = Calculator((), _check, explain, _to_rows, _read_row, _EXAMPLE, columns=("as",))
