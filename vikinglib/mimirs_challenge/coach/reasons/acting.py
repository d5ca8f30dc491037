"""Reasons in the action phase. They count as the table's preview does: all take the richest."""

from collections import Counter

from vikinglib.engine.context import who
from vikinglib.engine.steps import PASS, preview
from vikinglib.engine.text import counted, listed
from vikinglib.mimirs_challenge import hauls
from vikinglib.mimirs_challenge.actions import PLACES
from vikinglib.mimirs_challenge.coach.reasons.words import prize
from vikinglib.mimirs_challenge.components import ELITES, PIECE_NAMES
from vikinglib.mimirs_challenge.elites import DONE, Elite
from vikinglib.mimirs_challenge.habits import Habits
from vikinglib.mimirs_challenge.state import Table

_CLEAR_GAIN = 0.5


def for_turn(state: Table, seat: int, move: str) -> str:
    if move == PASS:
        if state.next_order.count(None) < 2:
            return _standing(state, seat)
        place = PLACES[state.next_order.index(None)]
        return (
            f"Passing now lets you go {place} in the new turn order, which decides who takes "
            f"an artifact first. {_standing(state, seat)}"
        )
    kind = move.removeprefix("use ")
    _, after = Habits(state).follow_up(state, move)
    kept = listed(PIECE_NAMES[each] for each in sorted(state.elites(seat)) if each != kind)
    if kept and any(state.elites(other) for other in state.order if other != seat):
        timing = f"This saves your {kept} to answer a rival's elite."
    else:
        timing = ""
    if change := _change(state, after, seat):
        return f"It can {change} {timing}".strip()
    return f"{timing or 'Left unused, it would just go home.'} {_standing(state, seat)}"


def for_action(state: Table, elite: Elite, move: str) -> str:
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
    if change := _change(state, after, seat):
        return f"{opening} {change}"
    if thwarted := _thwarted(habits, state, after, seat):
        return f"{opening} leave {thwarted} less to gain. {_standing(after, seat)}"
    realm = elite.realm if move.startswith(deed) else move.split()[-1]
    counts = after.strengths(realm)
    most = max(count for other, count in enumerate(counts) if other != seat)
    return (
        f"{opening} leave you {counted(counts[seat], 'Viking')} in {realm.title()}, against "
        f"{most or 'none'}. {_standing(after, seat)}"
    )


def _standing(state: Table, seat: int) -> str:
    claims = hauls.to_come(state)
    own = counted(hauls.points(claims, seat), "point")
    return f"If all take the richest, you stand to win {own} of treasure this round."


def _change(before: Table, after: Table, seat: int) -> str:
    """The end of a sentence on what an action wins or takes away. Empty if it does neither."""
    was, now = hauls.to_come(before), hauls.to_come(after)
    own = [hauls.points(claims, seat) for claims in (was, now)]
    rival = max(
        (other for other in before.order if other != seat),
        key=lambda other: hauls.points(was, other) - hauls.points(now, other),
    )
    theirs = [hauls.points(claims, rival) for claims in (was, now)]
    had = Counter(claim.treasure for claim in was if claim.seat == seat)
    fresh = Counter(claim.treasure for claim in now if claim.seat == seat) - had
    won = [c for c in now if c.seat == seat and c.treasure in fresh and c not in was]
    cut = theirs[1] < theirs[0]
    if won:
        best = max(won, key=lambda claim: claim.treasure.points)
        deed = f"win you {prize(before, seat, best.treasure, best.realm)}"
    elif cut:
        deed = f"take treasure from {who(rival)}"
    elif own[1] < own[0]:
        deed = "give up some treasure"
    else:
        return ""
    mine = "stays at" if own[0] == own[1] else f"goes from {own[0]} to"
    loss = f", and {who(rival)}'s falls from {theirs[0]} to {theirs[1]}" * cut
    return f"{deed}. If all take the richest, your haul {mine} {counted(own[1], 'point')}{loss}."


def _thwarted(habits: Habits, before: Table, after: Table, seat: int) -> str:
    """The rival elite whose best action loses the most, if any."""

    def threats(state: Table) -> dict[tuple[int, str], float]:
        found = {}
        for rival in state.order:
            habits.outlooks[rival].see(state)
            for kind, realm in sorted(state.elites(rival).items()) if rival != seat else ():
                found[rival, kind] = habits.outlooks[rival].plan(kind, realm).gain
        return found

    was, now = threats(before), threats(after)
    drops = {elite: was[elite] - gain for elite, gain in now.items()}
    if max(drops.values(), default=0) < _CLEAR_GAIN:
        return ""
    rival, kind = max(drops, key=drops.__getitem__)
    return f"{who(rival)}'s {PIECE_NAMES[kind]}"
