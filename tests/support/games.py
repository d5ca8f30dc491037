"""Every playable game and set-up, for the tests that all games share."""

import random
from typing import NamedTuple

from vikinglib import GAMES, IllegalMove, registry
from vikinglib.engine.game import Game
from vikinglib.engine.options import read_options

WITH_SECRETS = [game for game in GAMES if registry.ruleset(game).has_secrets]
LONGEST_GAME = 30_000


class Variant(NamedTuple):
    ruleset: object
    players: int
    options: dict
    pack: object = None

    def new(self, seed):
        return Game.new(self.ruleset, self.players, seed, self.pack, self.options)

    def __str__(self):
        chosen = (f"{name}={value}" for name, value in self.options.items())
        return "-".join(
            [self.ruleset.name, f"{self.players}p", *chosen, *["own"] * bool(self.pack)]
        )


def variants(ruleset):
    """Each player count, and each option's every choice at its fewest and most players."""
    for players in ruleset.allowed_players(read_options(ruleset.options, {})):
        yield Variant(ruleset, players, {})
    for option in ruleset.options:
        for choice in option.choices[1:]:
            options = {option.name: choice}
            if option.needs:
                options[option.needs[0]] = option.needs[1][0]
            allowed = ruleset.allowed_players(read_options(ruleset.options, options))
            for players in sorted({allowed[0], allowed[-1]}):
                yield Variant(ruleset, players, options)


def random_play(game, seed=0, moves=LONGEST_GAME):
    """Yield before each random move, until the game ends or `moves` are made."""
    rng = random.Random(seed)
    for _ in range(moves):
        if game.is_over:
            return
        yield game
        game.play(rng.choice(game.legal_moves()))


def played(game, seed=0, moves=LONGEST_GAME):
    for _ in random_play(game, seed, moves):
        pass
    return game


def moments(variant, seed, count):
    """Copies of one random game: at its start and end, at each kind of decision, and at random."""
    game, firsts = variant.new(seed), {}
    for number, _ in enumerate(random_play(game, seed)):
        firsts.setdefault(type(game.state.decision), number)
    length = len(game.history)
    wanted = random.Random(seed).sample(range(length), min(count, length))
    for number in sorted({*wanted, *firsts.values(), length}):
        yield game.after(min(number, length))


def everything_seen(game):
    seats = [None, *range(game.players)]
    return [(game.view(seat).to_dict(), game.log(seat)) for seat in seats]


def snapshot(game):
    """Quicker than `everything_seen` at a table of ten: the state stands for the other views."""
    seats = (None, game.to_move or 0)
    return repr(game.state), [(game.view(seat), game.log(seat)) for seat in seats]


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def refusal(game, move):
    """The id of the rule that refuses `move`, having checked that nothing changed."""
    before = snapshot(game)
    try:
        game.play(move)
    except IllegalMove as error:
        assert snapshot(game) == before
        return error.rule.id
    raise AssertionError(f"{move!r} was allowed")
