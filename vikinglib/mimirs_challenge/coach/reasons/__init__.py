"""What speaks for a move, from the mover's view."""

from vikinglib.engine.view import View
from vikinglib.mimirs_challenge.actions import Act, ChooseOrder
from vikinglib.mimirs_challenge.coach.reasons import acting, collecting, placing
from vikinglib.mimirs_challenge.elites import Elite
from vikinglib.mimirs_challenge.placement import Place, Show
from vikinglib.mimirs_challenge.sharing import Pick
from vikinglib.mimirs_challenge.views import Facts, as_known


def reason(view: View[Facts], move: str) -> str:
    state = as_known(view)
    match state.decision:
        case Place(seat):
            return placing.for_piece(view.facts, state, seat, move)
        case Show() as show:
            return placing.for_essence(state, show, move)
        case Act(seat):
            return acting.for_turn(state, seat, move)
        case Elite() as elite:
            return acting.for_action(state, elite, move)
        case ChooseOrder(seat):
            return collecting.for_order(state, seat, move)
        case Pick() as pick:
            return collecting.for_pick(state, pick, move)
    return collecting.for_draft(state, state.decision.seat, move)
