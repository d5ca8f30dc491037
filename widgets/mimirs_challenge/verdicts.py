"""For an exercise's `wrong`: why the learner, Red unless a seat is given, has missed the goal."""

from collections.abc import Callable, Sequence

from vikinglib.engine.game import Game
from vikinglib.engine.text import counted, listed
from vikinglib.mimirs_challenge import majority
from vikinglib.mimirs_challenge.components import ELITES, PIECE_NAMES, recipe
from vikinglib.mimirs_challenge.elites import Herder, Raven
from vikinglib.mimirs_challenge.scenes import COLOURS
from vikinglib.mimirs_challenge.scoring import best_plan, stock_of
from vikinglib.mimirs_challenge.state import ACTION, State
from vikinglib.mimirs_challenge.views import Facts
from widgets.ui.seats import seat_names

Position = Game[State, Facts]
Verdict = Callable[[Position], str]
_RED = 0
_NAMES = seat_names(len(COLOURS))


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
        own = [(p.kind, at) for at, army in state.armies.items() for p in army if p.seat == _RED]
        placed = listed(f"a {PIECE_NAMES[kind]} in {at.title()}" for kind, at in own)
        elite = " An elite is no Viking." * any(kind in ELITES for kind, _ in own)
        lost = (
            r
            for r in realms.split()
            if majority.pickers(state.strengths(r), state.order, 1) != [_RED]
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


def not_won(realm: str, advice: str, seat: int = _RED) -> Verdict:
    """What is left of the learner's action, who picks in `realm`, and `advice`."""
    return lambda game: f"{_action_left(game, seat)} {_standing(game.state, realm)} {advice}"


def not_cleared(realm: str, advice: str) -> Verdict:
    """What is left of the learner's action, the enemies in `realm`, and `advice`."""

    def verdict(game: Position) -> str:
        enemies = (piece for piece in game.state.armies[realm] if piece.seat != _RED)
        names = listed(f"{_NAMES[piece.seat]}'s {PIECE_NAMES[piece.kind]}" for piece in enemies)
        return f"{_action_left(game, _RED)} {realm.title()} still holds {names}. {advice}"

    return verdict


def _taken(state: State, realm: str) -> str:
    own = [claim for claim in state.claims if (claim.realm, claim.seat) == (realm, _RED)]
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
        at = next(at for at, treasure in wanted.items() if treasure not in state.loot[_RED])
        choice = f"you took {_taken(state, at)} and left the {wanted[at]}"
        return f"The pick in {at.title()} was yours, but {choice}."

    return verdict


def carried(realm: str, advice: str) -> Verdict:
    """What the learner took from `realm`, the Vikings left there, and `advice`."""

    def verdict(game: Position) -> str:
        left = counted(game.state.strengths(realm)[_RED], "Viking")
        return f"You took {_taken(game.state, realm)}, and left {left} behind. {advice}"

    return verdict


def best_finish(game: Position) -> int:
    """Red's highest final score from a last treasure phase, if the others take the richest."""
    if game.is_over:
        loot, hand = game.state.loot[_RED], game.state.hands[_RED]
        plan = best_plan(stock_of(t.material for t in loot), [card.artifact for card in hand])
        return plan.points + sum(treasure.points for treasure in loot)
    moves = game.legal_moves() if game.to_move == _RED else game.legal_moves()[:1]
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
        card = game.state.hands[_RED][-1]
        return f"{card.name} needs {recipe(card.needs)}. {advice}"

    return verdict
