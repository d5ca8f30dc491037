"""Reasons for all that a turn offers besides attacks."""

from vikinglib.engine.context import who
from vikinglib.engine.text import counted, listed
from vikinglib.vikings_gone_wild.cards import Card
from vikinglib.vikings_gone_wild.coach.reasons import battles
from vikinglib.vikings_gone_wild.coach.reasons.time_left import is_last, is_race
from vikinglib.vikings_gone_wild.expansions.elements import TOP_MASTER_VP
from vikinglib.vikings_gone_wild.expansions.loans import LENT, is_money_loan
from vikinglib.vikings_gone_wild.goals import measure
from vikinglib.vikings_gone_wild.path import card_on
from vikinglib.vikings_gone_wild.resources import FULL, amounts, means, storable, store, tokens
from vikinglib.vikings_gone_wild.scoring import attack_points
from vikinglib.vikings_gone_wild.state import HALLS, TOP_MASTER, State
from vikinglib.vikings_gone_wild.steps import HAND, Turn
from vikinglib.vikings_gone_wild.village import TOP_HALL_VP, building_at, room_at
from vikinglib.vikings_gone_wild.vocabulary import BEER, GOLD, RESOURCE_NAMES, in_words

_PURCHASES = ("buy", "build", "upgrade")
_TOO_LATE = "This is the last round, so it counts as yours but will never work."


def gives(card: Card) -> str:
    """Continues "it gives"."""
    if any(card.worth):
        return amounts(card.worth)
    numbers = (("strength", card.strength), ("defense", card.defense))
    parts = [f"{amount} {what}" for what, amount in numbers if amount]
    return listed(parts + [f"“{in_words(card.effect)}”"] * bool(card.effect)) or "nothing"


def action(state: State, after: State, verb: str, subject: str) -> str:
    seat, cards = state.decision.seat, state.cards
    match verb:
        case "play":
            return _play(state, seat, cards[subject])
        case "buy" | "buy-path":
            return new_card(
                state, seat, cards[subject] if verb == "buy" else card_on(state, subject)
            )
        case "build":
            return _building(state, seat, cards[subject])
        case "upgrade":
            return _hall(after, seat)
        case "exchange":
            return (
                f"You then have {amounts(means(after, seat))}; "
                "a purchase can also exchange for you."
            )
        case "spend":
            return (
                "Your next payment uses it first, "
                "and so can spare a card or another building's goods."
            )
        case "demolish":
            return _demolition(state, seat, subject)
        case "complete":
            return _completion(state, seat, cards[subject])
        case "swap":
            word, amount = cards[subject].goal
            return (
                f"It asks you to {cards[subject].goal.meaning}, and you are at "
                f"{min(amount, measure(state, seat, word))}. For 1 gold you may draw an easier one."
            )
        case "wall":
            return battles.wall(state, seat, subject)
        case "upgrade-tower" if is_last(state):
            return _TOO_LATE
        case "upgrade-tower":
            return (
                "From the next round you may also borrow a barrel, bar or token from your teammate."
            )
        case "upgrade-master":
            return _master(after, seat)
        case "steal":
            return theft(state, int(subject[1]) - 1, RESOURCE_NAMES.index(subject[3:]), 1)
    raise ValueError(f"No reasons are written for {verb!r}.")


def _play(state: State, seat: int, card: Card) -> str:
    if is_money_loan(state, card.id):
        return f"{who(state.side(seat)[1])} lends {gives(card)} towards what you pay for next."
    if card.id.startswith(LENT):
        return f"{who(state.side(seat)[1])} lends it, and it gives you {gives(card)} now."
    if any(card.worth):
        return f"It puts {amounts(card.worth)} ready to spend; a purchase can also play it for you."
    if card.amount("draw") and (state.clans[seat].deck or state.clans[seat].discards):
        return f"It gives {gives(card)} at no cost, and what you draw can be used in this turn."
    return f"It gives {gives(card)} at no cost, and does nothing while it is in your hand."


def new_card(state: State, seat: int, card: Card) -> str:
    if is_last(state):
        return "This is the last round, so it joins your deck but will never be drawn."
    what = "strength" if card.strength else "defense"
    if not (added := card.strength or card.defense):
        return f"Once it is shuffled in, it gives {gives(card)} each time you draw it."
    owned = [state.cards[name] for name in state.clans[seat].owned]
    total = sum(it.strength if card.strength else it.defense for it in owned)
    size = HAND + state.power(seat, "hand")
    old = total * size / max(size, len(owned))
    new = (total + added) * size / max(size, len(owned) + 1)
    extra = f", and the card says “{in_words(card.effect)}”" * bool(card.effect)
    if round(new, 1) <= round(old, 1):
        return f"Once it is shuffled in, it gives {gives(card)} each time you draw it."
    return (
        "Once it is shuffled in, your average hand has "
        f"{new:.1f} {what} instead of {old:.1f}{extra}."
    )


def _building(state: State, seat: int, card: Card) -> str:
    if is_last(state):
        return _TOO_LATE
    if card.resource is not None:
        name = RESOURCE_NAMES[card.resource]
        made = sum(state.cards[b.card].makes[card.resource] for b in state.clans[seat].village)
        if more := card.makes[card.resource]:
            return (
                "From the next round your village makes "
                f"{made + more} {name} a round, up from {made}."
            )
        scores = is_race(state) and card.stores[card.resource] >= FULL
        prize = f", and earns 1 VP in each round that it ends with {FULL}" * scores
        return (
            "From the next round it saves up to "
            f"{card.stores[card.resource]} {name} for later{prize}."
        )
    if more := card.amount("hand"):
        return f"From the next round you draw {counted(more, 'more card')} in every hand."
    if card.amount("enchant") and any(b.card == card.id for b in state.clans[seat].village):
        return "It counts as one more building, but a second one gives no more curses or blessings."
    return f"From the next round on, you have its power: “{in_words(card.effect) or 'none'}”."


def _hall(after: State, seat: int) -> str:
    level = after.clans[seat].hall_level
    prize = f"It earns {TOP_HALL_VP} VP at once" * (level == len(HALLS) and is_race(after))
    if is_last(after):
        return f"{prize}, and this is the last round." if prize else _TOO_LATE
    return (
        f"{f'{prize}, and from' if prize else 'From'} the next round there is room for "
        f"{room_at(level) or 'any number of'} buildings; you have {after.built(seat)}."
    )


def _demolition(state: State, seat: int, address: str) -> str:
    place, card = building_at(state, seat, address)
    stock = state.clans[seat].village[place].stock
    goods = f" and the {stock} {RESOURCE_NAMES[card.resource or BEER]} on it" * bool(stock)
    return (
        f"It frees a plot, and leaves one target fewer, but you lose the building{goods} for good."
    )


def _completion(state: State, seat: int, card: Card) -> str:
    if card.kind == "challenge":
        return f"It leaves the track now, so it cannot cost the team {card.fail} VP under a horn."
    total = state.clans[seat].vp + card.vp
    return (
        f"It earns {card.vp} VP for free, "
        f"which makes {total}. You may complete one mission a round."
    )


def _master(after: State, seat: int) -> str:
    clan = after.clans[seat]
    if clan.master < TOP_MASTER:
        return f"It opens level {clan.master} of your artifacts at once."
    gains = [f"earns {TOP_MASTER_VP} VP", "opens your artifacts' top level"]
    if not is_last(after):
        gains += ["makes 2 element tokens a round", *["brings your God's gift"] * bool(clan.god)]
    return f"It {listed(gains)}."


def theft(state: State, victim: int, resource: int, most: int) -> str:
    has, name = len(tokens(state, victim, resource)), RESOURCE_NAMES[resource]
    taken = min(has, most)
    return f"You gain {taken} {name}, and {who(victim)}'s buildings are left with {has - taken}."


def _purchases(state: State, seat: int) -> list[str]:
    return [move for move in Turn(seat).moves(state) if move.startswith(_PURCHASES)]


def richer(state: State, after: State, seat: int) -> str:
    """For a beer or a gold that is taken."""
    known = _purchases(state, seat)
    opened = [move for move in _purchases(after, seat) if move not in known]
    total = f"You then have {amounts(means(after, seat))}"
    if not opened:
        return f"{total} to spend."
    verb, _, subject = opened[-1].partition(" ")
    purchase = state.variant.actions[verb].describe(state, seat, subject)
    return f"{total}, which is now enough to {purchase[0].lower()}{purchase[1:]}."


def end(state: State, seat: int) -> tuple[str, ...]:
    moves, gains = Turn(seat).moves(state), []
    if is_race(state) and (damaged := state.clans[seat].deeds.get("damage", 0)):
        gains.append(
            f"collect {attack_points(damaged)} VP for {counted(damaged, 'damaged building')}"
        )
    if any(kept := (storable(state, seat, BEER), storable(state, seat, GOLD))):
        full = store(state.copy(), seat) * is_race(state)
        prize = f", worth {full} VP if nobody takes any" * bool(full)
        gains.append(f"have {amounts(kept)} to store{prize}")
    if not any(move.startswith((*_PURCHASES, "attack", "complete")) for move in moves):
        state_of_play = "Nothing is left that you can buy, attack or complete."
    elif any(move.startswith("buy") for move in moves) and not is_last(state):
        state_of_play = (
            "You could buy more, but every weak card makes your good ones come up less often."
        )
    else:
        state_of_play = "You spend and risk nothing more in this turn."
    return state_of_play, f"You {listed(gains)}." if gains else ""
