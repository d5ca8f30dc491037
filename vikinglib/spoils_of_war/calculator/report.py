"""A Spoils of War sheet, explained."""

from collections.abc import Iterator, Sequence

from vikinglib.engine.text import counted, listed
from vikinglib.scoring.entry import Sheet
from vikinglib.scoring.result import Line, Result, Tally, odd_table, too_many, victory
from vikinglib.scoring.ties import Decision
from vikinglib.spoils_of_war import scoring
from vikinglib.spoils_of_war.scoring import LOKIS_GOLD, SETS, Treasure, bonuses, counted_as

_BOX_PLAYERS, _BOX_CARDS, _BOX_GOLD = 5, 126, 415
_MOST_SUGGESTED = 2  # two boxes hold two Loki's Golds


def stash_of(player: Sheet) -> list[Treasure]:
    return [Treasure(card["item"], card["value"], card.get("as")) for card in player["treasures"]]


def explain(sheet: Sheet) -> Result:
    names = [player["name"] for player in sheet["players"]]
    golds = [player["gold"] for player in sheet["players"]]
    stashes = [stash_of(player) for player in sheet["players"]]
    tallies = list(map(_tally, names, golds, stashes))
    decision = scoring.winners(golds, stashes)
    winners = [names[seat] for seat in decision.winners]
    return Result(
        "gold",
        tallies,
        winners,
        victory(winners, tallies[decision.winners[0]].total, "gold"),
        _tiebreak(decision, names, stashes),
        _warnings(golds, stashes),
    )


def _tally(name: str, gold: int, stash: Sequence[Treasure]) -> Tally:
    items = counted_as(stash)
    earned = bonuses(items)
    lines = [
        Line("Gold", gold, "coins before bonuses"),
        Line("Card values", sum(card.value for card in stash), counted(len(stash), "card")),
    ]
    for label, sets, each in (
        ("Complete sets", earned.complete, scoring.COMPLETE_SET),
        ("Partial sets", earned.partial, scoring.PARTIAL_SET),
    ):
        lines += [Line(label, n * each, f"{kind}, {n} × {each}") for kind, n in sets.items() if n]
    if earned.hoards:
        detail = f"all five types, {earned.hoards} × {scoring.HOARD}"
        lines.append(Line("Hoards", earned.hoards * scoring.HOARD, detail))
    notes = [*_declarations(stash), *_near_misses(items)]
    return Tally(name, scoring.worth(gold, stash), lines, notes)


def suggestion(stash: Sequence[Treasure]) -> tuple[tuple[str, ...], int]:
    """The best items for the stash's undeclared Loki's Golds, and the gold that they would add."""
    undeclared = sum(card.item == LOKIS_GOLD and not card.declared for card in stash)
    return scoring.best_declarations(stash, min(undeclared, _MOST_SUGGESTED))


def _declarations(stash: Sequence[Treasure]) -> Iterator[str]:
    for card in stash:
        if card.declared:
            yield f"{card.item} counts as {card.declared} and as an artifact."
    items, gain = suggestion(stash)
    if items:
        advice = f"As {listed(items)} it would add {gain} gold." if gain else "No item would help."
        yield f"Loki's Gold has no item declared, so it is only an artifact. {advice}"


def _near_misses(items: Sequence[str]) -> Iterator[str]:
    now = bonuses(items)
    for kind, names in SETS.items():
        after = {name: bonuses([*items, name]) for name in names}
        complete = [name for name in names if after[name].complete[kind] > now.complete[kind]]
        partial = [name for name in names if after[name].partial[kind] > now.partial[kind]]
        if complete:
            gain = scoring.COMPLETE_SET - scoring.PARTIAL_SET
            yield f"One {complete[0]} short of a complete {kind} set (+{gain})."
        elif partial:
            gain = scoring.PARTIAL_SET
            yield f"One {listed(partial, 'or')} short of a partial {kind} set (+{gain})."
    scarce = [kind for kind, count in now.types.items() if count == now.hoards]
    if len(scarce) == 1:
        yield f"One {scarce[0]} card short of a hoard (+{scoring.HOARD})."


def _tiebreak(decision: Decision, names: list[str], stashes: list[list[Treasure]]) -> str:
    if not decision.step:
        return ""
    (winner,) = decision.winners
    others = [stashes[seat] for seat in decision.rivals if seat != winner]
    if decision.step == 1:
        counts = f"{len(stashes[winner])} to {max(map(len, others))}"
        return f"Level on gold, {names[winner]} had the most cards: {counts}."
    place = decision.step - 2
    best, *rest = (
        sorted((card.value for card in stash), reverse=True)[place]
        for stash in (stashes[winner], *others)
    )
    which = ("highest card", "second-highest card", "third-highest card")[place : place + 1]
    card = which[0] if which else f"card number {place + 1} from the top"
    return f"Level on gold and cards, {names[winner]}'s {card} decides: {best} to {max(rest)}."


def _warnings(golds: list[int], stashes: list[list[Treasure]]) -> list[str]:
    boxes, holder = (1, "one box holds") if len(golds) <= _BOX_PLAYERS else (2, "two boxes hold")
    cards = [card.item for stash in stashes for card in stash]
    return [
        *odd_table(len(golds), 3, 2 * _BOX_PLAYERS),
        *too_many(sum(golds), boxes * _BOX_GOLD, "gold in coins", holder),
        *too_many(len(cards), boxes * _BOX_CARDS, "treasure cards", holder),
        *too_many(cards.count(LOKIS_GOLD), boxes, "copies of Loki's Gold", holder),
    ]
