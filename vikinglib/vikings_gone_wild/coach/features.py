"""The features of a position that the coach's chances are fitted on."""

import math
from functools import lru_cache
from typing import NamedTuple

from vikinglib.bots.shares import shares
from vikinglib.vikings_gone_wild import endgame
from vikinglib.vikings_gone_wild.cards import Card, Terms
from vikinglib.vikings_gone_wild.combat import strength
from vikinglib.vikings_gone_wild.expansions import ragnarok
from vikinglib.vikings_gone_wild.expansions.magic import eggs
from vikinglib.vikings_gone_wild.goals import is_lasting, measure
from vikinglib.vikings_gone_wild.raids import SettleRaid
from vikinglib.vikings_gone_wild.resources import FULL, means, storable
from vikinglib.vikings_gone_wild.scoring import BONUS, attack_points
from vikinglib.vikings_gone_wild.state import State
from vikinglib.vikings_gone_wild.steps import HAND, FinishRound, Turn
from vikinglib.vikings_gone_wild.vocabulary import GAINS, RESOURCE_NAMES, RESOURCES

Features = dict[str, float]

_VP_A_ROUND = 5
_STRENGTH_PER_AMOUNT = {"boost": 0.8, "rally": 1.5, "egg": 2.5, "sneak": 1.0, "fly": 0.5}
_MISSION_PUT_OFF = 0.6


class Engine(NamedTuple):
    """What an average hand brings."""

    attack: float
    defense: float
    income: float
    """Beer and gold. Any other effect counts as one of them for each of its amount."""
    vp: float


@lru_cache(maxsize=512)
def _traits(effect: Terms) -> tuple[float, ...]:
    """An effect as strength, income, cards drawn and VP."""
    traits = [0.0] * 4
    for word, amount in effect:
        if word in _STRENGTH_PER_AMOUNT:
            traits[0] += _STRENGTH_PER_AMOUNT[word] * amount
        elif word in GAINS:
            traits[2 if word in ("draw", "recall") else 3 if word == "vp" else 1] += amount
    return tuple(traits)


def _power(state: State, seat: int, word: str) -> int:
    """Counts buildings under construction too, as they will work in every round to come."""
    village = state.clans[seat].village
    building = sum([state.cards[b.card].amount(word) for b in village if b.is_new])
    return state.power(seat, word) + building


def engine(state: State, seat: int) -> Engine:
    owned = [state.cards[card] for card in state.clans[seat].owned]
    traits = [_traits(card.effect) for card in owned]
    boost, income, draws, vp = map(sum, zip(_traits(()), *traits, strict=True))
    size = HAND + _power(state, seat, "hand") + _power(state, seat, "keep") / 4
    seen = min(1.0, size / max(1, len(owned) - draws))
    return Engine(
        seen * (boost + sum([card.strength for card in owned])) + _power(state, seat, "forge"),
        seen * sum([card.defense for card in owned]) + _power(state, seat, "boost-tower"),
        seen * income,
        seen * vp,
    )


def _waiting(state: State) -> set[int]:
    """The seats whose turn in this round is not over."""
    return {step.seat for step in state.stack if isinstance(step, Turn)}


def _might(state: State, seat: int) -> int:
    """Strength in hand. An attack counts until it is settled, so declaring it changes nothing."""
    clan = state.clans[seat]
    flying = (
        s.assault.strength for s in state.stack if isinstance(s, SettleRaid) and s.seat == seat
    )
    return strength(state.cards, [*clan.hand, *clan.tokens]) + sum(flying)


def _progress(state: State, seat: int, goal: Card) -> float:
    return min(1.0, measure(state, seat, goal.goal.word) / goal.goal.amount)


def banked(state: State) -> list[int]:
    """Each side's VP, with the attack points and full containers that are still to be scored."""
    waiting = _waiting(state)
    will_store = any(isinstance(step, FinishRound) for step in state.stack)

    def due(seat: int) -> int:
        damaged = state.clans[seat].deeds.get("damage", 0) * (seat in waiting)
        full = sum([storable(state, seat, r) // FULL for r in RESOURCES])
        return attack_points(damaged) + full * will_store

    return [state.clans[side[0]].vp + sum(map(due, side)) for side in state.sides]


def rounds_to_come(state: State) -> float:
    """About how many rounds will follow this one."""
    gap = endgame.goal(state) - max(banked(state))
    return max(0, min((gap + 1) / _VP_A_ROUND, endgame.ROUND_CAP - state.round)) if gap > 0 else 0.0


def _bonuses(state: State, later: float) -> list[float]:
    """The bonus cards, shared out by how safe each lead is."""
    points = [0.0] * len(state.sides)
    doubt = 0.1 + 0.1 * len(_waiting(state)) / len(points) + 0.4 * math.sqrt(later)
    for bonus in state.rows[endgame.BONUSES]:
        word = state.cards[bonus].goal.word
        counts = [sum([measure(state, seat, word) for seat in side]) for side in state.sides]
        spread = doubt * (3 if word.startswith("stored") else 1)
        for side, share in enumerate(shares(counts, spread)):
            points[side] += BONUS * share
    return points


def _village(state: State, seat: int) -> Features:
    """What a village and a master give in every round."""
    clan = state.clans[seat]
    made = [_power(state, seat, f"make-{name}") for name in RESOURCE_NAMES]
    room = [_power(state, seat, f"store-{name}") for name in RESOURCE_NAMES]
    return {
        "produce": sum(made) + state.power(seat, "brew"),
        "storing": sum(map(min, made, room)),
        "walls": sum([min(b.walls, 2) - min(b.curses, 2) + b.is_blessed / 2 for b in clan.village])
        + 3 * min(1, _power(state, seat, "walls") + _power(state, seat, "enchant")),
        "room": min(clan.hall_level, 2),
        "elements": sum([bool(b.element) for b in clan.village]),
    }


def _nearness(mission: Card, may_complete: bool, soon: float) -> float:
    return 1.0 if may_complete else _MISSION_PUT_OFF * soon * is_lasting(mission)


def _clan(state: State, seat: int, later: float) -> Features:
    clan, waiting = state.clans[seat], _waiting(state)
    is_waiting, soon = seat in waiting, min(1.0, later / 2)
    may_complete = is_waiting and "complete" not in clan.deeds
    missions = [state.cards[card] for card in clan.missions]
    is_exposed = not waiting <= set(state.side(seat))
    lasting = engine(state, seat)._asdict() | _village(state, seat)
    return {name: later * value for name, value in lasting.items()} | {
        "turn": is_waiting,
        "might": is_waiting * _might(state, seat) + 3 * soon * eggs(state, seat),
        "funds": is_waiting * (0.3 + later / 4) * sum(means(state, seat)),
        "guards": is_exposed * sum([state.cards[card].defense for card in clan.hand]),
        "savings": soon * sum([storable(state, seat, r) for r in RESOURCES]),
        "missions": max(
            [
                card.vp * _progress(state, seat, card) ** 2 * _nearness(card, may_complete, soon)
                for card in missions
            ],
            default=0,
        ),
    }


def rivalry(state: State) -> list[Features]:
    """For each side, what may yet turn into VP."""
    later, found = rounds_to_come(state), []
    for side, bonuses in zip(state.sides, _bonuses(state, later), strict=True):
        members = [_clan(state, seat, later) for seat in side]
        found.append({name: sum([it[name] for it in members]) for name in members[0]})
        found[-1]["bonuses"] = bonuses
    return found


def cooperation(state: State) -> Features:
    """How Ragnarok stands. Each is larger when the team is better off."""
    cards, counters, seats = state.cards, state.counters, range(len(state.clans))
    coming = [cards[c] for size, layer in state.decks[ragnarok.ARMY] for c in layer[:size]]
    track = {place: cards[c] for place, c in enumerate(state.rows[ragnarok.ARMY]) if c}
    boss = next((card for card in (*track.values(), *coming) if card.kind == "boss"), None)
    threats = {
        place: card.fail * (len(seats) if card.strength else 1) for place, card in track.items()
    }
    waiting, engines = _waiting(state), [engine(state, seat) for seat in seats]
    objectives = [cards[card] for card in state.rows[ragnarok.OBJECTIVES]]
    lacking = [1.2 - max(_progress(state, seat, card) for seat in seats) for card in objectives]
    slack = max(1, counters[ragnarok.TEAM] - counters[ragnarok.DOOM])
    later = min(1.0, (len(coming) + 4) / 16)
    villages = [_village(state, seat) for seat in seats]
    return {
        "slack": math.sqrt(slack),
        "army": -math.sqrt(len(coming) + 1),
        "track": -sum(threats.values()) / math.sqrt(slack),
        "horns": -sum(threats.get(place, 0) for place in ragnarok.sounding(state)) / slack**0.5,
        "boss": -(boss.lives - counters[ragnarok.WOUNDS]) * boss.defense / len(seats)
        if boss
        else 0,
        "menace": -boss.fail * len(seats) if boss else 0,
        "objectives": -sum(lacking) / math.sqrt(len(coming) + 1),
        "attack": sum(it.attack for it in engines) / math.sqrt(len(seats)),
        "defense": sum(it.defense for it in engines) / len(seats),
        "produce": later * sum(it["produce"] for it in villages) / len(seats),
        "might": sum(_might(state, seat) for seat in waiting) / math.sqrt(slack),
        "funds": sum(sum(means(state, seat)) for seat in waiting) / len(seats),
        "time": len(coming),
        "players": -len(seats),
    }
