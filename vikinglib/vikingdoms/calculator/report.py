"""The Vikingdoms referee: a sheet, judged by `scoring.verdict` and explained."""

from collections import Counter
from collections.abc import Iterator

from vikinglib.engine.text import counted, listed
from vikinglib.scoring.entry import Sheet
from vikinglib.scoring.result import Line, Result, Tally, too_many, wins
from vikinglib.vikingdoms import rules, scoring
from vikinglib.vikingdoms.scoring import BUILDINGS, COINS_TO_WIN, TRIPLE, TRIPLES, Standing

_TILES = sum(BUILDINGS.values())
_VOLUND = scoring.ALLIES["volund"]


def standing_of(player: Sheet) -> Standing:
    coins = sum(tile["coins"] for tile in player["tiles"])
    coins += scoring.VOLUND_COINS * (_VOLUND in player["allies"])
    return Standing([tile["building"] for tile in player["tiles"]], coins)


def explain(sheet: Sheet) -> Result:
    players = sheet["players"]
    names = [player["name"] for player in players]
    first, second = standings = list(map(standing_of, players))
    tallies = list(map(_tally, players, standings))
    warnings = list(_warnings(players))
    all_raided = len(first.buildings) + len(second.buildings) >= _TILES
    verdict = scoring.verdict(first, second, all_raided)
    if verdict is None:
        return Result("coins", tallies, [], f"Nobody has won yet. {rules.VICTORY}", "", warnings)
    tied = names if verdict.winner is None else []
    winner = sheet.get("last_raid_leader") if verdict.winner is None else names[verdict.winner]
    if winner is None:
        question = f"It depends on who led the last raid. {verdict.rule}"
        return Result("coins", tallies, [], question, "", warnings, tied)
    sentence = f"{wins([winner])} with {standings[names.index(winner)].claim}."
    tiebreak = "" if verdict.rule is rules.VICTORY else str(verdict.rule)
    return Result("coins", tallies, [winner], sentence, tiebreak, warnings, tied)


def _tally(player: Sheet, standing: Standing) -> Tally:
    coins = sum(tile["coins"] for tile in player["tiles"])
    held = [_tiles(n, kind) for kind in BUILDINGS if (n := standing.buildings.count(kind))]
    lines = [Line("Tiles", coins, listed(held))]
    if _VOLUND in player["allies"]:
        lines.append(Line(_VOLUND, scoring.VOLUND_COINS, "ally"))
    if standing.qualifies:
        note = f"Has {standing.claim}: enough to win."
    else:
        lacks = [_tiles(TRIPLE - standing.buildings.count(kind), kind) for kind in TRIPLES]
        lacks.append(counted(COINS_TO_WIN - standing.coins, "coin"))
        note = f"Still lacks {listed(lacks, 'or')}."
    return Tally(player["name"], standing.coins, lines, [note])


def _tiles(count: int, building: str) -> str:
    return counted(count, building, _plural(building))


def _plural(building: str) -> str:
    return building + ("es" if building.endswith("s") else "s")


def _warnings(players: list[Sheet]) -> Iterator[str]:
    built = Counter(tile["building"] for player in players for tile in player["tiles"])
    for building, most in BUILDINGS.items():
        yield from too_many(built[building], most, _plural(building))
    for ally in scoring.ALLIES.values():
        yield from too_many(sum(p["allies"].count(ally) for p in players), 1, f"copies of {ally}")
