"""Why a move is worth making, in the words of the game."""

from vikinglib.engine.context import who
from vikinglib.engine.steps import PASS, preview
from vikinglib.engine.text import counted, listed, percent
from vikinglib.engine.view import View
from vikinglib.vikingdoms import rules
from vikinglib.vikingdoms.board import COLOURS, INDEX, MOVES, SQUARES, raiding_moves
from vikinglib.vikingdoms.bots.valuation import after_best_play
from vikinglib.vikingdoms.coach.threats import (
    can_raid,
    defences,
    is_turn_of,
    is_unstoppable,
    leader,
    wins_by_this_raid,
)
from vikinglib.vikingdoms.components import RIOTERS
from vikinglib.vikingdoms.raids import (
    ChooseAlly,
    Exchange,
    HouseAlly,
    Raid,
    Riot,
    SwapIslands,
)
from vikinglib.vikingdoms.scoring import TRIPLES
from vikinglib.vikingdoms.state import State
from vikinglib.vikingdoms.steps import Turn, raids_open
from vikinglib.vikingdoms.views import Facts


def reason(view: View[Facts], move: str) -> str:
    state: State = view.any_world()
    decision, after = state.decision, preview(state, move)
    seat, what = decision.seat, move.partition(" ")[2]
    if isinstance(decision, Turn):
        return _turn(state, move, after)
    if isinstance(decision, Raid | Riot):
        return f"{_tile(state, after, seat)} {_prospects(after, seat)}"
    if isinstance(decision, ChooseAlly):
        return f"{rules.RULES[what]} {_prospects(after, seat)}"
    if wins_by_this_raid(after, 0) or wins_by_this_raid(after, 1):
        return "This raid ends the game, so this choice no longer matters."
    if isinstance(decision, HouseAlly):
        if sum(tile.rioter for tile in state.territories[seat]) == RIOTERS or any(
            tile.rioter for tile in state.territories[1 - seat]
        ):
            return "No riot can reach you now, so the ally is safe under any tile."
        return "You would lose the ally only if a riot took this tile from you."
    if isinstance(decision, Exchange):
        camps = [camp + after.raiders.count(COLOURS[s]) for s, camp in enumerate(after.camps)]
        return (
            f"That leaves you {counted(camps[seat], 'Viking')} in camp for the next raid, "
            f"against {camps[1 - seat]} for {who(1 - seat)}."
        )
    at = after.marker + after.direction * bool(after.stack and not isinstance(after.decision, Turn))
    which = "next" if isinstance(decision, SwapIslands) else "first"
    return f"The {which} raid is then for {listed(after.islands[at])}. {_prospects(after, seat)}"


def route(move: str) -> str:
    return f"from {SQUARES[MOVES[move].source]} onto {SQUARES[MOVES[move].target]}"


def _turn(state: State, move: str, after: State) -> str:
    seat = state.decision.seat
    other, prize = 1 - seat, listed(state.islands[state.marker], "or")
    if not after.stack:
        return "This ends the game in a draw."
    if leader(after) == seat:
        return f"You lead a raid with {len(after.raiders)} Vikings, and choose {prize}."
    if leader(after) == other:
        anyway = "" if defences(state) else " No move would keep them from raiding."
        return f"This sends {who(other)} raiding now, and you get the tile that is left.{anyway}"
    if can_raid(after, other):
        raid = f"a raid next turn, {route(raids_open(after, other)[0])}"
        if defences(state):
            return f"This lets {who(other)} lead {raid}."
        return f"No move keeps {who(other)} from leading a raid. Expect {raid}."
    facts = [_attack(after, seat)]
    if threats := raiding_moves(state.board, other):
        facts.insert(0, f"This stops {who(other)}’s raid next turn, {route(threats[0])}.")
    return " ".join(filter(None, facts)) or f"{_quiet(state, move, after)} {_safety(state)}".strip()


def _attack(after: State, seat: int) -> str:
    if is_unstoppable(after, seat):
        return f"Whatever {who(1 - seat)} replies, you lead the next raid."
    threats = raiding_moves(after.board, seat)
    if not (threats and is_turn_of(after, 1 - seat)):
        return ""
    stops, replies = len(defences(after)), len(after.decision.moves(after))
    return f"You threaten a raid {route(threats[0])}: {stops} of {replies} replies would stop it."


def _quiet(state: State, move: str, after: State) -> str:
    seat = state.decision.seat
    if move == PASS and raids_open(state, seat):
        return "Every move would start a raid, and Freya lets you put yours off."
    if move == PASS:
        return f"Every move would build a raid for {who(1 - seat)}."
    tops = [sum(troop[-1:] == COLOURS[s] for troop in after.board) for s in (seat, 1 - seat)]
    lead = f"you are on top of {counted(tops[0], 'troop')}, against {tops[1]} for {who(1 - seat)}"
    if move in INDEX:
        return f"Whoever is on top leads a raid. With this Viking {lead}."
    square = MOVES[move].target
    troop, covered = after.board[square], state.board[square][-1] != COLOURS[seat]
    if troop[-1] != COLOURS[seat]:
        return f"This shifts {who(1 - seat)}’s Viking off {SQUARES[MOVES[move].source]}: {lead}."
    verb = "cover their Viking, and get on top of" if covered else "stay on top of"
    return f"You {verb} a troop of {len(troop)} on {SQUARES[square]}. At 6 it raids."


def _safety(state: State) -> str:
    if risky := len(state.decision.moves(state)) - len(defences(state)):
        return f"It also avoids the {counted(risky, 'move')} that would give away a raid."
    return ""


def _tile(state: State, after: State, seat: int) -> str:
    tiles = after.territories[seat]
    kind = tiles[-1].building
    alike = sum(tile.building == kind for tile in tiles)
    gains = [counted(after.standing(seat).coins, "coin")]
    if alike > 1 or kind in TRIPLES:
        gains.append(counted(alike, kind, "fortresses" if kind == "fortress" else ""))
    riot = ""
    if after.stack and isinstance(after.decision, Riot):
        riot = (
            f", and {who(1 - seat)} has a riot" if after.decision.seat == seat else ", but a riot"
        )
    return f"You then have {listed(gains)}{riot}."


def _prospects(after: State, seat: int) -> str:
    if wins_by_this_raid(after, seat):
        return "Played out well, this raid then wins you the game."
    if wins_by_this_raid(after, 1 - seat):
        return f"But {who(1 - seat)} can then win the game by this raid."
    red = after_best_play(after)
    chance = 1 - red if seat else red
    if chance in (0, 1):
        favoured = "you" if chance else who(1 - seat)
        return f"The tiles that are left then favour {favoured}, whoever leads the raids."
    return f"If each later raid is anyone’s, you win about {percent(chance)} of the time."
