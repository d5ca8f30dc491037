"""What the Spoils of War lessons import. The learner is Red, unless a seat is given."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from vikinglib.engine.arguments import check_seats
from vikinglib.engine.game import Game
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import listed, lookup
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import components, odds, rules, scoring, timing
from vikinglib.spoils_of_war.cards import Card, slug
from vikinglib.spoils_of_war.dice import FACES, Bid, dice_of
from vikinglib.spoils_of_war.effects import Trade
from vikinglib.spoils_of_war.game import RULESET, position
from vikinglib.spoils_of_war.state import CHALLENGER, DECLARER, SIDES, Showdown, State
from vikinglib.spoils_of_war.steps import CHIEFS_SHARE
from vikinglib.spoils_of_war.timing import TIMINGS
from vikinglib.spoils_of_war.views import Facts
from widgets.learn.drills import Generator
from widgets.learn.quiz import Quiz
from widgets.learn.staging import RED
from widgets.spoils_of_war.bid_controls import percent
from widgets.ui.seats import seat_names

Position = Game[State, Facts]
Verdict = Callable[[Position], str]
_PARTIAL_SET_SIZE = 3
_quiz = partial(Quiz, RULESET.name)
_PLAYERS = 5
_NAMES = seat_names(_PLAYERS)


def meek(view: View[Facts]) -> str:
    """An opponent who uses no artifact, challenges any bid and bets the least."""
    return next((move for move in (PASS, "challenge") if move in view.moves), view.moves[0])


def held(game: Position, seat: int = RED) -> list[str]:
    check_seats(game.players, seat=[seat])
    return [card.face.name for card in game.state.stashes[seat]]


def card(game: Position, name: str) -> Card:
    """The first card of this name in any stash."""
    owned = [card for _, card in game.state.owned()]
    name = lookup(name, (card.face.name for card in owned), "card in a stash")
    return next(card for card in owned if card.face.name == name)


def bonus(game: Position, seat: int = RED) -> int:
    check_seats(game.players, seat=[seat])
    stash = (card.treasure for card in game.state.stashes[seat])
    return scoring.bonuses(scoring.counted_as(stash)).gold


def won(game: Position, seat: int = RED) -> bool:
    """Whether the seat was on the winning side of the last challenge."""
    return game.state.showdown is not None and seat in game.state.showdown.winners


def stage_size(players: int) -> int:
    """How many cards are dealt from each stage."""
    return components.PILES_A_STAGE * components.pile_size(players)


# Verdicts, for an exercise's `wrong`: why the goal was missed, worked out from the position.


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


def dice_count(game: Position) -> str:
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


# Drills: generated practice. The engine works out every answer.


def beat_the_bid(rng: random.Random) -> Quiz:
    quantity, face = rng.randint(3, 9), rng.randint(3, 5)
    bid = Bid(quantity, face)
    higher = rng.choice([Bid(quantity, face + 1), Bid(quantity + 1, rng.randint(1, face - 1))])
    others = [Bid(quantity, face - 1), Bid(quantity - 1, FACES[-1]), bid]
    return _quiz(
        question=f"The bid is **{bid}**. Which of these is higher?",
        choices=[str(choice) for choice in rng.sample([higher, *others], 4)],
        answer=str(higher),
        rule=rules.HIGHER.id,
        done="Quantity comes first, and then the face.",
    )


def _showdowns(rng: random.Random) -> Iterator[tuple[Game[State, Facts], Showdown]]:
    """Close calls, with many equal bets."""
    while True:
        dice = ["".join(rng.choices("123456", k=components.dice_each(_PLAYERS))) for _ in _NAMES]
        face, declarer = rng.choice(FACES), rng.randrange(_PLAYERS)
        quantity = max(1, "".join(dice).count(str(face)) + rng.choice([-1, 0, 0, 1, 1]))
        sides = rng.choices(SIDES, k=_PLAYERS)
        sides[declarer], sides[(declarer + 1) % _PLAYERS] = DECLARER, CHALLENGER
        bets = [f"{side} {rng.choice([5, 10, 10, 15])}" for side in sides]
        bid = Bid(quantity, face).move
        game = position("reveal", players=_PLAYERS, dice=dice, bid=bid, bidder=declarer, bets=bets)
        assert game.state.showdown
        yield game, game.state.showdown


def judge_the_bid(rng: random.Random) -> Quiz:
    game, showdown = next(_showdowns(rng))
    return _quiz(
        question=f"The bid is **{showdown.bid}**. Count the dice: whose side wins?",
        choices=[side.title() for side in SIDES],
        answer=(DECLARER if showdown.holds else CHALLENGER).title(),
        rule=rules.AT_LEAST.id,
        done=f"The cups hid {dice_of(showdown.found, showdown.bid.face)}.",
        position=game,
        focus="reveal",
    )


def rank_the_winners(place: int, rng: random.Random) -> Quiz:
    def has_a_tie(showdown: Showdown) -> bool:
        stakes = [showdown.wagers[seat].gold for seat in showdown.winners]
        return len(stakes) > place + 1 and stakes[place] == stakes[place + 1]

    game, showdown = next(pair for pair in _showdowns(rng) if has_a_tie(pair[1]))
    side = (DECLARER if showdown.holds else CHALLENGER).title()
    return _quiz(
        question=f"The {side}'s side won. Who {'picks second' if place else 'is the new Chief'}?",
        choices=_NAMES,
        answer=_NAMES[showdown.winners[place]],
        rule=(rules.PICK_ORDER if place else rules.NEW_CHIEF).id,
        wrong=f"{rules.NEW_CHIEF} {rules.PICK_ORDER * place}",
        done=f"The order is {listed(_NAMES[seat] for seat in showdown.winners)}.",
        position=game,
        focus="reveal",
    )


def _count_bonuses(rule: str, cards: Callable[[random.Random], list[str]]) -> Generator:
    def generate(rng: random.Random) -> Quiz:
        names = cards(rng)
        earned = scoring.bonuses(names)
        complete, partials = sum(earned.complete.values()), sum(earned.partial.values())
        return _quiz(
            question="How much **bonus** gold does this stash earn? Leave out the cards' values.",
            answer=earned.gold,
            rule=rule,
            wrong=f"{rules.SETS} {rules.HOARD}",
            done=f"Complete sets: {complete}. Partial sets: {partials}. Hoards: {earned.hoards}.",
            position=position(stashes={0: ",".join(names)}, artifacts=False),
            focus="stashes",
        )

    return generate


def _two_types(rng: random.Random) -> list[str]:
    first, second = rng.sample(list(scoring.SETS.values()), 2)
    return rng.sample(first * 2, rng.randint(4, 7)) + rng.sample(second, rng.randint(2, 4))


def _every_type(rng: random.Random) -> list[str]:
    groups = (*scoring.SETS.values(), scoring.ARTIFACTS)
    return [name for group in groups for name in rng.sample(group, rng.choice([1, 2, 2, 3]))]


def name_the_artifact(rng: random.Random) -> Quiz:
    # Muninn's text is Huginn's.
    names = rng.sample([name for name in TIMINGS if name != "Muninn"], 4)
    text = rules.RULES[slug(names[0])].partition(": ")[2]
    return _quiz(
        question=f"Which artifact says this? *{text[0].upper()}{text[1:]}*",
        choices=sorted(names),
        answer=names[0],
        rule=slug(names[0]),
        wrong="That one does something else. The Aid, on the rules page, lists them all.",
    )


DRILLS: dict[str, Generator] = {
    rules.HIGHER.id: beat_the_bid,
    rules.AT_LEAST.id: judge_the_bid,
    rules.NEW_CHIEF.id: partial(rank_the_winners, 0),
    rules.PICK_ORDER.id: partial(rank_the_winners, 1),
    rules.SETS.id: _count_bonuses(rules.SETS.id, _two_types),
    rules.HOARD.id: _count_bonuses(rules.HOARD.id, _every_type),
}
ARTIFACT_DRILLS: dict[str, Generator] = {rules.REVEAL.id: name_the_artifact}
