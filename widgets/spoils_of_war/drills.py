"""Generated practice for Spoils of War. The engine works out every answer."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from vikinglib.engine.game import Game
from vikinglib.engine.text import listed
from vikinglib.spoils_of_war import components, rules, scoring
from vikinglib.spoils_of_war.cards import slug
from vikinglib.spoils_of_war.dice import FACES, Bid, dice_of
from vikinglib.spoils_of_war.game import RULESET, position
from vikinglib.spoils_of_war.state import CHALLENGER, DECLARER, SIDES, Showdown, State
from vikinglib.spoils_of_war.timing import TIMINGS
from vikinglib.spoils_of_war.views import Facts
from widgets.learn.drills import Generator
from widgets.learn.quiz import Quiz
from widgets.ui.seats import seat_names

_quiz = partial(Quiz, RULESET.name)
_PLAYERS = 5
_NAMES = seat_names(_PLAYERS)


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
