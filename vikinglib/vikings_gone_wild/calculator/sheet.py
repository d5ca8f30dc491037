"""The Vikings Gone Wild score sheet, as JSON and as CSV rows."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from vikinglib.engine.tables import Row
from vikinglib.engine.text import shown
from vikinglib.scoring.calculator import Calculator
from vikinglib.scoring.entry import Cell, Entry, Sheet, given
from vikinglib.scoring.rows import Gathered, item_of
from vikinglib.vikings_gone_wild.calculator.report import explain
from vikinglib.vikings_gone_wild.scoring import HANDICAPS, MAX_HANDICAP, MODES, RAGNAROK, STANDARD

MAX_BONUS_CARDS = 50
_PILES = {"bonus": "bonuses", "tiebreak": "tiebreaks"}
_OUTCOMES = ("won", "flawless")


def _check(sheet: Mapping[str, Entry]) -> Sheet:
    players = sheet["players"].players("vp", "damaged")
    mode = STANDARD if sheet["ragnarok"].is_blank else RAGNAROK
    if not sheet["mode"].is_blank:
        mode = sheet["mode"].choice(MODES, "mode", {"2v2": "teams", "guildwar": "teams"})
    ragnarok = _ragnarok(sheet["ragnarok"])
    return {
        "mode": mode,
        "players": [
            {
                "name": name,
                "vp": player["vp"].number(blank=0 if mode == RAGNAROK else None),
                **given(damaged=player["damaged"].number(blank=0)),
            }
            for name, player in players.items()
        ],
        **{pile: _cards(sheet[pile], noun, players) for noun, pile in _PILES.items()},
        **({"ragnarok": ragnarok} if mode == RAGNAROK or any(ragnarok.values()) else {}),
    }


def _cards(pile: Entry, noun: str, players: Collection[str]) -> list[Sheet]:
    cards: dict[str, Sheet] = {}
    for number, entry in enumerate(pile.each(noun, MAX_BONUS_CARDS), 1):
        card = entry.fields("name", "met_by")
        name = card["name"].text() or f"Card {number}"
        if name.casefold() in cards:
            raise card["name"].error(f"The card {shown(name)} is listed twice.")
        met_by: list[str] = []
        for mention in card["met_by"].each("met by"):
            if (player := mention.player(players)) in met_by:
                raise mention.error(f"{shown(player)} is listed twice for {name}.")
            met_by.append(player)
        cards[name.casefold()] = {"name": name, "met_by": [p for p in players if p in met_by]}
    return list(cards.values())


def _ragnarok(entry: Entry) -> Sheet:
    game = (Entry({}) if entry.is_blank else entry).fields(*_OUTCOMES, *HANDICAPS)
    handicaps = {name: game[name].number(MAX_HANDICAP, blank=0) for name in HANDICAPS}
    return {name: game[name].flag() for name in _OUTCOMES} | handicaps


def _to_rows(sheet: Sheet) -> Iterator[Sequence[object]]:
    yield "", "mode", sheet["mode"]
    for player in sheet["players"]:
        yield from ((player["name"], f, player[f]) for f in ("vp", "damaged") if f in player)
    for noun, pile in _PILES.items():
        for card in sheet[pile]:
            yield from ((name, noun, card["name"]) for name in card["met_by"] or [""])
    for fact, value in sheet.get("ragnarok", {}).items():
        yield "", fact, ("no", "yes")[value] if fact in _OUTCOMES else value


def _read_row(sheet: Gathered, row: Row) -> None:
    item = item_of(row, ("vp", "damaged", *_PILES, "mode", *_OUTCOMES, *HANDICAPS))
    if item in ("vp", "damaged"):
        sheet.own(row, item)
    elif item in _PILES:
        _read_card(sheet.sheet.setdefault(_PILES[item], []), row)
    else:
        sheet.share(row, item, group="" if item == "mode" else "ragnarok")


def _read_card(cards: list[Sheet], row: Row) -> None:
    """A card has a row for each player who meets it, or one row with no player."""
    if not row["value"]:
        raise row.error("value", "The card's name is missing.")
    card = next((c for c in cards if c["name"].casefold() == row["value"].casefold()), None)
    if card is None:
        if len(cards) == MAX_BONUS_CARDS:
            raise row.error("value", f"The limit is {MAX_BONUS_CARDS} cards.")
        cards.append(card := {"name": Cell(row, "value"), "met_by": []})
    if row["player"]:
        card["met_by"].append(Cell(row, "player"))


_EXAMPLE = {
    "players": [{"name": "Astrid", "vp": 41}, {"name": "Bjørn", "vp": 32, "damaged": 2}],
    "bonuses": [
        {"name": "Builder", "met_by": ["Astrid", "Bjørn"]},
        {"name": "Miner", "met_by": ["Bjørn"]},
        {"name": "Defender", "met_by": []},
    ],
    "tiebreaks": [{"name": "King Pig", "met_by": ["Astrid"]}],
}
_FIELDS = ("mode", "bonuses", "tiebreaks", "ragnarok")
CALCULATOR = Calculator(_FIELDS, _check, explain, _to_rows, _read_row, _EXAMPLE)
