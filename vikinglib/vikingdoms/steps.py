"""Set-up and recruitment: placing and moving Vikings until a troop can raid."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from operator import not_

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS, Decision, Step
from vikinglib.engine.text import counted, listed, shown
from vikinglib.vikingdoms import rules
from vikinglib.vikingdoms.board import (
    COLOURS,
    INDEX,
    MOVES,
    RAID_HEIGHT,
    RAYS,
    REVERSE,
    SQUARES,
    Move,
    parse_move,
    raiding_moves,
    troop_moves,
)
from vikinglib.vikingdoms.raids import Raid
from vikinglib.vikingdoms.state import State

_REPEATS_TO_DRAW = 3


@dataclass(frozen=True)
class ChooseStart(Decision[State]):
    rule = rules.START

    def moves(self, state: State) -> list[str]:
        return ["start upper", "start lower"]

    def apply(self, state: State, move: str, context: Context) -> None:
        if move == "start lower":
            state.marker, state.direction = len(state.islands) - 1, -1
        context.say(f"{who(self.seat)} chose to begin with island {state.marker + 1}.")
        state.push(BeginTurn(self.seat))


@dataclass(frozen=True)
class BeginTurn(Step[State]):
    seat: int

    def run(self, state: State, context: Context) -> None:
        position = (self.seat, tuple(state.board))
        state.seen += (position,)
        if state.seen.count(position) == _REPEATS_TO_DRAW:
            context.say("The same position came up three times: a draw.")
            state.finish(())
        elif _can_place(state, self.seat) or _unbanned(state, troop_moves(state.board)):
            state.stack.append(_TURNS[self.seat])
        elif _can_place(state, 1 - self.seat) or troop_moves(state.board):
            context.say(f"{who(self.seat)} could neither place nor move, and lost the turn.")
            state.last_move = ""
            state.push(BeginTurn(1 - self.seat))
        else:
            context.say("Neither player could place or move: a draw.")
            state.finish(())


@dataclass(frozen=True)
class Turn(Decision[State]):
    rule = rules.TURN

    def compulsory(self, state: State) -> list[str]:
        """The moves that the golden rule demands, if any."""
        moves = raiding_moves(state.board, self.seat)
        if not moves or "freya" in state.allies_of(self.seat):
            return []
        return _unbanned(state, moves)

    def moves(self, state: State) -> list[str]:
        if compulsory := self.compulsory(state):
            return compulsory
        board = state.board
        moves = _unbanned(state, troop_moves(board))
        if _can_place(state, self.seat):
            return [*compress(SQUARES, map(not_, board)), *moves]
        if set(moves) <= {*raiding_moves(board, 0), *raiding_moves(board, 1)}:
            moves.append(PASS)
        return moves

    def apply(self, state: State, move: str, context: Context) -> None:
        seat, board = self.seat, state.board
        state.last_move = "" if move == PASS else move
        if seat == state.builder:
            state.news = ()
        state.stack.append(_BEGINNINGS[1 - seat])
        if move in INDEX:
            board[INDEX[move]] = COLOURS[seat]
            state.camps[seat] -= 1
            state.seen = ()
            context.say(f"{who(seat)} placed a Viking on {move}.")
        elif move == PASS:
            context.say(f"{who(seat)} passed.")
        else:
            self._move_troop(state, MOVES[move], context)

    def _move_troop(self, state: State, move: Move, context: Context) -> None:
        board, (source, target, lifted) = state.board, move
        board[target] += board[source][-lifted:]
        board[source] = board[source][:-lifted]
        way = f"from {SQUARES[source]} to {SQUARES[target]}"
        context.say(f"{who(self.seat)} moved {lifted} Viking{'s' * (lifted > 1)} {way}.")
        if not board[source]:
            state.seen = ()
        if len(board[target]) >= RAID_HEIGHT:
            state.raiders, board[target] = board[target], ""
            state.leader, state.seen = COLOURS.index(state.raiders[-1]), ()
            state.builder, state.news = self.seat, ()
            sentence = f"{who(state.leader)} led {len(state.raiders)} Vikings on a raid."
            state.report(sentence, context)
            state.push(Raid(state.leader))

    def rules(self, state: State) -> Sequence[Rule]:
        if self.compulsory(state):
            return (rules.GOLDEN_RULE,)
        heights = sorted({len(troop) for troop in state.board if troop})
        found = [rules.TURN, rules.PLACE]
        if heights:
            found += [rules.ONTO_A_TROOP, *(rules.PATTERNS[height] for height in heights)]
        if REVERSE.get(state.last_move) in troop_moves(state.board):
            found.append(rules.NO_REVERSAL)
        return found

    def objection(self, state: State, move: str) -> IllegalMove:
        if move in INDEX:
            if state.board[INDEX[move]]:
                return IllegalMove(rules.PLACE, f"There is already a troop on {move}.")
            if not state.camps[self.seat]:
                return IllegalMove(rules.PLACE, "Your camp is empty.")
        elif parsed := parse_move(move):
            if refusal := _misuse_of_troop(state, parsed):
                return refusal
            if move != str(parsed):
                return IllegalMove(rules.TURN, f'Write that move as "{parsed}".')
        elif move != PASS:
            form = 'Write "b2" to place a Viking, or "b2-b4/2" to move two from b2 onto b4.'
            return IllegalMove(rules.TURN, f"{shown(move)} is not a move. {form}")
        if compulsory := self.compulsory(state):
            sources = listed(sorted({text[:2] for text in compulsory}), "or")
            return IllegalMove(rules.GOLDEN_RULE, f"You can lead a raid from {sources}.")
        return IllegalMove(rules.MAY_PASS, "You still have something to play.")


_TURNS = (Turn(0), Turn(1))
_BEGINNINGS = (BeginTurn(0), BeginTurn(1))


def raids_open(state: State, seat: int) -> list[str]:
    """The moves with which `seat`, if it were to move, could lead a raid."""
    return _unbanned(state, raiding_moves(state.board, seat))


def _can_place(state: State, seat: int) -> bool:
    return state.camps[seat] > 0 and "" in state.board


def _unbanned(state: State, moves: list[str]) -> list[str]:
    if moves and (banned := REVERSE.get(state.last_move)) and banned in moves:
        moves.remove(banned)
    return moves


def _misuse_of_troop(state: State, move: Move) -> IllegalMove | None:
    source, target, height = SQUARES[move.source], SQUARES[move.target], len(state.board[move[0]])
    if not height:
        return IllegalMove(rules.ANY_TROOP, f"There is no troop on {source}.")
    if not 1 <= move.lifted <= height:
        return IllegalMove(rules.FROM_THE_TOP, f"{source} holds {counted(height, 'Viking')}.")
    if not state.board[move.target]:
        return IllegalMove(rules.ONTO_A_TROOP, f"{target} is empty.")
    ray = next((ray for ray in RAYS[height][move.source] if move.target in ray), None)
    if ray is None:
        detail = f"The troop on {source} is {height} high, so it cannot reach {target}."
        return IllegalMove(rules.PATTERNS[height], detail)
    first = next(square for square in ray if state.board[square])
    if first != move.target:
        return IllegalMove(rules.NO_JUMPING, f"The troop on {SQUARES[first]} is in the way.")
    if str(move) == REVERSE.get(state.last_move):
        return IllegalMove(rules.NO_REVERSAL, "That would undo the last move.")
    return None
