"""Puzzles about odds. Each is judged before the cups are lifted, and then lifts them."""

from fractions import Fraction

from vikinglib.coach.problems import Line, Problem, Worth
from vikinglib.engine.context import who
from vikinglib.engine.text import percent
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import odds
from vikinglib.spoils_of_war.bidding import CHALLENGE, Bet, Turn
from vikinglib.spoils_of_war.coach import phrases
from vikinglib.spoils_of_war.coach.puzzles import sparring
from vikinglib.spoils_of_war.dice import FACES, Bid, dice_of, read_bid
from vikinglib.spoils_of_war.state import CHALLENGER, DECLARER, LEAST_BET, SIDES, State, Wager
from vikinglib.spoils_of_war.steps import picking_order
from vikinglib.spoils_of_war.views import Facts

_CLEAR_GAP = Fraction(1, 10)
_OBVIOUS = Fraction(17, 20)
_ONE_IN = 7
"""Most challenged bids are too high. Keeping one of so many makes either side as often right."""
_RICH_ROUNDS = 5
"""Until this round is over, nobody can have lost too much to make a habitual bet."""


class OddsProblem(Problem[State]):
    """One move, whose worth follows from the solver's own dice."""

    focus = "cups lifted"

    def __init__(self, view: View[Facts], worths: dict[str, Worth]) -> None:
        assert view.seat is not None
        self.seat, self.facts, self._worths = view.seat, view.facts, worths
        self.best = max(worths, key=worths.__getitem__)

    def outcome(self, state: State, line: Line) -> Worth | None:
        return self._worths[line[0]] if line else None

    def worths(self, state: State, line: Line) -> dict[str, Worth]:
        return self._worths

    def encore(self, state: State, line: Line) -> str | None:
        question = state.decision
        if isinstance(question, Bet):
            return sparring.bet_move(state, question.seat)
        return CHALLENGE if isinstance(question, Turn) else None

    def luck(self, state: State, chance: Worth, is_likeliest: bool) -> str:
        """What this one roll did, once the cups are up. `chance` is that of the solver's side."""
        showdown = state.showdown
        if not (showdown and state.round_winners):
            return ""
        found = f" This time the cups hid {dice_of(showdown.found, showdown.bid.face)}"
        if self.seat in showdown.winners:
            return f"{found}, so you won{', by luck' * (2 * chance < 1)}."
        if not is_likeliest:
            return f"{found}, so you lost."
        return (
            f"{found}, so you lost. Even the likeliest choice loses {percent(1 - chance)} "
            "of the time here."
        )


class SafestCall(OddsProblem):
    task = (
        "By your dice alone, which call is most often right: a challenge, or a raise that is "
        "challenged at once? About one hidden die in six shows each face."
    )

    def _described(self, move: str) -> str:
        chance, bid = percent(self._worths[move]), read_bid(move)
        if bid:
            return f"a bid of {bid} holds {chance} of the time ({phrases.need(self.facts, bid)})"
        assert self.facts.bid
        return (
            f"a challenge is right {chance} of the time (for the bid, "
            f"{phrases.need(self.facts, self.facts.bid)})"
        )

    def explain(self, state: State, line: Line) -> str:
        worths, move = self._worths, line[0]
        is_best = worths[move] == worths[self.best]
        text = self._described(move)
        if is_best:
            rest = max(
                (each for each in worths if worths[each] < worths[move]), key=worths.__getitem__
            )
            other = (
                f"The next best, {read_bid(rest) or 'a challenge'}, has {percent(worths[rest])}."
            )
        else:
            other = f"But {self._described(self.best)}."
        return f"{text[0].upper()}{text[1:]}. {other}{self.luck(state, worths[move], is_best)}"


def safest_call(view: View[Facts]) -> Problem[State] | None:
    facts, bid = view.facts, view.facts.bid
    if not (isinstance(view.decision, Turn) and bid and len(view.moves) > len(FACES)):
        return None
    ways = {face: odds.table_ways(facts, face) for face in FACES}

    def worth(move: str) -> Fraction:
        called = read_bid(move) or bid
        holds = odds.tail(ways[called.face], called.quantity)
        return 1 - holds if move == CHALLENGE else holds

    doubt, safest = worth(CHALLENGE), max(map(worth, view.moves[: len(FACES)]))
    # Dull: a close or a glaring choice, or one that the smallest raise or one more die gets right.
    lazy = (view.moves[0], Bid(bid.quantity + 1, bid.face).move)
    if abs(doubt - safest) < _CLEAR_GAP or max(doubt, safest) > _OBVIOUS:
        return None
    if max(map(worth, lazy)) == max(doubt, safest):
        return None
    return SafestCall(view, {move: worth(move) for move in view.moves})


class ShrewdBet(OddsProblem):
    """The wrong side is worth 0, a stake that picks too late 1, and the rest more if smaller."""

    def __init__(self, view: View[Facts], side: str, chance: Fraction, goal: int) -> None:
        assert view.seat is not None
        facts, seat = view.facts, view.seat
        self._side, self._chance, self._goal = side, chance, goal
        self._bets = [Wager(*sparring.habitual_bet(facts, each)) for each in range(view.players)]
        self.seat, self.facts = seat, facts
        super().__init__(view, {move: self._worth(move) for move in view.moves})
        told = []
        for each in SIDES:
            backers = [by for by in facts.rivals(seat) if self._bets[by].side == each]
            stakes = ", ".join(f"{who(by)} ({self._bets[by].gold})" for by in backers)
            told.append(f"the {each.title()}: {stakes}")
        prize = "pick second" if goal else "be Chief"
        self.task = (
            f"Bets on {'. On '.join(told)}. "
            f"Back the side that your dice favour, with just enough to {prize}."
        )

    def order(self, stake: int) -> tuple[int, ...]:
        """The picking order if the likelier side wins."""
        bets = self._bets.copy()
        bets[self.seat] = Wager(self._side, stake)
        return picking_order(bets, self._side, self._champion)

    @property
    def _champion(self) -> int:
        return next(
            seat for seat in range(self.facts.players) if self.facts.tied_side(seat) == self._side
        )

    def _worth(self, move: str) -> Worth:
        _, side, gold = move.split()
        if side != self._side:
            return 0
        return 1 + Fraction(self.order(int(gold)).index(self.seat) <= self._goal, int(gold))

    def explain(self, state: State, line: Line) -> str:
        bid, (_, side, gold), least = self.facts.bid, line[0].split(), int(self.best.split()[2])
        assert bid
        text = (
            f"For {bid}, {phrases.need(self.facts, bid)}: the {self._side.title()}'s side wins "
            f"{percent(self._chance)} of the time."
        )
        if side != self._side:
            text += " You backed the other."
        elif int(gold) != least:
            place = phrases.ordinal(self.order(int(gold)).index(self.seat))
            waste = ", but risk more than you need" * (int(gold) > least)
            text += f" With {gold} gold you would pick {place}{waste}."
        is_likelier = side == self._side
        luck = self.luck(state, self._chance if is_likelier else 1 - self._chance, is_likelier)
        return f"{text} {self._why(least)}{luck}"

    def _why(self, least: int) -> str:
        order = self.order(least)
        start = order[0] if self._goal else self._champion
        rival = self.order(least - 1)[self._goal]
        title = "new Chief" if self._goal else self._side.title()
        rule = f"ties go clockwise from {who(start)}, the {title}"
        if self._bets[rival].gold == least:
            return (
                f"The right stake is {least}: that ties with {who(rival)}, and {rule}, "
                "so you go ahead."
            )
        return (
            f"The right stake is {least}: {who(rival)} would win a tie at {least - 1}, as {rule}."
        )


def shrewd_bet(view: View[Facts]) -> Problem[State] | None:
    facts, seat = view.facts, view.seat
    if not isinstance(view.decision, Bet) or seat is None or facts.tied_side(seat):
        return None
    assert facts.bid
    holds = odds.chance(facts, facts.bid)
    side, chance = (DECLARER, holds) if 2 * holds > 1 else (CHALLENGER, 1 - holds)
    if facts.round > _RICH_ROUNDS or not Fraction(1, 2) + _CLEAR_GAP <= chance <= _OBVIOUS:
        return None
    if side == CHALLENGER and sparring.whim(facts, seat) % _ONE_IN:
        return None
    bets = [sparring.habitual_bet(facts, rival) for rival in facts.rivals(seat)]
    stakes = sorted((stake for backed, stake in bets if backed == side), reverse=True)
    goal = facts.round % 2
    # Dull: no rival to beat. And a tie for Chief would muddle a question about second place.
    if len(stakes) < 2 or stakes[goal] == LEAST_BET or (goal and stakes[0] <= stakes[1] + 1):
        return None
    return ShrewdBet(view, side, chance, goal)
