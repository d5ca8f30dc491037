"""Why a bid, a bet or a pick makes sense, from what its seat can see."""

import random
from fractions import Fraction
from itertools import combinations

from vikinglib.engine.context import who
from vikinglib.engine.text import counted, listed, percent
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import odds
from vikinglib.spoils_of_war.bidding import CHALLENGE, Bet, ChooseFirst, Turn
from vikinglib.spoils_of_war.bots.card_worth import Collection
from vikinglib.spoils_of_war.bots.valuation import STYLES, Valuation
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.coach import chances, phrases
from vikinglib.spoils_of_war.coach.reasons import answers, artifacts, benefits
from vikinglib.spoils_of_war.dice import FACES, Bid, read_bid
from vikinglib.spoils_of_war.effects import ArtifactQuestion
from vikinglib.spoils_of_war.state import CHALLENGER, DECLARER, LEAST_BET
from vikinglib.spoils_of_war.steps import Pick
from vikinglib.spoils_of_war.views import Facts

_WORTH_TELLING = 0.08


def reason(view: View[Facts], move: str) -> str:
    facts, question = view.facts, view.decision
    assert question
    match question:
        case ChooseFirst():
            return _first(facts, question.seat, int(move.split()[1]))
        case Turn() if move == CHALLENGE:
            return _challenge(view)
        case Turn() if bid := read_bid(move):
            return _bid(view, bid)
        case Bet():
            _, side, stake = move.split()
            return _bet(view, question.seat, side, int(stake))
        case Pick() if card := question.options(facts).get(move):
            return _pick(facts, question, card)
        case ArtifactQuestion():
            return answers.reason(facts, question, move)
    return artifacts.reason(view, move)


def _first(facts: Facts, chief: int, opener: int) -> str:
    if opener == chief:
        return "You have no bid to beat, and your next turn is as far off as it can be."
    heard = counted((chief - opener) % facts.players, "bid")
    return (
        f"Unless someone challenges first, you hear {heard} before your turn. "
        "Bids are clues to the dice, but you must then raise or challenge."
    )


def _chances(view: View[Facts], bid: Bid, side: str) -> tuple[Fraction, float]:
    """A side's chance by the dice alone, and by what the bids suggest too."""
    exact = odds.chance(view.facts, bid)
    read = Valuation(STYLES["hard"], view, random.Random(0)).chance(bid)
    return (exact, read) if side == DECLARER else (1 - exact, 1 - read)


def _odds(view: View[Facts], bid: Bid, side: str) -> str:
    """The exact chance, with the bids' clue if that is very different or tips the balance."""
    exact, read = _chances(view, bid, side)
    is_telling = abs(read - exact) >= _WORTH_TELLING or exact < 0.5 <= read
    clue = f" (nearer {percent(read)} if rivals mostly bid faces they hold)"
    return f"{percent(exact)} of the time{clue * (is_telling and percent(read) != percent(exact))}"


def _bid(view: View[Facts], bid: Bid) -> str:
    facts, holds = view.facts, _odds(view, bid, DECLARER)
    text = f"By the dice alone this bid holds {holds}: {phrases.need(facts, bid)}."
    if not facts.bid:
        return text
    doubt = 1 - odds.chance(facts, facts.bid)
    text += f" The dice give a challenge {percent(doubt)}"
    if doubt > odds.chance(facts, bid):
        return f"{text}, but a bid is only tested if it is challenged."
    return f"{text}."


def _challenge(view: View[Facts]) -> str:
    facts, bid = view.facts, view.facts.bid
    assert bid
    fails = _odds(view, bid, CHALLENGER)
    text = f"By the dice alone the bid fails {fails}: {phrases.need(facts, bid)}."
    # The next six bids have a face each, and the lowest bid of a face is its likeliest.
    raises = [each for each in map(read_bid, view.moves[: len(FACES)]) if each]
    if not raises:
        return f"{text} No higher bid is possible."
    safest = max(odds.chance(facts, each) for each in raises)
    return f"{text} The dice give your safest raise {percent(safest)}."


def _bet(view: View[Facts], seat: int, side: str, stake: int) -> str:
    facts = view.facts
    assert facts.bid
    whose = "your" if facts.tied_side(seat) else "this"
    text = f"By the dice alone {whose} side wins {_odds(view, facts.bid, side)}."
    for rival in facts.rivals(seat):
        if (seen := facts.wagers[rival]) and seen.side == side:
            clue = "a clue to their dice, and the stake to beat"
            return f"{text} {who(rival)} has bet {seen.gold} on it: {clue}."
    if stake <= LEAST_BET:
        cards = chances.share(facts, seat, is_chief=False)
        return f"{text} This is the least you can risk, and a win earns at least {cards} cards."
    return (
        f"{text} You risk {stake} gold to try for Chief: the winner who bet most "
        "picks first and takes an extra card."
    )


def _pick(facts: Facts, pick: Pick, card: Card) -> str:
    stash = facts.stashes[pick.seat]
    text = benefits.card_gain(facts, pick.seat, card)
    others = [other for other in facts.spoils if other is not card and not other.face.is_back]
    held = Collection(stash, 0.0)

    def bonus(*cards: Card) -> float:
        return held.worth_with(cards) - held.worth - sum(each.face.gold for each in cards)

    # Name the fewest further cards that this one earns a bonus with.
    for count in range(1, min(pick.share - pick.taken, 3)) if not bonus(card) else ():
        helped = [more for more in combinations(others, count) if bonus(card, *more) > bonus(*more)]
        if helped:
            more = max(helped, key=lambda more: held.worth_with((card, *more)))
            before = phrases.items_of(stash)
            made = phrases.new_bonuses(before, before + phrases.items_of([card, *more]))
            names = listed(each.face.name for each in more)
            return f"{text} Take {names} as well, and you have {made}."
    if in_reach := benefits.bonus_in_reach(facts, pick.seat, card):
        return text + in_reach
    is_top = all(held.worth_with([other]) <= held.worth_with([card]) for other in others)
    return text + " No face-up card adds more by itself." * (is_top and not card.face.is_back)
