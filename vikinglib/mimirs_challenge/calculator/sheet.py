"""The Mimir's Challenge score sheet, as JSON and as CSV rows."""

from collections.abc import Iterator, Mapping, Sequence

from vikinglib.engine.tables import Row
from vikinglib.mimirs_challenge.calculator.arrangement import USES
from vikinglib.mimirs_challenge.calculator.report import explain
from vikinglib.mimirs_challenge.scoring import MATERIALS
from vikinglib.scoring.calculator import Calculator
from vikinglib.scoring.entry import Cell, Entry, Sheet, given
from vikinglib.scoring.rows import Gathered, item_of

MAX_ARTIFACTS = 50
MAX_NEED = 20
_ALIASES = {
    "treverk": "wood",
    "metall": "metal",
    "skinn": "hide",
    "hides": "hide",
    "edelsten": "gem",
    "gems": "gem",
}


def _check(sheet: Mapping[str, Entry]) -> Sheet:
    players = sheet["players"].players("treasures", "artifacts", "vikings_left")
    return {
        "players": [
            {
                "name": name,
                "treasures": list(map(_treasure, player["treasures"].each("treasure"))),
                "artifacts": list(
                    map(_artifact, player["artifacts"].each("artifact", MAX_ARTIFACTS))
                ),
                "vikings_left": player["vikings_left"].number(blank=0),
            }
            for name, player in players.items()
        ]
    }


def _treasure(entry: Entry) -> Sheet:
    treasure = entry.fields("material", "points")
    return {
        "material": treasure["material"].choice(MATERIALS, "material", _ALIASES),
        "points": treasure["points"].number(),
    }


def _artifact(entry: Entry) -> Sheet:
    card = entry.fields("name", "needs", "points", "use")
    needs = {} if card["needs"].is_blank else card["needs"].fields(*MATERIALS, aliases=_ALIASES)
    for other in card["needs"].value if isinstance(card["needs"].value, Mapping) else ():
        # Ignoring an unknown material would make the card cheaper than it is.
        Entry(other, card["needs"].place).choice(MATERIALS, "material", _ALIASES)
    return {
        **given(name=card["name"].text()),
        "needs": given(**{name: count.number(MAX_NEED, blank=0) for name, count in needs.items()}),
        "points": card["points"].number(),
        **given(use=not card["use"].is_blank and card["use"].choice(USES, "use")),
    }


def _to_rows(sheet: Sheet) -> Iterator[Sequence[object]]:
    for player in sheet["players"]:
        name = player["name"]
        for treasure in player["treasures"]:
            yield name, treasure["material"], treasure["points"]
        for card in player["artifacts"]:
            needs = (card["needs"].get(material, "") for material in MATERIALS)
            yield name, "artifact", card["points"], card.get("name"), *needs, card.get("use")
        yield name, "vikings left", player["vikings_left"]


def _read_row(sheet: Gathered, row: Row) -> None:
    item = item_of(row, (*MATERIALS, "artifact", "vikings left"), _ALIASES)
    points = Cell(row, "value")
    if item == "vikings left":
        sheet.own(row, "vikings_left")
    elif item == "artifact":
        needs = {material: Cell(row, material) for material in MATERIALS}
        card = {"name": Cell(row, "card"), "needs": needs, "use": Cell(row, "use")}
        sheet.add(row, "artifacts", {**card, "points": points})
    else:
        sheet.add(row, "treasures", {"material": item, "points": points})


RULEBOOK_CARDS: tuple[Sheet, ...] = (
    {"name": "Mjölnir", "needs": {"wood": 2, "metal": 2}, "points": 7},
    {"name": "Hringhorni", "needs": {"hide": 2}, "points": 3},
)
"""The only artifacts whose materials and points are both in the rulebook."""

_EXAMPLE = {
    "players": [
        {
            "name": "Astrid",
            "treasures": [
                {"material": "wood", "points": 4},
                {"material": "wood", "points": 2},
                {"material": "metal", "points": 4},
            ],
            "artifacts": [
                {**RULEBOOK_CARDS[0], "use": "complete"},
                {**RULEBOOK_CARDS[1], "use": "leaf"},
            ],
        },
        {"name": "Bjørn", "treasures": [{"material": "gem", "points": 2}], "vikings_left": 3},
    ]
}
_COLUMNS = ("card", *MATERIALS, "use")
CALCULATOR = Calculator((), _check, explain, _to_rows, _read_row, _EXAMPLE, _COLUMNS)
