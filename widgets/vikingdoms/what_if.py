"""What if? Any board: the legal moves, the golden rule and a raid's outcome."""

from collections.abc import Iterator
from functools import partial

from vikinglib.engine.context import who
from vikinglib.engine.game import Game
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted, listed
from vikinglib.vikingdoms import rules
from vikinglib.vikingdoms.board import FILES, MOVES, RAID_HEIGHT, SIZE, SQUARES, troop_moves
from vikinglib.vikingdoms.components import components
from vikinglib.vikingdoms.game import position
from vikinglib.vikingdoms.raids import ChooseAlly, EndRaid, Exchange, Raid
from vikinglib.vikingdoms.scoring import ALLIES, verdict
from vikinglib.vikingdoms.state import VIKINGS, State
from vikinglib.vikingdoms.steps import BeginTurn, Turn
from vikinglib.vikingdoms.views import Facts
from widgets.vikingdoms.glossary import picture
from widgets.vikingdoms.pieces import tile_label, troop_svg
from widgets.what_if.form import Form
from widgets.what_if.guide import Event, Finding, Guide, Scene

_TALLEST = RAID_HEIGHT - 1
_ONE_RIOT = 2
"""The lead in tiles that a riot gives. There are rioters for only one."""


def ask(form: Form) -> Scene:
    form.section("The board")
    board = form.grid(
        "board",
        "Choose a colour, then tap squares",
        [[f"{file}{rank}" for file in FILES] for rank in range(SIZE, 0, -1)],
        {"r": "Red", "w": "White"},
        {"b2": "wr", "b4": "rwrw", "d3": "w"},
        most=_TALLEST,
        picture=lambda troop: troop_svg("".join(troop)),
    )
    form.section("The turn")
    to_move, last_move = form.seat("to_move", "To move", 2), ""
    squares = {square: square for square in sorted(SQUARES)}
    if source := form.choice("last_from", "Last move, from", {"": "No troop moved", **squares}, ""):
        target = form.choice("last_to", "Onto", squares, "b2")
        lifted = form.number("last_lifted", "Vikings moved", range(1, _TALLEST), 1)
        last_move = f"{source}-{target}/{lifted}"

    form.section("Tiles")
    tiles = {name: tile_label(tile) for name, tile in components(form.pack).items()}
    lay = partial(form.pieces, most=len(tiles), picture=lambda name: picture(name, form.pack))
    red = lay("red", "Red’s", tiles, ["village-a"])
    white = lay("white", "White’s", tiles, ["workshop"])
    islands = lay("island", "Next islands, two by two", tiles, ["village-b", "port-b"])
    if len(islands) % 2:
        form.refuse("An island has two tiles, so add one more or take one away.")

    form.section("Prisoners and allies")
    lockups = [
        form.number(f"lockup_{seat}", f"Prisoners held by {name}", range(VIKINGS + 1), 0)
        for seat, name in enumerate(("Red", "White"))
    ]
    homes = {"": "Not taken"}
    for owner, held in (("Red", red), ("White", white)):
        homes |= {name: f"Under {owner}’s {tiles[name]}" for name in held}
    allies = {ally: form.choice(ally, name, homes, "") for ally, name in ALLIES.items()}
    return Scene(
        {
            "board": " ".join(f"{square}:{''.join(troop)}" for square, troop in board.items()),
            "red": " ".join(red),
            "white": " ".join(white),
            "island": " ".join(islands),
            "allies": {ally: home for ally, home in allies.items() if home},
            "lockups": lockups,
            "to_move": to_move,
            "last_move": last_move,
        }
    )


def faults(game: Game[State, Facts]) -> Iterator[Finding]:
    state = game.state
    red, white = map(len, state.territories)
    if abs(red - white) > _ONE_RIOT:
        lead = f"Red has {counted(red, 'tile')} and White {white}, but only one riot can happen."
        yield Finding(lead, [rules.RAID, rules.RIOT])
    for seat in (0, 1):
        if (standing := state.standing(seat)).qualifies:
            won = f"{who(seat)} has {standing.claim}, so the game would be over."
            yield Finding(won, [rules.VICTORY])
    if last := MOVES.get(state.last_move):
        # The move must be legal on the board as it was before.
        board, (source, target, lifted) = state.board.copy(), last
        board[source] += board[target][-lifted:]
        board[target] = board[target][:-lifted]
        way = f"The last move cannot have been from {SQUARES[source]} onto {SQUARES[target]}"
        if source == target:
            yield Finding(f"{way}.", [rules.ONTO_A_TROOP])
        elif not board[target]:
            yield Finding(f"{way}: that troop would be higher.", [rules.ONTO_A_TROOP])
        elif len(board[source]) > _TALLEST:
            yield Finding(f"{way}: it would have left a raiding troop.", [rules.RAID])
        elif state.last_move not in troop_moves(board):
            yield Finding(f"{way}.", [rules.PATTERNS[len(board[source])], rules.NO_JUMPING])


def cite(event: Event) -> Iterator[Rule]:
    step, move, before, after = event
    match step:
        case Turn() if move in MOVES:
            yield rules.PATTERNS[len(before.board[MOVES[move].source])]
            yield from [rules.GOLDEN_RULE] * bool(step.compulsory(before))
            yield from [rules.RAID, rules.RAID_ORDER] * bool(after.raiders)
        case Turn():
            yield rules.MAY_PASS if move == PASS else rules.PLACE
        case Raid():
            yield rules.PRISONERS
        case ChooseAlly():
            yield from (rules.ALLY, rules.RULES[move.removeprefix("ally ")])
        case Exchange():
            yield from (rules.EXCHANGE, rules.EXCHANGE_TERMS)
        case EndRaid():
            yield _deciding_rule(after)
        case BeginTurn() | None:
            yield rules.SKIP if after.stack else rules.DRAW


def _deciding_rule(state: State) -> Rule:
    result = verdict(state.standing(0), state.standing(1), not any(state.islands))
    return result.rule if result else rules.VICTORY


def outcome(game: Game[State, Facts]) -> Iterator[Finding]:
    state = game.state
    if state.leader is None or state.raiders:
        return
    if game.winners:
        yield Finding(f"{who(game.winners[0])} wins the game.", [_deciding_rule(state)])
    elif game.to_move is not None:
        going_on = f"Nobody has won. {who(game.to_move)} moves next."
        yield Finding(going_on, [rules.VICTORY, rules.DISBAND, rules.AFTER_RAID])
    for seat in (0, 1):
        holdings = (
            counted(len(state.territories[seat]), "tile"),
            counted(state.standing(seat).coins, "coin"),
            counted(state.lockups[seat], "prisoner"),
            *(ALLIES[ally] for ally in state.allies_of(seat)),
        )
        yield Finding(f"{who(seat)} holds {listed(holdings)}.")


GUIDE = Guide(position, ask, cite, outcome, faults, stand_ins="Tile values")
