"""Generated practice for Viking Raiders. The engine works out every answer."""

import random
from collections.abc import Iterable

from vikinglib.engine.game import Game
from vikinglib.engine.steps import PASS
from vikinglib.engine.view import View
from vikinglib.viking_raiders import raids, rules
from vikinglib.viking_raiders.berserkers import MayCancel, pending
from vikinglib.viking_raiders.cards import BERSERKER, FENRIR, HIDDEN, ITEMS, NAMES
from vikinglib.viking_raiders.game import RULESET, position
from vikinglib.viking_raiders.scoring import CATEGORIES, LENGTHS
from vikinglib.viking_raiders.state import State
from vikinglib.viking_raiders.views import Facts
from widgets.learn.drills import Generator
from widgets.learn.quiz import Quiz
from widgets.ui.seats import seat_names

Position = Game[State, Facts]
RED, WHITE, BLUE = range(3)
_NAMES = seat_names(3)
_RAID = "play spring-raid p2 navy"
_OUTCOMES = ("No raid", "A raid without Fenrir", "A raid with Fenrir")


def lets_it_happen(view: View[Facts]) -> str:
    """An opponent for exercises, who passes, ends the turn, or picks the last card."""
    return view.moves[-1]


def _pass_until(game: Position, seat: int | None) -> None:
    """Pass until `seat` may react, or the raider must pick, or the raid is off."""
    while PASS in game.legal_moves() and game.to_move != seat:
        game.play(PASS)


def _raid_scene(move: str, red: str, others: str) -> Position:
    hands = [f"spring-raid {red}", others, others]
    return position(move, players=3, hands=hands, tables=["", "karvi drakkar"])


def berserker_timing(rng: random.Random) -> Quiz:
    seat, moment = rng.choice([WHITE, BLUE]), rng.randrange(4)
    game = _raid_scene(_RAID, "wood", BERSERKER)
    story = "Red raids White's Navy, and has not picked yet."
    if moment == 1:
        other = WHITE + BLUE - seat
        _pass_until(game, other)
        game.play(BERSERKER)
        story = f"Red raids White's Navy, and {_NAMES[other]} plays a Berserker on the raid."
    elif moment > 1:
        _pass_until(game, None)
        game.play(rng.choice(game.legal_moves()))
        assert game.state.reveal
        card = game.state.reveal.fan[game.state.reveal.picked]
        story = f"Red raids White's Navy, and picks {NAMES[card] if card else 'Raid Protection'}."
    _pass_until(game, seat)
    is_in_time = BERSERKER in game.legal_moves()
    target = NAMES[pending(game.state.stack)[0].card] if is_in_time else ""
    return Quiz(
        RULESET.name,
        question=f"{story} May {_NAMES[seat]} play a Berserker now?",
        choices=["Yes", "No"],
        answer="Yes" if is_in_time else "No",
        rule=rules.BERSERKER_TIMING.id,
        wrong=f"{rules.BERSERKER} {rules.BERSERKER_TIMING}",
        done=f"It would cancel the {target}." if is_in_time else "The outcome is already known.",
    )


def fenrir_against_berserker(rng: random.Random) -> Quiz:
    game = _raid_scene(f"{_RAID} {FENRIR}", f"{FENRIR} {BERSERKER} wood", f"{BERSERKER} wood")
    story = ["Red raids White, and plays Fenrir with the raid card."]
    first, second = rng.sample([WHITE, BLUE], 2)
    for turn, seat in enumerate(rng.choice([[first], [first], [first, RED], [first, second]])):
        against_berserker = seat == RED
        while not (
            game.to_move == seat
            and isinstance(game.state.decision, MayCancel)
            and (pending(game.state.stack)[0].card == BERSERKER) == against_berserker
        ):
            game.play(PASS)
        game.play(BERSERKER)
        aim = " on that Berserker" if against_berserker else " on Red too" * bool(turn)
        story.append(f"{_NAMES[seat]} plays a Berserker{aim}.")
    _pass_until(game, None)
    raid = game.state.raid
    return Quiz(
        RULESET.name,
        question=f"{' '.join(story)} What is left?",
        choices=_OUTCOMES,
        answer=_OUTCOMES[0 if raid is None else 1 if raid.fenrir is None else 2],
        rule=rules.FENRIR_BERSERKER.id,
        wrong=f"{rules.FENRIR_BERSERKER} A Berserker that is cancelled does nothing.",
        done="Each Berserker cancels one card, and Fenrir goes before the raid.",
    )


def count_protection(rng: random.Random) -> Quiz:
    category, cards = rng.randrange(3), rng.randint(1, 4)
    held = [*rng.choices(ITEMS[category], k=cards), rng.choice(ITEMS[category - 1])]
    move = f"play spring-raid p2 {CATEGORIES[category]}"
    game = position(move, hands=["spring-raid"], tables=["", " ".join(held)])
    assert game.state.raid
    return Quiz(
        RULESET.name,
        question=f"Red raids White's {CATEGORIES[category].title()}. "
        "How many Raid Protection cards does White add?",
        answer=raids.protection(game.state, game.state.raid),
        rule=rules.PROTECTION.id,
        done="One for each card in that category, whatever it is worth.",
        position=game,
        focus="count",
    )


def _table(rng: random.Random, totals: Iterable[int]) -> str:
    """Items that make these totals, with no more than half the copies of any card."""
    wares, cards = position().state.box.wares, []
    for items, total in zip(ITEMS, totals, strict=True):
        dealt: list[str] = []
        while sum(wares[card].vp for card in dealt) != total:
            dealt = rng.sample(items * 2, rng.randint(2, 4))
        cards += dealt
    return " ".join(cards)


def has_anyone_won(rng: random.Random) -> Quiz:
    length = rng.choice(["quick", "normal"])
    target, with_guile = LENGTHS[length], rng.choice([RED, WHITE, None, None])
    tables = [
        _table(rng, (target + rng.choice([-1, 0, 0, 1]) - (seat == with_guile) for _ in ITEMS))
        + " guile" * (seat == with_guile)
        for seat in (RED, WHITE)
    ]
    game = position(length=length, hands=[rng.choice(["", *HIDDEN])], tables=tables)
    return Quiz(
        RULESET.name,
        question="An action has just ended. Red started first. Has anyone won?",
        choices=[*_NAMES[:2], "Nobody yet"],
        answer=_NAMES[game.winners[0]] if game.winners else "Nobody yet",
        rule=rules.VICTORY.id,
        wrong=f"{rules.VICTORY} {rules.TIE_BREAK}",
        done=game.log(names=_NAMES)[-1] if game.winners else "Each is short in some category.",
        position=game,
        seat=RED,
        focus="count",
    )


DRILLS: dict[str, Generator] = {
    rules.BERSERKER_TIMING.id: berserker_timing,
    rules.FENRIR_BERSERKER.id: fenrir_against_berserker,
    rules.PROTECTION.id: count_protection,
    rules.VICTORY.id: has_anyone_won,
}
