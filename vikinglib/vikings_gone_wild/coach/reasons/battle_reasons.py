"""Reasons for attacks and defenses, and for the walls and curses that change them."""

from fractions import Fraction

from vikinglib.engine.context import who
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted, listed, percent
from vikinglib.vikings_gone_wild import ragnarok
from vikinglib.vikings_gone_wild.coach.reasons.goal_reasons import goal_name, open_goals
from vikinglib.vikings_gone_wild.combat import (
    CANCEL,
    STRIKE,
    Defend,
    Muster,
    arsenal,
    defense,
    fighters,
    guard_value,
    is_sneaky,
    strength,
    strength_against,
)
from vikinglib.vikings_gone_wild.goals import measure
from vikinglib.vikings_gone_wild.module import Target, target_named
from vikinglib.vikings_gone_wild.odds import chance_to_reach
from vikinglib.vikings_gone_wild.scoring import attack_points
from vikinglib.vikings_gone_wild.state import Names, Table
from vikinglib.vikings_gone_wild.vocabulary import RESOURCE_NAMES, Term, in_words


def attack(state: Table, seat: int, aim: str) -> tuple[str, ...]:
    target = target_named(state, seat, aim)
    might = strength(state.cards, arsenal(state, seat))
    needed = max(1, target.defense)
    if target.is_walled:
        cost = f"Flyers with {needed} strength can pass over its wall"
    else:
        cost = f"It takes {needed} strength, and you have {might}"
        cost += " plus your wall breakers' extra" * (might < needed)
    if target.owner is None or target.is_wall:
        return _prize(state, seat, target), f"{cost}; nobody can defend it."
    chance = _defense_odds(state, target.owner, (), 1)
    if not chance:
        return _prize(
            state, seat, target
        ), f"{cost}; {who(target.owner)} cannot be holding a defense card."
    risk = f"the chance that {who(target.owner)} holds any defense is {percent(chance)}"
    return _prize(state, seat, target), f"{cost}; {risk}."


def _prize(state: Table, seat: int, target: Target) -> str:
    card = target.card
    if target.is_wall:
        return "Breaking the wall earns no VP, but lets any unit attack the building behind it."
    if target.owner is not None:
        return _spoils(state, seat, target, target.owner)
    if card.kind == "egg":
        return f"Smashing it stops a Baby Dreki from hatching for {who(target.place)}."
    if card.kind == "boss":
        left = card.lives - state.counters[ragnarok.WOUNDS] - 1
        if not left:
            return "This takes the boss's last life."
        lives = counted(left, "life", "lives")
        return f"The team must destroy the boss to win, and this leaves it {lives}."
    if card.kind in ("army", "fort"):
        is_due = target.place in ragnarok.sounding(state)
        when = "A horn sounds over it in this round" if is_due else "It is marching towards a horn"
        if card.kind == "fort":
            return f"{when}, and there it would cost the team {card.fail} VP."
        return f"{when}, and there it would attack every village with strength {card.strength}."
    points = ["1 VP"] * (card.kind == "undead")
    return (
        f"Beating it earns {listed(points + [term.meaning for term in card.reward]) or 'nothing'}."
    )


def _spoils(state: Table, seat: int, target: Target, owner: int) -> str:
    card, done = target.card, state.clans[seat].deeds.get("damage", 0)
    reward = dict(card.reward)
    gains = [f"{attack_points(done + 1) - attack_points(done) + reward.pop('vp', 0)} VP"]
    taken = min(reward.pop("plunder", 0), state.clans[owner].village[target.place].stock)
    if taken and card.resource is not None:
        gains.append(f"{taken} {RESOURCE_NAMES[card.resource]}")
    gains += [Term(*term).meaning for term in reward.items()]
    words = ("damage", "damage-halls") if card.kind == "hall" else ("damage",)
    for goal in open_goals(state, seat):
        word, amount = goal.goal
        if word in words and measure(state, seat, word) + 1 == amount:
            return f"Damaging it earns {listed(gains)}, and meets {goal_name(goal)}."
    more = "" if done else ", and each further building of theirs 2 VP"
    return f"Damaging it earns {listed(gains)}{more}."


def _defense_odds(state: Table, owner: int, sent: Names, needed: int) -> Fraction:
    """The chance that a rival's hand and tokens hold so much. What they own is public."""
    clan, cards = state.clans[owner], state.cards
    needed -= sum(guard_value(cards, token, sent) for token in clan.tokens)
    unseen = [guard_value(cards, c, sent) * bool(cards[c].defense) for c in clan.hand + clan.deck]
    return chance_to_reach(unseen, len(clan.hand), needed) if needed > 0 else Fraction(1)


def _outlook(state: Table, target: Target, sent: Names) -> str:
    """How an attack with these cards stands."""
    cards, needed = state.cards, max(1, target.defense)
    total = strength_against(cards, sent, target)
    if not total and strength(cards, sent):
        return "The wall stops this attack unless all its units fly."
    if not total:
        return "It adds its strength once a unit or hero goes too."
    if total < needed:
        return f"That makes {total} of the {needed} strength that you need."
    score = f"{total} against {target.defense}"
    if target.owner is None or target.is_wall or is_sneaky(cards, sent):
        return f"Your {score} wins, as this attack cannot be defended against."
    short = total + 1 - defense(cards, state.clans[target.owner].village[target.place], sent)
    if short <= 0:
        return "The cards on this building are stronger against your attackers, and will hold."
    chance, rival = _defense_odds(state, target.owner, sent, short), who(target.owner)
    if not chance:
        return (
            f"Against your {total}, {rival} needs {short} more defense, and cannot be holding it."
        )
    return (
        f"Against your {total}, {rival} needs {short} more defense; "
        f"the chance that they hold it is {percent(chance)}."
    )


def muster(state: Table, decision: Muster, move: str) -> tuple[str, ...]:
    seat, target, cards = decision.seat, decision.target(state), state.cards
    if move == CANCEL:
        might = strength(cards, arsenal(state, seat))
        return (f"Nothing is spent yet, so all {might} of your strength can be shared out afresh.",)
    if move == STRIKE:
        return _outlook(state, target, state.muster), _prize(state, seat, target)
    card = cards[move.removeprefix("send ")]
    gains = f"After the attack it also gives “{in_words(card.gains)}”." * bool(card.gains)
    return _outlook(state, target, (*state.muster, card.id)), gains


def defend(state: Table, decision: Defend, move: str) -> tuple[str, ...]:
    assault, cards = decision.assault, state.cards
    held, attacker = assault.defense(state), cards[assault.cards[0]]
    values = {card: guard_value(cards, card, assault.cards) for card in decision.guards(state)}
    most = held + sum(map(values.__getitem__, decision.guards(state)))
    if move == PASS:
        if most <= assault.strength:
            return (
                f"All the defense that you hold makes at most {most} against {assault.strength}, "
                "and you need more than the attack. Keep it for a weaker one.",
            )
        loss = f"The team loses {attacker.fail} VP." * bool(attacker.fail)
        return "This building is damaged but still works, and you keep your cards for later.", loss
    card = cards[move.removeprefix("defend ")]
    if card.kind == "spell" and assault.cancels_left(state):
        return ("A Sorceress will cancel this spell, but each of them can cancel only one.",)
    total = held + values[card.id]
    score = f"That makes {total} against {assault.strength}"
    gains = f"It also gives “{in_words(card.gains)}”." * bool(card.gains)
    if total <= assault.strength:
        return f"{score}, so you need {assault.strength + 1 - total} more to hold.", gains
    if attacker.fail:
        return f"{score}, so the building holds, and that saves the team {attacker.fail} VP.", gains
    units = fighters(cards, assault.cards)
    return f"{score}, so the building holds, and you earn {units} VP: 1 for each attacker.", gains


def wall(state: Table, seat: int, site: str) -> str:
    owner, place = state.site(site)
    building = state.clans[owner].village[place]
    guarded = (
        f"Units on foot must then break a wall of {building.walls + 1} before they can attack "
        f"its defense of {defense(state.cards, building)}"
    )
    return (
        f"{guarded}." if owner in state.side(seat) else f"{guarded}, and that goes for yours too."
    )


def charm(state: Table, verb: str, site: str) -> str:
    owner, place = state.site(site)
    building = state.clans[owner].village[place]
    now = defense(state.cards, building)
    if verb == "bless":
        if not building.curses:
            return "The blessing will cancel the next curse that is put on it."
        healed = defense(state.cards, building._replace(curses=0))
        return f"It lifts {counted(building.curses, 'curse')}, so the defense is {healed} again."
    if building.is_blessed:
        return f"It removes the blessing, so that the next curse will lower the defense of {now}."
    cursed = defense(state.cards, building._replace(curses=building.curses + 1))
    if cursed == now:
        return f"A curse cannot take this defense below {now}, so it changes nothing there."
    return f"Its defense drops from {now} to {cursed}, and stays there until it is blessed."
