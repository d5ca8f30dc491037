"""Set-ups: a new game, the short scenario, and hand-made positions for lessons and tests."""

from collections.abc import Mapping, Sequence
from itertools import chain

from vikinglib.engine.arguments import check_seats, checked
from vikinglib.engine.context import Context
from vikinglib.engine.errors import InputError
from vikinglib.engine.ruleset import Setup
from vikinglib.engine.steps import clockwise
from vikinglib.engine.text import lookup, shown, whole_number
from vikinglib.spoils_of_war import components, steps
from vikinglib.spoils_of_war.bidding import AskChief, NextTurn
from vikinglib.spoils_of_war.cards import STAGES, Card, Face
from vikinglib.spoils_of_war.dice import FACES, Cup, read_bid
from vikinglib.spoils_of_war.reactions import Offer
from vikinglib.spoils_of_war.scoring import ARTIFACTS, TYPE_OF
from vikinglib.spoils_of_war.state import SIDES, State, Wager
from vikinglib.spoils_of_war.steps import ENDING, ROUND, Enter
from vikinglib.spoils_of_war.timing import Moment

SCENARIO_ROUNDS, SCENARIO_GOLD = 2, 40
_STARTS = {
    "start": 0,
    "roll": ROUND.index(Enter(2)),
    "rolled": ROUND.index(Offer(Moment.AFTER_ROLL)),
    "first": ROUND.index(AskChief()),
    "bid": ROUND.index(NextTurn()),
    "after bid": ROUND.index(NextTurn()),
    "bet": ROUND.index(Enter(4)),
    "reveal": ROUND.index(Enter(6)),
    "end": len(ROUND),
}


def empty_state(setup: Setup) -> State:
    players = setup.players
    return State(
        has_powers=bool(setup.options["artifacts"]),
        step_bidding=bool(setup.options["step_bidding"]),
        piles=(),
        boxed=(),
        gold=[components.STARTING_GOLD] * players,
        stashes=[()] * players,
        artifacts=[()] * players,
        unspent=[0] * players,
        cups=[Cup()] * players,
        wagers=[None] * players,
    )


def stack_piles(state: State, faces: Sequence[Face], sizes: Sequence[int]) -> None:
    """Deal the game's last piles from the front of `faces`, and box the rest."""
    decks: dict[int, list[Face]] = {stage: [] for stage in STAGES}
    for face in faces:
        decks[face.stage].append(face)
    for round, size in enumerate(sizes, components.ROUNDS - len(sizes) + 1):
        deck = decks[components.stage_of(round)]
        state.piles += (tuple(deck[:size]),)
        del deck[:size]
    state.boxed = tuple(chain(*decks.values()))


def start(setup: Setup, context: Context) -> State:
    state = empty_state(setup)
    faces = context.shuffled(components.deck(setup.pack, setup.players))
    stack_piles(state, faces, [components.pile_size(setup.players)] * components.ROUNDS)
    if setup.options["scenario"]:
        _skip_ahead(state)
        context.say(f"Seven rounds are over, and everyone has {SCENARIO_GOLD} gold left.")
    state.push(steps.NewRound())
    return state


def _skip_ahead(state: State) -> None:
    """Everyone gets a card from each skipped pile, and an artifact as soon as there is one."""
    while len(state.piles) > SCENARIO_ROUNDS:
        cards, state.piles = list(steps.spread(state, state.piles[0])), state.piles[1:]
        for seat in clockwise(state.round, state.players):
            has_one = any(card.face.is_artifact for card in state.stashes[seat])
            card = cards.pop((state.round + seat) % len(cards) if has_one else -1)
            state.restash(seat, (*state.stashes[seat], card.shown_to(seat)))
        steps.discard(state, cards)
        state.round += 1
    state.gold = [SCENARIO_GOLD] * state.players
    state.treasury = (components.STARTING_GOLD - SCENARIO_GOLD) * state.players


def _draw(spare: list[Face], text: str, stage: int) -> tuple[Face, bool]:
    name, _, asked = text.strip().removeprefix("+").partition("/")
    name = lookup(name, (*TYPE_OF, *ARTIFACTS), "card")
    if all(face.name != name for face in spare):
        raise InputError(f"The deck for this many players has no spare {name}.")
    stage = whole_number(asked, STAGES[0], STAGES[-1]) if asked else stage
    face = min((f for f in spare if f.name == name), key=lambda f: abs(f.stage - stage))
    spare.remove(face)
    return face, text.strip().startswith("+")


def _cards(state: State, spare: list[Face], names: str) -> tuple[Card, ...]:
    drawn = [
        _draw(spare, name, components.stage_of(state.round)) for name in names.split(",") if name
    ]
    first = len(state.leftovers) + sum(map(len, state.stashes)) + 1
    return tuple(
        Card(number, face, is_up or not (face.is_artifact and state.has_powers))
        for number, (face, is_up) in enumerate(drawn, first)
    )


def _cup(seat: int, text: str, players: int) -> Cup:
    if set(text) - set("123456 "):
        raise InputError(f'Write a cup as "44123", not {shown(text)}.')
    dice = [int(die) for die in text if die != " "]
    size = components.dice_each(players)
    dice = dice if text else [FACES[(seat + place) % len(FACES)] for place in range(size)]
    return Cup(len(dice), tuple(sorted(dice)), frozenset({seat}))


def _wager(text: str, gold: int) -> Wager:
    side, _, stake = text.partition(" ")
    return Wager(lookup(side, SIDES, "side"), whole_number(stake, 0, gold), is_shown=True)


@checked
def lay_out(
    setup: Setup,
    at: str = "bid",
    *,
    round: int = 1,
    chief: int = 0,
    dice: Sequence[str] = (),
    gold: Mapping[int, int] | None = None,
    stashes: Mapping[int, str] | None = None,
    spoils: str = "",
    leftovers: str = "",
    bid: str = "",
    bidder: int = -1,
    bets: Sequence[str] = (),
) -> State:
    """`at` is "start", "roll", "rolled", "first", "bid", "after bid", "bet", "reveal" or "end".

    Cards are listed like "Crown, Ring/3, +Huginn": a Ring of stage 3, and Huginn face up. `dice`
    has a cup like "44123" for each seat, and `bets` one like "declarer 10". The `bid`, like
    "6x4", is the last seat's unless `bidder` says otherwise; the next seat is to move, or has
    challenged it.
    """
    at, players = lookup(at, _STARTS, "moment"), setup.players
    check_seats(players, dice=range(len(dice)), gold=gold or (), stashes=stashes or ())
    first, state = _STARTS[at], empty_state(setup)
    state.round = components.ROUNDS if at == "end" else whole_number(round, 1, components.ROUNDS)
    state.chief = whole_number(chief, 0, players - 1)
    for seat, coins in (gold or {}).items():
        state.treasury += state.gold[seat] - coins
        state.gold[seat] = coins

    # Items come first, so that a pile has no artifact unless the position asks for one.
    spare = list(components.deck(setup.pack, players))
    spare = [*spare[::2], *spare[1::2]]
    spare.sort(key=lambda face: face.is_artifact)
    for seat, names in (stashes or {}).items():
        state.restash(seat, tuple(card.shown_to(seat) for card in _cards(state, spare, names)))
    steps.discard(state, _cards(state, spare, leftovers))
    pile = tuple(card.face for card in _cards(state, spare, spoils))
    to_come = components.ROUNDS - state.round + (not pile and at != "end")
    stack_piles(state, spare, [components.pile_size(players)] * to_come)
    state.piles = (pile, *state.piles) if pile else state.piles
    if at == "end":
        state.push(*ENDING)
        return state
    if first > ROUND.index(steps.LayOut()):
        state.spoils, state.piles = steps.spread(state, state.piles[0]), state.piles[1:]
    if first > ROUND.index(steps.Roll()):
        texts = [*dice, *[""] * players]
        state.cups = [_cup(seat, texts[seat], players) for seat in range(players)]
    if bid or first > _STARTS["bid"] or at == "after bid":
        if not (standing := read_bid(bid)) or standing.face not in FACES or not standing.quantity:
            raise InputError(f'Write the bid as "6x4", not {shown(bid)}.')
        state.bids = ((bidder % players, standing),)
    state.turn = state.left_of(bidder)
    if first > _STARTS["bid"]:
        state.challenger = state.turn
    if at == "reveal":
        if len(bets) != players:
            raise InputError(f"Give a bet for each of the {players} seats.")
        state.wagers = list(map(_wager, bets, state.gold))
        for seat, wager in enumerate(state.wagers):
            if wager and state.tied_side(seat) not in ("", wager.side):
                raise InputError(f"Seat {seat} is the {state.tied_side(seat)}, and must bet so.")
    state.step = max(step.number for step in ROUND[: first + 1] if isinstance(step, Enter))
    state.push(*[Offer(Moment.AFTER_BID)] * (at == "after bid"), *ROUND[first:])
    return state
