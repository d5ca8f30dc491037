"""Set-up, the order of a round, and the end of the game."""

from collections.abc import Sequence
from dataclasses import dataclass

from vikinglib.engine.context import Context, who
from vikinglib.engine.ruleset import Setup
from vikinglib.engine.steps import Step, clockwise
from vikinglib.engine.text import counted, listed
from vikinglib.mimirs_challenge import scoring
from vikinglib.mimirs_challenge.actions import Reveal
from vikinglib.mimirs_challenge.components import ELITES, RAVEN, RING_SIZES, ROUNDS, components
from vikinglib.mimirs_challenge.placement import Placing, placing
from vikinglib.mimirs_challenge.scoring import MATERIALS
from vikinglib.mimirs_challenge.sharing import NewCard, Share, draw_unseen
from vikinglib.mimirs_challenge.state import OVER, PLACEMENT, Setting, State

BY_LOT = "by-lot"
_TIE_BREAKS = (
    "",
    ", on a tie-break: the most treasures",
    ", on a tie-break: the most Vikings left in the realms",
)


def bare_table(setup: Setup, realms: Sequence[str], left_out: str) -> State:
    """The first of `realms` in a ring, with nothing dealt and nothing shuffled."""
    parts, players = components(setup.pack), setup.players
    ring = tuple(realms[: RING_SIZES[players]])
    is_easier = setup.options["difficulty"] == "easier"
    army = parts.vikings + tuple(kind for kind in ELITES if not (is_easier and kind == RAVEN))
    essences = tuple(parts.essences[realm] for realm in ring) if setup.options["essences"] else ()
    renamed = tuple((realm, name) for realm in ring if (name := setup.pack.name(realm, "")))
    return State(
        Setting(ring, essences, army, is_easier, left_out, renamed),
        order=tuple(range(players)),
        start=ring[0],
        treasures=dict.fromkeys(ring, ()),
        armies=dict.fromkeys(ring, ()),
        reserves=[army] * players,
        loot=[()] * players,
        hands=[()] * players,
        deck=tuple(parts.cards_without(left_out)),
        stacks=tuple(tuple(t for t in stack if t.material != left_out) for stack in parts.stacks),
    )


def _left_out(setup: Setup, context: Context) -> str:
    if (chosen := setup.options["left_out"]) != BY_LOT:
        return str(chosen)
    return MATERIALS[context.roll(1, len(MATERIALS))[0] - 1] if setup.players < 4 else ""


def set_up(setup: Setup, context: Context) -> State:
    left_out = _left_out(setup, context)
    state = bare_table(setup, context.shuffled(list(components(setup.pack).essences)), left_out)
    state.deck = tuple(context.shuffled(state.deck))
    order = context.shuffled(state.order)
    state.order = clockwise(order[0], setup.players) if state.setting.is_easier else tuple(order)
    context.say(
        f"The realms were laid in a ring: {listed(map(state.setting.name, state.setting.ring))}."
    )
    if left_out:
        context.say(f"All {left_out} treasures, and the artifacts that need them, were left out.")
    for seat in state.order:
        draw_unseen(state, seat, context)
    state.push(BeginRound())
    return state


@dataclass(frozen=True)
class BeginRound(Step[State]):
    def run(self, state: State, context: Context) -> None:
        state.round, state.phase, state.news = state.round + 1, PLACEMENT, ()
        context.say(f"Round {state.round} began, in the order {listed(map(who, state.order))}.")
        stack, state.stacks = context.shuffled(state.stacks[0]), state.stacks[1:]
        for realm, count in treasures_due(state).items():
            state.treasures[realm] += tuple(stack.pop() for _ in range(count))
        state.boxed += tuple(stack)
        if not state.setting.is_easier:
            state.row = state.draw(len(state.order))
            context.say(f"The row of artifacts was {listed(card.name for card in state.row)}.")
        state.push(*placing_turns(state, state.setting.turns(state.round)), *AFTER_PLACING)


def treasures_due(state: State) -> dict[str, int]:
    """How many each realm is dealt in this round."""
    realms = state.setting.clockwise_from(state.start)
    return {realm: 1 + number % 2 for number, realm in enumerate(realms)}


def placing_turns(state: State, turns: Sequence[int]) -> list[Placing]:
    return [placing(seat, count) for count in turns for seat in state.order]


@dataclass(frozen=True)
class NewCards(Step[State]):
    def run(self, state: State, context: Context) -> None:
        state.push(*map(NewCard, state.order))


@dataclass(frozen=True)
class EndRound(Step[State]):
    def run(self, state: State, context: Context) -> None:
        if state.round == ROUNDS:
            _score(state, context)
            return
        state.start = state.setting.neighbours(state.start)[1]
        if state.setting.is_easier:
            state.order = (*state.order[1:], state.order[0])
        state.push(BeginRound())


AFTER_PLACING = (Reveal(), Share(), NewCards(), EndRound())


def _score(state: State, context: Context) -> None:
    state.phase, state.news = OVER, ()
    state.known = frozenset(card.id for hand in state.hands for card in hand)
    totals = []
    for seat, (loot, hand) in enumerate(zip(state.loot, state.hands, strict=True)):
        stock = scoring.stock_of(treasure.material for treasure in loot)
        made = scoring.best_plan(stock, [card.artifact for card in hand]).points
        found = sum(treasure.points for treasure in loot)
        totals.append(found + made)
        parts = f"{found} for treasures and {made} for artifacts"
        context.say(f"{who(seat)} scored {counted(found + made, 'point')}: {parts}.")
    vikings = [state.vikings_left(seat) for seat in range(len(totals))]
    winners, step, _ = scoring.winners(totals, [len(loot) for loot in state.loot], vikings)
    names, points = listed(map(who, winners)), counted(totals[winners[0]], "point")
    if step is None:
        context.say(f"{names} shared the win with {points}, level on treasures and Vikings too.")
    else:
        context.say(f"{names} won with {points}{_TIE_BREAKS[step]}.")
    state.finish(winners)
