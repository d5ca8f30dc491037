"""Sentences about what cards and actions do to the race, for the seat that reads them."""

from collections import Counter

from vikinglib.engine.text import counted, listed, percent
from vikinglib.viking_raiders import actions, buying, payment, raids
from vikinglib.viking_raiders.actions import Use
from vikinglib.viking_raiders.bots import lookahead
from vikinglib.viking_raiders.bots.valuation import UNSEEN
from vikinglib.viking_raiders.cards import (
    ABILITIES,
    EVENTS,
    NAMES,
    VIKING_DECK,
    YGGDRASIL,
    Cards,
    in_order,
    spelled,
)
from vikinglib.viking_raiders.components import text_of
from vikinglib.viking_raiders.ending import goal, lacks
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.state import GAP, Raid, State
from vikinglib.viking_raiders.vocabulary import RAIDS

_MOST_NAMED = 5
_ON_TABLES = ("take-free", "steal", "destroy", "swap-rival", "swap-market")


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def few(cards: Cards) -> str:
    return spelled(in_order(cards)) if len(cards) <= _MOST_NAMED else f"{len(cards)} cards"


def whom(world: State, clan: int, reader: int) -> str:
    return "you" if clan == reader else world.name(clan)


def whose(world: State, clan: int, reader: int) -> str:
    return "your" if clan == reader else f"{world.name(clan)}’s"


def _at_target(world: State) -> list[int]:
    return [clan for clan in range(len(world.tables)) if not any(lacks(world, clan))]


def has_won(world: State, clan: int) -> bool:
    """Alone: with a rival at the target too, it would come to the tie-break."""
    return _at_target(world) == [clan]


def would_win_with(world: State, clan: int, item: str) -> bool:
    world = world.copy()
    world.lay(clan, item)
    return has_won(world, clan)


def may_strike(world: State) -> bool:
    return any(card in EVENTS for card in world.supply)


def card_text(world: State, card: str) -> str:
    ours = " (our stand-in)" * (card in world.box.stand_in_texts)
    return f"{NAMES[card]}{ours}: {text_of(world.box, card)}"


def changes(
    before: State, after: State, reader: int, actor: int | None = None, subject: str = "That"
) -> list[str]:
    """How the clans' points move, the actor's first, and what that opens for the reader."""
    actor = reader if actor is None else actor
    if _at_target(after):
        return [f"{subject} {_ends_the_game(before, after, reader)}."]
    parts = []
    for clan in sorted(range(len(before.tables)), key=lambda clan: clan != actor):
        olds, news = (payment.points_with_hidden(world, clan) for world in (before, after))
        parts += [
            f"{whose(after, clan, reader)} {name.title()} from {old} to {new}"
            for name, old, new in zip(CATEGORIES, olds, news, strict=True)
            if old != new
        ]
    if not parts:
        return [f"{subject} changes nobody’s VP."]
    first = f"{subject} takes {listed(parts)} VP."
    if actor != reader:
        return [first]
    if lacks(before, reader) != lacks(after, reader):
        return [first, _opened(before, after, reader), _still_lacking(after, reader)]
    is_surplus = sum(after.points[reader]) > sum(before.points[reader])
    return [first, "They are spare VP, to trade or to make up for a raid on you." * is_surplus]


def _ends_the_game(before: State, after: State, reader: int) -> str:
    winner, *others = clans = _at_target(after)
    if others:
        both = listed(whom(after, clan, reader) for clan in clans)
        return f"brings {both} to the target, so the tie-break decides the game"
    unless = ""
    if GAP in after.market and may_strike(after):
        unless = " if no event strikes as the Market is refilled"
    for seat, hand in enumerate(after.hands):  # a swap gives the rival a card too
        has_gained = any(map(int.__gt__, after.points[seat], before.points[seat]))
        if seat != winner and has_gained and UNSEEN in hand and max(lacks(after, seat)) == 1:
            unless = f" unless hidden VP bring {after.name(seat)} there too"
    reached = f"at least {goal(after, winner)} VP in every category"
    return f"gives {whom(after, winner, reader)} {reached}, which wins the game{unless}"


def _opened(before: State, after: State, seat: int) -> str:
    old, new = (payment.points_with_hidden(world, seat) for world in (before, after))
    cards = [
        card
        for card in dict.fromkeys(after.market)
        if card
        for needs in [after.box.wares[card].needs]
        if payment.meets(new, needs) and not payment.meets(old, needs)
    ]
    return f"You then meet the requirement on {spelled(cards)}." if cards else ""


def _still_lacking(world: State, seat: int) -> str:
    short = zip(lacks(world, seat), CATEGORIES, strict=True)
    parts = [f"{vp} in {name.title()}" for vp, name in short if vp]
    return f"To win, you then need {listed(parts)}." if parts else ""


def _fan(world: State, raid: Raid) -> str:
    items, odds = counted(len(raids.prizes(world, raid)), "item"), raids.odds(world, raid)
    fan = f"You pick from {items} and {raids.protection(world, raid)} Raid Protection"
    surge = ", then again for Surge of Strength" * bool(raids.surge(world, raid))
    return f"{fan}{surge}, so it works {percent(odds)} of the time if nobody reacts."


def raid_stakes(world: State, raid: Raid, reader: int) -> str:
    """What success would mean. It holds at any odds, so it can follow a move that changes them."""
    prizes, raider = raids.prizes(world, raid), whom(world, raid.raider, reader)
    kinds = dict.fromkeys(prizes)
    if winning := [NAMES[card] for card in kinds if would_win_with(world, raid.raider, card)]:
        success = "Success" if len(winning) == len(kinds) else f"Picking {listed(winning, 'or')}"
        return f"{success} would win {raider} the game."
    values = listed(sorted({world.box.wares[card].vp for card in prizes}), "or")
    name, lack = CATEGORIES[raid.category].title(), lacks(world, raid.raider)[raid.category]
    defender = whom(world, raid.defender, reader)
    moved = f"Success would move {values} {name} VP from {defender} to {raider}"
    if raid.raider != reader:
        return f"{moved}."
    return f"{moved}, and you need {lack} more." if lack else f"{moved}, though you have enough."


def action(world: State, actor: int, card: str, aim: str, reader: int | None = None) -> list[str]:
    """For the actor before the card is played, or for a `reader` who may cancel it."""
    word, is_own = world.box.effects[card], reader is None
    reader = actor if reader is None else reader
    if is_own:
        world = lookahead.without_card(world, actor, card)
    if word in RAIDS:
        raid = raids.aimed(world, actor, card, aim)
        return [_fan(world, raid), raid_stakes(world, raid, reader)]
    use = actions.use_of(world, actor, card, aim)
    ((_, after),) = lookahead.resolved(world, actor, card, aim)
    ifs = ["it goes ahead"] * (card != YGGDRASIL)  # which no Berserker can cancel
    if word in _ON_TABLES:
        if use.card in ABILITIES and not has_won(after, actor):
            loser = f"{whom(world, use.clan, reader)} would lose it" * (use.clan != actor)
            gainer = f"{whom(world, actor, reader)} would get it" * (word != "destroy")
            fate = sentence(listed(filter(None, (gainer, loser))))
            return [f"{card_text(world, use.card)} {fate}"]
        if word.startswith("swap"):
            (given,) = (
                Counter(world.tables[actor]) + Counter([use.card]) - Counter(after.tables[actor])
            )
            giver = "you give" if actor == reader else f"{world.name(actor)} gives"
            ifs.append(f"{giver} {NAMES[given]}")
        return changes(world, after, reader, actor, _supposing(ifs, "that"))
    if word == "salvage":
        if has_won(after, actor):
            return changes(world, after, reader, actor, _supposing(ifs, "that"))
        if not is_own:
            return [sentence(f"{whom(world, actor, reader)} would get {NAMES[use.card]}")]
        may_act = card == YGGDRASIL and world.allowance.action
        return [card_text(world, use.card), "You can still play an action." * may_act]
    if word in ("bargain", "extra-purchase"):
        return [_more_buying(after, actor, reader)]
    ours = "With our stand-in text for this card, " * (card in world.box.stand_in_texts)
    return [sentence(ours + _on_hands(world, after, word, use, reader))]


def _supposing(conditions: list[str], subject: str) -> str:
    return f"If {listed(conditions)}, {subject}" if conditions else subject.title()


def _more_buying(after: State, actor: int, reader: int) -> str:
    left = after.allowance.purchases
    buys = f"{counted(len(left), 'purchase')} left this turn"
    if left[0]:
        buys += f", {'the next ' * (len(left) > 1)}for {counted(left[0], 'resource')} less"
    if actor != reader:
        return f"{after.name(actor)} would have {buys}."
    cards = [
        parts[1] for move in buying.purchases(after, reader) if len(parts := move.split()) == 2
    ]
    wares = sorted(
        filter(after.box.wares.__contains__, cards), key=lambda c: -after.box.wares[c].vp
    )
    means = (
        f"can pay for {listed((NAMES[card] for card in wares[:3]), 'or')}"
        if wares
        else "alone pays for nothing in the Market"
    )
    return f"You would have {buys}, and your hand {means}."


def _on_hands(world: State, after: State, word: str, use: Use, reader: int) -> str:
    actor, victim = whom(world, use.seat, reader), whom(world, use.clan, reader)
    held, now = (counted(len(each.hands[use.seat]), "card") for each in (world, after))
    size = len(world.hands[use.clan])
    theirs = f"{whose(world, use.clan, reader)} {counted(size, 'card')}"
    if word == "curse":
        turns, lacking = counted(use.amount, "turn"), sum(lacks(world, use.clan))
        doubt = " as far as you know" * (use.clan != reader)
        return f"{victim} would miss {turns}, with {lacking} VP to go{doubt}"
    if word == "swap-hands" and not world.hands[use.seat]:
        return f"{actor} would have no card left to swap"
    if word in ("snatch", "spy") and not size:
        return f"{actor} would find an empty hand"
    if word == "snatch":
        return f"{actor} would take {min(use.amount, size)} of {theirs}, at random"
    if word == "spy":
        return f"{actor} would see {theirs}, and choose {min(use.amount, size)} to keep"
    if word == "swap-hands":
        return f"{actor} would get {theirs}, in return for {held}"
    if word == "redeal":
        return f"{actor} would put in {held}, and end up with {now}"
    if word == "draw":
        count = min(use.amount, len(VIKING_DECK) - sum(map(len, world.hands)))
        return f"{actor} would draw {counted(count, 'card')} for the price of 1"
    if use.seat != reader:
        mine = len(world.hands[reader])
        return f"you would lose {min(use.amount, mine)} of your {counted(mine, 'card')}, at random"
    lost = sum(map(len, world.hands)) - sum(map(len, after.hands))
    return f"your rivals’ hands would lose {counted(lost, 'card')} in all, at random"
