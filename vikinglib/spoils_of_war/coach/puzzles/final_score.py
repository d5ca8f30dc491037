"""Puzzles about the final score: the last picks, and the last chance for artifacts."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from vikinglib.coach.problems import Line, Problem, Worth
from vikinglib.engine.context import who
from vikinglib.engine.piles import without
from vikinglib.engine.steps import PASS, preview
from vikinglib.engine.text import listed
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import components, scoring, timing
from vikinglib.spoils_of_war.cards import NOT_YET, Card
from vikinglib.spoils_of_war.coach import phrases
from vikinglib.spoils_of_war.coach.puzzles.sparring import APPLE, SAVED
from vikinglib.spoils_of_war.reactions import MayUse
from vikinglib.spoils_of_war.state import Layout, State
from vikinglib.spoils_of_war.steps import Pick
from vikinglib.spoils_of_war.timing import Moment
from vikinglib.spoils_of_war.views import Facts

Cards = tuple[Card, ...]
_BONUSES = (
    f"Bonuses: {scoring.PARTIAL_SET} for three different items of a type, "
    f"{scoring.COMPLETE_SET} for all four, {scoring.HOARD} for one of each of the five types."
)


def _total(cards: Sequence[Card]) -> int:
    return scoring.worth(0, [card.treasure for card in cards])


class BestHaul(Problem[State]):
    focus = "own sums"

    def __init__(self, facts: Facts, pick: Pick) -> None:
        self.seat, self._share, self._stash = pick.seat, pick.share, facts.stashes[pick.seat]
        self.best = max(combinations(facts.spoils, pick.share), key=self.gain)
        self.task = f"Take the {pick.share} cards that add most to your final total. {_BONUSES}"

    def gain(self, cards: Cards) -> int:
        return _total(self._stash + cards) - _total(self._stash)

    def _taken(self, state: State) -> Cards:
        return state.stashes[self.seat][len(self._stash) :]

    def outcome(self, state: State, line: Line) -> Worth | None:
        return self.gain(self._taken(state)) if len(line) >= self._share else None

    def worths(self, state: State, line: Line) -> dict[str, Worth]:
        pick, taken = state.decision, self._taken(state)
        assert isinstance(pick, Pick)
        hauls = combinations(state.spoils, self._share - len(taken))
        gains = {haul: self.gain(taken + haul) for haul in hauls}
        return {
            move: max(gain for haul, gain in gains.items() if card in haul)
            for move, card in pick.options(state).items()
        }

    def _described(self, cards: Cards) -> str:
        return (
            f"{listed(card.face.name for card in cards)} add {phrases.sum_of(self._stash, cards)}"
        )

    def explain(self, state: State, line: Line) -> str:
        taken = self._taken(state)
        if self.gain(taken) == self.gain(self.best):
            return f"{self._described(taken)}. No {self._share} cards on the table add more."
        return f"{self._described(taken)}. But {self._described(self.best)}."

    def greedy_gain(self, table: Cards, taken: Cards = ()) -> int:
        """What comes of always taking the card that adds most by itself, with ties going well."""
        if len(taken) == self._share:
            return self.gain(taken)
        gains = {card: self.gain((*taken, card)) for card in table}
        tempting = [card for card in table if gains[card] == max(gains.values())]
        return max(self.greedy_gain(without(table, card), (*taken, card)) for card in tempting)


def best_haul(view: View[Facts]) -> Problem[State] | None:
    facts, pick = view.facts, view.decision
    if not (isinstance(pick, Pick) and facts.round == components.ROUNDS and not pick.taken):
        return None
    if len(facts.spoils) <= pick.share:
        return None
    problem = BestHaul(facts, pick)
    return problem if problem.greedy_gain(facts.spoils) < problem.gain(problem.best) else None


def _unused(stash: Cards, name: str) -> Card | None:
    return next((card for card in stash if card.face.name == name and not card.is_up), None)


def _endings(layout: Layout, seat: int) -> Iterator[tuple[int, Card | None, str]]:
    """Each total that a seat can finish with: the card that it takes, and the item it names."""
    stash = layout.stashes[seat]
    swaps: dict[Card | None, Cards] = {None: stash}
    if apple := _unused(stash, APPLE):
        rest = without(stash, apple)
        swaps |= {card: (*rest, card) for owner, card in layout.owned() if owner != seat}
    for loot, cards in swaps.items():
        items, bonus = tuple[str, ...](), 0
        if _unused(stash, scoring.LOKIS_GOLD):
            items, bonus = scoring.best_declarations(card.treasure for card in cards)
        yield _total(cards) + bonus, loot, items[0] if bonus else ""


class LastChance(Problem[State]):
    focus = "stashes sums"
    task = (
        "Use your artifacts now, without passing first, to raise your total most. "
        f"Nobody else will use any. {_BONUSES}"
    )

    def __init__(self, facts: Facts, seat: int) -> None:
        self.seat, self._facts = seat, facts
        self.total, self.loot, self._item = max(_endings(facts, seat), key=lambda end: end[0])

    def outcome(self, state: State, line: Line) -> Worth | None:
        is_open = state.stack and not any(card.used == NOT_YET for _, card in state.owned())
        return None if is_open else _total(state.stashes[self.seat])

    def worths(self, state: State, line: Line) -> Mapping[str, Worth]:
        if state.decision.seat == self.seat:
            return super().worths(state, line)
        return {PASS: self.worth(preview(state, PASS), (*line, PASS))}

    def worth(self, state: State, line: Line) -> Worth:
        """Whenever the solver is offered its artifacts, the rest is a sum and not a search."""
        if state.stack and isinstance(state.decision, MayUse) and state.decision.seat == self.seat:
            return max(total for total, _, _ in _endings(state, self.seat))
        return super().worth(state, line)

    def explain(self, state: State, line: Line) -> str:
        stash, before = state.stashes[self.seat], self._facts.stashes[self.seat]
        made = phrases.new_bonuses(phrases.items_of(before), phrases.items_of(stash))
        text = f"Your cards and bonuses went from {_total(before)} to {_total(stash)} gold"
        if _total(stash) == _total(before):
            text = f"Your cards and bonuses stayed at {_total(stash)} gold"
        text += f", with {made}." if made else "."
        if _total(stash) == self.total:
            return f"{text} No other use of your artifacts gives more."
        assert self.loot
        owner = who(self._facts.find(self.loot.number)[0])
        naming = f", and naming Loki's Gold as {self._item}," * bool(self._item)
        return (
            f"{text} Swapping the Apple for {owner}'s {self.loot.face.name} "
            f"({self.loot.face.gold} gold){naming} makes {self.total}."
        )


def last_chance(view: View[Facts]) -> Problem[State] | None:
    facts, question = view.facts, view.decision
    if not (isinstance(question, MayUse) and question.when is Moment.END):
        return None
    seat = question.seat
    at_any_time = {
        card.face.name
        for card in facts.artifacts[seat]
        if not card.is_up and timing.TIMINGS[card.face.name].moment is None
    }
    others = [card for owner, card in facts.owned() if owner != seat]
    # A face-down card of a rival's could be anything, so the answer would be a guess.
    if APPLE not in at_any_time or at_any_time - set(SAVED) or not all(c.is_up for c in others):
        return None
    problem = LastChance(facts, seat)
    dearest = max(card.face.gold for card in others)
    # Dull: keeping the Apple is right, or so is grabbing one of the dearest cards.
    for total, loot, _ in _endings(facts, seat):
        if total == problem.total and (loot is None or loot.face.gold == dearest):
            return None
    return problem
