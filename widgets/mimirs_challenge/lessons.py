"""What the Mimir's Challenge lessons import. The learner is Red, unless a seat is given."""

import random
from collections.abc import Callable, Sequence
from itertools import permutations
from typing import Any

import vikinglib
from vikinglib.engine.game import Game
from vikinglib.engine.rules import Rule
from vikinglib.engine.text import counted, listed, lookup
from vikinglib.mimirs_challenge import majority, rules
from vikinglib.mimirs_challenge.components import ELITES, PACKS, PIECE_NAMES, components, recipe
from vikinglib.mimirs_challenge.elites import Herder, Raven
from vikinglib.mimirs_challenge.game import RULESET, position
from vikinglib.mimirs_challenge.scenes import COLOURS
from vikinglib.mimirs_challenge.scoring import MATERIALS, best_plan, stock_of
from vikinglib.mimirs_challenge.state import ACTION, SHARING, State
from vikinglib.mimirs_challenge.views import Facts
from widgets.learn.drills import Generator
from widgets.learn.quiz import Quiz
from widgets.learn.staging import RED
from widgets.ui.seats import seat_names

Position = Game[State, Facts]
Verdict = Callable[[Position], str]
_NAMES = seat_names(len(COLOURS))
_CHOICES = 4


def who_picks(game: Position, realm: str) -> list[int]:
    """The seats that are asked in `realm`, in order, from the action phase on.

    Everyone passes, takes the first free place in the order, and never declines.
    """
    realm = lookup(realm, game.state.setting.ring, "realm")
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


def best_score(game: Position, seat: int = 0) -> int:
    return int(vikinglib.score(game.name, game.sheet()).players[seat].total)


def picks(game: Position, realm: str) -> list[int]:
    """Who would get a treasure there as things stand, in order."""
    state = game.state
    realm = lookup(realm, state.setting.ring, "realm")
    return majority.pickers(state.strengths(realm), state.order, len(state.treasures[realm]))


# Verdicts, for an exercise's `wrong`: why the goal was missed, worked out from the position.


def picking(vikings: Sequence[int], order: Sequence[int], treasures: int) -> str:
    """Who picks in a realm, and why."""
    sentences = []
    for group in majority.queue(vikings, order):
        names, count = listed(_NAMES[seat] for seat in group), vikings[group[0]]
        has_room = majority.may_pick(group, treasures)
        treasures -= len(group) * has_room
        if len(group) == 1:
            fate = "picks" if has_room else "finds nothing left"
            sentences.append(f"{names}, untied on {count}, {fate}.")
        else:
            fate = "pick in turn order" if has_room else "cannot have one each, so get none"
            sentences.append(f"{names}, tied on {count}, {fate}.")
    return " ".join(sentences)


def _standing(state: State, realm: str) -> str:
    picks = picking(state.strengths(realm), state.order, len(state.treasures[realm]))
    if not picks:
        return f"Nobody has a Viking in {realm.title()}."
    return f"In {realm.title()}, as things stand: {picks}"


def misplaced(realms: str, advice: str) -> Verdict:
    """Where the learner's pieces are, the first of `realms` that they do not lead, and `advice`."""

    def verdict(game: Position) -> str:
        state = game.state
        own = [(p.kind, at) for at, army in state.armies.items() for p in army if p.seat == RED]
        placed = listed(f"a {PIECE_NAMES[kind]} in {at.title()}" for kind, at in own)
        elite = " An elite is no Viking." * any(kind in ELITES for kind, _ in own)
        lost = (
            r
            for r in realms.split()
            if majority.pickers(state.strengths(r), state.order, 1) != [RED]
        )
        return f"You placed {placed}.{elite} {_standing(state, next(lost))} {advice}"

    return verdict


def _action_left(game: Position, seat: int) -> str:
    state = game.state
    elite = state.decision
    if seat in state.passed or state.phase != ACTION:
        return "You have passed, so you act no more this round."
    if isinstance(elite, Raven):
        return "You chose the Raven for this turn, and it moves only treasures."
    if not isinstance(elite, Herder):
        return "Your elite has gone home, and its action is over."
    stays = f"Your {PIECE_NAMES[elite.kind]} can no longer leave {elite.realm.title()}"
    if not elite.shifts(state):
        return f"{stays}, where there is nothing to {elite.verbs[0]}."
    return stays + f", and can {elite.verbs[0]} only one more piece" * (elite.left == 1) + "."


def not_won(realm: str, advice: str, seat: int = RED) -> Verdict:
    """What is left of the learner's action, who picks in `realm`, and `advice`."""
    return lambda game: f"{_action_left(game, seat)} {_standing(game.state, realm)} {advice}"


def not_cleared(realm: str, advice: str) -> Verdict:
    """What is left of the learner's action, the enemies in `realm`, and `advice`."""

    def verdict(game: Position) -> str:
        enemies = (piece for piece in game.state.armies[realm] if piece.seat != RED)
        names = listed(f"{_NAMES[piece.seat]}'s {PIECE_NAMES[piece.kind]}" for piece in enemies)
        return f"{_action_left(game, RED)} {realm.title()} still holds {names}. {advice}"

    return verdict


def _taken(state: State, realm: str) -> str:
    own = [claim for claim in state.claims if (claim.realm, claim.seat) == (realm, RED)]
    return f"the {own[0].treasure}" if own else "nothing"


def round_lost(position: Position, points: int, realm: str, advice: str) -> Verdict:
    """For a round played out to win each treasure worth `points`, with `realm` to fight for."""
    wanted = {
        at: t for at, held in position.state.treasures.items() for t in held if t.points == points
    }

    def verdict(game: Position) -> str:
        state = game.state
        if state.phase == ACTION:
            return not_won(realm, advice)(game)
        at = next(at for at, treasure in wanted.items() if treasure not in state.loot[RED])
        choice = f"you took {_taken(state, at)} and left the {wanted[at]}"
        return f"The pick in {at.title()} was yours, but {choice}."

    return verdict


def carried(realm: str, advice: str) -> Verdict:
    """What the learner took from `realm`, the Vikings left there, and `advice`."""

    def verdict(game: Position) -> str:
        left = counted(game.state.strengths(realm)[RED], "Viking")
        return f"You took {_taken(game.state, realm)}, and left {left} behind. {advice}"

    return verdict


def best_finish(game: Position) -> int:
    """Red's highest final score from a last treasure phase, if the others take the richest."""
    if game.is_over:
        loot, hand = game.state.loot[RED], game.state.hands[RED]
        plan = best_plan(stock_of(t.material for t in loot), [card.artifact for card in hand])
        return plan.points + sum(treasure.points for treasure in loot)
    moves = game.legal_moves() if game.to_move == RED else game.legal_moves()[:1]
    return max(best_finish(game.then(move)) for move in moves)


def poorer_pick(position: Position, realm: str, advice: str) -> Verdict:
    """The final score that the learner's pick in `realm` allows, against the best, and `advice`."""

    def verdict(game: Position) -> str:
        scores = f"{best_finish(game)} points at best, when {best_finish(position)} were possible"
        return f"You took {_taken(game.state, realm)}, so you end the game on {scores}. {advice}"

    return verdict


def drafted(advice: str) -> Verdict:
    """What the artifact that the learner took needs, and `advice`."""

    def verdict(game: Position) -> str:
        card = game.state.hands[RED][-1]
        return f"{card.name} needs {recipe(card.needs)}. {advice}"

    return verdict


# Drills: generated practice. The engine works out every answer.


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
