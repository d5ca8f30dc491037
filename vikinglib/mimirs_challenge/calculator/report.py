"""A Mimir's Challenge sheet, explained."""

from collections import Counter
from collections.abc import Iterator

from vikinglib.engine.text import counted, listed
from vikinglib.mimirs_challenge import scoring
from vikinglib.mimirs_challenge.calculator.arrangement import (
    Layout,
    Slot,
    artifact_name,
    attempt,
    best_layout,
)
from vikinglib.scoring.entry import Sheet
from vikinglib.scoring.result import Line, Result, Tally, odd_table, too_many, victory
from vikinglib.scoring.ties import Decision

_BOX_MATERIAL = 9
_CARDS_DEALT = 4  # one at set-up and one after each round


def explain(sheet: Sheet) -> Result:
    players = sheet["players"]
    names = [player["name"] for player in players]
    tallies, own_totals = zip(*map(_tally, players), strict=True)
    treasures = [len(player["treasures"]) for player in players]
    vikings = [player["vikings_left"] for player in players]
    decision = scoring.winners([tally.total for tally in tallies], treasures, vikings)
    winners = [names[seat] for seat in decision.winners]
    verdict = victory(winners, tallies[decision.winners[0]].total, "points")
    own = scoring.winners(own_totals, treasures, vikings)
    if own.winners != decision.winners:
        as_laid = victory([names[s] for s in own.winners], own_totals[own.winners[0]], "points")
        verdict += f" That is with the best layouts. As laid out, {as_laid}"
    needs_vikings = {s for each in (decision, own) if each.step in (2, None) for s in each.rivals}
    return Result(
        "points",
        list(tallies),
        winners,
        verdict,
        _tiebreak(decision, names, treasures, vikings),
        list(_warnings(players)),
        [names[seat] for seat in sorted(needs_vikings)],
    )


def _tally(player: Sheet) -> tuple[Tally, int]:
    """The best total, and the total as the player laid the cards out."""
    layout = best_layout(player)
    base = sum(treasure["points"] for treasure in player["treasures"])
    lines = [Line("Treasures", base, counted(len(player["treasures"]), "treasure"))]
    for place, slots in layout.cards.items():
        detail = f"{artifact_name(player, place)}: {_recipe(slots)}"
        lines.append(Line("Artifacts", player["artifacts"][place]["points"], detail))
    notes = list(_leaves(player, layout))
    total = own_total = base + layout.points
    if own := attempt(player):
        own_total = base + own.points
        if own.lacking:
            lack = counted(own.lacking, "material")
            notes.append(f"The cards marked as completed lack {lack}, so not all of them count.")
        gap = (
            f"{total - own_total} fewer than the best" if own_total < total else "the best there is"
        )
        notes.append(f"As laid out: {counted(own_total, 'point')}, {gap}.")
    return Tally(player["name"], total, lines, notes), own_total


def _recipe(slots: list[Slot]) -> str:
    parts = Counter((slot.is_leaf, slot.material) for slot in slots)
    return listed(
        f"{counted(n, 'leaf', 'leaves')} as {material}" if is_leaf else f"{n} {material}"
        for (is_leaf, material), n in sorted(parts.items(), key=lambda part: part[0][0])
    )


def _leaves(player: Sheet, layout: Layout) -> Iterator[str]:
    if flipped := [artifact_name(player, place) for place in layout.flipped]:
        yield f"Flip {listed(flipped)} for {counted(len(flipped), 'leaf', 'leaves')}."


def _tiebreak(decision: Decision, names: list[str], treasures: list[int], left: list[int]) -> str:
    if not decision.step:
        return ""
    (winner,) = decision.winners
    counts, level, what = (
        (treasures, "points", "treasures"),
        (left, "points and treasures", "Vikings left in the realms"),
    )[decision.step - 1]
    second = max(counts[seat] for seat in decision.rivals if seat != winner)
    return f"Level on {level}, {names[winner]} had the most {what}: {counts[winner]} to {second}."


def _warnings(players: list[Sheet]) -> Iterator[str]:
    yield from odd_table(len(players), 2, 4)
    materials = Counter(t["material"] for player in players for t in player["treasures"])
    for material in scoring.MATERIALS:
        yield from too_many(materials[material], _BOX_MATERIAL, f"{material} treasures")
    for player in players:
        cards, name = player["artifacts"], player["name"]
        yield from too_many(len(cards), _CARDS_DEALT, f"artifacts for {name}", "a game deals")
        if blank := [artifact_name(player, n) for n, card in enumerate(cards) if not card["needs"]]:
            yield f"With no materials entered, {name}'s {listed(blank)} can only be flipped."
