"""Each Vikings Gone Wild set-up: random games, hard against random, and the mechanisms used.

python -m tools.play_gone_wild_setups SETUP...
"""

import re
import sys
from collections import Counter

import vikinglib
from tests.support.games import played
from vikinglib.bots.arena import play_out
from vikinglib.vikings_gone_wild.endgame import ROUND_CAP
from vikinglib.vikings_gone_wild.setups import SETUPS
from vikinglib.vikings_gone_wild.state import TOP_MASTER

RANDOM_GAMES, MATCH_GAMES, SELF_PLAY_GAMES = 300, 60, 20
MECHANISMS = {
    "walls built": "^wall ",
    "walls broken": "^attack .* wall$",
    "flyers sent": "^send .*(fairy|copter|transporter|ragnar)",
    "tokens used": "(attack|defense)-token",
    "loans": "lent-",
    "curses": "^curse ",
    "blessings": "^bless ",
    "Baby Drekis sent": "^send baby-dreki",
    "eggs smashed": "^attack .* egg$",
    "cards destroyed": "^destroy",
    "elemental effects": "^send .*-(fire|water|nature)$",
    "artifacts used": "^send (?!.*bear-rider).*-[123]$",
    "masters raised": "^upgrade-master",
    "Gods' moves": "^(steal|place god|send copy-|send thors|defend grendels)",
}


def with_bots(setup, seed, levels):
    game = vikinglib.new_game("vikings-gone-wild", len(levels), seed, setup=setup)
    bots = [vikinglib.bot(level, seed * 8 + seat) for seat, level in enumerate(levels)]
    list(play_out(game, bots))
    return game


def hard_wins(setup, players):
    """Hard takes each seat in turn, with its teammate if it has one."""
    wins = 0
    for seed in range(MATCH_GAMES):
        seat = seed % players
        side = {seat, (seat + 2) % 4} if SETUPS[setup].has_teams else {seat}
        levels = ["hard" if other in side else "random" for other in range(players)]
        wins += set(with_bots(setup, seed, levels).winners) == side
    return f"hard won {wins} of {MATCH_GAMES} with {players} players"


def report(setup):
    counts, capped = SETUPS[setup].players, 0
    for seed in range(RANDOM_GAMES):
        game = vikinglib.new_game(
            "vikings-gone-wild", counts[seed % len(counts)], seed, setup=setup
        )
        assert played(game, seed).is_over, f"{setup}, seed {seed}, did not end"
        capped += game.state.round == ROUND_CAP
    print(f"{setup}: {RANDOM_GAMES} random games ended, {capped} at the cap")
    print("; ".join(hard_wins(setup, players) for players in counts if players in (counts[0], 5)))
    games = [with_bots(setup, seed, ["hard"] * counts[0]) for seed in range(SELF_PLAY_GAMES)]
    moves = [move for game in games for move in game.history]
    used = Counter(name for move in moves for name, it in MECHANISMS.items() if re.search(it, move))
    if tops := sum(clan.master == TOP_MASTER for game in games for clan in game.state.clans):
        used["masters at level 3"] = tops
    used["rounds"] = sum(game.state.round for game in games)
    print("self-play, a game:", ", ".join(f"{n / len(games):.1f} {it}" for it, n in used.items()))


if __name__ == "__main__":
    for name in sys.argv[1:]:
        report(name)
