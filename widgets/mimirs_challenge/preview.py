"""Who would pick what in a realm, as things stand."""

from typing import NamedTuple

from vikinglib.engine.view import View
from vikinglib.mimirs_challenge import majority
from vikinglib.mimirs_challenge.bots import likely_picks
from vikinglib.mimirs_challenge.components import Treasure
from vikinglib.mimirs_challenge.state import ACTION, PLACEMENT, strengths
from vikinglib.mimirs_challenge.views import Facts, Realm


class Prize(NamedTuple):
    treasure: Treasure
    seat: int | None
    """Who would take it, if everyone takes the richest left."""


def prizes(view: View[Facts], realm: Realm) -> list[Prize]:
    """The realm's treasures, in the order that they would go."""
    richest = sorted(realm.treasures, key=lambda treasure: -treasure.points)
    seats = majority.served(_waiting(view, realm), len(richest))
    return [Prize(t, seats[at] if at < len(seats) else None) for at, t in enumerate(richest)]


def _waiting(view: View[Facts], realm: Realm) -> list[majority.Group]:
    facts = view.facts
    if facts.phase in (PLACEMENT, ACTION):
        return majority.queue(
            strengths(realm.pieces, view.players), likely_picks.likely_order(facts)
        )
    return likely_picks.still_waiting(view.steps, realm.name)
