"""Ending the game, by the referee's own sums."""

from vikinglib.engine.context import Context
from vikinglib.engine.text import listed
from vikinglib.scoring.ties import Decision
from vikinglib.viking_raiders import hands, scoring
from vikinglib.viking_raiders.cards import GUILE, HIDDEN, NAMES, spelled
from vikinglib.viking_raiders.payment import points_with_hidden
from vikinglib.viking_raiders.scoring import CATEGORIES, Holding
from vikinglib.viking_raiders.state import Layout, State, items_of

TURN_CAP = 300
_TIE_BREAKS = (
    "the most VP in all",
    "the most 3-VP cards",
    "the most 2-VP cards",
    "the most 1-VP cards",
    "the later start",
)


def goal(seen: Layout, clan: int) -> int:
    """The VP that this clan needs in each category."""
    return seen.target - (GUILE in seen.tables[clan])


def lacks(seen: Layout, clan: int) -> list[int]:
    """The VP that this clan has yet to get in each category, as far as `seen` shows its hand."""
    needed = goal(seen, clan)
    return [max(0, needed - vp) for vp in points_with_hidden(seen, clan)]


def holding(state: State, clan: int) -> Holding:
    navy, homes, loot = (
        [state.box.wares[card].vp for card in items_of(state, clan, category)]
        for category in range(len(CATEGORIES))
    )
    is_arctic = clan == len(state.hands)
    hidden = [] if is_arctic else [NAMES[card] for card in state.hands[clan] if card in HIDDEN]
    return Holding(navy, homes, loot, hidden, GUILE in state.tables[clan], is_arctic)


def _holdings(state: State) -> list[Holding]:
    return [holding(state, clan) for clan in range(len(state.tables))]


def check(state: State, context: Context) -> bool:
    """End the game if a clan has won."""
    within_reach = state.target - 2  # Guile and a hidden card
    if max(state.points)[0] < within_reach:  # the best Navy
        return False
    for clan, (navy, homes, loot) in enumerate(state.points):
        if navy < within_reach or homes < within_reach or loot < within_reach:
            continue
        if min(points_with_hidden(state, clan)) >= goal(state, clan):
            decision = scoring.winner(_holdings(state), state.target)
            (winner,) = decision.winners
            guile = ", thanks to Guile" * (min(points_with_hidden(state, winner)) < state.target)
            reason = f"at least {goal(state, winner)} VP in every category{guile}"
            _finish(state, decision, reason, context)
            return True
    return False


def stop(state: State, context: Context) -> None:
    reason = f"the most VP in a weakest category, when the game stopped after {TURN_CAP} turns"
    _finish(state, scoring.leader(_holdings(state)), reason, context)


def _finish(state: State, decision: Decision, reason: str, context: Context) -> None:
    for seat, hand in enumerate(state.hands):
        if hidden := tuple(card for card in hand if card in HIDDEN):
            hands.show(state, seat, hidden, hands.everyone(state))
            state.report(f"{state.subject(seat)} showed {spelled(hidden)}.", context)
    for clan in range(len(state.tables)):
        points = zip(points_with_hidden(state, clan), CATEGORIES, strict=True)
        held = listed(f"{vp} VP in {category.title()}" for vp, category in points)
        context.say(f"{state.subject(clan)} ended with {held}.")
    (winner,) = decision.winners
    if decision.step is not None and len(decision.rivals) > 1:
        others = listed(state.name(clan) for clan in decision.rivals if clan != winner)
        reason += f", and beat {others} by {_TIE_BREAKS[decision.step]}"
    state.report(f"{state.subject(winner)} won with {reason}.", context)
    state.finish([winner] if winner < len(state.hands) else [])
