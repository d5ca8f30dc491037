"""Hand-made positions, for lessons, tests and the short scenario."""

from collections.abc import Mapping, Sequence

from vikinglib.engine.arguments import check_seats, checked
from vikinglib.engine.errors import InputError
from vikinglib.engine.packs import Pack
from vikinglib.engine.text import lookup
from vikinglib.vikingdoms.board import COLOURS, INDEX, RAID_HEIGHT, REVERSE
from vikinglib.vikingdoms.components import components
from vikinglib.vikingdoms.scoring import ALLIES
from vikinglib.vikingdoms.state import VIKINGS, State, Territory
from vikinglib.vikingdoms.steps import BeginTurn

ISLANDS = 5


@checked
def lay_out(
    pack: Pack,
    board: str = "",
    *,
    red: str = "farm",
    white: str = "workshop",
    island: str = "",
    allies: Mapping[str, str] | None = None,
    lockups: Sequence[int] = (0, 0),
    to_move: int = 0,
    last_move: str = "",
) -> State:
    """`board` is like "a1:rw c3:w", each troop from bottom to top.

    `red`, `white` and `island` (the next to be raided) list tile names, and `allies` maps an
    ally to the tile that it lies under. Other tiles fill the islands, and other Vikings the camps.
    """
    check_seats(len(COLOURS), to_move=[to_move])
    if len(lockups) != len(COLOURS):
        raise InputError("lockups= takes a number for each of the 2 seats.")
    box = components(pack)
    spare = dict(box)

    def take(names: str) -> Territory:
        tiles = [box[lookup(name, box, "tile")] for name in names.split()]
        for tile in tiles:
            if not spare.pop(tile.name, None):
                raise InputError(f"One tile is in two places: {tile}.")
        return tuple(tiles)

    territories = [take(red), take(white)]
    row = [*take(island), *spare.values()]
    if not (red and white) or len(row) % 2 or not row:
        raise InputError("Give each player a tile, and leave an even number for the islands.")
    raided = ISLANDS - len(row) // 2
    islands = ((),) * raided + tuple(zip(row[::2], row[1::2], strict=True))
    state = State(territories, islands, marker=raided, lockups=list(lockups), last_move=last_move)
    for entry in board.split():
        square, _, troop = entry.partition(":")
        if square not in INDEX or not 0 < len(troop) < RAID_HEIGHT or set(troop) - set(COLOURS):
            raise InputError(f'Write a troop as "b2:rwr", with 1 to 5 Vikings, not "{entry}".')
        state.board[INDEX[square]] = troop
    for seat, colour in enumerate(COLOURS):
        state.camps[seat] = VIKINGS - "".join(state.board).count(colour) - lockups[1 - seat]
        if state.camps[seat] < 0:
            used = f"{('Red', 'White')[seat]} has {VIKINGS - state.camps[seat]}"
            raise InputError(
                f"Each player has only {VIKINGS} Vikings, but {used} on the board or in prison."
            )
    if last_move and last_move not in REVERSE:
        raise InputError(f'Write the last move as "b2-b4/2", not "{last_move}".')
    homes = [tile.name for territory in territories for tile in territory]
    state.allies = tuple(
        (lookup(ally, ALLIES, "ally"), lookup(home, homes, "held tile"))
        for ally, home in (allies or {}).items()
    )
    state.push(BeginTurn(to_move))
    return state


def last_raid(pack: Pack) -> State:
    """Whoever leads the next raid wins by taking its village: Red's third, or White's 16th coin."""
    return lay_out(
        pack,
        "a1:wr b3:rw c2:w d4:r d1:rw",
        red="village-a village-b port-a fortress-a",
        white="farm workshop port-b village-c",
        island="village-d fortress-b",
        allies={"gunnar": "village-a"},
    )
