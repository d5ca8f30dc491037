"""The Vikings round the table: their cups, bids and bets, and the reveal that counts the dice."""

from itertools import count

from vikinglib.engine.steps import clockwise
from vikinglib.engine.view import View
from vikinglib.spoils_of_war.dice import Cup
from vikinglib.spoils_of_war.state import Showdown, Wager
from vikinglib.spoils_of_war.timing import STONES
from vikinglib.spoils_of_war.views import Facts
from widgets.spoils_of_war.card_art import CUP
from widgets.spoils_of_war.pieces import bid_label, dice_row
from widgets.table.drawing import Look
from widgets.ui.html import Markup, classes, tag
from widgets.ui.icons import HELMET

_NEWS_SHOWN = 4
_GAPS_SHOWN = 10
_PLACES = {1: "2nd", 2: "3rd"}


def _disk(wager: Wager) -> Markup:
    if not wager.side:
        return tag("span", "has bet", css="sw-disk")
    return tag("span", f"{wager.gold} on {wager.side.title()}", css=f"sw-disk is-{wager.side}")


def _cup(cup: Cup, face: int) -> Markup:
    if cup.dice:
        return dice_row(cup.dice, face)
    if not cup.size:
        return CUP
    hidden = tag("small", f"{cup.size - len(cup.shown)} hidden")
    span = tag("small", "lowest and highest") if cup.span != Cup().span else ""
    return CUP + hidden + (dice_row(cup.shown, face) if cup.shown else "") + span


def _viking(view: View[Facts], look: Look, seat: int, counts: bool) -> Markup:
    facts = view.facts
    cup, wager = facts.cups[seat], facts.wagers[seat]
    bids = [bid for bidder, bid in facts.bids if bidder == seat]
    badges = (
        "you" * (seat == view.seat),
        (HELMET + " Chief") * (seat == facts.chief),
        facts.tied_side(seat).title(),
        "Stones of Fate" * facts.is_under(STONES, seat),
    )
    said = (
        tag(
            "span",
            bid_label(bid),
            css=classes("sw-said", is_standing=bid is bids[-1] and seat == facts.bidder),
        )
        for bid in bids[-2:]
    )
    return tag(
        "div",
        tag(
            "div",
            tag("b", look.label(seat)),
            *(tag("small", b) for b in badges if b),
        ),
        tag("div", _cup(cup, facts.bid.face if facts.bid and counts else 0), css="sw-under"),
        tag("div", *said, _disk(wager) if wager else "", css="sw-calls"),
        css=classes("sw-viking", is_to_move=seat == view.to_move and look.live),
    )


def vikings(view: View[Facts], look: Look, counts: bool) -> Markup:
    facts = view.facts
    rows = [_viking(view, look, seat, counts) for seat in range(view.players)]
    if facts.extra_dice and facts.bid:
        rows.append(tag("div", tag("b", "Megingjord"), dice_row(facts.extra_dice, facts.bid.face)))
    dice = f"{facts.dice_in_play} dice in play · " * bool(facts.dice_in_play)
    title = tag("h3", "The Vikings ", tag("small", f"{dice}clockwise ↓"))
    return tag("section", title, *rows, css="sw-bench", data_key="vikings")


def own_dice(view: View[Facts]) -> Markup:
    facts = view.facts
    if view.seat is None or not (cup := facts.cups[view.seat]).size:
        return Markup()
    dice = dice_row(cup.dice) if cup.dice else CUP + " The Stones of Fate hide them from you."
    return tag("div", tag("small", "Your dice"), dice, css="sw-own", data_key=f"own{facts.round}")


def _verdict(showdown: Showdown) -> str:
    outcome = "held" if showdown.holds else "failed"
    return f"The bid of {showdown.bid} {outcome}, with {showdown.found} found."


def headline(view: View[Facts]) -> Markup:
    """The last result in a line, until the viewer has moved on to bidding again."""
    facts, seat = view.facts, view.seat
    showdown = facts.showdown
    if showdown is None or view.is_over:
        return Markup()
    if showdown.round != facts.round and (facts.step > 4 or seat in dict(facts.bids)):
        return Markup()
    has_won = seat in showdown.winners
    fate = "" if seat is None else "You won!" if has_won else "You lost."
    if seat is not None and not has_won and (showdown.round < facts.round):
        fate = f"You lost {showdown.wagers[seat].gold} gold."
    face = showdown.bid.face
    gaps = [tag("span", css="sw-gap")] * min(showdown.bid.quantity - showdown.found, _GAPS_SHOWN)
    return tag(
        "div",
        f"Round {showdown.round} is over. " * (showdown.round < facts.round),
        f"{_verdict(showdown)} ",
        tag("b", fate),
        tag("div", dice_row([face] * showdown.found, face, count(1)), *gaps, aria_hidden=True),
        css=classes("sw-headline", is_won=has_won),
        data_key=f"headline{showdown.round}",
    )


def reveal(view: View[Facts], look: Look, counts: bool) -> Markup:
    """Without `counts`, the learner is left to count the dice and rank the winners."""
    facts, showdown = view.facts, view.facts.showdown
    if showdown is None:
        return Markup()
    tally, face, rows = count(1), showdown.bid.face * counts, []
    roles = {showdown.declarer: "Declarer", showdown.challenger: "Challenger"}
    for seat in clockwise(showdown.declarer, view.players):
        fate = "lost"
        if seat in showdown.winners:
            place = showdown.winners.index(seat)
            ordinal = _PLACES.get(place, f"{place + 1}th")
            fate = f"{ordinal} pick" if place else HELMET + " Chief"
        name = tag("b", look.label(seat)) + tag("small", roles.get(seat, ""))
        outcome = tag(
            "span", _disk(showdown.wagers[seat]), tag("small", fate) * counts, css="sw-calls"
        )
        dice = dice_row(showdown.dice[seat], face, tally)
        rows.append(tag("div", tag("div", name, outcome), dice, css="sw-lifted"))
    if showdown.extra_dice:
        extra = dice_row(showdown.extra_dice, face, tally)
        rows.append(tag("div", tag("div", tag("b", "Megingjord")), extra, css="sw-lifted"))
    title = "The reveal" if showdown.round == facts.round else f"Round {showdown.round}’s reveal"
    return tag(
        "section",
        tag("h3", f"{title} ", tag("small", f"bid: {showdown.bid} · clockwise ↓")),
        *rows,
        tag("p", _verdict(showdown), css="sw-verdict") * counts,
        css="sw-reveal",
        data_key=f"reveal{showdown.round}",
    )


def news(view: View[Facts], look: Look) -> Markup:
    facts = view.facts
    lines = [line.sentence for line in facts.news if line.when >= facts.round - (facts.step <= 3)]
    return look.news(lines[-_NEWS_SHOWN:], "sw-news", data_key="news") if lines else Markup()
