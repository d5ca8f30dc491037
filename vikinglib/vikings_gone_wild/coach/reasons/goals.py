"""What a move does for a mission, a challenge, an objective or a bonus card."""

from vikinglib.vikings_gone_wild import endgame
from vikinglib.vikings_gone_wild.cards import Card
from vikinglib.vikings_gone_wild.coach.reasons.time_left import has_turn, is_last
from vikinglib.vikings_gone_wild.expansions import ragnarok
from vikinglib.vikings_gone_wild.goals import is_lasting, measure
from vikinglib.vikings_gone_wild.scoring import BONUS
from vikinglib.vikings_gone_wild.state import State


def open_goals(state: State, seat: int) -> list[Card]:
    """The goals that it is still worth working for."""
    clan, cards = state.clans[seat], state.cards
    missions = [cards[card] for card in clan.missions]
    if "complete" in clan.deeds or not has_turn(state, seat):
        missions = [] if is_last(state) else list(filter(is_lasting, missions))
    army = (cards[card] for card in state.rows.get(ragnarok.ARMY, ()) if card)
    objectives = (cards[card] for card in state.rows.get(ragnarok.OBJECTIVES, ()))
    return [*missions, *(card for card in army if card.kind == "challenge"), *objectives]


def goal_name(card: Card) -> str:
    return f"the {card.kind} “{card}”"


def goal_met_by(state: State, seat: int, *words: str) -> str:
    """The name of an open goal that one more of any of these features would meet, if any."""
    for goal in open_goals(state, seat):
        word, amount = goal.goal
        if word in words and measure(state, seat, word) + 1 == amount:
            return goal_name(goal)
    return ""


def goal_gained(before: State, after: State, seat: int) -> str:
    """The weightiest step forward between two states, if there is one."""
    steps = []
    for card in open_goals(before, seat):
        word, amount = card.goal
        old, new = measure(before, seat, word), measure(after, seat, word)
        if old < amount <= new:
            return f"That meets {goal_name(card)}{f', worth {card.vp} VP' * bool(card.vp)}."
        if old < new < amount:
            steps.append(f"That makes {new} of {amount} for {goal_name(card)}.")
    side = min(before.side(seat))
    for bonus in before.rows.get(endgame.BONUSES, ()):
        led, leading = endgame.leaders(before, bonus), endgame.leaders(after, bonus)
        name = goal_name(before.cards[bonus])
        if leading == [side] != led:
            return f"That puts you ahead for {name}, worth {BONUS} VP if you lead at the end."
        if side in leading and side not in led:
            return f"That draws you level for {name}, whose leaders share {BONUS} VP at the end."
        word = before.cards[bonus].goal.word
        counts = [sum(measure(after, member, word) for member in it) for it in after.sides]
        if is_last(after) and measure(after, seat, word) > measure(before, seat, word):
            ours = counts.pop(side)
            steps.append(f"That makes {ours} for {name}, and your best rival has {max(counts)}.")
    return steps[0] if steps else ""
