"""Generated practice for Mimir's Challenge. The engine works out every answer."""

import random
from collections.abc import Callable, Sequence
from itertools import permutations
from typing import Any

import vikinglib
from vikinglib.engine.game import Game
from vikinglib.engine.rules import Rule
from vikinglib.mimirs_challenge import rules
from vikinglib.mimirs_challenge.components import ELITES, PACKS, components
from vikinglib.mimirs_challenge.game import RULESET, position
from vikinglib.mimirs_challenge.scenes import COLOURS
from vikinglib.mimirs_challenge.scoring import MATERIALS
from vikinglib.mimirs_challenge.state import ACTION, SHARING, State
from vikinglib.mimirs_challenge.views import Facts
from widgets.learn.drills import Generator
from widgets.learn.quiz import Quiz
from widgets.mimirs_challenge.verdicts import picking
from widgets.ui.seats import seat_names

Position = Game[State, Facts]
_NAMES = seat_names(len(COLOURS))
_CHOICES = 4


def who_picks(game: Position, realm: str) -> list[int]:
    """The seats that are asked in `realm`, in order, from the action phase on.

    Everyone passes, takes the first free place in the order, and never declines.
    """
    game, asked = game.copy(), []
    round = game.state.round
    while not game.is_over and game.state.round == round:
        decision, moves = game.state.decision, game.legal_moves()
        if game.state.phase == SHARING and getattr(decision, "realm", "") == realm:
            asked.append(decision.seat)
        game.play(next((move for move in ("pass", "done") if move in moves), moves[0]))
    return asked


def in_words(seats: Sequence[int]) -> str:
    names = ", then ".join(_NAMES[seat] for seat in seats)
    return f"Only {names}" if len(seats) == 1 else names or "Nobody"


def _army(rng: random.Random, vikings: int) -> str:
    doubles = rng.randint(0, vikings // 2)
    elite = [rng.choice(ELITES)] * (rng.random() < 0.25)
    return ",".join(["2"] * doubles + ["1"] * (vikings - 2 * doubles) + elite)


def _treasures(rng: random.Random, count: int, materials: Sequence[str] = MATERIALS) -> str:
    return " ".join(f"{rng.choice(materials)}-{rng.choice((1, 2, 4))}" for _ in range(count))


def pick_order(rule: Rule, fits: Callable[[list[int]], bool]) -> Generator:
    """Asks who picks, in realms whose Viking counts `fits` accepts."""

    def generate(rng: random.Random) -> Quiz:
        vikings: list[int] = []
        while sum(map(bool, vikings)) < 2 or not fits([count for count in vikings if count]):
            vikings = rng.choices((0, 1, 1, 2, 2, 3), k=rng.choice((3, 4, 4)))
        order, treasures = rng.sample(range(len(vikings)), len(vikings)), rng.choice((1, 2, 2, 3))
        armies = [
            f"{c}:{a}" for c, n in zip(COLOURS, vikings, strict=False) if (a := _army(rng, n))
        ]
        realm = rng.choice(("midgard", "niflheim", "muspelheim", "vanaheim"))
        layout: dict[str, Any] = {
            realm: " ".join([_treasures(rng, treasures), *armies]),
            "order": " ".join(COLOURS[seat] for seat in order),
        }
        game = position(ACTION, len(vikings), **layout)
        answer = in_words(who_picks(game, realm))
        by_size = sorted((s for s in order if vikings[s]), key=lambda seat: -vikings[seat])
        others = [p for size in range(treasures + 1) for p in permutations(by_size, size)]
        rng.shuffle(others)
        tempting = [answer, *map(in_words, [by_size[:treasures], *others])]
        return Quiz(
            RULESET.name,
            question="Who picks here, and in what order? Nobody declines.",
            choices=sorted(list(dict.fromkeys(tempting))[:_CHOICES]),
            answer=answer,
            rule=rule.id,
            wrong=f"{rules.COUNTING} {rules.MAJORITY} {rules.TIES}",
            done=picking(vikings, order, treasures),
            position=game,
            focus=realm,
        )

    return generate


def best_score(game: Position, seat: int = 0) -> int:
    return int(vikinglib.score(game.name, game.sheet()).players[seat].total)


def _score(rule: Rule, with_leaf: bool) -> Generator:
    def generate(rng: random.Random) -> Quiz:
        cards = list(components(PACKS.standard).cards)
        while True:
            hand = " ".join(rng.sample(cards, 3))
            game = position("over", hands=[hand], loot=[_treasures(rng, 5)])
            tally = vikinglib.score(game.name, game.sheet()).players[0]
            if len(tally.lines) > 1 and bool(tally.notes) == with_leaf:
                break
        return Quiz(
            RULESET.name,
            question="What is the most that Red can score, with treasures and artifacts?",
            answer=int(tally.total),
            rule=rule.id,
            wrong=f"{rules.TREASURE_POINTS} {rules.LEAF}",
            done=" ".join(f"{line.detail}: {line.points}." for line in tally.lines),
            position=game,
            seat=0,
            focus="count",
        )

    return generate


def _has_tie(counts: list[int]) -> bool:
    return len(set(counts)) < len(counts)


def _has_upset(counts: list[int]) -> bool:
    """Whether an untied player is behind a tied pair."""
    return counts.count(max(counts)) > 1 and any(counts.count(count) == 1 for count in counts)


REALM_DRILLS: dict[str, Generator] = {
    rules.MAJORITY.id: pick_order(rules.MAJORITY, _has_upset),
    rules.TIES.id: pick_order(rules.TIES, _has_tie),
    rules.COUNTING.id: pick_order(rules.COUNTING, lambda counts: max(counts) > 1),
}
DRILLS: dict[str, Generator] = {
    **REALM_DRILLS,
    rules.ARTIFACTS.id: _score(rules.ARTIFACTS, with_leaf=False),
    rules.LEAF.id: _score(rules.LEAF, with_leaf=True),
}
