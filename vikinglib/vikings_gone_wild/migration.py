"""How Vikings Gone Wild was played in saves of version 1."""

from vikinglib.engine.context import Context
from vikinglib.engine.migration import Migration
from vikinglib.vikings_gone_wild.combat import OfferDefense, defense, without_tokens
from vikinglib.vikings_gone_wild.effects import JoinedEffects
from vikinglib.vikings_gone_wild.expansions.loans import LENT
from vikinglib.vikings_gone_wild.expansions.ragnarok import Onslaught
from vikinglib.vikings_gone_wild.raids import VICTIM, SettleRaid
from vikinglib.vikings_gone_wild.resources import means
from vikinglib.vikings_gone_wild.state import Building, State
from vikinglib.vikings_gone_wild.steps import Review, Turn
from vikinglib.vikings_gone_wild.village import Play


class OldTurn(Turn):
    """A teammate's beer or gold could be taken with nothing to pay for."""

    def moves(self, state: State) -> list[str]:
        moves = super().moves(state)
        if state.variant.recipe.has_teams:
            playable = Play().allowed(state, self.seat, means(state, self.seat))
            moves += [f"play {card}" for card in playable if f"play {card}" not in moves]
        return moves

    def apply(self, state: State, move: str, context: Context) -> None:
        if move.startswith(f"play {LENT}"):
            state.push(Review(), self)
            Play().perform(state, self.seat, move.removeprefix("play "), context)
        else:
            super().apply(state, move, context)


class OldJoinedEffects(JoinedEffects):
    """They always came from left to right."""

    def order_matters(self, state: State) -> bool:
        return False


class OldOfferDefense(OfferDefense):
    """Nobody was asked once the building held."""

    def run(self, state: State, context: Context) -> None:
        if not self.assault.is_repelled(state):
            super().run(state, context)


class OldSettleRaid(SettleRaid):
    """Defense tokens stayed on their building."""

    def run(self, state: State, context: Context) -> None:
        self.judge(state, context)


class OldOnslaught(Onslaught):
    """The undead counted defense cards when they picked a target."""

    def seen_defense(self, state: State, building: Building) -> int:
        return defense(state.cards, building)


def _repair(state: State, context: Context) -> None:
    """Discards the used defense tokens that could count again: those of this turn's victim."""
    if VICTIM not in state.counters:
        return
    village = state.clans[state.counters[VICTIM]].village
    attacked = [step.assault.place for step in state.stack if isinstance(step, SettleRaid)]
    for place, building in enumerate(village):
        if place not in attacked and not building.is_damaged:
            village[place] = without_tokens(building)


MIGRATION: Migration[State] = Migration(
    {
        Turn: OldTurn,
        JoinedEffects: OldJoinedEffects,
        OfferDefense: OldOfferDefense,
        SettleRaid: OldSettleRaid,
        Onslaught: OldOnslaught,
    },
    _repair,
)
