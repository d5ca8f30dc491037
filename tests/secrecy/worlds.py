"""Pairs of worlds that, by the rulebook, one seat cannot tell apart.

Each game has a file here, written from its rulebook and never from its views:

- `SETUPS`: the players and options that between them reach every kind of decision.
- `SCENES`: a position and moves, for anything that those games seldom reach.
- `SECRETS`: functions that each change, in a true state, something that a seat may not know.
- `in_sight(before, after, seat)`: the pieces whose faces that seat sees once a move is made.
  If they differ between two worlds, the move revealed something, and the pair proves nothing.
- `appearance(state, move)`: what the other seats see of a move.
"""

import random
import re
from collections import Counter
from functools import cache
from importlib import import_module
from itertools import cycle, islice
from typing import NamedTuple

import vikinglib
from vikinglib import registry
from vikinglib.engine.context import Recorder
from vikinglib.engine.game import Game
from vikinglib.engine.steps import Decision

SEED, OTHER_SEED = 101, 202
_MOST_GAMES = 40
_MOST_MOVES = 700
_TRIES = 4


class Moment(NamedTuple):
    game: Game
    move: str


class Pair(NamedTuple):
    seat: int | None
    secret: str
    one: Game
    other: Game

    def __str__(self):
        after = f"after {self.one.history[-1]!r}" if self.one.history else "at the start"
        return f"seat {self.seat} can tell {self.secret} {after}"


def rulebook(name):
    return import_module(f"tests.secrecy.{registry.folder(name)}")


def kinds_of_decision(name):
    package, found, parents = type(registry.ruleset(name)).__module__, set(), [Decision]
    package = package.rpartition(".")[0]
    while parents:
        kind = parents.pop()
        parents += kind.__subclasses__()
        if kind.__module__.startswith(package) and not kind.__subclasses__():
            found.add(kind)
    return {kind for kind in found if not kind.__module__.endswith("migration")}


def _gist(move):
    """Moves differ in kind by their verb, and by the card if they play one."""
    return re.match(r"(play|use) \S+|\S+", move)[0]


@cache
def moments(name):
    """Seeded games, stopped at each new kind of move and of what follows it.

    They favour the least tried moves, and go on until every kind of decision has come up.
    """
    found, tried, met = [], Counter(), Counter()
    setups, missing = rulebook(name).SETUPS, kinds_of_decision(name)
    for game, *moves in rulebook(name).SCENES:
        found += [Moment(game.then(*moves[:made]), move) for made, move in enumerate(moves)]
    missing -= {type(game.state.decision) for game, _ in found}
    for seed, (players, options) in enumerate(islice(cycle(setups), _MOST_GAMES)):
        if seed >= len(setups) and not missing:
            break
        game, rng = vikinglib.new_game(name, players, seed, **options), random.Random(seed)
        while not game.is_over and len(game.history) < _MOST_MOVES:
            kind, moves = type(game.state.decision), game.legal_moves()
            move = min(rng.choices(moves, k=3), key=lambda move: tried[kind, _gist(move)])
            tried[kind, _gist(move)] += 1
            missing.discard(kind)
            before = game.copy()
            game.play(move)
            outcome = kind, _gist(move), type(game.state.stack[-1]) if game.state.stack else None
            met[outcome] += 1
            met[seed, kind] += 1
            if met[outcome] == 1 or met[seed, kind] == 1:
                found.append(Moment(before, move))
    return found


def _seats(game, rng):
    """The mover, a rival and an onlooker."""
    rivals = [seat for seat in range(game.players) if seat != game.to_move]
    return [game.to_move, *rng.sample(rivals, min(1, len(rivals))), None]


def _world(game, state, seed=SEED, chance=()):
    recorder = Recorder(seed, chance)
    return Game(game.ruleset, game.setup, recorder, state), recorder


def _changed(state, secrets, seat, rng):
    state = state.copy()
    for secret in secrets:
        secret(state, seat, rng)
    return state


@cache
def still_pairs(name, each):
    """A true game, and one with another seed and every secret changed, `each` times a decision."""
    rng, kinds, pairs = random.Random(0), {}, []
    for game, _ in moments(name):
        kinds.setdefault(type(game.state.decision), []).append(game)
    for games in kinds.values():
        games = [game for game in games if len(game.legal_moves()) > 1] or games
        for game in rng.sample(games, min(each, len(games))):
            for seat in _seats(game, rng):
                state = _changed(game.state, rulebook(name).SECRETS, seat, rng)
                pairs.append(Pair(seat, "a secret", game, _world(game, state, OTHER_SEED)[0]))
    return pairs


def _other_chance(results, rng):
    """The same chance up to one result, in which a die or a card is another."""
    for number, result in enumerate(results):
        other = list(result)
        if not other:
            continue
        if 0 not in other:
            other[0] = other[0] % 2 + 1
        else:
            place = rng.choice([0, -1, rng.randrange(len(other))])
            swapped = rng.randrange(len(other))
            other[place], other[swapped] = other[swapped], other[place]
        if other != list(result):
            yield [*results[:number], other]


def _after(game, state, move, seed=SEED, chance=()):
    world, recorder = _world(game, state.copy(), seed, chance)
    world.play(move)
    return world, recorder.results


def _rival_worlds(book, game, move, results, seat, rng):
    """After the same move as the seat sees it, with one hidden thing changed in each."""
    state, is_own = game.state, seat == game.to_move

    def alike(state):
        moves, seen = state.decision.moves(state), book.appearance(game.state, move)
        return [m for m in moves if m == move or (not is_own and book.appearance(state, m) == seen)]

    yield "the seed", _after(game, state, move, OTHER_SEED, results)[0]
    for chance in _other_chance(results, rng):
        yield "chance", _after(game, state, move, SEED, chance)[0]
    if others := [other for other in alike(state) if other != move]:
        yield "a hidden choice", _after(game, state, rng.choice(others))[0]
    for secret in book.SECRETS:
        for _ in range(_TRIES):
            changed = _changed(state, [secret], seat, rng)
            if changed == state:
                break
            if moves := alike(changed):
                yield secret.__name__, _after(game, changed, move if move in moves else moves[0])[0]
                break


def moved_pairs(name):
    """Two worlds just after a set-up or a move that showed the seat the same pieces in both."""
    book, rng = rulebook(name), random.Random(0)
    for game, move in moments(name):
        one, results = _after(game, game.state, move)
        for seat in _seats(game, rng):
            sight = book.in_sight(game.state, one.state, seat)
            for secret, other in _rival_worlds(book, game, move, results, seat, rng):
                if book.in_sight(game.state, other.state, seat) == sight:
                    yield Pair(seat, secret, one, other)
    for players, options in book.SETUPS:
        game = vikinglib.new_game(name, players, SEED, **options)
        one, recorder = _world(game, None)
        chances = [chance for _ in range(_TRIES) for chance in _other_chance(recorder.results, rng)]
        for other, _ in (_world(game, None, SEED, chance) for chance in chances):
            for seat in (None, *range(players)):
                sights = [book.in_sight(each.state, each.state, seat) for each in (one, other)]
                if sights[0] == sights[1]:
                    yield Pair(seat, "the deal", one, other)
