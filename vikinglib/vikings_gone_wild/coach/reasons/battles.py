"""Reasons for attacks and defenses, and for the walls and curses that change them."""

from vikinglib.engine.context import who
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted, listed, percent
from vikinglib.vikings_gone_wild.coach.odds import chance_to_defend, may_draw
from vikinglib.vikings_gone_wild.coach.reasons.goals import goal_met_by
from vikinglib.vikings_gone_wild.coach.reasons.time_left import has_turn, is_last, is_out_of_danger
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
from vikinglib.vikings_gone_wild.expansions import ragnarok
from vikinglib.vikings_gone_wild.favors import FAVORS
from vikinglib.vikings_gone_wild.module import Target, target_named
from vikinglib.vikings_gone_wild.scoring import attack_points
from vikinglib.vikings_gone_wild.state import Names, State
from vikinglib.vikings_gone_wild.vocabulary import RESOURCE_NAMES, Term, in_words


def attack(state: State, seat: int, aim: str) -> tuple[str, ...]:
    target = target_named(state, seat, aim)
    needed = max(1, target.defense)
    if target.is_walled:
        cost = f"Flyers with {needed} strength can pass over its wall"
    else:
        might = strength_against(state.cards, arsenal(state, seat), target)
        cost = f"It takes {needed} strength, and you have {might}"
    if target.owner is None or target.is_wall:
        risk = "nobody can defend it"
    elif (chance := chance_to_defend(state, target.owner, (), 1)) == 1:
        risk = f"{who(target.owner)} has some defense ready, so extra strength is safer"
    elif chance:
        risk = f"the chance that {who(target.owner)} has any defense ready is {percent(chance)}"
    else:
        risk = f"{who(target.owner)} cannot have any defense ready"
    return _prize(state, seat, target), f"{cost}; {risk}."


def _prize(state: State, seat: int, target: Target) -> str:
    card = target.card
    if target.is_wall:
        goal = goal_met_by(state, seat, "break-walls")
        gain = f"meets {goal}, and" if goal else "earns no VP, but"
        return f"Breaking the wall {gain} lets any unit attack the building behind it."
    if target.owner is not None:
        return _spoils(state, seat, target, target.owner)
    if card.kind == "egg":
        if is_last(state) and not has_turn(state, target.place):
            return "The game will end before this egg hatches, so smashing it earns nothing."
        return f"Smashing it stops a Baby Dreki from hatching for {who(target.place)}."
    if card.kind == "boss":
        left = card.lives - state.counters[ragnarok.WOUNDS] - 1
        if not left:
            rest = "; only the objectives are left" if state.rows[ragnarok.OBJECTIVES] else ""
            return f"This takes the boss's last life{rest or ', and wins the game'}."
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


def _spoils(state: State, seat: int, target: Target, owner: int) -> str:
    card, done = target.card, state.clans[seat].deeds.get("damage", 0)
    reward = dict(card.reward)
    gains = [f"{attack_points(done + 1) - attack_points(done) + reward.pop('vp', 0)} VP"]
    taken = min(reward.pop("plunder", 0), state.clans[owner].village[target.place].stock)
    if taken and card.resource is not None:
        gains.append(f"{taken} {RESOURCE_NAMES[card.resource]}")
    if not state.rows.get(FAVORS):
        reward.pop("favor", 0)
    gains += [Term(*term).meaning for term in reward.items()]
    words = ("damage", "damage-halls") if card.kind == "hall" else ("damage",)
    if goal := goal_met_by(state, seat, *words):
        return f"Damaging it earns {listed(gains)}, and meets {goal}."
    more = "" if done else ", and each further building of theirs in this turn 2 VP"
    return f"Damaging it earns {listed(gains)}{more}."


def _standing(state: State, target: Target, sent: Names) -> str:
    """How an attack with these cards stands."""
    cards, needed = state.cards, max(1, target.defense)
    total = strength_against(cards, sent, target)
    if not total and strength(cards, sent):
        return "The wall stops this attack unless all its units fly."
    if not total:
        return "It works once a unit or hero goes too."
    if total < needed:
        return f"That makes {total} of the {needed} strength that you need."
    wins = f"Your {total} against {target.defense} wins, as this attack cannot be defended against."
    if target.owner is None or target.is_wall:
        return wins
    short = total + 1 - defense(cards, state.clans[target.owner].village[target.place], sent)
    if short <= 0:
        return "The cards on this building are stronger against your attackers, and will hold."
    if is_sneaky(cards, sent):
        return wins
    lack = f"Against your {total}, {who(target.owner)} needs {short} more defense"
    if chance := chance_to_defend(state, target.owner, sent, short):
        return f"{lack}; the chance that they have it ready is {percent(chance)}."
    luck = ", though a defense card may draw more" * may_draw(state, target.owner)
    return f"{lack}, and cannot have it ready{luck}."


def _second_thoughts(state: State, decision: Muster) -> str:
    """What is wrong with the cards picked so far, if anything."""
    target, total = decision.target(state), decision.total(state)
    needed = max(1, target.defense)
    if total < needed:
        return ""
    if target.owner is not None and not target.is_wall and not is_sneaky(state.cards, state.muster):
        building = state.clans[target.owner].village[target.place]
        short = total + 1 - defense(state.cards, building, state.muster)
        if chance := chance_to_defend(state, target.owner, state.muster, short):
            rival = who(target.owner)
            return f"The chance that {rival} has enough defense ready is {percent(chance)}."
    if total > needed:
        return f"This attack would use {total} strength against a defense of {target.defense}."
    return ""


def muster(state: State, decision: Muster, move: str) -> tuple[str, ...]:
    seat, target, cards = decision.seat, decision.target(state), state.cards
    if move == CANCEL:
        might = strength(cards, arsenal(state, seat))
        return (
            _second_thoughts(state, decision),
            f"Nothing is spent yet, so you keep your {might} strength to use another way.",
        )
    if move == STRIKE:
        return _standing(state, target, state.muster), _prize(state, seat, target)
    card = cards[move.removeprefix("send ")]
    gains = f"After the attack it also gives “{in_words(card.gains)}”." * bool(card.gains)
    return _standing(state, target, (*state.muster, card.id)), gains


def defend(state: State, decision: Defend, move: str) -> tuple[str, ...]:
    assault, cards = decision.assault, state.cards
    held, attacker = assault.defense(state), cards[assault.cards[0]]
    values = {card: guard_value(cards, card, assault.cards) for card in decision.guards(state)}
    most = held + sum(map(values.__getitem__, decision.guards(state)))
    holds = assault.is_repelled(state)
    if move == PASS:
        if holds:
            return (f"The building holds already, with {held} against {assault.strength}.",)
        if most <= assault.strength:
            return (
                f"All the defense that you hold makes at most {most} against {assault.strength}, "
                "and you need more than the attack.",
            )
        loss = f"The team loses {attacker.fail} VP." * bool(attacker.fail)
        return "The building is damaged but still works, and your cards stay in your hand.", loss
    card = cards[move.removeprefix("defend ")]
    if card.kind == "spell" and assault.cancels_left(state):
        return ("A Sorceress will cancel this spell, but each of them can cancel only one.",)
    total = held + values[card.id]
    score = f"That makes {total} against {assault.strength}"
    gains = f"It also gives “{in_words(card.gains)}”." * bool(card.gains)
    if holds:
        return f"The building holds already, and this takes it from {held} to {total}.", gains
    if total <= assault.strength:
        return f"{score}, so you need {assault.strength + 1 - total} more to hold.", gains
    if attacker.fail:
        return f"{score}, so the building holds, and that saves the team {attacker.fail} VP.", gains
    units = fighters(cards, assault.cards)
    return f"{score}, so the building holds, and you earn {units} VP: 1 for each attacker.", gains


def wall(state: State, seat: int, site: str) -> str:
    owner, place = state.site(site)
    building = state.clans[owner].village[place]
    if is_out_of_danger(state, owner):
        return "The game will end before this building can be attacked again."
    guarded = (
        f"Units on foot must then break a wall of {building.walls + 1} before they can attack "
        f"its defense of {defense(state.cards, building)}"
    )
    return (
        f"{guarded}." if owner in state.side(seat) else f"{guarded}, and that goes for yours too."
    )


def charm(state: State, verb: str, site: str) -> str:
    owner, place = state.site(site)
    if is_out_of_danger(state, owner):
        return "The game will end before this building can be attacked again."
    building = state.clans[owner].village[place]._replace(guards=())
    now = defense(state.cards, building)
    if verb == "bless":
        if not building.curses:
            return "The blessing will cancel the next curse that is put on it."
        healed = defense(state.cards, building._replace(curses=0))
        return f"It lifts {counted(building.curses, 'curse')}, so its own defense is {healed}."
    if building.is_blessed:
        return "It uses up the blessing, so nothing shields the building from the next curse."
    cursed = defense(state.cards, building._replace(curses=building.curses + 1))
    if cursed == now:
        return f"A curse cannot take its own defense below {now}, so it changes nothing there."
    return f"Its own defense drops from {now} to {cursed}, and stays there until it is blessed."
