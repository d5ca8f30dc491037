"""A Vikings Gone Wild sheet, explained."""

from collections.abc import Iterator
from fractions import Fraction

from vikinglib.engine.text import counted, listed
from vikinglib.scoring.entry import Sheet
from vikinglib.scoring.result import Line, Result, Tally, odd_table, too_many, victory, wins
from vikinglib.vikings_gone_wild import scoring
from vikinglib.vikings_gone_wild.scoring import (
    BONUSES_IN_PLAY,
    HANDICAPS,
    RAGNAROK,
    STANDARD,
)


def explain(sheet: Sheet) -> Result:
    names = [player["name"] for player in sheet["players"]]
    if sheet["mode"] == RAGNAROK:
        return _ragnarok(names, sheet["ragnarok"])
    bonuses, spares = (
        [[names.index(name) for name in card["met_by"]] for card in sheet[pile]]
        for pile in ("bonuses", "tiebreaks")
    )
    track = [p["vp"] + scoring.attack_points(p.get("damaged", 0)) for p in sheet["players"]]
    points = scoring.totals(track, bonuses)
    tallies = [
        Tally(player["name"], _number(total), list(_lines(player, sheet["bonuses"])))
        for player, total in zip(sheet["players"], points, strict=True)
    ]
    decision = scoring.winners(points, spares)
    winners = [names[side] for side in decision.winners]
    tied = [] if decision.step == 0 else [names[side] for side in decision.rivals]
    tiebreak = ""
    if decision.step:
        card = sheet["tiebreaks"][decision.step - 1]["name"]
        tiebreak = f"{listed(tied)} are level, and only {winners[0]} met the spare card {card}."
    verdict = victory(winners, _number(max(points)), "VP")
    return Result("VP", tallies, winners, verdict, tiebreak, list(_warnings(sheet, track)), tied)


def _number(exact: Fraction) -> float:
    return exact.numerator if exact.denominator == 1 else float(exact)


def _lines(player: Sheet, bonuses: list[Sheet]) -> Iterator[Line]:
    yield Line("Track", player["vp"], "before bonuses")
    if damaged := player.get("damaged"):
        detail = f"{counted(damaged, 'building')} damaged this turn"
        yield Line("Attack", scoring.attack_points(damaged), detail)
    for card in bonuses:
        if player["name"] in card["met_by"]:
            ways = len(card["met_by"])
            split = f", {scoring.BONUS} split {ways} ways" if ways > 1 else ""
            yield Line("Bonuses", _number(Fraction(scoring.BONUS, ways)), card["name"] + split)


def _warnings(sheet: Sheet, track: list[int]) -> Iterator[str]:
    if sheet["mode"] == STANDARD:
        yield from odd_table(len(track), 2, 5)
    elif len(track) != 2:
        yield f"Guild War has 2 teams, not {len(track)}. Enter each team once, with its shared VP."
    yield from too_many(len(sheet["bonuses"]), BONUSES_IN_PLAY, "bonus cards", "a game uses")
    if max(track) < (goal := scoring.last_round_at(len(track))):
        yield f"Nobody has reached {goal} VP on the track, so the game may not be over."


def _ragnarok(names: list[str], game: Sheet) -> Result:
    warnings = odd_table(len(names), 1, 4)
    glory = scoring.glory(game["won"], game["flawless"], sum(game[h] for h in HANDICAPS))
    if not glory:
        tallies = [Tally(name, 0, [Line("Victory", 0, "not won")]) for name in names]
        return Result("glory", tallies, [], "No victory, so no glory and no rank.", "", warnings)
    lines = [Line("Victory", 1, "boss destroyed, objectives met")]
    lines += [Line("Flawless", 1, "no VP lost")] if game["flawless"] else []
    lines += [Line("Handicaps", game[h], text) for h, text in HANDICAPS.items() if game[h]]
    notes = [f"1 more glory would make a {rank}." for rank in scoring.RANKS[glory : glory + 1]]
    tallies = [Tally(name, glory, lines, notes) for name in names]
    verdict = f"{wins(names, 'win together')} with {glory} glory. Rank: {scoring.rank(glory)}."
    return Result("glory", tallies, names, verdict, "", warnings)
