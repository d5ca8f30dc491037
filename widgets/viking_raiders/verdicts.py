"""Why an exercise is lost, worked out from the game. The learner is Red, and begins in turn 0."""

from collections.abc import Callable

from vikinglib.engine.text import counted, listed
from vikinglib.viking_raiders import ending, raids
from vikinglib.viking_raiders.actions import Resolve
from vikinglib.viking_raiders.berserkers import pending
from vikinglib.viking_raiders.cards import BERSERKER, NAMES
from vikinglib.viking_raiders.scoring import CATEGORIES
from widgets.viking_raiders.drills import RED, WHITE, Position

Reason = Callable[[Position], str]
_ODIN = "odins-favour"
_ENDED = "You ended your turn."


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


def wrong_purchase(advice: str) -> Reason:
    return lambda game: f"{_purchases(game)} {advice}"


def wrong_action(advice: str) -> Reason:
    def reason(game: Position) -> str:
        played = _lines(game, "You played")[-1:]
        if _has_ended(game):
            return " ".join([*played, _ENDED, advice])
        return " ".join([*played, "That was this turn's action.", advice])

    return reason


def one_item_short(card: str) -> Reason:
    """For a turn in which `card` allows a second purchase."""

    def reason(game: Position) -> str:
        name, bought = NAMES[card], " ".join(_lines(game, "You bought"))
        if _has_ended(game):
            return f"{_purchases(game)} With {name}, you can buy two items in one turn."
        if card not in game.state.hands[RED] and not _lines(game, f"You played {name}"):
            return f"{bought} Play {name} instead of trading it."
        return f"{bought} What you have left cannot pay for a second item."

    return reason


def short_with_odin(goal: int) -> Reason:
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
