"""What the Viking Raiders lessons import. The learner is Red, unless a seat is given."""

import random
from collections.abc import Callable, Iterable
from fractions import Fraction

from vikinglib.engine.game import Game
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted, listed
from vikinglib.viking_raiders import ending, raids, rules
from vikinglib.viking_raiders.actions import Resolve
from vikinglib.viking_raiders.berserkers import MayCancel, pending
from vikinglib.viking_raiders.cards import BERSERKER, FENRIR, HIDDEN, ITEMS, NAMES
from vikinglib.viking_raiders.game import RULESET, position
from vikinglib.viking_raiders.scoring import CATEGORIES, LENGTHS
from vikinglib.viking_raiders.state import State
from vikinglib.viking_raiders.views import Facts
from widgets.learn.drills import Generator
from widgets.learn.quiz import Quiz
from widgets.learn.staging import BLUE, RED, WHITE
from widgets.ui.seats import seat_names

Position = Game[State, Facts]
Verdict = Callable[[Position], str]
_ODIN = "odins-favour"
_ENDED = "You ended your turn."
_NAMES = seat_names(3)
_RAID = "play spring-raid p2 navy"
_OUTCOMES = ("No raid", "A raid without Fenrir", "A raid with Fenrir")


def raid_chance(game: Position) -> Fraction | None:
    """The chance that the raid under way succeeds."""
    return game.state.raid and raids.odds(game.state, game.state.raid)


def protection(game: Position) -> int | None:
    """How many Raid Protection cards the raid under way meets."""
    return game.state.raid and raids.protection(game.state, game.state.raid)


def vp_needed(game: Position, seat: int = RED) -> int:
    return sum(ending.holding(game.state, seat).lacks(game.state.target))


# Verdicts, for an exercise's `wrong`: why the goal was missed, worked out from the position.
# The learner begins in turn 0.


def _lines(game: Position, start: str) -> list[str]:
    log = game.log(RED, names=["You", "White", "Blue"][: game.players])
    return [line for line in log if line.startswith(start)]


def _has_ended(game: Position) -> bool:
    return game.state.turn > 0


def _purchases(game: Position) -> str:
    bought = " ".join(_lines(game, "You bought"))
    if not bought:
        return "You ended your turn without buying anything."
    if _has_ended(game):
        return f"{bought} Then you ended your turn."
    return bought + " You have no purchase left." * (not game.state.allowance.purchases)


def wrong_purchase(advice: str) -> Verdict:
    return lambda game: f"{_purchases(game)} {advice}"


def wrong_action(advice: str) -> Verdict:
    def reason(game: Position) -> str:
        played = _lines(game, "You played")[-1:]
        if _has_ended(game):
            return " ".join([*played, _ENDED, advice])
        return " ".join([*played, "That was this turn's action.", advice])

    return reason


def one_item_short(card: str) -> Verdict:
    """For a turn in which `card` allows a second purchase."""

    def reason(game: Position) -> str:
        name, bought = NAMES[card], " ".join(_lines(game, "You bought"))
        if _has_ended(game):
            return f"{_purchases(game)} With {name}, you can buy two items in one turn."
        if card not in game.state.hands[RED] and not _lines(game, f"You played {name}"):
            return f"{bought} Play {name} instead of trading it."
        return f"{bought} What you have left cannot pay for a second item."

    return reason


def short_with_odin(goal: int) -> Verdict:
    """For a turn in which Odin's Favour and a purchase must bring `goal` VP to an empty table."""

    def reason(game: Position) -> str:
        state = game.state
        vp, hand, wares = sum(state.points[RED]), state.hands[RED], state.box.wares
        most, bought = state.box.amounts[_ODIN], " ".join(_lines(game, "You bought"))
        aims = [step.aim for step in pending(state.stack) if isinstance(step, Resolve)]
        is_played = bool(_lines(game, "You played Odin"))
        if _has_ended(game):
            return f"You ended your turn with {vp} VP on the table, and you need {goal}."
        if is_played and not aims and not _lines(game, "You took"):
            return f"White cancelled Odin's Favour, and one purchase cannot bring {goal} VP."
        if not is_played and _ODIN not in hand:
            return f"{bought} Odin's Favour is gone, so you cannot take a free card."
        if not is_played and vp + most < goal:
            return f"{bought} That is {vp} VP, and Odin's Favour adds only {most} more."
        if not is_played:
            return f"{bought} You have no {NAMES[BERSERKER]} left to protect Odin's Favour."
        vp += sum(wares[aim].vp for aim in aims)
        if state.allowance.purchases:
            return (
                f"The card that you chose is worth {vp} VP, and nothing that you can buy brings "
                f"the other {goal - vp}. Take a {most}-VP card."
            )
        return f"Your action and your purchase leave you with {vp} VP, and you need {goal}."

    return reason


def no_win(game: Position) -> str:
    state = game.state
    lacks = zip(ending.lacks(state, RED), CATEGORIES, strict=True)
    gaps = listed(f"{vp} {category.title()}" for vp, category in lacks if vp)
    goal = ending.goal(state, RED)
    why = _ENDED if _has_ended(game) else "You can gain no more cards this turn."
    why = "You gave up Guile. " * bool(_lines(game, "You shuffled Guile")) + why
    return f"{why} You need {goal} VP in each category, and still lack {gaps} VP."


def smaller_hand(game: Position) -> str:
    mine, theirs = (len(game.state.hands[seat]) for seat in (RED, WHITE))
    sizes = f"You hold {counted(mine, 'card')}, and White holds {theirs}."
    return wrong_action(sizes)(game)


def raid_goes_on(game: Position) -> str:
    assert game.state.reveal
    if game.state.reveal.raid.fenrir is None:
        return (
            "Your Berserker cancelled only Fenrir, so White still picked. The raid takes another."
        )
    return "You let Fenrir stand, so the raid went ahead too, and White picked."


def odds_too_good(game: Position) -> str:
    raid = game.state.raid
    assert raid
    odds = raids.odds(game.state, raid)
    hired = counted(raid.mercenaries, "Mercenary", "Mercenaries") if raid.mercenaries else "nobody"
    return (
        f"You hired {hired}, so White's odds are {odds.numerator} in {odds.denominator}. "
        "Each Mercenary adds one card to the fan."
    )


def no_berserker_drawn(game: Position) -> str:
    if _lines(game, "You made an Offering"):
        return "You saw the Berserker, but gave it up. You keep only the card that you tap."
    return "You drew the top 2 cards, and neither is a Berserker. An Offering looks at 3."


# Drills: generated practice. The engine works out every answer.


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
