"""Quick choices, with no look at replies, for everything that follows the placing."""

from vikinglib.engine.steps import PASS, preview
from vikinglib.mimirs_challenge.actions import Act
from vikinglib.mimirs_challenge.bots import card_worth, likely_picks
from vikinglib.mimirs_challenge.bots.ring_valuation import RingValuation
from vikinglib.mimirs_challenge.components import DOUBLE, ROUNDS, SINGLE, Treasure
from vikinglib.mimirs_challenge.elites import Elite, Herder
from vikinglib.mimirs_challenge.scoring import MATERIALS
from vikinglib.mimirs_challenge.sharing import Draft, Pick
from vikinglib.mimirs_challenge.state import Piece, State

_ANY_MATERIAL = dict.fromkeys(MATERIALS, 1.0)


class Habits:
    """Plays any seat, for the rest of the round that `state` is in."""

    def __init__(self, state: State, minds_cards: bool = True) -> None:
        seats = range(len(state.order))
        bonuses = [
            card_worth.wants(state, seat) if minds_cards else _ANY_MATERIAL for seat in seats
        ]
        self.rings = [RingValuation(state, seat, bonuses) for seat in seats]

    def move(self, state: State) -> str:
        decision = state.decision
        if isinstance(decision, Act):
            return self._act(state, decision.seat)
        if isinstance(decision, Elite):
            ring = self._ring(state, decision.seat)
            if isinstance(decision, Herder):
                kind, realm = decision.kind, decision.realm
                return ring.plan(kind, realm, decision.may_step, decision.left).move
            return ring.plan(decision.kind, decision.realm).move
        if isinstance(decision, Pick):
            return _pick(state, decision)
        if isinstance(decision, Draft):
            held = card_worth.holding(state, decision.seat, 0)
            return f"draft {card_worth.best_card(held, state.row).id}"
        # An extra piece at once; the earliest place, for the pick of the row.
        return decision.moves(state)[0]

    def follow_up(self, state: State, move: str) -> tuple[list[str], State]:
        """The rest of an elite's action after `move`, and the table that it leaves."""
        rest, state = [], preview(state, move)
        while isinstance(state.decision, Elite):
            rest.append(self.move(state))
            state = preview(state, rest[-1])
        return rest, state

    def promise(self, state: State, move: str) -> float:
        """How the mover stands once the elite that makes this move has finished."""
        return self._ring(self.follow_up(state, move)[1], state.decision.seat).total()

    def _ring(self, state: State, seat: int) -> RingValuation:
        self.rings[seat].see(state)
        return self.rings[seat]

    def _act(self, state: State, seat: int) -> str:
        if not (elites := sorted(state.elites(seat).items())):
            return PASS
        ring = self._ring(state, seat)
        gains = {kind: ring.plan(kind, realm).gain for kind, realm in elites}
        if any(state.elites(other) for other in state.order if other != seat):
            # Spend the weakest, and keep the best for the last word.
            return f"use {min(gains, key=gains.__getitem__)}"
        best = max(gains, key=gains.__getitem__)
        return f"use {best}" if gains[best] else PASS


def taking(state: State, pick: Pick, treasure: Treasure) -> str:
    """A double is better placed afresh, unless it can stay to break the final tie."""
    carriers = (DOUBLE, SINGLE) if state.round < ROUNDS else (SINGLE, DOUBLE)
    kind = next(kind for kind in carriers if Piece(pick.seat, kind) in state.armies[pick.realm])
    return f"take {treasure.id} {kind}"


def _pick(state: State, pick: Pick) -> str:
    here = sorted(set(state.treasures[pick.realm]))
    if len(here) == 1:
        return taking(state, pick, here[0])
    later = sum(claim.seat == pick.seat for claim in likely_picks.to_come(state)) - 1
    bonus = card_worth.material_values(card_worth.holding(state, pick.seat, later))
    return taking(state, pick, max(here, key=lambda t: t.points + bonus[t.material]))
