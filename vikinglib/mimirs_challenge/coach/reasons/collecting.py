"""Reasons for a place in the turn order, a treasure and an artifact."""

from vikinglib.engine.context import who
from vikinglib.engine.text import counted, listed
from vikinglib.mimirs_challenge.actions import PLACES
from vikinglib.mimirs_challenge.bots import card_worth, likely_picks
from vikinglib.mimirs_challenge.coach.phrases import lacking, richest, stock
from vikinglib.mimirs_challenge.components import DOUBLE, ROUNDS, STRENGTH, VIKINGS, Card, Treasure
from vikinglib.mimirs_challenge.scoring import Counts, best_plan, shortfall, stock_of
from vikinglib.mimirs_challenge.sharing import DECLINE, Pick
from vikinglib.mimirs_challenge.state import Piece, State


def for_order(state: State, seat: int, move: str) -> str:
    at, players = int(move[-1]) - 1, len(state.order)
    if at == 0:
        card = card_worth.best_card(
            card_worth.holding(state, seat, card_worth.TREASURES_A_ROUND), state.row
        )
        return (
            f"You get first choice of the row of artifacts, such as {card.name}, and you pick "
            "before anyone you are tied with."
        )
    choice = (
        f"choose among {players - at} artifacts" if at < players - 1 else "get the last artifact"
    )
    if state.round == ROUNDS:
        if at == state.next_order.index(None):
            behind = counted(players - 1 - at, "rival")
            return f"It is the earliest free place. You {choice}, ahead of {behind}."
        return f"You {choice}. In a tie for treasure, anyone ahead of you picks first."
    return (
        f"You {choice}. Next round you place {PLACES[at]}, so you see where "
        f"{counted(at, 'rival')} went before each of your turns."
    )


def for_pick(state: State, pick: Pick, move: str) -> str:
    seat, realm = pick.seat, pick.realm
    later = "for next round" if state.round < ROUNDS else "in case of a tied score"
    vikings = state.strengths(realm)[seat]
    if move == DECLINE:
        return (
            f"You give up the {richest(state.treasures[realm])}, but keep "
            f"{counted(vikings, 'Viking')} in {state.setting.name(realm)} {later}."
        )
    _, id, kind = move.split()
    treasure = next(each for each in state.treasures[realm] if each.id == id)
    worth = f"It scores {counted(treasure.points, 'point')}{_use(state, pick, treasure)}."
    if not all(Piece(seat, each) in state.armies[realm] for each in VIKINGS):
        return worth
    if kind == DOUBLE and state.round < ROUNDS:
        return f"{worth} Your double comes home, so you can place it again."
    return f"{worth} That leaves {counted(vikings - STRENGTH[kind], 'Viking')} here {later}."


def for_draft(state: State, seat: int, move: str) -> str:
    card = next(card for card in state.row if move == f"draft {card.id}")
    held = stock(state, seat)
    worth = counted(card.points, "point")
    fit = f"This card is worth {worth}, and you hold {_progress(held, card)} for it."
    if state.round < ROUNDS:
        return f"{fit} You have {counted(ROUNDS - state.round, 'more round')} to collect in."
    hand = [each.artifact for each in state.hands[seat]]
    plan = best_plan(held, [*hand, card.artifact])
    gain = plan.points - best_plan(held, hand).points
    if gain:
        role = "Completed" if len(hand) in plan.completed else "Flipped as a leaf"
        effect = f"{role}, it adds {gain} to your final score"
    else:
        effect = "It adds nothing to your final score"
    later = state.order[state.order.index(seat) + 1 :]
    ready = [other for other in later if not shortfall(stock(state, other), [card.artifact])]
    block = f", and {who(ready[0])}, who has its materials, cannot take it" if ready else ""
    return f"{fit} {effect}{block}."


def _progress(held: Counts, card: Card) -> str:
    needed, missing = sum(card.needs), shortfall(held, [card.artifact])
    if missing in (0, needed):
        return f"{'none of' if missing else 'all'} the materials"
    return f"{needed - missing} of the {needed} materials"


def _use(state: State, pick: Pick, treasure: Treasure) -> str:
    """What the material is good for, as the end of a sentence."""
    seat = pick.seat
    held, hand, material = stock(state, seat), state.hands[seat], treasure.material
    more = stock_of([*(each.material for each in state.loot[seat]), material])
    artifacts = [card.artifact for card in hand]
    was, now = best_plan(held, artifacts), best_plan(more, artifacts)
    if now.points > was.points:
        made = listed(hand[at].name for at in now.completed if at not in was.completed)
        dropped = listed(hand[at].name for at in was.completed if at not in now.completed)
        swap = f" in place of {dropped}" * bool(dropped)
        leaves = "a card flipped as a leaf" if now.leaves == 1 else f"{now.leaves} cards flipped"
        flip = f", with {leaves}" * bool(now.leaves)
        return f", and {now.points - was.points} more by letting you complete {made}{swap}{flip}"
    if card := lacking(held, hand, material):
        return f", and gives you {_progress(more, card)} for your {card.name}"
    if card := lacking(held, state.row, material):
        return f", and {card.name} in the row needs {material}"
    for rival in likely_picks.pickers(state, pick.realm):
        if rival != seat and (card := lacking(stock(state, rival), state.hands[rival], material)):
            return f", and keeps it from {who(rival)}, whose {card.name} needs {material}"
    return ", which count even if it goes on no artifact" if treasure.points > 1 else ""
