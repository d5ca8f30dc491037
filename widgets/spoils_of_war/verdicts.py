"""Why an attempt at an exercise has failed, worked out from its position. The learner is Red."""

from collections.abc import Callable

from vikinglib.engine.text import listed
from vikinglib.spoils_of_war import odds, scoring, timing
from vikinglib.spoils_of_war.dice import Bid, dice_of
from vikinglib.spoils_of_war.effects import Trade
from vikinglib.spoils_of_war.steps import CHIEFS_SHARE
from widgets.spoils_of_war.bid_controls import percent
from widgets.spoils_of_war.teaching import RED, Position, card, held
from widgets.ui.seats import seat_names

Verdict = Callable[[Position], str]
_PARTIAL_SET_SIZE = 3


def _bid(game: Position) -> Bid:
    assert game.state.bid
    return game.state.bid


def unproved(game: Position) -> str:
    bid = _bid(game)
    own = dice_of(game.state.cups[RED].dice.count(bid.face), bid.face)
    return f"You may bid {bid}. But you hold {own}, so your own dice do not prove it."


def raised(fault: str) -> Verdict:
    """For a task that asks for a certain raise. `fault` follows the bid that was made."""

    def verdict(game: Position) -> str:
        if game.state.challenger is not None:
            return "A challenge ends the bidding. The task was to bid higher."
        return f"A bid of {_bid(game)} is allowed, but {fault}"

    return verdict


def long_shot(game: Position) -> str:
    chance = percent(odds.chance(game.view(RED).facts, _bid(game)))
    return f"Now the wild bid is yours: the chance of {_bid(game)} is {chance}."


def count(game: Position) -> str:
    bid = _bid(game)
    found = game.state.found(bid.face)
    outcome = "holds" if found >= bid.quantity else "fails"
    return f"That leaves {dice_of(found, bid.face)} in the cups, so the bid of {bid} {outcome}."


def _last_pick(game: Position) -> tuple[str, str]:
    """Its name and its type."""
    face = game.state.stashes[RED][-1].face
    return face.name, face.type


def not_jewelry(game: Position) -> str:
    name, kind = _last_pick(game)
    return f"You took {name}, whose type is {kind}. All three of your picks had to be jewelry."


def no_set(kind: str) -> Verdict:
    """For a task that asks for the card that adds to Red's items of one type."""

    def verdict(game: Position) -> str:
        if game.state.stack and isinstance(trade := game.state.decision, Trade):
            victim = seat_names(game.players)[trade.victim]
            return f"You must now swap with {victim}, who has no {kind} that you lack."
        name, its_kind = _last_pick(game)
        missing = listed((item for item in scoring.SETS[kind] if item not in held(game)), "or")
        fault = f"A second {name}" if its_kind == kind else f"The {name} card is not {kind}, so it"
        return f"{fault} adds nothing to this set. You have no {missing}."

    return verdict


def no_hoard(game: Position) -> str:
    name, kind = _last_pick(game)
    return f"You took {name}, but you had a card of type {kind} already. You lack an artifact."


def misnamed(artifact: str, needed: str) -> Verdict:
    """For a card that works as Loki's Gold at the end of the game."""

    def verdict(game: Position) -> str:
        if item := card(game, artifact).declared:
            return f"It now counts as {item}, but you needed {needed}."
        return f"You passed again after the reveal, so {artifact} can no longer be used."

    return verdict


def using(artifact: str, misuse: str | Verdict = "") -> Verdict:
    """`misuse` explains a failure after the artifact was used."""

    def verdict(game: Position) -> str:
        owned = card(game, artifact)
        if owned.used > 0 or owned.copied:
            return misuse(game) if callable(misuse) else misuse
        if moment := timing.TIMINGS[artifact].moment:
            ours = ", by our ruling" * (artifact in timing.OUR_TIMINGS)
            return f"You went on without using {artifact}. It is used {moment}{ours}."
        if any(move.startswith(("bid", "challenge")) for move in game.history):
            return f"You took your turn without using {artifact}. The task was to use it first."
        return f"You let the dice be rolled without using {artifact}. It cannot change them now."

    return verdict


def lost_round(game: Position) -> str:
    """Empty while Red can still bid first, win, and pick a set."""
    state = game.state
    if game.history[0] != f"first {RED}":
        return "You let a rival bid first. As Chief you may choose yourself."
    if (bid := state.bid) and (found := state.found(bid.face)) < bid.quantity:
        return (
            f"The cups hide only {dice_of(found, bid.face)}, so your bid of {bid} fails. "
            "A loser takes no cards."
        )
    if not held(game):
        return ""
    if len(held(game)) == CHIEFS_SHARE:
        return f"{listed(held(game))} are not three different items of one type."
    name, kind = _last_pick(game)
    if kind == scoring.ARTIFACT:
        return "Artifacts make no sets, and a set needs all three of your picks."
    in_reach = {*held(game), *(each.face.name for each in state.spoils)}
    if len(in_reach.intersection(scoring.SETS[kind])) < _PARTIAL_SET_SIZE:
        return f"You took {name}, but this pile never had three different items of its type."
    return ""
