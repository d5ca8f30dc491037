"""Guild Wars: putting up walls. Breaking them is part of a raid."""

from collections.abc import Iterable
from dataclasses import dataclass

from vikinglib.engine.context import Context, who
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import Decision, Step, clockwise
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.cards import Price
from vikinglib.vikings_gone_wild.module import Action, Module
from vikinglib.vikings_gone_wild.resources import can_pay
from vikinglib.vikings_gone_wild.state import State

MOST_WALLS = 3
_WALL_PRICE = (0, 1)


def _is_full(state: State, owner: int, place: int) -> bool:
    return state.clans[owner].village[place].walls >= MOST_WALLS


def _raise_wall(state: State, seat: int, site: str, context: Context) -> None:
    owner, place = state.site(site)
    village = state.clans[owner].village
    village[place] = village[place]._replace(walls=village[place].walls + 1)
    state.clans[seat].note("build-walls")
    context.say(f"{who(seat)} put a wall on {state.site_name(site)}.")


class BuildWall(Action):
    verb, rule = "wall", rules.WALL_BUILDER

    def subjects(self, state: State, seat: int) -> Iterable[str]:
        return state.sites(clockwise(seat, len(state.clans)))

    def price(self, state: State, seat: int, subject: str) -> Price:
        return _WALL_PRICE

    def _is_spent(self, state: State, seat: int) -> bool:
        return state.clans[seat].deeds.get(self.verb, 0) >= state.power(seat, "walls")

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        if self._is_spent(state, seat):
            return self.rule
        return rules.THREE_WALLS if _is_full(state, *state.site(subject)) else None

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        if not can_pay(_WALL_PRICE, means) or self._is_spent(state, seat):
            return []
        sites = state.sites(clockwise(seat, len(state.clans)))
        return [site for site, where in sites.items() if not _is_full(state, *where)]

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        state.clans[seat].note(self.verb)
        _raise_wall(state, seat, subject, context)

    def describe(self, state: State, seat: int, subject: str) -> str:
        return f"Put a wall on {state.site_name(subject)}"


@dataclass(frozen=True)
class OfferWall(Step[State]):
    seat: int

    def run(self, state: State, context: Context) -> None:
        if (choice := PlaceWall(self.seat)).moves(state):
            state.push(choice)


@dataclass(frozen=True)
class PlaceWall(Decision[State]):
    """A card's free wall, for its player's own village."""

    rule = rules.THREE_WALLS

    def moves(self, state: State) -> list[str]:
        sites = state.sites([self.seat]).items()
        return [f"wall {site}" for site, where in sites if not _is_full(state, *where)]

    def apply(self, state: State, move: str, context: Context) -> None:
        _raise_wall(state, self.seat, move.removeprefix("wall "), context)


class Walls(Module):
    actions = (BuildWall(),)
