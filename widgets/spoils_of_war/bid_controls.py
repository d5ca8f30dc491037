"""The bid ladder, the bet slider and the odds panel."""

from fractions import Fraction

from vikinglib.engine.view import View
from vikinglib.spoils_of_war import odds
from vikinglib.spoils_of_war.bidding import CHALLENGE, stakes
from vikinglib.spoils_of_war.dice import FACES, Bid, dice_of, read_bid
from vikinglib.spoils_of_war.state import CHALLENGER, DECLARER, SIDES
from vikinglib.spoils_of_war.views import Facts
from widgets.spoils_of_war.card_art import die
from widgets.spoils_of_war.pieces import bid_label
from widgets.table.drawing import Look
from widgets.ui.html import Markup, classes, details, field, row, tag
from widgets.ui.icons import COIN

_RUNGS = 3
_DISK = {DECLARER: "blue", CHALLENGER: "red"}


def selected(look: Look, word: str, allowed: range, default: int) -> int:
    """The number in a selection like "rung 7", if it is one of `allowed`."""
    return next((n for n in allowed if look.selection == f"{word} {n}"), default)


def _rungs(view: View[Facts], look: Look) -> tuple[range, range]:
    """The quantities on show, and those that the lowest of them could be."""
    facts = view.facts
    least, most = facts.bid.quantity if facts.bid else 1, facts.dice_in_play
    usual = least if facts.bid else most // len(FACES) - 1
    if view.options["step_bidding"] and not facts.bid:
        usual = view.players
    if (hinted := read_bid(look.hint)) and not usual <= hinted.quantity < usual + _RUNGS:
        usual = hinted.quantity
    lowest = range(least, max(least, most - _RUNGS + 1) + 1)
    start = selected(look, "rung", lowest, min(max(usual, least), lowest[-1]))
    return range(start, min(start + _RUNGS, most + 1)), lowest


def ladder(view: View[Facts], look: Look) -> Markup:
    facts, (shown, lowest) = view.facts, _rungs(view, look)
    rungs = []
    for bid in (Bid(quantity, face) for quantity in shown for face in FACES):
        css = classes("sw-rung", is_barred=bid.move not in view.moves, is_standing=bid == facts.bid)
        label = tag("b", f"{bid.quantity}×") + die(bid.face)
        rungs.append(look.move(label, bid.move, css, aria_label=f"Bid {bid}"))
    controls = [
        look.pick(label, f"rung {start}")
        for label, start in (
            ("Fewer dice", max(lowest[0], shown[0] - _RUNGS)),
            ("More dice", min(lowest[-1], shown[0] + _RUNGS)),
        )
        if start != shown[0]
    ]
    if facts.bid:
        label = "Challenge " + bid_label(facts.bid)
        controls.insert(0, look.move(label, CHALLENGE, "vk-btn is-danger sw-wide"))
    grid = tag("div", *rungs, css="sw-ladder", role="group", aria_label="Bids", data_arrows=True)
    return grid + row(*controls) + _jump(lowest, shown[0]) * look.selection.startswith("rung ")


def _jump(lowest: range, start: int) -> Markup:
    """Once the ladder has been moved, any rung is one more tap away."""
    ends = {"min": lowest[0], "max": lowest[-1]}
    bar = field("pick", "rung", type="range", value=start, aria_label="How many dice", **ends)
    return tag("div", bar, css="sw-slider")


def slider(view: View[Facts], look: Look) -> Markup:
    facts, seat = view.facts, view.seat
    assert seat is not None and facts.bid and facts.bidder is not None
    assert facts.challenger is not None
    allowed = stakes(facts.gold[seat] or 0)
    hinted = next((n for n in allowed if look.hint.endswith(f" {n}")), allowed[0])
    stake = selected(look, "stake", allowed, hinted)
    purse = tag("small", f"of your {allowed[-1]} gold")
    amount = tag("b", COIN, f" {stake} ", purse, css="sw-stake")
    bar = field(
        "pick",
        "stake",
        type="range",
        min=allowed[0],
        max=allowed[-1],
        value=stake,
        aria_label="Your stake",
    )
    less, more = (
        look.pick(
            sign,
            f"stake {min(max(n, allowed[0]), allowed[-1])}",
            aria_label=label,
            data_repeats=True,
        )
        for sign, n, label in (("−", stake - 1, "Stake less"), ("+", stake + 1, "Stake more"))
    )
    sides = []
    for side, champion in zip(SIDES, (facts.bidder, facts.challenger), strict=True):
        claim = f"at least {facts.bid}" if side == DECLARER else f"fewer than {facts.bid}"
        small = tag("small", f"{side.title()} ({_DISK[side]} disk): {claim}")
        label = f"Bet {stake} on {look.names[champion]}" + small
        move = f"bet {side} {stake}"
        css = classes("sw-side", f"is-{side}", is_barred=move not in view.moves)
        sides.append(look.move(label, move, css))
    sizing = tag("div", less, bar, more, css="sw-slider") if len(allowed) > 1 else ""
    return amount + sizing + tag("div", *sides, css="sw-sides")


def percent(chance: Fraction, digits: int = 0) -> str:
    """Never rounds a doubt away."""
    text = f"{float(chance):.{digits}%}"
    if 0 < chance < 1 and float(text[:-1]) in (0, 100):
        step = 10**-digits
        return f"<{step:g}%" if chance < 0.5 else f">{100 - step:g}%"
    return text


def odds_panel(view: View[Facts], look: Look) -> Markup:
    facts, parts = view.facts, []
    if not facts.dice_in_play or facts.round_winners:
        return Markup()
    if bid := facts.bid:
        seen = sum((cup.dice or cup.shown).count(bid.face) for cup in facts.cups)
        seen += facts.extra_dice.count(bid.face)
        hidden = sum(cup.size - len(cup.shown) for cup in facts.cups if not cup.dice)
        chance = tag("b", percent(odds.chance(facts, bid), 2))
        sentence = f"You can see {dice_of(seen, bid.face)}, and {hidden} dice are hidden."
        parts.append(tag("p", f"{sentence} The chance of at least {bid} is ", chance, "."))
    if facts.challenger is None:
        ways = [odds.table_ways(facts, face) for face in FACES]
        heads = (tag("th", die(face), scope="col", aria_label=f"{face}s") for face in FACES)
        rows = (
            tag(
                "tr",
                tag("th", f"{quantity}×", scope="row"),
                *(tag("td", percent(odds.tail(way, quantity))) for way in ways),
            )
            for quantity in _rungs(view, look)[0]
        )
        parts.append(tag("table", tag("tr", tag("td"), *heads), *rows))
    caveat = "Exact, from the dice that you have seen. Bids and unused artifacts are not counted."
    content = tag("div", *parts, tag("p", caveat, css="sw-small"), css="sw-odds")
    return details("Show the odds", content, data_key="odds")
