"""Why to use an artifact, turn it up or keep it."""

from vikinglib.engine.context import who
from vikinglib.engine.text import counted, listed, percent
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import components, effects, odds, scoring, timing
from vikinglib.spoils_of_war.bots.card_worth import score_added
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.coach.reasons import benefits
from vikinglib.spoils_of_war.dice import dice_of
from vikinglib.spoils_of_war.reactions import WAIT, artifact_moves
from vikinglib.spoils_of_war.state import DECLARER
from vikinglib.spoils_of_war.timing import Moment, Question
from vikinglib.spoils_of_war.views import Facts

_MOST_NAMED = 2


def reason(view: View[Facts], move: str) -> str:
    facts, question = view.facts, view.decision
    assert isinstance(question, Question) and question.when
    seat, moment = question.seat, question.when
    card = artifact_moves(facts, seat, moment).get(move)
    if card is None:
        return _keeping(facts, timing.usable(facts, seat, moment), moment, move == WAIT)
    if move.startswith("use"):
        return _use(facts, seat, card, moment)
    if not card.face.is_continuous:
        return "It cannot work now, so its ability is lost. It scores the same either way up."
    if card.face.name in timing.RAVENS and facts.round < components.ROUNDS:
        return "While it is face up you roll one more die, from your next roll on."
    return "Turning it up spends nothing, but your rivals learn what it is."


def _keeping(facts: Facts, ready: list[Card], moment: Moment, is_waiting: bool) -> str:
    names = list(dict.fromkeys(card.face.name for card in ready))
    kept = listed(names) if 0 < len(names) <= _MOST_NAMED else "your artifacts"
    if moment is Moment.END and facts.has_hidden_artifacts:
        return f"You keep {kept} for now. Everyone may act again once all artifacts are face up."
    if moment is Moment.END:
        return (
            f"If everyone passes, the game is scored without using {kept}. "
            "An unused artifact still counts as treasure."
        )
    if is_waiting:
        return f"You keep {kept}, and are still asked on your own turn."
    if not all(benefits.is_usable_later(facts, card) for card in ready):
        return f"You do without {kept} now. An unused artifact still counts as treasure."
    if all(timing.TIMINGS[card.power.name].moment is None for card in ready):
        return f"You keep {kept} for later: an any-time artifact need not be used now."
    if any(card.power.is_continuous for card in ready):
        return f"You do without {kept} this time, and lose no ability."
    return f"You keep {kept} unspent. A one-time ability is gone once it is used."


def _best_of(facts: Facts, seat: int, cards: list[Card]) -> str:
    """'Crown, which adds 12 gold', for the best card whose face is known."""
    stash, seen = facts.stashes[seat], [card for card in cards if not card.face.is_back]
    if not seen:
        return "a face-down artifact"
    best = max(seen, key=lambda card: score_added(stash, [card]))
    return f"{best.face.name}, which adds {score_added(stash, [best])} gold"


def _use(facts: Facts, seat: int, card: Card, moment: Moment) -> str:
    name, bid, wager = card.power.name, facts.bid, facts.wagers[seat]
    match name:
        case "Dainsleif" | "Idun's Gold Apple":
            victims = timing.robbable(facts, seat, name)
            loot = [each for victim in victims for each in timing.stealable(facts, victim)]
            return benefits.best_swap(facts, seat, card, loot)
        case "Draupnir":
            return (
                "You get a card that nobody took, "
                f"such as {_best_of(facts, seat, list(facts.spoils))}."
            )
        case "Jarnglofar" if not timing.diggable(facts, card):
            return "No leftover is of its stage, so you see them all but take none."
        case "Jarnglofar":
            leftovers = counted(len(timing.diggable(facts, card)), "leftover")
            return f"You search {leftovers} of its stage, and keep the one that suits you."
        case scoring.LOKIS_GOLD:
            (item,), gain = scoring.best_declarations(each.treasure for each in facts.stashes[seat])
            if gain:
                return f"Named as {item}, it adds {gain} gold in bonuses."
            return "It can count as any item, though none earns you a bonus yet."
        case scoring.MIRROR:
            count = len({model.power.name for model in timing.copyable(facts, moment)})
            return (
                f"You choose from {counted(count, 'face-up ability', 'face-up abilities')} to "
                "copy. A one-time copy must work at once."
            )
        case "Loki's Die" | timing.CHALICE if bid and wager:
            dice, wants_more = facts.cups[seat].dice, wager.side == DECLARER
            can_help = dice.count(bid.face) != (len(dice) if wants_more else 0)
            price = " If you win, a loser gets the card." * (name == timing.CHALICE)
            if not can_help:
                return f"No die of yours can be turned to help your side.{price}"
            turn = f"a die into a {bid.face}" if wants_more else f"away a {bid.face}"
            return f"Turning {turn} {benefits.turned(facts, seat, 1 if wants_more else -1)}.{price}"
        case "Megingjord" if bid:
            short = bid.quantity - facts.found(bid.face)
            saves = percent(odds.at_least(short, effects.MEGINGJORD_DICE))
            return (
                f"The bid is {short} short, "
                f"and six more dice win it for the Declarer's side {saves} of the time."
            )
        case "Traitor's Dagger" if wager:
            stay, bets = benefits.side_chance(facts, seat), [each for each in facts.wagers if each]
            against = sum(each.gold for each in bets if each.side != wager.side)
            return (
                f"By the dice alone your side wins {percent(stay)} of the time, "
                f"and the other side {percent(1 - stay)}. Of the "
                f"{sum(each.gold for each in bets)} gold that is bet, {against} is on the other."
            )
        case "Loki's Mask" if bid:
            holds = percent(odds.chance(facts, bid))
            return (
                f"The bid becomes yours, and {who(facts.left_of(seat))} must answer it. "
                f"By the dice alone it holds {holds} of the time."
            )
        case "Singing Lyre" if bid and facts.bidder is not None:
            if facts.is_under(timing.STONES, facts.bidder):
                return (
                    f"Under the Stones of Fate {who(facts.bidder)} can show no dice, so must pay."
                )
            lacks = 1 - odds.tail(odds.cup_ways(facts.cups[facts.bidder], bid.face), 2)
            return (
                f"By the dice alone {who(facts.bidder)} lacks {dice_of(2, bid.face)} "
                f"{percent(lacks)} of the time, and must then pay you. If they show them, "
                "you lose the Lyre."
            )
        case "Tarnkappe":
            return f"You need not bid or challenge now: {who(facts.left_of(seat))} must instead."
        case "Odin's Eye":
            again = ", and can look again next round" * (facts.round < components.ROUNDS)
            return f"You learn what a face-down artifact is{again}."
        case timing.SAMPO:
            if not timing.has_a_rival_to_cancel(facts, seat, card):
                return "No rival has an ability to cancel, so it would stop one of your own."
            return "You stop a rival's ability for good, even one that was just announced."
    return _STEADY_GAINS[name]


_STEADY_GAINS = {
    **dict.fromkeys(
        timing.RAVENS, "You roll one more die each round, so you know more of the dice in play."
    ),
    "Heimdall's Spyglass": "Seeing a rival's cup leaves you fewer dice to guess before you bid.",
    "Lucky Dragon's Tooth": (
        "Rolling a die or two again may give you more of one face, for safer bids on it."
    ),
    timing.MEAD: (
        "Rivals show their highest and lowest dice, which may rule faces out. "
        "Your own dice stay hidden."
    ),
    timing.ORB: (
        "You bet after seeing one rival's side and stake: a clue to their dice, and a bet to beat."
    ),
    timing.STONES: (
        "If you win this round you take one more card, "
        "but you must bid and bet without seeing your dice."
    ),
}
