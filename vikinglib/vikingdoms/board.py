"""Squares, troops and how they move.

A troop is a string from bottom to top, "r" for seat 0 (Red) and "w" for seat 1 (White).
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

SIZE = 4
FILES = "abcd"
SQUARES = tuple(f"{file}{rank + 1}" for rank in range(SIZE) for file in FILES)
INDEX = {name: index for index, name in enumerate(SQUARES)}
COLOURS = "rw"
RAID_HEIGHT = 6

_STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_LEAPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
_PATTERNS = {
    1: (_STRAIGHT, 1),
    2: (_STRAIGHT, SIZE),
    3: (_LEAPS, 1),
    4: (_DIAGONAL, SIZE),
    5: (_STRAIGHT + _DIAGONAL, SIZE),
}
_MOVE_TEXT = re.compile(r"([a-d][1-4])-([a-d][1-4])/(\d{1,3})")


class Move(NamedTuple):
    source: int
    target: int
    lifted: int

    def __str__(self) -> str:
        return f"{SQUARES[self.source]}-{SQUARES[self.target]}/{self.lifted}"


def parse_move(text: str) -> Move | None:
    match = _MOVE_TEXT.fullmatch(text)
    return Move(INDEX[match[1]], INDEX[match[2]], int(match[3])) if match else None


def _rays(height: int, source: int) -> Iterator[tuple[int, ...]]:
    directions, reach = _PATTERNS[height]
    rank, file = divmod(source, SIZE)
    for right, up in directions:
        path = ((rank + up * step, file + right * step) for step in range(1, reach + 1))
        if ray := tuple(r * SIZE + f for r, f in path if 0 <= r < SIZE and 0 <= f < SIZE):
            yield ray


_EVERY = range(len(SQUARES))
RAYS = {height: [tuple(_rays(height, source)) for source in _EVERY] for height in _PATTERNS}
"""By height and square, the lines along which a troop looks for the first other troop."""
_TEXTS = [[tuple(str(Move(s, t, n)) for n in _PATTERNS) for t in _EVERY] for s in _EVERY]
MOVES = {
    text: Move(source, target, lifted)
    for source in _EVERY
    for target in _EVERY
    for lifted, text in enumerate(_TEXTS[source][target], 1)
}
REVERSE = {text: _TEXTS[m.target][m.source][m.lifted - 1] for text, m in MOVES.items()}
_REACH = {
    height: [
        [[(target, _TEXTS[source][target][:height]) for target in ray] for ray in rays]
        for source, rays in enumerate(RAYS[height])
    ]
    for height in _PATTERNS
}
"""By height and square, a troop's rays with the text of every move to each square on them."""


def troop_moves(board: Sequence[str]) -> list[str]:
    """Every move that the patterns allow, for either player."""
    moves: list[str] = []
    for source, troop in enumerate(board):
        if troop:
            for ray in _REACH[len(troop)][source]:
                for target, texts in ray:
                    if board[target]:
                        moves += texts
                        break
    return moves


def raiding_moves(board: Sequence[str], seat: int) -> list[str]:
    """The moves that build a raiding troop led by `seat`."""
    tallest = max(map(len, board))
    if 2 * tallest < RAID_HEIGHT:
        return []
    colour, too_low = COLOURS[seat], RAID_HEIGHT - 1 - tallest
    moves: list[str] = []
    for source, troop in enumerate(board):
        if troop and troop[-1] == colour and len(troop) > too_low:
            for ray in _REACH[len(troop)][source]:
                for target, texts in ray:
                    if below := board[target]:
                        moves += texts[RAID_HEIGHT - 1 - len(below) :]
                        break
    return moves
