"""Puzzles found in self-play. A code, such as "forced-raid-4821", always finds the same one."""

import random
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from vikinglib import registry
from vikinglib.coach.base import coach_for
from vikinglib.coach.problems import Problem, Theme
from vikinglib.engine.context import AnyChance, Recorder
from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.migration import Migration
from vikinglib.engine.saves import Save
from vikinglib.engine.text import key, listed, shown
from vikinglib.engine.work import Work

MAX_NUMBER = 999_999
_CODE = re.compile(r"([a-z]+)0*([1-9][0-9]{0,5})")
_MOST_GAMES = 500
_WEIGHT_OF_A_MISS = 2


@dataclass(frozen=True)
class Puzzle:
    code: str
    theme: Theme[Any, Any]
    position: Game[Any, Any]
    problem: Problem[Any]


def new_code(game: str, missed: Mapping[str, int], rng: random.Random, theme: str = "") -> str:
    """Any puzzle's code, or one of `theme`. `missed` counts misses by rule id."""
    themes = [each for each in coach_for(game).themes if theme in ("", each.name)]
    weights = [
        1 + _WEIGHT_OF_A_MISS * sum(max(0, missed.get(rule.id, 0)) for rule in each.rules)
        for each in themes
    ]
    return f"{rng.choices(themes, weights)[0].name}-{rng.randint(1, MAX_NUMBER)}"


def read_code(code: object, first: str = "") -> tuple[str, Theme[Any, Any], int]:
    """The game, theme and number. `first` is the likeliest game, which saves loading the rest."""
    match = _CODE.fullmatch(key(code[:200])) if isinstance(code, str) else None
    games = dict.fromkeys(filter(None, (first, *registry.GAMES)))
    if match:
        for game in games:
            for theme in coach_for(game).themes:
                if key(theme.name) == match[1]:
                    return game, theme, int(match[2])
    names = listed((theme.name for theme in coach_for(next(iter(games))).themes), "or")
    raise InputError(
        f"{shown(code)} is not a puzzle's code. A code is a theme, such as {names}, "
        f"and then a number from 1 to {MAX_NUMBER}."
    )


def find_puzzle(code: object, first: str = "") -> Work[Puzzle]:
    name, theme, number = read_code(code, first)
    code, ruleset = f"{theme.name}-{number}", registry.ruleset(name)
    rng, setup = random.Random(code), Game.new(ruleset, theme.players, 0, None, theme.options).setup
    rules: Migration[Any] = ruleset.migration() if theme.has_old_rules else Migration()
    for _ in range(_MOST_GAMES):
        chance = Recorder(rng.getrandbits(48))
        state = ruleset.start(setup, chance)
        rules.settle(state, chance)
        moves: list[str] = []
        moments: list[tuple[int, int, Any]] = []
        while state.stack:
            moments.append((len(moves), chance.used, state.copy()))
            moves.append(theme.spar(state, rng))
            rules.advance(state, moves[-1], chance)
            yield
        rng.shuffle(moments)
        for made, used, state in moments:
            rules.join(state, AnyChance())
            view = ruleset.view(state, setup, state.decision.seat if state.stack else None)
            problem = theme.pose(view) if len(view.moves) > 1 else None
            if problem and len(set(problem.worths(state, ()).values())) > 1:
                old = made if theme.has_old_rules else None
                save = Save(ruleset, setup, chance.seed, moves[:made], chance.results[:used], old)
                return Puzzle(code, theme, Game.resume(save), problem)
            yield
    raise InputError(f"No puzzle has the code {code}. Try another number.")
