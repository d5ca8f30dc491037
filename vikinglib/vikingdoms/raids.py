"""A raid, in its strict order: tiles, prisoners, riot, allies, exchange, the check for a win."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from vikinglib.engine.context import Context, who
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS, Decision, Step
from vikinglib.engine.text import counted
from vikinglib.vikingdoms import rules
from vikinglib.vikingdoms.board import COLOURS
from vikinglib.vikingdoms.components import RIOTERS, Tile
from vikinglib.vikingdoms.scoring import ALLIES, verdict
from vikinglib.vikingdoms.state import State, Territory

_PAIRS = ("village", "port", "fortress")
_LOKE_PRISONERS = 2
_PRISONERS_TO_EXCHANGE = 2


def lock_up(state: State, captor: int, wanted: int, context: Context) -> None:
    if taken := state.capture(captor, wanted):
        state.report(f"{who(captor)} took {counted(taken, 'prisoner')}.", context)


def _object_of(move: str) -> str:
    return move.partition(" ")[2]


def _split(tiles: Territory, move: str) -> tuple[Tile, Territory]:
    """The tile that `move` names, and the others."""
    index = [tile.name for tile in tiles].index(_object_of(move))
    return tiles[index], tiles[:index] + tiles[index + 1 :]


def _pairs(tiles: Territory) -> tuple[str, ...]:
    buildings = [tile.building for tile in tiles]
    return tuple(building for building in _PAIRS if buildings.count(building) >= 2)


@dataclass(frozen=True)
class Raid(Decision[State]):
    rule = rules.RAID

    def moves(self, state: State) -> list[str]:
        return [f"take {tile.name}" for tile in state.islands[state.marker]]

    def apply(self, state: State, move: str, context: Context) -> None:
        leader, other, at = self.seat, 1 - self.seat, state.marker
        chosen, (left,) = _split(state.islands[at], move)
        state.islands = (*state.islands[:at], (), *state.islands[at + 1 :])
        allies = [EarnAllies(seat, _pairs(state.territories[seat])) for seat in (leader, other)]
        state.push(*allies, OfferExchange(leader), OfferExchange(other), EndRaid(leader))
        for seat, tile in ((leader, chosen), (other, left)):
            state.territories[seat] += (tile,)
            state.report(f"{who(seat)} took {tile}.", context)
            if tile.rioter and sum(held.rioter for held in state.territories[seat]) == RIOTERS:
                state.push(Riot(1 - seat))
        difference = chosen.prisoners - left.prisoners
        lock_up(state, leader if difference > 0 else other, abs(difference), context)


@dataclass(frozen=True)
class Riot(Decision[State]):
    """Asked of the rioters' opponent."""

    rule = rules.RIOT

    def moves(self, state: State) -> list[str]:
        return [f"seize {tile.name}" for tile in state.territories[1 - self.seat]]

    def apply(self, state: State, move: str, context: Context) -> None:
        victim = 1 - self.seat
        tile, state.territories[victim] = _split(state.territories[victim], move)
        state.territories[self.seat] += (tile,)
        state.report(
            f"A riot broke out: {who(self.seat)} seized {tile} from {who(victim)}.", context
        )
        for ally, home in state.allies:
            if home == tile.name:
                state.report(f"{ALLIES[ally]} went with it.", context)
        lock_up(state, self.seat, tile.prisoners, context)


@dataclass(frozen=True)
class EarnAllies(Step[State]):
    seat: int
    pairs_before: tuple[str, ...]

    def run(self, state: State, context: Context) -> None:
        earned = len(set(_pairs(state.territories[self.seat])) - set(self.pairs_before))
        state.push(*[ChooseAlly(self.seat)] * min(earned, len(ALLIES) - len(state.allies)))


@dataclass(frozen=True)
class ChooseAlly(Decision[State]):
    rule = rules.ALLY

    def moves(self, state: State) -> list[str]:
        taken = dict(state.allies)
        return [f"ally {ally}" for ally in ALLIES if ally not in taken]

    def apply(self, state: State, move: str, context: Context) -> None:
        ally = _object_of(move)
        state.report(f"{who(self.seat)} won {ALLIES[ally]} as an ally.", context)
        if ally == "loke":
            lock_up(state, self.seat, _LOKE_PRISONERS, context)
        if ally == "gunnar" and sum(map(bool, state.islands)) >= 2:
            state.push(SwapIslands(self.seat))
        state.push(HouseAlly(self.seat, ally))


@dataclass(frozen=True)
class HouseAlly(Decision[State]):
    ally: str
    rule = rules.ALLY_HOME

    def moves(self, state: State) -> list[str]:
        return [f"under {tile.name}" for tile in state.territories[self.seat]]

    def apply(self, state: State, move: str, context: Context) -> None:
        tile, _ = _split(state.territories[self.seat], move)
        state.allies += ((self.ally, tile.name),)
        state.report(f"{who(self.seat)} put {ALLIES[self.ally]} under {tile}.", context)


@dataclass(frozen=True)
class SwapIslands(Decision[State]):
    rule = rules.GUNNAR

    def moves(self, state: State) -> list[str]:
        numbers = [number for number, island in enumerate(state.islands, 1) if island]
        return [*(f"swap {a}-{b}" for a, b in combinations(numbers, 2)), PASS]

    def apply(self, state: State, move: str, context: Context) -> None:
        if move != PASS:
            a, b = (int(number) - 1 for number in _object_of(move).split("-"))
            islands = list(state.islands)
            islands[a], islands[b] = islands[b], islands[a]
            state.islands = tuple(islands)
            state.report(f"{who(self.seat)} swapped islands {a + 1} and {b + 1}.", context)


@dataclass(frozen=True)
class OfferExchange(Step[State]):
    seat: int

    def run(self, state: State, context: Context) -> None:
        if state.lockups[self.seat] >= _PRISONERS_TO_EXCHANGE and state.lockups[1 - self.seat]:
            state.push(Exchange(self.seat))


@dataclass(frozen=True)
class Exchange(Decision[State]):
    rule = rules.EXCHANGE_TERMS

    def moves(self, state: State) -> list[str]:
        return [*(f"exchange {n}" for n in range(1, min(state.lockups) + 1)), PASS]

    def apply(self, state: State, move: str, context: Context) -> None:
        if move != PASS:
            number = int(_object_of(move))
            for seat in (0, 1):
                state.lockups[seat] -= number
                state.camps[seat] += number
            state.report(
                f"{who(self.seat)} called an exchange of {counted(number, 'prisoner')}.", context
            )

    def rules(self, state: State) -> Sequence[Rule]:
        return (rules.EXCHANGE, rules.EXCHANGE_TERMS)


@dataclass(frozen=True)
class EndRaid(Step[State]):
    leader: int

    def run(self, state: State, context: Context) -> None:
        for seat, colour in enumerate(COLOURS):
            state.camps[seat] += state.raiders.count(colour)
        state.raiders = state.last_move = ""
        standings = state.standing(0), state.standing(1)
        result = verdict(*standings, all_raided=not any(state.islands))
        if result is None:
            state.marker += state.direction
            return
        winner = self.leader if result.winner is None else result.winner
        reason = "" if result.rule is rules.VICTORY else f" {result.rule}"
        context.say(f"{who(winner)} won with {standings[winner].claim}.{reason}")
        state.finish([winner])
