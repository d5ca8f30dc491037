"""What the Vikingdoms lessons import. The learner is Red, unless a seat is given."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.steps import preview
from vikinglib.engine.text import counted, shown
from vikinglib.vikingdoms import rules
from vikinglib.vikingdoms.board import COLOURS, INDEX, MOVES, SQUARES, raiding_moves
from vikinglib.vikingdoms.coach.reasons import route
from vikinglib.vikingdoms.coach.threats import is_raid_over, telling_choices
from vikinglib.vikingdoms.game import RULESET, position
from vikinglib.vikingdoms.raids import ChooseAlly, HouseAlly, Raid, Riot
from vikinglib.vikingdoms.scoring import ALLIES
from vikinglib.vikingdoms.state import State
from vikinglib.vikingdoms.steps import raids_open
from vikinglib.vikingdoms.views import Facts
from widgets.learn.drills import Generator
from widgets.learn.exercise import Exercise
from widgets.learn.quiz import Quiz
from widgets.learn.staging import RED, WHITE
from widgets.ui.seats import seat_names
from widgets.vikingdoms.pieces import PATTERN_NAMES

Position = Game[State, Facts]
Verdict = Callable[[Position], str]
_NAMES = seat_names(2)


def troop(game: Position, square: str) -> str:
    if square not in INDEX:
        raise InputError(f"The squares are {SQUARES[0]} to {SQUARES[-1]}, not {shown(square)}.")
    return game.state.board[INDEX[square]]


def can_raid(game: Position, seat: int) -> bool:
    """Whether the seat has a move that builds a raiding troop."""
    return bool(raiding_moves(game.state.board, seat))


# Verdicts, for an exercise's `wrong`: why the goal was missed, worked out from the position.


def _turn(game: Position) -> str:
    move = game.history[-1]
    if move not in MOVES:
        return f"Placing a Viking on {move} was your whole turn." if move in SQUARES else ""
    _, target, lifted = MOVES[move]
    troop = game.state.raiders or game.state.board[target]
    made = f"a troop of {len(troop)} with {_NAMES[COLOURS.index(troop[-1])]} on top"
    return f"You moved {lifted} {route(move)}, which made {made}."


def turn_spent(advice: str) -> Verdict:
    """What the learner's one turn did, and then `advice`."""
    return lambda game: f"{_turn(game)} {advice}"


def raid_allowed(game: Position) -> str:
    if game.state.leader == WHITE:
        return f"{_turn(game)} So White leads a raid."
    return f"{_turn(game)} White can still lead a raid, {route(raids_open(game.state, WHITE)[0])}."


def _most_coins(state: State) -> int:
    if is_raid_over(state):
        return state.standing(RED).coins
    best = max if state.decision.seat == RED else min
    return best(_most_coins(preview(state, move)) for move in telling_choices(state))


def _last_gain(state: State) -> str:
    decision = state.decision if state.stack else None
    if isinstance(decision, HouseAlly) and decision.seat == RED:
        return f"You chose {ALLIES[decision.ally]}."
    tile = state.territories[RED][-1]
    if isinstance(decision, Riot | ChooseAlly):
        return f"You took {tile}."
    return f"You took {tile}, which earns no ally."


def too_few_coins(advice: str) -> Verdict:
    """The learner's last choice in a raid, the most coins that it leaves, and then `advice`."""

    def verdict(game: Position) -> str:
        coins = counted(_most_coins(game.state), "coin")
        return f"{_last_gain(game.state)} This raid now leaves you with {coins}. {advice}"

    return verdict


def riot_missed(game: Position) -> str:
    mine, theirs = game.state.territories
    if not any(move.startswith("seize") for move in game.history):
        return "You took the rioter yourself, so White has no second one, and there is no riot."
    return f"You seized {mine[-1]}, but White keeps {max(theirs, key=lambda tile: tile.coins)}."


def white_wins(advice: str) -> Verdict:
    """The tile that White was left, what White then holds, and `advice`."""

    def verdict(game: Position) -> str:
        tile, coins = game.state.territories[WHITE][-1], game.state.standing(WHITE).coins
        return f"White gets {tile}, has {coins} coins, and wins. {advice}"

    return verdict


def port_not_next(game: Position) -> str:
    islands = enumerate(game.state.islands, 1)
    at = next(n for n, island in islands if any(tile.building == "port" for tile in island))
    return f"Island {game.state.marker + 1} is raided next, but the port is on island {at}."


# Drills: generated practice. The engine works out every answer.


def _troop(rng: random.Random, height: int) -> str:
    return "".join(rng.choices("rw", k=height))


def _boards(rng: random.Random, heights: Callable[[], list[int]]) -> Iterator[tuple[str, Position]]:
    """Random boards with Red to move, each with the square of its first troop."""
    while True:
        troops = [_troop(rng, height) for height in heights()]
        squares = rng.sample(SQUARES, len(troops))
        if max(map("".join(troops).count, "rw")) < 12:
            yield squares[0], position(" ".join(map(":".join, zip(squares, troops, strict=True))))


def _moves_from(game: Position, square: str) -> list[str]:
    return [move for move in game.legal_moves() if move.startswith(f"{square}-")]


def move_a_troop(height: int, rng: random.Random) -> Quiz:
    square, game = next(
        (square, game)
        for square, game in _boards(rng, lambda: [height, *rng.choices([1, 2], k=5)])
        if not raiding_moves(game.state.board, 0) and _moves_from(game, square)
    )
    reached = {move[3:5] for move in _moves_from(game, square)}
    others = [name for name in SQUARES if name != square and name not in reached]
    others.sort(key=lambda name: (not game.state.board[INDEX[name]], rng.random()))
    answer = rng.choice(sorted(reached))
    return Quiz(
        RULESET.name,
        question=f"Which of these squares can the troop on **{square}** move to?",
        choices=sorted([answer, *others[:2], others[-1]]),
        answer=answer,
        rule=rules.PATTERNS[height].id,
        wrong=f"{rules.PATTERNS[height]} {rules.ONTO_A_TROOP} {rules.NO_JUMPING}",
        done=f"It is {height} high, so it makes a {PATTERN_NAMES[height]} move.",
        position=game,
        focus="board",
    )


def lead_a_raid(rng: random.Random) -> Exercise:
    game = next(
        game
        for _, game in _boards(rng, lambda: rng.choices([1, 2, 3, 3, 4, 5], k=5))
        if raiding_moves(game.state.board, 0)
    )
    move = game.legal_moves()[0]
    return Exercise(
        game,
        task="You are Red. Lead a raid.",
        goal=lambda after: after.state.leader == 0,
        hint=f"Look at the troop on {SQUARES[MOVES[move].source]}.",
        solution=move,
        rule=rules.GOLDEN_RULE.id,
        focus="board",
    )


def _raids(rng: random.Random) -> Iterator[Position]:
    """The moment of each raid in random games."""
    while True:
        game = Game.new(RULESET, seed=rng.getrandbits(32))
        while not game.is_over:
            if isinstance(game.state.decision, Raid):
                yield game.copy()
            game.play(rng.choice(game.legal_moves()))


def count_prisoners(rng: random.Random) -> Quiz:
    game, after = next(
        (game, after)
        for game in _raids(rng)
        for after in [game.then(game.legal_moves()[0])]
        if min(game.state.camps) >= 4
    )
    taken = sum(after.state.lockups) - sum(game.state.lockups)
    first, second = (tile.prisoners for tile in game.state.islands[game.state.marker])
    return Quiz(
        RULESET.name,
        question="The next island is raided. How many prisoners do its two tiles cause?",
        choices=range(5),
        answer=taken,
        rule=rules.PRISONERS.id,
        done=f"The tiles show {first} and {second}, and only the difference counts.",
        position=game,
        focus="lands",
    )


def name_the_winner(rng: random.Random) -> Quiz:
    game = Game.new(RULESET, seed=rng.getrandbits(32))
    islands_left = rng.choice([0, 1, 2])
    while not game.is_over and (
        game.state.raiders or sum(map(bool, game.state.islands)) > islands_left
    ):
        game.play(rng.choice(game.legal_moves()))
    if game.state.leader is None or (game.is_over and not game.winners):
        return name_the_winner(rng)
    names = ["Red", "White"]
    return Quiz(
        RULESET.name,
        question=f"{names[game.state.leader]} led the raid that has just ended. Who has won?",
        choices=[*names, "Nobody yet"],
        answer=names[game.winners[0]] if game.winners else "Nobody yet",
        rule=rules.VICTORY.id,
        wrong=f"{rules.VICTORY} {rules.TRIPLE_BEATS_COINS} {rules.LEADER_WINS}",
        done=game.log(names=names)[-1] if game.winners else "Neither has three alike or 16 coins.",
        position=game,
        focus="lands",
    )


def _move_any_troop(rng: random.Random) -> Quiz:
    return move_a_troop(rng.choice([2, 4, 5]), rng)


DRILLS: dict[str, Generator] = {
    rules.GOLDEN_RULE.id: lead_a_raid,
    **{rule.id: partial(move_a_troop, height) for height, rule in rules.PATTERNS.items()},
    rules.NO_JUMPING.id: _move_any_troop,
    rules.ONTO_A_TROOP.id: _move_any_troop,
    rules.PRISONERS.id: count_prisoners,
    rules.VICTORY.id: name_the_winner,
}
