"""Which treasure and which leaf goes on which artifact, for the table and the score sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from vikinglib.mimirs_challenge.scoring import (
    MATERIALS,
    Artifact,
    best_plan,
    shortfall,
    stock_of,
)
from vikinglib.scoring.entry import Sheet

COMPLETE, LEAF = USES = ("complete", "leaf")


class Slot(NamedTuple):
    """One material that a card needs, and the place on the sheet of whatever supplies it."""

    material: str
    source: int
    is_leaf: bool


class Layout(NamedTuple):
    points: int
    cards: dict[int, list[Slot]]
    """The completed artifacts, by their place on the sheet."""

    @property
    def flipped(self) -> list[int]:
        return [slot.source for slots in self.cards.values() for slot in slots if slot.is_leaf]


class Attempt(NamedTuple):
    """The artifact points of a player's own layout, and the materials that it lacks."""

    points: int
    lacking: int


def artifact_name(player: Sheet, place: int) -> str:
    return str(player["artifacts"][place].get("name") or f"Card {place + 1}")


def _holdings(player: Sheet) -> tuple[list[str], list[Artifact]]:
    artifacts = [
        Artifact(tuple(card["needs"].get(material, 0) for material in MATERIALS), card["points"])
        for card in player["artifacts"]
    ]
    return [treasure["material"] for treasure in player["treasures"]], artifacts


def best_layout(player: Sheet) -> Layout:
    return arrange(*_holdings(player), [card.get("name", "") for card in player["artifacts"]])


def arrange(
    materials: Sequence[str], artifacts: Sequence[Artifact], names: Sequence[str]
) -> Layout:
    """The best layout, the same in whatever order the cards come. The least are flipped first."""
    ranked = sorted(range(len(names)), key=lambda p: (artifacts[p].points, artifacts[p], names[p]))
    plan = best_plan(stock_of(materials), [artifacts[place] for place in ranked])
    completed = [ranked[rank] for rank in reversed(plan.completed)]
    leaves = (place for place in ranked if place not in completed)
    free = {
        material: [n for n, held in enumerate(materials) if held == material]
        for material in MATERIALS
    }

    def fill(material: str) -> Slot:
        if free[material]:
            return Slot(material, free[material].pop(0), is_leaf=False)
        return Slot(material, next(leaves), is_leaf=True)

    cards = {
        place: [
            fill(material)
            for material, count in zip(MATERIALS, artifacts[place].needs, strict=True)
            for _ in range(count)
        ]
        for place in completed
    }
    return Layout(plan.points, dict(sorted(cards.items())))


def attempt(player: Sheet) -> Attempt | None:
    """None if no card is marked. If the marked cards cannot all be paid for, the best count."""
    uses = [card.get("use") for card in player["artifacts"]]
    if not any(uses):
        return None
    materials, artifacts = _holdings(player)
    stock = stock_of(materials)
    claimed = [card for card, use in zip(artifacts, uses, strict=True) if use == COMPLETE]
    leaves = uses.count(LEAF)
    lacking = max(0, shortfall(stock, claimed) - leaves)
    return Attempt(best_plan(stock, claimed, leaves).points, lacking)
