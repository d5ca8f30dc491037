"""Reasons in the action phase. They count as the table's preview does: all take the richest."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from vikinglib.engine.context import who
from vikinglib.engine.steps import PASS, preview
from vikinglib.engine.text import counted, listed
from vikinglib.mimirs_challenge.actions import PLACES
from vikinglib.mimirs_challenge.bots import likely_picks, lookahead
from vikinglib.mimirs_challenge.bots.rules_of_thumb import Habits
from vikinglib.mimirs_challenge.coach.phrases import lacking, prize, stock
from vikinglib.mimirs_challenge.components import ELITES, PIECE_NAMES
from vikinglib.mimirs_challenge.elites import DONE, OWNERS, Elite
from vikinglib.mimirs_challenge.state import Claim, State

_CLEAR_GAIN = 0.5


class _Change(NamedTuple):
    """What an action does to the round's treasure."""

    deed: str
    figures: str
    is_gain: bool


def for_turn(state: State, seat: int, move: str) -> str:
    if move == PASS:
        return _for_passing(state, seat)
    kind, habits = move.removeprefix("use "), Habits(state)
    _, after = habits.follow_up(state, move)
    kept = listed(PIECE_NAMES[each] for each in sorted(state.elites(seat)) if each != kind)
    if kept and any(state.elites(other) for other in state.order if other != seat):
        timing = f"This saves your {kept} to answer a rival's elite."
    else:
        timing = ""
    change = _change(state, seat, likely_picks.to_come(state), likely_picks.to_come(after))
    if change and change.is_gain:
        return f"It can {change.deed}. If all take the richest, {change.figures}. {timing}".strip()
    if timing:
        return f"{timing} {_standing(state, seat)}"
    later = _later_gain(habits, state, move, PASS)
    return later or f"Left unused, it would just go home. {_standing(state, seat)}"


def for_action(state: State, elite: Elite, move: str) -> str:
    seat = elite.seat
    if move == DONE:
        return f"Stopping leaves every Viking and treasure where it is. {_standing(state, seat)}"
    habits = Habits(state)
    is_scaring_elite = move.startswith("scare") and move.split()[2] in ELITES
    if is_scaring_elite and (thwarted := _thwarted(habits, state, preview(state, move), seat)):
        return f"Elites can be scared too, and this leaves {thwarted} less to gain on its turn."
    rest, after = habits.follow_up(state, move)
    more = sum(each != DONE for each in rest)
    deed = "pull" if "pull" in elite.verbs else "scare"
    is_step = move.startswith("step")
    then = f"{counted(more, deed)} from there" if is_step else f"one more {deed}"
    opening = f"With {then}, this would" if more else "This would"
    change = _change(state, seat, likely_picks.to_come(state), likely_picks.to_come(after))
    if not (change and change.is_gain):
        if later := _later_gain(habits, state, move, DONE):
            return later
        if thwarted := _thwarted(habits, state, after, seat):
            return f"{opening} leave {thwarted} less to gain. {_standing(after, seat)}"
    if change:
        return f"{opening} {change.deed}. If all take the richest, {change.figures}."
    return f"{_plain_effect(preview(state, move), elite, move)} {_standing(after, seat)}"


def _for_passing(state: State, seat: int) -> str:
    if state.next_order.count(None) < 2:
        return f"Passing leaves every Viking and treasure where it is. {_standing(state, seat)}"
    at, placed = state.next_order.index(None), state.copy()
    placed.next_order = (*state.next_order[:at], seat, *state.next_order[at + 1 :])
    return (
        f"Passing now lets you go {PLACES[at]} in the new turn order, which decides who takes "
        f"an artifact first. {_standing(placed, seat)}"
    )


def _plain_effect(after: State, elite: Elite, move: str) -> str:
    """For a move that wins and loses no treasure."""
    verb, *words = move.split()
    realm = elite.realm if verb == "pull" else words[-1]
    if verb == "step":
        return f"It can then act in {after.setting.name(realm)}."
    if verb == "carry":
        return f"That treasure then lies in {after.setting.name(realm)}."
    if (kind := words[-2]) in ELITES:
        return f"That {PIECE_NAMES[kind]} would then act from {after.setting.name(realm)}."
    if verb == "pull":
        own = counted(after.strengths(realm)[elite.seat], "Viking")
        return f"You then have {own} in {after.setting.name(realm)}."
    rival = OWNERS.index(words[0])
    left = after.strengths(elite.realm)[rival]
    theirs = counted(left, "Viking") if left else "no Vikings"
    return f"That leaves {who(rival)} {theirs} in {after.setting.name(elite.realm)}."


def _standing(state: State, seat: int) -> str:
    points = likely_picks.points(likely_picks.to_come(state), seat)
    own = f"{counted(points, 'point')} of treasure" if points else "no treasure points"
    return f"If all take the richest, you stand to win {own} this round."


def _later_gain(habits: Habits, state: State, move: str, idle: str) -> str:
    """What `move` gains over `idle` by the round's end, if every seat plays on by habit."""
    was, now = (lookahead.played_on(state, habits, m, with_cards=False) for m in (idle, move))
    change = _change(state, state.decision.seat, was.claims, now.claims)
    if not (change and change.is_gain):
        return ""
    return (
        f"After everyone's likely next moves, this would {change.deed}. "
        f"Compared with {'passing' if idle == PASS else 'stopping'}, {change.figures}."
    )


def _change(state: State, seat: int, was: Sequence[Claim], now: Sequence[Claim]) -> _Change | None:
    def gain(each: int) -> int:
        return likely_picks.points(now, each) - likely_picks.points(was, each)

    def is_needed(claim: Claim) -> bool:
        material = claim.treasure.material
        is_more = sum(c.treasure.material == material for c in own) > sum(
            treasure.material == material for treasure in had.elements()
        )
        return is_more and bool(lacking(stock(state, seat), state.hands[seat], material))

    own = [claim for claim in now if claim.seat == seat]
    had = Counter(claim.treasure for claim in was if claim.seat == seat)
    fresh = Counter(claim.treasure for claim in own) - had
    won = [c for c in own if c.treasure in fresh and c not in was]
    won = won if gain(seat) > 0 else list(filter(is_needed, won))
    rival = min((other for other in state.order if other != seat), key=gain)
    if won:
        best = max(won, key=lambda claim: claim.treasure.points)
        deed = f"win you {prize(state, seat, best.treasure, best.realm)}"
    elif gain(rival) < 0:
        deed = f"cost {who(rival)} treasure"
    elif gain(seat) < 0:
        deed = "give up some treasure"
    else:
        return None
    verb = f"goes from {likely_picks.points(was, seat)} to" if gain(seat) else "stays at"
    figures = f"your haul {verb} {counted(likely_picks.points(now, seat), 'point')}"
    if gain(rival) < 0:
        theirs = f"from {likely_picks.points(was, rival)} to {likely_picks.points(now, rival)}"
        figures += f", and {who(rival)}'s falls {theirs}"
    return _Change(deed, figures, bool(won) or gain(rival) < min(0, gain(seat)))


def _thwarted(habits: Habits, before: State, after: State, seat: int) -> str:
    """The rival elite whose best action loses the most, if any."""

    def threats(state: State) -> dict[tuple[int, str], float]:
        found = {}
        for rival in state.order:
            habits.rings[rival].see(state)
            for kind, realm in sorted(state.elites(rival).items()) if rival != seat else ():
                found[rival, kind] = habits.rings[rival].plan(kind, realm).gain
        return found

    was, now = threats(before), threats(after)
    drops = {elite: was[elite] - gain for elite, gain in now.items()}
    if max(drops.values(), default=0) < _CLEAR_GAIN:
        return ""
    rival, kind = max(drops, key=drops.__getitem__)
    return f"{who(rival)}'s {PIECE_NAMES[kind]}"
