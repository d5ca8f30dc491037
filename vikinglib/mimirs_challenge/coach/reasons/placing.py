"""Reasons in the placement phase."""

from vikinglib.engine.context import who
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted, listed, percent
from vikinglib.mimirs_challenge import hauls
from vikinglib.mimirs_challenge.coach import odds
from vikinglib.mimirs_challenge.coach.reasons.words import prize, richest
from vikinglib.mimirs_challenge.components import (
    RAVEN,
    ROUNDS,
    STRENGTH,
    VALKYRIE,
    VIKINGS,
)
from vikinglib.mimirs_challenge.placement import Show
from vikinglib.mimirs_challenge.prospecting import left_to_place
from vikinglib.mimirs_challenge.state import Facts, Table


def for_piece(facts: Facts, state: Table, seat: int, move: str) -> str:
    _, kind, realm = move.split()
    if kind in VIKINGS:
        return _viking(facts, state, seat, STRENGTH[kind], realm)
    if kind == RAVEN:
        return _raven(state, seat, realm)
    return _valkyrie(state, seat, realm) if kind == VALKYRIE else _wyrm(state, seat, realm)


def for_essence(state: Table, show: Show, move: str) -> str:
    if move == PASS:
        left = left_to_place(state)[show.seat]
        if left or state.round < ROUNDS:
            return "An artifact can be shown only once, so this saves its extra piece for later."
        return "It keeps your cards as they are, but this is your last chance of an extra piece."
    here = state.treasures[show.realm]
    by = f", by {prize(state, show.seat, richest(here))}" if here else ""
    return f"You get an extra piece in {show.realm.title()}{by}. The card can still score."


def _viking(facts: Facts, state: Table, seat: int, added: int, name: str) -> str:
    realm = facts.realm(name)
    army = f"You would have {counted(state.strengths(name)[seat] + added, 'Viking')} there"
    if not realm.treasures:
        wait = "stay for the next deal" if state.round < ROUNDS else "can break a final tie"
        return f"{army}. The realm has no treasure now, but Vikings {wait}."
    rivals = [piece for piece in realm.pieces if piece.seat != seat]
    hidden = sum(not piece.kind for piece in rivals)
    seen = sum(STRENGTH[piece.kind] for piece in rivals if piece.kind)
    best = prize(state, seat, richest(realm.treasures))
    if not (hidden or seen):
        return f"{army}, and no rival has any yet. The first pick can take {best}."
    against = [counted(seen, "Viking")] * bool(seen)
    against += [counted(hidden, "face-down piece")] * bool(hidden)
    was, now = (odds.pick_odds(facts, realm, seat, more) for more in (0, added))
    # Speak of the first pick, unless this piece does more for a later one.
    is_first = now[0] > 0 and now[0] - was[0] >= (now[1] - was[1]) / 2
    before, after = (was[0], now[0]) if is_first else (was[1], now[1])
    gain = f"first go at {best}" if is_first else "a treasure"
    if not hidden:
        verb = "miss" if not after else "keep" if before else "get"
        return f"{army} against {listed(against)}. As things stand, you {verb} {gain}."
    change = "stays at" if before == after else f"goes from {percent(before)} to"
    return (
        f"{army} against {listed(against)}. If hidden pieces are random and no more come, "
        f"your chance of {gain} {change} {percent(after)}."
    )


def _raven(state: Table, seat: int, realm: str) -> str:
    if not state.treasures[realm]:
        return "This realm has no treasure for the Raven to carry, but it can pass for a Viking."
    best = prize(state, seat, richest(state.treasures[realm]))
    return (
        f"Rivals may take it for a Viking. Once all pieces are shown, it can carry {best} "
        "to any realm where you get a pick."
    )


def _reach(state: Table, realm: str) -> tuple[str, ...]:
    return (realm, *state.setting.neighbours(realm))


def _top_points(state: Table, realm: str) -> int:
    return max((treasure.points for treasure in state.treasures[realm]), default=-1)


def _valkyrie(state: Table, seat: int, realm: str) -> str:
    def helpers(goal: str) -> int:
        near = (piece for way in state.setting.neighbours(goal) for piece in state.armies[way])
        return sum(piece.seat == seat and piece.kind in VIKINGS for piece in near)

    goals = [goal for goal in _reach(state, realm) if state.treasures[goal]]
    if not goals:
        return "No treasure lies within her step, but she can pass for a Viking until the reveal."
    led = {goal for goal in goals if hauls.pickers(state, goal)[:1] == [seat]}
    goal = max(goals, key=lambda g: (bool(helpers(g)), g not in led, _top_points(state, g)))
    best = prize(state, seat, richest(state.treasures[goal]), goal)
    near = counted(helpers(goal), "Viking piece") if helpers(goal) else "no Viking yet"
    return (
        f"Once all pieces are shown, she can reach {best} and pull up to 2 of your pieces to it. "
        f"You have {near} next to that realm."
    )


def _wyrm(state: Table, seat: int, realm: str) -> str:
    def rivals(goal: str) -> list[int]:
        return [piece.seat for piece in state.armies[goal] if piece.seat != seat]

    goals = [goal for goal in _reach(state, realm) if state.treasures[goal]]
    if not goals:
        return "No treasure lies within its step, but it can pass for a Viking until the reveal."
    goal = max(goals, key=lambda g: (bool(rivals(g)), _top_points(state, g)))
    best, there = prize(state, seat, richest(state.treasures[goal]), goal), rivals(goal)
    owner = f"{who(there[0])} has" if len(set(there)) == 1 else "Rivals have"
    guards = f"{owner} {counted(len(there), 'piece')} there" if there else "None is there yet"
    return (
        f"Once all pieces are shown, it can reach {best} and scare away up to 2 rival pieces. "
        f"{guards}."
    )
