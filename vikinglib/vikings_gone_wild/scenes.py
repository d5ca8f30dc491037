"""Hand-made positions, for lessons and tests."""

import random
from collections.abc import Mapping, Sequence

from vikinglib.engine.arguments import check_seats, checked
from vikinglib.engine.context import Context
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import lookup, whole_number
from vikinglib.vikings_gone_wild.expansions import ragnarok
from vikinglib.vikings_gone_wild.raids import RAIDED
from vikinglib.vikings_gone_wild.setups import set_up
from vikinglib.vikings_gone_wild.state import HALLS, Building, Layer, Names, State
from vikinglib.vikings_gone_wild.steps import FinishRound, turns
from vikinglib.vikings_gone_wild.variant import Variant
from vikinglib.vikings_gone_wild.vocabulary import ELEMENTS

PerSeat = str | Sequence[str]
_MARKS = ("new", "damaged", "wall", "curse", "blessed", *ELEMENTS)


def _named(variant: Variant, text: str, kind: str = "") -> Names:
    """Reads "beer*2 cannon" as three cards, and "-" as an empty space."""
    found: list[str] = []
    for word in text.split():
        name, _, times = word.partition("*")
        name = f"{kind}-{name}" if kind else name
        card = "" if name == "-" else lookup(name, variant.cards, "card")
        found += [card] * whole_number(times or 1, 1, 40)
    return tuple(found)


def _village(variant: Variant, text: str) -> list[Building]:
    village = []
    for word in text.split():
        name, *marks = word.split(":")
        stock = sum(int(mark) for mark in marks if mark.isdecimal())
        marks = [lookup(mark, _MARKS, "mark") for mark in marks if not mark.isdecimal()]
        like = Building("", stock, "new" in marks, "damaged" in marks, walls=marks.count("wall"))
        like = like._replace(curses=marks.count("curse"), is_blessed="blessed" in marks)
        like = like._replace(element=next((mark for mark in marks if mark in ELEMENTS), ""))
        village += [like._replace(card=card) for card in _named(variant, name)]
    return village if village and village[0].card in HALLS else [Building(HALLS[0]), *village]


@checked
def lay_out(
    variant: Variant,
    players: int,
    *,
    hands: PerSeat = (),
    villages: PerSeat = (),
    tokens: PerSeat = (),
    decks: PerSeat = (),
    discards: PerSeat = (),
    missions: PerSeat = (),
    artifacts: PerSeat = (),
    gods: PerSeat = (),
    masters: Sequence[int] = (),
    vp: Sequence[int] = (),
    raided: Sequence[int] = (),
    to_move: int = 0,
    first: int = 0,
    round: int = 1,
    counters: Mapping[str, int] | None = None,
    tops: Mapping[str, str] | None = None,
    **rows: str,
) -> State:
    """A turn in the middle of a round. Give one text for seat 0, or a list with one for each seat.

    Cards are written "beer*3 cannon", a deck from its top, and buildings as
    "town-hall-2 brewery:1 tavern:new drakkar:damaged:wall", where a number is the goods on it.
    `raided` seats were attacked earlier this round. Other keywords set a face-up row (`path`,
    `favors`, `bonuses`, `army`, `objectives`), and `tops` puts cards on top of a shared deck.
    Cards come from nowhere, so the piles stay full.
    """
    state = set_up(variant, players, Context(random.Random(0)))
    state.stack.clear()
    state.private.clear()
    clans = state.clans
    check_seats(players, to_move=[to_move], first=[first], raided=raided)
    check_seats(players, masters=range(len(masters)), vp=range(len(vp)))

    def each(name: str, value: PerSeat) -> enumerate[str]:
        texts = [value] if isinstance(value, str) else value
        check_seats(players, **{name: range(len(texts))})
        return enumerate(texts)

    for seat, text in each("artifacts", artifacts):
        clans[seat].artifacts = _named(variant, text)
    for seat, text in each("gods", gods):
        clans[seat].god = "".join(_named(variant, text, "god"))
    for seat, level in enumerate(masters):
        clans[seat].master = level
    for seat, text in each("hands", hands):
        clans[seat].hand = list(_named(variant, text))
    for seat, text in each("villages", villages):
        clans[seat].village = _village(variant, text)
    for seat, text in each("tokens", tokens):
        clans[seat].tokens = _named(variant, text)
    for seat, text in each("decks", decks):
        clans[seat].deck = list(_named(variant, text)[::-1])
    for seat, text in each("discards", discards):
        clans[seat].discards = list(_named(variant, text))
    for seat, text in each("missions", missions):
        clans[seat].missions = _named(variant, text, "mission")
    for seat, points in enumerate(vp):
        clans[seat].vp = points
    for seat in raided:
        clans[seat].note(RAIDED)
    kinds = {"bonuses": "bonus", "objectives": "objective", "missions": "mission"}
    for row, text in rows.items():
        state.rows[lookup(row, state.rows, "row")] = _named(variant, text, kinds.get(row, ""))
    for deck, text in (tops or {}).items():
        deck = lookup(deck, state.decks, "deck")
        cards = _named(variant, text, kinds.get(deck, ""))
        state.decks[deck] = (*(Layer(1, (card,)) for card in cards), *state.decks[deck])
    if ragnarok.ARMY in rows:
        if len(state.rows[ragnarok.ARMY]) != ragnarok.TRACK:
            raise InputError('Give all five spaces of the army, with "-" for an empty one.')
        state.counters[ragnarok.PUSH_BACK] = ragnarok.TRACK
    state.counters |= counters or {}
    state.round, state.first = round, first
    order = state.turn_order
    state.push(*turns(order[order.index(to_move) :]), FinishRound())
    return state
