"""Hand-made positions, for lessons, tests and the short scenario."""

import re
from collections.abc import Sequence

from vikinglib.engine.arguments import checked
from vikinglib.engine.context import Context
from vikinglib.engine.errors import InputError
from vikinglib.engine.piles import without
from vikinglib.engine.ruleset import Setup
from vikinglib.engine.text import listed, lookup, shown, whole_number
from vikinglib.mimirs_challenge.components import KINDS, ROUNDS, SINGLE, Card, Treasure, components
from vikinglib.mimirs_challenge.scoring import MATERIALS
from vikinglib.mimirs_challenge.sharing import draw_unseen
from vikinglib.mimirs_challenge.state import ACTION, DRAFT, OVER, PLACEMENT, SHARING, Piece, State
from vikinglib.mimirs_challenge.steps import AFTER_PLACING, bare_table, placing_turns

COLOURS = ("red", "white", "blue", "green")
_STEPS_DONE = {PLACEMENT: 0, ACTION: 0, SHARING: 1, DRAFT: 2, OVER: 3}
_SHORT_KINDS = {"1": "single", "2": "double"}
_SCENARIO_VIKINGS = 2


@checked
def lay_out(
    setup: Setup,
    phase: str = PLACEMENT,
    *,
    round: int = 1,
    order: str = "",
    ring: str = "",
    start: str = "",
    turns: Sequence[int] | None = None,
    hands: Sequence[str] = (),
    loot: Sequence[str] = (),
    row: str = "",
    **realms: str,
) -> State:
    """A table at the start of `phase`: "placement", "action", "sharing", "draft" or "over".

    A realm is like `midgard="wood-4 red:1,2 white:wyrm?"`: a treasure, Red's single and double
    Vikings, and White's face-down Wyrm. `ring` names its first realms, clockwise, and the rest
    follow in the pack's order, from Midgard. The `start` marker is on the first, unless given.
    `hands` and `loot` have a string for each seat, `order` lists colours, and
    `turns` says how many pieces are still to be placed in each turn.
    """
    phase = lookup(phase, _STEPS_DONE, "phase")
    every = components(setup.pack).essences
    first = [lookup(name, every, "realm") for name in ring.split()]
    state = bare_table(setup, list(dict.fromkeys([*first, *every])), "")
    state.round = ROUNDS if phase == OVER else whole_number(round, 1, ROUNDS)
    state.stacks = state.stacks[state.round :]
    for name in (*first, start, *realms):
        if name in every and name not in state.setting.ring:
            laid = listed(state.setting.ring)
            raise InputError(f"With {setup.players} players the realms are {laid}, not {name}.")
    state.start = lookup(start or state.start, state.setting.ring, "realm")
    colours = COLOURS[: setup.players]
    if order:
        state.order = tuple(colours.index(lookup(c, colours, "colour")) for c in order.split())
    if sorted(state.order) != list(range(setup.players)) or max(len(hands), len(loot)) > len(
        colours
    ):
        raise InputError(f"The order, hands and loot are for {setup.players} players, once each.")
    for name, contents in realms.items():
        _fill(state, lookup(name, state.setting.ring, "realm"), contents, phase == PLACEMENT)
    for seat, names in enumerate(hands):
        state.hands[seat] = _cards(state, names)
    for seat, treasures in enumerate(loot):
        state.loot[seat] = tuple(map(_treasure, treasures.split()))
    if phase != OVER and not state.setting.is_easier:
        state.row = _cards(state, row)
        state.row += state.draw(max(0, setup.players - len(state.row)))
    if turns is None:
        turns = state.setting.turns(state.round)
    placing = placing_turns(state, turns) if phase == PLACEMENT else []
    state.push(*placing, *AFTER_PLACING[_STEPS_DONE[phase] :])
    return state


def _fill(state: State, realm: str, contents: str, may_hide: bool) -> None:
    colours = COLOURS[: len(state.order)]
    for entry in contents.split():
        colour, _, pieces = entry.partition(":")
        if not pieces:
            state.treasures[realm] += (_treasure(entry),)
            continue
        seat = colours.index(lookup(colour, colours, "colour"))
        for text in pieces.split(","):
            face = text.removesuffix("?")
            kind = lookup(_SHORT_KINDS.get(face, face), KINDS, "piece")
            if kind not in state.reserves[seat]:
                name = state.setting.name(realm)
                raise InputError(f"{colour.title()}'s army has no {kind} left for {name}.")
            state.reserves[seat] = without(state.reserves[seat], kind)
            state.armies[realm] += (Piece(seat, kind, may_hide and face != text),)


def _treasure(text: str) -> Treasure:
    if not (match := re.fullmatch(r"(\w+)-([0-9]{1,2})", text)):
        raise InputError(
            f'Write a treasure as "wood-4" and pieces as "red:1,2", not {shown(text)}.'
        )
    return Treasure(lookup(match[1], MATERIALS, "material"), int(match[2]))


def _cards(state: State, names: str) -> tuple[Card, ...]:
    cards = []
    for name in names.split():
        free = {card.id: card for card in state.deck}
        cards.append(free[lookup(name, free, "free artifact")])
        state.deck = without(state.deck, cards[-1])
    return tuple(cards)


def skip_to_last_round(state: State, context: Context) -> None:
    """Deal everyone a like share of what two rounds might have left them."""
    context.say("This is the last round only. Everyone was dealt treasures and Vikings.")
    earlier = context.shuffled([treasure for stack in state.stacks[:-1] for treasure in stack])
    earlier.sort(key=lambda treasure: -treasure.points)
    players, sixth = len(state.order), len(earlier) // 6
    realms = iter(context.shuffled(state.setting.ring))
    state.boxed = tuple(earlier)
    for seat in range(players):
        state.loot[seat] = tuple(earlier[sixth * rank + seat] for rank in (0, 2, 3, 4))
        for treasure in state.loot[seat]:
            state.boxed = without(state.boxed, treasure)
        for _ in range(_SCENARIO_VIKINGS):
            state.reserves[seat] = without(state.reserves[seat], SINGLE)
            state.armies[next(realms)] += (Piece(seat, SINGLE),)
        for _ in range(ROUNDS - 1):
            draw_unseen(state, seat, context)
    state.round, state.stacks = ROUNDS - 1, state.stacks[-1:]
