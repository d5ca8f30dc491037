"""A Viking Raiders sheet, refereed and explained."""

from collections.abc import Iterator

from vikinglib.engine.text import key, listed
from vikinglib.scoring.entry import Sheet
from vikinglib.scoring.result import Line, Result, Tally, odd_table, too_many, wins
from vikinglib.scoring.ties import Decision
from vikinglib.viking_raiders import scoring
from vikinglib.viking_raiders.scoring import CATEGORIES, HIDDEN, Holding

_BOX_CATEGORY = 22
_LAST_STEP = 4
_STEPS = (
    "had the most VP in all",
    "had the most 3-VP cards",
    "had the most 2-VP cards",
    "had the most 1-VP cards",
    "started last",
)


def is_arctic(name: str) -> bool:
    return key(name).removeprefix("the") == key(scoring.ARCTIC_CLAN)


def holding_of(player: Sheet) -> Holding:
    navy, clan, loot = (player[category] for category in CATEGORIES)
    has_guile = player.get("ability") == scoring.GUILE
    return Holding(navy, clan, loot, player["hidden"], has_guile, is_arctic(player["name"]))


def target_of(sheet: Sheet) -> int:
    return int(sheet.get("target") or scoring.target_for(sheet["length"], len(sheet["players"])))


def explain(sheet: Sheet) -> Result:
    names = [player["name"] for player in sheet["players"]]
    holdings = [holding_of(player) for player in sheet["players"]]
    target = target_of(sheet)
    tallies = [_tally(name, held, target) for name, held in zip(names, holdings, strict=True)]
    warnings = list(_warnings(sheet["players"], holdings))
    decision = scoring.winner(holdings, target)
    is_stopped = sheet.get("stopped") and not decision.winners
    if is_stopped:
        decision = scoring.leader(holdings)
    if not decision.winners:
        verdict = f"Nobody has won yet. It takes {target} VP in each of Navy, Clan and Loot."
        return Result("VP", tallies, [], verdict, "", warnings)
    (seat,) = decision.winners
    guile = holdings[seat].has_guile
    verdict = f"{wins([names[seat]])} with at least {target - guile} VP in every category"
    verdict += ", the target with Guile." if guile else "."
    if is_stopped:
        weakest = min(holdings[seat].points())
        verdict = (
            f"{wins([names[seat]])} a stopped game with the best weakest category: {weakest} VP."
        )
    level = [names[s] for s in decision.rivals if not holdings[s].is_arctic]
    tied = level if decision.step == _LAST_STEP and len(level) > 1 else []
    tiebreak = _tiebreak(decision, names, len(level), "lead" if is_stopped else "reach the target")
    return Result("VP", tallies, [names[seat]], verdict, tiebreak, warnings, tied)


def _tiebreak(decision: Decision, names: list[str], people: int, feat: str) -> str:
    if decision.step is None or len(decision.rivals) == 1:
        return ""
    rivals = listed(names[seat] for seat in decision.rivals)
    if decision.step == _LAST_STEP and people == 1:
        return f"{rivals} are level on every count, and the Arctic Clan loses such a tie."
    level = " with equal VP" if decision.step else ""
    return f"{rivals} {feat}{level}. {names[decision.winners[0]]} {_STEPS[decision.step]}."


def _tally(name: str, held: Holding, target: int) -> Tally:
    lines = []
    for category, points in zip(CATEGORIES, held.points(), strict=True):
        hidden = [f"1 for {card}" for card in held.hidden if HIDDEN[card] == category]
        parts = [*map(str, sorted(getattr(held, category), reverse=True)), *hidden]
        lines.append(Line(category.title(), points, " + ".join(parts)))
    needs = zip(held.lacks(target), CATEGORIES, strict=True)
    lacks = listed(f"{n} {category.title()}" for n, category in needs if n)
    notes = [f"Still lacks {lacks}." if lacks else "Has the target in every category."]
    if held.has_guile:
        notes.append(f"Guile lowers the target from {target} to {target - 1}.")
    return Tally(name, sum(held.points()), lines, notes)


def _warnings(players: list[Sheet], holdings: list[Holding]) -> Iterator[str]:
    people = sum(not held.is_arctic for held in holdings)
    yield from odd_table(people, 2, 5)
    if people < len(holdings) and people != 2:
        yield "The Arctic Clan joins two-player games only."
    for category in CATEGORIES:
        cards = [vp for player in players for vp in player[category]]
        yield from too_many(len(cards), _BOX_CATEGORY, f"{category.title()} cards")
        if odd := sorted({vp for vp in cards if not 1 <= vp <= 3}):
            yield f"Cards are worth 1 to 3 VP, but {category.title()} has {listed(odd)}."
    for card in (*HIDDEN, *scoring.ABILITIES):
        copies = sum([*p["hidden"], p.get("ability")].count(card) for p in players)
        yield from too_many(copies, 1, f"copies of {card}")
