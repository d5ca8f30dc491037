"""Random games through each library's public calls, in moves a second.

python -m tools.peers.playouts [GAME ...] times only those games and the lean python-chess loop.
"""

import gc
import random
import sys
import time
from collections import Counter
from functools import partial

import chess

import vikinglib
from tools.peers.report import against, table
from vikinglib import registry

CHESS = "python-chess, lean loop"
TARGETS = dict(zip(vikinglib.GAMES, (2, 1.3, 1.3, 1.3, 0.7), strict=False))
"""As multiples of the lean loop's speed."""
OPEN_SPIEL = ("tic_tac_toe", "kuhn_poker", "block_dominoes", "liars_poker")
_TURN_SECONDS = 0.1


def ours(name, players, rng):
    game, moves = vikinglib.new_game(name, players, rng.getrandbits(32)), 0
    while not game.is_over:
        legal = game.legal_moves()
        game.play(rng.choice(legal))
        moves += legal != ["pass"]
    return moves


def usual_python_chess(rng):
    board, moves = chess.Board(), 0
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
        moves += 1
    return moves


def lean_python_chess(rng):
    """Lists the moves once a turn, and does not look for repetition."""
    board, moves = chess.Board(), 0
    while legal := list(board.legal_moves):
        if board.is_insufficient_material() or board.halfmove_clock >= 150:
            break
        board.push(rng.choice(legal))
        moves += 1
    return moves


def open_spiel_game(game, rng):
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        moves += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return moves


def catan(rng):
    from catanatron import Color, Game, RandomPlayer

    game, moves = Game([RandomPlayer(colour) for colour in Color], rng.getrandbits(32)), 0
    while game.winning_color() is None and game.state.num_turns < 1000:
        game.execute(rng.choice(game.state.playable_actions))
        moves += 1
    return moves


def other_peers():
    import open_spiel.python.games  # noqa: F401  (registers them)
    import pyspiel

    games = {name: pyspiel.load_game(f"python_{name}") for name in OPEN_SPIEL}
    peers = {f"OpenSpiel {name}": partial(open_spiel_game, game) for name, game in games.items()}
    return {"python-chess, usual loop": usual_python_chess, **peers, "catanatron": catan}


def speeds(contenders, seconds):
    """Contenders take short turns, so that a change in the machine's pace meets them all."""
    moves, spent = Counter(), Counter()
    dice = {name: random.Random(0) for name in contenders}
    for play in contenders.values():
        play(random.Random(1))  # imports and tables are not play
    gc.freeze()  # or each would pay to have the others' modules swept for garbage
    for turn in range(1, round(seconds / _TURN_SECONDS) + 1):
        for name, play in contenders.items():
            while spent[name] < turn * _TURN_SECONDS:
                began = time.process_time()
                moves[name] += play(dice[name])
                spent[name] += time.process_time() - began
    return {name: moves[name] / spent[name] for name in contenders}


def measure(games=vikinglib.GAMES, seconds=5, with_others=True):
    contenders, targets = {CHESS: lean_python_chess}, {}
    for game in games:
        counts = registry.ruleset(game).allowed_players(vikinglib.new_game(game).setup.options)
        for players in sorted({counts[0], counts[-1]}):
            name = f"{registry.TITLES[game]}, {players} players"
            contenders[name], targets[name] = partial(ours, game, players), TARGETS.get(game, 1)
    found = speeds(contenders | (other_peers() if with_others else {}), seconds)
    rows = [
        (name, f"{speed:,.0f}", f"{speed / found[CHESS]:.2f}")
        + ((against(speed / found[CHESS], targets[name]),) if name in targets else ("",))
        for name, speed in found.items()
    ]
    return table(("Random play", "Moves a second", "Times the lean loop", "Target"), rows)


if __name__ == "__main__":
    print(measure(sys.argv[1:] or vikinglib.GAMES, seconds=2, with_others=False))
