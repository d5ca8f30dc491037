"""Reasons in the placement phase."""

from vikinglib.engine.context import who
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted, listed, percent
from vikinglib.mimirs_challenge.bots import likely_picks
from vikinglib.mimirs_challenge.bots.placing import left_to_place
from vikinglib.mimirs_challenge.coach import odds
from vikinglib.mimirs_challenge.coach.phrases import prize, richest
from vikinglib.mimirs_challenge.components import (
    RAVEN,
    ROUNDS,
    STRENGTH,
    VALKYRIE,
    VIKINGS,
)
from vikinglib.mimirs_challenge.placement import Show
from vikinglib.mimirs_challenge.state import State, strengths
from vikinglib.mimirs_challenge.views import Facts, Realm


def for_piece(facts: Facts, state: State, seat: int, move: str) -> str:
    _, kind, realm = move.split()
    if kind in VIKINGS:
        return _viking(facts, state, seat, STRENGTH[kind], realm)
    if kind == RAVEN:
        return _raven(state, seat, realm)
    return _valkyrie(state, seat, realm) if kind == VALKYRIE else _wyrm(state, seat, realm)


def for_essence(state: State, show: Show, move: str) -> str:
    if move == PASS:
        # A later showing takes one piece to earn it, and another to place.
        has_turn = left_to_place(state)[show.seat] and len(state.reserves[show.seat]) > 1
        if has_turn or state.round < ROUNDS:
            return "An artifact can be shown only once, so this saves its extra piece for later."
        return "It keeps your cards as they are, but this is your last chance of an extra piece."
    here = state.treasures[show.realm]
    by = f", by {prize(state, show.seat, richest(here))}" if here else ""
    return (
        f"You get an extra piece in {state.setting.name(show.realm)}{by}. The card can still score."
    )


def _viking(facts: Facts, state: State, seat: int, added: int, name: str) -> str:
    realm = facts.realm(name)
    army = f"You would have {counted(state.strengths(name)[seat] + added, 'Viking')} there"
    if not realm.treasures:
        wait = "stay for the next deal" if state.round < ROUNDS else "can break a final tie"
        return f"{army}. The realm has no treasure now, but Vikings {wait}."
    hidden = sum(not piece.kind for piece in realm.pieces)
    seen = strengths((p for p in realm.pieces if p.kind and p.seat != seat), len(state.order))
    against = [f"{count} of {who(rival)}'s" for rival, count in enumerate(seen) if count]
    against += [counted(hidden, "face-down piece")] * bool(hidden)
    best = prize(state, seat, richest(realm.treasures))
    if not against:
        return f"{army}, and no rival has any yet. The first pick can take {best}."
    return f"{army} against {listed(against)}. {_contest(facts, realm, seat, added, best)}"


def _contest(facts: Facts, realm: Realm, seat: int, added: int, best: str) -> str:
    """What the piece does for the seat's pick, or else against a rival's."""
    (was_first, was), (now_first, now) = (odds.pick_odds(facts, realm, seat, n) for n in (0, added))
    # Speak of the first pick, unless this piece does more for a later one.
    more_first, more = now_first[seat] - was_first[seat], now[seat] - was[seat]
    is_first = now_first[seat] > 0 and more_first >= more / 2
    before, after = (was_first[seat], now_first[seat]) if is_first else (was[seat], now[seat])
    whose, gain = seat, f"first go at {best}" if is_first else "a treasure"
    rival = min((other for other in facts.order if other != seat), key=lambda s: now[s] - was[s])
    if after <= before and now[rival] < was[rival]:
        whose, gain, before, after = rival, "a treasure", was[rival], now[rival]
    if all(piece.kind for piece in realm.pieces):
        if whose != seat:
            return f"As things stand, that leaves {who(rival)} without a treasure there."
        verb = "miss" if not after else "keep" if before else "get"
        return f"As things stand, you {verb} {gain}."
    owner = "your" if whose == seat else f"{who(rival)}'s"
    change = "stays at" if before == after else f"goes from {percent(before)} to"
    return (
        "If hidden pieces are random and nothing else changes, "
        f"{owner} chance of {gain} {change} {percent(after)}."
    )


def _raven(state: State, seat: int, realm: str) -> str:
    if not state.treasures[realm]:
        return "This realm has no treasure for the Raven to carry, but it can pass for a Viking."
    best = prize(state, seat, richest(state.treasures[realm]))
    return (
        f"Rivals may take it for a Viking. Once all pieces are shown, it can carry {best} "
        "to another realm, such as one that you lead."
    )


def _reach(state: State, realm: str) -> tuple[str, ...]:
    return (realm, *state.setting.neighbours(realm))


def _top_points(state: State, realm: str) -> int:
    return max((treasure.points for treasure in state.treasures[realm]), default=-1)


def _valkyrie(state: State, seat: int, realm: str) -> str:
    def helpers(goal: str) -> int:
        near = (piece for way in state.setting.neighbours(goal) for piece in state.armies[way])
        return sum(piece.seat == seat and piece.kind in VIKINGS for piece in near)

    goals = [goal for goal in _reach(state, realm) if state.treasures[goal]]
    if not goals:
        return "No treasure lies within her step, but she can pass for a Viking until the reveal."
    led = {goal for goal in goals if likely_picks.pickers(state, goal)[:1] == [seat]}
    goal = max(goals, key=lambda g: (bool(helpers(g)), g not in led, _top_points(state, g)))
    best = prize(state, seat, richest(state.treasures[goal]), goal)
    near = counted(helpers(goal), "Viking piece") if helpers(goal) else "no Viking yet"
    return (
        f"Once all pieces are shown, she can reach {best} and pull up to 2 of your pieces to it. "
        f"You have {near} next to that realm."
    )


def _wyrm(state: State, seat: int, realm: str) -> str:
    def rivals(goal: str) -> list[int]:
        return [piece.seat for piece in state.armies[goal] if piece.seat != seat]

    goals = [goal for goal in _reach(state, realm) if state.treasures[goal]]
    if not goals:
        return "No treasure lies within its step, but it can pass for a Viking until the reveal."
    goal = max(goals, key=lambda g: (bool(rivals(g)), _top_points(state, g)))
    best, there = prize(state, seat, richest(state.treasures[goal]), goal), rivals(goal)
    owner = f"{who(there[0])} has" if len(set(there)) == 1 else "Rivals have"
    guards = f"{owner} {counted(len(there), 'piece')} there" if there else "No rival is there yet"
    return (
        f"Once all pieces are shown, it can reach {best} and scare away up to 2 rival pieces. "
        f"{guards}."
    )
