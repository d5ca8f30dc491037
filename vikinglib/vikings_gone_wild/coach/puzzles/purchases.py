"""Puzzles on spending for VP. Every basket that meets a mission is priced."""

from collections.abc import Iterator
from itertools import groupby

from vikinglib.coach.problems import Line
from vikinglib.engine.context import who
from vikinglib.engine.piles import without
from vikinglib.engine.steps import preview
from vikinglib.engine.text import counted, listed
from vikinglib.engine.view import View
from vikinglib.vikings_gone_wild.cards import FREE, Card
from vikinglib.vikings_gone_wild.coach.puzzles.baskets import (
    Basket,
    Item,
    advance,
    cheapest,
    keeping,
)
from vikinglib.vikings_gone_wild.coach.puzzles.solver import (
    Plan,
    Step,
    TurnProblem,
    open_turn,
    turned_up,
)
from vikinglib.vikings_gone_wild.combat import CANCEL, STRIKE, Muster, arsenal, strength
from vikinglib.vikings_gone_wild.goals import measure
from vikinglib.vikings_gone_wild.path import PATH
from vikinglib.vikings_gone_wild.resources import FULL, can_pay, loot, means, storable
from vikinglib.vikings_gone_wild.state import HALLS, State
from vikinglib.vikings_gone_wild.steps import END, Turn
from vikinglib.vikings_gone_wild.views import Facts
from vikinglib.vikings_gone_wild.village import DRACO, MOST_ALIKE, TOP_HALL_VP, limit, next_hall
from vikinglib.vikings_gone_wild.vocabulary import RESOURCE_NAMES, RESOURCES

_PURCHASES = ("buy", "build", "upgrade")
_ANY_NUMBER = 99
_MOST_FUNDS = 13
_LEAST_VP = 2
_MOST_RIGHT = 0.5
"""A position is dull if more of its purchases than this are right."""


def full_containers(state: State, seat: int) -> int:
    return sum(storable(state, seat, r) // FULL for r in RESOURCES)


class WinningPurchase(TurnProblem):
    focus = "hand village missions piles buildings path"

    def __init__(self, start: State) -> None:
        super().__init__(start)
        self.task = (
            f"You are {who(self.seat)}. Earn the most VP in this turn from a mission, "
            f"Town Hall {len(HALLS)} ({TOP_HALL_VP} VP) and containers that will store {FULL} "
            "(1 VP each). Use no card that is face down now."
        )
        self._clan = start.clans[self.seat]

    def _missions(self, line: Line) -> tuple[str, ...]:
        """Those of the start that have not been swapped away."""
        held = self._clan.missions
        for verb, _, card in (move.partition(" ") for move in line):
            held = without(held, card) if verb == "swap" and card in held else held
        return held

    def _used_unknown(self, line: Line) -> bool:
        """Whether the last move took a card that was face down. It ends the count."""
        verb, _, subject = line[-1].partition(" ") if line else ("", "", "")
        if verb == "buy-path":
            return int(subject) <= turned_up(line[:-1])
        return verb == "complete" and subject not in self._missions(line)

    def _sources(self, state: State, line: Line) -> tuple[int, int]:
        """The VP so far from a mission, and from the town hall."""
        done = state.clans[self.seat].completed[len(self._clan.completed) :]
        is_raised = self._clan.hall_level < state.clans[self.seat].hall_level == len(HALLS)
        return sum(state.cards[card].vp for card in done), TOP_HALL_VP * is_raised

    def result(self, state: State, line: Line) -> int:
        if self._used_unknown(line):
            return 0
        return sum(self._sources(state, line)) + full_containers(state, self.seat)

    def is_closed(self, state: State, line: Line) -> bool:
        return END in line or self._used_unknown(line)

    def plan(self, state: State, line: Line) -> Plan:
        state = preview(state, CANCEL) if isinstance(state.decision, Muster) else state
        plans = (
            Plan(worth, (*first, *map(Step, moves)))
            for first, ready in self._preparations(state, line)
            for worth, moves in self._shopping(ready, line)
        )
        best = max(plans, key=lambda plan: (plan.worth, -len(plan.steps)))
        return Plan(sum(self._sources(state, line)) + best.worth, best.steps)

    def _preparations(self, state: State, line: Line) -> Iterator[tuple[tuple[Step, ...], State]]:
        """Returning a building and beating Draco lose nothing by coming before the purchases."""
        clan, seat = state.clans[self.seat], self.seat
        starts: list[tuple[tuple[Step, ...], State]] = [((), state)]
        removable = state.variant.actions["demolish"].allowed(state, seat, FREE)
        for address in removable if self._needs_room(state, line) else ():
            stock = clan.village[clan.addresses().index(address)].stock
            moves = [f"spend {address}"] * stock + [f"demolish {address}"]
            starts.append((tuple(map(Step, moves)), preview(state, *moves)))
        army = arsenal(state, seat)
        is_armed = strength(state.cards, army) and DRACO not in clan.deeds
        for steps, start in starts:
            yield steps, start
            for resource, name in enumerate(RESOURCE_NAMES) if is_armed else ():
                looted = start.copy()
                loot(looted, seat, resource, 1)
                looted.clans[seat].note("send-strength", strength(state.cards, army))
                yield (*steps, Step(f"attack {DRACO}", army), Step(f"take {name}")), looted

    def _goals(self, state: State, line: Line) -> list[Card]:
        is_done = "complete" in state.clans[self.seat].deeds
        return [] if is_done else [state.cards[card] for card in self._missions(line)]

    def _needs_room(self, state: State, line: Line) -> bool:
        """Whether one more plot and copy might open a cheaper basket that is affordable."""
        room, (beer, gold) = self._room(state), means(state, self.seat)
        hall = next_hall(state, self.seat)
        for goal in self._goals(state, line):
            word, amount = goal.goal
            items = self._items(state, line, word)
            freed = tuple(item._replace(copies=item.copies + item.plots) for item in items)
            lacking = amount - measure(state, self.seat, word)
            for missing in {lacking, lacking - advance(hall, word)}:
                known = {basket.price for basket in cheapest(items, missing, room)}
                prices = {basket.price for basket in cheapest(freed, missing, room + 1)} - known
                if any(can_pay(price, (beer + 1, gold + 1)) for price in prices):  # with Draco's
                    return True
        return False

    def _room(self, state: State) -> int:
        most = limit(state.clans[self.seat])
        return most - state.built(self.seat) if most else _ANY_NUMBER

    def _items(self, state: State, line: Line, word: str) -> tuple[Item, ...]:
        """What is for sale towards a goal. The path comes left first, so that no card slides."""
        village, unknown = [b.card for b in state.clans[self.seat].village], turned_up(line)
        items = []
        for name, left in state.supply.items():
            if step := advance(card := state.cards[name], word):
                if card.kind == "building":
                    copies = min(left, MOST_ALIKE - village.count(name))
                    items.append(Item(f"build {name}", card.cost, step, 1, copies))
                else:
                    items.append(Item(f"buy {name}", card.cost, step, 0, left))
        for place, card in enumerate(map(state.cards.__getitem__, state.rows[PATH])):
            if place >= unknown and card.kind != "undead" and (step := advance(card, word)):
                items.append(Item(f"buy-path {place + 1}", card.cost, step, 0, 1))
        return tuple(items)

    def _options(self, state: State, line: Line) -> Iterator[tuple[int, Line, Basket]]:
        """VP, what to do before paying, and a basket: for each mission or none, and town hall."""
        seat, hall = self.seat, next_hall(state, self.seat)
        halls = [(0, Basket())]
        if state.variant.actions["upgrade"].allowed(state, seat, means(state, seat)):
            halls.append((TOP_HALL_VP * (hall.id == HALLS[-1]), Basket(hall.cost, ("upgrade",))))
        for prize, paid in halls:
            yield prize, (), paid
            for mission in self._goals(state, line):
                (word, amount), claim = mission.goal, (f"complete {mission.id}",)
                if (missing := amount - measure(state, seat, word)) <= 0:
                    yield prize + mission.vp, claim, paid
                    continue
                missing -= advance(hall, word) * len(paid.moves)
                for basket in cheapest(self._items(state, line, word), missing, self._room(state)):
                    yield prize + mission.vp, (), paid.then(basket).then(Basket(moves=claim))

    def _shopping(self, state: State, line: Line) -> Iterator[tuple[int, Line]]:
        funds = means(state, self.seat)
        beer, gold = (storable(state, self.seat, r) // FULL for r in RESOURCES)
        for vp, first, basket in self._options(state, line):
            if kept := keeping(basket.price, funds, (beer, gold)):
                yield vp + kept[0], (*first, *kept[1], *basket.moves)

    def explain(self, state: State, line: Line) -> str:
        best = self.plan(self.start, ())
        if self._used_unknown(line):
            result = "That card was face down at the start, so this line does not count."
        else:
            (mission, hall), full = self._sources(state, line), full_containers(state, self.seat)
            sources = {"a mission": mission, "the town hall": hall, "full containers": full}
            parts = [f"{vp} VP from {source}" for source, vp in sources.items() if vp]
            total = f"{self.result(state, line)} in all: " * (len(parts) > 1)
            result = f"That earns {total}{listed(parts) or '0 VP'}."
        if self.result(state, line) == best.worth:
            return f"{result} No other way to spend earns more."
        return f"{result} You could earn {best.worth}: {self._told(best)}."

    def _told(self, plan: Plan) -> str:
        state, told = self.start, list[str]()
        for move, squad in plan.steps:
            verb, _, subject = move.partition(" ")
            if verb == "take":
                told[-1] = f"beat Draco for a {subject}"
            else:
                words = state.variant.actions[verb].describe(state, self.seat, subject)
                told.append(words[0].lower() + words[1:].replace("this ", "a "))
            state = preview(
                state, move, *(f"send {card}" for card in squad), *[STRIKE] * bool(squad)
            )
            if not isinstance(state.decision, Turn) and not squad:
                state = preview(state, state.decision.moves(state)[0])
        if full := full_containers(state, self.seat):
            told.append(f"keep {counted(full, 'container')} full")
        runs = ((words, len(list(run))) for words, run in groupby(told))
        return listed(f"{words} {n} times" if n > 1 else words for words, n in runs)


def pose_purchase(view: View[Facts]) -> WinningPurchase | None:
    """Only Draco can be attacked, and another turn follows, so nothing else can earn or move VP."""
    turns = sum(isinstance(step, Turn) for step in view.steps)
    if turns < 2 or not (state := open_turn(view)):
        return None
    seat, clan = state.decision.seat, state.clans[state.decision.seat]
    hand = [state.cards[card] for card in clan.hand]
    is_plain = not any(card.effect and not any(card.worth) for card in hand)
    if (
        not is_plain
        or strength(state.cards, clan.hand) > 1
        or {"complete", "damage"} & {*clan.deeds}
    ):
        return None
    if sum(means(state, seat)) > _MOST_FUNDS:
        return None
    problem = WinningPurchase(state)
    best = problem.plan(state, ())
    actions = [move for move, _ in best.steps if not move.startswith(("complete", "take", "spend"))]
    if best.worth - full_containers(state, seat) < _LEAST_VP or len(actions) < 2:
        return None
    # Full villages are so common that most answers would otherwise begin by returning a building.
    if state.round % 4 and any(move.startswith("demolish") for move in actions):
        return None
    worths = problem.worths(state, ())
    right = [worth == best.worth for move, worth in worths.items() if move.startswith(_PURCHASES)]
    return problem if right and sum(right) / len(right) <= _MOST_RIGHT else None
